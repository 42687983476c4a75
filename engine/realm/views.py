"""What a seat knows, as frozen values. `None` in place of a piece's id is a face-down card."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.realm.board import Board, Placement, board_of
from engine.realm.day.plans import Budget
from engine.realm.effects import Effect, effects_of
from engine.realm.state import Phase, Play, Score
from engine.realm.terms import Category, ChitState, Curse, Lane, Period, Stage, Standing, Weight


@dataclass(frozen=True, slots=True)
class ItemView:
    id: str
    active: bool = False
    alerted: bool = False
    damaged: bool = False


@dataclass(frozen=True, slots=True)
class ChitView:
    """A map chit that the seat knows. One that is `spent` has had its chance to summon today."""

    id: str
    public: bool
    spent: bool


@dataclass(frozen=True, slots=True)
class TileChits:
    known: tuple[ChitView, ...]
    unknown: int


@dataclass(frozen=True, slots=True)
class DenizenView:
    """With no `place` it is dead, or on the Setup Card."""

    place: str | None
    dead: bool
    blocked: bool


@dataclass(frozen=True, slots=True)
class IndividualView:
    """With a `road` he is between `place` and it. `place` is empty until he is on the map."""

    id: str
    seat: int
    place: str
    road: str | None
    hidden: bool
    blocked: bool
    vulnerability: Weight
    chits: Mapping[str, ChitState]
    belongings: tuple[ItemView, ...]
    face_down_cards: int
    """Cards of his that this seat cannot see, and which are not among `belongings`."""
    load: Weight
    can_carry: Weight
    fame: float
    notoriety: float
    curses: tuple[Curse, ...]
    sights: tuple[str, ...]
    berserk: bool
    wished_strength: bool
    far_sight: bool
    kills: int
    planned: bool
    phases: tuple[Phase, ...]
    """The phases that he has begun today."""

    @property
    def effects(self) -> list[Effect]:
        return effects_of(self.id, [item.id for item in self.belongings if item.active])


@dataclass(frozen=True, slots=True)
class OwnView:
    """What only a character's player knows. `score` is how he would stand if the game ended now."""

    id: str
    gold: int
    goals: Mapping[Category, int]
    start: str | None
    discoveries: tuple[str, ...]
    plan: tuple[Phase, ...]
    budget: Budget | None
    """During Birdsong."""
    score: Score


@dataclass(frozen=True, slots=True)
class SeatView:
    """`score` is set once the seat's game is over."""

    standing: Standing
    character: str | None
    score: Score | None
    tiles: tuple[str, ...]
    """While the map is built, the tiles in hand."""


@dataclass(frozen=True, slots=True)
class FighterView:
    """`play` is `None` while it is sealed. `effort` and `used` leave out a sealed play."""

    target: str | None
    play: Play | None
    used: tuple[str, ...]
    effort: int
    effort_limit: int
    wounds: int
    ran: bool


@dataclass(frozen=True, slots=True)
class SheetView:
    """`lanes` has heads and clubs too. It is empty outside the Melee Step and while sealed."""

    attackers: tuple[str, ...]
    lanes: Mapping[str, Lane]


@dataclass(frozen=True, slots=True)
class BattleView:
    clearing: str
    round: int
    stage: Stage
    quiet_rounds: int
    peace: bool
    monsters: tuple[str, ...]
    dark: tuple[str, ...]
    fighters: Mapping[str, FighterView]
    sheets: Mapping[str, SheetView]


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    day: int
    last_day: int
    period: Period
    solitaire: bool
    victory_points: int
    seats: tuple[SeatView, ...]
    tiles: tuple[Placement, ...]
    chits: Mapping[str, TileChits]
    dwellings: Mapping[str, str]
    denizens: Mapping[str, DenizenView]
    piles: Mapping[str, tuple[ItemView | None, ...]]
    """Top first, by box of the Setup Card or by clearing."""
    spell_cards: Mapping[str, int]
    vault_open: bool
    prowling: tuple[int, ...]
    acting: str | None
    waiting: tuple[str, ...]
    """In Daylight, who has yet to take a turn."""
    individuals: Mapping[str, IndividualView]
    own: OwnView | None
    battle: BattleView | None
    victors: tuple[int, ...]
    """9.3.2j: once the game is over, the seats with the highest score."""

    @property
    def board(self) -> Board:
        return board_of(self.tiles)
