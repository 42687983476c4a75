"""Choosing each phase as it comes, with the planner's gestures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from art.palette import BRASS, CREAM, RED, TEAL
from art.widgets import PALE
from engine import Decision, Refusal
from engine.core.decisions import DONE
from engine.realm.board import CLEARINGS, tile_of
from engine.realm.day import plans
from engine.realm.state import Phase
from engine.realm.terms import Activity
from engine.realm.views import View
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day import intents
from game.realm.day.activities import Activities
from game.realm.day.drafting import Draft, Journey, phase_to
from game.realm.day.panel import TRAY_HEIGHT, draw_phases, outcome_caption, slot_places, tray
from game.realm.day.planner import STRIP
from game.realm.day.routing import Routing
from game.realm.language import _, ngettext
from game.realm.words.prompts import half_climbed
from game.ui import Rect, Ui

NEXT = "slot:next"
MOST_SHOWN = 4


class NextPhase(Draft):
    """A plan of one phase. Everyone may be watching, so it goes by the options and not by his record."""

    def __init__(self, view: View, decision: Decision) -> None:
        who, own = view.individuals[decision.actor], view.owned.get(decision.actor)
        adding = [option for option in decision.options if option.verb == "add"]
        self._offered = {plans.phase_of(option) for option in adding}
        near = [option.place or "" for option in adding if option.detail("near")]
        roads = [road for road in view.board.roads[who.place] if road.to in near]
        activities = {phase.activity for phase in self._offered}
        budget = plans.Budget(
            basic=1,
            sunlight=0,
            extras=(),
            place=who.place,
            road=None if who.aloft else who.road,
            discoveries=own.discoveries if own else tuple(r.discovery for r in roads if r.discovery),
            barred=tuple(activity for activity in Activity if activity not in activities),
            from_afar=True,
            climb=view.calendar.climb,
            form=who.form,
            can_fly=not who.fled and any(place in CLEARINGS for place in near),
        )
        if who.aloft:
            budget = replace(budget, aloft=(who.aloft, *[tile_of(who.place)] * who.fled))
        super().__init__(view, who.id, budget)

    def refusal_to_add(self, plan: Sequence[Phase], phase: Phase) -> Refusal | None:
        if phase in self._offered:
            return None
        if phase.target and any(other.target for other in self._offered) and self.end:
            if self.view.calendar.weather.sheltered:
                return Refusal("leaves-shelter", "10.D.1.2.3")
            return Refusal("cave-after-sunlight", "6.2.2b")
        first = (
            plans.opening_refusal(self.board, self.budget, [], phase)
            if self.end is None or self.must_land
            else None
        )
        return first or Refusal("no-phase-left", "6.2.2")

    def _fit(self, steps: list[str]) -> Journey:
        refusal = self.refusal_to_add([], phase_to(steps[0]))
        return Journey(tuple(steps), 0 if refusal else 1, refusal)


class Improvising:
    def __init__(self) -> None:
        self._activities = Activities()
        self._drafted: tuple[Decision, NextPhase] | None = None

    def _routing(self, ui: Ui, context: Context) -> Routing:
        assert context.decision
        if (
            not self._drafted
            or self._drafted[0] is not context.decision
            or self._drafted[1].view is not context.view
        ):
            self._drafted = context.decision, NextPhase(context.view, context.decision)
        return Routing(ui, context, self._drafted[1])

    def height(self, context: Context) -> float:
        return TRAY_HEIGHT + STRIP * context.view.variant.improvise

    def marks(self, ui: Ui, context: Context) -> Marks:
        return self._routing(ui, context).marks([])

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        assert context.decision
        routing = self._routing(ui, context)
        rest = tray(ui, rect)
        if context.view.variant.improvise:
            strip, rest = rest.cut_top(STRIP - 10, 10)
            intents.draw_pauses_by_day(ui, strip, context)
        activities, rest = rest.cut_left(self._activities.width(routing.draft), 20)
        button, day = rest.cut_right(170, 20)
        _draw_day(ui, day, routing)
        self._activities.draw(ui, activities, routing, [NEXT], lambda phase, _slot: routing.add(phase))
        finish = context.decision.option(DONE)
        unused = finish and finish.detail("left")
        ui.button(
            f"option:{DONE}",
            button.centred(button.w, 84),
            _("End turn"),
            partial(context.choose, DONE),
            colour=RED,
            caption=_("Enter: {count} unused").format(count=unused) if unused else _("Enter"),
            key=pygame.K_RETURN,
            disabled=None if context.decision.option(DONE) else _("You must first do one of these phases."),
        )


def _phases_left(decision: Decision | None) -> str:
    finish = decision.option(DONE) if decision else None
    if finish is None:
        return _("one phase at a time")
    if not (count := int(finish.detail("left") or 0)):
        return _("only extra phases are left")
    text = ngettext("{count} phase left for any activity", "{count} phases left for any activity", count)
    return text.format(count=count)


def _draw_day(ui: Ui, rect: Rect, routing: Routing) -> None:
    head, rest = rect.cut_top(24, 8)
    ui.heading(_("Your day"), head, BRASS, _phases_left(routing.context.decision))
    captions, row = rest.cut_bottom(26, 6)
    done, preview = routing.draft.who.phases, routing.preview
    skipped = max(0, len(done) - MOST_SHOWN)
    finish = routing.context.decision and routing.context.decision.option(DONE)
    shown, left = len(done) - skipped, max(1, int(finish.detail("left") or 0) if finish else 0)
    places = slot_places(row, max(4, min(MOST_SHOWN + 1, shown + left)))
    for later in places[shown + 1 : shown + left]:
        ui.socket(later, edge=BRASS + "40")
        ui.icon("hourglass", later.centre, 30, BRASS + "50")
    free = places[shown]
    ui.target(NEXT, free)
    ui.socket(free)
    ui.label(_("Next phase"), free.inset(4, 0), 17, PALE, "italic", 0.5)
    decision = routing.context.decision
    if decision and not preview and (summit := half_climbed(routing.draft.view, decision)):
        ui.button(
            "phase:climb", free, _("Climb on"), partial(routing.add, phase_to(summit)), colour=TEAL, size=16
        )
    draw_phases(ui, places, [*done, *preview], len(done), skipped, routing.draft.who)
    outcomes = [outcome_caption(routing.draft.who, index) for index in range(skipped, len(done))]
    for place, text in zip(places, [*outcomes, _("Now")], strict=False):
        ui.label(text, Rect(place.x, captions.y, place.w, captions.h), 16, CREAM, align=0.5)
