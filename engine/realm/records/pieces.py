"""What is recorded of each card, chit, counter and spell in play."""

from dataclasses import dataclass, field

from engine.realm.board import Placement
from engine.realm.components import MagicType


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


@dataclass(slots=True)
class Laying:
    """The map while players build it. `barred` has the plays taken back at each depth."""

    hands: list[list[str]]
    turn: int = 0
    laid_by: list[int] = field(default_factory=list)
    barred: list[list[Placement]] = field(default_factory=list)
