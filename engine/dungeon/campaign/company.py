"""The party on the road: how it travels, and how it is received."""

from dataclasses import replace

from engine.core.decisions import Rule
from engine.dungeon import rolls
from engine.dungeon.campaign import events
from engine.dungeon.campaign.geography import town_at
from engine.dungeon.careers import fates
from engine.dungeon.careers.figures import able, sheet_of
from engine.dungeon.combat.events import Hurt
from engine.dungeon.companions import hiring
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.effects.terms import Trait
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.scene import Scene
from engine.dungeon.skills.away import grants
from engine.dungeon.state import DungeonTable

_RIDDEN = (Trait.MOUNT, Trait.FURIOUS_MOUNT)


def is_hostile(scene: Scene, place: str) -> bool:
    """ "Poblaciones y alineamiento diferente": one hero of the other alignment is enough."""
    town = town_at(place)
    alignments = {sheet_of(scene, hero.id).alignment for hero in able(scene)}
    return town is not None and ("good" if town.evil else "evil") in alignments


def is_mounted(scene: Scene) -> bool:
    """Every hero has a mount of its own."""
    mounts = [one for one in scene.companions if any(grants(one.skills, trait) for trait in _RIDDEN)]
    return {hero.id for hero in able(scene)} <= {one.owner for one in mounts}


def value_of(scene: Scene) -> int:
    return gear.party_value([*able(scene), *scene.companions, *scene.apart])


def is_overloaded(scene: Scene) -> bool:
    heroes = able(scene)
    return not is_mounted(scene) and any(gear.burden(hero, len(heroes) == 1) for hero in heroes)


def can_carry(scene: Scene, hero: Figure, item: str) -> bool:
    return not gear.burden(replace(hero, pack=(*hero.pack, item)), len(able(scene)) == 1)


def shipwreck(table: DungeonTable, dice: int) -> None:
    """Animals that cannot fly drown, and the other companions take the dice against natural Armour."""
    for one in table.state.companions:
        if COMPANIONS[one.kind].group == "animal":
            lost = not grants(one.skills, Trait.FLIES)
        elif dice:
            wounds = rolls.pool(table, one, "damage", dice, max(2, one.attributes.natural_armour)).hits
            one.wounds = min(one.wounds + wounds, one.attributes.vitality)
            table.emit(Hurt(one.id, wounds, one.wounds, "rule:travel", None))
            lost = one.wounds == one.attributes.vitality
        else:
            lost = False
        if lost:
            hiring.release(table, one, "slain")


def gather(table: DungeonTable) -> Rule[None]:
    """Whoever an event has knocked out rolls its fate. Its companions never abandon it."""
    for hero in able(table.state):
        if hero.presence == "fallen":
            yield from fates.roll_fate(table, hero, carried=True)
    for hero in able(table.state):
        if not hero.here:
            hero.presence = "here"
            table.emit(events.Rejoined(hero.id))
    for orphan in [one for one in table.state.companions if one.owner not in table.state.figures]:
        hiring.release(table, orphan, "orphaned")
