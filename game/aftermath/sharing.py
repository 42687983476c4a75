"""Passing a seed code on."""

from functools import partial

import pygame

from art.palette import BRASS, CREAM
from art.widgets import PALE
from game.ui import Rect, Tip, Ui
from game.words import _


def copy_code(ui: Ui, code: str) -> None:
    try:
        pygame.scrap.put_text(code)
    except pygame.error as error:
        text = _("The clipboard cannot be used: {reason}. The code is {code}.")
        ui.refuse(text.format(reason=error, code=code))
    else:
        ui.toast(_("{code} is copied. A friend enters it under New game.").format(code=code))


def draw_code(ui: Ui, region: str, rect: Rect, code: str) -> None:
    """On leather, with a button whose id is `region`."""
    ui.wash(rect, "#00000050", 8, BRASS + "80")
    tip = Tip(_("Seed code"), _("A friend who enters it under New game is dealt this same game."))
    ui.region(f"{region}:code", rect, tip=tip)
    button, text = rect.inset(14, 5).cut_right(88, 8)
    caption, letters = text.cut_top(text.h * 0.4)
    if ui.measure(code, size=15, face="bold")[0] > letters.w:  # a long one takes the caption's line too
        groups = code.split("-")
        half = (len(groups) + 1) // 2
        for line, part in zip(
            text.rows(2), ("-".join(groups[:half]) + "-", "-".join(groups[half:])), strict=True
        ):
            ui.label(part, line, 19, CREAM, "bold")
    else:
        ui.label(_("Seed code"), caption, 15, PALE, "italic")
        ui.label(code, letters, 23, CREAM, "bold")
    ui.button(region, button.centred(button.w, 36), _("Copy"), partial(copy_code, ui, code), tip=tip)
