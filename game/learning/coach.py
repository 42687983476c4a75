"""A lesson in play: the real table, with a coach who says what to do next."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import RED, TEAL
from engine.core.match import UNRANKED
from game import catalog
from game.catalog import GameEntry
from game.learning import LESSON_NOTE, open_lessons, progress, read_more
from game.learning.card import Card, Stand, berth
from game.learning.course import WATCHING, Course, Cue, Lesson, Lost, Moment, Step, Won
from game.learning.endings import draw_setback, draw_summary
from game.learning.pointer import Pointer
from game.screens.page import sheet
from game.screens.play import Play
from game.screens.preferences import Preferences
from game.screens.title import quick_start
from game.session import Session
from game.ui import Button, Rect, Ui
from game.words import _

if TYPE_CHECKING:
    from game.app import App


@dataclass(frozen=True, slots=True)
class Attempt:
    """One try at the lesson with this `index` in a game's course."""

    game: str
    index: int
    tries: int = 0

    @property
    def course(self) -> Course:
        course: Course = catalog.part(self.game, "lessons").COURSE
        return course

    @property
    def lesson(self) -> Lesson:
        return self.course.lessons[self.index]

    def begin(self, app: "App") -> None:
        """It has no autosave, so it never appears among the player's games."""
        lesson, ui = self.lesson, app.ui
        match = lesson.stage(lesson.seeds[self.tries % len(lesson.seeds)])
        match.notes |= {LESSON_NOTE: lesson.id, UNRANKED: True}
        session = Session(match, catalog.entry(self.game).habits, stop_key_held=lambda: ui.shift)
        app.show_table(session, partial(Coach, self))


class Coach(Play):
    def __init__(self, attempt: Attempt, app: "App", entry: GameEntry, session: Session) -> None:
        super().__init__(app, entry, session)
        self.attempt = attempt
        self._course, self._lesson = attempt.course, attempt.lesson
        self._read: frozenset[str] = frozenset()
        self._derived_from: object = None
        self._guided: Step = WATCHING
        self.step: Step = self._guided
        self._pointer = Pointer(partial(self._course.bring_into_view, self.table, app.ui))
        self._stand = Stand(solid=True)
        self._folded: bool = False
        if isinstance(last := app.screen, Coach) and last.session is session:  # the language has changed
            self._read, self._folded = last._read, last._folded

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        self.step = step = self._derive(ui)
        if self.app.overlays:
            return
        if isinstance(step, Won):
            progress.mark_done(self.app, self.entry.id, self._lesson.id)
            draw_summary(ui, self._lesson, self._ways_on())
        elif isinstance(step, Lost):
            again = Button("coach:again", _("Try again"), self._restart, RED, pygame.K_RETURN)
            draw_setback(ui, step.reason, [self._list_button(), again])
        elif step != WATCHING:
            if self._folded and not step.note:
                tab = Rect(*berth(ui).corner, 40, 40)
                tip = _("Show the coach's step.")
                ui.button("coach:fold", tab, "", self._fold, icon=self._lesson.icon, colour=TEAL, tip=tip)
            else:
                self._stand.show(ui, step, partial(self._card, step))
            self._pointer.draw(ui, step)

    def _derive(self, ui: Ui) -> Step:
        moment = Moment.of(self.session, ui, self._read)
        if interlude := self._course.interlude(self.table, moment):
            return interlude
        facts = self.session.version, self._read, tuple(ui.regions)
        if facts != self._derived_from:
            self._derived_from, self._guided = facts, self._lesson.guide(moment)
        return self._guided

    def _card(self, cue: Cue) -> Card:
        lesson = self._lesson
        more = partial(read_more, self.app, self.entry.id, cue.topic or lesson.topic)
        buttons = [Button("coach:more", _("Read more"), more)]
        tools = [Button("coach:restart", _("Try again"), self._restart, tip=_("Start this lesson afresh."))]
        if cue.note:
            buttons.append(
                Button("coach:next", _("Next"), partial(self._note, cue.note), RED, pygame.K_RETURN)
            )
        else:
            buttons.append(Button("coach:show", _("Show me"), self._pointer.again))
            tip = _("Fold this card away, and play by the table's own prompts.")
            tools.append(Button("coach:fold", _("Fold"), self._fold, tip=tip))
        goal = _("Goal: {goal}").format(goal=lesson.goal)
        return Card(lesson.title, lesson.icon, cue.text, cue.why, buttons, goal, tools)

    def _note(self, note: str) -> None:
        self._read |= {note}

    def _fold(self) -> None:
        self._folded = not self._folded

    def _restart(self) -> None:
        replace(self.attempt, tries=self.attempt.tries + 1).begin(self.app)

    def _to_list(self) -> None:
        self.app.to_title()
        open_lessons(self.app, self.entry.id)

    def _list_button(self) -> Button:
        return Button("coach:list", _("All lessons"), self._to_list)

    def _ways_on(self) -> list[Button]:
        following = Attempt(self.entry.id, self.attempt.index + 1)
        if following.index < len(self._course.lessons):
            onward = Button("coach:onward", _("Next lesson"), partial(following.begin, self.app))
        else:
            onward = Button(
                "coach:onward", _("Play a real game"), partial(quick_start, self.app, self.entry.id)
            )
        again = Button("coach:again", _("Play it again"), self._restart)
        return [self._list_button(), again, replace(onward, colour=RED, key=pygame.K_RETURN)]

    def _open_menu(self) -> None:
        app = self.app
        buttons = [
            Button("menu:resume", _("Resume"), app.pop, RED, pygame.K_RETURN),
            Button("coach:again", _("Try again"), self._restart),
            self._list_button(),
            Button("menu:settings", _("Settings"), partial(app.push, Preferences(app))),
            Button("menu:title", _("Main menu"), app.to_title),
            Button("menu:quit", _("Quit"), app.quit),
        ]
        app.push(LessonMenu(app, self._lesson.title, buttons))


@dataclass
class LessonMenu:
    app: "App"
    title: str
    buttons: list[Button]

    def draw(self, ui: Ui) -> None:
        rest = sheet(ui, self.title, 520, 128 + 60 * len(self.buttons), on_close=self.app.pop)
        for button, row in zip(self.buttons, rest.rows(len(self.buttons), 12), strict=True):
            button.draw(ui, row)
