"""Magic Realm's new-game screen: five presets and a few options, with every switch a click behind them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import engine
from art.palette import FADED, INK, RED, TEAL
from engine import OptionError
from engine.realm.variants import Scope
from engine.realm.variants.several import first_seats
from game.catalog import GameEntry, Preset
from game.errors import explain
from game.realm import words
from game.realm.language import _, ngettext
from game.realm.starting import careers
from game.realm.starting.agreement import Agreement
from game.realm.starting.presets import LEARNING
from game.realm.starting.rows import draw_switch, height_of
from game.realm.starting.rules_page import RulesPage
from game.realm.starting.shelves import CharacterShelf, PresetShelf, attempt
from game.realm.starting.switches import IMPROVISE, LENGTH, QUICK, SCOPE, SEVERAL
from game.realm.words.scopes import SCOPES
from game.screens.new_game import NewGame
from game.seating import Seating
from game.seed_code import CodeError, Deal
from game.ui import Button, Rect, Ui

if TYPE_CHECKING:
    from game.app import App

IN_SIGHT = (SCOPE, LENGTH, IMPROVISE, QUICK)
_KEYS_IN_SIGHT = {switch.key for switch in IN_SIGHT}
MOST_NAMED = 4


def _behind(options: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in options.items() if key not in _KEYS_IN_SIGHT}


class RealmForm(NewGame):
    """Here `players` are people and computers, each with one or more of the engine's seats."""

    def __init__(self, app: "App", entry: GameEntry, code: str = "") -> None:
        self.agreement = Agreement()
        self.counts = [2] * entry.seats[-1]
        """How many characters each player has, if they have several."""
        super().__init__(app, entry, code)
        self._recognise_preset()

    # ---- the rules
    def _characters_each(self) -> list[int]:
        return self.counts[: self.players] if self.agreement.values[SEVERAL] else [1] * self.players

    def _options(self) -> dict[str, Any]:
        counts = self._characters_each()
        while counts[-1:] == [1]:
            counts.pop()
        rules = {key: value for key, value in self.agreement.values.items() if key != SEVERAL}
        return {**self.entry.table_options, **rules, "characters_each": counts}

    def _recognise_preset(self) -> None:
        """By the switches that are out of sight. Only Learning may leave part of the game out."""
        changes, whole = self.agreement.changes, self.agreement.values[SCOPE.key] == Scope.EVERYTHING
        fitting = (one for one in self.entry.presets if _behind(one.options) == _behind(changes))
        self.preset = next((one for one in fitting if whole or one is LEARNING), None)

    def change(self, key: str, value: Any) -> None:
        refusal = self.agreement.refusal(key, value)
        if key == "solitaire" and value and self.players > 1:
            refusal = explain(OptionError("solitaire-players"))
        if refusal:
            self.app.ui.refuse(refusal)
            return
        if dropped := self.agreement.set(key, value):
            named = words.listed(dropped) if len(dropped) <= MOST_NAMED else str(len(dropped))
            self.app.ui.toast(_("Rules switched off, as they no longer apply: {rules}.").format(rules=named))
        self._recognise_preset()

    def load(self, options: Mapping[str, Any]) -> list[str]:
        unknown = self.agreement.load(options)
        if self.agreement.values["solitaire"]:
            self.players = 1
        self._recognise_preset()
        return unknown

    def _set_preset(self, preset: Preset) -> None:
        self.load({QUICK.key: self.agreement.values[QUICK.key], **preset.options})

    def _set_players(self, players: int) -> None:
        self.players = players
        if players > 1 and self.agreement.values["solitaire"]:
            self.change("solitaire", False)
            self.app.ui.toast(_("The solitaire rules are for one player, so they are now off."))

    def _take_options(self, deal: Deal) -> None:
        counts = deal.options["characters_each"]
        self.load({**deal.options, SEVERAL: bool(counts), QUICK.key: self.agreement.values[QUICK.key]})
        if counts:
            self.counts = [*counts, *[1] * (len(self.counts) - len(counts))]
            self.players = max(self.players, len(counts))

    # ---- drawing
    def _draw_seat(self, ui: Ui, rect: Rect, seat: int) -> None:
        if self.agreement.values[SEVERAL]:
            stepper, rect = rect.cut_right(116, 8)
            count, change = self.counts[seat], partial(self.counts.__setitem__, seat)
            most = max(count, self.entry.seats[-1] - sum(self._characters_each()) + count)
            ui.stepper(f"characters:{seat}", stepper.inset(0, 3), count, 1, most, change, text=f"×{count}")
        super()._draw_seat(ui, rect, seat)

    def _draw_options(self, ui: Ui, rect: Rect) -> None:
        head, rest = rect.cut_top(24, 10)
        ui.heading(_("Options"), head)
        values = self.agreement.values
        for switch in (replace(SCOPE, note=_(SCOPES[Scope(values[SCOPE.key])][1])), *IN_SIGHT[1:]):
            row, rest = rest.cut_top(height_of(ui, switch, rest.w))
            name = "preset" if switch.key == SCOPE.key else f"option:{switch.key}"
            draw_switch(ui, name, row, switch, values[switch.key], partial(self.change, switch.key))
        row, rest = rest.cut_bottom(46, 6)
        self._draw_summary(ui, rest.cut_bottom(26)[0])
        buttons = self._buttons()
        for button, place in zip(buttons, row.columns(len(buttons), 12), strict=True):
            button.draw(ui, place)

    def _draw_summary(self, ui: Ui, rect: Rect) -> None:
        if fault := self.agreement.fault:
            ui.label(fault, rect, 17, RED, "bold")
        elif count := len(_behind(self.agreement.changes)):
            text = ngettext("{count} more rule is set.", "{count} more rules are set.", count)
            ui.label(text.format(count=count), rect, 17, INK, "italic")
        else:
            ui.label(_("No optional rules are on."), rect, 17, FADED, "italic")

    def _buttons(self) -> list[Button]:
        app = self.app
        buttons = [
            Button(
                "rules",
                _("All the rules"),
                lambda: app.push(RulesPage(app, self.agreement, self.change)),
                TEAL,
            ),
            Button(
                "own-presets",
                _("Your presets"),
                lambda: app.push(PresetShelf(app, self.agreement, self.load)),
            ),
        ]
        if self.agreement.values["extended_development"]:
            buttons.append(Button("kept", _("Characters"), lambda: app.push(CharacterShelf(app))))
        return buttons

    # ---- starting
    def _begin(self, seating: Seating, options: Mapping[str, Any]) -> None:
        if fault := self.agreement.fault:
            self.app.ui.refuse(fault)
            return
        counts, options, notes = self._characters_each(), dict(options), {}
        players = [player for player, count in enumerate(counts) for _character in range(count)]
        if len(players) > self.players:
            computers = [seat for seat, player in enumerate(players) if player in seating.computers]
            seating = Seating(
                names=list(map(seating.name, players)), open_table=seating.open_table, computers=computers
            )
        if options["extended_development"] and self.app.folders:
            file = careers.Careers(self.app.folders)
            if (kept := attempt(self.app, file, file.entries)) is None:
                return
            names = {seat: seating.name(seat) for seat in first_seats(counts, len(players))}
            options["careers"], notes[careers.NOTE] = careers.brought_by(kept, names)
        try:
            match = engine.new_match(self.entry.id, len(players), self._chosen_seed(), options)
        except (OptionError, CodeError) as error:
            self.app.ui.refuse(explain(error))
        else:
            match.notes.update(notes)
            seating.write_to(match)
            self.app.play(match)
