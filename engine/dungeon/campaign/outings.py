"""Adventures within a campaign: beginning one, and what it does to the story ("Conclusión")."""

from engine.core.decisions import Option, Rule
from engine.core.game import Step
from engine.dungeon import setup
from engine.dungeon.asking import PARTY, ask_party
from engine.dungeon.campaign import events, markers, parting, purse, roll_call, routes, stages
from engine.dungeon.campaign.asks import Trek
from engine.dungeon.campaign.chronicle import campaign_of, record
from engine.dungeon.campaign.content import CARDS, LAIRS, STORY
from engine.dungeon.campaign.state import MOST_ATTEMPTS, Campaign, Finale, Outing, Stage
from engine.dungeon.careers import fates, rescue
from engine.dungeon.careers.figures import able, absent
from engine.dungeon.careers.steps import advancement, aftermath, usual_experience
from engine.dungeon.ending import score_of
from engine.dungeon.options import GENERATED
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Ending

ENDINGS = {
    Finale.TRIUMPH: Ending.WON,
    Finale.VICTORY: Ending.WON,
    Finale.DARKNESS: Ending.FAILED,
    Finale.PERISHED: Ending.FALLEN,
    Finale.ABANDONED: Ending.WITHDREW,
}


def available(campaign: Campaign) -> dict[str, Outing]:
    """What could be played here and now, by kind."""
    if campaign.adventured:
        return {}
    place, found = campaign.place, {}
    if place == routes.goal(campaign):
        last = campaign.episode == len(STORY.episodes) - 1
        reserve = last * sum(
            STORY.reserve_per_win if won else STORY.reserve_per_loss for won in campaign.results
        )
        adventure = STORY.episodes[campaign.episode].adventure
        found["story"] = Outing("story", adventure, place, campaign.attempts + 1, reserve=reserve)
    if (lair := campaign.lair(place)) and lair.is_open:
        found["side"] = Outing("side", GENERATED, place, lair.attempts + 1, LAIRS[place])
    if campaign.card and (epic := CARDS[campaign.card].epic):
        found["epic"] = Outing("epic", epic, place)
    return found


def options(campaign: Campaign) -> list[Option]:
    return [
        Option(f"delve:{kind}", PARTY, one.place, (("adventure", one.adventure), ("attempt", one.attempt)))
        for kind, one in available(campaign).items()
    ]


def begin(table: DungeonTable, kind: str) -> Rule[None]:
    state = table.state
    event = events.OutingBegan(available(campaign_of(state))[kind])
    set_out(state)
    record(table, event)
    rescue.prepare(state)
    yield from setup.set_up(table)


def set_out(scene: Scene) -> None:
    """What was done on the road earns no achievements."""
    roll_call.set_aside(scene)
    for one in scene.party:
        one.has_fallen = False
    scene.delving, scene.achievements, scene.dark_achievements = True, 0, 0


def reckon(table: DungeonTable, outing: Outing) -> tuple[Step, Step]:
    """The aftermath and the sequel. A Dark Player who has outscored the heroes places a marker."""
    state = table.state
    won, story = state.ending is Ending.WON, outing.kind == "story"
    record(table, events.OutingEnded(outing, won, score_of(state), state.dark_achievements))
    if state.dark_achievements > score_of(state):
        markers.place(table, 1)
    settling = aftermath(
        won=won,
        first_attempt=outing.attempt == 1,
        gaol=outing.kind != "epic",
        may_return=story and not won and outing.attempt < MOST_ATTEMPTS,
        experience=usual_experience(state, first_attempt=outing.attempt == 1) + STORY.experience
        if story
        else None,
        elsewhere=not story,
    )
    return settling, Step(stages.SEQUEL, (outing.kind, "won" if won else "lost"))


def sequel(table: DungeonTable, kind: str, result: str) -> Rule[None]:
    """The heroes begin the next turn, so the Dark Player's markers do not move."""
    state, won = table.state, result == "won"
    table.then(advancement(), *parting.ending(state, Stage.SPENT, Step(stages.COLD), Step(stages.WEEK)))
    campaign = campaign_of(state)
    if kind != "story":
        return
    last = campaign.episode == len(STORY.episodes) - 1
    if not won and campaign.attempts < MOST_ATTEMPTS:
        chosen = yield from ask_party(Trek.SETBACK, [Option("try_again"), Option("move_on")])
        if chosen.id == "try_again":
            return
    for hero in absent(state, "captive"):
        fates.forsake(table, hero)
    record(table, events.EpisodeEnded(campaign.episode, won))
    for hero in () if won else able(state):
        purse.change(table, hero, STORY.episodes[campaign.episode].reward // 2)
    if last:
        end_campaign(
            table, Finale.DARKNESS if not won else Finale.TRIUMPH if all(campaign.results) else Finale.VICTORY
        )


def end_campaign(table: DungeonTable, finale: Finale) -> None:
    table.state.agenda.clear()
    table.state.ending = ENDINGS[finale]
    record(table, events.CampaignEnded(finale))
