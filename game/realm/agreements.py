"""10.E.2.5-6: the pages on which the players agree to play for longer, or to seat another."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import FADED, INK, RED, TEAL
from engine.realm.terms import DAYS_IN_WEEK, Period
from engine.realm.variants.length import EXTENSIONS, JOIN
from engine.realm.views import View
from game.catalog import MenuEntry
from game.learning import LESSON_NOTE
from game.realm.language import _, ngettext
from game.screens.page import sheet
from game.seating import LONGEST_NAME, default_name, tidy
from game.session import Session
from game.ui import Button, Point, Rect, Ui

if TYPE_CHECKING:
    from game.app import App


def _offered(session: Session) -> tuple[str, ...]:
    return () if LESSON_NOTE in session.match.notes else session.commands


def _may_extend(session: Session) -> bool:
    return any(command in EXTENSIONS for command in _offered(session))


def menu_entries(session: Session) -> list[MenuEntry]:
    entries = [MenuEntry("extend", _("Play for longer"), page=Extending)] * _may_extend(session)
    return entries + [MenuEntry(JOIN, _("Add a player"), page=Joining)] * (JOIN in _offered(session))


def draw_last_call(ui: Ui, corner: Point, app: "App", session: Session, view: View) -> None:
    """On the last day, a button whose lower right is `corner`."""
    if view.day == view.last_day and _may_extend(session):
        tip = _("The game ends at Midnight, unless you agree to go on.")
        show = partial(app.push, Extending(app, session))
        place = Rect(corner[0] - 200, corner[1] - 38, 200, 38)
        ui.button("map:extend", place, _("Play for longer"), show, colour=TEAL, size=16, tip=tip)


def _close(app: "App") -> None:
    app.overlays.clear()
    app.ui.forget_gestures()


@dataclass
class Extending:
    app: "App"
    session: Session

    def draw(self, ui: Ui) -> None:
        back = Button("back", _("Back"), self.app.pop)
        note, rest = sheet(ui, _("Play for longer"), 820, 400, [back], self.app.pop).cut_top(92, 14)
        last_day = self.session.match.view(None).last_day
        text = _(
            "The game is to end on day {day}. If everyone agrees to go on, each character takes on the "
            "victory points of the added weeks before the next Sunrise. Points already placed stay put."
        )
        if len(self.session.names) == 1:
            text = _(
                "The game is to end on day {day}. Each added week raises your goals: you place its victory "
                "points before the next Sunrise. Points already placed stay put."
            )
        ui.paragraph(text.format(day=last_day), note, 20, INK, align=0.5)
        offered = {
            command: weeks for command, weeks in EXTENSIONS.items() if command in self.session.commands
        }
        for (command, weeks), place in zip(offered.items(), rest.cut_top(76)[0].columns(3, 16), strict=False):
            label = ngettext("{count} more week", "{count} more weeks", weeks).format(count=weeks)
            until = _("Until day {day}").format(day=last_day + weeks * DAYS_IN_WEEK)
            ui.button(
                command, place, label, partial(self._agree, command), colour=TEAL, size=19, caption=until
            )

    def _agree(self, command: str) -> None:
        _close(self.app)
        if command in self.session.commands:
            self.session.command(command)


@dataclass
class Joining:
    app: "App"
    session: Session
    typed: str = ""
    player: str = "person"

    @property
    def _seat(self) -> int:
        view: View = self.session.match.view(None)
        return len(view.seats) + view.newcomers

    def draw(self, ui: Ui) -> None:
        usual = default_name(self._seat, self.player == "computer")
        name = tidy(self.typed, LONGEST_NAME) or usual
        taken = name.casefold() in (other.casefold() for other in self.session.names)
        refusal = _("Someone at the table has that name already.") if taken else None
        if JOIN not in self.session.commands:
            refusal = _("Nobody can join any more.")
        buttons = [
            Button("back", _("Back"), self.app.pop),
            Button("join:agree", _("Join"), self._agree, RED, pygame.K_RETURN, disabled=refusal),
        ]
        note, rest = sheet(ui, _("Add a player"), 820, 390, buttons, self.app.pop).cut_top(92, 14)
        early = self.session.match.view(None).period is Period.BIRDSONG
        text = _(
            "The newcomer picks a character {when}, starts at the Inn, and needs victory points only for the "
            "weeks that are left."
        ).format(when=_("once today's plans are made") if early else _("tomorrow morning"))
        ui.paragraph(text, note, 20, FADED, "italic", 0.5)
        choices, field = rest.cut_top(44)[0].cut_right(210, 20)
        if ui.gestures.focus is None:
            ui.focus("join:name")
        ui.text_input("join:name", field, self.typed, self._type, placeholder=usual, limit=LONGEST_NAME)
        labels = {"person": _("Person"), "computer": _("Computer")}
        ui.chips("join:player", choices.centred(choices.w, 34), labels, self.player, self._set_player)

    def _type(self, text: str) -> None:
        self.typed = text

    def _set_player(self, player: str) -> None:
        self.player = player

    def _agree(self) -> None:
        _close(self.app)
        self.session.reserve_seat(self._seat, self.typed, computer=self.player == "computer")
        self.session.command(JOIN)
