"""What befalls heroes after an adventure. Each change is followed by a `SheetChanged`, which has no words."""

from enum import StrEnum

from engine.core.events import Event, event, events_in
from engine.dungeon.careers.sheet import Advance, HeroSheet, Injury
from engine.dungeon.figures import Figure


class Fate(StrEnum):
    DEAD = "dead"
    """Its body was carried out, and a healer can raise it."""
    HURT = "hurt"
    LOST = "lost"
    AVENGED = "avenged"
    """It died, and an heir takes its name and place."""
    CAPTIVE = "captive"
    MAIMED = "maimed"
    ESCAPED = "escaped"


@event("sheet-changed", "careers")
class SheetChanged(Event):
    sheet: HeroSheet
    body: Figure


@event("fate-rolled", "fate", reveals=True)
class FateRolled(Event):
    hero: str
    die: int
    carried: bool
    fate: Fate


@event("belongings-lost", "fate")
class BelongingsLost(Event):
    hero: str
    items: tuple[str, ...]


@event("captivity-ended", "fate")
class CaptivityEnded(Event):
    """`how` is `ransomed`, `rescued`, `escaped` (nobody was left to help) or `died`."""

    hero: str
    how: str


@event("hero-raised", "fate")
class HeroRaised(Event):
    hero: str


@event("injured", "injuries")
class Injured(Event):
    hero: str
    dice: tuple[int, ...]
    injury: Injury


@event("injury-cured", "injuries")
class InjuryCured(Event):
    hero: str
    injury: Injury


@event("experience-gained", "experience")
class ExperienceGained(Event):
    """`why` is `adventure`, or the place or event that taught it."""

    hero: str
    points: int
    total: int
    why: str


@event("learning-rolled", "experience")
class LearningRolled(Event):
    """With no `group`, the hero may learn a skill of any kind."""

    hero: str
    die: int
    group: str


@event("improved", "experience")
class Improved(Event):
    hero: str
    advance: Advance
    cost: int
    value: int


EVENTS = events_in(list(globals().values()))
