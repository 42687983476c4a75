"""The player's adventures, and the ways to begin another."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from art.dungeon.gloom import DARK
from art.palette import AMBER, BRASS, CREAM, FADED, GREEN, INK, RED, TEAL
from art.widgets import WOOD
from engine import ContentError
from engine.core.dice import Dice
from engine.dungeon.adventures import files
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.adventures.generator import generate
from engine.dungeon.adventures.homemade import LONGEST_BRIEFING, LONGEST_TITLE, Draft, Homemade, draft_of
from engine.dungeon.adventures.recipe import difficulty_of
from engine.dungeon.game import RULES
from game import catalog
from game.dungeon import titles, words
from game.dungeon.board.lens import area_of
from game.dungeon.editor import wording
from game.dungeon.editor.exchange import PathQuestion, share
from game.dungeon.editor.form import NewAdventure
from game.dungeon.editor.looks import floor_of
from game.dungeon.editor.pieces import centred
from game.dungeon.editor.screen import Editor
from game.dungeon.editor.shelf import Shelf as Shelf
from game.dungeon.editor.shelf import Shelved
from game.dungeon.editor.work import NEW_HERO, USUAL_PARTY
from game.dungeon.language import _, ngettext
from game.errors import explain, one_line
from game.screens.new_game import random_seed
from game.screens.page import sheet
from game.screens.title import Title
from game.ui import BAR_WIDTH, Button, Rect, Ui

if TYPE_CHECKING:
    from game.app import App

ROW, SIDE = 124, 400


def open_shelf(app: "App") -> None:
    app.push(ShelfPage(app))


def show_shelf(app: "App", marked: Path | None = None) -> None:
    """Over the first menu, whatever was on the screen."""
    app.show(Title(app, RULES.id))
    app.push(ShelfPage(app, marked))


class ShelfPage:
    def __init__(self, app: "App", marked: Path | None = None) -> None:
        self._app, self._shelf, self._marked = app, Shelf(app.folders), marked
        self._read()

    def _read(self) -> None:
        self.adventures = sorted(self._shelf.adventures(), key=lambda one: one.path != self._marked)

    @property
    def _form(self) -> NewAdventure | None:
        """The new-game screen, if the shelf was opened from it."""
        return next((one for one in self._app.overlays if isinstance(one, NewAdventure)), None)

    # ---- deeds
    def _back(self) -> None:
        if form := self._form:
            form.read_shelf()
        self._app.pop()

    def _edit(self, adventure: Homemade, path: Path | None = None) -> None:
        """A new one goes on the shelf when it is first changed."""
        app, path, form = self._app, path or self._shelf.new_path(), self._form

        def leave() -> None:
            show_shelf(app, path)
            if form:
                app.overlays.insert(0, form)

        app.show(Editor(app, adventure, path, leave))

    def _begin_with(self, adventure: Homemade) -> None:
        path = self._shelf.new_path()
        self._edit(adventure, path)
        assert isinstance(self._app.screen, Editor)
        self._app.screen.work.save()

    def _generate(self) -> None:
        made = generate(Dice(str(random_seed())), USUAL_PARTY, USUAL_PARTY * NEW_HERO)
        self._begin_with(Homemade(title=_("My dungeon"), sheet=centred(draft_of(made))))

    def _copy(self, name: str) -> None:
        title = _("{title} (copy)").format(title=titles.title_of(name))[:LONGEST_TITLE]
        briefing = words.flavour(titles.source_of(name))[:LONGEST_BRIEFING]
        self._begin_with(Homemade(title=title, briefing=briefing, sheet=centred(draft_of(ADVENTURES[name]))))

    def _play(self, path: Path) -> None:
        form = self._form
        self._app.pop()
        if form is None:
            form = NewAdventure(self._app, catalog.entry(RULES.id))
            self._app.push(form)
        form.read_shelf(path)

    def _delete(self, shelved: Shelved) -> None:
        def delete() -> None:
            try:
                shelved.path.unlink(missing_ok=True)
            except OSError as error:
                self._app.ui.refuse(_("It could not be deleted: {reason}.").format(reason=error.strerror))
            self._read()

        text = _("“{title}” will be gone for good. Saved games of it will still open.")
        self._app.confirm(_("Delete it?"), text.format(title=_name_of(shelved)), _("Delete"), delete)

    def _ask_for_file(self) -> None:
        note = _("Type or paste where the file is. You can also drop it on this window at any time.")
        self._app.push(PathQuestion(self._app, _("Open a file"), note, _("Open"), "", self._take_in))

    def _take_in(self, path: Path) -> None:
        try:
            self._marked = self._shelf.take_in(files.read(path)).path
        except ContentError as error:
            self._app.ui.refuse(explain(error))
        else:
            self._read()
            self._app.pop()

    # ---- drawing
    def draw(self, ui: Ui) -> None:
        buttons = [
            Button("back", _("Back"), self._back),
            Button("shelf:open", _("Open a file"), self._ask_for_file),
        ]
        body = sheet(ui, _("Adventure editor"), 1480, 840, buttons)
        ui.hotkey(pygame.K_ESCAPE, self._back)
        left, right = body.cut_left(SIDE, 40)
        self._draw_beginnings(ui, left)
        head, rest = right.cut_top(24, 10)
        ui.heading(_("Your adventures"), head)
        if not self.adventures:
            empty = _("Those that you build or are given will be kept here.")
            ui.label(empty, rest.cut_top(200)[0], 21, FADED, "italic", 0.5)
        with ui.scroll("shelf", rest._replace(w=rest.w + BAR_WIDTH), ROW * len(self.adventures)) as area:
            for index, (shelved, row) in enumerate(
                zip(self.adventures, area.rows(len(self.adventures)), strict=True)
            ):
                self._draw_row(ui, row.inset(0, 4), f"shelf:{index}", shelved)

    def _draw_beginnings(self, ui: Ui, rect: Rect) -> None:
        head, rest = rect.cut_top(24, 10)
        ui.heading(_("Begin a new one"), head)
        place, rest = rest.cut_top(66, 10)
        blank = partial(self._edit, Homemade(sheet=Draft(prepaid=True)))
        ui.button(
            "shelf:blank", place, _("Blank map"), blank, colour=RED, caption=_("Lay every room yourself")
        )
        place, rest = rest.cut_top(66, 18)
        caption = _("A whole dungeon, to change as you like")
        ui.button("shelf:generated", place, _("Random dungeon"), self._generate, caption=caption)
        head, rest = rest.cut_top(24, 10)
        ui.heading(_("Or copy one of ours"), head, note=_("shows its secrets"))
        labels = {name: titles.title_of(name) for name in ADVENTURES}
        with ui.scroll(
            "originals", rest._replace(w=rest.w + BAR_WIDTH), ui.chips_height(labels, rest.w)
        ) as area:
            ui.chips("shelf:copy", area, labels, None, self._copy)

    def _draw_row(self, ui: Ui, row: Rect, region: str, shelved: Shelved) -> None:
        marked, adventure = shelved.path == self._marked, shelved.adventure
        ui.wash(row, CREAM if marked else FADED + "14", 10, TEAL if marked else BRASS)
        picture, rest = row.inset(10).cut_left(136, 16)
        buttons, text = rest.cut_right(260, 16)
        title, facts, remark = text.rows(3)
        ui.label(_name_of(shelved), title, 23, INK, "title")
        play, edit, give, delete = buttons.inset(0, 4).grid(2, 2, 8)
        if adventure:
            _draw_outline(ui, picture, adventure.sheet)
            ui.label(_facts_of(adventure.sheet), facts, 17, FADED, "italic")
            count = len(shelved.faults)
            todo = ngettext("{count} thing to mend", "{count} things to mend", count).format(count=count)
            ui.label(todo if count else _("Ready to play"), remark, 17, AMBER if count else GREEN, "bold")
            fault = wording.fault_text(shelved.faults[0]) if count else None
            ui.button(
                f"{region}:play",
                play,
                _("Play"),
                partial(self._play, shelved.path),
                colour=WOOD if fault else TEAL,
                disabled=fault,
            )
            ui.button(f"{region}:edit", edit, _("Edit"), partial(self._edit, adventure, shelved.path))
            ui.button(f"{region}:share", give, _("Share"), partial(share, self._app, adventure))
        elif shelved.error:
            ui.label(_("This file cannot be opened"), facts, 17, RED, "bold")
            ui.region(
                f"{region}:error",
                text,
                partial(ui.refuse, explain(shelved.error)),
                tip=explain(shelved.error),
            )
        ui.button(f"{region}:delete", delete, _("Delete"), partial(self._delete, shelved))


def _name_of(shelved: Shelved) -> str:
    return wording.title_of(shelved.adventure) if shelved.adventure else one_line(shelved.path.name)


def _facts_of(plan: Draft) -> str:
    difficulty = _("Difficulty {difficulty}").format(difficulty=difficulty_of(plan))
    return " · ".join(
        (_(wording.MISSIONS[plan.mission.kind]), words.name(f"faction:{plan.faction}"), difficulty)
    )


def _draw_outline(ui: Ui, rect: Rect, plan: Draft) -> None:
    ui.wash(rect, DARK, 6, BRASS)
    if not plan.sections:
        return
    whole = area_of(plan.owners())
    scale = min((rect.w - 12) / whole.w, (rect.h - 12) / whole.h)
    for section in plan.sections.values():
        x, y, w, h = floor_of(section)
        place = Rect(rect.cx + (x - whole.cx) * scale, rect.cy + (y - whole.cy) * scale, w * scale, h * scale)
        ui.fill(
            place.inset(min(0.6, place.w / 4, place.h / 4)),
            "#b89a68" if section.kind == "room" else "#75644c",
        )
