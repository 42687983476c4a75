"""A turn: lay a tile, move, and resolve what comes of it."""

from engine.core.decisions import DONE, Option, Rule
from engine.core.game import Step
from engine.kingdom import board, cards, casting, counters, exploring, fights, moving, places, scoring, setup
from engine.kingdom import events as e
from engine.kingdom.asking import Ask, ask, pawn_of
from engine.kingdom.content import DEED_OF, TILES
from engine.kingdom.kit import kit_of
from engine.kingdom.packs import box_of
from engine.kingdom.prices import fee_of
from engine.kingdom.state import Hero, KingdomTable, Placed, State, Turn
from engine.kingdom.terms import Deed, Moment, Site

_ROLL, _REST, _DONE = Option("roll"), Option("rest"), Option(DONE)


def begin_round(table: KingdomTable) -> None:
    state = table.state
    if state.round == state.last_round:
        scoring.end_game(table, "time")
        return
    state.round += 1
    table.emit(e.RoundBegan(state.round))
    table.then(*(Step("turn", (str(hero.seat),)) for hero in state.heroes), Step("round"))


def begin_turn(table: KingdomTable, hero: Hero) -> None:
    table.state.turn = Turn(hero.seat)
    table.emit(e.TurnBegan(hero.seat))
    places.collect_gift(table, hero)
    if hero.legend:
        counters.change_hearts(table, hero, kit_of(hero).mend, hero.legend)
    table.then(*[Step("lay")] * bool(table.state.pile), Step("travel"), Step("end_turn"))


def lay(table: KingdomTable) -> Rule[None]:
    """Laying tiles: a place tile gets a token of its type, face down."""
    state = table.state
    hero = state.heroes[state.turn.seat]
    layings = _draw_tile(table, hero)
    if not layings:
        return
    while (
        option := (yield from ask(hero.seat, Ask.LAY, layings + casting.free_options(state, hero)))
    ).verb != "lay":
        yield from casting.play(table, hero, option)
    tile, spot, turn = str(option.piece), str(option.place), int(option.detail("turn") or 0)
    state.tiles[spot], state.turn.drawn = board.Laid(tile, turn), None
    table.emit(e.TileLaid(hero.seat, tile, spot, turn))
    if TILES[tile].site is not Site.ROAD:
        state.tokens[spot] = Placed(cards.draw(table, spare_tokens(state, TILES[tile].site), 1)[0])
        table.emit(e.TokenPlaced(spot))


def spare_tokens(state: State, site: Site) -> list[str]:
    used = {placed.token for placed in state.tokens.values()}.union(*(hero.trophies for hero in state.heroes))
    return [name for name in box_of(state.packs).tokens[site] if name not in used]


def _draw_tile(table: KingdomTable, hero: Hero) -> list[Option]:
    """A tile that fits nowhere goes to the bottom. If none fits, none ever will."""
    state = table.state
    for _ in range(len(state.pile)):
        tile = state.pile.pop(0)
        if fits := board.placements(state.tiles, tile, last=not state.pile):
            state.turn.drawn = tile
            table.emit(e.TileDrawn(hero.seat, tile))
            return [Option(f"lay:{spot}:{turn}", tile, spot, (("turn", turn),)) for spot, turn in fits]
        state.pile.append(tile)
        table.emit(e.TileBuried(hero.seat, tile))
    table.emit(e.PileClosed(scoring.hidden_places(state)))
    state.pile.clear()
    return []


def travel(table: KingdomTable) -> Rule[None]:
    state = table.state
    turn, hero = state.turn, state.heroes[state.turn.seat]
    turn.moment = Moment.BEFORE_MOVE
    while "move" not in turn.done and "rest" not in turn.done:
        ways = [_ROLL, *[_REST] * (state.site_under(hero) in places.RESTFUL)]
        for spot in places.tunnels(state, hero):
            ways.append(Option(f"tunnel:{spot}", pawn_of(hero.seat), board.centre_of(spot)))
        ways += casting.card_options(state, hero)
        options = [*ways, *cards.gear_options(hero.cards, hero.active)]
        option = yield from ask(hero.seat, Ask.TRAVEL, options, routine=_ROLL.id if len(ways) == 1 else None)
        if option.id == "roll":
            yield from _walk(table, hero)
        elif option.id == "rest":
            turn.done.append("rest")
            table.emit(e.Stayed(hero.seat, board.spot_of(hero.square)))
        elif option.verb == "tunnel":
            turn.done.append("tunnel")
            moving.put(table, hero, (str(option.place),), "tunnel")
        else:
            yield from casting.play(table, hero, option)
    table.then(Step("visit"))


def _walk(table: KingdomTable, hero: Hero) -> Rule[None]:
    turn, kit = table.state.turn, kit_of(hero)
    turn.roll = counters.roll(table, hero, "move", kit.move_dice)
    lengths = {die + more for die in turn.roll for more in range(kit.stride + turn.haste + 1)}
    yield from moving.choose_move(
        table, hero, board.destinations(table.state.tiles, hero.square, lengths), "walk"
    )
    turn.done.append("move")


def visit(table: KingdomTable) -> Rule[None]:
    """Whatever may be done where the move ended. Dying or fleeing ends the turn."""
    state = table.state
    turn, hero = state.turn, state.heroes[state.turn.seat]
    turn.moment = Moment.AFTER_MOVE
    yield from exploring.reveal(table, hero)
    places.show_stock(table, hero)
    while hero.hearts and "retreat" not in turn.done:
        business = _business(state, hero)
        options = [*business, *casting.free_options(state, hero), _DONE]
        routine = None if business or _could_blend_in(state, hero, options) else DONE
        option = yield from ask(hero.seat, Ask.VISIT, options, routine=routine)
        if option.id == DONE:
            break
        if option.id == "explore":
            yield from exploring.explore(table, hero)
        elif option.verb in ("buy", "sell"):
            yield from places.trade(table, hero, option)
        elif option.verb == "look":
            turn.done.append("look")
            moving.look(table, hero, str(option.place))
        elif option.verb == "duel":
            turn.done.append("duel")
            yield from fights.duel(table, hero, state.heroes[int(option.id.partition(":")[2])])
        else:
            yield from casting.play(table, hero, option)
    turn.stock = ()


def _could_blend_in(state: State, hero: Hero, options: list[Option]) -> bool:
    token = state.token_under(hero)
    if token is None or token.colour in (None, hero.passes_for):
        return False
    return any(DEED_OF.get(str(option.piece)) is Deed.DISGUISE for option in options)


def _business(state: State, hero: Hero) -> list[Option]:
    pawn, options = pawn_of(hero.seat), []
    if (token := state.token_under(hero)) and exploring.obstacle_to_exploring(state, hero) is None:
        fee = (("fee", fee_of(token, hero.passes_for)),) if token.site is Site.CAMP else ()
        options.append(Option("explore", pawn, hero.square, fee))
    options += places.trade_options(state, hero) + moving.looking(places.in_sight(state, hero))
    if state.duels and "duel" not in state.turn.done:
        rivals = [other for other in state.heroes if other is not hero and other.square == hero.square]
        options += [Option(f"duel:{rival.seat}", pawn, pawn_of(rival.seat)) for rival in rivals]
    return options


def end_turn(table: KingdomTable) -> None:
    state = table.state
    hero = state.heroes[state.turn.seat]
    if hero.hearts:
        places.earn_gift(state, hero)
        _deliver(table, hero)
        _wear_off(table, hero)
    for fallen in [each for each in state.heroes if not each.hearts]:
        setup.perish(table, fallen)
        table.then(Step("restart", (str(fallen.seat),)))
    if reason := scoring.reason_to_end(state):
        scoring.end_game(table, reason)


def _deliver(table: KingdomTable, hero: Hero) -> None:
    """The end: an object is handed over by ending a turn on the centre of the Home Village."""
    if hero.legend and hero.square == board.HOME:
        table.emit(e.Delivered(hero.seat, hero.legend))
        hero.delivered, hero.legend = (*hero.delivered, hero.legend), None


def _wear_off(table: KingdomTable, hero: Hero) -> None:
    if hero.disguise:
        hero.disguise_turns -= 1
        if not hero.disguise_turns:
            hero.disguise = None
            table.emit(e.Disguised(hero.seat, None))
