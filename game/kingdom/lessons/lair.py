"""The first lesson: lay a tile, move, and fight for a lair's loot."""

from functools import partial

from engine.kingdom.asking import Ask
from engine.kingdom.events import TokenTaken
from game.kingdom.language import _
from game.kingdom.lessons.usual import PLACE, Now, offered, onward, setback, stage
from game.learning.course import Cue, Lesson, Step, Won

_HERO = Cue(
    _("You are the Warrior, at home in the middle of a kingdom that is still to be mapped."),
    _("These are your hearts. Each wound costs one, so keep an eye on them."),
    look=("sheet:hearts",),
    note="hero",
    topic="quest",
)
_LAIR = Cue(
    _("Next door is a Lair. Its face-down token hides who lives there."),
    _("Ending a move anywhere on a tile turns its token up. Exploring it takes the centre square."),
    look=(f"place:{PLACE}",),
    note="lair",
    topic="exploring",
)
_ODDS = Cue(
    _("Orcs! These are your chances if you fight to the end."),
    _("Each of your attack dice that shows 4 or more slays an Orc. Were your chances worse, you could flee."),
    look=("odds",),
    note="odds",
    topic="combat",
)


def _guide(now: Now) -> Step:
    if lost := setback(now):
        return lost
    if now.told(TokenTaken):
        return Won()
    if note := now.unread(_ODDS) if now.kind == Ask.FIGHT else now.unread(_HERO, _LAIR):
        return note
    if offered(now, "explore"):
        why = _("Its card shows who lives here and what they keep. A die decides how many are at home.")
        return Cue(_("Click Explore."), why, "act:explore", topic="exploring")
    return onward(now, PLACE)


LESSON = Lesson(
    "lair",
    _("Roads and lairs"),
    "orc",
    _("Lay a tile, walk to the Lair, and win its loot."),
    (
        _("A turn is always the same: lay a tile, roll and move, then deal with what you find."),
        _("Walk exactly your roll, or stop early on a centre square. Places work only from the centre."),
        _("You attack first. Each die that reaches the enemy's Hit on number slays one of them."),
        _("Win, and the loot is yours: gold to spend, and cards that make you stronger."),
    ),
    "turn",
    (28, 15, 6),
    partial(stage, archetype="warrior", token="orc_lair", cards=("short_sword", "leather_jerkin#1")),
    _guide,
)
