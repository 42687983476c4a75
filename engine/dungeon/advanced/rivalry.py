"""Each hero keeps a score of its own ("Juego colaborativo/competitivo")."""

from engine.dungeon.advanced import bonds
from engine.dungeon.advanced.events import Tallied
from engine.dungeon.advanced.switches import switches
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable

FEWEST_WITH_A_LOSER = 3


def tally(scene: Scene, hero: str) -> int:
    return dict(scene.advanced.tallies).get(hero, 0)


def record(scene: Scene, hero: str, total: int) -> None:
    bonds.note(scene, tallies=tuple((dict(scene.advanced.tallies) | {hero: total}).items()))


def credit(table: DungeonTable, points: int, doer: Figure | None) -> None:
    """To the active hero, if it was nobody else's doing. A companion's go to its owner."""
    state = table.state
    doer = doer if doer is not None and doer.is_hero else state.figures.get(state.active or "")
    if state.options.competitive and doer is not None and doer.is_hero:
        hero = doer.owner or doer.id
        record(state, hero, tally(state, hero) + points)
        table.emit(Tallied(hero, tally(state, hero)))


def experience_shift(scene: Scene, hero: str) -> int:
    """One more for the best score, and among three or more one fewer for the worst. A tie shares both."""
    scores = dict(scene.advanced.tallies)
    if not switches(scene).competitive or hero not in scores or len(set(scores.values())) < 2:
        return 0
    if scores[hero] == max(scores.values()):
        return 1
    return -(len(scores) >= FEWEST_WITH_A_LOSER and scores[hero] == min(scores.values()))
