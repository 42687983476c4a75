"""Heroes and creatures on the map."""

from art.palette import BRASS, CREAM, GLOW, GOLD, GREEN, INK, VIOLET
from engine.dungeon import events as e
from engine.dungeon.advanced import bonds
from engine.dungeon.combat import events as fight
from engine.dungeon.effects import asking
from engine.dungeon.figures import Figure
from engine.dungeon.terms import SMALL
from engine.dungeon.views import View
from game.dungeon import sprites
from game.dungeon.board import marks
from game.dungeon.board.lens import Lens
from game.dungeon.playback import Playback
from game.ui import Point, Rect
from game.ui.geometry import between

SMALLEST_WITH_BADGES = 40  # a square's side
BADGE_SPREAD = 0.76  # of a base
STACKING = {"under": (0.72, -0.2, 0.19), "over": (0.66, 0.19, -0.19)}
"""A share of the square, and a shift in squares."""
MOST_CONDITIONS, NORTH_EAST, SOUTH_EAST = 3, 1, 3


def base_of(lens: Lens, figure: Figure) -> Rect:
    place = lens.rect(*figure.squares)
    size = round(min(place.w, place.h) * (0.74 if figure.size == SMALL else 0.86) / 2) * 2
    if (role := lens.stacked.get(figure.id)) is None:
        return place.centred(size, size)
    share, east, south = STACKING[role]
    size = round(min(size, place.w * share) / 2) * 2
    return place.centred(size, size).moved(east * lens.side, south * lens.side)


def stack(lens: Lens, view: View) -> list[Figure]:
    """The figures from the lowest up. Those that share a square are from now drawn smaller and to one side,
    unless one is large and has room to spare."""
    lens.stacked = {}
    for bond in view.advanced.bonds:
        if bond.how != "lead" and (under := view.figures.get(bond.to)):
            lens.stacked |= {bond.who: "over"} | ({} if under.bulk else {bond.to: "under"})
    return sorted(
        view.standing(), key=lambda one: (lens.stacked.get(one.id) == "over", one.id == view.active)
    )


def draw_reins(lens: Lens, view: View) -> None:
    for bond in view.advanced.bonds:
        if bond.how == "lead" and bond.who in view.figures and bond.to in view.figures:
            ends = [lens.point(view.figures[name].square) for name in (bond.who, bond.to)]
            marks.draw_beads(lens.ui, ends, BRASS)


def where_now(lens: Lens, playback: Playback, figure: Figure) -> Point:
    """Partway along its path, or lunging at its foe."""
    home, beat = base_of(lens, figure).centre, playback.beat
    match beat and beat.event:
        case e.Moved() as move if beat and move.who == figure.id and move.path:
            was = playback.before.figures.get(figure.id, figure)
            way = [base_of(lens, was).centre, *map(lens.point, move.path[:-1]), home]
            gone = beat.tween.linear * (len(way) - 1)
            step = min(int(gone), len(way) - 2)
            return between(way[step], way[step + 1], gone - step)
        case e.Moved() as move if move.who in bonds.sharers(playback.view, figure)[1:]:
            mover = playback.view.figures[move.who]
            (x, y), (home_x, home_y) = where_now(lens, playback, mover), base_of(lens, mover).centre
            return home[0] + x - home_x, home[1] + y - home_y
        case fight.Attacked(how="melee" | "free") as blow if beat and blow.who == figure.id:
            if target := playback.figure(blow.target):
                t = beat.tween.linear
                return between(home, base_of(lens, target).centre, 1.6 * t * (1 - t))
    return home


def draw_figure(lens: Lens, view: View, figure: Figure, at: Point) -> None:
    ui, size = lens.ui, base_of(lens, figure).w
    if figure.id == view.active:
        ui.paint(marks.halo, size, GLOW if figure.is_hero else marks.DANGER, at=at, size=size)
    sprites.figure(ui, sprites.kind_of(figure), at, size)
    if figure.leader:
        ui.icon("crown", (at[0], at[1] - size * 0.4), 24, GOLD, INK)
    if figure.id == view.quest.bearer:
        ui.icon("gem", (at[0], at[1] - size * 0.44), 24, GOLD, INK)
    if lens.side >= SMALLEST_WITH_BADGES:
        _draw_badges(lens, view, figure, Rect.around(at, size))
    if lens.stacked.get(figure.id) == "under":
        return  # whoever is on it shows the way
    ui.paint(marks.nose, size, figure.facing, CREAM if figure.is_hero else marks.FOE, at=at, size=size)


def counter_of(figure: Figure, base: Rect) -> Rect:
    """Where its Vitality is shown."""
    corners = Rect.around(base.centre, base.w * BADGE_SPREAD)
    return Rect.around((corners.cx if figure.facing == SOUTH_EAST else corners.right, corners.bottom), 22)


def _draw_badges(lens: Lens, view: View, figure: Figure, base: Rect) -> None:
    ui, left = lens.ui, max(0, asking.vitality_left(view, figure))
    corners = Rect.around(base.centre, base.w * BADGE_SPREAD)
    counter = counter_of(figure, base).centre
    if role := lens.stacked.get(figure.id):
        counter = (corners.x, corners.bottom) if role == "under" else counter
    ui.paint(marks.counter, left, marks.HEALTH, at=counter, size=22)
    for index, condition in enumerate(asking.conditions(view, figure)[:MOST_CONDITIONS]):
        icon = sprites.icon_of(f"condition:{condition}")
        ui.paint(marks.badge, 20, VIOLET, icon, at=(corners.x, corners.y + 17 * index), size=20)
    if figure.commanded and figure.act.over and view.side is figure.side and role != "under":
        x = corners.cx if figure.facing == NORTH_EAST else corners.right
        ui.paint(marks.badge, 20, GREEN, "hourglass", at=(x, corners.y), size=20)


def draw_fallen(lens: Lens, figure: Figure, alpha: float = 0.55) -> None:
    ui, base = lens.ui, base_of(lens, figure)
    sprites.figure(ui, figure.kind, base.centre, base.w, alpha)
    if figure.is_hero:
        ui.icon("skull", base.centre, round(base.w * 0.5), CREAM, INK)
