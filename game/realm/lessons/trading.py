"""The lesson on selling and buying."""

from engine import Match
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import Activity
from game.learning.course import Cue, Lesson, Step, Won
from game.realm import words
from game.realm.lessons.dealing import ask_price, sell
from game.realm.lessons.knowing import Now, me, options, own, shown, stage
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.usual import guided
from game.realm.panels.handling import ZONE
from game.words import _

HOUSE, NEAR_HOUSE = "bad_valley.5", "bad_valley.2"
VEST, SWORD = "bejeweled_dwarf_vest", "broadsword#1"


def has(now: Now, item: str) -> bool:
    return any(thing.id == item for thing in me(now).belongings)


def _stage(seed: int) -> Match:
    staging = stage("captain").put("captain", NEAR_HOUSE).give("captain", VEST, active=False)
    wares = [ware for ware in staging.state.piles["soldiers"] if ware != SWORD]
    return staging.pile("soldiers", SWORD, *wares).at_birdsong(seed)


@guided
def _guide(now: Now) -> Step | None:
    if now.kind == Ask.FOUND and (wield := options(now, "activate")):
        item = wield[0].piece or ""
        text = _("Drag the {item} to the lit place, to put it to use.").format(item=words.name(item))
        why = _("Only one weapon is active at a time. The old one goes to your pack, and can be sold.")
        return Cue(text, why, f"item:{item}", f"{ZONE}{wield[0].place}", topic="belongings")
    if now.told(e.Bought):
        return None if now.kind == Ask.FOUND else Won()
    if now.kind in (Ask.TRADE, Ask.SELL) and has(now, VEST):
        why = _("Natives buy anything at its basic price, with no roll. One phase sells as much as you like.")
        return sell(now, VEST, why, _("The Soldiers prize this vest, so they add 10 Fame to its 27 gold."))
    if now.kind in (Ask.TRADE, Ask.BUY) and shown(now, "ware:", "market:wanted"):
        return ask_price(now, SWORD)
    if now.kind != Ask.PLAN:
        return None
    friends = Cue(
        _(
            "The Soldiers live at the House, and are Friendly to the Captain. "
            "The Relations tab lists all such ties."
        ),
        _("Friends name fair prices. The Neutral often refuse, and Enemies may attack you in the evening."),
        look=("dwelling:house", "side:tab:relations"),
        note="friends",
        topic="relationships",
    )
    errands: list[Go | Do] = [Go(HOUSE, _("You must be in their clearing to trade."))]
    if has(now, VEST):
        errands.append(
            Do(
                Activity.TRADE,
                _("One Trade phase is for selling or for buying. This one is to sell."),
                "trade",
            )
        )
    errands.append(Do(Activity.TRADE, _("This one is to buy. Each phase is one roll for one ware."), "trade"))
    errands.append(Do(Activity.TRADE, _("They may say no, so plan a spare try."), "trade"))
    fresh = now.view.day == 1 and not own(now).plan
    return (now.unread(friends) if fresh else None) or plan_day(
        now, errands, _("The day will pause at each Trade.")
    )


TRADE = Lesson(
    "trade",
    _("At the market"),
    "gold-bar",
    _("Sell your treasure, and buy a better sword."),
    (
        _("Selling needs no roll, and some treasures earn Fame from the group that prizes them."),
        _("Buying takes a roll, which multiplies the price. Deal with friends where you can."),
        _("Drinks improve your standing for one roll. You may also pay with goods in place of gold."),
        _("Do not spend the night among natives who dislike you, unless you are hidden."),
    ),
    "trade",
    (1, 3, 4),
    _stage,
    _guide,
)
