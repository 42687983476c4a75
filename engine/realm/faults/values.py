"""Holds every id and number in a state against the table of what is allowed."""

from collections.abc import Iterable
from itertools import chain
from operator import attrgetter
from typing import Any

from engine.realm.faults.allowed import ALLOWED, RECORD, Allowed, Keyed
from engine.realm.state import State


def value_faults(state: State) -> list[str]:
    faults: list[str] = []

    def check(column: Iterable[Any], allowed: Allowed, label: str) -> None:
        """One field of all the records of a kind at once, which is much quicker than each in turn."""
        values = [value for value in column if value is not None]
        if not values:
            return
        kind = type(values[0])
        if isinstance(allowed, Keyed):
            check(chain.from_iterable(values), allowed.keys, label)
            check(chain.from_iterable(map(dict.values, values)), allowed.values, label)
        elif kind is list or kind is tuple:
            check(chain.from_iterable(values), allowed, label)
        elif kind in ALLOWED:
            for name, inner in ALLOWED[kind].items():
                check(map(attrgetter(name), values), inner, name)
        else:
            known = allowed(state) if callable(allowed) else allowed
            faults.extend([f"{label} cannot be {value!r:.40}" for value in values if value not in known])

    check([state], RECORD, "")
    return faults
