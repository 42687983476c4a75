"""The journal. It is read backwards from its end, so its cost does not grow with its length."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from art.palette import BRASS, FADED
from engine import Event
from engine.realm.content import SPELLS
from engine.realm.events import DayBegan, Rolled
from engine.realm.terms import DiceTable
from game.realm import magic_sprites, words
from game.realm.context import Context
from game.ui import Rect, Tip, Ui
from game.ui.canvas import plain
from game.words import _

TEXT_SIZE, INDENT, GAP = 17, 34, 7
_line = lru_cache(maxsize=4096)(words.journal_line)


def _before(
    events: Sequence[Event], end: int, seats: tuple[str, ...] = ()
) -> Iterator[tuple[int, words.Line]]:
    return ((index, line) for index in range(end - 1, -1, -1) if (line := _line(events[index], seats)))


def _first_page(ui: Ui, rect: Rect, events: Sequence[Event], seats: tuple[str, ...]) -> int | None:
    """The first event that does not fit."""
    room = rect.h + GAP
    for index, event in enumerate(events):
        if line := _line(event, seats):
            room -= ui.measure(line.spans, rect.w - INDENT, TEXT_SIZE)[1] + GAP
            if room < 0:
                return index or None
    return None


class Journal:
    def __init__(self, from_top: bool = False) -> None:
        self._from_top = from_top  # until it is first drawn
        self._end: int | None = None  # the event after the lowest line; None follows the newest
        self._at_top = True

    def _scroll(self, events: Sequence[Event], told: int, lines: float) -> None:
        """Positive is back in time."""
        end, steps = min(self._end or told, told), max(1, round(abs(lines)))
        if lines < 0:
            later = (index + 1 for index in range(end, told) if _line(events[index]))
            ends = [found for _step, found in zip(range(steps + 1), later, strict=False)]
            self._end = ends[steps - 1] if len(ends) > steps else None
        elif lines and not self._at_top:
            self._end = [
                index for _step, (index, _l) in zip(range(steps), _before(events, end), strict=False)
            ][-1]

    def _seek(self, track: Rect, told: int, y: float) -> None:
        end = round(told * (y - track.y) / track.h)
        self._end = None if end >= told else max(1, end)

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        events, told = context.session.events, min(context.told, len(context.session.events))
        ui.panel(rect)
        heading, body = rect.inset(24, 18).cut_top(26, 4)
        track, body = body.cut_right(12, 2)
        if self._from_top:
            self._from_top, self._end = False, _first_page(ui, body, events[:told], context.session.names)
        end = min(self._end or told, told)
        rows: list[tuple[int, words.Line, float]] = []
        room = body.h
        self._at_top = True
        for index, line in _before(events, end, context.session.names):
            height = ui.measure(line.spans, body.w - INDENT, TEXT_SIZE)[1] + GAP
            if height - GAP > room and rows:
                self._at_top = False
                break
            rows.append((index, line, height))
            room -= height
        ui.region("journal", body).on_wheel = partial(self._scroll, events, told)
        self._draw_heading(ui, heading.inset(10, 0), events, told, end)
        y = body.y
        with ui.clip(body.inset(-4, 0)):
            for index, line, height in reversed(rows):
                _draw_line(ui, Rect(body.x, y, body.w, height), index, events[index], line)
                y += height
        if not self._at_top or end < told:
            ui.wash(Rect(track.cx - 2, track.y, 4, track.h - 8), FADED + "40", 2)
            ui.wash(Rect(track.cx - 4, track.y + (track.h - 40) * end / told, 8, 32), BRASS, 4, FADED)
            bar = ui.region("journal:bar", track)
            bar.on_dismiss = lambda: self._seek(track, told, ui.pointer[1])
            bar.on_pan = lambda _dx, _dy: self._seek(track, told, ui.pointer[1])

    def _draw_heading(self, ui: Ui, rect: Rect, events: Sequence[Event], told: int, end: int) -> None:
        for key, label, lines, wanted in (
            ("later", _("Later"), -4, end < told),
            ("earlier", _("Earlier"), 4, not self._at_top),
        ):
            if wanted:
                place, rect = rect.cut_right(58, 4)
                ui.label(label, place, 16, FADED, "bold" if ui.hover == f"journal:{key}" else "italic", 0.5)
                ui.region(f"journal:{key}", place, partial(self._scroll, events, told, lines))
        ui.heading(_("Journal"), rect)


def _draw_line(ui: Ui, rect: Rect, index: int, event: Event, line: words.Line) -> None:
    if ui.hover == f"journal:line:{index}":
        ui.wash(rect._replace(h=rect.h - 4).inset(-3, 0), BRASS + "38")
    if isinstance(event, DayBegan):
        ui.wash(rect._replace(h=rect.h - 4), BRASS + "48")
        ui.label(plain(line.spans), rect._replace(h=rect.h - 4), 15, FADED, "title", 0.5)
    else:
        ui.icon(line.icon, (rect.x + 13, rect.y + 11), 22, line.colour)
        ui.paragraph(line.spans, rect.cut_left(INDENT)[1], TEXT_SIZE)
    spell = getattr(event, "spell", None)
    card = partial(magic_sprites.spell_card, ui, spell) if spell and spell in SPELLS else None
    topic, tip = f"rule:{line.rule}", Tip(_("Rule {number}").format(number=line.rule), _("Click to read it."))
    if (
        isinstance(event, Rolled) and event.table != DiceTable.ASSIGNMENT
    ):  # its rule is only how dice are read
        topic, tip = (
            f"table:{event.table}",
            Tip(_("{name} table").format(name=words.name(event.table)), tip.text),
        )
    read = partial(ui.remarks.look_up, topic)
    ui.region(f"journal:line:{index}", rect, read, tip=tip, inspect=card)
