"""Which chits to tire, to wound and to rest, and when to ready a weapon."""

from engine.core.bots import Advice
from engine.realm.bots.situation import Situation
from engine.realm.chances.sizing import spare_first


def _ranked(situation: Situation) -> list[str]:
    """The ids of the options that concern chits, the least missed chit first."""
    order = spare_first(situation.view, situation.decision.actor)
    options = [option for option in situation.decision.options if option.piece]
    return [
        one.id for one in sorted(options, key=lambda one: order.index(one.piece) if one.piece in order else 0)
    ]


def spare_a_chit(situation: Situation) -> Advice:
    """His last good Move chit is his way out of the next fight."""
    who, ranked = situation.who, _ranked(situation)
    times = {one: who.values_of(one).time for one in who.pieces if who.values_of(one).action.moves}
    best = [one for one, time in times.items() if time == min(times.values())]
    others = [option for option in ranked if [option.partition(":")[2]] != best]
    return situation.say((others or ranked)[0], "least-missed")


def recover_a_chit(situation: Situation) -> Advice:
    return situation.say(_ranked(situation)[-1], "most-missed")


def alert(situation: Situation) -> Advice:
    return situation.say("alert", "ready-weapon") if situation.can("alert") else situation.let_pass()
