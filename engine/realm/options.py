"""What players agree on before a game."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from engine.core.errors import one_of
from engine.core.options import comma_separated
from engine.core.packs import Packs, digests, key_of
from engine.realm.content import CHARACTERS, CONTENT
from engine.realm.packs import SHELF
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
        raise ValueError(one_of("should be one of", known))
    return name


def _without_singles(counts: tuple[int, ...]) -> tuple[int, ...]:
    return _without_singles(counts[:-1]) if counts[-1:] == (1,) else counts


def _a_character(name: str) -> str:
    if name not in CHARACTERS and key_of(name) == name:  # a pack's stays at home unless its pack is in play
        raise ValueError("should be a character")
    return name


def _spelled_out(value: object) -> object:
    """SEAT:CHARACTER:CHITS, as in 0:amazon:7."""
    return (
        dict(zip(("seat", "character", "earned"), value.split(":", 2), strict=False))
        if isinstance(value, str)
        else value
    )


_SEATS = len(CONTENT.characters)
_Counts = Annotated[tuple[Annotated[int, Field(ge=1, le=_SEATS)], ...], Field(max_length=_SEATS)]
_NOT_SWITCHES = ("realms", "separate_rolls", "first_stage", "career_game", "career_points", "winners_prize")


class Kept(BaseModel):
    """10.E.6: a character whom the player of a `seat` has used before, and the chits he has `earned`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    seat: Annotated[int, Field(ge=0, lt=_SEATS)]
    character: Annotated[str, AfterValidator(_a_character)]
    earned: Annotated[int, Field(ge=3, le=32)]
    held: Annotated[tuple[str, ...], Field(max_length=12)] = ()
    """The chits that he last played with."""


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    weeks: Annotated[int, Field(ge=1, le=MOST_WEEKS)] = 4
    """10.E.2."""
    map: Literal["dealt", "built"] = "dealt"
    solitaire: bool = False
    """10.E.1, for one player."""
    quick: bool = False
    """Deal each seat a forgiving character, the usual goals and a start at the Inn."""
    characters: Annotated[tuple[str, ...], BeforeValidator(comma_separated)] = ()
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
    end_at_home: bool = False
    ender_wins: bool = False
    characters_each: Annotated[
        _Counts, BeforeValidator(comma_separated), AfterValidator(_without_singles)
    ] = ()
    """10.E.4: how many of the seats each player has, in order. The rest are played singly."""
    first_stage: Annotated[int, Field(ge=0, le=4)] = 0
    """10.E.5.2: the stage at which everyone starts, or 0 if each chooses."""
    career_game: Literal["race", "timed", "open"] = "race"
    """10.E.6.3, 10.E.6.10: won by the first to fulfil his goals, by the score, or by the chits gained."""
    career_points: Annotated[int, Field(ge=1, le=3)] = 1
    """10.E.6.2: what the victory points are multiplied by."""
    winners_prize: Literal["stage", "chit", "nothing"] = "stage"
    """10.E.6.3.4."""
    careers: Annotated[
        tuple[Annotated[Kept, BeforeValidator(_spelled_out)], ...], BeforeValidator(comma_separated)
    ] = ()
    packs: Annotated[Packs, AfterValidator(SHELF.admit)] = ()

    @property
    def calendar(self) -> Calendar:
        """A season that is left to chance is filled in as the game is set up."""
        changing = self.season != NO_SEASON and self.weather != CLEAR
        return Calendar(self.season if self.season in SEASONS else None, self.first_week, changing)

    @property
    def variant(self) -> Variant:
        switches = {name: getattr(self, name) for name in (*SWITCHES, *_NOT_SWITCHES)}
        return Variant(
            Scope(self.scope),
            self.improvise,
            self.goals == "recommended",
            **switches,
            packs=digests(self.packs),
        )
