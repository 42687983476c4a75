"""The computer hero. It remembers nothing, and sees only the view."""

from collections.abc import Callable

from engine.core.bots import Advice, Adviser
from engine.core.decisions import DONE, Decision
from engine.dungeon.advanced.asks import Extra
from engine.dungeon.asking import Ask
from engine.dungeon.bots import daring, errands, fighting, reacting, tending, travelling, villain
from engine.dungeon.bots.menu import Menu
from engine.dungeon.bots.reasons import Why, advice
from engine.dungeon.campaign import bot as campaign
from engine.dungeon.careers import bot as careers
from engine.dungeon.combat import zones
from engine.dungeon.combat.asks import Fight
from engine.dungeon.figures import Figure
from engine.dungeon.towns import bot as towns
from engine.dungeon.towns.asks import TOWN
from engine.dungeon.views import View

_NEAR = 5


def _act(view: View, hero: Figure, decision: Decision) -> Advice:
    menu = Menu(decision)
    found = daring.first(view, hero, menu) or tending.remedy(view, hero, menu)
    if found is None and view.fought:
        found = (
            fighting.attack(view, hero, menu)
            or _close_in(view, hero, menu)
            or fighting.watch(view, hero, menu)
        )
    elif found is None and not view.accomplished:
        found = tending.respite(view, hero, menu) or _travel(view, hero, menu) or tending.rummage(menu)
    return found or advice(DONE, Why.NOTHING_MORE)


def _travel(view: View, hero: Figure, menu: Menu) -> Advice | None:
    errand = errands.errand_of(view)
    if errand is None:
        return None
    return travelling.pursue(view, hero, menu, errand) or daring.when_stuck(view, hero, menu, errand)


def _close_in(view: View, hero: Figure, menu: Menu) -> Advice | None:
    """An enemy that cannot be walked to is left alone."""
    if reload := menu.first("reload"):
        return advice(reload, Why.RELOAD)
    if hero.status.turn.attacks or zones.beside(view, hero):
        return None
    goals = tuple(square for one in view.creatures for square in one.squares)
    if errands.remoteness(view, hero, goals) >= errands.DARING:
        return _travel(view, hero, menu)
    if fighting.holds_ground(view) and min(view.distance(one, hero) for one in view.creatures) <= _NEAR:
        return None
    return travelling.approach(view, hero, menu, goals, Why.CLOSE_IN)


_ADVISERS: dict[str, Callable[[View, Figure, Decision], Advice]] = {
    Ask.ACT: _act,
    Ask.FORTUNE: reacting.fortune,
    Ask.RETRY: reacting.retry,
    Ask.FATE: reacting.fate,
    Ask.DODGE: reacting.stand_firm,
    Fight.SURPRISE: reacting.stand_firm,
    Fight.SNAP: reacting.snap_shot,
    Fight.SHELTER: reacting.stand_firm,
    Fight.BLOCK: reacting.block,
    Fight.PUSH: reacting.push,
    Fight.FOLLOW: reacting.follow,
    Fight.FINISH: reacting.throw,
    Fight.DISPEL: reacting.dispel,
    Fight.SIDESTEP: reacting.step_aside,
    Fight.INTERPOSE: reacting.interpose,
    **dict.fromkeys((Ask.BREW, Ask.TEACH, Ask.ADOPT, Ask.LUCK, Fight.GUARD, Fight.SNARE), reacting.avail),
    Extra.LANDING: daring.landing,
    Extra.POUNCE: daring.landing,
}


class Adventurer(Adviser):
    def advise(self, view: View, decision: Decision) -> Advice:
        if len(decision.options) == 1:
            return advice(decision.options[0], Why.ONLY_CHOICE)
        if decision.seat == view.seats and view.dark.human:
            return villain.advise(view, decision)
        if decision.kind == TOWN:
            return towns.advise(view, decision)
        if decision.kind in campaign.KINDS:
            return campaign.advise(view, decision)
        if decision.kind in careers.KINDS:
            return careers.advise(view, decision)
        if decision.kind == Ask.NEXT:
            return travelling.whose_turn(view, decision)
        if decision.kind == Ask.SHARE:
            return tending.share(view, decision)
        return _ADVISERS[decision.kind](view, view.figures[decision.actor], decision)
