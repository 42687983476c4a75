"""Reading the options that play a card."""

from typing import NamedTuple

from engine.core.decisions import Decision, Option
from engine.kingdom.bots.valuing import SPIRIT
from engine.kingdom.casting import strength_of
from engine.kingdom.content import CARDS, DEED_OF
from engine.kingdom.prices import resale_of
from engine.kingdom.terms import Deed, Power

_COSTS = {Power.FREE: 0.0, Power.SINGLE: SPIRIT, Power.DOUBLE: 1.7 * SPIRIT, Power.TWICE: 1.7 * SPIRIT}


class Play(NamedTuple):
    option: Option
    deed: Deed
    amount: int
    times: int
    cost: float


def plays_in(decision: Decision) -> list[Play]:
    plays = []
    for option in decision.options:
        if option.place == "cast" and (card := option.piece):
            power = Power(str(option.detail("power"))) if option.verb == "cast" else None
            cost = _COSTS[power] if power else 1.5 * resale_of(card) * CARDS[card].spent
            plays.append(Play(option, DEED_OF[card], *strength_of(card, power), cost))
    return plays
