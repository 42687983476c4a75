"""One frame's way of looking at the map."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from art.palette import GLOW, INK
from art.paths import poly
from art.pen import Pen
from art.realm.terrain import CLEARING_RADIUS, RADIUS
from engine.realm.board import CLEARINGS, tile_of
from engine.realm.views import View
from game.realm.board.atlas import Atlas, Line, arc
from game.ui import Action, Camera, Point, Rect, Ui

USUAL_ZOOM = 0.85
STEPS = 8  # sprites come in few sizes, so that zooming rarely repaints them

ROUTE, HOPE, KNOWN, ASIDE, FLIGHT = "route", "hope", "known", "aside", "flight"
_Stroke = tuple[Point, Line, Rect]  # its middle on the board, and its course and bounds from there


def _trail(pen: Pen, line: Line, style: str) -> None:
    path = poly(line, False)
    if style == KNOWN:
        pen.line(path, INK, 13)
        pen.line(path, "#f4e2b0", 9.5)
        pen.line(path, "#256a72", 4, dash=[5, 9])
        return
    if style == ASIDE:
        pen.line(path, INK, 11)
        pen.line(path, "#5f4190", 8)
        pen.line(path, "#fffbe6", 4, dash=[0.1, 11])
        return
    if style == FLIGHT:
        tip, back = complex(*line[-1]), complex(*line[-2]) - complex(*line[-1])
        barbs = [tip + back / abs(back) * complex(20, side) for side in (-14, 14)]
        head = poly([(z.real, z.imag) for z in (barbs[0], tip, barbs[1])], False)
        for colour, width in ((INK, 14), ("#4c9ce0", 11), ("#ffffff", 4)):
            pen.line(path, colour, width, dash=[20, 18])
            pen.line(head, colour, width)
        return
    dash = [9, 17] if style == HOPE else None
    pen.line(path, GLOW + "90", 20, blur=5, dash=dash)
    pen.line(path, INK, 14, dash=dash)
    pen.line(path, "#f0a01c", 11, dash=dash)
    pen.line(path, "#fffbe6", 5, dash=dash or [0.1, 13])


def _stroke(points: Sequence[Point]) -> _Stroke:
    x, y = points[len(points) // 2]
    line = tuple((round(px - x, 1), round(py - y, 1)) for px, py in points)
    xs, ys = zip(*line, strict=True)
    return (x, y), line, Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-30)


@lru_cache(maxsize=256)
def _road_stroke(atlas: Atlas, start: str, end: str) -> _Stroke:
    road = atlas.road(start, end)
    ends = [complex(*atlas.clearings[place]) for place in (start, end) if place in atlas.clearings]
    free = [p for p in road if all(abs(complex(*p) - end) > CLEARING_RADIUS + 2 for end in ends)]
    return _stroke(free or road)


@dataclass(frozen=True, slots=True)
class Lens:
    ui: Ui
    camera: Camera
    atlas: Atlas
    view: View
    surveyed: Collection[str]  # the tiles on which chits and dwellings can be placed without delay
    picks: Mapping[str, Action]  # the pieces that a click would choose
    stands: dict[str, Point] = field(default_factory=dict)  # where each figure has been drawn
    tops: dict[str, float] = field(default_factory=dict)  # how high the pieces in a clearing reach
    size: float = field(init=False)  # of pieces: they shrink less than the map, so as to stay readable

    def __post_init__(self) -> None:
        size = max(0.5, min(1.375, round(self.camera.zoom / USUAL_ZOOM * STEPS) / STEPS))
        object.__setattr__(self, "size", size)

    @property
    def key(self) -> object:
        """For a part of the map that is drawn from the view alone. Its `id` spares comparing two views."""
        camera = self.camera
        return camera.centre, camera.zoom, camera.viewport, len(self.surveyed), id(self.view), self.view

    def at(self, place: str) -> Point:
        """A clearing or a tile."""
        return self.camera.to_screen(self.atlas.spot(place))

    def clearing(self, clearing: str) -> Rect:
        (x, y), across = self.at(clearing), round((2 * CLEARING_RADIUS + 6) * self.camera.zoom / 4) * 4
        return Rect(x - across / 2, y - across / 2, across, across)

    def shows(self, point: Point, reach: float = 120) -> bool:
        x, y, w, h = self.camera.viewport
        return -reach <= point[0] - x < w + reach and -reach <= point[1] - y < h + reach

    def clearings_near_the_window(self) -> list[str]:
        """All those of the tiles that show."""
        sight = self.camera.sight.inset(-RADIUS)
        return [
            clearing
            for tile, centre in self.atlas.tiles.items()
            if sight.contains(centre)
            for clearing in CLEARINGS[tile]
        ]

    def trail(self, start: str, end: str, style: str) -> None:
        """Marks a road, short of the clearings at its ends."""
        # Finding a road's course can take a frame, so it is left to the survey of its tile.
        ends = [place for place in (start, end) if place in self.atlas.clearings]
        in_sight = any(self.shows(self.at(place), 2 * RADIUS * self.camera.zoom) for place in ends)
        if in_sight and all(tile_of(place) in self.surveyed for place in ends):
            self._line(_road_stroke(self.atlas, start, end), style)

    def flight(self, start: str, end: str) -> None:
        """Marks a way through the air, between clearings or the middles of tiles."""
        if start != end:
            self._line(_stroke(arc(self.atlas.spot(start), self.atlas.spot(end))[2:-2]), FLIGHT)

    def _line(self, stroke: _Stroke, style: str) -> None:
        middle, line, bounds = stroke
        self.ui.paint(
            _trail, line, style, at=self.camera.to_screen(middle), bounds=bounds, zoom=self.camera.zoom
        )
