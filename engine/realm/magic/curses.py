"""4.6.8a: curses."""

from collections.abc import Iterable

from engine.realm.chits import active_chits, set_chits, with_effort
from engine.realm.events import Cursed, CurseLifted
from engine.realm.hiding import unhide
from engine.realm.rolls import roll
from engine.realm.state import Individual, RealmTable
from engine.realm.terms import ChitState, Curse, DiceTable


def roll_curse(table: RealmTable, who: Individual) -> None:
    """4.6.8a.1: a hired leader ignores curses."""
    if who.employer:
        return
    curse = Curse(roll(table, who, DiceTable.CURSES).result)
    if curse in who.curses:
        return
    who.curses.append(curse)
    table.emit(Cursed(who.id, curse))
    if curse is Curse.SQUEAK:
        unhide(table, who)
    elif curse is Curse.WITHER:
        set_chits(table, who, with_effort(active_chits(who)), ChitState.FATIGUED)


def lift(table: RealmTable, who: Individual, curses: Iterable[Curse]) -> None:
    for curse in curses:
        if curse in who.curses:
            who.curses.remove(curse)
            table.emit(CurseLifted(who.id, curse))


def heal(table: RealmTable, who: Individual, *curses: Curse) -> None:
    """Lift these curses, and return all his chits to play."""
    lift(table, who, curses)
    set_chits(table, who, who.chits, ChitState.ACTIVE)
