"""No piece is lost or doubled, and the map holds together."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from engine.realm.board import BORDERLAND, Board
from engine.realm.content import BOXES, CONTENT, ITEMS, TILES, kind_of
from engine.realm.faults.allowed import DENIZENS
from engine.realm.sets import counterpart, in_sets
from engine.realm.state import OUT_OF_PLAY, Laying, State
from engine.realm.terms import CACHE

_SPELL_BOXES = {name for name, box in CONTENT.boxes.items() if box.spells}


def piece_faults(state: State) -> Iterator[str]:
    if (len(state.items), len(state.denizens), len(state.map_chits)) != (
        len(ITEMS.of(state.realms, state.variant.packs)),
        len(DENIZENS) * state.realms,
        len(CONTENT.map_chits) * state.realms,
    ):
        yield "the pieces are not those of the game"
        return
    owned = (who.belongings + who.frozen for who in state.individuals.values())
    held = Counter(chain(*state.piles.values(), *owned))
    yield from (f"{item} is in {held[item]} places" for item in state.items if held[item] != 1)
    if OUT_OF_PLAY not in state.piles or (
        state.tiles and not state.piles.keys() >= BOXES.of(state.realms).keys()
    ):
        yield "a box of the Setup Card is missing"
    yield from _caches(state)
    yield from _spell_cards(state)
    yield from _tiles(state)
    yield from _map_chits(state)
    yield from _visitors(state)
    if state.laying:
        yield from _laying(state, state.laying)


def _caches(state: State) -> Iterator[str]:
    piles = {pile for pile in state.piles if kind_of(pile) == CACHE}
    if piles != state.caches.keys() or any(int(pile.partition("#")[2]) > state.caches_made for pile in piles):
        yield "the caches do not match their piles"


def _spell_cards(state: State) -> Iterator[str]:
    cards = Counter(
        counterpart(spell, box)
        for box, held in (*state.spell_cards.items(), *state.awakened.items())
        for spell in held
    )
    yield from (f"the spell card {spell} is doubled" for spell, count in cards.items() if count > 1)
    boxes = set(in_sets(_SPELL_BOXES, state.realms)) if state.variant.has_magic else set()
    if (state.tiles and state.spell_cards.keys() != boxes) or state.awakened.keys() - boxes:
        yield "the spell cards are not in their boxes"


def _tiles(state: State) -> Iterator[str]:
    tiles = [
        *(placement.tile for placement in state.tiles),
        *chain(*state.laying.hands if state.laying else ()),
    ]
    if (tiles or state.day or state.laying) and sorted(tiles) != sorted(TILES.of(state.realms)):
        yield "the tiles are not those of the game"
        return
    board = state.board
    if len(board.at) != len(state.tiles):
        yield "two tiles lie in one spot"
    if state.tiles and (not board.start or not _is_joined_up(board)):
        yield "the tiles do not fit together"


@lru_cache(maxsize=1)
def _is_joined_up(board: Board) -> bool:
    """3.2.3b: tiles meet road to road, and each can be reached from the Borderland."""
    for tile in board.placements.values():
        for side in range(6):
            other = board.beside(tile.q, tile.r, side)
            if other and bool(tile.exits[side]) != bool(other.exits[(side + 3) % 6]):
                return False
    reached = [board.start or BORDERLAND]
    for name in reached:
        reached += [neighbour for neighbour in board.neighbours(name) if neighbour not in reached]
    return len(reached) == len(board.placements)


def _laying(state: State, laying: Laying) -> Iterator[str]:
    laid = len(state.tiles)
    if (len(laying.hands), len(laying.laid_by), len(laying.barred)) != (len(state.seats), laid, laid + 1):
        yield "the record of the map's building does not match the map"


def _map_chits(state: State) -> Iterator[str]:
    """3.5.3: only the Lost City and the Lost Castle hold other chits."""
    for name, chit in state.map_chits.items():
        within = CONTENT.map_chits.get(chit.holder or "")
        if within and (within.kind != "lost" or CONTENT.map_chits[name].kind not in ("site", "sound")):
            yield f"{name} cannot be inside {chit.holder}"


def _visitors(state: State) -> Iterator[str]:
    faces = [chit.face for chit in state.visitors]
    for chit in state.visitors:
        values = CONTENT.visitors[chit.face]
        if (chit.box, chit.place, chit.holder).count(None) != 2:
            yield f"{chit.face} is not in one place"
        if faces.count(chit.face) > 1 or values.reverse in faces:
            yield f"the chit {chit.face} is doubled"
        if chit.holder and (values.kind == "visitor" or (values.kind == "mission") != bool(chit.destination)):
            yield f"{chit.face} is not a task that {chit.holder} can have"
    if state.day and len(faces) * 2 != len(CONTENT.visitors) * state.realms:
        yield "a visitor chit is lost"
