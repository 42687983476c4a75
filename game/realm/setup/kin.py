"""10.A.6.7: choosing to be a Light Elf or a Great Elf."""

from functools import partial

from art.palette import BRASS, CREAM, FADED, INK, RED
from engine import Decision
from engine.realm.asking import piece_of
from engine.realm.variants.abilities import is_unplayable
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels.handling import spread
from game.realm.words.customs import ability_text
from game.ui import Rect, Ui


def draw_kins(ui: Ui, page: Rect, context: Context, decision: Decision) -> None:
    ui.panel(page)
    chits = context.view.individuals[decision.actor].chits
    for option, cell in zip(decision.options, page.inset(34).columns(2, 16), strict=True):
        kin, region = piece_of(option), f"setup:{option.id}"
        ui.wash(cell, CREAM if ui.hover == region else FADED + "18", 10, BRASS)
        title, rest = cell.inset(14).cut_top(40, 4)
        ui.label(words.name(kin), title, 26, INK, "title", 0.5)
        text, rest = rest.cut_top(56, 4)
        ui.paragraph(ability_text(kin), text, 18, align=0.5)
        caption, row = rest.cut_top(26)
        ui.label(_("Only for fatigue and wounds:"), caption, 17, RED, "bold", 0.5)
        barred = sprites.in_order(chit for chit in chits if is_unplayable(kin, chit))
        for chit, at in zip(barred, spread(row, len(barred), 68), strict=True):
            sprites.chit(ui, chit, at, 68)
        ui.region(region, cell, partial(context.choose, option.id))
