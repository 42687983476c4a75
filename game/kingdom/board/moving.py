"""What is chosen on the map: where the pawn goes, a rival to fight, a token to look at or put back."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from art.palette import CREAM, GLOW, GOLD, INK
from art.paths import disc
from art.pen import Pen
from engine import Option
from engine.kingdom.asking import pawn_of
from engine.kingdom.board import spot_of
from game.kingdom import sprites
from game.kingdom.board.view import MapView, square_centre
from game.kingdom.context import Context
from game.kingdom.panels import notes
from game.kingdom.playback import Playback
from game.ui import Rect, Ui
from game.ui.geometry import between
from game.ui.notes import note_sheet

PAWN, SQUARE, SPOT, TOKEN = "pawn", "square:", "spot:", "token:"
_BEAD_GAP, _PATH = 15, "#ff9a20"


def _bead(pen: Pen, colour: str) -> None:
    pen.fill(disc(0, 0, 6.5), INK)
    pen.fill(disc(0, 0, 5), colour)
    pen.fill(disc(-1, -1, 2.2), "#fff4c8")


def _landing(pen: Pen, size: float, pointed: bool, hollow: bool) -> None:
    ring = disc(0, 0, size / 2 - 2)
    if not hollow:
        pen.fill(ring, GLOW + ("e0" if pointed else "90"))
    pen.line(ring, GLOW, 9, blur=5)
    pen.line(ring, INK, 6)
    pen.line(ring, "#fff4c8" if pointed else GLOW, 3.5)


def moves(context: Context) -> dict[str, Option]:
    """By the region of each destination."""
    return {f"{SQUARE}{option.place}": option for option in context.offered("move", "tunnel")}


def draw_path(map: MapView, squares: Sequence[str], colour: str) -> None:
    for here, there in pairwise(map.camera.to_screen(square_centre(square)) for square in squares):
        count = max(1, round(math.dist(here, there) / _BEAD_GAP))
        for bead in range(count):
            map.ui.paint(_bead, colour, at=between(here, there, bead / count), size=14)


def draw_way(map: MapView, context: Context) -> None:
    """To the destination that is pointed at."""
    if option := moves(context).get(_pointed(map.ui)):
        path = str(option.detail("path") or option.place).split()
        draw_path(map, (context.view.heroes[context.reader].square, *path), _PATH)


def _pointed(ui: Ui) -> str:
    return (ui.over if ui.held else ui.hover) or ""


def draw_mover(map: MapView, context: Context, playback: Playback) -> None:
    """The destinations come last, since a pawn is tall enough to hide the square behind it."""
    ui, options = map.ui, moves(context)

    def put_down(region: str) -> None:
        playback.carried = True
        context.choose(options[region].id)

    def why_not(_target: str | None) -> str | None:
        return context.refusal(pawn_of(context.reader), map.square_at(ui.pointer))

    hero = context.view.heroes[context.reader]
    rect = map.pawn_rect(context.view, hero)
    map.point_at(rect)
    ui.draggable(PAWN, rect, partial(map.draw_pawn, hero), options, put_down, why_not=why_not)
    pawns = [map.pawn_rect(context.view, each) for each in context.view.heroes]
    for region, option in options.items():
        square = option.place or ""
        place, note = map.square_rect(square), partial(notes.destination_note, ui, context, square)
        pointed = region == _pointed(ui)
        hollow = not pointed and any(pawn.overlaps(place.inset(place.w / 3)) for pawn in pawns)
        ui.paint(_landing, place.w, pointed, hollow, at=place.centre, size=place.w)
        if not hollow:  # a bare ring leaves the pawn under it in sight
            ui.icon("sparkle" if option.detail("site") else "shoe-prints", place.centre, place.w * 0.55, INK)
        ui.target(region, place, partial(context.choose, option.id), round=True, inspect=note, lit=False)


def draw_destination(ui: Ui, room: Rect, context: Context) -> None:
    """In the corner away from it, as a tooltip would hide the other destinations."""
    region = _pointed(ui)
    option = moves(context).get(region)
    if option and (note := notes.destination_note(ui, context, option.place or "")):
        page = Rect(room.x, room.y, note.w + 40, note.h + 34)
        if ui.regions[region].rect.x < page.right + 60:
            page = page._replace(x=room.right - page.w)
        note_sheet(ui, page)
        note.draw(page.inset(20, 16))


def spots_to_choose(context: Context) -> set[str]:
    looks = {option.place or "" for option in context.offered("look", "put")}
    return looks | {spot_of(option.place or "") for option in context.offered("tunnel")}


def draw_spots(map: MapView, context: Context) -> None:
    """A click on an empty place puts back the first token that may lie there."""
    ui = map.ui
    for option in reversed(context.offered("look", "put")):
        spot = option.place or ""
        place = map.token_rect(spot)
        ui.glow(place, True, filled=option.verb == "put")
        if option.verb == "look":
            ui.icon("eye", (place.cx, place.y - 6), 30, GOLD, INK)
        choose = partial(context.choose, option.id)
        ui.target(SPOT + spot, place.inset(-6), choose, round=True, tip=context.label(option))


def draw_tokens_in_hand(ui: Ui, rect: Rect, context: Context) -> None:
    places: dict[str, dict[str, str]] = {}
    for option in context.offered("put"):
        places.setdefault(option.piece or "", {})[f"{SPOT}{option.place}"] = option.id
    across = math.ceil(math.sqrt(len(places)))
    for (token, options), cell in zip(places.items(), rect.grid(across, across), strict=False):
        size = round(cell.w * 0.8)
        ui.glow(cell.centred(size, size), True, CREAM)
        ui.draggable(
            TOKEN + token,
            cell.centred(size, size),
            partial(_draw_token, ui, token, size),
            options,
            partial(_put, context, options),
            round=True,
            tip=partial(sprites.tip, token),
        )


def _draw_token(ui: Ui, token: str, size: float, at: tuple[float, float]) -> None:
    sprites.token(ui, token, at, size)


def _put(context: Context, options: dict[str, str], region: str) -> None:
    context.choose(options[region])
