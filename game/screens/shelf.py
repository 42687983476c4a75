"""The games' boxes, which stand on either side of the first menu."""

from collections.abc import Callable
from functools import partial

from art import covers
from art.palette import CREAM, GLOW, lit
from art.widgets import PALE
from game import catalog
from game.ui import Rect, Ui
from game.words import _

BOX_WIDTH, CAPTION, RIM, GAP, FOOTER = 440, 86, 16, 44, 46


def draw_shelf(ui: Ui, menu: Rect, chosen: str, choose: Callable[[str], object]) -> None:
    """One game alone needs no choosing."""
    games = list(catalog.ENTRIES)
    if len(games) == 1:
        return
    for side, column in ((-1, games[::2]), (1, games[1::2])):
        width = BOX_WIDTH if len(games) <= 2 else BOX_WIDTH * 0.72
        height = (width - 2 * RIM) * covers.BOUNDS[3] / covers.BOUNDS[2] + RIM + CAPTION
        centre = menu.cx + side * (menu.w / 2 + GAP + width / 2), menu.cy
        stack = Rect.around(centre, width, len(column) * (height + 24) - 24)
        stack = stack.kept_inside(ui.rect.cut_bottom(FOOTER)[1])
        for game, box in zip(column, stack.rows(len(column), 24), strict=True):
            _draw_box(ui, box, game, game == chosen, partial(choose, game))


def _draw_box(ui: Ui, box: Rect, game: str, chosen: bool, choose: Callable[[], object]) -> None:
    cover, region = catalog.cover(game), f"title:game:{game}"
    pointed = ui.hovers(region)
    if chosen or pointed:
        ui.glow(box.inset(-3), colour=GLOW if chosen else CREAM)
    ui.paint_in(box, covers.lid, cover.colour)
    caption, picture = box.inset(RIM, 0).cut_top(RIM)[1].cut_bottom(CAPTION)
    if not (cover.painted and ui.picture(covers.cover, game, bounds=covers.BOUNDS, into=picture)):
        ui.fill(picture, lit(cover.colour, -0.2))
        ui.icon(cover.icon, picture.centre, round(picture.h * 0.6), CREAM)
    if not (chosen or pointed):
        ui.darken(picture, 0.3)
    title, line = caption.inset(4, 0).cut_top(8)[1].cut_top(36)
    ui.label(cover.title, title, 25, GLOW if chosen else CREAM, "title", 0.5, "#00000060")
    ui.label(cover.tagline, line.cut_top(26)[0], 18, PALE, "italic", 0.5)
    if chosen:
        ui.pill(_("Chosen"), (box.cx, box.y), size=17)
    ui.region(region, box, choose, solid=True)
