"""The game's words and fixed numbers."""

from enum import StrEnum

MOST_HEROES = 4
HAND, HAND_LIMIT = 5, 8
STARTING_RESOLVE = 1
REWARDS_DRAWN = 2
SCOUTING_PRICE = 1

TOP_FOCUS, FOCUS_AFTER_TOP = 12, 6
CALLING_FOCUS, ENRAGING_FOCUS = (5, 9), (7, 11)
UNSEEN_FOCUS = 2
MOST_REINFORCEMENT, SLOW_REINFORCEMENT = 5, (4, 5)
END_OF_TIME = 30
ENRAGING_TIME, DEGRADING_TIME = (10, 20), (15, 25)
EXHAUSTION_TIME = 2
"""For running through an enemy deck twice in one draw."""
SAFE, PERILOUS, OVERRUN = range(3)

QUEST_AREA, PARTY, ENCOUNTER, POOL = "quest", "party", "encounter", "pool"
"""Places and pieces that options name. A Hero Area goes by its hero's id."""


class Section(StrEnum):
    """The parts of the rules that events and refusals cite."""

    GOAL = "goal"
    SETUP = "setup"
    ROUND = "round"
    REINFORCEMENT = "reinforcement"
    TRAVEL = "travel"
    PURSUIT = "pursuit"
    TURN = "turn"
    ACTIONS = "actions"
    AREA = "area"
    FEATS = "feats"
    ATTACKS = "attacks"
    FOCUS = "focus"
    ENEMIES = "enemies"
    DEFENCE = "defence"
    CONDITIONS = "conditions"
    RESTORATION = "restoration"
    ENCOUNTERS = "encounters"
    REWARDS = "rewards"
    TIME = "time"
    QUESTS = "quests"


class Phase(StrEnum):
    REINFORCEMENT = "reinforcement"
    TRAVEL = "travel"
    PURSUIT = "pursuit"
    HERO = "hero"
    DEFENCE = "defence"
    ENCOUNTER = "encounter"
    TIME = "time"


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


HEAD_START = {Difficulty.EASY: -4, Difficulty.NORMAL: 0, Difficulty.HARD: 4}
"""What time has gained before the first round."""


class Ending(StrEnum):
    VICTORY = "victory"
    FALLEN = "fallen"
    TIME = "time"
    CONCEDED = "conceded"


class Terrain(StrEnum):
    """Each has an enemy deck of its own."""

    WILDLANDS = "wildlands"
    DEADLANDS = "deadlands"
    BORDERLANDS = "borderlands"


class Zone(StrEnum):
    """Where a hero's card can be. A card put in the DECK goes to its bottom."""

    DECK = "deck"
    TOP = "top"
    HAND = "hand"
    AREA = "area"
    PLAYING = "playing"
    DISCARD = "discard"
    BURIAL = "burial"
    FEATS = "feats"
    REWARDS = "rewards"


class Speed(StrEnum):
    REGULAR = "regular"
    FAST = "fast"
    REFLEX = "reflex"


class Harm(StrEnum):
    PHYSICAL = "physical"
    MAGICAL = "magical"
    DIRECT = "direct"


class Condition(StrEnum):
    """From the worst to have to the mildest."""

    BURNING = "burning"
    POISON = "poison"
    WEAKNESS = "weakness"
    DAZE = "daze"


class Trait(StrEnum):
    RELENTLESS = "relentless"
    AMBUSH = "ambush"
    SLOW = "slow"
    SKIRMISHER = "skirmisher"
    RANGED = "ranged"
    VENOM = "venom"
    FLAME = "flame"
    UNYIELDING = "unyielding"


LEFT_BY = {Trait.VENOM: Condition.POISON, Trait.FLAME: Condition.BURNING}
"""The token that an attack gives if it buries a card."""


class Keyword(StrEnum):
    WEAPON = "weapon"
    BLADE = "blade"
    BLUNT = "blunt"
    BOW = "bow"
    STAFF = "staff"
    SHIELD = "shield"
    ARMOUR = "armour"
    CLOAK = "cloak"
    CHARM = "charm"
    SUPPLY = "supply"
    COMBAT = "combat"
    STANCE = "stance"
    PRAYER = "prayer"
    BLESSING = "blessing"
    SPELL = "spell"
    TRICK = "trick"
    TRAP = "trap"
    FURY = "fury"
    LIGHT = "light"
    FIRE = "fire"
    FROST = "frost"
    BEAST = "beast"
    SAVAGE = "savage"
    UNDEAD = "undead"
    SPIRIT = "spirit"
    BRIGAND = "brigand"
    CULTIST = "cultist"


class Moment(StrEnum):
    """What a Reflex or a standing text answers.

    A hero's text hears of that hero, an enemy's of that enemy, and a place's of everything.
    """

    DAMAGE = "damage"
    """A hero is about to take damage."""
    ATTACK = "attack"
    """The same, from an enemy's attack."""
    WOUNDED = "wounded"
    """An enemy's attack has buried a card."""
    ARRIVAL = "arrival"
    """An enemy has entered a Hero Area."""
    SLAIN = "slain"
    PLAYED = "played"
    """A card was played from the hand."""
    TURN = "turn"
    """The Hero Phase begins."""
    ROUND = "round"
    """The Defence Phase ends."""
    ENTERED = "entered"
    """The party has entered a location, an encounter is set up, or a boss shows this side."""
    CLEARED = "cleared"


class Verb(StrEnum):
    """The vocabulary of effects. `deeds` carries each one out."""

    HIT = "hit"
    AFFLICT = "afflict"
    PULL = "pull"
    PUSH = "push"
    HOLD = "hold"
    CALM = "calm"
    MEND = "mend"
    CANCEL = "cancel"
    DAMAGE = "damage"
    RESTORE = "restore"
    CLEANSE = "cleanse"
    DRAW = "draw"
    DISCARD = "discard"
    RECALL = "recall"
    FOCUS = "focus"
    EMPOWER = "empower"
    HASTEN = "hasten"
    CHARGE = "charge"
    DRAIN = "drain"
    ENRAGE = "enrage"
    RESOLVE = "resolve"
    TIME = "time"
    REINFORCE = "reinforce"
    SUMMON = "summon"
    REWARD = "reward"
    SURVEY = "survey"


class Who(StrEnum):
    YOU = "you"
    """The hero who acts, or whom the moment concerns."""
    ALLY = "ally"
    """A chosen hero in range, who may be you."""
    PARTY = "party"
    EXPOSED = "exposed"
    """The hero with the highest Focus."""
    TARGET = "target"
    """A chosen enemy in range, or the one that the moment concerns."""
    AROUND = "around"
    """Every enemy in the target's area."""
    NEAR = "near"
    """The same without the target."""
    ENGAGED = "engaged"
    """Every enemy in your Hero Area."""
    LINE = "line"
    """Every enemy in the Quest Area."""
    FOES = "foes"


HERO_GROUPS = frozenset({Who.YOU, Who.ALLY, Who.PARTY, Who.EXPOSED})


class Count(StrEnum):
    """What an amount can grow with. Those in `CHECKS` are 0 or 1."""

    ENGAGED = "engaged"
    CROWD = "crowd"
    """Enemies in your Hero Area after the first."""
    LINE = "line"
    TOKENS = "tokens"
    KEPT = "kept"
    """Cards in your Hero Area."""
    FOCUS = "focus"
    """Every 3 of it."""
    BURIED = "buried"
    """Every 2 such cards."""
    FASTS = "fasts"
    """Fast Actions that you have resolved this turn."""
    CONDITIONS = "conditions"
    PACK = "pack"
    """Other enemies in the target's area."""
    DISTANT = "distant"
    WOUNDED = "wounded"
    UNHURT = "unhurt"
    AFFLICTED = "afflicted"
    UNSEEN = "unseen"
    SLAIN = "slain"


CHECKS = frozenset({Count.DISTANT, Count.WOUNDED, Count.UNHURT, Count.AFFLICTED, Count.UNSEEN, Count.SLAIN})
FOCUS_STEP, BURIED_STEP = 3, 2


class Stat(StrEnum):
    """What a standing law can change."""

    DAMAGE = "damage"
    REACH = "reach"
    REFILL = "refill"
    NOISE = "noise"
    """The Focus that a Regular Action raises."""
    WARD = "ward"
    """Taken off each enemy attack."""
    RESTORATION = "restoration"
    """In a rest or an Aftermath."""
    PRICE = "price"
    BAN = "ban"
    """Cards with the keyword cannot be played from the hand."""
    ATTACK = "attack"
    GUARD = "guard"


ENEMY_STATS = frozenset({Stat.ATTACK, Stat.GUARD})


class Goal(StrEnum):
    CLEAR = "clear"
    OBJECTIVE = "objective"
    SURVIVE = "survive"
    BOSS = "boss"
