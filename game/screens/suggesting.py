"""The Suggest button's card: what the computer would do in the player's place, and why."""

from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

import pygame

from art.palette import BRASS, CREAM, FADED, INK, RED, TEAL
from engine import Decision
from game import catalog
from game.computer import Suggestion
from game.session import Session
from game.ui import TOP_BAR_HEIGHT, Button, Rect, Text, Ui
from game.ui.regions import Region
from game.words import _, ngettext

KEY = pygame.K_s
WIDTH, PADDING, NUMBER = 404, 26, 30
MOST_LINES = 10
ICON, MARK = "lantern-flame", "#45f0e0"


@dataclass(frozen=True, slots=True)
class Wording:
    """What a game's `suggestions.wording` makes of a suggestion.

    `marks` are the pieces and places concerned: regions' ids, or their ends after a colon. A `draft` is only
    laid out, for the player to commit.
    """

    lines: tuple[Text, ...]
    marks: frozenset[str] = frozenset()
    draft: bool = False


class Suggesting:
    """A table may have `behind`, true while it has yet to show the decision, and `carry_out(suggestion)`."""

    def __init__(self, session: Session, table: Any) -> None:
        self._session, self._table = session, table
        self._about: Decision | None = None
        self._thought: Future[Suggestion] | None = None
        self._worded: tuple[Wording, Text] | None = None
        self._looking = False
        self.marked: list[Region] = []

    def button(self) -> Button:
        return Button(
            "suggest",
            _("Suggest"),
            self.toggle,
            TEAL,
            KEY,
            disabled=None if self._decision else _("There is nothing for you to choose just now."),
            tip=None if self._thought else _("What the computer would do in your place, and why (S)."),
        )

    @property
    def _decision(self) -> Decision | None:
        return None if getattr(self._table, "behind", False) else self._session.decision

    @property
    def is_open(self) -> bool:
        return self._thought is not None

    def toggle(self) -> None:
        if self._thought:
            self._close()
        elif decision := self._decision:
            self._about, self._thought = decision, self._session.suggest()

    def _close(self) -> None:
        self._about = self._thought = self._worded = None
        self._looking, self.marked = False, []

    def _look(self, down: bool) -> None:
        self._looking = down

    def _carry_out(self) -> None:
        assert self._thought
        suggestion = self._thought.result()
        self._close()
        if carry_out := getattr(self._table, "carry_out", None):
            carry_out(suggestion)
        else:
            self._session.choose_many(suggestion.option_ids)

    def draw(self, ui: Ui) -> None:
        if self._about is not self._decision or "outside" in ui.regions:  # a dialog has opened
            self._close()
        if self._thought is None or self._about is None:
            return
        ui.hotkey(pygame.K_ESCAPE, self._close)
        if not self._thought.done():
            ui.label(_("Thinking…"), self._draw_card(ui, 34), 20, FADED, "italic", 0.5)
            ui.wake_in(0.1)
            return
        if self._worded is None:
            if ui.held:  # or Enter would drop it, and not do what the card says
                ui.gestures.cancel()
            suggestion, game = self._thought.result(), self._session.match.game
            reason = catalog.part(game, "advice").reason(suggestion.advice, suggestion.view)
            self._worded = catalog.part(game, "suggestions").wording(suggestion), reason
        self.marked = _regions_of(ui, self._worded[0].marks)
        for region in self.marked:
            _draw_mark(ui, region)
        self._draw_suggestion(ui, *self._worded, guarded=self._session.viewer != self._about.seat)

    def _draw_card(self, ui: Ui, height: float) -> Rect:
        """Under its button, unless it would hide what it is about."""
        top, tall = TOP_BAR_HEIGHT + 14, height + 2 * PADDING + 34
        berths = (Rect(x, top, WIDTH, tall) for x in (ui.rect.right - WIDTH - 14, 14))
        rect = min(berths, key=lambda berth: sum(berth.contains(one.rect.centre) for one in self.marked))
        ui.panel(rect.inset(-7), leather=True)
        ui.parchment(rect, frame=False, lift=3)
        head, rest = rect.inset(PADDING, PADDING - 4).cut_top(30, 8)
        mark, title = head.cut_left(30, 8)
        ui.icon(ICON, mark.centre, 30, TEAL)
        ui.heading(_("Suggestion"), title, TEAL)
        return rest

    def _draw_suggestion(self, ui: Ui, wording: Wording, reason: Text, guarded: bool) -> None:
        """A reason may rest on secrets, so where others are watching it is `guarded`."""
        lines, width = list(wording.lines), WIDTH - 2 * PADDING
        if len(lines) > MOST_LINES:
            more = len(lines) - MOST_LINES + 1
            lines[-more:] = [ngettext("and {count} more", "and {count} more", more).format(count=more)]
        indent, size = (NUMBER, 19) if len(lines) > 1 else (0, 22)
        heights = [ui.measure(line, width - indent, size, "bold")[1] + 3 for line in lines]
        why = max(ui.measure(reason, width, 18, "italic")[1], 36 * guarded)
        rest = self._draw_card(ui, sum(heights) + why + 94)
        for number, (line, height) in enumerate(zip(lines, heights, strict=True), 1):
            row, rest = rest.cut_top(height)
            if indent:
                ui.paragraph(str(number), row._replace(w=indent - 10), size, FADED, "bold", 1)
            ui.paragraph(line, row.cut_left(indent)[1], size, INK, "bold")
        ui.fill(Rect(rest.x, rest.y + 7, rest.w, 1), BRASS)
        row, rest = rest.cut_top(16)[1].cut_top(why, 16)
        if guarded:
            tip = _("The reason may give your secrets away. The others look away.")
            ui.button("suggest:why", row.cut_top(36)[0], _("Hold to see why"), tip=tip, on_hold=self._look)
        if self._looking:
            ui.parchment(row.inset(-12, -6), frame=False, lift=2)
        if self._looking or not guarded:
            ui.paragraph(reason, row, 18, INK, "italic")
        close, accept = rest.cut_top(58)[0].cut_left(120, 12)
        ui.button("suggest:close", close, _("Close"), self._close, caption=_("Esc"))
        ui.button(
            "suggest:do",
            accept,
            _("Do it"),
            self._carry_out,
            colour=RED,
            caption=_("You can still change it") if wording.draft else _("Enter"),
            key=pygame.K_RETURN,
        )


def _regions_of(ui: Ui, marks: frozenset[str]) -> list[Region]:
    ends = tuple(f":{mark}" for mark in marks)
    named = (region for name, region in ui.regions.items() if name in marks or name.endswith(ends))
    return [one for one in named if (one.operable or one.place) and one.clip.contains(one.rect.centre)]


def _draw_mark(ui: Ui, region: Region) -> None:
    rect, inset = region.rect, region.rect.w * 0.1 if region.round else 2
    badge = Rect.around((rect.x + inset, rect.y + inset), 30)
    with ui.clip(region.clip.inset(-12)):
        ui.glow(rect.inset(-3), region.round, MARK)
        ui.wash(badge, TEAL, 15, CREAM)
        ui.icon(ICON, badge.centre, 21, CREAM)
