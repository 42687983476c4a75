"""Falls from the saddle, and mounts that bolt ("Pifias y caídas de jinetes", "Montura desbocada")."""

from engine.core.decisions import Rule
from engine.dungeon import rolls, roster
from engine.dungeon.advanced import beasts, bonds, footholds, riding
from engine.dungeon.advanced.asks import choose_landing
from engine.dungeon.advanced.events import Bolted, MountSought
from engine.dungeon.effects import asking, deeds
from engine.dungeon.effects.terms import Attribute, Condition, Trait
from engine.dungeon.effects.vocabulary import Harm
from engine.dungeon.events import Removed
from engine.dungeon.figures import Figure
from engine.dungeon.footing import in_pit
from engine.dungeon.placing import put
from engine.dungeon.state import DungeonTable

FALL_DICE, MOST_ATTACKS_BORNE, FOUND_ON = 3, 3, 2


def fumbled(table: DungeonTable, figure: Figure) -> Rule[None]:
    """A rider who fumbles an attack or a spell must keep its seat."""
    mount = bonds.mount_of(table.state, figure)
    if mount and figure.here and not (yield from _keeps_balance(table, figure)):
        yield from _throw(table, figure, mount.id, hurt=True)


def settle(table: DungeonTable, who: str, to: str) -> Rule[None]:
    """Parts a rider from its mount, if what has happened to either calls for it."""
    state = table.state
    rider, mount = state.figures.get(who), state.figures.get(to)
    if rider is None or not rider.here:
        riding.unseat(table, who, to, "parted")
        if mount and mount.here and rider and rider.presence == "left":
            roster.dismiss(table, mount)
        elif mount:
            _keep_out_of_pits(table, mount)
            yield from _take_fright(table, mount)
    elif mount and mount.here and in_pit(state, rider):
        riding.unseat(table, who, to, "thrown")
        _keep_out_of_pits(table, mount)
    elif _is_prone(table, rider):
        yield from _throw(table, rider, to, hurt=True)
    elif mount is None or not mount.here or _is_prone(table, mount):
        yield from _throw(table, rider, to, hurt=not (yield from _keeps_balance(table, rider)))
    elif not beasts.may_ride(state, state.board.section_at(rider.square)):
        square = yield from choose_landing(rider, rider, footholds.nearest(state, rider, mount))
        riding.unseat(table, who, to, "dismounted", square)
        rider.spend(halted=True)


def attacked(table: DungeonTable, mount: Figure, enemy: Figure, *, melee: bool) -> Rule[None]:
    """ "Monturas sin jinete": it bolts unless it passes a test of Courage, and at the third attack."""
    state = table.state
    if not mount.here or not beasts.is_loose(state, mount):
        return
    harried, grudge = (*state.advanced.harried, mount.id), ((mount.id, enemy.id),) * melee
    bonds.note(state, harried=harried, grudges=state.advanced.grudges + grudge)
    if harried.count(mount.id) >= MOST_ATTACKS_BORNE:
        _bolt(table, mount)
    else:
        yield from _take_fright(table, mount)


def round_up(table: DungeonTable) -> None:
    """At the end of the adventure. One that is not found is lost, like one knocked out."""
    state = table.state
    for mount in filter(None, map(state.figures.get, state.advanced.bolted)):
        found = rolls.pool(table, mount.id, "round_up", 1, FOUND_ON).passed
        table.emit(MountSought(mount.id, found))
        if not found:
            mount.presence, mount.has_fallen = "fallen", True
            table.emit(Removed(mount.id, "fallen", mount.square))
    bonds.note(state, bolted=())


def _throw(table: DungeonTable, rider: Figure, to: str, *, hurt: bool) -> Rule[None]:
    state = table.state
    mount = state.figures.get(to)
    dice = FALL_DICE * (2 if mount and mount.status.flying else 1)
    squares = footholds.nearest(state, rider, mount if mount and mount.here else rider)
    square = yield from choose_landing(rider, rider, squares)
    riding.unseat(table, rider.id, to, "thrown" if hurt else "dismounted", square)
    rider.spend(halted=True)
    if not hurt:
        return
    yield from deeds.fell(table, rider, Condition.PRONE)
    yield from deeds.do(table, (Harm(dice=dice, against=Attribute.NATURAL_ARMOUR),), None, rider, "rule:fall")
    if mount:
        yield from _take_fright(table, mount)


def _keeps_balance(table: DungeonTable, rider: Figure) -> Rule[bool]:
    for _ in range(1 + asking.has(table.state, rider, Trait.EXPERT_RIDER)):
        if (yield from rolls.test(table, rider, Attribute.AGILITY, "keep_seat")).passed:
            return True
    return False


def _take_fright(table: DungeonTable, mount: Figure) -> Rule[None]:
    """A furious mount fights on."""
    if mount.here and beasts.is_docile(table.state, mount):
        roll = yield from rolls.test(table, mount, Attribute.COURAGE, "bolting")
        if not roll.passed:
            _bolt(table, mount)


def _bolt(table: DungeonTable, mount: Figure) -> None:
    table.emit(Bolted(mount.id))
    if mount.is_hero:
        bonds.note(table.state, bolted=(*table.state.advanced.bolted, mount.id))
    roster.dismiss(table, mount)


def _keep_out_of_pits(table: DungeonTable, mount: Figure) -> None:
    """It shies at the edge, and its rider goes in alone."""
    if mount.here and in_pit(table.state, mount):
        put(table, mount, footholds.nearest(table.state, mount, mount)[0], "back")


def _is_prone(table: DungeonTable, figure: Figure) -> bool:
    return Condition.PRONE in asking.conditions(table.state, figure)
