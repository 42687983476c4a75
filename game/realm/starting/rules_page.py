"""Every switch, a group at a time; and during a game, those that are on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from art.palette import BRASS, CREAM, FADED, GOLD, INK, RED, TEAL
from engine.realm.terms import DAYS_IN_WEEK
from game.catalog import Choice, Toggle
from game.realm.language import _
from game.realm.starting.agreement import Agreement
from game.realm.starting.rows import draw_switch, height_of
from game.realm.starting.switches import (
    DEFAULTS,
    GROUPS,
    LENGTH,
    RULE_NUMBERS,
    SEVERAL,
    Group,
    Switch,
    in_weeks,
)
from game.screens.page import sheet
from game.session import Session
from game.ui import BAR_WIDTH, Button, Rect, Ui

if TYPE_CHECKING:
    from game.app import App

TAB_HEIGHT, ROW_HEIGHT = 54, 64


def _draw_number(ui: Ui, row: Rect, switch: Switch) -> None:
    ui.label(RULE_NUMBERS[switch.key], row.cut_top(30)[0].cut_right(110)[0], 16, FADED, "italic", 1)


def _another_value(switch: Switch) -> object:
    if isinstance(switch, Choice):
        return next(value for value in switch.labels if value != switch.default)
    return True if isinstance(switch, Toggle) else switch.most


@dataclass
class RulesPage:
    app: "App"
    agreement: Agreement
    change: Callable[[str, Any], object]
    group: Group = GROUPS[0]

    def draw(self, ui: Ui) -> None:
        done = Button("back", _("Done"), self.app.pop, RED, pygame.K_RETURN)
        tabs, body = sheet(ui, _("All the rules"), 1340, 860, [done], self.app.pop).cut_left(300, 40)
        for group in GROUPS:
            tab, tabs = tabs.cut_top(TAB_HEIGHT, 8)
            self._draw_tab(ui, tab, group)
        switches = self.group.switches
        heights = [height_of(ui, switch, body.w) + 6 for switch in switches]
        with ui.scroll(f"rules:{self.group.id}", body._replace(w=body.w + BAR_WIDTH), sum(heights)) as area:
            for switch, height in zip(switches, heights, strict=True):
                row, area = area.cut_top(height)
                value, change = self.agreement.values[switch.key], partial(self.change, switch.key)
                barred = self.agreement.refusal(switch.key, _another_value(switch))
                draw_switch(ui, f"option:{switch.key}", row, switch, value, change, dim=bool(barred))
                _draw_number(ui, row, switch)

    def _draw_tab(self, ui: Ui, rect: Rect, group: Group) -> None:
        region, chosen = f"group:{group.id}", group is self.group
        ui.wash(rect, TEAL if chosen else CREAM if ui.hover == region else FADED + "18", 8, BRASS)
        ui.label(group.title, rect.inset(14, 0).cut_right(40)[1], 19, CREAM if chosen else INK, "bold")
        if count := sum(switch.key in self.agreement.changes for switch in group.switches):
            ui.pill(str(count), (rect.right - 12, rect.cy), GOLD[1], 16, 1)
        ui.region(region, rect, partial(setattr, self, "group", group))


def rules_in_force(options: Mapping[str, Any]) -> list[tuple[Switch, str]]:
    """Each that differs from the basic game, with its title. The length is always among them."""
    counts = options.get("characters_each")
    values = {**DEFAULTS, **options, SEVERAL: bool(counts)}
    found: list[tuple[Switch, str]] = []
    for switch in (one for group in GROUPS for one in group.switches):
        value = values[switch.key]
        if switch is LENGTH:
            found.insert(0, (switch, _("{rule}: {value}").format(rule=switch.label, value=in_weeks(value))))
        elif value == switch.default:
            continue
        elif isinstance(switch, Choice):
            found.append((switch, _("{rule}: {value}").format(rule=switch.label, value=switch.labels[value])))
        else:
            found.append((switch, switch.label))
    return found


@dataclass
class RulesInForce:
    app: "App"
    session: Session

    def draw(self, ui: Ui) -> None:
        view = self.session.view
        options = self.session.match.options
        if not view.variant.is_open_ended:  # it may have been extended
            options["weeks"] = view.last_day // DAYS_IN_WEEK
        rules = rules_in_force(options)
        back = Button("back", _("Back"), self.app.pop, key=pygame.K_RETURN)
        body = sheet(ui, _("Rules in force"), 1000, 240 + ROW_HEIGHT * len(rules), [back], self.app.pop)
        note, body = body.cut_top(28, 12)
        text = _("All else is as in the basic game. The reference has a chapter on the optional rules.")
        ui.label(text, note, 19, FADED, "italic", 0.5)
        with ui.scroll("rules:in-force", body, ROW_HEIGHT * len(rules)) as area:
            for (switch, title), row in zip(rules, area.rows(len(rules)), strict=True):
                ui.wash(row.inset(0, 3), FADED + "18", 8)
                text_area = row.inset(14, 6)
                name, line = text_area.cut_top(28)
                ui.label(title, name, 19, INK, "bold")
                ui.label(switch.note, line, 17, FADED, "italic")
                _draw_number(ui, text_area, switch)
