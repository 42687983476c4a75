import hashlib
import json
import math
import os
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from art.pen import Pen
from art.realm import terrain
from art.realm.terrain.layout import layout
from tests.art.realm.samples import HIGHLAND, VALLEY

PAINT_ELSEWHERE = """
import hashlib, json, sys
from art.pen import Pen
from art.realm import terrain

def frozen(value):
    return tuple(map(frozen, value)) if isinstance(value, list) else value

pen = Pen(*terrain.TILE_RECT, 0.5)
terrain.tile(pen, frozen(json.load(sys.stdin)))
print(hashlib.sha256(pen.pixels).hexdigest())
"""


def painted(painter, art):
    pen = Pen(*terrain.TILE_RECT, 0.5)
    painter(pen, art)
    return pen.pixels


def test_rotation_is_clockwise_with_y_down():
    """A clearing due north of the centre is north-east of it after one sixth, and due south after three."""
    for rotation, expected in ((0, (0, -125)), (1, (108.25, -62.5)), (3, (0, 125))):
        at = terrain.clearing_positions(VALLEY._replace(rotation=rotation))
        assert at[5] == pytest.approx(expected, abs=0.01)
    assert terrain.turned_edge("N", 1) == "NE"
    assert terrain.turned_edge("NW", 2) == "NE"


@pytest.mark.parametrize("rotation", range(6))
def test_roads_run_from_their_clearing_square_on_to_their_edge(rotation):
    art = VALLEY._replace(rotation=rotation)
    road = terrain.road_between(art, 4, "SE")
    x, y = terrain.edge_midpoint(terrain.turned_edge("SE", rotation))
    assert road[0] == pytest.approx(terrain.clearing_positions(art)[4], abs=0.01)
    assert road[-1] == pytest.approx((x, y), abs=0.01)
    assert abs(road[-2][0] * y - road[-2][1] * x) / terrain.APOTHEM < 0.5
    assert terrain.road_between(art, "SE", 4) == road[::-1]


def test_a_road_bends_towards_its_via_point():
    assert max(y for _, y in terrain.road_between(HIGHLAND, 2, 3)) > 0.45 * terrain.RADIUS


@pytest.mark.parametrize("rotation", range(6))
def test_seven_chits_keep_off_each_other_the_name_and_the_clearings(rotation):
    art, beside = HIGHLAND._replace(rotation=rotation), (None, 3, 3, 6, 1, 2, None)
    spots = terrain.chit_spots(art, beside)
    for (x, y), (u, v) in combinations([*spots, layout(art).name_at], 2):
        assert abs(x - u) >= 80 or abs(y - v) >= 28
    for centre in terrain.clearing_positions(art).values():
        assert min(math.dist(centre, spot) for spot in spots) > terrain.CLEARING_RADIUS + 10
    assert terrain.chit_spots(art, beside[:3]) == spots[:3]


@pytest.mark.parametrize("number", [2, 4, 5])
def test_a_dwelling_stands_by_its_own_clearing(number):
    spot, at = terrain.dwelling_spot(VALLEY, number), terrain.clearing_positions(VALLEY)
    assert min(at, key=lambda n: math.dist(at[n], spot)) == number


@pytest.mark.parametrize("painter", [terrain.tile, terrain.plain_tile])
def test_a_tile_fills_its_hexagon_and_shows_its_dwelling(painter):
    bare, settled = painted(painter, VALLEY), painted(painter, VALLEY._replace(dwelling=("inn", 5)))
    hexagon = 3 * terrain.RADIUS * terrain.APOTHEM * 0.5**2
    assert (bare[..., 3] > 127).sum() == pytest.approx(hexagon, rel=0.02)
    assert (bare != settled).any()


def test_another_process_paints_the_same_pixels_from_json():
    art = HIGHLAND._replace(rotation=2, dwelling=("large_campfire", 1))
    elsewhere = subprocess.run(
        [sys.executable, "-c", PAINT_ELSEWHERE],
        input=json.dumps(art),
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.split()[-1] == hashlib.sha256(painted(terrain.tile, art)).hexdigest()


@pytest.mark.parametrize("rotation", range(6))
def test_no_flag_or_steeple_reaches_the_name_of_its_valley(rotation):
    plan = layout(VALLEY._replace(rotation=rotation))
    x, y = plan.name_at
    for u, v in plan.homesteads.values():
        assert abs(x - u - 5) > plan.name_reach + 42 or not v - 100 < y < v + 12
