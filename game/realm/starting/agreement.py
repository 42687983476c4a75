"""The rules that the players have set so far. The engine says which can be combined."""

from collections.abc import Mapping
from typing import Any

from engine import OptionError
from engine.realm.options import Options
from engine.realm.variants.conflicts import Conflict, conflicts
from game.catalog import Choice, Toggle
from game.errors import explain
from game.realm.starting.switches import BY_KEY, DEFAULTS, SEVERAL


def _conflicts(values: Mapping[str, Any]) -> list[Conflict]:
    return list(conflicts(Options(**{key: value for key, value in values.items() if key != SEVERAL})))


def _in_words(conflict: Conflict) -> str:
    return explain(OptionError(conflict.reason, option=BY_KEY[conflict.option].label))


def _is_possible(key: str, value: object) -> bool:
    switch = BY_KEY.get(key)
    if switch is None or type(value) is not type(switch.default):
        return False
    if isinstance(switch, Choice):
        return value in switch.labels
    return isinstance(switch, Toggle) or value in range(1, switch.most + 1)


class Agreement:
    def __init__(self) -> None:
        self.values: dict[str, Any] = dict(DEFAULTS)

    @property
    def changes(self) -> dict[str, Any]:
        return {key: value for key, value in self.values.items() if value != DEFAULTS[key]}

    @property
    def fault(self) -> str | None:
        """Only a seed code or a preset from elsewhere can bring one."""
        return next(map(_in_words, _conflicts(self.values)), None)

    def refusal(self, key: str, value: object) -> str | None:
        found = _conflicts({**self.values, key: value})
        return next((_in_words(conflict) for conflict in found if conflict.option == key), None)

    def set(self, key: str, value: object) -> list[str]:
        """Whatever depended on the old value goes back to its default. Returns those options' names."""
        self.values[key] = value
        dropped = list(dict.fromkeys(conflict.option for conflict in _conflicts(self.values)))
        self.values.update({option: DEFAULTS[option] for option in dropped})
        return [BY_KEY[option].label for option in dropped]

    def load(self, options: Mapping[str, Any]) -> list[str]:
        """What they do not mention takes its default. Returns the keys that make no sense here."""
        sound = {key: value for key, value in options.items() if _is_possible(key, value)}
        self.values.update(DEFAULTS | sound)
        return [key for key in options if key not in sound]
