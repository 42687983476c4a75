"""Who is in a battle, on whose side, and on whose sheet."""

from collections.abc import Iterable

from engine.realm.content import HORSE_OF, MONSTERS, NATIVES, PART_OF, RIDER_OF, SPELLS
from engine.realm.events import RoundBegan
from engine.realm.magic.bewitching import is_at_peace, is_warded, pacified_as
from engine.realm.state import Battle, Casting, Fighter, Individual, RealmTable, Sheet, State
from engine.realm.terms import MIST, Weight
from engine.realm.variants.several import player_of


def battle_of(state: State) -> Battle:
    assert state.battle is not None
    return state.battle


def begin_fighting(table: RealmTable) -> None:
    """The round is played in full."""
    battle = battle_of(table.state)
    battle.calm, battle.had_foes = False, True
    table.emit(RoundBegan(battle.clearing, battle.round))


def in_turn_order(state: State, names: Iterable[str]) -> list[Individual]:
    """8.3.2: from the day's first character, to the left; a player's characters go together (10.E.4.5)."""
    first, seats = player_of(state, state.first_seat or 0), len(state.seats)
    found = [state.individuals[name] for name in names]
    if len(found) > 1:
        found.sort(key=lambda who: (who.seat - first) % seats)
    return found


def is_present(battle: Battle, name: str) -> bool:
    return name in battle.fighters and not battle.fighters[name].ran and not battle.fighters[name].absent


def present(state: State) -> list[Individual]:
    """The characters in the clearing, in turn order."""
    battle = battle_of(state)
    return in_turn_order(
        state, [name for name, one in battle.fighters.items() if not (one.ran or one.absent)]
    )


def hirelings_here(state: State, character: str) -> list[str]:
    clearing = battle_of(state).clearing
    return [name for name in state.hirelings_of(character) if state.denizens[name].place == clearing]


def parties(state: State) -> list[Individual]:
    """8.1.3c: the characters who are in the clearing or have hirelings there, in turn order."""
    battle = battle_of(state)
    return in_turn_order(
        state, (name for name in battle.fighters if is_present(battle, name) or hirelings_here(state, name))
    )


def controller(state: State, name: str) -> str | None:
    """The character who directs a combatant; nobody directs monsters and unhired natives."""
    return state.denizens[name].employer if name in state.denizens else name


def uncontrolled(state: State) -> list[str]:
    clearing, may_attack = battle_of(state).clearing, state.variant.may_attack
    return [
        name
        for name, one in state.denizens.items()
        if one.place and one.place == clearing and not one.employer and may_attack(name)
    ]


def is_hostile(state: State, denizen: str, character: str) -> bool:
    """8.2.3c: whether an uncontrolled denizen attacks this character and his hirelings."""
    if state.castings and (
        not can_fight(state, denizen) or pacified_as(state, denizen, character) is not None
    ):
        return False
    return denizen in MONSTERS or NATIVES[denizen].group in battle_of(state).battling.get(character, ())


def can_fight(state: State, name: str) -> bool:
    """4.6.9d, and the Peace spell."""
    return state.figure(name).form != MIST and not is_at_peace(state, name)


def combatants(state: State) -> list[str]:
    """Everyone in the clearing who can be attacked."""
    here = [*state.denizens_in(battle_of(state).clearing), *(who.id for who in present(state))]
    return [name for name in here if state.figure(name).form != MIST]


def is_aimed_at(casting: Casting, name: str) -> bool:
    """8.4.3b.1: a spell on the clearing strikes everyone, but names nobody."""
    return name in casting.targets and SPELLS[casting.spell].target != "casters_clearing"


def targets_of(state: State, fighter: Fighter) -> list[str]:
    """Whom a character attacks: all the targets of his Attack spell, or else the one he named."""
    casting = state.casting(fighter.casting)
    if casting and not casting.pending and state.variant.is_attack(casting.spell):
        everyone = combatants(state)
        here = [name for name in casting.targets if name in everyone]
        return [name for name in here if not (is_aimed_at(casting, name) and is_warded(state, name))]
    return [fighter.target] if fighter.target else []


def is_targeted(state: State, name: str) -> bool:
    return any(name in targets_of(state, fighter) for fighter in battle_of(state).fighters.values())


def foes_of(state: State, character: str) -> list[str]:
    return [name for name in uncontrolled(state) if is_hostile(state, name, character)]


def attackers_of(battle: Battle, name: str) -> list[str]:
    return battle.sheets[name].attackers if name in battle.sheets else []


def holders_of(battle: Battle, name: str) -> list[str]:
    return [monster for monster, victim in battle.grips.items() if victim == name] if battle.grips else []


def grippers_of(battle: Battle, name: str) -> list[str]:
    """Those monsters, and the characters who hold him in a monster's form."""
    holders = holders_of(battle, name)
    for one, fighter in battle.fighters.items():
        if fighter.holding == name:
            holders.append(one)
    return holders


def pressing(battle: Battle, name: str) -> list[str]:
    """8.3.6a.8: those on his sheet, and any monster that holds him from a sheet of its own."""
    return list(dict.fromkeys(attackers_of(battle, name) + holders_of(battle, name)))


def victim_of(battle: Battle, denizen: str) -> str | None:
    """The owner of the sheet on which a denizen is an attacker."""
    return next((owner for owner, sheet in battle.sheets.items() if denizen in sheet.attackers), None)


def victims_of(battle: Battle, denizen: str) -> list[str]:
    """Whom a denizen is attacking: one that it holds, the owner of a sheet, or an attacker on its own."""
    sheet = battle.sheets.get(denizen)
    struck = sheet and sheet.attackers and (sheet.target or sheet.attackers[-1])
    victim = battle.grips.get(denizen) or victim_of(battle, denizen) or struck
    return [victim] if victim else []


def is_engaged(battle: Battle, denizen: str) -> bool:
    return bool(victim_of(battle, denizen) or attackers_of(battle, denizen))


def is_tremendous(counter: str) -> bool:
    return counter in MONSTERS and MONSTERS[counter].size is Weight.T


def is_fickle(counter: str) -> bool:
    """8.4.6c: whether the dice can turn it over."""
    return not is_tremendous(counter) and counter not in RIDER_OF


def is_red(battle: Battle, counter: str) -> bool:
    """8.4.7d: a Tremendous monster that has hold of its target."""
    return counter in battle.grips


def turn_over(battle: Battle, counter: str) -> None:
    (battle.dark.remove if counter in battle.dark else battle.dark.append)(counter)


def assign(battle: Battle, denizen: str, name: str) -> None:
    if victim := victim_of(battle, denizen):
        battle.sheets[victim].attackers.remove(denizen)
    battle.sheets.setdefault(name, Sheet()).attackers.append(denizen)


def deploy(battle: Battle, hireling: str, target: str) -> None:
    """8.3.6a.1-8. A denizen who is attacked leaves the sheet he was on, for one of his own."""
    former = victim_of(battle, target)
    assign(battle, hireling, target)
    if former is None:
        return
    battle.sheets[former].attackers.remove(target)
    if former not in battle.fighters and not battle.sheets[former].attackers:
        _follow(battle, former, battle.grips.get(former, target))


def _follow(battle: Battle, defender: str, quarry: str) -> None:
    """8.3.6a.6, 8.3.6a.8: a defender left alone goes after his quarry.

    A monster whose victim lies on another holder's sheet strikes from where it is.
    """
    if not victim_of(battle, quarry):
        del battle.sheets[defender]
        assign(battle, defender, quarry)


def drop_victim(battle: Battle, name: str) -> None:
    """A monster, or a character in its form, turns red side down."""
    if battle.grips.pop(name, None):
        battle.dark.remove(name)
    if name in battle.fighters:
        battle.fighters[name].holding = None


def _let_go(battle: Battle, name: str) -> None:
    for holder in grippers_of(battle, name):
        drop_victim(battle, holder)


def call_off(battle: Battle, denizen: str) -> None:
    """8.4.4e: it becomes unassigned. If it is attacked on its own sheet, it strikes back at nobody."""
    drop_victim(battle, denizen)
    if owner := victim_of(battle, denizen):
        _pull_off(battle.sheets[owner], [denizen])
    battle.stilled.append(denizen)


def withdraw(battle: Battle, name: str) -> None:
    """Someone neither attacks nor is attacked any more this round."""
    drop_victim(battle, name)
    remove_denizen(battle, name)
    for other, fighter in battle.fighters.items():
        if name in (other, fighter.target):
            fighter.target = None


def leave_sheet(battle: Battle, name: str) -> None:
    """8.3.8c, 8.4.9p, 8.4.7c: his attackers become unassigned, and let go of him."""
    _let_go(battle, name)
    battle.sheets.pop(name, None)


def _pull_off(sheet: Sheet, denizens: list[str]) -> None:
    counters = [counter for name in denizens for counter in (name, PART_OF.get(name), HORSE_OF.get(name))]
    sheet.attackers = [attacker for attacker in sheet.attackers if attacker not in denizens]
    sheet.lanes = {counter: lane for counter, lane in sheet.lanes.items() if counter not in counters}
    if sheet.target in denizens:
        sheet.target = None


def remove_denizen(battle: Battle, denizen: str) -> None:
    leave_sheet(battle, denizen)
    battle.grips.pop(denizen, None)
    battle.dark = [
        counter
        for counter in battle.dark
        if counter not in (denizen, PART_OF.get(denizen), HORSE_OF.get(denizen))
    ]
    for sheet in battle.sheets.values():
        _pull_off(sheet, [denizen])


def desert(state: State, native: str) -> list[str]:
    """8.4.2g, 8.4.9p: a native who is no longer hired stops fighting monsters and unhired natives.

    Returns the characters with whom, or with whose hirelings, he is still fighting.
    """
    battle = battle_of(state)
    _let_go(battle, native)
    if native in battle.grips and not controller(state, battle.grips[native]):
        drop_victim(battle, native)
    if sheet := battle.sheets.get(native):
        _pull_off(sheet, [name for name in sheet.attackers if not controller(state, name)])
        sheet.flip = False
    victim = victim_of(battle, native)
    if victim and not controller(state, victim):
        _pull_off(battle.sheets[victim], [native])
        if victim in battle.grips and not battle.sheets[victim].attackers and not battle.sheets[victim].lanes:
            _follow(battle, victim, battle.grips[victim])
    aiming = [name for name, fighter in battle.fighters.items() if fighter.target == native]
    opponents = [*attackers_of(battle, native), *aiming, victim_of(battle, native)]
    characters = (controller(state, name) for name in opponents if name)
    return list(dict.fromkeys(character for character in characters if character))
