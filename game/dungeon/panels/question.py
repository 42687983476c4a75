"""What an interruption is about, beside its answers: the dice, the blow that is coming, or a find."""

from functools import partial

from art.palette import BRASS, CREAM
from art.widgets import PALE
from engine.dungeon.asking import Ask
from engine.dungeon.careers.asks import Career
from engine.dungeon.combat import arms, odds
from engine.dungeon.combat.asks import Fight
from engine.dungeon.terms import design_of
from game.dungeon import sprites, words
from game.dungeon.choices import FIGURE, MEMBER
from game.dungeon.context import Context
from game.dungeon.language import _
from game.dungeon.panels import rolls
from game.dungeon.panels.sheets import item_source, tip_of
from game.dungeon.playback import MOST_ROLLS, Playback
from game.ui import Point, Rect, Ui

PICTURE = 96
_OF_A_SKILL: dict[str | None, str] = {Fight.GUARD: "skill:escort", Fight.SNARE: "skill:trapper"}
_ABOUT_THE_BLOW = (Fight.DISPEL, Fight.SHELTER, Fight.BLOCK)


def draw_question(ui: Ui, rect: Rect, context: Context, playback: Playback) -> None:
    view = context.view
    if finds := context.offered("give", "drop"):
        _draw_find(ui, rect, context, finds[0].piece or "")
    elif snaps := context.offered("snap"):
        hero, enemy = context.hero, view.figures[snaps[0].place or ""]
        forecast = odds.forecast(view, hero, snaps[0].piece or "", enemy, arms.SNAP)
        text = _("{chance:.0%} to hit ({terms}), and {kill:.0%} to knock it out.")
        text = text.format(chance=forecast.chance, terms=rolls.sum_of(forecast.terms), kill=forecast.kill)
        _draw_subject(ui, rect, item_source(snaps[0].piece or ""), text)
    elif context.kind in (Ask.BREW, Ask.LUCK, Ask.TEACH, Ask.ADOPT):
        _draw_choices(ui, rect, context)
    elif context.kind in _OF_A_SKILL:
        _draw_subject(ui, rect, _OF_A_SKILL[context.kind], words.describe(_OF_A_SKILL[context.kind]))
    elif context.kind == Career.DIMINISH and (hurt := context.actor):
        text = _("−1 to an attribute of your choice.")
        sprites.portrait(ui, hurt.kind, _draw_subject(ui, rect, hurt.id, text, pictured=False))
    elif (pending := view.fighting.pending) and context.kind in _ABOUT_THE_BLOW:
        source = design_of(pending.source)
        _draw_subject(ui, rect, source, words.describe(source))
    elif movers := context.choices.pieces(FIGURE):
        text = words.shift_use(context.kind)
        mover = design_of(movers[0].removeprefix(FIGURE))
        sprites.portrait(ui, mover, _draw_subject(ui, rect, mover, text, pictured=False))
    elif shown := view.rolls or playback.rolls:
        rolls.draw_rolls(ui, rect.moved(0, rect.h * (1 - len(shown) / MOST_ROLLS) / 2), shown, playback)


def _draw_subject(ui: Ui, rect: Rect, source: str, text: str, pictured: bool = True) -> Rect:
    """Returns the place of its picture."""
    ui.wash(rect, "#00000048", 8, BRASS + "50")
    picture, rest = rect.inset(18, 14).cut_left(PICTURE, 18)
    if pictured:
        sprites.tile(ui, source, picture.centred(PICTURE, PICTURE))
    title, body = rest.cut_top(32, 2)
    ui.label(words.name(source), title, 22, CREAM, "title")
    ui.paragraph(text, body, 18, PALE)
    return picture.centred(PICTURE, PICTURE)


def _draw_choices(ui: Ui, rect: Rect, context: Context) -> None:
    """Each potion, treasure or figure, with what it does or how well it fights."""
    names = [option.piece for option in context.offered("select", "redraw") if option.piece]
    across = 1 if len(names) < 3 else 2
    for name, cell in zip(names, rect.grid(across, max(2, -(-len(names) // across)), 4), strict=False):
        ui.wash(cell, "#00000048", 8, BRASS + "50")
        picture, rest = cell.inset(8, 4).cut_left(44, 10)
        sprites.figure(ui, name, picture.centre, 42)
        title, body = rest.cut_top(min(24, rest.h / 2))
        figure = context.view.figures.get(name)
        text = _("Melee {melee}").format(melee=figure.attributes.melee) if figure else words.describe(name)
        ui.label(words.name(name), title, 18, CREAM, "bold")
        ui.paragraph(text, body, 15, PALE)


def _draw_find(ui: Ui, rect: Rect, context: Context, item: str) -> None:
    source = item_source(item)
    takers = {f"{MEMBER}{option.place}": option.id for option in context.offered("give")}

    def draw(at: Point) -> None:
        sprites.tile(ui, source, Rect.around(at, PICTURE))

    place = _draw_subject(ui, rect, source, words.describe(source), pictured=False)
    ui.draggable(
        "find", place, draw, takers, lambda taker: context.choose(takers[taker]), tip=partial(tip_of, source)
    )
