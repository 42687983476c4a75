"""Birdsong where nothing is planned: all that is settled is who follows whom."""

from functools import partial

import pygame

from art.palette import BRASS, CREAM, RED
from engine.core.decisions import DONE
from engine.realm.views import View
from game.realm import words
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day import intents
from game.realm.day.company import WIDTH, Company
from game.realm.day.drafting import Draft
from game.realm.day.panel import TRAY_HEIGHT, tray
from game.realm.day.planner import COMPANY_TOP
from game.realm.language import _
from game.ui import Rect, Ui


class Gathering:
    def __init__(self) -> None:
        self._view: View | None = None
        self._drafts: dict[str, Draft] = {}
        self._guides_shown = False

    def height(self, context: Context) -> float:
        return TRAY_HEIGHT

    def marks(self, ui: Ui, context: Context) -> Marks:
        return Marks()

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        view, decision = context.view, context.decision
        assert decision
        if self._view is not view:
            names = sorted(view.owned, key=lambda name: bool(view.individuals[name].employer))
            self._view, self._drafts = view, {name: Draft.at_birdsong(view, name) for name in names}
        draft, company = self._drafts[decision.actor], Company(ui, context, self._drafts, decision.actor)
        if company.exists:
            company.draw(Rect(rect.right - WIDTH - 12, COMPANY_TOP, WIDTH, rect.y - COMPANY_TOP - 8))
        begin, rest = tray(ui, rect).cut_right(200, 30)
        head, rest = rest.cut_top(24, 8)
        ui.heading(_("Following"), head, BRASS)
        line, rest = rest.cut_top(32, 8)
        ui.label(_intent(draft), line, 20, CREAM)
        row, rest = rest.cut_top(40, 8)
        follow, row = row.cut_left(160, 12)
        intents.draw_follow_button(ui, follow, draft, partial(self._show_guides, True))
        if draft.who.guide:
            ui.button(
                "plan:clear", row.cut_left(190)[0], _("Stop following"), partial(context.choose, "clear")
            )
        intents.draw_birdsong_switch(ui, rest.cut_top(34)[0], context)
        ui.button(
            "plan:begin",
            begin.centred(begin.w, 84),
            _("Begin the day"),
            partial(context.choose, DONE),
            colour=RED,
            caption=_("Enter"),
            key=pygame.K_RETURN,
        )
        if self._guides_shown and draft.guides:
            intents.draw_guides(ui, follow, context, draft, partial(self._show_guides, False))

    def _show_guides(self, shown: bool) -> None:
        self._guides_shown = shown


def _intent(draft: Draft) -> str:
    who = words.name(draft.who.id)
    if draft.who.guide:
        return _("The {who} follows the {guide} today.").format(who=who, guide=words.name(draft.who.guide))
    return _("The {who} follows nobody today, and takes a turn.").format(who=who)
