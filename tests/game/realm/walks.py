"""Finding one's way about a test's map."""

from engine.realm.board import TERRAIN
from engine.realm.day import plans
from engine.realm.terms import Terrain


def woodland_walk(board, moves):
    """A start and so many woods clearings after it, along the shortest way to the last."""
    woods = [place for place, terrain in TERRAIN.items() if terrain is Terrain.WOODS]
    for start in woods:
        for goal in woods:
            steps = plans.route(board, plans.Budget(2, 2, (), start), [], goal) or []
            if len(steps) == moves and set(steps) <= set(woods):
                return [start, *steps]
    raise AssertionError("this map has no such walk")


def begin_without_waiting(driver):
    spot = driver.point("plan:begin")
    driver.press(spot)
    driver.release(spot)


def plan_of(driver):
    return [phase.target or phase.activity for phase in driver.session.view.own.plan]
