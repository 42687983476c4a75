"""A finished game of Magic Realm with everything face up."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.events import Event
from engine.core.hindsight import Fate, Progress, Retrospect
from engine.realm.events import DayBegan, Died, LeftMap, MonstersRolled, MonstersRolledApart
from engine.realm.scoring import score_of
from engine.realm.seeing import view_of
from engine.realm.state import Score, State
from engine.realm.terms import Period
from engine.realm.views import View

SCORE = "score"
"""The measure of progress besides the five categories."""
_ONLOOKER = 0


class RealmRetrospect(Retrospect[State]):
    def opens_chapter(self, event: Event) -> bool:
        return isinstance(event, DayBegan)

    def is_planning(self, state: State) -> bool:
        return state.period is Period.BIRDSONG

    def opening(self, state: State) -> View:
        if state.period is Period.BIRDSONG:
            state.period = Period.SUNRISE
        return _face_up(state)

    def closing(self, state: State, chapter: int, events: Sequence[Event]) -> View:
        state.day, state.period = chapter, Period.MIDNIGHT
        rolls = (die for event in events if isinstance(event, MonstersRolled) for die in event.dice)
        state.prowling = list(dict.fromkeys(rolls))
        apart = (event for event in events if isinstance(event, MonstersRolledApart))
        state.prowling_apart = [list(dict.fromkeys(event.dice)) for event in apart]
        return _face_up(state)

    def progress(self, state: State, events: Sequence[Event]) -> dict[int, Progress]:
        found = {who.seat: _progress(who.id, score_of(state, who)) for who in state.characters}
        for event in events:
            if isinstance(event, Died):
                found[event.seat] = Progress(event.who, {}, {}, Fate.DIED)
            elif isinstance(event, LeftMap) and (score := state.seats[event.seat].score):
                found[event.seat] = _progress(event.who, score, Fate.LEFT)
        return found


def _progress(character: str, score: Score, fate: Fate = Fate.LIVES) -> Progress:
    """9.3.2: what counts towards each requirement, and a total of zero wins."""
    values = {str(line.category): line.recorded + line.owned - line.starting for line in score.lines}
    goals = {str(line.category): line.needed for line in score.lines}
    return Progress(character, {SCORE: score.total, **values}, {SCORE: 0, **goals}, fate)


def _face_up(state: State) -> View:
    """What a player would know who held every seat and had looked at every piece. It has no `own`."""
    seats = {name: who.seat for name, who in state.individuals.items()}
    for who in state.individuals.values():
        who.seat = _ONLOOKER
    for item in state.items.values():
        item.seen_by = [_ONLOOKER]
    for cache in state.caches.values():
        cache.seat = _ONLOOKER
    for chit in state.map_chits.values():
        chit.seen_by = [_ONLOOKER]
        if lost_place := state.map_chits.get(chit.holder or ""):
            chit.holder = lost_place.holder
    view = view_of(state, _ONLOOKER)
    return replace(
        view,
        seat=None,
        own=None,
        individuals={name: replace(who, seat=seats[name]) for name, who in view.individuals.items()},
        spell_faces={box: tuple(cards) for box, cards in state.spell_cards.items()},
    )


RETROSPECT = RealmRetrospect()
