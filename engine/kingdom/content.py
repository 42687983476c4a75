"""Every component, loaded once.

A card's id is its design's id, followed by `#` and a number if there are several copies: `short_sword`,
`firebolt#2`. Tiles, tokens and enemies have one id each. `packs.box_of` says which of them a match has.
"""

from importlib.resources import files
from typing import Self

from pydantic import model_validator

from engine.core.content import Component, read_content
from engine.core.packs import Lookup
from engine.kingdom.components import Archetype, Card, Foe, Tile, Token
from engine.kingdom.terms import Deck, Site


class Content(Component):
    archetypes: dict[str, Archetype]
    tiles: dict[str, Tile]
    tokens: dict[str, Token]
    dwellers: dict[str, Foe]
    guardians: dict[str, Foe]
    items: dict[str, Card]
    spells: dict[str, Card]
    treasures: dict[str, Card]
    legends: dict[str, Card]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for name, token in self.tokens.items():
            if token.dwellers not in (None, *self.dwellers) or not self.guardians.keys() >= {
                *token.guardians
            }:
                raise ValueError(f"{name} names an enemy that does not exist")
        for name, foe in self.guardians.items():
            if foe.ability is None or not foe.is_guardian:
                raise ValueError(f"{name} needs a guardian's rank and an ability")
        for site in set(Site) - {Site.HOME, Site.ROAD}:
            tiles = sum(tile.site is site for tile in self.tiles.values())
            if tiles > sum(token.site is site for token in self.tokens.values()):
                raise ValueError(f"there are more {site} tiles than tokens")
        return self


def design_of(card: str) -> str:
    return card.partition("#")[0]


def copies_of(designs: dict[str, Card]) -> tuple[str, ...]:
    return tuple(
        f"{name}#{copy + 1}" if card.copies > 1 else name
        for name, card in designs.items()
        for copy in range(card.copies)
    )


CONTENT = read_content(files("engine.kingdom") / "data", Content)
ARCHETYPES, TILES, TOKENS = Lookup(CONTENT.archetypes), CONTENT.tiles, Lookup(CONTENT.tokens)
FOES = Lookup(CONTENT.dwellers | CONTENT.guardians)
DESIGNS = Lookup(CONTENT.items | CONTENT.spells | CONTENT.treasures | CONTENT.legends)
DECKS = {deck: copies_of(getattr(CONTENT, deck)) for deck in Deck}
DECK_OF = Lookup({card: deck for deck, cards in DECKS.items() for card in cards})
CARDS = Lookup({card: DESIGNS[design_of(card)] for card in DECK_OF})
"""By the id of each copy."""
DEED_OF = {card: deed for card, design in CARDS.items() for deed in design.does}
ENCHANTED_TOKENS = frozenset(name for name, token in TOKENS.items() if token.site is Site.ENCHANTED)
