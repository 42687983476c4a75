"""What players agree on before a game."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from engine.realm.variants import Scope, Variant


def _listed(value: object) -> object:
    return [name.strip() for name in value.split(",") if name.strip()] if isinstance(value, str) else value


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    weeks: Annotated[int, Field(ge=1, le=4)] = 4
    """10.E.2."""
    map: Literal["dealt", "built"] = "dealt"
    solitaire: bool = False
    """10.E.1, for one player."""
    quick: bool = False
    """Deal each seat a forgiving character, the usual goals and a start at the Inn."""
    characters: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
    """The characters of the first seats, who then do not choose one."""
    scope: Literal["explore", "combat", "natives", "everything"] = "everything"
    """1.3: how much of the game is played."""
    improvise: bool = False
    """1.3: choose each phase as it comes."""
    goals: Literal["usual", "recommended"] = "usual"
    """What a new character's goals start as."""

    @property
    def variant(self) -> Variant:
        return Variant(Scope(self.scope), self.improvise, self.goals == "recommended")
