"""Painted portraits of the characters."""

from art.likeness import framed
from art.pen import Pen
from art.realm.likeness.sitters import SITTERS


def likeness(pen: Pen, x: float, y: float, w: float, h: float, who: str) -> None:
    """The framed portrait of one of SITTERS, filling (x, y, w, h)."""
    framed(pen, x, y, w, h, SITTERS[who])
