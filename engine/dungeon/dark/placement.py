""" "Colocación de criaturas": who stands where, when creatures appear."""

from collections.abc import Iterable, Sequence

from engine.dungeon.combat.content import LORES
from engine.dungeon.dark import patterns
from engine.dungeon.dark.content import CREATURES
from engine.dungeon.effects.terms import Trait
from engine.dungeon.figures import Figure
from engine.dungeon.footing import block_at, has_room
from engine.dungeon.items import gear
from engine.dungeon.pieces import Section
from engine.dungeon.scene import Scene
from engine.dungeon.skills.away import grants
from engine.dungeon.terms import DIRECTIONS, LARGE, Ground, Side, Square, facing_to, span

TOO_NEAR = 2
_FIRM = (Ground.FLOOR, Ground.DIFFICULT, Ground.STAIRS, Ground.WALKWAY)


def figure_of(kind: str, lore: str | None = None) -> Figure:
    """It has no number and no square yet."""
    creature = CREATURES[kind]
    return Figure(
        id=kind,
        kind=kind,
        side=Side.DARK,
        attributes=creature.attributes,
        size=creature.size,
        level=creature.level,
        value=creature.value,
        skills=creature.skills,
        spells=LORES[lore or creature.lores[0]] if creature.lores else (),
        hands=creature.hands,
        body=creature.body,
        pack=creature.pack,
        mana=creature.attributes.mana,
    )


def in_order(kinds: Iterable[str], *, corridor: bool) -> list[str]:
    """The cheapest first; then hand weapons, long ones, missiles. In a corridor, long ones come last."""

    def order(kind: str) -> tuple[int, int]:
        creature = CREATURES[kind]
        weapons = [weapon for item in creature.hands if (weapon := gear.weapon_of(item))]
        if creature.lores or any(weapon.shoots and not weapon.melee for weapon in weapons):
            return creature.value, 2
        return creature.value, (3 if corridor else 1) * any(weapon.long for weapon in weapons)

    return sorted(kinds, key=order)


def pattern(section: Section, viewer: Square, count: int) -> list[Square]:
    """The section's squares as they are filled, for one who looks in from the square outside."""
    squares = section.glyphs().keys()
    if section.kind == "corridor":
        return patterns.in_corridor(squares, viewer)
    if count == 1:
        return patterns.from_the_centre(squares, viewer)
    ahead = [(x, y) for x, y in DIRECTIONS[::2] if (viewer[0] + x, viewer[1] + y) in squares]
    heading = (
        ahead[0]
        if ahead
        else DIRECTIONS[facing_to(viewer, patterns.from_the_centre(squares, viewer)[0]) & ~1]
    )
    return patterns.in_room(squares, viewer, heading, large=section.large)


def settle(
    scene: Scene, figures: Sequence[Figure], squares: Sequence[Square], haunts: Sequence[Square] = ()
) -> list[Figure]:
    """Give each the first of the squares that it can take, facing the nearest hero. Returns those placed.

    The aquatic take the `haunts` first.
    """
    barred, placed = _barred(scene), []
    for figure in figures:
        wanted = (*haunts, *squares) if haunts and is_aquatic(figure.kind) else squares
        usable = [square for square in wanted if square not in barred and _is_firm(scene, figure, square)]
        if usable:
            figure.square, *bulk = _footprint(scene, figure, usable, barred)
            figure.bulk = tuple(bulk)
            nearest = min(scene.heroes, key=lambda hero: span(hero.square, figure.square))
            figure.facing = facing_to(figure.square, nearest.square)
            barred.update(figure.squares)
            placed.append(figure)
    return placed


def open_squares(scene: Scene, figure: Figure, squares: Iterable[Square]) -> list[Square]:
    """Those on which it may be placed."""
    barred = _barred(scene)
    return [square for square in squares if square not in barred and _is_firm(scene, figure, square)]


def is_aquatic(kind: str) -> bool:
    return grants(CREATURES[kind].skills, Trait.AQUATIC)


def water_corners(scene: Scene, kind: str, section: Section) -> dict[Square, int]:
    """ "Animal acuático": the open water that lies farthest towards each corner, with that direction."""
    water = [one for one in section.glyphs() if scene.board.grid.ground.get(one) is Ground.WATER]
    free = open_squares(scene, figure_of(kind), water) if water and is_aquatic(kind) else []
    return {
        max(free, key=lambda one: one[0] * east + one[1] * south): facing
        for facing, (east, south) in enumerate(DIRECTIONS)
        if free and east and south
    }


def _barred(scene: Scene) -> set[Square]:
    near = scene.board.grid.spread([at for hero in scene.heroes for at in hero.squares], TOO_NEAR)
    return {square for one in scene.standing() for square in one.squares} | {*scene.board.exits, *near}


def for_thief(scene: Scene, perception: dict[str, int]) -> list[Square]:
    """Three squares from a hero: in the heroes' sections if it can, and by the least perceptive."""
    grid, heroes = scene.board.grid, sorted(scene.heroes, key=lambda hero: perception[hero.id])
    squares = [
        square
        for hero in heroes
        for square, distance in grid.spread(hero.squares, TOO_NEAR + 1).items()
        if distance > TOO_NEAR
    ]
    held = {grid.sections[hero.square].id for hero in heroes}
    return sorted(squares, key=lambda square: grid.sections[square].id not in held)


def _is_firm(scene: Scene, figure: Figure, square: Square) -> bool:
    grid = scene.board.grid
    if (
        not (
            grid.ground.get(square) in _FIRM
            or (grid.ground.get(square) is Ground.WATER and is_aquatic(figure.kind))
        )
        or not has_room(grid, figure.size, square)
        or scene.board.trap_at(square)
    ):
        return False
    return grid.surface(square) - grid.floors[square] < 2


def _footprint(scene: Scene, figure: Figure, usable: list[Square], barred: set[Square]) -> tuple[Square, ...]:
    """A large figure takes the first square where it has room, and is squeezed only if there is none."""
    if figure.size >= LARGE:
        taken = frozenset(barred)
        for square in usable:
            if bulk := block_at(scene.board.grid, figure.size, square, taken):
                return square, *bulk
    return (usable[0],)
