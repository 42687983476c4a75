"""What the Dark Player keeps in the state, and what the heroes know of it."""

from dataclasses import dataclass, field

from engine.core.frozen import frozen
from engine.dungeon.dark.components import Deck


@frozen
class Loot:
    """What a thief is after, or has taken from `victim`."""

    thief: str
    coins: int
    victim: str | None = None


@dataclass(slots=True)
class Dark:
    reserve: int = 0
    budget: int = 0
    """The Reserve before anything was paid."""
    party_value: int = 0
    decks: dict[Deck, list[str]] = field(default_factory=dict)
    """The last card is the top one."""
    waiting: tuple[str, ...] = ()
    """Obstacles that lie face up until they can be played."""
    spent: tuple[str, ...] = ()
    empty_sections: int = 0
    """How many in a row have been revealed without enemies."""
    encounters: tuple[str, ...] = ()
    """A section for each encounter played in it."""
    obstructed: tuple[tuple[int, int], ...] = ()
    """The squares where an obstacle has been played."""
    garrison: tuple[str, ...] = ()
    """The creatures placed in the main room."""
    to_act: tuple[str, ...] = ()
    put_off: tuple[str, ...] = ()
    """Shooters that had no shot, and now act last."""
    attacked: tuple[str, ...] = ()
    """The heroes attacked in this turn."""
    last_power: dict[str, str] = field(default_factory=dict)
    """The skill that each creature used for its last attack."""
    loot: tuple[Loot, ...] = ()


@frozen
class DarkView:
    reserve: int
    budget: int
    party_value: int
    decks: tuple[tuple[Deck, int], ...]
    """How many cards each holds."""
    waiting: tuple[str, ...]
    spent: tuple[str, ...]
    empty_sections: int
    to_act: tuple[str, ...]
    loot: tuple[Loot, ...]


def dark_view(dark: Dark) -> DarkView:
    return DarkView(
        dark.reserve,
        dark.budget,
        dark.party_value,
        tuple((deck, len(dark.decks.get(deck, ()))) for deck in Deck),
        dark.waiting,
        dark.spent,
        dark.empty_sections,
        dark.to_act,
        dark.loot,
    )
