"""The side panel: the difficulty, the rulebook's recipe, and all that is still wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from art.palette import AMBER, BRASS, CREAM, FADED, GREEN, INK, RED
from engine.dungeon.terms import MOST_HEROES, Square
from game.dungeon.board import marks
from game.dungeon.editor import wording
from game.dungeon.editor.work import NEW_HERO, Work
from game.dungeon.language import _, ngettext
from game.ui import BAR_WIDTH, Rect, Tip, Ui

WIDTH, PADDING, MEASURES = 372, 18, 322
VALUE_STEP, GREATEST_VALUE = 5, 60
"""For each hero."""


@dataclass(frozen=True, slots=True)
class Remark:
    what: str
    text: str
    square: Square | None
    number: int = 0
    """A fault's. Advice has none."""


def remarks_on(work: Work) -> list[Remark]:
    faults = [
        Remark(one.what, wording.fault_text(one), one.square, n) for n, one in enumerate(work.faults, 1)
    ]
    return faults + [Remark(one.what, wording.advice_text(one), one.square) for one in work.appraisal.advice]


def draw_verdict(ui: Ui, rect: Rect, work: Work, visit: Callable[[Remark], object]) -> None:
    ui.panel(rect, leather=True)
    top, rest = rect.inset(12).cut_top(MEASURES, 8)
    for place in (top, rest):
        ui.panel(place, frame=False)
    _draw_measures(ui, top.inset(PADDING, 12), work)
    _draw_remarks(ui, rest.inset(PADDING, 12), work, visit)


def _draw_measures(ui: Ui, rect: Rect, work: Work) -> None:
    appraisal, each = work.appraisal, work.party_value // work.heroes
    row, rest = rect.cut_top(72, 4)
    figures = (
        (
            "difficulty",
            _("Difficulty"),
            appraisal.difficulty,
            _("What the Leader, the set creatures, the traps and the locks cost together."),
        ),
        (
            "reserve",
            _("Reserve"),
            appraisal.reserve,
            _("What the Dark Player begins with: the party's value, less what is paid for at the start."),
        ),
    )
    for (name, label, figure, tip), cell in zip(figures, row.columns(2, 10), strict=True):
        number, caption = cell.cut_top(46)
        ui.label(str(figure).replace("-", "−"), number, 42, RED if name == "difficulty" else INK, "bold", 0.5)
        ui.label(label, caption, 17, FADED, "title", 0.5)
        ui.region(f"verdict:{name}", cell, tip=Tip(label, tip))
    head, rest = rest.cut_top(24, 4)
    ui.heading(_("Against a party of"), head)
    row, rest = rest.cut_top(32, 4)
    party = ngettext("{count} hero", "{count} heroes", work.heroes).format(count=work.heroes)
    ui.stepper("verdict:heroes", row, work.heroes, 1, MOST_HEROES, work.measure_against, text=party)
    row, rest = rest.cut_top(32, 8)
    ui.stepper(
        "verdict:value",
        row,
        each // VALUE_STEP,
        NEW_HERO // VALUE_STEP,
        GREATEST_VALUE // VALUE_STEP,
        lambda steps: work.measure_against(work.heroes, work.heroes * steps * VALUE_STEP),
        text=_("value {value}").format(value=work.party_value),
    )
    head, rest = rest.cut_top(24, 4)
    ui.heading(_("Size"), head, note=_("placed / advised"))
    for tally, cell in zip(appraisal.tallies, rest.grid(2, 3), strict=True):
        figure_place, name_place = cell.inset(7, 0).cut_right(46, 2)
        ui.label(_(wording.TALLIES[tally.what]), name_place, 17)
        met = tally.placed >= tally.advised
        ui.label(f"{tally.placed}/{tally.advised}", figure_place, 18, GREEN if met else AMBER, "bold", 1)


def _draw_remarks(ui: Ui, rect: Rect, work: Work, visit: Callable[[Remark], object]) -> None:
    head, rest = rect.cut_top(34, 4)
    count, remarks = len(work.faults), remarks_on(work)
    verdict = ngettext("{count} thing to mend", "{count} things to mend", count).format(count=count)
    ui.label(verdict if count else _("Ready to play"), head, 22, RED if count else GREEN, "title")
    if not remarks:
        ui.paragraph(_("Nothing is wrong with it."), rest, 17, FADED, "italic")
    listing = rest._replace(w=rest.w + BAR_WIDTH - 6)
    width = listing.w - BAR_WIDTH - 38
    heights = [ui.measure(one.text, width, 17)[1] + 12 for one in remarks]
    advised = len(remarks) > count
    with ui.scroll("remarks", listing, sum(heights) + 32 * advised) as area:
        for index, (remark, height) in enumerate(zip(remarks, heights, strict=True)):
            if index == count:
                head, area = area.cut_top(32)
                ui.heading(_("Advice"), head)
            (row, area), region = area.cut_top(height), f"remark:{index}"
            if ui.hovers(region):
                ui.wash(row, CREAM, 6, BRASS)
            mark = row.x + 15, row.y + 17
            if remark.number:
                ui.paint(marks.counter, remark.number, RED, at=mark, size=22)
            else:
                ui.paint(marks.badge, 22, AMBER, "quill-ink", at=mark, size=22)
            ui.paragraph(remark.text, Rect(row.x + 34, row.y + 6, width, 0), 17)
            ui.region(region, row, partial(visit, remark))
