"""The options that a seed code holds. Codes are kept, so fields and their values are only ever appended.

It holds every rule. Who plays which character, and how far he has come, is left to those who use the code.
"""

from collections.abc import Sequence
from typing import Any

from game.seed_code import Field

_FURTHER_SEATS = 15


class _Sharings(Sequence[list[int]]):
    """Every value of `characters_each`. Each bit of an index says whether a seat goes with the one before."""

    def __len__(self) -> int:
        return 1 << _FURTHER_SEATS

    def __getitem__(self, index: Any) -> Any:
        if not 0 <= index < len(self):
            raise IndexError(index)
        counts = [1] if index else []
        for seat in range(index.bit_length()):
            if index >> seat & 1:
                counts[-1] += 1
            else:
                counts.append(1)
        return counts

    def __contains__(self, value: Any) -> bool:
        return bool(sum(value) <= _FURTHER_SEATS + 1)

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        further = [place > 0 for count in value for place in range(count)][1:]
        return sum(bit << seat for seat, bit in enumerate(further))


def _switches(keys: str) -> list[Field]:
    return [Field(key, (False, True), 1) for key in keys.split()]


_SEASONS = (
    "none random christmas ice snow easter freshet spring midsummer high_summer swelter harvest autumn "
    "halloween desolate"
)
FIELDS = (
    Field("weeks", (4, 1, 2, 3), 3),
    Field("scope", ("everything", "explore", "combat", "natives"), 2),
    Field("improvise", (False, True), 1),
    Field("solitaire", (False, True), 1),
    Field("map", ("dealt", "built"), 2),
    *_switches("quiet_monsters serious_wounds ambushes flying_activities caches dropping captain_ability"),
    *_switches(
        "druid_ability magician_ability wizard_ability woods_girl_ability elf_ability knights_ability"
    ),
    *_switches("free_grouping alerted_monsters unpredictable_monsters dragon_heads watchful_natives"),
    *_switches("extended_treachery grudges extended_grudges enhanced_magic benevolent_spells"),
    *_switches("enhanced_artifacts power_of_the_pit automatic_enchanting commerce optional_combat"),
    Field("season", tuple(_SEASONS.split()), 4),
    Field("weather", ("changing", "clear"), 1),
    Field("first_week", (1, 2, 3, 4), 2),
    Field("weeks", (4, *range(5, 521)), 10),
    *_switches("development extended_development sudden_death end_at_home ender_wins separate_rolls"),
    Field("realms", (1, 2, 3), 2),
    Field("first_stage", (0, 1, 2, 3, 4), 3),
    Field("career_game", ("race", "timed", "open"), 2),
    Field("career_points", (1, 2, 3), 2),
    Field("winners_prize", ("stage", "chit", "nothing"), 2),
    Field("characters_each", _Sharings(), _FURTHER_SEATS),
)
