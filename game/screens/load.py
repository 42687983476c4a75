"""The list of saved games."""

from functools import partial
from typing import TYPE_CHECKING

from art.palette import BRASS, FADED, INK, RED
from engine import SaveError
from game import catalog
from game.errors import explain
from game.library import SavedGame
from game.reasons import translated
from game.screens.go_back import GoBack
from game.screens.opening import open_save
from game.screens.page import sheet
from game.ui import Button, Rect, Ui
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.app import App

ROW_HEIGHT, ROW_GAP = 76, 8


def _name(game: SavedGame) -> str:
    return game.title or _("Autosave")


def _summary(game: SavedGame) -> str:
    header = game.header
    if header is None:
        return _("This save cannot be read. Open it to see why.")
    players = ngettext("{count} player", "{count} players", header.players).format(count=header.players)
    parts = [
        catalog.cover(header.game).title if header.game in catalog.ENTRIES else "",
        _("Finished") if header.finished else "",
        game.description,
        ", ".join(game.names) if len(game.names) == header.players else players,
    ]
    return " · ".join(filter(None, parts))


class Load:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.games = app.library.games()

    def draw(self, ui: Ui) -> None:
        height = len(self.games) * (ROW_HEIGHT + ROW_GAP) - ROW_GAP
        back = Button("back", _("Back"), self.app.pop)
        body = sheet(ui, _("Load a game"), 1100, 202 + min(620, max(160, height)), [back], self.app.pop)
        if not self.games:
            empty = _("Nothing is saved yet. Every game you start saves itself here as you play.")
            ui.label(empty, body, 21, FADED, "italic", 0.5)
        with ui.scroll("saves", body, height + 4) as area:
            for index, game in enumerate(self.games):
                row = Rect(area.x, area.y + 2 + index * (ROW_HEIGHT + ROW_GAP), area.w, ROW_HEIGHT)
                self._draw_row(ui, index, game, row)

    def _draw_row(self, ui: Ui, index: int, game: SavedGame, row: Rect) -> None:
        load = partial(open_save, self.app, game)
        ui.wash(row, BRASS + "58" if ui.hover == f"save:{index}" else "#8a541c18", 8, FADED + "70")
        ui.region(f"save:{index}", row, load, tip=explain(game.error) if game.error else None)
        mark, rest = row.inset(14, 9).cut_left(44, 12)
        icon = "broken-skull" if game.error else "hourglass" if game.automatic else "quill-ink"
        ui.icon(icon, mark.centre, 36, RED if game.error else FADED)
        delete, rest = rest.cut_right(104, 10)
        ui.button(
            f"delete:{index}", delete.centred(delete.w, 36), _("Delete"), partial(self._ask_to_delete, game)
        )
        earlier, rest = rest.cut_right(112, 22)
        ui.button(
            f"go-back:{index}",
            earlier.centred(earlier.w, 36),
            _("Go back"),
            lambda: self.app.push(GoBack(self.app, game)),
            tip=_("Play on from an earlier moment of this game."),
        )
        first, second = rest.rows(2)
        date, first = first.cut_right(150, 10)
        ui.label(_name(game), first, 21, INK, "bold")
        ui.label(game.when, date, 17, FADED, "italic", 1)
        ui.label(_summary(game), second, 18, RED if game.error else FADED)

    def _ask_to_delete(self, game: SavedGame) -> None:
        text = _("“{name}” will be gone for good.").format(name=_name(game))
        if game.header:
            text += "\n" + _summary(game)
        self.app.confirm(_("Delete this save?"), text, _("Delete"), partial(self._delete, game))

    def _delete(self, game: SavedGame) -> None:
        try:
            game.delete()
        except SaveError as error:
            self.app.ui.refuse(explain(error))
        except OSError as error:
            self.app.ui.refuse(
                _("The save could not be deleted: {reason}.").format(reason=translated(error.strerror))
            )
        self.games = self.app.library.games()
