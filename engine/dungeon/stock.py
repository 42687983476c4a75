"""A table of components that content packs can add to."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

V = TypeVar("V")


class Stock(dict[str, V]):
    """Asked by id, it finds a pack's piece as quickly as any. It lists only those that ship."""

    def __init__(self, shipped: Mapping[str, V]) -> None:
        super().__init__(shipped)
        self._shipped = dict(shipped)
        self._games: dict[tuple[str, ...], dict[str, V]] = {(): self._shipped}
        vars(self).update(keys=self._shipped.keys, values=self._shipped.values, items=self._shipped.items)

    def of(self, packs: tuple[str, ...]) -> Mapping[str, V]:
        """All that a match with these packs has, given their digests."""
        if packs not in self._games:
            added = {
                name: one for pack in packs for name, one in dict.items(self) if name.endswith(f"__{pack}")
            }
            self._games[packs] = self._shipped | added
        return self._games[packs]

    def __iter__(self) -> Iterator[str]:
        return iter(self._shipped)

    def __len__(self) -> int:
        return len(self._shipped)
