"""A day's routes and deaths, drawn on the map."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from art.palette import BONE, CREAM, GLOW, INK
from art.paths import poly
from art.pen import Pen
from art.realm.terrain import CLEARING_RADIUS
from engine.realm.terms import EDGE
from game.realm import sprites, words
from game.realm.aftermath.days import Leg, Outing
from game.realm.board import tokens
from game.realm.board.atlas import Atlas, Line, along, arc
from game.realm.board.lens import Lens
from game.realm.language import _
from game.ui import Rect

LANES = (0, 9, -9)
"""Routes that share a road lie side by side."""
GRAVES_ACROSS = 4


def _route(pen: Pen, line: Line, colour: str, walked: bool, chosen: bool) -> None:
    path, width, dash = poly(line, False), 11 if chosen else 8, None if walked else (18, 18)
    if chosen:
        pen.line(path, GLOW + "c0", width + 14, blur=4, dash=dash)
    pen.line(path, INK, width + 6, dash=dash)
    pen.line(path, CREAM, width + 3, dash=dash)
    pen.line(path, colour, width - 1, dash=dash)
    tail, tip = complex(*along(line, 0.5)), complex(*along(line, 0.62))
    if tip != tail:
        ahead = (tip - tail) / abs(tip - tail) * (width + 5)
        corners = (tip + ahead, tip + ahead * (-0.8 + 0.9j), tip - ahead * 0.35, tip + ahead * (-0.8 - 0.9j))
        head = poly([(z.real, z.imag) for z in corners])
        pen.line(head, INK, 7)
        pen.line(head, CREAM, 4)
        pen.fill(head, colour)


def _is_on(atlas: Atlas, place: str) -> bool:
    return place in atlas.clearings or place in atlas.tiles


def _course(atlas: Atlas, leg: Leg) -> Line:
    """Short of the clearings at its ends, and empty where the map has no such places."""
    ends = [place for place in leg[:2] if place != EDGE]
    if leg.walked and all(place in atlas.clearings for place in ends):
        line = atlas.road(leg.start, leg.end)
    elif all(_is_on(atlas, place) for place in leg[:2]):
        line = arc(atlas.spot(leg.start), atlas.spot(leg.end))
    else:
        return ()
    spots = [complex(*atlas.spot(place)) for place in ends]
    return tuple(p for p in line if all(abs(complex(*p) - spot) > CLEARING_RADIUS + 4 for spot in spots))


def _beside(line: Line, distance: float) -> Iterator[complex]:
    steps = [(a, b) for a, b in pairwise(complex(*point) for point in line) if a != b]
    for index, (a, b) in enumerate(steps, 1):
        aside = (b - a) / abs(b - a) * 1j * distance
        yield from (a + aside, b + aside) if index == len(steps) else (a + aside,)


class Routes:
    def __init__(self, atlas: Atlas, outings: Mapping[str, Outing]) -> None:
        self._outings = outings
        self._lines: list[tuple[str, bool, complex, Line, Rect]] = []
        uses: dict[frozenset[str], int] = {}
        for name, outing in outings.items():
            for leg in dict.fromkeys(outing.legs):
                road = frozenset(leg[:2])
                uses[road] = uses.get(road, -1) + 1
                lane = LANES[uses[road] % len(LANES)] * (1 if leg.start < leg.end else -1)
                if points := list(_beside(_course(atlas, leg), lane)):
                    origin = points[0]
                    line = tuple((round((z - origin).real, 1), round((z - origin).imag, 1)) for z in points)
                    xs, ys = zip(*line, strict=True)
                    bounds = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-30)
                    self._lines.append((name, leg.walked, origin, line, bounds))

    def draw(self, chosen: str | None, lens: Lens) -> None:
        for name, walked, origin, line, bounds in sorted(self._lines, key=lambda one: one[0] == chosen):
            at, colour = lens.camera.to_screen((origin.real, origin.imag)), sprites.look_of(name).colour
            lens.ui.paint(
                _route, line, colour, walked, name == chosen, at=at, bounds=bounds, zoom=lens.camera.zoom
            )

    def draw_graves(self, lens: Lens) -> None:
        ui, size, graves = lens.ui, lens.size, dict[str, int]()
        for name, outing in self._outings.items():
            if outing.died and _is_on(lens.atlas, outing.place):
                graves[outing.place] = beside = graves.get(outing.place, -1) + 1
                x, y = lens.at(outing.place)
                row, column = divmod(beside, GRAVES_ACROSS)
                at = x + (34 * column - 44) * size, y - (44 + 26 * row) * size
                ui.icon("tombstone", at, 54 * size, BONE, INK)
                tokens.character(ui, name, (at[0] + 2 * size, at[1] - 4 * size), 0.5 * size, False)
                tip = _("The {who} died here today.").format(who=words.name(name))
                ui.region(f"grave:{name}", Rect.around(at, 50 * size), tip=tip)
