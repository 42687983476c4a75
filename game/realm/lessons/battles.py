"""Three lessons in combat: a slow foe, a quick one, and one that cannot be beaten."""

from engine import Match
from engine.core.decisions import DONE
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.staging import Staging
from engine.realm.terms import Activity, ChitState, Lane
from game.learning.course import Cue, Lesson, Lost, Step, Won
from game.realm.lessons.fighting import commit, play_chit, play_of, round_of, run_away, stand, take_aim
from game.realm.lessons.knowing import Now, me, options, own, shown, stage
from game.realm.lessons.planning import Do, Go, plan_day
from game.realm.lessons.usual import guided
from game.words import _

FIELD, REFUGE = "deep_woods.1", "pine_woods.2"
OGRE, WOLF, TROLL = "ogre#1", "wolf_a#1", "heavy_troll#1"


def _facing(monster: str, hidden: bool = False) -> Staging:
    return stage("amazon").put("amazon", FIELD, hidden).monsters(FIELD, monster)


def _is_attacked(now: Now) -> bool:
    battle = now.view.battle
    return bool(battle and own(now).id in battle.sheets and battle.sheets[own(now).id].attackers)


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
                now,
                _(
                    "Playing two asterisks in a round fatigued a chit, now grey on your sheet. "
                    "A Rest brings it back."
                ),
            )
        return Won() if now.kind == Ask.PLAN else None
    if now.kind == Ask.PLAN:
        return hunt(now, OGRE)
    if now.kind == Ask.LURE and (lures := options(now, "lure")):
        why = _(
            "You are hidden, so the choice is yours. Check your chances on the right: this one you can beat."
        )
        text = _("Drag the Ogre to your side, to pick a fight.")
        return _reading_the_pieces(now) or Cue(text, why, OGRE, lures[0].place, topic="luring")
    if now.kind == Ask.ENCOUNTER and _is_attacked(now):
        why = _("Before the blows you could run, or ready a weapon. Against this Ogre you need neither.")
        return _reading_the_pieces(now) or stand(why)
    if now.kind != Ask.MELEE:
        return None
    why = _("Time 3 beats the Ogre's move time, so you hit in any lane. Such a hit is called undercutting.")
    strike = play_chit(now, "attack", "FIGHT M3**", Lane.SWING, why)
    why = _(
        "This is your dodge: with none, every foe hits. "
        "It must have no asterisk, as two a round is the limit."
    )
    evade = play_chit(now, "maneuver", "MOVE M4", Lane.SMASH, why)
    why = _(
        "Your Light sword gains a level for being sharp, and one for a stronger chit: Heavy harm. "
        "Medium would do."
    )
    return take_aim(now) or strike or evade or commit(why)


def _reading_the_pieces(now: Now) -> Cue | None:
    return now.unread(
        Cue(
            _("An Ogre! T5 is its blow: Tremendous harm, at time 5. The blue 5 is its move time."),
            _(
                "Lower times are faster. Harm climbs Light, Medium, Heavy, Tremendous. "
                "The small M is what kills it."
            ),
            look=(OGRE,),
            note="counter",
            topic="harm",
        ),
        Cue(
            _("These chits are what you can do. Each round you play one Fight chit and one Move chit."),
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
        _("An attack with a lower time than its target's move always hits. That holds for monsters too."),
        _("A hit kills if its harm reaches the target's vulnerability: Light, Medium, Heavy or Tremendous."),
        _("You may play two asterisks a round. The second costs a fatigued chit, which a Rest brings back."),
        _("Kills earn Fame and Notoriety, and each further kill in a day earns more."),
    ),
    "combat",
    (1, 2, 3),
    lambda seed: _facing(OGRE, hidden=True).at_sunset(seed),
    _guide_first_fight,
)


@guided
def _guide_quick_foe(now: Now) -> Step | None:
    if now.view.denizens[WOLF].dead:
        return Won()
    if now.kind == Ask.PLAN:
        return hunt(now, WOLF)
    if now.kind == Ask.ENCOUNTER and _is_attacked(now):
        if round_of(now) > 1:
            return stand(_("You missed, so another round begins. Two rounds with no harm done end a battle."))
        return stand(
            _("The Wolf moves at time 3, and none of your chits is faster. You cannot undercut it, or run.")
        )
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
    why = _(
        "As speed will not help, save your strength: this chit costs no effort, and a "
        "sharp sword makes it kill."
    )
    strike = play_chit(now, "attack", "FIGHT L4", lane, why)
    why = _("The bite has time 4. A dodge that is as fast cannot be undercut, so the Wolf must guess too.")
    evade = play_chit(now, "maneuver", "MOVE M4", lane, why)
    why = _("The Wolf may also flip to its other side, which has other figures.")
    return (None if play.attack else now.unread(lanes)) or take_aim(now) or strike or evade or commit(why)


QUICK_FOE = Lesson(
    "quick_foe",
    _("A quick foe"),
    "pawprint",
    _("Kill the Wolf, which is too fast to undercut."),
    (
        _("There are two ways to hit: be faster than the target, or end in its lane."),
        _("Dodge with a chit at least as fast as the foe's attack, and it hits only one time in three."),
        _("When speed cannot help, play chits with no asterisks and stay fresh."),
        _("A pack attacks from all three lanes at once, so one of them always finds you. Avoid packs."),
    ),
    "hitting",
    (15, 22, 23),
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
            return Won()
        away = Go(REFUGE, _("You ran only as far as the road, so the day must begin with a Move."), "running")
        why = _("A wounded chit is out of play, and you die if all are. Each Rest heals one.")
        return _rest(now, why, away)
    if now.kind == Ask.ENCOUNTER and _is_attacked(now):
        why = _("To run you need a Move chit with a lower time than every foe that is attacking you.")
        return run_away(now, why, REFUGE)
    return _weather_the_blow(now) if now.kind == Ask.MELEE else None


def _weather_the_blow(now: Now) -> Cue:
    play = play_of(now)
    hopeless = Cue(
        _("This Troll is armored, which blunts your sword, and only Heavy harm kills it. You cannot win."),
        _("The moment to run has passed for this round. Live through one blow, and you will have another."),
        look=(TROLL,),
        note="hopeless",
        topic="harm",
    )
    why = _(
        "Its Medium harm would kill you outright. But your helmet guards this lane, and would take the blow."
    )
    if evade := play_chit(now, "maneuver", "MOVE M4", Lane.SMASH, why):
        return now.unread(hopeless) or evade
    shields = [option for option in options(now, "shield") if option.place == f"shield:{play.maneuver_lane}"]
    if shields and play.shield_lane != play.maneuver_lane:
        why = _(
            "A shield guards the one lane you choose, and is struck before other armor. "
            "Put it where you dodge."
        )
        return Cue(
            _("Drag your shield to the same lane."), why, shields[0].piece, shields[0].place, topic="armor"
        )
    why = _("It cannot kill the Troll, but with no asterisk it costs nothing to try.")
    strike = play_chit(now, "attack", "FIGHT L4", Lane.SMASH, why)
    return strike or commit(_("Armor struck by harm of its own letter is damaged; by more, destroyed."))


RUNNING = Lesson(
    "running",
    _("Armor and flight"),
    "shield",
    _("Survive the Troll, run away, and heal."),
    (
        _("Before a fight, check that your harm can kill. An armored foe takes away one level of sharpness."),
        _("Armor turns a killing blow into a wound, but wears out. Without it, one good hit is death."),
        _("Run at the start of a round, with a Move chit faster than all your attackers. It is no disgrace."),
        _("A Tremendous monster that hits takes hold of you, and its next hit kills, armor or no."),
    ),
    "armor",
    (1, 5, 6),
    _stage_running,
    _guide_running,
)
