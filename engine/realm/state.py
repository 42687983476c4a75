"""Everything about a game in progress, secrets included, as plain data."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from engine.core.frozen import frozen
from engine.core.game import BaseState, Table
from engine.realm.board import TERRAIN, Board, Placement, board_of
from engine.realm.components import MagicType
from engine.realm.content import CONTENT, MONSTERS, NATIVES
from engine.realm.terms import (
    CHITS_IN_STAGE,
    DAYS_IN_WEEK,
    DROPPED,
    FULL_STAGE,
    Activity,
    Category,
    ChitState,
    Curse,
    Lane,
    Period,
    Purpose,
    Stage,
    Standing,
    dropped_in,
)
from engine.realm.variants import BASIC_GAME, Variant
from engine.realm.variants.seasons import MOST_WEEKS, PLAIN, Calendar

OUT_OF_PLAY = "out"
"""The pile of belongings that have left the game."""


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


@dataclass(slots=True)
class Belonging:
    active: bool = False
    alerted: bool = False
    damaged: bool = False
    face_up: bool = False
    """For a card that stays face up wherever it goes."""
    seen_by: list[int] = field(default_factory=list)
    """The seats that know this card where it lies in a pile."""
    opened: bool = False
    """A potion that was activated today."""
    applied_to: str | None = None
    """The weapon, or "dagger", that a potion was used on."""
    charge: MagicType | None = None
    """10.C.3.3: the type whose colour an artifact or book has been enchanted into."""


@dataclass(slots=True)
class ChitPlace:
    """`holder` is a tile, the Lost City's or Lost Castle's chit, or `None` once exchanged."""

    holder: str | None
    face_up: bool = False
    public: bool = False
    seen_by: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Denizen:
    """A monster or native. With no `place` it is dead, absorbed, blown away, or on the Setup Card."""

    place: str | None = None
    dead: bool = False
    blocked: bool = False
    horse_dead: bool = False
    employer: str | None = None
    hired_until: int = 0
    hidden: bool = False
    """This and the guides are an underling's. A hired leader is also an `Individual`, which has his."""
    guide: str | None = None
    last_guide: str | None = None
    controlled: bool = False
    """It serves its `employer` by a spell, not for wages."""
    form: str | None = None
    aloft: str | None = None
    """The tile that it is flying over."""
    absorbed_by: str | None = None

    @property
    def waits_on_card(self) -> bool:
        return not (self.place or self.dead or self.aloft or self.absorbed_by)


@frozen
class RecordedSpell:
    """`source` is the box of the card that it was learned from, if it was learned from a card."""

    spell: str
    source: str | None = None
    through: str | None = None
    """10.C.3.1: the artifact or book that stood in for a Magic chit as he learned it."""


@dataclass(slots=True, kw_only=True)
class Casting:
    """A spell from the moment when it is cast until it ends. `piece` is a Magic chit or a treasure."""

    id: str
    spell: str
    caster: str
    piece: str
    magic_type: MagicType | None = None
    time: int = 0
    targets: list[str] = field(default_factory=list)
    pending: bool = True
    """It has yet to come to life."""
    energized: int = 0
    """When it began to work, by `State.tally`; 0 while it is inert or waits to be used."""
    result: str | None = None
    """The form that it gives, the spell that it adds, or the phases that it costs."""
    place: str | None = None
    """Where the monster is that an unowned treasure has turned into."""
    borrowed_from: str | None = None
    """10.C.3: the item whose card it is, or the character whose recorded spell, if not the piece's own."""


@dataclass(slots=True)
class VisitorChit:
    """It waits in a `box` of the Setup Card, lies in a clearing, or is with its `holder`."""

    face: str
    box: str | None = None
    place: str | None = None
    holder: str | None = None
    deadline: int = 0
    destination: str | None = None
    reward: int = 0
    full_term: int = 0
    """Its deadline, were the game long enough."""


@dataclass(slots=True)
class Cache:
    """10.A.4. Its `maker` may be long dead; his `seat` still keeps the record of it."""

    place: str
    maker: str
    seat: int
    gold: int = 0


@frozen
class Boon:
    trader: str
    price: int


@dataclass(slots=True, kw_only=True)
class Market:
    """A Trade or Hire phase, or an evening's meeting, in progress. `price` is the basic price."""

    who: str
    trader: str
    purpose: Purpose
    selling: bool = False
    item: str | None = None
    spell: str | None = None
    natives: list[str] = field(default_factory=list)
    price: int = 0
    multiplier: int = 0
    basket: list[str] = field(default_factory=list)
    """The belongings that he is selling, or paying with."""


@dataclass(slots=True)
class Offer:
    """What one side of a deal gives."""

    items: list[str] = field(default_factory=list)
    gold: int = 0
    discoveries: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)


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


@dataclass(frozen=True, slots=True)
class Play:
    """A character's plays for the Melee Step. `ready` turns his weapon over instead of attacking."""

    attack: str | None = None
    attack_lane: Lane | None = None
    maneuver: str | None = None
    maneuver_lane: Lane | None = None
    shield_lane: Lane = Lane.THRUST
    ready: str | None = None
    second: str | None = None
    """8.4.5p.3: the head or club of the monster that he has become."""
    second_lane: Lane | None = None
    own: str | None = None
    """10.D.3.2: a rider's own maneuver, besides his horse's."""
    own_lane: Lane | None = None


@dataclass(slots=True)
class Fighter:
    """A character's part in a battle."""

    target: str | None = None
    play: Play = Play()
    last_target: str | None = None
    last_play: Play | None = None
    used: list[str] = field(default_factory=list)
    wounds: int = 0
    lying_low: bool = False
    ran: bool = False
    absent: bool = False
    """He takes part only through his hirelings."""
    charge: str | None = None
    """The piece with which he charged his target."""
    wounded_by: str | None = None
    casting: str | None = None
    """The spell that he is casting this round, unless it was cancelled."""
    holding: str | None = None
    """8.4.7f: whom he has in his grip, as a Tremendous monster."""
    aimed: bool = False
    """His Attention chit lies on his spell's target, and stays there if the spell fails (8.4.3b.4)."""
    stalled: int = 0
    """8.4.7d.4: the rounds running in which the Elusive Cloak alone has put off his death."""
    drained: list[str] = field(default_factory=list)
    """10.C.3.5: the artifacts and books whose colour he has spent this round."""
    riders: list[str] = field(default_factory=list)
    """10.D.3.3: the mounted targets whom he attacks rather than their horses."""
    named: bool = False
    """10.B.4.2: naming his target has roused natives, so he cannot name another."""
    last_at_rider: bool = False
    """10.D.3.3: last round he aimed past his target's horse."""


@dataclass(slots=True)
class Sheet:
    """A Melee Section: who attacks its owner, the latest last, and the lane of each counter on it."""

    attackers: list[str] = field(default_factory=list)
    lanes: dict[str, Lane] = field(default_factory=dict)
    target: str | None = None
    """The attacker at whom a denizen strikes back."""
    flip: bool = False
    """A defending hireling will turn over when the plays are revealed."""


@dataclass(slots=True, kw_only=True)
class Battle:
    clearing: str
    fighters: dict[str, Fighter]
    sheets: dict[str, Sheet] = field(default_factory=dict)
    """By owner: a character, or a denizen who is attacked."""
    dark: list[str] = field(default_factory=list)
    """Counters that lie dark (or red) side up."""
    grips: dict[str, str] = field(default_factory=dict)
    """Whom each red-side-up monster holds."""
    battling: dict[str, list[str]] = field(default_factory=dict)
    """The native groups that are battling each character."""
    stilled: list[str] = field(default_factory=list)
    """Denizens whom a spell has called off, and who attack nobody this round."""
    last_deployed: dict[str, str] = field(default_factory=dict)
    feud: bool = False
    """Someone has picked a fight, so rounds are played in full even with no hostile denizen."""
    calm: bool = False
    """This round has nothing to fight, and is only its Encounter Step."""
    round: int = 0
    stage: Stage = Stage.LURING
    quiet_rounds: int = 0
    eventful: bool = False
    had_foes: bool = False
    peace: bool = False
    watchful: list[str] = field(default_factory=list)
    """10.B.4.1: the natives who have been on their guard this round."""
    forestalled: list[str] = field(default_factory=list)
    """10.C.4.2: the Demons whose spells are cancelled this round."""


@dataclass(slots=True)
class Laying:
    """The map while players build it. `barred` has the plays taken back at each depth."""

    hands: list[list[str]]
    turn: int = 0
    laid_by: list[int] = field(default_factory=list)
    barred: list[list[Placement]] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class State(BaseState):
    seats: list[Seat]
    weeks: int
    solitaire: bool = False
    quick: bool = False
    variant: Variant = BASIC_GAME
    day: int = 0
    period: Period = Period.SETUP
    tiles: tuple[Placement, ...] = ()
    laying: Laying | None = None
    map_chits: dict[str, ChitPlace] = field(default_factory=dict)
    dwellings: dict[str, str] = field(default_factory=dict)
    denizens: dict[str, Denizen] = field(default_factory=dict)
    items: dict[str, Belonging] = field(default_factory=dict)
    piles: dict[str, list[str]] = field(default_factory=dict)
    """Belongings that nobody owns, top first: by box of the Setup Card, by clearing, or out of play."""
    spell_cards: dict[str, list[str]] = field(default_factory=dict)
    visitors: list[VisitorChit] = field(default_factory=list)
    market: Market | None = None
    deal: dict[str, Offer] = field(default_factory=dict)
    vault_open: bool = False
    other_vaults_open: list[str] = field(default_factory=list)
    """10.E.7: those of the second and third sets."""
    individuals: dict[str, Individual] = field(default_factory=dict)
    dying: list[str] = field(default_factory=list)
    """Those whose deaths are being dealt with."""
    fallen: list[int] = field(default_factory=list)
    """Seats that may start again, in the order in which their characters died."""
    prowling: list[int] = field(default_factory=list)
    prowling_apart: list[list[int]] = field(default_factory=list)
    """10.E.7.5: with separate Monster Rolls, the rows of the second and third sets."""
    waiting: list[str] = field(default_factory=list)
    """Individuals who have not had their turn today; in the evening, clearings yet to be fought over."""
    acting: str | None = None
    stragglers: list[str] = field(default_factory=list)
    """7.11.5: those who stopped following, and end their turns when the guide's phase is over."""
    first_seat: int | None = None
    peaceful: list[str] = field(default_factory=list)
    """Clearings under a wish for peace today."""
    battle: Battle | None = None
    castings: list[Casting] = field(default_factory=list)
    tally: int = 0
    """Numbers castings and their energizing."""
    unsettled: bool = False
    """A spell has ended, and what follows from that is yet to be worked out."""
    awakened: dict[str, list[str]] = field(default_factory=dict)
    """The spell cards that lie with each artifact or book."""
    spent: list[str] = field(default_factory=list)
    """8.3.9c.4: the treasures that can cast no more this evening, each with the type, as `good_book:I`."""
    last_seat: int = 0
    """Who took the latest turn."""
    caches: dict[str, Cache] = field(default_factory=dict)
    caches_made: int = 0
    in_front: dict[str, str] = field(default_factory=dict)
    """10.A.5.2: who dropped each belonging, until he leaves its clearing."""
    calendar: Calendar = PLAIN
    weather_chit: int = 0
    """10.D.1.6: the number that lies face down on next week."""
    weather_seen_by: list[int] = field(default_factory=list)
    weeks_added: int = 0
    """10.E.2.6: how many of the `weeks` were agreed on in the course of play."""
    newcomers: int = 0
    """10.E.2.5: the players who are waiting to join."""
    careers: list[Career] = field(default_factory=list)
    enders: list[int] = field(default_factory=list)
    """10.E.3.2, 10.E.6.3: the seats whose characters have ended the game."""

    @property
    def board(self) -> Board:
        return board_of(self.tiles)

    @property
    def realms(self) -> int:
        return self.variant.realms

    @property
    def open_vaults(self) -> tuple[str, ...]:
        return ("vault",) * self.vault_open + tuple(self.other_vaults_open)

    @property
    def last_week(self) -> int:
        """In a game with no last day, `weeks` only sets the victory points."""
        return MOST_WEEKS if self.variant.is_open_ended else self.weeks

    @property
    def last_day(self) -> int:
        return self.last_week * DAYS_IN_WEEK

    @property
    def victory_points(self) -> int:
        return self.points_from(1)

    def points_from(self, week: int) -> int:
        """10.E.2.2, 10.E.2.4.1: for the game from this week on."""
        points = self.calendar.victory_points(week, self.weeks)
        if points is None:
            return self.variant.victory_points(self.weeks - week + 1)
        return points if self.variant.has_combat else max(1, points // 2)

    @property
    def characters(self) -> list[Individual]:
        return [who for who in self.individuals.values() if not who.employer]

    def master_of(self, who: Individual) -> Individual:
        """The character himself, or whoever a leader, monster or phantom serves."""
        return self.individuals[who.employer] if who.employer else who

    def hirelings_of(self, character: str) -> list[str]:
        return [name for name, one in self.denizens.items() if one.employer and one.employer == character]

    def phantoms_of(self, character: str) -> list[Individual]:
        return [who for who in self.individuals.values() if who.phantom and who.employer == character]

    def discoveries_of(self, who: Individual) -> list[str]:
        """A phantom shares its master's."""
        return self.master_of(who).discoveries if who.phantom else who.discoveries

    def casting(self, name: str | None) -> Casting | None:
        for casting in self.castings:
            if casting.id == name:
                return casting
        return None

    def figure(self, name: str) -> Individual | Denizen:
        """Whichever record says if someone is hidden, blocked or following."""
        return self.individuals.get(name) or self.denizens[name]

    def place(self, name: str, clearing: str) -> None:
        if name in self.individuals:
            self.individuals[name].place = clearing
        if name in self.denizens:
            self.denizens[name].place = clearing

    def natives_in(self, clearing: str) -> list[str]:
        return [
            name
            for name in NATIVES.of(self.realms)
            if (place := self.denizens[name].place) is not None and place == clearing
        ]

    def individuals_in(self, clearing: str) -> list[Individual]:
        """Phantoms are not counted."""
        return [
            who
            for who in self.individuals.values()
            if who.place == clearing and not (who.road or who.phantom)
        ]

    def denizens_in(self, clearing: str) -> list[str]:
        # Most have no place, and comparing None with a text takes three times as long as ruling it out.
        return [
            name for name, one in self.denizens.items() if one.place is not None and one.place == clearing
        ]

    def monsters_in(self, clearing: str) -> list[str]:
        return [
            name
            for name in MONSTERS.of(self.realms)
            if (place := self.denizens[name].place) is not None and place == clearing
        ]

    def wild_monsters_in(self, clearing: str) -> list[str]:
        """Those that nobody has hired or controls."""
        return [name for name in self.monsters_in(clearing) if not self.denizens[name].employer]

    def remove_from_pile(self, pile: str, item: str) -> None:
        self.piles[pile].remove(item)
        self.items[item].seen_by = []
        if not self.piles[pile] and (pile in TERRAIN or pile.startswith(DROPPED)):
            del self.piles[pile]

    def ground_under(self, pile: str | None) -> str | None:
        """The clearing of a heap, a cache or the dropped belongings; `None` for any other pile."""
        if pile in self.caches:
            return self.caches[pile].place
        clearing = (pile or "").removeprefix(dropped_in(""))
        return clearing if clearing in TERRAIN else None

    def chits_in(self, holder: str) -> list[str]:
        return [name for name, chit in self.map_chits.items() if chit.holder == holder]


RealmTable: TypeAlias = Table[State]
