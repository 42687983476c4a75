"""The cards that are laid out to choose from between adventures."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from art.dungeon import cards
from art.palette import BONE, BRASS, FADED, GOLD, INK, linear, lit
from art.paths import box
from art.pen import Pen
from art.staging import Look
from game.ui import BAR_WIDTH, Rect, Ui

WARE, DEED = (118, 140), (268, 124)
"""The least width and the height of a card with a name, and of one with a sentence too."""
GAP, PICTURE = 10, 64
Groups = Sequence[tuple[int, tuple[int, int]]]
"""How many cards there are of each size."""


class Face(NamedTuple):
    title: str
    picture: Callable[[Rect], object]
    text: str = ""


def _card(pen: Pen, w: float, h: float, bright: bool) -> None:
    face = box(0, 0, w, h, 8)
    pen.shadow(face, 3)
    pen.fill(face, linear(0, 0, 0, h, [lit(one, 0.35 * bright) for one in (BONE[1], "#d9c28e")]))
    pen.grain(face)
    pen.line(box(4, 4, w - 8, h - 8, 5), BRASS, 1)
    pen.line(face, INK, 1.2)


def emblem(ui: Ui, icon: str, colour: str, rect: Rect) -> None:
    size = round(rect.w)
    ui.paint(cards.tile, size, Look(icon, colour, GOLD), at=rect.centre, size=size)


def draw_ware(ui: Ui, rect: Rect, face: Face, bright: bool = False) -> None:
    ui.paint_in(rect, _card, bright)
    picture, name = rect.inset(7, 10).cut_top(PICTURE, 4)
    face.picture(picture.centred(PICTURE, PICTURE))
    width, height = ui.measure(face.title, name.w, 15, "bold")
    if height > 45 or width > name.w:
        ui.label(face.title, name._replace(h=38), 15, INK, "bold", 0.5)
    else:
        ui.paragraph(face.title, name.moved(0, (39 - height) / 2), 15, INK, "bold", 0.5)


def draw_deed(ui: Ui, rect: Rect, face: Face, bright: bool = False) -> None:
    """A sentence that is too long for the card ends early: its tooltip has the rest."""
    ui.paint_in(rect, _card, bright)
    picture, rest = rect.inset(12, 10).cut_left(PICTURE, 10)
    face.picture(picture.cut_top(PICTURE + 8)[0].centred(PICTURE, PICTURE))
    title, body = rest.cut_top(24, 1)
    ui.label(face.title, title, 18, INK, "bold")
    kept = face.text.split()
    text = face.text
    while ui.measure(text, body.w, 15)[1] > body.h and kept:
        kept.pop()
        text = " ".join(kept) + "…"
    ui.paragraph(text, body, 15, FADED)


def tag_place(rect: Rect) -> tuple[float, float]:
    return rect.cx if rect.h == WARE[1] else rect.x + 12 + PICTURE / 2, rect.bottom - (
        10 if rect.h == WARE[1] else 25
    )


def _laid_out(width: float, groups: Groups) -> tuple[list[Rect], float]:
    room, places, y = width - BAR_WIDTH - 4, [], 4.0
    for count, (least, height) in groups:
        across = max(1, int((room + GAP) // (least + GAP)))
        each = math.floor((room + GAP) / across - GAP)
        for at in range(count):
            places.append(
                Rect(2 + at % across * (each + GAP), y + at // across * (height + GAP), each, height)
            )
        y += math.ceil(count / across) * (height + GAP)
    return places, y


def height_of(width: float, groups: Groups) -> float:
    return _laid_out(width, groups)[1]


@contextmanager
def spread(ui: Ui, id: str, rect: Rect, groups: Groups) -> Iterator[list[Rect]]:
    """Yields a place for each card. It scrolls if it must."""
    places, height = _laid_out(rect.w, groups)
    with ui.scroll(id, rect, height) as area:
        yield [place.moved(area.x, area.y) for place in places]
