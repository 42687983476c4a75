"""What players agree on before a game."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from engine.dungeon.adventures.homemade import Homemade
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.terms import MOST_HEROES

GENERATED, HOMEMADE = "generated", "homemade"


def _listed(value: object) -> object:
    return [name.strip() for name in value.split(",") if name.strip()] if isinstance(value, str) else value


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    adventure: str = ""
    """An adventure's id, or `generated` for a dungeon made from the seed. With none, the first."""
    difficulty: Literal["very_easy", "easy", "normal", "hard", "very_hard"] = "normal"
    faction: str = ""
    """With none, the adventure's own."""
    party: Annotated[int, Field(ge=0, le=MOST_HEROES)] = 0
    """How many heroes, dealt round the seats. With 0, one for each seat or each of `heroes`."""
    heroes: Annotated[tuple[str, ...], BeforeValidator(_listed), Field(max_length=MOST_HEROES)] = ()
    """The first heroes. The rest are chosen to make a balanced party."""
    mounts: Literal["off", "outdoors", "anywhere"] = "off"
    """Where figures may ride. The rulebook allows it indoors only as an adventure's exception."""
    purchases: bool = False
    giants: bool = False
    long_weapons: bool = False
    extra_actions: bool = False
    timed: bool = False
    competitive: bool = False
    lent_giant: Literal["stone_giant", "tree_giant", "iron_giant", "none"] = "stone_giant"
    """With `giants`, the one that goes with a lone spellcaster on a single adventure."""
    companion: str = ""
    """A mercenary or an animal who goes with the first hero."""
    mode: Literal["adventure", "career", "campaign"] = "adventure"
    """A career is one adventure, its aftermath and a settlement."""
    week: Annotated[int, Field(ge=1, le=52)] = 13
    """Of the year, in which a campaign begins. The first twelve are winter."""
    homemade: Homemade | None = None
    """The adventure itself, when `adventure` is `homemade`."""
    own: Annotated[tuple[HeroSheet, ...], Field(max_length=MOST_HEROES)] = ()
    """Heroes from a roster. They follow those of `heroes`, unless it places them by their ids."""
    dark_player: Literal["artificial", "standard", "classic"] = "artificial"
    """Unless it is artificial, it takes the last seat."""

    @property
    def human_dark(self) -> bool:
        return self.dark_player != "artificial"
