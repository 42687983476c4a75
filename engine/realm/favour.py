"""The leanings of random play, so that it explores, trades and fights rather than wanders off or dithers."""

from engine.core.decisions import DONE, Decision, Option
from engine.realm.asking import Ask
from engine.realm.terms import EDGE

_WEIGHTS = {
    "suicide": 0.002,
    "retire": 0.1,
    "clear": 0.1,
    "pass": 0.1,
    "back": 0.2,
    "unhide": 0.05,
    "untarget": 0.1,
    "belongings": 0.2,
    "add:search": 4.0,
    "add:hide": 4.0,
    "add:hire": 2.0,
    "add:blank": 0.2,
    "fight": 0.08,
    "spread": 30.0,
    "offer": 4.0,
    "boon": 3.0,
    "drinks": 0.2,
    "abandon": 0.03,
    "set_down": 0.06,
    "add:cache": 0.5,
    "store": 0.4,
    "deactivate": 0.05,
    "pin": 0.1,
    "loot": 8.0,
    "locate": 4.0,
    "lure": 0.1,
    "place": 0.03,
    "withdraw": 0.1,
    "flip": 0.1,
    "run": 0.3,
    "follow": 0.3,
    "escort": 0.05,
    "stop": 0.1,
    "leave": 0.1,
    "deal": 0.1,
    "gold": 0.3,
    "take": 200.0,
    "charge": 0.2,
    "deploy": 0.3,
    "add:enchant": 3.0,
    "cast": 4.0,
    "release": 0.02,
    "energize": 6.0,
    "runes": 6.0,
    "study": 3.0,
    "unaim": 0.2,
    "aim_all": 4.0,
}
"""By an option's id, or else by its verb."""
_FINISHING: dict[str, float] = {
    Ask.PLAN: 0.5,
    Ask.TARGET: 0.3,
    Ask.LURE: 6.0,
    Ask.REST: 0.2,
    Ask.BLOCK: 20.0,
    Ask.PAY: 10.0,
    Ask.CACHE: 3.0,
    Ask.SALE: 3.0,
    Ask.PICK_UP: 1.0,
    Ask.DEAL: 6.0,
    Ask.MIDNIGHT: 1.0,
    Ask.GOALS: 20.0,
    Ask.SPELLS: 4.0,
    Ask.PHASE: 0.5,
    Ask.SPELL_TARGET: 0.5,
}
_NEAR, _AIMLESS, _REMOTE, _TREACHEROUS = 2.0, 0.002, 0.02, 0.02


_PLAIN: dict[str, float] = {}
"""By option id, worked out once: a plan has over a hundred options, and most decisions are plans."""


def _plain(option_id: str) -> float:
    if option_id not in _PLAIN:
        if option_id.startswith(("add:peer:", "add:remote_enchant:")):
            _PLAIN[option_id] = _REMOTE
        elif option_id.startswith(("add:move:", "add:fly:")):
            _PLAIN[option_id] = _AIMLESS
        else:
            _PLAIN[option_id] = _WEIGHTS.get(option_id) or _WEIGHTS.get(option_id.partition(":")[0], 1.0)
    return _PLAIN[option_id]


def _with_details(option: Option) -> float:
    detail = option.details[0][0]
    if detail == "near" and option.place != EDGE:
        return _NEAR
    return _TREACHEROUS if detail == "treachery" else _plain(option.id)


def _finishing(decision: Decision) -> float:
    count = len(decision.options)
    if not decision.routine and decision.kind == Ask.MELEE:
        # An attack and a maneuver are usually both played first.
        played = [other for other in decision.options if other.place == "hand" and other.verb == "withdraw"]
        return count * (0.02, 0.1, 3.0)[min(2, len(played))]
    return _FINISHING.get(decision.kind, count * 3 if decision.routine else count / 5 if count > 5 else 1)


def _favour(decision: Decision, option: Option) -> float:
    if option.id == DONE:
        return _finishing(decision)
    return _with_details(option) if option.details else _plain(option.id)


def favours(decision: Decision) -> list[float]:
    known = _PLAIN.get
    return [(not one.details and known(one.id)) or _favour(decision, one) for one in decision.options]
