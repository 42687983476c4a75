"""Three lessons in combat: a slow foe, a quick one, and one that cannot be beaten."""

from engine import Match
from engine.core.decisions import DONE
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.staging import Staging
from engine.realm.terms import Activity, ChitState, Lane
from game.learning.course import Cue, Lesson, Lost, Step, Won
from game.realm.language import _
from game.realm.lessons.fighting import (
    commit,
    is_face,
    play_chit,
    play_of,
    round_of,
    run_away,
    stand,
    take_aim,
)
from game.realm.lessons.knowing import Now, attackers, me, options, own, shown, stage, today
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.usual import guided

FIELD, REFUGE = "deep_woods.1", "pine_woods.2"
OGRE, WOLF, TROLL = "ogre#1", "wolf_a#1", "heavy_troll#1"


def _facing(monster: str, hidden: bool = False) -> Staging:
    return stage("amazon").put("amazon", FIELD, hidden).monsters(FIELD, monster)


def _out_of_play(now: Now) -> int:
    return sum(state is not ChitState.ACTIVE for state in me(now).chits.values())


def hunt(now: Now, monster: str) -> Cue:
    """The morning after a battle that settled nothing."""
    where = now.view.denizens[monster].place or FIELD
    why = _(
        "The battle is not settled. Stay unhidden in its clearing, and it will attack again this evening."
    )
    return plan_day(now, [Go(where, why)], why)


def _rest(now: Now, why: str, *first: Go) -> Cue:
    rests = [Do(Activity.REST, why, "resting")] * min(2, _out_of_play(now))
    return plan_day(now, [*first, *rests], _("A fighter who never rests soon has no good chits left."))


@guided
def _guide_first_fight(now: Now) -> Step | None:
    if now.view.denizens[OGRE].dead:
        if now.kind == Ask.PLAN and _out_of_play(now):
            return _rest(
                now, _("The fight left a chit out of play, shown grey on the right. Rest brings it back.")
            )
        return Won() if now.kind == Ask.PLAN else None
    if now.kind == Ask.PLAN:
        return hunt(now, OGRE)
    if now.kind == Ask.LURE and (lures := options(now, "lure")):
        why = _(
            "You are hidden, so it attacks only if you lure it. Your chances are on the right: "
            "this one you can beat."
        )
        text = _("Drag the Ogre to the Amazon, to lure it into a fight.")
        return _reading_the_pieces(now) or Cue(text, why, OGRE, lures[0].place, topic="luring")
    if now.kind == Ask.ENCOUNTER and attackers(now):
        why = _(
            "Each round begins with a chance to run, or to alert your weapon, which makes some "
            "stronger or faster. Against this Ogre you need neither."
        )
        return _reading_the_pieces(now) or stand(why)
    if now.kind != Ask.MELEE:
        return None
    why = _(
        "The three columns are lanes. Time 3 beats the Ogre's move time, so you hit in any of "
        "them: that is called undercutting."
    )
    strike = play_chit(now, "attack", "FIGHT M3**", Lane.SWING, why)
    why = _(
        "This is your maneuver, to evade with: without one, every foe hits. Your attack has "
        "used both of the two asterisks that a round allows."
    )
    evade = play_chit(now, "maneuver", "MOVE M4", Lane.SMASH, why)
    why = _(
        "The star on your Light sword means sharp, for one level more. A chit stronger than "
        "the sword adds another: Heavy harm, where Medium would do."
    )
    return take_aim(now) or strike or evade or commit(why)


def _reading_the_pieces(now: Now) -> Cue | None:
    return now.unread(
        Cue(
            _("An Ogre! T5 is its blow: Tremendous harm, at time 5. The blue 5 is its move time."),
            _(
                "Lower times are faster. Harm climbs Light, Medium, Heavy, Tremendous. The small M is "
                "the harm that kills it."
            ),
            look=(OGRE,),
            note="counter",
            topic="harm",
        ),
        Cue(
            _(
                "These action chits are what you can do. Each round you play one Fight chit and one "
                "Move chit."
            ),
            _(
                "The letter is strength and the number is time. "
                "Asterisks are effort: the best chits tire you."
            ),
            look=shown(now, "amazon#"),
            note="chits",
            topic="action_chits",
        ),
    )


FIRST_FIGHT = Lesson(
    "first_fight",
    _("A first fight"),
    "crossed-swords",
    _("Kill the Ogre, then get your breath back."),
    (
        _(
            "An attack with a lower time than its target's move always hits. That holds for "
            "monsters' attacks too."
        ),
        _(
            "A hit kills if its harm reaches the small letter on its target: Light, Medium, Heavy "
            "or Tremendous."
        ),
        _("You may play two asterisks a round. The second costs a fatigued chit, which a Rest brings back."),
        _(
            "Kills earn Fame and Notoriety, two of the goals that win a game. Each further kill "
            "in a day earns more."
        ),
    ),
    "combat",
    (1, 2, 3),
    lambda seed: _facing(OGRE, hidden=True).at_sunset(seed),
    _guide_first_fight,
)


def _wolf_is_slow(now: Now) -> bool:
    return bool(now.view.battle and WOLF in now.view.battle.dark)


def _before_the_wolf(now: Now) -> str:
    if _wolf_is_slow(now):
        state = _("The dice have flipped the Wolf to its other side, which is slower.")
    else:
        state = _(
            "The Wolf moves at time 3, and none of your chits is faster: you cannot undercut it, or run."
        )
    if any(miss.attacker == own(now).id for miss in today(now, e.Missed)):
        return _("{state} A miss alerts your weapon, shown red; this sword is the same either way.").format(
            state=state
        )
    return state


@guided
def _guide_quick_foe(now: Now) -> Step | None:
    if now.view.denizens[WOLF].dead:
        return Won()
    if now.kind == Ask.PLAN:
        return hunt(now, WOLF)
    if now.kind == Ask.ENCOUNTER and attackers(now):
        return stand(_before_the_wolf(now))
    if now.kind != Ask.MELEE:
        return None
    lanes = Cue(
        _("A slower attack still hits if it ends in its target's lane. The Wolf's bite works the same way."),
        _("After you commit, a die shuffles the foes among the three lanes. So each guess is one in three."),
        look=shown(now, "foes:"),
        note="lanes",
        topic="hitting",
    )
    play, lane = play_of(now), list(Lane)[round_of(now) % len(Lane)]
    at_hand = play.attack, *(option.piece for option in options(now, "attack"))
    if _wolf_is_slow(now) and any(is_face(chit, "FIGHT M3**") for chit in at_hand):
        why = _(
            "On this side its move time is 4, so time 3 undercuts it. If it flips back, the lane must match."
        )
        strike = play_chit(now, "attack", "FIGHT M3**", lane, why)
    else:
        why = _(
            "None of your chits can undercut it now, so spend no effort. This one kills, as your "
            "sword is sharp."
        )
        strike = play_chit(now, "attack", "FIGHT L4", lane, why)
    why = _(
        "The bite has time 4. A maneuver that is as fast cannot be undercut, so the Wolf must "
        "find your lane too."
    )
    evade = play_chit(now, "maneuver", "MOVE M4", lane, why)
    why = _("The dice may also flip the Wolf to its other side. Both sides are shown on the left.")
    return (None if play.attack else now.unread(lanes)) or take_aim(now) or strike or evade or commit(why)


QUICK_FOE = Lesson(
    "quick_foe",
    _("A quick foe"),
    "pawprint",
    _("Kill the Wolf, which starts out too fast to undercut."),
    (
        _("There are two ways to hit: be faster than the target, or end in its lane."),
        _("Maneuver with a chit at least as fast as the foe's attack, and it hits only one time in three."),
        _("When speed cannot help, play chits with no asterisks and stay fresh."),
        _("A pack of three or more fills every lane, so one of them always finds you. Avoid packs."),
    ),
    "hitting",
    (22, 33, 15),
    lambda seed: _facing(WOLF).at_sunset(seed),
    _guide_quick_foe,
)


def _stage_running(seed: int) -> Match:
    """She has let the first chance to run go by."""
    match = _facing(TROLL).at_sunset(seed)
    while (decision := match.decision) and decision.kind != Ask.MELEE:
        match.choose(decision.default or DONE, automatic=True)
    return match


@guided
def _guide_running(now: Now) -> Step | None:
    if now.view.denizens[TROLL].dead:
        return Lost(_("The Troll is dead, so there is nothing left to run from."))
    if now.kind == Ask.PLAN and not now.told(e.RanAway):
        return hunt(now, TROLL)
    if now.kind == Ask.PLAN:
        if not (me(now).road or _out_of_play(now)):
            return _unscathed(now) or Won()
        away = Go(REFUGE, _("You ran only as far as the road, so the day must begin with a Move."), "running")
        why = _(
            "Wounded and fatigued chits are out of play, and you die if all are wounded. Each Rest mends one."
        )
        return _rest(now, why, away)
    if now.kind == Ask.ENCOUNTER and attackers(now):
        why = _("To run you need a Move chit with a lower time than every foe that is attacking you.")
        return run_away(now, why, REFUGE)
    return _weather_the_blow(now) if now.kind == Ask.MELEE else None


def _unscathed(now: Now) -> Cue | None:
    """In another lane she may never be hit, and would miss half of the lesson."""
    if any(hit.target == own(now).id for hit in now.told(e.Hit)):
        return None
    return now.unread(
        Cue(
            _("You were lucky: the Troll never hit you, so there is nothing to heal."),
            _(
                "A hit would have harmed your armor and wounded a chit, which is out of play until a "
                "Rest heals it."
            ),
            look=("activity:rest",),
            note="unscathed",
            topic="wounds",
        )
    )


def _weather_the_blow(now: Now) -> Cue:
    play = play_of(now)
    hopeless = Cue(
        _("This Troll is armored, which blunts your sword, and only Heavy harm kills it. You cannot win."),
        _(
            "This round's chance to run has passed. Live through one blow, and the next round "
            "brings another chance."
        ),
        look=(TROLL,),
        note="hopeless",
        topic="harm",
    )
    why = _(
        "Without armor its blow would kill you. The armor shown beside a maneuver takes the "
        "blows in that lane."
    )
    if evade := play_chit(now, "maneuver", "MOVE M4", Lane.SMASH, why):
        return now.unread(hopeless) or evade
    shields = [option for option in options(now, "shield") if option.place == f"shield:{play.maneuver_lane}"]
    if shields and play.shield_lane != play.maneuver_lane:
        why = _(
            "A shield guards the one lane that you choose, and is struck before other armor. Put "
            "it with your maneuver."
        )
        return Cue(
            _("Drag your shield to the same lane."), why, shields[0].piece, shields[0].place, topic="armor"
        )
    return commit(
        _(
            "Play no attack, as none could kill it. Armor struck by harm of its own letter is damaged; "
            "by more, destroyed."
        )
    )


RUNNING = Lesson(
    "running",
    _("Armor and flight"),
    "shield",
    _("Survive the Troll, run away, and heal."),
    (
        _("Before a fight, check that your harm can kill. A foe's armor cancels one star of sharpness."),
        _("Armor turns a killing blow into a wound, but wears out. Without it, one good hit is death."),
        _("Run at the start of a round, with a Move chit faster than all your attackers. It is no disgrace."),
        _(
            "The largest monsters, the Tremendous ones, take hold of you when they hit. Their "
            "next hit kills, armor or no."
        ),
    ),
    "armor",
    (1, 5, 6),
    _stage_running,
    _guide_running,
)
