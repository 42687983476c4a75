"""What binds a companion to its hero, and what it may hold. Pure."""

from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.effects.terms import Trait
from engine.dungeon.figures import Figure
from engine.dungeon.grid import FAR
from engine.dungeon.items import gear
from engine.dungeon.scene import Scene
from engine.dungeon.skills.away import grants
from engine.dungeon.terms import Square

LEASH, SENSES_RANGE = 12, 3


def keeper_of(scene: Scene, companion: Figure) -> Figure | None:
    """The hero on the board whom it follows."""
    heroes = (scene.figures.get(name or "") for name in (companion.owner, companion.status.keeper))
    return next((hero for hero in heroes if hero and hero.here), None)


def may_go(scene: Scene, companion: Figure, square: Square) -> bool:
    """Within twelve squares of its hero, or at least no farther than it is."""
    keeper = keeper_of(scene, companion)
    if keeper is None:
        return True
    distances = scene.board.grid.distances(keeper.square)
    return distances.get(square, FAR) <= max(LEASH, distances.get(companion.square, FAR))


def purse_of(scene: Scene, figure: Figure) -> Figure:
    """Whose Fortune it spends. Only a lone hero shares its own."""
    if figure.owner is None or len(scene.party) > 1:
        return figure
    return keeper_of(scene, figure) or figure


def is_animal(figure: Figure) -> bool:
    return figure.owner is not None and COMPANIONS[figure.kind].group == "animal"


def is_beast_of_burden(figure: Figure) -> bool:
    return figure.owner is not None and any(
        grants(figure.skills, one) for one in (Trait.MOUNT, Trait.FURIOUS_MOUNT)
    )


def animals_near(scene: Scene, hero: Figure, radius: int) -> list[Figure]:
    """Its own, in its section."""
    sections = scene.board.grid.sections
    return [
        one
        for one in scene.figures.values()
        if one.owner == hero.id
        and one.here
        and is_animal(one)
        and hero.square in sections
        and sections.get(one.square) is sections[hero.square]
        and scene.distance(hero, one) <= radius
    ]


def lent(companion: Figure) -> tuple[str, ...]:
    """What it holds beyond its own kit."""
    kit, extra = [*COMPANIONS[companion.kind].items], []
    for item in sorted(companion.items, key=lambda one: "#" in one):
        if item in kit:
            kit.remove(item)
        else:
            extra.append(item)
    return tuple(extra)


def may_hold(scene: Scene, figure: Figure, item: str) -> bool:
    """A companion takes one thing to use up, or arms in place of those that it has lost.

    A mount carries anything within its strength, and a lone hero's companions carry its potions and ropes.
    """
    if figure.owner is None:
        return True
    if is_beast_of_burden(figure):
        return sum(map(gear.weight_of, (*figure.items, item))) <= gear.capacity_of(figure)
    if card := gear.card_of(item):
        if len(scene.party) == 1 and (card.potion or card.tool == "rope"):
            return True
        if card.deeds:
            return not any((held := gear.card_of(one)) and held.deeds for one in figure.items)
    kit = COMPANIONS[figure.kind].items
    return not is_animal(figure) and any(
        kind(item) and sum(bool(kind(one)) for one in figure.items) < sum(bool(kind(one)) for one in kit)
        for kind in (gear.weapon_of, gear.shield_of)
    )
