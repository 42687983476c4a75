"""The squares that may be chosen, the way to the one pointed at, and the way that a hero faces."""

from functools import partial

import pygame

from art.palette import CREAM, GLOW, INK, lit
from engine import Option
from engine.dungeon import routes
from engine.dungeon.asking import PARTY
from engine.dungeon.figures import Figure
from engine.dungeon.human.commanding import pace
from engine.dungeon.terms import DIRECTIONS, Square, facing_to, place_of, span, square_of
from game.dungeon.board import marks
from game.dungeon.board.figures import base_of
from game.dungeon.board.lens import Lens
from game.dungeon.choices import FACE, FACING, FIGURE, SQUARE
from game.dungeon.context import Context
from game.dungeon.intents import route_of
from game.dungeon.language import _
from game.ui import Point, Rect
from game.words import N_

WARNINGS = (
    ("trap", N_("A known trap lies here"), marks.DANGER),
    ("leaves", N_("Must break free first"), marks.DANGER),
    ("drop", N_("A long drop"), marks.DANGER),
    ("engages", N_("Stops beside an enemy"), marks.CAUTION),
    ("risky", N_("Untrodden: may spring a trap"), marks.CAUTION),
)
MARCH, LABEL = "#9fd8e0", 28


def steps_of(context: Context) -> dict[str, list[Option]]:
    """The squares that are chosen just by pointing at them, by region."""
    pieces = context.choices.pieces(FIGURE)
    return context.choices.places_for(pieces[0]) if pieces else {}


def option_at(context: Context, region: str) -> Option | None:
    """What a click on a square does: a move, or beyond that a march."""
    options = steps_of(context).get(region) or context.choices.places_for(PARTY).get(region)
    return options[0] if options else None


def colour_of(option: Option) -> str:
    if option.verb == "march":
        return MARCH
    grave = (colour for detail, _text, colour in WARNINGS[:-1] if option.detail(detail))
    return next(grave, marks.WAY)


def draw_squares(lens: Lens, context: Context) -> None:
    """Those of the piece in hand, or else of the figure that is to move."""
    ui, held = lens.ui, lens.ui.held
    own = held is None or held.startswith(FIGURE)
    places = steps_of(context) if own else {} if held == PARTY else context.choices.places_for(held)
    for region, options in places.items():
        if region.startswith(SQUARE):
            option, square = options[0], square_of(region.removeprefix(SQUARE))
            at = lens.point(square)
            colour = colour_of(option) if own else marks.MAGIC
            if own and not context.acting:
                ui.paint(marks.landing, lens.side, colour, at=at, size=lens.side, alpha=0.6)
            faint = _lies_past_the_break(context, option, square)
            solid, alpha = not option.detail("risky"), 0.45 if faint else 1
            ui.paint(marks.reach, lens.side, colour, solid, at=at, size=lens.side, alpha=alpha)
            if colour in (marks.DANGER, marks.CAUTION) and not faint:
                icon = "crossed-swords" if option.detail("engages") else "uncertainty"
                ui.icon(icon, at, round(lens.side * 0.36), lit(colour, 0.35), INK)
    side, port = lens.side, ui.visible.inset(-lens.side)
    for square in sorted(context.choices.squares):
        at = lens.point(square)
        if held or port.contains(at):
            ui.target(SQUARE + place_of(square), Rect.around(at, side), lit=False)


def _lies_past_the_break(context: Context, option: Option, square: Square) -> bool:
    """Breaking free is marked where it happens, and not on every square beyond."""
    if not option.detail("leaves") or any(map(option.detail, ("trap", "drop", "engages"))):
        return False
    return context.acting is not None and span(context.acting.square, square) > 1


def way_of(context: Context, hero: Figure, option: Option) -> tuple[Square, ...]:
    """A march's is that of the hero nearest to its end."""
    if option.verb != "march":
        return hero.square, *route_of(option)
    view, goal = context.view, square_of(option.place or "")
    costs = routes.costs_to(view, view.heroes[0], (goal,))
    way = [min((one.square for one in view.heroes), key=lambda square: costs.get(square, len(costs)))]
    while nearer := [
        one for one in view.board.grid.steps(way[-1]) if one in costs and costs[one] < costs.get(way[-1], 0)
    ]:
        way.append(min(nearer, key=costs.__getitem__))
    return (*way, goal) if way[-1] != goal else tuple(way)


def final_facing(way: tuple[Square, ...], turns: int) -> int:
    return (facing_to(*way[-2:]) + turns) % len(DIRECTIONS) if len(way) > 1 else 0


def draw_way(lens: Lens, context: Context, hero: Figure, option: Option, turns: int = 0) -> None:
    ui, way, colour = lens.ui, way_of(context, hero, option), colour_of(option)
    end = lens.point(way[-1])
    marks.draw_beads(ui, [lens.point(square) for square in way], colour)
    ui.paint(marks.landing, lens.side, colour, at=end, size=lens.side)
    if option.verb == "move" and context.acting:
        size = round(lens.side * 0.7)
        ui.paint(marks.nose, size, final_facing(way, turns), CREAM, at=end, size=size)


def label_way(lens: Lens, context: Context, hero: Figure, option: Option) -> None:
    """Its cost and its dangers, above its end."""
    lines = [(_(text), colour) for detail, text, colour in WARNINGS if option.detail(detail)]
    if option.verb == "march":
        lines.append((_("Walk the party here"), MARCH))
    elif (cost := option.detail("cost")) is not None:
        left = (routes.points_left if hero.is_hero else pace)(context.view, hero)
        lines.append((_("Move {cost} of {left}").format(cost=cost, left=left), GLOW))
    else:
        lines.append((context.label(option), GLOW))
    draw_labels(lens, lens.point(square_of(option.place or "")), lines)


def draw_labels(lens: Lens, at: Point, lines: list[tuple[str, str]]) -> None:
    """Above a square, or below it if there is no room."""
    ui, gap = lens.ui, lens.side * 0.6
    width, height = max(ui.measure(text)[0] for text, _colour in lines) + 24, LABEL * len(lines)
    above = at[1] - gap - height >= lens.clear.y
    block = Rect(at[0] - width / 2, at[1] - gap - height if above else at[1] + gap, width, height)
    for (text, colour), row in zip(lines, block.kept_inside(lens.clear).rows(len(lines)), strict=True):
        ui.pill(text, row.centre, colour, 17)


def draw_facing(lens: Lens, context: Context, hero: Figure) -> None:
    """The arrow on the hero's base is a handle, which is dragged round it."""
    ui, places = lens.ui, context.choices.places_for(FACING)
    if not places:
        return
    base = base_of(lens, hero)

    def towards(facing: int, distance: float) -> Point:
        east, south = DIRECTIONS[facing]
        reach = distance / (abs(east) + abs(south)) ** 0.5
        return base.cx + east * reach, base.cy + south * reach

    def draw(at: Point) -> None:
        if ui.held == FACING or ui.hovers(FACING):
            ui.paint(marks.badge, 22, "#256a72", "cycle", at=at, size=22)

    for step, key in ((-1, pygame.K_q), (1, pygame.K_e)):
        turn = partial(context.choose, f"{FACE}{(hero.facing + step) % len(DIRECTIONS)}")
        ui.hotkey(key, turn, label=_("Facing"))
    for facing in range(len(DIRECTIONS)) if ui.held == FACING else ():
        if (region := f"{FACE}{facing}") in places:
            ui.paint(marks.nose, base.w * 2, facing, GLOW, at=base.centre, size=base.w * 2)
            ui.target(region, Rect.around(towards(facing, base.w + 6), base.w * 0.75), round=True, lit=False)
    handle = Rect.around(towards(hero.facing, base.w / 2 + 3), 18)
    tip = _("Drag this round the hero to turn, or press Q or E. Blows from behind hit more often.")
    ui.draggable(
        FACING, handle, draw, places, lambda at: context.choose_among(places[at]), round=True, tip=tip
    )
