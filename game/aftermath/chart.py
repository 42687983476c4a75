"""A line chart of every character's progress through a finished match."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from art.palette import BRASS, FADED, GREEN, INK, RED, legible_on, lit, rgb
from engine import SaveError
from engine.core.hindsight import Fate, Hindsight, Progress
from game import catalog
from game.aftermath import plot
from game.aftermath.pacing import work_on
from game.aftermath.part import aftermath_of
from game.aftermath.plot import Axes, Life, Stroke
from game.errors import explain
from game.screens.page import sheet
from game.session import Session
from game.ui import Button, Point, Rect, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App

LEGEND_WIDTH, LEGEND_ROW, GUTTER = 350, 58, 58
CARD_WIDTH, CARD_ROW = 366, 28
FEW_SEATS = 6
SPARE_COLOURS, ALIKE = ("#b0341f", "#2a4fa8", "#b8791a", "#7a3a9a"), 90


class Chart:
    def __init__(
        self, app: "App", session: Session, hindsight: Hindsight, replay: Callable[[int], object]
    ) -> None:
        """`replay` is given the chapter that is clicked, once the chart has closed."""
        self._app, self._hindsight, self._replay = app, hindsight, replay
        self._part, self._names = aftermath_of(session.match.game), session.names
        entry, options = catalog.entry(session.match.game), session.match.options
        self._name_chapter = entry.chapter_namer(options) or entry.name_chapter
        self._options = options
        self._history: list[Mapping[int, Progress]] = []
        self._reading = self._read()
        self._trouble = ""
        self._pinned: int | None = None
        self._measure = self._part.measures[0]
        self._lives: dict[int, list[Life]] = {}
        self._ticks = range(2)

    def _read(self) -> Iterator[None]:
        try:
            for chapter in self._hindsight.chapters:
                self._history.append(self._hindsight.progress(chapter))
                yield
        except SaveError as error:
            self._trouble = explain(error)
        else:
            self._show(self._measure.key)

    def _show(self, key: str) -> None:
        self._measure = next(measure for measure in self._part.measures if measure.key == key)
        seats = sorted({seat for standings in self._history for seat in standings})
        found = {seat: plot.lives_in(self._history, seat, key) for seat in seats}
        self._lives = dict(sorted(found.items(), key=lambda pair: -_last_value(pair[1][-1])))
        lives = [life for lives in found.values() for life in lives]
        values = (value for life in lives for _index, value in life.points)
        self._ticks = plot.ticks_for([*values, *(life.goal or 0 for life in lives)])

    def _pin(self, seat: int) -> None:
        self._pinned = None if seat == self._pinned else seat

    def _open(self, chapter: int) -> None:
        self._app.pop()
        self._replay(chapter)

    def _colour(self, seat: int) -> str:
        seats = sorted(self._lives)
        own = tuple(self._part.characters[self._lives[one][-1].character].colour for one in seats)
        return _told_apart(own)[seats.index(seat)]

    def draw(self, ui: Ui) -> None:
        back = Button("back", _("Back"), self._app.pop)
        body = sheet(ui, _("How the game went"), min(1720, ui.rect.w - 70), 980, [back], self._app.pop)
        if not work_on(ui, self._reading):
            share = len(self._history) / len(self._hindsight.chapters)
            ui.odds(_("Reading the chronicle"), share, body.centred(420, 40))
            return
        if self._trouble:
            ui.paragraph(self._trouble, body.centred(800, 80), 21, RED, align=0.5)
            return
        legend, main = body.cut_right(LEGEND_WIDTH, 14)
        tabs, main = main.cut_top(34, 6)
        kept = {key for chapter in self._history for one in chapter.values() for key in one.values}
        labels = {one.key: one.label for one in self._part.measures if one.key in kept or not kept}
        ui.chips("chart:measure", tabs, labels, self._measure.key, self._show)
        note, main = main.cut_top(26, 6)
        for fate, word in ((Fate.DIED, _("died")), (Fate.LEFT, _("left"))):
            if any(life.fate is fate for lives in self._lives.values() for life in lives):
                key, tabs = tabs.cut_right(90)
                ui.paint(plot.paint_ending, fate, FADED, at=(key.x + 13, key.cy), size=26)
                ui.label(word, key.cut_left(32)[1], 17, FADED, "italic")
        ui.label(self._measure.note, note, 17, FADED, "italic")
        pointed = (seat for seat in self._lives if ui.hover == f"chart:seat:{seat}")
        picked = next(pointed, self._pinned)
        margin = max(56, ui.measure(self._chapter_word, size=15, face="title")[0] + 10)
        area = main.cut_left(margin)[1].cut_right(GUTTER)[1].cut_bottom(30)[1]
        axes = Axes(area, len(self._history), self._ticks)
        self._draw_axes(ui, axes)
        self._draw_goals(ui, axes, picked)
        self._draw_lines(ui, axes, picked)
        self._draw_legend(ui, legend, picked)
        for index, chapter in enumerate(self._hindsight.chapters):
            if ui.hover == f"chart:chapter:{chapter}":
                self._draw_card(ui, axes, index)

    @property
    def _chapter_word(self) -> str:
        return self._part.other_chapter_word(self._options) or self._part.chapter_word

    def _draw_axes(self, ui: Ui, axes: Axes) -> None:
        area = axes.rect
        ui.parchment(area, frame=False, lift=0)
        for tick in axes.ticks:
            y = axes.y(tick)
            _rule(ui, (area.x, y), (area.right, y), FADED + ("30" if tick else "90"), 1)
            ui.text(self._part.number(tick), (area.x - 10, y + 5), 17, FADED, "bold", 1)
        ui.text(self._chapter_word, (area.x - 10, area.bottom + 24), 15, FADED, "title", 1)
        chapters = self._hindsight.chapters
        room = 8 + 9 * max(2, len(str(max(chapters, default=0))))
        every = math.ceil(room / axes.pitch)
        # Chapters in which nobody played are missing, so round numbers may come close together.
        taken = [axes.x(at) for at, one in enumerate(chapters) if ui.hover == f"chart:chapter:{one}"]
        for index, chapter in enumerate(chapters):
            region, x = f"chart:chapter:{chapter}", axes.x(index)
            column = Rect(x - axes.pitch / 2, area.y, axes.pitch, area.h + 32)
            if pointed := ui.hover == region:
                ui.wash(column.centred(min(column.w, 44), column.h), BRASS + "58")
            if pointed or (chapter % every == 0 and all(abs(x - other) >= room for other in taken)):
                taken.append(x)
                ui.text(str(chapter), (x, area.bottom + 24), 17, RED if pointed else FADED, "bold", 0.5)
            ui.region(region, column, partial(self._open, chapter))

    def _draw_goals(self, ui: Ui, axes: Axes, picked: int | None) -> None:
        owners: dict[float, dict[str, None]] = {}
        for seat, lives in self._lives.items():
            for life in lives:
                if life.goal is not None and picked in (None, seat):
                    owners.setdefault(life.goal, {})[life.character] = None
        cast = len({character for characters in owners.values() for character in characters})
        if len(owners) > 1:
            owners.pop(0, None)  # those who wanted none of it would only hide the lines
        area, taken = axes.rect, Rect(0, 0, 0, 0)
        for goal, characters in sorted(owners.items()):
            y = axes.y(goal)
            _rule(ui, (area.x, y), (area.right, y), GREEN, 2, dashed=True)
            x = taken.right + 8 if abs(y - taken.y) < 26 else area.x + 10
            x += ui.pill(_("Goal {goal}").format(goal=self._part.number(goal)), (x, y - 14), GREEN, 15, 0)
            for character in characters if len(characters) < min(FEW_SEATS + 1, cast) else ():
                self._part.emblem(ui, character, (x + 14, y - 14), 22)
                x += 24
            taken = Rect(area.x, y, x - area.x, 0)

    def _draw_lines(self, ui: Ui, axes: Axes, picked: int | None) -> None:
        width = 3.4 if len(self._lives) <= FEW_SEATS else 2.4
        self._paint(ui, axes, list(reversed(self._lives)), width, 1 if picked is None else 0.22)
        if picked is not None:
            self._paint(ui, axes, [picked], 4, 1)
        shown = [life for seat, lives in self._lives.items() if picked in (None, seat) for life in lives]
        for life in shown:
            if life.fate is not Fate.LIVES:
                # Someone who never saw a night has no value to stand at.
                at = axes.at(life.points[-1]) if life.points else (axes.x(life.end), axes.rect.bottom - 17)
                ui.paint(plot.paint_ending, life.fate, self._colour(life.seat), at=at, size=26)
        living = [life for life in shown if life.fate is Fate.LIVES and life.points]
        ends = [axes.at(life.points[-1]) for life in living]
        size, x = 36 if len(living) <= FEW_SEATS else 28, axes.rect.right + GUTTER / 2 + 2
        heights = plot.spaced([y for _x, y in ends], size + 2, axes.rect.y, axes.rect.bottom)
        for life, end, y in zip(living, ends, heights, strict=True):
            _rule(ui, (end[0] + 8, end[1]), (x - size / 2, y), self._colour(life.seat) + "90", 1.2)
            self._part.emblem(ui, life.character, (x, y), size)

    def _paint(self, ui: Ui, axes: Axes, seats: list[int], width: float, alpha: float) -> None:
        strokes = tuple(
            Stroke(seat, self._colour(seat), tuple(map(axes.at, life.points)))
            for seat in seats
            for life in self._lives[seat]
        )
        if points := [point for stroke in strokes for point in stroke.points]:
            xs, ys = zip(*points, strict=True)
            bounds = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-14)
            ui.paint(plot.paint_strokes, strokes, width, bounds=bounds, alpha=alpha)

    def _draw_legend(self, ui: Ui, rect: Rect, picked: int | None) -> None:
        head, rect = rect.cut_top(34, 4)
        ui.heading(_("At the end"), head, note=_("point at a name") if len(self._lives) > 1 else "")
        height = min(LEGEND_ROW, rect.h / max(1, len(self._lives)))
        for seat, lives in self._lives.items():
            row, rect = rect.cut_top(height)
            if seat == picked:
                ui.wash(row.inset(0, 1), BRASS + "58", 8, FADED if seat == self._pinned else None)
            sample, rest = row.inset(8, 2).cut_left(58, 8)
            ui.paint(plot.paint_sample, seat, self._colour(seat), 27, at=sample.centre, size=(54, 0))
            last = lives[-1]
            emblem, rest = rest.cut_left(min(40, rest.h), 8)
            self._part.emblem(ui, last.character, emblem.centre, emblem.w - 2)
            dead = ui.measure(_("Dead"), size=17, face="italic")[0] if last.fate is Fate.DIED else 0
            total, rest = rest.cut_right(max(52, dead), 2)
            if last.fate is Fate.DIED:
                ui.label(_("Dead"), total, 17, RED, "italic", 1)
            else:
                ui.label(self._part.number(_last_value(last)), total, 21, INK, "bold", 1)
            roles = ", ".join(self._part.characters[life.character].name for life in lives)
            role = self._part.characters[last.character].name
            if len(lives) > 1:
                role = _("{who}, life {number}").format(who=role, number=len(lives))
            if height >= 44:
                rest, beneath = rest.centred(rest.w, 42).rows(2)
                ui.label(role, beneath, 16, FADED, "italic")
            ui.label(self._names[seat], rest, 18, INK, "bold")
            ui.region(f"chart:seat:{seat}", row, partial(self._pin, seat), tip=roles)

    def _draw_card(self, ui: Ui, axes: Axes, index: int) -> None:
        """A tooltip that keeps beside its column, so as not to hide the points that it describes."""
        key, part = self._measure.key, self._part
        rows = sorted(self._history[index].items(), key=lambda row: -row[1].values.get(key, -math.inf))
        before = self._history[index - 1] if index else {}
        side = 1 if axes.x(index) < axes.rect.cx else -1
        centre = axes.x(index) + side * (CARD_WIDTH / 2 + 34), axes.rect.y + axes.rect.h / 3
        card = Rect.around(centre, CARD_WIDTH, 86 + CARD_ROW * len(rows)).kept_inside(axes.rect.inset(8))
        ui.parchment(card, frame=False)
        rect = card.inset(18, 14)
        head, rect = rect.cut_top(30, 2)
        ui.label(self._name_chapter(self._hindsight.chapters[index]), head, 20, INK, "title")
        ui.label(self._measure.label, head, 17, FADED, "italic", 1)
        for seat, now in rows:
            row, rect = rect.cut_top(CARD_ROW)
            part.emblem(ui, now.character, (row.x + 12, row.cy), 24)
            change, row = row.cut_left(32)[1].cut_right(52)
            total, name = row.cut_right(64)
            ui.label(self._names[seat], name, 17, INK)
            if now.fate is Fate.DIED:
                ui.label(_("Died"), total, 17, RED, "bold", 1)
                continue
            ui.label(part.number(now.values[key]), total, 18, INK, "bold", 1)
            then = before[seat].values.get(key) if seat in before else None
            if now.fate is Fate.LEFT:
                ui.label(_("left"), change, 16, FADED, "italic", 1)
            elif gain := 0 if then is None else now.values[key] - then:
                ui.label(
                    "+" * (gain > 0) + part.number(gain), change, 16, GREEN if gain > 0 else RED, align=1
                )
        ui.label(_("Click to replay it."), rect, 16, FADED, "italic")


def _last_value(life: Life) -> float:
    return life.points[-1][1] if life.points and life.fate is not Fate.DIED else -math.inf


@lru_cache(maxsize=8)
def _told_apart(colours: tuple[str, ...]) -> list[str]:
    """Dark enough for parchment. One too like an earlier one gives way to a spare, while there are any."""
    used: list[str] = []

    def stands_out(colour: str) -> bool:
        return all(math.dist(rgb(colour), rgb(one)) > ALIKE for one in used)

    for colour in colours:
        own = lit(colour, -0.3) if legible_on(colour) == INK else colour
        used.append(next(filter(stands_out, (own, *SPARE_COLOURS)), own))
    return used


def _rule(ui: Ui, start: Point, end: Point, colour: str, width: float, dashed: bool = False) -> None:
    dx, dy = round(end[0] - start[0]), round(end[1] - start[1])
    bounds = Rect(0, min(0, dy), dx, abs(dy)).inset(-3)
    ui.paint(plot.paint_rule, dx, dy, colour, width, dashed, at=start, bounds=bounds)
