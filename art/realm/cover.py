"""Magic Realm on the first menu: a dragon over the evening forest."""

from art.covers import BOUNDS
from art.palette import GLOW, linear
from art.paths import disc, scaled
from art.pen import Pen
from art.pictograms import pictogram
from art.realm.backdrops import dusk
from art.realm.terrain import dwelling


def cover(pen: Pen) -> None:
    w, h = BOUNDS[2:]
    with pen.at(-110, 0):
        dusk(pen, w + 150, h * 1.45)
    pen.fill(disc(96, 236, 46), GLOW + "58", blur=26)
    dwelling(pen, "inn", 96, 270, 1.25)
    with pen.at(250, 142, turn=-6):
        pen.fill(disc(0, 0, 92), "#ffb060a0", blur=38)
        dragon = scaled(pictogram("great-flying-dragon"), 226)
        pen.line(dragon, "#ffd890c0", 10, blur=6)
        pen.line(dragon, "#1c060c", 4)
        pen.fill(dragon, linear(-40, -110, 40, 110, ["#d8503a", "#8c2030", "#3c0e20"]))
        pen.bevel(dragon, 2.6, "#ffd8a0d0", "#08040c90")
