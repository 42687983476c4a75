"""A hit lands: the block, the damage and the knockdown. Also what a fumble does to a weapon."""

from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon import fortune, rolls
from engine.dungeon.advanced import modifiers
from engine.dungeon.asking import ask
from engine.dungeon.combat import arms, blows, damage
from engine.dungeon.combat.asks import Fight
from engine.dungeon.combat.attacks import Attack
from engine.dungeon.combat.content import UNARMED
from engine.dungeon.combat.events import Blocked
from engine.dungeon.effects import asking, changes, deeds
from engine.dungeon.effects.status import Lasting, Term
from engine.dungeon.effects.terms import Attribute, Condition, Moment, Trait, Until, When
from engine.dungeon.effects.vocabulary import Circumstances, Harm, Modifier
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.pieces import Dropped
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Square

_OFF_BALANCE = (Modifier(to=Attribute.MELEE, by=-1, when=(When.ATTACKING,)),)


def land(
    table: DungeonTable, attack: Attack, criticals: int | None, rolled: Circumstances, *, pinned: bool = False
) -> Rule[int | None]:
    """Returns the Vitality lost, or None if Fortune cancelled the blow. `criticals` is None with no roll."""
    state, actor, target, weapon = table.state, attack.actor, attack.target, attack.weapon
    now = attack.now | rolled
    condition = damage.impact(actor, target, criticals or 0)
    if criticals and target.size <= actor.size and modifiers.couches(state, actor, weapon, now):
        condition = Condition.PRONE
    wounds: int | None = 0
    blocked = yield from _block(table, attack, criticals or 0, rolled)
    if not blocked:
        blow = blows.of_attack(state, attack, criticals, rolled, pinned=pinned)
        if asking.has(state, actor, Trait.THROWS_FOES, now, weapon):
            condition = yield from _finish(actor, target)
            if condition is Condition.PRONE:
                blow.dice = (Term("rule:throw", 1),)
        wounds = yield from damage.suffer(table, target, blow)
    if wounds is None:
        return None
    changes.shake_off(table, target, Condition.IMMOBILE)
    if condition and not asking.has(state, actor, Trait.NO_KNOCKDOWN, now, weapon):
        yield from deeds.fell(table, target, condition)
    if not blocked:
        yield from deeds.fire(table, actor, Moment.HIT, target, now, weapon)
    if wounds:
        yield from deeds.fire(table, actor, Moment.WOUNDS, target, now, weapon, wounds)
    if attack.how == arms.MELEE:
        yield from deeds.fire(table, target, Moment.STRUCK, actor, attack.felt)
    return wounds


def fumble_with(table: DungeonTable, figure: Figure, item: str, square: Square | None) -> None:
    """It may break. If not, it falls on the rival's `square`, unless it is an artificial Dark Player's.

    A bare hand that breaks leaves its owner stunned for the adventure.
    """
    if item == UNARMED:
        if not rolls.pool(table, figure, "breakage", 1, arms.profile(item).breaks_on + 1).passed:
            changes.lay(table, figure, Lasting(f"item:{item}", Until.ADVENTURE, (), Condition.STUNNED))
    elif not damage.breaks(table, figure, item) and square is not None and figure.commanded:
        let_fall(table, figure, item, square)


def mishandle(table: DungeonTable, figure: Figure, item: str, square: Square | None) -> Rule[None]:
    """As `fumble_with`, with a chance to spend Fortune on the roll."""
    if item == UNARMED or not fortune.has_any(table.state, figure):
        fumble_with(table, figure, item, square)
    elif not (yield from damage.strain(table, figure, item)) and square is not None and figure.commanded:
        let_fall(table, figure, item, square)


def let_fall(table: DungeonTable, figure: Figure, item: str, square: Square) -> None:
    if item in figure.hands and gear.hands_for(item):
        state = table.state
        state.board = replace(state.board, dropped=(*state.board.dropped, Dropped(item, square)))
        handling.lose(table, figure, item, "dropped")


def risks(figure: Figure, item: str) -> Rule[bool]:
    """Whether it puts its shield or weapon in the way, at some cost. A creature always does."""
    if not figure.commanded:
        return True
    block = Option("block", item)
    return (yield from ask(figure, Fight.BLOCK, [block, Option("endure")], routine=block.id)) == block


def _block(table: DungeonTable, attack: Attack, criticals: int, rolled: Circumstances) -> Rule[bool]:
    state, actor, target = table.state, attack.actor, attack.target
    found = blows.block_of(state, attack, criticals, rolled)
    if found is None or found[0] not in target.items:
        return False
    item, needs = found
    now = attack.now | rolled
    breakers = {source for source, _ in asking.about(state, actor, Trait.BREAKS_SHIELDS, now, attack.weapon)}
    surely = asking.has(state, actor, Trait.SHATTERS_SHIELDS) or (
        actor.size > target.size and len(breakers) > 1
    )
    if (breakers or surely or item != attack.shield) and not (yield from risks(target, item)):
        return False
    roll = rolls.pool(table, target, "block", 1, needs)
    if not roll.passed and target.status.sheltering:
        roll = rolls.pool(table, target, "block", 1, needs)
    elif not roll.passed:
        [roll] = yield from fortune.offer(table, target, [roll], bad=False)
    if not roll.passed:
        return False
    table.emit(Blocked(target.id, item))
    if item != attack.shield:
        changes.bestow(table, target, "rule:parried", _OFF_BALANCE, Until.TURNS, 1)
        return True
    if (breakers or surely) and (yield from damage.strain(table, target, item, surely=surely)):
        yield from deeds.do(table, (Harm(dice=1),), actor, target, "rule:broken_shield")
    return True


def _finish(actor: Figure, target: Figure) -> Rule[Condition]:
    """A martial artist stuns or throws. A creature always throws, and nobody throws a Leader."""
    if target.leader:
        return Condition.STUNNED
    if (
        actor.commanded
        and (yield from ask(actor, Fight.FINISH, [Option("stun"), Option("throw")])).id == "stun"
    ):
        return Condition.STUNNED
    return Condition.PRONE
