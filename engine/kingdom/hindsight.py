"""A finished game of Enchanted Kingdom's Quest with every token shown."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.hindsight import Progress, Retrospect
from engine.kingdom.events import RoundBegan
from engine.kingdom.scoring import score_of
from engine.kingdom.seeing import view_of
from engine.kingdom.state import State
from engine.kingdom.views import View

MEASURES = ("score", "objects", "gold", "hearts")


class KingdomRetrospect(Retrospect[State]):
    def opens_chapter(self, event: Event) -> bool:
        return isinstance(event, RoundBegan)

    def opening(self, state: State) -> View:
        return view_of(state, None, unveiled=True)

    def closing(self, state: State, chapter: int, events: Sequence[Event]) -> View:
        state.round = chapter
        return self.opening(state)

    def progress(self, state: State, events: Sequence[Event]) -> dict[int, Progress]:
        """A seat's score outlives its heroes, so a death does not end its line."""
        found = {}
        for hero in state.heroes:
            score = score_of(hero)
            values = dict(zip(MEASURES, (score.points, score.objects, score.gold, hero.hearts), strict=True))
            found[hero.seat] = Progress(str(hero.archetype), values, {})
        return found


RETROSPECT = KingdomRetrospect()
