"""The driver's gestures, made with keys alone."""

import pygame

from tests.game.driver import Driver


def kind_of(name):
    return (name or "").partition(":")[0]


class Typist(Driver):
    """It has no pointer, so a "spot" is only the id of a region that the focus can reach."""

    presses = 0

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
        gestures = self.ui.gestures
        for _press in range(2 * len(gestures.regions)):
            if gestures.by_keyboard and gestures.focus == name:
                return
            near = gestures.held or (gestures.by_keyboard and kind_of(gestures.focus) == kind_of(name))
            self.tap(pygame.K_TAB if near or _press > len(gestures.regions) / 2 else pygame.K_F6)
        raise AssertionError(f"the keys do not reach {name!r}")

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
