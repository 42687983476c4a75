""" "Comportamiento general": one creature's activation."""

from engine.core.decisions import Rule
from engine.dungeon import moving, spending, turns
from engine.dungeon.combat import arms, choices, offers, zones
from engine.dungeon.dark import errands, knacks, obstructions, plans, targets, thieving
from engine.dungeon.dark.events import ErrandChosen, TargetChosen
from engine.dungeon.dark.plans import Plan
from engine.dungeon.effects import asking
from engine.dungeon.figures import Figure
from engine.dungeon.state import DungeonTable, State


def activate(table: DungeonTable, figure: Figure) -> Rule[None]:
    state = table.state
    yield from turns.begin_activation(table, figure)
    if knacks.is_able(state, figure):
        errands.take_wing(table, figure)
    if knacks.is_able(state, figure) and not (yield from thieving.ply_trade(table, figure)):
        yield from _act(table, figure)
    if figure.here and state.heroes and asking.can_act(state, figure):
        errands.face_the_heroes(table, figure)
    if figure.here:
        yield from turns.tread_water(table, figure)
    turns.end_activation(table, figure)


def _act(table: DungeonTable, figure: Figure) -> Rule[None]:
    state = table.state
    if (yield from knacks.begin(table, figure)):
        return
    errands.open_door(table, figure)
    yield from obstructions.use_up(table, figure)
    if (yield from obstructions.raise_alarm(table, figure)) or (yield from _support(table, figure)):
        return
    if (yield from _attack(table, figure)):
        if knacks.is_able(state, figure) and plans.behaviour_of(figure).keeps_away:
            yield from errands.step_back(table, figure)
    elif not (yield from _reload(table, figure)):
        yield from errands.advance(table, figure)


def _support(table: DungeonTable, figure: Figure) -> Rule[bool]:
    """The die is rolled only if there is something useful to do. It helps the most, or the best."""
    open_to_it = plans.support(table.state, figure) if table.state.in_combat else []
    if not open_to_it or (die := table.dice.die()) < plans.behaviour_of(figure).supports_on:
        return False

    def good(plan: Plan) -> tuple[int, tuple[bool, bool, int]]:
        return len(plan.affected), max((one.leader, one is not figure, one.value) for one in plan.affected)

    best = max(map(good, open_to_it))
    plan = table.dice.pick([one for one in open_to_it if good(one) == best])
    table.emit(TargetChosen(figure.id, plan.affected[0].id, plan.source, "support", die))
    yield from knacks.perform(table, figure, plan.choice)
    return True


def _attack(table: DungeonTable, figure: Figure) -> Rule[bool]:
    """Each of its attacks, with at most one move among them. Returns whether it set about any."""
    state, dark = table.state, table.state.dark
    mobile, begun = True, False
    if _must_reload(state, figure):
        return False
    while knacks.is_able(state, figure) and _has_attack_left(state, figure):
        found = plans.plans_for(state, figure, mobile=mobile, avoid=dark.last_power.get(figure.id))
        if not found:
            break
        plan, why, die = targets.choose(state, figure, found, dark.attacked, table.dice)
        table.emit(TargetChosen(figure.id, plan.victims[0].id, plan.source, why, die))
        begun = True
        if plan.route.path:
            mobile = False
            if plan.route.leaves:
                table.emit(ErrandChosen(figure.id, "disengage", plan.victims[0].id))
            yield from moving.walk(table, figure, plan.route.path)
            if not knacks.is_able(state, figure) or plan.choice not in choices.choices(
                state, figure, squares=False
            ):
                continue
        dark.attacked += tuple(one.id for one in plan.victims)
        dark.last_power.pop(figure.id, None)
        if plan.choice.how == arms.POWER:
            dark.last_power[figure.id] = plan.source
        yield from knacks.perform(table, figure, plan.choice)
    return begun


def _has_attack_left(state: State, figure: Figure) -> bool:
    return spending.has_action(figure) or bool(figure.status.turn.attacks)


def _must_reload(state: State, figure: Figure) -> bool:
    return bool(figure.status.unloaded) and not zones.beside(state, figure)


def _reload(table: DungeonTable, figure: Figure) -> Rule[bool]:
    if not _must_reload(table.state, figure):
        return False
    for option in offers.options(table.state, figure):
        if option.verb == "reload":
            table.emit(ErrandChosen(figure.id, "reload"))
            yield from offers.perform(table, figure, option)
            return True
    return False
