"""New heroes in the places of the dead. The rulebook has only "Venganza", which the heir here follows."""

from engine.core.decisions import Option, Rule
from engine.core.game import Step
from engine.dungeon.asking import ask_party
from engine.dungeon.campaign import events, outings, parting, routes, stages
from engine.dungeon.campaign import geography as geo
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.content import STORY
from engine.dungeon.campaign.state import Finale
from engine.dungeon.careers import fates, party
from engine.dungeon.careers.figures import able, absent, enlist, revise, sheet_of
from engine.dungeon.careers.sheet import HeroSheet, ready_sheet
from engine.dungeon.combat.content import HEROES
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable


def regroup(table: DungeonTable) -> Rule[None]:
    """With no hero left, the bodies and the boat are lost, and a new party may take up the story.

    Another band, if there is one, simply goes on.
    """
    state = table.state
    for dead in absent(state, "dead"):
        revise(table, dead.id, status="lost")
    if campaign_of(state).apart:
        parting.carry_on(table)
        return
    record(table, events.PartyRegrouped(refuge(campaign_of(state).place)))
    table.then(Step(stages.WEEK))
    yield from recruit(table)


def refuge(place: str) -> str:
    """The nearest settlement on the mainland that is not evil."""
    towns = [one for one in routes.ways(STORY.start, False) if (town := geo.town_at(one)) and not town.evil]
    return min(sorted(towns), key=geo.crow_flight(place).__getitem__)


def recruit(table: DungeonTable) -> Rule[None]:
    """In a settlement, an heir or a ready hero takes the seat of each who is dead."""
    state = table.state
    seats = len(state.sheets) - len(campaign_of(state).lost)
    for dead in unreplaced(state):
        instead = (("instead", dead.id),)
        options = [Option("heir", dead.id, details=instead)]
        options += [Option(f"recruit:{one.id}", one.id, details=instead) for one in candidates(state)]
        options += [Option("wait", details=instead)] * (sheet_of(state, dead.id).status == "dead")
        options += [Option("abandon", details=instead)] * (not able(state))
        chosen = yield from ask_party(Trek.RECRUIT, options)
        if chosen.id == "abandon":
            outings.end_campaign(table, Finale.PERISHED)
            return
        if chosen.id == "heir":
            fates.inherit(table, dead, seats)
            record(table, events.HeirJoined(dead.id))
        elif chosen.piece:
            revise(table, dead.id, status="lost")
            enlist(table, ready_sheet(chosen.piece), dead.seat or 0, seats)
            record(table, events.HeroReplaced(dead.id, chosen.piece))


def unreplaced(scene: Scene) -> list[Figure]:
    dead = (*absent(scene, "dead"), *absent(scene, "lost"))
    return [one for one in dead if one.id not in campaign_of(scene).lost]


def candidates(scene: Scene) -> list[HeroSheet]:
    """The ready heroes who have not yet been in the story, and keep the party lawful if any do."""
    gone = [one.id for one in scene.sheets]
    spare = [ready_sheet(name) for name in HEROES.of(scene.packs) if name not in gone]
    living = [one for one in scene.sheets if one.status == "alive"]
    return [one for one in spare if party.why_not([*living, one]) is None] or spare
