"""Each hero keeps a score of its own ("Juego colaborativo/competitivo")."""

from engine.dungeon.advanced.switches import switches
from engine.dungeon.scene import Scene

FEWEST_WITH_A_LOSER = 3


def tally(scene: Scene, hero: str) -> int:
    return dict(scene.advanced.tallies).get(hero, 0)


def experience_shift(scene: Scene, hero: str) -> int:
    """One more for the best score, and among three or more one fewer for the worst. A tie shares both."""
    scores = dict(scene.advanced.tallies)
    if not switches(scene).competitive or hero not in scores or len(set(scores.values())) < 2:
        return 0
    if scores[hero] == max(scores.values()):
        return 1
    return -(len(scores) >= FEWEST_WITH_A_LOSER and scores[hero] == min(scores.values()))
