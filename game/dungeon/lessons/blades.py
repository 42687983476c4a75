"""The first lesson: walk, open a door, and fight what is behind it."""

from functools import partial

from engine import Match
from engine.dungeon.asking import Ask
from engine.dungeon.dark.state import Post
from engine.dungeon.events import Appeared
from engine.dungeon.staging import Stage
from game.dungeon.choices import DOOR, VITALITY
from game.dungeon.language import _
from game.dungeon.lessons.usual import Now, approach, fight, offered, pass_on, setback, within_reach
from game.learning.course import Cue, Lesson, Step, Won

_DOORSTEP = (4, 2)
_HERO = Cue(
    _("You are Brannoch, a knight. In each turn he moves, and takes one action."),
    _("The heart is his Vitality. The clover is his Fortune, which buys rerolls."),
    look=("party:brannoch",),
    note="hero",
    topic="overview",
)


def _stage(seed: int) -> Match:
    stage = Stage().section("steps", (0, 2), [".....", "....."], kind="corridor", theme="passage")
    stage.section("guardroom", (5, 1), ["....."] * 4, theme="barracks").door("door", (_DOORSTEP, (5, 2)))
    stage.fixture("table", (7, 4), (8, 4)).hero("brannoch", (0, 2), facing=2)
    stage.state.dark.posts = (Post("orc_spearman", (8, 2)),)
    stage.state.dark.reserve = stage.state.dark.budget = 1
    return stage.start(seed=seed)


def _enemy(foe: str) -> Cue:
    return Cue(
        _("An orc! The number on it is its Vitality. Point at it to see your chance of a hit."),
        _("Each damage die that reaches its Armour is a wound. Each 6 that you roll to hit adds a die."),
        look=(VITALITY + foe,),
        note="enemy",
        topic="damage",
    )


def _guide(now: Now) -> Step:
    if lost := setback(now):
        return lost
    if foes := now.view.creatures:
        return (now.unread(_enemy(foes[0].id)) if now.kind == Ask.ACT else None) or fight(now)
    if now.told(Appeared):
        return Won()
    if note := now.unread(_HERO):
        return note
    if offered(now, "open"):
        why = _("Opening a door is an action. It reveals the room behind, and whoever is in it.")
        return Cue(_("Click the door."), why, f"{DOOR}door", topic="doors")
    if now.kind != Ask.ACT:
        return pass_on(now)
    return approach(
        now, _DOORSTEP, _("The lit squares are within his Move. A door is opened from straight before it.")
    )


LESSON = Lesson(
    "blades",
    _("Doors and blades"),
    "door",
    _("Open the door, and beat what is behind it."),
    (
        _("A hero moves and takes one action, in either order. Then the Dark Player has its turn."),
        _("A door hides its room until it is opened. Perception then decides who strikes first."),
        _("In melee both sides roll two dice and add Melee. Damage dice that reach the Armour are wounds."),
        _("Fortune rerolls dice, and two points are sure to undo a knockout."),
    ),
    "activation",
    (1, 2, 3),
    _stage,
    partial(within_reach, _guide),
)
