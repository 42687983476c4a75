"""Works the running app with the events that a mouse sends, and times the turns of its loop."""

import time
from collections.abc import Callable
from typing import Any

import pygame

from game.app import App
from game.screens.mishap import Mishap
from game.session import Session
from game.ui import Point
from game.ui.geometry import between

PATIENCE = 60  # seconds


class Hand:
    def __init__(self, app: App, clock: Callable[[], float] = time.perf_counter) -> None:
        self.app, self.ui, self._clock = app, app.ui, clock
        self.frames: list[float] = []  # seconds of work in each turn that drew
        self.paced = True

    @property
    def session(self) -> Session:
        if self.app.session is None:
            raise RuntimeError("no game is open")
        return self.app.session

    def has(self, region: str) -> bool:
        return region in self.ui.gestures.regions

    def centre(self, region: str) -> Point:
        return self.ui.gestures.regions[region].rect.centre

    # ---- time
    def turn(self) -> None:
        if self.paced:
            self.app.rest()
        started = self._clock()
        if self.app.turn():
            self.frames.append(self._clock() - started)
        if isinstance(self.app.screen, Mishap) or not self.app.running:
            raise RuntimeError("the app failed, or its window was closed")

    def until(self, done: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise RuntimeError("the app never came to what the bench was waiting for")
            self.turn()

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() >= end)

    def wait_for_paint(self) -> None:
        self.until(lambda: not (self.ui.dirty or self.ui.studio.busy))

    # ---- gestures
    def _post(self, kind: int, point: Point, **fields: Any) -> None:
        k = self.ui.scale / self.ui.pixels_per_point
        pygame.event.post(pygame.event.Event(kind, pos=(round(point[0] * k), round(point[1] * k)), **fields))

    def move(self, point: Point) -> None:
        self._post(pygame.MOUSEMOTION, point)
        self.turn()

    def press(self, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self._post(pygame.MOUSEBUTTONDOWN, point, button=button)
        self.turn()

    def release(self, button: int = pygame.BUTTON_LEFT) -> None:
        self._post(pygame.MOUSEBUTTONUP, self.ui.pointer, button=button)
        self.turn()

    def sweep(self, goal: Point, frames: int) -> None:
        start = self.ui.pointer
        for frame in range(1, frames + 1):
            self.move(between(start, goal, frame / frames))

    def click(self, region: str) -> None:
        self.press(self.centre(region))
        self.release()

    def wheel(self, notches: int) -> None:
        pygame.event.post(pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=notches, precise_y=float(notches)))
        self.turn()
