"""Heroes and creatures. A figure carries its whole sheet, so that a hero can outgrow its first."""

from copy import copy
from dataclasses import dataclass, field
from typing import Literal

from engine.core.frozen import frozen
from engine.dungeon.careers.components import Ban
from engine.dungeon.combat.components import Attributes
from engine.dungeon.effects.status import Status
from engine.dungeon.terms import LARGE, MEDIUM, Side, Square

Presence = Literal["here", "fallen", "carried", "left"]


@frozen
class Activation:
    """What a figure has spent in its side's turn. Change it with `Figure.spend`."""

    begun: bool = False
    over: bool = False
    spent: int = 0
    """Movement points."""
    allowance: int | None = None
    """Those of a run or a swim; otherwise it has its Move."""
    running: bool = False
    swimming: bool = False
    halted: bool = False
    """It can move no further."""
    acted: bool = False
    quick: int = 0
    """Quick actions taken. The second uses up the action."""
    equipping: bool = False
    """Its last deed was a change of gear, which further changes are part of."""
    exposed: bool = False
    """It has left the safety zone."""
    helper: str | None = None
    """Who shares the weight of the larger hero that it carries."""
    start: Square | None = None
    facing_foe: str | None = None
    """Whom it attacked last, and must face while they are adjacent."""


@dataclass(slots=True, kw_only=True)
class Figure:
    id: str
    """A hero's is its kind; a creature's is `KIND#NUMBER`."""
    kind: str
    side: Side
    attributes: Attributes
    square: Square = (0, 0)
    """The one that it moves by."""
    bulk: tuple[Square, ...] = ()
    """A large figure's other three squares, if it has room for them."""
    facing: int = 0
    seat: int | None = None
    size: int = MEDIUM
    level: int = 1
    """1 for a Troop, 2 for an Elite and 3 for a Champion."""
    leader: bool = False
    value: int = 1
    race: str = ""
    profession: str = ""
    skills: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    hands: tuple[str, ...] = ()
    body: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    """Items, each `DESIGN#NUMBER` or, for a creature's, just the design."""
    lit: tuple[str, ...] = ()
    coins: int = 0
    fortune: int = 0
    wounds: int = 0
    mana: int = 0
    """What is left."""
    presence: Presence = "here"
    """Creatures that are not here are taken out of the state."""
    carrying: str | None = None
    has_fallen: bool = False
    status: Status = field(default_factory=Status)
    act: Activation = field(default_factory=Activation)
    owner: str | None = None
    """The hero who hired it, if it is a mercenary or an animal. It is on the heroes' side."""
    bans: tuple[Ban, ...] = ()
    """What its profession or its injuries keep it from using."""
    usual: tuple[str, ...] | None = None
    """What a hero with a sheet set out holding."""

    def __hash__(self) -> int:
        """Events are hashable, and one of them holds a figure."""
        return hash(self.id)

    @property
    def is_hero(self) -> bool:
        return self.side is Side.HEROES

    @property
    def commanded(self) -> bool:
        """A player makes its choices: it is a hero, or a human Dark Player's creature."""
        return self.is_hero or self.seat is not None

    @property
    def here(self) -> bool:
        """It is on the board, and not knocked out."""
        return self.presence == "here"

    @property
    def squares(self) -> tuple[Square, ...]:
        return (self.square, *self.bulk)

    @property
    def squeezed(self) -> bool:
        return self.size >= LARGE and not self.bulk

    @property
    def items(self) -> tuple[str, ...]:
        return self.hands + self.body + self.pack

    def spend(self, **changes: object) -> None:
        act = self.act
        self.act = Activation(*[changes.pop(name, getattr(act, name)) for name in _SPENDING])  # type: ignore[arg-type]
        if changes:
            raise TypeError(f"an activation has no {', '.join(changes)}")

    def copy(self) -> "Figure":
        twin = copy(self)
        twin.status = self.status.copy()
        return twin


_SPENDING = tuple(Activation.__annotations__)
