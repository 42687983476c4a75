"""How many damage dice a hit rolls, and what they must reach ("Daño")."""

from dataclasses import dataclass

from engine.dungeon.advanced import modifiers
from engine.dungeon.combat import arms, circumstances
from engine.dungeon.combat.attacks import Attack
from engine.dungeon.combat.sight import COVER_PENALTY, sight
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Condition, Question, Trait, When
from engine.dungeon.effects.vocabulary import Circumstances, Harm
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.scene import Scene
from engine.dungeon.terms import Square

PARRIES_ON = 5


@dataclass(frozen=True, slots=True)
class Cause:
    """What deeds come of."""

    source: str
    actor: Figure | None = None
    now: Circumstances = asking.NOTHING
    criticals: int = 0
    apprentice: bool = False
    splash: bool = False
    """The target is in a missile's radius, but was not aimed at."""
    unshielded: bool = False
    """The target has chosen not to risk its shield."""
    sustained: bool = False
    aim: Square | None = None
    wounds: int = 0
    """Those just caused."""


@dataclass(slots=True)
class Blow:
    source: str
    dice: tuple[Term, ...]
    armour: tuple[Term, ...]
    actor: Figure | None = None
    now: Circumstances = asking.NOTHING
    felt: Circumstances = asking.NOTHING
    weapon: str | None = None
    critical: bool | None = None
    """None for a blow that had no roll to hit, where a 6 among the damage dice stands for a critical."""
    six_kills: bool = False

    @property
    def count(self) -> int:
        return max(1, asking.total(self.dice))

    @property
    def needs(self) -> int:
        """A blow with no dice still rolls one, against an Armour one higher. A 1 never wounds."""
        return max(2, asking.total(self.armour) + (asking.total(self.dice) < 1))


def of_attack(
    scene: Scene, attack: Attack, criticals: int | None, rolled: Circumstances, *, pinned: bool = False
) -> Blow:
    """`rolled` holds the circumstances of the dice, and `criticals` is None if there were none."""
    actor, target, weapon, source = attack.actor, attack.target, attack.weapon, attack.source
    used, now = arms.profile(weapon), attack.now | rolled
    dice = [] if used.fixed else [*asking.terms(scene, actor, Attribute.STRENGTH, now, weapon)]
    dice += [Term(source, used.damage), *asking.terms(scene, actor, Question.DAMAGE, now, weapon)]
    far = attack.how == arms.SHOT and 2 * attack.distance > arms.range_of(scene, actor, weapon)
    if criticals and not far:
        extra = criticals + asking.attribute(scene, actor, Question.CRITICAL_DICE, now, weapon)
        dice.append(Term("rule:critical", max(0, extra)))
    dice += [
        Term("rule:pinned", int(pinned)),
        *asking.terms(scene, target, Question.DAMAGE_TAKEN, attack.felt),
    ]
    armour = [
        *asking.terms(scene, target, Attribute.ARMOUR, attack.felt),
        Term(source, used.armour),
        *asking.terms(scene, actor, Question.TARGET_ARMOUR, now, weapon),
        Term("rule:immobile_target", -attack.automatic),
        Term("rule:lance", -modifiers.couches(scene, actor, weapon, now)),
    ]
    critical = None if criticals is None else criticals > 0
    return Blow(source, _named(dice), _named(armour), actor, now, attack.felt, weapon, critical)


def of_harm(scene: Scene, harm: Harm, target: Figure, cause: Cause) -> Blow:
    actor = cause.actor
    now = cause.now | frozenset(harm.kinds)
    felt = (now & _FELT) | {When.DEFENDING}
    dice = [Term(cause.source, harm.dice)]
    if actor is not None:
        if harm.strength:
            dice += asking.terms(scene, actor, Attribute.STRENGTH)
        if When.SPELL in now and When.ATTACKING in now:
            dice += asking.terms(scene, actor, Question.DAMAGE, now)
        if When.MISSILE in now or When.BLAST in now:
            dice.append(_shelter(scene, actor, target, cause))
    dice += [
        Term("rule:critical", cause.criticals),
        Term("rule:apprentice", -cause.apprentice),
        Term("rule:splash", -2 * cause.splash),
        *asking.terms(scene, target, Question.DAMAGE_TAKEN, felt),
    ]
    armour = [*asking.terms(scene, target, harm.against, felt), Term(cause.source, harm.armour)]
    return Blow(cause.source, _named(dice), _named(armour), actor, now, felt, six_kills=harm.six_kills)


def covering_shield(scene: Scene, actor: Figure, target: Figure) -> str | None:
    """The shield that serves as light cover against a magic missile, a breath or an aura."""
    shield = arms.shield_of(scene, target, melee=False)
    if shield is None or circumstances.from_behind(scene, actor, target):
        return None
    return None if COVER_PENALTY[sight(scene, actor, target).cover] else shield


def barred_by(scene: Scene, blow: Blow, target: Figure) -> str | None:
    """What makes the blow harmless whatever its dice show."""
    if When.POISON in blow.now and asking.immune(scene, target, Condition.POISONED):
        return "rule:immune"
    if _enchanted(scene, blow):
        return None
    if not (blow.weapon and gear.is_magic(blow.weapon)):
        if asking.has(scene, target, Trait.ETHEREAL):
            return f"trait:{Trait.ETHEREAL}"
        if When.RANGED in blow.now and asking.has(scene, target, Trait.MISSILE_PROOF):
            return f"trait:{Trait.MISSILE_PROOF}"
    if blow.critical is False and asking.has(scene, target, Trait.INVULNERABLE):
        return f"trait:{Trait.INVULNERABLE}"
    return None


def needs_a_six(scene: Scene, blow: Blow, target: Figure) -> bool:
    invulnerable = blow.critical is None and asking.has(scene, target, Trait.INVULNERABLE)
    return invulnerable and not _enchanted(scene, blow)


def block_of(scene: Scene, attack: Attack, criticals: int, rolled: Circumstances) -> tuple[str, int] | None:
    """What the target blocks with and what its die must show, unless it cannot block."""
    target = attack.target
    if criticals > 1 or attack.automatic or When.FROM_BEHIND in attack.now:
        return None
    if attack.shield and (shield := gear.shield_of(attack.shield)):
        item, needs = attack.shield, shield.blocks_on
    elif attack.guard and asking.has(scene, target, Trait.PARRIES, attack.guarding, attack.guard):
        item, needs = attack.guard, PARRIES_ON
    else:
        return None
    if asking.has(scene, attack.actor, Trait.IGNORES_SHIELDS, attack.now | rolled, attack.weapon):
        return None
    needs += criticals - asking.attribute(scene, target, Question.BLOCK, attack.felt)
    return (item, max(2, needs)) if needs <= 6 else None


def _enchanted(scene: Scene, blow: Blow) -> bool:
    if When.SPELL in blow.now:
        return True
    return blow.actor is not None and asking.has(scene, blow.actor, Trait.ENCHANTED, blow.now, blow.weapon)


def _shelter(scene: Scene, actor: Figure, target: Figure, cause: Cause) -> Term:
    if not cause.unshielded and covering_shield(scene, actor, target):
        return Term("rule:shield", -1)
    return Term("rule:cover", COVER_PENALTY[sight(scene, actor, target).cover])


def _named(found: list[Term]) -> tuple[Term, ...]:
    return tuple([term for term in found if term.by])


_FELT = frozenset({When.TRAP, When.DISARMING, When.WEATHER}) | frozenset(
    {When.SPELL, When.MISSILE, When.HARMFUL, When.CONTROL, When.BLAST, When.FIRE, When.POISON, When.DISEASE}
)
