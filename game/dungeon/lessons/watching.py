"""How the coach keeps in step with the table: its animations, and its camera."""

from collections.abc import Sequence

from game.dungeon.lessons.usual import Now
from game.dungeon.table import Table
from game.learning.course import WATCHING, Cue
from game.ui import Ui
from game.ui.regions import Region


def interlude(table: Table, now: Now) -> Cue | None:
    """The game is already further on than the table, so nothing may be said of what happened."""
    return WATCHING if table.behind or table.session.passing or table.orders.pending else None


def bring_into_view(table: Table, _ui: Ui, regions: Sequence[Region]) -> None:
    lens = table.map.lens
    if squares := [lens.square_at(one.rect.centre) for one in regions if one.clip == lens.camera.viewport]:
        lens.keep_in_sight(squares, (), steady=True)
