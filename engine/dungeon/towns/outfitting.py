"""What gear is worth to a hero, in the adventurer's eyes. One point is about one more die of damage."""

from dataclasses import replace

from engine.dungeon.combat.components import Weapon
from engine.dungeon.effects.vocabulary import Heal, Modifier, Refresh
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.terms import Slot

WORTH_BUYING = 1.0
_REMEDIES_EACH = 2
_HINDRANCES = {"move": 0.5, "agility": 0.3, "dexterity": 0.1, "perception": 0.2, "damage_taken": -0.5}


def _shoots(hero: Figure) -> bool:
    return hero.attributes.shooting > hero.attributes.melee and not hero.spells


def _habits(hero: Figure) -> set[str]:
    """The roles that it likes to have in hand. A caster keeps a hand free."""
    held = {_role(one) for one in hero.hands if gear.weapon_of(one)}
    if _shoots(hero):
        return {role for role in held if role.startswith("ranged")} or {"ranged:2"}
    if hero.spells or not held <= {"melee:1", "melee:2"}:
        return held
    shielded = any(map(gear.shield_of, hero.hands))
    return held | ({"shield"} if held == {"melee:1"} else set()) | (set() if shielded else {"melee:2"})


def _role(item: str) -> str:
    """Things of one role replace each other."""
    if weapon := gear.weapon_of(item):
        return f"{'melee' if weapon.melee else 'ranged'}:{weapon.hands}"
    return "shield" if gear.shield_of(item) else "armour" if gear.armour_of(item) else ""


def _weapon_rating(hero: Figure, weapon: Weapon) -> float:
    dice = weapon.damage + (0 if weapon.fixed else hero.attributes.strength)
    drawbacks = 3 * weapon.reloads + weapon.noisy + weapon.long + 2 * (weapon.thrown and not weapon.melee)
    quirks = sum(one.by for one in weapon.effects if isinstance(one, Modifier) and one.by < 0) / 3
    return dice + quirks + 1.5 * (weapon.accuracy - weapon.armour) - drawbacks - weapon.breaks_on / 4


def rating(hero: Figure, item: str) -> float:
    card, arm = gear.card_of(item), gear.armament_of(item)
    magic = card.value / 2 if card and card.magical and not card.veiled else 0
    if weapon := gear.weapon_of(item):
        return _weapon_rating(hero, weapon) + magic
    weights = _HINDRANCES | {"shooting": 2 * _shoots(hero), "melee": 1.5, "casting": 2 * bool(hero.spells)}
    modifiers = [one for one in (arm.effects if arm else ()) if isinstance(one, Modifier)]
    side_effects = sum(one.by * weights.get(one.to, 0) for one in modifiers)
    if armour := gear.armour_of(item):
        return 2.6 * armour.armour + side_effects + magic - 2 * (armour.heavy and bool(hero.spells))
    if shield := gear.shield_of(item):
        return 7 - shield.blocks_on - shield.melee_only / 2 - shield.breaks_on / 4 + side_effects + magic
    return magic


def gain(hero: Figure, item: str) -> float:
    """From taking it in hand or putting it on. A hero keeps to its way of fighting."""
    role = _role(item)
    if gear.slot_of(item) is Slot.PACK or not gear.fits(item, hero) or handling.rival_magic(hero, item):
        return 0
    displaced = handling.displaced_by(hero, item)
    rivals = displaced
    if gear.slot_of(item) is Slot.HANDS:
        unarmed = gear.weapon_of(item) and not any(map(gear.weapon_of, hero.hands))
        rivals = [one for one in hero.hands if _role(one).partition(":")[0] == role.partition(":")[0]]
        if not (role in _habits(hero) or (unarmed and role.startswith("melee"))):
            return 0
        if set(rivals) - set(displaced) or (role == "shield" and displaced != rivals):
            return 0
    return rating(hero, item) - sum(rating(hero, one) for one in rivals)


def wants(hero: Figure, item: str) -> float:
    """The same, for something that it has yet to own, and would have to carry."""
    better = gain(hero, item)
    if better <= 0:
        return 0
    kept = tuple(one for one in hero.items if one not in hero.hands + hero.body or _role(one) != _role(item))
    return 0 if is_overloaded(replace(hero, hands=(), body=(), pack=(*kept, item))) else better


def can_take(hero: Figure, item: str) -> bool:
    """As a gift, which it may have no chance to make room for."""
    return gain(hero, item) > 0 and not is_overloaded(replace(hero, pack=(*hero.pack, item)))


def is_overloaded(hero: Figure) -> bool:
    return gear.burden(replace(hero, coins=0)) > 0


def is_only_blade(hero: Figure, item: str) -> bool:
    return [one for one in hero.items if _role(one).startswith("melee")] == [item]


def is_spare(hero: Figure, item: str) -> bool:
    """Of something in its pack. It keeps one weapon of each role, and whatever has yet to be identified."""
    card, role = gear.card_of(item), _role(item)
    if card and card.veiled:
        return False
    if not role:
        return bool(card and (card.magical or not (card.deeds or card.effects or card.tool)))
    if not gear.weapon_of(item) or not gear.fits(item, hero):
        return True
    rank = {one: (one in hero.hands, rating(hero, one), one) for one in hero.items if _role(one) == role}
    return max(rank.values()) != rank[item]


def _does(item: str, deed: type) -> bool:
    card = gear.card_of(item)
    return card is not None and any(isinstance(one, deed) for one in card.deeds)


def supply(party: list[Figure], hero: Figure, design: str) -> float:
    """How badly it needs something that gets used up."""
    card = gear.card_of(design)
    if card is None or is_overloaded(replace(hero, pack=(*hero.pack, design))):
        return 0
    if card.tool == "light":
        return 0 if any(gear.tool_in(one.items, "light") for one in party) else 3.2 - card.price / 100
    if _does(design, Heal):
        heals = sum(one.vitality for one in card.deeds if isinstance(one, Heal))
        owned = sum(_does(item, Heal) for item in hero.items)
        return 0 if owned >= _REMEDIES_EACH else 3.4 - 1.4 * owned + min(heals, 4) / 10
    if _does(design, Refresh) and hero.spells and not any(_does(item, Refresh) for item in hero.items):
        return 1.6
    return 0
