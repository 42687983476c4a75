"""The first screen."""

from functools import cached_property
from typing import TYPE_CHECKING

import pygame

import engine
from art.palette import BRASS, CREAM, RED
from art.pieces import hero
from art.widgets import PALE, WOOD
from game import catalog
from game.library import SavedGame
from game.screens.credits import Credits
from game.screens.load import Load
from game.screens.new_game import NewGame, random_seed
from game.screens.opening import open_save
from game.screens.page import backdrop
from game.screens.preferences import Preferences
from game.ui import Rect, Ui
from game.version import VERSION
from game.words import _

if TYPE_CHECKING:
    from game.app import App

MENU_WIDTH = 470


class Title:
    def __init__(self, app: "App") -> None:
        self.app = app

    @cached_property
    def _latest(self) -> SavedGame | None:
        """The game to continue. A damaged one is offered too, so that its loss is explained."""
        unfinished = (game for game in self.app.library.games() if not (game.header and game.header.finished))
        return next(unfinished, None)

    def draw(self, ui: Ui) -> None:
        backdrop(ui)
        if self.app.overlays:
            vars(self).pop("_latest", None)  # saves may be deleted meanwhile
            return
        top = ui.rect.cy - 410
        ui.gilt("Realmtable", (ui.rect.cx, top + 130), 124, 0.5)
        ui.flourish((ui.rect.cx, top + 168), 700, BRASS)
        motto = _("Great fantasy board games, with every rule kept for you")
        ui.text(motto, (ui.rect.cx, top + 212), 26, CREAM, "italic", 0.5, "#1a122870")
        self._draw_menu(
            ui, Rect(ui.rect.cx - MENU_WIDTH / 2, top + 310, MENU_WIDTH, 482 if self._latest else 394)
        )
        foot = _("Version {version} · An unofficial, non-commercial project").format(version=VERSION)
        ui.text(foot, (ui.rect.right - 20, ui.rect.bottom - 16), 16, PALE, "italic", 1)

    def _quick_start(self) -> None:
        game = catalog.entry(catalog.featured())
        self.app.play(engine.new_match(game.id, 1, random_seed(), game.quick_options))

    def _new_game(self) -> None:
        self.app.push(NewGame(self.app, catalog.entry(catalog.featured())))

    def _draw_menu(self, ui: Ui, rect: Rect) -> None:
        app, game, latest = self.app, catalog.cover(catalog.featured()), self._latest
        ui.panel(rect, leather=True)
        ui.paint(hero, 0, 0, 44, game.icon, RED, 5, at=(rect.cx, rect.y - 2), size=100)
        rest = rect.inset(34, 0).cut_top(64)[1]
        if latest:
            place, rest = rest.cut_top(74, 14)
            ui.button(
                "title:continue",
                place,
                _("Continue"),
                lambda: open_save(app, latest),
                colour=RED,
                size=24,
                caption=_("This save cannot be read") if latest.error else latest.description,
                key=pygame.K_RETURN,
            )
        place, rest = rest.cut_top(74, 14)
        ui.button(
            "title:quick",
            place,
            _("Quick start"),
            self._quick_start,
            colour=WOOD if latest else RED,
            size=24,
            caption=_("{game}, alone and ready to play").format(game=game.title),
            key=None if latest else pygame.K_RETURN,
        )
        place, rest = rest.cut_top(56, 14)
        ui.button("title:new", place, _("New game"), self._new_game, size=21)
        place, rest = rest.cut_top(56, 16)
        ui.button("title:load", place, _("Load"), lambda: app.push(Load(app)), size=21)
        place, rest = rest.cut_top(12, 16)
        ui.flourish(place.centre, place.w - 40, BRASS + "a0")
        settings, credits, leave = rest.cut_top(40)[0].columns(3, 12)
        ui.button("title:settings", settings, _("Settings"), lambda: app.push(Preferences(app)))
        ui.button("title:credits", credits, _("Credits"), lambda: app.push(Credits(app)))
        ui.button("title:quit", leave, _("Quit"), app.quit)
