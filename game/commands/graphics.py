"""Checks that turn a machine's lack of graphics into one line."""

import os
import sys

from game.commands.arguments import CommandError
from game.commands.system import missing_libraries
from game.words import _

_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


def require_libraries() -> None:
    if missing := missing_libraries():
        problem = _("Missing system libraries: {names} (on Debian or Ubuntu: apt install {packages}).")
        raise CommandError(problem.format(names=", ".join(missing), packages=" ".join(missing.values())))


def require_display() -> None:
    """Without a display, SDL falls back in silence to a window that nobody can see."""
    import pygame

    from game.display import start_video

    no_display = _("There is no display to open a window on. Of the commands, only play needs one.")
    chosen = os.environ.get("SDL_VIDEODRIVER")
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not (chosen or desktop):
        raise CommandError(no_display)
    try:
        start_video()
        driver = pygame.display.get_driver()
    except pygame.error as error:
        raise CommandError(_("A window cannot be opened: {reason}.").format(reason=error)) from error
    if driver in _UNSEEN_DRIVERS and not chosen:
        pygame.display.quit()
        raise CommandError(no_display)
