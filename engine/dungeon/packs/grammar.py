"""Which effects and deeds a pack may write, and where. Elsewhere they would have nobody to act on."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from pydantic import BaseModel

from engine.core.packs import Reading, Where
from engine.core.packs.reading import fail
from engine.dungeon.effects.terms import Trait
from engine.dungeon.effects.vocabulary import Attempt, Bestow, Grant, Harm, Power, Refresh, Reroll, Trigger

M = TypeVar("M", bound=BaseModel)

_PASSIVE = ("modifier", "grant", "immunity", "reroll", "save")
_BLOWS = ("harm", "lose", "inflict", "attempt")
_MENDING = ("heal", "cure", "refresh", "unravel")
WORDS = {
    "gear": (*_PASSIVE, "trigger", "power"),
    "manoeuvre": ("modifier",),
    "lasting": (*_PASSIVE, "trigger"),
    "trigger": (*_BLOWS, "heal", "cure", "disarm", "regrow"),
    "power": (*_BLOWS, *_MENDING),
    "potion": (*_MENDING, "bestow"),
    "spell": (*_BLOWS, *_MENDING, "bestow", "shove", "feed", "compel", "siphon"),
    "square": ("blink",),
    "trap": (*_BLOWS, "bestow"),
}
TRAITS = (
    *(Trait.BREAKS_SHIELDS, Trait.CANNOT_RUN, Trait.ENCHANTED, Trait.FEARLESS, Trait.FEARSOME, Trait.FLAMING),
    *(Trait.HIDES, Trait.IGNORES_DIFFICULT_GROUND, Trait.IGNORES_SHIELDS, Trait.NO_SNAP_SHOT),
    *(Trait.QUICK_DRAW, Trait.ROOTED, Trait.SEES_IN_DARK, Trait.SHOOTS_ENGAGED),
    *(Trait.IDENTIFIES_POTIONS, Trait.IDENTIFIES_MAGIC),
)
MOMENTS = ("activated", "hit", "wounds", "struck", "parried", "fumbled")
HARMS = ("fire", "poison", "disease", "blast")
REROLLS = ("melee", "shooting", "agility", "courage", "perception", "casting", "damage", "any_roll")
CHECKS = ("die", "test", "chance")
UNTIL = ("activation", "turns", "combat", "adventure")
LIMITS = {
    **dict.fromkeys(("by", "damage", "accuracy", "armour", "dexterity", "perception"), range(-5, 6)),
    **dict.fromkeys(("dice", "turns", "squares", "copies", "mana", "fortune", "weight"), range(11)),
    **dict.fromkeys(("price", "coins"), range(501)),
    **dict.fromkeys(("radius", "range_per_strength"), range(4)),
    "vitality": range(1, 31),
    "move": range(1, 11),
    "rare": range(13),
}
_LISTS = ("effects", "manoeuvre", "ward", "deeds", "then")


def pieces(pack: Reading, model: type[M], table: str, **places: str) -> dict[str, M]:
    """`places` has, for each of the model's lists of units, its key in WORDS."""
    for key in pack.table(table):
        written = pack.table(table, key)
        for field, place in places.items():
            place = "square" if place == "spell" and written.get("at_square") else place
            _check_words(pack, (table, key, field), written.get(field, []), place)
    found = pack.pieces(model, table, limits=LIMITS)
    for name, piece in found.items():
        for field, place in places.items():
            for where, unit, within in _units(pack.where(name, field), getattr(piece, field), place):
                _check_unit(pack, where, unit, within)
    return found


def _inside(does: str, place: str) -> str:
    return {"bestow": "lasting", "trigger": "trigger", "power": "power"}.get(does, place)


def _check_words(pack: Reading, where: Where, units: Any, place: str) -> None:
    """As they were written, since a unit that does something unknown has no model to be read by."""
    if not isinstance(units, list):
        fail(where, "pack-not-list")
    for index, unit in enumerate(units):
        if not isinstance(unit, dict):
            fail((*where, index), "pack-not-table")
        if "does" not in unit:
            fail((*where, index, "does"), "pack-missing")
        does = pack.refer((*where, index, "does"), unit["does"], WORDS[place])
        pack.need(does == unit["does"], (*where, index, "does"), "spelling", word=does)
        for field in _LISTS:
            _check_words(pack, (*where, index, field), unit.get(field, []), _inside(does, place))


def _units(where: Where, units: Iterable[Any], place: str) -> Iterator[tuple[Where, Any, str]]:
    for index, unit in enumerate(units):
        yield (*where, index), unit, place
        for field in _LISTS:
            yield from _units((*where, index, field), getattr(unit, field, ()), _inside(unit.does, place))


def _check_unit(pack: Reading, where: Where, unit: Any, place: str) -> None:
    def without(*fields: str) -> None:
        for field in fields:
            pack.need(not getattr(unit, field, None), (*where, field), "not-here")

    if place in ("trap", "potion"):
        without("on_self", "strength")
    for field in ("effects", "deeds", "conditions", "to"):
        pack.need(getattr(unit, field, True), (*where, field), "does-nothing")
    match unit:
        case Grant():
            pack.refer((*where, "trait"), unit.trait, TRAITS)
        case Trigger():
            pack.refer((*where, "at"), unit.at, MOMENTS)
        case Attempt():
            pack.refer(
                (*where, "check", "kind"), unit.check.kind, CHECKS + ("own_test",) * (place == "power")
            )
        case Bestow():
            pack.refer((*where, "until"), unit.until, UNTIL)
            pack.need((unit.until == "turns") == bool(unit.turns), (*where, "turns"), "turns")
        case Harm():
            pack.need(unit.dice or unit.strength, (*where, "dice"), "does-nothing")
            for kind in unit.kinds:
                pack.refer((*where, "kinds"), kind, HARMS)
        case Refresh():
            pack.need(unit.mana or unit.dice or unit.spells, (*where, "mana"), "does-nothing")
        case Reroll():
            pack.refer((*where, "roll"), unit.roll, REROLLS)
        case Power():
            without("cast_by", "mana", "tool", "cone")
            pack.refer((*where, "takes"), unit.takes, ("attack", "action"))
