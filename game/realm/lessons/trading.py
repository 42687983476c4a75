"""The lessons among natives: buying and selling, and hiring."""

from engine import Match
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import Activity
from game.learning.course import Cue, Lesson, Lost, Step, Won
from game.realm import words
from game.realm.day.company import GUIDE
from game.realm.lessons.dealing import ask_price, sell
from game.realm.lessons.knowing import Now, me, options, own, shown, stage
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.usual import guided
from game.realm.panels.handling import ZONE
from game.words import _

HOUSE, NEAR_HOUSE = "bad_valley.5", "bad_valley.2"
INN, NEAR_INN = "curst_valley.5", "curst_valley.2"
HIGHEST_WAGE = 4
VEST, SWORD = "bejeweled_dwarf_vest", "broadsword#1"


def has(now: Now, item: str) -> bool:
    return any(thing.id == item for thing in me(now).belongings)


def _stage_trade(seed: int) -> Match:
    staging = stage("captain").put("captain", NEAR_HOUSE).give("captain", VEST, active=False)
    wares = [ware for ware in staging.state.piles["soldiers"] if ware != SWORD]
    return staging.pile("soldiers", SWORD, *wares).at_birdsong(seed)


@guided
def _guide_trade(now: Now) -> Step | None:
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
    _stage_trade,
    _guide_trade,
)


def _stage_hiring(seed: int) -> Match:
    staging = stage("amazon").put("amazon", NEAR_INN)
    staging["amazon"].gold = 40
    return staging.at_birdsong(seed)


@guided
def _guide_hiring(now: Now) -> Step | None:
    if any(move.followers for move in now.told(e.Moved)):
        return Won()
    hired = [name for name, denizen in now.view.denizens.items() if denizen.employer]
    if (
        now.kind == Ask.HIRE
        and not hired
        and (offers := [o for o in options(now, "hire") if o.place == "rogues"])
    ):
        native = offers[0].detail("natives")
        why = _(
            "Rogues are hired one at a time, in a fixed order. Other groups come all together, and cost more."
        )
        return Cue(
            _("Drag the next Rogue to your side."), why, f"native:{native}", "market:pack", topic="hiring"
        )
    if now.kind != Ask.PLAN:
        return None
    if hired:
        return _lead(now, hired[0])
    if own(now).gold < HIGHEST_WAGE:
        return Lost(_("Your gold is all but gone, and nobody serves for nothing."))
    errands: list[Go | Do] = [
        Go(INN, _("The Rogues keep the Inn, and will fight for wages.")),
        Do(
            Activity.HIRE,
            _("Hiring is like buying: a roll decides if they agree, and at what price."),
            "hiring",
        ),
        Do(
            Activity.HIRE,
            _("They are only Neutral to you and may well refuse, so plan a second try."),
            "hiring",
        ),
    ]
    return plan_day(now, errands, _("The day will pause at each Hire."))


def _lead(now: Now, hireling: str) -> Cue:
    if escorts := [
        one for one in options(now, "escort") if (one.piece, one.place) == (hireling, own(now).id)
    ]:
        text, why = _("Drag your hireling to your own row."), _("Otherwise he will stay behind.")
        return Cue(text, why, f"underling:{escorts[0].piece}", GUIDE + own(now).id, topic="following")
    company = Cue(
        _("He is yours for fourteen days, and follows you unless you tell him to stay."),
        _(
            "In battle you can send monsters at him rather than at you, or set him on a foe. "
            "He may well die of it."
        ),
        look=shown(now, "company:", "underling:", "side:tab:hirelings"),
        note="company",
        topic="hirelings",
    )
    where = now.view.denizens[hireling].place or INN
    goal = where if where != me(now).place else INN if where == NEAR_INN else NEAR_INN
    errand = Go(
        goal, _("He needs no plan of his own. He walks with you, and hides when you do."), "following"
    )
    return (None if own(now).plan else now.unread(company)) or plan_day(
        now, [errand], _("Off you go together.")
    )


HIRING = Lesson(
    "hiring",
    _("Hired swords"),
    "beer",
    _("Hire a Rogue at the Inn, and lead him away."),
    (
        _("A Hire phase is one roll. Wages are multiplied like prices, and buy fourteen days of service."),
        _("With Neutral natives, drinks turn a poor chance into a good one."),
        _(
            "Hirelings follow you by themselves. "
            "In battle, drag a monster to one to draw its attack away from you."
        ),
        _("A group's leader, once hired, plans days of his own, and can search and trade for you."),
    ),
    "hiring",
    (2, 3, 7),
    _stage_hiring,
    _guide_hiring,
)
