"""What is impossible about a campaign, its steps or its events."""

from collections.abc import Container, Iterator
from dataclasses import fields

from engine.core.events import Event
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.campaign import bands, events, stages
from engine.dungeon.campaign.components import Terrain
from engine.dungeon.campaign.content import CARDS, LAIRS, PLACES, STORY, TERRITORIES, VESSELS
from engine.dungeon.campaign.geography import town_at
from engine.dungeon.campaign.markers import MOST_MARKERS
from engine.dungeon.campaign.sheets import EPICS
from engine.dungeon.campaign.state import MOST_ATTEMPTS, Boat, Campaign, Outing, Stage
from engine.dungeon.campaign.steps import STEPS
from engine.dungeon.careers.sheet import is_hero
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.options import GENERATED
from engine.dungeon.state import State
from engine.dungeon.terms import MOST_HEROES

_GREATEST_VALUE = 2000
_KINDS, _FURTHER = ("story", "side", "epic"), ("", "ride", "current", "bank")
_ARGUMENTS: dict[str, tuple[Container[str], ...]] = {
    stages.LEG: (PLACES, ("foot", "road", "sail"), _FURTHER),
    stages.ROLL: (tuple(Terrain),),
    stages.ONWARD: (_FURTHER,),
    stages.HAND_ON: ([str(stage.value) for stage in Stage],),
    stages.OUTING: (_KINDS,),
    stages.SEQUEL: (_KINDS, ("won", "lost")),
}
_NAMED: dict[str, Container[object]] = {
    **dict.fromkeys(("place", "start", "toward"), PLACES),
    "card": CARDS,
    "spell": SPELLS,
    "episode": range(len(STORY.episodes)),
}


def campaign_faults(state: State) -> Iterator[str]:
    campaign = state.campaign
    if (campaign is None) == (state.options.mode == "campaign"):
        yield "the position does not match the mode"
    if state.aside and campaign is None:
        yield "no such hero sits out the adventure"
    if state.apart and campaign is None:
        yield "the bands do not match their heroes"
    if state.options.mode == "adventure" and not state.delving:
        yield "nothing follows a single adventure"
    for step in state.agenda:
        allowed = _ARGUMENTS.get(step.name, ())
        fits = len(step.args) == len(allowed) and all(a in b for a, b in zip(step.args, allowed, strict=True))
        if step.name in STEPS and not (fits and campaign):
            yield f"the step {step.name} has the wrong arguments"
    if campaign is not None:
        yield from _position_faults(campaign)
        yield from _band_faults(state, campaign)
        heroes = {one.id for one in state.sheets if one.status == "alive"}
        aside, out = {one.owner or one.id for one in state.aside}, {*campaign.sitting_out}
        if not out <= heroes or aside != (out if campaign.outing else set()) or aside & state.figures.keys():
            yield "no such hero sits out the adventure"
        if state.delving and campaign.outing is None:
            yield "an adventure is played that never began"


def campaign_event_faults(event: Event) -> Iterator[str]:
    if event.tag not in events.EVENTS:
        return
    for one in fields(event):
        value = getattr(event, one.name)
        if one.name in _NAMED and value not in _NAMED[one.name]:
            yield f"there is no {value}"
        elif isinstance(value, Outing | Boat):
            yield from _piece_faults(value)
    if isinstance(event, events.BandsMet | events.BandTurned):
        others = event.hosts if isinstance(event, events.BandsMet) else (*event.left, *event.bodies)
        if not (event.heroes and all(map(is_hero, (*event.heroes, *others)))):
            yield "there is no such band"
    if isinstance(event, events.DangersChanged) and not TERRITORIES.keys() >= set(event.dangers):
        yield "a danger is off the map"
    if isinstance(event, events.CourseTaken) and event.card in CARDS:
        yield from [f"there is no {event.course}"] * (event.course not in CARDS[event.card].courses)


def _band_faults(state: State, now: Campaign) -> Iterator[str]:
    statuses = {one.id: one.status for one in state.sheets}
    heroes = [hero for band in now.apart for hero in band.heroes]
    if not (
        all(band.heroes for band in now.apart)
        and sorted(heroes) == sorted(one.id for one in state.apart if not one.owner)
        and all(statuses.get(hero) == "alive" for hero in heroes)
        and all(statuses.get(body) == "dead" for band in now.apart for body in band.bodies)
        and all((one.owner or one.id) in heroes and one.seat in range(state.seats) for one in state.apart)
        and not {one.id for one in state.apart} & {*state.figures, *(one.id for one in state.aside)}
    ):
        yield "the bands do not match their heroes"


def _position_faults(now: Campaign) -> Iterator[str]:
    for band in (bands.present(now), *now.apart):
        places = {band.place, band.trudging or band.place}
        if not places <= {*PLACES} or (band.inside and not town_at(band.place)):
            yield "the party is off the map"
    if len(now.dangers) > MOST_MARKERS or not TERRITORIES.keys() >= set(now.dangers):
        yield "a danger is off the map"
    if any(now.dangers.count(one) > 1 for one in now.dangers if one != STORY.base):
        yield "two dangers share a territory"
    if now.card not in (None, *CARDS):
        yield f"there is no card {now.card}"
    if now.episode >= len(STORY.episodes) + bool(now.finale) or now.attempts not in range(MOST_ATTEMPTS + 1):
        yield "the story has no such episode or attempt"
    if min(now.turn, now.outings, now.score, now.first_week - 1) < 0:
        yield "a count is below nothing"
    for lair in now.lairs:
        if not (
            lair.place in LAIRS and 0 < lair.heroes <= MOST_HEROES and 0 <= lair.value <= _GREATEST_VALUE
        ):
            yield f"there is no such lair at {lair.place}"
    for piece in (now.boat, now.outing, *(band.boat for band in now.apart)):
        yield from _piece_faults(piece) if piece else ()


def _piece_faults(piece: Outing | Boat) -> Iterator[str]:
    if isinstance(piece, Boat):
        sound = 0 < piece.structure <= VESSELS.get(piece.kind, 0) and piece.owed >= 0
    else:
        sound = piece.adventure in (*ADVENTURES, *EPICS, GENERATED) and piece.faction in ("", *FACTIONS)
    if not sound or piece.place not in PLACES:
        yield "there is no such boat or adventure"
