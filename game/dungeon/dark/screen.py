"""What the table shows while a human Dark Player makes its private choices."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.dungeon import words
from game.dungeon.choices import Choices
from game.dungeon.context import Context
from game.dungeon.dark import ledger, tray
from game.dungeon.dark.chart import Chart
from game.dungeon.dark.gestures import CARD, SCHEMES
from game.dungeon.language import _
from game.dungeon.orders import Orders
from game.dungeon.playback import Playback
from game.dungeon.words import human
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Ui, prompt_bar, top_bar

if TYPE_CHECKING:
    from game.app import App


class DarkScreen:
    """Nothing is played back while it is up, so that the heroes see afterwards what they may."""

    def __init__(self, app: "App", session: Session, playback: Playback, orders: Orders) -> None:
        self._app, self._session, self._playback, self._orders = app, session, playback, orders
        self._chart, self._tray = Chart(app.ui), tray.Tray()
        self._context: Context | None = None
        self._up = False

    @property
    def is_up(self) -> bool:
        """It rises once all that came before has been shown."""
        decision = self._session.decision
        private = decision is not None and decision.kind in SCHEMES and self._session.view.secrets is not None
        self._up = private and (self._up or not self._playback.busy)
        return self._up

    def draw(self, ui: Ui) -> None:
        context = self._current()
        assert context.decision
        hand, rest = ui.rect.cut_top(TOP_BAR_HEIGHT)[1].cut_bottom(tray.HEIGHT)
        side, port = rest.cut_right(ledger.WIDTH)
        self._chart.draw(port._replace(h=port.h + 8), context)
        ledger.draw_ledger(ui, side._replace(h=side.h + 8), context)
        self._tray.draw(ui, hand, context)
        icon, title, text = words.prompt(context.decision, context.view)
        if ui.held and ui.held.startswith(CARD):
            title, text = words.name(ui.held), human.card_use(ui.held.removeprefix(CARD), context.kind)
        prompt_bar(ui, port, icon, title, text)
        turn = _("Turn {turn}").format(turn=context.view.round) if context.view.round else _("Set-up")
        top_bar(
            ui, turn, _("For the Dark Player's eyes only"), (), None, self._app.table_buttons(), "burning-eye"
        )

    def _current(self) -> Context:
        """Its view has the whole dungeon for a board."""
        session, last = self._session, self._context
        if last is None or last.decision is not session.decision:
            view = replace(session.view, board=session.view.secrets.board)
            choices = Choices(view, session.decision)
            last = Context(session, self._orders, view, session.decision, 0, view.party[0], choices)
        self._context = last
        return last
