"""Revealing and exploring places."""

from engine.core.decisions import Rule
from engine.kingdom import cards, counters, deeds
from engine.kingdom import events as e
from engine.kingdom.board import is_centre, spot_of
from engine.kingdom.content import FOES, TOKENS
from engine.kingdom.fights import fight_foes
from engine.kingdom.prices import fee_of
from engine.kingdom.state import Hero, KingdomTable, State
from engine.kingdom.terms import PERMANENT, SEARCH_ROLL, Deck


def reveal(table: KingdomTable, hero: Hero) -> Rule[None]:
    """Movement: ending a move anywhere on a tile turns its token up, and springs any surprise."""
    spot = spot_of(hero.square)
    placed = table.state.tokens.get(spot)
    if placed and not placed.face_up:
        placed.face_up, placed.seen_by = True, ()
        table.emit(e.TokenRevealed(hero.seat, spot, placed.token))
        if TOKENS[placed.token].surprise:
            table.state.turn.done.append("explore")
            yield from _meet_dwellers(table, hero, spot, surprise=True)


def obstacle_to_exploring(state: State, hero: Hero) -> str | None:
    token = state.token_under(hero)
    if token is None or token.site in PERMANENT:
        return "nothing-to-explore" if is_centre(hero.square) else "not-on-centre"
    if "explore" in state.turn.done:
        return "once-a-turn"
    if token.guardians and hero.legend:
        return "one-object"
    return "too-dear" if fee_of(token, hero.passes_for) > hero.gold else None


def explore(table: KingdomTable, hero: Hero) -> Rule[None]:
    state, spot = table.state, spot_of(hero.square)
    name = state.tokens[spot].token
    token, fee = TOKENS[name], fee_of(TOKENS[name], hero.passes_for)
    state.turn.done.append("explore")
    hero.gold -= fee
    table.emit(e.Explored(hero.seat, name, fee))
    if token.guardians:
        yield from _meet_guardian(table, hero, spot)
    elif token.dwellers:
        yield from _meet_dwellers(table, hero, spot)
    else:
        yield from _clear(table, hero, spot)


def _meet_dwellers(table: KingdomTable, hero: Hero, spot: str, *, surprise: bool = False) -> Rule[None]:
    """Movement: their number is rolled afresh at each visit, and below one nobody is home."""
    placed = table.state.tokens[spot]
    token = TOKENS[placed.token]
    number = counters.roll(table, hero, "dwellers")[0] + token.modifier
    if number > 0:
        if (yield from fight_foes(table, hero, str(token.dwellers), number, surprise=surprise)):
            yield from _clear(table, hero, spot)
    elif hero.seat in placed.robbed_by:
        table.emit(e.NobodyHome(hero.seat, placed.token, "robbed"))
    elif counters.roll(table, hero, "search")[0] < SEARCH_ROLL:
        table.emit(e.NobodyHome(hero.seat, placed.token, "missed"))
    else:
        placed.robbed_by += (hero.seat,)
        table.emit(e.NobodyHome(hero.seat, placed.token, "found"))
        yield from deeds.award(table, hero, token.loot, placed.token)


def _meet_guardian(table: KingdomTable, hero: Hero, spot: str) -> Rule[None]:
    """Special places: the guardian is rolled for, and leaves a Legendary Object as well as its reward."""
    state = table.state
    name = TOKENS[state.tokens[spot].token].guardians[counters.roll(table, hero, "guardian")[0] - 1]
    if (yield from fight_foes(table, hero, name, FOES[name].number)):
        yield from _clear(table, hero, spot)
        for legend in cards.draw(table, cards.left_in(state, Deck.LEGENDS), 1):
            cards.gain(table, hero, legend, "loot")
        yield from deeds.award(table, hero, FOES[name].reward, name)


def _clear(table: KingdomTable, hero: Hero, spot: str) -> Rule[None]:
    name = table.state.tokens.pop(spot).token
    hero.trophies += (name,)
    table.emit(e.TokenTaken(hero.seat, spot, name))
    yield from deeds.award(table, hero, TOKENS[name].loot, name)
