"""3.2: making the map."""

from engine.core.decisions import Decision, Option, Rule
from engine.core.game import Step
from engine.realm.asking import Ask
from engine.realm.board import BORDERLAND, Placement
from engine.realm.content import TILES
from engine.realm.events import LayingSkipped, MapCleared, MapFinished, TileLaid, TileTakenBack
from engine.realm.sets import original
from engine.realm.setup.tiles import finish_map, first_that_fits, legal_placements
from engine.realm.state import Laying, RealmTable
from engine.realm.steps import step
from engine.realm.variants.several import next_player, one_at_a_time, players

DEAL = Option("deal")


@step("deal_map")
def deal_map(table: RealmTable) -> None:
    state = table.state
    state.tiles = finish_map((), table.stream("map"), spread=state.solitaire, realms=state.realms)
    _finish(table, list(range(len(state.seats))))


@step("deal_tiles")
def deal_tiles(table: RealmTable) -> None:
    """3.2.2."""
    state = table.state
    tiles, layers = table.dice.shuffled(TILES.of(state.realms)), players(state)
    dealt = {seat: tiles[index :: len(layers)] for index, seat in enumerate(layers)}
    hands = [dealt.get(seat, []) for seat in range(len(state.seats))]
    state.tiles = ()
    state.laying = Laying(
        hands, turn=layers[list(map(original, tiles)).index(BORDERLAND) % len(layers)], barred=[[]]
    )
    table.then(Step("lay_tile"))


@step("lay_tile")
def lay_tile(table: RealmTable) -> Rule[None]:
    """3.2.3: one player's turn."""
    state, laying = table.state, table.state.laying
    assert laying
    seat, hand = laying.turn, laying.hands[laying.turn]
    if state.solitaire:
        plays = first_that_fits(state.board, hand, spread=True)
    else:
        plays = [play for tile in hand for play in legal_placements(state.board, tile)]
        plays = [play for play in plays if play not in laying.barred[-1]]
    if plays:
        options = {_option(play): play for play in plays}
        chosen = yield Decision(seat, "", Ask.TILE, (*options, DEAL))
        if chosen is DEAL:
            state.tiles = finish_map(state.tiles, table.dice, spread=state.solitaire, realms=state.realms)
        else:
            _lay(table, laying, options[chosen])
    elif state.solitaire:
        table.emit(MapCleared())
        table.then(Step("deal_tiles"))
        return
    elif hand and (len(state.tiles) > 1 or laying.barred[-1]):
        _take_back(table, laying)
    else:
        if hand:
            table.emit(LayingSkipped(seat))
        laying.turn = next_player(state, seat)
    if len(state.tiles) < len(TILES.of(state.realms)):
        table.then(Step("lay_tile"))
    else:
        _finish(table, _picking_order(laying))


def _option(play: Placement) -> Option:
    name = f"lay:{play.tile}:{play.q}:{play.r}:{play.turn}"
    return Option(name, play.tile, f"{play.q},{play.r}", (("turn", play.turn),))


def _lay(table: RealmTable, laying: Laying, play: Placement) -> None:
    state, seat = table.state, laying.turn
    state.tiles += (play,)
    laying.hands[seat].remove(play.tile)
    laying.laid_by.append(seat)
    laying.barred.append([])
    laying.turn = next_player(state, seat)
    table.emit(TileLaid(seat, play))
    if state.solitaire:
        table.reveal()


def _take_back(table: RealmTable, laying: Laying) -> None:
    """3.2.3b.6: the last play left the next player none, and may not be made again."""
    state = table.state
    play, state.tiles = state.tiles[-1], state.tiles[:-1]
    laying.turn = laying.laid_by.pop()
    laying.hands[laying.turn].append(play.tile)
    laying.barred.pop()
    laying.barred[-1].append(play)
    table.emit(TileTakenBack(laying.turn, play.tile))


def _picking_order(laying: Laying) -> list[int]:
    """3.3.1: whoever runs out of tiles first picks a character first."""
    last_play = {seat: index for index, seat in enumerate(laying.laid_by)}
    return sorted(
        range(len(laying.hands)), key=lambda seat: (len(laying.hands[seat]), last_play.get(seat, 0))
    )


def _finish(table: RealmTable, order: list[int]) -> None:
    by_hand, table.state.laying = table.state.laying is not None, None
    order = one_at_a_time(table.state, order)
    visitors = Step("place_visitor", (str(order[0]),)) if by_hand else Step("deal_visitors")
    table.emit(MapFinished())
    choosing = [Step("choose_character", (str(seat),)) for seat in order]
    secrets = [Step("secret_choices", (str(seat),)) for seat in order]
    table.then(*choosing, visitors, *secrets, Step("reveal_dwellings"), Step("birdsong"))
