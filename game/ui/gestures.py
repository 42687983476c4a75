"""Turns mouse and key events into calls on the regions of the last frame."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import pygame

from art.sound import Sound
from game.ui.geometry import Point
from game.ui.motion import Clock
from game.ui.regions import Action, Hint, Region, Text

DRAG_THRESHOLD = 6
SNAP_SLACK = 16
KEY_PAN = 70
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
SHIFT_KEYS = (pygame.K_LSHIFT, pygame.K_RSHIFT)


@dataclass(frozen=True, slots=True)
class Hotkey:
    key: int
    ctrl: bool = False
    label: str = field(default="", compare=False)  # what it does, for the list of keys


@dataclass(slots=True)
class _Press:
    origin: Point
    region: Region | None
    background: Region | None
    moved: bool = False
    dragging: bool = False


class Gestures:
    """The state of the pointer, the keyboard focus and the piece in hand."""

    def __init__(
        self,
        clock: Clock,
        refuse: Callable[[Text], object],
        let_go: Callable[[Point, bool], object],
        cue: Callable[[Sound], object] = lambda sound: None,
    ) -> None:
        self._clock = clock
        self._refuse = refuse
        self._cue = cue
        self._let_go = let_go  # told where the piece in hand goes, and whether it was accepted
        self.regions: dict[str, Region] = {}
        self.hotkeys: dict[Hotkey, Action] = {}
        self.keys: set[int] = set()
        self.pointer: Point = (-1, -1)
        self.hover: Region | None = None
        self.hover_since = 0.0
        self.focus: str | None = None
        self.by_keyboard = False
        self.held: Region | None = None
        self.over: Region | None = None
        self.inspected: Hint = None
        self.deeds = 0  # grows whenever a screen's callback may have changed what it draws
        self._in_line: tuple[object, float, list[Region]] = (None, 0, [])
        self._press: _Press | None = None
        self._holding: Region | None = None

    # ---- what the frame asks
    @property
    def focused(self) -> Region | None:
        return self.regions.get(self.focus) if self.focus else None

    @property
    def pressed(self) -> str | None:
        return self._press.region.id if self._press and self._press.region else None

    @property
    def hand(self) -> Point:
        """Where the piece in hand is drawn."""
        if self.by_keyboard and (under := self.over or self.held):
            return under.rect.cx + 10, under.rect.cy - 14
        return self.pointer

    def accepts(self, region_id: str) -> bool:
        return bool(self.held and self.held.piece and region_id in self.held.piece.targets)

    def adopt(self, regions: dict[str, Region], hotkeys: dict[Hotkey, Action]) -> bool:
        """Takes over a finished frame's regions. True if that frame is already out of date."""
        before = self.appearance()
        self.regions, self.hotkeys = regions, hotkeys
        if self.held:
            again = regions.get(self.held.id)
            self.held = again if again and again.piece else None
        self._track()
        return self.appearance() != before

    def appearance(self) -> tuple[str | None, ...]:
        return tuple(region.id if region else None for region in (self.hover, self.held, self.over))

    # ---- finding regions
    def _above_or_below_pointer(self) -> list[Region]:
        """Topmost first. These few are searched several times for each move."""
        x = self.pointer[0]
        if self._in_line[0] is not self.regions or self._in_line[1] != x:
            regions = reversed(self.regions.values())
            near = [one for one in regions if -SNAP_SLACK <= x - one.rect[0] <= one.rect[2] + SNAP_SLACK]
            self._in_line = self.regions, x, near
        return self._in_line[2]

    def _under(self, slack: float = 0) -> Iterator[Region]:
        for region in self._above_or_below_pointer():
            if region.contains(self.pointer, 0 if region.solid else slack):
                yield region
                if region.solid:
                    return

    def _top(self, wanted: Callable[[Region], object]) -> Region | None:
        return next(filter(wanted, self._under()), None)

    def _drop_place(self) -> Region | None:
        if self.by_keyboard:
            return self.focused if self.focus and self.accepts(self.focus) else None
        exact = self._top(lambda region: self.accepts(region.id)) or self._top(lambda region: region.place)
        near = (region for region in self._under(SNAP_SLACK) if self.accepts(region.id))
        return exact or min(
            near, key=lambda region: math.dist(region.rect.centre, self.pointer), default=None
        )

    def _track(self) -> None:
        hover = self.focused if self.by_keyboard else next(self._under(), None)
        if (hover and hover.id) != (self.hover and self.hover.id):
            self.hover_since = self._clock()
        self.hover = hover
        self.over = self._drop_place() if self.held else None

    # ---- the mouse
    def move(self, point: Point) -> bool:
        """True if the move changes what is drawn."""
        before, last, by_keyboard = self.appearance(), self.pointer, self.by_keyboard
        self.pointer, self.by_keyboard = point, False
        if press := self._press:
            if not press.moved and math.dist(point, press.origin) > DRAG_THRESHOLD:
                last = press.origin
                self._begin_moving(press)
            if press.moved and not press.dragging and press.background and press.background.on_pan:
                self.deeds += not press.background.camera
                press.background.on_pan(point[0] - last[0], point[1] - last[1])
        self._track()
        return bool(self.held or self._press or by_keyboard or self.appearance() != before)

    def _begin_moving(self, press: _Press) -> None:
        source = press.region
        if source and source.piece:
            press.moved = press.dragging = True
            self._pick_up(source)
        elif press.background and press.background.on_pan:
            press.moved = True

    def press(self, button: int) -> None:
        if self.inspected:
            self.inspected = None
        elif button == pygame.BUTTON_RIGHT:
            if self.held:
                self.cancel()
            elif region := self._top(lambda region: region.inspect or region.tip):
                self.inspected = region.inspect or region.tip
        elif button in (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE):
            left = button == pygame.BUTTON_LEFT
            region = self._top(lambda region: region.operable) if left else None
            background = self._top(lambda region: region.on_pan or region.on_dismiss)
            self._press = _Press(self.pointer, region, background, moved=not left)
            self.focus = region.id if region else None
            if region and not self.held:
                self._hold(region)

    def release(self, button: int) -> None:
        if button not in (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE):
            return
        press, self._press = self._press, None
        self._hold(None)
        if press is None or (press.moved and not press.dragging):
            return
        clicked = self.regions.get(press.region.id) if press.region else None
        if press.dragging:
            self._drop()
        elif self.held:
            self._click_with_piece(clicked)
        elif clicked and clicked.contains(self.pointer):
            self._activate(clicked, prefer_click=True)
        elif press.background and press.background.on_dismiss and not press.region:
            self.deeds += 1
            press.background.on_dismiss()
        self._track()

    def _click_with_piece(self, clicked: Region | None) -> None:
        if clicked and self.held and not (self.over and self.accepts(self.over.id)):
            if clicked.id == self.held.id:
                return self.cancel()
            side_by_side = self.over and self.over.contains(self.held.rect.centre)  # as in a hand
            if clicked.piece and (side_by_side or not self.over):
                return self._pick_up(clicked)
            if clicked.solid:
                self.cancel()
                return self._activate(clicked, prefer_click=True)
        return self._drop()

    def wheel(self, notches: float) -> None:
        if self.held and self.held.piece and self.held.piece.on_wheel:
            if notches:
                self.deeds += 1
                self.held.piece.on_wheel(1 if notches > 0 else -1)
        elif not self.inspected and (region := self._top(lambda region: region.on_wheel)) and region.on_wheel:
            self.deeds += not region.camera
            region.on_wheel(notches)

    def lose_window(self) -> None:
        """Releases that happen in another window never arrive."""
        self.keys.clear()
        self._hold(None)
        self.cancel()

    # ---- pieces
    def _activate(self, region: Region, prefer_click: bool) -> None:
        if region.disabled:
            self._refuse(region.disabled)
        elif region.on_click and (prefer_click or not region.piece):
            self.deeds += 1
            self._cue(Sound.CLICK)
            region.on_click()
        elif region.piece:
            self._pick_up(region)

    def _hold(self, region: Region | None) -> None:
        if self._holding and self._holding.on_hold:
            self.deeds += 1
            self._holding.on_hold(False)
        self._holding = region
        if region and region.on_hold:
            self.deeds += 1
            region.on_hold(True)

    def _pick_up(self, region: Region) -> None:
        if region.disabled:
            self._refuse(region.disabled)
            return
        self.held = region
        self._cue(Sound.LIFT)
        if self.by_keyboard:
            places = self._stops()
            here = region.rect.centre
            self._focus_on(min(places, key=lambda place: math.dist(place.rect.centre, here), default=None))

    def _drop(self) -> None:
        held, place = self.held, self._drop_place()
        if held is None or held.piece is None:
            return
        if place and self.accepts(place.id):
            self._put_down(place.rect.centre, accepted=True)
            self.deeds += 1
            self._cue(Sound.PLACE)
            held.piece.on_drop(place.id)
            return
        put_back = not self.by_keyboard and held.contains(self.pointer)
        self.cancel()
        self.deeds += not put_back
        if (
            not put_back
            and held.piece.why_not
            and (reason := held.piece.why_not(place.id if place else None))
        ):
            self._refuse(reason)

    def cancel(self) -> None:
        if self.held:
            self._put_down(self.held.rect.centre, accepted=False)
        self._press = None

    def _put_down(self, point: Point, accepted: bool) -> None:
        self._let_go(point, accepted)
        # Tab goes on from the piece, but the focus is hidden so that Enter means the main button again.
        self.focus = self.held.id if self.held else None
        self.held = self.over = None
        self.by_keyboard = False

    # ---- the keyboard
    def type(self, text: str) -> None:
        if (box := self.focused) and box.on_text:
            self.deeds += 1
            box.on_text(text)

    def key_up(self, key: int) -> None:
        self.keys.discard(key)
        if key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER):
            self._hold(None)

    def key_down(self, key: int, modifiers: int) -> None:
        repeated = key in self.keys
        self.keys.add(key)
        self.deeds += 1
        key = pygame.K_RETURN if key == pygame.K_KP_ENTER else key
        focused = self.focused
        if focused and focused.on_edit and focused.on_edit(key, modifiers):
            return
        if key == pygame.K_TAB:
            self._tab(-1 if modifiers & pygame.KMOD_SHIFT else 1)
        elif key == pygame.K_F6:
            self._leap(-1 if modifiers & pygame.KMOD_SHIFT else 1)
        elif key in ARROWS and Hotkey(key) not in self.hotkeys:
            self._arrow(ARROWS[key])
        elif not repeated:  # a key left down must not answer one question after another
            self._command(key, modifiers)
        self._track()

    def _command(self, key: int, modifiers: int) -> None:
        focused = self.focused if self.by_keyboard else None
        confirm = key in (pygame.K_SPACE, pygame.K_RETURN)
        if self.inspected:
            self.inspected = None
        elif key == pygame.K_ESCAPE and self.held:
            self.cancel()
        elif confirm and self.held:
            self._drop()
        elif confirm and focused and focused.operable and not focused.on_text:
            self._hold(focused)
            self._activate(focused, prefer_click=key == pygame.K_RETURN)
        elif action := self.hotkeys.get(Hotkey(key, bool(modifiers & COMMAND_KEYS))):
            action()
        elif key == pygame.K_i and focused:
            self.inspected = focused.inspect or focused.tip
        elif key == pygame.K_ESCAPE:
            self.by_keyboard = False

    def _stops(self) -> list[Region]:
        if self.held:
            return [region for region in self.regions.values() if self.accepts(region.id)]
        return [region for region in self.regions.values() if region.operable]

    def _sights(self) -> list[Region]:
        """The stops, and whatever can only be read about."""
        if self.held:
            return self._stops()
        return [one for one in self.regions.values() if one.operable or one.inspect or one.tip]

    def _leap(self, step: int) -> None:
        """To the first of the next kind of thing, which is what an id begins with."""
        firsts: dict[str, Region] = {}
        for region in self._sights():
            firsts.setdefault(region.id.partition(":")[0], region)
        kinds, kind = list(firsts), (self.focus or "").partition(":")[0]
        if kinds:
            index = kinds.index(kind) + step if kind in kinds else min(0, step)
            self._focus_on(firsts[kinds[index % len(kinds)]])

    def _focus_on(self, region: Region | None) -> None:
        if region:
            self.focus, self.by_keyboard = region.id, True
            if region.reveal:
                region.reveal(region.rect)

    def _tab(self, step: int) -> None:
        stops = [one for one in self._sights() if self.held or one.operable or one.id == self.focus]
        ids = [region.id for region in stops]
        if stops:
            # At a table the first stop may be far across the map, so begin with the freest piece.
            ways = [len(one.piece.targets) if one.piece and not one.disabled else 0 for one in stops]
            first = ways.index(max(ways)) if step > 0 else -1
            index = ids.index(self.focus) + step if self.focus in ids else first
            self._focus_on(stops[index % len(stops)])

    def _arrow(self, direction: tuple[int, int]) -> None:
        dx, dy = direction
        origin = self.focused if self.by_keyboard else None
        if origin is None:
            board = next(
                (region for region in self.regions.values() if region.on_pan and region.on_wheel), None
            )
            if board and board.on_pan:
                board.on_pan(-dx * KEY_PAN, -dy * KEY_PAN)
            else:
                self._tab(dx + dy)
            return

        def ahead(region: Region) -> float:
            return (region.rect.cx - origin.rect.cx) * dx + (region.rect.cy - origin.rect.cy) * dy

        def detour(region: Region) -> float:
            aside = (region.rect.cx - origin.rect.cx) * dy + (region.rect.cy - origin.rect.cy) * dx
            return ahead(region) + 2.5 * abs(aside)

        self._focus_on(min((stop for stop in self._sights() if ahead(stop) > 1), key=detour, default=None))
