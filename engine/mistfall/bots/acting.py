"""The adventurer in a hero's turn, and when a Reflex applies."""

from engine.core.bots import Advice
from engine.core.decisions import DONE, Decision, Option
from engine.mistfall import reckoning
from engine.mistfall.actions import action_in
from engine.mistfall.board import at_lair
from engine.mistfall.bots.judging import Judge
from engine.mistfall.bots.reasons import Why, advice
from engine.mistfall.bots.worth import card_worth
from engine.mistfall.content import CARDS, design_of
from engine.mistfall.encounters import still_needed, worth_to_objective
from engine.mistfall.legality import crowded
from engine.mistfall.state import AnyHero
from engine.mistfall.terms import Speed
from engine.mistfall.views import View

_WORTH_DOING = 0.25
_TOKEN_WORTH = 2.6


def turn(view: View, hero: AnyHero, decision: Decision) -> Advice:
    """Buy, then prepare with Fast Actions, strike with the Regular one, and finish with what is left."""
    if feat := _feat_to_buy(view, hero, decision):
        return advice(feat, Why.BEST_FEAT)
    judge, seen = Judge(view, hero), set()
    best: dict[Speed, tuple[float, Advice]] = {}
    for option in decision.options:
        alike = (option.verb, design_of(option.piece or ""), option.place, option.details)
        if alike not in seen and (found := _appraise(judge, option)):
            seen.add(alike)
            speed, value, why = found
            if value > best.get(speed, (_WORTH_DOING,))[0]:
                best[speed] = value, advice(option, why)
    fast, regular = best.get(Speed.FAST), best.get(Speed.REGULAR)
    if fast and regular and fast[1].reason in (Why.WOUNDS, Why.PROTECTS, Why.RECOVERS):
        return (regular if regular[1].reason is Why.KILLS or fast[1].reason is not Why.WOUNDS else fast)[1]
    chosen = fast or regular
    return chosen[1] if chosen else advice(DONE, Why.NOTHING_BETTER)


def _appraise(judge: Judge, option: Option) -> tuple[Speed, float, Why] | None:
    view, card = judge.view, str(option.piece)
    if option.verb == "play":
        index = action_in(option)[1]
        action = CARDS[card].actions[index]
        return action.speed, *judge.play(card, index, option.place if action.aims_at else None)
    if option.verb == "toil":
        return Speed.REGULAR, _TOKEN_WORTH * (3 if still_needed(view) == 1 else 1), Why.OBJECTIVE
    if option.verb == "devote":
        tokens = min(worth_to_objective(view, card), still_needed(view))
        return Speed.FAST, _TOKEN_WORTH * tokens - judge.card_price - 0.3 * card_worth(card), Why.OBJECTIVE
    return None


def _feat_to_buy(view: View, hero: AnyHero, decision: Decision) -> Option | None:
    """The pool is shared, so it goes first to whoever has bought least, or is in danger."""
    offers = [option for option in decision.options if option.verb == "buy"]
    if not offers:
        return None
    in_danger = reckoning.cards_left(hero) <= Judge(view, hero).threat(hero) + 1
    standing = [other for other in view.heroes if not other.fallen]
    if not in_danger and len(hero.feats) < max(len(other.feats) for other in standing):
        return None

    def merit(feat: str) -> float:
        displaces = any(not CARDS[kept].gear for kept in crowded((*hero.area, feat)) if kept != feat)
        doubled = any(design_of(card) == design_of(feat) for card in (*hero.hand, *hero.discard))
        worth = 0 if displaces else card_worth(feat) * (0.8 if doubled else 1)
        return (worth + 1.5) / (reckoning.price_of(view, hero, feat) + 1)

    best = max(offers, key=lambda option: merit(str(option.piece)))
    worth_waiting = max(map(merit, hero.feats)) > 1.25 * merit(str(best.piece))
    return None if worth_waiting and not (in_danger or at_lair(view)) else best


def boost(view: View, hero: AnyHero, decision: Decision) -> Advice:
    play, judge = view.matters[-1], Judge(view, hero)
    offer = CARDS[play.source].actions[play.action].boost
    most = min(offer.most if offer else 0, play.amount + len(hero.hand))
    target = reckoning.enemy_named(view, play.target)
    _, slain, boosts = judge.boosted(play.source, play.action, target, range(play.amount, most + 1))
    if boosts == play.amount:
        return advice(DONE, Why.KEEP_CARDS)
    spare = min(hero.hand, key=card_worth)
    return advice(f"discard:{spare}", Why.BOOST_KILLS if slain else Why.BOOST_HELPS)


def reflex(view: View, hero: AnyHero, decision: Decision) -> Advice:
    if decision.default:
        return advice(decision.default, Why.PROTECTS)
    judge, aim = Judge(view, hero), view.matters[-1].target
    found = [(*judge.play(*action_in(option), aim), option.id) for option in decision.options if option.piece]
    value, why, chosen = max(found)
    return advice(chosen, why) if value > _WORTH_DOING else advice(DONE, Why.KEEP_CARDS)
