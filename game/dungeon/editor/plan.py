"""The map being edited, and how the mouse and the keyboard work on it."""

import math
from collections.abc import Iterable
from functools import partial

import pygame

from art.dungeon import gloom
from art.palette import AMBER, CREAM, GLOW, GOLD, INK, RED
from engine.dungeon.adventures.homemade import Draft
from engine.dungeon.adventures.sheet import Doorway, Section
from engine.dungeon.terms import Light, Square, around
from game.dungeon.board import ground, marks
from game.dungeon.board.lens import HEADROOM, SQUARE, Lens, area_of, centre_of
from game.dungeon.editor import looks, wording
from game.dungeon.editor.hand import Hand
from game.dungeon.editor.pieces import GRID, Piece, pieces_of
from game.ui import Point, Rect, Ui
from game.ui.gestures import ARROWS

MAP = "editor:map"
RULED, FITS = "#3d3750", "#8fe07a"
BLANK_ZOOM, CLOSEST_FIT, FOOTROOM = 0.5, 0.625, 60
FAST_STEP = 4
_SPOTS = 8
"""To a square's side: the map is drawn again whenever the pointer crosses into another."""


class Plan:
    def __init__(self, ui: Ui, hand: Hand) -> None:
        self.ui, self.hand, self.lens = ui, hand, Lens(ui)
        self._floors = looks.Floors(self.lens)
        self._pointer: Point = ui.pointer
        self._pressed: tuple[Piece, Square] | None = None
        self._down = self._dragging = False
        self._strokes = 0
        self._framed = False

    # ---- the camera
    @property
    def pointed(self) -> bool:
        """Whether the hand is over the map."""
        return self.hand.keyed or self.lens.camera.viewport.contains(self.ui.pointer)

    def fit(self) -> None:
        self.lens.camera.glide_to(self.ui.motion, *self._overview(), 0.35)

    def _overview(self) -> tuple[Point, float]:
        squares, port = self.hand.work.sheet.owners(), self.lens.camera.viewport
        if not squares:
            return centre_of((GRID // 2, GRID // 2)), BLANK_ZOOM
        area = area_of(squares).inset(-SQUARE / 2)
        zoom = min(CLOSEST_FIT, port.w / area.w, (port.h - HEADROOM - FOOTROOM) / area.h)
        zoom = max(self.lens.camera.zoom_range[0], math.floor(zoom * SQUARE) / SQUARE)
        return (area.cx, area.cy - (HEADROOM - FOOTROOM) / 2 / zoom), zoom

    def go_to(self, square: Square | None = None) -> None:
        """Gives the keyboard the map, with its cursor on this square or else in sight."""
        camera, hand = self.lens.camera, self.hand
        seen = camera.sees(centre_of(square or hand.square), 2 * HEADROOM)
        hand.aim_at(square or (hand.square if seen else self.lens.square_at(camera.viewport.centre)))
        if square and not seen:
            camera.glide_to(self.ui.motion, centre_of(hand.square), seconds=0.35)
        self._pointer = self.ui.pointer
        self.listen()

    def listen(self) -> None:
        """The arrows, Space and Enter now work on the map."""
        self.ui.focus(MAP)

    def follow_pointer(self) -> None:
        if self.ui.pointer != self._pointer:
            self._pointer, self.hand.keyed = self.ui.pointer, False
        if not self.hand.keyed:
            x, y = self.lens.camera.to_board(self._pointer)
            self.hand.aim = x / SQUARE, y / SQUARE

    # ---- the mouse
    def _hold(self, down: bool) -> None:
        hand = self.hand
        self._pointer, hand.keyed, self._down = self.ui.pointer, False, down
        self.follow_pointer()
        if down:
            self._strokes += 1
            self._pressed = None if hand.held else next(((one, hand.square) for one in hand.under()), None)
        elif self._dragging:
            if self.pointed:
                hand.put_down()
            hand.let_go()
        self._dragging = False

    def _drag(self, dx: float, dy: float) -> None:
        hand = self.hand
        if self._down and self._pressed:
            hand.lift(*self._pressed)
            self._pressed, self._dragging = None, True
        elif self._down and hand.held and hand.held.piece.sort == "ground":
            self._paint_along(dx, dy)
        elif not self._dragging:
            self.lens.camera.pan(dx, dy)

    def _paint_along(self, dx: float, dy: float) -> None:
        (x, y), steps = self.ui.pointer, math.ceil(3 * math.hypot(dx, dy) / self.lens.side) or 1
        for back in range(steps, -1, -1):
            point = x - dx * back / steps, y - dy * back / steps
            if self.lens.camera.viewport.contains(point):
                self.hand.aim = self.lens.square_at(point)
                self.hand.put_down(("stroke", self._strokes))

    def _click(self) -> None:
        hand, top = self.hand, next(iter(self.hand.under()), None)
        if hand.held:
            hand.put_down()
        elif top and top == hand.selected:
            hand.lift(top)
        else:
            hand.select(top)

    def _wheel(self, notches: float) -> None:
        if self.hand.held and self.hand.held.piece.turns:
            self.hand.turn((notches < 0) - (notches > 0))
        else:
            self.lens.camera.zoom_about(self.ui.pointer, notches)

    # ---- the keyboard
    def _key(self, key: int, modifiers: int) -> bool:
        hand, camera = self.hand, self.lens.camera
        if key in ARROWS:
            if not (hand.keyed or self.pointed):
                self.go_to()
            step = FAST_STEP if modifiers & pygame.KMOD_CTRL else 1
            hand.aim_at((hand.square[0] + ARROWS[key][0] * step, hand.square[1] + ARROWS[key][1] * step))
            here = Rect(*self.lens.point(hand.square), 0, 0)
            inside = here.kept_inside(camera.viewport.inset(2 * HEADROOM))
            camera.pan(inside.x - here.x, inside.y - here.y)
            return True
        if key not in (pygame.K_SPACE, pygame.K_RETURN):
            return False
        if not (hand.keyed or self.pointed):
            self.go_to()
        under, chosen = hand.under(), hand.selected
        if hand.held:
            hand.put_down()
        elif key == pygame.K_RETURN:
            after = under[under.index(chosen) + 1 :] if chosen and chosen in under else []
            hand.select(next(iter(after + under), None))
        elif under:
            hand.lift(chosen if chosen and chosen in under else under[0])
        return True

    # ---- drawing
    def draw(self, rect: Rect) -> None:
        ui, lens, hand, camera = self.ui, self.lens, self.hand, self.lens.camera
        if not self._framed:
            camera.viewport, camera.limits = rect, Rect(0, 0, GRID * SQUARE, GRID * SQUARE)
            (camera.centre, camera.zoom), self._framed = self._overview(), True
        with ui.board(MAP, rect, camera):
            region = ui.regions[MAP]
            region.on_hold, region.on_pan, region.on_click = self._hold, self._drag, self._click
            region.on_wheel, region.on_edit = self._wheel, self._key
            lens.settle()
            self.follow_pointer()
            region.inspect = next((partial(wording.tip_of, one) for one in hand.under()), None)
            landing = hand.landing() if self.pointed else None
            sheet = landing.sheet if landing and landing.sheet else hand.work.sheet
            self._draw_void(rect)
            self._draw_sections(sheet)
            key = lens.stamp, sheet, hand.work.version, bool(hand.held)
            ui.part("editor:things", key, partial(self._draw_things, sheet))
            if landing:
                self._draw_landing(landing.piece, landing.sheet is not None)
            else:
                self._draw_choice()
            if hand.keyed:
                ui.paint(marks.sights, lens.side, CREAM, at=lens.point(hand.square), size=lens.side + 16)
            elif self.pointed:
                self._watch_pointer()

    def _draw_void(self, rect: Rect) -> None:
        ui, camera = self.ui, self.lens.camera
        if smoke := ui.studio.get(ground.GLOOM, 1.0):
            ui.cover(ui.stretched(smoke, ui.to_pixels(rect).size, True), rect.corner)
        else:
            ui.fill(rect, gloom.DARK)
        sight = camera.sight.clipped(Rect(0, 0, GRID * SQUARE + 1, GRID * SQUARE + 1))
        ruled, thin = camera.rect_to_screen(sight), 1 / ui.scale
        for x in range(math.ceil(sight.x / SQUARE), math.ceil(sight.right / SQUARE)):
            ui.fill(ruled._replace(x=camera.to_screen((x * SQUARE, 0))[0], w=thin), RULED)
        for y in range(math.ceil(sight.y / SQUARE), math.ceil(sight.bottom / SQUARE)):
            ui.fill(ruled._replace(y=camera.to_screen((0, y * SQUARE))[1], h=thin), RULED)

    def _draw_sections(self, sheet: Draft) -> None:
        kept = self.hand.work.sheet  # a piece that passes by must not have rooms painted again
        thresholds = {square for door in kept.doors for edge in door.edges for square in edge}
        for name, section in sheet.sections.items():
            was = kept.sections.get(name)
            own = (one for one, _ in was.glyphs() if one in thresholds) if was else ()
            doorways = tuple((x - was.at[0], y - was.at[1]) for x, y in own) if was else ()
            self._floors.draw(name, section, doorways)
            for square, _glyph in section.glyphs() if section.dark else ():
                self.ui.darken(self.lens.camera.rect_to_screen(area_of([square])), ground.SHADE[Light.DARK])

    def _draw_things(self, sheet: Draft) -> None:
        ui, lens, work = self.ui, self.lens, self.hand.work
        for piece in pieces_of(sheet):
            if not isinstance(piece.part, Section):
                looks.draw_thing(lens, piece)
            elif piece.part.main:
                corner = lens.rect(min(piece.squares)).corner
                ui.paint(marks.badge, 26, AMBER, "throne", at=corner, size=26)
            if (heroes := getattr(piece.part, "heroes", 1)) > 1:
                ui.pill(
                    f"{heroes}+", lens.rect(max(piece.squares)).moved(0, lens.side / 2).centre, GOLD[1], 15
                )
        for number, fault in enumerate(work.faults if not self.hand.held else (), 1):
            if fault.square:
                at = lens.rect(fault.square)
                ui.paint(marks.reach, lens.side, marks.DANGER, True, at=at.centre, size=lens.side)
                ui.paint(marks.counter, number, RED, at=(at.right, at.y), size=22)

    def _draw_landing(self, piece: Piece, fits: bool) -> None:
        lens = self.lens
        if not fits and piece.sort not in ("section", "ground"):
            looks.draw_thing(lens, piece)
        self._outline(piece, FITS if fits else marks.DANGER)
        if not fits:
            self.ui.icon("cancel", lens.rect(*piece.squares).centre, 24, marks.DANGER, INK)

    def _draw_choice(self) -> None:
        hand = self.hand
        if self.pointed and (under := hand.under()) and under[0] != hand.selected:
            self._outline(under[0], "#b8ac90")
        if chosen := hand.selected:
            self._outline(chosen, GLOW)

    def _outline(self, piece: Piece, colour: str) -> None:
        camera = self.lens.camera
        if isinstance(door := piece.part, Doorway):
            across = SQUARE * 0.7
            place = area_of(piece.squares).inset(*((0, across) if door.a[0] == door.b[0] else (across, 0)))
            x, y, w, h = camera.rect_to_screen(place)
            lines: Iterable[Rect] = (
                Rect(x, y, w, 0),
                Rect(x, y + h, w, 0),
                Rect(x, y, 0, h),
                Rect(x + w, y, 0, h),
            )
        else:
            lines = map(camera.rect_to_screen, _boundary(set(piece.squares)))
        for line in lines:
            self.ui.fill(line.inset(-1.5), colour)

    def _watch_pointer(self) -> None:
        hand, camera = self.hand, self.lens.camera
        under = [] if hand.held or self._down else [one for one in hand.under() if one.sort != "section"]
        x, y = (math.floor(axis * _SPOTS) for axis in hand.aim)
        spot = camera.rect_to_screen(Rect(*(axis * SQUARE / _SPOTS for axis in (x, y, 1, 1))))
        self.ui.region(f"editor:spot:{x},{y}", spot, tip=partial(wording.tip_of, under[0]) if under else None)


def _boundary(squares: set[Square]) -> Iterable[Rect]:
    """The edges that face outwards, in board units."""
    for x, y in squares:
        for far_x, far_y in around((x, y))[::2]:
            if (far_x, far_y) not in squares:
                edge = max(x, far_x), max(y, far_y), far_x == x, far_y == y
                yield Rect(*(length * SQUARE for length in edge))
