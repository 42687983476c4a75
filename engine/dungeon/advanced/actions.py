"""The advanced rules' part of an activation, for a hero or a creature."""

from collections.abc import Iterator

from engine.core.decisions import Option, Rule
from engine.dungeon.advanced import beasts, bonds, giants, leaping, riding, scaling
from engine.dungeon.advanced.switches import switches
from engine.dungeon.combat import choices, zones
from engine.dungeon.effects import deeds
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.items.content import ITEMS
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_quick, use_quick
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import square_of

VERBS = (*riding.VERBS, "command", "pounce", "scale", "let_go", "quaff")
_FROM_THE_SADDLE = frozenset({"reveal", "jump"})
"""Of the deeds of exploration, those that are left to a rider."""


def options(scene: Scene, figure: Figure) -> Iterator[Option]:
    rules = switches(scene)
    if rules.mounts != "off" and not bonds.is_aloft(scene, figure):
        yield from riding.options(scene, figure)
    if rules.giants:
        yield from giants.options(scene, figure)
    if rules.extra_actions and not (bonds.mount_of(scene, figure) or beasts.is_mount(scene, figure)):
        if not bonds.climb_of(scene, figure):
            yield from leaping.options(scene, figure)
        if not bonds.held_by(scene, figure, "cling"):
            yield from scaling.options(scene, figure)
    if rules.purchases and not figure.is_hero and has_quick(figure) and not zones.beside(scene, figure):
        usable = (item for item in dict.fromkeys(figure.pack) if (card := gear.card_of(item)) and card.deeds)
        yield from (Option(f"quaff:{item}", item) for item in usable)


def perform(table: DungeonTable, figure: Figure, option: Option) -> Rule[None]:
    state, verb, place = table.state, option.verb, str(option.place)
    if verb in riding.VERBS:
        riding.perform(table, figure, option)
    elif verb == "command":
        yield from giants.command(table, figure, state.figures[place])
    elif verb == "pounce":
        yield from leaping.pounce(table, figure, state.figures[place])
    elif verb == "scale":
        yield from scaling.scale(table, figure, square_of(place))
    elif verb == "quaff":
        use_quick(figure)
        handling.lose(table, figure, str(option.piece), "used")
        yield from deeds.do(table, ITEMS[str(option.piece)].deeds, figure, figure, f"item:{option.piece}")
    elif climb := bonds.climb_of(state, figure):
        yield from scaling.drop(table, figure, climb)
    elif foe := bonds.held_by(state, figure, "cling"):
        yield from leaping.let_go(table, figure, foe)


def allows(scene: Scene, figure: Figure, option: Option, *, errand: bool) -> bool:
    """ "Interactuar y registrar". An `errand` concerns a door, furniture, a search, an objective or a gap."""
    if scene.advanced.climbs and bonds.climb_of(scene, figure):
        return option.verb in VERBS
    if figure.owner and beasts.is_tame_giant(figure) and option.verb == "use":
        return False
    if not errand:
        return True
    mounted = bonds.mount_of(scene, figure) is not None
    return not beasts.stands_still(scene, figure) and (not mounted or option.verb in _FROM_THE_SADDLE)


def sits_out(scene: Scene, figure: Figure) -> bool:
    """It has no activation to choose: a giant that has not been roused, or a mount with nobody to strike
    and nothing to recover from."""
    if beasts.is_dormant(scene, figure):
        return True
    led = beasts.is_mount(scene, figure) and beasts.stands_still(scene, figure)
    return led and not figure.status.conditions and not choices.choices(scene, figure, squares=False)
