"""How a campaign stands. All of it is public, and only `chronicle.after` changes it."""

from enum import IntEnum, StrEnum
from typing import Literal

from engine.core.frozen import frozen

WEEKS_IN_YEAR, WINTER_WEEKS = 52, 12
MOST_ATTEMPTS = 2


class Finale(StrEnum):
    TRIUMPH = "triumph"
    """Every episode was won."""
    VICTORY = "victory"
    """The last was won, though others were lost."""
    DARKNESS = "darkness"
    """The last was lost."""
    PERISHED = "perished"
    ABANDONED = "abandoned"


@frozen
class Outing:
    """One attempt at one adventure."""

    kind: Literal["story", "side", "epic"]
    adventure: str
    """The id of an adventure or an epic event, or `generated`."""
    place: str
    attempt: int = 1
    faction: str = ""
    """With none, the adventure's own."""
    reserve: int = 0
    """Added to the Dark Player's."""


@frozen
class Boat:
    kind: str
    structure: int
    place: str
    """The party's, unless it was left behind."""
    owed: int = 0
    """A coin for each week that the party has been away."""


@frozen
class Lair:
    """An independent adventure that has been unlocked in this year."""

    place: str
    heroes: int
    value: int
    """The party that its dungeon is dug for, so that a second attempt finds the same one."""
    attempts: int = 0
    won: bool = False

    @property
    def is_open(self) -> bool:
        return not self.won and self.attempts < MOST_ATTEMPTS


class Stage(IntEnum):
    """How far a band is through its week, while the party is divided."""

    WAITING = 0
    HALTED = 1
    """It has done nothing but move or stay, so another band that comes by may take it along."""
    SPENT = 2
    CHILLED = 3
    """The winter's cold has had its turn too."""


@frozen
class Band:
    """Heroes on a road of their own. What it shares with `Campaign` means the same."""

    heroes: tuple[str, ...]
    place: str
    inside: bool = False
    camped: bool = False
    delayed_until: int = 0
    trudging: str | None = None
    boat: Boat | None = None
    called: bool = False
    stage: Stage = Stage.WAITING
    bodies: tuple[str, ...] = ()
    """The dead whom it carries."""


@frozen
class Campaign:
    """While the party is divided, its place and boat are those of the band whose turn it is."""

    place: str
    first_week: int = WINTER_WEEKS + 1
    turn: int = 0
    """The weeks that have begun."""
    inside: bool = True
    """The party is within the settlement of its territory."""
    camped: bool = False
    delayed_until: int = 0
    """The last turn in which it cannot travel."""
    trudging: str | None = None
    """Where an overloaded party will arrive, if it goes on."""
    boat: Boat | None = None
    dangers: tuple[str, ...] = ()
    """The territory of each marker."""
    card: str | None = None
    """The travel event or danger being met."""
    results: tuple[bool, ...] = ()
    """Whether each past episode was won."""
    attempts: int = 0
    """At the present episode."""
    lairs: tuple[Lair, ...] = ()
    outing: Outing | None = None
    """The adventure being played, until the board is cleared."""
    outings: int = 0
    idle: int = 0
    """The weeks that have begun since the last."""
    score: int = 0
    dark_score: int = 0
    """The achievements of all past adventures."""
    lost: tuple[str, ...] = ()
    """The heroes who have been replaced."""
    finale: Finale | None = None
    sitting_out: tuple[str, ...] = ()
    """The heroes who will take no part in the adventure at hand."""
    called: bool = False
    """The party has been to this territory's wayside services in this week."""
    apart: tuple[Band, ...] = ()
    """The other bands."""
    stage: Stage = Stage.WAITING
    rested: bool = False
    """A band has rested in this week."""
    pursued: bool = False
    """The markers have moved in this week, in which the party has been divided."""

    @property
    def adventured(self) -> bool:
        """This week has had its one adventure."""
        return bool(self.outings) and not self.idle

    @property
    def episode(self) -> int:
        """The present one's index in the story; past the last, once it is over."""
        return len(self.results)

    @property
    def week(self) -> int:
        return self.date_of(self.turn)[0]

    @property
    def year(self) -> int:
        return self.date_of(self.turn)[1]

    @property
    def winter(self) -> bool:
        return self.week <= WINTER_WEEKS

    @property
    def delayed(self) -> bool:
        return 0 < self.turn <= self.delayed_until

    def date_of(self, turn: int) -> tuple[int, int]:
        """Its week and year."""
        years, weeks = divmod(self.first_week - 1 + max(0, turn - 1), WEEKS_IN_YEAR)
        return weeks + 1, years + 1

    def lair(self, place: str) -> Lair | None:
        return next((one for one in self.lairs if one.place == place), None)
