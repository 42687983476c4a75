"""What things cost, what they fetch, and who pays ("Venta de equipo", "Poblaciones y alineamiento")."""

from functools import cache

from engine.core.packs import key_of
from engine.dungeon.careers.figures import able
from engine.dungeon.combat.content import ARMOURS, SHIELDS, WEAPONS
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.items.content import ITEMS
from engine.dungeon.scene import Scene
from engine.dungeon.terms import LARGE, design_of
from engine.dungeon.towns.content import SERVICES, happening_of
from engine.dungeon.towns.state import Stay

CHEAP, CHEAP_COPIES, COPIES, RARE_COPIES = 5, 5, 3, 1
"""The cards of each weapon, shield and armour."""
CURIOSITY = 4
"""The price of an unidentified potion or trinket."""


def stay_of(scene: Scene) -> Stay:
    assert scene.towns.stay
    return scene.towns.stay


@cache
def wares_of(service: str, packs: tuple[str, ...] = ()) -> tuple[str, ...]:
    """A pack's item with a price is sold wherever a shipped one of its sort is."""
    arms = {**WEAPONS.of(packs), **SHIELDS.of(packs), **ARMOURS.of(packs)}
    usual = SERVICES[service].wares
    sorts = {(ITEMS[name].deck, bool(ITEMS[name].potion)) for name in usual}
    added = (
        name
        for name, item in ITEMS.of(packs).items()
        if key_of(name) != name
        and item.price
        and not item.magical
        and (item.deck, bool(item.potion)) in sorts
    )
    return (*(name for name, arm in arms.items() if arm.price and SERVICES[service].armoury), *usual, *added)


def rarity(design: str) -> int:
    return arm.rare if design not in ITEMS and (arm := gear.armament_of(design)) else 0


def list_price(item: str) -> int:
    """What is unidentified is worth no more than it seems to be. Large gear costs double."""
    card, arm = gear.card_of(item), gear.armament_of(item)
    price = card.price if card and not card.veiled else arm.price if arm else CURIOSITY
    return price * (2 if arm and gear.FITS.get(item.partition("#")[2][-1:]) == LARGE else 1)


def half(price: int) -> int:
    return (price + 1) // 2


def sale_price(item: str) -> int:
    return half(list_price(item))


def fee(stay: Stay, price: int) -> int:
    """A hostile settlement asks a coin more for everything that is not free."""
    return price + (stay.settlement.hostile and price > 0)


def asking_price(stay: Stay, hero: Figure, design: str) -> int:
    price = list_price(design) * (2 if hero.size >= LARGE and gear.armament_of(design) else 1)
    return fee(stay, max(1, price + happening_of(stay).prices))


def copies(design: str) -> int:
    if design in ITEMS:
        return ITEMS[design].copies
    return RARE_COPIES if rarity(design) else CHEAP_COPIES if list_price(design) <= CHEAP else COPIES


def owned(scene: Scene) -> list[str]:
    """ "Límite de cartas": the design of each card that the party holds, in any band or at home."""
    carried = (item for one in (*scene.figures.values(), *scene.apart) for item in one.items if "#" in item)
    return [design_of(item) for item in (*carried, *scene.towns.stored)]


def partners(scene: Scene, hero: Figure) -> list[Figure]:
    """The heroes of one player make up each other's shortfalls: this one first, and then the richest."""
    others = [one for one in able(scene) if one.seat == hero.seat and one.id != hero.id]
    return [hero, *sorted(others, key=lambda one: -one.coins)]


def funds(scene: Scene, hero: Figure) -> int:
    return sum(one.coins for one in partners(scene, hero))


def pay(payers: list[Figure], price: int) -> int:
    """Returns how much of it they had."""
    owed = price
    for payer in payers:
        share = min(owed, payer.coins)
        payer.coins, owed = payer.coins - share, owed - share
    return price - owed


def purse_limit(scene: Scene) -> int:
    return gear.MOST_COINS * (2 if len(able(scene)) == 1 else 1)
