"""The third lesson: three heroes, bows and spells, and the Dark Player's Leader."""

from functools import partial

from engine import Match
from engine.dungeon.adventures.state import Quest
from engine.dungeon.asking import Ask
from engine.dungeon.combat.events import Attacked, SpellCast
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.state import Post
from engine.dungeon.staging import Stage
from engine.dungeon.terms import DoorState
from game.dungeon.choices import DOOR
from game.dungeon.language import _
from game.dungeon.lessons.usual import Now, advised, cue_for, offered, pass_on, setback, within_reach
from game.learning.course import Cue, Lesson, Step, Won

_LEADER = "orc_captain"
_NOTES = (
    Cue(
        _("Every adventure has a mission. This one is to knock out the enemy's Leader."),
        _("Brannoch fights hand to hand, Sylwen shoots, and Ysolde casts spells."),
        look=("mission",),
        note="mission",
        topic="mission",
    ),
    Cue(
        _("The Dark Player plays itself. This is its Reserve, which buys creatures, traps and powers."),
        _("A die decides when it draws a card. The journal gives the reason for all that it does."),
        look=("reserve",),
        note="reserve",
        topic="reserve",
    ),
)


def _stage(seed: int) -> Match:
    stage = Stage().section("passage", (0, 2), ["......."] * 2, kind="corridor", theme="passage")
    stage.section(
        "hall", (7, 0), ["......", "....#.", "......", "......", "....#.", "......"], theme="throne"
    )
    stage.door("door", ((6, 2), (7, 2)), ((6, 3), (7, 3))).fixture("throne", (12, 0))
    for hero, square in (("brannoch", (1, 2)), ("sylwen", (1, 3)), ("ysolde", (0, 2))):
        stage.hero(hero, square, facing=2)
    stage.cards(Deck.POWER, "war_cry", "cruel_edge", reserve=4)
    stage.state.dark.posts = (Post(_LEADER, (12, 2), leader=True), Post("orc_archer", (12, 5)))
    stage.state.quest = Quest("slay", leader=_LEADER)
    return stage.start(seed=seed)


def _first_use(now: Now) -> Cue | None:
    """A spell and a shot come as early as they can, whether or not they are best."""
    wanted = {
        "ysolde": not any(event.who == "ysolde" for event in now.told(SpellCast)),
        "sylwen": not any(event.who == "sylwen" for event in now.told(Attacked)),
    }
    foes = [one.id for one in now.view.creatures]
    for option in offered(now, "cast", "attack") if now.decision and wanted.get(now.decision.actor) else ():
        if option.place in foes and option.detail("how") != "melee":
            return cue_for(now, option)
    ready = [one for one in offered(now, "activate") if foes and wanted.get(one.piece or "")]
    return cue_for(now, ready[-1]) if ready else None


def _guide(now: Now) -> Step:
    if now.view.accomplished:
        return Won()
    if lost := setback(now):
        return lost
    if note := now.unread(*_NOTES):
        return note
    door = now.view.board.door("door")
    if door and door.state is DoorState.UNEXPLORED and now.kind in (Ask.NEXT, Ask.ACT):
        beside = any(hero.square in door.squares for hero in now.view.heroes)
        if not (beside or offered(now, "march")):
            return pass_on(now)
        why = _("With no enemy near, a click on a door walks the whole party to it. Another opens it.")
        return Cue(_("Click the door."), why, f"{DOOR}door", topic="turn")
    return _first_use(now) or advised(now)


LESSON = Lesson(
    "party",
    _("Against the Dark Player"),
    "burning-eye",
    _("Lead three heroes to the Leader, and knock it out."),
    (
        _("Out of combat, one click walks the whole party. In combat, the heroes act one by one."),
        _("Nobody shoots or casts beside an enemy, so keep a fighter in front."),
        _("Mana does not come back, and each spell can be cast only a few times."),
        _("Whenever you are unsure, Suggest shows a good move and says why."),
    ),
    "overview",
    (4, 3, 1),
    _stage,
    partial(within_reach, _guide),
)
