"""The column beside the map: the seats, one character, and the journal."""

from functools import partial

from art.palette import CREAM, FADED, INK, TEAL
from engine.realm.asking import Ask
from game.habits import Answer
from game.realm.context import Context
from game.realm.panels import handling, seats
from game.realm.panels.character import CharacterPanel
from game.realm.panels.journal import Journal
from game.session import Session
from game.ui import Rect, Ui
from game.words import _

SMALLEST_JOURNAL = 210
PADDING = 20
CHANCES_TO_REARRANGE = (Ask.REARRANGE, Ask.CAMP)


class Sidebar:
    def __init__(self) -> None:
        self._journal = Journal()
        self._picked: int | None = None
        self._following = 0
        self._content = 500.0  # the character panel's height when it was last drawn
        self._offer_to: int | None = None
        self._pauses: dict[int, list[Ask]] = {}  # the stops that were set for one pause only

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        ui.panel(rect, leather=True)
        rest, seat = rect.inset(13), self._seat(context)
        self._end_pause(context)
        if height := seats.strip_height(len(context.view.seats)):
            strip, rest = rest.cut_top(height, 4)
            seats.draw_seats(ui, strip, context, seat, self._pick)
        if self._offer_to == seat:
            offer, rest = rest.cut_bottom(44, 8)
            pause = partial(self._pause, context.session, seat)
            ui.button("side:pause", offer, _("Pause at the next chance"), pause, colour=TEAL, size=16)
        elif seat in self._pauses:
            note, rest = rest.cut_bottom(22, 6)
            ui.label(_("The game will pause for your belongings."), note, 16, CREAM, "italic", 0.5)
        sheet, journal = rest.cut_top(min(self._content + 2 * PADDING, rest.h - SMALLEST_JOURNAL), 10)
        self._draw_character(ui, sheet, context, seat)
        self._journal.draw(ui, journal, context)

    def _seat(self, context: Context) -> int:
        """Whoever the game turns to, unless another has been picked since."""
        view = context.view
        acting = view.individuals.get(view.acting or "")
        asked = context.decision.seat if context.decision else None
        candidates = (
            asked,
            view.seat if context.session.secretive else None,
            acting.seat if acting else None,
        )
        seat = next((seat for seat in candidates if seat is not None), self._following)
        if seat != self._following:
            self._following, self._picked, self._offer_to = seat, None, None
        return seat if self._picked is None else self._picked

    def _pick(self, seat: int) -> None:
        self._picked = seat

    def _draw_character(self, ui: Ui, rect: Rect, context: Context, seat: int) -> None:
        ui.panel(rect)
        who, height = seats.individual_at(context.view, seat), 80.0
        if who is None:
            name, standing = rect.inset(30, PADDING + 8).rows(2)
            ui.label(context.seat_name(seat), name, 26, INK, "title", 0.5)
            ui.label(
                _(seats.STANDINGS[context.view.seats[seat].standing]), standing, 19, FADED, "italic", 0.5
            )
        else:
            timely = context.decision and context.decision.kind in (*handling.REARRANGING, Ask.STACK)
            inner = Rect(rect.x + 22, rect.y + PADDING, rect.w - 28, rect.h - 2 * PADDING)
            with ui.scroll(f"side:sheet:{seat}", inner, self._content) as page:
                panel = CharacterPanel(ui, page, context, who, None if timely else partial(self._offer, seat))
                panel.draw()
                height = round(panel.rect.y - page.y)
        ui.dirty |= height != self._content
        self._content = height

    def _offer(self, seat: int) -> str:
        self._offer_to = None if seat in self._pauses else seat
        return _(
            "Belongings can be moved before each of your phases, and when the evening ends. "
            "The button under the journal pauses the game at the next chance."
        )

    def _pause(self, session: Session, seat: int) -> None:
        kinds = [kind for kind in CHANCES_TO_REARRANGE if session.answer(seat, kind) is not Answer.ASK]
        for kind in kinds:
            session.set_answer(seat, kind, Answer.ASK)
        self._offer_to, self._pauses[seat] = None, kinds

    def _end_pause(self, context: Context) -> None:
        decision = context.decision
        if decision and decision.kind in CHANCES_TO_REARRANGE:
            self._offer_to = None
            for kind in self._pauses.pop(decision.seat, ()):
                context.session.set_answer(decision.seat, kind, Answer.NEVER)
