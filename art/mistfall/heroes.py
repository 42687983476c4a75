"""The seven heroes' likenesses, in the strokes of art.likeness."""

from functools import lru_cache

import skia

from art import cards
from art.likeness import Sitter, figure, framed
from art.likeness.faces import Face
from art.mistfall.looks import HEROES
from art.palette import BRASS, GOLD, INK, linear, lit, radial
from art.paths import disc
from art.pen import Pen
from art.pieces import cardboard
from art.staging import Look

_SITTERS = {
    "warden": (
        "peaks",
        Face("#d0a07c", "#50708c", "#787878", 33, 3, 0, 6, 2, aged=True, bushy=6.5),
        """
        mail| #a8b4c0 M0 20L36 10Q46 58 84 64Q114 74 120 150L0 150Z
        cloth| #2c4c78 M0 80Q26 76 40 56L64 62Q60 110 72 150L0 150Z
        fur| #d8dce0 M30 44Q70 30 112 66Q120 92 100 96Q62 84 26 70Z
        head
        hair| #a0a0a4 M0 16Q24 10 36 -12Q44 36 18 56L0 64Z
        mouth
        hair| #b8b8bc M0 1Q14 -3 22 6Q26 14 30 20Q14 20 0 7Z
        metal| #a0acb8 M0 -108Q40 -96 44 -44L44 0L35 4L34 -44L0 -48Z
        metal| #c8d0d8 M0 -58L45 -54L45 -44L5 -46L4 -16L0 -13Z
        metal #b8c4d0 M44 84Q84 68 124 84Q126 130 84 170Q42 130 44 84Z
        prop flake 84 108 42 ice
        """,
    ),
    "priestess": (
        "rays",
        Face("#8c5c3c", "#6c4420", "#20140c", 24, -1, 3.5, 8, 0, "#8c3c38"),
        """
        glow #ffd860 O 0 -44 66
        cloth| #f0e8d4 M0 -94Q50 -92 54 -30Q58 30 74 66L0 70Z
        mail| #b8c0c8 M0 84Q16 76 24 50Q44 60 72 66Q100 76 108 150L0 150Z
        neck
        cloth| #e8dcc0 M0 84Q22 70 30 44L56 58Q50 110 58 150L0 150Z
        metal|5 #e8c268 M54 60Q48 110 56 150
        prop sun 0 112 38 gold
        head
        cloth| #f8f0e0 M0 -94Q48 -92 50 -34Q50 0 42 24Q42 -50 0 -58Z
        metal7 #e8c268 M-38 -50Q0 -70 38 -50
        prop sun 0 -64 22 gold
        """,
    ),
    "pyromancer": (
        "flames",
        Face("#e8b890", "#b86820", "#70200c", 25, 2.5, 4.5, 6.5, 1),
        """
        cloth8 #4c3020 M-100 150Q-108 40 -98 -10Q-106 -36 -102 -50
        glow #ff9030 O -102 -70 16
        cloth| #3c2424 M0 60L34 50L66 -8Q78 40 60 70Z
        cloth| #94281c M0 84Q16 76 24 50Q44 60 70 66Q100 76 108 150L0 150Z
        neck
        cloth| #3c2424 M0 110L24 46L56 30Q58 76 14 120L12 150L0 150Z
        prop fire 0 116 26 fire
        head
        hair| #a83814 M0 -126L14 -98L40 -114L36 -90Q56 -66 40 -24Q34 -58 12 -60L0 -52Z
        hair #a83814 M-8 23L8 23L0 48Z
        """,
    ),
    "cutpurse": (
        "moon",
        Face("#e4c0a0", "#489060", "#181420", 22, 2, 2, 7, -1, "#a05058"),
        """
        cloth| #302840 M0 -114Q24 -98 46 -84Q72 -40 62 14Q56 44 30 60L0 60Z
        hair| #1c1824 M0 -80L40 -70Q50 -20 42 24L0 40Z
        cloth| #483c34 M0 84Q16 76 24 50Q40 62 66 68Q90 76 96 150L0 150Z
        cloth9 #2c2018 M-60 74L50 150
        neck
        head
        hair #241c2c M-14 -84Q48 -92 43 -14Q30 -38 -10 -58Q-24 -44 -42 -22Q-50 -80 -14 -84Z
        cloth #6c5898 M-40 14Q0 44 40 14L50 50Q0 98 -50 50Z
        cloth| #4c4068 M0 -116Q26 -100 48 -84Q72 -44 62 14Q56 -56 0 -76Z
        prop plain-dagger 88 66 96 steel 10
        """,
    ),
    "huntress": (
        "forest",
        Face("#c88c60", "#3c2c1c", "#1c1410", 26, 1, 2, 5.5, 0, "#a04c40"),
        """
        flat1.4 #f8f0e4 M96 -120L96 150
        cloth7 #b88444 M96 -120Q100 -102 114 -76Q138 0 118 90L100 140
        cloth| #3c6040 M0 84Q16 76 24 50Q40 62 66 68Q94 76 100 150L0 150Z
        fur| #d8c8a8 M0 -108Q60 -104 66 -30Q68 36 40 66L0 84Z
        hair| #241814 M0 -82L40 -70Q50 -20 40 36L0 44Z
        head
        flat|2.4 #30587c M14 -12L30 -15M16 -6L29 -8
        hair| #2c1c18 M0 -84Q46 -84 43 -16Q32 -48 0 -64Z
        hair| #2c1c18 M36 -6Q52 24 44 48Q52 70 42 88L44 110L30 104Q24 80 32 62Q22 42 31 22Z
        metal|5 #b03c2c M30 90L43 88
        """,
    ),
    "berserker": (
        "storm",
        Face("#e0a080", "#5890b0", "#b86018", 35, 5, -2, 8, 2, bushy=7.5),
        """
        cloth8 #6c4424 M104 150L100 -110
        metal #c0c8d0 M102 -96L68 -108Q44 -76 62 -34Q80 -66 102 -66Z
        cloth| #d09070 M0 60L30 40Q60 56 96 66Q122 84 124 150L0 150Z
        fur| #5c3c24 M0 -104Q52 -104 58 -40Q60 10 70 40Q116 50 122 100Q84 112 46 96L30 40L0 20Z
        head
        flat5 #a02020c0 M-22 -48L-14 -6M-10 -48L-6 -34
        hair| #c86c20 M0 16Q24 10 37 -12Q48 40 20 70L10 104L0 110Z
        mouth
        hair| #d87c28 M0 2Q14 -2 22 7Q28 20 30 34Q14 22 0 8Z
        metal7 #c8d0d8 M-12 82L12 82
        fur| #6c4830 M0 -112Q30 -112 36 -104Q48 -124 58 -104Q58 -90 50 -84Q54 -60 44 -42Q26 -62 0 -54Z
        flat| #f8f0e0 M14 -59L22 -58L18 -46Z
        """,
    ),
    "rimecaller": (
        "stars",
        Face("#e8dce0", "#40b0d8", "#c0d0e4", 22, 0, 0, 7.5, -1, "#7484b8"),
        """
        glow #90e8ff O 100 10 15
        hair| #d0e0f4 M0 -80L44 -68Q62 -16 54 20Q72 60 58 110L0 80Z
        cloth| #286c88 M0 84Q16 76 24 50Q44 60 70 66Q98 76 104 150L0 150Z
        neck
        fur| #f0f8ff M0 110L24 50L50 40Q84 54 88 78Q50 80 10 130L0 150Z
        prop flake 0 110 26 ice
        head
        hair| #e4f0fc M0 -84Q46 -84 44 -20Q44 10 36 36Q38 -40 0 -62Z
        metal| #a0dcf4 M0 -128L8 -86L18 -112L23 -82L38 -100L38 -68Q20 -76 0 -72Z
        prop flake 100 10 34 ice
        """,
    ),
}


def _sitter(hero: str) -> Sitter:
    scene, face, strokes = _SITTERS[hero]
    return Sitter(HEROES[hero].colour, scene, face, strokes)


def portrait(pen: Pen, w: float, h: float, hero: str | Look) -> None:
    """A hero who has no likeness here is given by a look."""
    if isinstance(hero, Look):
        cards.portrait(pen, 0, 0, w, h, hero)
    else:
        framed(pen, 0, 0, w, h, _sitter(hero))


@lru_cache(maxsize=8)
def _face(hero: str, detail: int) -> skia.Image:
    """Painted once, as medallions come in many sizes."""
    pen, colour = Pen(-26, -26, 52, 52, detail), HEROES[hero].colour
    pen.fill(disc(0, 0, 40), radial(0, -4, 30, ["#fff4d8", lit(colour, 0.3), lit(colour, -0.3)]))
    with pen.at(0, 9, 0.3):
        figure(pen, _sitter(hero))
    return pen.target.makeImageSnapshot().withDefaultMipmaps()


def medallion(pen: Pen, r: float, hero: str | Look) -> None:
    enamel = disc(0, 0, 26)
    with pen.at(scale=r / 30):
        cardboard(pen, disc(0, 0, 30), BRASS)
        pen.fill(disc(0, 0, 28.8), linear(-20, -26, 20, 26, GOLD))
        if isinstance(hero, Look):
            cards.cameo(pen, 26, hero)
        else:
            with pen.at(clip=enamel):
                pen.stamp(_face(hero, 3 if pen.scale < 1.6 else 5), -26, -26, 52, 52)
        pen.line(enamel, INK, 1.2)
