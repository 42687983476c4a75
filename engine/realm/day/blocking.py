"""7.12: blocking."""

from collections.abc import Sequence

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.content import kind_of
from engine.realm.effects import effects_on
from engine.realm.events import Blocked
from engine.realm.hiding import sees, unhide_followers
from engine.realm.state import Individual, RealmTable, State

BLOCK_ALL = Option("block")


def threats(state: State, who: Individual, monsters: Sequence[str]) -> list[str]:
    """Those of the monsters that may block and attack him."""
    effects = effects_on(state, who) if monsters else []
    return [
        monster for monster in monsters if not any(effect.wards_off(kind_of(monster)) for effect in effects)
    ]


def _on_the_map(state: State, clearing: str) -> list[Individual]:
    """7.12.1c: followers neither block nor are blocked."""
    return [who for who in state.individuals_in(clearing) if not who.guide]


def _block(table: RealmTable, blockers: Sequence[str], blocked: Sequence[str], clearing: str) -> None:
    """7.12.1a, 7.12.4a: it is mutual, and it unhides."""
    for name in (*blockers, *blocked):
        piece = table.state.figure(name)
        piece.blocked = True
        if isinstance(piece, Individual):
            piece.hidden = False
    table.emit(Blocked(tuple(blockers), tuple(blocked), clearing))
    for name in (*blockers, *blocked):
        unhide_followers(table, name)


def _be_blocked(table: RealmTable, who: Individual, monsters: Sequence[str]) -> None:
    if not who.hidden and (blockers := threats(table.state, who, monsters)):
        _block(table, blockers, [who.id], who.place)


def _offer(table: RealmTable, who: Individual, candidates: Sequence[str]) -> Rule[None]:
    """Let him block any or all of the candidates, where that would change something."""
    routine = True
    while candidates := [
        name for name in candidates if not (who.blocked and table.state.figure(name).blocked)
    ]:
        individuals = table.state.individuals
        strangers = [
            name for name in candidates if name not in individuals or individuals[name].seat != who.seat
        ]
        options = [
            *[BLOCK_ALL] * bool(strangers),
            *(Option(f"block:{name}", name, "block") for name in candidates),
            FINISH,
        ]
        chosen = yield from ask(who, Ask.BLOCK, options, routine=routine, default=DONE)
        if chosen.id == DONE:
            return
        _block(table, [who.id], strangers if chosen is BLOCK_ALL else [piece_of(chosen)], who.place)
        routine = False


def block_after_phase(table: RealmTable, who: Individual) -> Rule[None]:
    """7.12.2. Nobody is blocked on the road (8.3.8d)."""
    if who.road:
        return
    state = table.state
    monsters = state.monsters_in(who.place)
    others = [other for other in _on_the_map(state, who.place) if other is not who]
    _be_blocked(table, who, monsters)
    was_hidden = who.hidden
    yield from _offer(table, who, monsters + [other.id for other in others if sees(who, other)])
    for other in others:
        if sees(other, who):
            yield from _offer(table, other, [who.id])
    # Blocking has unhidden him, in the midst of the monsters.
    if was_hidden:
        _be_blocked(table, who, [monster for monster in monsters if not state.denizens[monster].blocked])


def block_with_stragglers(table: RealmTable) -> Rule[None]:
    """7.11.5, 7.12.1c: followers just put back on the map can block and be blocked."""
    for name in table.state.stragglers:
        if name in table.state.individuals:
            yield from block_after_phase(table, table.state.individuals[name])


def block_on_arrival(table: RealmTable, clearing: str, monsters: Sequence[str]) -> Rule[None]:
    """7.12.3."""
    present = _on_the_map(table.state, clearing)
    for who in present:
        _be_blocked(table, who, monsters)
    for who in present:
        yield from _offer(table, who, monsters)
