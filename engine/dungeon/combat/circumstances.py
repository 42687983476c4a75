"""The circumstances that effects ask about, read from the scene."""

from dataclasses import replace

from engine.dungeon.combat import arms, sight, zones
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.combat.lines import in_cone
from engine.dungeon.dark.content import FACTION_OF
from engine.dungeon.effects import asking
from engine.dungeon.effects.kits import kit_of
from engine.dungeon.effects.terms import Attribute, Condition, Trait, When
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.terms import HUGE, LARGE, Ground, Square, span

CHARGE, TIMID, DISTRACTION = 3, 4, 6


def after_walking(scene: Scene, figure: Figure, path: tuple[Square, ...], cost: int) -> Figure:
    """A stand-in for a figure that has walked a path, for asking what it could do then."""
    if not path:
        return figure
    twin = zones.standing_at(figure, path[-1])
    grid, turn = scene.board.grid, figure.status.turn
    if not all(square in grid.ground and not grid.impassable(square) for square in twin.bulk):
        twin.bulk = ()
    rough = turn.crossed_rough or any(grid.ground[square] is Ground.DIFFICULT for square in path)
    trail = (*(turn.trail or (figure.square,)), *path)
    twin.status = replace(figure.status, turn=replace(turn, trail=trail, crossed_rough=rough))
    twin.spend(spent=figure.act.spent + cost)
    return twin


def of_foe(scene: Scene, figure: Figure, foe: Figure) -> set[When]:
    found = set()
    if kit_of(foe).heavy:
        found.add(When.FOE_HEAVY_ARMOUR)
    if foe.size >= LARGE:
        found |= {When.FOE_LARGE, When.FOE_HUGE} if foe.size == HUGE else {When.FOE_LARGE}
    if foe.size > figure.size:
        found.add(When.FOE_LARGER)
    elif foe.size < figure.size:
        found |= (
            {When.FOE_SMALLER, When.FOE_MUCH_SMALLER} if foe.size < figure.size - 1 else {When.FOE_SMALLER}
        )
    if foe.leader:
        found.add(When.FOE_LEADER)
    if foe.mana:
        found.add(When.FOE_HAS_MANA)
    if asking.has(scene, foe, Trait.UNDEAD):
        found |= {When.FOE_UNHOLY, When.FOE_UNDEAD}
    elif asking.has(scene, foe, Trait.UNDERWORLD):
        found.add(When.FOE_UNHOLY)
    if (faction := FACTION_OF.get(foe.kind)) and any(SKILLS[one].hates == faction for one in figure.skills):
        found.add(When.FOE_HATED)
    if asking.is_in_dark(scene, foe):
        found.add(When.FOE_IN_DARK)
    if not figure.commanded and figure.skills and asking.attribute(scene, foe, Attribute.COURAGE) <= TIMID:
        found.add(When.FOE_TIMID)
    return found


def of_approach(figure: Figure, foe: Figure) -> set[When]:
    """What the figure has done so far in its activation."""
    turn, found = figure.status.turn, set()
    if not arms.has_moved(figure):
        found.add(When.UNMOVED)
    elif len(turn.trail) > 1 and foe.id not in turn.began_beside:
        found.add(When.ADVANCED)
        if _charged(turn.trail, foe.square) and not turn.crossed_rough:
            found.add(When.CHARGING)
    flags = (
        (turn.began_beside, When.BEGAN_ENGAGED),
        (turn.crossed_rough, When.CROSSED_ROUGH),
        (not turn.attacks, When.FIRST_ATTACK),
        (turn.reloaded, When.JUST_RELOADED),
        (foe.id not in turn.victims, When.FRESH_FOE),
        (figure.status.ambushing, When.AMBUSHING),
        (2 * figure.wounds >= figure.attributes.vitality, When.HALF_DEAD),
    )
    found.update([when for holds, when in flags if holds])
    return found


def of_surroundings(scene: Scene, figure: Figure) -> set[When]:
    """These are slow to work out, so only powers and the start of an activation ask."""
    found = {When.ENEMY_IN_SIGHT} if sight.sees_enemy(scene, figure) else set()
    section = scene.board.section_at(figure.square)
    sides = [one.side for one in scene.standing() if scene.board.section_at(one.square) is section]
    if 2 * sides.count(figure.side) < len(sides):
        found.add(When.OUTNUMBERED)
    near = [one for one in scene.enemies_of(figure) if scene.distance(figure, one) <= DISTRACTION]
    if sum(scene.board.section_at(one.square) is section for one in near) == 1:
        found.add(When.LONE_FOE)
    return found


def of_dice(dice: tuple[int, ...], criticals: int, *, fumble: bool = False, agility: int = 7) -> set[When]:
    flags = (
        (criticals > 0, When.CRITICAL),
        (criticals > 1, When.DOUBLE_CRITICAL),
        (len(dice) == 2 and dice[0] == dice[1], When.DOUBLES),
        (fumble, When.FUMBLE),
        (bool(dice) and min(dice) >= agility, When.OUTPACED),
    )
    return {when for holds, when in flags if holds}


def from_behind(scene: Scene, attacker: Figure, target: Figure) -> bool:
    """ "Ataques por la espalda": the whole approach was made out of the target's sight, or it is prone."""
    trail = attacker.status.turn.trail if attacker.side is scene.side else ()
    if all(sight.at_back(target, square) for square in (*attacker.squares, *trail)):
        return True
    return Condition.PRONE in asking.conditions(scene, target)


def _charged(trail: tuple[Square, ...], goal: Square) -> bool:
    """Its last three steps each brought it nearer, and all led the same way."""
    if len(trail) <= CHARGE:
        return False
    start, end = trail[-1 - CHARGE], trail[-1]
    way = end[0] - start[0], end[1] - start[1]
    return span(start, end) == CHARGE and in_cone(way, goal[0] - end[0], goal[1] - end[1])
