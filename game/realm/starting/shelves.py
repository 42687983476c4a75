"""The pages that list what players keep: their own presets, and their characters."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from art.palette import FADED, INK, RED, TEAL
from engine.realm.content import CHARACTERS
from game.aftermath.admission import fingerprint
from game.errors import one_line
from game.keeping import Entry as Entry
from game.keeping import T as T
from game.keeping import attempt as attempt
from game.realm import sprites, words
from game.realm.language import _, ngettext
from game.realm.starting.agreement import Agreement
from game.realm.starting.careers import Careers, KeptCharacter
from game.realm.starting.presets import LONGEST_TITLE, OwnPreset, OwnPresets, same_name
from game.realm.starting.switches import BY_KEY
from game.realm.words.development import progress_text
from game.screens.page import sheet
from game.seating import tidy
from game.session import Session
from game.ui import Button, Rect, Ui

if TYPE_CHECKING:
    from game.app import App

ROW = 66


def keep_characters(app: "App", session: Session) -> None:
    """At the end of a game of extended development. If it fails, opening the save tries again."""
    if not (app.folders and session.result and session.view.variant.extended_development):
        return
    careers, match = Careers(app.folders), session.match
    if overtaken := attempt(app, careers, lambda: careers.record(match, session.names, fingerprint(match))):
        text = _("Not kept, having finished another game since this one began: {characters}.")
        app.ui.refuse(text.format(characters=words.listed([words.name(one.character) for one in overtaken])))


def _draw_row(ui: Ui, row: Rect, title: str, line: str, buttons: list[Button]) -> None:
    for button in reversed(buttons):
        place, row = row.cut_right(120, 10)
        button.draw(ui, place.centred(place.w, 40))
    name, note = row.cut_top(28)
    ui.label(title, name, 20, INK, "bold")
    ui.label(line, note, 17, FADED, "italic")


class PresetShelf:
    def __init__(
        self, app: "App", agreement: Agreement, load: Callable[[Mapping[str, Any]], list[str]]
    ) -> None:
        self.app, self._agreement, self._load = app, agreement, load
        self._file = OwnPresets(app.folders)
        self._presets = attempt(app, self._file, self._file.entries) or []
        self.typed = ""

    def draw(self, ui: Ui) -> None:
        back = Button("back", _("Back"), self.app.pop)
        top, rest = sheet(ui, _("Your presets"), 1000, 700, [back], self.app.pop).cut_top(44, 18)
        button, field = top.cut_right(260, 16)
        if ui.gestures.focus is None:
            ui.focus("own:name")
        hint, typed = _("A name for the rules as they are now set"), partial(setattr, self, "typed")
        ui.text_input("own:name", field, self.typed, typed, placeholder=hint, limit=LONGEST_TITLE)
        nameless = None if tidy(self.typed, LONGEST_TITLE) else _("Type a name for the preset first.")
        ui.button(
            "own:save", button, _("Save"), self._ask, colour=RED, key=pygame.K_RETURN, disabled=nameless
        )
        if not self._presets:
            ui.label(_("You have saved no presets yet."), rest, 20, FADED, "italic", 0.5)
        with ui.scroll("own:list", rest, ROW * len(self._presets)) as area:
            for index, row in enumerate(area.rows(len(self._presets))):
                preset = self._presets[index]
                labels = [BY_KEY[key].label for key in preset.options if key in BY_KEY]
                buttons = [
                    Button(f"own:load:{index}", _("Load"), partial(self._take, preset), TEAL),
                    Button(f"own:delete:{index}", _("Delete"), partial(self._ask_to_delete, preset)),
                ]
                ui.wash(row.inset(0, 3), FADED + "18", 8)
                _draw_row(
                    ui, row.inset(14, 7), preset.name, ", ".join(labels) or _("The basic game"), buttons
                )

    def _ask(self) -> None:
        name = tidy(self.typed, LONGEST_TITLE)
        if any(same_name(one.name, name) for one in self._presets):
            text = _("There is already a preset called “{name}”.").format(name=name)
            self.app.confirm(_("Replace it?"), text, _("Replace"), partial(self._save, name))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        if saved := attempt(self.app, self._file, lambda: self._file.save(name, self._agreement.changes)):
            self._presets, self.typed = saved, ""

    def _take(self, preset: OwnPreset) -> None:
        self.app.pop()
        if unknown := self._load(preset.options):
            text = _("Left out, as this Realmtable does not know them: {options}.")
            self.app.ui.refuse(text.format(options=one_line(unknown)))
        else:
            self.app.ui.toast(_("The rules are now those of “{name}”.").format(name=preset.name))

    def _ask_to_delete(self, preset: OwnPreset) -> None:
        text = _("The preset “{name}” will be gone for good.").format(name=preset.name)
        self.app.confirm(_("Delete it?"), text, _("Delete"), partial(self._delete, preset))

    def _delete(self, preset: OwnPreset) -> None:
        left = attempt(self.app, self._file, lambda: self._file.delete(preset.name))
        self._presets = self._presets if left is None else left


class CharacterShelf:
    def __init__(self, app: "App") -> None:
        self.app, self._file = app, Careers(app.folders)
        self._kept = attempt(app, self._file, self._file.entries) or []

    def draw(self, ui: Ui) -> None:
        back = Button("back", _("Back"), self.app.pop, key=pygame.K_RETURN)
        note, rest = sheet(ui, _("Kept characters"), 1000, 700, [back], self.app.pop).cut_top(28, 14)
        text = _("To play on with one, take a seat under the same name and choose that character.")
        ui.label(text, note, 19, FADED, "italic", 0.5)
        known = (one for one in self._kept if one.character in CHARACTERS)
        kept = sorted(known, key=lambda one: (one.player.casefold(), -one.earned))
        if not kept:
            ui.label(
                _("Nobody has finished a game of extended development yet."), rest, 20, FADED, "italic", 0.5
            )
        with ui.scroll("kept:list", rest, ROW * len(kept)) as area:
            for index, (one, row) in enumerate(zip(kept, area.rows(len(kept)), strict=True)):
                ui.wash(row.inset(0, 3), FADED + "18", 8)
                emblem, row = row.inset(14, 7).cut_left(50, 12)
                sprites.token(ui, one.character, emblem.centre, 48)
                delete = Button(f"kept:delete:{index}", _("Delete"), partial(self._ask_to_delete, one))
                _draw_row(ui, row, _title(one), _record(one), [delete])

    def _ask_to_delete(self, one: KeptCharacter) -> None:
        text = _("{character} will start again from the first stage.").format(character=_title(one))
        self.app.confirm(_("Delete this character?"), text, _("Delete"), partial(self._delete, one))

    def _delete(self, one: KeptCharacter) -> None:
        left = attempt(self.app, self._file, lambda: self._file.delete(one))
        self._kept = self._kept if left is None else left


def _title(one: KeptCharacter) -> str:
    return _("{player}'s {character}").format(player=one.player, character=words.name(one.character))


def _record(one: KeptCharacter) -> str:
    facts = [
        progress_text(one.character, one.earned),
        ngettext("{count} game", "{count} games", one.games).format(count=one.games),
    ]
    if count := one.immortals:
        facts.append(ngettext("immortal {count} time", "immortal {count} times", count).format(count=count))
    return " · ".join(facts)
