"""Building the map: tiles are carried from the hand to the spots where they fit."""

import math
from functools import partial

import pygame

from art.palette import BRASS, CREAM, GLOW
from art.pen import Pen
from art.realm import terrain
from art.widgets import socket
from engine import Decision
from engine.realm.board import DIRECTIONS, Placement
from engine.realm.sets import set_of
from engine.realm.views import View
from game.realm import sprites, words
from game.realm.board.atlas import tile_art
from game.realm.board.ground import stand_in, stretch, tile_rect
from game.realm.board.lens import Lens
from game.realm.board.view import Marks
from game.realm.context import Context
from game.realm.day.panel import TRAY_HEIGHT, tray
from game.realm.language import _
from game.realm.set_tabs import set_tabs
from game.ui import Point, Rect, Tip, Ui

Spot = tuple[int, int]
TILE, SPOT = "tile:", "spot:"
LARGEST_HAND = 20  # a larger one is shown a set at a time
SHAPE = terrain.TILE_RECT[3] / terrain.TILE_RECT[2]


def open_spots(view: View) -> list[Spot]:
    taken = view.board.at
    around = {(q + step_q, r + step_r) for q, r in taken for step_q, step_r in DIRECTIONS}
    return sorted(around - taken.keys()) or [(0, 0)]


def _name(spot: Spot) -> str:
    return f"{spot[0]},{spot[1]}"


def _outline(pen: Pen, lit: bool) -> None:
    with pen.at(scale=0.95):
        socket(pen, terrain.HEX, GLOW + "40" if lit else "#00000020", BRASS + "80")
        if lit:
            pen.line(terrain.HEX, GLOW, 9)


class Laying:
    def __init__(self) -> None:
        self._turn, self._set = 0, 1
        self._decision: Decision | None = None
        self._fits: dict[str, dict[str, dict[int, str]]] = {}  # option ids by tile, spot and turn

    def height(self, context: Context) -> float:
        return TRAY_HEIGHT

    def _learn(self, decision: Decision | None) -> None:
        if decision and decision is not self._decision:
            self._decision, self._fits = decision, {}
            for option in decision.options:
                if option.piece and option.place:
                    turns = self._fits.setdefault(option.piece, {}).setdefault(SPOT + option.place, {})
                    turns[int(option.detail("turn") or 0)] = option.id

    def _turn_at(self, tile: str, spot: str | None, direction: int = 1) -> int:
        """Over a spot where it fits, a tile settles on the next turn that does."""
        legal = self._fits.get(tile, {}).get(spot or "") or range(6)
        turns = ((self._turn + direction * step) % 6 for step in range(6))
        return next(turn for turn in turns if turn in legal)

    def _rotate(self, ui: Ui, tile: str, direction: int) -> None:
        self._turn = self._turn_at(tile, ui.over) + direction
        self._turn = self._turn_at(tile, ui.over, direction)

    def marks(self, ui: Ui, context: Context) -> Marks:
        self._learn(context.decision)
        return Marks(over=self._draw_spots)

    def _draw_spots(self, lens: Lens) -> None:
        ui, camera = lens.ui, lens.camera
        tile = (ui.held or ui.hover or "").removeprefix(TILE)
        for spot in open_spots(lens.view):
            id, place = SPOT + _name(spot), camera.rect_to_screen(tile_rect(*spot))
            reach = Rect.around(place.centre, 1.8 * terrain.APOTHEM * camera.zoom)
            ui.target(id, reach, round=True, lit=False)
            if id == ui.over:
                stretch(ui, stand_in(tile_art(Placement(tile, 0, 0, self._turn_at(tile, id)))), place)
            else:
                lit = id in self._fits.get(tile, ())
                ui.paint(_outline, lit, at=place.centre, bounds=terrain.TILE_RECT, zoom=camera.zoom)

    def draw(self, ui: Ui, rect: Rect, context: Context) -> None:
        assert context.decision
        hand = context.view.seats[context.decision.seat].tiles
        button, rest = tray(ui, rect).cut_right(190, 20)
        if len(hand) > LARGEST_HAND:
            hand = self._of_one_set(ui, Rect(rect.x, rect.y - 42, rect.w, 34), hand)
        head, room = rest.cut_top(24, 4)
        ui.heading(_("Your tiles"), head, BRASS, _("the wheel or R turns the one you hold"))
        rows = 1 if len(hand) <= 8 else 2
        columns = math.ceil(len(hand) / rows)
        cells = room._replace(w=min(room.w, columns * 160)).grid(columns, rows, 4)
        for tile, cell in zip(hand, cells, strict=False):
            width = round(min(cell.w, cell.h / SHAPE))
            self._draw_tile(ui, cell.centred(width, width * SHAPE), tile, context)
        tip = _("Have the remaining tiles laid by chance.")
        deal = partial(context.choose, "deal")
        ui.button("option:deal", button.centred(190, 60), _("Deal the rest"), deal, tip=tip)

    def _of_one_set(self, ui: Ui, rect: Rect, hand: tuple[str, ...]) -> tuple[str, ...]:
        """Draws the tabs of the sets in which some tile can be laid."""
        sets = sorted(set(map(set_of, self._fits or hand)))
        self._set = self._set if self._set in sets else sets[0]
        set_tabs(ui, "tiles:set", rect, sets, self._set, self._turn_to, align=0.5)
        return tuple(tile for tile in hand if set_of(tile) == self._set)

    def _turn_to(self, number: int) -> None:
        self._set = number

    def _draw_tile(self, ui: Ui, rect: Rect, tile: str, context: Context) -> None:
        held, fits = ui.held == TILE + tile, self._fits.get(tile, {})
        art = tile_art(Placement(tile, 0, 0, self._turn_at(tile, ui.over) if held else 0))

        def draw(at: Point) -> None:
            stretch(ui, stand_in(art), Rect.around(at, rect.w, rect.h))
            sprites.set_mark(ui, tile, (at[0] + rect.w * 0.3, at[1] - rect.h * 0.34), rect.w)
            if not fits:
                ui.icon("x-mark", at, rect.h * 0.5, CREAM, "#1c130c")

        def why_not(spot: str | None) -> str | None:
            if spot and spot.startswith(SPOT):
                return context.refusal(tile, spot.removeprefix(SPOT))
            return _("Drop the tile on a lit space beside the map.")

        if held:
            ui.hotkey(pygame.K_r, partial(self._rotate, ui, tile, 1), label=_("Turn the tile"))
        ui.draggable(
            TILE + tile,
            rect,
            draw,
            fits,
            lambda spot: context.choose(fits[spot][self._turn_at(tile, spot)]),
            why_not=why_not,
            on_wheel=partial(self._rotate, ui, tile),
            tip=Tip(words.name(tile), "" if fits else _("It cannot be laid yet.")),
        )
