"""The wooden table and the painted tiles, kept cheap to draw however the camera moves."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import pygame

from art import widgets
from art.pen import Pen
from art.realm import backdrops, terrain
from art.studio import Mode, Subject
from engine.realm.board import Placement
from engine.realm.events import TileEnchanted
from game.realm.board.atlas import Atlas, hex_centre, tile_art
from game.realm.playback import Beat
from game.ui import Camera, Rect, Ui
from game.ui.canvas import DETAIL_LEVELS
from game.ui.sprites import blank
from game.words import _

WOOD = "#553620"
TABLETOP = (0, 0, 1600, 900)
FLAT_DETAIL = 0.6  # pixels per unit of the stand-ins and of the flattened board
ZOOM_REST = 0.15  # seconds without zooming, after which the tiles are scaled one by one again
STAND_INS_PER_FRAME = 1
TURNING = 0.7  # the share of its event's time in which a tile turns over

Pictures = dict[Placement, pygame.Surface]


@lru_cache(maxsize=160)
def stand_in(art: terrain.TileArt) -> pygame.Surface:
    pen = Pen(*terrain.TILE_RECT, FLAT_DETAIL)
    terrain.plain_tile(pen, art)
    return pen.sprite()


@lru_cache(maxsize=1)
def _shadow() -> pygame.Surface:
    pen = Pen(*terrain.SHADOW_RECT, FLAT_DETAIL)
    terrain.tile_shadow(pen)
    return pen.sprite()


def tile_rect(q: int, r: int, bounds: tuple[int, int, int, int] = terrain.TILE_RECT) -> Rect:
    return Rect(*bounds).moved(*hex_centre(q, r))


def stretch(ui: Ui, picture: pygame.Surface, into: Rect) -> None:
    if ui.visible.overlaps(into):
        size = math.ceil(into.w * ui.scale), math.ceil(into.h * ui.scale)
        scaled = ui.sprites.get((picture, size), lambda: pygame.transform.smoothscale(picture, size))
        ui.blit(scaled, into.corner)


def tile_turning(beat: Beat | None) -> str | None:
    return beat.event.tile if beat and isinstance(beat.event, TileEnchanted) else None


def _subject(tile: Placement) -> Subject:
    return Subject(terrain.tile, (tile_art(tile),), terrain.TILE_RECT)


def _other_side(tile: Placement) -> Placement:
    return replace(tile, enchanted=not tile.enchanted)


def _gap(pen: Pen) -> None:
    pen.fill(terrain.HEX, "#24160c")


class Ground:
    def __init__(self) -> None:
        self.surveyed: set[str] = set()
        self._stand_ins: Pictures = {}
        self._flat = blank((1, 1))
        self._flattened: Pictures = {}
        self._flat_cells: set[tuple[int, int]] | None = None
        self._zoom, self._zoomed_at = 0.0, -math.inf
        self._still: tuple[object, pygame.Surface] | None = None
        self._last_look: object = None
        self._prepared: set[Placement] = set()

    def draw(self, ui: Ui, camera: Camera, atlas: Atlas) -> None:
        if camera.zoom != self._zoom:
            self._zoomed_at = ui.now if self._zoom and ui.motion.speed < math.inf else -math.inf
            self._zoom = camera.zoom
        zooming = ui.now < self._zoomed_at + ZOOM_REST
        wood = ui.studio.get(Subject(backdrops.tabletop, TABLETOP[2:], TABLETOP), 1.0)
        pictures = self._pictures(ui, camera, atlas, zooming)
        self._flatten(atlas, pictures)
        self._survey(ui, camera, atlas)
        look = camera.centre, camera.zoom, camera.viewport, ui.scale, wood, tuple(pictures.values())
        area = ui.to_pixels(camera.viewport).clip(ui.surface.get_rect())
        if self._still and self._still[0] == look:
            ui.surface.blit(self._still[1], area)
            return
        self._draw_wood(ui, camera.viewport, wood)
        if zooming:
            self._draw_flat(ui, camera, atlas)
            ui.wake_in(ZOOM_REST)
            return
        for tile in pictures:
            if not all(atlas.board.beside(tile.q, tile.r, direction) for direction in range(6)):
                stretch(ui, _shadow(), camera.rect_to_screen(tile_rect(tile.q, tile.r, terrain.SHADOW_RECT)))
        for tile, picture in pictures.items():
            stretch(ui, picture, camera.rect_to_screen(tile_rect(tile.q, tile.r)))
        if look == self._last_look:
            self._still = look, _opaque(ui.surface.subsurface(area))
        self._last_look = look

    def prepare(self, ui: Ui, tiles: Iterable[Placement]) -> None:
        """While the studio is idle, has the other side painted of a tile that may soon be turned."""
        if ui.studio.mode is Mode.BACKGROUND and not ui.studio.busy and not ui.motion.busy:
            tile = next((tile for tile in map(_other_side, tiles) if tile not in self._prepared), None)
            if tile:
                self._prepared.add(tile)
                ui.studio.get(_subject(tile), 1.0)
                terrain.chit_spots(tile_art(tile), (None,))

    def draw_turning(self, ui: Ui, camera: Camera, tile: Placement, t: float) -> None:
        """The tile rises, turns about its upright axis, and settles with its other side up."""
        angle = math.pi * min(1.0, t / TURNING)
        sides = [ui.studio.get(_subject(side), 1.0) for side in (tile, _other_side(tile))]
        shown = angle > math.pi / 2
        picture = sides[shown] or stand_in(tile_art(_other_side(tile) if shown else tile))
        rect, lift = camera.rect_to_screen(tile_rect(tile.q, tile.r)), 1 + 0.12 * math.sin(angle)
        ui.paint(_gap, at=rect.centre, bounds=terrain.TILE_RECT, zoom=camera.zoom)
        into = Rect.around(rect.centre, rect.w * lift * abs(math.cos(angle)), rect.h * lift)
        size = math.ceil(into.w * ui.scale), math.ceil(into.h * ui.scale)
        ui.blit(pygame.transform.smoothscale(picture, size), into.corner)

    def _pictures(self, ui: Ui, camera: Camera, atlas: Atlas, zooming: bool) -> Pictures:
        """The best picture to hand of each tile. Those nearest the middle of the view are painted first."""
        needed = camera.zoom * ui.scale * 0.97
        sharp = next((level for level in DETAIL_LEVELS[1:] if level >= needed), DETAIL_LEVELS[-1])
        tiles = atlas.board.placements.values()
        pictures, painted = {}, 0
        for tile in _nearest_first(atlas, camera):
            seen = camera.viewport.overlaps(camera.rect_to_screen(tile_rect(tile.q, tile.r)))
            picture = ui.studio.get(_subject(tile), sharp if seen and not zooming else 1.0)
            if picture is None and tile not in self._stand_ins:
                ui.dirty = True
                if painted == STAND_INS_PER_FRAME and ui.studio.mode is Mode.BACKGROUND:
                    continue
                self._stand_ins[tile] = stand_in(tile_art(tile))
                painted += 1
            pictures[tile] = picture or self._stand_ins[tile]
        return {tile: pictures[tile] for tile in tiles if tile in pictures}

    def _survey(self, ui: Ui, camera: Camera, atlas: Atlas) -> None:
        """Finding the free ground on a tile takes a while, so a live window does one tile a frame."""
        if ui.studio.mode is not Mode.BACKGROUND:
            self.surveyed.update(atlas.board.placements)
        elif left := [tile for tile in _nearest_first(atlas, camera) if tile.tile not in self.surveyed]:
            terrain.chit_spots(tile_art(left[0]), (None,))
            self.surveyed.add(left[0].tile)
            ui.dirty = True

    def _flatten(self, atlas: Atlas, pictures: Pictures) -> None:
        bounds = atlas.bounds

        def lay(picture: pygame.Surface, rect: Rect) -> None:
            size = math.ceil(rect.w * FLAT_DETAIL), math.ceil(rect.h * FLAT_DETAIL)
            corner = round((rect.x - bounds.x) * FLAT_DETAIL), round((rect.y - bounds.y) * FLAT_DETAIL)
            scaled = pygame.transform.smoothscale(picture, size)
            self._flat.blit(scaled, corner, special_flags=pygame.BLEND_PREMULTIPLIED)

        cells = {(tile.q, tile.r) for tile in atlas.board.placements.values()}
        if cells != self._flat_cells:
            self._flat = blank((math.ceil(bounds.w * FLAT_DETAIL), math.ceil(bounds.h * FLAT_DETAIL)))
            self._flat_cells, self._flattened = cells, {}
            for tile in atlas.board.placements.values():
                lay(_shadow(), tile_rect(tile.q, tile.r, terrain.SHADOW_RECT))
        self._flattened = {tile: laid for tile, laid in self._flattened.items() if tile in pictures}
        for tile, picture in pictures.items():
            laid = self._flattened.get(tile)
            if laid is None or (laid is self._stand_ins.get(tile) and picture is not laid):
                lay(picture, tile_rect(tile.q, tile.r))
                self._flattened[tile] = picture

    def _draw_flat(self, ui: Ui, camera: Camera, atlas: Atlas) -> None:
        corner, view = camera.to_board(camera.viewport.corner), camera.viewport
        x, y = (corner[0] - atlas.bounds.x) * FLAT_DETAIL, (corner[1] - atlas.bounds.y) * FLAT_DETAIL
        k = FLAT_DETAIL / camera.zoom
        part = pygame.Rect(x - 1, y - 1, view.w * k + 3, view.h * k + 3).clip(self._flat.get_rect())
        if part.w and part.h:
            size = round(part.w / k * ui.scale), round(part.h / k * ui.scale)
            scaled = pygame.transform.scale(self._flat.subsurface(part), size)
            ui.blit(scaled, (view.x + (part.x - x) / k, view.y + (part.y - y) / k))

    @staticmethod
    def _draw_wood(ui: Ui, rect: Rect, wood: pygame.Surface | None) -> None:
        if wood is None:
            ui.fill(rect, WOOD)
        else:
            area = ui.to_pixels(rect)
            planks = ui.sprites.get(
                (wood, area.size), lambda: _opaque(pygame.transform.smoothscale(wood, area.size))
            )
            ui.surface.blit(planks, area)
        ui.paint(widgets.compass, 0, 0, 62, _("N"), at=(rect.x + 100, rect.y + 170), size=170)


def _nearest_first(atlas: Atlas, camera: Camera) -> list[Placement]:
    tiles = atlas.board.placements.values()
    return sorted(tiles, key=lambda tile: math.dist(hex_centre(tile.q, tile.r), camera.centre))


def _opaque(picture: pygame.Surface) -> pygame.Surface:
    """A copy that is blitted without blending."""
    copy = picture.copy()
    copy.set_alpha(None)
    return copy
