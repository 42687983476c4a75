"""The five ready-made ways to play, and those that players save for themselves."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field

from game.catalog import Preset
from game.keeping import KeptList
from game.realm.language import _
from game.seating import tidy
from game.settings import Folders

LONGEST_TITLE = 40


def _on(switches: str) -> dict[str, Any]:
    return dict.fromkeys(switches.split(), True)


_ABILITIES = "captain_ability druid_ability magician_ability wizard_ability woods_girl_ability"
_VETERANS = (
    "serious_wounds ambushes flying_activities caches dropping alerted_monsters dragon_heads "
    "watchful_natives extended_treachery grudges extended_grudges enhanced_magic benevolent_spells "
    "enhanced_artifacts power_of_the_pit automatic_enchanting commerce optional_combat"
)
LEARNING = Preset(
    "learning",
    _("Learning"),
    _("Two gentle weeks, a phase at a time."),
    "compass",
    {"scope": "combat", "weeks": 2, **_on("improvise quiet_monsters")},
)
STANDARD = Preset(
    "standard", _("Standard"), _("The whole basic game, with no optional rules."), "fairy-wand", {}
)
PRESETS = (
    LEARNING,
    STANDARD,
    Preset(
        "veteran",
        _("Veteran"),
        _("The advanced rules, seasons and deadlier combat."),
        "crossed-swords",
        {"season": "random", **_on(_VETERANS)},
    ),
    Preset(
        "solo",
        _("Solo"),
        _("The solitaire rules, with extra abilities to help."),
        "campfire",
        _on(f"solitaire {_ABILITIES}"),
        range(1, 2),
    ),
    Preset(
        "development",
        _("Development"),
        _("Start young, and keep your character between games."),
        "trophy",
        {"weeks": 6, "career_game": "timed", **_on("development extended_development")},
    ),
)


def same_name(one: str, other: str) -> bool:
    return unicodedata.normalize("NFC", one).casefold() == unicodedata.normalize("NFC", other).casefold()


class OwnPreset(BaseModel, frozen=True, extra="allow"):
    """Its `options` are kept as they were written, even those that this release does not know."""

    name: Annotated[str, AfterValidator(lambda text: tidy(text, LONGEST_TITLE)), Field(min_length=1)]
    options: dict[str, Any]


class OwnPresets(KeptList[OwnPreset]):
    def __init__(self, folders: Folders | None) -> None:
        super().__init__(folders.settings / "realm-presets.json" if folders else None, OwnPreset)

    def save(self, name: str, options: Mapping[str, Any]) -> list[OwnPreset]:
        preset = OwnPreset(name=name, options=dict(options))
        return self.change(
            lambda old: [*(one for one in old if not same_name(one.name, preset.name)), preset]
        )

    def delete(self, name: str) -> list[OwnPreset]:
        return self.change(lambda old: [one for one in old if not same_name(one.name, name)])
