"""10.E.7.2.1: the components of a second or third set, which refer only to others of their own set."""

from collections.abc import Callable
from typing import TypeVar

from engine.core.content import Component
from engine.realm import components as c
from engine.realm.sets import marked

C = TypeVar("C", bound=Component)


def marking(*fields: str) -> Callable[[C, int], C]:
    """Makes copies in which these fields, each an id or a tuple of ids, carry the mark of the set."""

    def copy(values: C, number: int) -> C:
        changes = {
            field: marked(names, number) if isinstance(names, str) else marked_all(names, number)
            for field in fields
            if (names := getattr(values, field))
        }
        return values.model_copy(update=changes) if changes else values

    return copy


def marked_all(names: tuple[str, ...], number: int) -> tuple[str, ...]:
    return tuple(marked(name, number) for name in names)


def copy_of_item(item: c.Item, number: int) -> c.Item:
    """10.E.7.7.2, 10.E.7.8."""
    copy: Callable[[c.Item, int], c.Item] = marking("reward_from", "returns_to")
    return copy(item, number)


def copy_of_chit(chit: c.MapChit, number: int) -> c.MapChit:
    """10.E.7.6: a site's chit names its own set's box."""
    return chit.model_copy(update={"call": marked(chit.call, number)}) if chit.kind == "site" else chit


def copy_of_appearance(signs: frozenset[str]) -> Callable[[c.Appearance, int], c.Appearance]:
    """10.E.7.5.1. The `signs` are the calls of warning and sound chits, which carry no mark."""

    def copy(box: c.Appearance, number: int) -> c.Appearance:
        callers = tuple(
            one if one.call in signs else one.model_copy(update={"call": marked(one.call, number)})
            for one in box.summoned_by
        )
        return box.model_copy(
            update={"summoned_by": callers, "group": box.group and marked(box.group, number)}
        )

    return copy
