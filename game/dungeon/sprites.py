"""The pieces as the art draws them, by content id."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from zlib import crc32

from art.dungeon import cards, doors, figures, furniture, marks, own_heroes, rooms
from art.dungeon.floors import SQUARE as SQUARE
from art.pen import Pen
from art.staging import Look
from art.studio import Subject
from engine.core.packs import LABELS
from engine.dungeon.careers.sheet import HeroSheet, is_own
from engine.dungeon.dark.content import CARDS, CREATURES, ENCOUNTERS, OBSTACLES
from engine.dungeon.figures import Figure
from engine.dungeon.pieces import Door, Fixture, Section
from engine.dungeon.terms import Light, design_of
from game.dungeon import words
from game.dungeon.language import _
from game.dungeon.looks import look_of
from game.dungeon.words.own import KNOWN
from game.dungeon.words.telling import icon_of as icon_of
from game.ui import Point, Rect, Ui

_FURNITURE_SQUARE = 100


@lru_cache(maxsize=128)
def room(section: Section, doorways: tuple[Door, ...] = ()) -> Subject:
    """In board units from the section's corner. No torch hangs in one of the `doorways`."""
    (left, top), own = section.at, section.glyphs()
    clear = sorted(
        (x - left, y - top)
        for one in doorways
        if one.kind != "secret"
        for x, y in one.squares
        if (x, y) in own
    )
    seed = crc32(f"{section.id} {section.at}".encode())
    art = rooms.RoomArt(section.rows, section.theme, seed, section.light is Light.LIT, tuple(clear))
    return Subject(rooms.room, (art,), art.bounds)


def _scaled(pen: Pen, scale: float, painter: Callable[..., object], *args: Hashable) -> None:
    with pen.at(scale=scale):
        painter(pen, *args)


def _fit(ui: Ui, rect: Rect, scale: float, painter: Callable[..., object], *args: Hashable) -> None:
    ui.paint(_scaled, round(scale, 3), painter, *args, at=rect.centre, size=(round(rect.w), round(rect.h)))


def door(ui: Ui, piece: Door, rect: Rect) -> None:
    """`rect` is the squares on both sides of it."""
    a, b = piece.edges[0]
    upright = a[1] == b[1]
    scale = (rect.w if upright else rect.h) / (2 * SQUARE)
    _fit(ui, rect, scale, doors.door, len(piece.edges), str(piece.kind), str(piece.state), upright)


def fixture(ui: Ui, piece: Fixture, rect: Rect) -> None:
    columns, rows = (len(set(axis)) for axis in zip(*piece.squares, strict=True))
    scale = rect.w / columns / _FURNITURE_SQUARE
    _fit(ui, rect, scale, furniture.furnishing, piece.kind, piece.used, rows > columns)


def mark(ui: Ui, what: str, rect: Rect) -> None:
    """A pit, walkway, difficult, trap or exit; or the objective of a mission to retrieve, rescue or seal."""
    _fit(ui, rect, rect.w / _FURNITURE_SQUARE, marks.mark, str(what))


def likeness_of(sheet: HeroSheet) -> str:
    """What `portrait` takes for a hero who may be in no game."""
    return sheet.ready or own_heroes.kind_of(sheet.race, sheet.profession, sheet.look)


def _likeness(kind: str) -> str | Look:
    if design_of(kind) in LABELS:
        return look_of(kind)
    if not is_own(kind):
        return design_of(kind)
    return (
        likeness_of(KNOWN[kind]) if kind in KNOWN else own_heroes.kind_of("human", "rogue", (0, 2, 0, 5, 5))
    )


def kind_of(piece: Figure) -> str:
    """What it looks like just now."""
    return piece.status.guise.form if piece.status.guise else piece.kind


def figure(ui: Ui, kind: str, at: Point, size: float, alpha: float = 1) -> None:
    """A round figure, `size` across. Whatever else may roll dice gets its picture."""
    kind, size = design_of(kind), round(size)
    if words.resolve(kind)[0] not in ("hero", "companion", "creature"):
        tile(ui, kind, Rect.around(at, size))
        return
    level = CREATURES[kind].level if kind in CREATURES else 0
    ui.paint(figures.token, size, _likeness(kind), level, at=at, size=size * 1.1, alpha=alpha)


def portrait(ui: Ui, kind: str, rect: Rect) -> None:
    w, h = round(rect.w), round(rect.h)
    ui.paint(figures.portrait, w, h, _likeness(kind), at=rect.centre, size=(w, h))


def colour_of(kind: str) -> str:
    """A hero's own, or a creature's faction's."""
    return figures.ground_of(_likeness(kind))[0]


def tile(ui: Ui, source: str, rect: Rect, alpha: float = 1) -> None:
    """A small square picture of an item, spell, skill or card."""
    size = round(min(rect.w, rect.h))
    ui.paint(cards.tile, size, look_of(source), at=rect.centre, size=size, alpha=alpha)


@lru_cache(maxsize=64)
def card_face(card: str) -> tuple[Hashable, ...]:
    source = f"card:{card}"
    deck = "obstacle" if card in OBSTACLES else "encounter" if card in ENCOUNTERS else "power"
    kind = _("{deck} · discard for {gain}").format(deck=words.name(f"term:{deck}"), gain=CARDS[card].discard)
    cost = "" if card in ENCOUNTERS else str(CARDS[card].cost)
    return look_of(source), deck, words.name(source), kind, words.describe(source), cost


def dark_card(ui: Ui, card: str, rect: Rect) -> None:
    """As large as fits. Its words can be read from 190 by 266."""
    _fit(ui, rect, min(rect.w / cards.CARD[0], rect.h / cards.CARD[1]), cards.dark_card, *card_face(card))
