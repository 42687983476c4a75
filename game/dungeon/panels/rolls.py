"""The dice in the tray, each roll with its sum spelt out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from art.palette import BRASS, CREAM, GLOW
from art.widgets import PALE
from engine.dungeon.careers.sheet import is_hero
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.dark.content import CREATURES
from engine.dungeon.dice import Roll
from engine.dungeon.effects.status import Term
from engine.dungeon.terms import design_of
from engine.dungeon.views import View
from game.dungeon import sprites, words
from game.dungeon.language import _
from game.dungeon.playback import MOST_ROLLS, Playback
from game.ui import Rect, Ui, dice_roll

LONG_SHOT = 0.25
GOOD, BAD, DULL = "#a6dc8c", "#ff8f78", "#8f8574"
DICE_WIDTH, VERDICT_WIDTH, DIE = 150, 128, 34


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def sum_of(terms: Sequence[Term]) -> str:
    return ", ".join(f"{words.name(term.source)} {signed(term.by)}" for term in terms if term.by)


def draw_rolls(ui: Ui, rect: Rect, rolls: Sequence[Roll], playback: Playback) -> None:
    """The last one tumbles, if it is just now being shown."""
    beat = playback.beat
    for roll, row in zip(rolls[-MOST_ROLLS:], rect.rows(MOST_ROLLS, 4), strict=False):
        fresh = beat is not None and getattr(beat.event, "roll", None) is roll
        ui.wash(row, "#00000048", 8, BRASS + "50")
        face, rest = row.inset(8, 2).cut_left(44, 10)
        verdict, rest = rest.cut_right(VERDICT_WIDTH, 6)
        dice, rest = rest.cut_right(max(DICE_WIDTH * roll.each, 100), 6)
        title, working = rest.inset(0, 3).rows(2)
        name = words.purpose(roll.purpose)
        if _is_ours(roll.who) or design_of(roll.who) in CREATURES:
            sprites.figure(ui, design_of(roll.who), face.centre, 42)
            name = _("{who}: {roll}").format(who=words.name(roll.who), roll=name)
        ui.label(name, title, 18, CREAM, "bold")
        ui.label(_working(roll), working, 16, PALE, "italic")
        ui.region(f"roll:{row.y:.0f}", row, tip=_working(roll) or None)
        tumbling = fresh and playback.rolling
        _draw_dice(ui, dice, roll, beat.number if beat and fresh else None, tumbling)
        if not tumbling:
            _draw_verdict(ui, verdict, roll)


def _is_ours(figure: str) -> bool:
    return is_hero(figure) or design_of(figure) in COMPANIONS


def _working(roll: Roll) -> str:
    if roll.each:
        return _("Each die needs {target} or more").format(target=roll.target) if roll.target else ""
    return sum_of(roll.terms)


def _draw_dice(ui: Ui, rect: Rect, roll: Roll, key: int | None, tumbling: bool) -> None:
    across = len(roll.dice) if len(roll.dice) <= 5 else (len(roll.dice) + 1) // 2
    lines = [roll.dice[start : start + across] for start in range(0, len(roll.dice), max(1, across))]
    for index, (line, row) in enumerate(zip(lines, rect.rows(len(lines)), strict=True)):
        size = round(min(DIE, row.h - 3, row.w / across / 1.3))
        missed = (roll.each and not tumbling and die < (roll.target or 0) for die in line)
        colours = [DULL if miss else CREAM for miss in missed]
        dice_roll(ui, (key, index, row.y), row.centre, line, size, colours, still=key is None)


def _draw_verdict(ui: Ui, rect: Rect, roll: Roll) -> None:
    top, bottom = rect.inset(0, 2).cut_top(28)
    well, badly = (GOOD, BAD) if _is_ours(roll.who) else (BAD, GOOD)
    if roll.each and roll.target:
        total = _("{hits} of {dice}").format(hits=roll.hits, dice=len(roll.dice))
        ui.label(total, rect, 24, GLOW if roll.hits else PALE, "bold", 0.5)
        return
    if roll.fumble or roll.double_six:
        remark, colour = (_("Fumble"), badly) if roll.fumble else (_("Double six"), well)
    elif roll.target is None:
        remark, colour = "", GLOW
    else:
        text = _("Reaches {target}") if roll.passed else _("Short of {target}")
        remark, colour = text.format(target=roll.target), well if roll.passed else badly
    ui.label(str(roll.total), top if remark else rect, 28, colour, "bold", 0.5)
    ui.label(remark, bottom, 16, colour, "italic", 0.5)


def prospect(
    view: View, hero: str, roll: Roll, *, suffered: bool = False, wins_ties: bool = False
) -> tuple[str, bool]:
    """What rolling one of the pending rolls again would do for a hero, and whether that is promising."""
    mine = roll.who == hero and not suffered
    if roll.each:
        each = min(1.0, max(0, 7 - (roll.target or 0)) / 6)
        if len(roll.dice) > 1:
            text = _("{hits} now, {usual:.1f} on average")
            usual = each * len(roll.dice)
            return text.format(hits=roll.hits, usual=usual), usual > roll.hits if mine else usual < roll.hits
        passes = each
    else:
        throws = [replace(roll, dice=dice) for dice in product(range(1, 7), repeat=len(roll.dice))]
        rival = next((other for other in view.rolls if other is not roll), None)
        if roll.target is None and rival:
            better = [
                wins_ties if one.rank == rival.rank else (one.rank > rival.rank) == mine for one in throws
            ]
            return _outlook(_("{chance:.0%} to come out ahead"), sum(better) / len(throws))
        if roll.target is None:
            higher = sum(one.total > roll.total for one in throws) / len(throws)
            return _("{chance:.0%} to roll higher").format(chance=higher), True
        passes = sum(one.passed for one in throws) / len(throws)
    text = _("{chance:.0%} to succeed") if mine else _("{chance:.0%} that it fails")
    return _outlook(text, passes if mine else 1 - passes)


def _outlook(text: str, chance: float) -> tuple[str, bool]:
    return text.format(chance=chance), chance >= LONG_SHOT
