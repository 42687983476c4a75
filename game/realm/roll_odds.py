"""The exact chances of rolls, in words and as bars."""

from typing import NamedTuple

from art.palette import FADED, GREEN, RED, VIOLET
from engine.realm.content import table_row
from engine.realm.effects import Roll
from engine.realm.odds import total_chances
from engine.realm.terms import DiceTable
from engine.realm.views import IndividualView
from game.realm import words
from game.realm.language import _, ngettext
from game.ui import Hint, Rect, Span, Ui

BAR = 42
SPELL_TABLES = {
    "curse": DiceTable.CURSES,
    "lost": DiceTable.LOST,
    "power_of_the_pit": DiceTable.POWER_OF_THE_PIT,
    "small_blessing": DiceTable.WISHES,
    "transform": DiceTable.TRANSFORM,
    "violent_storm": DiceTable.VIOLENT_STORM,
    "world_fades": DiceTable.HIDE,
}
FOLLOW_UPS = {
    "curse": DiceTable.CURSES,
    "wish": DiceTable.WISHES,
    "power_of_the_pit": DiceTable.POWER_OF_THE_PIT,
}
"""The results that lead to another roll."""


class Bar(NamedTuple):
    """A `figure` stands in for the percentage."""

    label: str
    chance: float
    colour: str = GREEN
    tip: Hint = None
    figure: str = ""

    def draw(self, ui: Ui, rect: Rect, id: str) -> None:
        colour = self.colour if self.chance else FADED
        ui.odds(
            self.label, self.chance, rect._replace(h=BAR - 2), colour, self.figure or percent(self.chance)
        )
        if self.tip:
            ui.region(id, rect._replace(h=BAR), tip=self.tip)


def percent(chance: float) -> str:
    """Only what cannot happen is 0%, and only what must happen is 100%."""
    chance = round(chance, 9)
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def outcome_name(table: DiceTable, result: str, amount: int) -> str:
    if table is DiceTable.MISSILE:
        return _("Harm {change}").format(change=words.number(amount, signed=True))
    if table is DiceTable.LOST:
        return _("Clearing {number}").format(number=amount)
    if table is DiceTable.VIOLENT_STORM:
        return ngettext("{count} phase lost", "{count} phases lost", amount).format(count=amount)
    if table is DiceTable.HIDE:
        return _("Hidden") if result == "hidden" else _("Not hidden")
    return words.name(result)


def table_bars(who: IndividualView, table: DiceTable, weapon: str | None = None) -> list[Bar]:
    """Each result that he can roll."""
    chances: dict[str, float] = {}
    for total, chance in total_chances(who.effects, Roll(table, who.place, weapon)).items():
        row = table_row(table, total)
        name = outcome_name(table, row.result, row.amount)
        chances[name] = chances.get(name, 0) + chance
    colour = RED if table is DiceTable.POWER_OF_THE_PIT else VIOLET
    return [Bar(name, chance, colour) for name, chance in chances.items() if chance]


def table_line(who: IndividualView, table: DiceTable, weapon: str | None = None) -> tuple[Span, ...]:
    bars = table_bars(who, table, weapon)
    results = ", ".join(f"{bar.label}\u00a0({percent(bar.chance)})" for bar in bars)
    return Span(f"{words.name(table)}: ", bold=True), Span(results + ".")
