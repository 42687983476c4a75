"""The questions that procedures ask of advantages and treasures."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from engine.realm.components import MapChit
from engine.realm.content import CONTENT
from engine.realm.terms import Activity, DiceTable, Purpose


@dataclass(frozen=True, slots=True)
class Roll:
    table: DiceTable
    clearing: str
    weapon: str | None = None
    purpose: Purpose | None = None


@dataclass(frozen=True, slots=True)
class ExtraPhase:
    """6.2.2c: a phase for one `activity` or for any, perhaps only `where` it begins."""

    source: str
    activity: Activity | None = None
    where: Literal["dwelling", "cave"] | None = None


class Effect:
    """An exception to the procedures. The defaults change nothing."""

    extra_phase: ExtraPhase | None = None
    forgoes_sunlight = False
    extra_rest = 0
    picks_turn = False
    magic_sight = False
    knows_roads = False
    opens_doors = False

    def one_die(self, roll: Roll) -> bool:
        return False

    def modifier(self, roll: Roll) -> int:
        return 0

    def wards_off(self, monster_kind: str) -> bool:
        return False

    def quiets(self, chit: MapChit) -> bool:
        return False


EFFECTS: dict[str, Effect] = {}
"""By the id of an advantage or a treasure card."""

_SOURCES = {*CONTENT.treasures, *(name for who in CONTENT.characters.values() for name in who.advantages)}
E = TypeVar("E", bound=Effect)


def effect(*sources: str) -> Callable[[type[E]], type[E]]:
    def register(cls: type[E]) -> type[E]:
        for source in sources:
            if source not in _SOURCES:
                raise KeyError(source)
            EFFECTS[source] = cls()
        return cls

    return register


def grant_phase(
    source: str, activity: Activity | None = None, where: Literal["dwelling", "cave"] | None = None
) -> None:
    """Register an effect that does nothing but give an extra phase."""

    @effect(source)
    class Grant(Effect):
        extra_phase = ExtraPhase(source, activity, where)
