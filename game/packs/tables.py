"""Tables of words and looks that also answer for the pieces of packs."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from engine.core.packs import LABELS

V = TypeVar("V")


class WithPacks(dict[str, V]):
    """It lists only what ships. For a pack's piece, `make` gives the value."""

    def __init__(
        self, shipped: Mapping[str, V], make: Callable[[str], V], among: Mapping[str, object] = LABELS
    ) -> None:
        super().__init__(shipped)
        self._make, self._among = make, among

    def __missing__(self, piece: str) -> V:
        if piece not in self:
            raise KeyError(piece)
        return self._make(piece)

    def __contains__(self, piece: object) -> bool:
        return super().__contains__(piece) or (piece in LABELS and piece in self._among)
