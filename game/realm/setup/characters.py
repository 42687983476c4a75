"""Choosing among the sixteen characters."""

from functools import partial

import pygame

from art.lettering import Span
from art.palette import AMBER, CREAM, FADED, GREEN, INK, RED
from art.pen import Pen
from art.realm import cards, looks
from art.widgets import PALE
from engine import Decision
from engine.realm.content import CONTENT, copies
from engine.realm.views import ItemView
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.panels.handling import exhibit, spread
from game.realm.words import lore
from game.ui import Rect, Ui
from game.words import N_, _

DIFFICULTIES = {1: (N_("Forgiving"), GREEN), 2: (N_("Tricky"), AMBER), 3: (N_("Hard"), RED)}
EASIEST_FIRST = sorted(CONTENT.characters, key=lambda who: lore.CHARACTERS[who][0])


def _portrait(pen: Pen, w: float, h: float, who: str) -> None:
    cards.portrait(pen, 0, 0, w, h, looks.CHARACTERS[who])


class CharacterChoice:
    def __init__(self) -> None:
        self._shown = ""

    def _show(self, who: str) -> None:
        self._shown = who

    def draw(self, ui: Ui, page: Rect, context: Context, decision: Decision) -> None:
        free = {option.piece: option for option in decision.options if option.piece}
        if self._shown not in free:
            self._shown = next(iter(free))
        sheet, gallery = page.cut_bottom(330, 12)
        ui.panel(gallery, leather=True)
        for who, cell in zip(EASIEST_FIRST, gallery.inset(22, 20).grid(8, 2, 12), strict=True):
            self._draw_card(ui, cell, who, who in free)
        ui.panel(sheet)
        about, powers, pieces = sheet.inset(36, 26).columns(3, 36)
        button, about = about.cut_bottom(56, 8)
        _about(ui, about, self._shown)
        others = [option for option in decision.options if not option.piece]
        _advantages(ui, powers, self._shown)
        _pieces(ui, pieces, self._shown)
        chosen = free[self._shown]
        label, choose = words.option_label(decision, chosen), partial(context.choose, chosen.id)
        ui.button("setup:choose", button, label, choose, colour=RED, size=21, key=pygame.K_RETURN)
        for option, place in zip(others, powers.cut_bottom(44)[0].columns(2, 12), strict=False):
            label = words.option_label(decision, option)
            ui.button(f"setup:{option.id}", place, label, partial(context.choose, option.id))

    def _draw_card(self, ui: Ui, cell: Rect, who: str, free: bool) -> None:
        region, (name, picture) = f"setup:character:{who}", cell.cut_bottom(28)
        if who == self._shown or (free and ui.hover == region):
            ui.glow(cell.inset(-3), filled=who == self._shown)
        ui.paint_in(picture, _portrait, who, alpha=1 if free else 0.25)
        ui.label(words.name(who), name, 17, CREAM if free else PALE, "title", 0.5)
        label, colour = DIFFICULTIES[lore.CHARACTERS[who][0]] if free else (N_("Taken"), FADED)
        ui.pill(_(label), (picture.cx, picture.bottom - 15), colour, 15)
        taken = None if free else _("Someone is already playing that character.")
        ui.region(region, cell, partial(self._show, who), disabled=taken)


def _about(ui: Ui, rect: Rect, who: str) -> None:
    head, rect = rect.cut_top(58, 8)
    emblem, title = head.cut_left(58, 12)
    sprites.token(ui, who, emblem.centre, 56)
    ui.label(words.name(who), title, 32, INK, "title")
    _difficulty, nature, advice = lore.CHARACTERS[who]
    used = ui.paragraph(_(nature), rect, 19, FADED, "italic")
    ui.paragraph(_(advice), rect.moved(0, used + 8), 19)


def _advantages(ui: Ui, rect: Rect, who: str) -> None:
    character = CONTENT.characters[who]
    heading, rect = rect.cut_top(26, 2)
    ui.heading(_("Advantages"), heading)
    lines = [(words.name(advantage), words.describe(advantage)) for advantage in character.advantages]
    harm = words.weight_name(character.vulnerability)
    lines.append((_("Vulnerability"), _("{harm} harm kills, unless it strikes armor.").format(harm=harm)))
    lines.append((_("Start"), words.listed([words.name(start) for start in character.starts], True)))
    for label, traders in (
        (_("Friends"), character.ally + character.friendly),
        (_("Foes"), character.enemy + character.unfriendly),
    ):
        if traders:
            lines.append((label, words.listed([words.name(trader) for trader in traders])))
    if character.stages[-1].spells:
        lines.append((_("Spells"), _("Not in this version.")))
    for label, text in lines:
        rect = rect.moved(0, ui.paragraph((Span(f"{label}: ", bold=True), Span(text)), rect, 17) + 5)


def _pieces(ui: Ui, rect: Rect, who: str) -> None:
    character = CONTENT.characters[who]
    heading, rect = rect.cut_top(26, 2)
    ui.heading(_("Action chits"), heading, note=_("lower times are faster"))
    grid, rect = rect.cut_top(136, 4)
    for chit, cell in zip(sprites.in_order(copies(who, len(character.chits))), grid.grid(6, 2), strict=True):
        sprites.chit(ui, chit, cell.centre, 60)
        ui.region(f"setup:{chit}", cell, tip=partial(sprites.chit_tip, chit))
    heading, rect = rect.cut_top(26)
    ui.heading(_("Arms"), heading)
    kinds = character.stages[-1].items
    for kind, at in zip(kinds, spread(rect.inset(8, 0), len(kinds), 62, 16, align=0), strict=True):
        exhibit(ui, f"setup:{kind}", ItemView(f"{kind}#1"), at, 62)
    if not kinds:
        ui.label(_("Nothing but a dagger."), rect, 18, FADED, "italic")
