"""3.1, 3.5: filling the Setup Card and dealing the map chits."""

from engine.core.dice import Dice
from engine.realm.content import BOXES, CONTENT, MAP_CHITS, TILES, TREASURES, copies
from engine.realm.packs import UNIQUE
from engine.realm.sets import SETS, counterpart, in_sets, marked, original, set_of
from engine.realm.state import OUT_OF_PLAY, RealmTable, State
from engine.realm.steps import step
from engine.realm.variants.combining import mix_counters
from engine.realm.variants.scopes import MAGIC_ITEMS

CHITS_IN_LOST_PLACE = 5
LOST_PLACES = {"cave": "lost_city_3", "mountain": "lost_castle_1"}


@step("setup_card")
def fill_setup_card(table: RealmTable) -> None:
    _deal_belongings(table.state, table.stream("treasures"))
    if table.state.variant.has_magic:
        _deal_spells(table.state, table.stream("spells"))
    _deal_map_chits(table.state, table.stream("map chits"))


def _left_out(state: State, dice: Dice) -> list[str]:
    """The boxes hold no more than before, so each card of a pack takes the place of a shipped one.

    Those that other components depend on always stay. If the rest run out, some of the packs' are left out.
    """
    shipped, spare = TREASURES.of(state.realms), []
    for deck in ("small", "large") if state.variant.packs else ():
        every = [
            name
            for name, card in TREASURES.of(state.realms, state.variant.packs).items()
            if card.deck == deck
        ]
        added = [name for name in every if name not in shipped]
        plain = [
            name
            for name in every
            if name in shipped and name not in MAGIC_ITEMS and original(name) not in UNIQUE
        ]
        spare += (dice.shuffled(plain) + dice.shuffled(added))[: len(added)] if added else []
    return spare


def _deal_belongings(state: State, dice: Dice) -> None:
    """3.1.3a-f. The six nested cards join the large ones only once their own boxes are full."""
    cards, spare = TREASURES.of(state.realms, state.variant.packs), _left_out(state, dice)
    small, large, nested = (
        dice.shuffled(name for name, card in cards.items() if card.deck == deck and name not in spare)
        for deck in ("small", "large", "nested")
    )
    counters = {
        marked(kind, number): [marked(piece, number) for piece in copies(kind, item.count)]
        for kind, item in CONTENT.equipment.items()
        for number in SETS[: state.realms]
    }

    def fill(name: str) -> None:
        box = CONTENT.boxes[name]
        held = [kind for kind, count in box.counters.items() for _ in range(count)]
        weapons = dice.shuffled(kind for kind in held if CONTENT.equipment[kind].weapon)
        armor = [kind for kind in held if CONTENT.equipment[kind].armor]
        horses = dice.shuffled(kind for kind in held if CONTENT.equipment[kind].horse)
        pile = [counters[counterpart(kind, name)].pop(0) for kind in weapons + armor + horses]
        pile += [large.pop() for _ in range(box.large)]
        state.piles[name] = pile + [small.pop() for _ in range(box.small)]

    for name in BOXES.of(state.realms):
        if name in nested:
            fill(name)
    large = dice.shuffled(large + nested)
    for name in BOXES.of(state.realms):
        if name not in nested:
            fill(name)
    mix_counters(state.piles, state.realms, dice)
    state.piles[OUT_OF_PLAY] = spare


def _deal_spells(state: State, dice: Dice) -> None:
    """3.1.3g: lower types lie beneath higher ones. Each set keeps its own cards (10.E.7.3.3)."""
    decks = [dice.shuffled(CONTENT.spells) for _ in range(state.realms)]
    for name, box in BOXES.of(state.realms).items():
        deck = decks[set_of(name) - 1]
        for magic_type, count in box.spells.items():
            for spell in [spell for spell in deck if CONTENT.spells[spell].magic_type == magic_type][:count]:
                deck.remove(spell)
                state.spell_cards.setdefault(name, []).insert(0, spell)


def _deal_map_chits(state: State, dice: Dice) -> None:
    """3.5.3-5, 10.E.7.4.1."""
    every = MAP_CHITS.of(state.realms)
    pool = dice.shuffled(name for name, chit in every.items() if chit.kind in ("site", "sound"))
    for land in ("cave", "mountain", "valley", "woods"):
        tiles = [name for name, tile in TILES.of(state.realms).items() if tile.land == land]
        letter = CONTENT.tiles[tiles[0]].letter
        deals = [[name for name, chit in every.items() if chit.letter == letter]]
        if land in LOST_PLACES:
            lost = in_sets([LOST_PLACES[land]], state.realms)
            for holder in lost * CHITS_IN_LOST_PLACE:
                state.map_chits[pool.pop()].holder = holder
            deals.append([*lost, *(pool.pop() for _ in tiles[len(lost) :])])
        for chits in deals:
            for tile, chit in zip(tiles, dice.shuffled(chits), strict=True):
                state.map_chits[chit].holder = tile
