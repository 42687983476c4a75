"""A spell at many targets, without going through every set of them that it might kill.

Each target is rolled for apart, so all that its fate does to the caster is to make its own blow less likely.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from math import prod

from engine.realm.chances.layouts import Hits
from engine.realm.chances.model import Round
from engine.realm.chances.tolls import Toll, guard_after, impacts
from engine.realm.combat.blows import Blow, priority
from engine.realm.combat.layout import body_of
from engine.realm.terms import Weight
from engine.realm.variants.fumbles import NEGLIGIBLE


def set_aside(
    model: Round, hits: Hits, lone: Mapping[Blow, float]
) -> tuple[Hits, Mapping[Blow, float], dict[str, float]]:
    """The hits that are left; and for each target or horse set aside, the chance that the spell kills it."""
    blows = {**dict.fromkeys(hits.blows, 1.0), **lone}
    if not any(blow.spell for blow in blows) or any(blow.special == "power_of_the_pit" for blow in blows):
        return hits, lone, {}
    at, by = defaultdict[str, list[Blow]](list), defaultdict[str, list[Blow]](list)
    for blow in blows:
        at[blow.target].append(blow)
        by[body_of(blow.attacker)].append(blow)
    fates, missile = {}, model.figures[model.who].missile
    for name, his in at.items():
        figure, answers = model.figures[name], by[name]
        entangled = len(answers) > 1 or any(one.target != model.who or one.special for one in answers)
        if figure.is_character or figure.grips or entangled or not all(blow.spell for blow in his):
            continue
        figure = figure._replace(horse=None) if his[0].at_rider else figure
        results = {blow: impacts(blow, guard_after(figure, Toll()), missile, False) for blow in his}
        kills = (
            blows.pop(blow) * sum(p for one, p in results[blow] if one.outcome == "killed") for blow in his
        )
        spared = prod(1 - kill for kill in kills)
        fates[figure.horse or name] = 1 - spared
        for answer in answers if not figure.horse else ():
            blows[answer] *= spared if priority(his[0], model.first) < priority(answer, model.first) else 1
        # A harmless blow stands in for them, to tell whether he lives to strike.
        stand_in = replace(his[0], harm=Weight.N, stars=0, missile=False)
        stand_in = replace(stand_in, adjustment=-NEGLIGIBLE) if model.rolled else stand_in
    if fates:
        blows[stand_in] = 1.0
    sure = tuple(blow for blow, chance in blows.items() if chance == 1)
    return Hits(sure, hits.tired), {blow: p for blow, p in blows.items() if 0 < p < 1}, fates
