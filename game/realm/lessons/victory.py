"""The last lesson: goals, and how a game is scored."""

from engine import Match
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import DAYS_IN_WEEK, Activity, Category
from game.learning.course import Cue, Lesson, Lost, Step, Won
from game.realm import words
from game.realm.language import _
from game.realm.lessons.dealing import sell
from game.realm.lessons.knowing import Now, own, shown, stage
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.trading import HOUSE, has
from game.realm.lessons.usual import guided

START, JEWEL = "dark_valley.1", "regent_of_jewels"


def _stage(seed: int) -> Match:
    staging = stage("captain").put("captain", START).give("captain", JEWEL, active=False)
    staging["captain"].goals = dict.fromkeys(Category, 0) | {Category.FAME: 1, Category.GOLD: 1}
    staging["captain"].gold = 28
    return staging.at_birdsong(seed, day=DAYS_IN_WEEK)


@guided
def _guide(now: Now) -> Step | None:
    if now.told(e.GameEnded):
        return _reckoning(now)
    if now.kind in (Ask.TRADE, Ask.SELL) and has(now, JEWEL):
        why = _("Treasures do not count as gold until they are sold.")
        return sell(
            now, JEWEL, why, _("It brings 67 gold, and 10 Fame from the Soldiers: both of your goals.")
        )
    if now.kind == Ask.CAMP:
        why = _("This is the last chance to rearrange. What is too heavy for you to carry will not count.")
        return Cue(_("Click the marked button to end the game."), why, "tray:done", topic="score")
    if now.kind != Ask.PLAN:
        return None
    errands: list[Go | Do] = [
        Go(HOUSE, _("You carry the Regent of Jewels, which the Soldiers at the House long for.")),
        Do(Activity.TRADE, _("In a real game too, leave yourself the days to reach a buyer."), "trade"),
    ]
    why = _("The game ends at Midnight on its last day, and is then scored.")
    return (None if own(now).plan else _goals(now)) or plan_day(now, errands, why)


def _goals(now: Now) -> Cue | None:
    goals = shown(now, "side:goal:")
    gold = next(line for line in own(now).score.lines if line.category is Category.GOLD)
    return now.unread(
        Cue(
            _(
                "You are the Captain, on the last day. Before a game you spread victory points over "
                "five goals; he chose Fame and Gold."
            ),
            _(
                "A point asks for 10 Fame, 20 Notoriety, 30 gold gained, 2 spells "
                "learned or 1 Great Treasure."
            ),
            look=goals,
            note="points",
            topic="goals",
        ),
        Cue(
            _("Gold counts only above your starting worth, gear included: {worth} for the Captain.").format(
                worth=gold.starting
            ),
            _("With the {goal} of his goal, he must end with {needed} gold. He has {gold}.").format(
                gold=own(now).gold, goal=gold.needed, needed=gold.needed + gold.starting
            ),
            look=shown(now, f"side:goal:{Category.GOLD}"),
            note="worth",
            topic="goals",
        ),
        Cue(
            _("A score of 0 or more wins, and yours is {score}. Point at it to see the sum.").format(
                score=words.number(own(now).score.total)
            ),
            _("A shortfall counts three times, so meet every goal before you pile up more of one."),
            look=("progress:score",),
            note="shortfall",
            topic="score",
        ),
    )


def _reckoning(now: Now) -> Step:
    score = now.view.seats[0].score
    if score is None or score.total < 0:
        return Lost(_("The game ended with a goal unmet, and the tripled shortfall kept your score below 0."))
    sheet = Cue(
        _("You win, with {score}: the sum of the Basic and Bonus columns.").format(score=score.total),
        _(
            "Basic turns a goal's surplus into points, 1 for each 30 gold. Bonus is Basic times "
            "the points that you put on it."
        ),
        look=shown(now, "score:line:fame", "score:line:gold", "score:total"),
        note="sheet",
        topic="score",
    )
    return now.unread(sheet) or Won()


WINNING = Lesson(
    "winning",
    _("Winning"),
    "trophy",
    _("Meet both of your goals before the game ends tonight."),
    (
        _("You win by meeting your own goals, for a score of 0 or more. Several players can win."),
        _(
            "A shortfall counts three times, so a neglected goal sinks you. Your progress is "
            "always shown under Your goals."
        ),
        _(
            "A good first week: walk to mountain or cave tiles, hide daily, find a "
            "site, and fight only what you can kill."
        ),
        _("In a real game, hints explain each new thing, Suggest offers a move, and F1 opens the rules."),
    ),
    "score",
    (4, 5, 7),
    _stage,
    _guide,
)
