"""The book as a screen: the search field and contents on the left page, an entry on the right."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

import pygame

from art.palette import BRASS, FADED, INK, RED
from game.reference.binding import draw_binding
from game.reference.book import Book
from game.reference.entries import Chapter, Entry
from game.reference.typesetting import Page
from game.ui import BAR_WIDTH, Rect, Ui
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.app import App

WIDTH, TALLEST, LEFT_PAGE = 1540, 1040, 500
ROW, MOST_HITS = 34, 60
SEARCH = "reference:search"
_serials = count()  # the toolkit remembers a scroll by its id, and each new page starts at its top


class _Visit(NamedTuple):
    entry: Entry
    serial: int


@contextmanager
def _gliding(ui: Ui, id: str, rect: Rect, height: float) -> Iterator[Rect]:
    with ui.scroll(id, rect, height) as content:
        offset = ui.motion.glide(id, (0, content.y - rect.y), 0.16)[1]
        yield content._replace(y=rect.y + round(offset * ui.scale) / ui.scale)


class Reader:
    def __init__(self, app: "App", book: Book, entry: Entry) -> None:
        self._app = app
        self.book = book
        self.query = ""
        self.hits: list[Entry] = []
        self._visits = [_Visit(entry, next(_serials))]
        self._browsing = False  # the last visit came from typing or the arrows, and the next replaces it
        self._unfolded: Chapter | None = book.chapter_of(entry)
        self._list = next(_serials)
        self._lost_sight = True  # of the open entry's row in the list
        self._shown: object = None
        self._page: tuple[str, Page] | None = None

    @property
    def entry(self) -> Entry:
        return self._visits[-1].entry

    # ---- turning pages
    def _open(self, entry: Entry, browsing: bool = False) -> None:
        if entry is not self.entry:
            if browsing and self._browsing:
                self._visits.pop()
            self._visits.append(_Visit(entry, next(_serials)))
            self._browsing = browsing
        self._browsing &= browsing
        self._follow()

    def _follow(self) -> None:
        self._unfolded, self._lost_sight = self.book.chapter_of(self.entry), True

    def _back(self) -> None:
        if len(self._visits) > 1:
            self._visits.pop()
            self._browsing = False
            self._follow()

    def _search(self, query: str) -> None:
        self.query, self._list = query, next(_serials)
        self.hits = self.book.search(query)[:MOST_HITS]
        self._open(self.hits[0] if self.hits else self.entry, browsing=True)

    def _step(self, step: int) -> None:
        if not self.hits:
            self._open(self.book.beside(self.entry, step) or self.entry, browsing=True)
            return
        place = self.hits.index(self.entry) + step if self.entry in self.hits else 0
        self._open(self.hits[max(0, min(place, len(self.hits) - 1))], browsing=True)

    def _escape(self) -> None:
        if self.query:
            self._search("")
        else:
            self._app.pop()

    def _fold(self, chapter: Chapter) -> None:
        self._unfolded = None if chapter is self._unfolded else chapter

    # ---- drawing
    def draw(self, ui: Ui) -> None:
        ui.modal(self._app.pop)
        ui.hotkey(pygame.K_ESCAPE, self._escape)
        ui.hotkey(pygame.K_F1, self._app.pop)
        ui.hotkey(pygame.K_UP, partial(self._step, -1))
        ui.hotkey(pygame.K_DOWN, partial(self._step, 1))
        ui.hotkey(pygame.K_RETURN, self._keep_found)
        ui.hotkey(pygame.K_LEFT, self._back)
        if not (ui.gestures.by_keyboard and ui.gestures.focused):
            ui.focus(SEARCH)
        if self._shown != (shown := (self._visits[-1].serial, self._list, self._unfolded)):
            self._shown = shown
            ui.ration.lift()  # a page that is turned appears whole, not line by line
        left, right = draw_binding(ui, ui.rect.centred(WIDTH, min(TALLEST, ui.rect.h - 32)), LEFT_PAGE)
        self._draw_left(ui, left.inset(36, 22).cut_right(4)[1])
        self._draw_right(ui, right.inset(44, 22).cut_left(12)[1])

    def _keep_found(self) -> None:
        """Keeps the entry that the search has found, and empties the field."""
        self._browsing = False
        self._search("")

    def _draw_left(self, ui: Ui, rect: Rect) -> None:
        title, rest = rect.cut_top(44, 26)
        ui.label(self.book.title, title, 28, INK, "title", 0.5)
        ui.flourish((title.cx, title.bottom + 8), 300, FADED)
        field, rest = rest.cut_top(44, 12)
        invitation = _("Type a word or a rule's number") if self.book.numbered else _("Type a word")
        ui.text_input(SEARCH, field, self.query, self._search, placeholder=invitation)
        foot, rest = rest.cut_bottom(26, 8)
        ui.label(_("Up and Down browse · Page Down scrolls · Esc closes"), foot, 17, FADED, "italic", 0.5)
        if not self.query.strip():
            self._draw_list(ui, rest, list(self._contents()))
        elif self.hits:
            head, rest = rest.cut_top(24, 6)
            found = ngettext("{count} entry", "{count} entries", len(self.hits)).format(count=len(self.hits))
            ui.heading(_("The best matches") if len(self.hits) == MOST_HITS else found, head)
            self._draw_list(ui, rest, [*self.hits])
        else:
            text = _("Nothing in the book matches that. Try another word, or press Esc for the contents.")
            ui.paragraph(text, rest.inset(8), 20, FADED, "italic")

    def _contents(self) -> Iterator[Chapter | Entry]:
        for chapter in self.book.chapters:
            yield chapter
            if chapter is self._unfolded:
                yield from chapter.entries

    def _draw_list(self, ui: Ui, rect: Rect, rows: list[Chapter | Entry]) -> None:
        with _gliding(ui, f"reference:list:{self._list}", rect, ROW * len(rows)) as content:
            for number, row in enumerate(rows):
                place = Rect(content.x, content.y + number * ROW, content.w, ROW)
                if isinstance(row, Chapter):
                    region = ui.region(f"reference:chapter:{row.id}", place, partial(self._fold, row))
                else:
                    region = ui.region(f"reference:entry:{row.id}", place, partial(self._open, row))
                if row is self.entry and self._lost_sight and region.reveal:
                    region.reveal(place.inset(0, -2 * ROW))
                    self._lost_sight, ui.dirty = False, True
                if ui.visible.overlaps(place):
                    self._draw_row(ui, place, row, ui.hover == region.id)

    def _draw_row(self, ui: Ui, rect: Rect, row: Chapter | Entry, hovered: bool) -> None:
        is_open = row is self.entry
        if is_open or hovered:
            ui.wash(rect.inset(0, 1), BRASS + ("70" if is_open else "38"))
        sign, words = rect.inset(6, 0).cut_left(26, 10)
        if isinstance(row, Chapter):
            colour = RED if row is self._unfolded else INK
            ui.icon(row.icon, sign.centre, 24, colour)
            number, words = words.cut_right(34)
            ui.label(row.title, words, 18, colour, "title")
            ui.label(str(len(row.entries)), number, 17, FADED, "italic", 1)
            return
        used = ui.label(row.title, words, 20, INK, "bold" if is_open else "body")
        if self.hits:
            chapter = self.book.chapter_of(row)
            ui.icon(chapter.icon, sign.centre, 22, FADED)
            if used + ui.measure(chapter.title, size=16, face="italic")[0] + 16 < words.w:
                ui.label(chapter.title, words, 16, FADED, "italic", 1)

    def _draw_right(self, ui: Ui, rect: Rect) -> None:
        head, rest = rect.cut_top(38, 14)
        foot, body = rest.cut_bottom(28, 8)
        page = self._typeset(body.w - BAR_WIDTH - 8)
        with _gliding(ui, f"reference:page:{self._visits[-1].serial}", body, page.height) as content:
            for mark in page.marks:
                place = mark.rect.moved(*content.corner)
                if ui.visible.overlaps(place.inset(-12)):
                    mark.draw(ui, place)
            for number, link in enumerate(page.links):
                place, id = link.rect.moved(*content.corner), f"reference:link:{number}:{link.topic}"
                ui.region(id, place, partial(self._open, self.book.entry(link.topic)))
                hovered = ui.hover == id
                underline = Rect(place.x, place.bottom - 2, place.w, (2 if hovered else 1) / ui.scale)
                ui.fill(underline, RED if hovered else "#c8977a")
        self._draw_neighbours(ui, foot)
        ui.label(self.book.chapter_of(self.entry).title, head.inset(130, 0), 16, FADED, "title", 0.5)
        nowhere = None if len(self._visits) > 1 else _("This is the first page that you opened.")
        tip = _("To the page you came from (Alt+Left).")
        ui.button("reference:back", head.cut_left(112)[0], _("Back"), self._back, disabled=nowhere, tip=tip)
        ui.button("reference:close", head.cut_right(112)[0], _("Close"), self._app.pop)

    def _draw_neighbours(self, ui: Ui, rect: Rect) -> None:
        before, after = rect.columns(2, 40)
        for id, step, place, template in (
            ("reference:previous", -1, before, "‹ {title}"),
            ("reference:next", 1, after, "{title} ›"),
        ):
            if entry := self.book.beside(self.entry, step):
                colour, align = RED if ui.hover == id else FADED, max(0, step)
                used = ui.label(template.format(title=entry.title), place, 18, colour, "italic", align)
                words = Rect(place.x + (place.w - used) * align, place.y, used, place.h)
                ui.region(id, words, partial(self._open, entry))

    def _typeset(self, width: float) -> Page:
        entry = self.entry
        if self._page is None or self._page[0] != entry.id:
            rules = ngettext("Rule {numbers}", "Rules {numbers}", len(entry.rules))
            parts = entry.subtitle, rules.format(numbers=", ".join(entry.rules)) if entry.rules else ""
            self._page = entry.id, Page(entry, " · ".join(filter(None, parts)), width)
        return self._page[1]
