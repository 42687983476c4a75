"""The computer in a human Dark Player's seat. It remembers nothing, and sees only that seat's view."""

from engine.core.bots import Advice
from engine.core.decisions import DONE, Decision, Option
from engine.dungeon.asking import KEEP, Ask
from engine.dungeon.bots import daring, plotting
from engine.dungeon.bots.menu import Menu, number
from engine.dungeon.bots.reasons import Why, advice, percent
from engine.dungeon.combat import powers, zones
from engine.dungeon.combat.asks import Fight
from engine.dungeon.dark import errands, plans, steps
from engine.dungeon.dark.plans import Plan
from engine.dungeon.effects import asking
from engine.dungeon.figures import Figure
from engine.dungeon.footing import in_pit
from engine.dungeon.grid import FAR
from engine.dungeon.human.arming import UNVEIL
from engine.dungeon.human.state import Scheme
from engine.dungeon.items import gear
from engine.dungeon.spending import has_action
from engine.dungeon.terms import facing_to, place_of, span
from engine.dungeon.views import View

_EAGER: dict[str, Why] = {
    Ask.FATE: Why.CHEAT_DEATH,
    Ask.RETRY: Why.REROLL,
    Fight.BLOCK: Why.SPARE_CREATURE,
    Fight.SNAP: Why.FREE_SHOT,
    Fight.DISPEL: Why.DISPEL,
    Fight.PUSH: Why.PRESS,
    Fight.FOLLOW: Why.PRESS,
    Fight.SURPRISE: Why.PRESS,
    Fight.FINISH: Why.BETTER_ODDS,
    Fight.SIDESTEP: Why.STEP_ASIDE,
}


def advise(view: View, decision: Decision) -> Advice:
    if decision.kind in tuple(Scheme):
        return plotting.advise(view, decision)
    if decision.kind == Ask.NEXT:
        return _whose_turn(view, Menu(decision))
    if decision.kind == Ask.ACT:
        return _act(view, view.figures[decision.actor], decision)
    first = decision.options[0]
    if decision.kind in _EAGER or not decision.option(KEEP.id):
        return advice(first, _EAGER.get(decision.kind, Why.PRESS), chance=number(first, "chance"))
    return advice(KEEP, Why.SAVE_FORTUNE if decision.kind == Ask.FORTUNE else Why.STAND_FIRM)


def _whose_turn(view: View, menu: Menu) -> Advice:
    hand = menu.first("hand")
    if hand and not hand.detail("looked") and view.in_combat:
        return advice(hand, Why.LOOK_AT_HAND)
    ready = (menu.first("activate", piece=one.id) for one in steps.in_order(view))
    return advice(next(filter(None, ready)), Why.CREATURE_NEXT)


def _act(view: View, creature: Figure, decision: Decision) -> Advice:
    menu = Menu(decision)
    if cure := daring.cure(creature, menu):
        return advice(cure, Why.RECOVER)
    if weapon := menu.first(UNVEIL) or _rearm(view, creature, menu):
        return advice(weapon, Why.STRENGTHEN if weapon.verb == UNVEIL else Why.BETTER_ODDS)
    if trade := menu.first("flee", "steal"):
        return advice(trade, Why.ROB)
    for option in menu.all("power"):
        if option.place == creature.id and _is_free(view, creature, option):
            return advice(option, Why.SUPPORT)
    if (wings := menu.first("take_off")) and plans.behaviour_of(creature).flies:
        return advice(wings, Why.CLOSE_IN)
    if (reload := menu.first("reload")) and not zones.beside(view, creature):
        return advice(reload, Why.RELOAD)
    found = _attack(view, creature, decision) if view.heroes else None
    if view.heroes and not creature.status.turn.attacks:
        found = found or _support(view, creature, decision) or _advance(view, creature, menu)
    return found or _face(view, creature, decision) or advice(DONE, Why.NOTHING_MORE)


def _rearm(view: View, creature: Figure, menu: Menu) -> Option | None:
    """A bow while no hero is beside it, and otherwise a blade. With no weapon at all, it picks one up."""

    def rank(item: str) -> int:
        weapon = gear.weapon_of(item)
        if weapon is None or item in creature.status.thrown:
            return 0
        return 2 * weapon.melee if engaged else 1 + (weapon.shoots and not weapon.thrown)

    if not has_action(creature):
        return None
    engaged, held = bool(zones.beside(view, creature)), creature.hands
    best = max(menu.all("equip"), key=lambda one: rank(str(one.piece)), default=None)
    if best and rank(str(best.piece)) > max(map(rank, held), default=0):
        return best
    return None if any(map(gear.weapon_of, creature.items)) else menu.first("take")


def _is_free(view: View, creature: Figure, option: Option) -> bool:
    power = powers.powers_of(view, creature).get(str(option.detail("what")))
    return power is not None and power.takes == "start" and option.detail("what") not in creature.status.used


def _attack(view: View, creature: Figure, decision: Decision) -> Advice | None:
    """It goes for the hero whom it would bring nearest to falling."""
    if not (has_action(creature) or creature.status.turn.attacks):
        return None

    def first_step(plan: Plan) -> Option | None:
        path = plan.route.path
        return decision.option(f"move:{place_of(path[-1])}" if path else plan.choice.option.id)

    def merit(plan: Plan) -> tuple[bool, float]:
        left = max(1, asking.vitality_left(view, plan.victims[0]))
        return not plan.route.leaves, len(plan.victims) * (plan.forecast.wounds + 0.1) / left

    open_to_it = [
        one for one in plans.plans_for(view, creature, mobile=not creature.act.spent) if first_step(one)
    ]
    if not open_to_it:
        return None
    best = max(open_to_it, key=merit)
    option, chance = first_step(best), percent(best.forecast.chance)
    assert option is not None
    return advice(
        option, Why.STALK if best.route.path else Why.MAUL, target=best.victims[0].id, chance=chance
    )


def _support(view: View, creature: Figure, decision: Decision) -> Advice | None:
    useful = (decision.option(plan.choice.option.id) for plan in plans.support(view, creature))
    option = next(filter(None, useful), None) if view.in_combat else None
    return advice(option, Why.SUPPORT) if option else None


def _advance(view: View, creature: Figure, menu: Menu) -> Advice | None:
    if in_pit(view, creature) and (climb := menu.first("climb")):
        return advice(climb, Why.CROSS)
    if (door := errands.door_in_the_way(view, creature)) and (opening := menu.first("open", place=door.id)):
        return advice(opening, Why.CROSS)
    if creature.act.spent or zones.holders(view, creature):
        return None
    costs, _ = errands.way_to_heroes(view, creature)
    walk = errands.nearer_route(view, creature, costs)
    if walk is None:
        return None
    if (run := menu.first("run")) and errands.should_run(view, creature, costs, walk):
        return advice(run, Why.CLOSE_IN)
    ways = menu.squares("move")
    end = (
        walk.path[-1]
        if walk.path[-1] in ways
        else min(ways, key=lambda one: costs.get(one, FAR), default=None)
    )
    return advice(ways[end], Why.CLOSE_IN) if end else None


def _face(view: View, creature: Figure, decision: Decision) -> Advice | None:
    nearest = min(view.heroes, key=lambda hero: span(hero.square, creature.square), default=None)
    turn = decision.option(f"face:{facing_to(creature.square, nearest.square)}") if nearest else None
    return advice(turn, Why.FACE_HEROES) if turn else None
