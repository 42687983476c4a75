"""What the bench reports."""

import math
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    """A value of None could not be measured, and the `note` says why. With no `target` it only informs."""

    key: str
    label: str
    value: float | None
    unit: str
    target: float | None = None
    at_least: bool = False
    note: str = ""

    @property
    def met(self) -> bool | None:
        if self.value is None or self.target is None:
            return None
        return self.value >= self.target if self.at_least else self.value <= self.target


def percentile(samples: Sequence[float], share: float) -> float:
    """The least sample that this share of them do not exceed."""
    return sorted(samples)[math.ceil(len(samples) * share) - 1]
