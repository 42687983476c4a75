"""Who rides, leads or clings to whom. Pure, and quick while nobody does."""

from dataclasses import replace
from typing import Any

from engine.dungeon.advanced.state import Bond, Climb, Hold
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene


def note(scene: Scene, **changes: Any) -> None:
    scene.advanced = replace(scene.advanced, **changes)


def bind(scene: Scene, who: str, to: str, how: Hold | None) -> None:
    """With no `how`, the two are parted."""
    others = tuple(one for one in scene.advanced.bonds if (one.who, one.to) != (who, to))
    note(scene, bonds=(*others, Bond(who, to, how)) if how else others)


def held_by(scene: Scene, figure: Figure, how: Hold) -> Figure | None:
    """What the figure rides, leads or clings to."""
    for bond in scene.advanced.bonds:
        if bond.who == figure.id and bond.how == how:
            return _standing(scene, bond.to)
    return None


def holder_of(scene: Scene, figure: Figure, how: Hold) -> Figure | None:
    for bond in scene.advanced.bonds:
        if bond.to == figure.id and bond.how == how:
            return _standing(scene, bond.who)
    return None


def mount_of(scene: Scene, rider: Figure) -> Figure | None:
    return held_by(scene, rider, "ride") if scene.advanced.bonds else None


def rider_of(scene: Scene, mount: Figure) -> Figure | None:
    return holder_of(scene, mount, "ride") if scene.advanced.bonds else None


def legs_of(scene: Scene, figure: Figure) -> Figure:
    """Whoever does its walking."""
    return mount_of(scene, figure) or figure


def sharers(scene: Scene, figure: Figure) -> tuple[str, ...]:
    """The figure, and all who share its square."""
    found = [figure.id]
    for name in found if scene.advanced.bonds else ():
        for bond in scene.advanced.bonds:
            if bond.how != "lead" and name in (bond.who, bond.to):
                found += [one for one in (bond.who, bond.to) if one not in found]
    return tuple(found)


def is_perched(scene: Scene, figure: Figure) -> bool:
    """It is on another figure, and fills no square of its own."""
    return any(bond.who == figure.id and bond.how != "lead" for bond in scene.advanced.bonds)


def climb_of(scene: Scene, figure: Figure) -> Climb | None:
    return next((one for one in scene.advanced.climbs if one.who == figure.id), None)


def is_aloft(scene: Scene, figure: Figure) -> bool:
    """It hangs from a wall or an enemy."""
    return bool(climb_of(scene, figure) or held_by(scene, figure, "cling"))


def cannot_walk(scene: Scene, figure: Figure) -> bool:
    advanced = scene.advanced
    return bool(advanced.bonds or advanced.climbs) and bool(
        is_aloft(scene, figure) or rider_of(scene, figure) or holder_of(scene, figure, "lead")
    )


def height_of(scene: Scene, figure: Figure) -> int:
    """A rider is one taller than its mount."""
    mount = mount_of(scene, figure)
    return mount.size + 1 if mount else figure.size


def heft_of(scene: Scene, figure: Figure) -> int:
    """Its size for pushing: a rider and its mount push, and are pushed, as one."""
    return legs_of(scene, figure).size


def _standing(scene: Scene, name: str) -> Figure | None:
    figure = scene.figures.get(name)
    return figure if figure is not None and figure.here else None
