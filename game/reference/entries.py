"""What a book is made of. Texts are translated already, and may hold `[a link](topic)` and `__bold__`."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.ui import Rect, Ui

_MARK = re.compile(r"\[([^\]]+)\]\(([^)\s]+)\)|__(.+?)__")
# Unicode's noncharacters stand in for the signs of a player's text until the marks have been read.
_HIDE, _SHOW = str.maketrans("[]_", "\ufdd0\ufdd1\ufdd2"), str.maketrans("\ufdd0\ufdd1\ufdd2", "[]_")


class Phrase(NamedTuple):
    text: str
    bold: bool = False
    topic: str | None = None


class Picture(NamedTuple):
    w: float
    h: float
    draw: Callable[[Ui, Rect], object]
    caption: str = ""


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    text: str


class Aside(NamedTuple):
    """A titled box, set apart from the text."""

    title: str
    text: str


class Bullets(NamedTuple):
    items: Sequence[str]
    numbered: bool = False


class Table(NamedTuple):
    """With no `heads` it is a plain list of facts."""

    heads: Sequence[str]
    rows: Sequence[Sequence[str | Picture]]


class Gallery(NamedTuple):
    pictures: Sequence[Picture]


Block = Heading | Paragraph | Aside | Bullets | Table | Gallery


class Entry(NamedTuple):
    """`rules` are the numbers that it covers, with all beneath them; `keywords` are other names for it."""

    id: str
    title: str
    blocks: Sequence[Block]
    subtitle: str = ""
    rules: Sequence[str] = ()
    keywords: str = ""
    picture: Picture | None = None


class Chapter(NamedTuple):
    id: str
    title: str
    icon: str
    entries: Sequence[Entry]


def link(label: str, topic: str) -> str:
    return f"[{label}]({topic})"


def bold(text: str) -> str:
    return f"__{text}__"


def literal(text: str) -> str:
    """Text in which nothing is taken for a mark."""
    return text.translate(_HIDE)


def phrases(text: str, bold: bool = False) -> list[Phrase]:
    found, end = [], 0
    for mark in _MARK.finditer(text):
        found.append(Phrase(text[end : mark.start()], bold))
        found += phrases(mark[3], bold=True) if mark[3] else [Phrase(mark[1], bold, mark[2])]
        end = mark.end()
    return [
        one._replace(text=one.text.translate(_SHOW)) for one in (*found, Phrase(text[end:], bold)) if one.text
    ]


def unmarked(text: str) -> str:
    return _MARK.sub(lambda mark: mark[1] or unmarked(mark[3]), text).translate(_SHOW)


def texts_of(entry: Entry) -> Iterator[str]:
    """All that its blocks say, marks included."""
    for block in entry.blocks:
        match block:
            case Bullets():
                yield from block.items
            case Table():
                yield from (
                    cell for row in (block.heads, *block.rows) for cell in row if isinstance(cell, str)
                )
            case Gallery():
                yield from (picture.caption for picture in block.pictures)
            case _:
                yield block.text
