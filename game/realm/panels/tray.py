"""The tray in which a character moves his belongings and chits."""

import math
from collections.abc import Sequence
from functools import partial

from art.palette import CREAM, INK, STEEL
from art.widgets import PALE
from engine import Decision, Option
from engine.core.decisions import DONE
from engine.realm.asking import Ask, piece_of
from engine.realm.content import ITEMS, STEED_OF
from engine.realm.terms import ChitState
from engine.realm.views import IndividualView, ItemView
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels import colours, handling, packing, stores, tasks
from game.realm.panels.furniture import button, zones
from game.realm.panels.handling import spread
from game.ui import Rect, Ui
from game.words import N_

CHIT_ZONES = {
    ChitState.ACTIVE: N_("In play"),
    ChitState.FATIGUED: N_("Fatigued"),
    ChitState.WOUNDED: N_("Wounded"),
    ChitState.COMMITTED: N_("In a spell"),
}
NOTES = {
    Ask.COLOURS: N_("An energised spell works until Midnight. The colour chit fatigues."),
    Ask.REST: N_("Each rest brings back one asterisk or heals one chit. Choose a lit chit to go on."),
    Ask.FORCE: N_("It takes Tremendous strength: your own, a following character's, or a wish's."),
}


class Tray:
    height = 220

    @staticmethod
    def handles(decision: Decision) -> bool:
        magic = any(option.id == f"alert:{option.piece}" for option in decision.options)
        return decision.kind in handling.HANDLED and not magic

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        if decision := context.decision:
            key = context.session.version, context, rect
            ui.part(self, key, partial(self._draw, ui, rect, context, decision), patient=True)

    def _draw(self, ui: Ui, rect: Rect, context: Context, decision: Decision) -> None:
        who = context.view.individuals[decision.actor]
        ui.panel(rect, leather=True)
        side, main = rect.inset(26, 20).cut_right(240, 22)
        plain = [option for option in decision.options if option.piece is None and option.verb != "deal"]
        if decision.kind in NOTES:
            ui.paragraph(_(NOTES[Ask(decision.kind)]), side, 17, PALE, "italic")
        if decision.kind == Ask.FORCE:
            _force(ui, main, context, decision)
        elif decision.kind == Ask.COLOURS:
            colours.draw_colours(ui, main, context, decision)
        elif decision.kind in handling.TURNING_CHITS:
            _chits(ui, main, context, who)
        elif decision.kind in handling.ALERTING:
            _alert(ui, main, context, decision)
        elif decision.kind in stores.KINDS:
            stores.draw_store(ui, main, side, context, decision)
        elif decision.kind == Ask.STACK:
            packing.draw_stack(ui, main, context, decision, who)
        else:
            found = decision.options[0].piece if decision.kind == Ask.FOUND else None
            packing.draw_belongings(ui, main, context, decision, found)
            packing.draw_load(ui, side, who)
            above = colours.draw_shelf(ui, rect, context, decision)
            if decision.kind == Ask.REARRANGE and not (who.employer or who.aloft):
                tasks.draw_offers(ui, above, context, decision, who)
            elif decision.kind == Ask.CAMP and context.view.is_last_day:
                packing.draw_last_chance(ui, rect, context)
            elif found:
                packing.draw_find(
                    ui, rect, context, decision, next(thing for thing in who.belongings if thing.id == found)
                )
            if not found:
                packing.draw_warning(ui, above, context, who)
        _buttons(ui, side, context, decision, plain)


def _buttons(ui: Ui, rect: Rect, context: Context, decision: Decision, options: Sequence[Option]) -> None:
    for option in reversed(options):
        place, rect = rect.cut_bottom(52 if option.id == DONE else 38, 8)
        button(ui, place, context, decision, option)


def _chits(ui: Ui, rect: Rect, context: Context, who: IndividualView) -> None:
    groups: dict[ChitState, list[str]] = {state: [] for state in CHIT_ZONES}
    for chit in sprites.in_order(who.chits):
        groups.get(who.chits[chit], groups[ChitState.ACTIVE]).append(chit)
    if not groups[ChitState.COMMITTED]:
        del groups[ChitState.COMMITTED]
    places = [
        (state.value, _(CHIT_ZONES[state]), max(3, len(chits) / 2 + 1)) for state, chits in groups.items()
    ]
    for chits, room in zip(groups.values(), zones(ui, rect, places), strict=True):
        _lay_chits(ui, room, context, who, chits)


def _lay_chits(ui: Ui, room: Rect, context: Context, who: IndividualView, chits: Sequence[str]) -> None:
    across = len(chits) if len(chits) * 70 <= room.w else math.ceil(len(chits) / 2)
    rows = [row for row in (chits[:across], chits[across:]) if row]
    for row, strip in zip(rows, room.rows(len(rows)), strict=True):
        for chit, at in zip(row, spread(strip, len(row), 60), strict=True):
            handling.chit(ui, context, "chit", who, chit, Rect.around(at, 60))


def _force(ui: Ui, rect: Rect, context: Context, decision: Decision) -> None:
    hand, door = zones(ui, rect, [("hand", _("Strong enough"), 3), ("door", _("The door"), 1)])
    ui.icon("metal-gate", door.centre, 104, STEEL, INK)
    everyone = context.view.individuals
    for option, (x, y) in zip(decision.options, spread(hand, len(decision.options), 100, 4), strict=True):
        piece = piece_of(option)
        held = STEED_OF.get(piece, piece)
        owner = next(
            (
                who.id
                for who in everyone.values()
                if piece in (*who.chits, *who.pieces) or any(thing.id == held for thing in who.belongings)
            ),
            decision.actor,
        )
        if held in ITEMS:
            handling.belonging(ui, context, "item", ItemView(piece, True), (x, y - 20), 68)
        else:
            handling.chit(ui, context, "chit", everyone[owner], piece, Rect.around((x, y - 20), 64))
        caption = words.name("wish") if option.verb == "wish" else words.name(owner)
        ui.label(
            caption,
            Rect.around((x, y + 42), min(100, hand.w / len(decision.options)), 20),
            16,
            CREAM,
            "bold",
            0.5,
        )
        if option.place == "fatigued":
            ui.text(_("fatigues"), (x, y + 66), 15, PALE, "italic", 0.5)


def _alert(ui: Ui, rect: Rect, context: Context, decision: Decision) -> None:
    options = [
        option
        for option in decision.options
        if option.piece and not handling.changes_nothing(context, option)
    ]
    places = [(option.place or "", words.option_label(decision, option), 1.0) for option in options]
    for option, room in zip(options, zones(ui, rect, places), strict=True):
        piece, (picture, text) = piece_of(option), room.cut_left(112, 8)
        if option.id == "berserk":
            sprites.chit(ui, piece, picture.centre, 92)
            meaning = _("Only Tremendous harm kills you outright today. The chit is fatigued.")
        else:
            sprites.item(ui, ItemView(piece, True, option.id == "alert"), picture.centre, 96)
            meaning = words.weapon_side(piece, option.id == "alert")
        ui.paragraph(meaning, text.moved(0, 24), 18, CREAM)
        if ui.hovers(f"tray:{option.id}"):
            ui.glow(room.inset(-8, -4))
        ui.region(f"tray:{option.id}", room, partial(context.choose, option.id), tip=sprites.tip(piece))
