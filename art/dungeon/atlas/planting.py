"""Covering each terrain with its own scenery, clear of the roads, rivers and settlements."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from art.dungeon.atlas import scenery, survey
from art.dungeon.atlas.survey import BOUNDS, Chart, Plot
from art.palette import INK, lit
from art.paths import Point, disc, poly
from art.pen import Pen
from art.props import Prop, boulder, broadleaf, conifer, peak, plant, wheat

Planted = tuple[Point, Callable[[], object]]


class Growth(NamedTuple):
    prop: Prop
    colours: tuple[str, ...]
    number: int
    """How many are tried in a territory of the usual size."""
    size: float = 0.85
    room: float = 10
    """How far it keeps from roads, water and borders."""


def _mountain(pen: Pen, rng: Random, rock: str) -> None:
    peak(pen, rng, rng.uniform(27, 38), rng.uniform(40, 62), rock, rock != CINDER and rng.random() < 0.7)


def _field(pen: Pen, rng: Random, _colour: str) -> None:
    with pen.at(scale=0.55):
        wheat(pen, rng)


def _volcano(pen: Pen, rng: Random, _colour: str) -> None:
    with pen.at(scale=0.85):
        scenery.volcano(pen, rng)


LEAVES, NEEDLES = ("#5c9438", "#4a8434", "#74a43c", "#5c9438", "#3f7838", "#c08c30"), ("#2f6444", "#3a7048")
CINDER = "#75606a"
GROWTH = {
    "forest": (Growth(broadleaf, LEAVES, 150), Growth(conifer, NEEDLES, 70)),
    "plain": (
        Growth(_field, ("",), 4, room=24),
        Growth(scenery.knoll, ("#94b050", "#a8b858"), 9, 1.15, 20),
        Growth(broadleaf, LEAVES, 20, 0.72),
        Growth(scenery.tuft, ("#587830",), 60),
    ),
    "mountain": (
        Growth(_mountain, ("#b0a898", "#a8a4a4"), 60, room=19),
        Growth(conifer, NEEDLES, 40, 0.62),
        Growth(boulder, ("#a8a090",), 20, 0.6),
    ),
    "swamp": (
        Growth(scenery.pool, ("#4c8078", "#587c60"), 30, 1.15, 16),
        Growth(scenery.willow, ("#6c8c48", "#54784c"), 26),
        Growth(scenery.snag, ("#6c5c48",), 12),
        Growth(scenery.reeds, ("#94a050",), 70),
    ),
    "desert": (
        Growth(scenery.dune, ("#e8c47c",), 44, 1.35, 17),
        Growth(boulder, ("#c88458",), 9, 0.9),
        Growth(scenery.palm, ("#5c9440",), 7),
    ),
    "volcanic": (
        Growth(_mountain, (CINDER,), 8, room=22),
        Growth(scenery.fissure, ("#ff6420",), 13, 1, 15),
        Growth(boulder, ("#6c5c64",), 30, 0.7),
        Growth(scenery.snag, ("#2c2428",), 10, 0.7),
    ),
    "glacier": (
        Growth(_mountain, ("#d4e4f4",), 6, room=24),
        Growth(scenery.serac, ("#8cbce0", "#a4cce8"), 34, 0.95, 13),
        Growth(scenery.knoll, ("#d8e8f8",), 16, 1.1, 16),
        Growth(scenery.snowy_fir, NEEDLES, 10, 0.65),
    ),
    "sea": (Growth(scenery.wave, ("#d8f4f4",), 16, 1, 26),),
}
_UNSTAMPED = (_mountain, _field)
_IN_WINTER: dict[Prop, tuple[Prop, tuple[str, ...]]] = {
    broadleaf: (broadleaf, ("#dce8f0", "#c4d4dc", "#b4c8c4")),
    conifer: (scenery.snowy_fir, NEEDLES),
    scenery.knoll: (scenery.knoll, ("#dce8f0",)),
    scenery.tuft: (scenery.tuft, ("#98a48c",)),
    scenery.pool: (scenery.pool, ("#a8ccdc",)),
    scenery.willow: (scenery.willow, ("#a8bcb0",)),
}
_USUAL_AREA = 188 * 214


def plant_all(pen: Pen, chart: Chart, ways: Sequence[Point], coasts: Sequence[Sequence[Point]]) -> None:
    rng, things = Random(3), list[Planted]()
    taken = [*ways, *(point for line in coasts for point in line)]
    for index, plot in enumerate(chart.plots):
        if not plot.frozen:
            things += _grown(pen, rng, chart, index, taken)
        if plot.town:
            things.append((plot.centre, partial(scenery.settlement, pen, plot.town, plot.hostile)))
        if plot.terrain == "volcanic":
            things.append(((plot.centre[0] + 14, plot.centre[1] - 28), partial(_volcano, pen, rng, "")))
    if deeps := [plot.centre for plot in chart.plots if plot.terrain == "sea" and not plot.frozen]:
        for x, y in (deeps[len(deeps) // 4], deeps[-1]):
            things.append(((x - 10, y + 78), partial(scenery.sea_serpent, pen)))
    for at, paint in sorted(things, key=lambda thing: thing[0][1]):
        with pen.at(*at):
            paint()
    for plot in chart.plots:
        if plot.terrain != "sea" and not plot.town:
            _waystone(pen, plot)


def _waystone(pen: Pen, plot: Plot) -> None:
    stone = disc(*plot.centre, 15, 12)
    pen.shadow(stone, 2)
    pen.fill(stone, "#e6d6a4")
    pen.burn(stone, lit("#a88850", -0.1), 4)
    pen.line(stone, INK, 1.3)


def _grown(pen: Pen, rng: Random, chart: Chart, index: int, taken: Sequence[Point]) -> Iterator[Planted]:
    plot, outline = chart.plots[index], survey.outline(chart.centres, index)
    shape, lines = poly(outline), np.array([*taken, *outline])
    extent, (cx, cy) = shape.getBounds(), plot.centre
    left, top = max(extent.left(), BOUNDS[0]), max(extent.top(), BOUNDS[1])
    clearing = 0 if plot.terrain == "sea" else 54 if plot.town else 22
    placed: list[tuple[float, float, float]] = []
    for growth in GROWTH[plot.terrain]:
        prop, colours = growth.prop, growth.colours
        if chart.winter:
            prop, colours = _IN_WINTER.get(prop, (prop, colours))
        tries = 2 * growth.number * (extent.right() - left) * (extent.bottom() - top) / _USUAL_AREA
        for _ in range(0 if chart.winter and prop is _field else round(tries)):
            x, y, room = rng.uniform(left, extent.right()), rng.uniform(top, extent.bottom()), growth.room
            lift = room * (1.2 if prop is _mountain else 0.6)  # it hides what lies behind it, not before
            if not shape.contains(x, y) or np.hypot(x - cx, y - lift * 1.6 - cy) < clearing + room:
                continue
            if np.hypot(*(lines - (x, y - lift)).T).min() < room * 0.85:
                continue
            if any((x - a) ** 2 + ((y - b) * 1.25) ** 2 < ((room + r) * 0.68) ** 2 for a, b, r in placed):
                continue
            placed.append((x, y, room))
            colour, size = rng.choice(colours), growth.size * rng.uniform(0.85, 1.15)
            if prop in _UNSTAMPED:
                yield (x, y), partial(prop, pen, rng, colour)
            else:
                yield (x, y), partial(plant, pen, prop, colour, rng.randrange(4), size)
