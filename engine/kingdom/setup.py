"""Set-up, and a new hero after a death."""

from engine.core.decisions import Option, Rule
from engine.core.dice import Dice
from engine.core.game import Step
from engine.kingdom import cards, counters
from engine.kingdom import events as e
from engine.kingdom.asking import Ask, ask
from engine.kingdom.content import ARCHETYPES, CARDS, TILES, TOKENS, design_of
from engine.kingdom.packs import box_of
from engine.kingdom.state import Hero, KingdomTable, Placed
from engine.kingdom.terms import STARTING_PRICE, Colour, Deck, Site

OPENING = 9
"""Tiles that are laid before any Enchanted Place can come."""
GROUP = 10
"""Each group of so many tiles below those holds one."""


def places_in_game(short: bool) -> int:
    return 3 if short else 5


def deal(table: KingdomTable) -> None:
    """Set-up: colours and archetypes in the order of play, then cards in the reverse order."""
    state = table.state
    state.pile = _pile(table.stream("pile"), places_in_game(state.short))
    seats = [str(hero.seat) for hero in state.heroes]
    table.then(
        *(Step("colour", (seat,)) for seat in seats),
        *(Step("archetype", (seat,)) for seat in seats),
        *(Step("draft", (seat,)) for seat in reversed(seats)),
        Step("round"),
    )


def _pile(dice: Dice, places: int) -> list[str]:
    """The short game leaves out other tiles than villages."""
    tiles = dice.shuffled(name for name, tile in TILES.items() if tile.site is not Site.HOME)
    enchanted = [name for name in tiles if TILES[name].site is Site.ENCHANTED][:places]
    others = [name for name in tiles if TILES[name].site is not Site.ENCHANTED]
    others.sort(key=lambda name: TILES[name].site is not Site.VILLAGE)
    others = dice.shuffled(others[: OPENING + places * (GROUP - 1)])
    pile = others[:OPENING]
    for index, place in enumerate(enchanted):
        start = OPENING + index * (GROUP - 1)
        pile += dice.shuffled([place, *others[start : start + GROUP - 1]])
    return pile


def choose_colour(table: KingdomTable, hero: Hero) -> Rule[None]:
    if hero.colour is None:
        taken = [other.colour for other in table.state.heroes]
        options = [
            Option(f"colour:{colour}", colour.value, "seat") for colour in Colour if colour not in taken
        ]
        hero.colour = Colour(str((yield from ask(hero.seat, Ask.COLOUR, options)).piece))
    table.emit(e.ColourChosen(hero.seat, hero.colour))


def choose_archetype(table: KingdomTable, hero: Hero) -> Rule[None]:
    if hero.archetype is None:
        options = [Option(f"archetype:{name}", name, "seat") for name in box_of(table.state.packs).archetypes]
        hero.archetype = str((yield from ask(hero.seat, Ask.ARCHETYPE, options)).piece)
    counters.refill(hero)
    table.emit(e.ArchetypeChosen(hero.seat, hero.archetype))


def draft(table: KingdomTable, hero: Hero) -> Rule[None]:
    """Set-up: any cards from the decks, each worth at most 125."""
    archetype = ARCHETYPES[str(hero.archetype)]
    for deck in [Deck.ITEMS] * archetype.items + [Deck.SPELLS] * archetype.spells:
        designs: dict[str, str] = {}
        for card in cards.left_in(table.state, deck):
            if CARDS[card].price <= STARTING_PRICE:
                designs.setdefault(design_of(card), card)
        if designs:
            chosen = yield from ask(hero.seat, Ask.DRAFT, cards.taking(list(designs.values())))
            cards.gain(table, hero, str(chosen.piece), "draft")


def perish(table: KingdomTable, hero: Hero) -> None:
    """Death: all is lost but the objects delivered, and the tokens, which `restart` puts back."""
    state = table.state
    table.emit(e.Died(hero.seat, hero.square, hero.legend))
    state.lost += (hero.legend,) if hero.legend else ()
    state.heroes[hero.seat] = heir = Hero(
        hero.seat,
        hero.colour,
        hero.archetype,
        delivered=hero.delivered,
        trophies=hero.trophies,
        deaths=hero.deaths + 1,
    )
    counters.refill(heir)


def restart(table: KingdomTable, hero: Hero) -> Rule[None]:
    """Death: the tokens go back in secret on tiles of their type. Enchanted Places stay cleared."""
    state = table.state
    returning = [name for name in hero.trophies if TOKENS[name].site is not Site.ENCHANTED]
    hero.trophies = tuple([name for name in hero.trophies if name not in returning])
    while returning:
        site = TOKENS[returning[0]].site
        spots = [spot for spot, laid in state.tiles.items() if laid.site is site and spot not in state.tokens]
        alike = [name for name in returning if TOKENS[name].site is site]
        options = [Option(f"put:{name}:{spot}", name, spot) for name in alike for spot in spots]
        chosen = yield from ask(hero.seat, Ask.RETURN, options, private=True)
        returning.remove(str(chosen.piece))
        state.tokens[str(chosen.place)] = Placed(str(chosen.piece), seen_by=(hero.seat,))
        table.emit(e.TokenPlaced(str(chosen.place), True))
    yield from draft(table, hero)
