"""The caret of a one-line text field."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.gestures import COMMAND_KEYS

_NOT_FOR_FIELDS = (
    pygame.K_TAB,
    pygame.K_ESCAPE,
    pygame.K_RETURN,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
)


@dataclass(slots=True)
class Editor:
    text: str
    caret: int
    limit: int
    on_change: Callable[[str], object]

    def insert(self, typed: str) -> None:
        typed = "".join(letter for letter in typed if letter.isprintable())
        before = self.text[: self.caret] + typed[: max(0, self.limit - len(self.text))]
        self._set(unicodedata.normalize("NFC", before), self.text[self.caret :])

    def press(self, key: int, modifiers: int) -> bool:
        """True if the field used the key. It takes all letters, so that typing sets off no hotkey."""
        if key == pygame.K_LEFT and modifiers & pygame.KMOD_ALT:
            return False  # it means Back
        before, after = self.text[: self.caret], self.text[self.caret :]
        command = modifiers & COMMAND_KEYS
        match key:
            case pygame.K_BACKSPACE:
                self._set("" if command else before[:-1], after)
            case pygame.K_DELETE:
                self._set(before, "" if command else after[1:])
            case pygame.K_LEFT:
                self.caret = max(0, self.caret - 1)
            case pygame.K_RIGHT:
                self.caret = min(len(self.text), self.caret + 1)
            case pygame.K_HOME:
                self.caret = 0
            case pygame.K_END:
                self.caret = len(self.text)
            case pygame.K_v if command:
                self.insert(pygame.scrap.get_text())
        return key not in _NOT_FOR_FIELDS

    def _set(self, before: str, after: str) -> None:
        self.text, self.caret = before + after, len(before)
        self.on_change(self.text)
