"""Guarding an adjacent ally ("Escolta")."""

from engine.core.decisions import Option, Rule
from engine.dungeon.asking import KEEP, ask
from engine.dungeon.combat import zones
from engine.dungeon.combat.asks import Fight
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Trait
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.skills.events import SkillTold
from engine.dungeon.state import DungeonTable


def defence(scene: Scene, ward: Figure) -> list[Term]:
    """Two escorts give no more than one."""
    guards = [one for one in scene.figures.values() if one.status.escorting == ward.id]
    return [Term("rule:escorted", 1)] if any(_can_guard(scene, one, ward) for one in guards) else []


def offer_guard(table: DungeonTable, ward: Figure) -> Rule[None]:
    """It is about to be attacked in melee. An escort guards one ally in a turn."""
    for escort in _escorts(table.state, ward):
        free = escort.status.escorting is None and not defence(table.state, ward)
        if free and (yield from _agrees(escort, Fight.GUARD, ward, routine=True)):
            escort.status.escorting = ward.id
            table.emit(SkillTold(escort.id, "guards", ward.id))


def intercept(table: DungeonTable, ward: Figure) -> Rule[Figure]:
    """Whom a missile strikes, that has hit this figure in the other side's turn."""
    for escort in _escorts(table.state, ward) if ward.side is not table.state.side else ():
        if not escort.status.interposed and (yield from _agrees(escort, Fight.INTERPOSE, ward)):
            escort.status.interposed = True
            table.emit(SkillTold(escort.id, "interposes", ward.id))
            return escort
    return ward


def _escorts(scene: Scene, ward: Figure) -> list[Figure]:
    able = [one for one in scene.allies_of(ward) if asking.has(scene, one, Trait.ESCORTS)]
    return [one for one in able if _can_guard(scene, one, ward)]


def _can_guard(scene: Scene, escort: Figure, ward: Figure) -> bool:
    return asking.can_act(scene, escort) and zones.adjacent(scene, escort, ward)


def _agrees(escort: Figure, kind: str, ward: Figure, *, routine: bool = False) -> Rule[bool]:
    if not escort.commanded:
        return ward.value > escort.value
    option = Option(kind, ward.id)
    return (yield from ask(escort, kind, [option, KEEP], routine=option.id if routine else None)) == option
