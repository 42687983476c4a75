"""What players agree on before a game."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from engine.realm.sets import MOST_SETS
from engine.realm.variants import Scope, Variant
from engine.realm.variants.seasons import (
    ANY_SEASON,
    CLEAR,
    MOST_WEEKS,
    NO_SEASON,
    SEASONS,
    WEEKS_IN_MONTH,
    Calendar,
)
from engine.realm.variants.switches import SWITCHES


def _a_season(name: str) -> str:
    if name not in (known := (NO_SEASON, ANY_SEASON, *SEASONS)):
        raise ValueError(f"should be one of {', '.join(known)}")
    return name


def _listed(value: object) -> object:
    return [name.strip() for name in value.split(",") if name.strip()] if isinstance(value, str) else value


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    weeks: Annotated[int, Field(ge=1, le=MOST_WEEKS)] = 4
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
    realms: Annotated[int, Field(ge=1, le=MOST_SETS)] = 1
    """10.E.7: how many sets are combined."""
    separate_rolls: bool = False
    """10.E.7.5: a Monster Roll for each set's Setup Card."""
    season: Annotated[str, AfterValidator(_a_season)] = NO_SEASON
    """10.D.1: the season in which the game begins."""
    weather: Literal["changing", "clear"] = "changing"
    """10.D.1.4, with seasons."""
    first_week: Annotated[int, Field(ge=1, le=WEEKS_IN_MONTH)] = 1
    """10.E.2.1: the week of the month in which the game begins."""
    # The switches of chapter 10, which `variants.switches` lists.
    serious_wounds: bool = False
    ambushes: bool = False
    flying_activities: bool = False
    caches: bool = False
    dropping: bool = False
    captain_ability: bool = False
    druid_ability: bool = False
    magician_ability: bool = False
    wizard_ability: bool = False
    woods_girl_ability: bool = False
    elf_ability: bool = False
    knights_ability: bool = False
    quiet_monsters: bool = False
    free_grouping: bool = False
    alerted_monsters: bool = False
    dragon_heads: bool = False
    watchful_natives: bool = False
    extended_treachery: bool = False
    grudges: bool = False
    extended_grudges: bool = False
    enhanced_magic: bool = False
    benevolent_spells: bool = False
    enhanced_artifacts: bool = False
    power_of_the_pit: bool = False
    automatic_enchanting: bool = False
    commerce: bool = False
    optional_combat: bool = False
    sudden_death: bool = False
    development: bool = False
    extended_development: bool = False
    unpredictable_monsters: bool = False

    @property
    def calendar(self) -> Calendar:
        """A season that is left to chance is filled in as the game is set up."""
        changing = self.season != NO_SEASON and self.weather != CLEAR
        return Calendar(self.season if self.season in SEASONS else None, self.first_week, changing)

    @property
    def variant(self) -> Variant:
        switches = {name: getattr(self, name) for name in (*SWITCHES, "realms", "separate_rolls")}
        return Variant(Scope(self.scope), self.improvise, self.goals == "recommended", **switches)
