"""The rules for mercenaries and animals, and a page for each."""

from engine.dungeon.companions.content import COMPANIONS, FORMS
from game.dungeon.language import _
from game.dungeon.reference import pieces
from game.reference.writing import article, at_this_table, bullets, see_also

COMPANY = [
    article(
        "companions", _("Mercenaries and animals"), "", _("companion pet hire upkeep familiar"),
        _("Each hero may have one __companion__, and the party two. A lone hero may have both. Their value "
          "adds to the [Reserve](reserve)."),
        bullets(
            _("It has its own activation, and keeps within 12 squares of its hero."),
            _("It does not search, pick locks or open unexplored doors, unless it is a sentry."),
            _("It takes only something to use up, or arms in place of those it has lost."),
            _("It has no Fortune, but may spend a lone hero's."),
            _("Once knocked out it is gone for good. If its hero falls, it follows another."),
            _("Its upkeep is due at each rest. Unpaid, it leaves."),
        ),
        at_this_table(_("A companion's picture is beside its hero's. Click it to act with it.")),
        see_also("skills", "mounts"),
    ),
    *(pieces.companion(kind) for kind in (*COMPANIONS, *FORMS)),
]  # fmt: skip
