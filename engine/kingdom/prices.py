"""What things cost and fetch."""

from engine.kingdom.components import Token
from engine.kingdom.content import CARDS, DECK_OF
from engine.kingdom.terms import Colour, Deck, Relation, Site, relation

SOLD_AT = {Site.HOME: Deck.ITEMS, Site.VILLAGE: Deck.ITEMS, Site.TEMPLE: Deck.SPELLS}
"""The deck that each trader's stock comes from."""


def half(price: int) -> int:
    return (price + 1) // 2


def price_of(card: str, buyer: Colour, place: Colour | None) -> int:
    return price_for(card, relation(buyer, place))


def price_for(card: str, standing: Relation) -> int:
    """Villages: half for their own colour and double for an opposed one. Temples treat all alike."""
    price = CARDS[card].price
    if standing is Relation.NEUTRAL or DECK_OF[card] is Deck.SPELLS:
        return price
    return half(price) if standing is Relation.OWN else 2 * price


def resale_of(card: str) -> int:
    return half(CARDS[card].price)


def is_bought_at(card: str, site: Site | None) -> bool:
    """Villages buy any card but a Legendary Object, and temples only spells."""
    if site is Site.TEMPLE:
        return DECK_OF[card] is Deck.SPELLS
    return site in SOLD_AT and DECK_OF[card] is not Deck.LEGENDS


def fee_of(token: Token, visitor: Colour) -> int:
    return (
        token.fee
        * {Relation.OWN: 0, Relation.NEUTRAL: 1, Relation.OPPOSED: 2}[relation(visitor, token.colour)]
    )
