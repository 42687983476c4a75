"""The odds of an attack or a spell, with every modifier named."""

from collections.abc import Sequence

from art.palette import FADED, GREEN, INK, RED
from engine.dungeon.combat import arms
from engine.dungeon.effects import asking
from engine.dungeon.effects.status import Term
from engine.dungeon.terms import USUAL_TARGET
from engine.dungeon.views import View
from game.dungeon import words
from game.dungeon.intents import Strike
from game.dungeon.language import _, ngettext
from game.dungeon.panels.rolls import signed, sum_of
from game.dungeon.panels.sheets import item_source
from game.ui import Card, Rect, Span, Ui

WIDTH, SIZE, BAR = 312, 17, 46
Line = tuple[Span, ...]


def means_of(strike: Strike) -> str:
    how, what = strike.choice.how, strike.choice.what
    return what if how == arms.POWER else f"spell:{what}" if how == arms.SPELL else item_source(what)


def forecast_card(ui: Ui, view: View, strike: Strike) -> Card:
    forecast, target = strike.forecast, view.figures.get(strike.choice.at)
    name = words.name(means_of(strike))
    title = _("{means} on {target}").format(means=name, target=words.name(target.id)) if target else name
    label = {arms.SPELL: _("To cast"), arms.POWER: _("To work")}.get(strike.choice.how, _("To hit"))
    rows: list[Line | tuple[str, float, str]] = [(label, forecast.chance, GREEN), *_rolling(strike)]
    if forecast.count:
        rows += [(_("To knock out"), forecast.kill, RED)] * bool(target) + _wounding(view, strike)
    heights = [BAR if isinstance(row[0], str) else ui.measure(_line(row), WIDTH, SIZE)[1] + 4 for row in rows]
    head = ui.measure(title, WIDTH, 19, "title")[1] + 2

    def draw(rect: Rect) -> None:
        ui.paragraph(title, rect, 19, INK, "title")
        rest = rect.cut_top(head)[1]
        for row, height in zip(rows, heights, strict=True):
            place, rest = rest.cut_top(height)
            match row:
                case (str(text), float(chance), str(colour)):
                    ui.odds(text, round(chance, 2), place, colour)
                case _:
                    ui.paragraph(_line(row), place, SIZE)

    return Card(WIDTH, head + sum(heights), draw)


def _line(row: Sequence[object]) -> Line:
    return tuple(span for span in row if isinstance(span, Span))


def _summed(text: str, terms: Sequence[Term]) -> Line:
    return Span(text + " ", bold=True), Span(f"({sum_of(terms)})" if sum_of(terms) else "", FADED)


def _rolling(strike: Strike) -> list[Line]:
    forecast, bonus = strike.forecast, signed(asking.total(strike.forecast.terms))
    if forecast.automatic:
        return [(Span(_("The target cannot defend itself.")),)]
    if strike.choice.how == arms.POWER:
        return []
    if strike.choice.how != arms.MELEE:
        text = _("Two dice {bonus} must reach {target}").format(bonus=bonus, target=USUAL_TARGET)
        return [_summed(text, forecast.terms)]
    against = _("against two dice {bonus}").format(bonus=signed(asking.total(forecast.defence)))
    ties = _("A tie hits.") if forecast.wins_ties else _("A tie misses.")
    return [
        _summed(_("Two dice {bonus}").format(bonus=bonus), forecast.terms),
        (*_summed(against, forecast.defence), Span(" " + ties)),
    ]


def _wounding(view: View, strike: Strike) -> list[Line]:
    forecast = strike.forecast
    dice = ngettext("{count} damage die", "{count} damage dice", forecast.count).format(count=forecast.count)
    lines = [
        _summed(dice, forecast.dice),
        _summed(_("wounding on {needs}+").format(needs=forecast.needs), forecast.armour),
    ]
    if forecast.block:
        lines.append((Span(_("It blocks on {needs}+.").format(needs=forecast.block)),))
    for toll in forecast.tolls:
        if toll.wounds and (figure := view.figures.get(toll.who)):
            text = _("{who} loses {wounds:.1f} of {left} Vitality on average.").format(
                who=words.name(toll.who), wounds=toll.wounds, left=asking.vitality_left(view, figure)
            )
            lines.append((Span(text, RED if figure.is_hero else None, bold=figure.is_hero),))
    return lines
