"""8.4.4d-e: spells that stop attacks."""

from engine.realm.combat import sheets
from engine.realm.combat.sheets import battle_of
from engine.realm.content import DEMONS
from engine.realm.magic.breaking import end_spell
from engine.realm.magic.instant import Instant
from engine.realm.magic.spells.base import Working, working
from engine.realm.state import Casting, RealmTable, State


@working("peace")
class Peace(Working):
    def admits(self, state: State, casting: Casting, target: str) -> bool:
        """Not while he is the target of anyone but this spell."""
        battle = battle_of(state)
        aimed_at = [
            name for name, one in battle.fighters.items() if one.target == target and name != casting.caster
        ]
        castings = [state.casting(one.casting) for name, one in battle.fighters.items() if name != target]
        named = any(
            other and other is not casting and sheets.is_aimed_at(other, target) for other in castings
        )
        struck_back = any(
            target in sheets.victims_of(battle, name) for name in battle.sheets if name in state.denizens
        )
        return not (aimed_at or named or struck_back or sheets.pressing(battle, target))

    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> None:
        state, battle, target = table.state, battle_of(table.state), casting.targets[0]
        sheets.withdraw(battle, target)
        own = state.casting(battle.fighters[target].casting) if target in battle.fighters else None
        if own and (own.pending or state.variant.is_attack(own.spell)):
            end_spell(table, own, "cancelled")


@working("pentangle")
class Pentangle(Working):
    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> None:
        battle, target = battle_of(table.state), casting.targets[0]
        for demon in DEMONS.of(table.state.realms):
            if target in sheets.victims_of(battle, demon):
                sheets.call_off(battle, demon)


@working("hurricane_winds")
class HurricaneWinds(Working):
    def clashes(self, casting: Casting, other: Casting) -> bool:
        """4.6.10f.3: two Fly chits of one strength nullify each other."""
        return casting is not other

    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> None:
        battle, target = battle_of(table.state), casting.targets[0]
        for name in (target, *sheets.grippers_of(battle, target)):
            sheets.drop_victim(battle, name)
