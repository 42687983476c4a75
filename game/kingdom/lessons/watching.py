"""How the coach keeps in step with the table: its animations, and its camera."""

from collections.abc import Sequence

from art.kingdom.tiles import SIDE
from game.kingdom.lessons.usual import Now
from game.kingdom.table import Table
from game.learning.course import WATCHING, Cue
from game.ui import Ui
from game.ui.regions import Region


def interlude(table: Table, now: Now) -> Cue | None:
    """The game is already further on than the table, so nothing may be said of what happened."""
    if table.behind or table.session.passing:
        return WATCHING
    return None


def bring_into_view(table: Table, _ui: Ui, regions: Sequence[Region]) -> None:
    camera = table.map.camera
    on_map = [camera.to_board(region.rect.centre) for region in regions if region.clip == camera.viewport]
    if on_map:
        table.map.keep_in_sight(on_map, SIDE / 2)
