"""The book's pictures, which are the table's own pieces."""

from art.kingdom import pieces
from art.pieces import die
from engine.kingdom.terms import Colour
from game.kingdom import sprites, words
from game.reference.entries import Picture
from game.ui import Rect, Ui


def card(design: str, w: float = 216, caption: str = "") -> Picture:
    return Picture(w, w * sprites.CARD_ASPECT, lambda ui, rect: sprites.card(ui, design, rect), caption)


def foe(name: str) -> Picture:
    return Picture(316, 492, lambda ui, rect: sprites.foe(ui, name, rect))


def token(name: str, size: float = 140, caption: str = "") -> Picture:
    return Picture(size, size, lambda ui, rect: sprites.token(ui, name, rect.centre, rect.w), caption)


def token_back(site: str, size: float, caption: str = "") -> Picture:
    return Picture(size, size, lambda ui, rect: sprites.token_back(ui, site, rect.centre, rect.w), caption)


def hero(archetype: str, colour: Colour) -> Picture:
    return Picture(230, 210, lambda ui, rect: sprites.portrait(ui, archetype, colour, rect))


def tiles(*row: tuple[str, int], side: float = 190, caption: str = "") -> Picture:
    """Side by side, each with its turn."""

    def draw(ui: Ui, rect: Rect) -> None:
        for (tile, turn), square in zip(row, rect.columns(len(row), 0), strict=True):
            sprites.tile(ui, sprites.tile_art(tile, turn), square)

    return Picture(side * len(row), side, draw, caption)


def dice(*faces: int) -> Picture:
    def draw(ui: Ui, rect: Rect) -> None:
        for face, spot in zip(faces, rect.columns(len(faces), 0), strict=True):
            ui.paint(die, 0, 0, 28, face, at=spot.centre, size=28)

    return Picture(34 * len(faces), 32, draw, words.listed([str(face) for face in faces]))


def badge(colour: Colour) -> Picture:
    return Picture(32, 32, lambda ui, rect: sprites.badge(ui, colour, rect.centre, 30))


def spirit(double: bool, active: bool, caption: str) -> Picture:
    return Picture(
        110,
        60,
        lambda ui, rect: ui.paint(pieces.spirit, 0, 0, 52, double, active, at=rect.centre, size=52),
        caption,
    )


RING = Picture(220, 220, lambda ui, rect: ui.paint(pieces.colour_ring, 0, 8, 110, at=rect.centre, size=220))
