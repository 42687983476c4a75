"""What may go wrong with a plan."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.realm.board import CLEARINGS, TERRAIN, is_cave, tile_of
from engine.realm.content import ITEMS, kind_of
from engine.realm.day import plans
from engine.realm.day.phases import OPEN_TO_BEASTS, OPEN_TO_MIST
from engine.realm.state import Phase
from engine.realm.terms import DAYS_IN_WEEK, EDGE, MIST, Activity, Curse
from engine.realm.variants.weather import AT_DAWN, is_harmed_at
from game.realm import words
from game.realm.board import people
from game.realm.board.dangers import is_wild, monsters_in
from game.realm.board.landmarks import sites_seen
from game.realm.day import prospecting
from game.realm.day.drafting import Draft
from game.realm.day.panel import ACTIVITIES, ENCHANTING, meditates
from game.realm.language import _, ngettext

_FOILED_BY = {Activity.SEARCH: Curse.EYEMIST, Activity.REST: Curse.ILL_HEALTH, Activity.HIDE: Curse.SQUEAK}
_HOPEFUL = ("undiscovered-road", "unsure-landing")


@dataclass(frozen=True, slots=True)
class Caution:
    """A `grave` one must be confirmed before the day begins."""

    text: str
    grave: bool


def leg_trouble(warning: str) -> str:
    return {
        "no-road": _("No road leads there from where you will be."),
        "undiscovered-road": _("It takes a road that you must first discover by searching."),
        "half-climb": _("A mountain takes more Move phases in a row than that."),
        "wrong-place": _("This extra phase cannot be used where you will be."),
        "must-fly": _("A creature with wings cannot use roads: it must fly."),
        "cannot-fly": _("You have nothing to fly with."),
        "too-far": _("One Fly phase reaches only the next tile."),
        "unsure-landing": _("It depends on the clearing in which you land."),
    }[warning]


def landing_advice(draft: Draft) -> str:
    tiles = words.listed([words.name(tile) for tile in dict.fromkeys(draft.budget.aloft)], alternatives=True)
    return _("You are in the air. First click the tile to land in: {tiles}.").format(tiles=tiles)


def is_wasted(draft: Draft, activity: Activity) -> bool:
    """4.6.9c: what the form that he will have cannot do."""
    return bool(draft.form) and activity not in (OPEN_TO_MIST if draft.form == MIST else OPEN_TO_BEASTS)


def cautions_of(draft: Draft) -> list[Caution]:
    if draft.who.guide:
        return list(filter(None, [_circle(draft)]))
    if draft.must_land:
        return [Caution(landing_advice(draft), False)]
    if not draft.who.employer and any(effect.improvises for effect in draft.who.effects):
        return [Caution(_("You need no plan today: you will choose each phase as it comes."), False)]
    plan, legs = draft.plan, draft.legs(draft.plan)
    if draft.budget.road in TERRAIN and not plan:
        return [Caution(_("You are on the road. First move to the clearing at either end."), False)]
    found = [_leg_caution(number, leg) for number, leg in enumerate(legs, 1)]
    found += [_out_of_shape(draft, phase) for phase in plan]
    found += [_nobody_there(draft, phase, leg) for phase, leg in zip(plan, legs, strict=True)]
    found += [_blocking(draft, legs), _load(draft, legs), _outpacing(draft), _meditation(draft)]
    found += [_cave_landing(draft), *(_curse(draft, phase) for phase in plan)]
    found += [_futile_hiding(draft), _exposure(draft, legs)]
    found += [_beside_the_site(draft, phase, leg) for phase, leg in zip(plan, legs, strict=True)]
    if draft.end == EDGE:
        found.append(Caution(_("Leaving the map ends your game, with the score that you have then."), True))
    return list(dict.fromkeys(filter(None, found)))


def _leg_caution(number: int, leg: plans.Leg) -> Caution | None:
    if leg.warning is None:
        return None
    doomed = leg.warning not in _HOPEFUL
    text = _("Phase {number} will fail. {why}") if doomed else _("Phase {number} may fail. {why}")
    return Caution(text.format(number=number, why=leg_trouble(leg.warning)), doomed)


def _out_of_shape(draft: Draft, phase: Phase) -> Caution | None:
    if not is_wasted(draft, phase.activity):
        return None
    text = _("Your {activity} phase will be wasted in this shape: {form}.")
    return Caution(
        text.format(activity=_(ACTIVITIES[phase.activity].label), form=words.name(draft.form or "")), True
    )


def _nobody_there(draft: Draft, phase: Phase, leg: plans.Leg) -> Caution | None:
    """Only the end of somebody else's turn could bring anyone in time (7.13.4-5)."""
    if draft.partners(phase, leg) != [] or leg.start is None:
        return None
    trading = phase.activity is Activity.TRADE
    text = (
        _("There is nobody to trade with at {place}.")
        if trading
        else _("There is nobody to hire at {place}.")
    )
    alone = sum(not who.phantom for who in draft.view.individuals.values()) == 1
    return Caution(text.format(place=words.name(leg.start)), alone)


def _beside_the_site(draft: Draft, phase: Phase, leg: plans.Leg) -> Caution | None:
    """7.5.4e: a site is found only from its own clearing. He may well be after a road or a heap instead."""
    view, place = draft.view, leg.start
    if (
        phase.activity is not Activity.SEARCH
        or place is None
        or place not in TERRAIN
        or view.piles.get(place)
    ):
        return None
    sites = dict.fromkeys(sites_seen(view, tile_of(place)).values())
    roads = (prospecting.has_road_to_find(view, draft.who.id, place, kind) for kind in ("path", "passage"))
    if not sites or place in sites or any(roads) or not prospecting.is_an_open_book(view, place):
        return None
    text = _("No site lies at {place}. To find one, search at {clearings}.")
    clearings = words.listed([words.name(clearing) for clearing in sites], alternatives=True)
    return Caution(text.format(place=words.name(place), clearings=clearings), False)


def _futile_hiding(draft: Draft) -> Caution | None:
    if draft.view.calendar.bars_hiding and any(phase.activity is Activity.HIDE for phase in draft.plan):
        return Caution(_("Nobody can hide in this weather. Your Hide phase will be wasted."), True)
    return None


def _exposure(draft: Draft, legs: Sequence[plans.Leg]) -> Caution | None:
    """10.D.1. It is grave if he has too few asterisks in play to pay."""
    view, who, special = draft.view, draft.who, draft.view.calendar.weather.special
    if who.employer or draft.form:
        return None
    if special in AT_DAWN:
        harmed = view.day % DAYS_IN_WEEK and is_harmed_at(special, draft.end, draft.budget.dwellings)
        return Caution(_("A night there will cost you an asterisk at dawn."), False) if harmed else None
    ends = [leg.end for leg in legs] or [draft.end]
    if not (cost := sum(is_harmed_at(special, end, draft.budget.dwellings) for end in ends)):
        return None
    text = ngettext(
        "The weather will cost you {count} asterisk.", "The weather will cost you {count} asterisks.", cost
    )
    left = sum(who.values_of(chit).effort for chit in who.pieces if chit in who.chits)
    return Caution(text.format(count=cost), cost > max(1, left))


def _circle(draft: Draft) -> Caution | None:
    """6.3.2."""
    guide = draft.who.guide
    for _step in draft.view.individuals:
        if guide == draft.who.id:
            return Caution(_("Those who follow each other in a circle do nothing all day."), True)
        guide = guide and draft.view.individuals[guide].guide
    return None


def _outpacing(draft: Draft) -> Caution | None:
    """7.11.6a."""
    if not any(phase.source == draft.budget.pony for phase in draft.plan):
        return None
    view = draft.view
    everyone = {**view.individuals, **view.denizens}
    followers = (name for name in everyone if people.guide_of(view, name) == draft.who.id)
    slow = [name for name in followers if not people.rides_a_pony(view, name)]
    text = _("The pony's extra move will leave behind: {followers}.")
    return Caution(text.format(followers=words.counted(slow)), True) if slow else None


def _blocking(draft: Draft, legs: Sequence[plans.Leg]) -> Caution | None:
    """7.12.2. A day with nothing recorded still has one blank phase. Nothing stops mist or a phantom."""
    if draft.form == MIST or draft.who.phantom:
        return None
    risk = None
    for count, end in enumerate([leg.end for leg in legs] or [draft.end], 1):
        if end in CLEARINGS and draft.stays_up(draft.plan, count - 1):
            continue
        places = CLEARINGS.get(end or "", [end] if end else [])
        guarded = [place for place in places if _is_guarded(draft, place)]
        if guarded and not draft.hidden_after(draft.plan[:count]):
            text = _("The monsters at {place} will block you and attack, unless you hide first.")
            if end in CLEARINGS:
                text = _("You may land among the monsters at {place}: a chance of {chance:.0%}.")
            where = words.listed([words.name(place) for place in guarded], alternatives=True)
            return Caution(text.format(place=where, chance=len(guarded) / len(places)), False)
        if guarded and end not in CLEARINGS and not risk:
            text = _("Monsters are at {place}: {monsters}. They block you if you fail to hide.")
            monsters = words.counted(monsters_in(draft.view, guarded[0]))
            risk = Caution(text.format(place=words.name(guarded[0]), monsters=monsters), False)
    return risk


def _is_guarded(draft: Draft, clearing: str) -> bool:
    return any(
        is_wild(draft.view, monster)
        and not any(effect.wards_off(kind_of(monster)) for effect in draft.who.effects)
        for monster in monsters_in(draft.view, clearing)
    )


def _cave_landing(draft: Draft) -> Caution | None:
    """6.2.2b, 7.3.3b: a cave forfeits the Sunlight phases that are still to come."""
    for index in range(len(draft.plan) - 1):
        if tile := draft.landing_after(draft.plan, index):
            clearings = CLEARINGS[tile]
            caves = sum(map(is_cave, clearings))
            if caves and any(later.source == plans.SUNLIGHT for later in draft.plan[index + 1 :]):
                text = _("You may land in a cave, and lose your Sunlight phases: a chance of {chance:.0%}.")
                return Caution(text.format(chance=caves / len(clearings)), False)
    return None


def _load(draft: Draft, legs: Sequence[plans.Leg]) -> Caution | None:
    """7.3.3a.3. A changed shape takes everything along."""
    who = draft.who
    if draft.form or all(leg.start in (None, leg.end) for leg in legs):
        return None
    flying = any(phase.activity is Activity.FLY for phase in draft.plan)
    limit = draft.lift if flying and draft.lift is not None else who.can_carry
    heavy = [
        item.id
        for item in who.belongings
        if ITEMS[item.id].weight > limit or (flying and ITEMS[item.id].horse)
    ]
    text = _("You will leave behind what is too heavy to move with: {items}.")
    if flying:
        text = _("You will leave behind what cannot fly with you: {items}.")
    return Caution(text.format(items=", ".join(map(words.name, heavy))), True) if heavy else None


def _meditation(draft: Draft) -> Caution | None:
    """7.10.1."""
    enchanting = [phase for phase in draft.plan if phase.activity in ENCHANTING]
    if len(enchanting) != 1 or not meditates(enchanting, 0, draft.who):
        return None
    return Caution(_("The first Enchant phase is only meditation. Add a second to enchant something."), True)


def _curse(draft: Draft, phase: Phase) -> Caution | None:
    curse = _FOILED_BY.get(phase.activity)
    if curse is None or curse not in draft.who.curses:
        return None
    return Caution(
        _("The curse {curse} will waste a phase of this plan.").format(curse=words.name(curse)), True
    )
