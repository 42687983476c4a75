"""4.6.9: the spells that transmorphize. The change itself follows as things settle."""

from engine.core.decisions import Rule
from engine.realm.combat.layout import body_of
from engine.realm.combat.sheets import battle_of, withdraw
from engine.realm.events import Absorbed
from engine.realm.magic.breaking import release_from
from engine.realm.magic.instant import Instant
from engine.realm.magic.spells.base import Working, working
from engine.realm.natives.service import unhire
from engine.realm.rolls import roll_magic
from engine.realm.state import Casting, Denizen, RealmTable
from engine.realm.terms import DiceTable


@working("transform")
class Transform(Working):
    def prepare(self, table: RealmTable, casting: Casting) -> Rule[None]:
        casting.result = (yield from roll_magic(table, casting.caster, DiceTable.TRANSFORM)).result

    def clashes(self, casting: Casting, other: Casting) -> bool:
        return casting.result != other.result


@working("absorb_essence")
class AbsorbEssence(Working):
    def clashes(self, casting: Casting, other: Casting) -> bool:
        return casting is not other

    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> None:
        state, monster = table.state, casting.targets[0]
        if employer := state.denizens[monster].employer:
            unhire(table, state.individuals[employer], [monster], "spell-ended")
        for other in [other for other in state.castings if other is not casting]:
            release_from(table, other, [name for name in other.targets if body_of(name) == monster])
        withdraw(battle_of(state), monster)
        state.denizens[monster] = Denizen(absorbed_by=casting.id)
        instant.doomed.pop(monster, None)
        table.emit(Absorbed(casting.caster, monster))
