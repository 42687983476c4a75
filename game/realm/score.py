"""The final score, with its arithmetic."""

from functools import partial
from typing import TYPE_CHECKING

from art.palette import BRASS, CREAM, FADED, GLOW, GOLD, GREEN, INK, RED
from art.widgets import PALE
from engine.realm.state import Score, ScoreLine
from engine.realm.terms import Category, Standing
from engine.realm.views import View
from game import catalog
from game.learning import LESSON_NOTE
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.panels.character import CATEGORY_ICONS
from game.realm.panels.seats import STANDINGS
from game.ui import Action, Rect, Screen, Tip, Ui
from game.words import N_, _, ngettext

if TYPE_CHECKING:
    from game.app import App
    from game.realm.aftermath.doors import Doors
    from game.realm.board.view import MapView

COLUMNS = (
    (N_("Points"), N_("The victory points that you put here at the start.")),
    (N_("Recorded"), N_("What you earned during the game. Starting spells do not count.")),
    (N_("+ Owned"), N_("What the belongings that you can carry are worth.")),
    (N_("− Starting"), N_("The gold and equipment that you began with.")),
    (N_("− Needed"), N_("Your points, times what each point asks for.")),
    (N_("= Score"), N_("A shortfall is tripled.")),
    (N_("Basic"), N_("The score, divided by what each point asks for and rounded down.")),
    (N_("Bonus"), N_("The basic score, times your points.")),
)
SEAT_ROW = 52


def _total(view: View, seat: int) -> int:
    score = view.seats[seat].score
    assert score
    return score.total


def _victors(view: View) -> tuple[int, ...]:
    """The highest score is no victory when nobody has come through alive."""
    return view.victors if any(seat.score and seat.score.lines for seat in view.seats) else ()


def _cells(line: ScoreLine) -> list[tuple[str, str]]:
    """Each column's number, and the working beneath it."""
    number = words.number
    surplus = line.recorded + line.owned - line.starting - line.needed
    return [
        (number(line.points), ""),
        (number(line.recorded), _("learned") if line.category is Category.SPELLS else ""),
        (number(line.owned), ""),
        (number(line.starting), ""),
        (number(line.needed), f"{line.points} × {line.factor}"),
        (number(line.score), f"{number(surplus)} × 3" if surplus < 0 else ""),
        (number(line.basic), f"{number(line.score)} ÷ {line.factor}"),
        (number(line.bonus), f"{number(line.basic)} × {line.points}"),
    ]


class ScoreScreen:
    def __init__(self, to_menu: Action, app: "App | None" = None, map: "MapView | None" = None) -> None:
        """The ways into the chart, the replay and the hall of fame need the `app`, and share its `map`."""
        self._to_menu, self._app, self._map = to_menu, app, map
        self._doors: Doors | None = None
        self._seat: int | None = None
        self._put_aside = False

    @property
    def replay(self) -> Screen | None:
        """While one is open, the table gives it the whole window."""
        return self._doors.replay if self._doors else None

    def _show(self, seat: int) -> None:
        self._seat = seat

    def _toggle(self) -> None:
        self._put_aside = not self._put_aside

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        if self._put_aside:
            place = rect.cut_bottom(100)[0].centred(280, 56)
            ui.button("score:back", place, _("Back to the score"), self._toggle, colour=RED)
            return
        view, several = context.view, len(context.view.seats) > 1
        ranking = sorted(range(len(view.seats)), key=lambda seat: -_total(view, seat))
        seat = ranking[0] if self._seat is None else self._seat
        ui.darken(rect, 0.5)
        page = rect.centred(1540 if several else 1220, min(880, rect.h - 16))
        ui.panel(page, leather=True)
        head, body = page.inset(28, 22).cut_top(92, 6)
        title, subtitle = _verdict(context)
        if not context.session.ranked and LESSON_NOTE not in context.session.match.notes:
            subtitle += " " + _("Unranked: a day was played again.")
        size = 40 if ui.measure(title, size=40, face="title")[0] < head.w else 24
        ui.gilt(title, (head.cx, head.y + 46), size, 0.5)
        ui.label(subtitle, head.cut_bottom(34)[0], 20, PALE, "italic", 0.5)
        foot, body = body.cut_bottom(48, 12)
        look, leave = foot.centred(560, 48).columns(2, 20)
        ui.button("score:map", look, _("Look at the map"), self._toggle)
        ui.button("score:menu", leave, _("Main menu"), self._to_menu, colour=RED)
        if self._app and self._map and not self._doors:
            doors = catalog.part(context.session.match.game, "aftermath.doors")
            self._doors = doors.Doors(self._app, context.session, self._map)
        if self._doors:
            row, body = body.cut_bottom(60, 14)
            self._doors.draw(ui, row.centred(1160, row.h), seat)
        if several:
            ladder, body = body.cut_left(340, 10)
            self._draw_ranking(ui, ladder, context, ranking, seat)
        _draw_sheet(ui, body, context, seat)

    def _draw_ranking(self, ui: Ui, rect: Rect, context: Context, ranking: list[int], shown: int) -> None:
        view = context.view
        with ui.scroll("score:ranking", rect, SEAT_ROW * len(ranking)) as page:
            for seat, row in zip(ranking, page.rows(len(ranking)), strict=True):
                if seat == shown:
                    ui.wash(row.inset(1), "#ffffff1c", 8, BRASS)
                emblem, text = row.inset(6, 4).cut_left(44, 8)
                total, text = text.cut_right(64, 4)
                if character := view.seats[seat].character:
                    sprites.token(ui, character, emblem.centre, 40)
                name, outcome = text.rows(2)
                victor = seat in _victors(view)
                ui.label(context.seat_name(seat), name, 19, GLOW if victor else CREAM, "bold")
                ui.label(_outcome(view, seat), outcome, 16, PALE, "italic")
                ui.label(words.number(_total(view, seat)), total, 24, GLOW if victor else CREAM, "bold", 1)
                ui.region(f"score:seat:{seat}", row, partial(self._show, seat))


def _outcome(view: View, seat: int) -> str:
    won = _total(view, seat) >= 0
    if seat in _victors(view) and len(view.seats) > 1:
        return _("Victor, and wins") if won else _("Victor, but falls short")
    return _("Wins") if won else _("Falls short")


def _verdict(context: Context) -> tuple[str, str]:
    view = context.view
    if len(view.seats) == 1:
        return _("You win") if _total(view, 0) >= 0 else _("The Realm wins"), _("A score of 0 or more wins.")
    if not _victors(view):
        return _("The Realm wins"), _("Nobody came through alive.")
    title = _("{count} players share the victory").format(count=len(view.victors))
    if len(view.victors) <= 2:
        names = words.listed([context.seat_name(seat) for seat in view.victors])
        title = ngettext("{names} is the victor", "{names} are the victors", len(view.victors)).format(
            names=names
        )
    return title, _("Everyone with a score of 0 or more wins. The highest score is the victor.")


def _draw_sheet(ui: Ui, rect: Rect, context: Context, seat: int) -> None:
    player = context.view.seats[seat]
    assert player.score
    ui.panel(rect)
    head, body = rect.inset(36, 24).cut_top(64, 6)
    title = context.seat_name(seat)
    if player.character:
        emblem, head = head.cut_left(62, 14)
        sprites.token(ui, player.character, emblem.centre, 58)
        title = _("{name}, the {who}").format(name=title, who=words.name(player.character))
    standing, head = head.cut_right(200)
    ui.label(title, head, 28, INK, "title")
    if player.standing is not Standing.PLAYING:
        ui.label(_(STANDINGS[player.standing]), standing, 20, FADED, "italic", 1)
    foot, body = body.cut_bottom(64, 4)
    if player.score.lines:
        _draw_lines(ui, body, player.score)
    else:
        ui.icon("tombstone", (body.cx, body.cy - 40), 150, FADED)
        text = _("Without a living character, the score is {total}.").format(
            total=words.number(player.score.total)
        )
        ui.text(text, (body.cx, body.cy + 90), 22, INK, "italic", 0.5)
    _draw_total(ui, foot, player.score)


def _draw_lines(ui: Ui, rect: Rect, score: Score) -> None:
    head, rect = rect.cut_top(32)
    for index, ((label, tip), cell) in enumerate(zip(COLUMNS, head.cut_left(220)[1].columns(8), strict=True)):
        ui.label(_(label), cell, 15, FADED, "title", 0.5)
        ui.region(f"score:column:{index}", cell, tip=Tip(_(label), _(tip)))
    for line, row in zip(score.lines, rect.rows(len(score.lines), 4), strict=True):
        ui.wash(row, FADED + "16")
        ui.region(f"score:line:{line.category}", row)
        name, row = row.cut_left(220)
        ui.icon(CATEGORY_ICONS[line.category], (name.x + 28, name.cy), 32, GOLD, INK)
        ui.label(words.name(line.category), name.cut_left(56)[1], 21, INK, "bold")
        for index, ((value, working), cell) in enumerate(zip(_cells(line), row.columns(8), strict=True)):
            counts = index >= len(COLUMNS) - 2
            if counts:
                ui.wash(cell.inset(3), CREAM, 6, BRASS)
            colour = RED if value.startswith("−") else INK
            ui.text(value, (cell.cx, cell.cy + 3), 24, colour, "bold" if counts else "body", 0.5)
            ui.text(working, (cell.cx, cell.cy + 23), 15, FADED, "italic", 0.5)


def _draw_total(ui: Ui, rect: Rect, score: Score) -> None:
    total, rest = rect.cut_right(440, 20)
    ui.region("score:total", total)
    used = ui.label(
        words.number(score.total), total.inset(12, 0), 44, GREEN if score.total >= 0 else RED, "bold", 1
    )
    text = _("Total")
    if score.lines:
        text = _("Basic {basic} and bonus {bonus} make").format(
            basic=words.number(sum(line.basic for line in score.lines)),
            bonus=words.number(sum(line.bonus for line in score.lines)),
        )
    ui.label(text, total.cut_right(used + 28)[1], 21, INK, "body", 1)
    if score.discarded:
        text = _("Too heavy to carry, and not counted: {items}.").format(items=words.counted(score.discarded))
        ui.paragraph(text, rest.moved(0, 8), 17, FADED)
