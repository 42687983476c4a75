"""How much random play likes each option, so that it gets somewhere."""

from engine.core.decisions import DONE, Decision, Option

_VERBS = {"attack": 6, "press": 6, "explore": 12, "buy": 3, "roll": 4, DONE: 3, "stow": 0.05, "sell": 0.3}
_SITES = {"enchanted": 30, "home": 100}


def favours(decision: Decision) -> list[float]:
    return [_weight(option) for option in decision.options]


def _weight(option: Option) -> float:
    verb = option.verb
    if verb != "move":
        return _VERBS.get(verb, 1)
    # Long moves keep a pawn from dithering.
    pull = 3 if option.detail("nearer") else 1
    return pull * _SITES.get(str(option.detail("site")), 1) * (1 + str(option.detail("path")).count(" ")) ** 2
