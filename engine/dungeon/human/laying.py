""" "Cartas de Obstáculos": where a card may lie in wait, and which it may answer a hero with."""

from collections.abc import Iterator
from dataclasses import replace

from engine.dungeon.board import Board
from engine.dungeon.dark import obstacles, scaling
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import CARDS, CREATURES, ENCOUNTERS, OBSTACLES
from engine.dungeon.exploring import traps
from engine.dungeon.human import recruiting
from engine.dungeon.human.hand import human_of
from engine.dungeon.human.state import ANYWHERE, SECTION, Chance, Secrets
from engine.dungeon.items.content import CHEST
from engine.dungeon.state import State
from engine.dungeon.terms import DoorKind, DoorState, Square, is_square, place_of, span, square_of


def laid_bare(state: State) -> Board:
    """The board, with every room, secret door, piece of furniture and hidden trap of the plan."""
    board, plan = state.board, state.plan
    known, seen = board.grid.sections, {section.id for section in board.sections}
    return replace(
        board,
        sections=(*board.sections, *(one for one in plan.sections if one.id not in seen)),
        doors=(*board.doors, *(one for one in plan.doors if not board.door(one.id))),
        fixtures=(*board.fixtures, *(one for one in plan.fixtures if one.squares[0] not in known)),
        obstacles=(*board.obstacles, *obstacles.hidden_traps(state.dark)),
        exits=tuple(dict.fromkeys((*board.exits, *plan.exits))),
    )


def secrets_of(state: State) -> Secrets:
    dark, human = state.dark, human_of(state)
    cards = [
        (one, obstacles.cost_of(dark, one) if one in OBSTACLES else CARDS[one].cost)
        for one in CARDS.of(state.packs)
    ]
    kinds = recruiting.bestiary(dark.faction, state.options)
    return Secrets(
        human.hand,
        human.orders,
        laid_bare(state),
        tuple((post.kind, post.square, post.leader) for post in dark.posts),
        tuple(dark.door_cards.items()),
        human.item,
        human.revealed,
        human.chance,
        human.muster,
        dark.objectives,
        (*cards, *((kind, scaling.price_for(dark, CREATURES[kind])) for kind in kinds)),
    )


def lies_in_wait(card: str) -> bool:
    """An obstacle other than darkness, the Thief or an Ambush."""
    if card in ENCOUNTERS:
        return ENCOUNTERS[card].deck is Deck.OBSTACLE
    return card in OBSTACLES and OBSTACLES[card].kind != "darkness"


def suits(card: str, kind: str) -> bool:
    """`kind` is room, corridor, door or chest."""
    return lies_in_wait(card) and (card in ENCOUNTERS or kind in OBSTACLES[card].places)


def places(state: State, *, exact: bool) -> Iterator[tuple[str, str]]:
    """Each place that has room for a card, and its kind. An arch belongs to the sections on both sides."""
    board, orders = laid_bare(state), human_of(state).orders
    taken = {*state.tested, *state.dark.door_cards, *(order.place for order in orders)}
    for door in board.doors:
        if door.state is DoorState.UNEXPLORED and door.id not in taken:
            sides = (board.section_at(square).kind for square in door.edges[0])
            yield from ((door.id, kind) for kind in (sides if door.kind is DoorKind.ARCH else ("door",)))
    for fixture in board.fixtures:
        if fixture.kind == CHEST and not fixture.used and fixture.id not in taken:
            yield fixture.id, "chest"
    yield from ((SECTION + section.id, section.kind) for section in board.sections)
    if exact:
        yield from ((place_of(square), board.section_at(square).kind) for square in _squares(state, board))


def places_for(card: str, open_places: list[tuple[str, str]]) -> list[str]:
    fitting = (
        place
        for place, kind in open_places
        if suits(card, kind) and not (card in ENCOUNTERS and is_square(place))
    )
    return [ANYWHERE, *dict.fromkeys(fitting)] if lies_in_wait(card) else []


def answers(state: State, card: str, chance: Chance) -> bool:
    """Whether it can be played, and paid for, now."""
    if not suits(card, chance.kind):
        return False
    if card in ENCOUNTERS:
        return recruiting.is_possible(state, recruiting.muster_for(state, card))
    return obstacles.cost_of(state.dark, card) <= state.dark.reserve


def due(state: State, chance: Chance) -> int | None:
    """Which order is carried out: one for this very place, or for the section, or for anywhere."""
    orders, section = human_of(state).orders, SECTION + state.board.section_at(chance.square).id
    underfoot = (section,) if chance.kind not in ("door", "chest") else ()
    for place in (chance.place, *underfoot, ANYWHERE):
        for index, order in enumerate(orders):
            if order.place == place and answers(state, order.card, chance):
                return index
    return None


def _squares(state: State, board: Board) -> Iterator[Square]:
    """No trap lies beside another."""
    whole = replace(state, board=board)
    laid = [square_of(order.place) for order in human_of(state).orders if is_square(order.place)]
    laid += [post.square for post in state.dark.traps]
    for square in board.grid.ground:
        clear = all(span(square, other) > 1 for other in laid) and state.figure_at(square) is None
        if clear and traps.can_lie_on(whole, square):
            yield square
