"""Plays the app without a display, through the same pygame events that a mouse and keyboard send.

with Driver(tmp_path) as driver:            # on the title menu; or pass match=... or screen=...
    driver.click("title:quick")
    driver.drag("hero", "clearing:5")
    assert driver.shows("Plan your day") and driver.gestures == 2
"""

import os

import pygame

from art.studio import Mode
from game.app import App
from game.display import Display
from game.settings import Folders
from game.ui.sprites import BUDGET, Sprites

MOST_FRAMES = 5000
_PAINTED = Sprites(4 * BUDGET)
"""Painting is most of what a test costs, so drivers share what has been painted."""


class Driver:
    def __init__(self, folder, match=None, screen=None, size=(1280, 720), art=False, animation="off"):
        """`art` paints the large pictures too, for screenshots."""
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.event.clear()
        self.time = 0.0
        self.gestures = 0
        mode = Mode.AT_ONCE if art else Mode.STAND_INS
        self.app = App(Display(size), Folders.inside(folder), mode, lambda: self.time)
        if not art:
            self.app.ui.sprites = _PAINTED
        self.app.settings = self.app.settings.model_copy(update={"animation": animation})
        self.app.apply_settings()
        self.ui = self.app.ui
        if match:
            self.app.play(match)
        if screen:
            self.app.show(screen)
        self.settle()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.app.close()

    # ---- looking
    @property
    def session(self):
        return self.app.session

    def ids(self, prefix=""):
        return [name for name in self.ui.gestures.regions if name.startswith(prefix)]

    def has(self, name):
        return name in self.ui.gestures.regions

    def region(self, name):
        assert self.has(name), f"no region {name!r} among {self.ids()}"
        return self.ui.gestures.regions[name]

    def targets(self, name):
        """The places on the screen that accept a piece."""
        return [target for target in self.region(name).piece.targets if self.has(target)]

    def shows(self, words):
        return any(words in text for text in self.ui.texts)

    def screenshot(self, path):
        pygame.image.save(self.app.display.surface, path)

    def point(self, where):
        if not isinstance(where, str):
            return where
        spot = self.reach(where)
        assert spot, f"{where!r} is covered or out of sight"
        return spot

    def reach(self, name):
        """A spot at which the pointer really reaches a region, scrolled or panned into view if need be."""
        spot = self._spot(name)
        if spot is None and (region := self.region(name)).reveal:
            region.reveal(region.rect)
            self.ui.dirty = True
            self.settle()
            spot = self._spot(name) if self.has(name) else None
        return spot

    def _spot(self, name):
        region, regions = self.region(name), list(self.ui.gestures.regions.values())
        above = regions[self.ids().index(name) + 1 :]
        if self.ui.held:
            above = [other for other in above if other.solid or self.ui.gestures.accepts(other.id)]
        else:
            above = [other for other in above if other.solid or other.operable]
        shares = (0.5, 0.3, 0.7, 0.1, 0.9)
        x, y, w, h = region.rect
        for spot in ((x + w * across, y + h * down) for across in shares for down in shares):
            if region.contains(spot) and not any(other.contains(spot, 1) for other in above):
                return spot
        return None

    # ---- time
    def frame(self):
        """One turn of the app's loop. True if it drew."""
        return self.app.step(pygame.event.get())

    def wait(self, seconds):
        self.time += seconds
        self.frame()

    def settle(self):
        """Runs until animations and automatic passes are over, or a result waits to be read."""
        for _ in range(MOST_FRAMES):
            self.frame()
            ending = self.has("continue") and not self.session.secretive and self.session.busy()
            reading = self.app.overlays or ending or self.has("market:continue")
            passing = self.session and self.session.passing and not reading
            if not (self.ui.dirty or passing):
                return
            if passing or self.ui.motion.busy:
                self.time += 0.25
        raise AssertionError("the screen never came to rest")

    # ---- single events
    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))

    def _mouse(self, kind, where, **fields):
        x, y = self.point(where)
        self.post(kind, pos=(round(x * self.ui.scale), round(y * self.ui.scale)), **fields)

    def move(self, where):
        self._mouse(pygame.MOUSEMOTION, where, rel=(0, 0), buttons=(0, 0, 0))
        self.frame()

    def press(self, where, button=pygame.BUTTON_LEFT):
        self._mouse(pygame.MOUSEBUTTONDOWN, where, button=button)
        self.frame()

    def release(self, where, button=pygame.BUTTON_LEFT):
        self._mouse(pygame.MOUSEBUTTONUP, where, button=button)
        self.frame()

    def key_down(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.frame()

    def key_up(self, key, mod=0):
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.frame()

    # ---- gestures; `where` is a region's id or a logical point
    def hover(self, where):
        """Rests the pointer until the tooltip shows."""
        self.move(where)
        self.wait(1)

    def click(self, where, button=pygame.BUTTON_LEFT):
        spot = self.point(where)
        self.press(spot, button)
        self.release(spot, button)
        self._count()

    def right_click(self, where):
        self.click(where, pygame.BUTTON_RIGHT)

    def lift(self, source):
        """The first half of a drag."""
        x, y = self.point(source)
        self.press((x, y))
        self.move((x + 12, y + 12))

    def drop(self, target):
        self.release(target)
        self._count()

    def drag(self, source, target):
        self.lift(source)
        self.drop(target)

    def wheel(self, where, notches):
        self.move(where)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_y=float(notches))
        self._count()

    def key(self, key, mod=0):
        self.key_down(key, mod)
        self.key_up(key, mod)
        self._count()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.settle()

    def _count(self):
        self.gestures += 1
        self.settle()
