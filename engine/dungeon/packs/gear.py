"""A pack's weapons, shields, armour and items."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field

from engine.core.content import Component
from engine.core.packs import Reading
from engine.dungeon.combat.components import Armour, Shield, Weapon
from engine.dungeon.combat.content import ARMOURS, SHIELDS, UNARMED, WEAPONS
from engine.dungeon.effects.vocabulary import Count, Deed, Effect, Face
from engine.dungeon.items.components import Item
from engine.dungeon.items.content import ITEMS
from engine.dungeon.packs import grammar
from engine.dungeon.terms import Slot

LEAST_RELIC = 5
VEILS = tuple(name for name, item in ITEMS.items() if item.veiled == "magic")


class Thing(Component):
    """An item. One that is magical takes its base and its slot from its `veil`."""

    deck: Literal["common", "special", "magic", "relic"] = "common"
    copies: Annotated[int, Field(ge=1)] = 1
    value: Count = 0
    price: int = 0
    weight: Count = 0
    slot: Literal["pack", "body"] = "pack"
    effects: tuple[Effect, ...] = ()
    deeds: tuple[Deed, ...] = ()
    potion: Face | None = None
    veil: str | None = None


def read(pack: Reading) -> None:
    weapons = grammar.pieces(pack, Weapon, "weapons", effects="gear", manoeuvre="manoeuvre")
    for name, weapon in weapons.items():
        pack.need(weapon.natural == (weapon.hands == 0), pack.where(name, "hands"), "natural")
        pack.need(not (weapon.natural and weapon.price), pack.where(name, "price"), "not-here")
        pack.need(weapon.damage > 0 or not weapon.fixed, pack.where(name, "damage"), "does-nothing")
        pack.need(weapon.shoots or not weapon.thrown, pack.where(name, "range"), "thrown")
    WEAPONS.update(weapons)
    SHIELDS.update(grammar.pieces(pack, Shield, "shields", effects="gear"))
    ARMOURS.update(grammar.pieces(pack, Armour, "armours", effects="gear"))
    things = grammar.pieces(pack, Thing, "items", effects="gear", deeds="potion")
    ITEMS.update({name: _item(pack, name, thing) for name, thing in things.items()})


def _item(pack: Reading, name: str, thing: Thing) -> Item:
    is_magic = thing.deck in ("magic", "relic")
    pack.need(thing.effects or thing.deeds, pack.where(name), "does-nothing")
    pack.need(is_magic == bool(thing.veil), pack.where(name, "veil"), "veil")
    pack.need(thing.deck != "relic" or thing.value >= LEAST_RELIC, pack.where(name, "value"), "relic")
    is_used_up = not is_magic and thing.slot == "pack" and not thing.effects
    pack.need(is_used_up or not thing.deeds, pack.where(name, "deeds"), "used-up")
    pack.need(
        not thing.potion or (thing.deeds and thing.deck == "special"), pack.where(name, "potion"), "potion"
    )
    fields: dict[str, Any] = dict(thing) | {"slot": Slot(thing.slot)}
    if thing.veil:
        veil = pack.refer(pack.where(name, "veil"), thing.veil, VEILS)
        fields |= {"veil": veil, "base": ITEMS[veil].base, "slot": ITEMS[veil].slot, "copies": 1}
    return Item(**fields)


def own(pack: Reading, table: Iterable[str]) -> list[str]:
    """Those of a `Stock` that a pack may name: its own, which `refer` prefers, and the shipped."""
    return [*table, *(name for name in pack.labels if name in table)]


def named(pack: Reading, name: str, field: str, written: Iterable[str], among: list[str]) -> tuple[str, ...]:
    return tuple(pack.refer(pack.where(name, field), one, among) for one in written)


def arms(pack: Reading, *, natural: bool) -> list[str]:
    weapons = [name for name in own(pack, WEAPONS) if name != UNARMED and (natural or WEAPONS[name].hands)]
    return weapons + own(pack, SHIELDS) + own(pack, ARMOURS)
