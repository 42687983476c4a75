"""The rulebook's vocabulary. Saves hold these values."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Weight(IntEnum):
    """The one scale for weight, strength, harm and vulnerability."""

    N = 0
    L = 1
    M = 2
    H = 3
    T = 4


class Lane(StrEnum):
    """An attack's direction, and the maneuver that it intercepts: Charge, Dodge, Duck."""

    THRUST = "thrust"
    SWING = "swing"
    SMASH = "smash"


class Action(StrEnum):
    MOVE = "move"
    FIGHT = "fight"
    MAGIC = "magic"
    DUCK = "duck"
    BERSERK = "berserk"
    FLY = "fly"
    MOVE_FIGHT = "move_fight"

    moves: bool
    fights: bool
    evades: bool
    """It can be played as a maneuver."""

    def __init__(self, name: str) -> None:
        self.moves = name in ("move", "move_fight")
        self.fights = name in ("fight", "move_fight")
        self.evades = self.moves or name in ("duck", "fly")

    @property
    def family(self) -> "Action":
        """4.2.4a: what a chit counts as for fatigue."""
        return {Action.DUCK: Action.MOVE, Action.BERSERK: Action.FIGHT}.get(self, self)


class ChitState(StrEnum):
    ACTIVE = "active"
    FATIGUED = "fatigued"
    WOUNDED = "wounded"
    ALERTED = "alerted"
    ENCHANTED = "enchanted"
    """A colour chit."""
    COMMITTED = "committed"
    """Tied up in a spell."""


class Terrain(StrEnum):
    WOODS = "woods"
    MOUNTAIN = "mountain"
    CAVE = "cave"


class Activity(StrEnum):
    MOVE = "move"
    HIDE = "hide"
    SEARCH = "search"
    REST = "rest"
    ALERT = "alert"
    TRADE = "trade"
    HIRE = "hire"
    BLANK = "blank"
    ENCHANT = "enchant"
    FLY = "fly"
    PEER = "peer"
    REMOTE_ENCHANT = "remote_enchant"
    CACHE = "cache"


class Period(StrEnum):
    SETUP = "setup"
    BIRDSONG = "birdsong"
    SUNRISE = "sunrise"
    DAYLIGHT = "daylight"
    SUNSET = "sunset"
    EVENING = "evening"
    MIDNIGHT = "midnight"
    OVER = "over"


class Stage(StrEnum):
    """The parts of a round of combat."""

    LURING = "luring"
    DEPLOYMENT = "deployment"
    ENCOUNTER = "encounter"
    TARGETS = "targets"
    MELEE = "melee"
    RESULTS = "results"
    FATIGUE = "fatigue"


class Curse(StrEnum):
    EYEMIST = "eyemist"
    SQUEAK = "squeak"
    WITHER = "wither"
    ILL_HEALTH = "ill_health"
    ASHES = "ashes"
    DISGUST = "disgust"


class Category(StrEnum):
    GREAT_TREASURES = "great_treasures"
    SPELLS = "spells"
    FAME = "fame"
    NOTORIETY = "notoriety"
    GOLD = "gold"


class Standing(StrEnum):
    """Where a seat stands in the game."""

    JOINING = "joining"
    PLAYING = "playing"
    DEAD = "dead"
    RETIRED = "retired"
    LEFT = "left"


class Relationship(IntEnum):
    """Its name, in lower case, is the column of the Meeting table."""

    ENEMY = -2
    UNFRIENDLY = -1
    NEUTRAL = 0
    FRIENDLY = 1
    ALLY = 2


class Purpose(StrEnum):
    """Why the Meeting table is used."""

    TRADE = "trade"
    HIRE = "hire"
    BATTLE = "battle"


class DiceTable(StrEnum):
    """The tables that characters roll on, by their ids in the data."""

    HIDE = "hide"
    PEER = "peer"
    LOCATE = "locate"
    LOOT = "loot"
    MAGIC_SIGHT = "magic_sight"
    READING_RUNES = "reading_runes"
    MEETING = "meeting"
    COMMERCE = "commerce"
    MISSILE = "missile"
    CURSES = "curses"
    WISHES = "wishes"
    POWER_OF_THE_PIT = "power_of_the_pit"
    TRANSFORM = "transform"
    VIOLENT_STORM = "violent_storm"
    LOST = "lost"
    CRYPT_OF_THE_KNIGHT = "crypt_of_the_knight"
    ENCHANTED_MEADOW = "enchanted_meadow"
    TOADSTOOL_CIRCLE = "toadstool_circle"
    ASSIGNMENT = "assignment"
    """8.3.5a: the roll for who is attacked, which has no table and no upper limit."""
    SERIOUS_WOUND = "serious_wound"
    OPTIONAL_MISSILE = "optional_missile"
    FUMBLE = "fumble"
    STUMBLE = "stumble"


class Term(StrEnum):
    """10.D.3: what a fight adds to a roll."""

    TIME = "time"
    UNDERCUT = "undercut"
    RIDER_TIME = "rider_time"
    RIDER_UNDERCUT = "rider_undercut"
    STANDING = "standing"
    ATTACKERS = "attackers"
    PURSUIT = "pursuit"


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Part of a roll's modifier. `why` is a `Term`, or the id of an advantage, a treasure or a spell."""

    why: str
    amount: int


LOOT_TABLES = (
    DiceTable.LOOT,
    DiceTable.CRYPT_OF_THE_KNIGHT,
    DiceTable.ENCHANTED_MEADOW,
    DiceTable.TOADSTOOL_CIRCLE,
)
SEARCH_TABLES = (
    DiceTable.PEER,
    DiceTable.LOCATE,
    DiceTable.MAGIC_SIGHT,
    DiceTable.READING_RUNES,
    *LOOT_TABLES,
)
ENHANCED = (Activity.FLY, Activity.PEER, Activity.REMOTE_ENCHANT)
"""6.2.1b."""

EDGE = "edge"
"""Stands for the edge of the map wherever a clearing is expected."""
FOREST = "forest"
"""Stands for the woods between a tile's clearings wherever a road is expected."""
MIST = "mist"
SPELL = "spell"
"""The piece that stands for the spell being cast, when it is aimed or attacks."""
DAYS_IN_WEEK = 7
FULL_STAGE, CHITS_IN_STAGE = 4, 3
"""10.E.5.1: outside the Development Game every character is at his last stage."""
CACHE = "cache"
"""10.A.4: caches are `cache#1` and so on."""
DROPPED = "dropped"


def dropped_in(clearing: str) -> str:
    """10.A.5.2: the pile of what lies there in plain sight."""
    return f"{DROPPED}#{clearing}"
