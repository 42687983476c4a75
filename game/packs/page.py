"""The page on which packs are installed, switched on and removed."""

from functools import partial
from os.path import expanduser
from pathlib import Path
from typing import TYPE_CHECKING

from art import cards
from art.palette import FADED, INK, RED, TEAL
from art.staging import Look
from engine.core.packs import PackError
from engine.core.packs.model import MOST_PACKS
from engine.core.packs.source import Source
from game import catalog
from game.errors import explain, one_line
from game.packs import checking, installed
from game.packs.installed import Installed
from game.screens.page import sheet
from game.ui import BAR_WIDTH, Button, Rect, Ui
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.app import App

WIDTH, PICTURE, REMOVE, SWITCH, GAP = 1240, 120, 120, 34, 10
_TEXT_WIDTH = WIDTH - 88 - BAR_WIDTH - 28 - PICTURE - REMOVE - 36


def open_packs(app: "App") -> None:
    app.push(Packs(app))


def take_in(app: "App", path: Path) -> None:
    """A game in play goes on as it was."""
    source = checking.read(path)
    if app.folders is None:
        return
    place = installed.path_for(app.folders, source)
    old = next((pack.source for pack in installed.listed(app.folders) if pack.path == place), None)
    if old and old.parts != source.parts:
        text = _("Another version of “{name}” is installed. Saved games keep the one that they began with.")
        app.confirm(
            _("Replace it?"),
            text.format(name=old.manifest.name),
            _("Replace"),
            partial(_install, app, source),
        )
    else:
        _install(app, source)


def _install(app: "App", source: Source) -> None:
    assert app.folders
    try:
        pack = installed.install(app.folders, source)
    except PackError as error:
        app.ui.refuse(explain(error))
        return
    for game in source.parts:
        _switch(app, pack, game, True)
    if page := next((screen for screen in app.overlays if isinstance(screen, Packs)), None):
        page.refresh()
    elif app.session is None:
        open_packs(app)
    app.ui.toast(_("“{name}” is installed.").format(name=pack.name))


def _switch(app: "App", pack: Installed, game: str, on: bool) -> None:
    others = [switch for switch in app.settings.packs_on if switch != pack.switch(game)]
    if on and sum(one.switch(game) in others for one in installed.listed(app.folders)) >= MOST_PACKS:
        app.ui.refuse(_("A game takes at most {limit} packs.").format(limit=MOST_PACKS))
    else:
        app.change_settings(packs_on=(*others, *[pack.switch(game)] * on))


class Packs:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.typed = ""
        self.refresh()

    def refresh(self) -> None:
        self.packs = installed.listed(self.app.folders)
        for pack in self.packs:
            if pack.source:
                checking.hold_pictures(pack.source)

    def draw(self, ui: Ui) -> None:
        buttons = [
            Button("back", _("Back"), self.app.pop),
            Button("packs:example", _("Install the example"), partial(self._take, installed.EXAMPLE), TEAL),
        ]
        heights = [_height(ui, pack) + GAP for pack in self.packs]
        body = sheet(ui, _("Content packs"), WIDTH, 340 + max(130, sum(heights)), buttons, self.app.pop)
        about = _(
            "Drop a pack's folder or zip on this window to install it. Those that are ticked join the games "
            "that you begin under New game, which then stay out of the hall of fame."
        )
        head, body = body.cut_top(72)
        ui.paragraph(about, head.inset(60, 0), 19, FADED, "italic", 0.5)
        foot, body = body.cut_bottom(40, 14)
        self._draw_path(ui, foot)
        if not self.packs:
            ui.label(_("No pack is installed yet."), body, 22, FADED, "italic", 0.5)
        with ui.scroll("packs", body._replace(w=body.w + BAR_WIDTH), sum(heights)) as area:
            for index, (pack, height) in enumerate(zip(self.packs, heights, strict=True)):
                row, area = area.cut_top(height)
                self._draw_pack(ui, row.cut_bottom(GAP)[1], f"pack:{index}", pack)

    def _draw_path(self, ui: Ui, rect: Rect) -> None:
        button, field = rect.cut_right(160, 12)
        invitation = _("Or type the path of a folder or zip")
        type_in = partial(setattr, self, "typed")
        ui.text_input("packs:path", field, self.typed, type_in, placeholder=invitation, limit=400)
        disabled = None if self.typed.strip() else invitation
        ui.button("packs:install", button, _("Install"), self._take_typed, disabled=disabled)

    def _draw_pack(self, ui: Ui, row: Rect, id: str, pack: Installed) -> None:
        ui.wash(row, "#8a541c18", 8, FADED + "70")
        picture, rest = row.inset(14, 12).cut_left(PICTURE, 18)
        remove, rest = rest.cut_right(REMOVE, 18)
        ui.button(f"{id}:remove", remove.cut_top(36)[0], _("Remove"), partial(self._ask_to_remove, pack))
        source = pack.source
        first = next(iter(source.pictures.values()), "") if source else ""
        look = Look("chest" if source else "broken-skull", TEAL if source else RED, picture=first)
        ui.paint(cards.portrait, 0, 0, PICTURE, PICTURE, look, at=picture.corner, bounds=(-2, -2, 124, 124))
        title, rest = rest.cut_top(30)
        width = ui.label(one_line(pack.name), title, 23, INK, "title")
        about = ui.paragraph(_about(pack), rest._replace(w=_TEXT_WIDTH), 18, FADED if source else RED)
        if source is None:
            return
        if source.manifest.author:
            byline = _("by {author}").format(author=source.manifest.author)
            ui.label(byline, title.cut_left(width, 14)[1], 18, FADED, "italic")
        rows = _switch_rows(pack)
        cells = rest.cut_top(about, 6)[1].cut_top(rows * SWITCH)[0].grid(2, rows, 2)
        for (game, labels), cell in zip(source.labels.items(), cells, strict=False):
            label = ngettext("{game}: {count} piece", "{game}: {count} pieces", len(labels))
            label = label.format(game=catalog.cover(game).title, count=len(labels))
            on = pack.switch(game) in self.app.settings.packs_on
            ui.toggle(
                f"{id}:{game}", cell.cut_right(14)[1], label, on, partial(_switch, self.app, pack, game)
            )

    def _take(self, path: Path) -> None:
        try:
            take_in(self.app, path)
        except PackError as error:
            self.app.tell(_("This pack cannot be installed"), explain(error))
        else:
            self.typed = ""

    def _take_typed(self) -> None:
        """Windows puts quotes round a path that is copied."""
        self._take(Path(expanduser(self.typed.strip().strip('"'))))

    def _ask_to_remove(self, pack: Installed) -> None:
        text = _("“{name}” will be removed. Saved games that use it still open, without its pictures.")
        remove = partial(self._remove, pack)
        self.app.confirm(_("Remove this pack?"), text.format(name=one_line(pack.name)), _("Remove"), remove)

    def _remove(self, pack: Installed) -> None:
        try:
            installed.remove(pack)
        except PackError as error:
            self.app.ui.refuse(explain(error))
        else:
            own = {pack.switch(game) for game in catalog.ENTRIES}
            self.app.change_settings(
                packs_on=tuple(one for one in self.app.settings.packs_on if one not in own)
            )
        self.refresh()


def _about(pack: Installed) -> str:
    return pack.source.manifest.about if pack.source else explain(pack.error) if pack.error else ""


def _switch_rows(pack: Installed) -> int:
    return (len(pack.source.parts) + 1) // 2 if pack.source else 0


def _height(ui: Ui, pack: Installed) -> float:
    about = ui.measure(_about(pack), _TEXT_WIDTH, 18)[1]
    return 24 + max(PICTURE, 36 + about + SWITCH * _switch_rows(pack))
