"""The leanings of random play, so that it explores, loots and fights rather than wanders off or dithers."""

from engine.core.decisions import DONE, Decision, Option
from engine.realm.asking import Ask
from engine.realm.terms import EDGE

_BY_ID = {
    "suicide": 0.002,
    "retire": 0.1,
    "clear": 0.1,
    "pass": 0.1,
    "unhide": 0.1,
    "untarget": 0.1,
    "belongings": 0.2,
    "add:search": 4.0,
    "add:hide": 3.0,
    "add:blank": 0.2,
}
_BY_VERB = {
    "abandon": 0.03,
    "deactivate": 0.1,
    "pin": 0.1,
    "loot": 8.0,
    "locate": 4.0,
    "place": 0.1,
    "run": 0.3,
}
_FINISHING = {Ask.PLAN: 0.5, Ask.TARGET: 0.3, Ask.LURE: 3.0, Ask.REST: 0.2, Ask.BLOCK: 20.0}


def favour(decision: Decision, option: Option) -> float:
    if option.id.startswith("add:move"):
        return 0.002 if option.place == EDGE or not option.details else 2.0
    if option.id == DONE:
        count = len(decision.options)
        usual = count * 3 if decision.routine and decision.kind != Ask.MIDNIGHT else max(1, count / 5)
        return _FINISHING.get(Ask(decision.kind), usual)
    return _BY_ID.get(option.id) or _BY_VERB.get(option.verb, 1.0)
