"""8.4.2f, 8.4.5m-o: where the counters on a sheet may lie.

A character's sheet is one zone. A denizen's has three, which are repositioned separately: his own
counters in the red boxes, his target's in the maneuver squares, and the rest in the attack circles.
"""

from collections.abc import Mapping, Sequence

from engine.realm.belongings import mount_of
from engine.realm.combat.sheets import battle_of, controller
from engine.realm.content import OWNER_OF, RIDER_OF
from engine.realm.figures import part_of
from engine.realm.state import Sheet, State
from engine.realm.terms import Lane


def body_of(counter: str) -> str:
    """The denizen that a head, club or horse belongs to, or else the counter itself."""
    return OWNER_OF.get(counter) or RIDER_OF.get(counter) or counter


def counters_of(state: State, denizens: Sequence[str]) -> list[str]:
    sets = ((name, part_of(state, name) or mount_of(state, name)) for name in denizens)
    return [counter for counters in sets for counter in counters if counter]


def zones(state: State, owner: str) -> list[list[str]]:
    sheet = battle_of(state).sheets[owner]
    if owner not in state.denizens:
        return [counters_of(state, sheet.attackers)]
    others = [name for name in sheet.attackers if name != sheet.target]
    return [counters_of(state, names) for names in ([owner], [sheet.target] if sheet.target else [], others)]


def spread(counters: Sequence[str]) -> dict[str, Lane]:
    """A legal zone: attacking counters in turn across the lanes, and each horse beside its rider."""
    order = list(Lane)
    fighting = [counter for counter in counters if counter not in RIDER_OF]
    seats = {counter: index for index, counter in enumerate(fighting)}
    return {
        counter: order[seats.get(counter, seats.get(body_of(counter), 0) + 1) % len(order)]
        for counter in counters
    }


def lay_out(state: State, owner: str) -> None:
    """8.4.2a: a defender strikes at whom it holds, whom its employer chose, or the latest attacker."""
    battle = battle_of(state)
    sheet = battle.sheets.setdefault(owner, Sheet())
    if owner in battle.grips:
        sheet.target = battle.grips[owner] if battle.grips[owner] in sheet.attackers else None
    elif owner in state.denizens and not (sheet.target and controller(state, owner)):
        sheet.target = sheet.attackers[-1] if sheet.attackers else None
    sheet.lanes = {counter: lane for zone in zones(state, owner) for counter, lane in spread(zone).items()}


def is_legal(lanes: Mapping[str, Lane], apart: Sequence[str], free: bool = False) -> bool:
    """Attacking counters fill all the lanes they can, away from the heads, clubs and horses in `apart`.

    They need not fill them where grouping is `free` (10.B.1.5).
    """
    fighting = [lane for counter, lane in lanes.items() if counter not in RIDER_OF]
    filled = free or len(set(fighting)) == min(len(Lane), len(fighting))
    return filled and all(lanes[body_of(counter)] is not lanes[counter] for counter in apart)


def moved_within(
    zone: dict[str, Lane], counter: str, lane: Lane, apart: Sequence[str], free: bool = False
) -> dict[str, Lane] | None:
    """A zone with a counter moved, swapping others if need be; `None` if nothing is legal."""
    plain, left = zone | {counter: lane}, zone[counter]
    swaps = [plain | {other: left} for other in zone if zone[other] is lane]
    swaps.append(plain | {other: left for other in zone if zone[other] is lane})
    swaps.append({name: {lane: left, left: lane}.get(there, there) for name, there in zone.items()})
    return next((tried for tried in (plain, *swaps) if is_legal(tried, apart, free)), None)


def placer_of(state: State, owner: str, counter: str) -> str | None:
    """The character who positions a counter on this sheet."""
    return controller(state, owner) or controller(state, body_of(counter))


def moved(state: State, owner: str, counter: str, lane: Lane) -> dict[str, Lane] | None:
    """The sheet's lanes with a counter moved, swapping others if need be; `None` if none is legal."""
    lanes = battle_of(state).sheets[owner].lanes
    if body_of(counter) == owner or not controller(state, owner):
        return lanes | {counter: lane}
    zone = {name: lanes[name] for name in next(zone for zone in zones(state, owner) if counter in zone)}
    apart = [
        name
        for name in zone
        if body_of(name) != name and (owner in state.denizens or not controller(state, body_of(name)))
    ]
    legal = moved_within(zone, counter, lane, apart, state.variant.groups_freely)
    return legal and lanes | legal
