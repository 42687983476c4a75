"""The dice of a visit, what they mean, and how it ended."""

from collections.abc import Sequence
from dataclasses import dataclass

from art.lettering import Span
from art.palette import FADED, GREEN, INK, RED
from engine import Decision
from engine.realm import events as e
from engine.realm.content import CONTENT, ITEMS
from engine.realm.terms import Purpose, Relationship
from engine.realm.variants.commerce import price_with
from engine.realm.views import MarketView, View
from game.realm import words
from game.realm.language import _, pgettext
from game.realm.market.visit import AFFRONTS, OFFERS, Visit
from game.ui import Rect, Ui, dice_roll

ROLL_HEIGHT = 92
PAUSE = 0.9  # to read a result that leads to another roll
_OUTCOMES = (
    e.AffrontBorne, e.Sold, e.Bought, e.BoonTaken, e.BoonSettled, e.Hired, e.Abandoned, e.HandedOver,
    e.DealDeclined, e.SpellBought, e.RegardChanged, e.SaleRefused,
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Verdict:
    icon: str
    title: str
    text: tuple[Span, ...]


def _meaning(roll: e.Rolled, battle: bool, pacified: bool) -> tuple[str, str]:
    if pacified and roll.result == "block_battle":
        return _("No deal"), _("Only your spell keeps their weapons down.")
    if battle and roll.result in (*OFFERS, "no_deal"):
        return _("Peace"), _("They let you be.")
    change = _("{gold} less").format(gold=-roll.amount) if roll.amount else _("unchanged")
    if roll.amount > 0:
        change = _("{gold} more").format(gold=roll.amount)
    return {
        "opportunity": (_("Opportunity"), _("They warm to you. Roll again, one level friendlier.")),
        "trouble": (_("Trouble"), _("Tempers rise. Roll again as Unfriendly.")),
        "price": (_("Price × {times}").format(times=roll.amount), _("They are willing, at a price.")),
        "offer": (_("Offer"), _("The price is {change}.").format(change=change)),
        "demand": (_("Demand"), _("The price is {change}, and they insist.").format(change=change)),
        "boon": (_("Boon"), _("They are feeling generous.")),
        "no_deal": (_("No deal"), _("They will not bargain.")),
        "insult": (_("Insult"), _("They jeer at you.")),
        "challenge": (_("Challenge"), _("They dare you to fight.")),
        "block_battle": (_("Battle") if battle else _("Blocked"), _("They reach for their weapons.")),
    }[roll.result]


def draw_rolls(ui: Ui, rect: Rect, visit: Visit, pacified: bool) -> Rect | None:
    """Rolls the dice one throw after another. Returns the room left, once the last lie still."""
    head, rest = rect.cut_top(24, 4)
    ui.heading(_("The dice"), head, note=_("after drinks") if visit.has(e.DrinksBought) else "")
    battle = bool(visit.met and visit.met.purpose is Purpose.BATTLE)
    for roll in visit.rolls:
        row, rest = rest.cut_top(ROLL_HEIGHT)
        tray, text = row.cut_left(122, 8)
        level = words.relationship_name(Relationship[roll.column.upper()])
        counted = roll.dice.index(max(roll.dice))
        if not dice_roll(ui, id(roll), (tray.cx, tray.y + 32), roll.dice, 44, counted=counted):
            return None
        total = f"{max(roll.dice)}{words.number(roll.modifier, True)}" if roll.modifier else roll.total
        score = _("{total} as {level}").format(total=total, level=level)
        ui.label(score, Rect(tray.x, tray.y + 62, tray.w, 20), 16, FADED, "italic", 0.5)
        tip = _("The higher die counts, and low is good. Modifier: {modifier}.")
        ui.region(
            f"market:roll:{row.y:.0f}", tray, tip=tip.format(modifier=words.number(roll.modifier, True))
        )
        name, meaning = _meaning(roll, battle, pacified)
        bad = roll.result in (*AFFRONTS, "trouble", "block_battle", "demand")
        colour = RED if bad else INK if roll.result == "no_deal" and not battle else GREEN
        ui.label(name, text.cut_top(36)[0], 22, colour, "title")
        ui.paragraph(meaning, text.moved(0, 35), 17)
        if roll is not visit.rolls[-1] and not ui.motion.once(("read", id(roll)), PAUSE).done:
            return None
    return rest


def basic_price(
    view: View, visit: Visit, asked: Decision, market: MarketView | None, answers: Sequence[str]
) -> int | None:
    """Of what he bid for, from his last question, the `market` as it stood then, and his `answers` since."""
    for answer in answers:
        verb, last = answer.partition(":")[0], answer.rpartition(":")[2]
        if (option := asked.option(answer)) and (wage := option.detail("wage")):
            return int(wage)
        if verb == "repay":
            return int(last)
        if verb == "pick" and last in ITEMS and visit.met:
            return price_with(view.variant, last, visit.met.trader)
    if market and market.studying:
        return CONTENT.visitors[market.trader].spell_price
    return market.price if market else None


def _headline(visit: Visit, declined: bool, price: int | None) -> tuple[str, str, str]:
    """An icon, a title, and whatever the journal's lines leave unsaid."""
    met = visit.met
    if visit.has(e.Battling):
        return "crossed-swords", _("They attack"), _("They battle you and your hirelings all evening.")
    if visit.has(e.Blocked):
        return "hand", _("Blocked"), _("You are unhidden, and lose the rest of today's phases.")
    if met and met.purpose is Purpose.BATTLE:
        return "campfire", _("Peace"), _("They let you be this evening.")
    if any(isinstance(event, e.BoonSettled) and event.repaid for event in visit.events):
        return "coins", _("Repaid"), ""
    for kind, title in (
        (e.Hired, pgettext("a deal's outcome", "Hired")),
        (e.Bought, pgettext("a deal's outcome", "Yours")),
        (e.Sold, _("Sold")),
        (e.HandedOver, _("Agreed")),
        (e.SpellBought, _("Learned")),
    ):
        if visit.has(kind):
            return "coins", title, ""
    if visit.has(e.OfferDeclined):
        if declined:
            return "shoe-prints", _("You walk away"), _("The phase is spent.")
        if price is not None and visit.rolls:
            times = visit.rolls[-1].amount or 1
            text = _("They ask {gold} gold ({price} × {times}), which you cannot pay. The phase is spent.")
            return "pouch", _("Too dear"), text.format(gold=price * times, price=price, times=times)
        return "pouch", _("Too dear"), _("You cannot pay what they ask. The phase is spent.")
    return "cancel", _("No deal"), _("The phase is spent, and your day goes on.") if met else ""


def verdict(visit: Visit, declined: bool, price: int | None = None) -> Verdict:
    """`declined` says that he was asked to pay, so that no sale was his choice. `price` is basic."""
    icon, title, first = _headline(visit, declined, price)
    spans = [Span(first + " ")] if first else []
    for event in visit.events:
        if isinstance(event, _OUTCOMES) and (line := words.journal_line(event)):
            spans += [*(Span(span.text, bold=span.bold) for span in line.spans), Span(" ")]
    return Verdict(icon, title, tuple(spans))
