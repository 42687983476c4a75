"""8.4.4b-c: pacifying and controlling denizens."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.combat import sheets
from engine.realm.combat.deployment import treachery
from engine.realm.combat.sheets import battle_of, controller
from engine.realm.content import NATIVES
from engine.realm.magic.bewitching import CONTROLLING, PACIFYING, wielder_of
from engine.realm.magic.instant import Instant
from engine.realm.magic.settling import settle
from engine.realm.magic.spells.base import Working, working
from engine.realm.natives.service import provoke
from engine.realm.state import Casting, RealmTable, State


def _is_set_upon(state: State, casting: Casting) -> bool:
    """8.4.2h.1: a hireling of the caster's is attacking one of the targets."""
    attackers = (name for target in casting.targets for name in sheets.attackers_of(battle_of(state), target))
    return any(controller(state, name) == casting.caster for name in attackers)


@working(*PACIFYING)
class Pacify(Working):
    def duplicates(self, state: State, casting: Casting, other: Casting) -> bool:
        return casting.spell == other.spell and wielder_of(state, casting) is wielder_of(state, other)

    def admits(self, state: State, casting: Casting, target: str) -> bool:
        """7.7.5c."""
        return controller(state, target) in (None, casting.caster) and not _is_set_upon(state, casting)

    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> None:
        state, battle = table.state, battle_of(table.state)
        for name in casting.targets:
            for victim in sheets.victims_of(battle, name):
                if controller(state, victim) == casting.caster:
                    sheets.call_off(battle, name)


@working(*CONTROLLING)
class Control(Working):
    def admits(self, state: State, casting: Casting, target: str) -> bool:
        return not controller(state, target) and not _is_set_upon(state, casting)

    def clashes(self, casting: Casting, other: Casting) -> bool:
        return casting.caster != other.caster

    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> Rule[None]:
        """Each monster is called off, unless he leaves it attacking someone else."""
        state, battle = table.state, battle_of(table.state)
        master, recalled = state.individuals[casting.caster], list(casting.targets)
        while True:
            options = [
                Option(f"leave:{name}", name, victim, treachery(state, master, victim))
                for name in recalled
                for victim in sheets.victims_of(battle, name)[:1]
                if victim != master.id and (controller(state, victim) != master.id or victim in NATIVES)
            ]
            chosen = yield from ask(master, Ask.RECALL, [*options, FINISH], default=DONE)
            if chosen.id == DONE:
                break
            recalled.remove(piece_of(chosen))
            if chosen.detail("treachery"):
                # The monster must be his first, or it would stop attacking a native who is no longer hired.
                yield from settle(table)
                provoke(table, master, place_of(chosen))
        for name in recalled:
            sheets.call_off(battle, name)
