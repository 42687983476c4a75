"""A minute for each hero ("Partidas con tiempo limitado").

The rules keep no clock. The table does, and gives the command `overtime:WHO` when it runs out.
"""

from engine.core.decisions import Decision
from engine.dungeon.achievements import achieve
from engine.dungeon.advanced import bonds
from engine.dungeon.advanced.events import Overran
from engine.dungeon.advanced.switches import switches
from engine.dungeon.asking import Ask
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Feat, Side

OVERTIME, DARK = "overtime:", Side.DARK.value
HERO_SECONDS, DARK_SECONDS = 60, 120


def timed(scene: Scene) -> list[str]:
    """Those with a limit in this turn: the heroes, or a human Dark Player fighting in a great room."""
    options = switches(scene)
    if (
        not options.timed
        or scene.ending is not None
        or not scene.delving
        or not (scene.round or scene.side is Side.DARK)
    ):
        return []
    if scene.side is Side.HEROES:
        return list(dict.fromkeys(hero.owner or hero.id for hero in scene.heroes))
    rooms = (scene.board.section_at(one.square) for one in scene.creatures)
    return [DARK] if options.human_dark and scene.in_combat and any(r.large or r.main for r in rooms) else []


def on_the_clock(scene: Scene, decision: Decision) -> str | None:
    """Debating who goes next uses the time of the first hero who could."""
    running = timed(scene)
    if running == [DARK]:
        return DARK if decision.kind in (Ask.NEXT, Ask.ACT) else None
    name = decision.options[0].piece if decision.kind == Ask.NEXT else scene.active
    figure, asked = scene.figures.get(name or ""), scene.figures.get(decision.actor)
    if figure is None or (asked is not None and not asked.is_hero):
        return None
    return hero if (hero := figure.owner or figure.id) in running else None


def seconds_for(who: str) -> int:
    return DARK_SECONDS if who == DARK else HERO_SECONDS


def commands(scene: Scene) -> tuple[str, ...]:
    return tuple(OVERTIME + who for who in timed(scene) if who not in scene.advanced.late)


def overrun(table: DungeonTable, command: str) -> None:
    """The other side scores a point, and play goes on."""
    who = command.removeprefix(OVERTIME)
    bonds.note(table.state, late=(*table.state.advanced.late, who))
    table.emit(Overran(None if who == DARK else who))
    achieve(table, Feat.DARK_OVERTIME if who == DARK else Feat.OVERTIME)
