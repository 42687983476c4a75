"""Picking up a weapon or a shield with an enemy adjacent to it or to the hero ("Pifias")."""

from engine.core.decisions import Option, Rule
from engine.dungeon import rolls, spending
from engine.dungeon.combat import zones
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.pieces import Dropped
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import USUAL_TARGET, Slot, design_of


def options(scene: Scene, hero: Figure) -> list[Option]:
    engaged = zones.beside(scene, hero)
    near = [
        item for item, lying in arms_near(scene, hero).items() if engaged or is_guarded(scene, hero, lying)
    ]
    if not near or not spending.has_action(hero):
        return []
    details = ("bonus", rolls.bonus(scene, hero, Attribute.AGILITY)), ("needs", USUAL_TARGET)
    return [Option(f"take:{item}", item, Slot.PACK.value, details) for item in near]


def is_guarded(scene: Scene, hero: Figure, lying: Dropped) -> bool:
    """It is a weapon or a shield, and lies in an enemy's zone."""
    grid = scene.board.grid
    return _is_arms(lying.item) and any(
        square == lying.square or grid.touching(square, lying.square)
        for enemy in scene.enemies_of(hero)
        if zones.exerts(scene, enemy)
        for square in enemy.squares
    )


def perform(table: DungeonTable, hero: Figure, item: str) -> Rule[None]:
    """It is ready for use at once, if there is a hand for it."""
    spending.use_action(hero)
    if (yield from rolls.test(table, hero, Attribute.AGILITY, "skill")).passed:
        item = handling.pick_up(table, hero, arms_near(table.state, hero)[item])
        usable = gear.fits(item, hero) and not handling.rival_magic(hero, item)
        if usable and not handling.displaced_by(hero, item):
            handling.equip(table, hero, item)


def _is_arms(item: str) -> bool:
    return bool(gear.weapon_of(item) or gear.shield_of(item))


def arms_near(scene: Scene, hero: Figure) -> dict[str, Dropped]:
    """A creature leaves the heroes' own alone."""
    return {
        lying.item: lying
        for lying in scene.board.dropped
        if _is_arms(lying.item)
        and (hero.is_hero or design_of(lying.item) == lying.item)
        and (lying.square == hero.square or scene.board.grid.touching(hero.square, lying.square))
    }
