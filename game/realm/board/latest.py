"""Figures that are worked out once for each view, however many frames show it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from engine.realm.views import View

T = TypeVar("T")


class Latest(Generic[T]):
    def __init__(self, work: Callable[[View], T]) -> None:
        self._work = work
        self._known: tuple[View, T] | None = None

    def __call__(self, view: View) -> T:
        if self._known is None or self._known[0] is not view:
            self._known = view, self._work(view)
        return self._known[1]
