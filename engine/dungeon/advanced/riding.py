"""Mounting, dismounting, leading by the reins and unloading a mount ("Monturas")."""

from collections.abc import Iterator

from engine.core.decisions import Option
from engine.dungeon import roster
from engine.dungeon.advanced import beasts, bonds, footholds
from engine.dungeon.advanced.events import BondChanged
from engine.dungeon.combat import zones
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.status import Lasting
from engine.dungeon.effects.terms import Attribute, Question, Trait, Until
from engine.dungeon.effects.vocabulary import Effect, Modifier, Reroll
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.placing import put
from engine.dungeon.routes import costs_to
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_quick, use_quick
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Square, place_of, span, square_of

VERBS = ("mount", "dismount", "lead", "tether", "unload")
IN_THE_SADDLE = "rule:saddle"
_JOLTED: tuple[Effect, ...] = (Modifier(to=Attribute.SHOOTING, by=-1), Modifier(to=Question.CASTING, by=-1))
_STEADIED: tuple[Effect, ...] = (Reroll(roll=Attribute.COURAGE, which="failure", fumbles=True),)
_REINS = 3
"""The farthest that a led mount may trail, where there is no room beside its leader."""


def why_not_mount(scene: Scene, figure: Figure, mount: Figure) -> str | None:
    """A refusal's key."""
    if (
        bonds.rider_of(scene, mount)
        or bonds.mount_of(scene, figure)
        or bonds.holder_of(scene, mount, "cling")
    ):
        return "already-ridden"
    if not beasts.may_ride(scene, scene.board.section_at(mount.square)):
        return "no-riding-indoors"
    if figure.size > mount.size or not can_ride(scene, figure) or not asking.can_act(scene, mount):
        return "cannot-ride"
    if not zones.adjacent(scene, figure, mount):
        return "not-adjacent"
    return None if has_quick(figure) else "no-quick-action"


def can_ride(scene: Scene, figure: Figure) -> bool:
    """Animals do not, nor does one who carries the fallen."""
    beast = not figure.race and not has_hands(figure)
    return not (beast or figure.carrying or beasts.is_mount(scene, figure))


def has_hands(figure: Figure) -> bool:
    """It carries something that was made to be held."""
    return any(
        gear.hands_for(item) and not getattr(gear.weapon_of(item), "natural", False) for item in figure.items
    )


def options(scene: Scene, figure: Figure) -> Iterator[Option]:
    mount = bonds.mount_of(scene, figure)
    if mount and has_quick(figure):
        for place in map(place_of, footholds.beside(scene, figure, mount)):
            yield Option(f"dismount:{place}", figure.id, place)
    if led := bonds.held_by(scene, figure, "lead"):
        yield Option("tether", None, led.id)
    for other in scene.allies_of(figure) if can_ride(scene, figure) else ():
        if not beasts.is_mount(scene, other) or not zones.adjacent(scene, figure, other):
            continue
        if why_not_mount(scene, figure, other) is None:
            yield Option(f"mount:{other.id}", figure.id, other.id)
        free = not (bonds.rider_of(scene, other) or bonds.holder_of(scene, other, "lead"))
        if (
            free
            and not (mount or led or figure.act.running or other.act.spent)
            and asking.can_act(scene, other)
        ):
            yield Option(f"lead:{other.id}", None, other.id)
        if other.owner == figure.id and has_quick(figure) and not zones.beside(scene, figure):
            yield from (Option(f"unload:{item}", item) for item in other.pack)


def perform(table: DungeonTable, figure: Figure, option: Option) -> None:
    state, verb, item = table.state, option.verb, str(option.piece)
    if verb in ("lead", "tether"):
        _take_reins(table, figure, state.figures[str(option.place)], held=verb == "lead")
        return
    use_quick(figure)
    if verb == "mount":
        mount = state.figures[str(option.place)]
        bonds.note(state, saddled=(*state.advanced.saddled, mount.id))
        seat(table, figure, mount)
    elif verb == "dismount":
        mount = bonds.legs_of(state, figure)
        unseat(table, figure.id, mount.id, "dismounted", square_of(str(option.place)))
        figure.spend(allowance=None, halted=figure.act.halted or figure.act.running)
        if beasts.is_docile(state, mount):
            _take_reins(table, figure, mount, held=True)
    else:
        handling.lose(table, next(one for one in state.allies_of(figure) if item in one.pack), item, "gave")
        handling.receive(table, figure, item, "took")


def seat(table: DungeonTable, rider: Figure, mount: Figure) -> None:
    """From now on the rider spends the mount's movement."""
    state = table.state
    for bond in state.advanced.bonds:
        if bond.how == "lead" and (bond.to == mount.id or bond.who == rider.id):
            bonds.bind(state, bond.who, bond.to, None)
            table.emit(BondChanged(bond.who, bond.to, None, "parted"))
    rider.spend(spent=mount.act.spent, halted=mount.act.halted, allowance=None, running=False, swimming=False)
    rider.facing = mount.facing
    bonds.bind(state, rider.id, mount.id, "ride")
    table.emit(BondChanged(rider.id, mount.id, "ride"))
    put(table, rider, mount.square, "mount")
    expert = asking.has(state, rider, Trait.EXPERT_RIDER)
    bearer, effects = (mount, _STEADIED) if expert else (rider, _JOLTED)
    changes.lay(table, bearer, Lasting(IN_THE_SADDLE, Until.ADVENTURE, effects))


def unseat(table: DungeonTable, who: str, to: str, why: str, square: Square | None = None) -> None:
    """Either may have left the board."""
    state = table.state
    bonds.bind(state, who, to, None)
    table.emit(BondChanged(who, to, None, why))
    for figure in filter(None, map(state.figures.get, (who, to))):
        changes.lift(table, figure, lambda one: one.source == IN_THE_SADDLE)
    if square is not None:
        put(table, state.figures[who], square, "dismount")


def follow(table: DungeonTable, who: str, to: str) -> None:
    """A led mount keeps behind its leader, for as long as it can walk where the leader has."""
    state = table.state
    leader, mount = state.figures.get(who), state.figures.get(to)
    if leader and mount and mount.here and leader.presence == "left":
        roster.dismiss(table, mount)
    if leader and mount and asking.can_act(state, leader) and asking.can_act(state, mount):
        if zones.adjacent(state, leader, mount):
            return
        behind = costs_to(state, mount, (mount.square,))
        near = state.board.grid.spread(leader.squares, _REINS)
        squares = [
            square
            for square in near
            if square in behind
            and beasts.may_ride(state, state.board.section_at(square))
            and (square == mount.square or footholds.is_vacant(state, mount, square))
        ]
        if squares and leader.square in behind and not zones.holders(state, mount):
            square = min(squares, key=lambda one: (span(one, leader.square), behind[one]))
            if square != mount.square:
                mount.facing = leader.facing
                mount.spend(spent=max(1, leader.act.spent))
                put(table, mount, square, "led")
            return
    bonds.bind(state, who, to, None)
    table.emit(BondChanged(who, to, None, "tethered"))


def _take_reins(table: DungeonTable, figure: Figure, mount: Figure, *, held: bool) -> None:
    bonds.bind(table.state, figure.id, mount.id, "lead" if held else None)
    table.emit(BondChanged(figure.id, mount.id, "lead" if held else None, "" if held else "tethered"))
