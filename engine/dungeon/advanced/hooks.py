"""The moments at which the basic rules call on the advanced ones.

Those are built on the basic rules in turn, so they are imported only here, when a switch calls for them.
"""

from collections.abc import Sequence

from engine.core.decisions import Rule
from engine.dungeon.advanced import beasts, bonds
from engine.dungeon.advanced.state import Advanced
from engine.dungeon.effects import changes
from engine.dungeon.effects.terms import Condition
from engine.dungeon.figures import Figure
from engine.dungeon.state import DungeonTable


def begin_adventure(table: DungeonTable) -> None:
    """The party has been placed. Where it may ride, it sets out mounted."""
    from engine.dungeon.advanced import riding

    state = table.state
    rivals = [one.id for one in state.party if not one.owner and state.options.competitive]
    state.advanced = Advanced(tallies=tuple((name, 0) for name in rivals))
    for mount in [one for one in state.heroes if beasts.is_mount(state, one)]:
        owner = state.figures.get(mount.owner or "")
        if owner and riding.why_not_mount(state, owner, mount) in (None, "not-adjacent"):
            riding.seat(table, owner, mount)


def begin_turn(table: DungeonTable) -> None:
    state = table.state
    if state.advanced == _NOTHING:
        return
    own = [one.id for one in state.standing(state.side)]
    grudges = tuple(one for one in state.advanced.grudges if one[0] in own)
    bonds.note(state, saddled=(), commanded=(), roused=(), late=(), grudges=grudges)
    for giant in filter(beasts.is_tame_giant, state.standing(state.side)):
        changes.shake_off(table, giant, Condition.IMMOBILE)


def activated(table: DungeonTable, figure: Figure) -> Rule[None]:
    """A mount has come as far as its rider has taken it."""
    if table.state.advanced.bonds:
        from engine.dungeon.advanced import leaping

        if (rider := bonds.rider_of(table.state, figure)) and (turn := rider.status.turn).trail:
            changes.exert(
                figure, trail=turn.trail, crossed_rough=turn.crossed_rough, began_beside=turn.began_beside
            )
        yield from leaping.hold_on(table, figure)


def arrived(table: DungeonTable, creatures: Sequence[Figure]) -> list[Figure]:
    """The artificial Dark Player adds to creatures that it has just placed. Returns any that join them."""
    state, rules = table.state, table.state.options
    if rules.human_dark or not (rules.purchases or rules.giants or rules.mounts != "off"):
        return []
    from engine.dungeon.advanced import outfitting

    return outfitting.outfit(table, [one for one in creatures if one.id not in state.advanced.met])


def fumbled(table: DungeonTable, figure: Figure) -> Rule[None]:
    if table.state.advanced.bonds:
        from engine.dungeon.advanced import spills

        yield from spills.fumbled(table, figure)


def attacked(table: DungeonTable, target: Figure, enemy: Figure, *, melee: bool) -> Rule[None]:
    if target.side is not enemy.side and target.here and beasts.is_loose(table.state, target):
        from engine.dungeon.advanced import spills

        yield from spills.attacked(table, target, enemy, melee=melee)


def settle(table: DungeonTable) -> Rule[None]:
    """After an attack or a step, whatever has come apart is parted."""
    state = table.state
    if not (state.advanced.bonds or state.advanced.climbs):
        return
    from engine.dungeon.advanced import leaping, riding, scaling, spills

    yield from scaling.settle(table)
    settled = None
    while settled != state.advanced.bonds:
        settled = state.advanced.bonds
        for bond in settled:
            if bond not in state.advanced.bonds:
                continue
            if bond.how == "ride":
                yield from spills.settle(table, bond.who, bond.to)
            elif bond.how == "lead":
                riding.follow(table, bond.who, bond.to)
            else:
                yield from leaping.settle(table, bond.who, bond.to)


def end_adventure(table: DungeonTable) -> None:
    """Mounts that bolted are looked for, and a giant that still stands is whole again."""
    state = table.state
    if state.advanced.bolted:
        from engine.dungeon.advanced import spills

        spills.round_up(table)
    for giant in filter(beasts.is_tame_giant, state.figures.values()):
        if giant.presence in ("here", "left"):
            changes.heal(table, giant, giant.wounds, "rule:giant")


_NOTHING = Advanced()
