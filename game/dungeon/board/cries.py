"""The word or number that rises from a figure when something happens to it."""

from typing import NamedTuple

from art.palette import CREAM, GLOW
from engine import Event
from engine.dungeon import events as e
from engine.dungeon.combat import events as fight
from game.dungeon import words
from game.dungeon.language import _

HARM, BALM, SPARK = "#ff6a50", "#8fe08a", "#cdb8ff"


class Cry(NamedTuple):
    who: str
    text: str
    colour: str = CREAM


def cry_for(event: Event) -> Cry | None:
    match event:
        case fight.Hurt() if event.wounds:
            return Cry(event.who, f"−{event.wounds}", HARM)
        case fight.Hurt() | fight.Shrugged():
            return Cry(event.who, _("Unharmed"))
        case fight.Healed():
            return Cry(event.who, f"+{event.wounds}", BALM)
        case fight.AttackSettled(outcome="hit"):
            return Cry(event.target, _("Critical hit!") if event.criticals else _("Hit!"), GLOW)
        case fight.AttackSettled(outcome="fumble") | fight.SpellCast(outcome="fumble"):
            return Cry(event.who, _("Fumble!"), HARM)
        case fight.AttackSettled():
            return Cry(event.target, _("Miss"))
        case fight.Blocked():
            return Cry(event.who, _("Blocked"))
        case fight.SpellCast(outcome="cast"):
            return Cry(event.who, words.name(f"spell:{event.spell}"), SPARK)
        case fight.SpellCast():
            return Cry(event.who, _("Dispelled") if event.outcome == "dispelled" else _("It fizzles"))
        case fight.ConditionChanged(gained=True):
            return Cry(event.who, words.name(f"condition:{event.condition}"), GLOW)
        case fight.Surprised():
            return Cry(event.who, _("Surprised!"), GLOW)
        case e.FateDefied():
            return Cry(event.who, _("Saved by Fortune"), BALM)
    return None
