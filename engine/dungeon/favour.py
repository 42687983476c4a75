"""How much random play likes each option, so that it gets somewhere."""

from collections import Counter

from engine.core.decisions import DONE, Decision
from engine.dungeon.towns import checks as towns
from engine.dungeon.towns.asks import TOWN

_VERBS = {
    **dict.fromkeys(("open", "reveal", "pick", "solve", "smash", "climb", "attack", "finish"), 60.0),
    **dict.fromkeys(("cast", "throw", "disarm", "examine", "loot", "activate", "defy", "reload"), 15.0),
    **dict.fromkeys(("jump", "take", "identify", "search", "swim", "persuade", "power", "bridge"), 5.0),
    **dict.fromkeys(("face", "stow", "drop", "give", "pay", "shift", "close", "withhold", "end_turn"), 0.1),
    **dict.fromkeys(("equip", "seek", "run", "use", "march", "declare", "dismiss"), 0.5),
    **dict.fromkeys(("mount", "lead", "scale", "let_go"), 2.0),
    **dict.fromkeys(("tether", "unload"), 0.2),
    "move": 1.0,
    **dict.fromkeys(("lift", "habit", "vigil", "discard", "hand", "arm", "outfit", "land", "take_off"), 1.0),
    "endure": 3.0,
    "leave": 0.02,
    "withdraw": 0.01,
    "abandon": 0.05,
    "delve": 100.0,
    **dict.fromkeys(("part", "recall"), 1.0),
    **dict.fromkeys(("stay", "go_out", "camp"), 4.0),
    "keep": 3.0,
    DONE: 3.0,
}
"""For all the options of a verb together."""
_USUAL = 20.0


def favours(decision: Decision) -> list[float]:
    if decision.kind == TOWN:
        return towns.favours(decision)
    verbs = [option.verb for option in decision.options]
    shares = {verb: _VERBS.get(verb, _USUAL) / count for verb, count in Counter(verbs).items()}
    if decision.kind == "share":
        shares["give"] = 1.0
    elif decision.kind == "fortune":
        shares["reroll"] = 0.01 if decision.routine else 0.3
    weights = [shares[verb] for verb in verbs]
    if "move" in shares or "leave" in shares or "travel" in shares:
        gains = [int(option.detail("nearer") or 0) for option in decision.options]
        if best := max(gains):
            pull = 30 / gains.count(best)
            weights = [weight + pull * (gain == best) for weight, gain in zip(weights, gains, strict=True)]
    return weights
