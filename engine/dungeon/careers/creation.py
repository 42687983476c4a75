"""Making a hero ("Creación de personajes"). A hero in the making is a sheet like any other.

Each change has a `why_not`, which gives `None` if the change is allowed.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import TypeVar

from engine.core.decisions import Refusal
from engine.dungeon.careers import learning
from engine.dungeon.careers.content import PROFESSIONS, RACES
from engine.dungeon.careers.sheet import HeroSheet
from engine.dungeon.combat.content import ARMOURS, SHIELDS, SKILLS, WEAPONS
from engine.dungeon.companions import hiring
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.dark.scaling import extra_coins
from engine.dungeon.effects.terms import Attribute, Trait
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.items.content import ITEMS
from engine.dungeon.skills.away import grants
from engine.dungeon.terms import LARGE, Side, Slot, design_of

POINTS, COINS = 8, 20
T = TypeVar("T")


class Stage(StrEnum):
    RACE = "race"
    PROFESSION = "profession"
    ATTRIBUTES = "attributes"
    SKILLS = "skills"
    SPELLS = "spells"
    SHOPPING = "shopping"
    NAME = "name"


def begin(race: str, profession: str) -> HeroSheet:
    return HeroSheet(race=race, profession=profession, coins=COINS)


def budget_of(sheet: HeroSheet) -> int:
    """ "Reglas para héroes solitarios": 30 coins, and not 20."""
    return COINS + extra_coins(1) * sheet.lone


def recast(sheet: HeroSheet, race: str, profession: str) -> HeroSheet:
    """With another race or profession, and as many of its choices as are still allowed."""
    new = begin(race, profession).but(uid=sheet.uid, name=sheet.name, likeness=sheet.likeness)
    new = new.but(lone=sheet.lone, coins=budget_of(sheet))
    for attribute in sheet.bought:
        new = new if why_not_raise(new, attribute) else raised(new, attribute)
    for spell in sheet.first_spells:
        new = new if why_not_spell(new, spell) else new.but(first_spells=(*new.first_spells, spell))
    for skill in sheet.picks:
        new = new if why_not_pick(new, skill) else new.but(picks=(*new.picks, skill))
    for item in sheet.items:
        new = new if why_not_buy(new, item) else with_item(new, item)
    for kind in sheet.companions:
        new = new if why_not_hire(new, kind) else with_companion(new, kind)
    return new


def points_left(sheet: HeroSheet) -> int:
    steps = [(name, step) for name in set(sheet.bought) for step in range(sheet.bought.count(name))]
    return POINTS - sum(learning.step_cost(sheet, name, step) for name, step in steps)


def why_not_raise(sheet: HeroSheet, attribute: Attribute) -> Refusal | None:
    if refusal := learning.why_not_grow(sheet, attribute):
        return refusal
    return _refusal("no-points") if learning.step_cost(sheet, attribute) > points_left(sheet) else None


def raised(sheet: HeroSheet, attribute: Attribute) -> HeroSheet:
    return sheet.but(bought=(*sheet.bought, attribute))


def lowered(sheet: HeroSheet, attribute: Attribute) -> HeroSheet:
    """A skill that needed the point goes with it, and so does gear that can no longer be carried."""
    return recast(sheet.but(bought=_without(sheet.bought, attribute)), sheet.race, sheet.profession)


def picks_left(sheet: HeroSheet) -> int:
    """A skill that its race and its profession both give leaves one more to choose."""
    race, profession = RACES[sheet.race], PROFESSIONS[sheet.profession]
    return race.picks + profession.picks + len({*race.skills} & {*profession.skills}) - len(sheet.picks)


def why_not_pick(sheet: HeroSheet, skill: str) -> Refusal | None:
    if SKILLS[skill].group == "natural":
        return _refusal("not-for-profession")
    return learning.why_not_skill(sheet, skill) or (_refusal("no-picks") if picks_left(sheet) < 1 else None)


def spells_left(sheet: HeroSheet) -> int:
    return PROFESSIONS[sheet.profession].spells - len(sheet.first_spells)


def why_not_spell(sheet: HeroSheet, spell: str) -> Refusal | None:
    return learning.why_not_spell(sheet, spell) or (_refusal("no-picks") if spells_left(sheet) < 1 else None)


def wares() -> list[str]:
    """All that a new hero can buy. Rare things need no roll."""
    arms = [name for table in (WEAPONS, SHIELDS, ARMOURS) for name, one in table.items() if one.price]
    return arms + [name for name, one in ITEMS.items() if one.deck in ("common", "special") and one.price]


def price_of(sheet: HeroSheet, item: str) -> int:
    """Arms and armour cost a large hero double."""
    arm = gear.armament_of(item)
    return arm.price * (2 if sheet.size >= LARGE else 1) if arm else ITEMS[design_of(item)].price


def why_not_buy(sheet: HeroSheet, item: str) -> Refusal | None:
    if item not in wares():
        return _refusal("not-for-sale")
    if not gear.fits(item, model_of(sheet)):
        return _refusal("not-for-profession")
    if price_of(sheet, item) > sheet.coins:
        return _refusal("beyond-purse")
    if item in ITEMS and sheet.items.count(item) >= ITEMS[item].copies:
        return _refusal("no-more-copies")
    laden = model_of(sheet)
    laden.pack += (item,)
    if gear.load_of(laden) > gear.capacity_of(laden):
        return _refusal("too-much-weight")
    return _refusal("too-many-arms") if gear.burden(laden) else None


def with_item(sheet: HeroSheet, item: str) -> HeroSheet:
    return _dressed(sheet, (*sheet.items, item), sheet.coins - price_of(sheet, item))


def without_item(sheet: HeroSheet, item: str) -> HeroSheet:
    return _dressed(sheet, _without(sheet.items, item), sheet.coins + price_of(sheet, item))


def hirelings() -> list[str]:
    return [name for name, one in COMPANIONS.items() if one.group != "giant" and not one.mount_only]


def why_not_hire(sheet: HeroSheet, kind: str) -> Refusal | None:
    """One mercenary, or an animal if it knows how to train one. A lone hero may have a second companion."""
    if kind not in hirelings():
        return _refusal("not-for-sale")
    if COMPANIONS[kind].group == "animal" and not grants(sheet.skills, Trait.TRAINS_ANIMALS):
        return _refusal("cannot-train")
    if sheet.companions and not sheet.lone:
        return _refusal("one-companion")
    if key := hiring.why_not(1, [(sheet.id, one) for one in sheet.companions], sheet.id, kind):
        return _refusal(key)
    return _refusal("beyond-purse") if wage_of(sheet, kind) > sheet.coins else None


def wage_of(sheet: HeroSheet, kind: str) -> int:
    """What it would cost, or did."""
    kept = sheet.companions
    return hiring.price(sheet.skills, kind, kept[: kept.index(kind)] if kind in kept else kept)


def with_companion(sheet: HeroSheet, kind: str) -> HeroSheet:
    return sheet.but(companions=(*sheet.companions, kind), coins=sheet.coins - wage_of(sheet, kind))


def without_companion(sheet: HeroSheet, kind: str) -> HeroSheet:
    less = sheet.but(companions=_without(sheet.companions, kind))
    before, after = (sum(wage_of(one, name) for name in one.companions) for one in (sheet, less))
    return less.but(coins=sheet.coins + before - after)


def model_of(sheet: HeroSheet) -> Figure:
    """A figure outside any match, to measure or to show."""
    return Figure(
        id=sheet.id,
        kind=sheet.id,
        side=Side.HEROES,
        attributes=sheet.attributes,
        size=sheet.size,
        value=sheet.value,
        race=sheet.race,
        profession=sheet.profession,
        skills=sheet.skills,
        spells=sheet.spells,
        hands=sheet.hands,
        body=sheet.body,
        pack=sheet.pack,
        coins=sheet.coins,
        fortune=sheet.fortune,
        mana=sheet.attributes.mana,
        bans=sheet.bans,
    )


def unfinished(sheet: HeroSheet) -> dict[Stage, Refusal]:
    """What has yet to be done, by stage. Coins may be kept, and so may points that can buy nothing."""
    lacking = {
        Stage.ATTRIBUTES: ("points-left", any(why_not_raise(sheet, one) is None for one in Attribute)),
        Stage.SKILLS: ("skills-left", picks_left(sheet) > 0),
        Stage.SPELLS: ("spells-left", spells_left(sheet) > 0),
        Stage.NAME: ("no-name", not sheet.name),
    }
    return {stage: _refusal(key) for stage, (key, lacks) in lacking.items() if lacks}


def breaches(sheet: HeroSheet) -> Iterator[Refusal]:
    """How a sheet from elsewhere could not have come about by the rules."""
    if not sheet.ready and not sheet.name:
        yield _refusal("no-name")
    if points_left(sheet) < 0:
        yield _refusal("no-points")
    if picks_left(sheet) < 0 or spells_left(sheet) < 0:
        yield _refusal("no-picks")
    raised_once = sheet.gained("attribute")
    if learning.fortune_to_gain(sheet) < 0 or len(set(raised_once)) < len(raised_once):
        yield _refusal("racial-limit")
    born = sheet.but(picks=(), first_spells=(), injuries=(), advances=())
    for spell in sheet.first_spells + sheet.gained("spell"):
        yield from filter(None, [learning.why_not_spell(born, spell)])
    for skill in sheet.picks + sheet.gained("skill"):
        refusal = learning.why_not_skill(born, skill)
        if refusal and refusal.key not in ("attribute-too-low", "wrong-alignment"):
            yield refusal
    if is_misworn(sheet):
        yield _refusal("misworn")


def is_misworn(sheet: HeroSheet) -> bool:
    """It has more in its hands or on its body than anyone can."""
    kinds = [kind for item in sheet.hands + sheet.body if (kind := gear.magic_type(item))]
    misplaced = any(gear.slot_of(item) is not slot for slot in _WORN for item in getattr(sheet, slot))
    doubled = len(set(kinds)) < len(kinds) or sum(gear.armour_of(one) is not None for one in sheet.body) > 1
    return misplaced or doubled or sum(map(gear.hands_for, sheet.hands)) > gear.HANDS


def _dressed(sheet: HeroSheet, items: tuple[str, ...], coins: int) -> HeroSheet:
    """It holds its first weapon, and a shield or a sling beside it, and wears its best armour.

    A spellcaster keeps a hand free.
    """
    first = next((item for item in items if item in WEAPONS), None)
    hands = [first] if first else []
    seconds = [item for item in items if item in SHIELDS]
    if first and WEAPONS[first].melee:
        seconds += [item for item in items if item in WEAPONS and _is_sidearm(item)]
    if seconds and sum(map(gear.hands_for, hands)) < gear.HANDS and sheet.group != "spellcaster":
        hands.append(seconds[0])
    body = sorted((item for item in items if item in ARMOURS), key=lambda one: -ARMOURS[one].armour)[:1]
    body += dict.fromkeys(item for item in items if item in ITEMS and ITEMS[item].slot is Slot.BODY)
    for item in hands + body:
        items = _without(items, item)
    return sheet.but(hands=tuple(hands), body=tuple(body), pack=items, coins=coins)


def _is_sidearm(item: str) -> bool:
    weapon = WEAPONS[item]
    return weapon.hands == 1 and not weapon.melee and not weapon.thrown


def _without(things: tuple[T, ...], one: T) -> tuple[T, ...]:
    at = things.index(one)
    return things[:at] + things[at + 1 :]


def _refusal(key: str) -> Refusal:
    return Refusal(key, "creation")


_WORN = (Slot.HANDS, Slot.BODY)
