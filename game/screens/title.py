"""The first screen."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

import pygame

import engine
from art.palette import BRASS, CREAM, RED, TEAL
from art.pieces import hero
from art.widgets import PALE, WOOD
from game import catalog
from game.learning import open_lessons
from game.library import SavedGame
from game.reference import open_reference
from game.screens.credits import Credits
from game.screens.load import Load
from game.screens.new_game import form_for, open_packs, page_buttons, random_seed
from game.screens.opening import open_save
from game.screens.page import backdrop
from game.screens.preferences import Preferences
from game.screens.shelf import draw_shelf
from game.seating import Seating
from game.ui import Button, Rect, Ui
from game.version import VERSION
from game.words import _

if TYPE_CHECKING:
    from game.app import App

MENU_WIDTH = 490
LARGE_ROW = 86
PAGE_ROW = 54


def quick_start(app: "App", game: str) -> None:
    rivals = catalog.cover(game).rivals
    match = engine.new_match(game, 1 + rivals, random_seed(), catalog.entry(game).quick_options)
    if rivals:
        Seating(computers=list(range(1, match.players))).write_to(match)
    app.play(match)


def _gist(ui: Ui, description: str, width: float) -> str:
    """One that is too long loses its list of names, and then its last clauses."""
    for mark in (": ", ", ", ", "):
        if ui.measure(description, size=15, face="italic")[0] > width:
            description = description.rpartition(mark)[0] or description
    return description


class Title:
    def __init__(self, app: "App", game: str | None = None) -> None:
        """It offers the game that is being left, if there is one."""
        self.app = app
        self.game = game or (app.session.match.game if app.session else app.last_chosen)
        self._shelved = not app.live or app.session is not None  # the launch's first frame does without

    @cached_property
    def _latest(self) -> SavedGame | None:
        """The game to continue. A damaged one is offered too, so that its loss is explained."""
        unfinished = (game for game in self.app.library.games() if not (game.header and game.header.finished))
        return next(unfinished, None)

    @property
    def likeliest(self) -> str:
        """The game that will probably be played: the one that was left unfinished, or else the chosen one."""
        return self._latest.header.game if self._latest and self._latest.header else self.game

    @property
    def _is_new(self) -> bool:
        return not any(done.startswith(f"{self.game}:") for done in self.app.settings.lessons_done)

    def draw(self, ui: Ui) -> None:
        backdrop(ui)
        if self.app.overlays:
            vars(self).pop("_latest", None)  # saves may be deleted meanwhile
            return
        large = 1 + bool(self._latest) + self._is_new
        extra = PAGE_ROW * bool(catalog.PAGES.get(self.game))
        top = ui.rect.cy - 360 - 28 * large
        ui.gilt("Realmtable", (ui.rect.cx, top + 130), 124, 0.5)
        ui.flourish((ui.rect.cx, top + 168), 700, BRASS)
        motto = _("Great fantasy board games, with every rule kept for you")
        ui.text(motto, (ui.rect.cx, top + 212), 26, CREAM, "italic", 0.5, "#1a122870")
        menu = Rect(ui.rect.cx - MENU_WIDTH / 2, top + 296, MENU_WIDTH, 288 + LARGE_ROW * large)
        taller = menu._replace(h=menu.h + extra)
        self._draw_menu(ui, taller.kept_inside(ui.rect.inset(8)) if extra else menu)
        if self._shelved:
            draw_shelf(ui, menu, self.game, self._choose)
        else:
            self._shelved = ui.dirty = True
        foot = _("Version {version} · An unofficial, non-commercial project").format(version=VERSION)
        ui.text(foot, (ui.rect.right - 20, ui.rect.bottom - 16), 16, PALE, "italic", 1)

    def _caption_of(self, save: SavedGame) -> str:
        """It names its game, if that is not the chosen one."""
        if save.error:
            return _("This save cannot be read")
        if save.header and save.header.game != self.game and save.header.game in catalog.ENTRIES:
            return f"{catalog.cover(save.header.game).title} · {save.description}"
        return save.description

    def _choose(self, game: str) -> None:
        self.game = game
        self.app.change_settings(game=game)

    def _quick_start(self) -> None:
        quick_start(self.app, self.game)

    def _hall_of_fame(self) -> None:
        from game.aftermath import open_hall_of_fame  # here, as launching must be quick

        open_hall_of_fame(self.app, self.game)

    def _new_game(self) -> None:
        self.app.push(form_for(self.app, catalog.entry(self.game)))

    def _draw_menu(self, ui: Ui, rect: Rect) -> None:
        app, game, latest = self.app, catalog.cover(self.game), self._latest
        ui.panel(rect, leather=True)
        ui.paint(hero, 0, 0, 44, game.icon, game.colour, 5, at=(rect.cx, rect.y - 2), size=100)
        rest = rect.inset(34, 0).cut_top(64)[1]
        if latest:
            place, rest = rest.cut_top(LARGE_ROW - 14, 14)
            whole = self._caption_of(latest)
            caption = _gist(ui, whole, place.w - 20)
            ui.button(
                "title:continue",
                place,
                _("Continue"),
                lambda: open_save(app, latest),
                colour=RED,
                size=24,
                caption=caption,
                tip=whole if caption != whole else None,
                key=pygame.K_RETURN,
            )
        if self._is_new:
            place, rest = rest.cut_top(LARGE_ROW - 14, 14)
            caption = _("New here? Start with these short lessons")
            learn = partial(open_lessons, app, self.game)
            ui.button("title:learn", place, _("Learn to play"), learn, colour=TEAL, size=24, caption=caption)
        place, rest = rest.cut_top(LARGE_ROW - 14, 14)
        caption = _("{game}, against the computer") if game.rivals else _("{game}, alone and ready to play")
        ui.button(
            "title:quick",
            place,
            _("Quick start"),
            self._quick_start,
            colour=WOOD if latest else RED,
            size=24,
            caption=caption.format(game=game.title),
            key=None if latest else pygame.K_RETURN,
        )
        row, rest = rest.cut_top(56, 14)
        new, others = row.cut_left(row.w * 0.4, 10)
        load, packs = others.columns(2, 10)
        ui.button("title:new", new, _("New game"), self._new_game, size=21)
        ui.button("title:load", load, _("Load"), lambda: app.push(Load(app)), size=21)
        ui.button("title:packs", packs, _("Packs"), partial(open_packs, app), size=21)
        if own := page_buttons(app, self.game):
            row, rest = rest.cut_top(PAGE_ROW - 12, 12)
            for page, place in zip(own, row.columns(len(own), 12), strict=True):
                page.draw(ui, place)
        row, rest = rest.cut_top(42, 16)
        pages = [
            *(
                []
                if self._is_new
                else [Button("title:learn", _("Lessons"), partial(open_lessons, app, self.game))]
            ),
            Button("title:rules", _("Rules"), partial(open_reference, app, self.game), key=pygame.K_F1),
            Button("title:hall", _("Hall of fame"), self._hall_of_fame),
        ]
        for page, place in zip(pages, row.columns(len(pages), 12), strict=True):
            page.draw(ui, place)
        place, rest = rest.cut_top(12, 16)
        ui.flourish(place.centre, place.w - 40, BRASS + "a0")
        settings, credits, leave = rest.cut_top(40)[0].columns(3, 12)
        ui.button("title:settings", settings, _("Settings"), lambda: app.push(Preferences(app)))
        ui.button("title:credits", credits, _("Credits"), lambda: app.push(Credits(app)))
        ui.button("title:quit", leave, _("Quit"), app.quit)
