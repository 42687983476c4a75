"""The chance of each answer on the Meeting table, with and without drinks, before anything is rolled."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from art import widgets
from art.palette import AMBER, FADED, GREEN, INK, RED
from engine.realm.natives.meeting import AFFRONT_COST
from engine.realm.odds import meeting_chances
from engine.realm.terms import Curse, Purpose, Relationship
from game.realm import words
from game.realm.language import _
from game.realm.market.stall import Stall
from game.realm.market.visit import OFFERS
from game.ui import Rect, Tip, Ui

Outcome = tuple[str, int]
_ORDER = ("peace", "boon", "price", "no_deal", "insult", "challenge", "block_battle")
_chances = lru_cache(maxsize=32)(meeting_chances)


@dataclass(frozen=True, slots=True)
class Bid:
    """What is to be paid for: its basic `price`, and the worth of the `goods` that he could pay with."""

    price: int | None = None
    goods: int = 0
    no_boon: bool = False
    """A boon cannot be had free: he is repaying one, or hiring monsters."""
    costs_fame: bool = False


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    level: Relationship
    spent: int
    chances: dict[Outcome, float]


def percent(chance: float) -> str:
    if 0 < chance < 0.001:
        return "<0.1%"
    return "–" if not chance else f"{chance:.1%}" if chance < 0.01 else f"{chance:.0%}"


def _as_felt(stall: Stall, outcome: Outcome) -> Outcome:
    """Prices mean nothing in the evening, and Disgust leaves no fame to buy off a challenge."""
    if outcome[0] == "challenge" and Curse.DISGUST in stall.who.curses:
        outcome = "block_battle", 0
    if outcome[0] == "block_battle" and stall.pacified:
        outcome = "no_deal", 0
    return ("peace", 0) if stall.purpose is Purpose.BATTLE and outcome[0] in (*OFFERS, "no_deal") else outcome


def _column(stall: Stall, title: str, level: Relationship, spent: int) -> Column:
    who, chances = stall.who, defaultdict[Outcome, float](float)
    for outcome, chance in _chances(tuple(who.effects), who.place, stall.purpose, level).items():
        chances[_as_felt(stall, outcome)] += chance
    return Column(title, level, spent, dict(chances))


def _columns(stall: Stall) -> list[Column]:
    sober, merry = stall.relationship(), stall.relationship(drinks=True)
    columns, cost = [_column(stall, _("No drinks"), sober, 0)], len(stall.members)
    if merry is not sober and cost:
        columns.append(_column(stall, _("Drinks: {gold} gold").format(gold=cost), merry, cost))
    return columns


def _means(stall: Stall, bid: Bid, column: Column, outcome: Outcome) -> str | None:
    """How he could pay: "gold", "goods", "boon" or "short". None if that cannot be told."""
    if outcome[0] not in OFFERS or bid.price is None or stall.gold is None:
        return None
    if stall.gold < column.spent or (bid.costs_fame and Curse.DISGUST in stall.who.curses):
        return "short"
    lacking = bid.price * (outcome[1] or 1) + column.spent - stall.gold
    if lacking <= 0:
        return "gold"
    if lacking <= bid.goods:
        return "goods"
    return "boon" if outcome[0] == "boon" and not bid.no_boon else "short"


def _row_words(stall: Stall, bid: Bid, outcome: Outcome) -> tuple[str, str, str]:
    """A name, a note and a tooltip."""
    result, times = outcome
    battle = stall.purpose is Purpose.BATTLE
    if result in OFFERS and bid.price is not None and bid.price < 0:
        name = _("Boon") if result == "boon" else _("Price × {times}").format(times=times)
        return name, _("they pay you {gold}").format(gold=-bid.price), _("They are glad to be rid of it.")
    if result == "price":
        factor = _("basic price × {times}").format(times=times)
        tip = _("You may pay this, or walk away.")
        if bid.price is None:
            return _("Price × {times}").format(times=times), "", tip
        return _("{gold} gold").format(gold=bid.price * times), factor, tip
    if result == "boon":
        if bid.no_boon:
            return _("Boon"), _("the basic price"), _("You may pay the basic price, or walk away.")
        tip = _(
            "Pay the basic price, or pay nothing and have them one level less friendly until you repay it."
        )
        return _("Boon"), _("free, or price × 1"), tip
    if result in ("insult", "challenge"):
        name = _("Insult") if result == "insult" else _("Challenge")
        if stall.pacified:
            return name, _("no deal"), _("Under your spell they cannot block you, so you may refuse it.")
        cost = _("{points} notoriety") if result == "insult" else _("{points} fame")
        cost = cost.format(points=AFFRONT_COST)
        tip = _("Give up {cost}, or they battle you.") if battle else _("Give up {cost}, or be blocked.")
        return name, _("costs {cost}").format(cost=cost), tip.format(cost=cost)
    if result == "peace":
        return _("Peace"), _("they let you be"), _("They do not battle you this evening.")
    if result == "no_deal":
        return _("No deal"), _("the phase is spent"), _("You get nothing, and the rest of your day goes on.")
    if battle:
        return _("Battle"), _("they attack"), _("They battle you and your hirelings all evening.")
    return _("Blocked"), _("your turn ends"), _("You are unhidden, and lose the rest of today's phases.")


def _draw_cell(ui: Ui, rect: Rect, outcome: Outcome, chance: float, means: str | None) -> None:
    notes = {"gold": _("can pay"), "goods": _("with goods"), "boon": _("as a boon"), "short": _("too dear")}
    good = outcome[0] in ("peace", *OFFERS)
    colour = AMBER if means == "goods" else FADED if means == "short" or outcome[0] == "no_deal" else None
    colour = colour or (GREEN if good else RED)
    note = notes[means] if means and chance else ""
    line = rect.centred(rect.w - 12, 20).moved(0, -8 if note else 0)
    ui.label(percent(chance), line, 19, colour if chance else FADED, "bold", 1)
    if chance:
        w = round(line.w - 56)
        ui.paint(
            widgets.odds_bar, 0, 0, w, chance, colour, at=(line.x, line.cy - 5), bounds=(-2, -2, w + 4, 14)
        )
    if note:
        ui.label(note, line.moved(0, 17), 15, colour, "italic", 1)


def _split(row: Rect, count: int) -> tuple[Rect, list[Rect]]:
    name, cells = row.cut_left(row.w * 0.36 if count > 1 else row.w / 2)
    return name.inset(5, 0), cells.columns(count)


def draw_odds(ui: Ui, rect: Rect, stall: Stall, bid: Bid) -> None:
    columns = _columns(stall)
    head, rest = rect.cut_top(24, 2)
    ui.heading(_("Before you roll"), head)
    titles, rest = rest.cut_top(44, 2)
    for column, cell in zip(columns, _split(titles, len(columns))[1], strict=True):
        upper, lower = cell.inset(3, 2).rows(2)
        ui.label(column.title, upper, 16, INK, "bold", 1)
        poor = stall.gold is not None and stall.gold < column.spent
        ui.label(
            _("too dear") if poor else words.relationship_name(column.level), lower, 16, FADED, "italic", 1
        )
    outcomes = sorted(
        {outcome for column in columns for outcome in column.chances},
        key=lambda outcome: (_ORDER.index(outcome[0]), outcome[1]),
    )
    height = min(68, (rest.h - 40) // len(outcomes))
    for index, outcome in enumerate(outcomes):
        row, rest = rest.cut_top(height)
        if index % 2 == 0:
            ui.wash(row, "#8a541c1c")
        label, cells = _split(row, len(columns))
        name, note, tip = _row_words(stall, bid, outcome)
        ui.label(name, label.moved(0, -8 if note else 0), 19, INK, "bold")
        ui.label(note, label.moved(0, 9), 15, FADED, "italic")
        for column, cell in zip(columns, cells, strict=True):
            _draw_cell(ui, cell, outcome, column.chances.get(outcome, 0), _means(stall, bid, column, outcome))
        ui.region(f"market:odds:{outcome[0]}:{outcome[1]}", row, tip=Tip(name, tip))
    for cell in _split(titles, len(columns))[1][1:]:
        ui.wash(Rect(cell.x - 1, titles.y, 1, rest.y - titles.y), FADED + "60", 0)
    _draw_total(ui, rest.cut_top(40)[0], stall, bid, columns)


def _draw_total(ui: Ui, row: Rect, stall: Stall, bid: Bid, columns: list[Column]) -> None:
    battle = stall.purpose is Purpose.BATTLE
    known = bid.price is not None and stall.gold is not None

    def counts(column: Column, outcome: Outcome) -> bool:
        if battle:
            return outcome[0] != "peace"
        return outcome[0] in OFFERS and _means(stall, bid, column, outcome) != "short"

    ui.wash(row.moved(0, 3).cut_top(2)[0], FADED, 1)
    label, cells = _split(row.moved(0, 4), len(columns))
    name = _("Any trouble") if battle else _("You can pay") if known else _("Any offer")
    ui.label(name, label, 19, INK, "bold")
    for column, cell in zip(columns, cells, strict=True):
        total = sum(chance for outcome, chance in column.chances.items() if counts(column, outcome))
        ui.label(percent(total) if total else "0%", cell.inset(6, 0), 24, RED if battle else GREEN, "bold", 1)
