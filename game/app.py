"""The application: its screens, the game in play, and the loop that sleeps until something happens."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import pygame

from art.cache import DiskCache
from art.sound import Ambience
from art.studio import Mode, Studio
from engine import Match
from game import catalog, files, inputs, recovery, reports, unseen
from game.autosaver import FIRST_DELAY, Autosaver
from game.display import Display, Window
from game.languages import speak, system_language
from game.library import Claim, Library
from game.memory import return_large_blocks
from game.reasons import translated
from game.screens import keys
from game.screens.dialogs import Question
from game.screens.mishap import Mishap
from game.screens.opening import open_match
from game.screens.title import Title
from game.session import Session
from game.settings import SPEEDS, Folders, Settings, load_settings, save_settings
from game.speaker import Speaker
from game.ui import Action, Button, Motion, Screen, Ui
from game.ui.geometry import choose_scale
from game.unseen import screenshot as screenshot
from game.warming import warm_up, warm_up_any
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.screens.play import Play

FRAMES_PER_SECOND = 60
DOZE_AFTER = 2.0  # seconds
_LULL = 1.0  # seconds without a frame, after which a table has time for warming up
_DOZING_LOOKS_PER_SECOND = 25
_REDRAW = pygame.event.custom_type()
_ACTIONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT)
_SWITCHES = {pygame.K_F11: "full_screen", pygame.K_F9: "muted"}
_WINDOW_CHANGES = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED, _REDRAW)

T = TypeVar("T")
TableKind = Callable[["App", catalog.GameEntry, Session], "Play"]


class App:
    """With no `folders`, nothing is read from the disk or written to it."""

    def __init__(
        self,
        display: Display,
        folders: Folders | None,
        mode: Mode = Mode.BACKGROUND,
        clock: Callable[[], float] = time.monotonic,
        studio: Studio | None = None,
    ) -> None:
        self.display = display
        self.folders = folders
        self.running = True
        disk = DiskCache(folders.pictures) if folders else None
        studio = studio or Studio(mode, disk, lambda: pygame.event.post(pygame.event.Event(_REDRAW)))
        self.ui = Ui(studio, Motion(clock))
        self.speaker = Speaker()
        self._in_front, self._keys_mentioned = True, False
        self.session: Session | None = None
        self._last_event = self._last_stir = self.ui.now
        self._pace = pygame.time.Clock()
        self._live = mode is Mode.BACKGROUND
        self.has_played = False
        self._table_kind: TableKind | None = None
        self.settings, damaged = load_settings(folders.settings_file) if folders else (Settings(), False)
        self._warming = self._warming_steps(self.last_chosen) if self._live else iter(())
        self.size = display.surface.get_size()  # as last drawn
        self.screen: Screen = Title(self)
        self.overlays: list[Screen] = []
        self.apply_settings()
        if damaged:
            self.ui.refuse(_("The settings file was damaged, so some settings are back to their defaults."))

    @property
    def live(self) -> bool:
        """Whether a person is watching, so that slow work must be done in the background."""
        return self._live

    @property
    def last_chosen(self) -> str:
        """The game that the first menu opens on."""
        return self.settings.game if self.settings.game in catalog.ENTRIES else catalog.featured()

    # ---- screens
    @property
    def library(self) -> Library:
        return Library((self.folders or Folders.of_user()).saves)

    @property
    def overlay_name(self) -> str:
        return type(self.overlays[-1]).__name__ if self.overlays else ""

    def show(self, screen: Screen) -> None:
        self._take_up(screen.session if isinstance(screen, (_play_screen(), Mishap)) else None)
        self.screen, self.overlays = screen, []
        self.ui.forget_gestures()

    def push(self, overlay: Screen) -> None:
        """Draws a screen over the others, and holds the game meanwhile. It should begin with `ui.modal()`."""
        self.overlays.append(overlay)
        self.ui.forget_gestures()

    def pop(self) -> None:
        self.overlays.pop()
        self.ui.forget_gestures()

    def confirm(self, title: str, text: str, yes: str, action: Action) -> None:
        """Asks first; the buttons' ids are `dialog:yes` and `dialog:no`."""
        self.push(Question(self, title, text, yes, action))

    def tell(self, title: str, text: str) -> None:
        self.push(Question(self, title, text))

    def toggle_keys(self) -> None:
        if self.overlays and isinstance(self.overlays[-1], keys.Keys):
            self.pop()
        else:
            self.push(keys.Keys(self, self.ui.gestures.hotkeys))

    def to_title(self) -> None:
        self.show(Title(self))

    def quit(self) -> None:
        self.running = False

    # ---- games
    def play(self, match: Match, autosave: Claim | None = None, stay: bool = False) -> Session:
        """Sits down at a match. It gets an autosave of its own unless it is to go on with one."""
        match.notes.pop(reports.NOTE, None)
        self._find_pictures(match)
        entry, autosaver = catalog.entry(match.game), None
        if self._live and not self.has_played:
            gc.freeze()  # as `warm_up` does, if it gets that far
        self.has_played = True
        if self.folders:
            claim = autosave or self.library.new_autosave()
            autosaver = Autosaver(claim, _describe, recovery.post_saving_change)
        session = Session(
            match, entry.habits, autosaver, lambda: self.ui.motion.busy, lambda: self.ui.shift, stay=True
        )
        session.lingering = entry.lingering
        self._take_up(session)
        if not stay:
            session.start()
        self.show_table(session)
        if autosaver and autosave is None:
            autosaver.write(match, FIRST_DELAY)
        if lost := match.moves_lost:
            text = ngettext(
                "The rules have been corrected since this game was saved, so its last choice was taken back.",
                "The rules have been corrected since this game was saved, so its last {count} choices were "
                "taken back.",
                lost,
            )
            self.tell(_("The game resumes a little earlier"), text.format(count=lost))
        return session

    def show_table(self, session: Session, kind: TableKind | None = None) -> None:
        """`kind` makes the screen, and is remembered for as long as the session is in play."""
        kind = kind or (self._table_kind if session is self.session else None) or _play_screen()
        session.busy = lambda: self.ui.motion.busy
        self.show(kind(self, catalog.entry(session.match.game), session))
        self._table_kind = kind

    def rehearse(self, match: Match) -> None:
        """Raises SaveError unless the table can show a match, which the rules alone cannot promise."""
        self._find_pictures(match)
        unseen.rehearse(self, match)

    def _find_pictures(self, match: Match) -> None:
        if match.options.get("packs"):
            from game.packs.installed import find_pictures  # here, as most games have no packs

            find_pictures(match, self.folders)

    def leave_game(self, then: Action) -> None:
        """Asks first if that would lose the game."""
        if self.session and not self.session.save_now():
            text = _("The autosave is failing, so what you have played since the last save would be lost.")
            self.confirm(_("Leave without saving?"), text, _("Leave"), then)
        elif getattr(self.screen, "unsaved", False):  # an editor's
            text = _("Your latest changes could not be saved, and would be lost.")
            self.confirm(_("Leave without saving?"), text, _("Leave"), then)
        else:
            then()

    def table_buttons(self) -> list[Button]:
        """Undo and Menu, for a table's top bar."""
        return self.screen.buttons() if isinstance(self.screen, _play_screen()) else []

    def _take_up(self, session: Session | None) -> None:
        last, self.session = self.session, session
        if last is not session:
            self._table_kind = None
        if last and last is not session:
            last.close()

    # ---- unexpected errors
    def safely(self, action: Callable[[], T]) -> T | None:
        """Turns an error into a log, a bug report and a screen that says so. Tests call `step` without it."""
        try:
            return action()
        except Exception as error:  # noqa: BLE001 - reported, and shown to the player
            recovery.report(self, error)
            return None

    # ---- settings
    def change_settings(self, **changes: object) -> None:
        self.settings = self.settings.model_copy(update=changes)
        self.apply_settings()
        try:
            if self.folders:
                save_settings(self.settings, self.folders.settings_file)
        except OSError as error:
            self.ui.refuse(
                _("The settings could not be saved: {reason}.").format(reason=translated(error.strerror))
            )

    def change_language(self, code: str) -> None:
        """With no code, the system's. The game goes on where it was, at a table in the new language."""
        self.change_settings(language=code)
        chosen = getattr(self.screen, "game", None)
        speak(code or system_language())
        self._warming = iter(())
        if session := self.session:
            session.habits = {habit.kind: habit for habit in catalog.entry(session.match.game).habits}
            self.show_table(session)
        else:
            self.show(Title(self, chosen))

    def apply_settings(self) -> None:
        self.ui.motion.speed = SPEEDS[self.settings.animation]
        self.ui.motion.reduced = self.settings.reduced_motion
        self.speaker.adjust(self.settings)
        self.display.set_full_screen(self.settings.full_screen)
        self.ui.dirty = True

    # ---- the loop
    def draw(self, seen: bool = True) -> None:
        surface = self.display.surface
        self.size = surface.get_size()
        self.ui.pixels_per_point = self.display.pixels_per_point
        self.ui.frame(surface, choose_scale(self.size, self.settings.ui_scale), self._draw_screens, seen)

    def _draw_screens(self, ui: Ui) -> None:
        for screen in (self.screen, *self.overlays[-1:]):
            screen.draw(ui)

    def step(self, events: list[pygame.event.Event]) -> bool:
        """Handles the events, then draws if anything changed. True if it drew."""
        ui = self.ui
        acted = False
        for event in events:
            if acted or (ui.dirty and event.type in _ACTIONS):
                self.draw(seen=False)  # or the event would meet the buttons of a question already answered
                ui.dirty = True
            self._note(event)
            self._handle(event)
            acted = event.type in _ACTIONS
        if not ui.dirty and ui.now < ui.wake_at:
            return False
        self.draw()
        self.display.present()
        if session := self.session:
            session.frame_drawn()
        if session and session.passing and not self.overlays:
            version = session.version
            if not (self._live and session.writing):  # going on would hold the frame until the disk is done
                session.advance()
            ui.dirty |= session.version != version
            ui.wake_in(0.05)
        return True

    def _note(self, event: pygame.event.Event) -> None:
        if event.type in inputs.FIELDS:
            pause, self._last_event = self.ui.now - self._last_event, self.ui.now
            if self.session and isinstance(self.screen, _play_screen()):
                inputs.note(self.screen.session.trail, event, self.ui, pause, self.overlay_name)

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._in_front = event.type == pygame.WINDOWFOCUSGAINED
        if event.type == pygame.QUIT and self.overlays and isinstance(self.overlays[-1], Question):
            self.quit()  # closing the window a second time insists
        elif event.type == pygame.QUIT:
            self.leave_game(self.quit)
        elif event.type in _WINDOW_CHANGES:
            self.ui.dirty = True
            if event.type != _REDRAW:
                self.ui.redraw_all()
        elif event.type == pygame.DROPFILE:
            files.receive(self, Path(event.file))
        elif event.type == recovery.SAVING_CHANGED:
            self.ui.toast(event.text, warning=event.failing)
        elif event.type == pygame.KEYDOWN and event.key in _SWITCHES:
            if not self.ui.key_held(event.key):
                setting = _SWITCHES[event.key]
                self.change_settings(**{setting: not getattr(self.settings, setting)})
            self.ui.handle(event)
        elif event.type == pygame.KEYDOWN and event.key == keys.KEY:
            if not self.ui.key_held(event.key):
                self.toggle_keys()
            self.ui.handle(event)
        else:
            self.ui.handle(event)
            self._mention_keys()

    def _mention_keys(self) -> None:
        if self._live and self.ui.gestures.by_keyboard and not self._keys_mentioned:
            self._keys_mentioned = True
            self.ui.toast(_("F2 lists the keys."))

    def turn(self) -> bool:
        """The work of one turn of the loop. True if it drew."""
        events = pygame.event.get()
        drew = bool(self.safely(partial(self.step, events)))
        self.speaker.play(self.ui.motion.take_cues(), self.ui.now)
        if drew or events:
            self._last_stir = self.ui.now
        elif self.session is None or self.ui.now - self._last_stir > _LULL:
            self.safely(self._warm_up)
            if self.ui.now - self._last_stir > _LULL:
                self.speaker.surround(self._ambience)
            if gc.get_count()[1]:
                gc.collect(1)  # what the frames' own small collections have left
        return drew

    @property
    def _ambience(self) -> Ambience | None:
        if not self._in_front:
            return None
        return catalog.cover(self.session.match.game).ambience if self.session else Ambience.HEARTH

    def _warming_steps(self, game: str) -> Iterator[None]:
        """A game takes over 20 MiB for good, so it is not made ready for someone who is playing another."""
        if self._expects(game):
            for step in chain(warm_up(game, self.ui), unseen.paint_ahead(self, game)):
                yield step
                if self.session and not self._expects(game):
                    break
            else:
                return
        yield from warm_up_any(self.ui)

    def _expects(self, game: str) -> bool:
        if self.session:
            return self.session.match.game == game
        return not isinstance(self.screen, Title) or self.screen.likeliest == game

    def _warm_up(self) -> None:
        until = time.perf_counter() + 1 / FRAMES_PER_SECOND
        for _step in self._warming:
            if time.perf_counter() > until:
                return

    def rest(self) -> None:
        # pygame.event.wait looks for events a thousand times a second, so sleeping between looks is cheaper.
        dozing = self.ui.now - self._last_stir > DOZE_AFTER
        self._pace.tick(_DOZING_LOOKS_PER_SECOND if dozing else FRAMES_PER_SECOND)

    def loop(self) -> None:
        while self.running:
            self.turn()
            self.rest()

    def close(self) -> None:
        if self.session:
            self.session.close()
        self.speaker.close()
        self.ui.studio.close()
        if self.folders:
            self.library.prune()


def _play_screen() -> "type[Play]":
    """Imported late, with all that surrounds a table, as the menu needs none of it."""
    from game.screens.play import Play

    return Play


def _describe(match: Match) -> str:
    return catalog.entry(match.game).describe(match.view(None))


@contextmanager
def opened(folders: Folders, size: tuple[int, int] | None = None) -> Iterator[App]:
    """The app in a window, on its menu."""
    gc.freeze()
    window = Window(size)
    return_large_blocks()  # only now, as it would treble the time of the first painting, the window's icon
    app = App(window, folders)
    try:
        yield app
    finally:
        app.close()
        pygame.quit()


def run(match: Match | None = None) -> None:
    """Opens the window on the menu, or at a match's table, and returns when the player quits."""
    with opened(Folders.of_user()) as app:
        if match:
            app.safely(partial(open_match, app, match))
        app.loop()
