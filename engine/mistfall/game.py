"""Mistfall, as the core sees it."""

from collections.abc import Iterable

from engine.core.decisions import DONE, Decision, Refusal, Rule
from engine.core.errors import OptionError, one_of
from engine.core.events import Event
from engine.core.game import Game, Result, Step
from engine.core.options import MISMATCH, wrong_value
from engine.core.packs import digests, key_of
from engine.mistfall.bots import BOTS
from engine.mistfall.boxes import box_of
from engine.mistfall.ending import close, result_of
from engine.mistfall.events import EVENTS
from engine.mistfall.faults import checkpoint_faults, faults_in, journal_faults
from engine.mistfall.options import ANY, Options
from engine.mistfall.refusals import why_not
from engine.mistfall.seeing import view_of
from engine.mistfall.state import MistTable, State
from engine.mistfall.steps import play_step
from engine.mistfall.terms import MOST_HEROES, Ending
from engine.mistfall.views import View

END = "end"
"""The command that gives the quest up."""
_FAVOUR = {DONE: 2.0, "stay": 3.0, "switch": 0.1, "scout": 0.3}


class Mistfall(Game[State]):
    id = "mistfall"
    seats = range(1, MOST_HEROES + 1)
    state_type = State
    options_type = Options
    events = EVENTS
    bots = BOTS

    def start(self, players: int, options: Options) -> State:
        named = [hero for hero in options.heroes if hero != ANY]
        if len(set(named)) < len(named):
            raise wrong_value("heroes", ",".join(options.heroes), "no hero can be in the party twice")
        packs, party = digests(options.packs), options.party_for(players)
        if (count := len({*box_of(packs).heroes, *named})) < party:
            raise OptionError("pack-too-few-heroes", count=count, party=party)
        return State(
            agenda=[Step("muster")],
            quest=_quest_of(options.quest, packs),
            difficulty=options.difficulty,
            combined=options.combined,
            players=players,
            party=party,
            named=options.heroes,
            packs=packs,
        )

    def run(self, table: MistTable, step: Step) -> Rule[None]:
        return play_step(table, step.name)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def result(self, state: State) -> Result:
        return result_of(state)

    def why_not(self, state: State, decision: Decision, piece: str, place: str | None) -> Refusal:
        return why_not(state, decision, piece, place)

    def faults(self, state: State) -> list[str]:
        return faults_in(state)

    def misfits(self, state: State, players: int, options: Options) -> list[str]:
        start = self.start(players, options)
        agreed = ("quest", "difficulty", "combined", "players", "party", "named", "packs")
        if any(getattr(state, name) != getattr(start, name) for name in agreed):
            return [MISMATCH]
        return faults_in(state) or checkpoint_faults(state)

    def journal_faults(self, state: State, events: Iterable[Event]) -> list[str]:
        return journal_faults(state, events)

    def chapter(self, state: State) -> int:
        return state.round

    def commands(self, state: State) -> tuple[str, ...]:
        return (END,) if state.round else ()

    def obey(self, table: MistTable, command: str) -> bool:
        close(table, Ending.CONCEDED)
        return True

    def favours(self, decision: Decision) -> list[float]:
        return [_FAVOUR.get(option.verb, 1.0) for option in decision.options]


def _quest_of(name: str, packs: tuple[str, ...]) -> str:
    quests = box_of(packs).quests
    by_key = {key_of(quest): quest for quest in quests}
    if name not in (*quests, *by_key):
        raise wrong_value("quest", name, one_of("the quests are", by_key))
    return name if name in quests else by_key[name]


RULES = Mistfall()
