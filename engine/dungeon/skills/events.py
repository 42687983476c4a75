"""What skills and companions do that no other event tells."""

from engine.core.events import Event, event, events_in
from engine.dungeon.figures import Figure


@event("skill-told", "skills")
class SkillTold(Event):
    """`how` is guards, interposes, snares, gazes, swallows or teaches, with an `other`; or forfeits,
    takes_off or lands."""

    who: str
    how: str
    other: str | None = None
    skill: str = ""


@event("tracked", "skills", reveals=True)
class Tracked(Event):
    who: str
    cards: tuple[str, ...]


@event("transformed", "skills")
class Transformed(Event):
    """The figure as it now is."""

    figure: Figure


@event("companion-joined", "companions")
class CompanionJoined(Event):
    """It has been hired or refitted."""

    figure: Figure


@event("companion-parted", "companions")
class CompanionParted(Event):
    """`why` is slain, unpaid, orphaned or dismissed."""

    who: str
    why: str


@event("companion-reassigned", "companions")
class CompanionReassigned(Event):
    who: str
    hero: str


EVENTS = events_in(list(globals().values()))
