"""The activities from which a day is put together."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from art.lettering import text_width
from art.palette import BRASS, CREAM, GLOW, INK, lit
from engine.realm.hiding import give_magic_sight
from engine.realm.state import Phase
from engine.realm.terms import Activity
from game.realm.day.cautions import is_wasted
from game.realm.day.drafting import Draft
from game.realm.day.panel import ACTIVITIES, card_face, meditates
from game.realm.day.routing import ACTIVITY, Routing
from game.realm.language import _
from game.ui import Point, Rect, Tip, Ui
from game.ui.canvas import SMALLEST_TEXT

CELL, GAP, USUAL_COUNT = 68, 6, 8
Place = Callable[[Phase, str | None], object]
"""Puts a phase in a slot, or after the others."""


def _possible(draft: Draft) -> list[Activity]:
    budget = draft.budget
    afar = {Activity.PEER, Activity.REMOTE_ENCHANT} - {extra.activity for extra in budget.extras}
    peers = draft.who.phantom or (budget.looks_down and budget.can_fly)
    lacking = set() if budget.from_afar else afar - ({Activity.PEER} if peers else set())
    return [activity for activity in ACTIVITIES if activity not in (*budget.barred, *lacking)]


def _usual(draft: Draft) -> list[Activity]:
    """Without Fly for the wingless, nor Wait if it would take a column of its own."""
    flies = draft.budget.can_fly or draft.must_land
    shown = [activity for activity in _possible(draft) if flies or activity is not Activity.FLY]
    if len(shown) > USUAL_COUNT and len(shown) % 2:
        shown.remove(Activity.BLANK)
    return shown


def _help(draft: Draft, activity: Activity) -> str:
    if activity is Activity.ENCHANT and not meditates([Phase(activity)], 0, draft.who):
        return _("Turn a Magic chit into colour, or turn your tile over. You need not meditate first.")
    if activity is Activity.PEER and draft.budget.looks_down and not draft.budget.from_afar:
        return _("After a Fly phase, look for hidden paths and clues below you or in the next tile.")
    if activity is Activity.SEARCH and give_magic_sight(draft.who.effects):
        return _(
            "You search by Magic Sight: one roll may find a site here, take the top treasure of a site "
            "that you know, or teach you a spell. Only the best roll finds hidden roads."
        )
    return _(ACTIVITIES[activity].help)


class Activities:
    def __init__(self) -> None:
        self._all_shown = False

    def _shown(self, draft: Draft) -> list[Activity]:
        return _possible(draft) if self._all_shown else _usual(draft)

    def _columns(self, draft: Draft) -> int:
        return max(USUAL_COUNT // 2, math.ceil(len(self._shown(draft)) / 2))

    def width(self, draft: Draft) -> float:
        labels = (_(ACTIVITIES[activity].label) for activity in self._shown(draft))
        cell = max([CELL, *(math.ceil(text_width(label, "bold", SMALLEST_TEXT)) + 7 for label in labels)])
        return self._columns(draft) * (cell + GAP) - GAP

    def _show_all(self) -> None:
        self._all_shown = not self._all_shown

    def draw(self, ui: Ui, rect: Rect, routing: Routing, slots: Sequence[str], place: Place) -> None:
        draft = routing.draft
        head, rest = rect.cut_top(24, 6)
        if _possible(draft) != _usual(draft):
            more, head = head.cut_right(26, 6)
            tip = _("Show only the usual activities.") if self._all_shown else _("Show every activity.")
            ui.wash(more, INK, 6, GLOW if ui.hovers("activities:all") else BRASS)
            ui.label("−" if self._all_shown else "+", more.moved(0, -1), 21, CREAM, "bold", 0.5)
            ui.region("activities:all", more, self._show_all, tip=tip)
        ui.heading(_("Activities"), head, BRASS, _("click or drag"))
        for activity, cell in zip(self._shown(draft), rest.grid(self._columns(draft), 2, GAP), strict=False):
            look, phase, wasted = ACTIVITIES[activity], Phase(activity), is_wasted(draft, activity)
            wasted |= activity is Activity.MOVE and draft.budget.must_fly
            text = (
                _("It would be wasted in the shape that you will have.") if wasted else _help(draft, activity)
            )
            if activity is Activity.HIDE and not wasted:
                template = _("{help} Here it succeeds with a chance of {chance:.0%}.")
                text = template.format(help=text, chance=draft.hide_chance(draft.end))
            about = Tip(_(look.label), text, look.icon)
            draw = partial(_draw_activity, ui, activity, cell.w, cell.h, wasted)
            if routing.goes_on_the_map(activity):
                routing.carry(ACTIVITY + activity, cell, draw, about)
                continue
            ui.draggable(
                ACTIVITY + activity,
                cell,
                draw,
                slots,
                partial(place, phase),
                why_not=lambda _place: _("Drop an activity on one of the day's phases."),
                on_click=partial(place, phase, None),
                tip=about,
            )


def _draw_activity(ui: Ui, activity: Activity, w: float, h: float, wasted: bool, at: Point) -> None:
    look, rect = ACTIVITIES[activity], Rect.around(at, w, h)
    paper = "#8f8264" if wasted else CREAM if ui.hovers(ACTIVITY + activity) else "#e8d6aa"
    ui.paint_in(rect, card_face, paper, None)
    ui.icon(look.icon, (rect.cx, rect.y + 21), 28, "#5c523c" if wasted else lit(look.colour, -0.25))
    ui.label(_(look.label), rect.cut_bottom(26)[0].inset(3, 0), 16, INK, "italic" if wasted else "bold", 0.5)
