"""The lesson on selling and buying."""

from engine import Match
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.content import ITEMS
from engine.realm.terms import Activity
from game.learning.course import Cue, Lesson, Lost, Step, Won
from game.realm.language import _
from game.realm.lessons.dealing import ask_price, sell
from game.realm.lessons.knowing import Now, is_fresh, me, own, shown, stage
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.usual import caught, guided, use_it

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
    why = _("Only one weapon is in use at a time. The old one goes to your pack, and can be sold.")
    if now.kind == Ask.FOUND and (wield := use_it(now, why, "belongings")):
        return wield
    if now.told(e.Bought):
        return None if now.kind == Ask.FOUND else Won()
    if now.kind in (Ask.TRADE, Ask.SELL) and has(now, VEST):
        why = _("Natives buy anything at its basic price, with no roll. One phase sells as much as you like.")
        return sell(
            now,
            VEST,
            why,
            _(
                "The Soldiers prize this vest, so they add 10 Fame to its 27 gold. The 5 Notoriety "
                "that it gave you goes with it."
            ),
        )
    if now.kind in (Ask.TRADE, Ask.BUY) and shown(now, "ware:", "market:wanted"):
        return ask_price(now, SWORD)
    if now.kind != Ask.PLAN:
        return caught(now)
    if not has(now, VEST) and own(now).gold < 2 * ITEMS[SWORD].price:
        return Lost(_("The vest is gone, and your gold is too little for any likely price of the sword."))
    friends = Cue(
        _(
            "This time you are the Captain, with a jewelled vest to sell. The Soldiers at the "
            "House are Friendly to him."
        ),
        _(
            "Such people are called natives. The Relations tab shows how each group likes you: "
            "friends usually deal, others mostly refuse or worse."
        ),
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
    return (now.unread(friends) if is_fresh(now) else None) or plan_day(
        now, errands, _("The day will pause at each Trade.")
    )


TRADE = Lesson(
    "trade",
    _("At the market"),
    "gold-bar",
    _("Sell your treasure, and buy a better sword."),
    (
        _("Selling needs no roll, and some treasures earn Fame from the group that prizes them."),
        _("Buying takes a roll, which multiplies the price. Friends refuse less often than others."),
        _(
            "Drinks make natives a level friendlier for one roll. You may also pay with goods in "
            "place of gold."
        ),
        _("Do not spend the night among natives who dislike you, unless you are hidden."),
    ),
    "trade",
    (1, 3, 4),
    _stage,
    _guide,
)
