"""The spell book, laid open over the table."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import FADED, INK, TEAL
from engine.realm.content import CONTENT
from engine.realm.views import IndividualView, PageView, View
from game.realm import magic_sprites, sprites, words
from game.realm.language import _
from game.realm.spellbook.castings import casting_height, draw_casting
from game.realm.spellbook.easel import Easel
from game.realm.spellbook.pages import draw_page, page_height
from game.session import Session
from game.ui import BAR_WIDTH, Rect, Tip, Ui

if TYPE_CHECKING:
    from game.app import App

KEY = pygame.K_b
MARGIN_WIDTH, GAP, CHIT, CHITS_ACROSS = 420, 12, 64, 6


class SpellBook:
    def __init__(self, app: "App", session: Session, character: str | None = None) -> None:
        """It opens at a `character`'s pages, or else at those of whoever is playing."""
        self._pop, self._session, self._character = app.pop, session, character
        self._easel = Easel()

    def _close(self) -> None:
        self._session.peek(None)
        self._pop()

    def _turn_to(self, character: str) -> None:
        self._character = character

    def _reader(self, view: View) -> IndividualView | None:
        characters = [who for who in view.individuals.values() if who.id in CONTENT.characters]
        acting = view.individuals.get(view.acting or "")
        seats = (view.seat, acting.seat if acting else None, self._session.asked)
        candidates = [who for who in characters if who.id == self._character]
        candidates += [who for seat in seats for who in characters if who.seat == seat]
        return next(iter(candidates + characters), None)

    def draw(self, ui: Ui) -> None:
        view: View = self._session.view
        who = self._reader(view)
        self._easel.begin()
        ui.modal(self._close)
        ui.hotkey(KEY, self._close)
        book = ui.rect.centred(min(1760, ui.rect.w - 40), min(980, ui.rect.h - 30))
        ui.panel(book)
        head, body = book.inset(40, 26).cut_top(46, 6)
        close, head = head.cut_right(120, 12)
        ui.button("book:close", close.inset(0, 4), _("Close"), self._close)
        margin, pages = body.cut_right(MARGIN_WIDTH, 20)
        primer = words.glossary("casting").text
        foot, margin = margin.cut_bottom(ui.measure(primer, margin.w, 16, "italic")[1] + 6, 8)
        ui.paragraph(primer, foot, 16, FADED, "italic")
        if who:
            self._draw_head(ui, head, view, who)
            self._draw_pages(ui, pages, view, who)
            margin = _draw_chits(ui, _draw_colours(ui, margin, view, who), who)
        _draw_castings(ui, margin, view)

    def _draw_head(self, ui: Ui, rect: Rect, view: View, who: IndividualView) -> None:
        title, rect = rect.cut_left(220)
        ui.label(_("Spell book"), title, 30, INK, "title")
        if self._may_peek() and who.seat in self._session.people:
            button, rect = rect.cut_right(180, 12)
            tip = _("{name} only: hold to see your spells while the others look away.")
            ui.button(
                "book:peek",
                button.inset(0, 4),
                _("Hold to look"),
                colour=TEAL,
                tip=tip.format(name=self._session.names[who.seat]),
                on_hold=lambda down: self._session.peek(who.seat if down else None),
            )
        characters = [name for name in view.individuals if name in CONTENT.characters]
        for name in characters if len(characters) > 1 else ():
            place, rect = rect.cut_left(rect.h, 8)
            if name == who.id:
                ui.glow(place, round=True)
            sprites.token(ui, name, place.centre, 42)
            turn = partial(self._turn_to, name)
            ui.region(f"book:of:{name}", place, turn, round=True, tip=words.name(name))

    def _may_peek(self) -> bool:
        """During a private decision the screen belongs to one seat."""
        decision = self._session.decision
        return self._session.secretive and not (decision and decision.private)

    def _draw_pages(self, ui: Ui, rect: Rect, view: View, who: IndividualView) -> None:
        own = view.owned.get(who.id)
        pages: Sequence[PageView | str] = own.book if own else who.spells_shown
        heading, rect = rect.cut_top(26, 6)
        note = _("right-click a spell to see its card") if own else _("those that everyone has seen cast")
        ui.heading(_("Spells of the {who}").format(who=words.name(who.id)), heading, note=note)
        if not pages:
            _draw_blank(ui, rect, secret=own is None)
            return
        width = (rect.w - BAR_WIDTH - GAP) / 2
        rows = [pages[start : start + 2] for start in range(0, len(pages), 2)]
        for full in (True, False):  # the rules too, where they need no scrolling
            heights = [max(page_height(ui, width, view, who, page, full) for page in row) for row in rows]
            if sum(heights) + GAP * (len(rows) - 1) <= rect.h:
                break
        with ui.scroll(f"book:pages:{who.id}", rect, sum(heights) + GAP * (len(rows) - 1)) as room:
            for number, (row, height) in enumerate(zip(rows, heights, strict=True)):
                strip, room = room.cut_top(height, GAP)
                for index, (page, cell) in enumerate(zip(row, strip.columns(2, GAP), strict=False)):
                    draw_page(ui, f"book:page:{2 * number + index}", cell, view, who, page, self._easel, full)


def _draw_blank(ui: Ui, rect: Rect, secret: bool) -> None:
    title, text = _("No spells yet"), words.glossary("awakening").text
    if secret:
        title, text = _("A closed book"), _("A character's spells are secret until they are cast.")
    picture, rest = rect.centred(620, 320).cut_top(130, 4)
    ui.icon("scroll-unfurled", picture.centre, 110, FADED)
    line, rest = rest.cut_top(40, 4)
    ui.label(title, line, 26, INK, "title", 0.5)
    ui.paragraph(text, rest, 19, FADED, align=0.5)


def _draw_colours(ui: Ui, rect: Rect, view: View, who: IndividualView) -> Rect:
    """Returns the room that is left."""
    heading, rect = rect.cut_top(26, 4)
    day, colours = next(iter(view.calendar.colours_to_come(view.day, view.last_day).items()), (0, ()))
    coming = words.listed([words.colour_term(colour).name for colour in colours]) if day else ""
    coming = _("{count} colours").format(count=len(colours)) if len(colours) > 2 else coming
    note = _("day {day}: {colours}").format(day=day, colours=coming) if day else ""
    ui.heading(_("Colours here"), heading, note=note)
    if not who.colours:
        line, rect = rect.cut_top(24, 8)
        ui.label(_("None. A colour chit can supply one."), line, 17, FADED, "italic")
        return rect
    row, rect = rect.cut_top(66, 8)
    for colour, cell in zip(who.colours, row.columns(5), strict=False):
        term = words.colour_term(colour)
        magic_sprites.mote(ui, colour, (cell.cx, cell.y + 22), 34)
        ui.label(term.name, cell.cut_bottom(22)[0], 17, INK, "bold", 0.5)
        ui.region(f"book:colour:{colour}", cell, tip=Tip(*term))
    return rect


def _draw_chits(ui: Ui, rect: Rect, who: IndividualView) -> Rect:
    """Returns the room that is left."""
    chits = [
        chit for chit in (*sprites.in_order(who.chits), *who.artifacts) if who.values_of(chit).magic_type
    ]
    if not chits:
        return rect
    chits.sort(key=lambda chit: chit not in who.colour_pieces)
    heading, rect = rect.cut_top(26, 4)
    ui.heading(_("Colour and Magic chits"), heading)
    rows = math.ceil(len(chits) / CHITS_ACROSS)
    room, rect = rect.cut_top(rows * (CHIT + 6), 8)
    for chit, cell in zip(chits, room.grid(CHITS_ACROSS, rows), strict=False):
        sprites.chit_of(ui, who, chit, cell.centre, CHIT)
        ui.region(f"book:{chit}", cell, tip=partial(sprites.chit_tip_of, who, chit))
    return rect


def _draw_castings(ui: Ui, rect: Rect, view: View) -> None:
    heading, rect = rect.cut_top(26, 4)
    ui.heading(_("Spells in force"), heading, note=_("in all the Realm"))
    if not view.castings:
        ui.label(_("None."), rect.cut_top(24)[0], 17, FADED, "italic")
    heights = [casting_height(ui, rect.w - BAR_WIDTH, view, casting) for casting in view.castings]
    with ui.scroll("book:castings", rect, sum(heights)) as room:
        for casting, height in zip(view.castings, heights, strict=True):
            row, room = room.cut_top(height)
            draw_casting(ui, f"book:{casting.id}", row, view, casting)
