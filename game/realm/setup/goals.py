"""Sharing out victory points among the five categories."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

import pygame

from art.palette import BRASS, FADED, GOLD, GREEN, INK, RED, TEAL
from art.pieces import hero
from engine.core.decisions import DONE
from engine.realm.content import CONTENT
from engine.realm.scoring import FACTORS
from engine.realm.setup.goals import recommended
from engine.realm.terms import Category
from game.realm import words
from game.realm.context import Context
from game.realm.language import _
from game.realm.panels.handling import spread
from game.realm.panels.progress import CATEGORY_ICONS
from game.realm.words.goals import amount, how_to_earn, why_recommended
from game.ui import Point, Rect, Ui

POINT, MOST_SHOWN = 46, 12


def draw_goals(ui: Ui, page: Rect, context: Context) -> None:
    own = context.view.own
    assert own
    ui.panel(page)
    head, body = page.inset(36, 32).cut_top(56, 14)
    _draw_recommendation(ui, head, context)
    foot, body = body.cut_bottom(64, 16)
    button, note = foot.cut_right(280, 24)
    text = _(
        "Drag points between the goals. You win with a final score of 0 or more. "
        "A shortfall counts three times over, and a surplus counts most where you put most points."
    )
    ui.paragraph(text, note.moved(0, 8), 19)
    done = partial(context.choose, DONE)
    ui.button("setup:done", button, _("These are my goals"), done, colour=RED, key=pygame.K_RETURN)
    categories = context.view.variant.categories
    cells = dict(zip(categories, body.columns(len(categories), 14), strict=True))
    for category, cell in cells.items():
        _draw_category(ui, cell, context, own.goals, category)
    for category, cell in cells.items():
        _draw_points(ui, _socket(cell), context, category, own.goals[category])


def _draw_recommendation(ui: Ui, rect: Rect, context: Context) -> None:
    view, own = context.view, context.view.own
    assert own
    fixed = {category: _fixed(context, category) for category in Category}
    added = recommended(own.id, sum(own.goals.values()) - sum(fixed.values()), view.variant.scope)
    advised = {category: fixed[category] + added[category] for category in Category}
    button, rect = rect.cut_right(280, 24)
    if shifts := _shifts(own.goals, advised):
        back = partial(context.choose, *shifts)
        ui.button(
            "goals:recommended", button.inset(0, 6), _("Use the recommended"), back, colour=TEAL, size=17
        )
    else:
        ui.pill(_("These are the recommended goals"), button.centre, GREEN, 17)
    wanted = [amount(one, points * FACTORS[one]) for one, points in advised.items() if points]
    title, why = rect.cut_top(30)
    ui.label(_("Recommended: {goals}").format(goals=words.listed(wanted)), title, 21, INK, "bold")
    ui.label(why_recommended(own.id, advised, view.variant), why, 18, FADED, "italic")


def _shifts(goals: Mapping[Category, int], wanted: Mapping[Category, int]) -> list[str]:
    spare, lacking = Counter(goals) - Counter(wanted), Counter(wanted) - Counter(goals)
    return [f"shift:{source}:{to}" for source, to in zip(spare.elements(), lacking.elements(), strict=True)]


def _fixed(context: Context, category: Category) -> int:
    """10.E.2.6: the points that were placed before the game was extended."""
    finish = context.decision.option(DONE) if context.decision else None
    return int(finish.detail(category.value) or 0) if finish else 0


def _socket(cell: Rect) -> Rect:
    return Rect(cell.x + 12, cell.y + 132, cell.w - 24, 66)


def _can_learn(context: Context) -> bool:
    own = context.view.own
    assert own
    return any(chit.magic_type for chit in CONTENT.characters[own.id].chits)


def _shift(context: Context, source: Category, target: str) -> None:
    context.choose(f"shift:{source}:{target.removeprefix('goal:')}")


def _step(context: Context, goals: Mapping[Category, int], category: Category, wanted: int) -> None:
    """A point comes from the fullest other goal, and goes to the emptiest that can be reached."""
    others = [other for other in context.view.variant.categories if other is not category]
    hopeless = () if _can_learn(context) else (Category.SPELLS,)
    if wanted > goals[category]:
        _shift(context, max(others, key=lambda other: goals[other] - _fixed(context, other)), category)
    else:
        _shift(context, category, min(others, key=lambda other: (other in hopeless, goals[other])))


def _draw_category(
    ui: Ui, cell: Rect, context: Context, goals: Mapping[Category, int], category: Category
) -> None:
    points, factor = goals[category], FACTORS[category]
    ui.wash(cell, FADED + "18", 10, BRASS)
    ui.target(f"goal:{category}", cell)
    ui.icon(CATEGORY_ICONS[category], (cell.cx, cell.y + 42), 54, GOLD, INK)
    ui.label(words.name(category), Rect(cell.x + 8, cell.y + 76, cell.w - 16, 28), 20, INK, "title", 0.5)
    each = _("{factor} for each point").format(factor=factor)
    ui.text(each, (cell.cx, cell.y + 121), 17, FADED, "italic", 0.5)
    ui.socket(_socket(cell), colour=FADED + "20", edge=FADED)
    step = partial(_step, context, goals, category)
    least = _fixed(context, category)
    most = least + sum(count - _fixed(context, other) for other, count in goals.items())
    ui.stepper(f"points:{category}", Rect(cell.cx - 70, cell.y + 208, 140, 36), points, least, most, step)
    own = context.view.own
    assert own
    worth = sum(line.starting for line in own.score.lines if line.category is category)
    need = _("You need {amount}").format(amount=points * factor + worth)
    ui.text(need, (cell.cx, cell.y + 278), 22, INK if points or worth else FADED, "bold", 0.5)
    text, colour = how_to_earn(category, context.view.variant), INK
    if worth:
        text = _(
            "Sell treasures. Even with no points here, you must end with your starting worth of {worth}."
        )
        text = text.format(worth=worth)
    if category is Category.SPELLS and not _can_learn(context):
        text, colour = _("This character has no Magic chit, and so can never learn a spell."), RED
    ui.paragraph(text, cell.inset(14, 0).moved(0, 296), 17, colour, align=0.5)


def _draw_points(ui: Ui, socket: Rect, context: Context, category: Category, count: int) -> None:
    def draw(at: Point) -> None:
        ui.paint(hero, 0, 0, POINT / 2, "trophy", RED, at=at, size=POINT)

    targets = [f"goal:{other}" for other in context.view.variant.categories if other is not category]
    loose = min(MOST_SHOWN, count - _fixed(context, category))
    fixed = min(MOST_SHOWN - loose, _fixed(context, category))
    for index, at in enumerate(spread(socket.inset(8), fixed + loose, POINT, 4)):
        if index < fixed:
            ui.paint(hero, 0, 0, POINT / 2, "padlock", FADED, at=at, size=POINT)
            tip = _("This point was placed before the game was extended, and stays.")
            ui.region(f"point:{category}:{index}", Rect.around(at, POINT), tip=tip, round=True)
            continue
        drop = partial(_shift, context, category)
        ui.draggable(f"point:{category}:{index}", Rect.around(at, POINT), draw, targets, drop, round=True)
