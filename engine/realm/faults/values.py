"""Holds every id and number in a state against the table of what is allowed."""

from collections.abc import Iterable, Mapping, Sized
from itertools import chain
from operator import attrgetter
from typing import Any

from engine.realm.faults.allowed import ALLOWED, RECORD, Allowed, Keyed
from engine.realm.faults.copies import as_shipped, is_stray_copy
from engine.realm.sets import MARK
from engine.realm.state import State


def value_faults(state: State) -> list[str]:
    return strays(state, [state], ALLOWED)


def strays(state: State, records: Iterable[object], table: Mapping[type, Mapping[str, Allowed]]) -> list[str]:
    """The values that the table does not allow, in records of one kind and all that they hold."""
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
        elif kind in table:
            for name, inner in table[kind].items():
                check(map(attrgetter(name), values), inner, name)
        else:
            known = allowed(state) if callable(allowed) else allowed
            if kind is str and state.variant.packs and not (callable(allowed) and isinstance(known, Sized)):
                values = [as_shipped(value, state.variant.packs) for value in values]
            copies = {
                name: is_stray_copy(name, known, state.realms, exact=callable(allowed))
                for name in (set(values) if kind is str else ())
                if MARK in name
            }
            wrong = [
                value
                for value in values
                if (copies[value] if copies and value in copies else value not in known)
            ]
            faults.extend([f"{label} cannot be {value!r:.40}" for value in wrong])

    check(records, RECORD, "")
    return faults
