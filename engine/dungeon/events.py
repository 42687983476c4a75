"""What happens outside combat. Combat and the Dark Player declare their own events.

Each holds the new values of what it changed, so that `catching_up.advance` can keep a lagging view in step.
Its rule is the heading in the rulebook's summary, as a key.
"""

from engine.core.events import Event, event, events_in
from engine.dungeon.dice import Roll
from engine.dungeon.figures import Figure, Presence
from engine.dungeon.pieces import Door, Dropped, Fixture, Obstacle, Section
from engine.dungeon.terms import Ending, Feat, Ground, Light, Side, Square


@event("turn-began", "turn")
class TurnBegan(Event):
    side: Side
    round: int


@event("activated", "activation")
class Activated(Event):
    who: str


@event("activation-ended", "activation")
class ActivationEnded(Event):
    who: str


@event("rolled", "tests")
class Rolled(Event):
    roll: Roll
    again: str = ""
    """What had it rolled again: `fortune`, or a source such as `skill:elite`."""


@event("fortune-spent", "fortune")
class FortuneSpent(Event):
    who: str
    left: int
    fate: bool = False
    """Against a knockout, rather than for a reroll."""


@event("fate-defied", "fortune")
class FateDefied(Event):
    who: str


@event("achieved", "achievements")
class Achieved(Event):
    side: Side
    feat: Feat
    points: int
    total: int


@event("appeared", "placement", reveals=True)
class Appeared(Event):
    figure: Figure


@event("removed", "knockout")
class Removed(Event):
    """A figure is no longer on its feet: `presence` is `fallen`, `carried` or `left`; or `here` again."""

    who: str
    presence: Presence
    square: Square
    by: str | None = None


@event("moved", "movement")
class Moved(Event):
    """`how` is walk, run, swim, jump, climb, fall, back (from a trap), or whatever combat calls it."""

    who: str
    path: tuple[Square, ...]
    facing: int
    how: str = "walk"
    bulk: tuple[Square, ...] = ()
    spent: int = 0


@event("turned", "facing")
class Turned(Event):
    who: str
    facing: int


@event("paced", "running")
class Paced(Event):
    """A run or a swim has been rolled for."""

    who: str
    how: str
    allowance: int


@event("fell", "falls")
class Fell(Event):
    who: str
    height: int
    """0 for a chasm, which has no bottom."""


@event("section-revealed", "revealing", reveals=True)
class SectionRevealed(Event):
    section: Section
    doors: tuple[Door, ...]
    fixtures: tuple[Fixture, ...]
    exits: tuple[Square, ...] = ()
    who: str | None = None


@event("door-changed", "doors")
class DoorChanged(Event):
    """`how` is opened, closed, struck, broken or found."""

    who: str
    door: Door
    how: str


@event("fixture-changed", "furniture")
class FixtureChanged(Event):
    """`how` is opened, examined, struck, broken, destroyed (it is gone), moved, persuaded, refused, closed
    (it is too late to search it), rested, recovered (the casts of the hero's spells are renewed) or found."""

    who: str
    fixture: Fixture
    how: str


@event("obstacle-changed", "traps", reveals=True)
class ObstacleChanged(Event):
    """`how` is met (a lock or a riddle), detected or failed, after which it is on the board; or overcome,
    disarmed or sprung, after which it is not."""

    who: str
    obstacle: Obstacle
    how: str


@event("ground-changed", "terrain")
class GroundChanged(Event):
    squares: tuple[Square, ...]
    ground: Ground


@event("light-changed", "light")
class LightChanged(Event):
    section: str
    light: Light


@event("searched", "searching", reveals=True)
class Searched(Event):
    """`what` is room, secret_doors or corpses."""

    who: str
    what: str
    section: str
    found: bool


@event("found", "searching")
class Found(Event):
    who: str
    coins: int = 0
    items: tuple[str, ...] = ()
    treasure: str | None = None


@event("gear-changed", "equipment")
class GearChanged(Event):
    """`how` is equipped, stowed, gave, received, dropped, took, used, lit, identified, lost or coins."""

    who: str
    how: str
    item: str | None
    hands: tuple[str, ...]
    body: tuple[str, ...]
    pack: tuple[str, ...]
    lit: tuple[str, ...]
    coins: int
    dropped: tuple[Dropped, ...] = ()
    """All that now lies on the floor."""


@event("fortune-gained", "fortune")
class FortuneGained(Event):
    who: str
    left: int


@event("accomplished", "ending")
class Accomplished(Event):
    pass


@event("ended", "ending")
class Ended(Event):
    ending: Ending


EVENTS = events_in(list(globals().values()))
