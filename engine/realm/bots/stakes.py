"""What Fame, gold and life itself are worth to a character, in points of his final score."""

import math
from typing import NamedTuple

from engine.realm.scoring import SHORTFALL_PENALTY
from engine.realm.state import Score
from engine.realm.terms import Category

PACE = 1.4
"""The points that a day usually brings."""
PHASE = PACE / 3
"""What a phase is worth when nothing better is known."""
FIGHTERS_PACE, LOOTERS_PACE = 1.8, 1.2
CAUTION = 0.45
"""What a death weighs against a game won, beside the chance of winning that it throws away."""
DEAREST_LIFE, LIFE_OF_A_WINNER = 58, 200
SURPLUS_IN_A_RACE, LIFE_IN_A_RACE = 0.3, 25
"""Time never runs out in a race, so only a cheaper life keeps him from lying low for ever."""


class Gain(NamedTuple):
    """In the order of `Category`."""

    great_treasures: float = 0
    spells: float = 0
    fame: float = 0
    notoriety: float = 0
    gold: float = 0

    def plus(self, other: "Gain", times: float = 1) -> "Gain":
        return Gain(*(mine + times * his for mine, his in zip(self, other, strict=True)))


class Stakes:
    def __init__(self, score: Score, days_left: int, racing: bool = False) -> None:
        """One who is `racing` must be short in no category, and a surplus makes up for nothing (10.E.3.2)."""
        lines, self._surplus_counts = score.lines, SURPLUS_IN_A_RACE if racing else 1
        self._weights = [(1 + line.points) / line.factor for line in lines]
        self._surplus = [line.recorded + line.owned - line.starting - line.needed for line in lines]
        self.score = self.score_with(Gain())
        self.rates = Gain(
            *(
                weight * (SHORTFALL_PENALTY if surplus < 0 else self._surplus_counts)
                for weight, surplus in zip(self._weights, self._surplus, strict=True)
            )
        )
        short_in_a_race = racing and any(line.score < 0 for line in lines)
        self.life = LIFE_IN_A_RACE if short_in_a_race else _life(score, days_left)

    def score_with(self, gain: Gain) -> float:
        """9.3.2, without its rounding."""
        total = 0.0
        for weight, surplus, more in zip(self._weights, self._surplus, gain, strict=True):
            surplus += more
            total += weight * surplus * (SHORTFALL_PENALTY if surplus < 0 else self._surplus_counts)
        return total

    def worth(self, gain: Gain) -> float:
        return self.score_with(gain) - self.score

    def cost(self, gold: float) -> float:
        return -self.worth(Gain(gold=-gold))


def _life(score: Score, days_left: int) -> float:
    """Risks pay only while the game hangs in the balance: not when it is won, nor when it is all but lost."""
    if score.total >= 0:
        return LIFE_OF_A_WINNER
    fights = any(line.points for line in score.lines if line.category is Category.FAME)
    spread = 2 + 1.25 * math.sqrt(days_left)
    lead = (score.total + (FIGHTERS_PACE if fights else LOOTERS_PACE) * days_left) / spread
    hope = 1 / (1 + math.exp(max(-8.0, min(8.0, -lead))))
    per_point = hope * (1 - hope) / spread
    return min(DEAREST_LIFE, (hope + CAUTION) / per_point)
