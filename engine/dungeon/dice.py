"""A roll as it lies on the table ("Prueba de características")."""

from engine.core.frozen import frozen
from engine.dungeon.effects.status import Term


@frozen
class Roll:
    """Two dice and what is added to them; or, if `each`, any number that are read one by one.

    The `purpose` is a key such as `lock`, `melee` or `damage`. An opposed roll has no `target`.
    """

    who: str
    purpose: str
    dice: tuple[int, ...]
    terms: tuple[Term, ...] = ()
    target: int | None = None
    each: bool = False
    fumble_range: int = 0
    """How many doubles above double 1 are fumbles too."""

    @property
    def total(self) -> int:
        return sum(self.dice) + sum(term.by for term in self.terms)

    @property
    def doubles(self) -> bool:
        return not self.each and len(self.dice) == 2 and self.dice[0] == self.dice[1]

    @property
    def fumble(self) -> bool:
        return self.doubles and self.dice[0] <= 1 + self.fumble_range

    @property
    def double_six(self) -> bool:
        return self.doubles and self.dice[0] == 6

    @property
    def hits(self) -> int:
        return sum(die >= (self.target or 0) for die in self.dice)

    @property
    def passed(self) -> bool:
        if self.each:
            return self.hits > 0
        return self.double_six or (not self.fumble and self.total >= (self.target or 0))

    @property
    def rank(self) -> tuple[int, int]:
        """In an opposed roll the higher rank wins."""
        return (1, 0) if self.double_six else (-1, 0) if self.fumble else (0, self.total)


def d3(die: int) -> int:
    return (die + 1) // 2


def chance_to_pass(bonus: int, target: int = 10) -> float:
    """Of a plain test, before any reroll."""
    faces = range(1, 7)
    return sum(a + b == 12 or (a + b > 2 and a + b + bonus >= target) for a in faces for b in faces) / 36
