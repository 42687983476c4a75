"""Why the advanced rules keep a piece from a place. `KEYS` lists the reasons; each names its rule."""

from engine.dungeon.advanced import beasts, bonds, giants, modifiers, reach, riding, scaling
from engine.dungeon.combat import attacks
from engine.dungeon.companions import ties
from engine.dungeon.figures import Figure
from engine.dungeon.routes import routes
from engine.dungeon.state import State
from engine.dungeon.terms import Ground, Square, is_square, square_of

KEYS = {
    **dict.fromkeys(("already-ridden", "no-riding-indoors", "cannot-ride", "dismount-first"), "mounts"),
    **dict.fromkeys(
        ("dismount-beside", "no-galloping", "stands-still", "mount-laden", "rider-only"), "mounts"
    ),
    **dict.fromkeys(("no-tamer", "not-roused", "already-commanded", "giant-too-far"), "giants"),
    **dict.fromkeys(("holding-on", "hands-full", "must-climb", "nothing-to-climb"), "scaling-walls"),
    "reach-blocked": "long-weapons",
}
_OF_TOOLS = {"dismount": "dismount-beside", "scale": "nothing-to-climb"}


def reason(state: State, actor: Figure | None, piece: str, place: str | None) -> str | None:
    """A key, or None if the basic rules must say. `piece` may be the verb of a deed aimed at a square."""
    if (idle := state.figures.get(piece)) and idle.here and not idle.act.over:
        if beasts.is_dormant(state, idle):
            return "not-roused"
        if beasts.is_mount(state, idle) and beasts.stands_still(state, idle) and place not in state.figures:
            return "stands-still"
    if actor is None or place is None:
        return None
    if piece in _OF_TOOLS:
        return _OF_TOOLS[piece]
    if other := state.figures.get(place):
        return _figure(state, actor, piece, other)
    if piece != actor.id:
        return None
    if bonds.is_aloft(state, actor):
        return "holding-on"
    if is_square(place):
        return _square(state, actor, square_of(place))
    return "dismount-first" if bonds.mount_of(state, actor) else None


def _figure(state: State, actor: Figure, piece: str, other: Figure) -> str | None:
    if other.side is not actor.side:
        if modifiers.is_out_of_reach(state, actor, other):
            return "rider-only"
        far = attacks.gap(actor, other) == reach.REACH and reach.wields(state, actor)
        return (
            "reach-blocked"
            if far and piece not in actor.spells and not reach.is_clear(state, actor, other)
            else None
        )
    if beasts.is_mount(state, other) and piece == actor.id:
        return riding.why_not_mount(state, actor, other)
    if beasts.is_mount(state, other) and piece in actor.items and not ties.may_hold(state, other, piece):
        return "mount-laden"
    return (
        giants.why_not_command(state, actor, other)
        if beasts.is_tame_giant(other) and piece == actor.id
        else None
    )


def _square(state: State, actor: Figure, square: Square) -> str | None:
    grid = state.board.grid
    if square not in grid.ground:
        return None
    if bonds.mount_of(state, actor):
        if not beasts.may_ride(state, grid.sections[square]):
            return "no-riding-indoors"
        return "no-galloping" if actor.act.running and grid.ground[square] is Ground.DIFFICULT else None
    if (
        state.options.extra_actions
        and square in scaling.walls(state, actor)
        and square not in routes(state, actor)
    ):
        return "must-climb" if scaling.has_free_hands(actor) else "hands-full"
    return None
