"""Drawing cards, sharing what is found, and identifying it ("Equipo", "Detectar poderes mágicos")."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from engine.core.decisions import Option, Rule
from engine.dungeon.asking import FLOOR, KEEP, Ask, ask, ask_party
from engine.dungeon.combat.content import ARMOURS, SHIELDS, WEAPONS
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Trait
from engine.dungeon.events import Found
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.items.components import Deck, Haul
from engine.dungeon.items.content import ITEMS, TREASURES
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import MEDIUM, Slot, design_of

UNKNOWN_POTION = next(name for name, item in ITEMS.items() if item.veiled == "potion")
_DEAREST_FIND = 12


@cache
def decks_with(packs: tuple[str, ...]) -> dict[Deck, Mapping[str, int]]:
    """The copies of each design."""
    return {
        "common": {name: item.copies for name, item in ITEMS.of(packs).items() if item.deck == "common"},
        "special": {name: item.copies for name, item in ITEMS.of(packs).items() if item.deck == "special"},
        "magic": {name: item.copies for name, item in ITEMS.of(packs).items() if item.deck == "magic"},
        "relic": {name: item.copies for name, item in ITEMS.of(packs).items() if item.deck == "relic"},
        "treasure": {name: card.copies for name, card in TREASURES.items()},
        "weapon": {name: 1 for name, arm in WEAPONS.of(packs).items() if 1 < arm.price <= _DEAREST_FIND},
        "armour": {
            name: 1
            for name, arm in {**SHIELDS.of(packs), **ARMOURS.of(packs)}.items()
            if arm.price <= _DEAREST_FIND
        },
    }


DECKS = decks_with(())


def find_treasure(table: DungeonTable, hero: Figure) -> Rule[None]:
    card = _draw(table, DECKS["treasure"])
    if card is not None:
        card = yield from _try_luck(table, hero, card)
        yield from find(table, hero, TREASURES[card], card)


def _try_luck(table: DungeonTable, hero: Figure, card: str) -> Rule[str]:
    """ "Afortunado": once in an adventure it may draw a second, and keep either."""
    for source, _ in asking.about(table.state, hero, Trait.LUCKY):
        if (
            source in hero.status.used
            or (yield from ask(hero, Ask.LUCK, [Option("redraw", card), KEEP])) == KEEP
        ):
            continue
        hero.status.used += (source,)
        cards = dict.fromkeys((card, _draw(table, DECKS["treasure"]) or card))
        return str((yield from ask(hero, Ask.LUCK, [Option(f"select:{one}", one) for one in cards])).piece)
    return card


def find(table: DungeonTable, hero: Figure, haul: Haul, treasure: str | None = None) -> Rule[None]:
    """Coins are shared evenly, and the party says who takes each item."""
    state = table.state
    coins = haul.coins + sum(table.dice.die() for _ in range(haul.coin_dice))
    designs = [name for name in haul.items if _take_named(state, name)]
    designs += [name for deck in haul.draws if deck != "treasure" and (name := _draw_item(table, deck))]
    items = tuple(state.numbered(design) + _size(table, design) for design in designs)
    if coins or items or treasure:
        table.emit(Found(hero.id, coins, items, treasure))
    _share_coins(table, hero, coins)
    for item in items:
        options = [_gift(state, item, one) for one in state.adventurers]
        chosen = yield from ask_party(Ask.SHARE, [*options, Option(f"drop:{item}", item, FLOOR)])
        handling.receive(table, state.figures.get(str(chosen.place), hero), item)
        if chosen.place == FLOOR:
            handling.drop(table, hero, item)
    if "treasure" in haul.draws:
        yield from find_treasure(table, hero)


def identify(table: DungeonTable, owner: Figure, item: str) -> None:
    """Only now is it settled what the item is. If no such card is left, a potion is worthless."""
    veil = design_of(item)
    if veil == UNKNOWN_POTION:
        face = table.dice.die()
        design = _draw(
            table,
            {name: card.copies for name, card in ITEMS.of(table.state.packs).items() if card.potion == face},
        )
    else:
        design = _draw(
            table, {name: 1 for name in decks_with(table.state.packs)["magic"] if ITEMS[name].veil == veil}
        )
    if design is None:
        handling.lose(table, owner, item)
        return
    known = design + item.removeprefix(veil)
    for slot in Slot:
        setattr(owner, slot, tuple(known if one == item else one for one in getattr(owner, slot)))
    handling.tell(table, owner, "identified", known)


def identify_all(table: DungeonTable) -> None:
    for hero in table.state.heroes:
        for item in hero.items:
            if (card := gear.card_of(item)) and card.veiled:
                identify(table, hero, item)


def _gift(state: State, item: str, hero: Figure) -> Option:
    burden = gear.burden(replace(hero, pack=(*hero.pack, item)), len(state.party) == 1)
    return Option(f"give:{item}:{hero.id}", item, hero.id, (("overloads", True),) if burden else ())


def _draw(table: DungeonTable, copies: Mapping[str, int]) -> str | None:
    """ "Límite de cartas": a deck holds only so many of each."""
    state = table.state
    left = [name for name, count in copies.items() for _ in range(count - state.drawn.count(name))]
    if not left:
        return None
    state.drawn += (table.dice.pick(left),)
    return state.drawn[-1]


def _take_named(state: State, design: str) -> bool:
    card = ITEMS[design]
    if card.deck not in ("common", "special"):
        return True
    if state.drawn.count(design) >= card.copies:
        return False
    state.drawn += (design,)
    return True


def _draw_item(table: DungeonTable, deck: Deck) -> str | None:
    """Potions and magic items come unidentified. A relic is known by its fame."""
    state = table.state
    if deck == "magic":
        # Each veil that is out stands for one of the cards that it could prove to be.
        veils = [str(ITEMS[name].veil) for name in decks_with(state.packs)[deck]]
        return _draw(table, {veil: veils.count(veil) for veil in veils})
    design = _draw(table, decks_with(state.packs)[deck])
    if design in ITEMS and ITEMS[str(design)].potion:
        state.drawn = state.drawn[:-1]
        return UNKNOWN_POTION
    return design


def _size(table: DungeonTable, design: str) -> str:
    """ "Armamento encontrado": rolled only if some hero is not of medium size."""
    if gear.armament_of(design) is None or all(hero.size == MEDIUM for hero in table.state.party):
        return ""
    size = "smmmml"[table.dice.die() - 1]
    return "m" if size == "l" and design in decks_with(table.state.packs)["relic"] else size


def _share_coins(table: DungeonTable, finder: Figure, coins: int) -> None:
    """What does not divide evenly goes to the finder first. No hero takes more than it can carry."""
    heroes = sorted(table.state.adventurers, key=lambda hero: hero is not finder)
    limit = gear.MOST_COINS * (2 if len(table.state.party) == 1 else 1)
    shares = dict.fromkeys((hero.id for hero in heroes), 0)
    for _ in range(coins):
        able = [hero.id for hero in heroes if hero.coins + shares[hero.id] < limit]
        if able:
            shares[min(able, key=shares.__getitem__)] += 1
    for hero in heroes:
        if shares[hero.id]:
            handling.add_coins(table, hero, shares[hero.id])
