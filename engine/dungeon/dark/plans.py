"""The attacks that a creature could make in this activation, and where it would stand for each. Pure."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from engine.dungeon import routes
from engine.dungeon.advanced.switches import switches
from engine.dungeon.combat import arms, choices, circumstances, odds, powers, sight, zones
from engine.dungeon.combat.choices import Choice
from engine.dungeon.combat.content import SKILLS, SPELLS
from engine.dungeon.dark.components import Behaviour
from engine.dungeon.dark.content import BEHAVIOURS, CREATURES
from engine.dungeon.effects.terms import Nature, Trait, Whom
from engine.dungeon.effects.vocabulary import Power
from engine.dungeon.figures import Figure
from engine.dungeon.footing import bulk_at
from engine.dungeon.items import gear
from engine.dungeon.magic import aiming
from engine.dungeon.routes import Route
from engine.dungeon.scene import Scene
from engine.dungeon.skills.away import grants
from engine.dungeon.terms import Square, design_of, span

STAY = Route((), 0)
_WORTH_OF_A_CURSE = 1.0
"""In wounds, for comparing what does no damage with what does."""


@dataclass
class Plan:
    scene: Scene
    actor: Figure
    """As it would be at the end of the route."""
    route: Route
    choice: Choice
    affected: list[Figure]

    @property
    def victims(self) -> list[Figure]:
        return [one for one in self.affected if one.side is not self.actor.side]

    @property
    def source(self) -> str:
        how, what = self.choice.how, self.choice.what
        return (
            what if how == arms.POWER else f"spell:{what}" if how == arms.SPELL else f"item:{design_of(what)}"
        )

    @cached_property
    def forecast(self) -> odds.Forecast:
        return odds.forecast_of(self.scene, self.actor, self.choice)

    @property
    def worth(self) -> tuple[float, float]:
        """ "Maximizar el potencial": the most harmful weapon against heavy armour, or else the surest."""
        forecast, names = self.forecast, [one.id for one in self.victims]
        wounds = sum(toll.wounds for toll in forecast.tolls if toll.who in names)
        if self.choice.how in (arms.SPELL, arms.POWER):
            return wounds or _WORTH_OF_A_CURSE * forecast.chance * len(names), forecast.chance
        heavy = gear.in_heavy_armour(self.victims[0])
        return (wounds, forecast.chance) if heavy else (forecast.chance, wounds)


def behaviour_of(figure: Figure) -> Behaviour:
    """ "Hechicero guerrero": a caster with that skill closes in."""
    own = BEHAVIOURS[CREATURES[figure.kind].behaviour]
    if own.casts and own.keeps_away and grants(figure.skills, Trait.BATTLE_MAGE):
        return next(one for one in BEHAVIOURS.values() if one.casts and not one.keeps_away)
    return own


def is_shooter(scene: Scene, figure: Figure) -> bool:
    return any(arms.profile(weapon).shoots for weapon in arms.at_hand(scene, figure) if _is_missile(weapon))


def plans_for(scene: Scene, figure: Figure, *, mobile: bool = True, avoid: str | None = None) -> list[Plan]:
    """ "Ataques variados": its spells if it can cast any; or else its shots, its skills, or its blows.

    The skill to `avoid` is the one that it used last, which serves only if nothing else does.
    """
    ways = _ways(scene, figure) if mobile else {}
    if found := _from_afar(scene, figure, ways, _spells) or _from_afar(scene, figure, ways, _shots):
        return found
    skills = _at_close_quarters(scene, figure, ways, _skills, _skill_range(scene, figure))
    if fresh := [plan for plan in skills if plan.source != avoid]:
        return fresh
    return _at_close_quarters(scene, figure, ways, _blows, _longest_reach(scene, figure)) or skills


def has_shot(scene: Scene, figure: Figure) -> bool:
    return bool(_from_afar(scene, figure, _ways(scene, figure), _shots))


def support(scene: Scene, figure: Figure) -> list[Plan]:
    """ "Acciones no ofensivas": what it could usefully do for its own side, where it stands."""
    found = []
    for choice in choices.spells(scene, figure, squares=False):
        spell = SPELLS[choice.what]
        if not spell.hostile and not spell.at_square and not _sustains(scene, figure, choice.what):
            helped = aiming.affected(scene, figure, choice.what, choice.aim(scene, figure))
            if helped := [one for one in helped if one.wounds or spell.nature is not Nature.HEALING]:
                found.append(Plan(scene, figure, STAY, choice, helped))
    for choice, power, aim in _powers(scene, figure):
        habitual = (
            not figure.commanded and (skill := SKILLS.get(choice.what.partition(":")[2])) and skill.habit
        )
        if power.whom is Whom.ALLIES and power.takes != "start" and not habitual:
            found.append(Plan(scene, figure, STAY, choice, powers.affected(scene, figure, power, aim)))
    return found


def after(scene: Scene, figure: Figure, route: Route) -> Figure:
    """A stand-in for the figure, once it has walked the route."""
    twin = circumstances.after_walking(scene, figure, route.path, route.cost)
    if route.path:
        twin.bulk = bulk_at(scene, figure, twin.square)
    return twin


def pace(scene: Scene, figure: Figure) -> int:
    """The movement that it has left. Under a roof, it flies at half its Move."""
    left = routes.points_left(scene, figure)
    cramped = figure.status.flying and not scene.board.section_at(figure.square).outdoors
    return max(1, left // 2) if left and cramped else left


def crowding(scene: Scene, figure: Figure, square: Square) -> int:
    """Creatures stand apart where they can, so that one spell does not catch several."""
    return sum(span(square, ally.square) <= 1 for ally in scene.allies_of(figure))


_Lister = Callable[[Scene, Figure, Route], Iterable[Plan]]


def _ways(scene: Scene, figure: Figure) -> dict[Square, Route]:
    """Once engaged, only a Leader or one whose behaviour says so moves, and only before it acts."""
    slippery = (figure.leader or behaviour_of(figure).disengages) and not figure.act.acted
    return (
        routes.routes(scene, figure, pace(scene, figure))
        if slippery or not zones.holders(scene, figure)
        else {}
    )


def _from_afar(scene: Scene, figure: Figure, ways: dict[Square, Route], lister: _Lister) -> list[Plan]:
    """From where it stands if it can, and otherwise from the nearest square with a target in sight."""
    armed = figure.spells and figure.mana if lister is _spells else arms.ranged_weapons(scene, figure)
    if not armed:
        return []
    if (found := list(lister(scene, figure, STAY))) or zones.beside(scene, figure):
        return found
    for square, route in sorted(ways.items(), key=lambda way: (way[1].cost, crowding(scene, figure, way[0]))):
        if route.engages or not sight.sees_enemy(scene, zones.standing_at(figure, square)):
            continue
        if found := list(lister(scene, after(scene, figure, route), route)):
            return found
    return []


def _at_close_quarters(
    scene: Scene, figure: Figure, ways: dict[Square, Route], lister: _Lister, reach: int
) -> list[Plan]:
    """For each enemy, what it can do from the best square that allows anything."""
    found: list[Plan] = []
    listed: dict[Square, list[Plan]] = {}
    slack = max(reach, 2 * switches(scene).long_weapons) + (figure.size > 2)
    for enemy in scene.enemies_of(figure) if reach else ():
        near = [
            (at, way) for at, way in ((figure.square, STAY), *ways.items()) if span(at, enemy.square) <= slack
        ]
        for square, route in sorted(near, key=lambda way: _drawbacks(scene, figure, enemy, reach, *way)):
            if square not in listed:
                listed[square] = list(lister(scene, after(scene, figure, route), route))
            if here := [plan for plan in listed[square] if plan.victims[0].id == enemy.id]:
                found += here
                break
    return found


def _drawbacks(
    scene: Scene, figure: Figure, enemy: Figure, reach: int, square: Square, route: Route
) -> tuple[bool, bool, bool, bool, int, int]:
    """A long weapon is best at its full reach. Those of a Leader's side keep between it and the heroes."""
    exposed = behaviour_of(figure).flanks and not sight.at_back(enemy, square)
    cramped = bool(route.path) and span(square, enemy.square) < min(reach, 2)
    chief = next((one for one in scene.allies_of(figure) if one.leader), None)
    astray = span(square, chief.square) if chief else 0
    return (
        route.leaves,
        exposed,
        bool(route.path),
        cramped,
        route.cost + crowding(scene, figure, square),
        astray,
    )


def _spells(scene: Scene, actor: Figure, route: Route) -> Iterator[Plan]:
    """ "Hechiceros": it may catch its own, if it catches more of the enemy."""
    for choice in choices.spells(scene, actor, squares=False):
        if SPELLS[choice.what].hostile and not _sustains(scene, actor, choice.what):
            caught = aiming.affected(scene, actor, choice.what, choice.aim(scene, actor))
            plan = Plan(scene, actor, route, choice, caught)
            if 2 * len(plan.victims) > len(caught):
                yield plan


def _shots(scene: Scene, actor: Figure, route: Route) -> Iterator[Plan]:
    for choice in choices.shots(scene, actor):
        if _is_missile(choice.what):
            yield Plan(scene, actor, route, choice, [scene.figures[choice.at]])


def _skills(scene: Scene, actor: Figure, route: Route) -> Iterator[Plan]:
    for choice, power, aim in _powers(scene, actor):
        plan = Plan(scene, actor, route, choice, powers.affected(scene, actor, power, aim))
        if power.whom is not Whom.ALLIES and 2 * len(plan.victims) > len(plan.affected):
            yield plan


def _blows(scene: Scene, actor: Figure, route: Route) -> Iterator[Plan]:
    return (Plan(scene, actor, route, one, [scene.figures[one.at]]) for one in choices.strikes(scene, actor))


def _powers(scene: Scene, figure: Figure) -> Iterator[tuple[Choice, Power, Figure]]:
    for choice in choices.uses_of_powers(scene, figure):
        aim = figure if choice.at == figure.id else scene.figures[choice.at]
        yield choice, powers.powers_of(scene, figure)[choice.what], aim


def _skill_range(scene: Scene, figure: Figure) -> int:
    return max(
        (
            power.range or power.radius
            for source, power in powers.powers_of(scene, figure).items()
            if power.whom is not Whom.ALLIES and powers.uses_left(figure, source, power) != 0
        ),
        default=0,
    )


def _longest_reach(scene: Scene, figure: Figure) -> int:
    return max(arms.reach_of(scene, figure, weapon) for weapon in arms.melee_weapons(scene, figure))


def _is_missile(weapon: str) -> bool:
    """A dagger is kept for close work."""
    used = arms.profile(weapon)
    return not used.melee or bool(used.range_per_strength)


def _sustains(scene: Scene, figure: Figure, spell: str) -> bool:
    return any((one.caster, one.spell) == (figure.id, spell) for one in scene.fighting.spells)
