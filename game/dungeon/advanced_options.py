"""The advanced rules on the new-game screen."""

from engine.dungeon.advanced.beasts import GIANTS
from game.catalog import Choice, Toggle
from game.dungeon import words
from game.dungeon.language import _

FOLLOWERS, ENEMIES, _RULES = _("Companions"), _("Dark Player"), _("More rules")
"""The tabs after the first."""

ADVANCED_OPTIONS = (
    Choice(
        "mounts",
        _("Mounts"),
        _("Most adventures are indoors. In a single one, horses are lent."),
        {"off": _("None"), "outdoors": _("Outdoors"), "anywhere": _("Anywhere")},
        "off",
        group=FOLLOWERS,
    ),
    Toggle(
        "giants",
        _("Giants"),
        _("Wild ones in large rooms, and a tame one for a lone caster."),
        group=FOLLOWERS,
    ),
    Choice(
        "lent_giant",
        _("Tame giant"),
        _("Its value adds to the Dark Player's Reserve."),
        {**{kind: words.name(kind) for kind in GIANTS}, "none": _("None")},
        "stone_giant",
        group=FOLLOWERS,
        when=lambda values: values["giants"],
    ),
    Toggle("purchases", _("Dark Player's purchases"), _("It may buy gear for its creatures."), group=ENEMIES),
    Toggle(
        "long_weapons", _("Extended long weapons"), _("Spears stop an enemy two squares away."), group=_RULES
    ),
    Toggle(
        "extra_actions",
        _("Extra actions"),
        _("Leap on enemies, cling to large ones, climb walls."),
        group=_RULES,
    ),
    Toggle("timed", _("Timed"), _("A minute a turn for each hero, or the Dark Player scores."), group=_RULES),
    Toggle(
        "competitive",
        _("Competitive"),
        _("Each hero keeps a score. The best gains more experience."),
        group=_RULES,
    ),
)
