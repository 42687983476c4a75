"""What the adventurer makes of the advanced rules: mounts, a giant, and a leap that is likely to come off."""

from engine.core.bots import Advice
from engine.core.decisions import DONE, Decision, Option
from engine.dungeon.advanced import beasts, bonds, purchases
from engine.dungeon.bots import errands
from engine.dungeon.bots.menu import Menu, number
from engine.dungeon.bots.reasons import Why, advice, percent
from engine.dungeon.combat import arms
from engine.dungeon.dice import chance_to_pass
from engine.dungeon.figures import Figure
from engine.dungeon.views import View

_LIKELY, _WALKING_DISTANCE, _WORTH_RIDING, _AT_HEEL = 0.7, 3, 9, 2


def first(view: View, hero: Figure, menu: Menu) -> Advice | None:
    """What comes before all else in an activation."""
    if bonds.climb_of(view, hero):
        return advice(menu.first("scale") or menu.first("let_go") or DONE, Why.CROSS)
    if not view.fought and (down := menu.first("let_go")):
        return advice(down, Why.CROSS)
    for leap in menu.all("pounce"):
        if (chance := chance_to_pass(number(leap, "bonus"), number(leap, "needs"))) >= _LIKELY:
            return advice(leap, Why.ATTACK, chance=percent(chance))
    return _giant(view, hero, menu) or _saddle(view, hero, menu)


def when_stuck(view: View, hero: Figure, menu: Menu, errand: errands.Errand) -> Advice | None:
    """A rider who can get no nearer to what it has to do goes on foot, backing off for room if it must."""
    idle = not (hero.act.spent or hero.act.quick) and errand.worker in (None, hero.id)
    if not idle or bonds.mount_of(view, hero) is None:
        return None
    aside = min(menu.all("move"), key=lambda one: number(one, "cost"), default=None)
    return _alight(view, hero, menu, errand.squares) or (advice(aside, Why.DISMOUNT) if aside else None)


def _alight(view: View, hero: Figure, menu: Menu, goals: tuple[tuple[int, int], ...]) -> Advice | None:
    """On the side that is nearest to where it is going."""
    costs, _ = errands.costs_for(view, hero, goals)
    squares = menu.squares("dismount")
    best = min(squares, key=lambda one: costs.get(one, errands.FAR), default=None)
    return None if best is None else advice(squares[best], Why.DISMOUNT)


def for_the_leader(view: View, menu: Menu) -> Option | None:
    """In a human Dark Player's seat, it buys its Leader a steed and one cure."""
    for option in menu.all("outfit"):
        creature, design = view.figures[str(option.piece)], str(option.detail("design"))
        lacks = purchases.heals(design) and not any(map(purchases.heals, creature.pack))
        if creature.leader and (lacks or design == beasts.STEED):
            return option
    return None


def cure(creature: Figure, menu: Menu) -> Option | None:
    hurt = 2 * creature.wounds >= creature.attributes.vitality
    return next((one for one in menu.all("quaff") if hurt and purchases.heals(str(one.piece))), None)


def landing(_view: View, _hero: Figure, decision: Decision) -> Advice:
    return advice(decision.options[0], Why.STEP_ASIDE)


def _giant(view: View, hero: Figure, menu: Menu) -> Advice | None:
    """It waits for one that has failed to stir, rather than leave it out of earshot."""
    for other in filter(beasts.is_tame_giant, view.allies_of(hero)):
        behind = view.distance(hero, other) > _AT_HEEL
        if (rouse := menu.first("command")) and (view.fought or (behind and not hero.act.spent)):
            return advice(rouse, Why.ROUSE)
        if (
            behind
            and not view.fought
            and other.id in view.advanced.commanded
            and beasts.is_dormant(view, other)
        ):
            return advice(DONE, Why.KEEP_TOGETHER)
    return None


def _saddle(view: View, hero: Figure, menu: Menu) -> Advice | None:
    """It rides into a melee and over long distances, and otherwise leads its mount."""
    own = [one for one in menu.all("mount", "lead") if view.figures[str(one.place)].owner == hero.id]
    riding = bonds.mount_of(view, hero) is not None
    if hero.act.quick or not (own or riding):
        return None
    if view.fought:
        wanted = not (hero.spells or arms.ranged_weapons(view, hero))
        if riding and not wanted and not hero.act.spent:
            return _alight(view, hero, menu, (hero.square,))
    else:
        errand = errands.errand_of(view)
        away = errands.remoteness(view, hero, errand.squares) if errand else 0
        if errand and riding and away <= _WALKING_DISTANCE and errand.worker == hero.id:
            return _alight(view, hero, menu, errand.squares)
        wanted = _WORTH_RIDING <= away < errands.DARING
    chosen = next((one for one in own if (one.verb == "mount") == wanted), None)
    return advice(chosen, Why.RIDE) if chosen else None
