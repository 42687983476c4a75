"""The picture on a card: a scene, with pictograms staged before it like props.

Props are separated by semicolons and painted in order. Each is "NAME x y size FINISH [degrees]". A finish is
a key of MATERIALS, or "glow" (made of light), "haze" (seen through) or "shade" (a silhouette).
"""

from dataclasses import dataclass

from art import pictures
from art.palette import BONE, GOLD, INK, STEEL, lit
from art.paths import box, disc, scaled
from art.pen import Pen
from art.pictograms import pictogram
from art.scenes import scene


@dataclass(frozen=True)
class Look:
    icon: str
    colour: str  # the ground behind the pictogram
    metal: tuple[str, ...] = BONE  # the pictogram's own shades
    scene: str = "rays"  # behind a portrait or on a card: a key of art.scenes.SCENES
    props: str = ""  # what a card shows if not the pictogram alone, as art.staging describes
    picture: str = ""  # in place of all that, if art.pictures holds it


JADE = ("#e4ffe8", "#78cc9c", "#2c7c58")
WOOD = ("#f8e4b8", "#d8a864", "#94602c")
RUBY = ("#ffe0d0", "#f07860", "#a82828")
ICE = ("#ffffff", "#bce4f4", "#5c9cc4")
MATERIALS = {
    "bone": BONE,
    "gold": GOLD,
    "steel": STEEL,
    "jade": JADE,
    "wood": WOOD,
    "ruby": RUBY,
    "ice": ICE,
    "fire": ("#fff8b0", "#ffac30", "#e0401c"),
    "amethyst": ("#f8e4ff", "#c08cf0", "#6c3cb0"),
    "venom": ("#f4ffb0", "#a4dc3c", "#4c8c1c"),
    "iron": ("#9498ac", "#545468", "#282434"),
    "stone": ("#e4dcd0", "#a49c94", "#645c60"),
    "leather": ("#e0a468", "#a86434", "#643418"),
}


def staged(colour: str, scene: str, props: str) -> Look:
    """A card's picture. Its largest solid prop stands for it where there is room for one pictogram only."""
    solid = [words for words in map(str.split, props.split(";")) if words[4] in MATERIALS]
    icon, _, _, _, material, *_ = max(solid, key=lambda words: float(words[3]))
    return Look(icon, colour, MATERIALS[material], scene, props)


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
    if pictures.fill(pen, look.picture, box(-50, -46, 100, 92)):
        return
    if not look.props:
        pen.icon(look.icon, 0, 0, 58, look.metal, INK)
        return
    for words in look.props.split(";"):
        prop(pen, words, look.colour)
