"""The lesson on hiring a native, and letting him fight."""

from engine import Match
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.terms import Activity
from game.learning.course import Cue, Lesson, Lost, Step, Won
from game.realm.day.company import GUIDE
from game.realm.language import _
from game.realm.lessons.fighting import commit
from game.realm.lessons.knowing import Now, is_fresh, me, options, own, shown, stage
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.usual import caught, guided

START, INN, FIELD, OGRE = "curst_valley.2", "curst_valley.5", "deep_woods.1", "ogre#1"
HIGHEST_WAGE = 4


def _stage(seed: int) -> Match:
    staging = stage("amazon").put("amazon", START).monsters(FIELD, OGRE)
    staging["amazon"].gold = 40
    return staging.at_birdsong(seed)


@guided
def _guide(now: Now) -> Step | None:
    if now.view.denizens[OGRE].dead:
        alone = _("You killed the Ogre yourself! But this lesson is about having help.")
        return Won() if now.told(e.Hired) else Lost(alone)
    hired = [name for name, denizen in now.view.denizens.items() if denizen.employer]
    if (
        now.kind == Ask.HIRE
        and not hired
        and (offers := [o for o in options(now, "hire") if o.place == "rogues"])
    ):
        native = offers[0].detail("natives")
        why = _(
            "Rogues are hired one at a time, in a fixed order. Most groups come all together, and cost more."
        )
        return Cue(
            _("Drag the next Rogue to your side."), why, f"native:{native}", "market:pack", topic="hiring"
        )
    if now.kind != Ask.PLAN:
        return _command(now, hired[0]) if hired else caught(now)
    if hired:
        return _lead(now, hired[0])
    if own(now).gold < HIGHEST_WAGE:
        return Lost(_("Your gold is all but gone, and nobody serves for nothing."))
    errands: list[Go | Do] = [
        Go(INN, _("The Inn is there, and you must be in their clearing to hire.")),
        Do(
            Activity.HIRE,
            _("Hiring is like buying: a roll decides if they agree, and at what price."),
            "hiring",
        ),
        Do(
            Activity.HIRE,
            _("They are only Neutral to you and may well refuse, so plan a second try."),
            "hiring",
        ),
    ]
    purse = Cue(
        _("You are the Amazon again, with gold to spend and an Ogre to be rid of."),
        _("The Rogues at the Inn fight for wages. They are numbered R1 to R7, and RHQ is their leader."),
        look=("dwelling:inn",),
        note="purse",
        topic="hiring",
    )
    return (now.unread(purse) if is_fresh(now) else None) or plan_day(
        now, errands, _("The day will pause at each Hire.")
    )


def _lead(now: Now, hireling: str) -> Cue:
    if escorts := [
        one for one in options(now, "escort") if (one.piece, one.place) == (hireling, own(now).id)
    ]:
        text, why = _("Drag your hireling to your own row."), _("Otherwise he will stay behind.")
        return Cue(text, why, f"underling:{escorts[0].piece}", GUIDE + own(now).id, topic="following")
    company = Cue(
        _("Your hireling serves for fourteen days, and follows you unless you tell him to stay."),
        _("This panel shows who follows whom. He needs no plan of his own."),
        look=shown(now, "company:", "underling:", "side:tab:hirelings"),
        note="company",
        topic="hirelings",
    )
    where = now.view.denizens[hireling].place or INN
    goal = where if where != me(now).place else now.view.denizens[OGRE].place or FIELD
    errand = Go(goal, _("Your hireling walks with you, and hides when you do."), "following")
    return (None if own(now).plan else now.unread(company)) or plan_day(
        now, [errand], _("You will meet the Ogre together, and fight in the evening.")
    )


def _command(now: Now, hireling: str) -> Cue | None:
    """In the battle with the Ogre."""
    battle = now.view.battle
    if not battle or OGRE not in battle.monsters or hireling not in battle.natives:
        return None
    if any(option.id == f"lure:{OGRE}:{hireling}" for option in options(now)):
        why = _("A hireling can lure a foe, so that it attacks him and leaves you alone.")
        return Cue(_("Drag the Ogre to your hireling."), why, OGRE, f"sheet:{hireling}", topic="luring")
    if hireling not in battle.sheets or OGRE not in battle.sheets[hireling].attackers:
        return None
    match now.kind:
        case Ask.LURE:
            why = _("The Ogre now attacks your hireling, who will strike back.")
            return Cue(_("Click Done luring."), why, "commit", topic="hirelings")
        case Ask.ENCOUNTER:
            return Cue(
                _("Click Go on."), _("Nothing attacks you, so there is nothing to run from."), "commit"
            )
        case Ask.TARGET:
            why = _("You could attack the Ogre too, by clicking it. This time, let him earn his wage.")
            return Cue(_("Click Attack nobody."), why, "commit", topic="melee")
        case Ask.MELEE:
            layout = Cue(
                _("This is your hireling's fight. He is the Defender, and the Ogre is his target."),
                _(
                    "If both hit, the longer weapon lands first in round 1, and later the faster. Whoever "
                    "is killed first never strikes."
                ),
                look=(OGRE,),
                note="layout",
                topic="hirelings",
            )
            return now.unread(layout) or commit(
                _("He fights by the figures on his counter, and needs no chits.")
            )
    return None


HIRING = Lesson(
    "hiring",
    _("Hired swords"),
    "beer",
    _("Hire a Rogue at the Inn, and have him kill the Ogre."),
    (
        _("A Hire phase is one roll. Wages are multiplied like prices, and buy fourteen days of service."),
        _("With Neutral natives, drinks turn a poor chance into a good one."),
        _(
            "Hirelings follow you by themselves. "
            "In battle, drag a monster to one to draw its attack away from you."
        ),
        _("A group's leader, once hired, plans days of his own, and can search and trade for you."),
    ),
    "hiring",
    (2, 3, 7),
    _stage,
    _guide,
)
