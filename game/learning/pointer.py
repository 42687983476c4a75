"""The hand that shows what to drag, and where to."""

import math
from collections.abc import Callable, Sequence

from art.palette import CREAM, GLOW, INK
from art.paths import box, disc, poly, union
from art.pen import Pen
from game.learning.course import Cue
from game.ui import Point, Rect, Ui
from game.ui.geometry import between
from game.ui.regions import Region

STROKE_SECONDS, STROKES = 1.7, 2
DOT_SPACING, HAND_LENGTH = 22, 60
SIGNAL = "#7df0ff"  # unlike the gold in which the table itself lights things


def _hand(pen: Pen, from_above: bool) -> None:
    """Its fingertip is the origin."""
    fingers = [box(-5, 0, 10, 36, 5), box(4, 15, 9, 22, 4.5), box(12, 17, 9, 20, 4.5), box(20, 20, 8, 18, 4)]
    thumb = poly([(-17, 27), (-12, 22), (-2, 32), (2, 48), (-3, 45)])
    with pen.at(turn=204 if from_above else -24):
        hand = union([*fingers, thumb, disc(-14, 25, 4.2), box(-5, 27, 33, 24, 10)])
        pen.shadow(hand, 5)
        pen.fill(hand, CREAM)
        pen.line(hand, INK, 2)
        for x, y in ((4.5, 20), (12.5, 21), (20.5, 24)):
            pen.line(poly([(x, y), (x, 31)], close=False), INK, 1.4)
        cuff = box(-3, 48, 29, 8, 2)
        pen.fill(cuff, GLOW)
        pen.line(cuff, INK, 2)


def _dot(pen: Pen) -> None:
    pen.fill(disc(0, 0, 5.5), INK)
    pen.fill(disc(0, 0, 4), SIGNAL)


def _arrowhead(pen: Pen, degrees: int) -> None:
    with pen.at(turn=degrees):
        head = poly([(4, 0), (-18, -12), (-13, 0), (-18, 12)])
        pen.fill(head, SIGNAL)
        pen.line(head, INK, 1.8)


def _ring(pen: Pen, w: float, h: float, round_: bool) -> None:
    outline = box(0, 0, w, h, w / 2 if round_ else 10)
    pen.line(outline, SIGNAL, 7, blur=5)
    pen.line(outline, INK, 6)
    pen.line(outline, SIGNAL, 3.5)


class Pointer:
    """It keeps its own time, as the table's animations would hold the game up. Then it comes to rest."""

    def __init__(self, bring_into_view: Callable[[Sequence[Region]], object]) -> None:
        self._bring_into_view = bring_into_view
        self._shown: tuple[str, ...] = ()
        self._since: float | None = None

    def again(self) -> None:
        self._since = None

    def draw(self, ui: Ui, cue: Cue) -> None:
        if cue.regions != self._shown:
            self._shown, self._since = cue.regions, None
        regions = {name: ui.regions[name] for name in cue.regions if name in ui.regions}
        if (
            self._since is None and regions and not (ui.motion.busy or ui.held)
        ):  # or the map would be fought over
            self._since = ui.now
            self._bring_into_view(list(regions.values()))
            ui.dirty = True
        for region in regions.values():
            with ui.clip(region.clip):
                low = region.rect.h < 40 and not region.round  # as a line of text, with others close by
                ui.paint_in(region.rect.inset(-5, -2 if low else -5), _ring, region.round)
        if cue.use in regions:
            self._draw_gesture(ui, regions[cue.use], regions.get(cue.onto or ""))
        elif len(regions) == 1:  # a lone ring is easily lost among the scenery
            self._draw_marker(ui, *regions.values())

    def _draw_marker(self, ui: Ui, region: Region) -> None:
        bounce = 12 * math.sin(2 * math.pi * (self._stroke(ui) or 0)) ** 2
        with ui.clip(region.clip):
            ui.paint(_arrowhead, 90, at=(region.rect.cx, region.rect.y - 20 - bounce), size=16, zoom=1.75)

    def _draw_gesture(self, ui: Ui, source: Region, target: Region | None) -> None:
        stroke = self._stroke(ui)
        if target:
            _draw_arrow(ui, source.rect, target.rect)
        if ui.held or not source.clip.contains(source.rect.centre):
            return
        at = source.rect.cx + source.rect.w * 0.22, source.rect.cy + source.rect.h * 0.28
        if stroke is not None and target:
            t = min(1, max(0, stroke * 1.6 - 0.25))
            at = between(at, target.rect.centre, t * t * (3 - 2 * t))
        elif stroke is not None:
            away = 16 * math.sin(2 * math.pi * stroke) ** 2
            at = at[0] + away / 2, at[1] + away
        low = at[1] + HAND_LENGTH > ui.rect.bottom and not target  # or the window's edge would cut it off
        if low:
            at = at[0], at[1] - source.rect.h * 0.5
        ui.paint(_hand, low, at=at, bounds=(-40, -76, 104, 88) if low else (-24, -12, 88, 88))

    def _stroke(self, ui: Ui) -> float | None:
        """How far through its movement the hand is, if it is moving."""
        if self._since is None or math.isinf(ui.motion.speed) or ui.motion.reduced:
            return None
        strokes = (ui.now - self._since) / STROKE_SECONDS
        if strokes >= STROKES:
            return None
        ui.wake_in(1 / 60)
        return strokes % 1


def _draw_arrow(ui: Ui, source: Rect, target: Rect) -> None:
    """Dots from the rim of one to the rim of the other."""
    length = math.dist(source.centre, target.centre)
    steps = range(DOT_SPACING, round(length), DOT_SPACING)
    points: list[Point] = [between(target.centre, source.centre, step / length) for step in steps]
    aim = target.centred(min(target.w, 90), min(target.h, 90))
    clear = [point for point in points if not (source.inset(-8).contains(point) or aim.contains(point))]
    if not clear:
        return
    degrees = math.degrees(math.atan2(target.cy - source.cy, target.cx - source.cx))
    for point in clear[1:]:
        ui.paint(_dot, at=point, size=0)
    ui.paint(_arrowhead, round(degrees / 5) * 5, at=clear[0], size=16)
