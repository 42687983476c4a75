"""What must hold of any state and journal, checked on loading and in random play."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import fields
from typing import Any

from engine.core.events import Event
from engine.kingdom import board
from engine.kingdom.cards import out_of_decks, surplus
from engine.kingdom.content import ARCHETYPES, CARDS, DECK_OF, FOES, TILES, TOKENS
from engine.kingdom.packs import box_of
from engine.kingdom.scoring import ENDINGS, objects_left
from engine.kingdom.setup import places_in_game
from engine.kingdom.state import NO_CHARMS, Hero, State
from engine.kingdom.steps import SEAT_STEPS, STEPS
from engine.kingdom.terms import GEAR, PERMANENT, Deck, Kind, Site

_MANY = range(1_000_000)
_FACES = range(1, 7)
_ONCE = frozenset({"tunnel", "move", "rest", "explore", "buy", "look", "duel", "retreat"})
_UNHELD = (Kind.PURSE, Kind.TRAP, Kind.LEGEND)


class _Spots:
    def __contains__(self, spot: object) -> bool:
        return isinstance(spot, str) and board.SPOT.fullmatch(spot) is not None


def faults_in(state: State) -> list[str]:
    """Later checks rely on earlier ones, so only the first kind of fault found is listed."""
    checks = (_map_faults, _token_faults, _card_faults, _hero_faults, _turn_faults)
    return next(filter(None, (list(check(state)) for check in checks)), [])


def _broken(needs: dict[str, object]) -> Iterator[str]:
    return (fault for fault, holds in needs.items() if not holds)


def _has_double(names: Iterable[object]) -> bool:
    return any(count > 1 for count in Counter(names).values())


def _map_faults(state: State) -> Iterator[str]:
    tiles = [*state.pile, *filter(None, [state.turn.drawn]), *(laid.tile for laid in state.tiles.values())]
    if _has_double(tiles) or not TILES.keys() >= set(tiles):
        yield "a tile is unknown or doubled"
    elif state.tiles.get(board.HOME_SPOT) != board.Laid("home"):
        yield "the Home Village is not in its place"
    elif not all(spot in _Spots() and laid.turn in range(4) for spot, laid in state.tiles.items()):
        yield "a tile lies nowhere"
    else:
        reached = [board.HOME_SPOT]
        for spot in reached:
            roads = state.tiles[spot].roads
            for side, other in board.beside(spot).items():
                if other in state.tiles and side in roads:
                    if board.FACING[side] not in state.tiles[other].roads:
                        yield f"a road from {spot} ends at an edge without one"
                    elif other not in reached:
                        reached.append(other)
        if len(reached) < len(state.tiles):
            yield "a tile has no road home"


def _token_faults(state: State) -> Iterator[str]:
    names = [placed.token for placed in state.tokens.values()]
    names += [name for hero in state.heroes for name in hero.trophies]
    if _has_double(names) or set(names).difference(*box_of(state.packs).tokens.values()):
        yield "a token is unknown or doubled"
        return
    seats = set(range(len(state.heroes)))
    for spot, placed in state.tokens.items():
        if spot not in state.tiles or state.tiles[spot].site is not TOKENS[placed.token].site:
            yield f"the token at {spot} does not suit its tile"
        if not seats.issuperset(placed.seen_by + placed.robbed_by):
            yield f"the token at {spot} names a seat that does not exist"
    if Counter(TOKENS[name].site for name in names) - Counter(laid.site for laid in state.tiles.values()):
        yield "there are more tokens than tiles for them"
    if any(laid.site in PERMANENT and spot not in state.tokens for spot, laid in state.tiles.items()):
        yield "a village, temple or fountain has lost its token"


def _card_faults(state: State) -> Iterator[str]:
    cards, heroes = out_of_decks(state), state.heroes
    if _has_double(cards) or set(cards).difference(*box_of(state.packs).decks.values()):
        yield "a card is unknown or doubled"
        return
    gone = [*state.lost, *(card for hero in heroes for card in hero.delivered)]
    legends = [*gone, *(hero.legend for hero in heroes if hero.legend is not None)]
    ordinary = [*state.turn.stock, *state.turn.offer, *(card for hero in heroes for card in hero.cards)]
    cleared = sum(TOKENS[name].site is Site.ENCHANTED for hero in heroes for name in hero.trophies)
    yield from _broken(
        {
            "a card is where its kind cannot be": all(DECK_OF.get(card) is Deck.LEGENDS for card in legends)
            and not any(CARDS[card].kind in _UNHELD for card in ordinary),
            "the objects do not match the Enchanted Places": len(legends) == cleared
            and len(gone) + objects_left(state) <= places_in_game(state.short),
        }
    )


def _hero_faults(state: State) -> Iterator[str]:
    if _has_double(hero.colour for hero in state.heroes if hero.colour):
        yield "two heroes have one colour"
    for seat, hero in enumerate(state.heroes):
        if (
            hero.seat != seat
            or hero.archetype not in (None, *ARCHETYPES, *box_of(state.packs).archetypes)
            or not _is_square(state, hero.square)
        ):
            yield f"the hero of seat {seat} is misplaced or unknown"
        elif not set(hero.cards) >= set(hero.active):
            yield f"the hero of seat {seat} uses gear that is not held"
        else:
            yield from (f"the hero of seat {seat} {fault}" for fault in _broken(_needs_of(state, hero)))


def _needs_of(state: State, hero: Hero) -> dict[str, object]:
    kinds, token = [CARDS[card].kind for card in hero.active], state.token_under(hero)
    return {
        "is not made yet": not state.round or (hero.colour and hero.archetype),
        "has impossible counters": 0 <= hero.hearts <= hero.most_hearts
        and min(hero.singles, hero.doubles) >= 0
        and hero.spirit <= hero.most_spirit
        and hero.gold in _MANY
        and hero.deaths in _MANY,
        "has the wrong cards active": set(kinds) <= set(GEAR) and not _has_double(kinds),
        "has an impossible disguise": hero.disguise_turns in (range(1, 9) if hero.disguise else (0,)),
        "awaits a gift from nowhere": hero.awaits is None or (token and token.site in PERMANENT),
        "has spells at work outside a fight": state.fight or hero.charms == NO_CHARMS,
    }


def _is_square(state: State, square: str) -> bool:
    laid = state.tiles.get(board.spot_of(square))
    return laid is not None and square[-2] == "," and square[-1] in f"c{laid.roads}"


def _turn_faults(state: State) -> Iterator[str]:
    turn = state.turn
    yield from _broken(
        {
            "the round is impossible": 0 <= state.round <= (state.last_round or _MANY.stop),
            "the turn is impossible": turn.seat in range(len(state.heroes))
            and len(turn.roll) <= 2
            and all(die in _FACES for die in turn.roll)
            and turn.haste in range(13)
            and turn.free_spells in range(9)
            and _ONCE.issuperset(turn.done),
            "the ending is unknown": state.ending in (None, *ENDINGS),
        }
    )


def checkpoint_faults(state: State) -> list[str]:
    """A saved state lies between two steps, so more must hold of it than in the middle of one."""
    turn = state.turn
    if state.fight or turn.drawn is not None or turn.stock or turn.offer:
        return ["a fight, a trade or the laying of a tile is half done"]
    if state.ending:
        return ["the game goes on after its end"] * bool(state.agenda)
    seats = [(str(seat),) for seat in range(len(state.heroes))]
    coming = state.agenda[::-1]
    if not all(
        step.args in seats if step.name in SEAT_STEPS else step.name in STEPS and not step.args
        for step in coming
    ):
        return ["a step cannot be played"]
    names = [" ".join((step.name, *step.args)) for step in coming]
    if names == ["deal"]:
        return ["the game has begun before the deal"] * bool(state.round or len(state.tiles) > 1)
    return list(_broken(_needs_in_play(state, names) if state.round else _needs_in_setup(state, names)))


def _needs_in_setup(state: State, names: list[str]) -> dict[str, object]:
    seats = range(len(state.heroes))
    whole = [f"{name} {seat}" for name in ("colour", "archetype") for seat in seats]
    whole += [*(f"draft {seat}" for seat in reversed(seats)), "round"]
    return {
        "the steps to come do not suit the set-up": names and names == whole[-len(names) :],
        "a hero would never be made": all(
            (hero.colour or f"colour {hero.seat}" in names)
            and (hero.hearts or f"archetype {hero.seat}" in names)
            for hero in state.heroes
        ),
        "there is no tile to walk on": state.pile,
    }


def _needs_in_play(state: State, names: list[str]) -> dict[str, object]:
    turns = [*(f"turn {hero.seat}" for hero in state.heroes), "round"]
    rest = turns[state.turn.seat + 1 :]
    heads = [[], ["end_turn"], ["visit", "end_turn"], ["travel", "end_turn"], ["lay", "travel", "end_turn"]]
    heads += [[f"restart {hero.seat}"] for hero in state.heroes]
    return {
        "the steps to come do not suit a turn": names == turns or any(names == head + rest for head in heads),
        "a dead hero plays on": names[:1] == ["end_turn"] or all(hero.hearts for hero in state.heroes),
        "a hero holds too many cards": not any(hero.hearts and surplus(hero) for hero in state.heroes),
    }


class _Squares:
    def __contains__(self, square: object) -> bool:
        return (
            isinstance(square, str)
            and square[:-2] in _Spots()
            and square[-2:] in [f",{s}" for s in board.OFFSETS]
        )


class _Causes:
    def __contains__(self, cause: object) -> bool:
        return any(cause in known for known in (CARDS, TOKENS, FOES, ("flight", "duel")))


_ALLOWED: dict[str, Container[Any]] = {
    name: allowed
    for allowed, names in (
        (ARCHETYPES, "archetype"),
        (TILES, "tile"),
        (TOKENS, "token"),
        (FOES, "foe"),
        (CARDS, "card cards legend"),
        (_Causes(), "cause source"),
        (_Spots(), "spot"),
        (_Squares(), "start path square"),
        (_FACES, "dice die before after needs"),
        (range(4), "turn"),
        (range(-20, 21), "change singles doubles"),
        (range(50), "places number index hits slain life stopped hearts"),
        (_MANY, "round fee gold price"),
        (ENDINGS, "reason"),
        (("move", "dwellers", "guardian", "search", "fountain", "gamble"), "purpose"),
        (("walk", "tunnel", "leap", "retreat", "draft", "loot", "duel"), "how"),
        (("found", "missed", "robbed", "won", "fled", "died"), "outcome"),
        (("armour", "shield", "legend", "ward"), "by"),
    )
    for name in names.split()
}


def journal_faults(state: State, events: Iterable[Event]) -> list[str]:
    allowed = _ALLOWED | dict.fromkeys(("seat", "rival"), range(len(state.heroes)))
    for event in set(events):
        for field in fields(event):
            value = getattr(event, field.name)
            if field.name in allowed and value is not None:
                values = value if isinstance(value, tuple) else (value,)
                if not all(each in allowed[field.name] for each in values) or (
                    field.name == "path" and not value
                ):
                    return [f"the journal's {event.tag} has an impossible {field.name}"]
    return []
