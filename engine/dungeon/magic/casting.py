"""Casting and dispelling ("Lanzar hechizos", "Dispersar hechizos")."""

from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon import rolls
from engine.dungeon.achievements import achieve
from engine.dungeon.advanced import hooks
from engine.dungeon.asking import KEEP, ask
from engine.dungeon.combat import blows, chances, damage, hitting, odds
from engine.dungeon.combat.asks import Fight
from engine.dungeon.combat.blows import Cause
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.combat.events import DispelTried, Shrugged, SpellCast, SpellSustained
from engine.dungeon.effects import asking, changes, deeds
from engine.dungeon.effects.status import Pending, Sustained
from engine.dungeon.effects.terms import Attribute, Condition, Nature, Question, When
from engine.dungeon.effects.vocabulary import Harm, Inflict
from engine.dungeon.figures import Figure
from engine.dungeon.magic import aiming
from engine.dungeon.magic.aiming import Aim
from engine.dungeon.skills import escorting
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Feat, Side

_BACKLASH = (Harm(dice=5, against=Attribute.INTELLIGENCE), Inflict(condition=Condition.STUNNED))


def cast(table: DungeonTable, caster: Figure, name: str, aim: Aim) -> Rule[None]:
    state, spell = table.state, SPELLS[name]
    target = aim if isinstance(aim, Figure) else None
    state.fighting.pending = Pending(caster.id, target.id if target else None, f"spell:{name}")
    terms, now = aiming.casting_terms(state, caster, name), aiming.setting(name)
    rival = target if spell.hostile else None
    roll = yield from rolls.test(
        table, caster, Question.CASTING, "casting", now=now, terms=terms, rival=rival, routine=True
    )
    outcome = "cast" if roll.passed else "fumble" if roll.fumble else "failed"
    if outcome != "failed":
        changes.change_mana(table, caster, -spell.mana)
    if roll.passed:
        caster.status.casts += (name,)
        state.fighting.pending = Pending(
            caster.id, target.id if target else None, f"spell:{name}", roll.total
        )
        if not roll.double_six and (yield from dispelled(table, caster, name, aim, roll.total)):
            outcome = "dispelled"
    if outcome == "cast" and target is not None and spell.nature is Nature.MISSILE:
        aim = target = yield from escorting.intercept(table, target)
    area = aiming.area(state, name, aim)
    table.emit(
        SpellCast(caster.id, name, aiming.square_aimed(aim), outcome, area, target.id if target else None)
    )
    if outcome == "fumble":
        yield from lash_back(table, caster)
        yield from hooks.fumbled(table, caster)
    elif outcome == "cast":
        if caster.is_hero:
            achieve(table, Feat.SPELL)
        if spell.lasting:
            _sustain(table, caster, name, aim, max(1, max(roll.dice) - aiming.is_apprentice(caster)))
        for one in aiming.affected(state, caster, name, aim) if spell.deeds else ():
            yield from _affect(table, caster, name, aim, one, roll.dice.count(6))
        if not caster.here:
            changes.fall_silent(table, caster)


def lash_back(table: DungeonTable, caster: Figure) -> Rule[None]:
    """A fumble. A familiar beside the caster loses as much Vitality."""
    familiars, before = aiming.familiars(table.state, caster), caster.wounds
    yield from deeds.enact(table, _BACKLASH, caster, Cause("rule:backlash", now=frozenset({When.SPELL})))
    for _, familiar in familiars if (wounds := caster.wounds - before) > 0 else ():
        yield from damage.wound(table, familiar, wounds, "rule:backlash", None)
    changes.cut_short(caster)


def dispelled(table: DungeonTable, caster: Figure, name: str, aim: Aim, total: int) -> Rule[bool]:
    """Each who can may try in turn, and a creature always does."""
    state, now = table.state, aiming.DISPELLING
    for rival in aiming.dispellers(state, caster, aim):
        terms = aiming.dispelling_terms(state, rival)
        if rival.commanded:
            chance = sum(
                chances.passes(odds.throw_of(state, rival, Question.DISPELLING, terms, now), total + 1)
            )
            details = ("bonus", asking.total(terms)), ("needs", total + 1), ("chance", round(100 * chance))
            if (
                yield from ask(rival, Fight.DISPEL, [Option("dispel", rival.id, caster.id, details), KEEP])
            ) == KEEP:
                continue
        roll = yield from rolls.test(
            table,
            rival,
            Question.DISPELLING,
            "dispelling",
            now=now,
            terms=terms,
            target=total + 1,
            rival=caster,
        )
        table.emit(DispelTried(rival.id, name, roll.passed))
        if roll.passed:
            changes.change_mana(table, rival, -1)
            if rival.is_hero:
                achieve(table, Feat.SPELL, by=rival)
            return True
    return False


def _sustain(table: DungeonTable, caster: Figure, name: str, aim: Aim, turns: int) -> None:
    """A hero keeps up one lasting spell, and a creature one of each."""
    state, spell = table.state, SPELLS[name]
    changes.end_spells(table, lambda one: one.caster == caster.id and (caster.commanded or one.spell == name))
    sides = tuple(
        side for side in Side if spell.whom == "all" or (side is caster.side) == (spell.whom == "allies")
    )
    squares = aiming.area(state, name, aim) if spell.ward else ()
    sustained = Sustained(name, caster.id, turns, squares, spell.ward, sides)
    state.fighting.spells += (sustained,)
    table.emit(SpellSustained(sustained))


def _affect(
    table: DungeonTable, caster: Figure, name: str, aim: Aim, target: Figure, criticals: int
) -> Rule[None]:
    state, spell = table.state, SPELLS[name]
    if not target.here:
        return
    if thanks := aiming.unmoved_by(state, name, target, criticals):
        table.emit(Shrugged(target.id, thanks))
        return
    cause = aiming.cause_of(state, caster, name, aim, target, criticals)
    felt = aiming.setting(name) - {When.ATTACKING}
    if spell.hostile and (yield from damage.try_saves(table, target, "spell", felt)):
        return
    missile = spell.nature is Nature.MISSILE and target is aim
    shield = blows.covering_shield(state, caster, target) if missile else None
    if shield and not (yield from hitting.risks(target, shield)):
        shield, cause = None, replace(cause, unshielded=True)
    if not (yield from deeds.enact(table, spell.deeds, target, cause)) or not target.here:
        return
    if shield:
        yield from damage.strain(table, target, shield)
    if missile and (condition := damage.impact(caster, target, criticals)):
        yield from deeds.fell(table, target, condition)
