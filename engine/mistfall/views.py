"""What the players see. Hands are open, so every seat sees the same."""

from collections.abc import Mapping
from enum import StrEnum

from engine.core.frozen import frozen
from engine.mistfall.terms import Condition, Difficulty, Ending, Phase, Terrain


class Doing(StrEnum):
    """What a `Matter`'s amount means."""

    PLAY = "play"
    """Boosts so far."""
    DAMAGE = "damage"
    """What is not cancelled yet."""
    ANSWER = "answer"
    """Nothing: a Reflex may answer an arrival or a kill."""
    BURY = "bury"
    DISCARD = "discard"
    RESTORE = "restore"
    RECALL = "recall"
    """These four: the cards or points that are left."""


@frozen
class Matter:
    """Something under way. Its `source` is the card, enemy or rule behind it."""

    doing: Doing
    hero: str
    source: str
    amount: int = 0
    target: str | None = None
    action: int = 0


@frozen
class HeroView:
    id: str
    seat: int
    focus: int
    deck: tuple[str | None, ...]
    """From the top. Only cards that were put back in it are known."""
    unseen: tuple[str, ...]
    """The rest of the deck, in the order of their ids."""
    hand: tuple[str, ...]
    area: tuple[str, ...]
    playing: tuple[str, ...]
    discard: tuple[str, ...]
    burial: tuple[str, ...]
    feats: tuple[str, ...]
    charges: Mapping[str, int]
    conditions: tuple[Condition, ...]
    used: tuple[str, ...]
    """The actions resolved this round, each as CARD:INDEX."""
    regulars: int
    """Regular Actions left."""
    fasts: int
    empowered: int
    acted: bool
    rested: bool
    finished: bool
    fallen: bool


@frozen
class EnemyView:
    id: str
    area: str
    wounds: int = 0
    conditions: tuple[Condition, ...] = ()
    enraged: bool = False
    """For a boss: it shows its stronger side."""
    held: bool = False
    """It will miss its next attack."""
    arrived: bool = False
    """It entered a Hero Area this round."""


@frozen
class TileView:
    location: str | None
    danger: int
    token: str | None = None
    has_token: bool = False
    sealed: bool = False


@frozen
class PileView:
    left: int
    discard: tuple[str, ...]


@frozen
class Score:
    victory: int
    encounters: int
    time: int
    fallen: int
    points: int


@frozen
class View:
    seat: int | None
    quest: str
    difficulty: Difficulty
    combined: bool
    party: int
    round: int
    phase: Phase
    active: str | None
    heroes: tuple[HeroView, ...]
    enemies: tuple[EnemyView, ...]
    """Those in the Quest Area stand in this order."""
    attackers: tuple[str, ...]
    tiles: Mapping[str, TileView]
    spot: str
    encounter: str | None
    progress: int
    resolve: int
    reinforcement: int
    time: int
    fired: tuple[int, ...]
    """The marked spaces of the Time track that have had their effect."""
    enemy_decks: Mapping[Terrain, PileView]
    encounters: PileView
    times: PileView
    rewards: int
    offer: tuple[str, ...]
    matters: tuple[Matter, ...]
    cleared: int
    slain: int
    ending: Ending | None
    packs: tuple[str, ...] = ()
    """For `boxes.box_of`."""
