"""The book's pictures, which are the table's own pieces."""

from collections.abc import Mapping, Sequence

from art.dungeon.floors import SQUARE
from art.palette import INK
from engine.dungeon.items.content import FIXTURES
from engine.dungeon.pieces import Door, Fixture, Section
from engine.dungeon.terms import DoorKind, DoorState, Square
from game.dungeon import sprites
from game.reference.entries import Picture
from game.ui import Rect, Ui

_FLOOR = "#5c5044"


def portrait(kind: str) -> Picture:
    return Picture(220, 210, lambda ui, rect: sprites.portrait(ui, kind, rect))


def token(kind: str, size: float = 44, caption: str = "") -> Picture:
    return Picture(
        max(size, 110 * bool(caption)),
        size,
        lambda ui, rect: sprites.figure(ui, kind, rect.centre, size - 4),
        caption,
    )


def tile(source: str, size: float = 120) -> Picture:
    return Picture(size, size, lambda ui, rect: sprites.tile(ui, source, rect))


def icon(source: str) -> Picture:
    return Picture(30, 30, lambda ui, rect: ui.icon(sprites.icon_of(source), rect.centre, 26, INK))


def card(name: str) -> Picture:
    return Picture(216, 302, lambda ui, rect: sprites.dark_card(ui, name, rect))


def fixture(kind: str) -> Picture:
    width, depth = FIXTURES[kind].footprint
    piece = Fixture(kind, kind, tuple((x, y) for x in range(width) for y in range(depth)))

    def draw(ui: Ui, rect: Rect) -> None:
        ui.wash(rect, _FLOOR, 8, INK)
        sprites.fixture(ui, piece, rect.centred(width * 100, depth * 100))

    return Picture(width * 100 + 24, depth * 100 + 24, draw)


def mark(what: str, caption: str) -> Picture:
    def draw(ui: Ui, rect: Rect) -> None:
        ui.wash(rect, _FLOOR, 8, INK)
        sprites.mark(ui, what, rect.centred(76, 76))

    return Picture(110, 90, draw, caption)


def door(kind: DoorKind, state: DoorState, caption: str) -> Picture:
    piece = Door("door", (((0, 0), (0, 1)),), kind, state)

    def draw(ui: Ui, rect: Rect) -> None:
        ui.wash(rect, _FLOOR, 8, INK)
        sprites.door(ui, piece, rect.centred(84, 168))

    return Picture(120, 90, draw, caption)


def scene(
    rows: Sequence[str],
    caption: str = "",
    figures: Mapping[Square, str] | None = None,
    notes: Mapping[Square, str] | None = None,
    side: int = 48,
) -> Picture:
    """A little room, with figures on some squares and a word or a number on others."""
    subject = sprites.room(Section("example", (0, 0), tuple(rows), theme="passage"))
    zoom = side / SQUARE
    left, top, width, depth = (length * zoom for length in subject.bounds)

    def draw(ui: Ui, rect: Rect) -> None:
        def square(at: Square) -> Rect:
            return Rect(rect.x - left + at[0] * side, rect.y - top + at[1] * side, side, side)

        if not ui.picture(subject.painter, *subject.args, bounds=subject.bounds, into=rect):
            ui.wash(rect, _FLOOR, 6)
        for at, kind in (figures or {}).items():
            sprites.figure(ui, kind, square(at).centre, side * 0.88)
        for at, note in (notes or {}).items():
            ui.text(note, (square(at).cx, square(at).cy + 7), 21, "#fff4c8", "bold", 0.5, INK)

    return Picture(width, depth, draw, caption)
