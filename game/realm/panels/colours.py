"""Colour chits and the spells that they can energise, and a Phase spell that waits to be activated."""

from functools import partial

from art.palette import CREAM, TEAL
from art.widgets import PALE
from engine import Decision, Option
from engine.realm.asking import piece_of
from engine.realm.content import SPELLS
from engine.realm.views import CastingView, View
from game.realm import magic_sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels import handling
from game.realm.panels.furniture import CLEARANCE, zones
from game.realm.spellbook.castings import bearers, casting_tip
from game.ui import Rect, Ui

CHIT, MARKER, SHELF_HEIGHT, UNIT = 64, 58, 186, 150


def _options(decision: Decision, verb: str) -> list[Option]:
    return [option for option in decision.options if option.verb == verb]


def _sleepers(view: View, decision: Decision) -> list[CastingView]:
    """Those that he can wake, and the inert ones on himself, so that a drop there is explained."""
    wanted = {option.place for option in _options(decision, "energize")}
    return [
        casting
        for casting in view.castings
        if casting.id in wanted
        or (
            decision.actor in casting.bearers
            and SPELLS[casting.spell].duration == "permanent"
            and not casting.energized
        )
    ]


def _places(view: View, decision: Decision) -> list[tuple[str, str, float]]:
    places = []
    if chits := _options(decision, "release"):
        places.append(("colours", _("Colour chits"), max(1.2, 0.5 * len(chits))))
        if sleepers := _sleepers(view, decision):
            places.append(("spells", _("Drag here to energise"), max(1.6, 1.1 * len(sleepers))))
        places.append(("fatigued", _("Release"), 1.2))
    if waiting := _options(decision, "protect"):
        places.append(("waiting", _("Waiting spell"), 1.4 * len(waiting)))
    return places


def draw_shelf(ui: Ui, tray: Rect, context: Context, decision: Decision) -> Rect:
    """Above a tray that is busy with belongings. Returns what later notices must keep above."""
    places = _places(context.view, decision)
    if not places:
        return tray
    width = min(tray.w - 182, 52 + sum(UNIT * share + 14 for _place, _title, share in places))
    shelf = Rect(tray.right - 16 - width, tray.y - CLEARANCE - SHELF_HEIGHT, width, SHELF_HEIGHT)
    ui.panel(shelf, leather=True)
    draw_colours(ui, shelf.inset(22, 16), context, decision)
    return tray._replace(y=shelf.y + CLEARANCE - 8)


def draw_colours(ui: Ui, rect: Rect, context: Context, decision: Decision) -> None:
    view, places = context.view, _places(context.view, decision)
    rooms = dict(zip((place for place, _title, _share in places), zones(ui, rect, places), strict=True))
    if room := rooms.get("colours"):
        chits = [piece_of(option) for option in _options(decision, "release")]
        for chit, at in zip(chits, handling.spread(room, len(chits), CHIT, 6), strict=True):
            handling.chit(ui, context, "chit", view.individuals[decision.actor], chit, Rect.around(at, CHIT))
        text = _("It fatigues. Once rested, it is a Magic chit again.")
        room = rooms["fatigued"]
        height = ui.measure(text, room.w, 16, "italic")[1]
        ui.paragraph(text, room.centred(room.w, height), 16, PALE, "italic", 0.5)
    if room := rooms.get("spells"):
        sleepers = _sleepers(view, decision)
        for casting, cell in zip(sleepers, room.columns(len(sleepers), 4), strict=True):
            label = _draw_spell(ui, cell, casting)
            ui.label(_caption(view, casting), label, 16, PALE, "italic", 0.5)
            card = partial(magic_sprites.spell_card, ui, casting.spell)
            ui.target(handling.ZONE + casting.id, cell, tip=partial(casting_tip, view, casting), inspect=card)
    if room := rooms.get("waiting"):
        options = _options(decision, "protect")
        for option, cell in zip(options, room.columns(len(options), 4), strict=True):
            _draw_waiting(ui, cell, context, option)


def _caption(view: View, casting: CastingView) -> str:
    if casting.spell == "absorb_essence" and casting.form:
        return words.name(casting.form)
    return bearers(view, casting)


def _draw_spell(ui: Ui, cell: Rect, casting: CastingView) -> Rect:
    """Returns the line under its name."""
    marker, rest = cell.centred(cell.w, MARKER + 52).cut_top(MARKER + 6)
    magic_sprites.spell_marker(ui, casting.spell, marker.centre, MARKER)
    name, line = rest.rows(2)
    ui.label(words.spell_name(casting.spell), name, 17, CREAM, "bold", 0.5)
    return line


def _draw_waiting(ui: Ui, cell: Rect, context: Context, option: Option) -> None:
    casting = next(one for one in context.view.castings if one.id == option.piece)
    line = _draw_spell(ui, cell.moved(0, -4), casting)
    tip, choose = partial(casting_tip, context.view, casting), partial(context.choose, option.id)
    ui.region(f"item:{casting.id}", cell, tip=tip)
    ui.button(
        f"tray:{option.id}", line.moved(0, 4).centred(130, 28), _("Activate"), choose, colour=TEAL, tip=tip
    )
