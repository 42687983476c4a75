"""The attacks, spells and powers open to a figure where it stands. Heroes and creatures share the list."""

from collections.abc import Iterator

from engine.core.decisions import Option
from engine.core.frozen import frozen
from engine.dungeon.advanced import beasts, modifiers
from engine.dungeon.advanced.switches import switches
from engine.dungeon.combat import arms, attacks, powers, zones
from engine.dungeon.combat.arms import MELEE, POWER, SHOT, SPELL, THROW
from engine.dungeon.combat.sight import sight
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Condition, Trait
from engine.dungeon.figures import Figure
from engine.dungeon.magic import aiming
from engine.dungeon.scene import Scene
from engine.dungeon.terms import is_square, place_of, square_of

VERBS = ("attack", "throw", "cast", "power")


@frozen
class Choice:
    """`how` is melee, shot, throw, spell or power. `what` is a weapon, a spell, or a power's source.
    `at` is a figure's id or a square's place."""

    how: str
    what: str
    at: str

    @property
    def option(self) -> Option:
        piece = self.what.partition(":")[2] if self.how == POWER else self.what
        verb = {SPELL: "cast", POWER: "power"}.get(self.how, "attack")
        if self.how == THROW and arms.profile(self.what).melee:
            verb = "throw"
        return Option(f"{verb}:{piece}:{self.at}", piece, self.at, (("how", self.how), ("what", self.what)))

    def aim(self, scene: Scene, figure: Figure) -> aiming.Aim:
        if self.at == figure.id:
            return figure
        return square_of(self.at) if is_square(self.at) else scene.figures[self.at]


def choice_of(option: Option) -> Choice:
    return Choice(str(option.detail("how")), str(option.detail("what")), option.place or "")


def choices(scene: Scene, figure: Figure, *, squares: bool = True) -> list[Choice]:
    """Spells, then shots, powers and melee. Without `squares`, areas are aimed only at figures."""
    if figure.act.over or not figure.here:
        return []
    if not asking.can_act(scene, figure):
        return _from_the_floor(scene, figure)
    return [
        *spells(scene, figure, squares=squares),
        *shots(scene, figure),
        *uses_of_powers(scene, figure),
        *strikes(scene, figure),
    ]


def strikes(scene: Scene, figure: Figure) -> Iterator[Choice]:
    near = [one for one in quarry(scene, figure) if attacks.gap(figure, one) <= 3]
    for weapon in arms.melee_weapons(scene, figure) if near else ():
        reach = arms.reach_of(scene, figure, weapon)
        for target in near:
            if attacks.within_reach(scene, figure, target, reach) and _may(
                scene, figure, weapon, target, MELEE
            ):
                yield Choice(MELEE, weapon, target.id)


def shots(scene: Scene, figure: Figure) -> Iterator[Choice]:
    targets = quarry(scene, figure)
    for weapon in arms.ranged_weapons(scene, figure) if targets else ():
        if zones.beside(scene, figure) and not asking.has(scene, figure, Trait.SHOOTS_ENGAGED, weapon=weapon):
            continue
        how, limit = THROW if arms.profile(weapon).thrown else SHOT, arms.range_of(scene, figure, weapon)
        for target in targets:
            in_range = attacks.gap(figure, target) <= limit and sight(scene, figure, target).seen
            if in_range and _may(scene, figure, weapon, target, how):
                yield Choice(how, weapon, target.id)


def spells(scene: Scene, figure: Figure, *, squares: bool = True) -> Iterator[Choice]:
    if not figure.spells or not arms.attacks_left(scene, figure):
        return
    for name in figure.spells:
        if aiming.hindrance(scene, figure, name) is None:
            for aim in aiming.aims(scene, figure, name, squares=squares):
                yield Choice(SPELL, name, aim.id if isinstance(aim, Figure) else place_of(aim))


def uses_of_powers(scene: Scene, figure: Figure) -> Iterator[Choice]:
    for source, power in powers.powers_of(scene, figure).items():
        if powers.ready(scene, figure, source, power):
            yield from (Choice(POWER, source, aim.id) for aim in powers.aims(scene, figure, power))


def quarry(scene: Scene, figure: Figure) -> list[Figure]:
    """The enemies that it may attack: a berserker only the nearest, and one who has shifted within zones
    only those who hold them."""
    enemies = scene.enemies_of(figure)
    if switches(scene).mounts != "off":
        enemies = [one for one in enemies if beasts.would_attack(scene, figure, one)]
        enemies = [one for one in enemies if not modifiers.is_out_of_reach(scene, figure, one)]
    if bound := [one for one in enemies if one.id in figure.status.turn.bound_to]:
        return bound
    if len(enemies) > 1 and asking.has(scene, figure, Trait.BERSERK):
        seen = [(attacks.gap(figure, one), one) for one in enemies if sight(scene, figure, one).seen]
        least = min((apart for apart, _ in seen), default=0)
        return [one for apart, one in seen if apart == least]
    return enemies


def _from_the_floor(scene: Scene, figure: Figure) -> list[Choice]:
    if not {Condition.IMMOBILE, Condition.HELD}.isdisjoint(asking.conditions(scene, figure)):
        return []
    return [
        one
        for one in shots(scene, figure)
        if asking.has(scene, figure, Trait.SHOOTS_ENGAGED, weapon=one.what)
    ]


def _may(scene: Scene, figure: Figure, weapon: str, target: Figure, how: str) -> bool:
    if not figure.status.turn.attacks:
        return arms.attacks_left(scene, figure) > 0
    return (
        arms.attacks_left(scene, figure, how, attacks.setting(scene, figure, weapon, target, how), weapon) > 0
    )
