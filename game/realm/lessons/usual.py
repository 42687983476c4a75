"""What every lesson falls back on, so that a detour or an odd roll still has its step."""

from collections.abc import Callable
from functools import wraps

from engine.core.decisions import DONE
from engine.realm import events as e
from engine.realm.asking import Ask, piece_of
from engine.realm.content import MONSTERS, values_of
from engine.realm.terms import Action, ChitState
from game.learning.course import WATCHING, Cue, Lost, Step
from game.realm import words
from game.realm.language import _
from game.realm.lessons.dealing import at_the_stall
from game.realm.lessons.fighting import chit_name, in_battle
from game.realm.lessons.knowing import Now, attackers, me, options, shown, today
from game.realm.panels.handling import ZONE
from game.words import N_

_CHIT_STEPS = {
    Ask.FATIGUE: (
        N_("Drag your {chit} chit to Fatigued."),
        N_("One asterisk a round is free. A second fatigues a chit, which is out of play until you rest."),
        "effort",
    ),
    Ask.WOUND: (
        N_("Drag your {chit} chit to Wounded."),
        N_("The blow did not kill, but it wounds a chit. Give up the one that you need least."),
        "wounds",
    ),
    Ask.CHANGE: (
        N_("Drag your {chit} chit back into play."),
        N_("You gave up two asterisks where one was due, so one comes back."),
        "fatigue",
    ),
    Ask.REST: (
        N_("Drag your {chit} chit back towards play."),
        N_("Each Rest phase brings back one asterisk, or heals one wound."),
        "resting",
    ),
}


def guided(guide: Callable[[Now], Step | None]) -> Callable[[Now], Step]:
    """A guide is asked only while its character lives, and may leave a decision to the usual step."""

    @wraps(guide)
    def whole(now: Now) -> Step:
        if deaths := now.told(e.Died):
            return Lost(_death(deaths[0]))
        if now.told(e.LeftMap):
            return Lost(_("That road leads off the map, and whoever leaves the Realm is out of the game."))
        if now.decision is None and not now.told(e.GameEnded):
            return WATCHING
        step = guide(now) or _usual(now)
        return _heed_warning(now, step) if "warning:back" in now.regions else step

    return whole


def caught(now: Now) -> Lost | None:
    """Ends a lesson that is not about fighting as soon as it comes to a fight, and says how it did."""
    if not (foes := attackers(now)):
        return None
    if foes[0] not in MONSTERS:
        cause = _("The natives have turned on you. Let an insult or a challenge pass, and they stay calm.")
    elif any(tried.hidden for tried in today(now, e.HideTried)):
        cause = _("You came out of hiding, so the {foe} attacks. Stay hidden, and no monster can touch you.")
    elif today(now, e.HideTried):
        cause = _("Your Hide failed, so the {foe} saw you and attacks. Each Hide more makes that rarer.")
    else:
        cause = _("You were not hidden, so the {foe} saw you and attacks. Put a Hide before your Moves.")
    return Lost(
        _("{cause} Fighting has lessons of its own.").format(cause=cause.format(foe=words.name(foes[0])))
    )


def use_it(now: Now, why: str, topic: str) -> Cue | None:
    """For a thing just found or bought."""
    if not (ways := options(now, "activate")):
        return None
    return Cue(_("Click Use it."), why, f"tray:{ways[0].id}", topic=topic)


def _heed_warning(now: Now, step: Step) -> Cue:
    if now.kind == Ask.MELEE and isinstance(step, Cue) and step.use == "commit":
        return Cue(
            _("Click the marked button, to commit anyway."),
            _("The warning is fair, but there is nothing better to play."),
            "warning:commit",
        )
    if now.kind == Ask.ENCOUNTER and isinstance(step, Cue) and step.use == "commit":
        return Cue(_("Click Fight anyway."), _("A lesson risks nothing."), "warning:commit")
    text = _("Click the left button, to go back and change it.")  # its label depends on the warning
    return Cue(text, _("The table warns you before a rash choice, and a better one is left."), "warning:back")


def _death(death: e.Died) -> str:
    if not death.killer:
        return _("The {who} has died.").format(who=words.name(death.who))
    text = _(
        "The {who} was killed by the {killer}. One blow can be enough in this land, so the "
        "wise hide, choose their fights, and always play a Move chit as a maneuver."
    )
    return text.format(who=words.name(death.who), killer=words.name(death.killer))


def _usual(now: Now) -> Step:
    if now.decision is None:
        return Lost(_("The week is over, and the goal has not been reached."))
    return in_battle(now) or at_the_stall(now) or _turn_chit(now) or _go_on(now)


def _turn_chit(now: Now) -> Cue | None:
    chits = [option for option in options(now) if option.piece]
    if now.kind not in _CHIT_STEPS or not chits:
        return None

    def worth(chit: str) -> tuple[bool, int, int]:
        values = values_of(chit)
        return values.action is Action.MOVE, values.effort, -values.time

    text, why, topic = _CHIT_STEPS[Ask(now.kind)]
    option = min(chits, key=lambda option: worth(piece_of(option)))
    chit = piece_of(option)
    if now.kind == Ask.REST and me(now).chits[chit] is ChitState.WOUNDED and values_of(chit).effort:
        why = N_("A wounded chit with asterisks heals only as far as Fatigued, and then needs more rest.")
    use, onto = (chit, option.place) if chit in now.regions else (f"chit:{chit}", f"{ZONE}{option.place}")
    return Cue(_(text).format(chit=chit_name(chit)), _(why), use, onto, topic=topic)


def _go_on(now: Now) -> Cue:
    """A question that the lesson has no stake in."""
    assert now.decision
    ids = [now.decision.default, DONE, "pass", *(option.id for option in now.decision.options)]
    buttons = [f"{prefix}{id}" for id in ids for prefix in ("tray:", "option:", "market:")]
    why = _("This choice does not matter for the lesson.")
    if button := next((name for name in (*buttons, "commit") if name in now.regions), None):
        return Cue(_("Click the lit button to go on."), why, button)
    for name in shown(now, ""):
        piece = now.regions[name].piece
        if piece and (place := next((place for place in piece.targets if place in now.regions), None)):
            return Cue(_("Drag this to its place to go on."), why, name, place)
    return WATCHING
