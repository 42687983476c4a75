"""8.2.2, 8.3.1-5: who the denizens attack."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.combat import sheets
from engine.realm.combat.sheets import attackers_of, battle_of, hirelings_here, is_present, parties, victim_of
from engine.realm.content import HORSE_OF, NATIVES
from engine.realm.day.blocking import threats
from engine.realm.events import Assigned, Lured
from engine.realm.hiding import UNHIDE, unhide
from engine.realm.magic.bewitching import is_pacified_group
from engine.realm.natives.meeting import meet
from engine.realm.natives.service import break_peace, provoke, start_battling
from engine.realm.rolls import roll_for_attacker
from engine.realm.state import Individual, RealmTable, State
from engine.realm.steps import step
from engine.realm.terms import Purpose
from engine.realm.variants.treachery import rebels, would_betray

LURE_ALL, LIE_LOW = Option("lure_all"), Option("lie_low")
TREACHERY = (("treachery", True),)


@step("meet_natives")
def meet_natives(table: RealmTable) -> Rule[None]:
    """8.2.2: each character rolls for each group with unhired members here."""
    state, battle = table.state, battle_of(table.state)
    groups = dict.fromkeys(NATIVES[name].group for name in sheets.uncontrolled(state) if name in NATIVES)
    for who in parties(state):
        for group in [one for one in groups if not is_pacified_group(state, one, battle.clearing, who.id)]:
            row = yield from meet(table, who, group, Purpose.BATTLE, battle.clearing)
            if row.result == "block_battle":
                start_battling(table, group, who.id)


def is_lying_low(state: State, who: Individual) -> bool:
    """He wants no part in this fight, and nobody has yet gone for him or his."""
    battle = battle_of(state)
    if not battle.fighters[who.id].lying_low:
        return False
    side = (who.id, *hirelings_here(state, who.id))
    aimed_at = any(sheets.is_targeted(state, name) for name in side)
    if aimed_at or any(sheets.pressing(battle, name) or victim_of(battle, name) for name in side):
        battle.fighters[who.id].lying_low = False
    return battle.fighters[who.id].lying_low


def exposed(state: State, who: Individual, denizen: str) -> list[str]:
    """8.3.5a: whom a denizen may attack on this side: the character, or else any hireling in sight."""
    battle = battle_of(state)
    if not sheets.is_hostile(state, denizen, who.id):
        return []
    if is_present(battle, who.id) and not who.hidden and threats(state, who, [denizen]):
        return [who.id]
    hirelings = hirelings_here(state, who.id)
    in_sight = [
        name for name in hirelings if not state.figure(name).hidden and threats(state, name, [denizen])
    ]
    return [name for name in in_sight if not sheets.holders_of(battle, name)]


@step("luring")
def luring(table: RealmTable) -> Rule[None]:
    """8.3.1: unhired natives' horses start the round at a walk."""
    state, battle = table.state, battle_of(table.state)
    walking = [HORSE_OF.get(name) for name in sheets.uncontrolled(state)]
    battle.dark = [counter for counter in battle.dark if counter not in walking]
    for who in parties(state):
        yield from _lure(table, who)
    yield from _assign_at_random(table)


def _lure_options(state: State, who: Individual) -> list[Option]:
    """8.3.4c-d."""
    battle, options = battle_of(state), []
    hirelings = hirelings_here(state, who.id)
    loose = [
        name
        for name in sheets.uncontrolled(state)
        if not sheets.is_red(battle, name) and sheets.can_fight(state, name)
    ]
    lurable = [name for name in loose if victim_of(battle, name) not in state.denizens]
    if is_present(battle, who.id) and sheets.can_fight(state, who.id):
        his = [name for name in threats(state, who, lurable) if victim_of(battle, name) != who.id]
        options += [Option(f"lure:{name}", name, f"sheet:{who.id}") for name in his]
        options += [LURE_ALL] * any(sheets.is_hostile(state, name, who.id) for name in his) + [
            UNHIDE
        ] * who.hidden
    for hireling in hirelings:
        if (
            not sheets.is_engaged(battle, hireling)
            and not sheets.is_red(battle, hireling)
            and sheets.can_fight(state, hireling)
        ):
            drawn = threats(state, hireling, lurable)
            options += [
                Option(
                    f"lure:{name}:{hireling}",
                    name,
                    f"sheet:{hireling}",
                    TREACHERY * would_betray(state, hireling, name),
                )
                for name in drawn
            ]
        if state.figure(hireling).hidden:
            options.append(Option(f"unhide:{hireling}", hireling))
    return options


def _is_inevitable(state: State, who: Individual) -> bool:
    """With no hirelings, and nobody else who is or may yet be in sight, his foes come to him regardless."""
    foes = threats(state, who, sheets.foes_of(state, who.id))
    if who.hidden or not foes or hirelings_here(state, who.id):
        return False
    sides = parties(state)
    earlier = sides[: sides.index(who)]
    return who is sides[-1] and not any(exposed(state, other, foe) for other in earlier for foe in foes)


def _lure(table: RealmTable, who: Individual) -> Rule[None]:
    """8.3.4."""
    state, battle = table.state, battle_of(table.state)
    while who in parties(state):  # 10.B.5: his last hirelings there may have rebelled
        options, inevitable = _lure_options(state, who), _is_inevitable(state, who)
        if not inevitable and not attackers_of(battle, who.id):
            options.append(LIE_LOW)
        peaceable = not sheets.foes_of(state, who.id) and not any(
            name in NATIVES for name in sheets.uncontrolled(state)
        )
        routine = inevitable or peaceable or is_lying_low(state, who)
        chosen = yield from ask(who, Ask.LURE, [*options, FINISH], routine=routine, default=DONE)
        if chosen.id == DONE:
            return
        battle.fighters[who.id].lying_low = chosen is LIE_LOW
        if chosen is LIE_LOW:
            return
        if chosen.verb == "unhide":
            unhide(table, chosen.piece or who.id)
        elif chosen is LURE_ALL:
            own = [piece_of(option) for option in options if option.place == f"sheet:{who.id}"]
            _draw_on(table, who, who.id, [name for name in own if sheets.is_hostile(state, name, who.id)])
        else:
            _draw_on(table, who, place_of(chosen).removeprefix("sheet:"), [piece_of(chosen)])


def _draw_on(table: RealmTable, who: Individual, lurer: str, denizens: list[str]) -> None:
    if any(rebels(table, who, lurer, denizen) for denizen in denizens):
        return
    unhide(table, lurer)
    for denizen in denizens:
        sheets.assign(battle_of(table.state), denizen, lurer)
    table.emit(Lured(lurer, tuple(denizens)))
    for denizen in denizens:
        provoke(table, who, denizen, luring=True)


def choose_victim(state: State, who: Individual, denizen: str) -> Rule[str]:
    """8.3.5a: he says which of those on his side it attacks."""
    battle = battle_of(state)
    victims = sorted(exposed(state, who, denizen), key=lambda name: len(attackers_of(battle, name)))
    options = [Option(f"assign:{name}", denizen, f"sheet:{name}") for name in victims]
    alike = len({(NATIVES[name].type, NATIVES[name].leader) for name in victims if name in NATIVES}) < 2
    chosen = yield from ask(who, Ask.ASSIGN, options, routine=alike, default=options[0].id)
    return victims[options.index(chosen)]


def _assign_at_random(table: RealmTable) -> Rule[None]:
    """8.3.5: the highest roll gets each unassigned denizen."""
    state, battle = table.state, battle_of(table.state)
    sides, assigned = parties(state), dict[str, list[str]]()
    for denizen in sheets.uncontrolled(state):
        rolling = (
            []
            if sheets.is_engaged(battle, denizen)
            else [who for who in sides if exposed(state, who, denizen)]
        )
        while len(rolling) > 1:
            totals = [roll_for_attacker(table, who, absent=not is_present(battle, who.id)) for who in rolling]
            rolling = [who for who, total in zip(rolling, totals, strict=True) if total == max(totals)]
        if rolling:
            victim = yield from choose_victim(state, rolling[0], denizen)
            sheets.assign(battle, denizen, victim)
            break_peace(table, victim)
            assigned.setdefault(victim, []).append(denizen)
    for name, denizens in assigned.items():
        table.emit(Assigned(name, tuple(denizens)))
