"""The skills that the artificial Dark Player's creatures use in a way of their own."""

from collections.abc import Iterator, Sequence

from engine.core.decisions import Rule
from engine.dungeon import moving, rolls, routes, spending
from engine.dungeon.combat import arms, choices, offers, powers, sight, zones
from engine.dungeon.combat.choices import Choice
from engine.dungeon.combat.components import Skill
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.combat.events import PowerUsed
from engine.dungeon.dark import plans
from engine.dungeon.effects import asking, changes, deeds
from engine.dungeon.effects.terms import Attribute, Trait, Until, When
from engine.dungeon.effects.vocabulary import Modifier
from engine.dungeon.figures import Figure
from engine.dungeon.grid import FAR
from engine.dungeon.items import gear, handling
from engine.dungeon.items.content import ITEMS
from engine.dungeon.roster import stolen
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable

FEWEST_RALLIED, RALLY_RANGE, ABLE_FIGHTER = 3, 6, 4
_DAUNTING = (Modifier(to=Attribute.MELEE, by=1, when=(When.DEFENDING,)),)


def begin(table: DungeonTable, figure: Figure) -> Rule[bool]:
    """What it does before it would attack. Returns whether that was its activation."""
    state, acted = table.state, figure.act.acted
    for source, _ in asking.about(state, figure, Trait.PILFERS):
        if _first_time(figure, source):
            yield from _pilfer(table, figure, source)
    for source, skill in _skills(figure):
        if not is_able(state, figure):
            break
        if skill.gift and _first_time(figure, source):
            yield from _dose(table, figure, source, skill)
        elif skill.habit == "tends":
            yield from _tend(table, figure, source)
        elif _is_called_for(state, figure, skill):
            ready = [one for one in choices.uses_of_powers(state, figure) if one.what == source]
            if ready:
                yield from offers.perform(table, figure, ready[0])
    if is_able(state, figure) and (ward := sight.ward_of(state, figure)):
        yield from _go_to(table, figure, ward)
        figure.spend(halted=figure.act.halted or zones.adjacent(state, figure, ward))
    return figure.act.acted != acted or not is_able(state, figure)


def perform(table: DungeonTable, figure: Figure, choice: Choice) -> Rule[None]:
    """An alchemist uses its components on its first spell, and a roar makes the fearsome harder to hit."""
    state = table.state
    for source, skill in _skills(figure):
        if choice.how == arms.SPELL and skill.supplies_casters and _first_time(figure, source):
            table.emit(PowerUsed(figure.id, source, (figure.id,)))
            yield from _apply(table, skill.supplies[0], figure)
        elif skill.habit == "roars" and choice.what == source and asking.has(state, figure, Trait.FEARSOME):
            changes.bestow(table, figure, source, _DAUNTING, Until.COMBAT)
    yield from offers.perform(table, figure, choice)


def is_able(scene: Scene, figure: Figure) -> bool:
    return bool(scene.heroes) and not figure.act.over and asking.can_act(scene, figure)


def _skills(figure: Figure) -> Iterator[tuple[str, Skill]]:
    return ((f"skill:{name}", SKILLS[name]) for name in figure.skills)


def _first_time(figure: Figure, source: str) -> bool:
    first = source not in figure.status.used
    figure.status.used += (source,) * first
    return first


def _is_called_for(scene: Scene, figure: Figure, skill: Skill) -> bool:
    if skill.habit == "rallies":
        near = [one for one in scene.allies_of(figure) if scene.distance(figure, one) <= RALLY_RANGE]
        return len(near) >= FEWEST_RALLIED
    if skill.habit == "when_drained":
        return figure.mana == 0 < figure.attributes.mana
    return skill.habit == "at_once"


def _neighbours(scene: Scene, figure: Figure) -> list[Figure]:
    section = scene.board.section_at(figure.square)
    return [one for one in scene.allies_of(figure) if scene.board.section_at(one.square) is section]


def _dose(table: DungeonTable, figure: Figure, source: str, skill: Skill) -> Rule[None]:
    """ "Confección de venenos", "Herbología"."""
    state, melee = table.state, figure.attributes.melee
    allies: Sequence[Figure] = _neighbours(state, figure)
    if skill.habit == "keeps_gift":
        allies = [one for one in allies if one.attributes.melee > melee < ABLE_FIGHTER] or [figure]
    taker = max(allies, key=lambda one: (one.value, one.attributes.melee), default=None)
    if taker and (yield from _go_to(table, figure, taker)) and spending.has_quick(figure):
        spending.use_quick(figure)
        table.emit(PowerUsed(figure.id, source, (taker.id,)))
        yield from _apply(table, skill.gift, taker)


def _apply(table: DungeonTable, item: str, figure: Figure) -> Rule[None]:
    yield from deeds.do(table, ITEMS[item].deeds, figure, figure, f"item:{item}")


def _tend(table: DungeonTable, figure: Figure, source: str) -> Rule[None]:
    """ "Primeros auxilios": it walks to its patient, who need not keep still."""
    state = table.state
    power = powers.powers_of(state, figure).get(source)
    hurt = [one for one in _neighbours(state, figure) if one.wounds]
    if not (power and hurt and powers.uses_left(figure, source, power) and spending.has_action(figure)):
        return
    patient = max(hurt, key=lambda one: one.value)
    if not zones.beside(state, figure) and (yield from _go_to(table, figure, patient)):
        spending.use_whole_turn(figure)
        figure.status.used += (source,)
        table.emit(PowerUsed(figure.id, source, (patient.id,)))
        yield from deeds.do(table, power.deeds, figure, patient, source)


def _pilfer(table: DungeonTable, figure: Figure, source: str) -> Rule[None]:
    """ "Robar": something that weighs 1, from the pack of the nearest hero in sight."""
    state = table.state
    seen = [one for one in state.adventurers if sight.sight(state, figure, one).seen]
    hero = min(seen, key=lambda one: state.distance(figure, one), default=None)
    light = [item for item in hero.pack if gear.weight_of(item) == 1] if hero else []
    if hero is None or not light:
        return
    table.emit(PowerUsed(figure.id, source, (hero.id,)))
    now = rolls.circumstances(Attribute.PERCEPTION)
    thief, victim = (rolls.Entrant(one, Attribute.PERCEPTION, "contest", now) for one in (figure, hero))
    if (yield from rolls.opposed(table, thief, victim, tie=False))[2]:
        item = table.dice.pick(light)
        handling.lose(table, hero, item, "lost")
        handling.receive(table, figure, item, "took")
        figure.status.used += (stolen(item),)


def _go_to(table: DungeonTable, figure: Figure, ally: Figure) -> Rule[bool]:
    """Whether it is then beside the ally. Once engaged, it stays where it is."""
    state = table.state
    if ally is figure:
        return True
    if not zones.adjacent(state, figure, ally) and not zones.holders(state, figure):
        costs = routes.costs_to(state, figure, ally.squares)
        ways = routes.routes(state, figure, plans.pace(state, figure))
        if nearer := [to for to in ways if costs.get(to, FAR) < costs.get(figure.square, FAR)]:
            best = min(nearer, key=lambda to: (costs[to], ways[to].cost))
            yield from moving.walk(table, figure, ways[best].path)
    return is_able(state, figure) and ally.here and zones.adjacent(state, figure, ally)
