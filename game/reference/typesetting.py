"""An entry laid out once for a width, as marks that can then be drawn at any height."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from art.lettering import LEADING, Span, flow, line_width
from art.palette import BRASS, FADED, INK, RED, TEAL
from game.reference.entries import (
    Aside,
    Block,
    Bullets,
    Entry,
    Gallery,
    Heading,
    Phrase,
    Picture,
    Table,
    literal,
    phrases,
)
from game.ui import Rect, Ui

TEXT, SMALL, TITLE = 22, 19, 34
GAP, CELL_GAP, INDENT = 16, 18, 34
_LINE_GAP = 3


class Mark(NamedTuple):
    rect: Rect
    draw: Callable[[Ui, Rect], object]
    is_ground: bool = False  # a tint, on which other marks lie


class Link(NamedTuple):
    """One for each line that a link's words are on."""

    rect: Rect
    topic: str


def _spans(parts: Sequence[Phrase]) -> tuple[Span, ...]:
    return tuple(Span(part.text, RED if part.topic else None, part.bold) for part in parts)


def _line(spans: tuple[Span, ...], size: float, colour: str, face: str, ui: Ui, rect: Rect) -> None:
    ui.paragraph(spans, rect._replace(w=rect.w + size), size, colour, face)


def _tint(colour: str, ui: Ui, rect: Rect) -> None:
    ui.wash(rect, colour, 4)


def _rule(colour: str, ui: Ui, rect: Rect) -> None:
    ui.fill(rect._replace(h=max(rect.h, 1 / ui.scale)), colour)


def _natural_width(cell: str | Picture) -> float:
    return cell.w if isinstance(cell, Picture) else Ui.measure(_spans(phrases(cell)), size=SMALL)[0] + 2


def _column_widths(wanted: Sequence[float], room: float) -> list[float]:
    """Narrow columns get what they want, and the wide ones share the rest."""
    widths = list(wanted)
    for done, column in enumerate(sorted(range(len(wanted)), key=lambda column: wanted[column])):
        widths[column] = min(wanted[column], room / (len(wanted) - done))
        room -= widths[column]
    if len(widths) == 2:  # a value stays near its label
        return [widths[0], widths[1] + room]
    return [width + room / len(widths) for width in widths]


class Page:
    def __init__(self, entry: Entry, byline: str, width: float) -> None:
        self.marks: list[Mark] = []
        self.links: list[Link] = []
        self.height = 0.0
        picture = entry.picture
        beside = width - picture.w - 2 * GAP if picture else width
        if picture:
            self.marks.append(
                Mark(Rect(width - picture.w - GAP / 2, GAP / 2, picture.w, picture.h), picture.draw)
            )
        self.height += self._text(literal(entry.title), Rect(0, 0, beside, 0), TITLE, face="title")
        self.height += (
            self._text(literal(byline), Rect(0, self.height, beside, 0), SMALL, FADED, "italic") + 8
        )
        self.marks.append(Mark(Rect(0, self.height, beside, 1.5), partial(_rule, BRASS)))
        self.height += GAP
        foot = picture.h + 1.5 * GAP if picture else 0
        for block in entry.blocks:
            if isinstance(block, Gallery) or (isinstance(block, Table) and block.heads):
                self.height = max(self.height, foot)
            self.height += self._block(
                block, Rect(0, self.height, beside if self.height < foot else width, 0)
            )
            self.height += GAP
        self.height = max(self.height, foot)

    def _block(self, block: Block, rect: Rect) -> float:
        """Each of these sets its marks from the rectangle's top down, and returns the height used."""
        match block:
            case Heading():
                return self._text(block.text, rect.moved(0, 8), 21, RED, "title")
            case Aside():
                return self._aside(block, rect)
            case Bullets():
                return self._bullets(block, rect)
            case Table():
                return self._table(block, rect)
            case Gallery():
                return self._gallery(block, rect)
            case _:
                return self._text(block.text, rect)

    def _text(
        self,
        text: str,
        rect: Rect,
        size: float = TEXT,
        colour: str = INK,
        face: str = "body",
        align: float = 0,
    ) -> float:
        """Line by line, so that scrolling never has much to paint at once."""
        parts, step, y = phrases(text), size * LEADING + _LINE_GAP, rect.y
        topics = iter([part.topic for part in parts for letter in part.text if letter != "\n"])
        for runs in flow(_spans(parts), math.floor(rect.w), size, face):
            width = line_width(runs)
            x = rect.x + (rect.w - width) * align
            spans = tuple(Span(run.text, run.colour, run.face == "bold") for run in runs)
            self.marks.append(Mark(Rect(x, y, width, step), partial(_line, spans, size, colour, face)))
            last = None
            for run in runs:
                topic = next(iter([next(topics) for _letter in run.text]), None)
                if topic and run.text.strip():
                    left = self.links.pop().rect.x if topic == last else x + run.x
                    self.links.append(
                        Link(Rect(left, y, x + run.x + run.width - left, size * LEADING), topic)
                    )
                last = topic
            y += step
        return y - rect.y

    def _aside(self, aside: Aside, rect: Rect) -> float:
        inner, under = rect.inset(20, 12), len(self.marks)
        used = self._text(aside.title, inner, 17, TEAL, "title")
        used += self._text(aside.text, inner.moved(0, used + 2), TEXT - 1) + 24
        box = rect._replace(h=used)
        self.marks[under:under] = [
            Mark(box, partial(_tint, TEAL + "1c"), is_ground=True),
            Mark(box._replace(w=4), partial(_rule, TEAL)),
        ]
        return used

    def _bullets(self, bullets: Bullets, rect: Rect) -> float:
        sign, rest = rect.cut_left(INDENT - 10, 10)
        used = 0.0
        for number, item in enumerate(bullets.items, 1):
            self._text(f"{number}." if bullets.numbered else "•", sign.moved(0, used), TEXT, FADED, "bold", 1)
            used += self._text(item, rest.moved(0, used)) + 6
        return used - 6

    def _table(self, table: Table, rect: Rect) -> float:
        heads = [[f"__{head}__" if head else "" for head in table.heads]] if table.heads else []
        rows: list[Sequence[str | Picture]] = [*heads, *table.rows]
        wanted = [max(map(_natural_width, column)) for column in zip(*rows, strict=True)]
        widths, y = _column_widths(wanted, rect.w - CELL_GAP * len(wanted)), rect.y
        for number, row in enumerate(rows):
            under, is_head = len(self.marks), number < len(heads)
            height = max(self._cells(row, widths, rect.x + CELL_GAP / 2, y + 7, is_head)) + 11
            if is_head or number % 2 == 0:
                shade = partial(_tint, BRASS + ("70" if is_head else "2c"))
                self.marks.insert(under, Mark(Rect(rect.x, y, rect.w, height), shade, is_ground=True))
            y += height
        return y - rect.y

    def _cells(
        self, row: Sequence[str | Picture], widths: Sequence[float], x: float, y: float, is_head: bool
    ) -> Iterator[float]:
        tallest = max((cell.h for cell in row if isinstance(cell, Picture)), default=0)
        for cell, width in zip(row, widths, strict=True):
            if isinstance(cell, Picture):
                self.marks.append(Mark(Rect(x, y - 1, cell.w, cell.h), cell.draw))
                yield cell.h
            else:
                lines = len(flow(_spans(phrases(cell)), math.floor(width), SMALL))
                drop = max(0, (tallest - lines * (SMALL * LEADING + _LINE_GAP)) / 2)
                yield drop + self._text(cell, Rect(x, y + drop, width, 0), SMALL, FADED if is_head else INK)
            x += width + CELL_GAP

    def _gallery(self, gallery: Gallery, rect: Rect) -> float:
        pictures = gallery.pictures
        cell = max(max(picture.w, min(150, _natural_width(picture.caption))) for picture in pictures) + 10
        across, y = min(len(pictures), max(1, int(rect.w // cell))), rect.y + 4
        across = math.ceil(len(pictures) / math.ceil(len(pictures) / across))  # rows of like length
        cell = min(rect.w / across, cell + 30)
        for start in range(0, len(pictures), across):
            row = pictures[start : start + across]
            tallest, captions = max(picture.h for picture in row), 0.0
            for column, picture in enumerate(row):
                place = Rect(rect.cx + (column - len(row) / 2) * cell, y, cell, tallest)
                self.marks.append(Mark(place.centred(picture.w, picture.h), picture.draw))
                if picture.caption:
                    used = self._text(picture.caption, place.moved(0, tallest + 12), SMALL, FADED, align=0.5)
                    captions = max(captions, used)
            y += tallest + captions + 20
        return y - rect.y - 12
