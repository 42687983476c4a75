"""Initiative and surprise ("Encuentros e iniciativa")."""

from collections.abc import Sequence
from math import dist

from engine.core.decisions import Option, Rule
from engine.dungeon import footing, rolls
from engine.dungeon.asking import KEEP, ask
from engine.dungeon.combat import pushing
from engine.dungeon.combat.asks import Fight
from engine.dungeon.combat.events import InitiativeDecided, Surprised
from engine.dungeon.dice import Roll
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Attribute, Question, Until, When
from engine.dungeon.figures import Figure
from engine.dungeon.placing import face, put
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Square, around, facing_to, place_of, square_of

SURPRISE_RANGE = 6
_NOW = frozenset({When.INITIATIVE})


def contest(
    table: DungeonTable, newcomers: Sequence[Figure], noise: int = 0, surprise: bool = True
) -> Rule[bool]:
    """Whether the heroes win. The nearest of them rolls against the keenest of the newcomers."""
    state = table.state
    hero = min(
        state.heroes,
        key=lambda one: (min(state.distance(one, other) for other in newcomers), -_keenness(state, one)),
    )
    creature = min(newcomers, key=lambda one: (-_keenness(state, one), state.distance(hero, one)))
    noise, state.fighting.noise = noise + state.fighting.noise, 0
    heard = (Term("rule:noise", noise),) if noise else ()
    theirs = (*asking.terms(state, creature, Attribute.PERCEPTION, _NOW), *heard)
    lead = _wits(state, hero) - _wits(state, creature)
    first, second, won = yield from rolls.opposed(
        table,
        rolls.Entrant(hero, Attribute.PERCEPTION, "initiative", _NOW),
        rolls.Entrant(creature, Attribute.PERCEPTION, "initiative", _NOW, theirs),
        lead > 0 if lead else None,
    )
    table.emit(InitiativeDecided(hero.id, creature.id, won))
    for figure in state.heroes:
        changes.lift(table, figure, lambda one: one.until is Until.INITIATIVE)
    for figure in state.heroes if won else newcomers:
        figure.status.ambushing = figure.status.ambushing or not state.fought
    winner, winning, losing = (hero, first, second) if won else (creature, second, first)
    if surprise and (won or not state.fought):
        for victim in newcomers if won else state.heroes:
            if _is_surprised(state, victim, winner, winning, losing):
                yield from _catch_out(table, victim, winner)
    return won


def _keenness(scene: Scene, figure: Figure) -> int:
    return asking.attribute(scene, figure, Attribute.PERCEPTION, _NOW)


def _wits(scene: Scene, figure: Figure) -> int:
    return asking.attribute(scene, figure, Attribute.INTELLIGENCE)


def _is_surprised(scene: Scene, victim: Figure, winner: Figure, winning: Roll, losing: Roll) -> bool:
    if not victim.here or scene.distance(winner, victim) > SURPRISE_RANGE:
        return False
    wits = _wits(scene, victim) - asking.attribute(scene, winner, Question.SURPRISE)
    return losing.fumble or min(winning.dice) >= max(2, wits)


def _catch_out(table: DungeonTable, victim: Figure, winner: Figure) -> Rule[None]:
    """The winner may move it a square, and turns its back. Creatures draw a hero towards them."""
    state = table.state
    table.emit(Surprised(victim.id))
    squares = [square for square in around(victim.square) if _is_clear(state, victim, square)]
    square: Square | None = None
    if winner.commanded and squares:
        options = [Option(f"place:{place}", victim.id, place) for place in map(place_of, squares)]
        chosen = yield from ask(winner, Fight.SURPRISE, [*options, KEEP])
        square = square_of(chosen.place) if chosen.place else None
    elif squares:
        square = min(
            squares, key=lambda one: (state.board.grid.distance(winner.square, one), dist(winner.square, one))
        )
    if square is not None:
        put(table, victim, square, "surprise")
    face(table, victim, facing_to(winner.square, victim.square))


def _is_clear(scene: Scene, figure: Figure, square: Square) -> bool:
    if square in figure.squares or not pushing.is_free(scene, figure, square):
        return False
    # Entering a section for the first time is the hero's own business, and may set things off.
    same = scene.board.section_at(square) is scene.board.section_at(figure.square)
    safe = not footing.is_drop(scene, figure, square) and not scene.board.trap_at(square)
    return safe and (same or not figure.is_hero) and footing.can_stand(scene, figure, square)
