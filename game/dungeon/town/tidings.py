"""What has become of each hero, side by side."""

from collections.abc import Callable, Sequence
from functools import partial

from art.palette import AMBER, BRASS, FADED, GOLD, GREEN, INK, RED
from engine import Event
from engine.dungeon.campaign.events import AdventureClosed
from engine.dungeon.careers import events as careers
from engine.dungeon.careers.figures import figure_of, sheet_of
from engine.dungeon.careers.learning import EXPERIENCE_STEP
from engine.dungeon.views import View
from game.dungeon import sprites, words
from game.dungeon.language import _
from game.dungeon.panels import sheets
from game.dungeon.words.things import coins
from game.ui import BAR_WIDTH, Action, Rect, Ui
from game.ui.journal import Line
from game.words import N_

WIDEST, PORTRAIT, TEXT, COLUMN = 300, 104, 16, "hero:"
STANDINGS = {
    "dead": N_("Dead, until a healer is paid"),
    "captive": N_("A captive"),
    "lost": N_("Gone for good"),
}
_OWN = tuple(careers.EVENTS.values())


def since_closing(events: Sequence[Event]) -> Sequence[Event]:
    """All that has happened since the last adventure ended."""
    last = next((at for at in reversed(range(len(events))) if isinstance(events[at], AdventureClosed)), None)
    return () if last is None else events[last:]


def reward_of(view: View) -> str:
    """Empty after a single adventure, where coins buy nothing more."""
    paid = view.coins_won and not view.delving
    return _("Reward: {coins}, shared out.").format(coins=coins(view.coins_won)) if paid else ""


def lines_about(hero: str, events: Sequence[Event]) -> list[Line]:
    own = (one for one in events if isinstance(one, _OWN) and getattr(one, "hero", None) == hero)
    return [line for line in map(words.journal_line, own) if line]


def draw_heroes(
    ui: Ui, rect: Rect, view: View, events: Sequence[Event], touch: Callable[[str], object] | None = None
) -> None:
    """A hero who was lost before these events is left out, and so are those on another road."""
    told = {one.id: lines_about(one.id, events) for one in view.sheets}
    heroes = [one.id for one in view.sheets if one.status != "lost" or told[one.id]]
    heroes = [hero for hero in heroes if all(hero != one.id for one in view.apart)]
    row = rect.centred(min(rect.w, (WIDEST + 12) * len(heroes)), rect.h)
    for hero, column in zip(heroes, row.columns(len(heroes), 12), strict=True):
        draw_hero(ui, column, view, hero, told[hero], partial(touch, hero) if touch else None)


def draw_hero(
    ui: Ui, rect: Rect, view: View, hero: str, lines: Sequence[Line], touch: Action | None = None
) -> None:
    sheet, figure = sheet_of(view, hero), figure_of(view, hero)
    alive = sheet.status == "alive"
    ui.panel(rect, frame=False)
    ui.target(COLUMN + hero, rect, touch, inspect=lambda: sheets.figure_card(ui, view, figure))
    picture, rest = rect.inset(14, 16).cut_top(PORTRAIT, 4)
    picture = picture.centred(PORTRAIT, PORTRAIT)
    sprites.portrait(ui, figure.kind, picture)
    if not alive:
        ui.wash(picture, "#14101ca0", 8)
        ui.icon("cage" if sheet.status == "captive" else "tombstone", picture.centre, 54, "#e8e0d0", INK)
    name, rest = rest.cut_top(28)
    ui.label(words.name(hero), name, 22, INK, "title", 0.5)
    role, rest = rest.cut_top(22, 4)
    standing = sheets.role(figure) if alive else _(STANDINGS[sheet.status])
    ui.label(standing, role, 16, FADED if alive else RED, "italic", 0.5)
    if sheet.status != "lost":
        tally, rest = rest.cut_top(74, 2)
        _draw_tally(ui, tally, sheet.experience, sheet.value, figure.coins)
    ui.flourish((rest.cx, rest.y + 4), rest.w * 0.7)
    _draw_lines(ui, rest.cut_top(16)[1], hero, lines)


def _draw_tally(ui: Ui, rect: Rect, experience: int, value: int, purse: int) -> None:
    top, middle, bottom = rect.rows(3)
    for pip, cell in enumerate(top.centred(26 * EXPERIENCE_STEP, top.h).columns(EXPERIENCE_STEP)):
        if pip < experience:
            ui.icon("sparkle", cell.centre, 22, GOLD, INK)
        else:
            ui.icon("sparkle", cell.centre, 14, BRASS)
    ready = experience >= EXPERIENCE_STEP
    text = _("Experience {count}") if ready else _("Experience {count} of {needed}")
    text = text.format(count=experience, needed=EXPERIENCE_STEP)
    ui.label(text, middle, 18, GREEN if ready else INK, "bold", 0.5)
    ui.label(_("Value {value}").format(value=value) + " · " + coins(purse), bottom, 16, AMBER, "bold", 0.5)


def _draw_lines(ui: Ui, rect: Rect, hero: str, lines: Sequence[Line]) -> None:
    if not lines:
        ui.paragraph(_("Nothing has changed."), rect, TEXT, FADED, "italic", 0.5)
        return
    width = rect.w - BAR_WIDTH - 26
    heights = [ui.measure(line.spans, width, TEXT)[1] + 6 for line in lines]
    with ui.scroll(f"tidings:{hero}", rect, sum(heights)) as area:
        for line, height in zip(lines, heights, strict=True):
            row, area = area.cut_top(height)
            ui.icon(line.icon, (row.x + 10, row.y + 11), 19, line.colour)
            ui.paragraph(line.spans, row.cut_left(26)[1], TEXT)
