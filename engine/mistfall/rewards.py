"""Drawing rewards, and sharing them out."""

from engine.core.decisions import Option, Rule
from engine.mistfall import piles, tracks
from engine.mistfall.asking import Ask, ask
from engine.mistfall.events import RewardDrawn, RewardTraded
from engine.mistfall.legality import may_take
from engine.mistfall.state import MistTable
from engine.mistfall.terms import POOL, Section, Zone

TRADE_VALUE = 1


def share_out(table: MistTable, cards: int) -> Rule[None]:
    """Each goes to the hand of a hero who may use it, or under its deck for Resolve."""
    state = table.state
    state.offer, state.rewards = state.rewards[:cards], state.rewards[cards:]
    for card in state.offer:
        table.emit(RewardDrawn(card))
    while state.offer:
        options = []
        for card in state.offer:
            takers = [hero.id for hero in state.heroes if may_take(hero, card)]
            options += [Option(f"give:{card}:{hero}", card, hero) for hero in takers]
            options.append(Option(f"trade:{card}", card, POOL))
        chosen = yield from ask(None, Ask.REWARD, options)
        card = str(chosen.piece)
        if chosen.place == POOL:
            state.offer, state.rewards = piles.without(state.offer, card), (*state.rewards, card)
            table.emit(RewardTraded(card))
            tracks.gain_resolve(table, TRADE_VALUE, card)
        else:
            piles.move(table, state.hero(str(chosen.place)), card, Zone.REWARDS, Zone.HAND, Section.REWARDS)
