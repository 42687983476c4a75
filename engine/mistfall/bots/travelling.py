"""Where the adventurer leads the party."""

from heapq import heappop, heappush

from engine.core.bots import Advice
from engine.core.decisions import Decision
from engine.mistfall import reckoning
from engine.mistfall.board import coming_spread, destinations, neighbours
from engine.mistfall.bots.reasons import Why, advice
from engine.mistfall.content import QUESTS
from engine.mistfall.forecast import threat_to
from engine.mistfall.state import AnyHero
from engine.mistfall.terms import END_OF_TIME, OVERRUN, SAFE
from engine.mistfall.views import View

ROUNDS_PER_ENCOUNTER, ROUNDS_FOR_BOSS, TIME_PER_ROUND = 2.6, 4.0, 1.95


def _way(view: View, start: str, goal: str, elapsed: float) -> tuple[float, list[str]]:
    """The quickest way in rounds, and the locations on it, allowing for the spread of the Mist."""
    lair, spread = QUESTS[view.quest].lair, coming_spread(view)
    frontier: list[tuple[float, list[str]]] = [(0.0, [start])]
    done = set()
    while True:
        rounds, path = heappop(frontier)
        if path[-1] == goal:
            return rounds, path[1:]
        if path[-1] not in done:
            done.add(path[-1])
            for spot in neighbours(view.tiles, path[-1]):
                claimed = spot in spread and spread[spot] < view.round + elapsed + rounds
                danger = OVERRUN if claimed else view.tiles[spot].danger
                cost = 0 if spot == lair else ROUNDS_PER_ENCOUNTER * danger or 0.4
                if spot != lair or goal == lair:
                    heappush(frontier, (rounds + cost, [*path, spot]))


def route(view: View) -> tuple[float, list[str]]:
    """By way of the seals, to the lair."""
    seals = [spot for spot, tile in view.tiles.items() if tile.sealed and spot != view.spot]
    plans = []
    for order in (seals, seals[::-1]):
        rounds, path = 0.0, list[str]()
        for goal in (*order, QUESTS[view.quest].lair):
            more, leg = _way(view, path[-1] if path else view.spot, goal, rounds)
            rounds += more - ROUNDS_PER_ENCOUNTER * sum(
                s in path and view.tiles[s].danger > SAFE for s in leg
            )
            path += leg
        plans.append((rounds, path))
    return min(plans)


def travel(view: View, _hero: AnyHero | None, decision: Decision) -> Advice:
    if view.tiles[view.spot].danger != SAFE:
        return _stand_or_flee(view, decision)
    rounds, path = route(view)
    spare = (END_OF_TIME - view.time) / TIME_PER_ROUND - rounds - ROUNDS_FOR_BOSS
    if not view.enemies and _wants_rest(view, spare):
        return advice("stay", Why.REST_HERE)
    unsafe = next(spot for spot in path if view.tiles[spot].danger != SAFE)
    direct = decision.option(f"go:{unsafe}") if unsafe in destinations(view) else None
    return advice(direct or f"go:{path[0]}", Why.PRESS_ON)


def _wants_rest(view: View, spare_rounds: float) -> bool:
    lack = max(2 * len(hero.burial) + len(hero.discard) for hero in view.heroes)
    frail = min(map(reckoning.cards_left, view.heroes)) <= 6
    return (
        (lack >= 4 and spare_rounds > 2)
        or (lack >= 9 and spare_rounds > 0.5)
        or (frail and spare_rounds > -2)
    )


def _stand_or_flee(view: View, decision: Decision) -> Advice:
    ways_out = [option for option in decision.options if option.verb == "go"]
    doomed = any(
        reckoning.cards_left(hero) + 2 < threat_to(view, hero)
        or (not view.encounter and reckoning.cards_left(hero) < 4)
        for hero in view.heroes
    )
    return advice(ways_out[0], Why.FALL_BACK) if doomed and ways_out else advice("stay", Why.STAND_AND_FIGHT)


def degrade(view: View, _hero: AnyHero | None, decision: Decision) -> Advice:
    path = route(view)[1] if view.spot != QUESTS[view.quest].lair else []
    return advice(min(decision.options, key=lambda option: option.place in path), Why.OFF_ROUTE)
