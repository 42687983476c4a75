"""An attack with a weapon, before any die is rolled: who can be reached, and every modifier by name."""

from dataclasses import dataclass

from engine.dungeon import footing
from engine.dungeon.advanced import modifiers
from engine.dungeon.advanced import reach as long_weapons
from engine.dungeon.advanced.switches import switches
from engine.dungeon.combat import arms, circumstances, zones
from engine.dungeon.combat.arms import MELEE, SHOT, SNAP, THROW
from engine.dungeon.combat.sight import COVER_PENALTY, level_of, sight, swims
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Condition, Question, Trait, When
from engine.dungeon.effects.vocabulary import Circumstances
from engine.dungeon.figures import Figure
from engine.dungeon.scene import Scene
from engine.dungeon.skills import escorting
from engine.dungeon.terms import LARGE, Cover, design_of, span

SNAP_DISTANCE = 3
FREE_THROWING_STEPS = 2


@dataclass(slots=True)
class Attack:
    actor: Figure
    target: Figure
    weapon: str
    how: str
    distance: int
    now: Circumstances
    """As the attacker sees things."""
    felt: Circumstances
    """As the target feels the blow."""
    shield: str | None
    """The target's, if it can use it."""
    terms: tuple[Term, ...] = ()
    guard: str | None = None
    """The weapon that the target defends with in melee."""
    guarding: Circumstances = asking.NOTHING
    defence: tuple[Term, ...] = ()
    wins_ties: bool = False
    automatic: bool = False

    @property
    def source(self) -> str:
        return f"item:{design_of(self.weapon)}"


def gap(a: Figure, b: Figure) -> int:
    """The squares between two figures in a straight line."""
    if not (a.bulk or b.bulk):
        return span(a.square, b.square)
    return min(span(here, there) for here in a.squares for there in b.squares)


def within_reach(scene: Scene, actor: Figure, target: Figure, reach: int) -> bool:
    apart = gap(actor, target)
    if apart <= 1:
        return zones.adjacent(scene, actor, target)
    if apart == long_weapons.REACH and switches(scene).long_weapons:
        if reach < apart:
            return zones.is_kept_off(scene, actor, target) and bool(long_weapons.way_in(scene, actor, target))
        armed = long_weapons.wields(scene, actor) and not asking.has(scene, actor, Trait.LONG_REACH)
        if armed and not long_weapons.is_clear(scene, actor, target):
            return False
    level = abs(level_of(scene, actor) - level_of(scene, target)) <= reach
    return apart <= reach and level and sight(scene, actor, target).seen


def usual_way(scene: Scene, actor: Figure, weapon: str, target: Figure) -> str:
    """A weapon that can both strike and be thrown strikes whatever it reaches."""
    used = arms.profile(weapon)
    if not used.shoots or (used.melee and gap(actor, target) <= arms.reach_of(scene, actor, weapon)):
        return MELEE
    return THROW if used.thrown else SHOT


def setting(scene: Scene, actor: Figure, weapon: str, target: Figure, how: str) -> Circumstances:
    """The attacker's circumstances."""
    now = circumstances.of_foe(scene, actor, target) | circumstances.of_approach(actor, target)
    now |= arms.grip(actor, weapon) | {When.ARMED, When.ATTACKING}
    if circumstances.from_behind(scene, actor, target):
        now.add(When.FROM_BEHIND)
    if how == MELEE:
        now.add(When.MELEE)
        if len({*(one.id for one in zones.beside(scene, actor)), *actor.status.turn.victims}) > 1:
            now.add(When.SURROUNDED)
    else:
        now |= {When.RANGED, When.THROWN} if arms.profile(weapon).thrown else {When.RANGED}
        if how == SNAP:
            now.add(When.SNAP_SHOT)
        elif _moving_penalty(scene, actor, how) == -1:
            now.add(When.SHORT_MOVE)
        if gap(actor, target) > 12:
            now.add(When.BEYOND_TWELVE)
    if asking.has(scene, actor, Trait.FLAMING, frozenset(now), weapon):
        now.add(When.FIRE)
    return frozenset(now)


def plan(scene: Scene, actor: Figure, weapon: str, target: Figure, how: str | None = None) -> Attack:
    """It does not ask whether the attack is allowed."""
    how = how or usual_way(scene, actor, weapon, target)
    now = setting(scene, actor, weapon, target, how)
    theirs = circumstances.of_foe(scene, target, actor) | (now & _SHARED) | {When.DEFENDING}
    felt = frozenset(theirs | (now & _KINDS))
    shield = None if When.FROM_BEHIND in now else arms.shield_of(scene, target, melee=how == MELEE)
    attack = Attack(actor, target, weapon, how, gap(actor, target), now, felt, shield)
    own = asking.terms(scene, actor, Attribute.MELEE if how == MELEE else Attribute.SHOOTING, now, weapon)
    found = [
        Term(attack.source, arms.profile(weapon).accuracy),
        *asking.terms(scene, target, Question.ATTACKER_ROLL, felt),
        Term("rule:behind", int(When.FROM_BEHIND in now)),
        Term("rule:flying_target", -target.status.flying),
        *(_melee(scene, attack, theirs) if how == MELEE else _ranged(scene, attack)),
    ]
    attack.terms = (*own, *[term for term in found if term.by])
    return attack


def _melee(scene: Scene, attack: Attack, theirs: set[When]) -> list[Term]:
    actor, target, weapon = attack.actor, attack.target, attack.weapon
    attack.automatic = Condition.IMMOBILE in asking.conditions(scene, target)
    if attack.shield:
        theirs.add(When.SHIELD)
    best = None
    for guard in arms.melee_weapons(scene, target):
        guarding = frozenset(theirs | arms.grip(target, guard))
        found = [Term(f"item:{design_of(guard)}", arms.profile(guard).accuracy)]
        cramped = arms.profile(guard).long and attack.distance <= 1 and long_weapons.governs(scene, target)
        found += [*_footing(scene, target, actor, guard), Term("rule:long_weapon", -cramped)]
        found.append(modifiers.defence(scene, target, actor))
        found += escorting.defence(scene, target)
        defence = (
            *asking.terms(scene, target, Attribute.MELEE, guarding, guard),
            *[t for t in found if t.by],
        )
        if best is None or asking.total(defence) > best:
            best, attack.guard, attack.guarding, attack.defence = (
                asking.total(defence),
                guard,
                guarding,
                defence,
            )
    lead = _agility(scene, actor) - _agility(scene, target)
    shielded = arms.shield_of(scene, actor, melee=True) is not None and attack.shield is None
    attack.wins_ties = lead > 0 or (lead == 0 and shielded)
    return [
        *_footing(scene, actor, target, weapon),
        Term("rule:cover", -(sight(scene, actor, target).cover is not Cover.NONE)),
        Term("rule:long_weapon", -(arms.profile(weapon).long and attack.distance <= 1)),
    ]


def _footing(scene: Scene, figure: Figure, rival: Figure, weapon: str) -> list[Term]:
    """What counts alike for attacker and defender."""
    level = figure.size == rival.size and not (figure.status.flying or rival.status.flying)
    drew = figure.status.turn.drew and figure.side is scene.side
    return [
        Term("rule:higher", int(level and level_of(scene, figure) > level_of(scene, rival))),
        Term("rule:difficult_ground", -footing.on_difficult(scene, figure)),
        Term("rule:deep_water", -(swims(scene, figure) and not asking.has(scene, figure, Trait.AQUATIC))),
        Term("rule:drawing", -(drew and not asking.has(scene, figure, Trait.QUICK_DRAW, weapon=weapon))),
    ]


def _ranged(scene: Scene, attack: Attack) -> list[Term]:
    actor, target = attack.actor, attack.target
    cover = sight(scene, actor, target).cover
    if cover is Cover.LIGHT and asking.has(
        scene, actor, Trait.IGNORES_LIGHT_COVER, attack.now, attack.weapon
    ):
        cover = Cover.NONE
    snap = attack.how == SNAP
    return [
        Term("rule:snap_shot", -2) if snap else Term("rule:range", -min(3, max(0, attack.distance - 1) // 3)),
        Term("rule:cover", COVER_PENALTY[cover]),
        Term("rule:moved", 0 if snap else _moving_penalty(scene, actor, attack.how)),
        Term("rule:large_target", int(target.size >= LARGE)),
        Term("rule:immobile_target", 2 * (Condition.IMMOBILE in asking.conditions(scene, target))),
        Term("rule:agile_target", -(_agility(scene, target) > _agility(scene, actor))),
        Term("rule:difficult_ground", -footing.on_difficult(scene, actor)),
        Term("rule:flying", -actor.status.flying),
        modifiers.aim(scene, target),
    ]


def _moving_penalty(scene: Scene, actor: Figure, how: str) -> int:
    steps = len(actor.status.turn.trail) - 1
    if not arms.has_moved(actor) or (how == THROW and steps <= FREE_THROWING_STEPS):
        return 0
    half = max(1, asking.attribute(scene, actor, Attribute.MOVE) // 2)
    return -1 if max(steps, actor.act.spent) <= half else -2


def _agility(scene: Scene, figure: Figure) -> int:
    return asking.attribute(scene, figure, Attribute.AGILITY)


_SHARED = frozenset({When.MELEE, When.RANGED, When.THROWN, When.ARMED, When.FIRE, When.FROM_BEHIND})
_KINDS = frozenset({When.BLADE, When.GREAT_BLADE, When.BOW})
