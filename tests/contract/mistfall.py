"""Mistfall's tables and secrets, for the contract suite."""

from engine.mistfall.content import CONTENT, OWNER_OF, SHEETS, TOKENS, design_of
from engine.mistfall.events import CardPassed
from engine.mistfall.setup import regular_locations

TABLES = ((1, {"difficulty": "hard"}), (2, {"quest": "barrow_road", "difficulty": "hard", "combined": True}))
FULLEST_TABLE = (4, {"quest": "drowning_white", "difficulty": "hard"})
RIGGED_TABLES = ((2, {"quest": "two_seals", "heroes": "huntress,priestess", "difficulty": "hard"}),)
SEALED = ()
FLEETING = (CardPassed,)


def rig(state, dice):
    """Everyone has learned most of their feats, and time is short."""
    for hero in state.heroes:
        feats = tuple(dice.shuffled(hero.feats))
        hero.hand, hero.deck, hero.feats = (*hero.hand, *feats[:3]), (*feats[3:8], *hero.deck), feats[8:]
    state.resolve, state.time = 6, 14


def reshuffle(state, seat, dice):
    """The order of every deck, the personal rewards in play, and all that lies face down on the map."""
    for hero in state.heroes:
        unseen = dice.shuffled(card for card in hero.deck if card not in hero.known)
        hero.deck = tuple(card if card in hero.known else unseen.pop() for card in hero.deck)
    for pile in (*state.enemy_decks.values(), state.encounters, state.times):
        pile.deck = tuple(dice.shuffled(pile.deck))
    state.rewards = tuple(
        card if design_of(card) in CONTENT.rewards else dice.pick(list(SHEETS[OWNER_OF[card]].personal))
        for card in dice.shuffled(state.rewards)
    )
    shown = [tile for tile in state.tiles.values() if tile.face_up]
    locations = dice.shuffled(set_aside(regular_locations(state.quest), [tile.location for tile in shown]))
    tokens = dice.shuffled(set_aside(TOKENS, [tile.token for tile in shown]))
    for tile in state.tiles.values():
        if not tile.face_up:
            tile.location, tile.token = locations.pop(), tile.token and tokens.pop()


def set_aside(names, shown):
    return [name for name in names if name not in shown]
