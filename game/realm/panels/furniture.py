"""What every tray is made of: places to drop things, and buttons for options."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame

from art.palette import BRASS, RED
from art.widgets import WOOD
from engine import Decision, Option
from engine.core.decisions import DONE
from game.realm import words
from game.realm.context import Context
from game.realm.panels.handling import ZONE
from game.ui import Rect, Ui

CLEARANCE = 66  # notices above a tray leave room for the switch that ends a pause


def button(
    ui: Ui,
    rect: Rect,
    context: Context,
    decision: Decision,
    option: Option,
    label: str = "",
    usual: str | None = None,
) -> None:
    """The `usual` option is red, and on Enter; unless it is given, that is the default."""
    main = option.id == (usual or decision.default or DONE)
    ui.button(
        f"tray:{option.id}",
        rect,
        label or words.option_label(decision, option),
        partial(context.choose, option.id),
        colour=RED if main else WOOD,
        key=pygame.K_RETURN if main else None,
    )


def zones(
    ui: Ui, rect: Rect, places: Sequence[tuple[str, str, float]], notes: Mapping[str, str] | None = None
) -> list[Rect]:
    """Lays out (place, title, share of the width) side by side, and returns the room in each."""
    unit = (rect.w - 14 * (len(places) - 1)) / sum(share for _place, _title, share in places)
    rooms = []
    for place, title, share in places:
        column, rect = rect.cut_left(round(unit * share), 14)
        heading, room = column.cut_top(22, 4)
        ui.heading(title, heading, BRASS, (notes or {}).get(place, ""))
        ui.socket(room)
        ui.target(ZONE + place, room)
        rooms.append(room.inset(10, 6))
    return rooms
