"""7.12: blocking."""

from collections.abc import Sequence

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of
from engine.realm.content import kind_of
from engine.realm.effects import effects_on
from engine.realm.events import Blocked
from engine.realm.figures import is_mist
from engine.realm.hiding import sees, unhide_followers
from engine.realm.magic.bewitching import pacified_as
from engine.realm.state import Individual, RealmTable, State
from engine.realm.terms import MIST

BLOCK_ALL = Option("block")


def threats(state: State, who: Individual | str, monsters: Sequence[str]) -> list[str]:
    """Those of the denizens that may block and attack an individual, or any hireling."""
    name = who if isinstance(who, str) else who.id
    if not monsters or is_mist(state, name):
        return []
    effects = effects_on(state, name)
    return [
        monster
        for monster in monsters
        if not any(effect.wards_off(kind_of(monster)) for effect in effects) and not is_mist(state, monster)
    ]


def _can_block(who: Individual) -> bool:
    """7.12.1c, 8.3.8d, 4.6.9c.2: not followers, phantoms, mist or sleepers, nor anyone out of a clearing."""
    return not (who.guide or who.road or who.phantom or who.asleep or who.form == MIST)


def _on_the_map(state: State, clearing: str) -> list[Individual]:
    return [who for who in state.individuals_in(clearing) if _can_block(who)]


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
    master = table.state.master_of(who).id
    wild = [monster for monster in monsters if pacified_as(table.state, monster, master) is None]
    if not who.hidden and (blockers := threats(table.state, who, wild)):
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
    """7.12.2."""
    if not _can_block(who):
        return
    state = table.state
    monsters = [name for name in state.wild_monsters_in(who.place) if not is_mist(state, name)]
    others = [other for other in _on_the_map(state, who.place) if other is not who]
    _be_blocked(table, who, monsters)
    was_hidden = who.hidden
    yield from _offer(table, who, monsters + [other.id for other in others if sees(state, who, other.id)])
    for other in others:
        if sees(state, other, who.id):
            yield from _offer(table, other, [who.id])
    # Blocking has unhidden him, in the midst of the monsters.
    if was_hidden:
        _be_blocked(table, who, [monster for monster in monsters if not state.denizens[monster].blocked])


def block_before_pickup(table: RealmTable, who: Individual) -> Rule[None]:
    """10.A.5.4: whoever can block him may, as he reaches for a dropped belonging."""
    if not _can_block(who):
        return
    state = table.state
    _be_blocked(table, who, state.wild_monsters_in(who.place))
    for other in _on_the_map(state, who.place):
        if other is not who and not who.blocked and sees(state, other, who.id):
            yield from _offer(table, other, [who.id])


def block_with_stragglers(table: RealmTable) -> Rule[None]:
    """7.11.5, 7.12.1c: followers just put back on the map can block and be blocked."""
    for name in table.state.stragglers:
        if name in table.state.individuals:
            yield from block_after_phase(table, table.state.individuals[name])


def block_on_arrival(table: RealmTable, clearing: str, monsters: Sequence[str]) -> Rule[None]:
    """7.12.3."""
    present = _on_the_map(table.state, clearing)
    monsters = [name for name in monsters if not is_mist(table.state, name)]
    for who in present:
        _be_blocked(table, who, monsters)
    for who in present:
        yield from _offer(table, who, monsters)
