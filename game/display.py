"""Where frames go: a window, or only memory."""

import os
import sys
from contextlib import suppress

import pygame

from art.palette import TEAL
from art.pen import Pen
from art.pieces import hero
from game.ui.geometry import FULL_SIZE, SMALLEST_WINDOW

_DESKTOP_SHARE = 0.9


def start_video() -> None:
    """SDL reads these hints as it starts."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    pygame.display.init()


class Display:
    """Frames that nobody watches, for screenshots and tests."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._surface = pygame.Surface(size, depth=32)

    @property
    def surface(self) -> pygame.Surface:
        return self._surface

    @property
    def pixels_per_point(self) -> float:
        return 1.0

    def present(self) -> None:
        """Shows the finished frame."""

    def set_full_screen(self, on: bool) -> None:
        """Only a window has a screen to fill."""

    def alert(self, title: str, text: str) -> None:
        """A message for when nothing can be drawn."""
        with suppress(OSError):
            print(title, text, sep="\n", file=sys.stderr)


class Window(Display):
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        start_video()
        desktop = pygame.display.get_desktop_sizes()[0]
        fit = _DESKTOP_SHARE * min(desktop[0] / FULL_SIZE[0], desktop[1] / FULL_SIZE[1])
        size = size or max(SMALLEST_WINDOW, (round(FULL_SIZE[0] * fit), round(FULL_SIZE[1] * fit)))
        self._window = pygame.Window("Realmtable", size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST_WINDOW
        self._full_screen = False
        pen = Pen(-32, -32, 64, 64)
        hero(pen, 0, -1, 30, "dragon", TEAL, 0)
        self._window.set_icon(pen.sprite())
        pygame.key.set_repeat(350, 35)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def pixels_per_point(self) -> float:
        return self.surface.get_width() / self._window.size[0]

    def present(self) -> None:
        self._window.flip()

    def alert(self, title: str, text: str) -> None:
        super().alert(title, text)
        with suppress(pygame.error):
            pygame.display.message_box(title, text, "error")

    def set_full_screen(self, on: bool) -> None:
        if on and not self._full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not on:
            self._window.set_windowed()
        self._full_screen = on
