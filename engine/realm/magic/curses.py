"""4.6.8a: curses."""

from collections.abc import Iterable

from engine.core.decisions import Rule
from engine.realm.chits import chits_in_play, set_chits, with_effort
from engine.realm.effects import effects_on
from engine.realm.events import Cursed, CurseDefied, CurseLifted
from engine.realm.hiding import unhide
from engine.realm.magic.bewitching import is_warded
from engine.realm.magic.instant import Instant
from engine.realm.rolls import roll_magic
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import ChitState, Curse, DiceTable


def roll_curse(table: RealmTable, who: Individual, caster: str | None = None) -> Rule[None]:
    """4.6.8a.1: hirelings ignore curses. The `caster` of the spell rolls, or else the victim."""
    if not who.employer and not is_warded(table.state, who.id) and not _defies(table, who):
        curse(table, who, Curse((yield from roll_magic(table, caster or who.id, DiceTable.CURSES)).result))


def curse(table: RealmTable, who: Individual, new: Curse) -> None:
    if new not in who.curses and not is_warded(table.state, who.id) and not _defies(table, who):
        who.curses.append(new)
        table.emit(Cursed(who.id, new))
        suffer(table, who)


def _defies(table: RealmTable, who: Individual) -> bool:
    """10.A.6.3."""
    immune = any(effect.defies_curses for effect in effects_on(table.state, who))
    if immune:
        table.emit(CurseDefied(who.id))
    return immune


def suffer(table: RealmTable, who: Individual) -> None:
    """4.6.8a.2-3, 4.6.9e: what his curses do the moment that they can."""
    if Curse.SQUEAK in who.curses:
        unhide(table, who)
    if Curse.WITHER in who.curses and not who.form:
        set_chits(table, who, with_effort(chits_in_play(who)), ChitState.FATIGUED)


def lift(table: RealmTable, who: Individual, curses: Iterable[Curse]) -> None:
    for name in list(curses):
        for held in (who.curses, who.dormant_curses):
            if name in held:
                held.remove(name)
                table.emit(CurseLifted(who.id, name))


def heal(table: RealmTable, who: Individual, *curses: Curse, instant: Instant | None = None) -> None:
    """Lift these curses, and return his fatigued and wounded chits to play."""
    lift(table, who, curses)
    gathered = instant or Instant()
    gathered.heal(who)
    if not instant:
        gathered.mark_pieces(table)


def curses_in(state: State, clearing: str) -> list[str]:
    """As the targets of a spell: `curse#dwarf#ashes`."""
    here = state.individuals_in(clearing)
    return [f"curse#{who.id}#{name}" for who in here for name in (*who.curses, *who.dormant_curses)]


def lift_target(table: RealmTable, target: str) -> None:
    _, name, which = target.split("#")
    if who := table.state.individuals.get(name):
        lift(table, who, [Curse(which)])
