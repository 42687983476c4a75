"""The painted tiles, kept cheap to draw however the camera moves."""

import math
from functools import lru_cache

import pygame

from art.kingdom import tiles
from art.kingdom.tiles import SHADOW_RECT, SIDE, TILE_RECT, TileArt
from art.pen import Pen
from art.studio import Subject
from engine.kingdom.board import beside, xy
from engine.kingdom.content import TOKENS
from engine.kingdom.terms import PERMANENT
from engine.kingdom.views import View
from game.kingdom import sprites
from game.ui import Camera, Point, Rect, Ui
from game.ui.zooming import ZOOM_REST as ZOOM_REST
from game.ui.zooming import ZoomWatch

DETAILS = (0.7, 1.3, 2.0)  # pixels per unit; sixty tiles at the first fit the studio's memory
ROUGH, MEADOW = 0.5, "#7c9c4c"


def spot_centre(spot: str) -> Point:
    x, y = xy(spot)
    return x * SIDE, y * SIDE


@lru_cache(maxsize=24)
def _stand_in(art: TileArt) -> pygame.Surface:
    pen = Pen(*TILE_RECT, ROUGH)
    tiles.plain_tile(pen, art)
    return pen.sprite()


@lru_cache(maxsize=1)
def _shadow() -> pygame.Surface:
    pen = Pen(*SHADOW_RECT, ROUGH)
    tiles.tile_shadow(pen)
    return pen.sprite()


def art_at(view: View, spot: str) -> TileArt:
    """A village, temple or fountain flies its people's colour once its token is face up."""
    laid, token = view.tiles[spot], view.tokens.get(spot)
    known = token.token if token and token.face_up and laid.site in PERMANENT else None
    return sprites.tile_art(laid.tile, laid.turn, TOKENS[known].colour if known else None)


class Ground:
    def __init__(self) -> None:
        self.zoom = 0.0
        """The camera's when it last rested. Pieces keep that size meanwhile, as each size is a painting."""
        self._tabletop = sprites.tablecloth()
        self._zoom_watch = ZoomWatch()
        self._zooming = False
        self._last: dict[str, pygame.Surface] = {}  # by spot: it stays until a tile's new painting is ready
        self._arts: tuple[object, object, dict[str, TileArt]] = None, None, {}

    def draw(self, ui: Ui, camera: Camera, view: View, lifted: str | None = None) -> None:
        """The tile on the `lifted` spot is still in the air."""
        self._zooming = self._zoom_watch.is_zooming(ui, camera.zoom)
        if not self._zooming:
            self.zoom = camera.zoom
        self._tabletop.draw(ui, camera.viewport)
        if self._arts[0] is not view.tiles or self._arts[1] is not view.tokens:
            self._arts = view.tiles, view.tokens, {spot: art_at(view, spot) for spot in view.tiles}
        seen = {
            spot: centre
            for spot in view.tiles
            if spot != lifted and camera.sees(centre := spot_centre(spot), -SIDE * camera.zoom * 0.6)
        }
        for spot, centre in seen.items():
            if not self._zooming and any(other not in view.tiles for other in beside(spot).values()):
                self._lay(ui, _shadow(), camera.rect_to_screen(Rect(*SHADOW_RECT).moved(*centre)))
        last, self._last = self._last, {}
        for spot, centre in seen.items():
            into, art = camera.rect_to_screen(Rect(*TILE_RECT).moved(*centre)), self._arts[2][spot]
            if picture := self._painting(ui, art, into) or last.get(spot) or self._first(ui, art, into):
                self._last[spot] = picture
                self._lay(ui, picture, into)
            else:
                ui.fill(into, MEADOW)
                ui.ration.owe(urgent=False)

    def draw_tile(self, ui: Ui, art: TileArt, centre: Point, side: float, alpha: float = 1) -> None:
        """One that is not on the map."""
        into = Rect.around(centre, side * TILE_RECT[2] / SIDE)
        picture = self._painting(ui, art, into) or _stand_in(art)
        ui.blit(ui.stretched(picture, _pixels(ui, into)), into.corner, alpha)

    def prepare_table(self, ui: Ui) -> None:
        self._tabletop.prepare(ui)

    def prepare(self, ui: Ui, art: TileArt, zoom: float) -> None:
        ui.studio.get(Subject(tiles.tile, (art,), TILE_RECT), self._detail(zoom * ui.scale))

    @staticmethod
    def _detail(needed: float) -> float:
        return next((detail for detail in DETAILS if detail >= needed * 0.9), DETAILS[-1])

    def _painting(self, ui: Ui, art: TileArt, into: Rect) -> pygame.Surface | None:
        return ui.studio.get(*self._order(ui, art, into))

    def _order(self, ui: Ui, art: TileArt, into: Rect) -> tuple[Subject, float]:
        zoom = self.zoom if self._zooming else into.w / TILE_RECT[2]
        return Subject(tiles.tile, (art,), TILE_RECT), self._detail(zoom * ui.scale)

    def _first(self, ui: Ui, art: TileArt, into: Rect) -> pygame.Surface | None:
        """From the disk, or else a stand-in, if the frame has time for either."""
        if ui.ration.spent:
            return None
        with ui.ration.spending():
            ui.studio.recall(*self._order(ui, art, into))
            return self._painting(ui, art, into) or _stand_in(art)

    def _lay(self, ui: Ui, picture: pygame.Surface, into: Rect) -> None:
        size = _pixels(ui, into)
        smooth = None if self._zooming else ui.stretched_soon(picture, size)
        ui.blit(smooth or pygame.transform.scale(picture, size), into.corner)


def _pixels(ui: Ui, rect: Rect) -> tuple[int, int]:
    return math.ceil(rect.w * ui.scale), math.ceil(rect.h * ui.scale)
