"""Making the map, judged by a reading of 3.2.3b that shares no code with the engine's."""

from itertools import product

import pytest

import engine
from engine.core.game import Step
from engine.realm import events as ev
from engine.realm.board import Placement
from engine.realm.content import CONTENT
from engine.realm.state import Laying
from tests.engine.realm.scene import Scene

COMPASS = {"N": (0, -1), "NE": (1, -1), "SE": (1, 0), "S": (0, 1), "SW": (-1, 1), "NW": (-1, 0)}


def roadways(play):
    """Pairs of points: a clearing, or the middle of an edge as the sum of the spots on its two sides."""
    for road in CONTENT.tiles[play.tile].normal.roadways:
        end = (play.tile, road.end)
        if road.edge:
            q, r = COMPASS[road.edge]
            for _ in range(play.turn):
                q, r = -r, q + r
            end = (2 * play.q + q, 2 * play.r + r)
        yield (play.tile, road.start), end


def touching(laid, play):
    return [other for other in laid if (other.q - play.q, other.r - play.r) in COMPASS.values()]


def joined_to_the_borderland(laid):
    roads = [set(road) for play in laid for road in roadways(play)]
    reached = {("borderland", 1)}
    while more := [road for road in roads if len(road & reached) == 1]:
        reached = reached.union(*more)
    return reached


def is_legal(laid, play):
    if not laid:
        return play.tile == "borderland"
    beside = touching(laid, play)
    if any((other.q, other.r) == (play.q, play.r) for other in laid) or len(beside) < min(2, len(laid)):
        return False
    for other in beside:
        seam = (play.q + other.q, play.r + other.r)
        if len({any(end == seam for _, end in roadways(tile)) for tile in (play, other)}) > 1:
            return False
    reached = joined_to_the_borderland([*laid, play])
    joined = [
        (play.tile, clearing.number) in reached for clearing in CONTENT.tiles[play.tile].normal.clearings
    ]
    return all(joined) if len(joined) == 6 else any(joined)


def legal_plays(laid, tile):
    spots = {(play.q + q, play.r + r) for play in laid for q, r in COMPASS.values()} or {(0, 0)}
    plays = (Placement(tile, q, r, turn) for (q, r), turn in product(spots, range(6)))
    return {play for play in plays if is_legal(laid, play)}


def offered(match):
    ids = (option.id.split(":")[1:] for option in match.decision.options if option.id != "deal")
    return {Placement(tile, *map(int, numbers)) for tile, *numbers in ids}


def assert_whole_and_legal(tiles):
    assert sorted(play.tile for play in tiles) == sorted(CONTENT.tiles)
    assert not any(play.enchanted for play in tiles)
    assert [play for index, play in enumerate(tiles) if not is_legal(tiles[:index], play)] == []


def is_lowland(play):
    return CONTENT.tiles[play.tile].letter in "VW"


@pytest.mark.parametrize("seed", range(12))
def test_a_dealt_map_is_legal_and_its_dwellings_are_within_reach(seed):
    """3.2.3, 3.2.3b; 3.6.2: clearing 5, or 4 if that is cut off."""
    view = engine.new_match("realm", 1, seed, {"quick": True}).view(None)
    assert_whole_and_legal(view.tiles)
    reached = joined_to_the_borderland(view.tiles)
    for clearing in view.dwellings.values():
        tile = clearing.split(".")[0]
        assert clearing == (f"{tile}.5" if (tile, 5) in reached else f"{tile}.4")


@pytest.mark.parametrize(("seed", "players"), [(1, 2), (2, 3), (3, 7)])
def test_players_lay_their_own_tiles_wherever_the_rules_allow(seed, players):
    """3.2.1, 3.2.2, 3.2.3b, 3.2.4; 3.3.1: characters come next."""
    match = engine.new_match("realm", players, seed, {"map": "built"})
    hands = [len(seat.tiles) for seat in match.view(None).seats]
    assert (sum(hands), max(hands) - min(hands) <= 1) == (20, True)
    while match.decision.kind == "tile":
        view, seat = match.view(None), match.decision.seat
        if not any(isinstance(event, ev.TileTakenBack) for event in match.events(None)):
            legal = [legal_plays(view.tiles, tile) for tile in view.seats[seat].tiles]
            assert offered(match) == set().union(*legal)
        plays = [option.id for option in match.decision.options if option.id != "deal"]
        match.choose(plays[seed % len(plays)])
    assert_whole_and_legal(match.view(None).tiles)
    assert match.decision.kind == "character"


def test_the_rest_of_a_map_may_be_dealt():
    match = engine.new_match("realm", 2, 5, {"map": "built"})
    for _ in range(4):
        match.choose(match.decision.options[0].id)
    begun = match.view(None).tiles
    match.choose("deal")
    assert match.view(None).tiles[:4] == begun
    assert_whole_and_legal(match.view(None).tiles)


def laying(tiles, *hands):
    scene = Scene("amazon", "elf")
    scene.state.tiles = tuple(tiles)
    scene.state.laying = Laying(list(hands), 0, [1] * len(tiles), [[] for _ in range(len(tiles) + 1)])
    return scene.start(Step("lay_tile"))


def test_the_ledges_and_high_pass_cannot_be_the_second_tile():
    """3.2.3a, 3.2.3b.5: the turn passes on."""
    scene = laying([Placement("borderland", 0, 0, 0)], ["ledges", "high_pass"], ["crag"])
    assert (scene.told(ev.LayingSkipped, "seat"), scene.decision.seat) == ([0], 1)
    assert scene.match.view(0).seats[0].tiles == ("ledges", "high_pass")


def test_a_play_that_leaves_the_next_player_none_is_taken_back():
    """3.2.3b.6."""
    first = [Placement("borderland", 0, 0, 0)]
    plays = sorted(legal_plays(first, "oak_woods"), key=repr)
    trap = next(play for play in plays if not legal_plays([*first, play], "ledges"))
    scene = laying(first, ["oak_woods", "cavern"], ["ledges"])
    scene.choose(f"lay:oak_woods:{trap.q}:{trap.r}:{trap.turn}")
    assert scene.told(ev.TileTakenBack, "seat", "tile") == [(0, "oak_woods")]
    assert (scene.decision.seat, scene.match.view(0).tiles) == (0, tuple(first))
    assert scene.refusal("oak_woods", f"{trap.q},{trap.r},{trap.turn}") == "taken-back"


def test_a_refused_tile_says_why():
    """3.2.3b.2-5."""
    scene = laying([Placement("borderland", 0, 0, 0)], ["crag", "ledges"], ["cavern"])
    assert scene.refusal("cavern", "0,1") == "not-your-tile"
    assert scene.refusal("crag", "0,0") == "spot-taken"
    assert scene.refusal("crag", "3,3") == "tile-must-touch"
    assert scene.refusal("ledges", "0,1") == "tile-must-connect"
    wrong = [turn for turn in range(6) if f"lay:crag:0:1:{turn}" not in scene.options]
    assert [scene.refusal("crag", f"0,1,{turn}") for turn in wrong] == ["roads-must-match"] * 5
    (right,) = set(range(6)) - set(wrong)
    assert scene.refusal("crag", f"0,1,{right}") is None
    assert scene.refusal("ledges", "nonsense") == "tile-fits-nowhere"


@pytest.mark.parametrize("laid_by", ["dealt", "built"])
def test_a_solitaire_map_keeps_woods_and_valleys_apart_where_it_can(laid_by):
    """10.E.1.3, 10.E.1.3.1: he sees and lays only the top tile."""
    match = engine.new_match("realm", 1, 4, {"solitaire": True, "map": laid_by})
    while match.decision.kind == "tile":
        assert {play.tile for play in offered(match)} == set(match.view(0).seats[0].tiles)
        assert len(match.view(0).seats[0].tiles) == 1
        match.choose(match.decision.options[0].id)
    tiles = match.view(0).tiles
    assert_whole_and_legal(tiles)
    for index, play in enumerate(tiles):
        laid = tiles[:index]
        if is_lowland(play) and any(map(is_lowland, touching(laid, play))):
            assert all(any(map(is_lowland, touching(laid, other))) for other in legal_plays(laid, play.tile))
