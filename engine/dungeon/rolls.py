"""Tests and opposed rolls ("Prueba de características"), with the rerolls of skills and Fortune."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.core.decisions import Option, Rule
from engine.dungeon import fortune
from engine.dungeon.asking import KEEP, Ask, ask
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.dice import Roll
from engine.dungeon.effects import asking
from engine.dungeon.effects.kits import forfeited
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Question, When
from engine.dungeon.effects.vocabulary import Circumstances, Reroll
from engine.dungeon.events import Rolled
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.skills.events import SkillTold
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import USUAL_TARGET


@dataclass(frozen=True, slots=True)
class Entrant:
    """One side of a roll. Without `terms`, what is added is the figure's `to`."""

    figure: Figure
    to: Attribute | Question
    purpose: str
    now: Circumstances = frozenset()
    terms: tuple[Term, ...] | None = None


def circumstances(to: Attribute | Question, now: Iterable[When] = ()) -> Circumstances:
    """Those of a test."""
    return frozenset((*now, When.TEST, *([When.COURAGE_TEST] if to is Attribute.COURAGE else [])))


def bonus(scene: Scene, figure: Figure, to: Attribute, now: Iterable[When] = ()) -> int:
    """What the figure would add to a test."""
    return sum(term.by for term in asking.terms(scene, figure, to, circumstances(to, now)))


def test(
    table: DungeonTable,
    figure: Figure,
    to: Attribute | Question,
    purpose: str,
    *,
    now: Iterable[When] = (),
    terms: Iterable[Term] | None = None,
    extra: Iterable[Term] = (),
    target: int = USUAL_TARGET,
    rival: Figure | None = None,
    routine: bool = False,
) -> Rule[Roll]:
    """2D6 against a target. A hero who fails may spend Fortune, and so may the `rival` of one who passes.

    With `routine`, a hero who passes is given the chance too, for when a better roll would do more.
    """
    state = table.state
    # An attack is no test to the skills that help with tests.
    asked = frozenset(now) if terms is not None else circumstances(to, now)
    added = (*(asking.terms(state, figure, to, asked) if terms is None else terms), *extra)
    entrant = Entrant(figure, to, purpose, asked, added)
    roll = throw(table, entrant, target)
    if not roll.passed:
        roll = yield from _second_chance(table, entrant, roll)
    if routine or not roll.passed:
        (roll,) = yield from fortune.offer(table, figure, [roll], bad=not roll.passed)
    if roll.passed and rival is not None and rival.side is not figure.side:
        (roll,) = yield from fortune.offer(table, rival, [roll], bad=True)
    for name in () if roll.passed else figure.skills:
        if SKILLS[name].forfeit is to and forfeited(name) not in figure.status.used:
            figure.status.used += (forfeited(name),)
            table.emit(SkillTold(figure.id, "forfeits", skill=name))
    return roll


def opposed(
    table: DungeonTable, first: Entrant, second: Entrant, tie: bool | None = None
) -> Rule[tuple[Roll, Roll, bool]]:
    """Both rolls, and whether the first won. `tie` says so of a tie; with `None`, they roll again."""
    entrants = first, second
    while True:
        rolls = [throw(table, first), throw(table, second)]
        for index, entrant in enumerate(entrants):
            if _first_wins(rolls, tie) is bool(index):
                rolls[index] = yield from _second_chance(table, entrant, rolls[index])
        for index, entrant in enumerate(entrants):
            won = _first_wins(rolls, tie)
            if won is not None:
                rolls = yield from fortune.offer(
                    table,
                    entrant.figure,
                    rolls,
                    bad=won is bool(index),
                    wins_ties=tie is (index == 0),
                    replays_ties=tie is None,
                )
        won = _first_wins(rolls, tie)
        if won is not None:
            return rolls[0], rolls[1], won


def pool(table: DungeonTable, who: str | Figure, purpose: str, count: int, needs: int) -> Roll:
    """Dice that are read one by one."""
    dice = tuple(table.dice.die() for _ in range(count))
    roll = Roll(who if isinstance(who, str) else who.id, purpose, dice, (), needs, each=True)
    table.emit(Rolled(roll))
    return roll


def plain(table: DungeonTable, who: str, purpose: str, count: int = 2, terms: Iterable[Term] = ()) -> Roll:
    """Dice that are added up, and that no skill changes."""
    roll = Roll(who, purpose, tuple(table.dice.die() for _ in range(count)), tuple(terms))
    table.emit(Rolled(roll))
    return roll


def throw(table: DungeonTable, entrant: Entrant, target: int | None = None) -> Roll:
    """2D6, or the best two of more, with any ones that a skill rolls again."""
    state, figure, now = table.state, entrant.figure, entrant.now
    spare, wider = (
        sum(term.by for term in asking.terms(state, figure, question, now))
        for question in (Question.SPARE_DICE, Question.FUMBLE_RANGE)
    )
    dice = [table.dice.die() for _ in range(2 + spare)]
    if When.MELEE in now and dice.count(1) > 1:
        dice = [1, 1]
    while len(dice) > 2:
        dice.remove(min(dice))
    terms = asking.terms(state, figure, entrant.to, now) if entrant.terms is None else entrant.terms
    roll = Roll(figure.id, entrant.purpose, tuple(dice), tuple(terms), target, fumble_range=wider)
    table.emit(Rolled(roll))
    if 1 in dice:
        for source, reroll in _rerolls(state, entrant, roll, ("ones", "one")):
            ones = [index for index, die in enumerate(dice) if die == 1]
            return _again(table, figure, roll, source, reroll, ones if reroll.which == "ones" else ones[:1])
    return roll


def _first_wins(rolls: list[Roll], tie: bool | None) -> bool | None:
    return tie if rolls[0].rank == rolls[1].rank else rolls[0].rank > rolls[1].rank


def _second_chance(table: DungeonTable, entrant: Entrant, roll: Roll) -> Rule[Roll]:
    """A hero is asked before a reroll that has few uses is spent."""
    for source, reroll in _rerolls(table.state, entrant, roll, ("failure", "lowest")):
        if reroll.uses is not None and entrant.figure.commanded:
            table.state.rolls = (roll,)
            chosen = yield from ask(entrant.figure, Ask.RETRY, [Option("retry", source), KEEP])
            table.state.rolls = ()
            if chosen == KEEP:
                continue
        which = [0, 1] if reroll.which == "failure" else [roll.dice.index(min(roll.dice))]
        return _again(table, entrant.figure, roll, source, reroll, which)
    return roll


def _rerolls(
    scene: Scene, entrant: Entrant, roll: Roll, kinds: tuple[str, ...]
) -> Iterator[tuple[str, Reroll]]:
    figure = entrant.figure
    for source, effect in asking.effects(scene, figure, entrant.now):
        if (
            isinstance(effect, Reroll)
            and effect.roll in (entrant.to, Question.ANY_ROLL)
            and effect.which in kinds
        ):
            left = effect.uses is None or figure.status.used.count(source) < effect.uses
            if left and (effect.fumbles or not roll.fumble):
                yield source, effect


def _again(
    table: DungeonTable, figure: Figure, roll: Roll, source: str, reroll: Reroll, which: list[int]
) -> Roll:
    if reroll.uses is not None:
        figure.status.used += (source,)
    dice = tuple(table.dice.die() if index in which else die for index, die in enumerate(roll.dice))
    roll = replace(roll, dice=dice)
    table.emit(Rolled(roll, source))
    return roll
