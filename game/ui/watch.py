"""Notes what a part of the screen asks while it is drawn, so as to know when its picture is out of date."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")
Question = tuple[Callable[..., object], tuple[Hashable, ...]]


@dataclass(slots=True)
class Reads:
    answers: dict[Question, object] = field(default_factory=dict)
    ids: set[str] = field(default_factory=set)  # of the regions whose look follows the pointer
    spoiled: bool = False  # something was read that cannot be asked again, such as the clock

    def still_hold(self) -> bool:
        """Asks them all, since asking is what keeps an animation alive."""
        changed = [ask for (ask, args), answer in self.answers.items() if ask(*args) != answer]
        return not (changed or self.spoiled)

    def take_in(self, inner: "Reads") -> None:
        self.answers.update(inner.answers)
        self.ids |= inner.ids
        self.spoiled |= inner.spoiled


class Watch:
    def __init__(self) -> None:
        self.reads: Reads | None = None  # those of the part that is being drawn

    def ask(self, question: Callable[..., T], *args: Hashable) -> T:
        answer = question(*args)
        if self.reads:
            self.reads.answers[question, args] = answer
        return answer

    def follow(self, region_id: str) -> None:
        if self.reads:
            self.reads.ids.add(region_id)

    def spoil(self) -> None:
        if self.reads:
            self.reads.spoiled = True
