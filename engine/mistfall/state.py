"""A game in progress, as plain data. Fields are explained in `views`. The top of a deck comes first."""

from dataclasses import dataclass, field
from typing import TypeAlias

from engine.core.game import BaseState, Table
from engine.mistfall.terms import (
    PERILOUS,
    QUEST_AREA,
    STARTING_RESOLVE,
    Condition,
    Difficulty,
    Ending,
    Phase,
    Terrain,
)
from engine.mistfall.views import EnemyView, HeroView, Matter, View


@dataclass(slots=True)
class Hero:
    id: str
    seat: int
    focus: int = 0
    deck: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    """The cards that were put back in the deck, in full view."""
    hand: tuple[str, ...] = ()
    area: tuple[str, ...] = ()
    playing: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    burial: tuple[str, ...] = ()
    feats: tuple[str, ...] = ()
    charges: dict[str, int] = field(default_factory=dict)
    conditions: tuple[Condition, ...] = ()
    used: tuple[str, ...] = ()
    regulars: int = 1
    fasts: int = 0
    empowered: int = 0
    acted: bool = False
    rested: bool = False
    finished: bool = False
    fallen: bool = False


@dataclass(slots=True)
class Enemy:
    id: str
    area: str = QUEST_AREA
    wounds: int = 0
    conditions: tuple[Condition, ...] = ()
    enraged: bool = False
    held: bool = False
    arrived: bool = False


@dataclass(slots=True)
class Tile:
    location: str
    face_up: bool = False
    danger: int = PERILOUS
    token: str | None = None
    sealed: bool = False


@dataclass(slots=True)
class Pile:
    deck: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()


@dataclass(slots=True, kw_only=True)
class State(BaseState):
    quest: str
    difficulty: Difficulty = Difficulty.NORMAL
    combined: bool = False
    players: int
    party: int
    named: tuple[str, ...] = ()
    round: int = 0
    phase: Phase = Phase.REINFORCEMENT
    active: str | None = None
    heroes: list[Hero] = field(default_factory=list)
    enemies: list[Enemy] = field(default_factory=list)
    attackers: tuple[str, ...] = ()
    tiles: dict[str, Tile] = field(default_factory=dict)
    spot: str = ""
    encounter: str | None = None
    progress: int = 0
    resolve: int = STARTING_RESOLVE
    reinforcement: int = 0
    time: int = 0
    fired: tuple[int, ...] = ()
    enemy_decks: dict[Terrain, Pile] = field(default_factory=dict)
    encounters: Pile = field(default_factory=Pile)
    times: Pile = field(default_factory=Pile)
    rewards: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()
    matters: tuple[Matter, ...] = ()
    cleared: int = 0
    slain: int = 0
    ending: Ending | None = None
    packs: tuple[str, ...] = ()
    """The digests of the content packs in play."""

    def hero(self, name: str) -> Hero:
        return next(hero for hero in self.heroes if hero.id == name)

    def enemy(self, name: str | None) -> Enemy | None:
        return next((enemy for enemy in self.enemies if enemy.id == name), None)

    def holds(self, enemy: Enemy) -> bool:
        """Whether it is still in play. Its card may have been drawn again since, as a new enemy."""
        return any(other is enemy for other in self.enemies)

    @property
    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.fallen]


MistTable: TypeAlias = Table[State]

# The state and a view have the same names for all that is public, so one arithmetic serves both.
Position: TypeAlias = State | View
AnyHero: TypeAlias = Hero | HeroView
AnyEnemy: TypeAlias = Enemy | EnemyView
