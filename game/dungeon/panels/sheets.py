"""A figure's sheet, for the side panel and for a right click."""

import math
from functools import partial

from art.palette import FADED, GREEN, INK, RED
from engine.dungeon.careers.sheet import Injury
from engine.dungeon.dark.content import CREATURES
from engine.dungeon.effects import asking
from engine.dungeon.effects.kits import falls_short
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.terms import design_of
from engine.dungeon.views import View
from game.dungeon import sprites, words
from game.dungeon.language import _, pgettext
from game.dungeon.panels.rolls import sum_of
from game.dungeon.words import careers
from game.ui import Card, Rect, Span, Tip, Ui
from game.ui.canvas import spans_of

SHOWN = (
    *(Attribute.MOVE, Attribute.MELEE, Attribute.SHOOTING, Attribute.STRENGTH, Attribute.ARMOUR),
    *(Attribute.AGILITY, Attribute.COURAGE, Attribute.DEXTERITY, Attribute.PERCEPTION),
    Attribute.INTELLIGENCE,
)
HEAD, ROW, COLUMNS, TILE, CARD_WIDTH = 56, 22, 3, 34, 340
GRID = math.ceil(len(SHOWN) / COLUMNS) * ROW
HEIGHT = HEAD + GRID + TILE + 14


def tip_of(source: str) -> Tip:
    sort = words.subtitle(source)
    text = Span(sort and sort + ". ", FADED, bold=True), Span(words.describe(source))
    return Tip(words.name(source), text, sprites.icon_of(source))


def tip_for(figure: Figure, source: str) -> Tip:
    """With a warning, if it is a skill that the figure cannot use."""
    tip = tip_of(source)
    if not (source.startswith("skill:") and falls_short(figure, source.removeprefix("skill:"))):
        return tip
    warning = _("This hero falls short of that, with its armour counted, so the skill does nothing.")
    return Tip(tip.title, (*spans_of(tip.text), Span(" " + warning, RED, bold=True)), tip.icon)


def short_name(attribute: Attribute) -> str:
    if attribute is Attribute.MELEE:
        return pgettext("at most 9 letters", "Melee")
    return words.name(f"attribute:{attribute}")


def item_source(item: str) -> str:
    return f"item:{design_of(item)}"


def role(figure: Figure) -> str:
    if figure.status.guise:
        return words.name(figure.status.guise.form)
    if figure.owner:
        return _("Follows {hero}").format(hero=words.name(figure.status.keeper or figure.owner))
    if figure.is_hero:
        return f"{words.name(figure.race)} · {words.name(figure.profession)}"
    level = _("Leader") if figure.leader else (_("Troop"), _("Elite"), _("Champion"))[figure.level - 1]
    return f"{level} · {words.name('behaviour:' + CREATURES[figure.kind].behaviour)}"


def borne(view: View, figure: Figure) -> list[str]:
    """The sources of its conditions, and of whatever else it bears for a while."""
    conditions = [f"condition:{one}" for one in asking.conditions(view, figure)] if figure.here else []
    return list(dict.fromkeys([*conditions, *(one.source for one in figure.status.lasting if one.effects)]))


def draw_sheet(ui: Ui, rect: Rect, view: View, figure: Figure) -> None:
    rest = _draw_figures(ui, rect, view, figure)
    tips = {
        f"injury:{one.kind}": Tip(careers.injury_name(one), careers.injury_text(one), "broken-bone")
        for one in _injuries(view, figure)
    }
    sources = [*borne(view, figure), *tips, *(f"skill:{skill}" for skill in figure.skills)]
    row = rest.cut_top(TILE)[0]
    step = min(TILE + 5, (row.w - TILE) / max(1, len(sources) - 1))
    for index, source in enumerate(sources):
        place = Rect(row.x + index * step, row.y, TILE, TILE)
        sprites.tile(ui, source, place)
        ui.region(f"sheet:{source}", place, tip=tips.get(source) or partial(tip_for, figure, source))


def _injuries(view: View, figure: Figure) -> list[Injury]:
    return [one for sheet in view.sheets if sheet.id == figure.id for one in sheet.injuries]


def _draw_figures(ui: Ui, rect: Rect, view: View, figure: Figure) -> Rect:
    """The name and the attributes. Returns what is left."""
    head, rest = rect.cut_top(HEAD, 6)
    face, head = head.cut_left(HEAD, 12)
    sprites.portrait(ui, sprites.kind_of(figure), face)
    title, remark = head.cut_top(32)
    ui.label(words.name(figure.id), title, 24, INK, "title")
    ui.label(role(figure), remark, 17, FADED, "italic")
    grid, rest = rest.cut_top(GRID, 8)
    cells: list[Rect] = []
    for row in grid.inset(-6, 0).rows(GRID // ROW):
        first, others = row.cut_left(row.w * 0.35)
        cells += first, *others.cut_left(others.w * 0.475)
    for attribute, cell in zip(SHOWN, cells, strict=False):
        value, source = asking.attribute(view, figure, attribute), f"attribute:{attribute}"
        usual = getattr(figure.attributes, attribute, value)
        colour = INK if value == usual else GREEN if value > usual else RED
        arrow = "" if value == usual else "↑" if value > usual else "↓"
        _draw_cell(ui, cell, short_name(attribute), arrow + str(value).replace("-", "−"), colour)
        ui.region(f"sheet:{source}", cell, tip=partial(_attribute_tip, view, figure, attribute))
    if figure.is_hero and not figure.owner:
        coins, load = cells[-2:]
        _draw_cell(ui, coins, _("Coins"), str(figure.coins), INK)
        weight, most = gear.load_of(figure), gear.capacity_of(figure)
        _draw_cell(ui, load, _("Load"), f"{weight}/{most}", RED if weight > most else INK)
        ui.region("sheet:load", load, tip=_("A hero who carries too much is stunned."))
    return rest


def _draw_cell(ui: Ui, cell: Rect, label: str, value: str, colour: str) -> None:
    cell = cell.inset(6, 0)
    used = ui.label(value, cell, 18, colour, "bold", 1)
    ui.label(label, cell._replace(w=cell.w - used - 2), 16, FADED)


def _attribute_tip(view: View, figure: Figure, attribute: Attribute) -> Tip:
    source, terms = f"attribute:{attribute}", asking.terms(view, figure, attribute)
    working = (Span(" " + sum_of(terms) + ".", bold=True),) if len(terms) > 1 else ()
    return Tip(words.name(source), (Span(words.describe(source)), *working), sprites.icon_of(source))


def figure_card(ui: Ui, view: View, figure: Figure) -> Card:
    whole = asking.attribute(view, figure, Attribute.VITALITY)
    left = max(0, asking.vitality_left(view, figure))
    lists = (
        (_("Vitality"), [_("{left} of {whole}").format(left=left, whole=whole)]),
        (_("Now"), [words.name(source) for source in borne(view, figure)]),
        (_("Injuries"), [careers.injury_name(one) for one in _injuries(view, figure)]),
        (_("Gear"), [words.name(item_source(item)) for item in figure.items]),
        (_("Skills"), [words.name(f"skill:{skill}") for skill in figure.skills]),
        (_("Spells"), [words.name(f"spell:{spell}") for spell in figure.spells]),
    )
    lines = [(Span(label + " ", bold=True), Span(", ".join(names))) for label, names in lists if names]
    heights = [ui.measure(line, CARD_WIDTH, 17)[1] + 3 for line in lines]

    def draw(rect: Rect) -> None:
        rest = _draw_figures(ui, rect, view, figure)
        for line, height in zip(lines, heights, strict=True):
            row, rest = rest.cut_top(height)
            ui.paragraph(line, row, 17)

    return Card(CARD_WIDTH, HEAD + GRID + 14 + sum(heights), draw)
