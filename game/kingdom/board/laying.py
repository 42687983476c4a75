"""Laying the tile in hand."""

from functools import partial

import pygame

from art.palette import CREAM, GLOW
from engine import Decision
from engine.kingdom.board import TURNS
from engine.kingdom.content import TILES
from game.kingdom import sprites
from game.kingdom.board.view import MapView
from game.kingdom.context import Context
from game.kingdom.language import _
from game.ui import Point, Rect, Ui

TILE, CELL = "tile", "cell:"


def turns_by_spot(decision: Decision | None) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for option in decision.options if decision else ():
        if option.verb == "lay":
            found.setdefault(option.place or "", []).append(int(option.detail("turn") or 0))
    return found


class Laying:
    """Over a lit spot the tile turns by itself until it fits, so most are laid with no turning at all."""

    def __init__(self, map: MapView) -> None:
        self._map = map
        self._turn = 0

    def _pointed(self, ui: Ui) -> str | None:
        region = ui.over if ui.held else ui.hover
        return region.removeprefix(CELL) if region and region.startswith(CELL) else None

    def turn_on(self, decision: Decision | None, spot: str | None) -> int:
        """How the tile would lie there: in the first turn that fits, from the one in which it is held."""
        assert decision
        count = TURNS[TILES[decision.options[0].piece or ""].shape]
        fitting = turns_by_spot(decision).get(spot or "", range(count))
        return min(fitting, key=lambda turn: (turn - self._turn) % count)

    def _rotate(self, ui: Ui, context: Context, step: int) -> None:
        spot = self._pointed(ui)
        turns = turns_by_spot(context.decision).get(spot or "") or range(
            TURNS[TILES[context.view.drawn or ""].shape]
        )
        if len(turns) == 1:
            ui.toast(_("It fits here only this way round.") if spot else _("It is the same every way round."))
        self._turn = turns[(turns.index(self.turn_on(context.decision, spot)) + step) % len(turns)]

    def _lay(self, context: Context, region: str) -> None:
        spot = region.removeprefix(CELL)
        turn, self._turn = self.turn_on(context.decision, spot), 0
        context.choose(f"lay:{spot}:{turn}")

    def draw_spots(self, ui: Ui, context: Context) -> None:
        """On the map."""
        tile, pointed, spots = context.view.drawn or "", self._pointed(ui), turns_by_spot(context.decision)
        for turn in range(TURNS[TILES[tile].shape]):
            self._map.ground.prepare(ui, sprites.tile_art(tile, turn), self._map.ground.zoom)
        for spot in spots:
            place, region = self._map.spot_rect(spot), CELL + spot
            ui.target(region, place.inset(6), partial(self._lay, context, region), lit=False)
            if spot == pointed:
                art = sprites.tile_art(tile, self.turn_on(context.decision, spot))
                self._map.ground.draw_tile(ui, art, place.centre, place.w, 0.9)
                ui.glow(place.inset(4))
            else:
                ui.socket(place.inset(8), colour=GLOW + "38", edge=GLOW)
                ui.label("+", place, 44, GLOW + "b0", "bold", 0.5)
        if pointed in spots and len(spots[pointed or ""]) > 1:
            place = self._map.spot_rect(pointed or "")
            ui.pill(_("R turns it"), (place.cx, place.y + 20), CREAM)

    def draw_tile(self, ui: Ui, rect: Rect, context: Context) -> None:
        """In the tray."""
        tile = context.view.drawn or ""

        def draw(at: Point) -> None:
            held = ui.held == TILE
            art = sprites.tile_art(tile, self.turn_on(context.decision, self._pointed(ui) if held else None))
            in_hand = held and at == (0, 0)
            self._map.ground.draw_tile(ui, art, at, rect.w * (0.45 if in_hand and ui.over else 1))

        ui.glow(rect.inset(-2))
        ui.draggable(
            TILE,
            rect,
            draw,
            [CELL + spot for spot in turns_by_spot(context.decision)],
            partial(self._lay, context),
            why_not=lambda _target: self._why_not(ui, context),
            on_wheel=lambda step: self._rotate(ui, context, -step),
            tip=partial(sprites.tip, TILES[tile].site),
        )

    def draw_button(self, ui: Ui, rect: Rect, context: Context) -> None:
        rotate = partial(self._rotate, ui, context, 1)
        ui.button("rotate", rect, _("Turn it"), rotate, caption=_("R, or the wheel"), key=pygame.K_r)

    def _why_not(self, ui: Ui, context: Context) -> str | None:
        if not self._map.camera.viewport.contains(ui.pointer):
            return None
        return context.refusal(context.view.drawn or "", self._map.spot_at(ui.pointer))
