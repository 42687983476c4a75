"""The hall of fame: the best scores made on this computer."""

import math
from functools import partial
from typing import TYPE_CHECKING

from art.palette import BRASS, FADED, GLOW, GOLD, GREEN, INK, RED, TEAL
from art.widgets import pill_size
from engine import GameError
from game import catalog, seed_code
from game.aftermath.hall import Entry, Hall, HallError
from game.aftermath.part import aftermath_of
from game.aftermath.sharing import copy_code
from game.errors import explain
from game.screens.new_game import form_for
from game.screens.page import sheet
from game.ui import Button, Rect, Ui
from game.ui.canvas import ROOM_FOR_TWO, least_width
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.app import App

ROW, ROW_GAP = 66, 6
ROLL_WIDTH, ROLL_COLUMNS, ROLL_ROW = 340, 4, 170
TINT = "#8a541c18"


class HallOfFame:
    def __init__(self, app: "App", game: str, lit: str = "") -> None:
        self.app, self._part, self._lit = app, aftermath_of(game), lit
        self._entries, self._notice = _read(app, game)
        self._own = {
            (entry.match, entry.seat): own
            for entry in self._entries
            if (own := self._part.own_character(entry.options, entry.seat))
        }
        self._leagues = {
            league: self._part.name_league(league)
            for league in sorted({"", *(entry.league for entry in self._entries)})
        }
        newest = max(self._entries, key=lambda entry: (entry.match == lit, not entry.league), default=None)
        self._show_league(newest.league if newest else "")
        self._seeking = bool(lit)

    def _show_league(self, league: str) -> None:
        self._league = league
        self._ranking = list(enumerate((entry for entry in self._entries if entry.league == league), 1))
        self._best = {self._listed(entry): entry for _place, entry in reversed(self._ranking)}
        self._show_character(None)

    def _show_character(self, character: str | None) -> None:
        self._character = character
        self._rows = [row for row in self._ranking if character in (None, self._listed(row[1]))]

    def _listed(self, entry: Entry) -> str:
        return self._part.listed_as(entry.character)

    def draw(self, ui: Ui) -> None:
        back = Button("back", _("Back"), self.app.pop)
        body = sheet(ui, _("Hall of fame"), 1520, 900, [back], self.app.pop)
        if self._notice:
            body = body.cut_top(ui.paragraph(self._notice, body, 18, RED, align=0.5), 10)[1]
        if len(self._leagues) > 1:
            used = ui.chips("hall:league", body, self._leagues, self._league, self._show_league)
            body = body.cut_top(used, 12)[1]
        roll, table = body.cut_left(ROLL_WIDTH, 30)
        self._draw_roll(ui, roll)
        self._draw_table(ui, table)

    def _draw_roll(self, ui: Ui, rect: Rect) -> None:
        head, rect = rect.cut_top(24, 8)
        ui.heading(_("Best by character"), head)
        characters = self._part.characters
        rows = math.ceil(len(characters) / ROLL_COLUMNS)
        cells = rect._replace(h=min(rect.h, rows * ROLL_ROW)).grid(
            min(ROLL_COLUMNS, len(characters)), rows, 6
        )
        for (key, character), cell in zip(characters.items(), cells, strict=False):
            best, region, chosen = self._best.get(key), f"hall:character:{key}", key == self._character
            lit = chosen or (best and ui.hover == region)
            ui.wash(cell, BRASS + "68" if lit else TINT, 8, TEAL if chosen else None)
            emblem, score = cell.centred(cell.w, min(cell.h - 8, 96)).cut_top(min(cell.h - 36, 66))
            size = min(emblem.h - 6, 58)
            if best is None:
                with ui.faded(Rect.around(emblem.centre, size), 0.35):
                    self._part.emblem(ui, key, emblem.centre, size)
                ui.label("—", score, 20, FADED, align=0.5)
                ui.region(region, cell, tip=_("{who}: not played yet.").format(who=character.name))
                continue
            self._part.emblem(ui, self._own.get((best.match, best.seat), key), emblem.centre, size)
            ui.label(self._part.number(best.score), score, 23, GREEN if best.won else INK, "bold", 0.5)
            if best.won:
                ui.icon("trophy", (emblem.cx + size / 2, emblem.cy + size / 3), 20, GOLD, INK)
            tip = _("{who}: the best is {name}'s. Click to list only this character, or all again.")
            choose = partial(self._show_character, None if chosen else key)
            ui.region(region, cell, choose, tip=tip.format(who=character.name, name=best.name))

    def _draw_table(self, ui: Ui, rect: Rect) -> None:
        head, rect = rect.cut_top(24, 8)
        only = self._part.characters[self._character].name if self._character else ""
        ui.heading(self._leagues[self._league], head, note=only)
        if not self._rows:
            ui.icon("trophy", (rect.cx, rect.cy - 70), 130, BRASS)
            text = _("Finish a game, and your name will stand here.")
            ui.label(text, rect.centred(rect.w, 30).moved(0, 36), 23, FADED, "italic", 0.5)
            return
        pitch, scroll = ROW + ROW_GAP, f"hall:rows:{self._league}:{self._character}"
        with ui.scroll(scroll, rect, len(self._rows) * pitch) as page:
            for index, (place, entry) in enumerate(self._rows):
                row = Rect(page.x, page.y + 3 + index * pitch, page.w, ROW)
                if self._seeking and entry.match == self._lit:
                    self._seeking, ui.dirty = False, True
                    if reveal := ui.region("hall:lit", row).reveal:
                        reveal(row.inset(0, -pitch))
                if row.overlaps(rect.inset(0, -pitch)):  # a row beyond the rim lets Tab scroll on
                    self._draw_row(ui, row, place, entry)

    def _draw_row(self, ui: Ui, row: Rect, place: int, entry: Entry) -> None:
        part, lit = self._part, entry.match == self._lit
        ui.wash(row, GLOW + "68" if lit else TINT, 8, RED if lit else FADED + "50")
        rank, rest = row.inset(10, 7).cut_left(44, 4)
        if place == 1:
            ui.icon("crown", rank.centre, 34, GOLD, INK)
        else:
            ui.label(str(place), rank, 23, FADED, "bold", 0.5)
        emblem, rest = rest.cut_left(50, 10)
        own = self._own.get((entry.match, entry.seat))
        if character := part.characters[own] if own else part.characters.get(self._listed(entry)):
            part.emblem(ui, own or self._listed(entry), emblem.centre, 48)
        who, rest = rest.cut_left(250, 6)
        name, role = who.rows(2)
        ui.label(entry.name, name, 21, INK, "bold")
        role = role.cut_right(pill_size(_("This game"), 15)[0] + 8 if lit else 0)[1]
        used = ui.label(character.name if character else entry.character, role, 17, FADED, "italic")
        if lit:
            ui.pill(_("This game"), (role.x + used + 8, role.cy), RED, 15, 0)
        score, rest = rest.cut_left(92, 16)
        total, outcome = score.cut_top(32)
        ui.label(part.number(entry.score), total, 29, GREEN if entry.won else INK, "bold", 0.5)
        ui.label(_("Won") if entry.won else _("Fell short"), outcome, 16, FADED, "italic", 0.5)
        if entry.code:
            again, rest = rest.cut_right(216, 10)
            replay = partial(self._play_again, entry.code)
            ui.button(f"hall:again:{place}", again.centred(again.w, 38), part.play_again, replay)
        self._draw_facts(ui, rest, place, entry)

    def _draw_facts(self, ui: Ui, rect: Rect, place: int, entry: Entry) -> None:
        players = ngettext("{count} player", "{count} players", entry.players).format(count=entry.players)
        facts = f"{self._part.describe(entry.options, entry.chapter)} · {players}"
        long = least_width(facts, "body") > rect.w
        first, second = rect.inset(0, -2).cut_top(ROOM_FOR_TWO + 4) if long else rect.rows(2)
        ui.label(facts, first, 17, INK)
        ui.region(f"hall:facts:{place}", first, tip=facts)
        code = second.cut_left(ui.label(f"{entry.time.astimezone():%Y-%m-%d}", second, 17, FADED), 14)[1]
        if entry.code:
            region = f"hall:code:{place}"
            code = code._replace(
                w=ui.label(entry.code, code, 17, RED if ui.hover == region else TEAL, "bold")
            )
            ui.region(
                region, code, partial(copy_code, ui, entry.code), tip=_("Click to copy this seed code.")
            )

    def _play_again(self, code: str) -> None:
        app = self.app
        try:
            game = seed_code.decode(code).game
        except GameError as error:
            app.ui.refuse(explain(error))
            return

        def set_up() -> None:
            app.to_title()
            app.push(form_for(app, catalog.entry(game), code=code))

        app.leave_game(set_up)


def _read(app: "App", game: str) -> tuple[list[Entry], str]:
    """A game's entries, and what is amiss with the file."""
    if app.folders is None:
        return [], ""
    hall = Hall.of(app.folders)
    try:
        return [entry for entry in hall.entries() if entry.game == game], hall.notice
    except HallError as error:
        return [], str(error)
