"""Melee attacks ("Cuerpo a cuerpo")."""

from engine.core.decisions import Option, Rule
from engine.dungeon import rolls
from engine.dungeon.advanced import bonds, hooks
from engine.dungeon.advanced import reach as long_weapons
from engine.dungeon.asking import KEEP, ask
from engine.dungeon.combat import arms, attacks, circumstances, hitting, pushing, zones
from engine.dungeon.combat.arms import MELEE
from engine.dungeon.combat.asks import Fight
from engine.dungeon.combat.attacks import Attack
from engine.dungeon.combat.blows import Cause
from engine.dungeon.combat.content import UNARMED
from engine.dungeon.combat.events import Attacked, AttackSettled, Sheltered
from engine.dungeon.dice import Roll
from engine.dungeon.effects import asking, changes, deeds
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Condition, Moment, Question, Trait, When
from engine.dungeon.effects.vocabulary import Circumstances, Compel, Disarm, Strike
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import DIRECTIONS, HUGE, LARGE, facing_to

LEADER_RANK = 4


def strike(table: DungeonTable, attack: Attack) -> Rule[Circumstances]:
    """Returns the circumstances of the attacker's dice."""
    state, actor, target = table.state, attack.actor, attack.target
    if attack.automatic:
        table.emit(AttackSettled(actor.id, target.id, "hit"))
        yield from _hit(table, attack, None, asking.NOTHING)
        return asking.NOTHING
    actor.status.wielding, target.status.wielding = attack.weapon, attack.guard
    mine, theirs, won = yield from rolls.opposed(
        table,
        rolls.Entrant(actor, Attribute.MELEE, "melee", attack.now, attack.terms),
        rolls.Entrant(target, Attribute.MELEE, "defence", attack.guarding, attack.defence),
        attack.wins_ties,
    )
    actor.status.wielding = target.status.wielding = None
    won = won and not mine.fumble
    criticals, rolled = read(state, mine, actor, target, attack.now, attack.weapon)
    _, met = read(state, theirs, target, actor, attack.guarding, attack.guard)
    outcome = "hit" if won else "fumble" if mine.fumble else "miss"
    table.emit(AttackSettled(actor.id, target.id, outcome, criticals if won else 0))
    if theirs.fumble:
        yield from hitting.mishandle(table, target, attack.shield or attack.guard or UNARMED, actor.square)
    if mine.fumble:
        yield from hitting.mishandle(table, actor, attack.weapon, target.square)
        changes.cut_short(actor)
        yield from hooks.fumbled(table, actor)
    if won:
        yield from _hit(table, attack, criticals, rolled)
    elif not theirs.fumble:
        yield from _repel(table, attack, attack.guarding | met)
    yield from deeds.fire(table, actor, Moment.ROLLED, target, attack.now | rolled, attack.weapon)
    yield from deeds.fire(table, target, Moment.ROLLED, actor, attack.guarding | met, attack.guard)
    return rolled


def read(
    scene: Scene, roll: Roll, figure: Figure, foe: Figure, now: Circumstances, weapon: str | None
) -> tuple[int, Circumstances]:
    """A roll's criticals and circumstances."""
    lowest = 6 - asking.attribute(scene, figure, Question.CRITICAL_RANGE, now, weapon)
    criticals = sum(die >= lowest for die in roll.dice)
    agility = asking.attribute(scene, foe, Attribute.AGILITY)
    return criticals, frozenset(
        circumstances.of_dice(roll.dice, criticals, fumble=roll.fumble, agility=agility)
    )


def hit_freely(
    table: DungeonTable, actor: Figure, target: Figure, criticals: int | None = None
) -> Rule[None]:
    """With its best weapon, and no roll."""
    weapon = best_weapon(table.state, actor)
    table.emit(Attacked(actor.id, target.id, weapon, "free"))
    attack = attacks.plan(table.state, actor, weapon, target, MELEE)
    yield from hitting.land(table, attack, criticals, frozenset(circumstances.of_dice((), criticals or 0)))


def best_weapon(scene: Scene, figure: Figure) -> str:
    return max(
        arms.melee_weapons(scene, figure), key=lambda one: (used := arms.profile(one)).damage - used.armour
    )


def by_deed(table: DungeonTable, deed: Compel | Strike | Disarm, target: Figure, cause: Cause) -> Rule[None]:
    state = table.state
    weapon = best_weapon(state, target)
    if isinstance(deed, Disarm):
        hitting.let_fall(table, target, weapon, target.square)
    elif isinstance(deed, Strike):
        if cause.actor is not None and cause.actor.here:
            criticals = (When.CRITICAL in cause.now) + (When.DOUBLE_CRITICAL in cause.now)
            yield from hit_freely(table, cause.actor, target, criticals)
    elif asking.can_act(state, target):
        reach = arms.reach_of(state, target, weapon)
        if near := [
            one for one in state.allies_of(target) if attacks.within_reach(state, target, one, reach)
        ]:
            friend = table.dice.pick(near)
            table.emit(Attacked(target.id, friend.id, weapon, MELEE))
            yield from strike(table, attacks.plan(state, target, weapon, friend, MELEE))


def fears(scene: Scene, figure: Figure, foe: Figure) -> bool:
    """ "Temible": whether it must test its Courage before they fight."""
    if not asking.has(scene, foe, Trait.FEARSOME) or figure.status.braved >= _rank(foe):
        return False
    if foe.size <= figure.size and asking.has(scene, figure, Trait.FEARSOME):
        return False
    return not asking.immune(scene, figure, Condition.FRIGHTENED)


def brave(table: DungeonTable, figure: Figure, foe: Figure) -> Rule[bool]:
    """Returns False if it is too frightened to attack."""
    state = table.state
    if mount := bonds.mount_of(state, figure):
        yield from brave(table, mount, foe)
    if not fears(state, figure, foe):
        return True
    if Condition.FRIGHTENED in figure.status.conditions:
        return foe.size < LARGE
    now = circumstances.of_foe(state, figure, foe)
    extra = [Term("rule:huge_terror", -1)] if foe.size == HUGE > figure.size else []
    roll = yield from rolls.test(table, figure, Attribute.COURAGE, "fear", now=now, extra=extra)
    if roll.passed:
        figure.status.braved = _rank(foe)
        return True
    changes.inflict(table, figure, Condition.FRIGHTENED)
    return foe.size < LARGE and not roll.fumble


def offer_shelter(table: DungeonTable, attack: Attack) -> Rule[None]:
    """ "Escudarse"."""
    hero = attack.target
    if hero.commanded and attack.shield and not hero.status.sheltering and not attack.automatic:
        shelter = Option("shelter", attack.shield)
        if (yield from ask(hero, Fight.SHELTER, [shelter, KEEP], routine=KEEP.id)) == shelter:
            hero.status.sheltering = True
            table.emit(Sheltered(hero.id))


def _rank(figure: Figure) -> int:
    return LEADER_RANK if figure.leader else figure.level


def _hit(table: DungeonTable, attack: Attack, criticals: int | None, rolled: Circumstances) -> Rule[None]:
    state, actor, target = table.state, attack.actor, attack.target
    if attack.distance > arms.reach_of(state, actor, attack.weapon) and zones.is_kept_off(
        state, actor, target
    ):
        if step := long_weapons.way_in(state, actor, target):
            yield from pushing.force(table, actor, step, "follow")
        if not (actor.here and target.here):
            return
    square = min(
        target.squares, key=lambda one: abs(one[0] - actor.square[0]) + abs(one[1] - actor.square[1])
    )
    wounds = yield from hitting.land(
        table, attack, criticals, rolled, pinned=pushing.is_pinned(state, actor, target)
    )
    if wounds is None or not actor.here or actor.side is target.side:
        return
    pushed = target.here and (yield from pushing.push(table, actor, target))
    worthwhile = actor.commanded or (pushed and target.here)
    if worthwhile and (pushed or not target.here) and not arms.profile(attack.weapon).long:
        yield from pushing.follow(table, actor, square, routine=not target.here)
        if actor.commanded and square in actor.squares:
            actor.spend(facing_foe=None)
    elif pushed and target.here and (_has_lost_touch(state, attack) or long_weapons.wields(state, actor)):
        east, south = DIRECTIONS[facing_to(actor.square, square)]
        yield from pushing.follow(table, actor, (actor.square[0] + east, actor.square[1] + south))


def _has_lost_touch(scene: Scene, attack: Attack) -> bool:
    """ "Ímpetu": it has an attack left, and its own push has left it nobody to strike."""
    actor, reach = attack.actor, arms.reach_of(scene, attack.actor, attack.weapon)
    if not arms.attacks_left(scene, actor, MELEE, attack.now, attack.weapon):
        return False
    return not any(attacks.within_reach(scene, actor, one, reach) for one in scene.enemies_of(actor))


def _repel(table: DungeonTable, attack: Attack, now: Circumstances) -> Rule[None]:
    """A defender who wins may push with a shield or a long weapon. An attacker not yet done steps up."""
    state, actor, target = table.state, attack.actor, attack.target
    yield from deeds.fire(table, target, Moment.PARRIED, actor, now, attack.guard)
    shield = gear.shield_of(attack.shield) if attack.shield else None
    able = (shield and shield.pushes) or arms.profile(attack.guard or UNARMED).long
    if not able or When.FROM_BEHIND in attack.now or actor.side is target.side:
        return
    if not (actor.here and asking.can_act(state, target) and zones.adjacent(state, actor, target)):
        return
    square = actor.square
    pushed = yield from pushing.push(table, target, actor, routine=True)
    if (
        pushed
        and asking.can_act(state, actor)
        and arms.attacks_left(state, actor, MELEE, attack.now, attack.weapon)
    ):
        yield from pushing.follow(table, actor, square)
