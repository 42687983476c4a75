"""Sound steps in any of the lessons' battles."""

from engine import Option
from engine.realm.asking import Ask, piece_of
from engine.realm.content import ACTION_CHITS, values_of
from engine.realm.staging import face_of
from engine.realm.state import Play
from engine.realm.terms import Lane
from game.learning.course import Cue
from game.realm import words
from game.realm.language import _
from game.realm.lessons.knowing import Now, attackers, options, own
from game.words import N_

_LANES = {
    "attack": {Lane.THRUST: N_("Thrust"), Lane.SWING: N_("Swing"), Lane.SMASH: N_("Smash")},
    "maneuver": {Lane.THRUST: N_("Charge"), Lane.SWING: N_("Dodge"), Lane.SMASH: N_("Duck")},
}


def play_of(now: Now) -> Play:
    return (now.view.battle and now.view.battle.fighters[own(now).id].play) or Play()


def round_of(now: Now) -> int:
    return now.view.battle.round if now.view.battle else 0


def _cost(option: Option) -> tuple[int, int]:
    chit = values_of(piece_of(option))
    return chit.effort, chit.time


def is_face(piece: str | None, face: str) -> bool:
    return piece is not None and piece in ACTION_CHITS and face_of(piece) == face


def chit_name(chit: str) -> str:
    action, values = face_of(chit).split()
    kinds = {"MOVE": _("Move {values}"), "FIGHT": _("Fight {values}"), "MAGIC": _("Magic {values}")}
    return kinds[action].format(values=values).replace(" ", "\N{NO-BREAK SPACE}")


def play_chit(now: Now, verb: str, face: str, lane: Lane, why: str) -> Cue | None:
    """An attack or a maneuver, until a chit of this face is played. Failing that, the cheapest will do."""
    played = play_of(now).attack if verb == "attack" else play_of(now).maneuver
    fitting = [option for option in options(now, verb) if option.place == f"{verb}:{lane}"]
    if not fitting or is_face(played, face):
        return None
    option = min(fitting, key=lambda option: (not is_face(piece_of(option), face), _cost(option)))
    if not is_face(piece_of(option), face):
        if played:
            return None
        why = _("It is the least tiring chit that you can still play. A round allows two asterisks in all.")
    elif played:
        why = _("It will take the other chit's place. {why}").format(why=why)
    text = _("Drag your {chit} chit to {lane}.")
    named = text.format(chit=chit_name(piece_of(option)), lane=_(_LANES[verb][lane]))
    return Cue(named, why, option.piece, option.place, topic="hitting")


def commit(why: str) -> Cue:
    return Cue(_("Click Commit."), why, "commit", topic="melee")


def run_away(now: Now, why: str, towards: str | None = None) -> Cue | None:
    if not (runs := options(now, "run")):
        return None
    option = min(runs, key=lambda option: (option.place != f"road:{towards}", _cost(option)))
    text = _("Drag your {chit} chit to a road, to run away.").format(chit=chit_name(piece_of(option)))
    return Cue(text, why, option.piece, option.place, topic="running")


def stand(why: str) -> Cue:
    return Cue(_("Click Stand and fight."), why, "commit", topic="encounter")


def take_aim(now: Now) -> Cue | None:
    battle = now.view.battle
    if not battle or battle.fighters[own(now).id].target or not (targets := options(now, "target")):
        return None
    text = _("Drag your attention chit to the {foe}.").format(foe=words.name(targets[0].place or ""))
    return Cue(
        text,
        _("That round marker shows which foe you attack."),
        targets[0].piece,
        targets[0].place,
        topic="melee",
    )


def in_battle(now: Now) -> Cue | None:
    """For a battle that the lesson did not mean to happen: keep out of it, get out of it, or fight."""
    if now.kind == Ask.LURE:
        why = _("Monsters cannot attack you while you are hidden. Picking a fight would give you away.")
        hidden = now.view.individuals[own(now).id].hidden
        text = _("Click Stay hidden.") if hidden else _("Click the marked button to go on.")
        return Cue(text, why if hidden else "", "commit", topic="luring")
    if now.kind == Ask.ENCOUNTER and attackers(now):
        why = _("You need not win this fight. A Move chit faster than your foes gets you out of it.")
        return run_away(now, why) or stand(_("You cannot run now. Try again starts the lesson afresh."))
    if now.kind == Ask.TARGET:
        return take_aim(now)
    if now.kind == Ask.MELEE:
        play, why = (
            play_of(now),
            _("A foe hits you if it is faster than this chit, or ends in the same lane."),
        )
        evade = None if play.maneuver else play_chit(now, "maneuver", "MOVE M4", Lane.SWING, why)
        why = _("You hit if this chit is faster than the foe, or ends in the same lane.")
        strike = None if play.attack else play_chit(now, "attack", "FIGHT M4*", Lane.THRUST, why)
        return take_aim(now) or strike or evade or commit(_("The foes shift lanes, and the blows land."))
    return None
