"""What an item is, and what a figure has to hand ("Equipo")."""

from collections.abc import Iterator
from functools import lru_cache

from engine.dungeon.careers.components import Ban
from engine.dungeon.combat.components import Armament, Armour, Shield, Weapon
from engine.dungeon.combat.content import ARMOURS, SHIELDS, WEAPONS
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.effects.vocabulary import Effect, Modifier
from engine.dungeon.figures import Figure
from engine.dungeon.items.components import Item, Tool
from engine.dungeon.items.content import ITEMS
from engine.dungeon.skills.away import is_battle_mage
from engine.dungeon.terms import LARGE, MEDIUM, SMALL, Slot, design_of

HANDS = 2
FITS = {"s": SMALL, "m": MEDIUM, "l": LARGE}
"""An armament that was found for one size of figure has that letter at the end of its id."""
SALVAGED = "x"
"""At the end of the id of a weapon taken from an enemy."""
_UNWIELDY = (Modifier(to=Attribute.MELEE, by=-1), Modifier(to=Attribute.SHOOTING, by=-1))
MOST_WEAPONS, MOST_SHIELDS, MOST_ARMOURS, MOST_COINS = 5, 1, 2, 30


@lru_cache(maxsize=1024)
def card_of(item: str) -> Item | None:
    """`None` for a plain weapon, shield or armour."""
    return ITEMS.get(design_of(item))


@lru_cache(maxsize=1024)
def base_of(item: str) -> str:
    """The design whose rules it follows: a magic sword's is the sword."""
    card = card_of(item)
    return card.base if card and card.base else design_of(item)


def weapon_of(item: str) -> Weapon | None:
    return WEAPONS.get(base_of(item))


def shield_of(item: str) -> Shield | None:
    return SHIELDS.get(base_of(item))


def armour_of(item: str) -> Armour | None:
    return ARMOURS.get(base_of(item))


def armament_of(item: str) -> Armament | None:
    return weapon_of(item) or shield_of(item) or armour_of(item)


def exists(item: str) -> bool:
    return card_of(item) is not None or armament_of(item) is not None


def is_magic(item: str) -> bool:
    """Identified or not, its breakage may be rolled again."""
    card = card_of(item)
    return card is not None and card.magical


def slot_of(item: str) -> Slot:
    """Where it must be to be of use."""
    if armament_of(item) is not None:
        return Slot.BODY if armour_of(item) else Slot.HANDS
    return ITEMS[design_of(item)].slot


def hands_for(item: str) -> int:
    weapon = weapon_of(item)
    return weapon.hands if weapon else int(slot_of(item) is Slot.HANDS)


def free_hands(figure: Figure) -> int:
    return HANDS - (Ban.TWO_HANDS in figure.bans) - sum(hands_for(item) for item in figure.hands)


def magic_type(item: str) -> str | None:
    """Only one magic item of each type may be equipped."""
    if not is_magic(item):
        return None
    if weapon := weapon_of(item):
        return "melee" if weapon.melee else "ranged"
    return "shield" if shield_of(item) else "armour" if armour_of(item) else "element"


def own_effects(figure: Figure) -> Iterator[tuple[str, Effect]]:
    """Each item that is where it works, with each effect of its own card. A base's effects are not here."""
    for slot, items in ((Slot.HANDS, figure.hands), (Slot.BODY, figure.body), (Slot.PACK, figure.pack)):
        seen = set()
        for item in items:
            card = card_of(item)
            if slot is Slot.HANDS and _mark(item) == SALVAGED:
                yield from ((item, effect) for effect in _UNWIELDY)
            if card and card.effects and slot_of(item) is slot and design_of(item) not in seen:
                seen.add(design_of(item))
                yield from ((item, effect) for effect in card.effects)


def fits(item: str, figure: Figure) -> bool:
    card = card_of(item)
    if card and card.deck == "relic" and figure.size >= LARGE:
        return False
    if figure.bans and is_banned(item, figure):
        return False
    return FITS.get(_mark(item), figure.size) == figure.size


def is_banned(item: str, figure: Figure) -> bool:
    weapon, armour = weapon_of(item), armour_of(item)
    kinds = {
        Ban.HEAVY_ARMOUR: armour and armour.heavy,
        Ban.SHIELDS: shield_of(item),
        Ban.GREAT_WEAPONS: weapon
        and weapon.melee
        and weapon.hands == HANDS
        and (weapon.rare or not is_battle_mage(figure.skills)),
        Ban.TWO_HANDS: weapon and weapon.hands == HANDS,
    }
    return any(kinds[ban] for ban in figure.bans)


def _mark(item: str) -> str:
    return item.partition("#")[2][-1:]


def tool_in(items: tuple[str, ...], tool: Tool) -> str | None:
    return next((item for item in items if (card := card_of(item)) and card.tool == tool), None)


def has_tool(items: tuple[str, ...], tool: str) -> bool:
    return any((card := card_of(item)) and card.tool == tool for item in items)


def in_heavy_armour(figure: Figure) -> bool:
    return any((armour := armour_of(item)) and armour.heavy for item in figure.body)


def weight_of(item: str) -> int:
    return (armament_of(item) or ITEMS[design_of(item)]).weight


def load_of(figure: Figure) -> int:
    """ "Tamaño grande": its weapons and armour weigh double."""
    arms = sum(one.weight for one in map(armament_of, figure.items) if one) if figure.size >= LARGE else 0
    return _tally(figure.items)[0] + arms


def capacity_of(figure: Figure) -> int:
    return 2 * (figure.attributes.strength + figure.attributes.vitality)


def burden(figure: Figure, alone: bool = False) -> int:
    """ "Exceso de peso": 1 if a hero is over a limit, which stuns; 2 if it cannot move or act either."""
    if not figure.is_hero:
        return 0
    _, weapons, shields, armours = _tally(figure.items)
    loads = [
        [(load_of(figure), capacity_of(figure))],
        [(weapons, MOST_WEAPONS), (shields, MOST_SHIELDS), (armours, MOST_ARMOURS)],
        [(figure.coins, MOST_COINS * (2 if alone else 1))],
    ]
    broken = sum(any(held > most for held, most in limit) for limit in loads)
    return 2 if broken > 1 or any(held > 2 * most for limit in loads for held, most in limit) else broken


def party_value(heroes: list[Figure]) -> int:
    """The heroes and their companions, with their special and magic items."""
    cards = (card_of(item) for hero in heroes for item in hero.items)
    return sum(hero.value for hero in heroes) + sum(card.value for card in cards if card)


@lru_cache(maxsize=256)
def _tally(items: tuple[str, ...]) -> tuple[int, int, int, int]:
    kinds = [sum(kind(item) is not None for item in items) for kind in (weapon_of, shield_of, armour_of)]
    return sum(weight_of(item) for item in items), kinds[0], kinds[1], kinds[2]
