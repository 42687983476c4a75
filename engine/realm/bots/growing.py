"""Sudden death and development: the stage to start at, chits and gifts, and when to end the game."""

from engine.core.bots import Advice
from engine.core.decisions import Option
from engine.realm.bots.situation import Situation
from engine.realm.content import ACTION_CHITS, GAITS, ITEMS, kind_of, values_of
from engine.realm.terms import Action
from engine.realm.variants.sudden_death import CLAIM

PROMISING_STAGE = 3


def stage(situation: Situation) -> Advice:
    """The third has arms, spells and friends, and asks one point less than the fourth."""
    return situation.say(f"stage:{PROMISING_STAGE}", "promising-stage")


def new_chit(situation: Situation) -> Advice:
    """A kind that he lacks, above all; then the strongest, the fastest and the least tiring."""
    own = {ACTION_CHITS[chit].action for chit in situation.view.individuals[situation.decision.actor].chits}

    def merit(option: Option) -> tuple[bool, bool, int, int, int]:
        chit = ACTION_CHITS[option.piece or ""]
        return (
            chit.action not in own,
            chit.action is not Action.MAGIC,
            chit.strength,
            -chit.time,
            -chit.effort,
        )

    return situation.say(max(situation.decision.options, key=merit), "best-chit")


def gift(situation: Situation) -> Advice:
    """The strongest horse; or the dearest counter that he can carry, and has none of."""
    who = situation.view.individuals[situation.decision.actor]
    kinds = {kind_of(item.id) for item in who.belongings}

    def merit(option: Option) -> tuple[int, ...]:
        item = option.piece or ""
        if item not in ITEMS:
            return (0,)
        if item in GAITS:
            return (1, max(values_of(gait).strength for gait in GAITS[item]), ITEMS[item].price)
        return (ITEMS[item].weight <= who.can_carry, kind_of(item) not in kinds, ITEMS[item].price)

    return situation.say(max(situation.decision.options, key=merit), "best-gift")


def claim(situation: Situation) -> Advice:
    return situation.say(CLAIM, "goals-fulfilled") if situation.can(CLAIM.id) else situation.let_pass()
