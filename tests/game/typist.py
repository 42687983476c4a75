"""The driver's gestures, made with keys alone."""

import pygame

from tests.game.driver import Driver


def kind_of(name):
    return (name or "").partition(":")[0]


class Gone(AssertionError):
    """The map moved with the focus, and for a while did not show what was sought."""


class Typist(Driver):
    """It has no pointer, so a "spot" is only the id of a region that the focus can reach."""

    presses = 0
    hurried = False  # no frame is drawn while the focus is on its way, which saves most of a long run
    unseen = frozenset()  # what the focus came to rest on, where its ring could not be seen

    def post(self, kind, **fields):
        assert kind in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT), "the mouse was touched"
        self.presses += kind == pygame.KEYDOWN
        super().post(kind, **fields)

    def tap(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.frame()

    def go_to(self, name):
        """By F6 to its kind, and then by Tab."""
        gestures, lost = self.ui.gestures, False
        for _press in range(2 * len(gestures.regions)):
            lost |= not self.has(name)
            if gestures.by_keyboard and gestures.focus == name:
                return self._look_for_focus()
            near = gestures.held or (gestures.by_keyboard and kind_of(gestures.focus) == kind_of(name))
            self._step(pygame.K_TAB if near or _press > len(gestures.regions) / 2 else pygame.K_F6)
        raise (Gone if lost else AssertionError)(f"the keys do not reach {name!r}")

    def _step(self, key):
        if not self.hurried:
            return self.tap(key)
        self.presses += 1
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.ui.handle(pygame.event.Event(kind, key=key, mod=0))
        if (region := self.ui.gestures.focused) and not region.clip.contains(region.rect.centre):
            self.frame()  # a list has scrolled, so every place is out of date

    def _look_for_focus(self):
        self.frame()
        region = self.ui.gestures.focused
        if region and not region.clip.contains(region.rect.centre):
            self.settle()  # a map or a list may be on its way
            region = self.ui.gestures.focused
            if region and not region.clip.contains(region.rect.centre):
                self.unseen |= {region.id}

    def reach(self, name):
        return name

    _spot = point = reach

    def hover(self, where):
        self.go_to(where)
        self.wait(1)

    def click(self, where, button=pygame.BUTTON_LEFT):
        self.go_to(where)
        self.key(pygame.K_RETURN if button == pygame.BUTTON_LEFT else pygame.K_i)

    def lift(self, source):
        self.go_to(source)
        self.tap(pygame.K_SPACE)

    def drop(self, target):
        self.go_to(target)
        self.key(pygame.K_SPACE)
