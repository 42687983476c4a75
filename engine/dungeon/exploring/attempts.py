"""What the exploratory actions have in common ("Acciones", "Pifias durante la exploración")."""

from collections.abc import Iterable

from engine.core.decisions import Detail, Rule
from engine.dungeon import rolls
from engine.dungeon.combat import zones
from engine.dungeon.dice import Roll
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, When
from engine.dungeon.figures import Figure
from engine.dungeon.opponent import dark_player
from engine.dungeon.pieces import Door
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_action
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import USUAL_TARGET, Square


def attempt(
    table: DungeonTable,
    hero: Figure,
    to: Attribute,
    purpose: str,
    when: When | None = None,
    target: int = USUAL_TARGET,
    extra: Iterable[Term] = (),
) -> Rule[Roll]:
    """An exploratory test."""
    roll = yield from rolls.test(
        table, hero, to, purpose, now=[when] if when else [], extra=extra, target=target
    )
    pay_for_fumble(table, roll)
    return roll


def pay_for_fumble(table: DungeonTable, roll: Roll) -> None:
    if roll.fumble:
        dark_player(table).gain_reserve(table, 1, "fumble")


def odds(
    scene: Scene,
    hero: Figure,
    to: Attribute,
    when: When | None = None,
    target: int = USUAL_TARGET,
    extra: int = 0,
) -> tuple[tuple[str, Detail], ...]:
    """The details of an option that calls for a test."""
    return ("bonus", rolls.bonus(scene, hero, to, [when] if when else []) + extra), ("needs", target)


def beside_enemy(scene: Scene, figure: Figure) -> bool:
    return bool(zones.beside(scene, figure))


def is_free_to_help(scene: Scene, ally: Figure) -> bool:
    """It could spend its action on another's task."""
    return has_action(ally) and asking.can_act(scene, ally) and not beside_enemy(scene, ally)


def within_reach(scene: Scene, figure: Figure, squares: Iterable[Square]) -> bool:
    """It stands on one of them or beside one."""
    grid = scene.board.grid
    return any(own == other or grid.touching(own, other) for other in squares for own in figure.squares)


def at_door(figure: Figure, door: Door) -> bool:
    """Squarely before it."""
    return any(square in door.squares for square in figure.squares)


def by_door(scene: Scene, figure: Figure, door: Door) -> bool:
    """Before it, or diagonally so along the same wall."""
    sections = scene.board.grid.sections
    for a, b in door.edges:
        along = (abs(a[1] - b[1]), abs(a[0] - b[0]))
        for x, y in (a, b):
            for step in (-1, 0, 1):
                square = (x + step * along[0], y + step * along[1])
                if square in figure.squares and sections.get((x, y)) is sections[square]:
                    return True
    return False
