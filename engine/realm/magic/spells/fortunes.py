"""Spells that heal, harm or roll on a table."""

from engine.core.decisions import Rule
from engine.realm.content import ITEMS
from engine.realm.magic.curses import heal, roll_curse
from engine.realm.magic.instant import Instant
from engine.realm.magic.pit import open_pit
from engine.realm.magic.spells.attacks import Missile
from engine.realm.magic.spells.base import Working, working
from engine.realm.magic.wishes import wish
from engine.realm.rolls import roll_magic
from engine.realm.state import Casting, RealmTable
from engine.realm.terms import Curse, DiceTable


@working("make_whole")
class MakeWhole(Working):
    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> None:
        who = table.state.individuals[casting.targets[0]]
        heal(table, who, Curse.WITHER, instant=instant)
        instant.repaired |= {item: who.id for item in who.belongings if ITEMS[item].armor}


@working("small_blessing")
class SmallBlessing(Working):
    waits = True

    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> Rule[None]:
        yield from wish(table, table.state.individuals[casting.targets[0]], instant)


@working("curse")
class CastCurse(Working):
    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> Rule[None]:
        yield from roll_curse(table, table.state.individuals[casting.targets[0]], casting.caster)


@working("power_of_the_pit")
class PowerOfThePit(Working):
    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> Rule[None]:
        if table.state.variant.is_attack(casting.spell):
            Missile().work(table, casting, instant)
        else:
            yield from open_pit(table, casting.targets[0], casting.caster, instant, roller=casting.caster)


@working("violent_storm")
class ViolentStorm(Working):
    def prepare(self, table: RealmTable, casting: Casting) -> Rule[None]:
        casting.result = str((yield from roll_magic(table, casting.caster, DiceTable.VIOLENT_STORM)).amount)

    def clashes(self, casting: Casting, other: Casting) -> bool:
        return casting.result != other.result
