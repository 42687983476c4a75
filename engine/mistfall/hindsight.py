"""A finished quest with every location shown."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.hindsight import Progress, Retrospect
from engine.mistfall.events import RoundBegan
from engine.mistfall.reckoning import cards_left
from engine.mistfall.seeing import view_of
from engine.mistfall.state import State
from engine.mistfall.terms import END_OF_TIME
from engine.mistfall.views import View

MEASURES = ("life", "focus", "time", "slain")


class MistfallRetrospect(Retrospect[State]):
    def opens_chapter(self, event: Event) -> bool:
        return isinstance(event, RoundBegan)

    def opening(self, state: State) -> View:
        return view_of(state, None, unveiled=True)

    def closing(self, state: State, chapter: int, events: Sequence[Event]) -> View:
        state.round = chapter
        return self.opening(state)

    def progress(self, state: State, events: Sequence[Event]) -> dict[int, Progress]:
        """A seat with several heroes has their sum, under the name of its first."""
        found = {}
        for seat in sorted({hero.seat for hero in state.heroes}):
            own = [hero for hero in state.heroes if hero.seat == seat]
            life, focus = sum(map(cards_left, own)), sum(hero.focus for hero in own)
            values = (life, focus, END_OF_TIME - state.time, state.slain)
            found[seat] = Progress(own[0].id, dict(zip(MEASURES, values, strict=True)), {})
        return found


RETROSPECT = MistfallRetrospect()
