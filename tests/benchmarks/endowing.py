"""Start characters with random spells and treasures, so that random play uses them all."""

from dataclasses import replace

from engine.realm.board import TERRAIN, clearing_id
from engine.realm.content import ACTION_CHITS, CONTENT, ITEMS, MONSTERS
from engine.realm.magic.bewitching import holder_of, pile_of
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.map_chits import SITE_CHITS, sites_in
from engine.realm.obtaining import acquire
from engine.realm.state import RecordedSpell
from engine.realm.terms import ChitState

CARDS_EACH, SPELLS_EACH = 5, 7
QUARRY = {
    "ask_demon": "demon",
    "control_bats": "giant_bat",
    "deal_with_goblins": "goblin",
    "dragonfang_necklace": "heavy_dragon",
    "guide_spider_or_octopus": "heavy_spider",
    "persuade": "ogre",
}
"""The monsters that some spells need."""


def endow(state, dice):
    """At the first Birdsong. Characters start in threes, some of them famous or among monsters."""
    cards = [item for pile in state.piles.values() for item in pile if ITEMS[item].deck in ("small", "large")]
    cards = dice.shuffled([*cards, "chest"])
    for number, who in enumerate(state.characters):
        if number % 3 == 0:
            place = dice.pick(dice.pick([list(TERRAIN), list(state.dwellings.values()), _sites(state)]))
        for one in (who, *state.phantoms_of(who.id)):
            one.place = place
        _show_sites(state, who)
        for card in [cards.pop() for _ in range(min(CARDS_EACH, len(cards)))]:
            _give(state, who, card, dice)
        _teach(who, dice)
        who.fame, who.notoriety = who.fame + 10 * dice.below(3), who.notoriety + 20 * dice.below(3)
        who.gold += 10 * dice.below(5)
        _loose_monster(state, who, dice)
    state.tiles = tuple(replace(one, enchanted=dice.die() > 4) for one in state.tiles)


def _sites(state):
    chits = {chit: state.map_chits[chit].holder for chit in SITE_CHITS.values()}
    found = [
        (tile, CONTENT.map_chits[chit].clearing) for chit, tile in chits.items() if tile in CONTENT.tiles
    ]
    return [clearing_id(*site) for site in found] or list(TERRAIN)


def _show_sites(state, who):
    for site in sites_in(state, who.place):
        who.discoveries.append(site)
        state.map_chits[SITE_CHITS[site]].public = True


def _give(state, who, card, dice):
    if holder_of(state, card):
        return
    state.remove_from_pile(pile_of(state, card), card)
    acquire(state, who, card)
    if card in state.spell_cards and dice.die() > 2:
        state.awakened[card], state.spell_cards[card] = state.spell_cards[card], []
    if card == "chest":
        _give(state, who, "lost_keys", dice)
    elif ITEMS[card].kind in ("artifact", "spell_book", "spell_item") or card == "lost_keys":
        state.items[card].active |= dice.die() > 3


def _teach(who, dice):
    types = {ACTION_CHITS[chit].magic_type for chit in who.chits}
    known = [name for name, spell in CONTENT.spells.items() if spell.magic_type in types]
    who.spells = [RecordedSpell(spell) for spell in dice.shuffled(known)[:SPELLS_EACH]]
    for chit in who.chits:
        if ACTION_CHITS[chit].magic_type in COLOUR_OF:
            who.chits[chit] = dice.pick((ChitState.ACTIVE, ChitState.ENCHANTED))


def _loose_monster(state, who, dice):
    """Now and then, and mostly one that he has a spell for."""
    means = [*(recorded.spell for recorded in who.spells), *who.belongings]
    kinds = tuple(QUARRY[name] for name in means if name in QUARRY) or ("",)
    monsters = [name for name in MONSTERS if name.startswith(kinds) and state.denizens[name].waits_on_card]
    if monsters and dice.die() > 3:
        state.denizens[dice.pick(monsters)].place = who.place


def surface_nested_cards(state, dice):
    """Lay the treasures within treasures on top at a site that someone knows, where they will be drawn."""
    sites = [site for who in state.characters for site in who.discoveries if site in SITE_CHITS]
    nested = [name for name, card in CONTENT.treasures.items() if card.deck == "nested" and sites]
    for card in dice.shuffled(name for name in nested if not holder_of(state, name)):
        state.remove_from_pile(pile_of(state, card), card)
        state.piles[sites[0]].insert(0, card)
