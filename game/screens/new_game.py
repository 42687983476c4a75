"""Choosing the players and the options of a new game."""

import random
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

import engine
from art.palette import FADED, INK, RED
from art.widgets import compass
from engine import OptionError
from game.catalog import Choice, GameEntry, Toggle
from game.errors import explain
from game.screens.page import sheet
from game.seating import LONGEST_NAME, Seating, default_name
from game.ui import BAR_WIDTH, Button, Rect, Ui
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.app import App

SEAT_HEIGHT = 46
FEW_SEATS = 3
ONE_COLUMN = 6  # so many names are listed in one column, and more in two


def random_seed() -> int:
    return random.randrange(1_000_000)


class NewGame:
    def __init__(self, app: "App", entry: GameEntry) -> None:
        self.app = app
        self.entry = entry
        self.players = entry.seats[0]
        self.names = [""] * entry.seats[-1]
        self.values: dict[str, Any] = {option.key: option.default for option in entry.options}
        self.seed = ""
        self.open_table = False

    @property
    def _offered(self) -> list[Choice | Toggle]:
        return [
            option for option in self.entry.options if option.seats is None or self.players in option.seats
        ]

    def draw(self, ui: Ui) -> None:
        buttons = [
            Button("back", _("Back"), self.app.pop),
            Button("start", _("Start the game"), self._start, RED, pygame.K_RETURN),
        ]
        body = sheet(ui, self.entry.title, 1240, 770, buttons)
        ui.hotkey(pygame.K_ESCAPE, self.app.pop)  # but not a stray click, which would lose all the names
        blurb = ui.paragraph(self.entry.blurb, body.inset(90, 0), 19, FADED, "italic", 0.5)
        left, right = body.cut_top(blurb, 18)[1].cut_left(540, 48)
        self._draw_seats(ui, left)
        self._draw_options(ui, right)

    def _draw_seats(self, ui: Ui, rect: Rect) -> None:
        seats = self.entry.seats
        head, rest = rect.cut_top(24, 10)
        ui.heading(_("Players"), head, note=_("everyone plays at this screen"))
        row, rest = rest.cut_top(40, 14)
        count = ngettext("{count} player", "{count} players", self.players).format(count=self.players)
        ui.stepper(
            "players", row.cut_left(250)[0], self.players, seats[0], seats[-1], self._set_players, text=count
        )
        if self.players > 1:
            foot, rest = rest.cut_bottom(56, 8)
            option = Toggle(
                "open-table", _("Open table"), _("No secrets and no curtain: everyone sees every plan.")
            )
            _draw_toggle(ui, "open-table", foot, option, self.open_table, self._set_open_table)
        if self.players <= FEW_SEATS:  # an ornament, where more names would go
            ui.paint(compass, 0, 0, 100, "", at=(rest.cx, rest.bottom - 120), size=200, alpha=0.4)
        columns = 1 if self.players <= ONE_COLUMN else 2
        rows = -(-self.players // columns)
        with ui.scroll("seats", rest._replace(w=rest.w + BAR_WIDTH), rows * SEAT_HEIGHT) as area:
            for seat, cell in enumerate(area.grid(columns, rows)[: self.players]):
                number, field = cell.inset(0, 4).cut_left(26, 10)
                ui.label(str(seat + 1), number, 20, FADED, "bold", 1)
                ui.text_input(
                    f"name:{seat}",
                    field._replace(w=field.w - 4),
                    self.names[seat],
                    partial(self.names.__setitem__, seat),
                    placeholder=default_name(seat),
                    limit=LONGEST_NAME,
                )

    def _draw_options(self, ui: Ui, rect: Rect) -> None:
        head, rest = rect.cut_top(24, 10)
        ui.heading(_("Options"), head)
        foot, rest = rest.cut_bottom(64, 12)
        rest = rest._replace(w=rest.w + BAR_WIDTH)
        heights = [_height(ui, option, rect.w) + 16 for option in self._offered]
        with ui.scroll("options", rest, sum(heights)) as area:
            for option, height in zip(self._offered, heights, strict=True):
                place, area = area.cut_top(height)
                name, value = f"option:{option.key}", self.values[option.key]
                change = partial(self.values.__setitem__, option.key)
                if isinstance(option, Toggle):
                    _draw_toggle(ui, name, place, option, value, change)
                    continue
                ui.label(option.label, place.cut_top(28)[0], 19, INK, "bold")
                note = ui.paragraph(option.note, place.moved(0, 28), 17, FADED, "italic")
                ui.chips(name, place.moved(0, 34 + note), option.labels, value, change)
        words, field = foot.cut_left(foot.w - 180, 10)
        ui.label(_("Seed"), words.cut_top(28)[0].moved(0, 8), 19, INK, "bold")
        ui.paragraph(_("The same number deals the same game."), words.moved(0, 38), 17, FADED, "italic")
        ui.text_input(
            "seed",
            field.cut_bottom(46)[0].inset(0, 4),
            self.seed,
            self._set_seed,
            placeholder=_("random"),
            limit=12,
        )

    def _set_players(self, players: int) -> None:
        self.players = players

    def _set_open_table(self, on: bool) -> None:
        self.open_table = on

    def _set_seed(self, text: str) -> None:
        self.seed = text

    def _start(self) -> None:
        seating = Seating(names=self.names[: self.players], open_table=self.open_table)
        names = [seating.name(seat).casefold() for seat in range(self.players)]
        seed = self.seed.strip()
        if twin := next(
            (seating.name(seat) for seat, name in enumerate(names) if name in names[:seat]), None
        ):
            self.app.ui.refuse(
                _("Two players are called “{name}”. Give each a name of their own.").format(name=twin)
            )
        elif seed and not seed.isdecimal():
            self.app.ui.refuse(_("The seed must be a whole number. Leave it empty for a random game."))
        else:
            options = {option.key: self.values[option.key] for option in self._offered}
            try:
                match = engine.new_match(
                    self.entry.id, self.players, int(seed) if seed else random_seed(), options
                )
            except OptionError as error:
                self.app.ui.refuse(explain(error))
            else:
                seating.write_to(match)
                self.app.play(match)


def _height(ui: Ui, option: Choice | Toggle, width: float) -> float:
    if isinstance(option, Toggle):
        return 30 + ui.measure(option.note, width - 36, 17, "italic")[1]
    return 36 + ui.measure(option.note, width, 17, "italic")[1] + ui.chips_height(option.labels, width)


def _draw_toggle(
    ui: Ui, id: str, rect: Rect, option: Toggle, value: bool, change: Callable[[bool], object]
) -> None:
    row, below = rect.cut_top(30)
    ui.toggle(id, row, option.label, value, change)
    ui.paragraph(option.note, below.cut_left(36)[1], 17, FADED, "italic")
