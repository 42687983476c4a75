"""The tray in which a character moves his belongings and chits."""

import math
from collections.abc import Sequence
from functools import partial

import pygame

from art.palette import BRASS, CREAM, GLOW, INK, RED
from art.widgets import PALE, WOOD
from engine import Decision, Option
from engine.core.decisions import DONE
from engine.realm.asking import Ask, piece_of
from engine.realm.terms import ChitState
from engine.realm.views import IndividualView, ItemView
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.panels import handling
from game.realm.panels.handling import ZONE, spread
from game.ui import Rect, Ui
from game.words import N_, _

ITEM_WIDTH, COUNTER_WIDTH = 88, 64
ZONES = {
    "active": (N_("In use"), N_("Only these work for you.")),
    "pack": (N_("Pack"), N_("Carried and scored, but doing nothing.")),
    "ground": (N_("Ground"), N_("Left here. Getting it back takes a Loot roll.")),
}
CHIT_ZONES = {
    ChitState.ACTIVE: N_("In play"),
    ChitState.FATIGUED: N_("Fatigued"),
    ChitState.WOUNDED: N_("Wounded"),
}


class Tray:
    height = 220

    @staticmethod
    def handles(decision: Decision) -> bool:
        return decision.kind in handling.HANDLED

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        decision = context.decision
        if decision is None:
            return
        who = context.view.individuals[decision.actor]
        ui.panel(rect, leather=True)
        side, main = rect.inset(26, 20).cut_right(240, 22)
        plain = [option for option in decision.options if option.piece is None]
        if decision.kind in handling.TURNING_CHITS:
            _chits(ui, main, context, who)
            plain = [option for option in decision.options if option.piece not in who.chits]
        elif decision.kind in handling.ALERTING:
            _alert(ui, main, context, decision)
        elif decision.kind == Ask.STACK:
            _stack(ui, main, context, decision, who)
        else:
            found = decision.options[0].piece if decision.kind == Ask.FOUND else None
            _belongings(ui, main, context, who, found)
            _load(ui, side, who)
            if found:
                _find(
                    ui, rect, context, decision, next(thing for thing in who.belongings if thing.id == found)
                )
        _buttons(ui, side, context, decision, plain)


def _button(
    ui: Ui, rect: Rect, context: Context, decision: Decision, option: Option, label: str = ""
) -> None:
    main = option.id == (decision.default or DONE)
    ui.button(
        f"tray:{option.id}",
        rect,
        label or words.option_label(decision, option),
        partial(context.choose, option.id),
        colour=RED if main else WOOD,
        key=pygame.K_RETURN if main else None,
    )


def _buttons(ui: Ui, rect: Rect, context: Context, decision: Decision, options: Sequence[Option]) -> None:
    for option in reversed(options):
        place, rect = rect.cut_bottom(52 if option.id == DONE else 38, 8)
        _button(ui, place, context, decision, option)


def _zones(ui: Ui, rect: Rect, zones: Sequence[tuple[str, str, float]]) -> list[Rect]:
    """Lays out (place, title, share of the width) side by side, and returns the room in each."""
    unit = (rect.w - 14 * (len(zones) - 1)) / sum(share for _place, _title, share in zones)
    rooms = []
    for place, title, share in zones:
        column, rect = rect.cut_left(round(unit * share), 14)
        heading, room = column.cut_top(22, 4)
        ui.heading(title, heading, BRASS)
        ui.socket(room)
        ui.target(ZONE + place, room)
        rooms.append(room.inset(10, 6))
    return rooms


def _belongings(ui: Ui, rect: Rect, context: Context, who: IndividualView, found: str | None) -> None:
    owned = [thing for thing in who.belongings if thing.id != found]
    held = [thing for thing in owned if thing.active], [thing for thing in owned if not thing.active]
    shares = [max(2.5, len(things)) for things in held]
    shares.append(max(2.2, sum(shares) / 4))
    rooms = _zones(
        ui, rect, [(key, _(ZONES[key][0]), share) for key, share in zip(ZONES, shares, strict=True)]
    )
    for things, room in zip(held, rooms, strict=False):
        for thing, at in zip(things, spread(room, len(things), ITEM_WIDTH), strict=True):
            width = ITEM_WIDTH if sprites.is_card(thing.id) else COUNTER_WIDTH
            handling.belonging(ui, context, "item", thing, at, width)
    heap = _heap(ui, rooms[2], context, who)
    for key, room, contents in zip(ZONES, rooms, (*held, heap), strict=True):
        if not contents:
            ui.paragraph(_(ZONES[key][1]), room.inset(6, 0).moved(0, 46), 17, PALE, "italic", 0.5)


def _heap(ui: Ui, room: Rect, context: Context, who: IndividualView) -> Sequence[ItemView | None]:
    heap = context.view.piles.get(who.place, ())
    for index, at in enumerate(spread(room, len(heap), 64)):
        handling.exhibit(ui, f"heap:{index}", heap[index], at, 64)
    return heap


def _load(ui: Ui, rect: Rect, who: IndividualView) -> None:
    for row, (label, weight) in enumerate(((_("Heaviest item"), who.load), (_("Can carry"), who.can_carry))):
        line = Rect(rect.x, rect.y + row * 23, rect.w, 23)
        ui.label(label, line, 17, PALE)
        ui.label(words.weight_name(weight), line, 18, CREAM, "bold", 1)
    if who.load > who.can_carry:
        ui.label(
            _("Too heavy: moving will drop it."), Rect(rect.x, rect.y + 48, rect.w, 22), 17, GLOW, "bold"
        )


def _find(ui: Ui, tray: Rect, context: Context, decision: Decision, thing: ItemView) -> None:
    """The find lies large above the tray, with a button for each place that it may go."""
    panel = Rect(tray.cx - 370, tray.y - 366, 740, 350)
    ui.panel(panel)
    picture, text = panel.inset(32, 28).cut_left(204, 28)
    handling.belonging(ui, context, "item", thing, picture.centre, 200)
    title, text = text.cut_top(44, 6)
    ui.label(words.name(thing.id), title, 28, INK, "title")
    ui.paragraph(words.describe(thing.id), text, 19)
    labels = {"activate": _("Use it"), "keep": _("Pack it"), "abandon": _("Leave it")}
    options = [option for option in decision.options if option.verb in labels]
    for option, place in zip(options, text.cut_bottom(48)[0].columns(3, 10), strict=False):
        _button(ui, place, context, decision, option, labels[option.verb])


def _stack(ui: Ui, rect: Rect, context: Context, decision: Decision, who: IndividualView) -> None:
    left, ground = _zones(ui, rect, [("left", _("Still to lay down"), 2), ("ground", _("Ground"), 1)])
    things = [thing for thing in who.belongings if decision.option(f"next:{thing.id}")]
    for thing, at in zip(things, spread(left, len(things), ITEM_WIDTH), strict=True):
        handling.belonging(ui, context, "item", thing, at, ITEM_WIDTH)
    _heap(ui, ground, context, who)


def _chits(ui: Ui, rect: Rect, context: Context, who: IndividualView) -> None:
    groups = {
        state: [chit for chit in sprites.in_order(who.chits) if who.chits[chit] is state]
        for state in CHIT_ZONES
    }
    zones = [
        (state.value, _(CHIT_ZONES[state]), max(3, len(chits) / 2 + 1)) for state, chits in groups.items()
    ]
    for (state, chits), room in zip(groups.items(), _zones(ui, rect, zones), strict=True):
        across = len(chits) if len(chits) * 70 <= room.w else math.ceil(len(chits) / 2)
        rows = [row for row in (chits[:across], chits[across:]) if row]
        for row, strip in zip(rows, room.rows(len(rows)), strict=True):
            for chit, at in zip(row, spread(strip, len(row), 60), strict=True):
                handling.chit(ui, context, "chit", chit, state, Rect.around(at, 60))


def _alert(ui: Ui, rect: Rect, context: Context, decision: Decision) -> None:
    options = [option for option in decision.options if option.piece]
    zones = [(option.place or "", words.option_label(decision, option), 1.0) for option in options]
    for option, room in zip(options, _zones(ui, rect, zones), strict=True):
        piece, (picture, text) = piece_of(option), room.cut_left(112, 8)
        if option.id == "berserk":
            sprites.chit(ui, piece, picture.centre, 92)
            meaning = _("Only Tremendous harm kills you outright today. The chit is fatigued.")
        else:
            sprites.item(ui, ItemView(piece, True, option.id == "alert"), picture.centre, 96)
            meaning = words.weapon_side(piece, option.id == "alert")
        ui.paragraph(meaning, text.moved(0, 24), 18, CREAM)
        if ui.hover == f"tray:{option.id}":
            ui.glow(room.inset(-8, -4))
        ui.region(f"tray:{option.id}", room, partial(context.choose, option.id), tip=sprites.tip(piece))
