"""The adventurer's choices among cards: which to lose, which to bring back, and who gets a reward."""

from engine.core.bots import Advice
from engine.core.decisions import Decision, Option
from engine.mistfall.asking import TOP_CARD
from engine.mistfall.bots.reasons import Why, advice
from engine.mistfall.bots.worth import card_worth
from engine.mistfall.content import CARDS
from engine.mistfall.forecast import threat_to
from engine.mistfall.reckoning import cards_left, hero_named
from engine.mistfall.state import AnyHero
from engine.mistfall.terms import HAND, POOL
from engine.mistfall.views import View

_LOW_LIFE = 7


def _with_cards(decision: Decision) -> list[Option]:
    return [option for option in decision.options if option.piece]


def _worth(option: Option) -> float:
    return card_worth(str(option.piece))


def discard(_view: View, _hero: AnyHero, decision: Decision) -> Advice:
    return advice(min(decision.options, key=_worth), Why.LEAST_USEFUL)


def bury(_view: View, hero: AnyHero, decision: Decision) -> Advice:
    """A discard is the least loss, as it is out of use already."""

    def loss(option: Option) -> float:
        if option.piece == TOP_CARD:
            return 12.2
        return _worth(option) + 10 * (option.piece in hero.hand)

    return advice(min(decision.options, key=loss), Why.LEAST_USEFUL)


def recall(_view: View, _hero: AnyHero, decision: Decision) -> Advice:
    return advice(max(_with_cards(decision), key=_worth), Why.MOST_USEFUL)


def restore(view: View, hero: AnyHero, decision: Decision) -> Advice:
    """Life first when it is low; otherwise cards to play, and then life again."""
    options = _with_cards(decision)
    buried = [option for option in options if option.piece in hero.burial]
    spent = [option for option in options if option.piece in hero.discard]
    frail = cards_left(hero) - threat_to(view, hero) < _LOW_LIFE
    if buried and (frail or not spent or len(hero.hand) + len(hero.deck) >= HAND + 1):
        return advice(max(buried, key=_worth), Why.REGAIN_LIFE)
    return advice(max(spent, key=_worth), Why.REFILL_DECK)


def reward(view: View, _hero: AnyHero | None, decision: Decision) -> Advice:
    gifts = [option for option in decision.options if option.place != POOL]
    if not gifts:
        return advice(decision.options[0], Why.TRADE)

    def need(option: Option) -> float:
        taker = hero_named(view, option.place)
        assert taker is not None
        return cards_left(taker) + 3 * len(taker.area) * bool(CARDS[str(option.piece)].stays)

    return advice(min(gifts, key=need), Why.CAN_USE)
