"""Making a hero, stage by stage."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from art.palette import AMBER, BRASS, CREAM, FADED, GOLD, GREEN, INK, RED, TEAL
from art.widgets import tick_box
from engine.dungeon.careers import creation, suggesting
from engine.dungeon.careers.content import PROFESSIONS
from engine.dungeon.careers.creation import Stage
from engine.dungeon.careers.sheet import LONGEST_NAME, HeroSheet, tidy_name
from engine.dungeon.effects.kits import falls_short
from game.dungeon import words
from game.dungeon.careers import naming, origins
from game.dungeon.careers.card import draw_card
from game.dungeon.careers.roster import attempt
from game.dungeon.careers.shelves import Shelves
from game.dungeon.language import _, ngettext
from game.screens import page
from game.ui import Button, Rect, Ui
from game.words import N_

if TYPE_CHECKING:
    from game.app import App

STAGES = {
    Stage.RACE: ("player", N_("Race"), N_("The race sets Fortune, and the limits of each attribute.")),
    Stage.PROFESSION: ("crossed-swords", N_("Profession"), N_("A party of three needs one of each kind.")),
    Stage.ATTRIBUTES: ("muscle-up", N_("Attributes"), N_("Tests add an attribute to two dice, and need 10.")),
    Stage.SKILLS: ("archery-target", N_("Skills"), N_("Experience will teach more.")),
    Stage.SPELLS: ("tome", N_("Spells"), N_("Each spell gives 2 Mana. Most cost 1 to cast.")),
    Stage.SHOPPING: ("coins", N_("Gear"), N_("The first weapon bought is held. Spare coins are kept.")),
    Stage.NAME: ("quill-ink", N_("Name"), N_("Name and looks do not change how the hero plays.")),
}
CARD_WIDTH = 340


class Making:
    def __init__(
        self, app: "App", others: Sequence[HeroSheet], done: Callable[[HeroSheet], object], lone: bool = False
    ) -> None:
        """Suggestions complement the `others`. `done` is given the hero once it is in the roster."""
        self._app, self._others, self._done = app, others, done
        race = suggesting.race(others)
        calling = suggesting.profession(race, others)
        self.sheet = self._first = creation.begin(race, calling).but(
            likeness=origins.usual_likeness(race, calling)
        )
        if lone:
            self.sheet = self._first = creation.recast(self.sheet.but(lone=True), race, calling)
        self.stage, self._seen = Stage.RACE, {Stage.RACE}
        self._typed = ""
        self._shelves = Shelves()

    @property
    def _stages(self) -> list[Stage]:
        return [one for one in Stage if one is not Stage.SPELLS or PROFESSIONS[self.sheet.profession].spells]

    def _change(self, sheet: HeroSheet) -> None:
        self.sheet = sheet
        if sheet.name != tidy_name(self._typed):
            self._typed = sheet.name

    def _type(self, text: str) -> None:
        self._typed = text
        self.sheet = self.sheet.but(name=tidy_name(text)[:LONGEST_NAME].strip())

    def _go(self, stage: Stage) -> None:
        self.stage = stage
        self._seen.add(stage)
        if stage is Stage.NAME:
            self._app.ui.focus("hero:name")

    def _suggested(self, sheet: HeroSheet, stage: Stage) -> HeroSheet:
        others = self._others
        match stage:
            case Stage.RACE:
                return origins.recast(sheet, suggesting.race(others), sheet.profession)
            case Stage.PROFESSION:
                return origins.recast(sheet, sheet.race, suggesting.profession(sheet.race, others))
            case Stage.ATTRIBUTES:
                return suggesting.attributes(sheet)
            case Stage.SKILLS:
                return suggesting.skills(sheet, others)
            case Stage.SPELLS:
                return suggesting.spells(sheet, others)
            case Stage.SHOPPING:
                return suggesting.shopping(sheet, mindful=True)
        return naming.suggested(sheet, [one.name for one in others])

    def _suggest(self) -> None:
        before, self._shelves = self.sheet, Shelves()
        self._change(self._suggested(before, self.stage))
        if self.sheet == before:
            self._app.ui.toast(_("That is just what would be suggested."))

    def _fill_in(self) -> None:
        """Every stage that is not done."""
        for stage in self._stages:
            if stage in creation.unfinished(self.sheet) or (stage is Stage.SHOPPING and not self.sheet.items):
                self._change(self._suggested(self.sheet, stage))
        self._seen.update(Stage)
        self._go(Stage.NAME)

    def _finish(self) -> None:
        for stage, refusal in creation.unfinished(self.sheet).items():
            self._go(stage)
            self._app.ui.refuse(words.refusal_text(refusal))
            return
        model = creation.model_of(self.sheet)
        idle = [words.name(f"skill:{one}") for one in model.skills if falls_short(model, one)]
        if self.sheet.hands and idle:
            text = _("In this armour, the hero cannot use: {skills}.").format(skills=words.listed(idle))
            self._app.confirm(_("Keep the armour?"), text, _("Yes"), self._keep)
        elif self.sheet.hands:
            self._keep()
        else:
            text = _("This hero has bought no weapon, and will fight with bare hands.")
            self._app.confirm(_("Go unarmed?"), text, _("Yes"), self._keep)

    def _keep(self) -> None:
        if added := attempt(self._app, lambda roster: roster.add(self.sheet)):
            self._app.pop()
            self._done(added)

    def _cancel(self) -> None:
        if self.sheet == self._first:
            self._app.pop()
        else:
            self._app.confirm(
                _("Give up this hero?"), _("Your choices will be lost."), _("Yes"), self._app.pop
            )

    def _buttons(self) -> list[Button]:
        stages = self._stages
        at = stages.index(self.stage)
        back = partial(self._go, stages[at - 1]) if at else self._cancel
        onward = Button("hero:finish", _("Finish"), self._finish, RED, pygame.K_RETURN)
        if at + 1 < len(stages):
            onward = Button("hero:next", _("Next"), partial(self._go, stages[at + 1]), RED, pygame.K_RETURN)
        return [
            Button("hero:cancel", _("Cancel"), self._cancel),
            Button("hero:back", _("Back"), back, disabled=None if at else _("This is the first step.")),
            Button(
                "hero:suggest",
                _("Suggest"),
                self._suggest,
                TEAL,
                tip=_("Makes a sound choice for this step."),
            ),
            Button(
                "hero:rest",
                _("Suggest the rest"),
                self._fill_in,
                TEAL,
                tip=_("Fills in every unfinished step."),
            ),
            onward,
        ]

    def draw(self, ui: Ui) -> None:
        body = page.sheet(ui, _("Make a hero"), min(1700, ui.rect.w - 50), 980, self._buttons())
        ui.hotkey(pygame.K_ESCAPE, self._cancel)
        card, body = body.cut_right(CARD_WIDTH, 26)
        draw_card(ui, card, self.sheet)
        steps, body = body.cut_top(42, 8)
        self._draw_steps(ui, steps)
        line, body = body.cut_top(30, 8)
        text, colour = self._budget()
        used = ui.pill(text, (line.right, line.cy), colour, 18, 1) if text else 0
        ui.label(_(STAGES[self.stage][2]), line.cut_right(used + 12)[1], 19, FADED, "italic")
        if self.stage is Stage.NAME:
            row, body = body.cut_top(44, 14)
            label, field = row.cut_left(naming.LABEL + 3)
            ui.label(_("Name"), label, 20, INK, "bold")
            hint, field = _("Type a name"), field.cut_left(440)[0]
            ui.text_input("hero:name", field, self._typed, self._type, placeholder=hint, limit=LONGEST_NAME)
        pages = {
            Stage.RACE: origins.draw_races,
            Stage.PROFESSION: origins.draw_professions,
            Stage.ATTRIBUTES: origins.draw_attributes,
            Stage.SKILLS: self._shelves.draw_skills,
            Stage.SPELLS: self._shelves.draw_spells,
            Stage.SHOPPING: self._shelves.draw_shop,
            Stage.NAME: naming.draw_likeness,
        }
        pages[self.stage](ui, body, self.sheet, self._change)

    def _budget(self) -> tuple[str, str]:
        sheet = self.sheet
        match self.stage:
            case Stage.ATTRIBUTES:
                left = creation.points_left(sheet)
                text = ngettext("{count} point to spend", "{count} points to spend", left)
            case Stage.SKILLS | Stage.SPELLS:
                left = (creation.picks_left if self.stage is Stage.SKILLS else creation.spells_left)(sheet)
                text = ngettext("{count} left to choose", "{count} left to choose", left)
            case Stage.SHOPPING:
                left = sheet.coins
                text = ngettext("{count} coin to spend", "{count} coins to spend", left)
            case _:
                return "", INK
        return text.format(count=left), AMBER if left else GREEN

    def _draw_steps(self, ui: Ui, row: Rect) -> None:
        stages, lacking = self._stages, creation.unfinished(self.sheet)
        for stage, cell in zip(stages, row.columns(len(stages), 6), strict=True):
            region, now, (icon, title, _hint) = f"step:{stage}", stage is self.stage, STAGES[stage]
            ui.wash(
                cell, TEAL if now else CREAM if ui.hovers(region) else FADED + "18", 8, INK if now else BRASS
            )
            mark, label = cell.inset(9, 0).cut_left(24, 6)
            if stage in self._seen and stage not in lacking and not now:
                ui.paint(tick_box, 20, True, at=(mark.x + 2, mark.cy - 10), bounds=(-4, -6, 32, 32))
            else:
                ui.icon(icon, mark.centre, 22, GOLD if now else FADED)
            ui.label(_(title), label, 18, CREAM if now else INK, "bold")
            ui.region(region, cell, partial(self._go, stage))
