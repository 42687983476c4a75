"""What villages, temples, fountains, mountains and caves do for a hero on their centre."""

from engine.core.decisions import Option, Rule
from engine.kingdom import cards, counters
from engine.kingdom.board import beside, distance, spot_of
from engine.kingdom.events import Bought, CardsShown, Sold
from engine.kingdom.moving import unseen_by
from engine.kingdom.prices import SOLD_AT, half, is_bought_at, price_of, resale_of
from engine.kingdom.state import Hero, KingdomTable, State
from engine.kingdom.terms import CAVE_RANGE, FOUNTAIN_ROLL, STOCK, Relation, Site, relation

RESTFUL = (Site.HOME, Site.VILLAGE, Site.FOUNTAIN)
"""Where a hero need not move."""
VILLAGE_REST = {Relation.OWN: (2, 1), Relation.NEUTRAL: (1, 0), Relation.OPPOSED: (0, 0)}
"""Hearts and spirit."""


def show_stock(table: KingdomTable, hero: Hero) -> None:
    """Villages: five cards by chance, of which one may be bought."""
    state = table.state
    if (site := state.site_under(hero)) in SOLD_AT:
        state.turn.stock = cards.draw(table, cards.left_in(state, SOLD_AT[site]), STOCK)
        table.emit(CardsShown(hero.seat, state.turn.stock, True))


def asking_price(state: State, hero: Hero, card: str) -> int:
    token = state.token_under(hero)
    return price_of(card, hero.passes_for, token.colour if token else None)


def trade_options(state: State, hero: Hero) -> list[Option]:
    site = state.site_under(hero)
    if site not in SOLD_AT:
        return []
    prices = (
        {}
        if "buy" in state.turn.done
        else {card: asking_price(state, hero, card) for card in state.turn.stock}
    )
    return [
        Option(f"buy:{card}", card, "pack", (("price", price),))
        for card, price in prices.items()
        if price <= hero.gold
    ] + [
        Option(f"sell:{card}", card, "market", (("price", resale_of(card)),))
        for card in hero.cards
        if is_bought_at(card, site)
    ]


def trade(table: KingdomTable, hero: Hero, option: Option) -> Rule[None]:
    turn, card, price = table.state.turn, str(option.piece), int(option.detail("price") or 0)
    if option.verb == "buy":
        turn.done.append("buy")
        turn.stock = tuple([other for other in turn.stock if other != card])
        hero.gold -= price
        table.emit(Bought(hero.seat, card, price))
        cards.hold(table, hero, card)
    else:
        hero.gold += price
        table.emit(Sold(hero.seat, card, price))
        cards.part_with(table, hero, card)
    yield from cards.keep_limits(table, hero)


def earn_gift(state: State, hero: Hero) -> None:
    """A temple gives to whoever ends a move there; a village or a fountain asks for a whole turn."""
    token = state.token_under(hero)
    if token and (token.site is Site.TEMPLE or "rest" in state.turn.done):
        standing = relation(hero.passes_for, token.colour)
        hero.awaits = standing if standing is not Relation.OPPOSED or token.site is Site.FOUNTAIN else None


def collect_gift(table: KingdomTable, hero: Hero) -> None:
    """Every gift comes as the next turn begins."""
    standing, hero.awaits = hero.awaits, None
    if standing is None:
        return
    site, name = table.state.site_under(hero), table.state.tokens[spot_of(hero.square)].token
    if site is Site.VILLAGE:
        hearts, spirit = VILLAGE_REST[standing]
        counters.change_hearts(table, hero, hearts, name)
        counters.restore(table, hero, spirit, name)
    elif site is Site.TEMPLE:
        level = hero.most_spirit if standing is Relation.OWN else half(hero.most_spirit)
        counters.restore(table, hero, level - hero.spirit, name)
    elif hero.spirit < hero.most_spirit:
        lucky = standing is Relation.NEUTRAL and counters.roll(table, hero, "fountain")[0] >= FOUNTAIN_ROLL
        counters.restore(table, hero, 1, name, double=lucky or standing is Relation.OWN)


def commands_site(state: State, hero: Hero, site: Site) -> bool:
    """Whether the hero is on the centre of such a tile, with no dwellers left in the way."""
    if state.site_under(hero) is not site:
        return False
    token = state.token_under(hero)
    return not token.dwellers if token else spot_of(hero.square) not in state.tokens


def in_sight(state: State, hero: Hero) -> list[str]:
    """Mountains: the face-down tokens beside it, except in caves."""
    if "look" in state.turn.done or not commands_site(state, hero, Site.MOUNTAIN):
        return []
    around = beside(spot_of(hero.square)).values()
    return [
        spot for spot in unseen_by(state, hero) if spot in around and state.tiles[spot].site is not Site.CAVE
    ]


def tunnels(state: State, hero: Hero) -> list[str]:
    """Caves: the other caves within five tiles, across country."""
    if "tunnel" in state.turn.done or not commands_site(state, hero, Site.CAVE):
        return []
    here = spot_of(hero.square)
    return [
        spot
        for spot, laid in state.tiles.items()
        if laid.site is Site.CAVE and 0 < distance(here, spot) <= CAVE_RANGE
    ]
