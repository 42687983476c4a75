"""The questions that interrupt a roll, an attack or a spell."""

from engine.core.bots import Advice
from engine.core.decisions import Decision
from engine.dungeon.asking import KEEP
from engine.dungeon.bots.menu import number
from engine.dungeon.bots.reasons import Why, advice
from engine.dungeon.combat import arms, chances, zones
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.dice import Roll
from engine.dungeon.effects import asking
from engine.dungeon.figures import Figure
from engine.dungeon.views import View

_RESERVE = 2
"""The Fortune that cancels a fatal blow for certain."""
_WORTH_DISPELLING = 25


def fortune(view: View, hero: Figure, decision: Decision) -> Advice:
    for index, roll in enumerate(view.rolls):
        if _is_dire(view, hero, roll):
            return advice(decision.options[index], Why.REROLL)
    return advice(KEEP, Why.SAVE_FORTUNE)


def retry(_view: View, _hero: Figure, decision: Decision) -> Advice:
    return advice(decision.options[0], Why.REROLL)


def block(_view: View, _hero: Figure, decision: Decision) -> Advice:
    return advice(decision.options[0], Why.BLOCK)


def fate(_view: View, _hero: Figure, decision: Decision) -> Advice:
    return advice(decision.options[0], Why.CHEAT_DEATH)


def snap_shot(view: View, hero: Figure, decision: Decision) -> Advice:
    """A weapon that it would have to fight without is not thrown."""
    shots = [one for one in decision.options if one.piece and not arms.profile(one.piece).melee]
    best = max(shots, key=lambda one: number(one, "chance"), default=None)
    return (
        advice(best, Why.FREE_SHOT, chance=number(best, "chance")) if best else advice(KEEP, Why.STAND_FIRM)
    )


def dispel(view: View, hero: Figure, decision: Decision) -> Advice:
    """Failing costs nothing, so the only question is whether success is worth a point of Mana."""
    chance, pending = number(decision.options[0], "chance"), view.fighting.pending
    spell = SPELLS.get(pending.source.partition(":")[2]) if pending else None
    hostile = spell is None or spell.hostile
    if hostile or (hero.mana > 2 and chance >= _WORTH_DISPELLING):
        return advice(decision.options[0], Why.DISPEL, chance=chance)
    return advice(KEEP, Why.SAVE_MANA, chance=chance)


def push(view: View, hero: Figure, decision: Decision) -> Advice:
    drops = [one for one in decision.options if one.detail("drop")]
    aloof = bool(hero.spells and hero.mana) or any(
        not arms.profile(one).melee for one in arms.at_hand(view, hero)
    )
    done = view.active != hero.id or not arms.attacks_left(view, hero)
    if drops or (aloof and done and len(zones.beside(view, hero)) == 1 and view.active == hero.id):
        return advice((drops or decision.options)[0], Why.PUSH)
    return advice(KEEP, Why.STAND_FIRM)


def follow(view: View, hero: Figure, decision: Decision) -> Advice:
    """Only back to an enemy that has repelled it, when it has an attack left."""
    pending = view.fighting.pending
    foe = view.figures.get(pending.target or "") if pending else None
    unfinished = foe is not None and _was_repelled(hero)
    return advice(decision.options[0], Why.CLOSE_IN) if unfinished else advice(KEEP, Why.STAND_FIRM)


def stand_firm(_view: View, _hero: Figure, _decision: Decision) -> Advice:
    return advice(KEEP, Why.STAND_FIRM)


def step_aside(_view: View, _hero: Figure, decision: Decision) -> Advice:
    return advice(decision.options[0], Why.STEP_ASIDE)


def throw(_view: View, _hero: Figure, decision: Decision) -> Advice:
    """Stunning keeps all the damage dice."""
    return advice(decision.options[0], Why.BETTER_ODDS)


def avail(_view: View, _hero: Figure, decision: Decision) -> Advice:
    """Of a skill, in the first way that it offers."""
    return advice(decision.options[0], Why.SUPPORT)


def interpose(view: View, hero: Figure, decision: Decision) -> Advice:
    ward = view.figures[str(decision.options[0].piece)]
    tougher = asking.vitality_left(view, hero) > asking.vitality_left(view, ward)
    return advice(decision.options[0], Why.SUPPORT) if tougher else advice(KEEP, Why.STAND_FIRM)


def _was_repelled(hero: Figure) -> bool:
    trail = hero.status.turn.trail
    return bool(trail) and hero.square != trail[-1]


def _is_dire(view: View, hero: Figure, roll: Roll) -> bool:
    spare = hero.fortune > _RESERVE
    if roll.purpose != "damage":
        failed = roll.who == hero.id and not roll.passed
        return failed and (roll.purpose == "jump" or (roll.fumble and roll.purpose == "casting"))
    pending = view.fighting.pending
    if roll.who == hero.id and pending is not None and pending.actor == hero.id:
        return False
    left, each = asking.vitality_left(view, hero), chances.wounding(roll.target or 0)
    if roll.hits >= left:
        survives = 1 - chances.at_least(left, len(roll.dice), each)
        return survives > (0.35 if hero.fortune == 1 else 0.75)
    return spare and roll.hits - each * len(roll.dice) >= 1.5
