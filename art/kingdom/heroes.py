"""The three archetypes, dressed in any of the five colours: as portraits, medallions and pawns."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import skia

from art.cards import cameo, portrait
from art.kingdom.colours import COLOURS, emblem
from art.kingdom.looks import ARCHETYPES
from art.likeness import Sitter, figure, framed
from art.likeness.faces import Face
from art.palette import BRASS, CREAM, GOLD, INK, argb, linear, lit, radial
from art.paths import disc, svg
from art.pen import Pen
from art.pieces import cardboard
from art.staging import Look

_SCENES = {"warrior": "peaks", "explorer": "forest", "mage": "stars"}
_FACES = {
    "warrior": Face("#d89c70", "#4c6c94", "#6c3414", 32, 2, 3, 7, 1, bushy=6),
    "explorer": Face("#b87850", "#5c8434", "#241414", 23, 0, 4, 8.5, -1, "#a8443c"),
    "mage": Face("#f0c8a8", "#7c54b4", "#d8d8e0", 24, -1, 2.5, 8, 0, "#c06070"),
}
# In the strokes of art.likeness. DYE is the hero's colour, and SHADE a darker one.
_BUSTS = {
    "warrior": """
        metal #c8d0d8 M-102 40L-102 -104L-92 -128L-82 -104L-82 40Z
        metal9 #e8c268 M-118 42L-66 42
        cloth10 #6c4424 M-92 52L-92 90
        mail| #a8b4c0 M0 20L36 10Q46 58 84 64Q114 74 120 150L0 150Z
        cloth| DYE M0 78Q26 74 40 54L62 62Q58 110 70 150L0 150Z
        metal| #b0bcc8 M56 60Q108 50 122 106Q88 90 64 104Z
        head
        hair| #944c20 M0 16Q24 10 36 -10Q42 34 16 52L0 58Z
        mouth
        hair| #a85c28 M0 1Q14 -3 22 6Q26 12 32 10Q16 20 0 7Z
        cloth DYE M-6 -94Q-14 -140 30 -136Q66 -130 66 -84Q50 -112 30 -106Q14 -104 10 -90Z
        metal| #b0bcc8 M0 -98Q44 -94 44 -44L44 -8L35 -2L34 -44L0 -48Z
        metal| #e8c268 M0 -60L45 -56L45 -44L5 -46L4 -22L0 -19Z
    """,
    "explorer": """
        flat1.4 #f8f0e4 M92 -120L92 150
        cloth7 #b88444 M92 -120Q96 -102 110 -76Q134 0 114 90L96 140
        cloth| SHADE M0 -112Q22 -96 44 -84Q70 -40 62 14Q56 44 30 60L0 60Z
        hair| #34201c M0 -80L40 -70Q52 -20 46 40L0 50Z
        cloth| #946438 M0 84Q16 76 24 50Q40 62 66 68Q92 76 98 150L0 150Z
        neck
        cloth| DYE M0 76Q24 66 34 40Q56 56 78 66Q98 84 102 124Q50 124 0 88Z
        prop leaf 0 84 24 gold
        head
        hair #3c241c M10 -84Q-48 -92 -43 -18Q-34 -44 8 -62Q22 -44 42 -26Q50 -80 10 -84Z
        cloth| DYE M0 -114Q24 -100 46 -84Q70 -44 62 12Q56 -56 0 -78Z
        hair #3c241c M-36 -10Q-54 20 -46 44Q-56 64 -44 80L-48 104L-30 96Q-22 76 -32 60Q-22 40 -32 20Z
    """,
    "mage": """
        cloth8 #8c6434 M-100 150Q-108 40 -98 -10Q-106 -36 -102 -50
        glow #70e0ff O -102 -68 14
        hair| #dcdce8 M0 -76L44 -66Q58 -16 52 20Q68 56 54 88L0 76Z
        cloth| DYE M0 84Q16 76 24 50Q44 60 70 66Q100 76 108 150L0 150Z
        neck
        cloth| SHADE M0 104L24 46L52 34Q56 76 14 116L12 150L0 150Z
        prop gem 0 108 22 ice
        head
        hair| #ececf4 M0 -70L40 -66Q48 -20 38 16Q36 -36 0 -56Z
        cloth SHADE M-84 -42Q-40 -80 0 -74Q40 -80 84 -46Q44 -42 30 -52Q0 -60 -30 -52Q-44 -40 -84 -42Z
        cloth DYE M-40 -66Q-22 -96 -10 -126Q14 -148 46 -120Q22 -126 18 -114Q26 -90 40 -66Q0 -76 -40 -66Z
        metal7 #e8c268 M-35 -71Q0 -81 35 -71
        prop sparkle 0 -98 20 gold
    """,
}
# A pawn's body, under its head: it stands on y = 190.
_BODIES = {
    "warrior": """
        metal #c8d0d8 M-86 70L-86 -40L-75 -64L-64 -40L-64 70Z
        metal11 #e8c268 M-98 72L-52 72
        metal| #8c98a4 M6 130L40 130L40 168Q58 174 56 190L6 190Z
        cloth| DYE M0 30L46 34L56 146L0 152Z
        cloth13 #6c4424 M-48 104L48 104
        metal| #b0bcc8 M34 30Q74 24 76 68L44 72Z
        cloth #d89c70 O -73 90 14
        metal #e8c268 O 62 104 43
        cloth DYE O 62 104 34
        metal #c8d0d8 O 62 104 10
    """,
    "explorer": """
        cloth| SHADE M0 20L46 30Q70 100 76 166L0 160Z
        cloth| #6c4424 M6 130L34 130L34 168Q52 174 50 190L6 190Z
        cloth| DYE M0 30L38 34L48 144L0 150Z
        cloth11 #6c4424 M-42 106L42 106M-32 44L34 104
        flat2.5 #f8f0e4 M66 -14L66 180
        cloth10 #c89850 M66 -14Q124 84 66 180
        cloth| #b87850 O 56 96 12
    """,
    "mage": """
        cloth11 #8c6434 M-80 188L-80 0
        glow #70e0ff O -80 -14 19
        cloth| DYE M0 26L36 30Q44 120 68 186Q30 196 0 194Z
        cloth| SHADE M30 34Q62 50 78 100L50 124Z
        metal8 #e8c268 M0 40L0 186M-40 106L40 106
        cloth| #f0c8a8 O 72 100 12
    """,
}
_FIGURINE = (-140, -164, 300, 440)
_HEADS = {archetype: bust[bust.index("        head") :] for archetype, bust in _BUSTS.items()}


def _sitter(archetype: str, colour: str, strokes: str) -> Sitter:
    dye = COLOURS[colour]
    strokes = strokes.replace("DYE", dye).replace("SHADE", lit(dye, -0.32))
    return Sitter(ARCHETYPES[archetype].colour, _SCENES[archetype], _FACES[archetype], strokes)


def hero_portrait(
    pen: Pen, x: float, y: float, w: float, h: float, archetype: str | Look, colour: str
) -> None:
    """Fills (x, y, w, h), best about square. An archetype that has no likeness here is given by its look."""
    if isinstance(archetype, Look):
        portrait(pen, x, y, w, h, archetype)
    else:
        framed(pen, x, y, w, h, _sitter(archetype, colour, _BUSTS[archetype]))
    size = max(18, w / 6)
    emblem(pen, x + w - size * 0.7, y + h - size * 0.7, size, colour)


def medallion(pen: Pen, x: float, y: float, r: float, archetype: str | Look, colour: str) -> None:
    dye, enamel = COLOURS[colour], disc(0, 0, 26)
    with pen.at(x, y, r / 30):
        cardboard(pen, disc(0, 0, 30), BRASS)
        pen.fill(disc(0, 0, 28.8), linear(-20, -26, 20, 26, GOLD))
        pen.fill(enamel, radial(0, -4, 30, ["#fff4d8", lit(dye, 0.3), lit(dye, -0.3)]))
        if isinstance(archetype, Look):
            cameo(pen, 26, archetype)
        else:
            with pen.at(clip=enamel), pen.at(0, 9, 0.3):
                figure(pen, _sitter(archetype, colour, _BUSTS[archetype]))
        pen.line(enamel, INK, 1.2)
        emblem(pen, 20, 20, 21, colour)


@contextmanager
def _cut_out(pen: Pen) -> Iterator[None]:
    """A pale edge round whatever is painted, as on a cardboard cut-out, to lift it off the map."""
    filters = skia.ImageFilters
    tinted = filters.ColorFilter(skia.ColorFilters.Blend(argb(CREAM), skia.BlendMode.kSrcIn))
    edge = filters.DropShadow(2, 3, 4, 4, argb(INK), filters.Dilate(8, 8, tinted))
    pen.c.saveLayer(None, skia.Paint(ImageFilter=filters.Xfermode(skia.BlendMode.kSrcOver, edge)))
    yield
    pen.c.restore()


def _standard(pen: Pen, look: Look, dye: str) -> None:
    """A cloak in the people's colour, under a medallion."""
    cloak = svg("M-44 40L44 40Q84 110 88 186Q0 210 -88 186Q-84 110 -44 40Z")
    pen.fill(cloak, linear(-88, 40, 88, 190, [lit(dye, 0.2), lit(dye, -0.35)]))
    pen.line(cloak, INK, 6)
    with pen.at(0, -30):
        pen.fill(disc(0, 0, 112), linear(-80, -100, 80, 100, GOLD))
        pen.line(disc(0, 0, 112), INK, 6)
        cameo(pen, 98, look)


@lru_cache(maxsize=8)
def _figurine(archetype: str | Look, colour: str, detail: float) -> skia.Image:
    """Painted once, and stamped at whatever size the map's zoom asks for."""
    pen, dye = Pen(*_FIGURINE, detail), COLOURS[colour]
    pen.fill(disc(16, 214, 112, 36), "#0c080690", blur=9)
    base = svg("M-104 186L-104 202C-100 252 100 252 104 202L104 186Z")
    pen.line(base, INK, 9)
    pen.line(disc(0, 186, 104, 36), INK, 9)
    pen.fill(base, linear(-104, 0, 104, 0, GOLD))
    pen.fill(disc(0, 186, 104, 36), linear(0, 150, 0, 222, [lit(dye, -0.3), lit(dye, 0.2)]))
    with _cut_out(pen):
        if isinstance(archetype, Look):
            _standard(pen, archetype, dye)
        else:
            figure(pen, _sitter(archetype, colour, _BODIES[archetype].rstrip() + "\n" + _HEADS[archetype]))
    emblem(pen, 0, 206, 76, colour)
    return pen.target.makeImageSnapshot().withDefaultMipmaps()


def pawn(pen: Pen, x: float, y: float, size: float, archetype: str | Look, colour: str) -> None:
    """A figure on a round base, `size` high and centred on (x, y). Its feet are 0.36 of that below."""
    with pen.at(x, y, size / 380), pen.at(0, -50):
        pen.stamp(_figurine(archetype, colour, 0.5 if size * pen.scale <= 190 else 1), *_FIGURINE)
