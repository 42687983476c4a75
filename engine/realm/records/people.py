"""What is recorded of characters, those who serve them, and their seats."""

from dataclasses import dataclass, field
from fractions import Fraction

from engine.core.frozen import frozen
from engine.realm.content import CONTENT
from engine.realm.records.trade import Boon
from engine.realm.terms import (
    CHITS_IN_STAGE,
    FULL_STAGE,
    Activity,
    Category,
    ChitState,
    Curse,
    Standing,
)


@frozen
class Phase:
    """A recorded phase. `source` is "basic", "sunlight", or the advantage, card or spell that grants it.

    A Move has a `target`. An enhanced activity is done `at` a clearing, or for flying a tile.
    """

    activity: Activity
    target: str | None = None
    source: str = ""
    pinned: bool = False
    """The player chose the source, so it is not worked out afresh as the plan changes."""
    at: str | None = None


@frozen
class ScoreLine:
    """9.3.2, for one category. `score` is `recorded + owned - starting - needed`, tripled if negative."""

    category: Category
    points: int
    factor: int
    needed: int
    recorded: float
    owned: int
    starting: int
    score: float
    basic: int
    bonus: int


@frozen
class Score:
    total: int
    lines: tuple[ScoreLine, ...] = ()
    discarded: tuple[str, ...] = ()
    """9.3.1: belongings too heavy to count."""


@frozen
class RecordedSpell:
    """`source` is the box of the card that it was learned from, if it was learned from a card."""

    spell: str
    source: str | None = None
    through: str | None = None
    """10.C.3.1: the artifact or book that stood in for a Magic chit as he learned it."""


@dataclass(slots=True, kw_only=True)
class Individual:
    """Someone who records turns: a character, or an `employer`'s leader, controlled monster or phantom.

    `place` is a clearing, or empty before he has one. With a `road` he is in no clearing: he is between
    `place` and another clearing or the edge; or in the forest, from where he may go anywhere in the tile,
    or only back if `road` is `place` itself; or in the air, if `road` is a tile.
    """

    id: str
    seat: int
    chits: dict[str, ChitState]
    employer: str | None = None
    place: str = ""
    road: str | None = None
    entering: bool = False
    """10.E.1.6: he has yet to walk onto the map."""
    start: str | None = None
    hidden: bool = True
    blocked: bool = False
    belongings: list[str] = field(default_factory=list)
    gold: int = 0
    fame: Fraction = Fraction(0)
    notoriety: Fraction = Fraction(0)
    goals: dict[Category, int] = field(default_factory=dict)
    curses: list[Curse] = field(default_factory=list)
    discoveries: list[str] = field(default_factory=list)
    """Hidden roadways, and sites by the ids of their boxes."""
    located: list[str] = field(default_factory=list)
    """The clearings where everyone saw him roll to discover sites."""
    spells: list[RecordedSpell] = field(default_factory=list)
    spells_shown: list[str] = field(default_factory=list)
    friendship: dict[str, int] = field(default_factory=dict)
    """Levels gained or lost with each group or visitor."""
    boons: list[Boon] = field(default_factory=list)
    guide: str | None = None
    last_guide: str | None = None
    wished_strength: bool = False
    plan: list[Phase] = field(default_factory=list)
    planned: bool = False
    goes_last: bool = False
    phases_begun: int = 0
    climbed: int = 0
    came_from: str | None = None
    sights: list[str] = field(default_factory=list)
    """Which hidden enemies he has found today: "all", or those with "counters", "cards" or "spells"."""
    underground: bool = False
    """He has been carried off to a cave today."""
    far_sight: bool = False
    berserk: bool = False
    kills: int = 0
    phantom: bool = False
    """The familiar or a phantasm."""
    form: str | None = None
    frozen: list[str] = field(default_factory=list)
    """4.6.9b: belongings that are transmorphized with him, as is the `frozen_gold`."""
    frozen_gold: int = 0
    dormant_curses: list[Curse] = field(default_factory=list)
    """Those that a spell nullifies for now."""
    wings: str | None = None
    """The piece or steed that bears him while he is in the air."""
    fled: bool = False
    """8.3.8e.2: he flew out of a fight, and is between the tile of `place` and `road`."""
    meditated: bool = False
    improvising: bool = False
    local_phases: list[str] = field(default_factory=list)
    """The sources of the extra phases that his clearing offered him at Birdsong."""
    asleep: bool = False
    weathered: bool = False
    """He has paid for a Violent Storm today."""
    kin: str | None = None
    """10.A.6.7: the kind of Elf that he is."""
    caches: list[str] = field(default_factory=list)
    """10.A.4.2.2: those that he made, and may open."""
    unsheltered: bool = False
    """10.D.1.2.3b: he has been outside caves and buildings in this turn."""
    points_owed: int = 0
    """10.E.2.6: the victory points of an extension that he has yet to assign."""
    first_stage: int = FULL_STAGE
    earned: int = FULL_STAGE * CHITS_IN_STAGE
    """10.E.5.4, 10.E.6.6: the chits that he has earned, which beyond twelve are only counted."""
    points_spent: int = 0
    """10.E.5.4.2: the victory points that have earned him chits in this life."""
    home: str | None = None
    """10.E.3.3: the clearing where he started, if only there can he end the game."""

    @property
    def stage(self) -> int:
        return self.earned // CHITS_IN_STAGE

    @property
    def aloft(self) -> str | None:
        return self.road if self.road and self.road in CONTENT.tiles else None


@dataclass(slots=True)
class Seat:
    standing: Standing = Standing.JOINING
    character: str | None = None
    """The seat's latest character, living or not."""
    returns_on: int = 0
    entry: str | None = None
    score: Score | None = None
    joined: bool = False
    """10.E.2.5: it was added in the course of play, in the game's `first_week`."""
    first_week: int = 1
    played_with: int | None = None
    """10.E.4: the first seat of its player, if this is a further one."""
    chits_won: int = 0
    """10.E.6.10: those that its characters have gained, less those that they lost by dying."""


@frozen
class Career:
    """10.E.6: a character, as the player whose first seat this is keeps him from game to game."""

    seat: int
    character: str
    earned: int = CHITS_IN_STAGE
    held: tuple[str, ...] = ()
    played: bool = False
    killed: bool = False
    immortals: int = 0
    """How often he has become immortal here, and been begun again."""
