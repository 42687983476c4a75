"""A turn of the campaign ("Turnos de campaña").

The party chooses; each place that it leaves, enters or stays in has its travel roll; it may then visit a
settlement or begin an adventure. The week ends with the cold and the Dark Player's markers.
"""

from collections.abc import Iterable

from engine.core.decisions import Detail, Option, Rule
from engine.core.game import Step
from engine.dungeon.asking import PARTY, ask_party
from engine.dungeon.campaign import (
    bands,
    cards,
    company,
    events,
    markers,
    outings,
    parting,
    roll_call,
    routes,
    stages,
    tending,
    voyages,
)
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.components import Outcome, Terrain
from engine.dungeon.campaign.content import DANGERS, REACHES
from engine.dungeon.campaign.routes import Leg
from engine.dungeon.campaign.state import Finale, Stage
from engine.dungeon.careers.figures import able
from engine.dungeon.effects import changes
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable

CAMP_VITALITY, CAMP_MANA = 2, 1
COLD = Outcome(harm=1, weather=True)
EVENING = (Step(stages.COLD), Step(stages.PURSUIT))


def begin(table: DungeonTable) -> None:
    table.emit(events.CampaignBegan())
    table.then(Step(stages.WEEK))


def begin_week(table: DungeonTable) -> None:
    campaign = campaign_of(table.state)
    week, year = campaign.date_of(campaign.turn + 1)
    record(table, events.WeekBegan(campaign.turn + 1, week, year))
    parting.gather(table)
    table.then(Step(stages.PLAN))


def plan(table: DungeonTable) -> Rule[None]:
    state = table.state
    yield from voyages.leave_thawed_ice(table)
    yield from voyages.return_to_boat(table)  # another band may have run up its mooring
    campaign = campaign_of(state)
    going = _travels(state, () if campaign.delayed else routes.legs(campaign))
    staying = ["stay", *["go_out"] * campaign.inside, *["camp"] * (not routes.is_afloat(campaign)), "abandon"]
    first = [*tending.options(state), *parting.options(state)]
    chosen = yield from ask_party(Trek.WEEK, [*going, *map(Option, staying), *first])
    here = _roll(geo.terrain_of(campaign.place, campaign.winter))
    if chosen.verb in tending.VERBS:
        yield from tending.perform(table, chosen)
        table.then(Step(stages.PLAN))
    elif chosen.verb in parting.VERBS:
        parting.perform(table, chosen)
        table.then(Step(stages.PLAN))
    elif chosen in going:
        _set_out(table, going[chosen], slow=bool(chosen.detail("slow")))
    elif chosen.id == "abandon":
        outings.end_campaign(table, Finale.ABANDONED)
    elif chosen.id == "camp":
        record(table, events.Stayed(campaign.place, "camped"))
        table.then(here, Step(stages.CAMP), *_evening(state, Stage.SPENT))
    elif chosen.id == "stay" and campaign.inside:
        record(table, events.Stayed(campaign.place, "inside"))
        table.then(Step(stages.VISIT))
    else:
        record(table, events.Stayed(campaign.place, "outside"))
        table.then(here, Step(stages.ONWARD, ("",)))


def make_leg(table: DungeonTable, place: str, how: str, further: str) -> Rule[None]:
    """`how` is a leg's own, and `further` is as for `onward`."""
    campaign = campaign_of(table.state)
    leg = next(one for one in routes.legs(campaign) if (one.place, one.how) == (place, how))
    if leg.bridge:
        yield from voyages.cross_bridge(table)
    record(table, events.Travelled(campaign.place, place, how))
    yield from voyages.return_to_boat(table)
    table.then(_roll(leg.deck), Step(stages.DANGER), Step(stages.ONWARD, (further,)))


def onward(table: DungeonTable, further: str) -> Rule[None]:
    """What may carry the party `further` is a `ride`, the `current`, a `bank` to land on, or nothing."""
    state, campaign = table.state, campaign_of(table.state)
    legs = [leg for leg in routes.legs(campaign) if may_follow(campaign.place, leg, further)]
    going = _travels(state, () if campaign.delayed else legs)
    visits = [Option("enter")] * bool(geo.town_at(campaign.place))
    visits += [Option("wayside")] * bool(geo.wayside_at(campaign.place) and not campaign.called)
    options = [*parting.meetings(campaign), *outings.options(campaign), *visits, *going]
    halt = Option("halt")
    chosen = (yield from roll_call.ask(table, Trek.ONWARD, [*options, halt])) if options else halt
    if chosen in going:
        leg = going[chosen]
        table.then(Step(stages.LEG, (leg.place, leg.how, further_still(leg))))
    elif chosen.verb == "delve":
        table.then(Step(stages.OUTING, (chosen.id.partition(":")[2],)))
    elif chosen.verb == "join":
        parting.join(table, str(chosen.piece))
        table.then(Step(stages.ONWARD, ("",)))
    elif chosen.id == "enter":
        record(table, events.Stayed(campaign.place, "entered"))
        table.then(Step(stages.VISIT))
    elif chosen.id == "wayside":
        record(table, events.Stayed(campaign.place, "called"))
        table.then(Step(stages.WAYSIDE), Step(stages.ONWARD, (further,)))
    else:
        table.then(*_evening(state, Stage.HALTED))


def camp(table: DungeonTable) -> None:
    for one in (*able(table.state), *table.state.companions):
        changes.heal(table, one, CAMP_VITALITY, "rule:camp")
        changes.change_mana(table, one, CAMP_MANA)


def wreck(table: DungeonTable) -> Rule[None]:
    yield from voyages.founder(table)
    campaign = campaign_of(table.state)
    ashore = _roll(geo.terrain_of(campaign.place, campaign.winter))
    table.then(ashore, Step(stages.DANGER), Step(stages.ONWARD, ("",)))


def is_cold(scene: Scene) -> bool:
    campaign = campaign_of(scene)
    return parting.is_exposed(campaign, bands.present(campaign))


def cold(table: DungeonTable) -> Rule[None]:
    if is_cold(table.state):
        table.emit(events.ColdBit())
        for hero in able(table.state):
            yield from cards.befall(table, hero, COLD)


def pursuit(table: DungeonTable) -> Rule[None]:
    """New markers are placed after the old have moved, and so stay at the base for this turn."""
    state = table.state
    adventured = campaign_of(state).adventured  # another band may have rested meanwhile
    if not adventured:
        yield from markers.pursue(table)
    if campaign_of(state).rested or parting.has_rested(state):
        markers.muster(table)
    week = Step(stages.WEEK)
    table.then(*([week] if adventured else parting.ending(state, Stage.WAITING, Step(stages.DANGER), week)))


def danger(table: DungeonTable) -> Rule[None]:
    """One for each marker in the party's territory."""
    if markers.catch_up(table):
        table.then(Step(stages.DANGER))
        yield from cards.meet(table, table.dice.pick(tuple(DANGERS)))


def _evening(scene: Scene, stage: Stage) -> tuple[Step, ...]:
    return parting.ending(scene, stage, *EVENING)


def _roll(deck: Terrain) -> Step:
    return Step(stages.ROLL, (deck.value,))


def _travels(scene: Scene, legs: Iterable[Leg]) -> dict[Option, Leg]:
    campaign, found = campaign_of(scene), {}
    goal, laden = routes.goal(campaign) or campaign.place, company.is_overloaded(scene)
    way = routes.route(scene, goal)
    for leg in legs:
        flags = {
            "bridge": leg.bridge,
            "slow": laden and leg.how != "sail" and campaign.trudging != leg.place,
            "nearer": bool(way) and routes.remoteness(campaign, leg, goal) == len(way or ()) - 1,
        }
        details: list[tuple[str, Detail]] = [
            ("deck", leg.deck.value),
            *((k, v) for k, v in flags.items() if v),
        ]
        name = f"travel:{leg.place}" + ":road" * (leg.how == "road")
        found[Option(name, PARTY, leg.place, tuple(details))] = leg
    return found


def _set_out(table: DungeonTable, leg: Leg, *, slow: bool) -> None:
    """To leave a settlement is to travel through its territory."""
    campaign = campaign_of(table.state)
    here = _roll(Terrain.ROAD if leg.how == "road" else geo.terrain_of(campaign.place, campaign.winter))
    if campaign.inside:
        record(table, events.Stayed(campaign.place, "left"))
    if slow:
        record(table, events.Trudged(leg.place))
        table.then(here, *_evening(table.state, Stage.SPENT))
        return
    further = further_after(table.state, campaign.place, leg)
    table.then(*[here] * campaign.inside, Step(stages.LEG, (leg.place, leg.how, further)))


def further_after(scene: Scene, start: str, leg: Leg) -> str:
    """What may carry the party on after the week's first leg."""
    if leg.place in REACHES:
        on_the_river = start in (*REACHES, *REACHES[leg.place].banks)
        return "current" if on_the_river and not routes.runs_downstream(leg.place, start) else "bank"
    return "ride" if routes.is_swift(leg) and company.is_mounted(scene) else ""


def further_still(leg: Leg) -> str:
    """And after a later one."""
    return "bank" if leg.place in REACHES else ""


def may_follow(place: str, leg: Leg, further: str) -> bool:
    if further == "ride":
        return routes.is_swift(leg)
    lands = place in REACHES and leg.place in REACHES[place].banks
    return bool(further) and (lands or (further == "current" and routes.runs_downstream(place, leg.place)))
