"""The column beside the map: the seats, one character and his hirelings, and the journal."""

from collections.abc import Callable
from functools import partial

from art.palette import BRASS, CREAM, FADED, INK, PAPER, RED, TEAL
from art.widgets import chip
from engine.realm.asking import Ask
from engine.realm.terms import Period
from engine.realm.views import IndividualView, View
from game.realm import words
from game.realm.context import Context
from game.realm.day.pauses import BELONGINGS
from game.realm.language import _
from game.realm.panels import handling, roster, seats
from game.realm.panels.character import CharacterPanel
from game.realm.panels.journal import Journal
from game.realm.panels.page import Page
from game.realm.panels.progress import draw_progress
from game.realm.panels.relations import draw_relations
from game.session import Session
from game.ui import Rect, Tip, Ui
from game.ui.canvas import plain

SMALLEST_JOURNAL = 190
NEWS_HEIGHT = 26
PADDING = 20


class Sidebar:
    def __init__(self, open_book: Callable[[str], object], looking_back: bool = False) -> None:
        """`open_book` is given a character. `looking_back` leaves out the journal and the offer to pause."""
        self.shown: tuple[int, IndividualView | None] = (0, None)  # the seat and the individual last drawn
        self._looking_back = looking_back
        self._open_book = open_book
        self._journal = Journal()
        self._picked: int | str | None = None  # a seat, or an individual
        self._following = (0, "")  # a seat, and its leader if he is the actor
        self._tab = "sheet"
        self._content = 500.0  # the character panel's height when it was last drawn
        self._offer_to: int | None = None

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        key = context.session.version, context, rect, self._picked, self._tab
        ui.part(self, key, partial(self._draw, ui, rect, context), patient=True)

    def _draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        ui.panel(rect, leather=True)
        rest, (seat, who) = rect.inset(13), self._shown(context)
        self.shown = seat, who
        paused = not self._looking_back and BELONGINGS.is_set(context.session, seat)
        if height := seats.strip_height(len(context.view.seats)):
            strip, rest = rest.cut_top(height, 4)
            seats.draw_seats(ui, strip, context, seat, self.pick)
        rest = draw_progress(ui, rest, context.view)
        if self._offer_to == seat and not paused:
            offer, rest = rest.cut_bottom(44, 8)
            pause = partial(self._pause, context.session, seat)
            ui.button("side:pause", offer, _("Pause today to rearrange"), pause, colour=TEAL, size=16)
        elif paused and seat == context.view.seat:
            note, rest = rest.cut_bottom(22, 6)
            ui.label(_("Today the game pauses for your belongings."), note, 16, CREAM, "italic", 0.5)
        wanted, folded = self._content + 2 * PADDING, False
        if who:
            tabs, rest = rest.cut_top(30, 6)
            # A plan is made from the whole sheet, so where both do not fit the journal becomes a tab.
            planning = context.view.period is Period.BIRDSONG and not self._looking_back
            folded = planning and wanted > rest.h - SMALLEST_JOURNAL
            if self._tab == "journal" and not folded:
                self._tab = "sheet"
            self._draw_tabs(ui, tabs, context.view, who, folded)
        if folded and self._tab == "journal":
            self._draw_journal(ui, rest, context)
        elif folded:
            self._draw_sheet(ui, self._draw_news(ui, rest, context, seat), context, seat, who)
        elif self._looking_back:
            self._draw_sheet(ui, rest, context, seat, who)
        else:
            sheet, journal = rest.cut_top(min(wanted, rest.h - SMALLEST_JOURNAL), 10)
            self._draw_sheet(ui, sheet, context, seat, who)
            self._draw_journal(ui, journal, context)

    def _draw_journal(self, ui: Ui, rect: Rect, context: Context) -> None:
        key = context.session.version, context.told, rect
        ui.part("journal", key, partial(self._journal.draw, ui, rect, context))

    def _draw_news(self, ui: Ui, room: Rect, context: Context, seat: int) -> Rect:
        """The newest line of a journal that has become a tab. Returns the room that is left."""
        line = self._journal.newest(context.session.events, context.told, context.session.names)
        if line is None:
            return room
        link_width = ui.measure(_("Journal"), size=15, face="bold")[0] + 2
        height = ui.measure(plain(line.spans), room.w - link_width - 50, 15)[1]
        rect, room = room.cut_bottom(max(NEWS_HEIGHT, height + 4), 6)
        ui.wash(rect, CREAM if ui.hovers("side:news") else PAPER, 6, BRASS)
        mark, text = rect.inset(8, 0).cut_left(20, 6)
        link, text = text.cut_right(link_width, 8)
        ui.icon(line.icon, mark.centre, 20, line.colour)
        ui.paragraph(plain(line.spans), text.centred(text.w, height), 15, INK)
        ui.label(_("Journal"), link, 15, TEAL, "bold", 1)
        tip = Tip(_("Click for the whole journal"), line.spans)
        ui.region("side:news", rect, partial(self._turn_to, seat, "journal"), tip=tip)
        return room

    def _shown(self, context: Context) -> tuple[int, IndividualView | None]:
        """Whoever the game turns to, unless another has been picked since."""
        view, decision = context.view, context.decision
        acting = view.individuals.get(view.acting or "")
        rivals_turn = acting is not None and acting.seat in context.session.computers
        candidates = (
            decision.seat if decision else None,
            view.seat if context.session.secretive or rivals_turn else None,
            acting.seat if acting else None,
        )
        seat = next((seat for seat in candidates if seat is not None), self._following[0])
        actor = view.individuals.get(decision.actor) if decision else acting
        leader = actor.id if actor and actor.employer and actor.seat == seat else ""
        if (seat, leader) != self._following:
            self._following, self._picked, self._offer_to, self._tab = (seat, leader), None, None, "sheet"
        if isinstance(self._picked, int):
            seat, leader = self._picked, ""
        who = view.individuals.get(self._picked if isinstance(self._picked, str) else leader)
        return (who.seat, who) if who else (seat, seats.individual_at(view, seat))

    def show(self, individual: str) -> None:
        """Turns to a character's or hired leader's own panel."""
        self._picked, self._tab = individual, "sheet"

    def pick(self, seat: int) -> None:
        self._picked = seat

    def _turn_to(self, seat: int, tab: str) -> None:
        self._picked, self._tab = seat, tab

    def _draw_tabs(self, ui: Ui, rect: Rect, view: View, who: IndividualView, journal: bool) -> None:
        hirelings = roster.hirelings_of(view, who.employer or who.id)
        leaving = [name for name in hirelings if roster.is_leaving(view, name)]
        labels = {
            "sheet": _("Character"),
            "hirelings": _("Hirelings {count}").format(count=len(hirelings)) if hirelings else _("Hirelings"),
            "relations": _("Relations"),
        }
        if not (view.variant.has_hiring or hirelings or who.employer):
            del labels["hirelings"]
        if journal:
            labels["journal"] = _("Journal")
        chosen = "hirelings" if who.employer and self._tab == "sheet" else self._tab
        for (tab, label), cell in zip(labels.items(), rect.columns(len(labels), 5), strict=True):
            region, on, tip = f"side:tab:{tab}", tab == chosen, None
            ui.paint_in(cell, chip, TEAL if on else CREAM if ui.hovers(region) else PAPER, on)
            ui.label(label, cell.inset(4, 0), 16 if journal else 17, CREAM if on else INK, "bold", 0.5)
            if tab == "hirelings" and leaving:
                ui.pill("!", (cell.right - 6, cell.y + 4), RED, 15)
                tip = _("About to leave: {natives}.").format(natives=words.counted(leaving))
            ui.region(region, cell, partial(self._turn_to, who.seat, tab), tip=tip)

    def _draw_sheet(
        self, ui: Ui, rect: Rect, context: Context, seat: int, who: IndividualView | None
    ) -> None:
        ui.panel(rect)
        height = 80.0
        if who is None:
            top, below = rect.inset(30, PADDING + 8).cut_top(64, 16)
            name, standing = top.rows(2)
            if self._looking_back:
                text = _("For this player's sheet, choose a morning or a night on which the character lived.")
                ui.paragraph(text, below, 18, FADED, "italic", 0.5)
            ui.label(context.seat_name(seat), name, 26, INK, "title", 0.5)
            ui.label(
                _(seats.STANDINGS[context.view.seats[seat].standing]), standing, 19, FADED, "italic", 0.5
            )
        else:
            inner = Rect(rect.x + 22, rect.y + PADDING, rect.w - 28, rect.h - 2 * PADDING)
            with ui.scroll(f"side:{self._tab}:page:{who.id}", inner, self._content) as room:
                key = context.session.version, context, room._replace(h=0), who.id, self._tab
                page = ui.part("page", key, partial(self._draw_page, ui, room, context, who))
                height = round(page.rect.y - room.y)
        ui.dirty |= height != self._content
        self._content = height

    def _draw_page(self, ui: Ui, room: Rect, context: Context, who: IndividualView) -> Page:
        if self._tab == "sheet":
            timely = context.decision and context.decision.kind in (
                *handling.REARRANGING,
                Ask.STACK,
                Ask.FORCE,
            )
            untimely = None if timely or self._looking_back else partial(self._offer, who.seat)
            panel = CharacterPanel(ui, room, context, who, untimely, self._open_book)
            panel.draw()
            return panel
        page = Page(ui, room, context)
        if self._tab == "hirelings":
            roster.draw_roster(page, who.employer or who.id, self.show)
        else:
            draw_relations(page, who)
        return page

    def _offer(self, seat: int) -> str:
        self._offer_to = seat
        return _(
            "Belongings can be moved before each of your phases, and when the evening ends. "
            "The button at the foot of this column pauses the game at each chance today."
        )

    def _pause(self, session: Session, seat: int) -> None:
        BELONGINGS.set(session, seat, True)
        self._offer_to = None
