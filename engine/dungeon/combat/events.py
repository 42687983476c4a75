"""What happens in a fight. The dice themselves come as `Rolled`, and pushes as `Moved`.

A `source` is `KIND:ID`, as in a `Term`.
"""

from engine.core.events import Event, event, events_in
from engine.dungeon.effects.status import Lasting, Sustained
from engine.dungeon.effects.terms import Condition
from engine.dungeon.terms import Square


@event("initiative-decided", "initiative")
class InitiativeDecided(Event):
    hero: str
    creature: str
    heroes_won: bool


@event("surprised", "initiative")
class Surprised(Event):
    who: str


@event("disengaged", "zones")
class Disengaged(Event):
    who: str
    enemy: str
    freed: bool


@event("attacked", "attacks")
class Attacked(Event):
    """`how` is melee, shot, throw or snap; or stray, for a miss that hits a friend; or free, with no roll."""

    who: str
    target: str
    weapon: str
    how: str


@event("attack-settled", "attacks")
class AttackSettled(Event):
    """`outcome` is hit, miss or fumble."""

    who: str
    target: str
    outcome: str
    criticals: int = 0


@event("blocked", "shields")
class Blocked(Event):
    who: str
    item: str


@event("sheltered", "shields")
class Sheltered(Event):
    who: str


@event("broke", "breakage")
class Broke(Event):
    who: str
    item: str


@event("reloaded", "attacks")
class Reloaded(Event):
    who: str
    item: str


@event("declared", "skills")
class Declared(Event):
    who: str
    skill: str
    on: bool


@event("power-used", "skills")
class PowerUsed(Event):
    who: str
    source: str
    targets: tuple[str, ...]


@event("hastened", "skills")
class Hastened(Event):
    """It has gained an attack."""

    who: str
    source: str


@event("spell-cast", "magic")
class SpellCast(Event):
    """`outcome` is cast, failed, fumble or dispelled. `squares` are those that it covers."""

    who: str
    spell: str
    aim: Square
    outcome: str
    squares: tuple[Square, ...] = ()
    target: str | None = None


@event("dispel-tried", "dispelling")
class DispelTried(Event):
    who: str
    spell: str
    dispelled: bool


@event("spell-sustained", "magic")
class SpellSustained(Event):
    spell: Sustained


@event("spell-ended", "magic")
class SpellEnded(Event):
    who: str
    spell: str


@event("mana-changed", "magic")
class ManaChanged(Event):
    who: str
    by: int
    left: int


@event("hurt", "damage")
class Hurt(Event):
    """`wounds` may be 0, when the armour held. `total` is all that it now has."""

    who: str
    wounds: int
    total: int
    source: str
    by: str | None = None


@event("shrugged", "damage")
class Shrugged(Event):
    """`thanks` is what spared it a wound, a blow or a spell: a source, or `trait:` and a trait."""

    who: str
    thanks: str


@event("healed", "damage")
class Healed(Event):
    who: str
    wounds: int
    total: int
    source: str


@event("condition-changed", "conditions")
class ConditionChanged(Event):
    who: str
    condition: Condition
    gained: bool


@event("lasting-changed", "conditions")
class LastingChanged(Event):
    who: str
    lasting: Lasting
    gained: bool


EVENTS = events_in(list(globals().values()))
