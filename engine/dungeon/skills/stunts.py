"""Ways of moving that a skill gives a hero or a companion ("Salto volador", "Volar")."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.decisions import Option, Rule
from engine.dungeon import footing, moving, rolls
from engine.dungeon.combat import moving as engaging
from engine.dungeon.combat import zones
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.terms import Attribute, Trait, When
from engine.dungeon.exploring.attempts import odds
from engine.dungeon.figures import Figure
from engine.dungeon.routes import points_left
from engine.dungeon.scene import Scene
from engine.dungeon.skills.events import SkillTold
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import place_of, square_of

VAULT, VAULT_COST = "vault", 2


def options(scene: Scene, figure: Figure) -> Iterator[Option]:
    act = figure.act
    fresh = not (act.spent or act.acted or act.allowance is not None or figure.carrying)
    if fresh and figure.status.flying:
        yield Option("land", figure.id)
    elif fresh and scene.board.section_at(figure.square).outdoors and asking.has(scene, figure, Trait.FLIES):
        yield Option("take_off", figure.id)
    if asking.has(scene, figure, Trait.VAULTS) and VAULT not in figure.status.turn.skills:
        yield from _vaults(scene, figure)


def perform(table: DungeonTable, figure: Figure, option: Option) -> Rule[None]:
    if option.verb != VAULT:
        figure.status.flying = option.verb == "take_off"
        table.emit(SkillTold(figure.id, "takes_off" if figure.status.flying else "lands"))
        return
    changes.exert(figure, skills=(*figure.status.turn.skills, VAULT))
    if not (yield from rolls.test(table, figure, Attribute.AGILITY, "vault", now=[When.JUMP])).passed:
        return
    to, turn = square_of(str(option.place)), figure.status.turn
    figure.status.turn = replace(turn, trail=(*(turn.trail or (figure.square,)), to))
    figure.spend(spent=figure.act.spent + VAULT_COST, equipping=False)
    yield from moving.force(table, figure, to, VAULT)
    if figure.here and not (yield from engaging.entered(table, figure)):
        figure.spend(halted=True)


def _vaults(scene: Scene, figure: Figure) -> Iterator[Option]:
    if points_left(scene, figure) < VAULT_COST or figure.status.flying or footing.in_water(scene, figure):
        return
    grid = scene.board.grid
    over = [
        square for one in zones.beside(scene, figure) if one.size <= figure.size for square in one.squares
    ]
    details = odds(scene, figure, Attribute.AGILITY, When.JUMP)
    for to in dict.fromkeys(to for square in over for to in grid.links(square)):
        level = grid.floors[to] == grid.floors[figure.square]
        if level and to not in figure.squares and footing.can_stand(scene, figure, to):
            yield Option(f"{VAULT}:{place_of(to)}", figure.id, place_of(to), details)
