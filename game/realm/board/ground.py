"""The painted tiles, kept cheap to draw however the camera moves."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import filterfalse
from weakref import WeakValueDictionary

import pygame

from art.paths import ring
from art.pen import Pen
from art.realm import terrain
from art.realm.terrain.geometry import lay_roads
from art.realm.terrain.layout import layout
from art.studio import Mode, Subject
from engine.realm.board import Placement
from engine.realm.content import CONTENT
from engine.realm.events import TileEnchanted, TileTurned
from game.playback import Beat
from game.realm.board.atlas import Atlas, hex_centre, tile_art
from game.realm.board.flat import FLAT_DETAIL, FlatBoard
from game.ui import Camera, Rect, Ui
from game.ui.canvas import DETAIL_LEVELS
from game.ui.tabletop import PLANKS, TABLETOP, WOOD, Tabletop
from game.ui.zooming import ZOOM_REST as ZOOM_REST
from game.ui.zooming import ZoomWatch

__all__ = [
    "FLAT_DETAIL",
    "TABLETOP",
    "WOOD",
    "Ground",
    "stand_in",
    "stretch",
    "tile_rect",
    "tile_turning",
    "warm_up_roads",
]

ZOOM_MEMORY = 3  # seconds for which the room that a zoom needs is kept for the next
TILES_AHEAD, SCALED_AHEAD = 12, 6 * 2**20  # at most so many tiles out of sight, and so many bytes
MOST_ORDERED = 20  # paintings at a time, unless more tiles are in sight
SHADOW_REACH = 46
FIRST_TILES = 7  # in a table's first frame on a cold cache: the one in the middle, and those round it
TURNING = 0.7  # the share of its event's time in which a tile turns over

Pictures = dict[Placement, pygame.Surface]
_Shown = WeakValueDictionary[Placement, pygame.Surface]


def _plain(art: terrain.TileArt) -> pygame.Surface:
    pen = Pen(*terrain.TILE_RECT, FLAT_DETAIL)
    terrain.plain_tile(pen, art)
    return pen.sprite()


stand_in = lru_cache(maxsize=160)(_plain)


@lru_cache(maxsize=1)
def _shadow() -> pygame.Surface:
    pen = Pen(*terrain.SHADOW_RECT, FLAT_DETAIL)
    terrain.tile_shadow(pen)
    return pen.sprite()


@lru_cache(maxsize=256)
def tile_rect(q: int, r: int, bounds: tuple[int, int, int, int] = terrain.TILE_RECT) -> Rect:
    return Rect(*bounds).moved(*hex_centre(q, r))


def _on_screen(
    camera: Camera, tile: Placement, bounds: tuple[int, int, int, int] = terrain.TILE_RECT
) -> Rect:
    return camera.rect_to_screen(tile_rect(tile.q, tile.r, bounds))


def _size(ui: Ui, into: Rect) -> tuple[int, int]:
    return math.ceil(into.w * ui.scale), math.ceil(into.h * ui.scale)


def stretch(ui: Ui, picture: pygame.Surface, into: Rect) -> None:
    if ui.visible.overlaps(into):
        ui.blit(ui.stretched(picture, _size(ui, into)), into.corner)


def tile_turning(beat: Beat | None) -> str | None:
    return beat.event.tile if beat and isinstance(beat.event, TileEnchanted | TileTurned) else None


def _other_side(tile: Placement) -> Placement:
    return replace(tile, enchanted=not tile.enchanted)


def _gap(pen: Pen) -> None:
    pen.fill(terrain.HEX, "#24160c")


def warm_up_roads() -> Iterator[None]:
    """A tile's roads are the same however it is laid, and take half of the time of its survey."""
    for tile in CONTENT.tiles:
        yield from lay_roads(tile_art(Placement(tile, 0, 0, 0)))


class Ground:
    def __init__(self, season: str = "") -> None:
        self.season = season
        self.surveyed: set[str] = set()
        self._surveying: Iterator[None] | None = None
        self._stand_ins: Pictures = {}
        self._painted: Pictures = {}  # at the usual detail, which is all that a tile out of sight needs
        self._tabletop, self._flat = Tabletop(), FlatBoard()
        self._zoom_watch = ZoomWatch()
        self._shown = _Shown()  # each stays until a better one is scaled, or the canvas forgets it
        self._scaled_for: tuple[float, float] | None = None  # the zoom and the window's scale
        self._last_centre = (0.0, 0.0)
        self._sought: set[Placement] = set()  # on the disk
        self._prepared: set[Placement] = set()
        self._settled: Atlas | None = None  # its tiles are all surveyed, painted and flattened

    def draw(self, ui: Ui, camera: Camera, atlas: Atlas) -> None:
        zooming = self._zoom_watch.is_zooming(ui, camera.zoom)
        tiles = _nearest_first(atlas, camera)
        sight = camera.sight
        seen = [tile for tile in tiles if sight.overlaps(tile_rect(tile.q, tile.r))]
        if ui.studio.unseen:
            ui.studio.get(PLANKS, 1.0)
            self._gather(ui, tiles, seen)
            return
        self._tabletop.draw(ui, camera.viewport)
        live, settled = ui.studio.mode is Mode.BACKGROUND, self._settled is atlas
        if not settled:
            self._gather(ui, tiles, seen)
        flat = settled or ((zooming or live) and self._keep_flat(ui, atlas, zooming and ui.ration.lifted))
        if zooming:
            ui.ration.prefer_likenesses()
        if zooming or not self._draw_tiles(ui, camera, atlas, seen):
            self._flat.draw(ui, camera)
        elif live and not ui.ration.lifted:
            self._scale_ahead(ui, camera, [tile for tile in tiles if tile not in self._shown])
        if ui.now < self._zoom_watch.changed_at + ZOOM_MEMORY:
            self._flat.keep_room(ui)
        at_rest = not (zooming or ui.held or ui.motion.busy) and camera.centre == self._last_centre
        self._last_centre = camera.centre
        if live and not settled:
            self._survey(ui, tiles if at_rest else seen)
            ui.dirty |= bool(self._surveying) or not (ui.held or all(map(self._is_ready, tiles)))
            finished = all(tile in self._painted and self._is_ready(tile) for tile in tiles)
            self._settled = atlas if finished and flat and not self._surveying else None

    def prepare(self, ui: Ui, tiles: Iterable[Placement]) -> None:
        """While the studio is idle, has the other side painted of a tile that may soon be turned."""
        if self._settled and not (ui.studio.busy or ui.motion.busy or ui.held):
            tile = next((tile for tile in map(_other_side, tiles) if tile not in self._prepared), None)
            if tile:
                self._prepared.add(tile)
                ui.studio.get(self._subject(tile), 1.0)
                self._surveying = self._look_ahead(tile)
                self._settled, ui.dirty = None, True

    def draw_turning(self, ui: Ui, camera: Camera, tile: Placement, t: float) -> None:
        """The tile rises, turns about its upright axis, and settles with its other side up."""
        angle = math.pi * min(1.0, t / TURNING)
        sides = [ui.studio.get(self._subject(side), 1.0) for side in (tile, _other_side(tile))]
        shown = angle > math.pi / 2
        picture = sides[shown] or stand_in(self._art(_other_side(tile) if shown else tile))
        rect, lift = camera.rect_to_screen(tile_rect(tile.q, tile.r)), 1 + 0.12 * math.sin(angle)
        ui.paint(_gap, at=rect.centre, bounds=terrain.TILE_RECT, zoom=camera.zoom)
        into = Rect.around(rect.centre, rect.w * lift * abs(math.cos(angle)), rect.h * lift)
        size = math.ceil(into.w * ui.scale), math.ceil(into.h * ui.scale)
        ui.blit(pygame.transform.smoothscale(picture, size), into.corner)

    def _art(self, tile: Placement) -> terrain.TileArt:
        return tile_art(tile)._replace(season=self.season)

    def _subject(self, tile: Placement) -> Subject:
        return Subject(terrain.tile, (self._art(tile),), terrain.TILE_RECT)

    def _picture(self, tile: Placement) -> pygame.Surface | None:
        return self._painted.get(tile) or self._stand_ins.get(tile)

    def _is_ready(self, tile: Placement) -> bool:
        return tile.tile in self.surveyed and self._picture(tile) is not None

    def _gather(self, ui: Ui, tiles: list[Placement], seen: list[Placement]) -> None:
        """Orders the paintings, nearest first. Stand-ins are made here only if they cannot wait."""
        live = ui.studio.mode is Mode.BACKGROUND
        if not live:
            self.surveyed.update(tile.tile for tile in tiles)
        in_sight, ordered = {tile.tile for tile in seen}, 0
        for rank, tile in enumerate(tiles if live else seen):
            if (ordered >= MOST_ORDERED and tile.tile not in in_sight) or tile in self._painted:
                continue
            missing, ordered = tile.tile in in_sight and not self._picture(tile), ordered + 1
            if missing and not ui.ration.spent and tile not in self._sought:
                self._sought.add(tile)
                with ui.ration.spending():
                    ui.studio.recall(self._subject(tile), 1.0)
            if picture := ui.studio.get(self._subject(tile), 1.0):
                self._painted[tile] = picture
                self._stand_ins.pop(tile, None)
            elif missing and (
                not live or tile.tile in self.surveyed or (ui.ration.lifted and rank < FIRST_TILES)
            ):
                self._stand_ins[tile] = (_plain if live else stand_in)(
                    self._art(tile)
                )  # live, it is soon dropped

    def _survey(self, ui: Ui, tiles: list[Placement]) -> None:
        """Finding a tile's roads and free ground takes most of a frame each, so it is done step by step."""
        if not self._surveying and (tile := next(filterfalse(self._is_ready, tiles), None)):
            self._surveying = self._make_ready(tile)
        if self._surveying:
            ui.ration.put_off(self._surveying)

    @staticmethod
    def _survey_of(tile: Placement) -> Iterator[None]:
        yield from layout.steps(tile_art(tile))
        yield
        terrain.chit_spots(tile_art(tile), (None,))

    def _look_ahead(self, tile: Placement) -> Iterator[None]:
        yield from self._survey_of(tile)
        self._surveying = None

    def _make_ready(self, tile: Placement) -> Iterator[None]:
        yield from self._survey_of(tile)
        yield
        if not self._picture(tile):
            self._stand_ins[tile] = _plain(self._art(tile))
        self.surveyed.add(tile.tile)
        self._surveying = None

    def _draw_tiles(self, ui: Ui, camera: Camera, atlas: Atlas, seen: list[Placement]) -> bool:
        """Draws nothing, and returns False, while they are still being scaled after a zoom."""
        needed = camera.zoom * ui.scale * 0.97
        sharp = next((level for level in DETAIL_LEVELS[1:] if level >= needed), DETAIL_LEVELS[-1])
        settled = self._scaled_for == (camera.zoom, ui.scale) and bool(self._shown)
        stretched = ui.stretched if settled else ui.stretched_soon
        shadow = stretched(_shadow(), _size(ui, camera.rect_to_screen(Rect(*terrain.SHADOW_RECT))))
        shown: dict[Placement, pygame.Surface | None] = {}
        size = _size(ui, camera.rect_to_screen(Rect(*terrain.TILE_RECT)))
        for tile in seen:
            if not (picture := self._picture(tile)):
                continue
            meanwhile = (self._shown.get(tile) or ui.stretched(picture, size)) if settled else None
            if sharp > 1 and tile in self._painted:
                picture = ui.studio.get(self._subject(tile), sharp) or picture
            shown[tile] = ui.stretched_soon(picture, size) or meanwhile
        if not (shadow and all(shown.values())):
            self._shown, self._scaled_for = _Shown(), None
            return False
        for tile, exposed in _at_the_rim(atlas).items():
            place = _on_screen(camera, tile, terrain.SHADOW_RECT)
            if camera.viewport.overlaps(place):
                with ui.clip(camera.rect_to_screen(exposed) if tile in shown else place):
                    ui.blit(shadow, place.corner)
        for tile in atlas.board.placements.values():
            if sprite := shown.get(tile):
                ui.blit(sprite, _on_screen(camera, tile).corner)
        self._shown = _Shown({tile: sprite for tile, sprite in shown.items() if sprite})
        self._scaled_for = camera.zoom, ui.scale
        return True

    def _scale_ahead(self, ui: Ui, camera: Camera, unseen: list[Placement]) -> None:
        """The nearest tiles out of sight, so that a pan finds them ready."""
        size = _size(ui, camera.rect_to_screen(Rect(*terrain.TILE_RECT)))
        for tile in unseen[: min(TILES_AHEAD, SCALED_AHEAD // (size[0] * size[1] * 4))]:
            if picture := self._picture(tile):
                ui.stretched_soon(picture, size)

    def _keep_flat(self, ui: Ui, atlas: Atlas, at_once: bool) -> bool:
        """Whether it is up to date."""
        shadows = {tile_rect(tile.q, tile.r, terrain.SHADOW_RECT): _shadow() for tile in _at_the_rim(atlas)}
        laid = atlas.board.placements.values()
        tiles = {tile_rect(tile.q, tile.r): picture for tile in laid if (picture := self._picture(tile))}
        if self._flat.shows(shadows, tiles):
            return True
        steps = self._flat.lay(atlas.bounds, shadows, tiles)
        if not at_once:
            ui.ration.put_off(steps)
            return False
        for _step in steps:
            pass
        return True


@lru_cache(maxsize=2)
def _at_the_rim(atlas: Atlas) -> dict[Placement, Rect]:
    """The tiles that cast a shadow, each with the part of the board where no neighbour hides it."""
    corners, exposed = ring(0, 0, [terrain.RADIUS] * 6, -2 * math.pi / 3), {}
    for tile in atlas.board.placements.values():
        ways = [way for way in range(6) if not atlas.board.beside(tile.q, tile.r, way)]
        if ends := [corners[end % 6] for way in ways for end in (way, way + 1)]:
            xs, ys = zip(*ends, strict=True)
            edges = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            exposed[tile] = edges.inset(-SHADOW_REACH).moved(*hex_centre(tile.q, tile.r))
    return exposed


def _nearest_first(atlas: Atlas, camera: Camera) -> list[Placement]:
    tiles = atlas.board.placements.values()
    return sorted(tiles, key=lambda tile: math.dist(hex_centre(tile.q, tile.r), camera.centre))
