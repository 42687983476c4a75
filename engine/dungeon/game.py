"""Dungeon Universalis, as the core sees it."""

from collections.abc import Iterable

from engine.core.decisions import Decision, Refusal, Rule
from engine.core.errors import OptionError, Reason, one_of
from engine.core.events import Event
from engine.core.game import Game, Result, Step
from engine.core.options import MISMATCH, wrong_value
from engine.dungeon import events, setup
from engine.dungeon.advanced import events as advanced_events
from engine.dungeon.advanced import timing
from engine.dungeon.adventures import events as adventure_events
from engine.dungeon.adventures import review
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.bots import BOTS
from engine.dungeon.campaign import events as campaign_events
from engine.dungeon.campaign.content import STORY
from engine.dungeon.campaign.stages import BEGIN
from engine.dungeon.campaign.state import Campaign
from engine.dungeon.careers import events as career_events
from engine.dungeon.careers import party as parties
from engine.dungeon.careers.creation import is_misworn
from engine.dungeon.careers.figures import figure_from
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.combat import events as combat_events
from engine.dungeon.combat.content import HEROES
from engine.dungeon.companions import hiring
from engine.dungeon.companions.content import ANIMALS, MERCENARIES
from engine.dungeon.dark import events as dark_events
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.ending import result_of, with_dark_player
from engine.dungeon.faults import checkpoint_faults, faults_in, journal_faults
from engine.dungeon.favour import favours
from engine.dungeon.human import events as human_events
from engine.dungeon.options import GENERATED, HOMEMADE, Options
from engine.dungeon.packs import needed_by
from engine.dungeon.refusals import why_not
from engine.dungeon.skills import events as skill_events
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.steps import SET_UP, play
from engine.dungeon.terms import MOST_HEROES
from engine.dungeon.towns import events as town_events
from engine.dungeon.views import View, view_of

EVENTS = events.EVENTS | combat_events.EVENTS | dark_events.EVENTS | adventure_events.EVENTS
EVENTS |= human_events.EVENTS
EVENTS |= campaign_events.EVENTS
EVENTS |= advanced_events.EVENTS
EVENTS |= career_events.EVENTS
EVENTS |= town_events.EVENTS
_PARTY_FAULTS = {
    "party-too-large": Reason.keyed(
        f"a party has at most {MOST_HEROES} heroes", "party-too-large", most=MOST_HEROES
    ),
    "hero-twice": "no hero can go twice",
    "hero-gone": "a dead or captive hero cannot set out",
    "made-to-go-alone": "a hero made with 30 coins goes on its first adventure alone",
    "party-unbalanced": "a party of three or more needs a fighter, a seeker and a spellcaster",
    "spell-twice": "no two heroes may know the same spell",
}
EVENTS |= skill_events.EVENTS


class Dungeon(Game[State]):
    id = "dungeon"
    seats = range(1, MOST_HEROES + 2)
    state_type = State
    options_type = Options
    events = EVENTS
    bots = BOTS

    def start(self, players: int, options: Options) -> State:
        if players == 1 and options.human_dark:
            raise wrong_value(
                "dark_player", options.dark_player, "it takes a seat, so there must be two or more"
            )
        players -= options.human_dark
        if players > MOST_HEROES:
            raise OptionError("players", players=players, fewest=1, most=MOST_HEROES)
        _check("adventure", [options.adventure], _adventures(options))
        if reason := _unplayable(options):
            raise wrong_value("adventure", options.adventure, reason)
        _check("faction", [options.faction], _factions(options))
        party = _party(players, options)
        state = State(agenda=[Step(SET_UP)], seats=players, options=options)
        if options.mode == "campaign":
            if options.adventure:
                raise wrong_value("adventure", options.adventure, "a campaign has its own adventures")
            state.agenda, state.delving = [Step(BEGIN)], False
            state.campaign = Campaign(STORY.start, options.week)
        if options.own or options.mode != "adventure":
            state.sheets = tuple(party)
        for at, sheet in enumerate(party):
            seat, size = at % players, len(party)
            state.figures[sheet.id] = (
                figure_from(state, sheet, seat, size)
                if state.sheets
                else setup.new_hero(state, sheet.id, seat, size)
            )
        _check("companion", [options.companion], ["", *MERCENARIES, *ANIMALS])
        wished = [(sheet.id, kind) for sheet in party for kind in sheet.companions]
        hiring.muster(state, wished + [(party[0].id, options.companion)] * bool(options.companion))
        return state

    def run(self, table: DungeonTable, step: Step) -> Rule[None]:
        return play(table, step)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def result(self, state: State) -> Result:
        return with_dark_player(result_of(state), state)

    def why_not(self, state: State, decision: Decision, piece: str, place: str | None) -> Refusal | None:
        return why_not(state, decision, piece, place)

    def faults(self, state: State) -> list[str]:
        return faults_in(state)

    def misfits(self, state: State, players: int, options: Options) -> list[str]:
        if (state.seats + options.human_dark, state.options) != (players, options):
            return [MISMATCH]
        if reason := _unplayable(options):
            return [reason]
        if options.adventure not in _adventures(options) or options.faction not in _factions(options):
            return ["there is no such adventure or faction"]
        return faults_in(state) or checkpoint_faults(state)

    def journal_faults(self, state: State, events: Iterable[Event]) -> list[str]:
        return journal_faults(state, events)

    def chapter(self, state: State) -> int:
        return state.campaign.turn if state.campaign else state.round

    def commands(self, state: State) -> tuple[str, ...]:
        """Only a clock's: giving up is one of the party's options."""
        return timing.commands(state)

    def obey(self, table: DungeonTable, command: str) -> bool:
        timing.overrun(table, command)
        return False

    def favours(self, decision: Decision) -> list[float]:
        return favours(decision)


def _adventures(options: Options) -> list[str]:
    return ["", *ADVENTURES.of(options.digests), GENERATED, HOMEMADE]


def _factions(options: Options) -> list[str]:
    return ["", *FACTIONS.of(options.digests)]


def _party(players: int, options: Options) -> list[HeroSheet]:
    _check("heroes", options.heroes, [*HEROES.of(options.digests), *(one.id for one in options.own)])
    chosen = parties.named(options.heroes, options.own)
    size = options.party or max(players, len(chosen))
    if size < max(players, len(chosen)):
        raise wrong_value("party", str(size), "it must hold a hero for each seat, and all those named")
    party = parties.completed(chosen, size)
    if refusal := parties.why_not(party):
        raise wrong_value(
            "heroes", ",".join(one.name or one.id for one in chosen), _PARTY_FAULTS[refusal.key]
        )
    if any(pack not in (*options.packs, *options.lent) for pack in needed_by(options.own)):
        raise wrong_value("own", "", "a hero has something from a pack that is in neither packs nor lent")
    if any(map(is_misworn, options.own)):
        raise wrong_value("own", "", "a hero holds or wears what it cannot")
    return party


def _check(option: str, names: Iterable[str], known: Iterable[str]) -> None:
    for name in names:
        if name not in known:
            raise wrong_value(option, name, one_of("it must be one of", filter(None, known)))


def _unplayable(options: Options) -> str:
    if (options.adventure == HOMEMADE) != (options.homemade is not None):
        return "a home-made adventure comes from a file, and goes with no other"
    if options.homemade and options.mode == "campaign":
        return "a campaign has adventures of its own"
    found = review.faults(options.homemade) if options.homemade else []
    return f"the home-made adventure has a fault: {found[0].what}" if found else ""


RULES = Dungeon()
