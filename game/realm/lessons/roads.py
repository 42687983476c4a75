"""The first two lessons: planning a journey, and making it unseen."""

from engine import Match
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import Activity
from game.learning.course import Cue, Lesson, Step, Won
from game.realm.language import _
from game.realm.lessons.knowing import Now, has_reached, is_fresh, me, shown, stage, today
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.usual import caught, guided

START, FOOTHILL, PEAK, CAVE = "pine_woods.4", "mountain.2", "mountain.5", "caves.1"
EDGE_OF_WOODS, AMBUSH, BEYOND = "deep_woods.1", "deep_woods.6", "deep_woods.5"
TROLL = "heavy_troll#1"


def _stage_walk(seed: int) -> Match:
    return stage("amazon").put("amazon", START).at_birdsong(seed)


@guided
def _guide_walk(now: Now) -> Step | None:
    if has_reached(now, PEAK) and has_reached(now, CAVE):
        return Won()
    if now.kind != Ask.PLAN:
        return caught(now)
    if has_reached(now, PEAK):
        why = _(
            "Dark clearings are caves. A day that touches one loses both Sunlight phases: watch "
            "them go as you drop her."
        )
        short = _(
            "A day with a cave in it has no Sunlight phases: only the two Basic ones, and her Stamina phase."
        )
        return plan_day(now, [Go(CAVE, why)], short)
    if has_reached(now, FOOTHILL):
        why = _("Grey clearings are mountains. Entering one takes two Move phases, both on the same day.")
        return plan_day(now, [Go(PEAK, why)], _("You need not fill every phase."))
    return _introduction(now) or plan_day(
        now,
        [Go(FOOTHILL, _("The way is worked out for you. Each step along a road takes one phase."))],
        _(
            "The plan is then fixed, and carried out phase by phase. First the monster roll says "
            "which kinds of monster prowl, or roam, today. None will trouble you here."
        ),
    )


def _introduction(now: Now) -> Cue | None:
    if not is_fresh(now):
        return None
    return now.unread(
        Cue(
            _("This is you, the Amazon. Each six-sided tile has numbered clearings, joined by roads."),
            _(
                "Drag the land to look around, and turn the wheel to zoom. "
                "Point at anything to learn what it is."
            ),
            look=("me",),
            note="you",
            topic="controls",
        ),
        Cue(
            _("Each morning you plan the whole day, one activity to a phase. Only then does it happen."),
            _(
                "Most have two Basic and two Sunlight phases. The Amazon has a fifth, Stamina, which her "
                "first Move uses."
            ),
            look=shown(now, "slot:"),
            note="phases",
            topic="phases",
        ),
        Cue(
            _("The top bar shows the time of day. It is Birdsong, the morning, when plans are made."),
            _("The goals on the right can wait for the last lesson. Every game starts with a score below 0."),
            look=("step:0",),
            note="hours",
            topic="planning",
        ),
    )


WALKING = Lesson(
    "walking",
    _("On the road"),
    "shoe-prints",
    _("Climb the mountain, then reach the cave beyond it."),
    (
        _("You plan a whole day in the morning, and then it is carried out."),
        _("Drag your character to any clearing, and the Moves are filled in. Undo takes back a slip."),
        _("A mountain clearing costs two Moves. A day in or into a cave has two phases fewer."),
        _(
            "Solid roads are open to all, even the dark tunnels. A dotted one, orange or purple, "
            "is secret: you must find it with a Search before you can use it."
        ),
    ),
    "planning",
    (1, 2, 3),
    _stage_walk,
    _guide_walk,
)


def _stage_hiding(seed: int) -> Match:
    staging = stage("amazon").put("amazon", EDGE_OF_WOODS).monsters(AMBUSH, TROLL)
    return staging.map_chits("deep_woods", "stink_m").at_birdsong(seed)


@guided
def _guide_hiding(now: Now) -> Step | None:
    if now.kind == Ask.LURE and me(now).hidden and me(now).place == BEYOND:
        why = _(
            "No monster can attack you while you are hidden. Luring one, to fight it, is for a later lesson."
        )
        if today(now, e.Summoned):
            why = _(
                "The map chit turned over and summoned a monster. It cannot attack you while you are hidden."
            )
        return Cue(_("Click Stay hidden."), why, "commit", topic="summoning")
    if now.kind != Ask.PLAN:
        return caught(now)
    if has_reached(now, BEYOND):
        return Won()
    errands: list[Go | Do] = [
        Do(
            Activity.HIDE,
            _("You roll two dice and the higher counts, as on nearly every roll. Only a 6 fails."),
            "hiding",
        ),
        Do(Activity.HIDE, _("One try works 69% of the time, and two tries 91%."), "hiding"),
        Go(BEYOND, _("Once hidden, you stay hidden as you move, and all through the night."), "hiding"),
    ]
    why = _("You cannot change the plan if the Hides fail. That is the risk of every day in the Realm.")
    return _dangers(now) or plan_day(now, errands, why)


def _dangers(now: Now) -> Cue | None:
    if not is_fresh(now):
        return None
    return now.unread(
        Cue(
            _("A Troll sits on your road. End a phase unhidden in its clearing, and it blocks you."),
            _("Being blocked cancels the rest of your plan, and in the evening the monster attacks."),
            look=shown(now, f"stack:{AMBUSH}", f"denizen:{TROLL}"),
            note="troll",
            topic="blocking",
        ),
        Cue(
            _("This face-down marker is a map chit. It turns over when you end a day in its tile."),
            _(
                "Its name, such as Stink, says which monsters it summons. They come only on a day "
                "when the monster roll lets their kind prowl."
            ),
            look=shown(now, "unknown:deep_woods"),
            note="chit",
            topic="summoning",
        ),
    )


HIDING = Lesson(
    "hiding",
    _("Out of sight"),
    "hood",
    _("Slip past the Troll to Deep Woods 5."),
    (
        _("A monster that sees you blocks you: the rest of your day is lost, and it attacks in the evening."),
        _("Hiding lasts only until your next day, so start each day in wild country with a Hide or two."),
        _(
            "Ending a day in a tile turns its map chits over. They summon monsters of the kinds "
            "that prowl that day."
        ),
        _(
            "Valleys are the safest tiles: their map chits summon no monsters. Mountains, caves "
            "and deep woods hold the worst."
        ),
    ),
    "hiding",
    (7, 8, 9),
    _stage_hiding,
    _guide_hiding,
)
