"""Lays out a situation by hand, for lessons and tests. The real rules play on from it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Self

from engine.core.dice import Dice
from engine.core.game import Step, Table
from engine.core.match import Match
from engine.core.record import Record
from engine.dungeon import setup, turns
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.dark.placement import figure_of
from engine.dungeon.exploring import revealing
from engine.dungeon.figures import Figure
from engine.dungeon.footing import bulk_at
from engine.dungeon.game import RULES
from engine.dungeon.human.state import PILES, Form, Human
from engine.dungeon.options import Options
from engine.dungeon.pieces import Door, Fixture, Obstacle, Section
from engine.dungeon.state import State
from engine.dungeon.terms import DoorKind, DoorState, Side, Square


class Stage:
    """An empty dungeon, a Dark Player with no cards or Reserve, and no mission. Change `state` freely.

    Lay out sections and doors first: `show` reveals them, as `start` does for those that heroes stand in.
    """

    def __init__(self, *, seats: int = 1) -> None:
        self.state = State(seats=seats)
        self.state.dark.faction = next(iter(FACTIONS))
        self.table = Table(self.state, 0, [], Dice)

    def section(self, name: str, at: Square, rows: Sequence[str], **more: Any) -> Self:
        """`more` is as in `Section`: kind, theme, main and light."""
        plan = self.state.plan
        self.state.plan = replace(plan, sections=(*plan.sections, Section(name, at, tuple(rows), **more)))
        return self

    def door(
        self,
        name: str,
        *edges: tuple[Square, Square],
        kind: DoorKind = DoorKind.DOOR,
        state: DoorState = DoorState.UNEXPLORED,
    ) -> Self:
        self.state.plan = replace(
            self.state.plan, doors=(*self.state.plan.doors, Door(name, edges, kind, state))
        )
        return self

    def fixture(self, kind: str, *squares: Square) -> Self:
        """The first of a kind has that as its id."""
        plan = self.state.plan
        name = self.state.numbered(kind) if any(one.kind == kind for one in plan.fixtures) else kind
        self.state.plan = replace(plan, fixtures=(*plan.fixtures, Fixture(name, kind, squares)))
        return self

    def entrance(self, *squares: Square) -> Self:
        self.state.plan = replace(self.state.plan, entrance=squares)
        return self

    def show(self, *squares: Square) -> Self:
        for square in squares:
            if square not in self.state.board.grid.ground:
                revealing.show(self.table, square)
        return self

    def obstacle(self, obstacle: Obstacle) -> Self:
        """One that the heroes know of."""
        self.state.board = self.state.board.with_obstacle(obstacle)
        self.state.tested += (obstacle.on,) if obstacle.on else ()
        self.state.sprung += obstacle.squares
        return self

    def cards(self, deck: Deck, *cards: str, reserve: int | None = None) -> Self:
        """The Dark Player's deck, top card first."""
        self.state.dark.decks[deck] = list(reversed(cards))
        if reserve is not None:
            self.state.dark.reserve = self.state.dark.budget = reserve
        return self

    def human(self, *hand: str, form: Form = "standard", reserve: int = 0) -> Self:
        """A person takes the seat after the heroes', with these cards and empty decks. Do so first."""
        dark = self.state.dark
        dark.human = Human(form, hand, {pile: [] for pile in PILES if form == "standard"})
        dark.reserve = dark.budget = dark.party_value = reserve
        self.state.options = Options(**self.state.options.model_dump() | {"dark_player": form})
        return self

    def hero(self, name: str, square: Square, **changes: Any) -> Figure:
        """A ready hero, without a lone one's extras. `changes` name its fields or its attributes."""
        seat = len(self.state.party) % self.state.seats
        return self._add(setup.new_hero(self.state, name, seat, party=2), square, changes)

    def creature(self, kind: str, square: Square, *, lore: str | None = None, **changes: Any) -> Figure:
        figure = figure_of(kind, lore)
        figure.id = self.state.numbered(kind)
        figure.seat = self.state.seats if self.state.dark.human else None
        return self._add(figure, square, changes)

    def give(self, figure: Figure, *designs: str) -> tuple[str, ...]:
        """New items, into its pack."""
        items = tuple(self.state.numbered(design) for design in designs)
        figure.pack += items
        return items

    def start(self, side: Side = Side.HEROES, *, seed: int = 1, dice: Callable[[str], Dice] = Dice) -> Match:
        """From the start of that side's turn."""
        state = self.state
        self.show(*(figure.square for figure in state.standing()))
        for figure in state.standing():
            figure.bulk = bulk_at(state, figure, figure.square)
        state.options = state.options.model_copy(update={"heroes": tuple(hero.kind for hero in state.party)})
        state.fought, state.agenda = state.in_combat, [Step(turns.TURN, (side.value,))]
        record = Record(
            RULES.id, state.seats + state.options.human_dark, seed, state.options.model_dump(mode="json")
        )
        return Match(RULES, record, state, dice=dice)

    def _add(self, figure: Figure, square: Square, changes: dict[str, Any]) -> Figure:
        figure.square = square
        scores = {name: value for name, value in changes.items() if name not in Figure.__slots__}
        if unknown := scores.keys() - type(figure.attributes).model_fields.keys():
            raise TypeError(f"a figure has no {', '.join(unknown)}")
        figure.attributes = figure.attributes.model_copy(update=scores)
        for name in changes.keys() - scores.keys():
            setattr(figure, name, changes[name])
        self.state.figures[figure.id] = figure
        return figure
