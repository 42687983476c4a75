"""The pieces as pictures for the book. They show printed values only, and nothing of any game in play."""

from collections.abc import Iterable
from functools import partial

from art.palette import FADED, GREEN
from art.pen import Pen
from art.pieces import die
from art.realm import terrain
from engine.realm.board import Placement
from engine.realm.content import ACTION_CHITS, CONTENT, COUNTERS, ITEMS
from engine.realm.views import ItemView
from game.realm import magic_sprites, sprites
from game.realm.board import tokens
from game.realm.board.atlas import tile_art
from game.realm.language import _
from game.realm.portraits import portrait
from game.realm.reference.links import named
from game.reference.entries import Gallery, Picture
from game.ui import Rect, Ui

TILE_WIDTH = 410


def piece(name: str, size: float, caption: str = "") -> Picture:
    """`size` is its width, but for a map chit, which is as wide as its name."""
    if name in CONTENT.map_chits:
        zoom = size / 64
        w = tokens.map_chit_width(name) * zoom
        return Picture(w, 32 * zoom, lambda ui, rect: tokens.map_chit(ui, name, rect.centre, zoom), caption)
    if name in ITEMS:
        return item(ItemView(name), size, caption)
    if name in terrain.DWELLINGS:
        return Picture(size, size, partial(_dwelling, name), caption)
    if name in COUNTERS:
        return counter(name, size, caption=caption)
    draw = (
        sprites.chit
        if name in ACTION_CHITS
        else sprites.visitor
        if name in CONTENT.visitors
        else sprites.token
    )
    return Picture(size, size, lambda ui, rect: draw(ui, name, rect.centre, size), caption)


def item(thing: ItemView, size: float, caption: str = "") -> Picture:
    height = sprites.item_rect(thing, (0, 0), size).h
    return Picture(size, height, lambda ui, rect: sprites.item(ui, thing, rect.centre, size), caption)


def counter(name: str, size: float, dark: bool = False, caption: str = "") -> Picture:
    return Picture(size, size, lambda ui, rect: sprites.denizen(ui, name, rect.centre, size, dark), caption)


def spell(name: str, width: float) -> Picture:
    height = width * sprites.CARD_ASPECT
    return Picture(width, height, lambda ui, rect: magic_sprites.spell(ui, name, rect.centre, width))


def likeness(character: str) -> Picture:
    return Picture(250, 230, lambda ui, rect: portrait(ui, character, rect))


def gem(colour: str) -> Picture:
    return Picture(34, 34, lambda ui, rect: magic_sprites.gem(ui, colour, rect.centre, 32))


def dice(low: int, high: int | None = None) -> Picture:
    """One face, or each from `low` to `high`."""
    faces = range(low, (high or low) + 1)

    def draw(ui: Ui, rect: Rect) -> None:
        for pips, place in zip(faces, rect.columns(len(faces)), strict=True):
            ui.paint(die, 0, 0, 26, pips, at=place.centre, size=26)

    return Picture(30 * len(faces), 28, draw)


def _dwelling(name: str, ui: Ui, rect: Rect) -> None:
    _x, y, w, h = terrain.DWELLING_RECT
    zoom = rect.w / w
    at = rect.cx, rect.cy - (y + h / 2) * zoom
    ui.paint(terrain.dwelling, name, at=at, bounds=terrain.DWELLING_RECT, zoom=zoom)


def _bare_tile(pen: Pen) -> None:
    pen.fill(terrain.HEX, GREEN + "38")


def _tile(placement: Placement, ui: Ui, rect: Rect) -> None:
    if not ui.picture(terrain.tile, tile_art(placement), bounds=terrain.TILE_RECT, into=rect):
        ui.paint(_bare_tile, at=rect.centre, bounds=terrain.TILE_RECT, zoom=rect.w / terrain.TILE_RECT[2])
        ui.label(_("Being painted…"), rect, 19, FADED, "italic", 0.5)


def tile_sides(tile: str) -> Gallery:
    _x, _y, w, h = terrain.TILE_RECT
    return Gallery(
        [
            Picture(TILE_WIDTH, TILE_WIDTH * h / w, partial(_tile, Placement(tile, 0, 0, 0, side)), caption)
            for side, caption in ((False, _("Green side")), (True, _("Enchanted side")))
        ]
    )


def sides(name: str) -> Gallery:
    seizes = COUNTERS[name].dark.special == "grip"
    back = _("Red side") if seizes else _("Dark side")
    return Gallery([counter(name, 120, False, _("Light side")), counter(name, 120, True, back)])


def shown(*names: str) -> Gallery:
    return Gallery([piece(name, 96, "" if name in ACTION_CHITS else named(name)) for name in names])


def _medallions(names: Iterable[str]) -> Gallery:
    return Gallery([piece(name, 62, named(name)) for name in names])


def roster() -> Gallery:
    return _medallions(CONTENT.characters)


def groups() -> Gallery:
    return _medallions(CONTENT.groups)
