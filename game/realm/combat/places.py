"""Sockets with a picture and two lines of text, on which a chit or a spell is dropped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from art.palette import FADED, INK
from game.ui import Action, Hint, Point, Rect, Ui

ROOMY, ROOMY_HEIGHT = 3, 70
ACROSS, HEIGHT, GAP = 4, 46, 4


@dataclass(frozen=True, slots=True)
class Place:
    """`draw` is given a centre and a size. One that takes nothing now is FADED."""

    id: str
    draw: Callable[[Point, float], object]
    title: str
    note: str
    colour: str
    on_click: Action | None = None
    tip: Hint = None


def signpost(ui: Ui, place: str, icon: str, title: str, note: str, colour: str, tip: Hint = None) -> Place:
    def draw(at: Point, size: float) -> None:
        ui.icon(icon, at, size * 0.82, colour + "b0")

    return Place(place, draw, title, note, colour, tip=tip)


def _rows(places: Sequence[Place]) -> int:
    return -(-len(places) // ACROSS)


def height_of(places: Sequence[Place]) -> float:
    return ROOMY_HEIGHT if len(places) <= ROOMY else _rows(places) * (HEIGHT + GAP)


def draw_places(ui: Ui, rect: Rect, places: Sequence[Place]) -> None:
    if not places:
        return
    across = min(len(places), ACROSS)
    area = rect.centred(min(rect.w, 250 * across), height_of(places))
    for place, cell in zip(places, area.grid(across, _rows(places), GAP), strict=False):
        socket, beside = cell.cut_left(cell.h, 8)
        ui.socket(socket, False, "#6a421c28", place.colour + "c0")
        place.draw(socket.centre, 56 if len(places) <= ROOMY else 40)
        upper, lower = beside.centred(beside.w, 42).rows(2)
        ui.label(place.title, upper, 17, FADED if place.colour == FADED else INK, "title")
        ui.label(place.note, lower, 17, FADED, "italic")
        ui.target(place.id, cell, place.on_click, tip=place.tip)
