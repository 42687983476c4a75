"""Birdsong: the tray in which a day is put together."""

from functools import partial

import pygame

from art.palette import RED
from engine.core.decisions import DONE
from engine.realm.day import plans
from engine.realm.views import CastingView, View
from game.realm import words
from game.realm.board.sky import PLAQUE_ROOM
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day import intents
from game.realm.day.activities import Activities
from game.realm.day.cautions import cautions_of
from game.realm.day.company import WIDTH as COMPANY_WIDTH
from game.realm.day.company import Company
from game.realm.day.drafting import Draft
from game.realm.day.magic_column import draw_magic
from game.realm.day.panel import TRAY_HEIGHT, Confirm, tray
from game.realm.day.routing import Routing, piece_of
from game.realm.day.slots import Slots
from game.realm.day.waking import wakings_of
from game.realm.language import _
from game.ui import Rect, Ui
from game.ui.notes import NOTICE

STRIP = 44
COMPANY_TOP = 140  # below the prompt


class Planner:
    def __init__(self, confirm: Confirm) -> None:
        self._confirm = confirm
        self._view: View | None = None
        self._drafts: dict[str, Draft] = {}
        self._woken: list[CastingView] = []
        self._guides_shown = False
        self._activities = Activities()

    def height(self, context: Context) -> float:
        return TRAY_HEIGHT + STRIP

    def marks(self, ui: Ui, context: Context) -> Marks:
        shown = self._drafted(ui, context)
        others = [Routing(ui, context, draft) for draft in self._drafts.values() if draft is not shown]
        return Routing(ui, context, shown).marks(others)

    def _drafted(self, ui: Ui, context: Context) -> Draft:
        """The plan in the tray: of whoever is being carried over the map, or else of whoever is asked."""
        view = context.view
        assert context.decision
        character, *others = sorted(view.owned, key=lambda name: bool(view.individuals[name].employer))
        wakings = wakings_of(context.session, view, view.individuals[character])
        woken = [waking.casting for waking in wakings if waking.ordered]
        if self._view is not view or woken != self._woken:
            self._view, self._woken = view, woken
            self._drafts = {character: Draft.at_birdsong(view, character, woken)}
            self._drafts |= {name: Draft.at_birdsong(view, name) for name in others}
        carried = (name for name in self._drafts if piece_of(context, name) == ui.held)
        return self._drafts[next(carried, context.decision.actor)]

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        draft = self._drafted(ui, context)
        key = context.session.version, draft, context, rect
        beside = ui.part("company", key, partial(self._draw_company, ui, rect, context, draft), patient=True)
        ui.part(self, key, partial(self._draw_tray, ui, rect, context, draft, beside), patient=True)

    def _draw_company(self, ui: Ui, rect: Rect, context: Context, draft: Draft) -> float:
        """Returns the width that it takes."""
        company, beside = Company(ui, context, self._drafts, draft.who.id), COMPANY_WIDTH + 12
        if not company.exists:
            return 0
        company.draw(Rect(rect.right - beside, COMPANY_TOP, COMPANY_WIDTH, rect.y - COMPANY_TOP - 8))
        return beside

    def _draw_tray(self, ui: Ui, rect: Rect, context: Context, draft: Draft, beside: float) -> None:
        routing, key = Routing(ui, context, draft), (context.session.version, draft, context, rect)
        strip, rest = tray(ui, rect).cut_top(STRIP - 10, 10)
        activities, rest = rest.cut_left(self._activities.width(draft), 20)
        buttons, day = rest.cut_right(200, 20)
        follow, strip = strip.cut_left(142, 20)
        intents.draw_follow_button(ui, follow, draft, partial(self._show_guides, True))
        ui.part("intents", key, partial(self._draw_intents, ui, rect, strip, context))
        slots = Slots(ui, context, draft, routing.preview)
        slots.draw(day)
        offer = partial(self._activities.draw, ui, activities, routing, slots.ids, slots.insert)
        ui.part("activities", (key, slots.ids), offer)
        self._draw_buttons(ui, buttons, context, draft)
        notes = [routing.advice] if routing.advice else [caution.text for caution in cautions_of(draft)]
        left = 90 + PLAQUE_ROOM * bool(context.view.calendar.season)
        _draw_notes(ui, Rect(rect.x + left, rect.y - 10, rect.w - left - 20 - max(70, beside), 0), notes)
        if self._guides_shown and draft.guides:
            intents.draw_guides(ui, follow, context, draft, partial(self._show_guides, False))

    def _draw_intents(self, ui: Ui, rect: Rect, strip: Rect, context: Context) -> None:
        crowded_out = intents.draw_pauses(ui, strip, context)
        column = Rect(rect.x + 12, COMPANY_TOP, 0, rect.y - COMPANY_TOP - 120)
        draw_magic(ui, column, context, next(iter(self._drafts.values())).who, crowded_out)

    def _show_guides(self, shown: bool) -> None:
        self._guides_shown = shown

    def _draw_buttons(self, ui: Ui, rect: Rect, context: Context, draft: Draft) -> None:
        character = next(iter(self._drafts.values()))
        assert context.decision
        unfinished = None
        if not context.decision.option(DONE):
            unfinished = plans.opening_refusal(character.board, character.budget, character.plan, None)
        begin, rest = rect.cut_top(14)[1].cut_top(84, 12)
        ui.button(
            "plan:begin",
            begin,
            _("Begin the day"),
            partial(self._begin, context),
            colour=RED,
            caption=_("Enter") if len(self._drafts) == 1 else _("For all of you · Enter"),
            key=pygame.K_RETURN,
            disabled=words.refusal_text(unfinished) if unfinished else None,
        )
        empty = None if draft.plan or draft.who.guide else _("Nothing is planned yet.")
        label = _("Stop following") if draft.who.guide else _("Clear plan")
        ui.button("plan:clear", rest.cut_top(38)[0], label, partial(context.choose, "clear"), disabled=empty)

    def _begin(self, context: Context) -> None:
        template = _("{who}: {caution}") if len(self._drafts) > 1 else "{caution}"
        grave = [
            template.format(who=words.name(name), caution=caution.text)
            for name, draft in self._drafts.items()
            for caution in cautions_of(draft)
            if caution.grave
        ]
        begin = partial(context.choose, DONE)
        if grave:
            self._confirm(_("Begin the day like this?"), " ".join(grave), _("Begin"), begin)
        else:
            begin()


def _draw_notes(ui: Ui, foot: Rect, notes: list[str]) -> None:
    y = foot.y
    for note in reversed(notes[:3]):
        w, h = ui.measure(note, foot.w - 70)
        rect = Rect(foot.cx - w / 2 - 35, y - h - 20, w + 70, h + 20)
        ui.parchment(rect, frame=False)
        ui.region(f"{NOTICE}{y:.0f}", rect)
        ui.pill("!", (rect.x + 26, rect.cy), RED, 17)
        ui.paragraph(note, Rect(rect.x + 50, rect.y + 10, w + 2, h))
        y = rect.y - 6
