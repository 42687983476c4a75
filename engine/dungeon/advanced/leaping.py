"""Leaping on to an enemy, and clinging to a larger one ("Salto desde las alturas")."""

from collections.abc import Iterator

from engine.core.decisions import Option, Rule
from engine.core.frozen import frozen
from engine.dungeon import rolls
from engine.dungeon.advanced import bonds, footholds
from engine.dungeon.advanced.asks import Extra, choose_landing, landings
from engine.dungeon.advanced.events import GripChanged, Pounced
from engine.dungeon.asking import ask
from engine.dungeon.combat import arms, offers, striking, zones
from engine.dungeon.combat.choices import Choice
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.combat.sight import level_of
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.status import Lasting, Term
from engine.dungeon.effects.terms import Attribute, Condition, Question, Trait, Until, When
from engine.dungeon.effects.vocabulary import Modifier
from engine.dungeon.exploring import attempts, falls
from engine.dungeon.exploring.gaps import WIDEST
from engine.dungeon.figures import Figure
from engine.dungeon.footing import GAPS, in_water
from engine.dungeon.placing import face, put
from engine.dungeon.routes import points_left
from engine.dungeon.scene import Scene
from engine.dungeon.spending import has_action
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import DIRECTIONS, Square, facing_to, square_of

CLUNG = Lasting("rule:clung_to", Until.ADVENTURE, condition=Condition.STUNNED)
CLING = Option("cling")


@frozen
class Pounce:
    square: Square
    height: int
    gap: int
    """The squares of pit or chasm that it crosses."""


def pounces(scene: Scene, figure: Figure) -> dict[str, Pounce]:
    """By enemy: each that stands lower, next to the figure or straight across a gap."""
    grid, found = scene.board.grid, {}
    if asking.has(scene, figure, Trait.FLIES) or asking.has(scene, figure, Trait.CANNOT_SWIM_OR_JUMP):
        return {}
    for east, south in DIRECTIONS:
        square = figure.square
        for gap in range(min(WIDEST + 1, points_left(scene, figure))):
            if (ahead := (square[0] + east, square[1] + south)) not in grid.links(square):
                break
            square = ahead
            if grid.ground[square] in GAPS:
                continue
            foe = scene.figure_at(square)
            if foe is not None and foe.side is not figure.side and not foe.status.flying:
                height = level_of(scene, figure) - level_of(scene, foe)
                if height > 0 and footholds.beside(scene, figure, foe):
                    found[foe.id] = Pounce(square, height, gap)
            break
    return found


def options(scene: Scene, figure: Figure) -> Iterator[Option]:
    if bonds.held_by(scene, figure, "cling"):
        yield Option("let_go", figure.id)
    elif has_action(figure) and scene.fought and not in_water(scene, figure) and not figure.status.sheltering:
        for foe, leap in pounces(scene, figure).items():
            extra = asking.total(_hindrances(scene, figure, leap))
            details = attempts.odds(scene, figure, Attribute.AGILITY, When.JUMP, extra=extra)
            yield Option(f"pounce:{foe}", figure.id, foe, (*details, ("height", leap.height)))


def pounce(table: DungeonTable, figure: Figure, foe: Figure) -> Rule[None]:
    state = table.state
    leap = pounces(state, figure)[foe.id]
    extra = _hindrances(state, figure, leap)
    figure.spend(acted=True, halted=True, equipping=False, spent=figure.act.spent + leap.gap + 1)
    face(table, figure, facing_to(figure.square, leap.square))
    table.emit(Pounced(figure.id, foe.id, leap.height))
    roll = yield from rolls.test(table, figure, Attribute.AGILITY, "jump", now=[When.JUMP], extra=extra)
    squares = footholds.beside(state, figure, foe)
    if not roll.passed:
        put(table, figure, (yield from choose_landing(foe, figure, squares)), "fall")
        yield from falls.fall(table, figure, leap.height)
        return
    if figure.size < bonds.heft_of(state, foe):
        chosen = yield from ask(figure, Extra.POUNCE, [*landings(figure, squares), CLING])
        if chosen == CLING:
            _cling(table, figure, foe)
            return
        put(table, figure, square_of(str(chosen.place)), "jump")
    else:
        x, y = figure.square
        aside = footholds.nearest(state, foe, foe)
        put(table, foe, max(aside, key=lambda one: (one[0] - x) ** 2 + (one[1] - y) ** 2), "pushed")
        put(table, figure, _vacated(state, figure, foe, leap.square), "jump")
    yield from _strike(table, figure, foe, leap.height)


def _vacated(scene: Scene, figure: Figure, foe: Figure, square: Square) -> Square:
    """A large enemy that has given way by one square may still fill this one."""
    return square if footholds.is_vacant(scene, figure, square) else footholds.nearest(scene, figure, foe)[0]


def hold_on(table: DungeonTable, figure: Figure) -> Rule[None]:
    """As each of its activations begins."""
    foe = bonds.held_by(table.state, figure, "cling")
    if foe is None:
        return
    *_, held = yield from rolls.opposed(
        table,
        rolls.Entrant(figure, Attribute.AGILITY, "cling"),
        rolls.Entrant(foe, Attribute.AGILITY, "cling"),
    )
    if not held:
        yield from let_go(table, figure, foe)
        changes.inflict(table, figure, Condition.STUNNED)
        changes.cut_short(figure)


def let_go(table: DungeonTable, figure: Figure, foe: Figure) -> Rule[None]:
    square = yield from choose_landing(figure, figure, footholds.nearest(table.state, figure, foe))
    release(table, figure.id, foe.id)
    put(table, figure, square, "fall")


def settle(table: DungeonTable, who: str, to: str) -> Rule[None]:
    """It comes off an enemy that has gone, and when it is itself knocked down or away."""
    figure, foe = table.state.figures.get(who), table.state.figures.get(to)
    if not (figure and figure.here and foe and foe.here) or figure.square not in foe.squares:
        release(table, who, to)
    elif Condition.PRONE in figure.status.conditions:
        yield from let_go(table, figure, foe)


def release(table: DungeonTable, who: str, to: str) -> None:
    state = table.state
    bonds.bind(state, who, to, None)
    table.emit(GripChanged(who, to, False))
    if (foe := state.figures.get(to)) and not bonds.holder_of(state, foe, "cling"):
        changes.lift(table, foe, lambda one: one.source == CLUNG.source)


def _cling(table: DungeonTable, figure: Figure, foe: Figure) -> None:
    bonds.bind(table.state, figure.id, foe.id, "cling")
    table.emit(GripChanged(figure.id, foe.id, True))
    put(table, figure, foe.square, "cling")
    changes.lay(table, foe, CLUNG)


def _strike(table: DungeonTable, figure: Figure, foe: Figure, height: int) -> Rule[None]:
    """One free attack, with a die for each point of height and none of its combat skills."""
    status, skills = figure.status, figure.skills
    weight = Lasting("rule:from_above", Until.ACTIVATION, (Modifier(to=Question.DAMAGE, by=height),))
    status.lasting += (weight,)
    figure.skills = tuple(name for name in skills if SKILLS[name].group != "combat")
    changes.exert(figure, no_more_attacks=True, trail=(figure.square,))
    weapon = striking.best_weapon(table.state, figure)
    yield from offers.perform(table, figure, Choice(arms.MELEE, weapon, foe.id))
    figure.skills = skills
    status.lasting = tuple(one for one in status.lasting if one is not weight)


def _hindrances(scene: Scene, figure: Figure, leap: Pounce) -> list[Term]:
    held = {"wide_gap": leap.gap > 1, "enemy_adjacent": bool(zones.beside(scene, figure))}
    return [Term(f"rule:{name}", -1) for name, holds in held.items() if holds]
