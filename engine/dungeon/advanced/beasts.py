"""Which figures are mounts or tame giants, and what that keeps them from. Pure."""

from engine.dungeon.advanced import bonds
from engine.dungeon.advanced.switches import switches
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.dark.content import CREATURES, FACTION_OF
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Trait
from engine.dungeon.figures import Figure
from engine.dungeon.footing import on_difficult
from engine.dungeon.pieces import Section
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_action
from engine.dungeon.terms import HUGE

STEED = "warg"
"""What the Dark Player's creatures ride."""
GIANTS = tuple(kind for kind, one in COMPANIONS.items() if one.group == "giant")
WILD_GIANTS = tuple(kind for kind, one in CREATURES.items() if one.size == HUGE and kind not in FACTION_OF)
"""The cheapest first."""


def may_ride(scene: Scene, section: Section) -> bool:
    """ "Interiores"."""
    where = switches(scene).mounts
    return where == "anywhere" or (where == "outdoors" and section.outdoors)


def is_mount(scene: Scene, figure: Figure) -> bool:
    return switches(scene).mounts != "off" and (
        asking.has(scene, figure, Trait.MOUNT) or asking.has(scene, figure, Trait.FURIOUS_MOUNT)
    )


def is_docile(scene: Scene, figure: Figure) -> bool:
    """A mount that does nothing of its own accord."""
    return is_mount(scene, figure) and not asking.has(scene, figure, Trait.FURIOUS_MOUNT)


def is_loose(scene: Scene, figure: Figure) -> bool:
    return is_docile(scene, figure) and bonds.rider_of(scene, figure) is None


def gives_way(scene: Scene, mount: Figure, figure: Figure) -> bool:
    """A mount with no rider changes places with a friend who wants its square."""
    alone = bonds.sharers(scene, mount) == (mount.id,) and not (mount.bulk or figure.bulk)
    return mount.side is figure.side and alone and is_docile(scene, mount) and asking.can_act(scene, mount)


def is_tame_giant(figure: Figure) -> bool:
    return figure.is_hero and figure.kind in GIANTS


def is_dormant(scene: Scene, figure: Figure) -> bool:
    return is_tame_giant(figure) and figure.id not in scene.advanced.roused


def stands_still(scene: Scene, figure: Figure) -> bool:
    return bonds.cannot_walk(scene, figure) or is_docile(scene, figure) or is_dormant(scene, figure)


def may_run(scene: Scene, figure: Figure) -> bool:
    """A gallop takes the mount's action. Nobody runs while leading one."""
    mount = bonds.mount_of(scene, figure)
    if mount is None:
        return (
            has_action(figure) and asking.can_run(scene, figure) and not bonds.held_by(scene, figure, "lead")
        )
    fresh = has_action(mount) and mount.id not in scene.advanced.saddled
    return fresh and asking.can_run(scene, mount) and not on_difficult(scene, mount)


def would_attack(scene: Scene, figure: Figure, enemy: Figure) -> bool:
    """A mount with no rider only hits back."""
    return not is_loose(scene, figure) or (figure.id, enemy.id) in scene.advanced.grudges
