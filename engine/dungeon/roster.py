"""Figures come on to the board, and leave it ("Fuera de combate")."""

from engine.core.decisions import Rule
from engine.dungeon.achievements import achieve
from engine.dungeon.effects.changes import fall_silent
from engine.dungeon.effects.terms import Condition
from engine.dungeon.events import Appeared, Removed
from engine.dungeon.figures import Figure, Presence
from engine.dungeon.footing import bulk_at
from engine.dungeon.items import gear
from engine.dungeon.opponent import dark_player
from engine.dungeon.scene import Corpse
from engine.dungeon.skills import shapes
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Feat

LEADER_POINTS = 2
CHAMPION = 3


def enter(table: DungeonTable, figure: Figure) -> None:
    figure.bulk = bulk_at(table.state, figure, figure.square)
    table.state.figures[figure.id] = figure
    table.emit(Appeared(figure.copy()))


def knock_out(table: DungeonTable, figure: Figure, by: Figure | None = None) -> Rule[None]:
    """A hero lies where it fell, and a creature is eliminated."""
    state = table.state
    if not figure.here:
        return
    set_down(table, figure)
    _remove(table, figure, "fallen", by)
    figure.lit = ()
    if not figure.is_hero:
        achieve(table, Feat.KILL, figure.level + LEADER_POINTS * figure.leader, by)
        state.corpses += (_corpse(figure),)
    elif not (figure.has_fallen or figure.owner):
        figure.has_fallen = True
        achieve(table, Feat.KNOCKOUT, figure.value)
    yield from dark_player(table).figure_fell(table, figure)


def dismiss(table: DungeonTable, figure: Figure) -> None:
    """It leaves the adventure, with whomever it carries."""
    _remove(table, figure, "left", None)


def carry(table: DungeonTable, hero: Figure, fallen: Figure) -> None:
    hero.carrying, fallen.presence, fallen.square = fallen.id, "carried", hero.square
    table.emit(Removed(fallen.id, "carried", hero.square, hero.id))


def set_down(table: DungeonTable, hero: Figure) -> None:
    if hero.carrying:
        body = table.state.figures[hero.carrying]
        hero.carrying, body.presence, body.square = None, "fallen", hero.square
        hero.spend(
            helper=None, halted=hero.act.halted or (hero.act.helper is not None and hero.act.spent > 0)
        )
        table.emit(Removed(body.id, "fallen", body.square))


def stolen(item: str) -> str:
    """In a creature's `Status.used`, for what is found again on its corpse."""
    return f"stolen:{item}"


def _remove(table: DungeonTable, figure: Figure, presence: Presence, by: Figure | None) -> None:
    state = table.state
    shapes.revert(table, figure)
    figure.presence = presence
    figure.spend(over=True)
    if state.active == figure.id:
        state.active = None
    sick = presence == "left" and Condition.SICK in figure.status.conditions
    fall_silent(table, figure)
    figure.status.conditions = (Condition.SICK,) * sick
    if not figure.is_hero:
        del state.figures[figure.id]
    table.emit(Removed(figure.id, presence, figure.square, by.id if by else None))


def _corpse(creature: Figure) -> Corpse:
    """ "Registrar cadáveres": a die for a Troop, two for an Elite, and more for a Champion."""
    attributes = creature.attributes
    dice = max(attributes.strength, attributes.intelligence) if creature.level == CHAMPION else creature.level
    magic = tuple(item for item in creature.items if gear.is_magic(item))
    plain = (item for item in creature.hands if item not in magic)
    weapon = next((item for item in plain if (arm := gear.weapon_of(item)) and arm.hands), None)
    taken = tuple(item for item in creature.items if stolen(item) in creature.status.used)
    loot = tuple(dict.fromkeys(taken + magic * creature.leader))
    return Corpse(creature.kind, dice, creature.size, loot, weapon)
