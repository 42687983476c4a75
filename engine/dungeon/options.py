"""What players agree on before a game."""

from collections.abc import Container
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from engine.core.options import comma_separated
from engine.core.packs import Pack, Packs, digests
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.adventures.homemade import Homemade
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.combat.content import HEROES
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.terms import MOST_HEROES

GENERATED, HOMEMADE = "generated", "homemade"
MOST_LENT = 40
_SHIPPED: dict[str, Container[str]] = {
    "adventures": (*ADVENTURES, GENERATED, HOMEMADE),
    "factions": (*FACTIONS,),
    "heroes": (*HEROES,),
}


def _admitted(packs: tuple[Pack, ...]) -> tuple[Pack, ...]:
    from engine.dungeon.packs import SHELF  # here, as checking a pack needs the rules, which need the options

    return SHELF.admit(packs)


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    adventure: str = ""
    """An adventure's id, or `generated` for a dungeon made from the seed. With none, the first."""
    difficulty: Literal["very_easy", "easy", "normal", "hard", "very_hard"] = "normal"
    faction: str = ""
    """With none, the adventure's own."""
    party: Annotated[int, Field(ge=0, le=MOST_HEROES)] = 0
    """How many heroes, dealt round the seats. With 0, one for each seat or each of `heroes`."""
    heroes: Annotated[tuple[str, ...], BeforeValidator(comma_separated), Field(max_length=MOST_HEROES)] = ()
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
    packs: Annotated[Packs, AfterValidator(_admitted)] = ()
    lent: Annotated[
        tuple[Pack, ...],
        Field(max_length=MOST_LENT, exclude_if=lambda packs: not packs),
        AfterValidator(_admitted),
    ] = ()
    """Other packs, of which only what the `own` heroes bring is in play."""
    own: Annotated[tuple[HeroSheet, ...], Field(max_length=MOST_HEROES)] = ()
    """Heroes from a roster. They follow those of `heroes`, unless it places them by their ids."""
    dark_player: Literal["artificial", "standard", "classic"] = "artificial"
    """Unless it is artificial, it takes the last seat."""

    @model_validator(mode="before")
    @classmethod
    def _by_their_keys(cls, given: Any) -> Any:
        """A pack's adventure, faction or hero may be named as the pack spells it."""
        if not isinstance(given, dict) or not isinstance(given.get("packs"), list | tuple):
            return given
        try:
            packs = [Pack.model_validate(one) for one in given["packs"]]
        except ValidationError:
            return given  # the field itself says what is wrong

        def found(table: str, name: object) -> object:
            for one in packs if isinstance(name, str) and name not in _SHIPPED[table] else ():
                if isinstance(keys := one.tables.get(table), dict) and name in keys:
                    return one.id_of(str(name))
            return name

        named = {key: found(f"{key}s", given[key]) for key in ("adventure", "faction") if given.get(key)}
        if isinstance(heroes := comma_separated(given.get("heroes")), list | tuple):
            named["heroes"] = [found("heroes", one) for one in heroes]
        return given | named | {"packs": packs}

    @property
    def digests(self) -> tuple[str, ...]:
        return digests(self.packs) if self.packs else ()

    @property
    def human_dark(self) -> bool:
        return self.dark_player != "artificial"
