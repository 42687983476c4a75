"""Who is in a battle, and who is on whose sheet."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine.realm.content import MONSTERS, OWNER_OF, PART_OF
from engine.realm.state import Battle, Individual, Sheet, State
from engine.realm.terms import Lane, Weight


def battle_of(state: State) -> Battle:
    assert state.battle is not None
    return state.battle


def in_turn_order(state: State, names: Iterable[str]) -> list[Individual]:
    """8.3.2: from the day's first character, to the left."""
    first, seats = state.first_seat or 0, len(state.seats)
    return sorted((state.individuals[name] for name in names), key=lambda who: (who.seat - first) % seats)


def present(state: State) -> list[Individual]:
    """The characters who have not died or run, in turn order."""
    return in_turn_order(
        state, (name for name, fighter in battle_of(state).fighters.items() if not fighter.ran)
    )


def attackers_of(battle: Battle, name: str) -> list[str]:
    return battle.sheets[name].attackers if name in battle.sheets else []


def victim_of(battle: Battle, denizen: str) -> str | None:
    return next((owner for owner, sheet in battle.sheets.items() if denizen in sheet.attackers), None)


def is_tremendous(counter: str) -> bool:
    return counter in MONSTERS and MONSTERS[counter].size is Weight.T


def is_red(battle: Battle, counter: str) -> bool:
    """8.4.7d: a Tremendous monster that has hold of its target."""
    return is_tremendous(counter) and counter in battle.dark


def with_parts(monsters: Iterable[str]) -> list[str]:
    return [counter for monster in monsters for counter in (monster, PART_OF.get(monster)) if counter]


def assign(battle: Battle, denizen: str, name: str) -> None:
    if victim := victim_of(battle, denizen):
        battle.sheets[victim].attackers.remove(denizen)
    battle.sheets.setdefault(name, Sheet()).attackers.append(denizen)


def leave_sheet(battle: Battle, name: str) -> None:
    """8.3.8c, 8.4.9p, 8.4.7c: his attackers become unassigned, and let go of him."""
    for denizen in attackers_of(battle, name):
        if is_red(battle, denizen):
            battle.dark.remove(denizen)
    battle.sheets.pop(name, None)


def remove_denizen(battle: Battle, denizen: str) -> None:
    counters = with_parts([denizen])
    battle.dark = [counter for counter in battle.dark if counter not in counters]
    battle.sheets.pop(denizen, None)
    for sheet in battle.sheets.values():
        sheet.attackers = [attacker for attacker in sheet.attackers if attacker != denizen]
        sheet.lanes = {counter: lane for counter, lane in sheet.lanes.items() if counter not in counters}


def spread(counters: Iterable[str]) -> dict[str, Lane]:
    """A legal layout: counters in turn across the lanes, so that a head or club is beside its owner."""
    lanes = list(Lane)
    return {counter: lanes[index % len(lanes)] for index, counter in enumerate(counters)}


def is_legal_layout(lanes: Mapping[str, Lane]) -> bool:
    """8.4.5m: as many lanes as possible are filled, and no head or club shares its owner's."""
    filled = len(Counter(lanes.values())) == min(len(Lane), len(lanes))
    return filled and all(
        lanes[OWNER_OF[part]] is not lane for part, lane in lanes.items() if part in OWNER_OF
    )


def moved(lanes: Mapping[str, Lane], counter: str, lane: Lane) -> dict[str, Lane] | None:
    """A legal layout with the counter in that lane, swapping it with another if need be."""
    plain = {**lanes, counter: lane}
    swaps = [plain | {other: lanes[counter]} for other in lanes if lanes[other] is lane]
    return next(filter(is_legal_layout, [plain, *swaps]), None)
