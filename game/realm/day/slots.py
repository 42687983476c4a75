"""The row of a day's phases in the planner."""

from collections.abc import Sequence
from functools import partial

from art.palette import BRASS, CREAM, GLOW, INK, RED
from art.widgets import PALE
from engine.realm.board import CLEARINGS
from engine.realm.content import CONTENT, NATIVE_HORSES, breed_of
from engine.realm.day import plans
from engine.realm.effects import ExtraPhase
from engine.realm.state import Phase
from engine.realm.terms import Activity
from game.realm import words
from game.realm.board import tokens
from game.realm.context import Context
from game.realm.day.cautions import is_wasted, leg_trouble
from game.realm.day.drafting import Draft
from game.realm.day.panel import (
    ACTIVITIES,
    NARROW,
    card_face,
    draw_phase,
    meditates,
    place_name,
    slot_places,
)
from game.realm.language import _
from game.ui import Point, Rect, Tip, Ui


def _gift_of(source: str) -> str:
    return words.spell_card(source).text if source in CONTENT.spells else words.describe(source)


class Slots:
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

    def insert(self, phase: Phase, slot: str | None) -> None:
        self.record(self.with_phase(phase, slot) if slot else [*self.draft.plan, phase])

    def with_phase(self, phase: Phase, slot: str | None, moved_from: int | None = None) -> list[Phase]:
        plan = [old for index, old in enumerate(self.draft.plan) if index != moved_from]
        if slot:
            plan.insert(self.ids.index(slot), phase)
        return plan

    def draw(self, rect: Rect) -> None:
        ui, total, used = self.ui, len(self.ids), len(self.shown)
        template = _("{used} of {total} phases once you drop") if self.shown is not self.draft.plan else None
        note = (template or _("{used} of {total} phases")).format(used=used, total=total)
        if not template and (spent := next((p for p in self.shown if self._extra(p.source)), None)):
            why = _("{source} gives the extra {activity}").format(
                source=words.name(spent.source), activity=_(ACTIVITIES[spent.activity].label)
            )
            if ui.measure(f"{why} · {note}", size=17, face="italic")[0] < rect.w - 150:
                note = f"{why} · {note}"
        head, rest = rect.cut_top(24, 8)
        who = self.draft.who
        title = (
            _("{name}'s day").format(name=words.name(who.id))
            if len(self.draft.view.owned) > 1
            else _("Your day")
        )
        following = who.guide if self.shown is self.draft.plan else None
        ui.heading(title, head, BRASS, "" if following else note)
        if following:
            self._draw_following(rest.cut_bottom(14)[1], following)
            return
        captions, row = rest.cut_bottom(26, 6)
        legs = self.draft.legs(self.shown)
        for index, place in enumerate(slot_places(row, total)):
            source = self.shown[index].source if index < used else self.free[index - used]
            if index >= used:
                self._draw_free(place, source)
            elif index >= len(self.draft.plan):
                ui.glow(place)
                draw_phase(
                    ui,
                    place,
                    self.shown[index],
                    paper=GLOW,
                    meditation=meditates(self.shown, index, self.draft.who),
                )
            ui.target(self.ids[index], place, tip=partial(self._source_tip, source))
            if index < len(self.draft.plan):
                self._draw_recorded(place, index, legs[index])
            self._draw_pin(Rect(place.x - 3, place.y + 20, 26, 24), index)
            text = self._caption(index, source, place.w)
            ui.label(text, Rect(place.x - 3, captions.y, place.w + 6, captions.h), 16, PALE, align=0.5)

    def _caption(self, index: int, source: str, width: float) -> str:
        """The longest that fits; the tooltip names the source in full."""
        label = _(breed_of(source).name) if source in NATIVE_HORSES else words.name(source)
        numbered = [f"{index + 1} · {label}"] * (width > NARROW - 30)
        fitting = (text for text in (*numbered, label) if self.ui.measure(text, size=15)[0] <= width + 6)
        return next(fitting, _("Spell") if source in CONTENT.spells else _("Extra"))

    def _draw_following(self, rect: Rect, guide: str) -> None:
        ui = self.ui
        ui.paint_in(rect, card_face, "#f0e2bc", None)
        face, text = rect.inset(14, 10).cut_left(84, 12)
        tokens.character(ui, guide, face.centre, 1.375, False)
        title, text = text.cut_top(34, 2)
        ui.label(_("Follows the {guide}").format(guide=words.name(guide)), title, 23, INK, "title")
        how = _("All day, sharing the guide's moves, hiding and finds. Plan any phase to go alone instead.")
        if self.draft.who.phantom:
            how = _("All day. Plan a Move or a Peer to send it scouting alone.")
        ui.paragraph(how, text, 17)
        ui.target(self.ids[0], rect)

    def _extra(self, source: str) -> ExtraPhase | None:
        return next((extra for extra in self.draft.budget.extras if extra.source == source), None)

    def _source_tip(self, source: str) -> Tip:
        texts = {
            plans.BASIC: _("You have two of these every day."),
            plans.SUNLIGHT: _("You have two of these on a day that stays out of caves."),
        }
        if self.draft.view.calendar.season:
            texts = {
                plans.BASIC: _("This week's weather gives you these every day."),
                plans.SUNLIGHT: _("This week's weather gives you these on a day that stays out of caves."),
                plans.SHELTERED: _("The storm gives you these for a whole turn in caves or buildings."),
            }
        roving = "\n" + self._roving(source) if self._extra(source) else ""
        return Tip(words.name(source), texts.get(source) or _gift_of(source) + roving)

    def _draw_free(self, place: Rect, source: str) -> None:
        extra = self._extra(source)
        activity = Activity.MOVE if source == self.draft.budget.pony else extra and extra.activity
        only = ACTIVITIES[activity] if activity else None
        self.ui.socket(place)
        icon = (
            only.icon
            if only
            else {plans.SUNLIGHT: "sun", plans.SHELTERED: "cottage"}.get(source, "hourglass")
        )
        self.ui.icon(icon, (place.cx, place.cy - 14), 34, "#6c5836")
        text = _("{activity} only").format(activity=_(only.label)) if only else _("Free phase")
        self.ui.caption(text, place.cut_bottom(44)[0].inset(4, 0), 17, PALE, "italic", 0.5)

    def _draw_recorded(self, place: Rect, index: int, leg: plans.Leg) -> None:
        ui, phase = self.ui, self.draft.plan[index]
        look, note = ACTIVITIES[phase.activity], place_name(ui, leg.start, place.w - 10) if leg.start else ""
        if phase.activity is Activity.HIDE:
            template = "{chance:.0%}" if place.w < NARROW - 30 else _("{chance:.0%} to succeed")
            note = template.format(chance=self.draft.hide_chance(leg.start))
        partners = self.draft.partners(phase, leg)
        if partners is not None:
            note = words.counted(partners) or _("Nobody")

        meditation = meditates(self.draft.plan, index, self.draft.who)

        def draw(at: Point) -> None:
            draw_phase(ui, Rect.around(at, place.w, place.h), phase, note, meditation=meditation)

        about = words.counted(partners or ()) or words.name(
            phase.target or phase.at or leg.start or self.draft.who.place
        )
        title = _("{activity}: {about}").format(activity=_(look.label), about=about)
        remove = partial(self.record, self.with_phase(phase, None, index))
        text = self._remark(phase, leg, meditation)
        ui.draggable(
            f"phase:{index}",
            place,
            draw,
            [slot for slot in self.ids if slot != self.ids[index]],
            lambda slot: self.record(self.with_phase(phase, slot, index)),
            tip=Tip(title, text, look.icon),
        )
        if leg.warning or partners == [] or is_wasted(self.draft, phase.activity):
            ui.pill("!", (place.x + 6, place.y + 4), RED, 17)
        cross = Rect.around((place.right - 7, place.y + 6), 24)
        ui.wash(cross, RED if ui.hovers(f"remove:{index}") else INK, 12, BRASS)
        ui.label("×", cross.moved(0, -1), 21, CREAM, "bold", 0.5)
        ui.region(f"remove:{index}", cross, remove, round=True, tip=_("Remove this phase."))

    def _remark(self, phase: Phase, leg: plans.Leg, meditation: bool) -> str:
        if leg.warning == "unsure-landing" and leg.start and phase.target:
            chance = self.draft.landing_chance(leg.start, phase.target)
            return _("You land near enough with a chance of {chance:.0%}.").format(chance=chance)
        if leg.warning:
            return leg_trouble(leg.warning)
        if phase.activity is Activity.FLY:
            text = _("Unless you fly on, a die picks one of its {count} clearings for your landing.")
            return text.format(count=len(CLEARINGS[phase.at or ""]))
        if meditation:
            return _("The day's first Enchant phase is spent meditating. Each later one enchants something.")
        text = _("Drag it to another phase to change the order.")
        return f"{self._roving(phase.source)} {text}" if self._extra(phase.source) else text

    @staticmethod
    def _roving(source: str) -> str:
        text = _("The extra phase from {source} has no fixed place: it goes to an activity that can use it.")
        return text.format(source=words.name(source))

    def _draw_pin(self, rect: Rect, index: int) -> None:
        decision = self.context.decision
        asked = decision.options if decision and decision.actor == self.draft.who.id else ()
        if pin := next((option for option in asked if option.place == f"phase:{index}"), None):
            tip = _("Make this your extra phase from {source}.").format(source=words.name(pin.piece or ""))
            icon = "horseshoe" if pin.piece == self.draft.budget.pony else "castle-flag"
            choose = partial(self.context.choose, pin.id)
            self.ui.button(f"pin:{index}", rect, "", choose, icon=icon, size=13, tip=tip)
