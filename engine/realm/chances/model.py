"""A round of combat as plain values: all that the dice still have to decide, and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.realm.combat.blows import Blow, Guard, Maneuver, counter_blow
from engine.realm.combat.layout import body_of
from engine.realm.combat.sheets import is_fickle, is_tremendous
from engine.realm.components import Counter
from engine.realm.terms import Lane

LANES = tuple(Lane)
Spread: TypeAlias = tuple[tuple[int, float], ...]
"""Numbers, each with its chance."""


class Sides:
    """A counter's blow and maneuver, by whether it lies dark side up and by its lane."""

    def __init__(self, name: str, values: Counter, target: str | None) -> None:
        self.name, self.body, self.target, self.fickle = name, body_of(name), target, is_fickle(name)
        self.blows = tuple(
            {lane: counter_blow(name, dark, target, lane, values) if target else None for lane in LANES}
            for dark in (False, True)
        )
        self.seizes = is_tremendous(self.body)
        self.moves = tuple(values.face(dark).move or 0 for dark in (False, True))
        self.maneuvers = tuple({lane: Maneuver(lane, time) for lane in LANES} for time in self.moves)


sides_of = lru_cache(maxsize=512)(Sides)


@dataclass(frozen=True, slots=True)
class Blend(Blow):
    """10.D.3.4: a hit that may come with any of several adjustments."""

    adjustments: Spread = ()


class Token(NamedTuple):
    sides: Sides
    lane: Lane
    dark: bool


class Zone(NamedTuple):
    """8.4.6: counters that one die moves, unless they are a defending hireling's and stay `steady`."""

    tokens: tuple[Token, ...]
    steady: bool = False


class Chits(NamedTuple):
    """Those of a character's chits that are unwounded, and that each result of the Pit would touch."""

    unwounded: frozenset[str]
    quailing: frozenset[str] = frozenset()
    blighted: frozenset[str] = frozenset()
    magic: frozenset[str] = frozenset()


class Figure(NamedTuple):
    """A combatant. A `horse` takes the blows first; `lives` are the dents that each piece of armor takes."""

    guard: Guard
    controller: str | None = None
    horse: str | None = None
    hidden: bool = False
    warded: bool = False
    grips: bool = False
    missile: Spread = ()
    """His changes of harm by the Missile table. Where every hit is rolled for (10.D.3.4), his bare rolls."""
    pit: Spread = ()
    wished: bool = False
    lives: tuple[tuple[str, int], ...] = ()
    chits: Chits | None = None
    """`None` for anyone who cannot die of wounds."""
    wounds: int = 0
    is_character: bool = False
    serious: Spread = ()
    """10.A.1: how many wounds a serious one is."""
    own_pit: Spread = ()
    """10.C.4: his rolls when he casts it on another."""
    defies_curses: bool = False


@dataclass(slots=True)
class Round:
    """It is seen from the side of `who`, the one character whose play is known."""

    who: str
    figures: Mapping[str, Figure]
    zones: tuple[Zone, ...]
    first: bool
    blows: tuple[Blow, ...] = ()
    maneuver: Maneuver | None = None
    held: Mapping[str, str] = field(default_factory=dict)
    """Each red-side-up monster's victim."""
    shifts: frozenset[str] = frozenset()
    """What he may turn to a better lane once the dice have fallen: "attack", "maneuver"."""
    tiring: bool = False
    """8.4.7d.4: one more round under the Elusive Cloak alone is his last."""
    own: Maneuver | None = None
    """10.D.3.2: his own maneuver, beside his horse's."""

    @property
    def rolled(self) -> bool:
        """10.D.3.4."""
        return self.figures[self.who].guard.rolled
