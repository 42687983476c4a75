"""Selling under the Commerce rule: the chance of each price, and the answer to it (10.D.2.2)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from art.palette import AMBER, FADED, GREEN, INK, RED
from engine.core.decisions import DONE
from engine.realm.natives.prices import fame_reward
from engine.realm.terms import Relationship
from engine.realm.variants.commerce import DEMAND, OFFER, sale_chances
from engine.realm.views import ItemView
from game.realm import words
from game.realm.language import _
from game.realm.market import haggling
from game.realm.market.goods import worth
from game.realm.market.odds import percent
from game.realm.market.stall import Choice, Stall, draw_choices, draw_prompt
from game.ui import Rect, Tip, Ui

Outcome = tuple[int, str]
"""A price, and how it is put: as an offer or a demand; or else refused, or blocked."""
REFUSED, BLOCKED = (-1, "refused"), (-2, "blocked")
AMPLE = 100
"""Stands for the worth of goods that the onlookers cannot see."""
_chances = lru_cache(maxsize=32)(sale_chances)


def outcomes(stall: Stall, level: Relationship, price: int) -> dict[Outcome, float]:
    found: dict[Outcome, float] = defaultdict(float)
    for (result, change), chance in _chances(tuple(stall.who.effects), stall.who.place, level).items():
        forced = result != OFFER and not stall.pacified
        if result in (OFFER, DEMAND) and price + change >= 0:
            found[price + change, DEMAND if forced else OFFER] += chance
        else:
            found[BLOCKED if forced else REFUSED] += chance
    return found


def _row_words(outcome: Outcome, secret: bool) -> tuple[str, str, str]:
    """A name, its colour and a tooltip."""
    gold, how = outcome
    if outcome == BLOCKED:
        return _("Blocked"), RED, _("You keep your goods, are unhidden, and lose the rest of the day.")
    if outcome == REFUSED:
        return _("No sale"), FADED, _("You keep your goods, and the rest of your day goes on.")
    if secret:
        change = words.number(gold - AMPLE, signed=True) if gold != AMPLE else ""
        name = f"{words.name(how)} {change}".strip()
        return name, AMBER if how == DEMAND else GREEN, _("Added to what the goods are worth to them.")
    if how == DEMAND:
        return _("{gold}, demanded").format(gold=gold), AMBER, _("Sell for this, or be blocked.")
    return _("{gold} gold").format(gold=gold), GREEN, _("You may sell for this, or keep your goods.")


def draw_sale_odds(ui: Ui, rect: Rect, stall: Stall, basket: Sequence[ItemView | None]) -> None:
    secret = None in basket
    price = AMPLE if secret else worth(basket, stall.trader, stall.view.variant)
    head, rest = rect.cut_top(24, 2)
    note = "" if secret else _("worth {gold} to them").format(gold=words.number(price))
    ui.heading(_("Before you roll"), head, note=note)
    levels = {stall.relationship(): _("No drinks")}
    if stall.members:
        levels.setdefault(stall.relationship(True), _("Drinks: {gold} gold").format(gold=len(stall.members)))
    columns = [outcomes(stall, level, price) for level in levels]

    def cells(row: Rect) -> list[Rect]:
        return row.cut_left(row.w * 0.36)[1].columns(len(columns))

    titles, rest = rest.cut_top(42, 2)
    for (level, title), cell in zip(levels.items(), cells(titles), strict=True):
        upper, lower = cell.inset(3, 1).rows(2)
        ui.label(title, upper, 16, INK, "bold", 1)
        ui.label(words.relationship_name(level), lower, 16, FADED, "italic", 1)
    rows = sorted({outcome for column in columns for outcome in column}, reverse=True)
    height = min(40, rest.h // len(rows))
    for index, outcome in enumerate(rows):
        row, rest = rest.cut_top(height)
        if index % 2 == 0:
            ui.wash(row, "#8a541c1c")
        name, colour, tip = _row_words(outcome, secret)
        ui.label(name, row.inset(5, 0), 18, INK, "bold")
        for column, cell in zip(columns, cells(row), strict=True):
            chance = column.get(outcome, 0)
            ui.label(percent(chance), cell.inset(6, 0), 18, colour if chance else FADED, "bold", 1)
        ui.region(f"market:sale:{outcome[0]}:{outcome[1]}", row, tip=Tip(name, tip))


def ask_goods(ui: Ui, stall: Stall, notes: Rect, basket: Sequence[ItemView | None]) -> None:
    if basket:
        draw_sale_odds(ui, notes, stall, basket)
    else:
        text = _("Each group has its own prices, which the tags show. One roll changes the total.")
        ui.paragraph(text, notes, 18, face="italic")
    text = _("Drag to the counter all that you want to sell. One roll prices the lot.")
    draw_prompt(ui, stall.context, stall.layout.whole, "coins", _("Sell"), text)
    empty = None if stall.option(DONE) else _("Drag something of yours to the counter first.")
    main = Choice(DONE, _("Ask their price"), stall.chooser(DONE), _("The dice decide it"), empty)
    draw_choices(ui, stall.layout.buttons, [main], [Choice("back", _("Back"), stall.chooser("back"))])


def ask_sale(ui: Ui, stall: Stall, notes: Rect, basket: Sequence[ItemView | None], losses: str) -> None:
    """`losses` are the points that go with the goods."""
    sell, keep = stall.option(DONE), stall.option("keep")
    assert sell and keep
    gold, price = int(sell.detail("gold") or 0), worth(basket, stall.trader, stall.view.variant)
    sums = [
        (_("Their special price"), words.number(price)),
        (_("The roll"), words.number(gold - price, True)),
    ]
    rest = haggling.draw_sums(ui, notes, _("They will pay"), [*sums, (_("Gold for you"), gold)])
    fame = sum(fame_reward(thing.id, stall.trader) for thing in basket if thing)
    said = [_("They also reward you with {fame} fame.").format(fame=fame)] * bool(fame)
    said += [_("Gone with the goods: {points}.").format(points=losses)] * bool(losses)
    ui.paragraph(" ".join(said), rest, 18 if rest.h > 110 else 16, INK, "bold")
    blocks = keep.detail("blocks")
    title = (_("They demand it for {gold} gold") if blocks else _("They offer {gold} gold")).format(gold=gold)
    text = _("Sell, or they block you.") if blocks else _("Sell, or keep your goods.")
    draw_prompt(ui, stall.context, stall.layout.whole, "coins", title, text)
    main = [
        Choice(DONE, _("Sell"), stall.chooser(DONE), _("for {gold} gold").format(gold=gold)),
        Choice("keep", _("Keep"), stall.chooser("keep"), _("Be blocked") if blocks else _("No harm done")),
    ]
    draw_choices(ui, stall.layout.buttons, main)
