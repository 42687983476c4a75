"""Laying tiles and moving."""

import pytest

from engine.kingdom import events as e
from engine.kingdom.board import Laid, destinations, placements
from engine.kingdom.content import TOKENS
from tests.engine.kingdom.scene import Scene

CROSS, TEE, STRAIGHT, BEND = "road_1", "road_5", "road_11", "road_13"


def drawing(scene, *pile):
    scene.state.pile = list(pile)
    return scene.begin("lay")


def test_a_road_may_not_meet_an_edge_without_one():
    """Laying tiles: at "1,-1" a crossroads joins a road to the south, but a bare edge to the west."""
    scene = drawing(Scene().lay("1,0", "road_2"), CROSS, TEE)
    assert scene.refusal(CROSS, "1,-1") == "edges-mismatch"
    assert "lay:1,-1:0" not in scene.offered
    assert "lay:1,1:0" in scene.offered


def test_a_tile_needs_a_free_spot_with_a_road_home():
    """Laying tiles."""
    scene = drawing(Scene(), STRAIGHT, TEE)
    refusals = [scene.refusal(STRAIGHT, place) for place in ("0,0", "5,5", "1,-1:0", "1,0:0", "1,0:3")]
    assert refusals == ["spot-taken", "not-adjacent", "no-road-home", "edges-mismatch", None]


def corner():
    """The only open roads lead to "1,1", from the north and from the west."""
    scene = Scene()
    scene.state.tiles = {"0,0": Laid("home")}
    scene.state.tokens.clear()
    for spot, turn in (("0,-1", 2), ("-1,0", 1)):
        scene.lay(spot, "enchanted_5", turn)
    return scene.lay("1,0", "road_14", 2).lay("0,1", "road_15", 0)


def test_a_tile_that_fits_nowhere_goes_to_the_bottom():
    """Laying tiles."""
    scene = drawing(corner(), STRAIGHT, TEE, CROSS)
    assert (scene.state.turn.drawn, scene.state.pile) == (TEE, [CROSS, STRAIGHT])


def test_only_the_last_tile_may_close_the_map():
    tiles = corner().state.tiles
    assert placements(tiles, BEND, last=False) == []
    assert placements(tiles, BEND, last=True) == [("1,1", 3)]


def test_places_that_can_never_be_laid_leave_the_game():
    scene = drawing(corner(), STRAIGHT, "enchanted_3")
    assert scene.heard(e.PileClosed) == [e.PileClosed(1)]
    assert (scene.decision.kind, scene.match.view(0).objects_left) == ("travel", 0)


def test_a_place_tile_gets_a_token_of_its_type_face_down():
    """Laying tiles."""
    scene = drawing(Scene(), "lair_1").do("lay:1,0:0")
    assert TOKENS[scene.state.tokens["1,0"].token].site == "lair"
    seen = scene.match.view(0).tokens["1,0"]
    assert (seen.token, seen.face_up) == (None, False)


def test_turns_go_on_without_tiles_once_the_pile_is_empty():
    """The turn."""
    scene = drawing(Scene(), CROSS).do("lay:1,0:0").do("rest").do("done")
    assert (scene.decision.seat, scene.decision.kind) == (1, "travel")


def road(length):
    return {f"{x},0": Laid(STRAIGHT, 1) for x in range(length)}


def test_a_move_is_exact_unless_it_stops_on_a_centre():
    """Movement: with a 5, at the third step or the fifth, and never back."""
    found = destinations(road(3), "0,0,c", {5})
    assert {square: len(path) for square, path in found.items()} == {"1,0,c": 3, "2,0,w": 5}


def test_a_pawn_with_nowhere_to_stop_goes_as_far_as_it_can():
    assert set(destinations({"0,0": Laid("home")}, "0,0,c", {4})) == {"0,0,n", "0,0,e", "0,0,s", "0,0,w"}


def test_ending_on_any_square_reveals_but_only_the_centre_explores():
    """Movement."""
    scene = Scene().place("orc_lair", face_up=False).begin("travel").do("roll", 2)
    assert scene.refusal("pawn#0", "1,0,c") == "exact-move"
    scene.do("move:1,0,w")
    assert scene.match.view(1).tokens["1,0"].token == "orc_lair"
    assert scene.refusal("pawn#0", "1,0,w") == "not-on-centre"
    assert scene.offered == ["done"]


def test_passing_through_reveals_nothing():
    scene = Scene().place("bandit_ambush", face_up=False).lay("2,0", CROSS).begin("travel")
    scene.do("roll", 6).do("move:2,0,c")
    assert not scene.state.tokens["1,0"].face_up


@pytest.mark.parametrize(("token", "may"), [("pyr", True), ("moss_well", True), ("temple_of_snow", False)])
def test_only_villages_and_fountains_excuse_a_hero_from_moving(token, may):
    """Villages and colours."""
    assert ("rest" in Scene().at(token).begin("travel").offered) == may


def test_a_cave_leads_to_others_within_five_tiles_across_country():
    """Special places, and the questions: the way out starts no fight."""
    scene = Scene().lay("1,0", "cave_1").set(square="1,0,c")
    scene.lay("4,2", "cave_2", token="bat_roost", face_up=True).lay("4,3", "cave_3", token="smugglers_cave")
    scene.begin("travel")
    assert [option for option in scene.offered if "tunnel" in option] == ["tunnel:4,2"]
    assert scene.refusal("pawn#0", "4,3,c") == "cave-range"
    scene.do("tunnel:4,2")
    assert (scene.hero.square, scene.offered) == ("4,2,c", ["roll"])
    assert "move:4,2,n" in scene.do("roll", 1).offered


def test_dwellers_bar_the_way_into_a_cave():
    """Special places."""
    scene = Scene().at("bat_roost").lay("2,0", "cave_2", 1).begin("travel")
    assert scene.refusal("pawn#0", "2,0,c") == "cave-guarded"


def test_a_mountain_shows_one_neighbouring_token_in_secret_but_no_caves():
    """Special places: and no surprise is sprung."""
    scene = Scene().lay("1,0", "mountain_1").set(square="1,0,c").lay("1,1", "cave_2", token="bat_roost")
    scene.place("bandit_ambush", "2,0", face_up=False).place("orc_lair", "3,0", face_up=False).begin()
    assert scene.offered == ["look:2,0", "done"]
    scene.do("look:2,0")
    assert [scene.match.view(seat).tokens["2,0"].token for seat in (0, 1)] == ["bandit_ambush", None]
    assert (scene.state.tokens["2,0"].face_up, scene.state.fight) == (False, None)
    assert scene.heard(e.TokenSeen, 1) == []
