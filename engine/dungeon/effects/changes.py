"""The small changes that rules make to a figure, each with its event."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.dungeon.combat.events import ConditionChanged, Healed, LastingChanged, ManaChanged, SpellEnded
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Lasting, Sustained
from engine.dungeon.effects.terms import Attribute, Condition, Until
from engine.dungeon.effects.vocabulary import Effect
from engine.dungeon.figures import Figure
from engine.dungeon.state import DungeonTable


def exert(figure: Figure, **changes: Any) -> None:
    figure.status.turn = replace(figure.status.turn, **changes)


def cut_short(figure: Figure) -> None:
    """A fumble or a failure ends its activation."""
    exert(figure, no_more_attacks=True)
    figure.spend(halted=True, acted=True, over=True)


def inflict(table: DungeonTable, figure: Figure, condition: Condition) -> bool:
    """Returns whether it was newly caused."""
    if (
        not figure.here
        or condition in figure.status.conditions
        or asking.immune(table.state, figure, condition)
    ):
        return False
    figure.status.conditions += (condition,)
    figure.status.flying &= condition is not Condition.PRONE
    table.emit(ConditionChanged(figure.id, condition, True))
    return True


def shake_off(table: DungeonTable, figure: Figure, condition: Condition) -> None:
    """It stays for as long as any spell sustains it."""
    if condition in figure.status.conditions:
        figure.status.conditions = tuple(one for one in figure.status.conditions if one is not condition)
        table.emit(ConditionChanged(figure.id, condition, False))


def cure(table: DungeonTable, figure: Figure, condition: Condition) -> None:
    shake_off(table, figure, condition)
    lift(table, figure, lambda one: one.condition is condition)


def bestow(
    table: DungeonTable,
    figure: Figure,
    source: str,
    effects: tuple[Effect, ...],
    until: Until,
    turns: int = 0,
) -> None:
    lay(table, figure, Lasting(source, until, effects, turns=turns))


def lay(table: DungeonTable, figure: Figure, lasting: Lasting) -> None:
    """The same thing from the same source is renewed, not doubled."""
    same = lasting.source, lasting.effects, lasting.condition
    lift(table, figure, lambda one: (one.source, one.effects, one.condition) == same)
    figure.status.lasting += (lasting,)
    table.emit(LastingChanged(figure.id, lasting, True))
    note_auras(table)


def lift(table: DungeonTable, figure: Figure, ends: Callable[[Lasting], bool]) -> None:
    """Losing extra Vitality never knocks a figure out."""
    ended = [one for one in figure.status.lasting if ends(one)]
    if not ended:
        return
    figure.status.lasting = tuple(one for one in figure.status.lasting if not ends(one))
    for one in ended:
        table.emit(LastingChanged(figure.id, one, False))
    if figure.here:
        heal(table, figure, 1 - asking.vitality_left(table.state, figure), ended[0].source)


def note_auras(table: DungeonTable) -> None:
    table.state.fighting.auras = tuple([one.id for one in table.state.standing() if asking.auras_of(one)])


def end_spells(table: DungeonTable, ends: Callable[[Sustained], bool]) -> None:
    state = table.state
    for spell in [one for one in state.fighting.spells if ends(one)]:
        state.fighting.spells = tuple(one for one in state.fighting.spells if one is not spell)
        table.emit(SpellEnded(spell.caster, spell.spell))
        _lift_spell(table, spell)


def fall_silent(table: DungeonTable, figure: Figure) -> None:
    """Whoever has been knocked out or has left loses every condition, and its spells end."""
    end_spells(table, lambda spell: spell.caster == figure.id)
    figure.status.conditions = figure.status.lasting = ()
    figure.status.flying = False


def heal(table: DungeonTable, figure: Figure, wounds: int, source: str) -> None:
    if (wounds := min(wounds, figure.wounds)) > 0:
        figure.wounds -= wounds
        table.emit(Healed(figure.id, wounds, figure.wounds, source))


def change_mana(table: DungeonTable, figure: Figure, by: int, *, overflows: bool = False) -> None:
    if by > 0 and not overflows:
        by = max(0, min(by, asking.attribute(table.state, figure, Attribute.MANA) - figure.mana))
    if by:
        figure.mana += by
        table.emit(ManaChanged(figure.id, by, figure.mana))


def _lift_spell(table: DungeonTable, spell: Sustained) -> None:
    mark = Until.SPELL, f"spell:{spell.spell}", spell.caster
    for figure in table.state.figures.values():
        lift(table, figure, lambda one: (one.until, one.source, one.caster) == mark)
