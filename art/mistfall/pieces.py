"""Cards, enemies, tiles and tokens. Each is centred on the origin. Lettering keeps its size on any card."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import skia

from art import pictures
from art.cards import halves, portrait
from art.lettering import Span, rich_height, text_width
from art.mistfall import winter
from art.mistfall.looks import ICE, NIGHT, SNOW
from art.palette import BONE, BRASS, CREAM, GOLD, INK, PAPER, STEEL, linear, lit, radial
from art.paths import Path, box, disc, poly, ring, scaled, svg
from art.pen import Pen
from art.pieces import cardboard, halo
from art.scenes import scene
from art.staging import Look, prop

ASPECT = 1.39
LETTERING = 15
READABLE_FROM = 150
"""A narrower card has its picture and name alone."""
_NAME_BAND, _STRIP, _LEAST_PICTURE, _SLIP_BAND = 27, 21, 18, 22
LEAST_SLIP = 64
"""A card that lies flat and is lower than this has room for its name alone."""


class Face(NamedTuple):
    """`strip` names the kind of action, in its `accent`; each of the `marks` is a pictogram with a figure."""

    look: Look
    name: str
    strip: str = ""
    accent: str = INK
    marks: tuple[tuple[str, str], ...] = ()
    text: tuple[Span, ...] = ()
    cost: str = ""


@lru_cache(maxsize=40)
def _props(look: Look, detail: float) -> skia.Image:
    pen = Pen(-50, -46, 100, 92, detail)
    for words in (look.props or f"{look.icon} 0 0 58 bone").split(";"):
        prop(pen, words, look.colour)
    return pen.target.makeImageSnapshot().withDefaultMipmaps()


@lru_cache(maxsize=24)
def _scenery(name: str, colour: str, detail: float) -> skia.Image:
    pen = Pen(-164, -150, 328, 300, detail)
    scene(pen, name, colour)
    return pen.target.makeImageSnapshot()


def picture(pen: Pen, x: float, y: float, w: float, h: float, look: Look) -> None:
    """The scene fills the window, and the props fit it."""
    window, fine = box(x, y, w, h, 3), pen.scale * w > 190
    across, near = max(w / 328, h / 300), min(w / 92, h / 74)
    with pen.at(clip=window), pen.at(x + w / 2, y + h / 2):
        backdrop = _scenery(look.scene, look.colour, 1 if fine else 0.5)
        pen.stamp(backdrop, -164 * across, -150 * across, 328 * across, 300 * across)
        if not pictures.fill(pen, look.picture, box(-w / 2, -h / 2, w, h)):
            pen.stamp(_props(look, 3 if fine else 1.6), -50 * near, -46 * near, 100 * near, 92 * near)
    pen.burn(window, "#00000070", 5)
    pen.line(window, INK, 1.2)


def text_room(w: float) -> tuple[float, float]:
    """The width and the greatest height of a card's text, to which the picture gives way."""
    return w - 18, w * ASPECT - _NAME_BAND - _STRIP - 14


def _body(pen: Pen, w: float, h: float, colour: str, lift: float = 4) -> None:
    cardboard(pen, box(-w / 2, -h / 2, w, h, 8), lit(colour, -0.42), lift, 1.5)
    pen.line(box(3 - w / 2, 3 - h / 2, w - 6, h - 6, 6), linear(-w / 2, -h / 2, w / 2, h / 2, STEEL * 2), 1)


def _caption(pen: Pen, name: str, w: float, foot: float, colour: str) -> None:
    """A name on one line or two, standing on `foot`."""
    lines = [name] if text_width(name, "bold", LETTERING) <= w - 12 else halves(name)
    top = foot - 7 - 14 * len(lines)
    pen.fill(box(4 - w / 2, top, w - 8, foot - top, 3), lit(colour, -0.68) + "f0")
    for index, line in enumerate(lines):
        pen.text(line, 0, top + 15 + 14 * index, LETTERING, CREAM, "bold", 0.5, fit=w - 11)


def rim(pen: Pen, w: float, h: float, turn: float) -> None:
    """Beneath a card that can be used, and just wide enough to show all round it."""
    with pen.at(turn=turn):
        halo(pen, box(-w / 2 - 2.5, -h / 2 - 2.5, w + 5, h + 6.5, 10))


def card(pen: Pen, w: float, face: Face, turn: float = 0) -> None:
    h, colour = round(w * ASPECT), face.look.colour
    left, top = 6 - w / 2, -h / 2
    with pen.at(turn=turn):
        _body(pen, w, h, colour)
        if w < READABLE_FROM:
            picture(pen, left, top + 6, w - 12, h - 34, face.look)
            _caption(pen, face.name, w, h / 2 - 4, colour)
            pen.fill(box(left, top + 6, w - 12, 5), face.accent)
        else:
            _readable(pen, w, h, face)
        if face.cost:
            gem(pen, w / 2 - 17, top + (44 if w >= READABLE_FROM else 22), 17, face.cost)


def _readable(pen: Pen, w: float, h: float, face: Face) -> None:
    left, top, size = 6 - w / 2, -h / 2, LETTERING if w < 200 else 17
    written = rich_height(face.text, w - 18, size)
    sheet = max(written + 8, h * 0.24)
    strip = h / 2 - 6 - sheet - _STRIP
    pen.text(face.name, 0, top + 21, size + 1, CREAM, "bold", 0.5, "#00000060", fit=w - 14)
    window = strip - top - _NAME_BAND
    if window >= _LEAST_PICTURE:
        picture(pen, left, top + _NAME_BAND, w - 12, window, face.look)
    paper = box(left, strip, w - 12, sheet + _STRIP, 3)
    pen.fill(paper, linear(0, strip, 0, h / 2, [CREAM, PAPER]))
    pen.grain(paper)
    pen.fill(
        box(left, strip, w - 12, _STRIP),
        linear(0, strip, 0, strip + _STRIP, [face.accent, lit(face.accent, -0.3)]),
    )
    pen.line(paper, INK, 1)
    right = w / 2 - (38 if face.cost and window < 32 else 10)  # clear of the price
    for icon, figure in reversed(face.marks):
        right -= pen.text(figure, right, strip + 16, LETTERING, CREAM, "bold", 1) + 9
        pen.icon(icon, right, strip + 10.5, 15, CREAM)
        right -= 12
    pen.text(face.strip, left + 5, strip + 16, LETTERING, CREAM, "bold", fit=right - left)
    pen.rich(
        face.text,
        left + 3,
        strip + _STRIP + (sheet - written) / 2 + size * 0.86,
        w - 18,
        size,
        INK,
        align=0.5,
    )


def tab(pen: Pen, w: float, h: float, face: Face) -> None:
    """A card's emblem and name on a strip, where whole cards would hide each other."""
    left, top, side = -w / 2, -h / 2, min(h, 34)
    cardboard(pen, box(left, top, w, h, 5), face.look.colour, 2, 1)
    pen.fill(box(left + side, top + 2, w - side - 2, h - 4, 3), CREAM)
    pen.fill(box(left + side, top + 2, 4, h - 4), face.accent)
    pen.icon(face.look.icon, left + side / 2, 0, side - 8, face.look.metal, INK)
    room = w - side - 12
    lines = [face.name] if h < 32 or text_width(face.name, "bold", LETTERING) <= room else halves(face.name)
    for index, line in enumerate(lines):
        pen.text(
            line, left + side + 7, 14 * (0.84 + index - len(lines) / 2), LETTERING, INK, "bold", fit=room
        )


def slip_room(w: float, h: float) -> tuple[float, float]:
    """The width and the greatest height of a slip's text."""
    return w - 12, h - _SLIP_BAND - 4


def slip(pen: Pen, w: float, h: float, face: Face) -> None:
    """A card's name and text without its picture."""
    left, top = -w / 2, -h / 2
    cardboard(pen, box(left, top, w, h, 5), face.look.colour, 2, 1)
    pen.fill(box(left + 2, top + _SLIP_BAND, w - 4, h - _SLIP_BAND - 2, 3), CREAM)
    pen.icon(face.look.icon, left + 13, top + 11, 17, face.look.metal, INK)
    pen.text(face.name, left + 25, top + 16, LETTERING, CREAM, "bold", 0, "#00000060", fit=w - 40)
    pen.rich(face.text, left + 6, top + _SLIP_BAND + LETTERING, slip_room(w, h)[0], LETTERING, INK)


_SHIELD = "M-1 -1Q0 -1.25 1 -1L1 0.2Q0.8 0.9 0 1.2Q-0.8 0.9 -1 0.2Z"
_HEART = "M0 -0.6C0.7 -1.6 2 -0.2 0 1.15C-2 -0.2 -0.7 -1.6 0 -0.6Z"
_BADGES: dict[str, tuple[Callable[[float], Path], str]] = {
    "attack": (lambda r: poly(ring(0, 0, [r * 1.18, r * 0.88] * 8)), "#38303c"),
    "life": (lambda r: scaled(svg(_HEART), r * 1.12), "#b82c2c"),
    "physical": (lambda r: scaled(svg(_SHIELD), r * 0.85), "#66747f"),
    "magical": (lambda r: poly(ring(0, 0, [r * 1.15] * 4)), "#6844b0"),
    "token": (lambda r: disc(0, 0, r), "#a8701c"),
}


def badge(pen: Pen, kind: str, r: float, figure: str) -> None:
    """Each kind has a shape of its own, as well as a colour."""
    outline, colour = _BADGES[kind][0](r), _BADGES[kind][1]
    pen.shadow(outline, 2)
    pen.line(outline, CREAM, 3)
    pen.fill(outline, radial(-r / 3, -r / 2, r * 2, [lit(colour, 0.25), lit(colour, -0.3)]))
    size = max(LETTERING + 1, r * 1.3)
    pen.text(figure, 0, size * 0.3, size, "#ffffff", "bold", 0.5, "#00000070", fit=r * 1.7)


def gem(pen: Pen, x: float, y: float, r: float, figure: str) -> None:
    """Resolve."""
    outline = poly(ring(x, y, [r] * 6, 0.5236))
    pen.shadow(outline, 2)
    pen.line(outline, INK, 3)
    pen.fill(outline, linear(x - r, y - r, x + r, y + r, GOLD))
    pen.line(poly(ring(x, y, [r * 0.78] * 6, 0.5236)), "#7d551980", 1)
    pen.text(figure, x, y + r * 0.38, r * 1.25, INK, "bold", 0.5, fit=r * 1.4)


def chip(pen: Pen, look: Look, figure: str) -> None:
    """A condition or a state, with its count."""
    w = 40 if figure else 24
    outline = box(-w / 2, -11, w, 22, 11)
    pen.shadow(outline, 1.5)
    pen.fill(outline, lit(look.colour, -0.15))
    pen.line(outline, CREAM, 1.2)
    pen.icon(look.icon, 12 - w / 2, 0, 16, CREAM)
    pen.text(figure, 9, 5, 16, "#ffffff", "bold", 0.5, fit=16)


def enemy(pen: Pen, w: float, h: float, look: Look, name: str, deck: str, rank: str) -> None:
    """Framed in its deck's colour. The `rank` is "", "raging", "enraged" or "boss"."""
    _body(pen, w, h, "#e03018" if rank == "enraged" else deck)
    portrait(pen, 5 - w / 2, 5 - h / 2, w - 10, h - 30, look)
    _caption(pen, name, w, h / 2 - 4, deck)
    if rank in ("boss", "enraged"):
        pen.line(box(2 - w / 2, 2 - h / 2, w - 4, h - 4, 7), GOLD[1] if rank == "boss" else "#ff6830", 3)
    if rank:
        pen.fill(disc(0, 4 - h / 2, 12), "#c82810" if rank == "enraged" else NIGHT)
        pen.line(disc(0, 4 - h / 2, 12), BRASS, 1.2)
        pen.icon(
            "crown" if rank == "boss" else "burning-eye", 0, 4 - h / 2, 17, GOLD if rank != "raging" else BONE
        )


def back(pen: Pen, w: float, colour: str, icon: str) -> None:
    h = round(w * ASPECT)
    _body(pen, w, h, colour, 2)
    field = box(6 - w / 2, 6 - h / 2, w - 12, h - 12, 4)
    pen.fill(field, radial(0, 0, h * 0.6, [lit(colour, 0.15), lit(colour, -0.55)]))
    with pen.at(clip=field):
        pen.icon("flake", 0, 0, w * 1.15, ICE + "30")
    pen.icon(icon, 0, 0, w * 0.5, STEEL, INK)


def tile(
    pen: Pen, w: float, h: float, location: str | Look | None, land: str, colour: str, name: str
) -> None:
    """Face down without a `location`. A small one has no room for its `name`."""
    outline = box(-w / 2, -h / 2, w, h, min(8, w / 12))
    cardboard(pen, outline, SNOW, 3, min(3, w / 30))
    with pen.at(clip=outline), pen.at(-w / 2, -h / 2):
        if isinstance(location, Look):
            picture(pen, 0, 0, w, h, location)
        elif location:
            winter.vista(pen, 0, 0, w, h, location, land)
        else:
            winter.fog(pen, w, h)
    pen.line(outline, lit(colour, -0.1), min(4, w / 22))
    pen.line(outline, INK, 1)
    if name:
        _caption(pen, name, w, h / 2 - 4, colour)


def sheet(pen: Pen, w: float, h: float, colour: str, lit_up: bool) -> None:
    """A pane of dark ice, from its top left corner, for an area of the table."""
    outline = box(0, 0, w, h, 12)
    shades = [lit(colour, -0.5) + "e8", NIGHT + "b8", NIGHT + "c8"]
    pen.fill_downward(outline, linear(0, 0, 0, h, shades, [0, 0.4, 1]))
    pen.line(outline, linear(0, 0, w, h, GOLD * 2) if lit_up else ICE + "70", 3 if lit_up else 1.3)
