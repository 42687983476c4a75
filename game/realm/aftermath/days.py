"""What each character and hired leader did in one day, read from its views and its journal."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine import Event
from engine.core.hindsight import Chapter
from engine.realm import events as e
from engine.realm.state import Phase
from engine.realm.terms import Activity
from engine.realm.views import View


class Leg(NamedTuple):
    """Between clearings, tiles or the map's edge. One that is not `walked` is flown, or is magic."""

    start: str
    end: str
    walked: bool


@dataclass(slots=True)
class Outing:
    seat: int
    start: str
    """Empty for someone who never reached the map."""
    place: str
    """The last clearing or tile that he reached."""
    plan: list[Phase]
    guide: str | None = None
    legs: list[Leg] = field(default_factory=list)
    begun: int = 0
    cancelled: set[int] = field(default_factory=set)
    improvised: bool = False
    died: bool = False

    def go(self, start: str, end: str, walked: bool) -> None:
        if start != end:
            self.legs.append(Leg(start, end, walked))
        self.place = end

    def begin(self, index: int, phase: Phase) -> None:
        """A spell may blank a recorded phase. Any other that was not recorded was chosen as it came."""
        self.begun, blank = index + 1, phase.activity is Activity.BLANK
        recorded = self.plan[index].activity if index < len(self.plan) else None
        if blank and recorded not in (None, Activity.BLANK):
            self.cancelled.add(index)
        elif recorded is not phase.activity:
            self.plan[index:] = [phase]
            self.improvised |= not blank


def outings_of(day: Chapter) -> dict[str, Outing]:
    morning: View = day.opening
    outings = {
        name: Outing(who.seat, who.place, who.place, list(morning.owned[name].plan), who.guide)
        for name, who in morning.individuals.items()
    }
    for event in day.events:
        for name in (getattr(event, "who", ""), *getattr(event, "followers", ())):
            if name in outings:
                _note(outings[name], event)
    return outings


def _note(outing: Outing, event: Event) -> None:
    match event:
        case e.Moved():
            outing.go(event.start, event.end, walked=True)
        case e.Flew() | e.FlewAway():
            outing.go(event.start, event.tile, walked=False)
        case e.Landed():
            outing.go(outing.place, event.clearing, walked=False)
        case e.Teleported() if event.end:
            outing.go(event.start, event.end, walked=False)
        case e.PhaseBegan():
            outing.begin(event.index, event.phase)
        case e.PhaseCancelled():
            outing.cancelled.add(outing.begun - 1)
        case e.Died():
            outing.died = True
