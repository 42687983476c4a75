"""A whole tile: the finished painting, its plain stand-in, and its shadow on the table."""

from random import Random

from art.palette import BRASS, INK, linear
from art.paths import disc, moved, poly, ring, svg
from art.pen import Pen
from art.realm.terrain.dwellings import dwelling
from art.realm.terrain.geometry import CLEARING_RADIUS, HEX, clearing_positions
from art.realm.terrain.lands import land_around
from art.realm.terrain.layout import NAME_TRACKING, dwelling_spot, layout
from art.realm.terrain.scenery import Scenery
from art.realm.terrain.spec import TileArt, named
from art.realm.terrain.ways import (
    clearing_floor,
    clearing_marks,
    concealed_ends,
    plain_roadway,
    roadways,
    roadways_upwards,
)

TILE_RECT = (-252, -219, 504, 438)
SHADOW_RECT = (-280, -240, 572, 504)
_RIM = "#1c130c"


def _name_ribbon(pen: Pen, art: TileArt) -> None:
    plan = layout(art._replace(season=""))
    notch, tip = plan.name_reach, plan.name_reach + 5
    ribbon = svg(f"M{-tip} -11Q0 -15 {tip} -11L{notch} 0L{tip} 12Q0 8 {-tip} 12L{-notch} 0Z")
    with pen.at(*plan.name_at):
        pen.shadow(ribbon, 2)
        pen.fill(ribbon, linear(0, -13, 0, 12, ["#43301ff0", "#22170ff0"]))
        pen.line(ribbon, BRASS, 0.9)
        pen.text(
            art.label, 0, plan.name_size * 0.28, plan.name_size, "#f6e6b8", "title", 0.5, track=NAME_TRACKING
        )


def tile(pen: Pen, art: TileArt) -> None:
    """The finished tile, covering TILE_RECT. It is too slow to paint during a frame."""
    art = named(art)
    scenery, at, rng = Scenery(pen, art), clearing_positions(art), Random(art.seed)
    with pen.at(clip=HEX):
        scenery.paint()
        roadways(pen, art, land_around(art, art.clearings[-1]).rock)
        for spot in sorted(art.clearings, key=lambda c: at[c.number][1]):
            with pen.at(*at[spot.number]):
                clearing_floor(pen, rng, spot.kind, land_around(art, spot))
        concealed_ends(pen, art)
        for spot in art.clearings:
            with pen.at(*at[spot.number]):
                clearing_marks(pen, spot, art.enchanted)
        if art.enchanted:
            scenery.sparkle()
        _name_ribbon(pen, art)
        pen.grain(HEX)
        pen.burn(HEX, "#1e140a58", 9)
        pen.bevel(HEX, 3.2, "#fff4c890", "#140a0090")
    pen.line(HEX, _RIM, 1.6)


def plain_tile(pen: Pen, art: TileArt) -> None:
    """A quick stand-in for `tile`, covering TILE_RECT, with everything in the same place but no scenery."""
    at = clearing_positions(art)
    floors = {
        "woods": (disc(0, 0, CLEARING_RADIUS), "#f0e0a8"),
        "mountain": (poly(ring(0, 0, [CLEARING_RADIUS + 2] * 7)), "#e6e0d8"),
        "cave": (svg("M-29 26Q-34 -31 0 -31Q34 -31 29 26Z"), "#3a2620"),
    }
    pen.fill(HEX, land_around(art, art.clearings[0]).wash[0])
    with pen.at(clip=HEX):
        for kind, line in roadways_upwards(art):
            plain_roadway(pen, kind, poly(line, False))
    for spot in art.clearings:
        floor, colour = floors[spot.kind]
        with pen.at(*at[spot.number]):
            pen.fill(floor, colour)
            pen.line(floor, INK, 1.8)
            clearing_marks(pen, spot, art.enchanted)
    if art.dwelling:
        dwelling(pen, art.dwelling[0], *dwelling_spot(art, art.dwelling[1]))
    _name_ribbon(pen, art)
    pen.line(HEX, _RIM, 1.6)


def tile_shadow(pen: Pen) -> None:
    """The shadow and cut edge of any tile, covering SHADOW_RECT. Draw all shadows before any tile."""
    pen.shadow(HEX, 12, "#000000e0")
    pen.fill(moved(HEX, 2, 6), "#2e2012")
