"""The game's fixed words and numbers."""

from enum import StrEnum

BASE_DICE = 2
STARTING_GOLD = 50
STARTING_PRICE = 125
"""The most that a starting card may be worth."""
MOST_ITEMS = 4
MOST_SPELLS = 4
MOST_CARDS = 12
STOCK = 5
"""The cards shown by a trader, or for a reward of the player's choice."""
SEARCH_ROLL = 5
"""What finds the loot when nobody is home."""
FOUNTAIN_ROLL = 5
"""What makes a neutral fountain give a double counter."""
GAMBLE_ROLL = 4
CAVE_RANGE = 5
DUEL_RESISTANCE = 3
FRENZY_LIFE = 2
OBJECT_POINTS = 5
GOLD_PER_POINT = 100


class Section(StrEnum):
    """The rulebook numbers nothing, so events and refusals cite its headings."""

    CARDS = "cards"
    SETUP = "setup"
    TURN = "turn"
    TILES = "tiles"
    MOVEMENT = "movement"
    VILLAGES = "villages"
    ENEMIES = "enemies"
    COMBAT = "combat"
    FLEEING = "fleeing"
    SPELLS = "spells"
    PLACES = "places"
    DEATH = "death"
    ENDING = "ending"
    DUELS = "duels"


class Colour(StrEnum):
    """In the order of the ring."""

    WHITE = "white"
    GREEN = "green"
    GOLD = "gold"
    GREY = "grey"
    PURPLE = "purple"


class Relation(StrEnum):
    OWN = "own"
    NEUTRAL = "neutral"
    OPPOSED = "opposed"


_RING = {colour: index for index, colour in enumerate(Colour)}


def relation(one: Colour, other: Colour | None) -> Relation:
    """Neighbours on the ring are neutral, and so is the Home Village, which has no colour."""
    if one == other:
        return Relation.OWN
    if other is None or (_RING[one] - _RING[other]) % len(_RING) in (1, 4):
        return Relation.NEUTRAL
    return Relation.OPPOSED


class Site(StrEnum):
    """What a tile shows."""

    HOME = "home"
    ROAD = "road"
    VILLAGE = "village"
    TEMPLE = "temple"
    FOUNTAIN = "fountain"
    LAIR = "lair"
    RUIN = "ruin"
    CAVE = "cave"
    MOUNTAIN = "mountain"
    CAMP = "camp"
    ENCHANTED = "enchanted"


PERMANENT = (Site.VILLAGE, Site.TEMPLE, Site.FOUNTAIN)
"""Their tokens are never taken."""


class Shape(StrEnum):
    CROSS = "cross"
    TEE = "tee"
    STRAIGHT = "straight"
    BEND = "bend"
    END = "end"


class Kind(StrEnum):
    """Of a card."""

    WEAPON = "weapon"
    ARMOUR = "armour"
    SHIELD = "shield"
    ARTEFACT = "artefact"
    SPELL = "spell"
    PURSE = "purse"
    VALUABLE = "valuable"
    CURIO = "curio"
    TRAP = "trap"
    LEGEND = "legend"


GEAR = (Kind.WEAPON, Kind.ARMOUR, Kind.SHIELD)
"""One of each kind may be active."""


class Deck(StrEnum):
    ITEMS = "items"
    SPELLS = "spells"
    TREASURES = "treasures"
    LEGENDS = "legends"


class Boon(StrEnum):
    """What a card gives while it is held (gear: while it is active). N is its amount."""

    DICE = "dice"
    """N more attack dice."""
    REROLL = "reroll"
    """In each attack, the worst die is rolled again if it missed, N times."""
    BOOST = "boost"
    """In each attack, +N to the die that gains most by it."""
    SAVE = "save"
    """Roll for each hit: N or more stops it."""
    BLOCK = "block"
    """Roll once in each enemy attack: N or more stops one hit."""
    CANCEL = "cancel"
    """N hits of each enemy attack are stopped."""
    FLEE = "flee"
    """+N to rolls to flee."""
    STRIDE = "stride"
    """May move up to N squares more than the roll."""
    PATHFIND = "pathfind"
    """Roll N more movement dice and use any one."""
    CARRY = "carry"
    """May hold N more items."""
    MEND = "mend"
    """Regain N hearts as each turn begins."""
    FREE_SPELL = "free_spell"
    """N spells in each turn cost no spirit."""


class Deed(StrEnum):
    """What happens once: when a card is cast, used or drawn, a camp is visited or loot is won."""

    HEAL = "heal"
    """Regain N hearts."""
    RESTORE = "restore"
    """Regain N spirit."""
    EMPOWER = "empower"
    """N more dice in the next attack."""
    SHARPEN = "sharpen"
    """+N to one attack die. It waits, within the fight, until it makes a hit."""
    RETRY = "retry"
    """Roll the worst die of this attack again, up to N times."""
    SMITE = "smite"
    """N hits, whatever the enemy's resistance."""
    WARD = "ward"
    """Stop N hits of this or the next enemy attack."""
    HEX = "hex"
    """The enemy rolls N dice fewer for the rest of the fight, but at least one."""
    ESCAPE = "escape"
    """Leave the fight, whoever the enemy is."""
    HASTE = "haste"
    """May move up to N squares more than this turn's roll."""
    LEAP = "leap"
    """In place of rolling, go to the centre of a tile up to N tiles away."""
    SCRY = "scry"
    """Look at N face-down tokens anywhere."""
    DISGUISE = "disguise"
    """Pass for another colour for N turns, counting this one."""
    GOLD = "gold"
    """Gain N gold."""
    GAMBLE = "gamble"
    """Roll a die: 4 or more wins N gold."""
    ITEMS = "items"
    """Draw N items."""
    SPELLS = "spells"
    """Draw N spells."""
    TREASURES = "treasures"
    """Draw N treasures."""
    PICK_ITEM = "pick_item"
    """Keep one of five items."""
    PICK_GEAR = "pick_gear"
    """Keep one of five weapons, armours and shields."""
    PICK_SPELL = "pick_spell"
    """Keep one of five spells."""
    WOUND = "wound"
    """Lose N hearts."""
    DRAIN = "drain"
    """Lose N spirit."""


class Ability(StrEnum):
    """Of an enemy."""

    REGENERATE = "regenerate"
    """Regains 1 Life whenever its attack wounds."""
    DRAIN = "drain"
    """An attack that wounds also takes 1 spirit."""
    FIRST_STRIKE = "first_strike"
    """Always attacks first."""
    PIERCE = "pierce"
    """Armour does not save against it."""
    SUNDER = "sunder"
    """Shields do not block it."""
    SMOTHER = "smother"
    """No spell can be cast in the fight."""
    FRENZY = "frenzy"
    """Rolls one more die once it is down to 2 Life."""


class Power(StrEnum):
    """How a spell is paid for."""

    SINGLE = "single"
    FREE = "free"
    DOUBLE = "double"
    """A double counter, doubling the spell's amount if it has one."""
    TWICE = "twice"
    """A double counter, doubling the number of dice that the spell changes."""


class Moment(StrEnum):
    """When cards may be cast or used."""

    START = "start"
    BEFORE_MOVE = "before_move"
    AFTER_MOVE = "after_move"
    """Lasts until the end of the turn."""
    BEFORE_FIGHT = "before_fight"
    BEFORE_ATTACK = "before_attack"
    AFTER_ATTACK = "after_attack"
    """The hero's dice lie on the table, and the hits have yet to land."""
    BEFORE_DEFENCE = "before_defence"
    UNDER_ATTACK = "under_attack"
    """The enemy's dice lie on the table, and the hits have yet to land."""
    AFTER_DEFENCE = "after_defence"
