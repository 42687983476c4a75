"""The computer rival. It remembers nothing, and sees only its own seat's view."""

from collections.abc import Callable

from engine.core.bots import Advice, Adviser
from engine.core.decisions import Decision
from engine.kingdom.asking import Ask
from engine.kingdom.bots import fighting, travelling, visiting
from engine.kingdom.bots.reasons import Why, advice
from engine.kingdom.views import HeroView, View


def _first(_view: View, _hero: HeroView, decision: Decision) -> Advice:
    return advice(decision.options[0], Why.ANY_WILL_DO)


def _archetype(view: View, _hero: HeroView, decision: Decision) -> Advice:
    """They are evenly matched, and different ones do not compete for the same starting cards."""
    chosen = [hero.archetype for hero in view.heroes]
    return advice(min(decision.options, key=lambda option: chosen.count(option.piece)), Why.ANY_WILL_DO)


def _drain(_view: View, _hero: HeroView, _decision: Decision) -> Advice:
    return advice("lose:single", Why.LEAST_USEFUL)


def _disguise(view: View, hero: HeroView, decision: Decision) -> Advice:
    option = decision.option(f"colour:{visiting.colour_here(view, hero)}")
    return advice(option, Why.BLEND_IN) if option else _first(view, hero, decision)


_ADVISERS: dict[str, Callable[[View, HeroView, Decision], Advice]] = {
    Ask.COLOUR: _first,
    Ask.ARCHETYPE: _archetype,
    Ask.DRAFT: visiting.pick,
    Ask.LAY: travelling.lay,
    Ask.TRAVEL: travelling.travel,
    Ask.MOVE: travelling.move,
    Ask.VISIT: visiting.visit,
    Ask.FIGHT: fighting.fight,
    Ask.CAST: fighting.cast,
    Ask.RETREAT: travelling.move,
    Ask.PICK: visiting.pick,
    Ask.DISCARD: visiting.discard,
    Ask.DRAIN: _drain,
    Ask.LOOK: travelling.look,
    Ask.DISGUISE: _disguise,
    Ask.RETURN: _first,
}


class Adventurer(Adviser):
    def advise(self, view: View, decision: Decision) -> Advice:
        if len(decision.options) == 1:
            return advice(decision.options[0], Why.ONLY_CHOICE)
        return _ADVISERS[decision.kind](view, view.heroes[decision.seat], decision)
