"""Where squares are on the screen, and the camera that follows the action."""

import math
from collections.abc import Collection, Iterable

from engine.dungeon.terms import Square
from game.ui import Camera, Point, Rect, Ui
from game.ui.zooming import ZOOM_REST as ZOOM_REST
from game.ui.zooming import ZoomWatch

SQUARE = 64
ZOOM_RANGE = (0.25, 1.75)
ROWS_IN_SIGHT, LARGEST_USUAL = 9.8, 76
LEAST_FOLLOWING = 0.78  # of the chosen zoom: it goes no further out to keep things in sight
HEADROOM = 84  # under the prompt bar
ELBOW_ROOM = 1.5 * SQUARE


def centre_of(square: Point) -> Point:
    return (square[0] + 0.5) * SQUARE, (square[1] + 0.5) * SQUARE


def area_of(squares: Iterable[Square]) -> Rect:
    xs, ys = zip(*squares, strict=True)
    left, top = min(xs), min(ys)
    return Rect(left * SQUARE, top * SQUARE, (max(xs) - left + 1) * SQUARE, (max(ys) - top + 1) * SQUARE)


class Lens:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.camera = Camera(zoom_range=ZOOM_RANGE)
        self.clear = self.camera.viewport
        """The part of the map that no panel covers."""
        self.zoom = 0.0
        """The camera's when it last rested. Pieces keep that size meanwhile, as each size is a painting."""
        self.zooming = False
        self._zoom_watch = ZoomWatch()
        self._chosen_zoom = self._zoom_given = 0.0
        self.stacked: dict[str, str] = {}
        """The figures that are drawn over or under another."""

    def frame(self, viewport: Rect, aside: float, start: Collection[Square]) -> None:
        """Call it before drawing. The first time, it looks at `start`."""
        self.camera.viewport, self.clear = viewport, viewport.cut_top(HEADROOM)[1].cut_left(aside)[1]
        if not self._chosen_zoom:
            self.camera.zoom = self._chosen_zoom = self._zoom_given = self._usual_zoom
            self.camera.centre = self._centre_for(area_of(start).centre, self.camera.zoom)

    def forget(self) -> None:
        """The next frame is as a first one, for another dungeon."""
        self._chosen_zoom = 0.0

    def settle(self) -> None:
        """Call it once the camera has moved for this frame."""
        self.zooming = self._zoom_watch.is_zooming(self.ui, self.camera.zoom)
        if not self.zooming:
            self.zoom = self.camera.zoom

    # ---- places on the screen
    @property
    def stamp(self) -> object:
        return self.camera.centre, self.camera.zoom, self.zoom

    @property
    def side(self) -> int:
        """Of a square."""
        return round(SQUARE * self.zoom)

    def point(self, square: Point) -> Point:
        return self.camera.to_screen(centre_of(square))

    def rect(self, *squares: Square) -> Rect:
        area = area_of(squares)
        return Rect.around(
            self.camera.to_screen(area.centre), round(area.w * self.zoom), round(area.h * self.zoom)
        )

    def square_at(self, point: Point) -> Square:
        x, y = self.camera.to_board(point)
        return math.floor(x / SQUARE), math.floor(y / SQUARE)

    def shows(self, squares: Collection[Square]) -> bool:
        return all(self.clear.inset(self.side / 2).contains(self.point(square)) for square in squares)

    # ---- the camera
    def fit(self, squares: Collection[Square]) -> None:
        area = area_of(squares).inset(-SQUARE / 2)
        self._go(area.centre, min(self._usual_zoom, self._zoom_for(area)))

    def look_at(self, square: Square) -> None:
        self._chosen_zoom = self._usual_zoom
        self._go(centre_of(square), self._chosen_zoom)

    def keep_in_sight(self, needed: Collection[Square], wanted: Collection[Square], steady: bool) -> None:
        """Moves as little as it can, and zooms out only if it must. While `steady`, it stays out."""
        camera, area = self.camera, area_of((*needed, *wanted)).inset(-SQUARE / 3)
        if not math.isclose(camera.zoom, self._zoom_given) and not self.ui.motion.busy:
            self._chosen_zoom = camera.zoom
        zoom = self._chosen_zoom
        if self._zoom_for(area) < zoom:
            zoom = max(ZOOM_RANGE[0], zoom * LEAST_FOLLOWING)
        elif steady and camera.zoom < zoom:
            zoom = self._zoom_given
        (x, y), (left, top) = camera.centre, self._centre_for((0, 0), zoom)
        seen = before = Rect.around((x - left, y - top), self.clear.w / zoom, self.clear.h / zoom)
        parts = [area]
        if area.w > seen.w or area.h > seen.h:
            parts.append(area_of(needed).inset(-SQUARE * 0.75))
        elif math.dist(area.kept_inside(seen).centre, area.centre) < 1:
            parts = []  # a map that shifts under the pointer spoils the next click
        for part in parts:
            spare = [min(ELBOW_ROOM, room / 2) for room in (seen.w - part.w, seen.h - part.h)]
            inside = part.kept_inside(seen.inset(*spare))
            seen = seen.moved(part.x - inside.x, part.y - inside.y)
        self._zoom_given = zoom
        if math.dist(seen.centre, before.centre) > SQUARE / 4 or not math.isclose(zoom, camera.zoom):
            self._go(seen.centre, zoom)

    @property
    def _usual_zoom(self) -> float:
        return min(LARGEST_USUAL, round(self.camera.viewport.h / ROWS_IN_SIGHT / 4) * 4) / SQUARE

    def _zoom_for(self, area: Rect) -> float:
        return max(ZOOM_RANGE[0], min(self.clear.w / area.w, self.clear.h / area.h))

    def _centre_for(self, point: Point, zoom: float) -> Point:
        port = self.camera.viewport
        return point[0] - (self.clear.cx - port.cx) / zoom, point[1] - (self.clear.cy - port.cy) / zoom

    def _go(self, point: Point, zoom: float) -> None:
        self._zoom_given = zoom
        self.camera.glide_to(self.ui.motion, self._centre_for(point, zoom), zoom, 0.35)
