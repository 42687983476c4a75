"""10.D.3.2-3: a rider moves only on his horse, and may be attacked over its head."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from engine.core.decisions import Option, Refusal, Rule
from engine.realm.asking import Ask, ask, piece_of
from engine.realm.belongings import active_in, mount_of
from engine.realm.combat.blows import Blow
from engine.realm.combat.sheets import battle_of, grippers_of
from engine.realm.content import STEED_OF
from engine.realm.events import RiderSingledOut
from engine.realm.state import Fighter, Individual, RealmTable, State


def is_mounted(state: State, name: str) -> bool:
    """Where the rule is played."""
    if not state.variant.optional_combat:
        return False
    if name in state.denizens:
        return mount_of(state, name) is not None
    who = state.individuals[name]
    return not who.form and active_in(state, who, "horse") is not None


def refusal_to_dismount(state: State, who: Individual, piece: str) -> Refusal | None:
    """10.D.3.2. A monster that holds him has pulled him off his horse (8.4.7d.2)."""
    if piece in STEED_OF or not is_mounted(state, who.id) or grippers_of(battle_of(state), who.id):
        return None
    return Refusal("must-ride", "10.D.3.2")


def aimed(blows: Iterable[Blow], riders: Container[str]) -> list[Blow]:
    """10.D.3.3.2: those at these `riders` pass the horse by."""
    return [replace(blow, at_rider=True) if blow.target in riders else blow for blow in blows]


def _options(name: str) -> list[Option]:
    return [Option(f"rider:{name}", name), Option(f"horse:{name}", name)]


def other_mark(state: State, fighter: Fighter) -> list[Option]:
    """For someone who names his target along with his plays."""
    if not (fighter.target and is_mounted(state, fighter.target)):
        return []
    return [_options(fighter.target)[fighter.target in fighter.riders]]


def keep_mark(state: State, fighter: Fighter) -> None:
    """Someone who is not asked goes on aiming at riders, until he says otherwise."""
    if fighter.last_at_rider and fighter.target and is_mounted(state, fighter.target):
        mark(fighter, _options(fighter.target)[0])


def mark(fighter: Fighter, chosen: Option) -> None:
    name = piece_of(chosen)
    fighter.riders = [other for other in fighter.riders if other != name] + [name] * (chosen.verb == "rider")


def choose_marks(table: RealmTable, who: Individual, targets: Sequence[str]) -> Rule[None]:
    """10.D.3.3: rider or horse, for each mounted target."""
    fighter = battle_of(table.state).fighters[who.id]
    for name in targets:
        if is_mounted(table.state, name):
            mark(fighter, (yield from ask(who, Ask.MARK, _options(name))))
            if name in fighter.riders:
                table.emit(RiderSingledOut(who.id, name))
