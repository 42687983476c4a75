"""How many days it takes to get somewhere."""

import heapq
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.realm.board import Road, is_cave, phases_to_enter
from engine.realm.bots.situation import Situation
from engine.realm.day.plans import Budget
from engine.realm.terms import DAYS_IN_WEEK, EDGE, Activity, DiceTable

SEARCHES_FOR_A_ROAD = 4
NEVER = 99.0


@dataclass(frozen=True, slots=True)
class Distance:
    """`via` is the first road on the way to the goal, where the goal is what was measured from."""

    days: float
    via: Road | None = None


class Ways:
    def __init__(self, situation: Situation, budget: Budget, toll: Callable[[str], float]) -> None:
        """`toll` gives the days that it is worth to keep out of a clearing."""
        self._roads, self._toll = situation.view.board.roads, toll
        self._known = set(budget.discoveries)
        sunless = any(effect.forgoes_sunlight for effect in situation.effects)
        extras = [extra.activity for extra in budget.extras if not extra.where]
        spare = extras.count(Activity.MOVE) + extras.count(Activity.HIDE) + 2 * bool(budget.pony)
        hides = 0.9 if situation.chances(DiceTable.HIDE, situation.who.place)["hidden"] > 0.7 else 1.1
        calendar = situation.view.calendar
        basic, sunlight = calendar.weather.basic, 0 if sunless else calendar.weather.sunlight
        self._climb = calendar.climb
        self._too_steep = DAYS_IN_WEEK * (calendar.climb > basic + sunlight + extras.count(Activity.MOVE))
        """In winter he may have to wait for a longer day."""
        self.below = 1 / (basic + min(spare, 1) - 0.8)
        """The days that a phase takes in a cave, allowing for the phases spent hiding."""
        self.above = 1 / (basic + spare - 0.5) if sunless else 1 / (basic + sunlight + spare - hides)

    def phase_in(self, clearing: str) -> float:
        return self.below if is_cave(clearing) else self.above

    def _length(self, start: str, end: str, road: Road) -> float:
        searching = SEARCHES_FOR_A_ROAD * self.phase_in(start) if self.is_secret(road) else 0
        phase = max(self.phase_in(start), self.phase_in(end))
        phases = phases_to_enter(end, self._climb)
        return searching + phases * phase + self._toll(end) + self._too_steep * (phases > 1)

    def is_secret(self, road: Road) -> bool:
        return road.discovery is not None and road.discovery not in self._known

    def outward(self, start: str) -> dict[str, Distance]:
        return self._spread([start], lambda here, road: self._length(here, road.to, road))

    def towards(self, goals: Iterable[str]) -> dict[str, Distance]:
        return self._spread(goals, lambda here, road: self._length(road.to, here, road))

    def _spread(self, starts: Iterable[str], length: Callable[[str, Road], float]) -> dict[str, Distance]:
        found = dict.fromkeys(starts, Distance(0))
        queue = [(0.0, start) for start in found]
        while queue:
            days, here = heapq.heappop(queue)
            for road in self._roads[here] if days <= found[here].days else ():
                further = NEVER if road.to == EDGE else days + length(here, road)
                if further < (found[road.to].days if road.to in found else NEVER):
                    found[road.to] = Distance(further, Road(here, road.kind, road.discovery))
                    heapq.heappush(queue, (further, road.to))
        return found
