"""Choosing starting spells, and which Magic chits begin as colour chits."""

import math
from collections.abc import Mapping
from functools import partial

import pygame

from art.lettering import Span
from art.palette import FADED, INK, RED, VIOLET
from engine import Decision
from engine.core.decisions import DONE
from engine.realm.content import CONTENT
from engine.realm.setup.spells import suggested_spells
from engine.realm.terms import ChitState
from engine.realm.variants.stages import outfit
from engine.realm.views import IndividualView
from game.realm import magic_sprites, sprites, words
from game.realm.context import Context
from game.realm.language import _, ngettext
from game.realm.panels.handling import spread
from game.realm.setup.readiness import readiness
from game.realm.spellbook import Easel
from game.ui import BAR_WIDTH, Rect, Ui

CARD, CHIT, GAP = 150, 68, 12
CARD_HEIGHT = CARD * sprites.CARD_ASPECT
SHELF, BOOK = "spells:shelf", "spells:book"
Moves = Mapping[str, tuple[str, ...]]
"""The options that a drop on each place chooses."""


class SpellChoice:
    def __init__(self) -> None:
        self._easel = Easel()
        self._who = self._numeral = self._reading = ""

    def draw(self, ui: Ui, page: Rect, context: Context, decision: Decision) -> None:
        who = context.view.individuals[decision.actor]
        book = [page.spell for page in context.view.owned[who.id].book]
        if who.id != self._who:
            usual = CONTENT.characters[who.id].suggested_spells or suggested_spells(who.id, who.first_stage)
            self._who, self._reading = who.id, usual[0]
            self._numeral = str(CONTENT.spells[self._reading].magic_type)
        pointed = (ui.held or ui.hover or "").rpartition(":")[2]
        self._reading = pointed if pointed in CONTENT.spells else self._reading
        self._easel.begin()
        own, library = page.cut_right(4 * (CARD + GAP) + 60, 12)
        lectern, shelf = library.cut_bottom(196, 10)
        ui.panel(shelf, leather=True)
        ui.panel(lectern)
        ui.panel(own)
        _draw_reading(ui, lectern.inset(32, 20), self._reading)
        foot, own = own.inset(30, 24).cut_bottom(56, 10)
        pages, chits = own.cut_top(CARD_HEIGHT + 132, 4)
        self._draw_book(ui, pages, context, who, book)
        _draw_chits(ui, chits, context, decision, who)
        _draw_foot(ui, foot, context, decision, who, book)
        self._draw_shelf(ui, shelf.inset(22, 18), context, decision, book)

    def _draw_card(
        self, ui: Ui, region: str, spell: str, place: Rect, context: Context, moves: Moves
    ) -> None:
        def why_not(_place: str | None) -> str:
            if SHELF in moves:
                return _("Drop it on the shelf to put it back.")
            return _("Drop it in your book, or on a spell there to take its place.")

        ui.draggable(
            region,
            place,
            lambda at: self._easel.spell(ui, spell, at, CARD, variant=context.view.variant),
            moves,
            lambda target: context.choose(*moves[target]),
            why_not=why_not,
            inspect=partial(magic_sprites.spell_card, ui, spell, context.view.variant),
        )

    def _draw_shelf(self, ui: Ui, rect: Rect, context: Context, decision: Decision, book: list[str]) -> None:
        stage = outfit(decision.actor, context.view.individuals[decision.actor].first_stage)
        labels = {str(numeral): _("Type {numeral}").format(numeral=numeral) for numeral in stage.spell_types}
        tabs, rect = rect.cut_top(ui.chips_height(labels, rect.w), 8)
        ui.chips("spells:type", tabs, labels, self._numeral, partial(setattr, self, "_numeral"))
        spells = [name for name, spell in CONTENT.spells.items() if spell.magic_type == self._numeral]
        across = int((rect.w - BAR_WIDTH + 6) // (CARD + 6))
        rows = math.ceil(len(spells) / across)
        ui.target(SHELF, rect)
        with ui.scroll(f"spells:scroll:{self._numeral}", rect, rows * (CARD_HEIGHT + 8)) as room:
            for spell, cell in zip(spells, room.grid(across, rows), strict=False):
                add = f"add:{spell}"
                moves: dict[str, tuple[str, ...]] = {BOOK: (add,)} if decision.option(add) else {}
                moves |= {_in_book(index, old): (f"remove:{old}", add) for index, old in enumerate(book)}
                self._draw_card(
                    ui, f"spells:shelf:{spell}", spell, cell.centred(CARD, CARD_HEIGHT), context, moves
                )

    def _draw_book(self, ui: Ui, rect: Rect, context: Context, who: IndividualView, book: list[str]) -> None:
        size = outfit(who.id, who.first_stage).spells
        head, rect = rect.cut_top(26, 6)
        ui.heading(_("Your book"), head, note=_("{count} of {size}").format(count=len(book), size=size))
        ui.target(BOOK, rect)
        for index, at in enumerate(spread(rect, size, CARD, GAP)):
            place, notes = Rect.around(at, CARD, rect.h).cut_top(CARD_HEIGHT, 6)
            if index >= len(book):
                ui.socket(place, colour=FADED + "20", edge=FADED)
                ui.paragraph(_("Drag a spell here"), place.centred(100, 46), 18, FADED, "italic", 0.5)
                continue
            spell = book[index]
            self._draw_card(ui, _in_book(index, spell), spell, place, context, {SHELF: (f"remove:{spell}",)})
            label, colour, advice = readiness(who, spell)
            ui.pill(label, (notes.cx, notes.y + 13), colour, 16)
            ui.paragraph(advice, notes.cut_top(30)[1], 16, align=0.5)


def _in_book(index: int, spell: str) -> str:
    return f"{BOOK}:{index}:{spell}"


def _draw_reading(ui: Ui, rect: Rect, spell: str) -> None:
    card = words.spell_card(spell)
    head, rect = rect.cut_top(32, 2)
    used = ui.label(card.name, head, 23, INK, "title")
    target = _("Target: {target}").format(target=card.target)
    ui.label(target, head.cut_left(used + 16)[1], 17, VIOLET, "bold", 1)
    text = Span(card.text + "\n"), Span(card.tip, FADED, bold=True)
    ui.paragraph(text, rect, 19 if ui.measure(text, rect.w, 19)[1] <= rect.h else 17)


def _draw_chits(ui: Ui, rect: Rect, context: Context, decision: Decision, who: IndividualView) -> None:
    magic = sprites.in_order(chit for chit in who.chits if who.values_of(chit).magic_type)
    trays = (
        (ChitState.ACTIVE, _("Chits for casting"), _("a spell needs one with its numeral")),
        (ChitState.ENCHANTED, _("Colour chits"), _("it also spends one with its gem")),
    )
    sockets = {}
    for (state, title, note), row in zip(trays, rect.rows(2, 6), strict=True):
        head, sockets[state] = row.cut_top(26, 2)
        ui.heading(title, head, note=note)
        ui.socket(sockets[state], colour=FADED + "20", edge=FADED)
        ui.target(f"spells:{state}", sockets[state])
    for state, socket in sockets.items():
        chits = [chit for chit in magic if who.chits[chit] is state]
        if not chits:
            ui.label(_("Drag a Magic chit here, or click it."), socket, 18, FADED, "italic", 0.5)
        for chit, at in zip(chits, spread(socket.inset(8, 0), len(chits), CHIT, 6), strict=True):
            _draw_chit(ui, Rect.around(at, CHIT), context, decision, who, chit)


def _draw_chit(
    ui: Ui, rect: Rect, context: Context, decision: Decision, who: IndividualView, chit: str
) -> None:
    option = decision.option(f"enchant:{chit}") or decision.option(f"restore:{chit}")
    turn = partial(context.choose, option.id) if option else None
    ui.draggable(
        f"spells:chit:{chit}",
        rect,
        lambda at: sprites.chit_of(ui, who, chit, at, CHIT),
        [f"spells:{option.place}"] if option else [],
        lambda _place: turn() if turn else None,
        why_not=lambda _place: None if option else context.refusal(chit, ChitState.ENCHANTED),
        on_click=turn,
        tip=partial(sprites.chit_tip_of, who, chit),
    )


def _draw_foot(
    ui: Ui, rect: Rect, context: Context, decision: Decision, who: IndividualView, book: list[str]
) -> None:
    button, note = rect.cut_right(270, 16)
    lacking = outfit(who.id, who.first_stage).spells - len(book)
    unready = sum(readiness(who, spell).colour == RED for spell in book)
    text, colour = _("Nobody else sees your spells. You can make more colour chits later."), FADED
    if lacking:
        text, colour = ngettext("Take {count} more spell.", "Take {count} more spells.", lacking), INK
    elif unready:
        text = ngettext(
            "{count} spell cannot be cast as things lie.",
            "{count} spells cannot be cast as things lie.",
            unready,
        )
        colour = RED
    text = text.format(count=lacking or unready)
    ui.paragraph(text, note.centred(note.w, ui.measure(text, note.w, 18, "italic")[1]), 18, colour, "italic")
    ui.button(
        "setup:done",
        button,
        _("These are my spells"),
        partial(context.choose, DONE),
        colour=RED,
        key=pygame.K_RETURN,
        disabled=None if decision.option(DONE) else text,
    )
