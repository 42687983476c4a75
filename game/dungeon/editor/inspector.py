"""The bar with all that can be changed about the chosen piece."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, get_args

from art.palette import CREAM, INK, RED
from art.widgets import WOOD
from engine.dungeon.adventures.sheet import Doorway, Leader, Posted, Section, Theme
from engine.dungeon.dark.content import FACTION_OF, OBSTACLES
from engine.dungeon.terms import MOST_HEROES
from game.dungeon import words
from game.dungeon.editor import wording
from game.dungeon.editor.hand import Hand
from game.dungeon.editor.pieces import Piece
from game.dungeon.editor.stock import champions
from game.dungeon.language import _, ngettext, pgettext
from game.ui import Rect, Ui

WIDTH, ROW, MARGIN = 840, 36, 14
REACH = 2 * (MARGIN + ROW) + 20
"""How far into the map it may come."""
Control = Callable[[Rect], object]


def draw_inspector(ui: Ui, area: Rect, hand: Hand, piece: Piece, on_top: bool) -> None:
    controls = _controls(ui, hand, piece)
    height = 2 * MARGIN + ROW + (ROW + 8) * bool(controls)
    inside = area.inset(12)
    rect = (inside.cut_top if on_top else inside.cut_bottom)(height)[0].centred(min(WIDTH, inside.w), height)
    ui.panel(rect, frame=False)
    head, row = rect.inset(MARGIN + 6, MARGIN).cut_top(ROW, 8)
    actions: list[tuple[str, str, Callable[[], object], str]] = [
        ("move", pgettext("verb", "Move"), partial(hand.lift, piece), _("Or drag it, or press Space on it.")),
        *([("turn", _("Rotate"), hand.turn, _("Or press R."))] if piece.turns else []),
        ("delete", _("Delete"), hand.delete, _("Or press Delete.")),
    ]
    buttons, title = head.cut_right(128 * len(actions), 12)
    ui.label(wording.name_of(piece), title, 22, RED, "title")
    for (name, label, action, tip), place in zip(actions, buttons.columns(len(actions), 8), strict=True):
        ui.button(f"piece:{name}", place, label, action, tip=tip)
    for control, place in zip(controls, row.columns(max(2, len(controls)), 16), strict=False):
        control(place)


def _controls(ui: Ui, hand: Hand, piece: Piece) -> list[Control]:
    part = piece.part

    def change(field: str, value: object) -> None:
        hand.alter(**{field: value})

    def toggle(field: str, label: str, tip: str | None = None) -> Control:
        value = getattr(part, field)
        return lambda rect: ui.toggle(f"piece:{field}", rect, label, value, partial(change, field), tip=tip)

    def dial(field: str, labels: Mapping[Any, str], tip: str | None = None) -> Control:
        value = getattr(part, field)
        return lambda rect: _dial(ui, f"piece:{field}", rect, labels, value, partial(change, field), tip)

    parties = {
        count: ngettext("{count}+ hero", "{count}+ heroes", count).format(count=count)
        for count in range(1, MOST_HEROES + 1)
    }
    party = (
        dial("heroes", parties | {1: _("Any party")}, _("It is left out for a smaller party."))
        if hasattr(part, "heroes")
        else None
    )
    controls: list[Control | None] = []
    if isinstance(part, Section):
        controls = [
            dial("theme", {one: words.name(f"theme:{one}") for one in get_args(Theme)}),
            party,
            toggle("dark", _("Dark"), _("The heroes need a light here.")),
            toggle("main", _("Main room")) if part.kind == "room" else None,
        ]
    elif isinstance(part, Doorway):
        cards = {name: words.name(f"card:{name}") for name, one in OBSTACLES.items() if "door" in one.places}
        controls = [
            toggle("double", _("Double")),
            toggle("reinforced", _("Reinforced")) if part.kind == "door" else None,
            dial("obstacle", {None: _("No lock or trap"), **cards})
            if part.kind != "arch" or part.obstacle
            else None,
        ]
    elif isinstance(part, Posted):
        controls = [toggle("free", _("Free"), _("The Dark Player pays nothing for it.")), party]
    elif isinstance(part, Leader):
        others = [one for one in champions(FACTION_OF[part.kind]) if one != part.kind]
        form, same = _("For one or two heroes: {leader}"), _("The same for every party")
        names = {one: form.format(leader=words.name(one)) for one in filter(None, [*others, part.lesser])}
        controls = [dial("lesser", {None: same, **names})]
    return [one for one in controls if one]


def _dial(
    ui: Ui,
    id: str,
    rect: Rect,
    labels: Mapping[Any, str],
    value: Any,
    on_change: Callable[[Any], object],
    tip: str | None,
) -> None:
    """One of several values, between two arrows."""
    values = list(labels)
    (before, rest), index = rect.cut_left(30), values.index(value)
    after, middle = rest.cut_right(30)
    for name, place, sign, step in (("less", before, "‹", -1), ("more", after, "›", 1)):
        ui.button(
            f"{id}:{name}", place, "", partial(on_change, values[(index + step) % len(values)]), colour=WOOD
        )
        ui.label(sign, place, 26, CREAM, "bold", 0.5)
    ui.label(labels[value], middle.inset(4, 0), 18, INK, "bold", 0.5)
    ui.region(id, middle, tip=tip)
