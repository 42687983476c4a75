"""The map on the table, and the camera over it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cache, partial

from art.realm.terrain import APOTHEM
from engine.realm.board import tile_of
from engine.realm.content import ACTION_CHITS, CONTENT
from engine.realm.views import View
from game.playback import Beat
from game.realm.board import tips
from game.realm.board.atlas import atlas_of
from game.realm.board.auras import draw_auras, draw_day_colours
from game.realm.board.flourishes import draw_flourish
from game.realm.board.ground import Ground, tile_turning
from game.realm.board.landmarks import draw_landmarks, draw_missions, landmarked
from game.realm.board.latest import Latest
from game.realm.board.lens import USUAL_ZOOM, Lens
from game.realm.board.outlines import light_tile
from game.realm.board.pieces import Pieces
from game.realm.board.sky import draw_season, draw_weather
from game.realm.board.travel import draw_beat
from game.realm.language import _
from game.ui import Action, Camera, Hint, Point, Rect, Ui

ZOOM_RANGE = (0.18, 1.8)
HEADROOM, FOOTROOM = 70, 30  # the prompt hangs over the top of the map, and the tray covers its foot
SIDEROOM = 470  # the planner hangs a column at each side, and a token must stand well clear of it


@cache
def region_of(place: str) -> str:
    """For a clearing or a tile."""
    return f"hex:{place}" if place in CONTENT.tiles else f"clearing:{place}"


def tile_at(region: str | None) -> str | None:
    return region.removeprefix("hex:") if region and region.startswith("hex:") else None


def clearing_of(region: str | None) -> str | None:
    return region.removeprefix("clearing:") if region and region.startswith("clearing:") else None


def _nothing(_lens: Lens) -> None:
    """No marks."""


@dataclass(frozen=True, slots=True)
class Marks:
    """What a decision adds to the map.

    Clearings in `lit` always glow, those `near` only while a piece is in hand. `under` and `over` draw
    beneath and above the pieces. The `lifted` tokens are only shadows, since `over` draws them elsewhere.
    The pieces in `picks` glow and can be clicked. `clicks`, `lit` and `near` may also name whole tiles.
    """

    clicks: Mapping[str, Action] = field(default_factory=dict)
    lit: Collection[str] = ()
    near: Collection[str] = ()
    tip: Callable[[str], Hint] | None = None
    under: Callable[[Lens], object] = _nothing
    over: Callable[[Lens], object] = _nothing
    lifted: Collection[str] = ()
    picks: Mapping[str, Action] = field(default_factory=dict)
    tile_tip: Callable[[str], Hint] | None = None


def _wizards_tiles(view: View) -> list[str]:
    wizards = (who for who in view.individuals.values() if any(ACTION_CHITS[c].magic_type for c in who.chits))
    return [tile_of(who.place) for who in wizards if who.place]


class MapView:
    def __init__(self, ui: Ui) -> None:
        self.camera = Camera(zoom=USUAL_ZOOM, zoom_range=ZOOM_RANGE)
        self._ui = ui
        self._ground = Ground()
        self._pieces = Pieces()
        self._aimed = False
        self._clicks: Mapping[str, Action] = {}
        self._landmarked = Latest(landmarked)
        self._wizards = Latest(_wizards_tiles)

    def draw(self, rect: Rect, view: View, marks: Marks, beat: Beat | None) -> None:
        ui, atlas = self._ui, atlas_of(view.tiles)
        self.camera.limits, self._aimed = atlas.bounds, True
        if self._ground.season != (season := view.calendar.season or ""):
            surveyed, self._ground = self._ground.surveyed, Ground(season)
            self._ground.surveyed = surveyed
        self.camera.zoom_range = ZOOM_RANGE[0] / view.realms**0.5, ZOOM_RANGE[1]
        with ui.board("map", rect, self.camera, self._pieces.gather):
            lens = Lens(ui, self.camera, atlas, view, self._ground.surveyed, marks.picks)
            marked = {*marks.lit, *marks.near, *marks.clicks}
            tiles = [tile for tile in atlas.tiles if tile in marked]
            for tile in tiles:  # before the ground, which hides their round glow
                place = Rect.around(
                    self.camera.to_screen(atlas.tiles[tile]), round(2 * APOTHEM * self.camera.zoom)
                )
                tip = marks.tile_tip(tile) if marks.tile_tip else None
                ui.target(region_of(tile), place, marks.clicks.get(tile), round=True, tip=tip, lit=False)
            self._ground.draw(ui, self.camera, atlas)
            if beat and (turning := tile_turning(beat)):
                self._ground.draw_turning(ui, self.camera, atlas.board.placements[turning], beat.tween.linear)
            enchantable = *self._wizards(view), *(tiles if len(tiles) == 1 else ())
            self._ground.prepare(ui, (atlas.board.placements[tile] for tile in enchantable))
            draw_weather(ui, rect, view.calendar)
            for tile in tiles:
                self._light_tile(lens, tile, marks)
            key = beat and beat.number, lens.key
            self._clicks = marks.clicks
            ways = {
                place: partial(self._click_on, place)
                for place in self._landmarked(view)
                if place in marks.clicks
            }
            ui.part("landmarks", (key, tuple(ways)), partial(draw_landmarks, lens, beat, ways))
            marks.under(lens)
            self._draw_clearings(lens, marks)
            self._pieces.draw(lens, beat, marks.lifted, marks.lit)
            ui.part("auras", (key, dict(lens.tops)), partial(draw_auras, lens))
            if beat:
                draw_beat(lens, beat)
                draw_flourish(lens, beat)
            draw_missions(lens)
            marks.over(lens)
            self._pieces.draw_spread(lens)

    def _click_on(self, clearing: str) -> None:
        """The landmarks are drawn seldom, and must not keep an earlier frame's action."""
        self._clicks[clearing]()

    def _light_tile(self, lens: Lens, tile: str, marks: Marks) -> None:
        ui, region = self._ui, region_of(tile)
        pointed = ui.over == region if ui.held else ui.hover == region and tile in marks.clicks
        if pointed or tile in marks.lit or (tile in marks.near and ui.gestures.accepts(region)):
            light_tile(lens, tile, pointed)

    def _draw_clearings(self, lens: Lens, marks: Marks) -> None:
        ui, hover = self._ui, clearing_of(self._ui.hover)
        # The keyboard can go to a clearing that is out of sight. A large Realm spares the mouse those.
        sparing = lens.view.realms > 1 and not (ui.gestures.by_keyboard or ui.ration.lifted)
        for clearing in lens.clearings_near_the_window() if sparing else lens.atlas.clearings:
            place, on_click = lens.clearing(clearing), marks.clicks.get(clearing)
            if clearing in marks.lit or (on_click and clearing == hover):
                ui.glow(place, True, filled=clearing == hover)
            tip = marks.tip(clearing) if marks.tip else partial(tips.clearing_card, ui, lens.view, clearing)
            ui.target(region_of(clearing), place, on_click, round=True, tip=tip, lit=clearing in marks.near)

    def draw_buttons(self, corner: Point, view: View, me: str | None, raised: float = 0) -> None:
        """Upwards from the lower left `corner`. The day's colours lie across from them, `raised` higher."""
        draw_day_colours(self._ui, (self.camera.viewport.right - 18, corner[1] - raised), view)
        draw_season(self._ui, (corner[0] + 54, corner[1]), view)
        place = Rect(corner[0], corner[1] - 44, 44, 44)
        whole = partial(self.fit, atlas_of(view.tiles).bounds)
        self._ui.button("map:all", place, "", whole, icon="map", tip=_("Show the whole Realm."))
        if me:
            close = partial(self.look_at, view, me, USUAL_ZOOM)
            tip = _("Centre the map on your character.")
            self._ui.button("map:me", place.moved(0, -52), "", close, icon="player", tip=tip)

    # ---- the camera
    def fit(self, area: Rect) -> None:
        view = self.camera.viewport
        zoom = max(
            self.camera.zoom_range[0],
            min(USUAL_ZOOM, view.w / area.w, (view.h - HEADROOM - FOOTROOM) / area.h),
        )
        self._go(area.centre, zoom)

    def look_at(self, view: View, clearing: str, zoom: float | None = None) -> None:
        """Near the rim of the Realm it leans inwards, to show more map than table."""
        atlas, port, zoom = atlas_of(view.tiles), self.camera.viewport, zoom or self.camera.zoom
        spot = atlas.spot(clearing)
        across = max(0, min(port.w * 0.4, port.w - 2 * SIDEROOM))
        leeway = Rect.around(spot, across / zoom, port.h * 0.2 / zoom)
        self._go(Rect(*atlas.bounds.centre, 0, 0).kept_inside(leeway).corner, zoom)

    def centre_on(self, view: View, tile: str) -> None:
        self._go(atlas_of(view.tiles).spot(tile), self.camera.zoom)

    def keep_in_sight(self, view: View, clearing: str) -> None:
        """Moves only if the clearing is near the rim or beyond it."""
        port = self.camera.viewport
        spot = self.camera.to_screen(atlas_of(view.tiles).spot(clearing))
        if not self._aimed or not port.inset(port.w * 0.16, port.h * 0.26).contains(spot):
            self.look_at(view, clearing)

    def show_clearings(self, view: View, clearings: Collection[str]) -> None:
        if len({tile_of(clearing) for clearing in clearings}) > 1:
            xs, ys = zip(*(atlas_of(view.tiles).spot(clearing) for clearing in clearings), strict=True)
            self.fit(Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-70))

    def _go(self, point: Point, zoom: float) -> None:
        centre = point[0], point[1] - (HEADROOM - FOOTROOM) / 2 / zoom
        if self._aimed:
            self.camera.glide_to(self._ui.motion, centre, zoom, 0.5)
        else:
            self.camera.centre, self.camera.zoom = centre, zoom
