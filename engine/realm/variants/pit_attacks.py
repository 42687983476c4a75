"""10.C.4.2: a Demon's Power of the Pit races the other spells of the round.

That a character's is an Attack spell (10.C.4.3) follows from `Variant.duration_of`.
"""

from engine.realm.combat.attacks import may_strike
from engine.realm.combat.sheets import battle_of, is_aimed_at, victims_of
from engine.realm.events import PitForestalled
from engine.realm.figures import counter_of
from engine.realm.magic.bewitching import is_warded
from engine.realm.magic.breaking import end_spell
from engine.realm.state import Casting, RealmTable, State
from engine.realm.variants import PIT


def _casting_demons(state: State) -> list[tuple[int, str, str]]:
    """Each one's completion time, itself and its target, the fastest first."""
    battle, found = battle_of(state), []
    for name in state.denizens_in(battle.clearing) if state.variant.power_of_the_pit else ():
        face = counter_of(state, name).face(name in battle.dark)
        if face.special == PIT and face.time is not None:
            found += [
                (face.time, name, one) for one in victims_of(battle, name) if may_strike(state, name, one)
            ]
    return sorted(found)


def _forestall(table: RealmTable, demon: str, caster: str) -> None:
    battle_of(table.state).forestalled.append(demon)
    table.emit(PitForestalled(demon, caster))


def demons_cast(table: RealmTable) -> None:
    """Those whom no spell can now forestall cancel the slower spells of their targets."""
    state = table.state
    for time, demon, target in _casting_demons(state):
        pending = [casting for casting in state.castings if casting.pending]
        if any(casting.time < time for casting in pending):
            return
        if demon in battle_of(state).forestalled or is_warded(state, target):
            continue
        for casting in pending:
            if casting.caster == target and casting.time > time:
                end_spell(table, casting, "interrupted")
        for later, other, _ in _casting_demons(state):
            if other == target and later > time:
                _forestall(table, other, demon)


def forestall_demons(table: RealmTable, casting: Casting) -> None:
    """A spell that comes to life cancels that of any slower Demon whom it names."""
    for time, demon, _ in _casting_demons(table.state):
        if time > casting.time and is_aimed_at(casting, demon):
            _forestall(table, demon, casting.caster)
