"""What a hero may do with its gear ("Acciones rápidas", and "Acciones" 13, 16 and 21)."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import Option, Refusal, Rule
from engine.dungeon.asking import FLOOR
from engine.dungeon.combat import snatching, zones
from engine.dungeon.effects import asking
from engine.dungeon.effects.changes import lift
from engine.dungeon.effects.deeds import do
from engine.dungeon.effects.terms import Attribute, Trait
from engine.dungeon.exploring.attempts import attempt, odds, within_reach
from engine.dungeon.figures import Figure
from engine.dungeon.items import finding, gear, handling
from engine.dungeon.items.content import ITEMS
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_action, has_quick, use_action, use_quick, use_whole_turn
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Slot, design_of

COINS = "coins"
_LORE = {"potion": Trait.IDENTIFIES_POTIONS, "magic": Trait.IDENTIFIES_MAGIC}


def _is_potion(source: str) -> bool:
    kind, _colon, name = source.partition(":")
    return kind == "item" and name in ITEMS and bool(ITEMS[name].potion)


def options(scene: Scene, hero: Figure, calm: bool, engaged: bool) -> Iterator[Option]:
    for item in hero.items:
        slot = Slot.PACK if item not in hero.pack else gear.slot_of(item)
        if (item not in hero.pack or slot is not Slot.PACK) and not why_not_move(scene, hero, item, engaged):
            yield Option(f"{'stow' if slot is Slot.PACK else 'equip'}:{item}", item, slot.value)
    if has_quick(hero):
        yield from _pickings(scene, hero, calm, engaged)
    if engaged:
        return
    if has_quick(hero):
        yield from _quick(scene, hero)
    if has_action(hero):
        unlit = (item for item in hero.hands + hero.body if item not in hero.lit)
        yield from (Option(f"light:{item}", item) for item in unlit if gear.tool_in((item,), "light"))
        if calm:
            yield from _riddles(scene, hero)


def why_not_move(scene: Scene, hero: Figure, item: str, engaged: bool) -> Refusal | None:
    """Between the pack and the place where the item is of use."""
    taking_out = item in hero.pack
    if gear.armour_of(item):
        if not has_action(hero) or hero.act.spent:
            return Refusal("armour-takes-a-turn", "equipment")
    elif not (hero.act.equipping or has_quick(hero)):
        return Refusal("no-quick-action", "quick-actions")
    if engaged and not gear.weapon_of(item):
        return Refusal("enemy-adjacent", "actions")
    if not taking_out:
        return None
    if not gear.fits(item, hero):
        return Refusal("banned-gear" if gear.is_banned(item, hero) else "wrong-size", "equipment")
    if item in scene.handed:
        return Refusal("used-this-turn", "quick-actions")
    return Refusal("one-magic-item", "equipment") if handling.rival_magic(hero, item) else None


def perform(table: DungeonTable, hero: Figure, option: Option) -> Rule[None]:
    state, verb, item = table.state, option.verb, str(option.piece)
    if verb in ("equip", "stow"):
        _rearrange(table, hero, item, verb)
    elif verb == "light":
        use_action(hero)
        hero.lit += (item,)
        handling.tell(table, hero, "lit", item)
    elif verb == "identify":
        use_action(hero)
        state.puzzled += (item,)
        if (yield from attempt(table, hero, Attribute.INTELLIGENCE, "identify")).passed:
            finding.identify(table, next(one for one in state.heroes if item in one.items), item)
    else:
        use_quick(hero)
        if verb == "use":
            yield from _consume(table, hero, item)
        else:
            _transfer(table, hero, option)


def _quick(scene: Scene, hero: Figure) -> Iterator[Option]:
    friends = [ally for ally in scene.allies_of(hero) if zones.adjacent(scene, hero, ally)]
    for item in hero.items:
        if (card := gear.card_of(item)) and card.deeds:
            yield Option(f"use:{item}", item, hero.id)
        if not (item in hero.body and gear.armour_of(item)):
            yield Option(f"drop:{item}", item, FLOOR)
            yield from (Option(f"give:{item}:{friend.id}", item, friend.id) for friend in friends)
    if hero.coins:
        half = (("coins", (hero.coins + 1) // 2),)
        yield from (Option(f"pay:{friend.id}", COINS, friend.id, half) for friend in friends)


def _pickings(scene: Scene, hero: Figure, calm: bool, engaged: bool) -> Iterator[Option]:
    if engaged:
        return
    near = [one for one in scene.board.dropped if within_reach(scene, hero, (one.square,))]
    guarded = {one.item for one in near if snatching.is_guarded(scene, hero, one)}
    items = [one.item for one in near if one.item not in guarded]
    for fallen in scene.party:
        if calm and scene.lies_open(fallen) and within_reach(scene, hero, fallen.squares):
            items += fallen.items
    yield from (Option(f"take:{item}", item, Slot.PACK.value) for item in dict.fromkeys(items))


def _riddles(scene: Scene, hero: Figure) -> Iterator[Option]:
    """Its own unidentified items, and those of the heroes beside it."""
    owners = [one for one in scene.heroes if one.id == hero.id or zones.adjacent(scene, hero, one)]
    for item in (item for owner in owners for item in owner.items if item not in scene.puzzled):
        card = gear.card_of(item)
        if card and card.veiled and asking.has(scene, hero, _LORE[card.veiled]):
            yield Option(f"identify:{item}", item, None, odds(scene, hero, Attribute.INTELLIGENCE))


def _rearrange(table: DungeonTable, hero: Figure, item: str, verb: str) -> None:
    """One quick action covers a whole change of gear."""
    if gear.armour_of(item):
        use_whole_turn(hero)
    elif not hero.act.equipping:
        use_quick(hero)
        hero.spend(equipping=True)
    if verb == "stow":
        handling.stow(table, hero, item)
        return
    if gear.weapon_of(item) and zones.holders(table.state, hero):
        hero.status.turn = replace(hero.status.turn, drew=True)
    handling.equip(table, hero, item)


def _consume(table: DungeonTable, hero: Figure, item: str) -> Rule[None]:
    """A potion ends the effects of the one before."""
    card = ITEMS[design_of(item)]
    handling.lose(table, hero, item, "used")
    if card.potion:
        lift(table, hero, lambda one: _is_potion(one.source))
    yield from do(table, card.deeds, hero, hero, f"item:{design_of(item)}")


def _transfer(table: DungeonTable, hero: Figure, option: Option) -> None:
    state, item = table.state, str(option.piece)
    if item in hero.hands and hero.act.acted and hero.status.turn.attacks:
        state.handed += (item,)
    if option.verb == "drop":
        handling.drop(table, hero, item)
    elif option.verb == "pay":
        coins = int(option.detail("coins") or 0)
        handling.add_coins(table, hero, -coins)
        handling.add_coins(table, state.figures[str(option.place)], coins)
    elif option.verb == "give":
        handling.lose(table, hero, item, "gave")
        handling.receive(table, state.figures[str(option.place)], item)
    elif owner := next((one for one in state.party if one.presence == "fallen" and item in one.items), None):
        handling.lose(table, owner, item, "gave")
        handling.receive(table, hero, item, "took")
    else:
        near = (one for one in state.board.dropped if within_reach(state, hero, (one.square,)))
        handling.pick_up(table, hero, next(one for one in near if one.item == item))
