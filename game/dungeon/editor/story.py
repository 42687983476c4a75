"""The page for all of an adventure that is not on its map."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from art.palette import FADED, INK, RED
from engine.dungeon.adventures.generator import TURNS_PER_SECTION
from engine.dungeon.adventures.homemade import LONGEST_BRIEFING, LONGEST_TITLE
from engine.dungeon.adventures.review import WITH_OBJECTIVES
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.effects.terms import Attribute
from game.dungeon import words
from game.dungeon.editor import changes
from game.dungeon.editor.wording import MISSIONS
from game.dungeon.editor.work import Work
from game.dungeon.language import _
from game.screens.page import sheet
from game.ui import Button, Rect, Ui

if TYPE_CHECKING:
    from game.app import App

TESTS = (Attribute.DEXTERITY, Attribute.INTELLIGENCE, Attribute.STRENGTH, Attribute.COURAGE)
MOST_TURNS, MOST_COINS, MOST_EXPERIENCE, MOST_RESERVE = 999, 500, 5, 99


class Story:
    def __init__(self, app: "App", work: Work) -> None:
        self._app, self._work = app, work
        self._wants_title = not work.adventure.title

    def _set(self, field: str, value: object) -> None:
        self._work.change(field, sheet=self._work.sheet.model_copy(update={field: value}))

    def _set_in(self, part: str, field: str, value: object) -> None:
        changed = getattr(self._work.sheet, part).model_copy(update={field: value})
        self._work.change(field, sheet=self._work.sheet.model_copy(update={part: changed}))

    def _write(self, field: str, text: str) -> None:
        self._work.change(field, **{field: text})

    def draw(self, ui: Ui) -> None:
        done = Button("story:done", _("Done"), self._app.pop, RED, pygame.K_RETURN)
        body = sheet(ui, _("Story and mission"), 1340, 680, [done], self._app.pop)
        if self._wants_title and not ui.gestures.keys:  # or the key that opened the page would be typed
            self._wants_title = False
            ui.focus("story:title")
        left, right = body.columns(2, 56)
        self._draw_texts(ui, left)
        self._draw_rules(ui, right)

    def _draw_texts(self, ui: Ui, rect: Rect) -> None:
        work, plan = self._work, self._work.sheet
        fields = (
            ("title", _("Title"), LONGEST_TITLE, _("Name your adventure")),
            ("briefing", _("Briefing"), LONGEST_BRIEFING, _("What the heroes are told before they set out")),
        )
        for field, label, limit, prompt in fields:
            text = getattr(work.adventure, field)
            head, rect = rect.cut_top(24, 6)
            ui.heading(label, head, note=f"{len(text)}/{limit}")
            place, rect = rect.cut_top(42, 14)
            ui.text_input(
                f"story:{field}", place, text, partial(self._write, field), placeholder=prompt, limit=limit
            )
        factions = {name: words.name(f"faction:{name}") for name in FACTIONS}
        foot, rect = rect.cut_bottom(ui.chips_height(factions, rect.w) + 104)
        with ui.clip(rect):
            ui.paragraph(work.adventure.briefing, rect, 19, FADED, "italic")
        foot = _chips(ui, "faction", foot, _("Enemies"), factions, plan.faction, self._set_faction)
        ui.paragraph(words.flavour(f"faction:{plan.faction}"), foot, 17, FADED, "italic")

    def _set_faction(self, faction: str) -> None:
        self._work.change(sheet=changes.with_faction(self._work.sheet, faction))

    def _set_mission(self, kind: str) -> None:
        self._work.change(sheet=changes.with_mission(self._work.sheet, kind))

    def _draw_rules(self, ui: Ui, rect: Rect) -> None:
        plan = self._work.sheet
        mission, aim, reward = plan.mission, partial(self._set_in, "mission"), partial(self._set_in, "reward")
        missions = {kind: _(label) for kind, label in MISSIONS.items()}
        rect = _chips(ui, "mission", rect, _("Mission"), missions, mission.kind, self._set_mission)
        if mission.kind in WITH_OBJECTIVES:
            tests = {one: words.name(f"attribute:{one}") if one else _("No test") for one in (None, *TESTS)}
            rect = _chips(
                ui, "test", rect, _("Test at each objective"), tests, mission.test, partial(aim, "test")
            )
        row, rect = rect.cut_top(36, 12)
        usual, limit = TURNS_PER_SECTION * max(1, len(plan.sections)), mission.turn_limit
        stepper, beside = row.cut_right(190, 12)
        ui.toggle(
            "story:timed",
            beside,
            _("Turn limit"),
            bool(limit),
            lambda on: aim("turn_limit", usual if on else None),
        )
        if limit:
            _stepper(ui, "turns", stepper, limit, 1, MOST_TURNS, 5, partial(aim, "turn_limit"))
        head, rect = rect.cut_top(24, 6)
        ui.heading(_("Reward"), head, note=_("paid in a career"))
        numbers = (
            ("coins", _("Coins for the party"), plan.reward.coins, MOST_COINS, 5),
            ("experience", _("Experience for each hero"), plan.reward.experience, MOST_EXPERIENCE, 1),
        )
        for field, label, value, most, step in numbers:
            row, rect = rect.cut_top(36, 8)
            _stepper(ui, field, _labelled(ui, row, label), value, 0, most, step, partial(reward, field))
        head, rect = rect.cut_top(4)[1].cut_top(24, 6)
        ui.heading(_("Dark Player"), head)
        row, rect = rect.cut_top(36, 8)
        place = _labelled(ui, row, _("Extra Reserve"))
        _stepper(
            ui, "reserve", place, plan.reserve, -MOST_RESERVE, MOST_RESERVE, 1, partial(self._set, "reserve")
        )
        tip = _("Otherwise each is paid for when the heroes meet it, if the Reserve allows.")
        label = _("Pay for set creatures and traps at the start")
        ui.toggle(
            "story:prepaid", rect.cut_top(36)[0], label, plan.prepaid, partial(self._set, "prepaid"), tip=tip
        )


def _labelled(ui: Ui, row: Rect, label: str) -> Rect:
    place, beside = row.cut_right(190, 12)
    ui.label(label, beside, 19, INK, "bold")
    return place


def _stepper(
    ui: Ui, id: str, rect: Rect, value: int, low: int, high: int, step: int, change: Callable[[int], object]
) -> None:
    """It goes by `step`, and stops at its limits."""

    def go(to: int) -> None:
        change(max(low, min(high, (value // step + 1 if to > value else (value - 1) // step) * step)))

    ui.stepper(f"story:{id}", rect, value, low, high, go, text=str(value).replace("-", "−"))


def _chips(
    ui: Ui,
    id: str,
    rect: Rect,
    title: str,
    labels: Mapping[Any, str],
    chosen: Any,
    change: Callable[[Any], object],
) -> Rect:
    """Returns the room that is left."""
    head, rest = rect.cut_top(24, 6)
    ui.heading(title, head)
    return rest.cut_top(ui.chips(f"story:{id}", rest, labels, chosen, change), 14)[1]
