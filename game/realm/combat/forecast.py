"""The right-hand parchments: what a play would do, and what has happened."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate
from typing import TYPE_CHECKING

from art.palette import BONE, FADED, GREEN, INK, RED
from art.realm import melee
from engine.realm.asking import Ask
from engine.realm.combat.blows import Blow, final_harm
from engine.realm.content import kind_of
from engine.realm.terms import DiceTable, Weight
from engine.realm.variants.fumbles import table_for
from game.realm import words
from game.realm.combat import advice, matchups
from game.realm.combat.account import Line
from game.realm.combat.fight import Fight
from game.realm.combat.optional_advice import roll_line
from game.realm.combat.prospects import Prospect
from game.realm.language import _
from game.realm.roll_odds import BAR, table_line
from game.ui import BAR_WIDTH, Rect, Span, Text, Tip, Ui
from game.words import rich

if TYPE_CHECKING:
    from game.realm.combat.reckoning import Reckoning

LEAD, MORE = 22, 22
HEADING, LADDER, TEXT, GAP, INDENT = 30, 80, 17, 7, 30
MARGINS = (24, 22)


@dataclass(frozen=True, slots=True)
class Rung:
    """A step of the harm ladder. A missile's last step is not known until it is rolled."""

    harm: Weight | None
    label: str
    note: Text


@dataclass(frozen=True, slots=True)
class Forecast:
    title: str
    rungs: tuple[Rung, ...]
    kills: bool
    reasons: tuple[Text, ...]
    reckoning: "Reckoning | None" = None

    @classmethod
    def of(cls, prospect: Prospect, kind: str | None) -> "Forecast":
        played = prospect.blow is not None and kind == Ask.MELEE
        shown = prospect if played else advice.strongest(prospect)
        blow = shown.blow if shown and kind not in (Ask.STANCE, Ask.ASSIGN, Ask.DEPLOY) else None
        return cls(
            words.spell_name(blow.spell)
            if blow and blow.spell
            else _("Good to know")
            if not blow
            else _("Your blow")
            if played
            else _("Your strongest blow"),
            _rungs(prospect, blow) if blow else (),
            bool(blow and prospect.killing_rolls(blow)),
            tuple(advice.reasons(prospect, kind)),
        )

    @classmethod
    def of_spell(cls, spell: str, prospect: Prospect | None) -> "Forecast":
        """What it does; and for an Attack spell that is being aimed, what it would do to one foe."""
        card, shown = words.spell_card(spell), prospect and advice.strongest(prospect)
        lines: list[Text] = [
            rich(_("Target: {target}"), target=card.target),
            card.text,
            (Span(card.tip, FADED),),
        ]
        attacks = shown.blows if shown else []
        blow = next(
            (blow for blow in attacks if shown and blow.target == shown.target), next(iter(attacks), None)
        )
        if not (shown and blow):
            return cls(card.name, (), False, tuple(lines))
        kills = bool(shown.killing_rolls(blow))
        return cls(card.name, _rungs(shown, blow), kills, (advice.lethality(shown, blow), *lines[1:]))

    @classmethod
    def of_hireling(cls, fight: Fight, hireling: str, foes: Sequence[str]) -> "Forecast":
        lines = (line for foe in foes for line in matchups.between(fight, hireling, foe))
        order = _("The longer weapon hits first in round 1, later the faster. The dead do not strike back.")
        dice = _("The dice may yet shift and flip the attackers.")
        return cls(_("How they match"), (), False, (*lines, order, dice))

    @property
    def lines(self) -> tuple[Text, ...]:
        return (*(self.reckoning.reasons if self.reckoning else ()), *self.reasons)

    def height(self, ui: Ui, width: float) -> float:
        """Of the whole parchment, at that width."""
        room, odds = width - 2 * MARGINS[0], self.reckoning
        height = sum(ui.measure(line, room, TEXT)[1] + GAP for line in self.lines) + HEADING * bool(
            self.lines
        )
        if odds:
            height += (
                HEADING
                + BAR * len(odds.bars)
                + GAP
                + (ui.measure(odds.lead, room, LEAD)[1] if odds.lead else 0)
            )
        return 2 * MARGINS[1] + (HEADING + LADDER if self.rungs else 0) + height

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect)
        inner = rect.inset(*MARGINS)
        content = self.height(ui, rect.w) - 2 * MARGINS[1]
        if content > inner.h:
            ui.label(_("Scroll for more"), inner.cut_bottom(MORE)[0].moved(0, 6), 15, FADED, "italic", 0.5)
            inner = inner._replace(h=self._whole_lines(ui, inner.w, content, inner.h - MORE + 12))
        with ui.scroll("forecast", inner._replace(w=inner.w + BAR_WIDTH), content) as rest:
            if self.reckoning:
                rest = self._odds(ui, rest, self.reckoning)
            if self.rungs:
                heading, rest = rest.cut_top(HEADING)
                ui.heading(self.title, heading.inset(0 if self.reckoning else 10, 0))
                ladder, rest = rest.cut_top(LADDER)
                self._ladder(ui, ladder)
            if self.lines:
                heading, rest = rest.cut_top(HEADING)
                alone = not (self.rungs or self.reckoning)
                explains = self.rungs or (self.reckoning and self.reckoning.reasons)
                ui.heading(_("Why") if explains else self.title, heading.inset(10 * alone, 0))
            for line in self.lines:
                rest = rest.cut_top(ui.paragraph(line, rest, TEXT), GAP)[1]

    def _whole_lines(self, ui: Ui, width: float, content: float, room: float) -> float:
        """The tallest window whose lower edge falls between two reasons."""
        heights = (ui.measure(line, width, TEXT)[1] + GAP for line in reversed(self.lines))
        edges = (content - below - GAP / 2 for below in accumulate(heights))
        return next((edge for edge in edges if edge <= room), room)

    @staticmethod
    def _odds(ui: Ui, rect: Rect, odds: "Reckoning") -> Rect:
        """Returns the room that is left."""
        heading, rest = rect.cut_top(HEADING)
        ui.heading(odds.title, heading.inset(10, 0), note=odds.note)
        if odds.lead:
            rest = rest.cut_top(ui.paragraph(odds.lead, rest, LEAD))[1]
        for number, bar in enumerate(odds.bars):
            row, rest = rest.cut_top(BAR)
            bar.draw(ui, row, f"odds:{number}")
        return rest.cut_top(GAP)[1]

    def _ladder(self, ui: Ui, rect: Rect) -> None:
        row = rect.centred(min(rect.w, 104 * len(self.rungs)), rect.h)
        cells = _cells(row, [max(48, ui.measure(rung.label, size=15)[0] + 2) for rung in self.rungs])
        for index, (rung, cell) in enumerate(zip(self.rungs, cells, strict=True)):
            colour = "#7a6648" if index < len(cells) - 1 else GREEN if self.kills else RED
            letter = "?" if rung.harm is None else rung.harm.name
            ui.paint(melee.harm_disc, 44, letter, colour, at=(cell.cx, cell.y + 26), size=44)
            if self.kills and index == len(cells) - 1:
                ui.icon("skull", (cell.cx + 21, cell.y + 11), 20, BONE, INK)
            ui.label(rung.label, Rect(cell.x, cell.y + 52, cell.w, 22), 16, INK, align=0.5)
            ui.region(f"rung:{index}", cell, tip=Tip(rung.label, rung.note))
            if index:
                gap = cell.cx - cells[index - 1].cx
                at = cell.cx - gap / 2, cell.y + 26
                ui.paint(melee.arrow, max(2, round(gap - 56)), 0, FADED, at=at, size=50)


def _cells(row: Rect, needs: list[float]) -> list[Rect]:
    """Equal ones, unless that leaves a word too little room."""
    if max(needs) * len(needs) <= row.w:
        return row.columns(len(needs))
    widths = [need * row.w / sum(needs) for need in needs]
    return [row._replace(x=row.x + sum(widths[:at]), w=width) for at, width in enumerate(widths)]


def _rungs(prospect: Prospect, blow: Blow) -> tuple[Rung, ...]:
    """8.4.9e-f, one cause at a time."""
    if blow.harm is None:
        return ()
    if prospect.is_wished(blow):
        return (Rung(Weight.T, _("Your wish"), _("Your next hit does Tremendous harm.")),)
    armed, armored = prospect.fight.weapon_of(prospect.who), prospect.is_armored(blow)
    scale = _("Harm runs Negligible, Light, Medium, Heavy, Tremendous.")
    source = (
        _("Spell") if blow.spell else _("Shape") if prospect.form else _("Weapon") if armed else _("Dagger")
    )
    rungs = [Rung(blow.harm, source, scale)]
    bare = Blow(blow.attacker, blow.target, blow.lane, blow.time, blow.length, blow.harm, blow.stars)
    if blow.stars:
        rungs.append(Rung(final_harm(bare, False), _("Sharp"), _("Each sharpness star adds a level.")))
    if blow.stars and armored:
        label = (
            _("Armor") if prospect.fight.variant.optional_combat else _("Its armor")
        )  # one more rung follows
        rungs.append(Rung(final_harm(bare, True), label, _("Armor cancels one sharpness star.")))
    if blow.strong:
        note = _("A Fight chit stronger than the weapon's weight adds a level.")
        rungs.append(Rung(final_harm(blow, armored), _("Strength"), note))
    if prospect.fight.variant.optional_combat:
        label = _("Missile") if blow.missile else words.name(table_for(blow))
        rungs.append(Rung(None, label, roll_line(prospect, blow)))
    elif blow.fire:
        rungs.append(Rung(None, _("Missile"), _("Your target rolls two plain dice on the Missile table.")))
    elif blow.missile:
        weapon = kind_of(armed.id) if armed and not blow.spell else None
        rolls = table_line(prospect.fight.individuals[prospect.who], DiceTable.MISSILE, weapon)
        rungs.append(Rung(None, _("Missile"), rolls))
    return tuple(rungs)


def in_steps(height: float, step: int) -> int:
    """Each new height of parchment costs a painting."""
    return math.ceil(height / step) * step


@lru_cache(maxsize=2048)
def _height_of(line: Line, width: float) -> float:
    return Ui.measure(line.text, width, TEXT)[1] + GAP if line.icon else HEADING


def _padded(heights: Sequence[float], room: float) -> float:
    """A list's length, with enough to spare that at its end no line is cut by the top edge."""
    total = sum(heights)
    shown = max((tail for tail in accumulate(reversed(heights)) if tail <= room), default=room)
    return total + room - shown if total > room else total


def draw_account(ui: Ui, rect: Rect, lines: Sequence[Line]) -> None:
    """The battle so far, scrolled to its end."""
    width = rect.w - 2 * MARGINS[0] - INDENT
    heights = [_height_of(line, width) for line in lines]
    rect = rect._replace(h=min(rect.h, in_steps(sum(heights) + HEADING + 2 * MARGINS[1], 120)))
    ui.panel(rect)
    heading, inner = rect.inset(*MARGINS).cut_top(HEADING)
    ui.heading(_("What happened"), heading.inset(10, 0))
    # A new height is a new list, which starts at its end.
    window, length = inner._replace(w=inner.w + BAR_WIDTH), _padded(heights, inner.h)
    with ui.scroll(f"account:{rect.h:.0f}", window, length, follow_end=True) as rest:
        for index, (line, height) in enumerate(zip(lines, heights, strict=True)):
            row, rest = rest.cut_top(height)
            if not ui.visible.overlaps(row):
                continue
            if line.icon:
                ui.icon(line.icon, (row.x + 11, row.y + 11), 20, FADED)
                ui.paragraph(line.text, row.cut_left(INDENT)[1], TEXT)
                if line.rule:
                    tip = Tip(
                        _("Rule {number}").format(number=line.rule),
                        _("Click to read the rule behind this line."),
                    )
                    ui.region(
                        f"account:line:{index}",
                        row,
                        partial(ui.remarks.look_up, f"rule:{line.rule}"),
                        tip=tip,
                    )
            else:
                ui.paragraph(line.text, row.moved(0, 5), 16, RED, "title", 0.5)
