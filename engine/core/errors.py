"""One error per kind of mistake."""


class GameError(Exception):
    """A message key, with the values that the message needs."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def __str__(self) -> str:
        details = ", ".join(f"{name}={value!r}" for name, value in self.values.items())
        return f"{self.key} ({details})" if details else self.key


class IllegalChoice(GameError):
    """The choice is not on offer. The match is unchanged."""


class SaveError(GameError):
    """A save cannot be read or written."""


class ContentError(GameError):
    """A game's data is malformed."""


class OptionError(GameError):
    """A match cannot be started with these arguments."""
