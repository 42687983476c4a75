"""The computer companion. It remembers nothing, and sees only the view."""

from collections.abc import Callable

from engine.core.bots import Advice, Adviser
from engine.core.decisions import Decision, Option
from engine.core.dice import Dice
from engine.mistfall.asking import Ask
from engine.mistfall.bots import acting, sorting, travelling
from engine.mistfall.bots.reasons import Why, advice
from engine.mistfall.content import FOES
from engine.mistfall.forecast import threat_to
from engine.mistfall.reckoning import cards_left, hero_named
from engine.mistfall.state import AnyHero
from engine.mistfall.views import View


def _tie(view: View, _hero: AnyHero | None, decision: Decision) -> Advice:
    margins = {hero.id: cards_left(hero) - 1.5 * threat_to(view, hero) for hero in view.heroes}
    return advice(max(decision.options, key=lambda option: margins[str(option.place)]), Why.STURDIEST)


def _enrage(_view: View, _hero: AnyHero, decision: Decision) -> Advice:
    def attack(option: Option) -> int:
        rage = FOES[str(option.piece)].rage
        return rage.attack if rage else 0

    return advice(min(decision.options, key=attack), Why.WEAKEST)


def _usual(_view: View, _hero: AnyHero | None, decision: Decision) -> Advice:
    return advice(str(decision.default), Why.USUAL)


_FOR_A_HERO: dict[str, Callable[[View, AnyHero, Decision], Advice]] = {
    Ask.TURN: acting.turn,
    Ask.BOOST: acting.boost,
    Ask.REFLEX: acting.reflex,
    Ask.BURY: sorting.bury,
    Ask.DISCARD: sorting.discard,
    Ask.CROWDED: sorting.discard,
    Ask.RESTORE: sorting.restore,
    Ask.RECALL: sorting.recall,
    Ask.ENRAGE: _enrage,
}
_FOR_ANYONE: dict[str, Callable[[View, AnyHero | None, Decision], Advice]] = {
    Ask.TRAVEL: travelling.travel,
    Ask.DEGRADE: travelling.degrade,
    Ask.TIE: _tie,
    Ask.REWARD: sorting.reward,
    Ask.ORDER: _usual,
    Ask.SHED: _usual,
}


class Adventurer(Adviser):
    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def advise(self, view: View, decision: Decision) -> Advice:
        if len(decision.options) == 1:
            return advice(decision.options[0], Why.ONLY_CHOICE)
        if decision.kind == Ask.HERO:
            return advice(Dice(f"{self._seed}:{len(view.heroes)}").pick(decision.options), Why.ANY_WILL_DO)
        hero = hero_named(view, decision.actor)
        if hero and decision.kind in _FOR_A_HERO:
            return _FOR_A_HERO[decision.kind](view, hero, decision)
        return _FOR_ANYONE[decision.kind](view, hero, decision)
