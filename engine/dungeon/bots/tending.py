"""Looking after a hero: its wounds, its Mana and its gear."""

from engine.core.bots import Advice
from engine.core.decisions import Decision, Option
from engine.dungeon.asking import FLOOR
from engine.dungeon.bots import valuing
from engine.dungeon.bots.menu import Menu
from engine.dungeon.bots.reasons import Why, advice
from engine.dungeon.combat import powers, zones
from engine.dungeon.combat.content import HEROES, SPELLS
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Condition
from engine.dungeon.effects.vocabulary import Bestow, Cure, Deed, Refresh
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.magic import aiming
from engine.dungeon.terms import Slot
from engine.dungeon.views import View

_LINGERING = (Condition.POISONED, Condition.SICK)


def heals(item: str) -> int:
    return valuing.healing(_deeds(item))


def misses(hero: Figure, item: str) -> bool:
    """It is like one that the hero set out holding, and no longer has."""
    base = gear.base_of(item)
    lacks = base in _usual(hero) and all(gear.base_of(one) != base for one in hero.items)
    return lacks and gear.fits(item, hero) and _can_carry(hero, item)


def _usual(hero: Figure) -> tuple[str, ...]:
    if hero.owner:
        return COMPANIONS[hero.kind].hands
    return HEROES[hero.kind].hands if hero.usual is None and hero.kind in HEROES else hero.usual or ()


def has_chores(view: View, hero: Figure) -> bool:
    """Whether it should be activated on its own before the party marches on."""
    if hero.status.guise:
        return False
    if any(_wants(view, hero, _deeds(item)) or _should_hold(hero, item) for item in hero.pack):
        return True
    mending = [
        power.deeds
        for source, power in powers.powers_of(view, hero).items()
        if powers.uses_left(hero, source, power)
    ]
    if any(_wants(view, hero, deeds) for deeds in mending):
        return True
    castable = [SPELLS[name] for name in hero.spells if aiming.hindrance(view, hero, name) is None]
    return any(
        valuing.relief(view, one, valuing.healing(spell.deeds)) for spell in castable for one in view.heroes
    )


def remedy(view: View, hero: Figure, menu: Menu) -> Advice | None:
    """Whatever costs only a quick action, and never the one that would use up its attack."""
    if hero.act.quick and not hero.act.equipping:
        return None
    if gear.burden(hero, len(view.party) == 1):
        spare = [one for one in menu.all("drop") if one.piece in hero.pack]
        if spare:
            return advice(max(spare, key=lambda one: gear.weight_of(str(one.piece))), Why.TOO_HEAVY)
    armed = any((weapon := gear.weapon_of(item)) and weapon.melee for item in hero.items)
    for option in () if hero.act.quick else menu.all("take"):
        if option.detail("needs") and armed:
            continue
        if misses(hero, str(option.piece)) or (
            not hero.owner and heals(str(option.piece)) and _can_carry(hero, str(option.piece))
        ):
            return advice(option, Why.REARM)
    for option in menu.all("equip"):
        item = str(option.piece)
        swaps = gear.weapon_of(item) or handling.displaced_by(hero, item)
        if _should_hold(hero, item) and not (view.fought and swaps):
            return advice(option, Why.REARM)
    if hero.act.quick:
        return None
    uses = sorted(menu.all("use"), key=lambda one: -heals(str(one.piece)))
    for option in uses:
        if _wants(view, hero, _deeds(str(option.piece))):
            return advice(option, Why.RECOVER)
    if any(one.leader for one in view.creatures) and not any(
        one.source.startswith("item:") for one in hero.status.lasting
    ):
        for option in uses:
            if all(isinstance(deed, Bestow) for deed in _deeds(str(option.piece))):
                return advice(option, Why.SUPPORT)
    return _handing_over(view, hero, menu)


def respite(view: View, hero: Figure, menu: Menu) -> Advice | None:
    """What an action is well spent on when no enemy is near."""
    if rest := menu.first("repose"):
        return advice(rest, Why.REST)
    found = powers.powers_of(view, hero)
    for option in menu.all("cast", "power"):
        target = view.figures.get(str(option.place))
        deeds = (
            SPELLS[str(option.piece)] if option.verb == "cast" else found[str(option.detail("what"))]
        ).deeds
        if target is not None and target.is_hero and _wants(view, target, deeds):
            return advice(option, Why.RECOVER)
    return None


def rummage(menu: Menu) -> Advice | None:
    """For an action that would otherwise go unused."""
    option = menu.first("loot", "identify")
    return advice(option, Why.TREASURE) if option else None


def share(view: View, decision: Decision) -> Advice:
    item = str(decision.options[0].piece)

    def need(option: Option) -> tuple[bool, int]:
        hero = view.figures[str(option.place)]
        knows = bool(hero.spells) and (
            any(isinstance(one, Refresh) for one in _deeds(item)) or not _deeds(item)
        )
        return _should_hold(hero, item) or misses(hero, item), hero.wounds + 3 * knows

    able = [
        one
        for one in decision.options
        if one.place != FLOOR and _can_carry(view.figures[str(one.place)], item)
    ]
    if not able:
        return advice(decision.options[-1], Why.TOO_HEAVY)
    return advice(max(able, key=need), Why.BEST_KEEPER)


def _deeds(item: str) -> tuple[Deed, ...]:
    card = gear.card_of(item)
    return card.deeds if card else ()


def _wants(view: View, hero: Figure, deeds: tuple[Deed, ...]) -> bool:
    if not deeds:
        return False
    if valuing.relief(view, hero, valuing.healing(deeds)):
        return True
    for deed in deeds:
        if isinstance(deed, Cure) and any(
            one in hero.status.conditions for one in deed.conditions if one in _LINGERING
        ):
            return True
        if isinstance(deed, Refresh) and hero.attributes.mana - hero.mana >= 4:
            return not deed.dice or asking.vitality_left(view, hero) > 2
    return False


def _should_hold(hero: Figure, item: str) -> bool:
    """What it set out holding, or a magic one of the same kind, and any magic trinket that it can wear."""
    if gear.armour_of(item) or not gear.fits(item, hero) or handling.rival_magic(hero, item):
        return False
    if gear.slot_of(item) is Slot.BODY:
        return gear.is_magic(item) and not handling.displaced_by(hero, item)
    base, usual = gear.base_of(item), _usual(hero)
    if base not in usual or item in hero.status.thrown:
        return False
    held = [one for one in hero.hands if gear.base_of(one) == base]
    if not held:
        return all(gear.base_of(one) not in usual for one in handling.displaced_by(hero, item))
    return gear.is_magic(item) and not gear.is_magic(held[0]) and handling.displaced_by(hero, item) == held


def _can_carry(hero: Figure, item: str) -> bool:
    twin = zones.standing_at(hero, hero.square)
    twin.pack += (item,)
    return gear.burden(twin, alone=True) == 0


def _handing_over(view: View, hero: Figure, menu: Menu) -> Advice | None:
    """A remedy, to a friend who is worse off and has none."""
    for option in menu.all("give") if any(one.wounds > 2 for one in view.heroes) else ():
        friend, item = view.figures[str(option.place)], str(option.piece)
        needy = friend.wounds > hero.wounds + 1 and asking.vitality_left(view, friend) <= 3
        if needy and heals(item) and not any(map(heals, friend.pack)) and _can_carry(friend, item):
            return advice(option, Why.RECOVER)
    return None
