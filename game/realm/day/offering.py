"""A row of cards or pieces, of which one is clicked or carried to a zone, and buttons for the rest."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from art.palette import BRASS, CREAM, RED
from art.widgets import PALE, WOOD
from engine import Option
from game.realm import words
from game.realm.context import Context
from game.realm.language import _
from game.ui import BAR_WIDTH, Hint, Point, Rect, Text, Ui

ZONE = "zone:picked"
CAPTION, HEAD, GAP = 26, 32, 14


class Fate(NamedTuple):
    """The heading over the row, and what becomes of the chosen piece; untranslated."""

    heading: str
    icon: str
    label: str


@dataclass(frozen=True, slots=True)
class Face:
    """What stands for an option. One that has none is only shown, and its caption says why."""

    option: Option | None
    draw: Callable[[Point], object]
    size: Point
    caption: str = ""
    tip: Hint = None
    inspect: Hint = None


def draw_zone(ui: Ui, id: str, rect: Rect, icon: str, label: str, note: Text = "") -> None:
    ui.socket(rect)
    text, picture = rect.inset(8, 6).cut_bottom(78 if note else 50)
    ui.icon(icon, picture.moved(0, 6).centre, min(52, picture.h - 8), "#8c7446")
    title, text = text.cut_top(30)
    ui.label(label, title, 20, PALE, "title", 0.5)
    if note:
        ui.paragraph(note, text, 16, PALE, "italic", 0.5)
    ui.target(id, rect)


def draw_buttons(ui: Ui, rect: Rect, context: Context, options: Sequence[Option]) -> Rect:
    """Down the right side. Returns the room that is left."""
    decision = context.decision
    assert decision
    if not options:
        return rect
    side, rest = rect.cut_right(230, 20)
    column = side.centred(side.w, min(side.h, 64 * len(options)))
    for option, place in zip(options, column.rows(len(options), 8), strict=True):
        label, choose = words.option_label(decision, option), partial(context.choose, option.id)
        colour = RED if option.id == decision.default else WOOD
        ui.button(f"option:{option.id}", place, label, choose, colour=colour, size=18)
    return rest


def draw_offering(ui: Ui, rect: Rect, context: Context, fate: Fate, faces: Sequence[Face]) -> None:
    zone, rest = rect.cut_right(170, 20)
    draw_zone(ui, ZONE, zone.centred(zone.w, min(170, zone.h - 24)), fate.icon, _(fate.label))
    head, room = rest.cut_top(24, HEAD - 24)
    ui.heading(_(fate.heading), head, BRASS, _("click or drag"))
    for face, cell in lay_out(ui, room, faces):
        _draw_face(ui, cell, context, face)


def lay_out(ui: Ui, room: Rect, faces: Sequence[Face]) -> Iterator[tuple[Face, Rect]]:
    """Each face with its cell, in rows that scroll if they must. Captions are drawn here."""
    width = max((face.size[0] for face in faces), default=0) + GAP
    height = max((face.size[1] for face in faces), default=0) + 8 + CAPTION * any(f.caption for f in faces)
    named = max((ui.measure(face.caption, size=16)[0] + GAP for face in faces), default=0)
    width = max(width, min(named, max(130, (room.w - BAR_WIDTH) / max(1, len(faces)))))
    columns = max(1, int((room.w - BAR_WIDTH) // width))
    with ui.scroll("faces", room, math.ceil(len(faces) / columns) * height) as area:
        for index, face in enumerate(faces):
            row, column = divmod(index, columns)
            cell = Rect(area.x + column * width, area.y + row * height, width, height)
            if face.caption:
                caption, cell = cell.cut_bottom(CAPTION)
                ui.label(face.caption, caption.inset(2, 0), 16, CREAM if face.option else PALE, align=0.5)
            yield face, Rect.around(cell.centre, *face.size)


def _draw_face(ui: Ui, rect: Rect, context: Context, face: Face) -> None:
    if face.option is None:
        with ui.faded(rect, 0.5):
            face.draw(rect.centre)
        ui.region(f"shown:{rect.x:.0f},{rect.y:.0f}", rect, tip=face.tip, inspect=face.inspect)
        return
    assert context.decision
    id, choose = f"option:{face.option.id}", partial(context.choose, face.option.id)
    if ui.hover == id:
        ui.glow(rect)
    ui.draggable(
        id,
        rect,
        face.draw,
        [ZONE],
        lambda _zone: choose(),
        why_not=lambda _place: _("Drop it on the lit part of the tray."),
        on_click=choose,
        tip=face.tip or words.option_label(context.decision, face.option),
        inspect=face.inspect,
    )
