"""The whole map, without its names. It is far too slow to paint in a frame."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

import numpy as np
import skia

from art.dungeon.atlas import scenery, survey
from art.dungeon.atlas.planting import plant_all
from art.dungeon.atlas.survey import BOUNDS, Chart, Plot
from art.palette import INK, image, lit, mix, noise, radial
from art.paths import Path, Point, box, disc, poly, rough
from art.pen import SMOOTH, Pen

GROUND = {
    "plain": "#9db354",
    "forest": "#4f7a36",
    "mountain": "#8e8c70",
    "swamp": "#66784a",
    "desert": "#e2bc74",
    "volcanic": "#54434a",
    "glacier": "#dcebf4",
    "sea": "#24607a",
}
SNOW, SHALLOWS, SAND, TRACK = "#eef4fa", "#5cb0b0", "#e6d49c", "#ecd8a0"
_THAW = {"plain": 0.7, "forest": 0.62, "mountain": 0.75, "swamp": 0.42, "desert": 0.12, "volcanic": 0.08}
"""How much of each is white in winter."""


def ground_of(plot: Plot, winter: bool) -> str:
    if plot.frozen:
        return "#b8dae8"
    return mix(GROUND[plot.terrain], SNOW, _THAW.get(plot.terrain, 0) * winter)


def country(pen: Pen, chart: Chart) -> None:
    rng, centres = Random(7), chart.centres
    shapes = [poly(survey.outline(centres, index)) for index in range(len(centres))]
    rivers = [survey.river(centres, course) for course in chart.rivers]
    roads = [survey.way(centres[a], centres[b], 30) for a, b in chart.roads]
    _sea(pen, chart, shapes, rng)
    _land(pen, chart, shapes)
    _mottle(pen)
    for river in rivers:
        _river(pen, river)
    _roads(pen, chart, roads)
    coasts = [line for line, wet, other in _lines(chart) if wet != other]
    plant_all(pen, chart, [point for line in (*rivers, *roads) for point in line], coasts)
    _borders(pen, chart, rivers)
    x, y, w, h = BOUNDS
    pen.grain(box(*BOUNDS))
    dusk = radial(x + w / 2, y + h / 2, math.hypot(w, h) / 2, ["#140c0800", "#140c0888"], [0.62, 1])
    pen.fill(box(*BOUNDS), dusk)


def _lines(chart: Chart) -> Iterator[tuple[tuple[Point, ...], bool, bool]]:
    """Each border once, and whether there is sea on either side."""
    for index, plot in enumerate(chart.plots):
        for other, line in survey.borders(chart.centres, index):
            if other > index:
                yield line, plot.terrain == "sea", chart.plots[other].terrain == "sea"


def _coast(chart: Chart) -> Path:
    coast = Path()
    for line, wet, other in _lines(chart):
        if wet != other:
            coast.addPath(poly(line, False))
    return coast


def _sea(pen: Pen, chart: Chart, shapes: list[Path], rng: Random) -> None:
    coast = _coast(chart)
    pen.fill(box(*BOUNDS), GROUND["sea"])
    pen.line(coast, "#3a8c9c", 120, blur=30)
    pen.line(coast, SHALLOWS, 44, blur=10)
    for width, colour in ((46, "#d8f4ec20"), (28, "#d8f4ec30"), (13, "#f0fcf490")):
        pen.line(coast, colour, width)
    for plot, shape in zip(chart.plots, shapes, strict=True):
        if plot.frozen:
            pen.fill(rough(shape, 14, 5), ground_of(plot, True))
            pen.burn(shape, "#ffffff", 14)
            with pen.at(*plot.centre):
                for _ in range(16):
                    crack = [(rng.uniform(-80, 80), rng.uniform(-80, 70))]
                    crack.append((crack[0][0] + rng.uniform(20, 44), crack[0][1] + rng.uniform(-20, 20)))
                    pen.line(rough(poly(crack, False), 8, 3), "#5c8cb0a0", 1)


def _land(pen: Pen, chart: Chart, shapes: list[Path]) -> None:
    dry = [(plot, shape) for plot, shape in zip(chart.plots, shapes, strict=True) if plot.terrain != "sea"]
    land, coast = Path(), _coast(chart)
    for plot, shape in dry:
        land.addPath(shape)
        pen.fill(shape, ground_of(plot, chart.winter))
        pen.line(shape, ground_of(plot, chart.winter), 1.5)
    with pen.at(clip=land):
        for plot, shape in dry:
            pen.fill(shape, ground_of(plot, chart.winter), blur=13)
        for plot, _shape in dry:
            pen.fill(disc(*plot.centre, 52), lit(ground_of(plot, chart.winter), 0.3) + "90", blur=24)
        pen.line(coast, (SNOW if chart.winter else SAND) + "e0", 15, blur=3)
    pen.line(coast, INK + "e0", 1.8)


def _mottle(pen: Pen) -> None:
    _x, _y, w, h = BOUNDS
    value = 128 + 84 * (noise(w // 2, h // 2, 46, 5, 5) - 0.5)
    light = image(np.dstack([value + 5, value + 2, value - 6]))
    pen.c.drawImageRect(
        light, skia.Rect.MakeXYWH(*BOUNDS), SMOOTH, skia.Paint(BlendMode=skia.BlendMode.kOverlay)
    )


def _borders(pen: Pen, chart: Chart, rivers: list[list[Point]]) -> None:
    """Over the scenery, which would hide them."""
    water = {point for river in rivers for point in river}
    for line, wet, other in _lines(chart):
        if wet and other:
            pen.line(poly(line, False), "#d8f0f470", 1.4, dash=[2, 7])
        elif not wet and not other and all(math.dist(line[len(line) // 2], one) > 6 for one in water):
            pen.line(poly(line, False), INK + "a0", 4.4, dash=[5, 8])
            pen.line(poly(line, False), "#fff0c8e0", 2, dash=[5, 8])


def _river(pen: Pen, points: list[Point]) -> None:
    """It widens towards the sea."""
    for colour, more in ((SAND, 8), (INK, 2.6), ("#3f8ca8", 0), ("#74bcc8", -5)):
        for step, pair in enumerate(pairwise(points)):
            if (width := 4 + 12 * (step / len(points)) ** 0.6 + more) > 0:
                pen.line(poly(pair, False), colour, width)
    pen.fill(disc(*points[-1], 15), "#6cb8b8", blur=3)
    pen.line(poly(points[8:], False), "#f0fcf8b0", 1, dash=[7, 15])


def _roads(pen: Pen, chart: Chart, roads: list[list[Point]]) -> None:
    net = Path()
    for road in roads:
        net.addPath(rough(poly(road, False), 14, 1.6))
    for colour, width in (("#4a3418", 10), (TRACK, 7)):
        pen.line(net, colour, width)
    pen.line(net, "#a8885090", 1.2, dash=[5, 6])
    for first, second in chart.bridges:
        a, b = chart.centres[first], chart.centres[second]
        with pen.at(*survey.crossing(a, b), turn=math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))):
            scenery.bridge(pen)
