"""The adventurer on the road: it mends, rests before each adventure, and follows the story."""

from enum import StrEnum

from engine.core.bots import Advice
from engine.core.decisions import Decision, Option
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign import purse, recruits, roll_call, routes
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.components import Outcome, Terrain
from engine.dungeon.campaign.content import CARDS, DECKS, STORY, TERRITORIES
from engine.dungeon.campaign.weeks import is_cold
from engine.dungeon.careers.figures import able, absent, full_fortune
from engine.dungeon.effects.terms import Condition
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.scene import Scene
from engine.dungeon.terms import design_of

KINDS = frozenset(Trek)
_FIT, _SPENT = 0.85, 0.55
"""The shares of its strength at which a party will fight, and below which it will not go on."""
_BOARD = 2
"""Coins for each hero that make an inn worth the way."""
_FARTHEST = 3
"""A rest any further from the next adventure would wear off."""
_PURSUED = 1
_PATIENCE = 8
"""The weeks between adventures after which it stops looking for rest."""


class Why(StrEnum):
    FOLLOW_STORY = "follow-story"
    SEEK_REST = "seek-rest"
    VISIT_TOWN = "visit-town"
    MAKE_CAMP = "make-camp"
    MEND = "mend-on-the-road"
    LIGHTEN = "lighten-load"
    READY = "ready-to-delve"
    SIDE_GAIN = "side-gain"
    PRESS_ON = "press-on"
    BEST_COURSE = "best-course"
    WORTH_THE_COINS = "worth-the-coins"
    SECOND_CHANCE = "second-chance"
    FILL_RANKS = "fill-ranks"
    CUT_OFF = "cut-off"
    CALL_IN = "call-in"
    REUNITE = "reunite"


def advise(view: Scene, decision: Decision) -> Advice:
    options = tuple(one for one in decision.options if one.verb not in roll_call.VERBS)
    match decision.kind:
        case Trek.WEEK:
            if friend := next((one for one in options if one.verb == "recall"), None):
                return _say(friend, Why.REUNITE)
            return _tend(view, options) or _plan(view, decision)
        case Trek.ONWARD:
            return _go_on(view, decision)
        case Trek.CARD:
            return _say(max(options, key=lambda one: _course_worth(view, one)), Why.BEST_COURSE)
        case Trek.SHORE | Trek.PURSUIT:
            distance = geo.crow_flight(routes.goal(campaign_of(view)) or campaign_of(view).place)
            nearest = min((one for one in options if one.place), key=lambda one: distance[str(one.place)])
            return _say(nearest, Why.FOLLOW_STORY if decision.kind == Trek.SHORE else Why.CUT_OFF)
        case Trek.SETBACK:
            return _say(options[0], Why.SECOND_CHANCE)
        case Trek.RECRUIT:
            return _say(options[0], Why.FILL_RANKS)
    return _say(options[0], Why.WORTH_THE_COINS)


def strength(view: Scene) -> float:
    """The share of the party's Vitality, Fortune and Mana that is left. Sickness halves a hero's."""
    heroes = able(view)
    return sum(_strength(view, hero) for hero in heroes) / len(heroes)


def _strength(view: Scene, hero: Figure) -> float:
    own = hero.attributes
    left = own.vitality - hero.wounds + hero.fortune + min(hero.mana, own.mana) / 2
    share = left / (own.vitality + full_fortune(view, hero.id) + own.mana / 2)
    return share / (1 + (Condition.SICK in hero.status.conditions))


def _say(option: Option, why: Why) -> Advice:
    return Advice(option.id, why.value, ())


def _tend(view: Scene, options: tuple[Option, ...]) -> Advice | None:
    """Potions are kept for the fighting."""
    for hero in able(view):
        if gear.burden(hero, len(able(view)) == 1) and (
            spare := [one for one in hero.pack if gear.weight_of(one)]
        ):
            return Advice(f"drop:{min(spare, key=_keepworthiness)}", Why.LIGHTEN.value, ())
    for option in options:
        patient = view.figures.get(str(option.place))
        if patient is None or 2 * patient.wounds < patient.attributes.vitality:
            continue
        if option.verb == "cast" or (option.verb == "use" and design_of(str(option.piece)) == "provisions"):
            return _say(option, Why.MEND)
    return None


def _keepworthiness(item: str) -> float:
    design = gear.card_of(item) or gear.armament_of(item)
    return (design.price if design else 0) / gear.weight_of(item) + 100 * gear.is_magic(item)


def _is_needy(view: Scene) -> bool:
    unarmed = any(not any(map(gear.weapon_of, hero.items)) for hero in able(view))
    return unarmed or strength(view) < _FIT


def _havens(view: Scene) -> list[str]:
    """The settlements that would do it good. With no coins, it must work for them at a dock."""
    campaign, needy = campaign_of(view), _is_needy(view)
    short = bool(recruits.unreplaced(view))
    rich = purse.funds(view) >= _BOARD * len(able(view))
    found = []
    for place, one in TERRITORIES.items():
        fresh = not (campaign.inside and place == campaign.place)
        if one.town and ((fresh and (short or (needy and rich))) or (needy and one.town.dock)):
            found.append(place)
    return found


def _destination(view: Scene) -> tuple[str, Why]:
    """The story's place; or first, the haven that is least out of the way."""
    campaign = campaign_of(view)
    goal = routes.goal(campaign) or campaign.place
    onward = routes.ways(goal, campaign.winter)
    havens = _havens(view) if campaign.idle < _PATIENCE else []
    if campaign.inside and campaign.place not in havens:
        havens = []
    detours = {
        place: (len(way) + 2 * len(onward[place]), len(way))
        for place in havens
        if (way := routes.route(view, place)) is not None
        and place in onward
        and len(onward[place]) <= _FARTHEST
    }
    return (min(detours, key=detours.__getitem__), Why.SEEK_REST) if detours else (goal, Why.FOLLOW_STORY)


def _plan(view: Scene, decision: Decision) -> Advice:
    campaign, heroes = campaign_of(view), able(view)
    to, why = _destination(view)
    hurt = max(hero.wounds / hero.attributes.vitality for hero in heroes)
    camp = decision.option("camp")
    if camp and not campaign.inside and why is Why.FOLLOW_STORY and _should_camp(view, hurt):
        return _say(camp, Why.MAKE_CAMP)
    if leg := _best_leg(view, decision, to):
        return _say(leg, why)
    if to == campaign.place:
        if why is Why.SEEK_REST:
            return Advice("stay", why.value, ())
        return Advice("go_out" if campaign.inside else "stay", Why.READY.value, ())
    if campaign.delayed or campaign.winter or _awaits_others(view):
        return Advice(camp.id if camp and not campaign.inside else "stay", Why.MAKE_CAMP.value, ())
    return Advice("abandon", "give-up", ())


def _awaits_others(view: Scene) -> bool:
    """Every band makes for the story's place, and they meet there."""
    campaign = campaign_of(view)
    return bool(campaign.apart) and campaign.idle < 2 * _PATIENCE


def _should_camp(view: Scene, hurt: float) -> bool:
    """At the adventure's door it heals all that it can; on the way, only what might be fatal."""
    campaign = campaign_of(view)
    if campaign.idle >= _PATIENCE or is_cold(view):
        return False
    return hurt > (0.25 if campaign.place == routes.goal(campaign) else 0.6)


def _best_leg(view: Scene, decision: Decision, to: str) -> Option | None:
    campaign, way = campaign_of(view), routes.route(view, to)
    nearer = {
        leg.place: leg
        for leg in routes.legs(campaign)
        if way and routes.remoteness(campaign, leg, to) == len(way) - 1
    }
    options = [one for one in decision.options if one.verb == "travel" and one.place in nearer]
    return min(options, key=lambda one: _peril(view, one), default=None)


def _peril(view: Scene, travel: Option) -> float:
    deck = DECKS[Terrain(str(travel.detail("deck")))]
    chance = sum(7 - CARDS[name].needs for name in deck) / (6 * len(deck))
    return chance + _PURSUED * campaign_of(view).dangers.count(str(travel.place))


def _go_on(view: Scene, decision: Decision) -> Advice:
    campaign, fitness = campaign_of(view), strength(view)
    to, why = _destination(view)
    hurt = max(hero.wounds / hero.attributes.vitality for hero in able(view))
    story, side, enter = map(decision.option, ("delve:story", "delve:side", "enter"))
    if meeting := next((one for one in decision.options if one.verb == "join"), None):
        return _say(meeting, Why.REUNITE)
    if wayside := decision.option("wayside"):
        return _say(wayside, Why.CALL_IN)
    if (story or side) and _awaits_others(view):
        story = side = None
    if story and why is Why.FOLLOW_STORY and not _should_camp(view, hurt):
        return _say(story, Why.READY)
    if side and fitness >= _FIT and campaign.idle < _PATIENCE and not absent(view, "captive"):
        return _say(side, Why.SIDE_GAIN)
    if enter:
        return _say(enter, Why.VISIT_TOWN)
    if leg := _best_leg(view, decision, to):
        return _say(leg, why)
    return Advice("halt", (Why.REUNITE if _awaits_others(view) else Why.PRESS_ON).value, ())


def _course_worth(view: Scene, option: Option) -> float:
    """In coins. An epic event is played only at full strength, and not on the way to the last episode."""
    if option.verb == "epic":
        rested = strength(view) >= 1 and not _is_needy(view)
        return 1 if rested and campaign_of(view).episode < len(STORY.episodes) - 1 else -99
    course = CARDS[str(campaign_of(view).card)].courses[option.id.partition(":")[2]]
    heroes = len(able(view)) if course.who == "each" or course.shared else 1
    chance = int(option.detail("chance") or 100 * (course.test is None)) / 100
    pain = 3 / max(strength(view), _SPENT)
    gains = chance * _worth(course.passed, heroes, pain) + (1 - chance) * _worth(course.failed, heroes, pain)
    return gains - int(option.detail("cost") or 0)


def _worth(one: Outcome, heroes: int, pain: float) -> float:
    vitality = one.heal - one.hunger - one.harm * 2 / 3 - one.blows / 2 - 3 * one.sickens
    each = (
        pain * (vitality + one.fortune)
        + one.mana
        + one.coins
        + one.provisions
        + 4 * (len(one.draws) - one.loses)
    )
    return heroes * each + 2 * (one.structure - one.delays) - 6 * one.dangers + one.rumour
