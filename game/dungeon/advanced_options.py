"""The advanced rules on the new-game screen."""

from engine.dungeon.advanced.beasts import GIANTS
from game.catalog import Choice, Toggle
from game.dungeon import words
from game.dungeon.language import _

_RULES, _TABLE = _("Advanced"), _("Contest")

ADVANCED_OPTIONS = (
    Choice(
        "mounts",
        _("Mounts"),
        _("Heroes and enemies may ride. In a single adventure, horses are lent."),
        {"off": _("None"), "outdoors": _("Outdoors"), "anywhere": _("Anywhere")},
        "off",
        group=_RULES,
    ),
    Toggle(
        "giants", _("Giants"), _("Wild ones in large rooms, and a tame one for a lone caster."), group=_RULES
    ),
    Choice(
        "lent_giant",
        _("Tame giant"),
        _("Its value adds to the Dark Player's Reserve."),
        {**{kind: words.name(kind) for kind in GIANTS}, "none": _("None")},
        "stone_giant",
        group=_RULES,
        when=lambda values: values["giants"],
    ),
    Toggle("purchases", _("Dark Player's purchases"), _("It may buy gear for its creatures."), group=_RULES),
    Toggle(
        "long_weapons", _("Extended long weapons"), _("Spears stop an enemy two squares away."), group=_RULES
    ),
    Toggle(
        "extra_actions",
        _("Extra actions"),
        _("Leap on enemies, cling to large ones, climb walls."),
        group=_RULES,
    ),
    Toggle("timed", _("Timed"), _("A minute a turn for each hero, or the Dark Player scores."), group=_TABLE),
    Toggle(
        "competitive",
        _("Competitive"),
        _("Each hero keeps a score. The best gains more experience."),
        group=_TABLE,
    ),
)
