"""10.B.4: unhired natives with nobody to fight are on their guard."""

from collections.abc import Iterable, Sequence

from engine.core.decisions import Rule
from engine.realm.belongings import mount_of
from engine.realm.combat import sheets
from engine.realm.combat.assignment import choose_victim, exposed
from engine.realm.combat.sheets import battle_of
from engine.realm.content import NATIVES
from engine.realm.events import Roused
from engine.realm.natives.service import break_peace
from engine.realm.state import Individual, RealmTable, State


def put_on_watch(state: State, denizens: Iterable[str] | None = None) -> None:
    """10.B.4.1: those who are unassigned, of these `denizens` or of all in the clearing."""
    if state.variant.watchful_natives:
        battle = battle_of(state)
        among = None if denizens is None else {*denizens, *battle.watchful}
        battle.watchful = [
            name
            for name in sheets.uncontrolled(state)
            if name in NATIVES and (among is None or name in among) and not sheets.is_engaged(battle, name)
        ]


def on_watch(state: State) -> list[str]:
    """Anyone who has been given a sheet, or put out of the fight, has stopped."""
    battle = battle_of(state)
    return [
        name
        for name in battle.watchful
        if name in sheets.uncontrolled(state)
        and not sheets.is_engaged(battle, name)
        and sheets.can_fight(state, name)
    ]


def groups_alarmed_by(state: State, targets: Iterable[str]) -> list[str]:
    """10.B.4.5: only an attack on one who is watchful alarms the rest."""
    watching = on_watch(state)
    return list(dict.fromkeys(NATIVES[name].group for name in targets if name in watching))


def answer_deployment(table: RealmTable, who: Individual, watching: Sequence[str]) -> Rule[None]:
    """10.B.4.3: once he has finished deploying. These were `watching` when he began."""
    battle = battle_of(table.state)
    attacked = [name for name in watching if sheets.is_engaged(battle, name)]
    battle.watchful = [name for name in battle.watchful if name not in attacked]
    yield from rouse(table, who, [NATIVES[name].group for name in attacked], in_melee=False)


def rouse(table: RealmTable, who: Individual, groups: Sequence[str], *, in_melee: bool) -> Rule[None]:
    """10.B.4.2-4: they go for him, or else for any of his hirelings who are in sight."""
    if not groups:
        return
    state, battle, roused = table.state, battle_of(table.state), dict[str, list[str]]()
    for native in on_watch(state):
        if NATIVES[native].group in groups and exposed(state, who, native):
            victim = yield from choose_victim(state, who, native)
            _set_upon(state, native, victim, galloping=in_melee)
            break_peace(table, victim)
            roused.setdefault(victim, []).append(native)
    for victim, natives in roused.items():
        battle.fighters[who.id].named |= in_melee
        table.emit(Roused(victim, tuple(natives)))


def _set_upon(state: State, native: str, victim: str, *, galloping: bool) -> None:
    """A hireling who was attacking must turn to defend himself, as if they had been deployed against him."""
    battle = battle_of(state)
    battle.watchful.remove(native)
    sheets.deploy(battle, native, victim)
    for sheet in battle.sheets.values():
        sheet.target = sheet.target if sheet.target in sheet.attackers else None
    if galloping:
        horse = mount_of(state, native)
        battle.dark = [name for name in battle.dark if name not in (native, horse)] + (
            [horse] if horse else []
        )
