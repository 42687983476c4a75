"""A button for each option that is not chosen by moving a piece."""

from collections.abc import Sequence
from functools import partial

import pygame

from art.palette import RED
from engine import Option
from engine.core.decisions import DONE
from engine.kingdom.asking import Ask
from game.kingdom.context import Context
from game.kingdom.language import _
from game.kingdom.panels import notes
from game.ui import Button, Rect, Ui
from game.words import N_

BY_PIECE = ("lay", "move", "tunnel", "look", "put", "cast", "use", "equip", "stow", "buy", "sell")
IN_A_SPREAD = ("colour", "archetype", "take", "discard")
MAIN = ("attack", "roll", "explore", DONE)
ORDER = (*MAIN, "flee")  # Fight it out comes and goes, and must never appear where Flee was
KEYS = {DONE: pygame.K_e, "flee": pygame.K_f, "press": pygame.K_a, "rest": pygame.K_r}
TIPS = {
    "press": N_("Keeps attacking, with no spells, until one enemy attack could kill you."),
    "flee": N_("If the roll fails you lose a heart, and choose again."),
}


def button_options(context: Context) -> list[Option]:
    """The main one first."""
    options = context.decision.options if context.decision else ()
    left = [option for option in options if option.verb not in (*BY_PIECE, *IN_A_SPREAD)]
    return sorted(left, key=lambda option: ORDER.index(option.verb) if option.verb in ORDER else len(ORDER))


def draw_buttons(ui: Ui, rect: Rect, context: Context, options: Sequence[Option]) -> None:
    if not options:
        return
    # Enter, pressed once too often in a fight, must not throw the prize away.
    main = options[0] if options[0].verb in MAIN and context.kind != Ask.PICK else None
    others = [_button(ui, context, option) for option in options if option is not main]
    if context.kind == Ask.FIGHT and not context.offered("flee"):
        others.insert(0, Button("act:flee", _("Flee"), disabled=context.refusal("flee")))
    if main:
        place, rect = rect.cut_top(68, 8) if others else (rect.centred(rect.w, 76), rect)
        choose = partial(context.choose, main.id)
        label, key = context.label(main), pygame.K_RETURN
        ui.button(f"act:{main.id}", place, label, choose, colour=RED, caption=_("Enter"), key=key)
        if main.verb in KEYS:
            ui.hotkey(KEYS[main.verb], choose, label=label)
    columns = 1 if len(others) <= 2 else 2
    rows = -(-len(others) // columns)
    cells = rect._replace(h=min(rect.h, rows * 54 - 6)).grid(columns, rows, 6)
    for button, place in zip(others, cells, strict=False):
        button.draw(ui, place)


def _button(ui: Ui, context: Context, option: Option) -> Button:
    region, choose = f"act:{option.id}", partial(context.choose, option.id)
    if option.verb == "duel":
        rival = int(option.id.partition(":")[2])
        label = _("Duel {name}").format(name=context.session.names[rival])
        return Button(region, label, choose, tip=partial(notes.duel_note, ui, context, rival))
    label, key = context.label(option), None if context.kind == Ask.PICK else KEYS.get(option.verb)
    tip = _(TIPS[option.verb]) if option.verb in TIPS else label
    if option.verb == "rest":
        tip = notes.gain_of_staying(context.view, context.reader)
    if key:
        tip = _("{tip} ({key})").format(tip=tip, key=chr(key).upper())
    return Button(region, label, choose, key=key, tip=tip)
