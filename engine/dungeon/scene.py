"""What everyone can see. The state and its views are both scenes, so pure functions serve either."""

from dataclasses import dataclass, field

from engine.core.frozen import frozen
from engine.dungeon.advanced.state import Advanced
from engine.dungeon.board import Board
from engine.dungeon.campaign.state import Campaign
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.dice import Roll
from engine.dungeon.effects.status import Fighting
from engine.dungeon.figures import Figure
from engine.dungeon.grid import FAR
from engine.dungeon.terms import COMBAT_RANGE, Ending, Side, Square, span
from engine.dungeon.towns.state import Towns


@frozen
class Corpse:
    """An enemy that has yet to be searched."""

    kind: str
    dice: int
    size: int
    loot: tuple[str, ...] = ()
    weapon: str | None = None


@dataclass(kw_only=True)
class Scene:
    board: Board = field(default_factory=Board)
    figures: dict[str, Figure] = field(default_factory=dict)
    """Every hero, and the creatures on the board."""
    fighting: Fighting = field(default_factory=Fighting)
    round: int = 0
    """The heroes' turns that have begun."""
    side: Side = Side.HEROES
    active: str | None = None
    fought: bool = False
    """A combat has begun, and has not been wound up."""
    rolls: tuple[Roll, ...] = ()
    """Those that Fortune may yet change."""
    achievements: int = 0
    dark_achievements: int = 0
    spell_feats: int = 0
    noise: int = 0
    """The turns of battering that the next enemies will have heard."""
    noisy_round: int = 0
    corpses: tuple[Corpse, ...] = ()
    handed: tuple[str, ...] = ()
    """Items that served one hero in this turn, and so cannot serve another."""
    puzzled: tuple[str, ...] = ()
    """Items that have had their one attempt at identification."""
    march: Square | None = None
    """Where the party is walking to, of its own accord."""
    main_found: bool = False
    main_entered: bool = False
    accomplished: bool = False
    ending: Ending | None = None
    advanced: Advanced = field(default_factory=Advanced)
    delving: bool = True
    """An adventure is being played. See `cycle` for what follows one."""
    campaign: Campaign | None = None
    sheets: tuple[HeroSheet, ...] = ()
    """Each hero's, unless ready heroes play a single adventure. See `careers.figures`."""
    absent: tuple[Figure, ...] = ()
    """The heroes who are dead or captive. They are never changed in place."""
    towns: Towns = field(default_factory=Towns)
    aside: tuple[Figure, ...] = ()
    """The heroes who sit out this adventure, and their companions. They are never changed in place."""
    apart: tuple[Figure, ...] = ()
    """Likewise those of a campaign's other bands."""

    @property
    def packs(self) -> tuple[str, ...]:
        """The digests of the content packs in play."""
        return ()

    @property
    def party(self) -> list[Figure]:
        """Every hero, wherever it is, and no companion."""
        return [one for one in self.figures.values() if one.side is Side.HEROES and one.owner is None]

    @property
    def companions(self) -> list[Figure]:
        """Every mercenary and animal, wherever it is."""
        return [one for one in self.figures.values() if one.owner is not None]

    @property
    def adventurers(self) -> list[Figure]:
        """The heroes on the board, without their companions."""
        return [one for one in self.party if one.presence == "here"]

    @property
    def heroes(self) -> list[Figure]:
        """Those who stand on the board, companions among them."""
        return self.standing(Side.HEROES)

    @property
    def creatures(self) -> list[Figure]:
        return self.standing(Side.DARK)

    @property
    def in_combat(self) -> bool:
        """ "Turno de combate": some hero has an enemy within twelve squares."""
        creatures = self.creatures
        return bool(creatures) and any(
            self.distance(creature, hero) <= COMBAT_RANGE
            for creature in creatures
            for hero in self.heroes
            if span(hero.square, creature.square) <= COMBAT_RANGE + 1
        )

    def standing(self, side: Side | None = None) -> list[Figure]:
        return [one for one in self.figures.values() if one.presence == "here" and side in (None, one.side)]

    def lies_open(self, hero: Figure) -> bool:
        """It has fallen, and is not inside a creature."""
        return hero.presence == "fallen" and hero.status.swallowed_by not in self.figures

    def enemies_of(self, figure: Figure) -> list[Figure]:
        return [
            one for one in self.figures.values() if one.side is not figure.side and one.presence == "here"
        ]

    def allies_of(self, figure: Figure) -> list[Figure]:
        return [one for one in self.standing(figure.side) if one.id != figure.id]

    def figure_at(self, square: Square) -> Figure | None:
        for one in self.figures.values():
            if (one.square == square or square in one.bulk) and one.presence == "here":
                return one
        return None

    def distance(self, a: Figure, b: Figure) -> int:
        grid = self.board.grid
        return min(grid.distances(start).get(end, FAR) for start in a.squares for end in b.squares)
