"""The decisions of the advanced rules, and the options that they add to an activation.

In an activation, figure -> the other figure:  mount:MOUNT;  command:GIANT, with bonus and
needs;  pounce:ENEMY, with bonus, needs and height.  Figure -> square:  dismount:X,Y;  scale:X,Y, with bonus,
needs and height.  Also:  lead:MOUNT;  tether, which lets go of the reins;  let_go, of a wall or an enemy;
unload:ITEM  item, from a mount that was given it;  quaff:ITEM  item, for a creature.
"""

from collections.abc import Sequence
from enum import StrEnum

from engine.core.decisions import Option, Rule
from engine.dungeon.asking import ask
from engine.dungeon.figures import Figure
from engine.dungeon.terms import Square, place_of, square_of


class Extra(StrEnum):
    LANDING = "landing"
    """Where a figure comes down, off a mount or an enemy or from a failed leap. alight:X,Y  it -> square"""
    POUNCE = "pounce"
    """A leap on to a larger enemy has succeeded. alight:X,Y  leaper -> square, to attack;  cling"""


def landings(figure: Figure, squares: Sequence[Square]) -> list[Option]:
    return [Option(f"alight:{place_of(square)}", figure.id, place_of(square)) for square in squares]


def choose_landing(chooser: Figure, figure: Figure, squares: Sequence[Square]) -> Rule[Square]:
    """The artificial Dark Player takes the first."""
    if not chooser.commanded or len(squares) == 1:
        return squares[0]
    return square_of(str((yield from ask(chooser, Extra.LANDING, landings(figure, squares))).place))
