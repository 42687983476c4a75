"""One error per kind of mistake."""

from collections.abc import Iterable, Mapping
from typing import Any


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


class Reason(str):
    """The `reason` among an error's values. It reads as English, and has a key for other languages."""

    key: str
    values: Mapping[str, object]

    @classmethod
    def keyed(cls, english: str, key: str, /, **values: object) -> "Reason":
        reason = cls(english)
        reason.key, reason.values = key, values
        return reason

    @classmethod
    def of_fault(cls, fault: Mapping[str, Any], prefix: str = "") -> "Reason":
        """From one of pydantic's errors, less the `prefix` of its message."""
        english, facts = fault["msg"].removeprefix(prefix), fault.get("ctx", {})
        raised = next(iter(getattr(facts.get("error"), "args", ())), None)
        if isinstance(raised, Reason):
            return cls.keyed(english, raised.key, **raised.values)
        return cls.keyed(english, fault["type"], **{name: str(fact) for name, fact in facts.items()})


def one_of(opening: str, known: Iterable[str]) -> Reason:
    expected = ", ".join(known)
    return Reason.keyed(f"{opening} {expected}", "one-of", expected=expected)
