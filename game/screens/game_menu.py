"""The menu of a game in play, and the pages that only it opens."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import FADED, INK, RED
from engine import SaveError
from game import catalog, seed_code
from game.catalog import GameEntry, MenuEntry
from game.computer import can_play
from game.errors import explain
from game.habits import Answer, Habit
from game.learning import LESSON_NOTE
from game.library import LONGEST_TITLE
from game.screens.page import sheet
from game.screens.players import Players
from game.screens.preferences import Preferences
from game.seating import tidy
from game.session import Session
from game.ui import Button, Rect, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App

ROW = 60
HABIT_ROW = 70


@dataclass
class GameMenu:
    app: "App"
    entry: GameEntry
    session: Session

    def draw(self, ui: Ui) -> None:
        app, session = self.app, self.session
        buttons = [
            Button("menu:resume", _("Resume"), app.pop, RED, pygame.K_RETURN),
            Button("menu:save", _("Save under a name"), lambda: app.push(SaveAs(app, self.entry, session))),
            Button("menu:settings", _("Settings"), lambda: app.push(Preferences(app, self._reopen))),
            Button("menu:keys", _("Keys (F2)"), self._show_keys),
        ]
        if can_play(session.match) and not session.result and LESSON_NOTE not in session.match.notes:
            buttons.append(Button("menu:players", _("Players"), lambda: app.push(Players(app, session))))
        if session.habits and session.people:
            seat = next((seat for seat in session.people if seat == session.asked), session.people[0])
            habits = Habits(app, session, seat)
            tip = _("Choose when the game stops to ask you, and what it answers for you.")
            buttons.append(
                Button("menu:habits", _("Stops and standing answers"), partial(app.push, habits), tip=tip)
            )
        buttons += [
            Button(f"menu:{extra.id}", extra.label, partial(self._pick, extra))
            for extra in self.entry.menu(session)
        ]
        buttons += [
            Button("menu:title", _("Main menu"), partial(app.leave_game, app.to_title)),
            Button("menu:quit", _("Quit"), partial(app.leave_game, app.quit)),
        ]
        rest = sheet(ui, self.entry.title, 520, 172 + ROW * len(buttons), on_close=app.pop)
        for button in buttons:
            place, rest = rest.cut_top(ROW - 12, 12)
            button.draw(ui, place)
        ui.paragraph(self._footnote(), rest, 17, FADED if session.saved else RED, "italic", 0.5)

    def _reopen(self) -> None:
        self.app.push(GameMenu(self.app, catalog.entry(self.entry.id), self.session))

    def _show_keys(self) -> None:
        """Those of the table, which a frame without this menu names."""
        self.app.pop()
        self.app.draw(seen=False)
        self.app.toggle_keys()

    def _footnote(self) -> str:
        if not self.session.saved:
            return _("This game is not being saved.")
        if self.session.result:  # until then, the seed would give away every secret
            match = self.session.match
            if seed_code.can_encode(match):
                text = _("This game's seed was {seed}.\nSeed code: {code}")
                return text.format(seed=match.seed, code=seed_code.encode(match))
            return _("This game's seed was {seed}.").format(seed=match.seed)
        return _("The game saves itself after every choice.")

    def _pick(self, extra: MenuEntry) -> None:
        def act() -> None:
            self.app.pop()
            extra.action()

        if extra.page:
            self.app.push(extra.page(self.app, self.session))
        elif extra.question:
            self.app.confirm(extra.label, extra.question, _("Yes"), act)
        else:
            act()


class SaveAs:
    def __init__(self, app: "App", entry: GameEntry, session: Session) -> None:
        self.app = app
        self.session = session
        self.description = entry.describe(session.match.view(None))
        self.typed = ""

    @property
    def title(self) -> str:
        return tidy(self.typed, LONGEST_TITLE) or tidy(self.description, LONGEST_TITLE)

    def draw(self, ui: Ui) -> None:
        buttons = [
            Button("back", _("Back"), self.app.pop),
            Button("save", _("Save"), self._ask, RED, pygame.K_RETURN),
        ]
        note, rest = sheet(ui, _("Save under a name"), 700, 300, buttons, self.app.pop).cut_top(30, 12)
        ui.label(_("A named save stays as it is while you play on."), note, 19, FADED, "italic", 0.5)
        if ui.gestures.focus is None:
            ui.focus("save-name")
        ui.text_input(
            "save-name",
            rest.cut_top(44)[0],
            self.typed,
            self._type,
            placeholder=self.title,
            limit=LONGEST_TITLE,
        )

    def _type(self, text: str) -> None:
        self.typed = text

    def _ask(self) -> None:
        if self.app.library.has(self.title):
            text = _("There is already a save called “{name}”.").format(name=self.title)
            self.app.confirm(_("Replace it?"), text, _("Replace"), self._save)
        else:
            self._save()

    def _save(self) -> None:
        self.session.finish_saving()
        try:
            self.app.library.save(self.session.match, self.title, self.description)
        except SaveError as error:
            self.app.tell(_("The game was not saved"), explain(error))
        else:
            self.app.overlays.clear()
            self.app.ui.forget_gestures()
            self.app.ui.toast(_("Saved as “{name}”.").format(name=self.title))


@dataclass
class Habits:
    app: "App"
    session: Session
    seat: int

    def draw(self, ui: Ui) -> None:
        width, habits = 980, list(self.session.habits.values())
        names, people = self.session.names, self.session.people
        seats = {seat: names[seat] for seat in people} if len(people) > 1 else {}
        seats_height = ui.chips_height(seats, width - 88) + 16 if seats else 0
        back = Button("back", _("Back"), self.app.pop, key=pygame.K_RETURN)
        height = 250 + seats_height + HABIT_ROW * len(habits)
        note, rest = sheet(ui, _("Stops and standing answers"), width, height, [back], self.app.pop).cut_top(
            30, 16
        )
        words = _("Routine moments pass by themselves. Set a stop to be asked, or hold Shift to stop at any.")
        ui.label(words, note, 19, FADED, "italic", 0.5)
        ui.chips("seat", rest, seats, self.seat, self._set_seat)
        with ui.scroll("habits", rest.cut_top(seats_height)[1], HABIT_ROW * len(habits)) as area:
            for habit, row in zip(habits, area.rows(len(habits)), strict=True):
                self._draw_habit(ui, habit, row.inset(0, 3))

    def _set_seat(self, seat: int) -> None:
        self.seat = seat

    def _draw_habit(self, ui: Ui, habit: Habit, row: Rect) -> None:
        labels = {Answer.NEVER: _("Never"), Answer.ASK: _("Ask"), Answer.ALWAYS: _("Always")}
        if habit.is_stop:
            labels = {Answer.NEVER: _("Pass"), Answer.ASK: _("Stop")}
        ui.wash(row, "#8a541c18", 8)
        choices, words = row.inset(14, 4).cut_right(250, 12)
        height = 24 + ui.measure(habit.note, words.w, 16, "italic")[1]
        name, note = words.centred(words.w, height).cut_top(24)
        ui.label(habit.label, name, 19, INK, "bold")
        ui.paragraph(habit.note, note, 16, FADED, "italic")
        answer = self.session.answer(self.seat, habit.kind)
        change = partial(self.session.set_answer, self.seat, habit.kind)
        ui.chips(f"habit:{habit.kind}", choices.centred(choices.w, 34), labels, answer, change)
