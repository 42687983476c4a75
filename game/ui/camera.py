"""A view onto a board larger than its window."""

from dataclasses import dataclass

from game.ui.geometry import SMALLEST_LAYOUT, Point, Rect, between
from game.ui.motion import Motion, Tween

ZOOM_PER_NOTCH = 1.15


@dataclass(frozen=True, slots=True)
class _Glide:
    origin: Point
    origin_zoom: float
    goal: Point
    goal_zoom: float
    tween: Tween


class Camera:
    """Maps board coordinates to the screen. Keep one, and call `ui.board(id, rect, camera)` each frame."""

    def __init__(
        self, centre: Point = (0, 0), zoom: float = 1.0, zoom_range: tuple[float, float] = (0.3, 2.0)
    ) -> None:
        self.centre = centre
        self.zoom = zoom
        self.zoom_range = zoom_range
        self.viewport = Rect(0, 0, *SMALLEST_LAYOUT)
        self.limits: Rect | None = None  # the centre stays inside, so the board cannot be lost
        self._glide: _Glide | None = None

    @property
    def sight(self) -> Rect:
        """The part of the board that the viewport shows."""
        return Rect.around(self.centre, self.viewport.w / self.zoom, self.viewport.h / self.zoom)

    @property
    def gliding(self) -> bool:
        return self._glide is not None

    def to_screen(self, point: Point) -> Point:
        x, y, w, h = self.viewport
        return (
            x + w / 2 + (point[0] - self.centre[0]) * self.zoom,
            y + h / 2 + (point[1] - self.centre[1]) * self.zoom,
        )

    def to_board(self, point: Point) -> Point:
        return (
            self.centre[0] + (point[0] - self.viewport.cx) / self.zoom,
            self.centre[1] + (point[1] - self.viewport.cy) / self.zoom,
        )

    def rect_to_screen(self, rect: Rect) -> Rect:
        return Rect(*self.to_screen(rect.corner), rect.w * self.zoom, rect.h * self.zoom)

    def sees(self, point: Point, margin: float = 0) -> bool:
        return self.viewport.inset(margin).contains(self.to_screen(point))

    def pan(self, dx: float, dy: float) -> None:
        """Moves the board by a distance on the screen."""
        self._glide = None
        centre = Rect(self.centre[0] - dx / self.zoom, self.centre[1] - dy / self.zoom, 0, 0)
        self.centre = (centre.kept_inside(self.limits) if self.limits else centre).corner

    def zoom_about(self, pointer: Point, notches: float) -> None:
        """Zooms, keeping the same spot of the board under the pointer."""
        spot = self.to_board(pointer)
        self.zoom = self._allowed(self.zoom * ZOOM_PER_NOTCH**notches)
        x, y = self.to_screen(spot)
        self.pan(pointer[0] - x, pointer[1] - y)

    def zoom_to_fit(self, area: Rect) -> float:
        """The zoom at which an area of the board fills the viewport."""
        return self._allowed(min(self.viewport.w / area.w, self.viewport.h / area.h))

    def glide_to(self, motion: Motion, point: Point, zoom: float | None = None, seconds: float = 0.6) -> None:
        goal_zoom = self._allowed(zoom or self.zoom)
        self._glide = _Glide(self.centre, self.zoom, point, goal_zoom, motion.start(seconds))

    def advance(self) -> None:
        if glide := self._glide:
            t = glide.tween.t
            self.centre = between(glide.origin, glide.goal, t)
            self.zoom = glide.origin_zoom + (glide.goal_zoom - glide.origin_zoom) * t
            if t == 1:
                self._glide = None

    def _allowed(self, zoom: float) -> float:
        return max(self.zoom_range[0], min(self.zoom_range[1], zoom))
