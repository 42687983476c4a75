"""Natives drawn up in ranks: to be hired, or met in the evening."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from art.palette import BRASS, CREAM, GLOW, PAPER, TEAL
from art.widgets import PALE
from engine import Option
from engine.core.decisions import DONE
from engine.realm.asking import Ask
from engine.realm.content import BANDS, CONTENT, NATIVES
from engine.realm.natives.hiring import TERM_OF_HIRE
from engine.realm.natives.prices import wages
from engine.realm.terms import Purpose, Relationship
from game.realm import sprites, words
from game.realm.language import _
from game.realm.market import haggling
from game.realm.market.goods import draw_tag
from game.realm.market.odds import Bid, draw_odds
from game.realm.market.stall import (
    PACK,
    Choice,
    Stall,
    draw_choices,
    draw_counter,
    draw_prompt,
    write_on_cloth,
)
from game.realm.panels import roster
from game.realm.panels.handling import spread
from game.ui import Point, Rect, Ui

CAPTION = 34


@dataclass(frozen=True, slots=True)
class Bargain:
    """Natives who are hired together, and the option that takes the next step towards it."""

    natives: tuple[str, ...]
    option: Option | None


def _bargains(stall: Stall) -> list[Bargain]:
    if stall.kind == Ask.HIRE:
        offers = [option for option in stall.options if option.place == stall.trader]
        return [Bargain(tuple(str(option.detail("natives")).split(",")), option) for option in offers]
    market = stall.view.market
    if market and stall.decision:
        return [Bargain(market.natives, stall.option(DONE) if stall.kind == Ask.PAY else None)]
    return []


def _in_focus(ui: Ui, stall: Stall) -> Bargain | None:
    """The one in hand or under the pointer, or else the first."""
    bargains, pointed = _bargains(stall), (ui.held or ui.hover or "").removeprefix("native:")
    return next((bargain for bargain in bargains if pointed in bargain.natives), next(iter(bargains), None))


def charmed_level(ui: Ui, stall: Stall) -> Relationship | None:
    """For the bargain in focus."""
    if stall.kind != Ask.HIRE:
        return stall.view.market.charmed if stall.view.market else None
    bargain = _in_focus(ui, stall)
    level = dict(bargain.option.details).get("relationship") if bargain and bargain.option else None
    return None if level is None else Relationship(int(level))


def _leads(name: str) -> bool:
    return name in NATIVES and NATIVES[name].leader


def _cells(rect: Rect, count: int) -> tuple[list[Rect], float]:
    """Room for both sides of each counter, and a counter's size."""

    def size_with(columns: int) -> float:
        return min(
            132, (rect.w / columns * 0.88 - 10) / 2, rect.h / math.ceil(count / columns) - CAPTION - 16
        )

    columns = max(range(1, min(count, 4) + 1), key=size_with)
    size, rows = math.floor(size_with(columns) / 2) * 2, math.ceil(count / columns)
    w, h = 2 * size + 18, size + CAPTION + 8
    ranks = rect.centred(rect.w, min(rect.h, rows * (h + 20))).rows(rows)
    cells = [
        Rect.around(at, w, h)
        for index, rank in enumerate(ranks)
        for at in spread(rank, min(columns, count - index * columns), w, 20)
    ]
    return cells, size


def _status(stall: Stall, native: str) -> tuple[str, str]:
    """A few words under a native, and their colour."""
    denizen = stall.view.denizens[native]
    if denizen.employer:
        return _("Until day {day}").format(day=denizen.hired_until), TEAL
    if stall.trader in BANDS:
        return "", PAPER
    if stall.purpose is Purpose.HIRE and CONTENT.groups[stall.trader].hired_singly:
        place = stall.unhired[::-1].index(native) + 1
        return (_("Next"), GLOW) if place == 1 else (_("No. {place} in line").format(place=place), PAPER)
    return (_("Leader"), PAPER) if _leads(native) else ("", PAPER)


def _draw_native(ui: Ui, stall: Stall, native: str, cell: Rect, size: float, bargain: Bargain | None) -> None:
    hiring, option = stall.purpose is Purpose.HIRE, bargain.option if bargain else None
    pair, caption = cell.inset(6, 5).cut_top(size, 3)
    alpha = 0.8 if hiring and stall.decision and bargain is None else 1

    def draw(at: Point) -> None:
        for side, dark in ((-1, False), (1, True)):
            sprites.denizen(
                ui, native, (at[0] + side * (size / 2 + 2), at[1]), size, dark, alpha, view=stall.view
            )

    if option:
        reason = _("Drop them at your side, in the tray.")
    elif stall.trader in BANDS and stall.kind == Ask.HIRE:
        reason = _("Only monsters that you have pacified can be hired.")
    elif hiring and stall.kind == Ask.HIRE:
        reason = _("They are hired one at a time, from the highest number down to the leader.")
    else:
        reason = _("They are not yours for the taking now.")
    ui.draggable(
        f"native:{native}",
        pair,
        draw,
        [PACK] if option else [],
        lambda _place: stall.context.choose(option.id) if option else None,
        why_not=lambda _place: reason,
        tip=partial(sprites.tip, native),
        inspect=partial(sprites.denizen_card, ui, native),
    )
    if horse := stall.view.denizens[native].horse:
        stable = Rect.around((caption.x + (68 if hiring else 18), caption.cy + 1), 34)
        sprites.horse(ui, horse, stable.centre, stable.w)
        ui.region(f"mount:{native}", stable, round=True, tip=partial(sprites.tip, horse))
    status, colour = _status(stall, native)
    if hiring:
        draw_tag(ui, str(wages([native])), (caption.x + 22, caption.cy + 1))
    if not hiring and native in NATIVES and not stall.view.denizens[native].employer:
        name = caption.cut_left(38 if horse else 0)[1]
        text = _("Leader") if _leads(native) else _(NATIVES[native].name)
        ui.label(text, name, 16, CREAM, "bold", 0.5)
    elif status:
        ui.pill(
            status,
            (caption.right if hiring else caption.cx, caption.cy + 1),
            colour,
            15,
            1 if hiring else 0.5,
        )


def draw_natives(ui: Ui, stall: Stall) -> Rect:
    """Returns the cloth."""
    wall, cloth = draw_counter(ui, stall, round(stall.layout.display.h * 0.27))
    bargains, focus = _bargains(stall), _in_focus(ui, stall)
    of = {native: bargain for bargain in bargains for native in bargain.natives}
    natives = list(dict.fromkeys([*stall.unhired[::-1], *of]))
    if natives:
        cells, size = _cells(wall, len(natives))
        for native, cell in zip(natives, cells, strict=True):
            chosen = focus is not None and native in focus.natives
            ui.wash(cell, "#140a04a0", 10, BRASS if chosen else BRASS + "50")
            _draw_native(ui, stall, native, cell, size, of.get(native))
    _draw_side(ui, stall)
    return cloth


def _draw_side(ui: Ui, stall: Stall) -> None:
    side, master = stall.layout.pack, stall.who.employer or stall.who.id
    hirelings = [
        name
        for name, denizen in stall.view.denizens.items()
        if denizen.employer == master and denizen.place == stall.clearing and name != stall.who.id
    ]
    ui.target(PACK, side)
    head, row = side.inset(14, 8).cut_top(26)
    ui.heading(_("At your side"), head, BRASS)
    for name, at in zip(hirelings, spread(row, len(hirelings), 88), strict=True):
        sprites.denizen(ui, name, at, 88, view=stall.view)
        ui.region(f"hireling:{name}", Rect.around(at, 88), tip=partial(sprites.tip, name))
    if not hirelings:
        wanted = any(bargain.option for bargain in _bargains(stall))
        text = _("Drag them here to hire them.") if wanted else _("You have no hirelings here.")
        ui.label(text, row, 19, CREAM if wanted else PALE, "italic", 0.5)


def _named(natives: Sequence[str], group: str) -> str:
    if len(natives) == 1:
        return words.name(natives[0])
    return _("{count} of the {group}").format(count=len(natives), group=words.name(group))


def draw_cloth(ui: Ui, stall: Stall, cloth: Rect) -> None:
    bargain = _in_focus(ui, stall)
    if bargain is None:
        title = _("An evening with the {group}").format(group=words.name(stall.trader))
        write_on_cloth(
            ui, cloth, title, _("Each evening among natives, a roll decides whether they turn on you.")
        )
        return
    natives, denizens = bargain.natives, stall.view.denizens
    if denizens[natives[0]].employer:
        text = _("Basic wages {gold} gold for {days} more days, to the end of day {day}.")
        last = min(denizens[name].hired_until for name in natives) + TERM_OF_HIRE
    else:
        text = _("Basic wages {gold} gold for {days} days, to the end of day {day}.")
        last = stall.view.day + TERM_OF_HIRE - 1
    told = [text.format(gold=wages(natives), days=TERM_OF_HIRE, day=last)]
    told += roster.cut_short(stall.view, last)
    told += [_("It is all of them or none.")] * (len(natives) > 1)
    told += [_("A leader takes turns of his own.")] * any(map(_leads, natives))
    told += [_("Both sides of his counter are shown.")] * (len(told) == 1)
    write_on_cloth(ui, cloth, _named(natives, stall.trader), " ".join(told))


def bid(ui: Ui, stall: Stall) -> Bid:
    bargain = _in_focus(ui, stall)
    return Bid(wages(bargain.natives) if bargain else None, no_boon=stall.trader in BANDS)


def ask(ui: Ui, stall: Stall, notes: Rect) -> None:
    if stall.kind == Ask.PAY and stall.view.market:
        haggling.ask_payment(ui, stall, stall.view.market, notes, ())
        return
    draw_odds(ui, notes, stall, bid(ui, stall))
    text = _("Drag them to your side to roll for their price. You can still walk away.")
    draw_prompt(ui, stall.context, stall.layout.whole, "all-for-one", _("Hire"), text)
    first = _bargains(stall)[0]
    assert first.option
    label = _("Ask the price") if first.option.verb == "hire" else _("Ask to rehire")
    main = Choice("bid", label, stall.chooser(first.option.id), _named(first.natives, stall.trader))
    draw_choices(ui, stall.layout.buttons, [main], [haggling.leave(stall)])
