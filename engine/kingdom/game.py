"""Enchanted Kingdom's Quest, as the core sees it."""

from collections.abc import Iterable

from engine.core.decisions import Decision, Refusal, Rule
from engine.core.events import Event
from engine.core.game import Game, Result, Step
from engine.core.options import MISMATCH, wrong_value
from engine.core.packs import digests
from engine.kingdom.board import HOME_SPOT, Laid
from engine.kingdom.bots import BOTS
from engine.kingdom.events import EVENTS
from engine.kingdom.faults import checkpoint_faults, faults_in, journal_faults
from engine.kingdom.favour import favours
from engine.kingdom.options import ANY, SOLO_ROUNDS, Options
from engine.kingdom.refusals import why_not
from engine.kingdom.scoring import end_game, result_of
from engine.kingdom.seeing import view_of
from engine.kingdom.state import Hero, KingdomTable, State
from engine.kingdom.steps import SEAT_STEPS, STEPS
from engine.kingdom.terms import Colour
from engine.kingdom.views import View

END = "end"
"""The command that ends the game by agreement."""


class Kingdom(Game[State]):
    id = "kingdom"
    seats = range(1, len(Colour) + 1)
    state_type = State
    options_type = Options
    events = EVENTS
    bots = BOTS

    def start(self, players: int, options: Options) -> State:
        named = [colour for colour in options.colours if colour != ANY]
        if len(options.colours) > players or len(set(named)) < len(named):
            raise wrong_value(
                "colours", ",".join(options.colours), "each seat has one colour, and no two the same"
            )
        if len(options.archetypes) > players:
            raise wrong_value("archetypes", ",".join(options.archetypes), "there are more of them than seats")
        heroes = [Hero(seat) for seat in range(players)]
        for hero, colour in zip(heroes, options.colours, strict=False):
            hero.colour = None if colour == ANY else Colour(colour)
        for hero, archetype in zip(heroes, options.archetypes, strict=False):
            hero.archetype = None if archetype == ANY else archetype
        return State(
            agenda=[Step("deal")],
            heroes=heroes,
            short=options.short or players == 1,
            duels=options.duels,
            last_round=options.rounds or (SOLO_ROUNDS if players == 1 else None),
            tiles={HOME_SPOT: Laid("home")},
            packs=digests(options.packs),
        )

    def run(self, table: KingdomTable, step: Step) -> Rule[None] | None:
        if step.args:
            return SEAT_STEPS[step.name](table, table.state.heroes[int(step.args[0])])
        return STEPS[step.name](table)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def result(self, state: State) -> Result:
        return result_of(state)

    def why_not(self, state: State, decision: Decision, piece: str, place: str | None) -> Refusal | None:
        return why_not(state, decision, piece, place)

    def faults(self, state: State) -> list[str]:
        return faults_in(state)

    def misfits(self, state: State, players: int, options: Options) -> list[str]:
        """A lone hero's usual limit is the one of the version that began the game."""
        limit = options.rounds or (state.last_round or SOLO_ROUNDS if players == 1 else None)
        agreed = (players, options.short or players == 1, options.duels, limit, digests(options.packs))
        if (len(state.heroes), state.short, state.duels, state.last_round, state.packs) != agreed:
            return [MISMATCH]
        return faults_in(state) or checkpoint_faults(state)

    def journal_faults(self, state: State, events: Iterable[Event]) -> list[str]:
        return journal_faults(state, events)

    def chapter(self, state: State) -> int:
        return state.round

    def commands(self, state: State) -> tuple[str, ...]:
        """A game cannot be ended to escape a fight."""
        return (END,) if state.round and not state.fight and all(hero.hearts for hero in state.heroes) else ()

    def obey(self, table: KingdomTable, command: str) -> bool:
        end_game(table, "agreement")
        return True

    def favours(self, decision: Decision) -> list[float]:
        return favours(decision)


RULES = Kingdom()
