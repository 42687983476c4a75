"""The whole dungeon, with what lies in wait in it."""

from collections import Counter
from functools import partial

import pygame

from art.palette import CREAM, GOLD, INK, VIOLET
from engine.dungeon.human.state import ANYWHERE, SECTION, Secrets
from engine.dungeon.items.content import CHEST
from engine.dungeon.pieces import Section
from engine.dungeon.terms import Square, is_square, square_of
from game.dungeon import sprites
from game.dungeon.board import marks, things
from game.dungeon.board.figures import base_of, draw_fallen, draw_figure, stack
from game.dungeon.board.ground import draw_ground
from game.dungeon.board.lens import SQUARE, Lens, area_of
from game.dungeon.board.view import extent_of
from game.dungeon.choices import DOOR, FIGURE, FIXTURE
from game.dungeon.choices import SQUARE as SQUARE_REGION
from game.dungeon.context import Context
from game.dungeon.dark.gestures import RECRUIT, region_of
from game.dungeon.language import _
from game.dungeon.panels.news import dark_card_note
from game.dungeon.panels.sheets import figure_card, tip_of
from game.dungeon.words import human
from game.ui import Rect, Tip, Ui

UNSEEN, MARKER, MARGIN = 0.38, 34, 14


class Chart:
    def __init__(self, ui: Ui) -> None:
        self.ui, self.lens = ui, Lens(ui)
        self._subject: object = None

    def draw(self, rect: Rect, context: Context) -> None:
        ui, lens, view = self.ui, self.lens, context.view
        lens.frame(rect, 0, extent_of(view))
        lens.camera.limits = area_of(extent_of(view)).inset(-4 * SQUARE)
        self._aim(context)
        with ui.board("map", rect, lens.camera):
            lens.settle()
            draw_ground(lens, view.board, None)
            ui.part("dark:map", (lens.stamp, context.stamp), partial(_draw_all, lens, context))
        place = Rect(rect.x + MARGIN, rect.bottom - 52 - MARGIN, 44, 44)
        whole, tip = partial(lens.fit, extent_of(view)), _("Show the whole dungeon (O).")
        ui.button("map:all", place, "", whole, icon="map", tip=tip, key=pygame.K_o)
        near, tip = partial(lens.fit, _scene(context)), _("Show the heroes (C).")
        ui.button("map:me", place.moved(52, 0), "", near, icon="player", tip=tip, key=pygame.K_c)

    def _aim(self, context: Context) -> None:
        """Once for each occasion, so that the player can look elsewhere meanwhile."""
        view, secrets = context.view, _secrets(context)
        subject = view.round, secrets.revealed, secrets.chance, secrets.muster and secrets.muster.card
        if subject != self._subject:
            self._subject = subject
            self.lens.fit(_scene(context) if view.round else extent_of(view))


def _secrets(context: Context) -> Secrets:
    assert context.view.secrets is not None
    return context.view.secrets


def _scene(context: Context) -> list[Square]:
    """The figures, and where cards are wanted: if nowhere else, in the sections that lie ahead."""
    view, secrets = context.view, _secrets(context)
    board, squares = view.board, [one.square for one in view.standing()]
    if secrets.muster or secrets.revealed:
        wanted = secrets.muster.squares if secrets.muster else board.section(str(secrets.revealed)).glyphs()
        return [*squares, *wanted]
    held = {board.section_at(square) for square in squares}
    beside = [{board.section_at(square) for square in door.edges[0]} for door in board.doors]
    ahead = [] if view.creatures else [one for pair in beside if pair & held for one in pair]
    return [square for section in (*held, *ahead) for square in section.glyphs()]


def _draw_all(lens: Lens, context: Context) -> None:
    ui, view = lens.ui, context.view
    things.draw_floor(lens, context)
    seen = {one.id for one in context.session.view.board.sections}
    for section in view.board.sections:
        if section.id not in seen:
            for row in _rows(section):
                ui.darken(lens.camera.rect_to_screen(area_of(row)), UNSEEN)
    if (revealed := _secrets(context).revealed) and not ui.held:
        ui.wash(lens.rect(*view.board.section(revealed).glyphs()), GOLD[1] + "18", 6, GOLD[1])
    _name_places(lens, context, seen)
    for hero in view.party:
        if hero.presence == "fallen":
            draw_fallen(lens, hero)
    for figure in stack(lens, view):
        base, card = base_of(lens, figure), partial(figure_card, ui, view, figure)
        ui.target(FIGURE + figure.id, base, round=True, tip=None if ui.held else card, inspect=card)
        draw_figure(lens, view, figure, base.centre)
    _draw_waiting(lens, context)


def _rows(section: Section) -> list[list[Square]]:
    rows: dict[int, list[Square]] = {}
    for square in section.glyphs():
        rows.setdefault(square[1], []).append(square)
    return list(rows.values())


def _name_places(lens: Lens, context: Context, seen: set[str]) -> None:
    ui, board, places = lens.ui, context.view.board, context.choices.places_for(lens.ui.held)
    squares = [square_of(one.removeprefix(SQUARE_REGION)) for one in places if one.startswith(SQUARE_REGION)]
    recruiting = (ui.held or "").startswith(RECRUIT)
    for section in sorted(board.sections, key=lambda one: -len(one.glyphs())) if not squares else ():
        unseen = Tip(human.section_name(section), _("The heroes have yet to find it."))
        tip = None if ui.held or section.id in seen else unseen
        ui.target(SECTION + section.id, lens.rect(*section.glyphs()), tip=tip)
    for square in board.grid.ground if recruiting else squares:
        ui.target(f"{SQUARE_REGION}{square[0]},{square[1]}", lens.rect(square), lit=False)
    for square in squares:
        ui.paint(marks.reach, lens.side, marks.MAGIC, True, at=lens.point(square), size=lens.side)
    if recruiting:
        return
    for section in board.sections if squares else ():
        if SECTION + section.id in places:  # its squares are places too, so it has a handle at its corner
            handle = Rect.around(lens.rect(*section.glyphs()).corner, 24)
            ui.paint(marks.badge, 24, VIOLET, "shoe-prints", at=handle.centre, size=24)
            ui.target(SECTION + section.id, handle, round=True)
    for fixture in board.fixtures:
        if fixture.kind == CHEST or not ui.held:
            rect = lens.rect(*fixture.squares)
            ui.target(FIXTURE + fixture.id, rect, tip=partial(tip_of, f"fixture:{fixture.kind}"))
    for door in board.doors:
        ui.target(
            DOOR + door.id, things.rect_of(lens, context, door).inset(-3), tip=_(things.DOORS[door.kind])
        )


def _draw_waiting(lens: Lens, context: Context) -> None:
    """The sheet's creatures, objectives and cards, and then the player's own."""
    ui, view, secrets = lens.ui, context.view, _secrets(context)
    for square in secrets.objectives:
        sprites.mark(ui, view.quest.kind, lens.rect(square))
    for kind, square, leader in secrets.posts:
        place = lens.rect(square)
        sprites.figure(ui, kind, place.centre, place.w * 0.86, 0.8)
        if leader:
            ui.icon("crown", (place.cx, place.y + 2), 24, GOLD, INK)
        if not ui.held:
            ui.region(f"post:{kind}:{square}", place, round=True, tip=partial(tip_of, f"creature:{kind}"))
    traps = [(trap.card, f"{x},{y}") for trap in view.board.obstacles for x, y in trap.squares]
    laid = [(order.card, order.place) for order in secrets.orders if order.place != ANYWHERE]
    stacked = Counter[str]()
    for index, (card, where) in enumerate(
        (*traps, *((card, door) for door, card in secrets.door_cards), *laid)
    ):
        x, y = _rect_of(lens, context, where).centre
        size = min(MARKER, max(22, lens.side * 0.8))
        marker = Rect.around((x + stacked[where] * size * 0.7, y), size)
        stacked[where] += 1
        ui.wash(marker.inset(-2), INK, 6, CREAM)
        sprites.tile(ui, f"card:{card}", marker)
        if not ui.held:
            ui.region(f"waiting:{card}:{index}", marker, tip=partial(dark_card_note, ui, card))
    if (chance := secrets.chance) and region_of(view, chance.place) != chance.place:
        ui.glow(_rect_of(lens, context, chance.place))


def _rect_of(lens: Lens, context: Context, place: str) -> Rect:
    board = context.view.board
    if place.startswith(SECTION):
        return lens.rect(*board.section(place.removeprefix(SECTION)).glyphs())
    if is_square(place):
        return lens.rect(square_of(place))
    thing = board.door(place) or board.fixture(place)
    return lens.rect(*thing.squares) if thing else Rect(0, 0, 0, 0)
