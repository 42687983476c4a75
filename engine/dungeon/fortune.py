"""Fortune ("La Fortuna"). It interrupts other rules: call it before acting on a roll."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon.achievements import achieve
from engine.dungeon.asking import KEEP, Ask, ask
from engine.dungeon.dice import Roll
from engine.dungeon.events import FateDefied, FortuneSpent, Rolled
from engine.dungeon.figures import Figure
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Feat

FATE_NEEDS = 5


def offer(table: DungeonTable, hero: Figure | None, rolls: Sequence[Roll], *, bad: bool) -> Rule[list[Roll]]:
    """Let a hero have one of these rolled again: its own, or its attacker's or rival's. Returns them all.

    Unless they are `bad` for the hero as they lie, the question is routine. Creatures are not asked.
    """
    final = list(rolls)
    if hero is None or not hero.is_hero or not hero.here or not hero.fortune:
        return final
    options = [Option(f"reroll:{index}", roll.who) for index, roll in enumerate(rolls)]
    table.state.rolls = tuple(rolls)
    chosen = yield from ask(hero, Ask.FORTUNE, [*options, KEEP], routine=None if bad else KEEP.id)
    table.state.rolls = ()
    if chosen != KEEP:
        spend(table, hero)
        index = options.index(chosen)
        final[index] = replace(rolls[index], dice=tuple(table.dice.die() for _ in rolls[index].dice))
        table.emit(Rolled(final[index], "fortune"))
    return final


def defy_fate(table: DungeonTable, figure: Figure) -> Rule[bool]:
    """Whether a blow that would knock the figure out is cancelled. A creature spends whatever it holds."""
    for sure in (False, True):
        if not figure.fortune:
            return False
        if figure.is_hero:
            defy = Option("defy", figure.id, details=(("sure", sure),))
            if (yield from ask(figure, Ask.FATE, [defy, KEEP])) == KEEP:
                return False
        spend(table, figure, fate=True)
        if not sure:
            roll = Roll(figure.id, "fate", (table.dice.die(),), target=FATE_NEEDS, each=True)
            table.emit(Rolled(roll))
            if roll.passed:
                break
    table.emit(FateDefied(figure.id))
    return True


def spend(table: DungeonTable, figure: Figure, *, fate: bool = False) -> None:
    figure.fortune -= 1
    table.emit(FortuneSpent(figure.id, figure.fortune, fate))
    if figure.is_hero:
        achieve(table, Feat.FORTUNE)
