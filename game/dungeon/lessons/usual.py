"""The steps that every lesson shares. Whatever a lesson leaves alone, the adventurer decides."""

from collections.abc import Callable
from dataclasses import replace

from engine import Option
from engine.core.decisions import DONE
from engine.dungeon.asking import Ask
from engine.dungeon.bots.adventurer import Adventurer
from engine.dungeon.combat.asks import Fight
from engine.dungeon.figures import Figure
from engine.dungeon.spending import has_action
from engine.dungeon.terms import Square, is_square, square_of
from engine.dungeon.views import View
from game.dungeon import advice, words
from game.dungeon.choices import BUTTON, FIGURE, SKILL, gesture_for
from game.dungeon.language import _
from game.dungeon.panels.actions import MORE
from game.dungeon.reference import topic_of_decision
from game.learning.course import Cue, Lost, Moment, Step
from game.words import N_

Now = Moment[View]

_ANY_DRAG = N_("Drag it to the place shown.")
_DRAGS = {
    "move": N_("Drag {hero} to the square shown."),
    "march": N_("Drag Walk the party to the square shown."),
    "attack": N_("Drag the {piece} onto the {place}."),
    "throw": N_("Drag the {piece} onto the {place}."),
    "cast": N_("Drag {piece} onto its target."),
    "use": N_("Drag the {piece} onto {hero}."),
    "equip": N_("Drag the {piece} to the slot shown."),
    "stow": N_("Drag the {piece} to the pack."),
    "take": N_("Drag the {piece} to the pack."),
    "give": N_("Drag the {piece} onto {place}."),
    "power": N_("Drag {piece} onto its target."),
    "push": N_("Drag the {piece} back to the square shown."),
    "place": N_("Drag the {piece} to the square shown."),
    "follow": N_("Drag {hero} into the empty square."),
}
_LESSONS = {
    "activate": ("turn", N_("Each hero acts once in a turn, in whatever order you like.")),
    "cast": ("magic", N_("Two dice and Intelligence must make 10. It costs Mana, unless it plainly fails.")),
    "reroll": (
        "fortune",
        N_("A point of Fortune rolls the dice again. It never comes back, so choose well."),
    ),
    "push": ("attacks", N_("A hit lets you push the enemy back, if you want to.")),
    "place": ("initiative", N_("It is surprised, so you may shift it a square, with its back to you.")),
    DONE: (
        "activation",
        N_("A hero has one move and one action. After the last hero, it is the enemy's turn."),
    ),
}
_PASSES: dict[str, str] = {
    Ask.FORTUNE: N_("A point of Fortune would roll the dice again, but it never comes back. Save it."),
    Fight.SURPRISE: N_(
        "You surprised it, so it turns its back. You could also shift it, but there is no need."
    ),
    Fight.PUSH: N_("A hit lets you push the enemy back. There is no need here."),
}
_SHOT = N_("A shot hits on 10, with two dice and Shooting. Range and cover make it harder.")
_BLOW = N_("You both roll two dice and add Melee. If you win, you roll for damage.")


def offered(now: Now, *verbs: str) -> list[Option]:
    return [option for option in now.decision.options if option.verb in verbs] if now.decision else []


def acting(now: Now) -> Figure | None:
    return now.view.figures[now.decision.actor] if now.decision and now.kind == Ask.ACT else None


def within_reach(guide: Callable[[Now], Step], now: Now) -> Step:
    """The guide's step, or first whatever uncovers its button."""
    step = guide(now)
    if not isinstance(step, Cue) or all(region in now.regions for region in step.regions):
        return step
    if "list:close" in now.regions:
        return Cue(_("Close this list."), use="list:close")
    if step.use and step.use.startswith(BUTTON) and MORE in now.regions:
        return replace(step, text=_("Click More, for the rarer choices."), use=MORE)
    return step


def setback(now: Now) -> Lost | None:
    if not now.view.ending:
        return None
    if any(hero.presence == "fallen" for hero in now.view.party):
        return Lost(
            _("The dice were against you. Keep two points of Fortune, and a knockout can always be undone.")
        )
    return Lost(_("The party has left the dungeon with its work undone."))


def cue_for(now: Now, option: Option, why: str = "", topic: str | None = None) -> Cue:
    """The gesture that makes a choice."""
    assert now.decision
    piece, place = gesture_for(now.view, now.decision, option)
    taught, usual = _LESSONS.get(option.verb, (topic_of_decision(now.decision.kind), ""))
    if option.verb in ("attack", "throw"):
        taught, usual = ("attacks", _BLOW) if option.detail("how") == "melee" else ("shooting", _SHOT)
    if option.verb == "keep" and now.kind in _PASSES:
        why = _(_PASSES[now.decision.kind])
    why, topic = why or (_(usual) if usual else ""), topic or taught
    if option.verb in ("declare", "withhold"):
        text = _("Click {skill}, to switch it.").format(skill=words.name(f"skill:{option.piece}"))
        return Cue(text, why, f"{SKILL}{option.piece}", topic="skills")
    if place is None:
        label = words.option_label(now.decision, option)
        return Cue(_("Click {button}.").format(button=label), why, piece, topic=topic)
    text = _(_DRAGS.get(option.verb, _ANY_DRAG)).format(
        hero=words.name(now.decision.actor),
        piece=words.name(option.piece or ""),
        place="" if is_square(option.place or "") else words.name(option.place or ""),
    )
    return Cue(text, why, piece, place, topic=topic)


def advised(now: Now) -> Cue:
    assert now.decision
    said = Adventurer().advise(now.view, now.decision)
    option = now.decision.option(said.option)
    assert option
    if option.verb == "face":  # too fine a point for a first game
        return cue_for(now, Option(DONE))
    taught = option.verb in (*_LESSONS, "attack", "throw")
    return cue_for(now, option, "" if taught else advice.reason(said, now.view))


def pass_on(now: Now) -> Cue:
    """For when the hero can do no more towards the lesson's next step."""
    if now.kind not in (Ask.NEXT, Ask.ACT):
        return advised(now)
    return cue_for(now, offered(now, "activate", DONE, "end_turn")[0])


def approach(now: Now, stand: Square, why: str, topic: str = "movement") -> Cue:
    """The move that ends nearest to a square, if any ends nearer than the hero is."""
    hero, steps = acting(now), now.view.board.grid.distances(stand)
    moves = [one for one in offered(now, "move") if hero and not one.detail("trap")]
    best = min(moves, key=lambda one: steps.get(square_of(one.place or ""), len(steps)), default=None)
    if hero and best and steps.get(square_of(best.place or ""), len(steps)) < steps.get(hero.square, 0):
        return cue_for(now, best, why, topic)
    return pass_on(now)


def fight(now: Now) -> Cue:
    """One click walks up to an enemy and attacks it."""
    hero = acting(now)
    if hero is None:
        return pass_on(now)
    foes = [one.place for one in offered(now, "attack") if one.piece in hero.hands]
    if not foes and has_action(hero) and any(one.detail("engages") for one in offered(now, "move")):
        foes = [min(now.view.creatures, key=lambda one: now.view.distance(hero, one)).id]
    if foes:
        text = _("Click the {foe} to attack it.").format(foe=words.name(foes[0] or ""))
        return Cue(text, _(_BLOW), f"{FIGURE}{foes[0]}", topic="attacks")
    return advised(now) if has_action(hero) else cue_for(now, Option(DONE))


def press(option: Option, text: str, why: str, topic: str) -> Cue:
    return Cue(text, why, BUTTON + option.id, topic=topic)
