"""What cards are worth, whatever the position. The unit is about one wound on an enemy."""

from functools import cache

from engine.mistfall.components import Action, Deed, Law, Scaled
from engine.mistfall.content import CARDS
from engine.mistfall.terms import CHECKS, Harm, Moment, Speed, Stat, Verb, Who

_DEEDS = {
    Verb.HIT: 1.0,
    Verb.AFFLICT: 0.8,
    Verb.HOLD: 2.2,
    Verb.PUSH: 1.0,
    Verb.CANCEL: 1.2,
    Verb.RESTORE: 0.8,
    Verb.CLEANSE: 0.3,
    Verb.DRAW: 0.6,
    Verb.RECALL: 1.6,
    Verb.EMPOWER: 0.9,
    Verb.HASTEN: 3.0,
    Verb.CHARGE: 0.7,
    Verb.RESOLVE: 1.5,
    Verb.TIME: -3.0,
}
_LAWS = {Stat.DAMAGE: 1.6, Stat.WARD: 1.6, Stat.RESTORATION: 0.3, Stat.REACH: 0.3, Stat.NOISE: -0.2}
_CROWD = {Who.AROUND: 1.9, Who.ENGAGED: 1.7, Who.FOES: 2.2, Who.PARTY: 1.7, Who.NEAR: 0.9}
_PLAIN_ATTACK = 3.0
"""What a Regular Action is worth anyway, with a starting weapon."""
_ROUNDS_KEPT = 4


def _usual(scaled: Scaled) -> float:
    counted = 0 if scaled.per is None else 0.6 if scaled.per in CHECKS else min(1.3, scaled.most)
    return scaled.n + scaled.each * counted if scaled.n or scaled.per else 1


def deed_worth(deed: Deed) -> float:
    piercing = 1.15 if deed.do is Verb.HIT and deed.harm is Harm.DIRECT else 1
    return (
        _DEEDS.get(deed.do, 0) * _usual(deed) * _CROWD.get(deed.to, 1) * piercing * (0.4 if deed.only else 1)
    )


def _action_worth(action: Action) -> float:
    gain = sum(map(deed_worth, action.does)) - action.discards - 1.5 * action.buries - 0.7 * action.tokens
    if action.on in (Moment.ARRIVAL, Moment.SLAIN):  # In the fight that matters most, these seldom come.
        gain *= 0.55
    return gain - (_PLAIN_ATTACK - 1) * (action.speed is Speed.REGULAR)


def _law_worth(law: Law) -> float:
    return _LAWS.get(law.stat, 0) * _usual(law) * (1.5 if law.shared else 1)


@cache
def card_worth(card: str) -> float:
    """A card that stays in the Hero Area works for several rounds."""
    design = CARDS[card]
    lasting = sum(map(_law_worth, design.laws))
    for trigger in design.triggers:
        lasting += sum(map(deed_worth, trigger.does)) * (0.7 if trigger.on is Moment.SLAIN else 1)
    once = 0.0
    for action in design.actions:
        if design.stays and not (action.then or action.tokens):
            lasting += max(0.0, _action_worth(action))
        else:
            once = max(
                once, _action_worth(action) * (design.tokens if action.tokens and design.tokens else 1)
            )
    return once + _ROUNDS_KEPT * lasting
