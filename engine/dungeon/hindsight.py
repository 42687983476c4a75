"""A finished adventure, round by round."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.events import Event
from engine.core.hindsight import Progress, Retrospect
from engine.dungeon.campaign.events import WeekBegan
from engine.dungeon.effects.asking import vitality_left
from engine.dungeon.events import TurnBegan
from engine.dungeon.human.laying import laid_bare
from engine.dungeon.human.state import DARK
from engine.dungeon.state import State
from engine.dungeon.terms import Side
from engine.dungeon.views import View, view_of

MEASURES = ("achievements", "dark", "vitality", "coins")


class DungeonRetrospect(Retrospect[State]):
    def opens_chapter(self, event: Event) -> bool:
        """A campaign's chapters are its weeks."""
        return isinstance(event, WeekBegan) or (isinstance(event, TurnBegan) and event.side is Side.HEROES)

    def opening(self, state: State) -> View:
        view = view_of(state, None)
        view.board = laid_bare(state)
        return view

    def closing(self, state: State, chapter: int, events: Sequence[Event]) -> View:
        if state.campaign:
            state.campaign = replace(state.campaign, turn=chapter)
        else:
            state.round = chapter
        return self.opening(state)

    def progress(self, state: State, events: Sequence[Event]) -> dict[int, Progress]:
        """Vitality and coins are those of all a seat's heroes together."""
        found = {}
        for seat in range(state.seats):
            heroes = [hero for hero in (*state.party, *state.apart) if hero.seat == seat and not hero.owner]
            first = next(hero for hero in (*heroes, *state.absent, *state.aside) if hero.seat == seat)
            vitality = sum(vitality_left(state, hero) for hero in heroes if hero.presence in ("here", "left"))
            values = (
                state.campaign.score if state.campaign else state.achievements,
                state.dark_achievements,
                vitality,
                sum(hero.coins for hero in heroes),
            )
            found[seat] = Progress(first.kind, _measured(state, values), {})
        if state.options.human_dark:
            standing = values[0], state.dark_achievements, 0, 0
            found[state.seats] = Progress(DARK, _measured(state, standing), {})
        return found


def _measured(state: State, values: Sequence[int]) -> dict[str, float]:
    """A campaign keeps no total of the Dark Player's points."""
    pairs = zip(MEASURES, values, strict=True)
    return {key: value for key, value in pairs if key != "dark" or not state.campaign}


RETROSPECT = DungeonRetrospect()
