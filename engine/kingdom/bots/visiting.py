"""The adventurer explores, trades and picks cards."""

from engine.core.bots import Advice
from engine.core.decisions import DONE, Decision, Option
from engine.kingdom.board import spot_of
from engine.kingdom.bots.aims import Outlook
from engine.kingdom.bots.playing import plays_in
from engine.kingdom.bots.reasons import Why, advice, percent
from engine.kingdom.bots.travelling import look
from engine.kingdom.bots.valuing import use_of, worth_of
from engine.kingdom.content import CARDS, DECK_OF, TOKENS
from engine.kingdom.kit import kit_of
from engine.kingdom.odds import duel_odds, place_odds
from engine.kingdom.prices import price_of, resale_of
from engine.kingdom.terms import MOST_SPELLS, PERMANENT, Boon, Colour, Deck, Deed
from engine.kingdom.views import HeroView, View

_SAFE_DUEL = 0.65


def visit(view: View, hero: HeroView, decision: Decision) -> Advice:
    verbs = {option.verb for option in decision.options}
    if "look" in verbs:
        return look(view, hero, decision)
    if "use" in verbs and colour_here(view, hero) not in (None, hero.passes_for):
        for play in plays_in(decision):
            if play.deed is Deed.DISGUISE and not play.cost:
                return advice(play.option, Why.BLEND_IN)
    if "duel" in verbs and (challenge := _duel(view, hero, decision)):
        return challenge
    if "explore" in verbs:
        return _explore(view, hero)
    return _trade(view, hero, decision) or advice(DONE, Why.NOTHING_MORE)


def colour_here(view: View, hero: HeroView) -> Colour | None:
    placed = view.tokens.get(spot_of(hero.square))
    token = TOKENS[placed.token] if placed and placed.token else None
    return token.colour if token and token.site in PERMANENT else None


def _duel(view: View, hero: HeroView, decision: Decision) -> Advice | None:
    for rival in view.heroes:
        option = decision.option(f"duel:{rival.seat}")
        if option and rival.legend and not hero.legend and (win := duel_odds(hero, rival).win) >= _SAFE_DUEL:
            return advice(option, Why.DUEL, chance=percent(win))
    return None


def _explore(view: View, hero: HeroView) -> Advice:
    outlook, here = Outlook(view, hero), spot_of(hero.square)
    aim, odds = outlook.aim_at(here), place_odds(view, hero.seat, str(view.tokens[here].token))
    if odds is None:
        return (
            advice("explore", Why.TAKE_OFFER)
            if aim.gain > 0 and aim.chance > 0.9
            else advice(DONE, Why.NOTHING_MORE)
        )
    if aim.why is Why.SEEK_OBJECT:
        worthwhile = all(aim.gain >= outlook.pull(other, hero.square) for other in outlook.aims())
    else:
        worthwhile = aim.gain > 0
    option, why = ("explore", Why.EXPLORE) if worthwhile else (DONE, Why.TOO_RISKY)
    return advice(option, why, chance=percent(odds.win))


def _trade(view: View, hero: HeroView, decision: Decision) -> Advice | None:
    """A card is bought if it adds more than is lost by buying at full price and selling at half."""
    for option in decision.options:
        if (
            option.verb == "sell"
            and use_of(hero, card := str(option.piece)) <= 0
            and not _is_needed(hero, card)
        ):
            return advice(option, Why.SELL)
    buying = [option for option in decision.options if option.verb == "buy"]
    if not buying:
        return None
    colour, questing = (
        colour_here(view, hero),
        view.objects_left > sum(bool(each.legend) for each in view.heroes),
    )

    def gain(option: Option) -> float:
        card = str(option.piece)
        price = price_of(card, hero.passes_for or Colour.WHITE, colour)
        return questing * use_of(hero, card) + resale_of(card) - price - _crowded_out(hero, card)

    best = max(buying, key=gain)
    return advice(best, Why.BUY) if gain(best) > 0 else None


def _is_needed(hero: HeroView, card: str) -> bool:
    """Of a card that makes room for others."""
    items = sum(DECK_OF[each] is Deck.ITEMS for each in hero.cards)
    return Boon.CARRY in CARDS[card].gives and items > kit_of(hero).most_items - CARDS[card].gives[Boon.CARRY]


def _crowded_out(hero: HeroView, card: str) -> float:
    """The worth of the card that would have to be discarded."""
    alike = [each for each in hero.cards if DECK_OF[each] is DECK_OF[card]]
    most = MOST_SPELLS if DECK_OF[card] is Deck.SPELLS else kit_of(hero).most_items
    return min(worth_of(hero, each) for each in alike) if len(alike) >= most else 0.0


def pick(_view: View, hero: HeroView, decision: Decision) -> Advice:
    cards = [option for option in decision.options if option.piece]
    return advice(max(cards, key=lambda option: worth_of(hero, str(option.piece))), Why.BEST_CARD)


def discard(_view: View, hero: HeroView, decision: Decision) -> Advice:
    def loss(option: Option) -> float:
        return worth_of(hero, str(option.piece)) + 100 * _is_needed(hero, str(option.piece))

    return advice(min(decision.options, key=loss), Why.LEAST_USEFUL)
