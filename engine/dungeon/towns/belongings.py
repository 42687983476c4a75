"""Selling, sharing and rearranging what the heroes own. None of it uses up a visit."""

from collections.abc import Iterator

from engine.core.decisions import Option
from engine.dungeon.careers.figures import able
from engine.dungeon.companions import hiring as companions
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Slot, design_of
from engine.dungeon.towns import hiring, offers, prices
from engine.dungeon.towns.asks import COINS, STALL
from engine.dungeon.towns.content import HOME
from engine.dungeon.towns.deals import note
from engine.dungeon.towns.events import Dealt

HANDFULS = (1, 5)


def options(state: State, hero: Figure) -> Iterator[Option]:
    friends = [one.id for one in able(state) if one.id != hero.id]
    home = offers.is_at_home(state, hero)
    for item in hero.items:
        if not prices.stay_of(state).settlement.wayside:
            yield Option(f"sell:{item}", item, STALL, (("price", prices.sale_price(item)),))
        yield from (Option(f"hand:{item}:{friend}", item, friend) for friend in friends)
        steeds = (one.id for one in hiring.followers(state, hero) if hiring.takes_barding(one, item))
        yield from (Option(f"hand:{item}:{steed}", item, steed) for steed in steeds)
        if item not in hero.pack:
            yield Option(f"pack:{item}", item, Slot.PACK.value)
        elif not why_not_wear(hero, item):
            yield Option(f"wear:{item}", item, gear.slot_of(item).value)
        if home:
            yield Option(f"store:{item}", item, HOME)
    purse, excess = COINS + hero.id, hero.coins - prices.purse_limit(state)
    for coins in sorted({one for one in (*HANDFULS, hero.coins) if 0 < one <= hero.coins}):
        for friend in friends:
            yield Option(f"share:{hero.id}:{friend}:{coins}", purse, friend, (("coins", coins),))
    if home and hero.coins:
        yield Option(f"bank:{hero.id}", purse, HOME, (("coins", excess if excess > 0 else hero.coins),))
    if excess > 0:
        yield Option(f"alms:{hero.id}", purse, STALL, (("coins", excess),))
    for follower in hiring.followers(state, hero):
        yield Option(f"release:{follower.id}", follower.id, STALL)


def why_not_wear(hero: Figure, item: str) -> str:
    if gear.slot_of(item) is Slot.PACK:
        return "wrong-slot"
    if not gear.fits(item, hero):
        return "cannot-use"
    return "one-magic-item" if handling.rival_magic(hero, item) else ""


def perform(table: DungeonTable, option: Option) -> None:
    state, verb, piece = table.state, option.verb, str(option.piece)
    if verb == "release":
        companions.release(table, state.figures[piece], "dismissed")
    elif piece.startswith(COINS):
        _move_coins(table, state.figures[piece.removeprefix(COINS)], option)
    else:
        _move_item(table, next(one for one in able(state) if piece in one.items), option)


def _move_item(table: DungeonTable, hero: Figure, option: Option) -> None:
    state, verb, item = table.state, option.verb, str(option.piece)
    if verb in ("wear", "pack"):
        (handling.equip if verb == "wear" else handling.stow)(table, hero, item)
        return
    for slot in Slot:
        setattr(hero, slot, tuple(one for one in getattr(hero, slot) if one != item))
    price = int(option.detail("price") or 0)
    table.emit(Dealt(hero.id, verb, item, price, str(option.place) if verb == "hand" else ""))
    if verb == "hand":
        taker = state.figures[str(option.place)]
        slot = Slot.BODY if taker.owner else Slot.PACK
        setattr(taker, slot, (*getattr(taker, slot), item))
    elif verb == "store":
        note(state, stored=(*state.towns.stored, item))
    else:
        hero.coins += price
        if design_of(item) in (drawn := list(state.drawn)):
            drawn.remove(design_of(item))
            state.drawn = tuple(drawn)


def _move_coins(table: DungeonTable, hero: Figure, option: Option) -> None:
    state, verb, coins = table.state, option.verb, int(option.detail("coins") or 0)
    hero.coins -= coins
    table.emit(Dealt(hero.id, verb, "", coins, str(option.place) if verb == "share" else ""))
    if verb == "share":
        state.figures[str(option.place)].coins += coins
    elif verb == "bank":
        note(state, savings=state.towns.savings + coins)
