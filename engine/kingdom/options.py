"""What players agree on before a game."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from engine.core.options import comma_separated
from engine.core.packs import Packs
from engine.kingdom.packs import SHELF

SOLO_ROUNDS = 50
"""The turns in which a lone hero must bring all three objects home."""
ANY = "any"
"""In place of a colour or an archetype: that seat chooses at the table."""


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    short: bool = False
    """Three Enchanted Places and 40 tiles. One seat alone always plays it."""
    duels: bool = False
    rounds: Annotated[int, Field(ge=0, le=999)] = 0
    """The game ends after so many rounds. With 0 there is no limit, or for one seat the usual one."""
    archetypes: Annotated[
        tuple[Literal["warrior", "explorer", "mage", "any"], ...], BeforeValidator(comma_separated)
    ] = ()
    """Those of the first seats, who then do not choose."""
    colours: Annotated[
        tuple[Literal["white", "green", "gold", "grey", "purple", "any"], ...],
        BeforeValidator(comma_separated),
    ] = ()
    packs: Annotated[Packs, AfterValidator(SHELF.admit)] = ()
