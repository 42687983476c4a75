"""Companions in a settlement: who is for hire, and their upkeep ("Mercenarios y animales")."""

from collections.abc import Iterator

from engine.dungeon.companions import hiring as companions
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.effects.terms import Trait
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.options import Options
from engine.dungeon.scene import Scene
from engine.dungeon.skills.away import grants
from engine.dungeon.state import DungeonTable
from engine.dungeon.towns import prices
from engine.dungeon.towns.events import Dealt


def followers(scene: Scene, hero: Figure) -> list[Figure]:
    return companions.of(scene, hero)


def for_hire(scene: Scene, options: Options, hero: Figure, group: str) -> Iterator[tuple[str, int, str]]:
    """Each kind, its price, and the key of a refusal if there is one. A giant follows only a lone tamer."""
    alone = len(scene.party) == 1 and not scene.apart
    if group == "giant" and not (options.giants and alone and grants(hero.skills, Trait.TAMES_GIANTS)):
        return
    for kind in (kind for kind, sheet in COMPANIONS.items() if sheet.group == group):
        yield kind, companions.price_for(scene, hero, kind), companions.why_not_hire(scene, hero, kind) or ""


def keep_up(table: DungeonTable, hero: Figure) -> None:
    """As its hero rests, a companion is paid and recovers, or else it leaves."""
    state = table.state
    for follower in followers(state, hero):
        due = companions.upkeep(state, follower)
        if due > prices.funds(state, hero):
            companions.release(table, follower, "unpaid")
            continue
        table.emit(Dealt(hero.id, "upkeep", follower.kind, prices.pay(prices.partners(state, hero), due)))
        follower.wounds = 0
        companions.refit(follower)


def takes_barding(follower: Figure, item: str) -> bool:
    """ "Bardas": a mount may wear plain light armour."""
    armour = gear.armour_of(item)
    is_mount = any(grants(follower.skills, trait) for trait in (Trait.MOUNT, Trait.FURIOUS_MOUNT))
    plain = armour is not None and not (armour.heavy or armour.rare or gear.card_of(item))
    return is_mount and plain and not any(map(gear.armour_of, follower.body))
