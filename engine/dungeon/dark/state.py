"""What the Dark Player keeps in the state, and what the heroes know of it."""

from dataclasses import dataclass, field

from engine.core.frozen import frozen
from engine.dungeon.dark.components import Deck
from engine.dungeon.human.state import Human, HumanView
from engine.dungeon.terms import Square


@frozen
class Post:
    """A creature or a trap that the sheet puts on a square, and that has yet to be met."""

    kind: str
    square: Square
    leader: bool = False
    free: bool = False


@frozen
class Loot:
    """What a thief is after, or has taken from `victim`."""

    thief: str
    coins: int
    victim: str | None = None


@frozen
class DarkView:
    faction: str
    reserve: int
    budget: int
    party_value: int
    decks: tuple[tuple[Deck, int], ...]
    """How many cards each holds."""
    waiting: tuple[str, ...]
    spent: tuple[str, ...]
    human: HumanView | None = None


@dataclass(slots=True)
class Dark:
    faction: str = ""
    reserve: int = 0
    budget: int = 0
    """The Reserve before anything was paid."""
    party_value: int = 0
    decks: dict[Deck, list[str]] = field(default_factory=dict)
    """The last card is the top one."""
    waiting: tuple[str, ...] = ()
    """Obstacles that lie face up until they can be played."""
    spent: tuple[str, ...] = ()
    posts: tuple[Post, ...] = ()
    traps: tuple[Post, ...] = ()
    door_cards: dict[str, str] = field(default_factory=dict)
    prepaid: bool = False
    objectives: tuple[Square, ...] = ()
    """Those that the heroes have yet to see."""
    empty_sections: int = 0
    """How many in a row have been revealed without enemies."""
    encounters: tuple[str, ...] = ()
    """A section for each encounter played in it."""
    garrison: tuple[str, ...] = ()
    """The creatures placed in the main room."""
    attacked: tuple[str, ...] = ()
    """The heroes attacked in this turn."""
    last_power: dict[str, str] = field(default_factory=dict)
    """The skill that each creature used for its last attack."""
    loot: tuple[Loot, ...] = ()
    human: Human | None = None
    """If a person plays it. The three decks are then empty."""

    def view(self) -> DarkView:
        return DarkView(
            self.faction,
            self.reserve,
            self.budget,
            self.party_value,
            tuple([(deck, len(cards)) for deck, cards in self.decks.items()]),
            self.waiting,
            self.spent,
            self.human.view() if self.human else None,
        )
