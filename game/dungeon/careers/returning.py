"""The end of a career or a campaign: the heroes as they now are, and their return to the roster."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import CREAM, GLOW, RED, TEAL
from art.widgets import PALE
from engine.dungeon.careers.sheet import HeroSheet
from game import catalog
from game.aftermath.admission import fingerprint
from game.dungeon.careers.card import draw_card
from game.dungeon.careers.roster import Outcome, attempt, homecomers
from game.dungeon.editor.form import NewAdventure
from game.dungeon.language import _
from game.dungeon.words import careers
from game.screens.page import backdrop
from game.session import Session
from game.ui import Button, Rect, Ui
from game.words import N_

if TYPE_CHECKING:
    from game.app import App

NEWS = {
    Outcome.KEPT: N_("Kept in your roster."),
    Outcome.OVERTAKEN: N_("Not kept: this hero has finished another game since."),
    Outcome.STRANGER: N_("Not in your roster."),
    None: N_("The roster could not be written."),
}
WIDEST_CARD = 340


class Returning:
    def __init__(self, app: "App", session: Session) -> None:
        self._app, self._session = app, session
        self._game = ""
        self._version = -1
        self._heroes: dict[str, tuple[HeroSheet, Outcome | None]] = {}
        self.open = False

    def settle(self) -> None:
        """Call it in every frame. If the roster cannot be written, opening the save tries again."""
        session = self._session
        if session.version == self._version or session.view.options.mode == "adventure":
            return
        self._version = session.version
        if session.match.decision is None and (game := fingerprint(session.match)) != self._game:
            self._game = game
            self._record()

    def _record(self) -> None:
        """An ending that was undone may be replaced by another, unless the dice were rolled again."""
        session, seed = self._session, self._session.match.seed
        written = {name: one for name, (one, outcome) in self._heroes.items() if outcome is Outcome.KEPT}
        view, amending = session.view, written if session.ranked else None
        self._heroes = {one.id: (one, Outcome.STRANGER) for one in homecomers(view, seed)}
        if self._app.folders:
            done = attempt(self._app, lambda roster: roster.record(view, seed, self._game, amending))
            self._heroes = {**(done or {name: (one, None) for name, (one, _old) in self._heroes.items()})}
            self.open |= any(outcome in (None, Outcome.OVERTAKEN) for _one, outcome in self._heroes.values())
            if not self.open and any(outcome is Outcome.KEPT for _one, outcome in self._heroes.values()):
                self._app.ui.toast(_("Your roster is up to date."))

    def _keep_copy(self, name: str) -> None:
        sheet = self._heroes[name][0]
        if added := attempt(self._app, lambda roster: roster.add(sheet, self._game)):
            self._heroes[name] = added, Outcome.KEPT

    def _toggle(self) -> None:
        self.open = not self.open

    def buttons(self) -> list[Button]:
        """For the score screen."""
        buttons = [Button("returning:open", _("Roster"), self._toggle, TEAL)] if self._heroes else []
        if self._session.view.options.mode == "career":
            onward = partial(self._app.leave_game, self._go_on)
            buttons.append(Button("returning:next", _("Next adventure"), onward, RED))
        return buttons

    def _go_on(self) -> None:
        form = NewAdventure(self._app, catalog.entry(self._session.match.game))
        form.follow(self._session.match, self._session.view)
        self._app.to_title()
        self._app.push(form)

    def draw(self, ui: Ui, rect: Rect) -> None:
        backdrop(ui)
        ui.darken(rect, 0.5)
        shown = sorted(self._heroes.items(), key=lambda pair: pair[1][0].status != "alive")
        width = min(rect.w - 24, max(900, len(shown) * (WIDEST_CARD + 14) + 42))
        page = rect.centred(width, min(900, rect.h - 16))
        ui.panel(page, leather=True)
        head, body = page.inset(28, 20).cut_top(52, 6)
        ui.gilt(_("The heroes now"), (head.cx, head.y + 38), 36, 0.5)
        foot, body = body.cut_bottom(48, 10)
        onward = foot.centred(300, 48)
        ui.button("returning:done", onward, _("See the score"), self._toggle, colour=RED, key=pygame.K_RETURN)
        shown = shown[: int((body.w + 14) // 284)]  # a long campaign may have buried more than fit
        row = body.centred(min(body.w, len(shown) * (WIDEST_CARD + 14) - 14), body.h)
        for (name, (sheet, outcome)), column in zip(shown, row.columns(len(shown), 14), strict=True):
            news, card = column.cut_bottom(108 if self._any_unkept else 52, 6)
            draw_card(ui, card, sheet, f"home:{name}", even=True)
            line, news = news.cut_top(24)
            ui.label(careers.record(sheet), line, 17, PALE, "italic", 0.5)
            ui.paragraph(_(NEWS[outcome]), news, 17, CREAM if outcome is Outcome.KEPT else GLOW, "bold", 0.5)
            if outcome is not Outcome.KEPT:
                label, keep = _("Try again"), self._record
                if outcome is not None:
                    label, keep = _("Keep a copy"), partial(self._keep_copy, name)
                ui.button(f"returning:keep:{name}", news.cut_bottom(38)[0].inset(30, 0), label, keep)

    @property
    def _any_unkept(self) -> bool:
        return any(outcome is not Outcome.KEPT for _sheet, outcome in self._heroes.values())
