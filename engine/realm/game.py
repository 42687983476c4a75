"""Magic Realm, as the core sees it."""

from collections.abc import Iterable

from engine.core.decisions import Decision, Refusal, Rule
from engine.core.errors import OptionError
from engine.core.events import Event
from engine.core.game import Game, Result, Step
from engine.core.packs import key_of
from engine.realm.bots import BOTS
from engine.realm.combat import assignment, deployment, encounter, melee, results, rounds, targets
from engine.realm.content import CHARACTERS, CONTENT, ITEMS, MAP_CHITS, MONSTERS, NATIVES
from engine.realm.day import birdsong, midnight, phases, prowling, sunrise, turns
from engine.realm.endings import end_game, final_totals
from engine.realm.events import EVENTS
from engine.realm.faults import faults_in, misfits_in
from engine.realm.faults.journal import journal_faults
from engine.realm.favour import favours
from engine.realm.magic import activation
from engine.realm.magic.settling import settle
from engine.realm.natives import arrivals
from engine.realm.options import Options
from engine.realm.refusals import why_not
from engine.realm.seeing import view_of
from engine.realm.setup import card, characters, laying
from engine.realm.state import OUT_OF_PLAY, Belonging, ChitPlace, Denizen, RealmTable, Seat, State
from engine.realm.steps import STEPS
from engine.realm.variants import (
    careers,
    conflicts,
    development,
    joining,
    length,
    several,
    standings,
    sudden_death,
    weather,
)
from engine.realm.variants.caches import remove_empty_caches
from engine.realm.variants.dropping import leave_behind_dropped
from engine.realm.variants.seasons import NO_SEASON
from engine.realm.views import View

PROCEDURES = (
    card,
    laying,
    characters,
    arrivals,
    birdsong,
    sunrise,
    turns,
    phases,
    prowling,
    rounds,
    assignment,
    deployment,
    encounter,
    targets,
    activation,
    melee,
    results,
    midnight,
    weather,
    joining,
    sudden_death,
)
"""The modules that register steps, in the order of play."""

USUAL_WEEKS = 4
END = "end"
"""9.2.1: the command that ends the game by agreement."""


class Realm(Game[State]):
    id = "realm"
    seats = range(1, len(CONTENT.characters) + 1)
    state_type = State
    options_type = Options
    events = EVENTS
    bots = BOTS

    def start(self, players: int, options: Options) -> State:
        conflicts.check(options, players)
        firsts = several.first_seats(options.characters_each, players)
        variant = options.variant
        cast, items = CHARACTERS.of(options.realms, variant.packs), ITEMS.of(options.realms, variant.packs)
        keys = {key_of(name): name for name in CHARACTERS.of(1, variant.packs)}
        named = [name if name in cast else keys.get(name, name) for name in options.characters]
        if len(named) > players or len(cast.keys() & set(named)) < len(named):
            raise OptionError("characters", characters=", ".join(named))
        return State(
            agenda=[
                Step("deal_map" if options.map == "dealt" else "deal_tiles"),
                Step("setup_card"),
                *[Step("open_calendar")] * (options.season != NO_SEASON),
            ],
            calendar=options.calendar,
            seats=[
                Seat(
                    character=named[seat] if seat < len(named) else None,
                    played_with=None if first == seat else first,
                )
                for seat, first in enumerate(firsts)
            ],
            careers=careers.brought_in(
                [
                    one
                    for one in options.careers
                    if one.character in cast or key_of(one.character) == one.character
                ],
                firsts,
            ),
            weeks=options.weeks,
            solitaire=options.solitaire,
            quick=options.quick,
            variant=variant,
            map_chits={name: ChitPlace(None) for name in MAP_CHITS.of(options.realms)},
            denizens={
                name: Denizen() for name in (*MONSTERS.of(options.realms), *NATIVES.of(options.realms))
            },
            items={name: Belonging() for name in items},
            piles={OUT_OF_PLAY: list(items)},
        )

    def run(self, table: RealmTable, step: Step) -> Rule[None]:
        if table.state.variant.develops and step.name in development.MOMENTS:
            yield from development.develop(table)
        yield from STEPS[step.name](table, *step.args) or ()
        yield from settle(table)
        if table.state.caches:
            remove_empty_caches(table)
        if table.state.in_front:
            leave_behind_dropped(table.state)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def result(self, state: State) -> Result:
        """9.3.2i: a score of zero or more wins."""
        return Result(final_totals(state), standings.winners(state))

    def why_not(self, state: State, decision: Decision, piece: str, place: str | None) -> Refusal | None:
        return why_not(state, decision, piece, place)

    def faults(self, state: State) -> list[str]:
        return faults_in(state)

    def misfits(self, state: State, players: int, options: Options) -> list[str]:
        return misfits_in(state, players, options)

    def journal_faults(self, state: State, events: Iterable[Event]) -> list[str]:
        return journal_faults(state, events)

    def is_large(self, state: State) -> bool:
        return state.realms > 1 or state.last_week > USUAL_WEEKS

    def chapter(self, state: State) -> int:
        return state.day

    def commands(self, state: State) -> tuple[str, ...]:
        """A game cannot be ended to escape a blow that has already landed."""
        wounded = state.battle and any(fighter.wounds for fighter in state.battle.fighters.values())
        may_end = state.day and not (state.dying or wounded or length.is_seating(state))
        return (*[END] * bool(may_end), *length.agreements(state))

    def players(self, state: State, at_first: int) -> int:
        return at_first + sum(seat.joined for seat in state.seats)

    def player_of(self, state: State, seat: int) -> int:
        return several.player_of(state, seat)

    def obey(self, table: RealmTable, command: str) -> bool:
        if command == END:
            end_game(table, "agreement")
        else:
            length.agree(table, command)
        return command == END

    def favours(self, decision: Decision) -> list[float]:
        return favours(decision)


RULES = Realm()
