"""Enchanted Kingdom's Quest's tables and secrets, for the contract suite."""

from engine.kingdom.board import Laid, beside
from engine.kingdom.cards import left_in
from engine.kingdom.content import CARDS, TILES
from engine.kingdom.events import TileBuried
from engine.kingdom.state import Placed
from engine.kingdom.terms import Deck, Site
from engine.kingdom.turns import spare_tokens

TABLES = ((2, {"short": True, "rounds": 3}), (1, {"rounds": 15}))
FULLEST_TABLE = (5, {"duels": True, "rounds": 12})
RIGGED_TABLES = ((3, {"duels": True, "rounds": 5, "archetypes": "mage,explorer"}),)
SEALED = ()
FLEETING = (TileBuried,)


def rig(state, dice):
    """Home is ringed with dangerous places, and everyone has a full hand."""
    sites = (Site.ENCHANTED, Site.LAIR, Site.RUIN, Site.LAIR)
    for (side, spot), site in zip(beside("0,0").items(), sites, strict=True):
        tile = next(name for name in state.pile if TILES[name].site is site)
        state.pile.remove(tile)
        facing = {"n": "s", "e": "w", "s": "n", "w": "e"}[side]
        state.tiles[spot] = next(laid for turn in range(4) if facing in (laid := Laid(tile, turn)).roads)
        state.tokens[spot] = Placed(dice.pick(spare_tokens(state, site)))
    for hero in state.heroes:
        hero.cards = hero.active = ()
        items, spells = (dice.shuffled(left_in(state, deck))[:4] for deck in (Deck.ITEMS, Deck.SPELLS))
        hero.cards = (*items, *spells)
        hero.active = tuple([card for card in items if CARDS[card].kind == "weapon"][:1])


def reshuffle(state, seat, dice):
    """The order of the pile, the tiles left out of it, and the tokens that the seat has not seen."""
    used = {laid.tile for laid in state.tiles.values()} | {state.turn.drawn}
    unseen = dice.shuffled(name for name in TILES if name not in used)
    state.pile = dice.shuffled(
        unseen.pop(next(at for at, name in enumerate(unseen) if _is_place(name) == _is_place(old)))
        for old in state.pile
    )
    hidden = {spot: p for spot, p in state.tokens.items() if not (p.face_up or seat in p.seen_by)}
    for placed in hidden.values():
        placed.token = ""
    for spot, placed in hidden.items():
        placed.token = dice.pick(spare_tokens(state, state.tiles[spot].site))


def _is_place(tile):
    return TILES[tile].site is Site.ENCHANTED
