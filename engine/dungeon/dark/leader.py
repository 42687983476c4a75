""" "El Líder": placing it, strengthening it, and its fall."""

from dataclasses import replace

from engine.core.decisions import Rule
from engine.dungeon import rolls, roster
from engine.dungeon.adventures import missions
from engine.dungeon.dark import mustering, patterns, scaling
from engine.dungeon.dark.components import TROOP
from engine.dungeon.dark.events import LeaderFell, LeaderStrengthened
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.terms import Attribute, Question, Trait, Until
from engine.dungeon.effects.vocabulary import Modifier
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.items.content import ITEMS
from engine.dungeon.pieces import Section
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Slot, Square

RESERVE_KEPT = 10
PANIC_RADIUS = 6


def place(table: DungeonTable, section: Section, viewer: Square, item: str | None = None) -> Figure | None:
    """On the sheet's square, or at the back if the heroes are too near it. It has been paid for."""
    state, squares = table.state, section.glyphs()
    post = next((one for one in state.dark.posts if one.leader and one.square in squares), None)
    if post is None:
        return None
    state.dark.posts = tuple(one for one in state.dark.posts if one is not post)
    anywhere = [
        post.square,
        *patterns.from_the_back(squares, viewer),
        *state.board.grid.spread([post.square]),
    ]
    figures = mustering.line_up(table, [post.kind], anywhere)
    for figure in figures:
        figure.leader = True
        figure.value += ITEMS[item].value if item else 0
    mustering.bring_on(table, figures)
    missions.change(table, replace(state.quest, leader_met=True), "leader")
    return figures[0] if figures else None


def strengthen(table: DungeonTable, leader: Figure, *, main_room: bool) -> None:
    """ "Mejora del Líder", once every other creature has been placed."""
    state, dark = table.state, table.state.dark
    mustering.roll_extras(table, leader)
    spent = max(0, dark.reserve - RESERVE_KEPT) if main_room else 0
    armoured = asking.attribute(state, leader, Attribute.ARMOUR) >= asking.MOST_ARMOUR
    vitality = spent // (3 if armoured or asking.has(state, leader, Trait.INVULNERABLE) else 2)
    actions = scaling.leader_actions(len(state.party))
    dark.reserve -= spent
    leader.attributes = leader.attributes.model_copy(
        update={"vitality": leader.attributes.vitality + vitality}
    )
    table.emit(LeaderStrengthened(leader.id, vitality, actions, spent, dark.reserve))
    if actions:
        changes.bestow(
            table, leader, "rule:leader", (Modifier(to=Question.ATTACKS, by=actions),), Until.ADVENTURE
        )


def mourn(table: DungeonTable, leader: Figure) -> Rule[None]:
    """ "Muerte del Líder": the Troops near it test their Courage, or flee."""
    state = table.state
    shaken = [
        one
        for one in state.creatures
        if one.level == TROOP and one is not leader and state.distance(leader, one) <= PANIC_RADIUS
    ]
    table.emit(LeaderFell(leader.id, tuple(one.id for one in shaken)))
    for troop in shaken:
        roll = yield from rolls.test(table, troop, Attribute.COURAGE, "courage")
        if not roll.passed:
            roster.dismiss(table, troop)


def equip(leader: Figure, item: str) -> None:
    """It takes the place of whatever is in its way."""
    if gear.slot_of(item) is Slot.BODY:
        kept = (one for one in leader.body if not (gear.armour_of(one) and gear.armour_of(item)))
        leader.body = (*kept, item)
        return
    held, leader.hands = leader.hands, (item,)
    for other in held:
        alike = bool(gear.weapon_of(other)) == bool(gear.weapon_of(item))
        if gear.hands_for(other) > (0 if alike else gear.free_hands(leader)):
            leader.pack += (other,)
        else:
            leader.hands += (other,)
