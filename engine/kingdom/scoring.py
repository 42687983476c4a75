"""The end of the game."""

from functools import lru_cache

from engine.core.game import Result
from engine.kingdom.content import TILES
from engine.kingdom.events import GameEnded
from engine.kingdom.packs import box_of
from engine.kingdom.prices import resale_of
from engine.kingdom.state import Hero, KingdomTable, State, Turn
from engine.kingdom.terms import GOLD_PER_POINT, OBJECT_POINTS, Site
from engine.kingdom.views import Score

ENDINGS = ("objects", "time", "agreement", "lost")
_PLACE_TILES = frozenset(name for name, tile in TILES.items() if tile.site is Site.ENCHANTED)


def score_of(hero: Hero) -> Score:
    return _score(len(hero.delivered), hero.gold, hero.cards)


@lru_cache(maxsize=64)
def _score(objects: int, coins: int, cards: tuple[str, ...]) -> Score:
    """The end: 5 points for each object delivered, and 1 for each 100 gold once the cards are sold."""
    gold = coins + sum(map(resale_of, cards))
    return Score(objects, gold, OBJECT_POINTS * objects + gold // GOLD_PER_POINT)


def hidden_places(state: State) -> int:
    return len(_PLACE_TILES.intersection(state.pile)) + (state.turn.drawn in _PLACE_TILES)


def objects_left(state: State) -> int:
    enchanted = box_of(state.packs).tokens[Site.ENCHANTED]
    guarded = len([placed for placed in state.tokens.values() if placed.token in enchanted])
    return hidden_places(state) + guarded + sum([hero.legend is not None for hero in state.heroes])


def reason_to_end(state: State) -> str | None:
    if len(state.heroes) == 1 and state.lost:
        return "lost"
    return None if objects_left(state) else "objects"


def end_game(table: KingdomTable, reason: str) -> None:
    state = table.state
    state.agenda.clear()
    state.pile[:0] = filter(None, [state.turn.drawn])
    state.ending, state.turn = reason, Turn(state.turn.seat)
    table.emit(GameEnded(reason))


def result_of(state: State) -> Result:
    """Gold breaks a tie. A lone hero wins by leaving no object behind."""
    scores = [score_of(hero) for hero in state.heroes]
    best = max((score.points, score.gold) for score in scores)
    winners = [seat for seat, score in enumerate(scores) if (score.points, score.gold) == best]
    if len(scores) == 1 and (state.ending != "objects" or not scores[0].objects):
        winners = []
    return Result(tuple(score.points for score in scores), tuple(winners))
