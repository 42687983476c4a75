"""The questions that a round of combat asks of a spell."""

from collections.abc import Callable
from typing import TypeVar

from engine.core.decisions import Rule
from engine.realm.content import SPELLS
from engine.realm.magic.instant import Instant
from engine.realm.state import Casting, RealmTable, State


class Working:
    """The defaults suit a spell that simply lies on its targets."""

    supreme = False
    """It comes to life before others of its speed."""
    waits = False
    """It works after others of its speed, which it must not affect."""

    def duplicates(self, state: State, casting: Casting, other: Casting) -> bool:
        """4.6.10e: whether a spell that is already on a target keeps this one off."""
        return casting.spell == other.spell

    def admits(self, state: State, casting: Casting, target: str) -> bool:
        return True

    def prepare(self, table: RealmTable, casting: Casting) -> Rule[None]:
        """Roll what must be known before simultaneous spells are compared."""
        yield from ()

    def clashes(self, casting: Casting, other: Casting) -> bool:
        """4.6.10e.2: whether a simultaneous duplicate would do something else."""
        return False

    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> Rule[None] | None:
        return None


WORKINGS: dict[str, Working] = {}
W = TypeVar("W", bound=Working)


def working(*spells: str) -> Callable[[type[W]], type[W]]:
    def register(cls: type[W]) -> type[W]:
        for spell in spells:
            if spell not in SPELLS:
                raise KeyError(spell)
            WORKINGS[spell] = cls()
        return cls

    return register
