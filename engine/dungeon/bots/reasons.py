"""Why the adventurer chooses as it does. What it concerns is the advised option's piece and place."""

from enum import StrEnum

from engine.core.bots import Advice
from engine.core.decisions import Detail, Option


class Why(StrEnum):
    """Each docstring names the values that come with the key. A `chance` is a percentage."""

    ONLY_CHOICE = "only-choice"
    NOTHING_MORE = "nothing-more"
    """Nothing else is worth doing."""
    GOES_NEXT = "goes-next"
    """The hero who should act now, so as not to be in the others' way."""
    FINISH = "finish"
    GIVE_UP = "give-up"
    """No way on can be found."""
    EXPLORE = "explore"
    """Make for the nearest unexplored door, or open it."""
    MISSION = "mission"
    """Make for an objective, or attend to it."""
    WAY_OUT = "way-out"
    TREASURE = "treasure"
    """A chest, a piece of furniture or the fallen may hold something of use."""
    KEEP_TOGETHER = "keep-together"
    """Close up behind the hero who leads, or wait for the others."""
    MAKE_WAY = "make-way"
    CROSS = "cross"
    """A pit, water or a trap is in the way."""
    REARM = "rearm"
    """Pick up or take out the gear that it fights best with."""
    BEST_KEEPER = "best-keeper"
    """This hero has most use for it."""
    TOO_HEAVY = "too-heavy"
    RECOVER = "recover"
    """Restore Vitality or Mana, or cure a condition."""
    ATTACK = "attack"
    """chance (to hit or to cast). Of all that it could do, this does most harm."""
    SUPPORT = "support"
    """A spell, a skill or a potion that will tell for the rest of the fight."""
    TAKE_POSITION = "take-position"
    """target, chance. From there it can attack."""
    CLOSE_IN = "close-in"
    """No enemy can be attacked in this turn."""
    FACE_ENEMY = "face-enemy"
    BETTER_ODDS = "better-odds"
    """The attack is better with this skill switched on, or off."""
    RELOAD = "reload"
    REROLL = "reroll"
    """The dice can hardly fall worse."""
    SAVE_FORTUNE = "save-fortune"
    """It will be needed against a fatal blow."""
    CHEAT_DEATH = "cheat-death"
    FREE_SHOT = "free-shot"
    """chance"""
    DISPEL = "dispel"
    """chance"""
    SAVE_MANA = "save-mana"
    """chance (to dispel)"""
    PUSH = "push"
    """Over an edge, or away from a hero who would rather shoot or cast."""
    STAND_FIRM = "stand-firm"
    """Nothing is gained by moving anyone, or by sheltering."""
    BLOCK = "block"
    STEP_ASIDE = "step-aside"
    # In the Dark Player's seat.
    LOOK_AT_HAND = "look-at-hand"
    CREATURE_NEXT = "creature-next"
    MAUL = "maul"
    """target, chance"""
    STALK = "stalk"
    """target, chance"""
    PRESS = "press"
    SPARE_CREATURE = "spare-creature"
    FACE_HEROES = "face-heroes"
    ROB = "rob"
    DRAW = "draw"
    PEOPLE = "people"
    RECRUIT = "recruit"
    STRENGTHEN = "strengthen"
    LIE_IN_WAIT = "lie-in-wait"
    CASH_IN = "cash-in"
    SAVE_RESERVE = "save-reserve"


def advice(option: Option | str, why: Why, **values: Detail) -> Advice:
    return Advice(option if isinstance(option, str) else option.id, why.value, tuple(values.items()))


def percent(chance: float) -> int:
    return round(100 * chance)
