""" "Turno del Jugador Oscuro Artificial": its power, and then its creatures, one to a step."""

from collections.abc import Callable

from engine.core.decisions import Rule
from engine.core.game import Step
from engine.dungeon.advanced import bonds
from engine.dungeon.dark import activation, plans, powers
from engine.dungeon.dark.events import Calling, CreatureCalled
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.figures import Figure
from engine.dungeon.human import steps as human
from engine.dungeon.opponent import DARK_TURN
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable

CREATURES = "dark-creatures"
"""Its arguments are those yet to act, in order. `LATE` comes before the shooters that had no shot."""
LATE = "late"
_ORDER: tuple[Calling, ...] = ("caster", "shooter", "leader", "other")


def dark_turn(table: DungeonTable) -> Rule[None]:
    state = table.state
    if state.dark.human:
        yield from human.turn(table)
        return
    state.dark.attacked = ()
    waiting = (yield from powers.call_on_power(table)) if state.in_combat else []
    if order := [one.id for one in in_order(state) if one.id not in waiting]:
        table.then(Step(CREATURES, (*order, LATE)))


def next_creature(table: DungeonTable, *queue: str) -> Rule[None]:
    state = table.state
    name, *rest = [one for one in queue if one == LATE or one in state.figures] or [LATE]
    if name != LATE and state.heroes:
        figure = state.figures[name]
        why = calling(state, figure) if LATE in rest else "no_shot"
        if why == "shooter" and rest != [LATE] and not plans.has_shot(state, figure):
            rest.append(name)
        else:
            table.emit(CreatureCalled(name, why))
            yield from activation.activate(table, figure)
    if rest not in ([], [LATE]) and state.heroes and state.ending is None:
        table.then(Step(CREATURES, tuple(rest)))


def in_order(scene: Scene) -> list[Figure]:
    """ "Orden de activación": by calling, then the dearest, then the most agile."""
    return sorted(
        scene.creatures,
        key=lambda one: (
            bonds.rider_of(scene, one) is not None,
            _ORDER.index(calling(scene, one)),
            -one.value,
            -asking.attribute(scene, one, Attribute.AGILITY),
        ),
    )


def calling(scene: Scene, figure: Figure) -> Calling:
    if plans.behaviour_of(figure).casts:
        return "caster"
    return "shooter" if plans.is_shooter(scene, figure) else "leader" if figure.leader else "other"


STEPS: dict[str, Callable[..., Rule[None]]] = {DARK_TURN: dark_turn, CREATURES: next_creature}
