"""The leanings of random play, so that it explores, loots and fights rather than wanders off or dithers."""

from engine.core.decisions import DONE, Decision, Option
from engine.realm.asking import Ask
from engine.realm.terms import EDGE

_BY_ID = {
    "suicide": 0.002,
    "retire": 0.1,
    "clear": 0.1,
    "pass": 0.1,
    "back": 0.2,
    "unhide": 0.1,
    "untarget": 0.1,
    "belongings": 0.2,
    "add:search": 4.0,
    "add:hide": 3.0,
    "add:hire": 1.5,
    "add:blank": 0.2,
    "fight": 0.08,
    "spread": 10.0,
    "offer": 4.0,
    "boon": 3.0,
    "pay": 3.0,
    "drinks": 0.2,
}
_BY_VERB = {
    "abandon": 0.03,
    "deactivate": 0.1,
    "pin": 0.1,
    "loot": 8.0,
    "locate": 4.0,
    "place": 0.1,
    "flip": 0.1,
    "run": 0.3,
    "follow": 0.3,
    "escort": 0.05,
    "stop": 0.1,
    "leave": 0.1,
    "deal": 0.05,
    "gold": 0.3,
    "take": 50.0,
    "charge": 0.2,
    "deploy": 0.3,
}
_FINISHING = {
    Ask.PLAN: 0.5,
    Ask.TARGET: 0.3,
    Ask.LURE: 6.0,
    Ask.REST: 0.2,
    Ask.BLOCK: 20.0,
    Ask.PAY: 10.0,
    Ask.DEAL: 6.0,
}
_TREACHEROUS = 0.02


def favour(decision: Decision, option: Option) -> float:
    if option.id.startswith("add:move"):
        return 0.002 if option.place == EDGE or not option.details else 2.0
    if option.detail("treachery"):
        return _TREACHEROUS
    if option.id == DONE:
        count = len(decision.options)
        usual = count * 3 if decision.routine and decision.kind != Ask.MIDNIGHT else max(1, count / 5)
        return _FINISHING.get(Ask(decision.kind), usual)
    return _BY_ID.get(option.id) or _BY_VERB.get(option.verb, 1.0)
