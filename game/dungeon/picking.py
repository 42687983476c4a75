"""Choosing which hero acts, by touching it."""

import pygame

from engine.dungeon.advanced.actions import sits_out
from engine.dungeon.events import Activated
from engine.dungeon.figures import Figure
from game.dungeon import words
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.orders import Wish
from game.ui import Ui


def is_ready(context: Context, hero: Figure) -> bool:
    """It has yet to act in this turn, and it is the time to say so."""
    if context.acting:
        ours = hero.side is context.acting.side and not (hero.here and sits_out(context.view, hero))
        return ours and hero.here and not hero.act.over and hero.id != context.acting.id
    return context.option(f"activate:{hero.id}") is not None


def hindrance(context: Context) -> str | None:
    """Why the acting hero should not be left just like that."""
    hero = context.acting
    if hero is None or hero.act.acted or _only_chosen(context) or not context.view.in_combat:
        return None
    text = _("{hero} has not acted yet. Act, or end the activation, before choosing another hero.")
    if not hero.is_hero:
        text = _("{hero} has not acted yet. Act, or end the activation, before choosing another creature.")
    return text.format(hero=words.name(hero.id))


def pick(ui: Ui, context: Context, hero: Figure) -> None:
    """A hero who has done nothing keeps its turn; any other's activation ends."""
    session, activate = context.session, f"activate:{hero.id}"
    if session.decision is not context.decision:  # a press and its click may both come here
        return
    if reason := hindrance(context):
        ui.refuse(reason)
    elif not context.acting:
        context.choose(activate)
    elif _only_chosen(context):
        session.undo()
        if session.decision and session.decision.option(activate):
            context.choose(activate)
    else:
        context.choose("done", Wish((activate,)))


def _only_chosen(context: Context) -> bool:
    return context.session.can_undo and isinstance(context.session.events[-1], Activated)


def grab(ui: Ui, piece: str) -> None:
    """Puts a piece in the keyboard's hand, for the arrows to carry."""
    gestures = ui.gestures
    if piece in gestures.regions and not gestures.held:
        gestures.focus, gestures.by_keyboard = piece, True
        gestures.key_down(pygame.K_SPACE, 0)
        gestures.key_up(pygame.K_SPACE)
