"""Birdsong: the tray in which a day is put together."""

from collections.abc import Sequence
from functools import partial

import pygame

from art.palette import BRASS, CREAM, GLOW, INK, RED, lit
from art.widgets import PALE
from engine.core.decisions import DONE
from engine.realm.asking import Ask
from engine.realm.day import plans
from engine.realm.effects import ExtraPhase
from engine.realm.state import Phase
from engine.realm.terms import Activity
from game.habits import Answer
from game.realm import words
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day.drafting import Draft, leg_trouble
from game.realm.day.panel import (
    ACTIVITIES,
    TRAY_HEIGHT,
    Confirm,
    card_face,
    draw_phase,
    slot_places,
    tray,
)
from game.realm.day.routing import Routing
from game.ui import Point, Rect, Tip, Ui
from game.words import _


class Planner:
    def __init__(self, confirm: Confirm) -> None:
        self._confirm = confirm
        self._draft: Draft | None = None
        self._pauses_shown = False

    def height(self, context: Context) -> float:
        return TRAY_HEIGHT

    def marks(self, ui: Ui, context: Context) -> Marks:
        return Routing(ui, context, self._drafted(context)).marks()

    def _drafted(self, context: Context) -> Draft:
        assert context.decision
        if self._draft is None or self._draft.view is not context.view:
            self._draft = Draft(context.view, context.decision.actor)
        return self._draft

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        draft = self._drafted(context)
        routing = Routing(ui, context, draft)
        activities, rest = tray(ui, rect).cut_left(290, 20)
        buttons, day = rest.cut_right(220, 24)
        slots = _Slots(ui, context, draft, routing.preview)
        slots.draw(day)
        _draw_activities(ui, activities, slots, routing)
        self._draw_buttons(ui, buttons, context, draft)
        if self._pauses_shown:
            _draw_pauses(ui, Rect(rect.right - 400, rect.y - 140, 380, 128), context)
        _draw_cautions(
            ui, Rect(rect.x + 90, rect.y - 10, rect.w - (510 if self._pauses_shown else 180), 0), draft
        )

    def _draw_buttons(self, ui: Ui, rect: Rect, context: Context, draft: Draft) -> None:
        unfinished = plans.opening_refusal(draft.board, draft.budget, draft.plan, None)
        begin, rest = rect.cut_top(14)[1].cut_top(84, 12)
        ui.button(
            "plan:begin",
            begin,
            _("Begin the day"),
            partial(self._begin, context, draft),
            colour=RED,
            caption=_("Enter"),
            key=pygame.K_RETURN,
            disabled=words.refusal_text(unfinished) if unfinished else None,
        )
        clear, pauses = rest.cut_top(38)[0].cut_left(124, 8)
        empty = None if draft.plan else _("Nothing is planned yet.")
        ui.button("plan:clear", clear, _("Clear plan"), partial(context.choose, "clear"), disabled=empty)
        tip = _("Ask for a pause in which to rearrange your belongings.")
        ui.button("plan:pauses", pauses, _("Pauses"), self._toggle_pauses, tip=tip)

    def _toggle_pauses(self) -> None:
        self._pauses_shown = not self._pauses_shown

    def _begin(self, context: Context, draft: Draft) -> None:
        self._pauses_shown = False
        begin = partial(context.choose, DONE)
        if grave := [caution.text for caution in draft.cautions if caution.grave]:
            self._confirm(_("Begin the day like this?"), " ".join(grave), _("Begin"), begin)
        else:
            begin()


class _Slots:
    """The phases of the day: those recorded, those that a drop would add, and those still free."""

    def __init__(self, ui: Ui, context: Context, draft: Draft, preview: Sequence[Phase]) -> None:
        self.ui, self.context, self.draft = ui, context, draft
        self.shown = draft.sourced([*draft.plan, *preview]) if preview else draft.plan
        self.free = plans.unused_sources(draft.budget, self.shown)
        self.ids = [f"slot:{index}" for index in range(len(self.shown) + len(self.free))]

    def record(self, plan: Sequence[Phase]) -> None:
        if refusal := self.draft.refusal(plan):
            self.ui.refuse(words.refusal_text(refusal))
        elif options := self.draft.options_for(plan):
            self.context.choose(*options)

    def with_phase(self, phase: Phase, slot: str | None, moved_from: int | None = None) -> list[Phase]:
        plan = [old for index, old in enumerate(self.draft.plan) if index != moved_from]
        if slot:
            plan.insert(self.ids.index(slot), phase)
        return plan

    def draw(self, rect: Rect) -> None:
        ui, total, used = self.ui, len(self.ids), len(self.shown)
        template = _("{used} of {total} phases once you drop") if self.shown is not self.draft.plan else None
        note = (template or _("{used} of {total} phases")).format(used=used, total=total)
        head, rest = rect.cut_top(24, 8)
        ui.heading(_("Your day"), head, BRASS, note)
        captions, row = rest.cut_bottom(26, 6)
        legs = self.draft.legs(self.shown)
        for index, place in enumerate(slot_places(row, total)):
            source = self.shown[index].source if index < used else self.free[index - used]
            if index >= used:
                self._draw_free(place, source)
            elif index >= len(self.draft.plan):
                ui.glow(place)
                draw_phase(ui, place, self.shown[index], paper=GLOW)
            ui.target(self.ids[index], place, tip=partial(self._source_tip, source))
            if index < len(self.draft.plan):
                self._draw_recorded(place, index, legs[index])
            self._draw_source(Rect(place.x - 4, captions.y, place.w + 8, captions.h), index, source)

    def _extra(self, source: str) -> ExtraPhase | None:
        return next((extra for extra in self.draft.budget.extras if extra.source == source), None)

    def _source_tip(self, source: str) -> Tip:
        texts = {
            plans.BASIC: _("You have two of these every day."),
            plans.SUNLIGHT: _("You have two of these on a day that stays out of caves."),
        }
        return Tip(words.name(source), texts.get(source) or words.describe(source))

    def _draw_free(self, place: Rect, source: str) -> None:
        extra = self._extra(source)
        only = ACTIVITIES[extra.activity] if extra and extra.activity else None
        self.ui.socket(place)
        icon = only.icon if only else "sun" if source == plans.SUNLIGHT else "hourglass"
        self.ui.icon(icon, (place.cx, place.cy - 14), 34, "#6c5836")
        text = _("{activity} only").format(activity=_(only.label)) if only else _("Free phase")
        self.ui.label(text, place.cut_bottom(44)[0].inset(4, 0), 17, PALE, "italic", 0.5)

    def _draw_recorded(self, place: Rect, index: int, leg: plans.Leg) -> None:
        ui, phase = self.ui, self.draft.plan[index]
        look, note = ACTIVITIES[phase.activity], words.name(leg.start) if leg.start else ""
        if phase.activity is Activity.HIDE:
            note = _("{chance:.0%} to succeed").format(chance=self.draft.hide_chance(leg.start))

        def draw(at: Point) -> None:
            draw_phase(ui, Rect.around(at, place.w, place.h), phase, note)

        remove = partial(self.record, self.with_phase(phase, None, index))
        text = leg_trouble(leg.warning) if leg.warning else _("Drag it to another phase to change the order.")
        ui.draggable(
            f"phase:{index}",
            place,
            draw,
            [slot for slot in self.ids if slot != self.ids[index]],
            lambda slot: self.record(self.with_phase(phase, slot, index)),
            tip=Tip(_(look.label), text, look.icon),
        )
        if leg.warning:
            ui.pill("!", (place.x + 6, place.y + 4), RED, 17)
        cross = Rect.around((place.right - 7, place.y + 6), 24)
        ui.wash(cross, RED if ui.hover == f"remove:{index}" else INK, 12, BRASS)
        ui.label("×", cross.moved(0, -1), 21, CREAM, "bold", 0.5)
        ui.region(f"remove:{index}", cross, remove, round=True, tip=_("Remove this phase."))

    def _draw_source(self, rect: Rect, index: int, source: str) -> None:
        ui, decision = self.ui, self.context.decision
        text = f"{index + 1} · {words.name(source)}"
        pins = [o for o in (decision.options if decision else ()) if o.place == f"phase:{index}"]
        if pins:
            button, rect = rect.cut_right(30)
            tip = _("Make this your extra phase from {source}.").format(
                source=words.name(pins[0].piece or "")
            )
            pin = partial(self.context.choose, pins[0].id)
            ui.button(f"pin:{index}", button, "", pin, icon="castle-flag", size=13, tip=tip)
        ui.label(text, rect, 16, PALE, align=0.5)


def _draw_activities(ui: Ui, rect: Rect, slots: _Slots, routing: Routing) -> None:
    head, rest = rect.cut_top(24, 6)
    ui.heading(_("Activities"), head, BRASS, _("click or drag"))
    for (activity, look), place in zip(ACTIVITIES.items(), rest.grid(4, 2, 6), strict=True):
        phase, tip = Phase(activity), Tip(_(look.label), _(look.help), look.icon)
        draw = partial(_draw_activity, ui, activity, place.w, place.h)
        if activity is Activity.MOVE:
            routing.carry("activity:move", place, draw, tip)
            continue
        ui.draggable(
            f"activity:{activity}",
            place,
            draw,
            slots.ids,
            partial(_insert, slots, phase),
            why_not=lambda _place: _("Drop an activity on one of the day's phases."),
            on_click=partial(slots.record, [*slots.draft.plan, phase]),
            tip=tip,
        )


def _insert(slots: _Slots, phase: Phase, slot: str) -> None:
    slots.record(slots.with_phase(phase, slot))


def _draw_activity(ui: Ui, activity: Activity, w: float, h: float, at: Point) -> None:
    look, rect = ACTIVITIES[activity], Rect.around(at, w, h)
    ui.paint_in(rect, card_face, CREAM if ui.hover == f"activity:{activity}" else "#e8d6aa", None)
    ui.icon(look.icon, (rect.cx, rect.y + 21), 28, lit(look.colour, -0.25))
    ui.label(_(look.label), rect.cut_bottom(26)[0].inset(3, 0), 16, INK, "bold", 0.5)


def _draw_cautions(ui: Ui, foot: Rect, draft: Draft) -> None:
    y = foot.y
    for caution in reversed(draft.cautions[:3]):
        w, h = ui.measure(caution.text, foot.w - 70)
        rect = Rect(foot.cx - w / 2 - 35, y - h - 20, w + 70, h + 20)
        ui.parchment(rect, frame=False)
        ui.pill("!", (rect.x + 26, rect.cy), RED, 17)
        ui.paragraph(caution.text, Rect(rect.x + 50, rect.y + 10, w + 2, h))
        y = rect.y - 6


def _draw_pauses(ui: Ui, rect: Rect, context: Context) -> None:
    session, seat = context.session, context.view.seat or 0
    ui.panel(rect, frame=False)
    head, *rows = rect.inset(20, 14).rows(3)
    ui.heading(_("Pause to rearrange belongings"), head)

    def change(kind: Ask, wanted: bool) -> None:
        session.set_answer(seat, kind, Answer.ASK if wanted else Answer.NEVER)

    labels = {Ask.REARRANGE: _("Before each phase"), Ask.CAMP: _("At the end of the evening")}
    for (kind, label), row in zip(labels.items(), rows, strict=True):
        ui.toggle(
            f"pause:{kind}", row, label, session.answer(seat, kind) is Answer.ASK, partial(change, kind)
        )
