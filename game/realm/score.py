"""The final score, with its arithmetic."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from art.palette import BRASS, CREAM, FADED, GOLD, GREEN, INK, RED
from engine.realm.state import Score, ScoreLine
from engine.realm.terms import Category, Standing
from engine.realm.variants import Variant
from engine.realm.views import View
from game import catalog
from game.learning import LESSON_NOTE
from game.realm import sprites, words
from game.realm.context import Context
from game.realm.language import _, ngettext
from game.realm.panels.character import CATEGORY_ICONS
from game.realm.panels.seats import STANDINGS
from game.realm.starting import shelves
from game.realm.words import goals
from game.realm.words.development import progress_text
from game.screens.scoring import SEAT_ROW as SEAT_ROW
from game.screens.scoring import Rung, ScoreFrame
from game.ui import Action, Rect, Tip, Ui
from game.words import N_

if TYPE_CHECKING:
    from game.app import App
    from game.realm.board.view import MapView

COLUMNS = (
    (N_("Points"), N_("The victory points that you put here at the start.")),
    (N_("Recorded"), N_("What you earned during the game. Starting spells do not count.")),
    (N_("+ Owned"), N_("What the belongings that you can carry are worth.")),
    (N_("− Starting"), N_("The gold and equipment that you began with.")),
    (N_("− Needed"), N_("Your points, times what each point asks for.")),
    (N_("= Net"), N_("A shortfall is tripled.")),
    (N_("Basic"), N_("The net amount, divided by what each point asks for and rounded down.")),
    (
        N_("Bonus"),
        N_("The basic score, times your points. So a missed goal costs more, the more points you put on it."),
    ),
)


def _total(view: View, seat: int) -> float:
    return view.totals[seat]


def _players(view: View, seats: Iterable[int]) -> list[int]:
    """10.E.4: of a player's seats, only the first."""
    return [seat for seat in seats if view.seats[seat].played_with is None]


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
        (number(line.basic), f"{number(line.score)} ÷ {line.factor}" + "*" * bool(line.score % line.factor)),
        (number(line.bonus), f"{number(line.basic)} × {line.points}"),
    ]


class ScoreScreen(ScoreFrame):
    def __init__(self, to_menu: Action, app: "App | None" = None, map: "MapView | None" = None) -> None:
        """The ways into the chart, the replay and the hall of fame need the `app`, and share its `map`."""
        super().__init__(to_menu)
        self._app, self._map = app, map

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        session, view = context.session, context.view
        if self._app and self._map and not self.doors:
            shelves.keep_characters(self._app, session)
            doors = catalog.part(session.match.game, "aftermath.doors")
            self.doors = doors.open_doors(self._app, session, self._map)
        title, subtitle = _verdict(context)
        if not session.ranked and LESSON_NOTE not in session.match.notes:
            subtitle += " " + _("Unranked: a day was played again.")
        seats = sorted(
            range(len(view.seats)), key=lambda seat: (seat not in view.victors, -_total(view, seat))
        )
        ranking = [_rung(ui, context, seat) for seat in seats]
        if sheet := self.draw_frame(ui, rect, (title, subtitle), ranking, session.people):
            _draw_sheet(ui, sheet[0], context, sheet[1])


def _rung(ui: Ui, context: Context, seat: int) -> Rung:
    view, character = context.view, context.view.seats[seat].character
    emblem = partial(sprites.token, ui, character) if character else None
    total = words.number(_total(view, seat))
    return Rung(seat, context.seat_name(seat), _outcome(view, seat), total, seat in _victors(view), emblem)


def _outcome(view: View, seat: int) -> str:
    won = seat in view.winners
    if seat in _victors(view) and len(_players(view, range(len(view.seats)))) > 1:
        return _("Victor, and wins") if won else _("Victor, but falls short")
    return _("Wins") if won else _("Falls short")


def _other_rule(view: View) -> str:
    """How the game was won, if not by each character's own score."""
    variant = view.variant
    if view.enders and (variant.ender_wins or variant.extended_development):
        return _("Whoever first fulfils every goal wins, whatever the scores.")
    if variant.has_no_goals:
        return _("Gaining the most chits wins, provided that any were gained.")
    if all(seat.played_with is None for seat in view.seats):
        return ""
    if view.solitaire:
        return _("Every one of your characters needs a score of 0 or more.")
    return _("A player's score is the average of his characters'. An average of 0 or more wins.")


def _verdict(context: Context) -> tuple[str, str]:
    view = context.view
    victors, rule = _players(view, view.victors), _other_rule(view)
    if len(_players(view, range(len(view.seats)))) == 1:
        return _("You win") if view.winners else _("The Realm wins"), rule or _("A score of 0 or more wins.")
    if not _victors(view):
        return _("The Realm wins"), _("Nobody came through alive.")
    title = _("{count} players share the victory").format(count=len(victors))
    if len(victors) <= 2:
        names = words.listed([context.seat_name(seat) for seat in victors])
        title = ngettext("{names} is the victor", "{names} are the victors", len(victors)).format(names=names)
    if rule:
        return title, rule
    if all(_total(view, seat) < 0 for seat in view.victors):
        return title, _("Nobody reached the 0 that wins. The highest score is the victor all the same.")
    return title, _("Everyone with a score of 0 or more wins. The highest score is the victor.")


def _career_text(view: View, seat: int) -> str:
    """10.E.6.3: how his character will start the next game."""
    player = view.seats[seat]
    key = seat if player.played_with is None else player.played_with, player.character
    for career in view.careers:
        if (career.seat, career.character) == key and career.immortals and not career.held:
            return _("An immortal, who now retires")
        if (career.seat, career.character) == key:
            return _("Next game: {stage}").format(stage=progress_text(career.character, career.earned))
    return ""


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
    if career := _career_text(context.view, seat):
        line, head = head.cut_bottom(24)
        ui.label(career, line, 18, GREEN, "bold")
    ui.label(title, head, 28, INK, "title")
    if player.standing is not Standing.PLAYING:
        ui.label(_(STANDINGS[player.standing]), standing, 20, FADED, "italic", 1)
    foot, body = body.cut_bottom(64, 4)
    if player.score.lines:
        note, body = body.cut_bottom(22, 2)
        if any(line.score % line.factor for line in player.score.lines):
            ui.label(_("* rounded down"), note, 15, FADED, "italic", 1)
        _draw_lines(ui, body, player.score, context.view.variant)
    else:
        ui.icon("tombstone", (body.cx, body.cy - 40), 150, FADED)
        text = _("Without a living character, the score is {total}.").format(
            total=words.number(player.score.total)
        )
        if _total(context.view, seat) != player.score.total:
            ui.text(
                _("This character adds nothing to the average."),
                (body.cx, body.cy + 90),
                22,
                INK,
                "italic",
                0.5,
            )
            return
        ui.text(text, (body.cx, body.cy + 90), 22, INK, "italic", 0.5)
    _draw_total(ui, foot, player.score)


def _draw_lines(ui: Ui, rect: Rect, score: Score, variant: Variant) -> None:
    lines = [line for line in score.lines if not variant.refusal_of_goal(line.category)]
    head, rect = rect.cut_top(32)
    for index, ((label, tip), cell) in enumerate(zip(COLUMNS, head.cut_left(220)[1].columns(8), strict=True)):
        ui.label(_(label), cell, 15, FADED, "title", 0.5)
        ui.region(f"score:column:{index}", cell, tip=Tip(_(label), _(tip)))
    for line, row in zip(lines, rect.rows(len(lines), 4), strict=True):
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
    text = goals.summary(score)
    if score.discarded:
        text += " " + _("Too heavy to carry, and not counted: {items}.").format(
            items=words.counted(score.discarded)
        )
    ui.paragraph(text, rest, 18 if ui.measure(text, rest.w, 18)[1] <= rest.h else 15, INK)
