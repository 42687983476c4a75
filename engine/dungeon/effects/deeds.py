"""Carrying out deeds, whether of a spell, a skill, a trap, a potion or a card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon import footing, fortune, rolls, roster
from engine.dungeon.advanced import beasts
from engine.dungeon.asking import ask
from engine.dungeon.combat import blows, circumstances, damage, odds, pushing
from engine.dungeon.combat.asks import Fight
from engine.dungeon.combat.blows import Cause
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.combat.events import Hastened, Shrugged
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects import vocabulary as v
from engine.dungeon.effects.changes import bestow
from engine.dungeon.effects.status import Lasting
from engine.dungeon.effects.terms import Attribute, Condition, Moment, Trait, Until, When
from engine.dungeon.figures import Figure
from engine.dungeon.magic.aiming import is_apprentice
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import around, place_of, square_of

__all__ = ["bestow", "do", "enact", "fell", "fire"]


def do(
    table: DungeonTable, deeds: Sequence[v.Deed], actor: Figure | None, target: Figure, source: str
) -> Rule[None]:
    now = frozenset(circumstances.of_foe(table.state, actor or target, target))
    yield from enact(table, deeds, target, Cause(source, actor, now))


def enact(table: DungeonTable, deeds: Sequence[v.Deed], target: Figure, cause: Cause) -> Rule[bool]:
    """Returns False if Fortune cancelled a fatal blow, and with it the rest."""
    for deed in deeds:
        whom = cause.actor or target if deed.on_self or isinstance(deed, v.Feed) else target
        if whom.here and deed.applies(cause.now) and not (yield from _enact(table, deed, whom, cause)):
            return False
    return True


def fire(
    table: DungeonTable,
    figure: Figure,
    moment: Moment,
    other: Figure | None = None,
    now: v.Circumstances = asking.NOTHING,
    weapon: str | None = None,
    wounds: int = 0,
) -> Rule[None]:
    """Set off a figure's triggers."""
    for source, trigger in asking.about(table.state, figure, moment, now, weapon):
        if isinstance(trigger, v.Trigger) and figure.here:
            cause = _cause(table, figure, source, now)
            yield from enact(table, trigger.deeds, other or figure, replace(cause, wounds=wounds))


def fell(table: DungeonTable, figure: Figure, condition: Condition) -> Rule[None]:
    """Inflict a condition, to which the figure may have an answer."""
    if changes.inflict(table, figure, condition) and condition is Condition.PRONE:
        yield from fire(table, figure, Moment.FELLED)


def _cause(table: DungeonTable, figure: Figure, source: str, now: v.Circumstances) -> Cause:
    """What a spell sets off is still that spell's work, and a ward's is its caster's."""
    state = table.state
    for spell in state.fighting.spells:
        if source == f"spell:{spell.spell}" and (caster := state.figures.get(spell.caster)):
            actor = caster if spell.ward else figure
            return Cause(source, actor, frozenset({When.SPELL}), apprentice=is_apprentice(caster))
    return Cause(source, figure, now - _OF_THE_ATTACK)


def _enact(table: DungeonTable, deed: v.Deed, target: Figure, cause: Cause) -> Rule[bool]:
    state, actor = table.state, cause.actor
    match deed:
        case v.Harm():
            wounds = yield from damage.suffer(table, target, blows.of_harm(state, deed, target, cause))
            if wounds:
                return (yield from enact(table, deed.then, target, replace(cause, wounds=wounds)))
            return wounds is not None
        case v.Lose() if not (deed.poison and asking.immune(state, target, Condition.POISONED)):
            return (yield from damage.wound(table, target, deed.vitality, cause.source, actor)) is not None
        case v.Attempt():
            if (yield from _succeeds(table, deed.check, target, cause)):
                return (yield from enact(table, deed.deeds, target, cause))
        case v.Inflict():
            yield from _inflict(table, deed, target, cause)
        case v.Shove() if actor is not None and actor.id != target.id:
            yield from _shove(table, actor, target, deed.squares)
        case v.Blink() if cause.aim is not None:
            yield from pushing.force(table, target, cause.aim, "blink")
        case v.Compel() | v.Strike() | v.Disarm():
            # Attacks set off deeds, and these deeds are attacks.
            from engine.dungeon.combat import striking

            yield from striking.by_deed(table, deed, target, cause)
        case v.Devour() | v.Hurl() | v.Scout() | v.Slip() | v.Transform():
            from engine.dungeon.skills import feats

            yield from feats.perform(table, deed, target, cause)
        case v.Refresh():
            yield from _refresh(table, deed, target, cause)
        case _:
            _at_once(table, deed, target, cause)
    return True


def _at_once(table: DungeonTable, deed: v.Deed, target: Figure, cause: Cause) -> None:
    """The deeds that nothing interrupts."""
    source, actor = cause.source, cause.actor
    match deed:
        case v.Heal() if beasts.is_tame_giant(target) and source.startswith(("spell:", "item:")):
            table.emit(Shrugged(target.id, "rule:giant"))
        case v.Heal():
            changes.heal(table, target, deed.vitality, source)
        case v.Feed():
            changes.heal(table, target, cause.wounds // deed.per, source)
        case v.Regrow() if fresh := min(target.status.fresh_wounds, target.wounds):
            changes.heal(
                table, target, rolls.pool(table, target, "regeneration", fresh, deed.on).hits, source
            )
        case v.Cure():
            for condition in deed.conditions:
                changes.cure(table, target, condition)
        case v.Bestow() if cause.sustained and actor is not None:
            changes.lay(table, target, Lasting(source, Until.SPELL, deed.effects, caster=actor.id))
        case v.Bestow():
            bestow(table, target, source, deed.effects, deed.until, deed.turns)
        case v.Siphon():
            wits = max(2, asking.attribute(table.state, target, Attribute.INTELLIGENCE))
            taken = min(target.mana, rolls.pool(table, actor or target, "siphon", deed.dice, wits).hits)
            changes.change_mana(table, target, -taken)
            if actor is not None:
                changes.change_mana(table, actor, taken, overflows=True)
        case v.Unravel():
            changes.lift(table, target, _is_curse)
        case v.Hasten() if source not in target.status.turn.hastened:
            changes.exert(target, hastened=(*target.status.turn.hastened, source))
            table.emit(Hastened(target.id, source))
        case v.Flee():
            roster.dismiss(table, target)


def _is_curse(lasting: Lasting) -> bool:
    kind, _, name = lasting.source.partition(":")
    return kind == "spell" and SPELLS[name].hostile


def _inflict(table: DungeonTable, deed: v.Inflict, target: Figure, cause: Cause) -> Rule[None]:
    condition, source = deed.condition, cause.source
    if asking.immune(table.state, target, condition):
        return
    if cause.sustained and cause.actor is not None:
        changes.lay(table, target, Lasting(source, Until.SPELL, (), condition, caster=cause.actor.id))
    elif deed.turns or deed.for_good:
        until = Until.ADVENTURE if deed.for_good else Until.TURNS
        changes.lay(table, target, Lasting(source, until, (), condition, deed.turns))
    else:
        yield from fell(table, target, condition)


def _shove(table: DungeonTable, actor: Figure, target: Figure, squares: int) -> Rule[None]:
    for _ in range(squares):
        square = pushing.backwards(actor, target)[0]
        if not target.here or not pushing.is_free(table.state, target, square):
            return
        drops = footing.is_drop(table.state, target, square)
        if drops and target.status.flying:
            return
        yield from pushing.force(table, target, square, "push")
        if drops:
            return


def _refresh(table: DungeonTable, deed: v.Refresh, target: Figure, cause: Cause) -> Rule[None]:
    gained = rolls.pool(table, target, "mana", deed.dice, 2).hits if deed.dice else 0
    changes.change_mana(table, target, deed.mana + gained)
    casts = Counter(target.status.casts)
    casts.subtract(name for name, _ in casts.most_common(deed.spells))
    target.status.casts = tuple(casts.elements())
    if deed.dice > gained:
        yield from damage.wound(table, target, deed.dice - gained, cause.source, None)


def _succeeds(table: DungeonTable, check: v.Check, target: Figure, cause: Cause) -> Rule[bool]:
    state, actor, asked = table.state, cause.actor, check.attribute
    if check.kind == "chance":
        return not rolls.pool(table, target, "chance", 1, check.up_to + 1).passed
    if check.kind == "die":
        roll = rolls.pool(table, actor or target, "affliction", 1, odds.resisting(state, check, target))
        if roll.passed:
            [roll] = yield from fortune.offer(table, target, [roll], bad=True, suffered=True)
        return roll.passed
    if check.kind == "own_test":
        own = [check.of] if check.of else []
        return (yield from rolls.test(table, actor or target, asked, "skill", now=own)).passed
    if asked is Attribute.AGILITY and asking.has(state, target, Trait.ETHEREAL):
        return False
    if check.kind == "opposed" and actor is not None:
        first, second = (rolls.Entrant(one, asked, "contest", odds.TESTING) for one in (actor, target))
        return (yield from rolls.opposed(table, first, second, False if check.strict else None))[2]
    if check.kind != "dodge":
        now = {check.of} if check.of else cause.now & {When.TRAP}
        return not (yield from rolls.test(table, target, asked, "resist", now=now)).passed
    return not (yield from _dodges(table, target, asked))


def _dodges(table: DungeonTable, figure: Figure, asked: Attribute) -> Rule[bool]:
    state = table.state
    squares = [
        square
        for square in around(figure.square)
        if pushing.is_free(state, figure, square) and not footing.is_drop(state, figure, square)
    ]
    if not squares or not asking.can_act(state, figure):
        return False
    if not (yield from rolls.test(table, figure, asked, "dodge")).passed:
        return False
    if figure.commanded:
        options = [Option(f"move:{place}", figure.id, place) for place in map(place_of, squares)]
        squares = [square_of((yield from ask(figure, Fight.SIDESTEP, options)).place or "")]
    yield from pushing.force(table, figure, squares[0], "dodge")
    return True


_OF_THE_ATTACK = frozenset({When.ARMED, When.MELEE, When.RANGED, When.THROWN, When.FIRE})
