"""What players agree on before a game."""

from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
)

from engine.core.options import comma_separated
from engine.core.packs import Packs
from engine.mistfall.packs import SHELF
from engine.mistfall.terms import MOST_HEROES, Difficulty

ANY = "any"
"""In place of a hero: that one is chosen at the table."""
HeroName = Literal[
    "warden", "priestess", "pyromancer", "cutpurse", "huntress", "berserker", "rimecaller", "any"
]


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    quest: str = "white_hunt"
    """One that ships, or a pack's, which may go by its key alone."""
    difficulty: Difficulty = Difficulty.NORMAL
    party: Annotated[int, Field(ge=0, le=MOST_HEROES)] = 0
    """How many heroes set out, if more than there are seats or named heroes. The seats share them in turn."""
    heroes: Annotated[
        tuple[HeroName, ...], BeforeValidator(comma_separated), Field(max_length=MOST_HEROES)
    ] = ()
    combined: bool = False
    """The heroes interleave their actions in one turn, and refill together."""
    packs: Annotated[Packs, AfterValidator(SHELF.admit)] = ()

    def party_for(self, players: int) -> int:
        return max(players, self.party, len(self.heroes))
