"""The strip that keeps a player's goals, score and days left in view."""

from functools import partial

from art.lettering import Span
from art.palette import BONE, BRASS, CREAM, GLOW, GOLD, INK
from art.widgets import PALE
from engine.realm.state import ScoreLine
from engine.realm.terms import Category, Period
from engine.realm.views import OwnView, View
from game.realm import words
from game.realm.language import _, ngettext
from game.realm.panels import growth
from game.realm.words import goals
from game.ui import Rect, Tip, Ui

CATEGORY_ICONS = {
    Category.GREAT_TREASURES: "diamond",
    Category.SPELLS: "scroll-unfurled",
    Category.FAME: "crown",
    Category.NOTORIETY: "skull",
    Category.GOLD: "gold-bar",
}
HEIGHT, GAP = 70, 6
ROOMY, SNUG = 84, 72  # a goal this wide has spaces in its figures, or at least its picture beside them
LAST_DAYS = 3
MET, SHORT = "#9fd27c", "#f0a08c"


def draw_progress(ui: Ui, rect: Rect, view: View) -> Rect:
    """Takes the top of `rect` if the view is a living character's own, and returns the rest."""
    own = view.own
    if own is None or view.period in (Period.SETUP, Period.OVER):
        return rect
    strip, rest = rect.cut_top(HEIGHT, GAP)
    ui.wash(strip, "#140c08e6", 9, BRASS + "a0")
    ui.block(strip)
    head, row = strip.inset(11, 5).cut_top(24, 1)
    _draw_head(ui, head, view, own)
    # 9.3.2: a category with no points on it can still lose the game, as Gold does from the first day.
    lines = [line for line in own.score.lines if line.points or line.basic < 0]
    if view.variant.has_no_goals:
        lines = []
        text = _("Any points earn chits. Chits gained: {count}")
        ui.label(text.format(count=view.seats[view.seat or 0].chits_won), row, 17, CREAM, "italic")
    for line, cell in zip(lines, row.columns(len(lines), 12 if len(lines) < 4 else 7), strict=True):
        _draw_goal(ui, cell, line)
        ui.region(f"side:goal:{line.category}", cell, tip=partial(_goal_tip, view, line))
    return rest


def _draw_head(ui: Ui, rect: Rect, view: View, own: OwnView) -> None:
    left, total = view.last_day - view.day + 1, own.score.total
    days = ngettext("{count} day left", "{count} days left", left).format(count=left)
    days = _("Last day") if left == 1 else days
    end = _("The game is scored at Midnight on day {day}. Today is counted among those left.")
    if view.variant.is_open_ended:
        days, end = _("No last day"), growth.way_to_end(view, own)
    clock, rect = rect.cut_right(ui.measure(days, size=16, face="italic")[0] + 2, 12)
    ui.label(days, clock, 16, GLOW if left <= LAST_DAYS else PALE, "italic", 1)
    ui.region("progress:days", clock, tip=Tip(days, end.format(day=view.last_day), "hourglass"))
    text = _("Score {total}").format(total=words.number(total, signed=True))
    score, rect = rect.cut_right(ui.measure(text, size=17, face="bold")[0] + 2, 8)
    ui.label(text, score, 17, MET if total >= 0 else SHORT, "bold", 1)
    ui.region("progress:score", score, tip=partial(_score_tip, own))
    named = len(view.seats) > 1 and ui.measure(words.name(own.id), size=15, face="title")[0] <= rect.w
    ui.label(words.name(own.id) if named else _("Your goals"), rect, 15, BRASS, "title")


def _draw_goal(ui: Ui, cell: Rect, line: ScoreLine) -> None:
    have, needed = goals.progress(line)
    met, roomy = have >= needed, cell.w >= ROOMY
    figures, foot = cell.cut_top(21)
    if roomy:
        mark, figures = figures.cut_left(20, 5)
    elif cell.w >= SNUG:
        mark, figures = figures.cut_left(18, 3)
    else:
        mark, foot = foot.cut_left(14, 3)
    metal = BONE if line.category is Category.NOTORIETY else GOLD
    ui.icon(CATEGORY_ICONS[line.category], mark.centre, mark.w, metal, INK)
    text = f"{words.number(have // 1)}{' / ' if roomy else '/'}{needed}"
    ui.label(text, figures, 17 if roomy else 16, MET if met else CREAM, "bold", 0 if cell.w >= SNUG else 0.5)
    bar = foot.centred(foot.w, 7)
    ui.wash(bar, "#ffffff24", 3)
    if have > 0:
        ui.wash(bar._replace(w=max(6, bar.w * min(1, have / needed))), MET if met else GOLD[1], 3)


def _goal_tip(view: View, line: ScoreLine) -> Tip:
    text = f"{goals.how_to_earn(line.category, view.variant)}\n{goals.standing(line)}"
    return Tip(words.name(line.category), text, CATEGORY_ICONS[line.category])


def _score_tip(own: OwnView) -> Tip:
    spans = [Span(_("Your score if the game ended now. Unmet goals lower it. You win with 0 or more."))]
    for line in own.score.lines:
        if worth := line.basic + line.bonus:
            spans.append(Span(f"\n{words.name(line.category)} {words.number(worth, signed=True)}", bold=True))
            if not line.points:
                spans.append(Span(" " + (_surprise(line) if worth < 0 else _("(not a goal, but it counts)"))))
    if own.score.discarded:
        text = _("Too heavy for you to count: {items}.").format(items=words.counted(own.score.discarded))
        spans.append(Span("\n" + text))
    return Tip(_("Score"), spans, "trophy")


def _surprise(line: ScoreLine) -> str:
    """Why a category with no points on it costs something."""
    if line.starting:
        return _(
            "(gold starts in debt: you must make up the {worth} that your purse and arms were worth)"
        ).format(worth=line.starting)
    return _("(not a goal, but it is below zero)")
