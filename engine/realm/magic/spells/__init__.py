"""What each spell does as it comes to life. What it does while it lasts is an `Effect`."""

from engine.realm.magic.spells import attacks, breakers, forecast, fortunes, lore, masteries, shapes, wards
from engine.realm.magic.spells.base import WORKINGS, Working
from engine.realm.state import Casting

__all__ = [
    "attacks",
    "breakers",
    "forecast",
    "fortunes",
    "lore",
    "masteries",
    "shapes",
    "wards",
    "working_of",
]

_PLAIN = Working()


def working_of(casting: Casting) -> Working:
    return WORKINGS.get(casting.spell, _PLAIN)
