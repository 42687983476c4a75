"""The seat strip: where everyone is, how they stand, and whose turn it is."""

import math
from collections.abc import Callable
from functools import partial

from art.palette import CREAM, GREEN, INK
from art.widgets import PALE
from engine.realm.board import tile_of
from engine.realm.sets import original
from engine.realm.terms import Period, Standing
from engine.realm.views import IndividualView, View
from game.realm import magic_sprites, portraits, sprites, words
from game.realm.context import Context
from game.realm.day.panel import place_name as short_place_name
from game.realm.language import _
from game.screens.seat_strip import ROW, draw_seat
from game.ui import Rect, Tip, Ui
from game.words import N_

NAMED_UP_TO = 6  # more seats than this are shown by their emblems alone
STANDINGS = {
    Standing.JOINING: N_("Joining"),
    Standing.PLAYING: N_("Playing"),
    Standing.DEAD: N_("Dead"),
    Standing.RETIRED: N_("Out of the game"),
    Standing.LEFT: N_("Left the Realm"),
}


def individual_at(view: View, seat: int) -> IndividualView | None:
    return next((who for who in view.individuals.values() if who.seat == seat and not who.employer), None)


def place_name(view: View, clearing: str) -> str:
    """By its dwelling, if it has one."""
    dwelling = next((key for key, place in view.dwellings.items() if place == clearing), None)
    return words.name(dwelling if dwelling and original(dwelling) != "ghosts" else clearing)


def whereabouts(view: View, who: IndividualView) -> str:
    if not who.place:
        return _("Not yet on the map")
    if who.aloft:
        return _over(who.aloft)
    if who.in_forest:
        return _("In the forest of {tile}").format(tile=words.name(tile_of(who.place)))
    if who.road:
        return _("On the road by {place}").format(place=words.name(who.place))
    return place_name(view, who.place)


def _briefly(ui: Ui, view: View, who: IndividualView, room: float) -> str:
    """The seat's tooltip has it in full."""
    whole = whereabouts(view, who)
    if not who.place or ui.measure(whole, size=15, face="italic")[0] <= room:
        return whole
    return _("On the road") if who.road else short_place_name(ui, who.aloft or who.place, room)


def _over(tile: str) -> str:
    return _("Flying over {tile}").format(tile=words.name(tile))


def denizen_whereabouts(view: View, name: str) -> str:
    denizen = view.denizens[name]
    return _over(denizen.aloft) if denizen.aloft else place_name(view, denizen.place) if denizen.place else ""


def status(view: View, who: IndividualView) -> str:
    states = [whereabouts(view, who), _("hidden") if who.hidden else _("unhidden")]
    return ", ".join(states + [_("blocked")] * who.blocked + [_("asleep")] * who.asleep)


def _is_finished(view: View, who: IndividualView) -> bool:
    if view.period is Period.BIRDSONG:
        return who.planned
    return view.period is Period.DAYLIGHT and who.id not in (*view.waiting, view.acting)


def _tip(context: Context, seat: int) -> Tip:
    view = context.view
    who = individual_at(view, seat)
    if who is None:
        return Tip(context.seat_name(seat), _(STANDINGS[view.seats[seat].standing]))
    text = _("{who}: {status}.\nFame {fame}, notoriety {notoriety}.").format(
        who=words.name(who.id),
        status=status(view, who),
        fame=words.number(who.fame),
        notoriety=words.number(who.notoriety),
    )
    if seat in context.session.computers:
        text += "\n" + _("Played by the computer.")
    if who.form:
        text += "\n" + _("Shape: {form}.").format(form=words.name(who.form))
    if who.curses:
        text += "\n" + _("Cursed: {curses}.").format(curses=words.counted(who.curses))
    if _is_finished(view, who):
        text += "\n" + (_("Has planned the day.") if view.period is Period.BIRDSONG else _("Has had a turn."))
    return Tip(context.seat_name(seat), text)


def _columns(seats: int) -> int:
    return 2 if seats <= NAMED_UP_TO else 8


def strip_height(seats: int) -> float:
    return 0 if seats == 1 else math.ceil(seats / _columns(seats)) * ROW + 4


def _draw_emblem(ui: Ui, view: View, seat: int, emblem: Rect) -> None:
    who = individual_at(view, seat)
    if who is None:
        dead = view.seats[seat].standing is Standing.DEAD
        ui.icon("tombstone" if dead else "wooden-sign", emblem.centre, 28, PALE)
        return
    sprites.token(ui, who.id, emblem.centre, 36, form=who.form)
    if who.curses:
        magic_sprites.badge(ui, "cursed", (emblem.right - 9, emblem.y + 11), 18)
    if who.hidden:  # at this size the map's wreath would cover the emblem
        ui.icon("closed-eye", (emblem.right - 10, emblem.bottom - 9), 18, CREAM, INK)
    if _is_finished(view, who):
        ui.icon("hourglass", (emblem.x + 9, emblem.bottom - 11), 17, (CREAM, GREEN), INK)


def draw_seats(ui: Ui, rect: Rect, context: Context, shown: int, show: Callable[[int], object]) -> None:
    view, count = context.view, len(context.view.seats)
    acting = view.individuals.get(view.acting or "")
    turn = acting.seat if acting else context.decision.seat if context.decision else None
    cells = rect.grid(_columns(count), math.ceil(count / _columns(count)))
    for seat, (player, cell) in enumerate(zip(view.seats, cells, strict=False)):
        who = individual_at(view, seat)
        standing = _briefly(ui, view, who, cell.w - 53) if who else _(STANDINGS[player.standing])
        draw_seat(
            ui,
            cell,
            partial(_draw_emblem, ui, view, seat),
            (context.seat_name(seat), standing) if count <= NAMED_UP_TO else None,
            acting=seat == turn,
            shown=seat == shown,
            computer=seat in context.session.computers,
        )
        card = partial(portraits.portrait_card, ui, who.id, context.view.variant) if who else None
        ui.region(f"seat:{seat}", cell, partial(show, seat), tip=partial(_tip, context, seat), inspect=card)
