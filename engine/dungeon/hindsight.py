"""A finished adventure, round by round."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.events import Event
from engine.core.hindsight import Progress, Retrospect
from engine.dungeon.board import Board
from engine.dungeon.dark.obstacles import hidden_traps
from engine.dungeon.effects.asking import vitality_left
from engine.dungeon.events import TurnBegan
from engine.dungeon.state import State
from engine.dungeon.terms import Side
from engine.dungeon.views import View, view_of

MEASURES = ("achievements", "dark", "vitality", "coins")


class DungeonRetrospect(Retrospect[State]):
    def opens_chapter(self, event: Event) -> bool:
        return isinstance(event, TurnBegan) and event.side is Side.HEROES

    def is_planning(self, state: State) -> bool:
        return False

    def opening(self, state: State) -> View:
        view = view_of(state, None)
        view.board = _laid_bare(state)
        return view

    def closing(self, state: State, chapter: int, events: Sequence[Event]) -> View:
        state.round = chapter
        return self.opening(state)

    def progress(self, state: State, events: Sequence[Event]) -> dict[int, Progress]:
        """Vitality and coins are those of all a seat's heroes together."""
        found = {}
        for seat in range(state.seats):
            heroes = [hero for hero in state.party if hero.seat == seat]
            vitality = sum(vitality_left(state, hero) for hero in heroes if hero.presence in ("here", "left"))
            values = (
                state.achievements,
                state.dark_achievements,
                vitality,
                sum(hero.coins for hero in heroes),
            )
            found[seat] = Progress(heroes[0].kind, dict(zip(MEASURES, values, strict=True)), {})
        return found


def _laid_bare(state: State) -> Board:
    """The board, with every room, secret door, piece of furniture and hidden trap of the plan."""
    board, plan = state.board, state.plan
    known, seen = board.grid.sections, {section.id for section in board.sections}
    return replace(
        board,
        sections=(*board.sections, *(one for one in plan.sections if one.id not in seen)),
        doors=(*board.doors, *(one for one in plan.doors if not board.door(one.id))),
        fixtures=(*board.fixtures, *(one for one in plan.fixtures if one.squares[0] not in known)),
        obstacles=(*board.obstacles, *hidden_traps(state.dark)),
        exits=tuple(dict.fromkeys((*board.exits, *plan.exits))),
    )


RETROSPECT = DungeonRetrospect()
