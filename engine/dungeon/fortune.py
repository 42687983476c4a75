"""Fortune ("La Fortuna"). It interrupts other rules: call it before acting on a roll."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, product

from engine.core.decisions import Option, Rule
from engine.dungeon.achievements import achieve
from engine.dungeon.asking import KEEP, Ask, ask
from engine.dungeon.companions.ties import purse_of
from engine.dungeon.dice import Roll
from engine.dungeon.events import FateDefied, FortuneSpent, Rolled
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Feat

FATE_NEEDS = 5
_THROWS = tuple(product(range(1, 7), repeat=2))
_FAINTEST_HOPE = 6
"""Of the 36 throws. A reroll with fewer that would help is not worth stopping the game for."""


def has_any(scene: Scene, figure: Figure) -> bool:
    """Whether its player could spend Fortune for it."""
    return figure.commanded and figure.here and purse_of(scene, figure).fortune > 0


def offer(
    table: DungeonTable,
    hero: Figure | None,
    rolls: Sequence[Roll],
    *,
    bad: bool,
    wins_ties: bool = False,
    suffered: bool = False,
    replays_ties: bool = False,
) -> Rule[list[Roll]]:
    """Let a hero have one of these rolled again: its own, or its attacker's or rival's. Returns them all.

    The question is routine unless they are `bad` for the hero as they lie, and a reroll has some hope of
    mending that. The artificial Dark Player is not asked. Dice that are `suffered` are against the
    hero, whoever rolled them. Of an opposed roll, each option says whether a `tie` is won, lost or replayed.
    """
    final = list(rolls)
    if hero is None or not has_any(table.state, hero):
        return final
    details: tuple[tuple[str, str | bool], ...] = (("suffered", True),) if suffered else ()
    if len(rolls) > 1:
        details += (("tie", "replayed" if replays_ties else "won" if wins_ties else "lost"),)
    options = [Option(f"reroll:{index}", roll.who, None, details) for index, roll in enumerate(rolls)]
    table.state.rolls = tuple(rolls)
    pressing = bad and any(_has_hope(hero, roll, rolls, wins_ties) for roll in rolls)
    chosen = yield from ask(hero, Ask.FORTUNE, [*options, KEEP], routine=None if pressing else KEEP.id)
    table.state.rolls = ()
    if chosen != KEEP:
        spend(table, purse_of(table.state, hero))
        index = options.index(chosen)
        final[index] = replace(rolls[index], dice=tuple(table.dice.die() for _ in rolls[index].dice))
        table.emit(Rolled(final[index], "fortune"))
    return final


def _has_hope(hero: Figure, roll: Roll, rolls: Sequence[Roll], wins_ties: bool) -> bool:
    """A fumble is worth undoing even if the test still fails, and a failed jump may be the hero's last."""
    mine = roll.who == hero.id
    if roll.each or (mine and (roll.fumble or roll.purpose == "jump")):
        return True
    rival = next((other.rank for other in rolls if other is not roll), None)

    def helps(again: Roll) -> bool:
        if rival is None:
            return again.passed == mine
        return wins_ties if again.rank == rival else (again.rank > rival) == mine

    helpful = (dice for dice in _THROWS if helps(replace(roll, dice=dice)))
    return len(list(islice(helpful, _FAINTEST_HOPE))) == _FAINTEST_HOPE


def defy_fate(table: DungeonTable, figure: Figure) -> Rule[bool]:
    """Whether a blow that would knock the figure out is cancelled. A creature spends whatever it holds."""
    purse = purse_of(table.state, figure)
    for sure in (False, True):
        if not purse.fortune:
            return False
        if figure.commanded:
            defy = Option("defy", figure.id, details=(("sure", sure),))
            if (yield from ask(figure, Ask.FATE, [defy, KEEP])) == KEEP:
                return False
        spend(table, purse, fate=True)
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
