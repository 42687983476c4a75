"""The adventurer: for each kind of decision, the part of him that answers it.

He keeps no memory. Whatever he does follows from his view, so he can take over any seat at any moment.
"""

from collections.abc import Callable

from engine.core.bots import Advice, Adviser
from engine.core.decisions import Decision
from engine.realm.asking import Ask
from engine.realm.bots import (
    casting,
    fighting,
    growing,
    joining,
    packing,
    planning,
    resting,
    searching,
    storing,
    trading,
)
from engine.realm.bots.situation import Situation
from engine.realm.views import View

_ANSWERS: dict[str, Callable[[Situation], Advice]] = {
    **dict.fromkeys((Ask.TILE, Ask.VISITOR), joining.let_chance_decide),
    Ask.CHARACTER: joining.character,
    Ask.SPELLS: joining.spells,
    Ask.GOALS: joining.goals,
    **dict.fromkeys((Ask.START, Ask.ENTRY), joining.start),
    Ask.PLAN: planning.plan_day,
    Ask.PHASE: planning.next_phase,
    **dict.fromkeys((Ask.REARRANGE, Ask.CAMP, Ask.FOUND), packing.rearrange),
    Ask.FORCE: packing.force_door,
    Ask.SEARCH: searching.search,
    Ask.SEARCH_RESULT: searching.choose_result,
    **dict.fromkeys((Ask.TAKE_FROM, Ask.PERCEIVE, Ask.LEARN), searching.take_first),
    Ask.TRADE: trading.trade,
    Ask.SELL: trading.sell,
    Ask.SALE: trading.sale,
    Ask.KIN: joining.kin,
    Ask.STAGE: growing.stage,
    Ask.NEW_CHIT: growing.new_chit,
    Ask.GIFT: growing.gift,
    Ask.CLAIM: growing.claim,
    Ask.PICK_UP: storing.pick_up,
    Ask.WHICH_CACHE: storing.which_cache,
    Ask.CACHE: storing.empty_cache,
    Ask.BUY: trading.buy,
    Ask.HIRE: trading.hire,
    Ask.PAY: trading.pay,
    Ask.DRINKS: trading.drinks,
    Ask.AFFRONT: trading.affront,
    Ask.HEAR_OFFER: trading.hear_offer,
    Ask.DEAL: trading.deal,
    **dict.fromkeys((Ask.FATIGUE, Ask.WOUND), resting.spare_a_chit),
    **dict.fromkeys((Ask.REST, Ask.CHANGE), resting.recover_a_chit),
    **dict.fromkeys((Ask.ALERT, Ask.WEAPON_SIDE), resting.alert),
    Ask.ENCHANT: casting.enchant,
    Ask.STANCE: fighting.stance,
    Ask.LURE: fighting.lure,
    Ask.DEPLOY: fighting.deploy,
    Ask.ENCOUNTER: fighting.encounter,
    Ask.TARGET: fighting.target,
    Ask.MARK: fighting.mark,
    Ask.SPELL_TARGET: fighting.spell_target,
    Ask.MELEE: fighting.melee,
}


class Adventurer(Adviser):
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def advise(self, view: View, decision: Decision) -> Advice:
        return _ANSWERS.get(decision.kind, Situation.let_pass)(Situation(view, decision, self._seed))
