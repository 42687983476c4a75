"""The journal. It is read backwards from its end, so its cost does not grow with its length."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from art.lettering import Span
from art.palette import BRASS, FADED
from game.ui.canvas import plain
from game.ui.controls import Ui
from game.ui.geometry import Rect
from game.ui.regions import Hint
from game.words import _

TEXT_SIZE, INDENT, GAP = 17, 34, 7
Seats = tuple[str, ...]


class Line(NamedTuple):
    icon: str
    spans: tuple[Span, ...]
    colour: str
    rule: str


@dataclass(frozen=True, slots=True)
class Chronicler:
    """How a game tells its events. `line` is asked often, so it should be cached."""

    line: Callable[[Any, Seats], Line | None]
    heading: type | tuple[type, ...]  # the event that opens a day or round
    link: Callable[[Any, Line], tuple[str, Hint]]  # the topic that a click opens, if any, and the tooltip
    card: Callable[[Ui, Any], Hint]  # what a right click shows


class JournalPanel:
    def __init__(self, chronicler: Chronicler, from_top: bool = False) -> None:
        self._chronicler = chronicler
        self._from_top = from_top  # until it is first drawn
        self._end: int | None = None  # the event after the lowest line; None follows the newest
        self._looking_back = from_top
        self._told = 0
        self._at_top = True
        self._events: Sequence[Any] = ()
        self._seats: Seats = ()

    def follow(self) -> None:
        """Goes back to the newest lines."""
        self._end = None

    def _line(self, index: int) -> Line | None:
        return self._chronicler.line(self._events[index], self._seats)

    def _before(self, end: int) -> Iterator[tuple[int, Line]]:
        return ((index, line) for index in range(end - 1, -1, -1) if (line := self._line(index)))

    def _first_page(self, ui: Ui, rect: Rect, told: int) -> int | None:
        """The first event that does not fit."""
        room = rect.h + GAP
        for index in range(told):
            if line := self._line(index):
                room -= ui.measure(line.spans, rect.w - INDENT, TEXT_SIZE)[1] + GAP
                if room < 0:
                    return index or None
        return None

    def _scroll(self, told: int, lines: float) -> None:
        """Positive is back in time."""
        end, steps = min(self._end or told, told), max(1, round(abs(lines)))
        if lines < 0:
            later = (index + 1 for index in range(end, told) if self._line(index))
            ends = [found for _step, found in zip(range(steps + 1), later, strict=False)]
            self._end = ends[steps - 1] if len(ends) > steps else None
        elif lines and not self._at_top:
            earlier = zip(range(steps), self._before(end), strict=False)
            self._end = [index for _step, (index, _line) in earlier][-1]

    def _seek(self, track: Rect, told: int, y: float) -> None:
        end = round(told * (y - track.y) / track.h)
        self._end = None if end >= told else max(1, end)

    def show(self, ui: Ui, rect: Rect, events: Sequence[Any], told: int, seats: Seats) -> None:
        """Draws the first `told` events. `seats` are the players' names."""
        self._events, self._seats, told = events, seats, min(told, len(events))
        if told != self._told and not (self._looking_back or rect.contains(ui.pointer)):
            self.follow()  # whoever scrolled back has gone on playing
        self._told = told
        ui.panel(rect)
        heading, body = rect.inset(24, 18).cut_top(26, 4)
        track, body = body.cut_right(12, 2)
        if self._from_top:
            self._from_top, self._end = False, self._first_page(ui, body, told)
        end = min(self._end or told, told)
        rows: list[tuple[int, Line, float]] = []
        room = body.h
        self._at_top = True
        for index, line in self._before(end):
            height = ui.measure(line.spans, body.w - INDENT, TEXT_SIZE)[1] + GAP
            if height - GAP > room and rows:
                self._at_top = False
                break
            rows.append((index, line, height))
            room -= height
        ui.region("journal", body).on_wheel = partial(self._scroll, told)
        self._draw_heading(ui, heading.inset(10, 0), told, end)
        y = body.y
        with ui.clip(body.inset(-4, 0)):
            for index, line, height in reversed(rows):
                self._draw_line(ui, Rect(body.x, y, body.w, height), index, line)
                y += height
        if not self._at_top or end < told:
            ui.wash(Rect(track.cx - 2, track.y, 4, track.h - 8), FADED + "40", 2)
            ui.wash(Rect(track.cx - 4, track.y + (track.h - 40) * end / told, 8, 32), BRASS, 4, FADED)
            bar = ui.region("journal:bar", track)
            bar.on_dismiss = lambda: self._seek(track, told, ui.pointer[1])
            bar.on_pan = lambda _dx, _dy: self._seek(track, told, ui.pointer[1])

    def newest(self, events: Sequence[Any], told: int, seats: Seats) -> Line | None:
        """The last line of the first `told` events that is more than a heading, if it is recent."""
        self._events, self._seats = events, seats
        lines = islice(self._before(min(told, len(events))), 3)
        return next(
            (line for at, line in lines if not isinstance(events[at], self._chronicler.heading)), None
        )

    def _draw_heading(self, ui: Ui, rect: Rect, told: int, end: int) -> None:
        for key, label, lines, wanted in (
            ("later", _("Later"), -4, end < told),
            ("earlier", _("Earlier"), 4, not self._at_top),
        ):
            if wanted:
                place, rect = rect.cut_right(58, 4)
                ui.label(label, place, 16, FADED, "bold" if ui.hovers(f"journal:{key}") else "italic", 0.5)
                ui.region(f"journal:{key}", place, partial(self._scroll, told, lines))
        ui.heading(_("Journal"), rect)

    def _draw_line(self, ui: Ui, rect: Rect, index: int, line: Line) -> None:
        event, region = self._events[index], f"journal:line:{index}"
        topic, tip = self._chronicler.link(event, line)
        if topic and ui.hovers(region):
            ui.wash(rect._replace(h=rect.h - 4).inset(-3, 0), BRASS + "38")
        if isinstance(event, self._chronicler.heading):
            ui.wash(rect._replace(h=rect.h - 4), BRASS + "48")
            ui.label(plain(line.spans), rect._replace(h=rect.h - 4), 15, FADED, "title", 0.5)
        else:
            ui.icon(line.icon, (rect.x + 13, rect.y + 11), 22, line.colour)
            ui.paragraph(line.spans, rect.cut_left(INDENT)[1], TEXT_SIZE)
        read = partial(ui.remarks.look_up, topic) if topic else None
        ui.region(region, rect, read, tip=tip, inspect=self._chronicler.card(ui, event))
