"""Caches and dropped belongings. He stores nothing, since only what he carries is scored."""

from engine.core.bots import Advice
from engine.core.decisions import Option
from engine.realm.bots.situation import Situation
from engine.realm.bots.valuing import Appraiser

WORTH_STOOPING = 0.05


def _best(situation: Situation, options: list[Option]) -> Option | None:
    appraiser = Appraiser(situation)
    best = max(options, key=lambda option: appraiser.value(option.piece or ""), default=None)
    return best if best and appraiser.value(best.piece or "") > WORTH_STOOPING else None


def pick_up(situation: Situation) -> Advice:
    """He does not come out of hiding beside monsters for it, nor take back what he chose to drop."""
    who = situation.view.individuals[situation.decision.actor]
    if not situation.is_his_own_choice or who.place in situation.monsters:
        return situation.let_pass()
    in_front = situation.view.in_front
    best = _best(
        situation, [one for one in situation.offered("pick_up") if in_front.get(one.piece or "") != who.id]
    )
    return situation.say(best, "worth-taking", item=best.piece or "") if best else situation.let_pass()


def which_cache(situation: Situation) -> Advice:
    return situation.say(situation.decision.options[0], "scored-if-carried")


def empty_cache(situation: Situation) -> Advice:
    """Only once the end is near: until then he supposes that whoever stored it had a reason."""
    if not situation.is_his_own_choice or situation.days_left > 2:
        return situation.let_pass()
    gold = [option for option in situation.offered("gold") if option.place == "pack"]
    best = gold[-1] if gold else _best(situation, situation.offered("fetch"))
    return situation.say(best, "scored-if-carried") if best else situation.let_pass()
