"""The map with its tokens and pawns, and the camera that looks at it."""

import math
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial

import pygame

from art.kingdom.colours import COLOURS
from art.kingdom.tiles import SIDE, SQUARE, TOKEN_SIZE, TOKEN_SPOT
from art.palette import CREAM, GOLD, INK, RED, lit
from art.paths import disc, poly
from art.pen import Pen
from engine.kingdom import events as e
from engine.kingdom.board import HOME_SPOT, open_ends, spot_of, square_xy
from engine.kingdom.terms import Site
from engine.kingdom.views import HeroView, View
from game.kingdom import sprites
from game.kingdom.board.ground import Ground, art_at, spot_centre
from game.kingdom.context import Context
from game.kingdom.language import _
from game.kingdom.panels import notes
from game.playback import Beat
from game.ui import Camera, Point, Rect, Ui
from game.ui.geometry import between

USUAL_ZOOM, ZOOM_RANGE = 0.66, (0.15, 1.3)
HEADROOM = 84  # under the prompt bar
PAWN, SMALLEST_PAWN, SMALLEST_TOKEN = 132, 48, 24
ELBOW_ROOM = 120  # left round whatever is kept in sight, if the window allows


def square_centre(square: str) -> Point:
    x, y = square_xy(square)
    return x * SQUARE, y * SQUARE


def _area(points: Collection[Point], margin: float) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-margin)


def _footing(pen: Pen, size: float, colour: str) -> None:
    """Lifts a pawn off the busy map."""
    pool = disc(0, 0, size * 0.36, size * 0.22)
    pen.fill(disc(0, -size * 0.1, size * 0.36, size * 0.34), "#100804a0", blur=size * 0.07)
    pen.line(pool, INK, 6)
    pen.fill(pool, lit(colour, -0.45))
    pen.line(pool, lit(colour, 0.2), 3)


def _marker(pen: Pen) -> None:
    arrow = poly([(0, 0), (-15, -22), (0, -17), (15, -22)])
    pen.line(arrow, INK, 6)
    pen.line(arrow, CREAM, 2.5)
    pen.fill(arrow, "#e8402c")


class MapView:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.camera = Camera((0, -HEADROOM / 2 / USUAL_ZOOM), USUAL_ZOOM, ZOOM_RANGE)
        self.ground = Ground()
        self._chosen_zoom = self._zoom_given = USUAL_ZOOM

    # ---- places on the screen
    def size(self, units: float, least: float = 0) -> int:
        """In coarse steps, as each size is a painting."""
        return round(max(least, units * (self.ground.zoom or self.camera.zoom)) / 4) * 4

    def spot_rect(self, spot: str) -> Rect:
        return Rect.around(self.camera.to_screen(spot_centre(spot)), self.size(SIDE))

    def square_rect(self, square: str) -> Rect:
        return Rect.around(self.camera.to_screen(square_centre(square)), self.size(SQUARE * 0.8, 24))

    def token_rect(self, spot: str) -> Rect:
        x, y = spot_centre(spot)
        at = self.camera.to_screen((x + TOKEN_SPOT[0], y + TOKEN_SPOT[1]))
        return Rect.around(at, self.size(TOKEN_SIZE, SMALLEST_TOKEN))

    def spot_at(self, point: Point) -> str:
        x, y = self.camera.to_board(point)
        return f"{round(x / SIDE)},{round(y / SIDE)}"

    def square_at(self, point: Point) -> str | None:
        """None for a corner, where no road runs."""
        spot = self.spot_at(point)
        (x, y), (left, top) = self.camera.to_board(point), spot_centre(spot)
        offset = round((x - left) / SQUARE), round((y - top) / SQUARE)
        side = {(0, 0): "c", (0, -1): "n", (1, 0): "e", (0, 1): "s", (-1, 0): "w"}.get(offset)
        return side and f"{spot},{side}"

    # ---- drawing
    def prepare(self, view: View) -> None:
        """Orders the first pictures while the heroes are being chosen."""
        self.ground.prepare_table(self.ui)
        self.ground.prepare(self.ui, art_at(view, HOME_SPOT), self.camera.zoom)

    @contextmanager
    def board(self, rect: Rect, context: Context, beat: Beat | None) -> Iterator[None]:
        """Draws the tiles and tokens. Whatever is drawn inside is clipped to the map."""
        ui, view = self.ui, context.view
        self.camera.limits = _area([spot_centre(spot) for spot in view.tiles], SIDE)
        with ui.board("map", rect, self.camera):
            falling = beat.event.spot if beat and isinstance(beat.event, e.TileLaid) and beat.brief else None
            self.ground.draw(ui, self.camera, view, falling)
            if beat and falling:
                place, height = self.spot_rect(falling), 1 - beat.tween.t
                at = place.cx - 20 * height, place.cy - 60 * height
                self.ground.draw_tile(ui, art_at(view, falling), at, place.w, min(1, 1.3 - height))
            turning = beat.event.spot if beat and isinstance(beat.event, e.TokenRevealed) else None
            key = (
                view,
                context.kind,
                context.reader,
                turning,
                falling,
                self.camera.centre,
                self.camera.zoom,
                self.ground.zoom,
            )
            ui.part("places", key, partial(self._draw_places, context, turning, falling))
            if beat and turning:
                self._draw_turning(view, turning, beat.tween.linear)
            yield

    def _draw_places(self, context: Context, turning: str | None, falling: str | None) -> None:
        ui, view = self.ui, context.view
        choosing = bool(context.offered("move"))  # a tooltip would hide the destinations
        for spot in view.tiles:
            if spot == falling or not ui.visible.overlaps(place := self.spot_rect(spot)):
                continue
            if view.tiles[spot].site is not Site.ROAD:
                note = partial(notes.place_note, ui, context, spot)
                ui.region(f"place:{spot}", place, tip=None if choosing else note, inspect=note)
            if spot in view.tokens and spot != turning:
                self.draw_token(view, spot, self.token_rect(spot))

    def draw_token(self, view: View, spot: str, rect: Rect) -> None:
        """One that the viewer has looked at shows its face, under an eye."""
        ui, token = self.ui, view.tokens[spot]
        if token.token is None:
            sprites.token_back(ui, view.tiles[spot].site, rect.centre, rect.w)
            return
        sprites.token(ui, token.token, rect.centre, rect.w)
        if not token.face_up:
            ui.icon(
                "eye", (rect.x + rect.w * 0.16, rect.y + rect.h * 0.14), max(20, rect.w * 0.45), CREAM, INK
            )

    def _draw_turning(self, view: View, spot: str, progress: float) -> None:
        ui, rect, turn = self.ui, self.token_rect(spot), min(1, progress / 0.6)
        area, lifted = rect.inset(-14), rect.moved(0, -rect.h * 2 * turn * (1 - turn))
        with ui.offscreen(area) as sprite:
            if turn < 0.5:
                sprites.token_back(ui, view.tiles[spot].site, rect.centre, rect.w)
            else:
                self.draw_token(view, spot, rect)
        width = max(1, round(sprite.get_width() * abs(1 - 2 * turn)))
        narrowed = pygame.transform.smoothscale(sprite, (width, sprite.get_height()))
        if turn == 1:
            ui.glow(rect, True)
        ui.blit(narrowed, (rect.cx - width / ui.scale / 2, lifted.y - 14))

    def pawn_rect(self, view: View, hero: HeroView, beat: Beat | None = None) -> Rect:
        """Those who share a square stand side by side."""
        size = self.size(PAWN, SMALLEST_PAWN)
        if beat and isinstance(move := beat.event, e.Moved) and move.seat == hero.seat and move.path:
            way = [square_centre(square) for square in (move.start, *move.path)]
            gone = beat.tween.linear * (len(way) - 1)
            step = min(int(gone), len(way) - 2)
            x, y = self.camera.to_screen(between(way[step], way[step + 1], gone - step))
            y -= (gone - step) * (1 - gone + step) * size * 0.5
        else:
            crowd = [other.seat for other in view.heroes if other.square == hero.square and other.archetype]
            x, y = self.camera.to_screen(square_centre(hero.square))
            x += (crowd.index(hero.seat) - (len(crowd) - 1) / 2) * size * 0.42
        return Rect.around((x, y - size * 0.3), size * 0.62, size)

    def draw_pawn(self, hero: HeroView, at: Point) -> None:
        assert hero.archetype and hero.colour
        size = self.size(PAWN, SMALLEST_PAWN)
        self.ui.paint(_footing, size, COLOURS[hero.colour], at=(at[0], at[1] + size * 0.36), size=size * 0.8)
        sprites.pawn(self.ui, hero.archetype, hero.colour, at, size)
        if hero.legend:
            self.ui.icon("crown", (at[0] + size * 0.24, at[1] - size * 0.44), size * 0.34, GOLD, INK)

    def point_at(self, pawn: Rect) -> None:
        self.ui.paint(_marker, at=(pawn.cx, pawn.y - 2), size=52)

    def draw_pawns(
        self, context: Context, beat: Beat | None, fighting: int | None, lifted: int | None
    ) -> None:
        """The `lifted` seat's pawn is left for the caller to draw as a piece."""
        ui, view = self.ui, context.view
        placed = [hero for hero in view.heroes if hero.archetype and hero.colour and hero.seat != lifted]
        for hero in sorted(placed, key=lambda one: (one.seat == view.active, square_xy(one.square)[1])):
            rect = self.pawn_rect(view, hero, beat)
            self.draw_pawn(hero, rect.centre)
            if hero.seat == fighting:
                ui.icon("crossed-swords", (rect.cx, rect.y - 14), 38, (CREAM, RED), INK)
            elif hero.seat == view.active and not view.ending:
                self.point_at(rect)
            note = partial(notes.hero_tip, context, hero.seat)
            ui.region(
                f"hero:{hero.seat}", rect, tip=None if hero.seat == context.reader else note, inspect=note
            )

    def draw_buttons(self, corner: Point, view: View, seat: int) -> None:
        """Upwards from the lower left `corner`."""
        place = Rect(corner[0], corner[1] - 44, 44, 44)
        self.ui.button(
            "map:all", place, "", partial(self.fit, view), icon="map", tip=_("Show the whole kingdom.")
        )
        close, tip = partial(self.look_at, view, seat), _("Centre the map on your hero.")
        self.ui.button("map:me", place.moved(0, -52), "", close, icon="player", tip=tip)

    # ---- the camera
    def fit(self, view: View) -> None:
        free = open_ends(view.tiles) if view.drawn else {}
        area = _area([spot_centre(spot) for spot in (*view.tiles, *free)], SIDE * 0.6)
        self._go(area.centre, min(USUAL_ZOOM, self._zoom_for(area)))

    def look_at(self, view: View, seat: int) -> None:
        self._chosen_zoom = USUAL_ZOOM
        self._go(spot_centre(spot_of(view.heroes[seat].square)), USUAL_ZOOM)

    def keep_in_sight(self, points: Collection[Point], margin: float, aside: float = 0) -> None:
        """Moves as little as it can, and zooms out only for as long as it must.

        `aside` is the width of a panel that lies over the left of the map.
        """
        camera, area = self.camera, _area(points, margin)
        if not math.isclose(camera.zoom, self._zoom_given) and not self.ui.motion.busy:
            self._chosen_zoom = camera.zoom
        zoom = min(self._chosen_zoom, self._zoom_for(area, aside))
        port = self._port(aside)
        x, y = camera.centre
        shift = (port.cx - camera.viewport.cx) / zoom, (port.cy - camera.viewport.cy) / zoom
        seen = Rect.around((x + shift[0], y + shift[1]), port.w / zoom, port.h / zoom)
        spare = (min(ELBOW_ROOM, max(0, room) / 2) for room in (seen.w - area.w, seen.h - area.h))
        inside = area.kept_inside(seen.inset(*spare))
        goal = x + area.x - inside.x, y + area.y - inside.y
        self._zoom_given = zoom
        if abs(goal[0] - x) + abs(goal[1] - y) > 1 or not math.isclose(zoom, camera.zoom):
            camera.glide_to(self.ui.motion, goal, zoom, 0.35)

    def _port(self, aside: float = 0) -> Rect:
        return self.camera.viewport.cut_top(HEADROOM)[1].cut_left(aside)[1]

    def _zoom_for(self, area: Rect, aside: float = 0) -> float:
        port = self._port(aside)
        return max(ZOOM_RANGE[0], min(port.w / area.w, port.h / area.h))

    def _go(self, point: Point, zoom: float) -> None:
        self._zoom_given = zoom
        self.camera.glide_to(self.ui.motion, (point[0], point[1] - HEADROOM / 2 / zoom), zoom, 0.4)
