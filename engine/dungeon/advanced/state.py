"""What the advanced rules keep in the scene. It is public and frozen, so a change replaces it."""

from typing import Literal

from engine.core.frozen import frozen
from engine.dungeon.terms import Square

Hold = Literal["ride", "lead", "cling"]


@frozen
class Bond:
    """One figure rides another, leads it by the reins, or clings to it. Only one who leads stands apart."""

    who: str
    to: str
    how: Hold


@frozen
class Climb:
    """A figure partway up or down a wall. It stays on the square where it began until it is over."""

    who: str
    start: Square
    to: Square
    gone: int
    """Points of height."""


@frozen
class Advanced:
    bonds: tuple[Bond, ...] = ()
    climbs: tuple[Climb, ...] = ()
    saddled: tuple[str, ...] = ()
    """The mounts that were mounted or left in this turn, and so cannot gallop."""
    harried: tuple[str, ...] = ()
    """A riderless mount's id for each attack on it."""
    grudges: tuple[tuple[str, str], ...] = ()
    """Each riderless mount with an enemy that has struck at it since its side's last turn."""
    bolted: tuple[str, ...] = ()
    commanded: tuple[str, ...] = ()
    """The giants that their tamers have tried to rouse in this turn."""
    roused: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    """The creatures that the artificial Dark Player has had its chance to equip."""
    bought: tuple[str, ...] = ()
    """The design of each item that the Dark Player has bought."""
    tallies: tuple[tuple[str, int], ...] = ()
    """Each hero's own achievements."""
    late: tuple[str, ...] = ()
    """Those whose time has run out in this turn."""
