"""A canvas that can be pointed at: named regions, pieces to drag, and the frame that holds them."""

import gc
import math
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

import pygame

from art import widgets
from art.palette import LEATHER
from art.sound import Sound
from art.studio import Mode, Studio
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect, between
from game.ui.gestures import SHIFT_KEYS, Gestures, Hotkey
from game.ui.motion import Motion, Tween
from game.ui.regions import Action, Hint, Piece, Region, Text
from game.ui.remarks import TIP_DELAY as TIP_DELAY
from game.ui.remarks import Remarks
from game.ui.sprites import silhouette

PIECE_MARGIN = 30
_YOUNG_OBJECTS = 1000


def _collect_garbage() -> Iterator[None]:
    """Little and often. Left to itself, the collector takes 10 ms from one frame in a hundred."""
    gc.collect(0)
    yield


@dataclass(frozen=True, slots=True)
class _Flight:
    """A piece that has been let go, on its way to its place or back home."""

    id: str
    sprite: pygame.Surface
    origin: Point
    goal: Point
    tween: Tween


class Stage(Canvas):
    def __init__(self, studio: Studio, motion: Motion) -> None:
        super().__init__(studio, motion.watch)
        self.motion = motion
        self._gestures = Gestures(motion.clock, self.refuse, self._let_go, motion.cue)
        self.dirty = True
        self.wake_at = math.inf
        self.pixels_per_point = 1.0  # above 1 on high-DPI screens, whose mouse events count in points
        self._regions: dict[str, Region] = {}
        self._hotkeys: dict[Hotkey, Action] = {}
        self._reveal: Callable[[Rect], object] | None = None
        self._seen = True
        self._modal = False  # whether the part being drawn has shut out what came before it
        self._in_hand: pygame.Surface | None = None
        self._flight: _Flight | None = None
        self.remarks = Remarks(self)

    # ---- questions
    @property
    def now(self) -> float:
        return self.motion.clock()

    @property
    def gestures(self) -> Gestures:
        self._watch.spoil()
        return self._gestures

    @property
    def pointer(self) -> Point:
        return self._watch.ask(self._pointer)

    def _pointer(self) -> Point:
        return self._gestures.pointer

    @property
    def hover(self) -> str | None:
        """The region under the pointer, or with the keyboard's focus."""
        return self._watch.ask(self._hover)

    def _hover(self) -> str | None:
        return self._gestures.hover.id if self._gestures.hover else None

    def hovers(self, id: str) -> bool:
        """As `hover == id`, but a part that asks this is not drawn again for every other region."""
        self._watch.follow(id)
        return self._hover() == id

    @property
    def held(self) -> str | None:
        """The piece in hand."""
        return self._watch.ask(self._held)

    def _held(self) -> str | None:
        return self._gestures.held.id if self._gestures.held else None

    @property
    def over(self) -> str | None:
        """The legal place on which the piece in hand would land now."""
        return self._watch.ask(self._over)

    def _over(self) -> str | None:
        place = self._gestures.over
        return place.id if place and self._gestures.accepts(place.id) else None

    @property
    def regions(self) -> Mapping[str, Region]:
        """Those named so far in this frame. Within a part, only the part's own."""
        return self._regions

    @property
    def shift(self) -> bool:
        return any(map(self.key_held, SHIFT_KEYS))

    def key_held(self, key: int) -> bool:
        return self._watch.ask(self._gestures.keys.__contains__, key)

    # ---- messages and time
    def toast(self, text: Text, warning: bool = False) -> None:
        self.remarks.say(text, warning)
        self.dirty = True

    def refuse(self, reason: Text) -> None:
        self.motion.cue(Sound.REFUSAL)
        self.toast(reason, warning=True)

    def wake_in(self, seconds: float) -> None:
        """Asks for another frame then. Ask again on each frame until it is due."""
        self.wake_at = min(self.wake_at, self.now + seconds)

    # ---- regions
    def _add(self, region_id: str, rect: Rect, round: bool = False, lit: bool = True) -> Region:
        self._regions.pop(region_id, None)
        region = self._regions[region_id] = Region(region_id, rect, self.visible, round)
        region.reveal = self._reveal
        if (held := self._gestures.held) and held.piece and region_id in held.piece.targets:
            over = self._gestures.over is not None and self._gestures.over.id == region_id
            if lit or over:
                self.glow(rect.inset(-2), round, filled=over)
        return region

    def region(
        self,
        id: str,
        rect: Rect,
        on_click: Action | None = None,
        *,
        round: bool = False,
        tip: Hint = None,
        inspect: Hint = None,
        disabled: Text | None = None,
        solid: bool = False,
    ) -> Region:
        """Names an area. Later regions lie on top, and a repeated id replaces the earlier one."""
        region = self._add(id, rect, round)
        region.on_click, region.disabled, region.solid = on_click, disabled, solid
        region.tip, region.inspect = tip, inspect
        return region

    def target(
        self,
        id: str,
        rect: Rect,
        on_click: Action | None = None,
        *,
        round: bool = False,
        tip: Hint = None,
        inspect: Hint = None,
        lit: bool = True,
    ) -> None:
        """A place for pieces. It glows while the piece in hand lists it, so call this after drawing it.

        One that is not `lit` glows only under the piece.
        """
        region = self._add(id, rect, round, lit)
        region.on_click, region.tip, region.inspect, region.place = on_click, tip, inspect, True

    def block(self, rect: Rect) -> None:
        """Keeps the pointer from whatever was drawn beneath a panel."""
        self._add(f"block:{rect.w:.0f}x{rect.h:.0f}:{rect.x:.0f},{rect.y:.0f}", rect).solid = True

    def draggable(
        self,
        id: str,
        rect: Rect,
        draw: Callable[[Point], object],
        targets: Collection[str],
        on_drop: Callable[[str], object],
        *,
        why_not: Callable[[str | None], Text | None] | None = None,
        on_click: Action | None = None,
        on_wheel: Callable[[int], object] | None = None,
        round: bool = False,
        tip: Hint = None,
        inspect: Hint = None,
        disabled: Text | None = None,
    ) -> None:
        """Draws a piece with `draw(centre)` and lets it be carried to the regions named in `targets`.

        `why_not` gets the `target` that refused the piece, or None for a drop on nothing. A click picks the
        piece up unless there is an `on_click`. `on_wheel` gets 1 or -1 while the piece is in hand.
        """
        if id == self._held() or (self._flight and self._flight.id == id):
            with self.faded(rect, 0.35):
                draw(rect.centre)
        else:
            draw(rect.centre)
        region = self.region(id, rect, on_click, round=round, tip=tip, inspect=inspect, disabled=disabled)
        region.piece = Piece(draw, targets, on_drop, why_not, on_wheel)

    def hotkey(self, key: int, action: Action, ctrl: bool = False, label: str = "") -> None:
        """One with a `label` is in the list of keys."""
        hotkey = Hotkey(key, ctrl, label)
        self._hotkeys.pop(hotkey, None)  # or it would keep an earlier label
        self._hotkeys[hotkey] = action

    def modal(self, on_close: Action | None = None, dim: float = 0.6) -> None:
        """Dims and disables all drawn so far. Esc, or a click outside later panels, calls `on_close`."""
        self._shut_out()
        if dim:
            self.darken(self.rect, dim)
        self._add("outside", self.rect).solid = True
        if on_close:
            self._regions["outside"].on_dismiss = on_close
            self.hotkey(pygame.K_ESCAPE, on_close)

    def _shut_out(self) -> None:
        self._regions.clear()
        self._hotkeys.clear()
        self._modal = True

    @contextmanager
    def board(self, id: str, rect: Rect, camera: Camera, on_click: Action | None = None) -> Iterator[None]:
        """Clips to a map that pans (drag, arrow keys) and zooms (wheel, + and -)."""
        camera.viewport = rect
        camera.advance()
        region = self._add(id, rect)
        region.on_pan, region.on_dismiss, region.camera = camera.pan, on_click, True
        region.on_wheel = lambda notches: camera.zoom_about(self.pointer, notches)
        for key in (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS):
            self.hotkey(key, lambda: camera.zoom_about(rect.centre, 2))
        for key in (pygame.K_MINUS, pygame.K_KP_MINUS):
            self.hotkey(key, lambda: camera.zoom_about(rect.centre, -2))

        def reveal(wanted: Rect) -> None:
            # A glide that is under way would carry it out of sight.
            if camera.gliding or not rect.inset(rect.w / 5, rect.h / 4).contains(wanted.centre):
                camera.glide_to(self.motion, camera.to_board(wanted.centre), seconds=0.25)

        with self._revealing(rect, reveal):
            yield

    @contextmanager
    def _revealing(self, rect: Rect, reveal: Callable[[Rect], object]) -> Iterator[None]:
        outer, self._reveal = self._reveal, reveal
        try:
            with self.clip(rect):
                yield
        finally:
            self._reveal = outer

    # ---- the frame
    def frame(
        self, surface: pygame.Surface, scale: float, draw: Callable[[Self], object], seen: bool = True
    ) -> None:
        """A frame that is not `seen` only brings the regions up to date."""
        self._begin(surface, scale)
        self._seen = seen
        if not seen:
            self.ration.forgo()
        self.dirty, self.wake_at = False, math.inf
        was_moving = self.motion.busy
        if self._flight and self._flight.tween.done:
            self._flight = None
        self._regions, self._hotkeys = {}, {}
        self.fill(self.rect, LEATHER)
        draw(self)
        self.dirty |= self._gestures.adopt(self._regions, self._hotkeys)
        self._regions, self._hotkeys = {}, {}  # whatever the overlays draw cannot be pointed at
        self._draw_hand()
        self._draw_focus()  # after the piece in hand, which may be larger than its place
        self.remarks.draw()
        if seen and not self.ration.overwhelmed:
            self._end()
        if self._studio.mode is Mode.BACKGROUND and gc.get_count()[0] > _YOUNG_OBJECTS:
            self.ration.put_off(_collect_garbage(), awaited=False)
        self.ration.end_frame(seen)
        self.motion.end_frame()
        self.dirty |= was_moving or self.motion.busy or self.ration.owing

    def forget_gestures(self) -> None:
        """Leaves nothing of one screen, or of one player, in hand or in the air."""
        self._gestures.cancel()
        self._gestures.inspected = self._gestures.focus = self._flight = None
        self.remarks.forget()
        self.ration.lift()
        self.dirty = True

    def _draw_focus(self) -> None:
        if self._gestures.by_keyboard and (region := self._gestures.focused):
            self.paint_in(region.rect.inset(-5), widgets.focus_ring, region.round)

    def _draw_hand(self) -> None:
        held, self._in_hand = self._gestures.held, None
        if held and held.piece:
            area = Rect.around((0, 0), held.rect.w, held.rect.h).inset(-PIECE_MARGIN)
            with self.offscreen(area) as self._in_hand:
                held.piece.draw((0, 0))
            self._draw_lifted(self._in_hand, self._gestures.hand, 1)
        if flight := self._flight:
            t = flight.tween.t
            self._draw_lifted(flight.sprite, between(flight.origin, flight.goal, t), 1 - t)

    def _draw_lifted(self, sprite: pygame.Surface, centre: Point, lift: float) -> None:
        x, y = Rect.around(centre, sprite.get_width() / self.scale, sprite.get_height() / self.scale).corner
        self.blit(silhouette(sprite, 4 * self.scale), (x + 8 * lift, y + 16 * lift))
        self.blit(sprite, (x, y))

    def _let_go(self, goal: Point, accepted: bool) -> None:
        if self._in_hand and self.held:
            tween = self.motion.start(0.12 if accepted else 0.3)
            self._flight = _Flight(self.held, self._in_hand, self._gestures.hand, goal, tween)

    # ---- events
    def handle(self, event: pygame.event.Event) -> None:
        self.ration.start_clock()
        self._handle(event)
        if not self.dirty:
            self.ration.stop_clock()

    def _handle(self, event: pygame.event.Event) -> None:
        gestures = self._gestures
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            k = self.pixels_per_point / self.scale
            self.dirty |= gestures.move((event.pos[0] * k, event.pos[1] * k))
        match event.type:
            case _ if self.remarks.takes(event):
                pass
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                gestures.press(event.button)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                gestures.release(event.button)
            case pygame.MOUSEWHEEL:
                gestures.wheel(getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN:
                gestures.key_down(event.key, event.mod)
            case pygame.KEYUP:
                gestures.key_up(event.key)
            case pygame.TEXTINPUT:
                gestures.type(event.text)
            case pygame.WINDOWFOCUSLOST:
                gestures.lose_window()
            case _:
                return
        self.dirty = True
