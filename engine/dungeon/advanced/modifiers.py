"""What the advanced rules add to an attack, and whom they keep it from. Pure."""

from engine.dungeon.advanced import bonds
from engine.dungeon.combat import arms
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import When
from engine.dungeon.effects.vocabulary import Circumstances
from engine.dungeon.figures import Figure
from engine.dungeon.footing import on_difficult
from engine.dungeon.scene import Scene
from engine.dungeon.terms import LARGE


def rides_freely(scene: Scene, figure: Figure) -> bool:
    """A rider loses its advantages while its mount is on difficult ground."""
    mount = bonds.mount_of(scene, figure)
    return mount is not None and not on_difficult(scene, mount)


def defence(scene: Scene, target: Figure, attacker: Figure) -> Term:
    afoot = attacker.size <= target.size and bonds.mount_of(scene, attacker) is None
    return Term("rule:mounted", int(afoot and rides_freely(scene, target)))


def aim(scene: Scene, target: Figure) -> Term:
    return Term("rule:mounted_target", -rides_freely(scene, target))


def couches(scene: Scene, figure: Figure, weapon: str, now: Circumstances) -> bool:
    """ "Lanzas": its mount has carried it three squares straight at its foe."""
    charging = When.CHARGING in now and When.MELEE in now
    return charging and arms.profile(weapon).lance and rides_freely(scene, figure)


def is_out_of_reach(scene: Scene, attacker: Figure, target: Figure) -> bool:
    """One rider cannot attack another's mount, unless that is large."""
    return bool(bonds.mount_of(scene, attacker) and bonds.rider_of(scene, target)) and target.size < LARGE
