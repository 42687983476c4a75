"""The options that cannot be combined."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.core.errors import OptionError
from engine.realm.options import Options
from engine.realm.variants.seasons import NO_SEASON


class Need(NamedTuple):
    """What must hold before any of these `options` may be other than its default."""

    reason: str
    options: str
    holds: Callable[[Options], object]


NEEDS = (
    Need(
        "needs-combat",
        "serious_wounds ambushes free_grouping alerted_monsters unpredictable_monsters dragon_heads "
        "power_of_the_pit optional_combat",
        lambda chosen: chosen.variant.has_combat,
    ),
    Need(
        "needs-natives",
        "watchful_natives extended_treachery extended_grudges",
        lambda chosen: chosen.variant.has_feuds,
    ),
    Need(
        "needs-magic",
        "flying_activities magician_ability wizard_ability enhanced_magic benevolent_spells "
        "enhanced_artifacts automatic_enchanting",
        lambda chosen: chosen.variant.has_magic,
    ),
    Need("needs-seasons", "weather", lambda chosen: chosen.season != NO_SEASON),
    Need("needs-realms", "separate_rolls", lambda chosen: chosen.realms > 1),
    Need("needs-sudden-death", "end_at_home ender_wins", lambda chosen: chosen.sudden_death),
    Need("stage-is-kept", "first_stage", lambda chosen: not chosen.extended_development),
    Need("needs-development", "first_stage", lambda chosen: chosen.development),
    Need(
        "needs-careers",
        "career_game career_points winners_prize careers",
        lambda chosen: chosen.extended_development,
    ),
    Need("has-last-day", "career_game", lambda chosen: not chosen.sudden_death),
    Need("has-no-goals", "career_points", lambda chosen: not chosen.variant.has_no_goals),
)


class Conflict(NamedTuple):
    option: str
    reason: str

    @property
    def error(self) -> OptionError:
        return OptionError(self.reason, option=self.option)


def conflicts(chosen: Options) -> Iterator[Conflict]:
    for need in NEEDS:
        for name in () if need.holds(chosen) else need.options.split():
            if getattr(chosen, name) != Options.model_fields[name].default:
                yield Conflict(name, need.reason)


def check(chosen: Options, seats: int) -> None:
    """Raises OptionError, with the reason, unless these options can be played at so many seats."""
    counts = chosen.characters_each
    if sum(counts) > seats:
        raise OptionError("too-few-seats", characters=sum(counts), players=seats)
    if chosen.solitaire and seats > (counts[0] if counts else 1):
        raise OptionError("solitaire-players", players=seats)
    for conflict in conflicts(chosen):
        raise conflict.error
