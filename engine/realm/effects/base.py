"""The questions that procedures ask of advantages, treasures and spells."""

from collections.abc import Callable
from typing import Literal, TypeAlias, TypeVar

from engine.core.frozen import frozen
from engine.realm.components import ActionChit, MapChit
from engine.realm.content import CONTENT, SPELLS
from engine.realm.sets import in_sets
from engine.realm.terms import Activity, DiceTable, Purpose, Weight
from engine.realm.variants.abilities import ABILITIES
from engine.realm.variants.stages import SEASONED

Where: TypeAlias = Literal["dwelling", "cave", "mountain", "here"]
"""The last is the clearing in which the phase was recorded."""


@frozen
class Roll:
    table: DiceTable
    clearing: str
    weapon: str | None = None
    purpose: Purpose | None = None
    map_chits: tuple[str, ...] = ()
    """Those in the tile that he can show."""


@frozen
class ExtraPhase:
    """6.2.2c: a phase for one `activity` or for any, perhaps only `where` it begins."""

    source: str
    activity: Activity | None = None
    where: Where | None = None


class Effect:
    """An exception to the procedures. The defaults change nothing."""

    extra_phase: ExtraPhase | None = None
    forgoes_sunlight = False
    extra_rest = 0
    picks_turn = False
    magic_sight = False
    knows_roads = False
    opens_doors = False
    improvises = False
    """He chooses each phase as it comes."""
    works_from_afar = False
    """His regular phases may peer into, or enchant, any part of the map."""
    has_familiar = False
    picks_red_die = False
    effort_limit = 2
    mends_wounds = False
    armor_stops_wounds = False
    shifts: Literal["attack", "maneuver"] | None = None
    """What he may turn to another lane, once the plays are revealed, against slow opponents."""
    fades = False
    """He may hide at the end of each round."""
    fogs = False
    misleads = False
    lulls = False
    smokes = False
    defies_curses = False
    spares_alerted_chits = False
    needs_no_meditation = False
    precedence = 0
    """Of two effects that alter one value of a chit, the higher decides."""
    extra_stars = 0
    """This and the next three are for what works on a weapon."""
    keeps_alerted = False
    hits_on_ties = False
    ignores_armor = False

    def one_die(self, roll: Roll) -> bool:
        return False

    def modifier(self, roll: Roll) -> int:
        return 0

    def wards_off(self, monster_kind: str) -> bool:
        return False

    def quiets(self, chit: MapChit) -> bool:
        return False

    def alter(self, chit: ActionChit, printed: ActionChit) -> ActionChit:
        """An action chit's values, given those that earlier effects have left it."""
        return chit

    def move_time(self, size: Weight, time: int) -> int:
        """A denizen's."""
        return time


EFFECTS: dict[str, Effect] = {}
"""By the id of an advantage, a treasure card or a spell."""

_SOURCES = {
    *CONTENT.treasures,
    *SPELLS,
    *ABILITIES,
    SEASONED,
    *(name for who in CONTENT.characters.values() for name in who.advantages),
}
E = TypeVar("E", bound=Effect)


def _with_copies(source: str) -> tuple[str, ...]:
    return in_sets([source]) if source in CONTENT.treasures else (source,)


def effect(*sources: str) -> Callable[[type[E]], type[E]]:
    def register(cls: type[E]) -> type[E]:
        for source in sources:
            if source not in _SOURCES:
                raise KeyError(source)
            EFFECTS.update(dict.fromkeys(_with_copies(source), cls()))
        return cls

    return register


def grant_phase(source: str, activity: Activity | None = None, where: Where | None = None) -> None:
    """Register an effect that does nothing but give an extra phase."""

    if source not in _SOURCES:
        raise KeyError(source)
    for name in _with_copies(source):
        EFFECTS[name] = Effect()
        EFFECTS[name].extra_phase = ExtraPhase(name, activity, where)
