"""Start characters with random spells and treasures, so that random play uses them all."""

from engine.realm.board import TERRAIN
from engine.realm.content import ACTION_CHITS, CONTENT, ITEMS, MONSTERS
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.obtaining import acquire
from engine.realm.state import RecordedSpell
from engine.realm.terms import ChitState

CARDS_EACH, SPELLS_EACH, MONSTERS_EACH = 5, 7, 2


def endow(state, dice):
    """At the first Birdsong. Characters start in threes, anywhere, some of them famous or among monsters."""
    cards = [
        (pile, item)
        for pile, items in state.piles.items()
        for item in items
        if ITEMS[item].deck and (ITEMS[item].deck != "nested" or item == "chest")
    ]
    cards, monsters = dice.shuffled(cards), dice.shuffled(MONSTERS)
    for number, who in enumerate(state.characters):
        if number % 3 == 0:
            place = dice.pick([*TERRAIN, *state.dwellings.values()] + list(state.dwellings.values()) * 5)
        for one in (who, *state.phantoms_of(who.id)):
            one.place = place
        for pile, card in [cards.pop() for _ in range(min(CARDS_EACH, len(cards)))]:
            state.remove_from_pile(pile, card)
            acquire(state, who, card)
            if card in state.spell_cards and dice.die() > 2:
                state.awakened[card], state.spell_cards[card] = state.spell_cards[card], []
        _teach(who, dice)
        who.fame, who.notoriety = who.fame + 10 * dice.below(3), who.notoriety + 20 * dice.below(3)
        who.gold += 10 * dice.below(5)
        for monster in [monsters.pop() for _ in range(dice.below(MONSTERS_EACH))]:
            state.denizens[monster].place = place
    state.tiles = tuple(type(one)(one.tile, one.q, one.r, one.turn, dice.die() > 4) for one in state.tiles)


def _teach(who, dice):
    types = {ACTION_CHITS[chit].magic_type for chit in who.chits}
    known = [name for name, spell in CONTENT.spells.items() if spell.magic_type in types]
    who.spells = [RecordedSpell(spell) for spell in dice.shuffled(known)[:SPELLS_EACH]]
    for chit in who.chits:
        if ACTION_CHITS[chit].magic_type in COLOUR_OF:
            who.chits[chit] = dice.pick((ChitState.ACTIVE, ChitState.ENCHANTED))
