"""What a seat knows, as frozen values. `None` in place of a piece's id is a face-down card."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.core.decisions import Refusal
from engine.core.frozen import frozen
from engine.realm.board import Board, Placement, board_of
from engine.realm.components import ActionChit, Colour, Counter, MagicType
from engine.realm.content import COUNTERS, values_of
from engine.realm.day.plans import Budget
from engine.realm.effects import Effect, effects_from
from engine.realm.state import Boon, Career, Phase, Play, Score
from engine.realm.terms import (
    CHITS_IN_STAGE,
    FULL_STAGE,
    Action,
    Category,
    ChitState,
    Curse,
    Lane,
    Period,
    Purpose,
    Relationship,
    Stage,
    Standing,
    Weight,
    dropped_in,
)
from engine.realm.variants import BASIC_GAME, Variant
from engine.realm.variants.seasons import PLAIN, Calendar


@frozen
class ItemView:
    id: str
    active: bool = False
    alerted: bool = False
    damaged: bool = False
    opened: bool = False
    """A potion that was activated today."""
    applied_to: str | None = None
    colour: Colour | None = None
    """10.C.3.3: what an artifact or book has been enchanted into."""


@frozen
class ChitView:
    """A map chit that the seat knows. One that is `spent` has had its chance to summon today."""

    id: str
    public: bool
    spent: bool


@frozen
class TileChits:
    known: tuple[ChitView, ...]
    unknown: int


@frozen
class DenizenView:
    """With no `place` it is dead, absorbed, blown away, or on the Setup Card."""

    place: str | None
    dead: bool
    blocked: bool
    horse: str | None = None
    """A native's living horse, which he cannot ride in a cave."""
    employer: str | None = None
    hired_until: int = 0
    hidden: bool = False
    guide: str | None = None
    controlled: bool = False
    form: str | None = None
    aloft: str | None = None
    absorbed: bool = False


@frozen
class CastingView:
    """A spell in play. `who` wields it, if anyone does. It lies on its `bearers`: its targets, except
    that Absorb Essence lies on its wielder. It affects only those on whom it is `working`."""

    id: str
    spell: str
    who: str | None
    piece: str
    time: int
    targets: tuple[str, ...]
    bearers: tuple[str, ...]
    working: tuple[str, ...]
    pending: bool
    energized: bool
    result: str | None
    form: str | None
    """What it turns its bearer into."""


@frozen
class PageView:
    """A spell in a character's book, or in an active `item`, and all that he lacks to cast it where he is.

    A recorded one has a `source` if it was learned from a card. It is `aimless` with no target in sight.
    """

    spell: str
    item: str | None
    source: str | None
    lacks: tuple[Refusal, ...]
    aimless: bool
    artifacts: tuple[str, ...] = ()
    """10.C.3: those that are free to cast it."""


@frozen
class VisitorView:
    """It waits in a `box` of the Setup Card, lies in a clearing, or is with its `holder`."""

    face: str
    box: str | None
    place: str | None
    holder: str | None
    deadline: int
    destination: str | None
    reward: int


@frozen
class MarketView:
    """A Trade or Hire phase in progress. Only the buyer knows a face-down `item` and its basic `price`."""

    who: str
    trader: str
    purpose: Purpose
    selling: bool
    item: str | None
    natives: tuple[str, ...]
    price: int | None
    multiplier: int
    basket: tuple[str | None, ...]
    studying: bool = False
    spell: str | None = None
    """The spell that he is buying, which only he knows."""
    charmed: Relationship | None = None
    """The column that a spell sets for hiring these `natives`."""


@frozen
class CacheView:
    """10.A.4. Its belongings are the pile of its id. Only the seat that keeps it knows its `gold`."""

    place: str
    maker: str
    gold: int | None


@frozen
class OfferView:
    items: tuple[str | None, ...]
    gold: int
    discoveries: tuple[str | None, ...]
    """`None` is a site whose chit is still face down."""


@dataclass(frozen=True, slots=True)
class IndividualView:
    """A character, or a leader hired by an `employer`, whose Fame and Notoriety are the employer's.

    A controlled monster and a `phantom` also have an employer.
    With a `road` he is between `place` and it; `aloft` or `in_forest` he is in no clearing either.
    `place` is empty until he is on the map."""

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
    employer: str | None = None
    guide: str | None = None
    """During Birdsong, known only to his own seat."""
    relationships: Mapping[str, Relationship] = field(default_factory=dict)
    with_drinks: Mapping[str, Relationship] = field(default_factory=dict)
    boons: tuple[Boon, ...] = ()
    sources: tuple[str, ...] = ()
    """The advantages, cards and spells that affect him now."""
    altered: Mapping[str, ActionChit] = field(default_factory=dict)
    """His chits whose values are not the printed ones."""
    pieces: tuple[str, ...] = ()
    """All that he could play like an action chit: see `belongings.playable`, and a head or club."""
    weapon_sources: tuple[str, ...] = ()
    """The potions and spells on his active weapon, or on his dagger."""
    colours: tuple[Colour, ...] = ()
    """Those that are supplied to him."""
    form: str | None = None
    frozen: tuple[ItemView | None, ...] = ()
    dormant_curses: tuple[Curse, ...] = ()
    aloft: str | None = None
    fled: bool = False
    """He is in the air between the tile of `place` and `aloft`."""
    in_forest: bool = False
    phantom: bool = False
    asleep: bool = False
    meditated: bool = False
    improvising: bool = False
    spells_shown: tuple[str, ...] = ()
    kin: str | None = None
    """10.A.6.7: the kind of Elf that he is."""
    friendship: Mapping[str, int] = field(default_factory=dict)
    """The levels that he has gained or lost with each trader."""
    artifacts: Mapping[str, tuple[MagicType, ...]] = field(default_factory=dict)
    """10.C.3: those that serve him as chits, with their types; for one that holds colour, just that type."""
    first_stage: int = FULL_STAGE
    earned: int = FULL_STAGE * CHITS_IN_STAGE
    """10.E.5.4: the chits that he has earned, three to a stage."""
    home: str | None = None
    """10.E.3.3: where he must be to end the game."""

    @property
    def stage(self) -> int:
        return self.earned // CHITS_IN_STAGE

    @property
    def effects(self) -> list[Effect]:
        return effects_from(self.sources)

    def values_of(self, piece: str) -> ActionChit:
        if piece in self.artifacts:
            return ActionChit(action=Action.MAGIC, magic_type=self.artifacts[piece][0], time=0)
        return self.altered.get(piece) or values_of(piece)

    @property
    def colour_pieces(self) -> list[str]:
        """His colour chits, and then the artifacts that hold colour."""
        chits = [chit for chit, now in self.chits.items() if now is ChitState.ENCHANTED]
        return chits + [item.id for item in self.belongings if item.colour]


@frozen
class OwnView:
    """What only an individual's player knows. `score` is his character's, were the game to end now."""

    id: str
    gold: int
    goals: Mapping[Category, int]
    start: str | None
    discoveries: tuple[str, ...]
    plan: tuple[Phase, ...]
    budget: Budget | None
    """During Birdsong."""
    score: Score
    guides: tuple[str, ...] = ()
    """During Birdsong, whom he may follow."""
    book: tuple[PageView, ...] = ()
    frozen_gold: int = 0
    points_spent: int = 0
    """10.E.5.4.2: the victory points that have earned chits."""


@frozen
class SeatView:
    """`score` is set once the seat's game is over."""

    standing: Standing
    character: str | None
    score: Score | None
    tiles: tuple[str, ...]
    """While the map is built, the tiles in hand."""
    played_with: int | None = None
    """10.E.4: the first seat of its player, if this is a further one."""
    chits_won: int = 0


@frozen
class FighterView:
    """`play` is `None` while it is sealed. `effort` and `used` leave out a sealed play."""

    target: str | None
    play: Play | None
    used: tuple[str, ...]
    effort: int
    effort_limit: int
    wounds: int
    ran: bool
    absent: bool = False
    """He takes part only through his hirelings."""
    charge: str | None = None
    casting: str | None = None
    """The id of the spell that he cast this round, even once it has ended, unless it was cancelled."""
    targets: tuple[str, ...] = ()
    """His target, or all those of his Attack spell."""
    holding: str | None = None
    stalled: int = 0
    """The rounds running in which only the Elusive Cloak has saved him from a grip."""
    riders: tuple[str, ...] = ()
    """The mounted targets whom he attacks rather than their horses."""


@frozen
class SheetView:
    """`lanes` has heads, clubs, horses and any defender too; it is empty outside the melee or if sealed."""

    attackers: tuple[str, ...]
    lanes: Mapping[str, Lane]
    target: str | None = None
    """On a denizen's sheet, the attacker at whom he strikes back."""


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
    natives: tuple[str, ...] = ()
    """Hired or not, fighting or not."""
    watchful: tuple[str, ...] = field(default=(), kw_only=True)
    forestalled: tuple[str, ...] = field(default=(), kw_only=True)
    """The Demons who cast no spell this round."""
    battling: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    grips: Mapping[str, str] = field(default_factory=dict)
    calm: bool = False
    """This round has nothing to fight."""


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
    owned: Mapping[str, OwnView] = field(default_factory=dict)
    """The seat's character, who is also `own`, and its hired leaders."""
    visitors: tuple[VisitorView, ...] = ()
    market: MarketView | None = None
    deal: Mapping[str, OfferView] = field(default_factory=dict)
    """What each side gives in a deal that this seat is making."""
    castings: tuple[CastingView, ...] = ()
    day_colours: tuple[Colour, ...] = ()
    colours: Mapping[str, tuple[Colour, ...]] = field(default_factory=dict)
    """By clearing, those that it has besides the day's."""
    awakened: Mapping[str, int] = field(default_factory=dict)
    """How many spell cards lie with each artifact or book. `spell_cards` counts those still in boxes."""
    counters: Mapping[str, Counter] = field(default_factory=dict)
    """The denizens, heads and clubs whose values are not the printed ones."""
    spell_backs: Mapping[str, tuple[MagicType | None, ...]] = field(default_factory=dict)
    """3.1.3g: the types of the spell cards in each box, top first."""
    variant: Variant = BASIC_GAME
    """Its `scope`, and what that leaves out."""
    spell_faces: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Only in hindsight: the spell cards in each box, top first."""

    open_vaults: tuple[str, ...] = ()
    """Of every set. `vault_open` speaks of the first's."""
    prowling_apart: tuple[tuple[int, ...], ...] = ()
    """10.E.7.5: with separate Monster Rolls, the rows of the second and third sets."""
    calendar: Calendar = PLAIN
    weather_chit: int | None = None
    """The number on next week's, for a seat that has seen it with the Eye of the Moon."""
    newcomers: int = 0
    """10.E.2.5: the players who are waiting to join."""
    caches: Mapping[str, CacheView] = field(default_factory=dict)
    in_front: Mapping[str, str] = field(default_factory=dict)
    """10.A.5.2: who dropped each belonging, until he leaves its clearing."""

    careers: tuple[Career, ...] = ()
    totals: tuple[float, ...] = ()
    """Once the game is over, what each seat's player is ranked by: see `variants.standings`."""
    winners: tuple[int, ...] = ()
    enders: tuple[int, ...] = ()

    @property
    def is_last_day(self) -> bool:
        """By the calendar, or because someone has ended the game."""
        return self.day == self.last_day or bool(self.enders)

    @property
    def realms(self) -> int:
        return self.variant.realms

    def stores_in(self, clearing: str) -> list[str]:
        """The piles of its caches, and of what lies dropped there."""
        caches = [name for name, cache in self.caches.items() if cache.place == clearing]
        return caches + [dropped_in(clearing)] * (dropped_in(clearing) in self.piles)

    def counter(self, name: str) -> Counter:
        return self.counters.get(name) or COUNTERS[name]

    @property
    def board(self) -> Board:
        return board_of(self.tiles)
