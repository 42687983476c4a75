"""What a human Dark Player keeps in the state, what the heroes know of it, and what it alone knows."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, TypeAlias

from engine.core.frozen import frozen
from engine.dungeon.board import Board
from engine.dungeon.terms import Square

Form: TypeAlias = Literal["standard", "classic"]
Pile: TypeAlias = Literal["tricks", "encounters"]
"""Obstacles and powers share a deck."""
Habit: TypeAlias = Pile | Literal["both"]
PILES: tuple[Pile, ...] = ("tricks", "encounters")
HABITS: tuple[Habit, ...] = ("both", *PILES)

DARK = "dark"
"""The actor of its own decisions."""
ANYWHERE, SECTION, DISCARDS = "anywhere", "section:", "discards"


class Escalation(StrEnum):
    ELITES = "elites"
    LEADER = "leader"
    TRAPS = "traps"
    TROOPS = "troops"


class Scheme(StrEnum):
    """Its private decisions. Each line gives an option's id, then its piece and place.

    All offer  discard:CARD  card -> "discards". All but the last two offer  lay:CARD:PLACE  card -> a door, a
    chest, `section:ID` or "anywhere", or when a classic Dark Player prepares, a square;  lift:N, which takes
    back `secrets.orders[N]`;  habit:HABIT, the deck to draw from unasked;  vigil, which switches `CHANCE` on
    or off;  done;  and rest, after which it is not asked in its own turn until there is cause.

    Its creatures are activated through `Ask.NEXT`, which also offers `hand`, and `Ask.ACT`, which also offers
    unveil, the Leader's item;  take_off;  land;  steal:HERO  thief -> hero;  flee.
    """

    PREPARE = "dark-prepare"
    """escalate:WHAT;  leader:KIND, if the sheet names none;  arm:ITEM, for the Leader"""
    PLOT = "dark-plot"
    """In its turn. draw:PILE;  play:CARD:PLACE  a power -> creature, or Reinforcements -> `section:ID`;
    surface:KIND:X,Y"""
    PEOPLE = "dark-people"
    """A section is revealed. play:CARD:PLACE, also for encounters and darkness;  improve:FIGURE:SKILL"""
    CHANCE = "dark-chance"
    """While it keeps vigil, at each chance of an obstacle. play:CARD:PLACE;  done"""
    MUSTER = "dark-muster"
    """buy:KIND:X,Y  kind -> square;  lurk:KIND;  improve:FIGURE:SKILL;  outfit:FIGURE:DESIGN;  done"""
    TRIM = "dark-trim"
    """Its hand is over the limit."""


@frozen
class Order:
    """A card of the hand that is to be played, unasked, at the first chance in that place."""

    card: str
    place: str


@frozen
class Lurker:
    """An aquatic creature that has been paid for, and waits unseen."""

    kind: str
    section: str


@frozen
class Muster:
    """Creatures are being bought for a card."""

    card: str
    squares: tuple[Square, ...]
    most: int
    """What they may be worth together."""
    placed: tuple[str, ...] = ()
    worth: int = 0
    halved: bool = False


@frozen
class Chance:
    """A hero is about to do something that an obstacle could answer."""

    hero: str
    square: Square
    place: str
    """A door, a chest or `section:ID`."""
    kind: str
    """Which of an obstacle's places that is."""


@frozen
class HumanView:
    form: Form
    held: int
    decks: tuple[int, ...]
    """How many cards each of the `PILES` holds."""
    escalations: tuple[Escalation, ...] = ()
    habit: Habit = "both"
    vigilant: bool = False
    resting: bool = False
    troops: int = 0
    others: int = 0


@frozen
class Secrets:
    hand: tuple[str, ...]
    orders: tuple[Order, ...]
    board: Board
    """With all that has yet to be revealed."""
    posts: tuple[tuple[str, Square, bool], ...]
    """The kind and square of each creature that waits, and whether it is the Leader."""
    door_cards: tuple[tuple[str, str], ...]
    item: str | None
    revealed: str | None
    chance: Chance | None
    muster: Muster | None
    objectives: tuple[Square, ...]
    prices: tuple[tuple[str, int], ...]
    """Of its cards and creatures, with its escalations."""


@dataclass(slots=True)
class Human:
    form: Form = "standard"
    hand: tuple[str, ...] = ()
    decks: dict[Pile, list[str]] = field(default_factory=dict)
    """The last card is the top one."""
    orders: tuple[Order, ...] = ()
    escalations: tuple[Escalation, ...] = ()
    item: str | None = None
    """What it has bought for its Leader, until that is shown."""
    habit: Habit = "both"
    vigilant: bool = False
    resting: bool = False
    may_draw: bool = False
    looked: int = 0
    """The last round in which it asked for its hand."""
    troops: int = 0
    others: int = 0
    """The creatures that it has bought, by level."""
    fresh: tuple[str, ...] = ()
    """Those that have just been placed, and whose options may still be paid for."""
    revealed: str | None = None
    chance: Chance | None = None
    muster: Muster | None = None
    lurkers: tuple[Lurker, ...] = ()

    def view(self) -> HumanView:
        return HumanView(
            self.form,
            len(self.hand),
            tuple(len(self.decks.get(pile, ())) for pile in PILES),
            self.escalations,
            self.habit,
            self.vigilant,
            self.resting,
            self.troops,
            self.others,
        )
