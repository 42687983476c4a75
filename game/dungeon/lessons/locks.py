"""The second lesson: gear, a trap, a lock and a chest."""

from functools import partial

from engine import Match
from engine.dungeon.asking import Ask
from engine.dungeon.dark.content import OBSTACLES
from engine.dungeon.pieces import Obstacle
from engine.dungeon.staging import Stage
from engine.dungeon.terms import Square, design_of
from game.dungeon.language import _
from game.dungeon.lessons.usual import (
    Now,
    acting,
    approach,
    cue_for,
    offered,
    pass_on,
    press,
    setback,
    within_reach,
)
from game.learning.course import Cue, Lesson, Step, Won

_TRAP, _DOORSTEP, _CHEST = (2, 2), (4, 2), (8, 2)
_STAKES = Cue(
    _("Pim has spotted a trap in time. Those that a hero fails to spot go off."),
    _("Traps may lie on any door or chest, and wherever a hero strays over 2 squares from safe ground."),
    look=("trap:2,2",),
    note="trap",
    topic="traps",
)


def _stage(seed: int) -> Match:
    stage = Stage().section("passage", (0, 2), ["....."], kind="corridor", theme="passage")
    stage.section("vault", (5, 1), ["...."] * 3, theme="store").door("door", (_DOORSTEP, (5, 2)))
    stage.fixture("chest", _CHEST).fixture("barrels", (8, 1)).show((0, 2))
    card = OBSTACLES["stakes"]
    stage.obstacle(Obstacle("stakes", "trap", card.detect, card.disarm, card.deeds, squares=(_TRAP,)))
    stage.obstacle(Obstacle("locked_door", "lock", on="door"))
    pim = stage.hero("pim", (0, 2), facing=2, wounds=2)
    pim.hands = pim.hands[:1]
    return stage.start(seed=seed)


def _gear(now: Now) -> Cue | None:
    for option in offered(now, "use"):
        if design_of(option.piece or "") == "bandages" and now.view.figures["pim"].wounds:
            why = _("Pim is hurt. Using an item is a quick action: one is free, besides the move and action.")
            return cue_for(now, option, why, "quick-actions")
    for option in offered(now, "equip"):
        if design_of(option.piece or "") == "lockpicks" and not now.view.figures["pim"].act.quick:
            return cue_for(now, option, _("Tools and weapons help only when they are in hand."), "equipment")
    return None


def _deed(now: Now) -> Cue | None:
    steps = {
        "disarm": (_("Click Disarm."), _("It is a Dexterity test. A failure sets the trap off."), "traps"),
        "pick": (
            _("Click Pick the lock."),
            _("The party has only one try, so give it to the deftest."),
            "doors",
        ),
        "smash": (_("Click Break it."), _("The lock has won. Force will do, but enemies hear it."), "doors"),
        "open": (_("Click Open."), _("Every chest is locked, and holds a treasure."), "doors"),
    }
    for option in offered(now, *steps):
        if option.verb != "open" or option.place == "chest":
            return press(option, *steps[option.verb])
    return None


def _goal(now: Now) -> tuple[Square, str]:
    board, pim = now.view.board, now.view.figures["pim"]
    if board.trap_at(_TRAP) and pim.square[0] < _TRAP[0]:
        return (1, 2), _("A trap is disarmed from the next square.")
    if not board.fixture("chest"):
        return _DOORSTEP, _("The door is locked: its badge says so.")
    return (7, 2), _("There is the chest.")


def _guide(now: Now) -> Step:
    if lost := setback(now):
        return lost
    if now.kind not in (Ask.NEXT, Ask.ACT):
        return pass_on(now)
    if (chest := now.view.board.fixture("chest")) and chest.used:
        return Won()
    if now.view.board.trap_at(_TRAP) and (note := now.unread(_STAKES)):
        return note
    if not acting(now):
        return pass_on(now)
    if shut := [one for one in offered(now, "open") if one.place == "door"]:
        return cue_for(now, shut[0])
    return _gear(now) or _deed(now) or approach(now, *_goal(now))


LESSON = Lesson(
    "locks",
    _("Traps and locks"),
    "lockpicks",
    _("Get past the trap and the lock, and open the chest."),
    (
        _("A test is two dice plus an attribute, and usually needs 10. Each button shows its chance."),
        _("One quick action in each activation changes gear or uses an item."),
        _("Perception spots traps. Dexterity disarms them, and picks locks."),
        _("A lock allows the party one try. After that it must be broken, noisily."),
    ),
    "tests",
    (1, 2, 4),
    _stage,
    partial(within_reach, _guide),
)
