"""3.2.3b: where a tile may be laid, and laying tiles by chance."""

from collections.abc import Sequence
from functools import cache, lru_cache

from engine.core.decisions import Refusal
from engine.core.dice import Dice
from engine.realm.board import BORDERLAND, CLEARINGS, DIRECTIONS, Board, Placement, inner_roads
from engine.realm.content import CONTENT, TILES
from engine.realm.sets import original

LOWLANDS = ("valley", "woods")


def _sides(board: Board, q: int, r: int) -> list[tuple[int, str | None]]:
    """Each direction in which a spot touches a tile, with the clearing whose road arrives from there."""
    around = ((direction, board.beside(q, r, direction)) for direction in range(6))
    return [(direction, other.exits[(direction + 3) % 6]) for direction, other in around if other]


@cache
def _is_one_network(tile: str) -> bool:
    roads, reached = inner_roads(tile, False), [CLEARINGS[tile][0]]
    for clearing in reached:
        reached += [road.to for road in roads[clearing] if road.to not in reached]
    return len(reached) == len(CLEARINGS[tile])


def _refusal(board: Board, placement: Placement, sides: Sequence[tuple[int, str | None]]) -> Refusal | None:
    if len(sides) < min(2, len(board.placements)):
        return Refusal("tile-must-touch", "3.2.3b.3")
    exits = placement.exits
    if any((exits[direction] is None) != (beyond is None) for direction, beyond in sides):
        return Refusal("roads-must-match", "3.2.3b.4")
    connects = any(beyond in board.connected for _, beyond in sides)
    if (
        connects
        and CONTENT.tiles[placement.tile].land not in LOWLANDS
        and not _is_one_network(placement.tile)
    ):
        connects = Board((*board.placements.values(), placement)).connected.issuperset(
            CLEARINGS[placement.tile]
        )
    return None if connects else Refusal("tile-must-connect", "3.2.3b.5")


def placement_refusal(board: Board, placement: Placement) -> Refusal | None:
    if not board.placements:
        first = (original(placement.tile), placement.q, placement.r) == (BORDERLAND, 0, 0)
        return None if first else Refusal("borderland-first", "3.2.3")
    if (placement.q, placement.r) in board.at:
        return Refusal("spot-taken", "3.2.3b.2")
    return _refusal(board, placement, _sides(board, placement.q, placement.r))


@lru_cache(maxsize=2)
def _open_spots(board: Board) -> list[tuple[int, int, list[tuple[int, str | None]]]]:
    """Those that touch enough tiles, with their sides."""
    spots = {(q + step_q, r + step_r) for q, r in board.at for step_q, step_r in DIRECTIONS} - board.at.keys()
    around = ((q, r, _sides(board, q, r)) for q, r in sorted(spots))
    return [spot for spot in around if len(spot[2]) >= min(2, len(board.placements))]


def _roads_in(sides: Sequence[tuple[int, str | None]]) -> tuple[tuple[int, bool], ...]:
    return tuple((direction, beyond is not None) for direction, beyond in sides)


@cache
def _matching_turns(tile: str, roads: tuple[tuple[int, bool], ...]) -> list[int]:
    """The few turns that are worth trying."""
    exits = [Placement(tile, 0, 0, turn).exits for turn in range(6)]
    return [turn for turn in range(6) if all(bool(exits[turn][way]) == road for way, road in roads)]


def legal_placements(board: Board, tile: str, *, spread: bool = False) -> list[Placement]:
    """With `spread`, woods and valleys keep apart where they can (10.E.1.3.1)."""
    if not board.placements:
        return [Placement(tile, 0, 0, turn) for turn in range(6) if original(tile) == BORDERLAND]
    legal = []
    for q, r, sides in _open_spots(board):
        turns = (Placement(tile, q, r, turn) for turn in _matching_turns(original(tile), _roads_in(sides)))
        legal += [placement for placement in turns if not _refusal(board, placement, sides)]
    if spread and CONTENT.tiles[tile].land in LOWLANDS:
        return [placement for placement in legal if not _touches_lowland(board, placement)] or legal
    return legal


def _touches_lowland(board: Board, placement: Placement) -> bool:
    around = (board.beside(placement.q, placement.r, direction) for direction in range(6))
    return any(other and CONTENT.tiles[other.tile].land in LOWLANDS for other in around)


def first_that_fits(board: Board, pile: list[str], *, spread: bool) -> list[Placement]:
    """10.E.1.3.2: put tiles under the pile until the top one can be laid, and return where."""
    for _ in pile:
        if legal := legal_placements(board, pile[0], spread=spread):
            return legal
        pile.append(pile.pop(0))
    return []


def _try_to_finish(
    laid: tuple[Placement, ...], dice: Dice, spread: bool, realms: int = 1
) -> tuple[Placement, ...] | None:
    pile = dice.shuffled(
        tile for tile in TILES.of(realms) if all(placement.tile != tile for placement in laid)
    )
    while pile:
        board = Board(laid)
        legal = first_that_fits(board, pile, spread=spread)
        if not legal:
            return None
        # Snug spots make a round map with short ways across it.
        snugness = [(1 + len(_sides(board, placement.q, placement.r))) ** 4 for placement in legal]
        laid += (dice.weighted(legal, snugness),)
        del pile[0]
    return laid


def finish_map(
    laid: tuple[Placement, ...], dice: Dice, *, spread: bool = False, realms: int = 1
) -> tuple[Placement, ...]:
    """Lay the remaining tiles by chance, taking earlier ones back if they leave no way to."""
    while True:
        for _ in range(10):
            if finished := _try_to_finish(laid, dice, spread, realms):
                return finished
        laid = laid[:-1]
