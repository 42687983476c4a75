"""Drawing, holding and wearing cards."""

from collections.abc import Sequence
from functools import lru_cache

from engine.core.decisions import Option, Rule
from engine.kingdom.asking import Ask, ask
from engine.kingdom.content import CARDS, DECK_OF
from engine.kingdom.events import CardDiscarded, CardGained, GearChanged
from engine.kingdom.kit import Bearer, kit_of
from engine.kingdom.packs import box_of
from engine.kingdom.state import Hero, KingdomTable, State
from engine.kingdom.terms import GEAR, MOST_CARDS, MOST_SPELLS, Deck


def out_of_decks(state: State) -> list[str]:
    cards = [*state.lost, *state.turn.stock, *state.turn.offer]
    for hero in state.heroes:
        cards += (*hero.cards, *hero.delivered, *filter(None, [hero.legend]))
    return cards


def left_in(state: State, deck: Deck) -> list[str]:
    out = set(out_of_decks(state))
    return [card for card in box_of(state.packs).decks[deck] if card not in out]


def draw(table: KingdomTable, cards: Sequence[str], count: int) -> tuple[str, ...]:
    """So many by chance, or all that there are."""
    rest = list(cards)
    return tuple([rest.pop(table.dice.below(len(rest))) for _ in range(min(count, len(rest)))])


def taking(cards: Sequence[str]) -> list[Option]:
    return [Option(f"take:{card}", card, "pack") for card in cards]


def gain(table: KingdomTable, hero: Hero, card: str, how: str) -> None:
    table.emit(CardGained(hero.seat, card, how))
    hold(table, hero, card)


def hold(table: KingdomTable, hero: Hero, card: str) -> None:
    if DECK_OF[card] is Deck.LEGENDS:
        hero.legend = card
        return
    hero.cards += (card,)
    worn = worn_like(hero, card)
    if CARDS[card].kind in GEAR and (worn is None or CARDS[worn].price < CARDS[card].price):
        change_gear(table, hero, card)


def part_with(table: KingdomTable, hero: Hero, card: str) -> None:
    """The best spare takes the place of active gear."""
    hero.cards = tuple([other for other in hero.cards if other != card])
    if card in hero.active:
        hero.active = tuple([other for other in hero.active if other != card])
        if spares := [other for other in hero.cards if CARDS[other].kind is CARDS[card].kind]:
            change_gear(table, hero, max(spares, key=lambda spare: CARDS[spare].price))


def worn_like(hero: Bearer, card: str) -> str | None:
    return next((other for other in hero.active if CARDS[other].kind is CARDS[card].kind), None)


def change_gear(table: KingdomTable, hero: Hero, card: str) -> None:
    """Cards: turn gear face up or face down. One weapon, one armour and one shield may be active."""
    worn = worn_like(hero, card)
    if worn:
        hero.active = tuple([other for other in hero.active if other != worn])
        table.emit(GearChanged(hero.seat, worn, False))
    if worn != card:
        hero.active += (card,)
        table.emit(GearChanged(hero.seat, card, True))


@lru_cache(maxsize=256)
def gear_options(cards: tuple[str, ...], active: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(
        Option(f"stow:{card}", card, "pack") if card in active else Option(f"equip:{card}", card, "active")
        for card in cards
        if CARDS[card].kind in GEAR
    )


def surplus(hero: Bearer) -> list[str]:
    """Cards: those of which one must go, to be within 4 items, 4 spells and 12 cards."""
    for deck, most in ((Deck.ITEMS, kit_of(hero).most_items), (Deck.SPELLS, MOST_SPELLS)):
        held = [card for card in hero.cards if DECK_OF[card] is deck]
        if len(held) > most:
            return held
    return list(hero.cards) if len(hero.cards) > MOST_CARDS else []


def keep_limits(table: KingdomTable, hero: Hero) -> Rule[None]:
    while hero.hearts and (cards := surplus(hero)):
        options = [Option(f"discard:{card}", card, "discard") for card in cards]
        card = cards[options.index((yield from ask(hero.seat, Ask.DISCARD, options)))]
        table.emit(CardDiscarded(hero.seat, card))
        part_with(table, hero, card)
