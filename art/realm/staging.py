"""The picture on a card: a scene, with pictograms staged before it like props.

Props are separated by semicolons and painted in order. Each is "NAME x y size FINISH [degrees]". A finish is
a key of MATERIALS, or "glow" (made of light), "haze" (seen through) or "shade" (a silhouette).
"""

from art.palette import INK, lit
from art.paths import disc, scaled
from art.pen import Pen
from art.pictograms import pictogram
from art.realm.looks import MATERIALS, Look
from art.realm.scenes import scene


def prop(pen: Pen, words: str, ground: str) -> None:
    """One prop, before a ground of that colour."""
    name, x, y, across, finish, *turn = words.split()
    size = float(across)
    figure = scaled(pictogram(name), size)
    with pen.at(float(x), float(y), 1, float(turn[0]) if turn else 0):
        if finish == "glow":
            pen.line(figure, lit(ground, 0.8) + "c0", 3, blur=2.5)
            pen.fill(figure, "#fffbe8")
        elif finish == "haze":
            pen.fill(figure, lit(ground, 0.9) + "70")
            pen.line(figure, lit(ground, 0.95) + "b0", 0.7)
        elif finish == "shade":
            pen.fill(figure, lit(ground, -0.75) + "e0")
        else:
            pen.fill(disc(0, 0, size * 0.4), MATERIALS[finish][0] + "48", blur=size / 6)
            with pen.at(scale=0.7):  # drawn large and shrunk, for a finer outline
                pen.icon(name, 0, 0, size / 0.7, MATERIALS[finish], INK)


def illustration(pen: Pen, look: Look) -> None:
    """Centred on the origin, and filling 100 by 92. The caller clips it."""
    with pen.at(scale=0.31):
        scene(pen, look.scene, look.colour)
    if not look.props:
        pen.icon(look.icon, 0, 0, 58, look.metal, INK)
        return
    for words in look.props.split(";"):
        prop(pen, words, look.colour)
