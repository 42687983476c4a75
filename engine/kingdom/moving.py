"""Moving a pawn, and looking at tokens from afar."""

from collections.abc import Mapping, Sequence

from engine.core.decisions import Detail, Option, Rule
from engine.kingdom.asking import Ask, ask, pawn_of
from engine.kingdom.board import HOME, HOME_SPOT, distance, is_centre, next_squares, spot_of
from engine.kingdom.events import Looked, Moved, TokenSeen
from engine.kingdom.packs import box_of
from engine.kingdom.state import Hero, KingdomTable, State
from engine.kingdom.terms import PERMANENT, Site


def put(table: KingdomTable, hero: Hero, path: tuple[str, ...], how: str) -> None:
    table.emit(Moved(hero.seat, hero.square, path, how))
    hero.square, hero.awaits = path[-1], None


def choose_move(
    table: KingdomTable, hero: Hero, paths: Mapping[str, tuple[str, ...]], how: str
) -> Rule[None]:
    goal = _goal(table.state, hero)
    options = [_move_option(table.state, hero, path, goal) for path in paths.values()]
    chosen = yield from ask(hero.seat, Ask.RETREAT if how == "retreat" else Ask.MOVE, options)
    put(table, hero, paths[str(chosen.place)], how)


def retreat(table: KingdomTable, hero: Hero) -> Rule[None]:
    """Fleeing: to a neighbouring square of the player's choice, where nothing is revealed."""
    squares = next_squares(table.state.tiles, hero.square)
    yield from choose_move(table, hero, {square: (square,) for square in squares}, "retreat")


def _goal(state: State, hero: Hero) -> str | None:
    """Home for a carrier, and otherwise the first Enchanted Place that is still guarded."""
    if hero.legend:
        return HOME_SPOT
    enchanted = box_of(state.packs).tokens[Site.ENCHANTED]
    return next((spot for spot, placed in state.tokens.items() if placed.token in enchanted), None)


def _move_option(state: State, hero: Hero, path: tuple[str, ...], goal: str | None) -> Option:
    square = path[-1]
    details: list[tuple[str, Detail]] = [("path", " ".join(path))]
    if goal and distance(spot_of(square), goal) < distance(spot_of(hero.square), goal):
        details.append(("nearer", True))
    if is_centre(square) and _has_business(state, hero, square):
        details.append(("site", state.tiles[spot_of(square)].site.value))
    return Option(f"move:{square}", pawn_of(hero.seat), square, tuple(details))


def _has_business(state: State, hero: Hero, centre: str) -> bool:
    if spot_of(centre) not in state.tokens:
        return centre == HOME and hero.legend is not None
    site = state.tiles[spot_of(centre)].site
    return site not in PERMANENT and not (site is Site.ENCHANTED and hero.legend)


def unseen_by(state: State, hero: Hero) -> list[str]:
    return [
        spot for spot, placed in state.tokens.items() if not (placed.face_up or hero.seat in placed.seen_by)
    ]


def looking(spots: Sequence[str]) -> list[Option]:
    return [Option(f"look:{spot}", "look", spot) for spot in spots]


def look(table: KingdomTable, hero: Hero, spot: str) -> None:
    """In secret, and springing no surprise."""
    placed = table.state.tokens[spot]
    placed.seen_by += (hero.seat,)
    table.emit(Looked(hero.seat, spot))
    table.emit(TokenSeen(hero.seat, spot, placed.token), hero.seat)
