"""Rolling damage, and what follows a hit: wounds, knockdown and knockout ("Daño y efectos")."""

from dataclasses import replace

from engine.core.decisions import Rule
from engine.dungeon import fortune, rolls, roster
from engine.dungeon.combat import arms, blows
from engine.dungeon.combat.blows import Blow
from engine.dungeon.combat.events import Broke, Hurt, Shrugged
from engine.dungeon.dice import Roll
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Condition, Question, Trait
from engine.dungeon.effects.vocabulary import Circumstances, Reroll, Save
from engine.dungeon.events import Rolled
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.state import DungeonTable


def suffer(table: DungeonTable, target: Figure, blow: Blow) -> Rule[int | None]:
    """Returns the Vitality lost, or None if Fortune cancelled the blow with all that came of it."""
    state = table.state
    if thanks := blows.barred_by(state, blow, target):
        table.emit(Shrugged(target.id, thanks))
        return 0
    roll = yield from _roll(table, target, blow)
    wounds = roll.hits
    if blow.needs > 6 and wounds:
        wounds = rolls.pool(table, roll.who, "damage", wounds, 6).hits
    if 6 not in roll.dice and blows.needs_a_six(state, blow, target):
        table.emit(Shrugged(target.id, f"trait:{Trait.INVULNERABLE}"))
        return 0
    if blow.six_kills and 6 in roll.dice:
        wounds = max(wounds, asking.vitality_left(state, target))
    elif wounds:
        wounds -= yield from try_saves(table, target, "wound", blow.felt, most=wounds)
    return (yield from wound(table, target, wounds, blow.source, blow.actor))


def wound(
    table: DungeonTable, target: Figure, wounds: int, source: str, by: Figure | None
) -> Rule[int | None]:
    left = asking.vitality_left(table.state, target)
    if wounds >= left and (yield from fortune.defy_fate(table, target)):
        return None
    target.wounds += min(wounds, left)
    target.status.fresh_wounds += min(wounds, left)
    table.emit(Hurt(target.id, wounds, target.wounds, source, by.id if by else None))
    if wounds >= left:
        yield from roster.knock_out(table, target, by)
    elif target.status.flying and not asking.has(table.state, target, Trait.FLIES):
        target.status.flying = False
    return wounds


def saves(table: DungeonTable, figure: Figure, against: str, now: Circumstances, most: int = 1) -> int:
    saved = 0
    for source, save in asking.about(table.state, figure, "save", now):
        if not isinstance(save, Save) or save.against != against or saved == most:
            continue
        if rolls.pool(table, figure.id, "save", 1, save.on).passed:
            table.emit(Shrugged(figure.id, source))
            saved += 1
    return saved


def try_saves(
    table: DungeonTable, figure: Figure, against: str, now: Circumstances, most: int = 1
) -> Rule[int]:
    """As `saves`, with a chance to spend Fortune on each that fails."""
    if not fortune.has_any(table.state, figure):
        return saves(table, figure, against, now, most)
    saved = 0
    for source, save in asking.about(table.state, figure, "save", now):
        if isinstance(save, Save) and save.against == against and saved < most:
            roll = rolls.pool(table, figure.id, "save", 1, save.on)
            if not roll.passed:
                [roll] = yield from fortune.offer(table, figure, [roll], bad=against == "spell")
            if roll.passed:
                table.emit(Shrugged(figure.id, source))
                saved += 1
    return saved


def impact(actor: Figure, target: Figure, criticals: int) -> Condition | None:
    """ "Tabla de efectos según el impacto"."""
    lead = actor.size - target.size
    if lead < 0:
        return Condition.STUNNED if criticals > 1 else None
    return Condition.PRONE if criticals >= 2 - min(lead, 2) + (target.leader and lead > 0) else None


def breaks(table: DungeonTable, figure: Figure, item: str, *, surely: bool = False) -> bool:
    """ "Tirada de rotura". A magic item always gets its roll, and a second one."""
    limit = (gear.shield_of(item) or arms.profile(item)).breaks_on
    magic = gear.is_magic(item)
    if not surely or magic:
        tries = range(1 + magic)
        if not limit or any(rolls.pool(table, figure.id, "breakage", 1, limit + 1).passed for _ in tries):
            return False
    _break(table, figure, item)
    return True


def strain(table: DungeonTable, figure: Figure, item: str, *, surely: bool = False) -> Rule[bool]:
    """As `breaks`, with a chance to spend Fortune on the last roll."""
    limit, magic = (gear.shield_of(item) or arms.profile(item)).breaks_on, gear.is_magic(item)
    if not limit or (surely and not magic) or not fortune.has_any(table.state, figure):
        return breaks(table, figure, item, surely=surely)
    for _ in range(1 + magic):
        if (roll := rolls.pool(table, figure.id, "breakage", 1, limit + 1)).passed:
            return False
    [roll] = yield from fortune.offer(table, figure, [roll], bad=True)
    if not roll.passed:
        _break(table, figure, item)
    return not roll.passed


def _break(table: DungeonTable, figure: Figure, item: str) -> None:
    table.emit(Broke(figure.id, item))
    if item in figure.items:
        handling.lose(table, figure, item)
    else:
        figure.status.broken += (item,)


def _roll(table: DungeonTable, target: Figure, blow: Blow) -> Rule[Roll]:
    actor = blow.actor if blow.actor is not None and blow.actor.side is not target.side else None
    roll = rolls.pool(table, (actor or target).id, "damage", blow.count, min(blow.needs, 6))
    if actor is not None:
        roll = _improved(table, actor, blow, roll)
    if actor and actor.commanded and roll.hits < min(blow.count, asking.vitality_left(table.state, target)):
        [roll] = yield from fortune.offer(table, actor, [roll], bad=False)
    if roll.hits and not (actor is not None and actor.is_hero and target.is_hero):
        above_average = 6 * roll.hits > len(roll.dice) * (7 - min(blow.needs, 6))
        fatal = roll.hits >= asking.vitality_left(table.state, target)
        [roll] = yield from fortune.offer(
            table, target, [roll], bad=roll.hits > 1 and (above_average or fatal), suffered=True
        )
    if actor is not None and 6 in roll.dice:
        for source, _ in asking.about(table.state, actor, Trait.SIXES_ADD_DICE, blow.now, blow.weapon)[:1]:
            roll = replace(roll, dice=(*roll.dice, *(table.dice.die() for _ in range(roll.dice.count(6)))))
            table.emit(Rolled(roll, source))
    return roll


def _improved(table: DungeonTable, actor: Figure, blow: Blow, roll: Roll) -> Roll:
    """No die is rolled again twice."""
    dice, ones = list(roll.dice), [index for index, die in enumerate(roll.dice) if die == 1]
    for source, reroll in asking.about(table.state, actor, "reroll", blow.now, blow.weapon):
        if ones and isinstance(reroll, Reroll) and reroll.roll is Question.DAMAGE:
            count = len(ones) if reroll.which == "ones" else 1
            for index in ones[:count]:
                dice[index] = table.dice.die()
            ones, roll = ones[count:], replace(roll, dice=tuple(dice))
            table.emit(Rolled(roll, source))
    return roll
