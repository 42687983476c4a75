"""Walking, terrain, heights, running, swimming and marching."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.dungeon.combat import zones
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.events import ScenarioRolled
from engine.dungeon.routes import costs_to, on_difficult, routes
from engine.dungeon.terms import span
from tests.engine.dungeon.scene import Scene


def costs(scene, figure, points=None):
    scene.show((0, 0))
    return {square: route.cost for square, route in routes(scene.state, figure, points).items()}


def test_distance_goes_round_impassables_and_ignores_terrain():
    """Medir las distancias."""
    scene = Scene(",#,,", ",,,,").show((0, 0))
    assert scene.state.board.grid.distance((0, 0), (3, 0)) == 4
    scene = Scene(",#,", ",#,", ",,,").show((0, 0))
    assert scene.state.board.grid.distance((0, 0), (2, 1)) == 5


def test_each_stair_upwards_costs_two_and_downwards_one():
    """Escaleras."""
    scene = Scene(".abc3")
    assert costs(scene, scene.plain("hild", (0, 0)))[3, 0] == 6
    scene = Scene(".abc3")
    assert costs(scene, scene.plain("hild", (4, 0)))[0, 0] == 4


def test_stairs_are_entered_and_fought_on_only_from_their_ends():
    """Escaleras: beside them, only a huge figure is adjacent."""
    scene = Scene(".....", ".abc3", ".....", ".....").show((0, 0))
    low, high = scene.plain("hild", (1, 1)), scene.plain("sylwen", (3, 1))
    foot, side = scene.brute((0, 1)), scene.brute((1, 0))
    dragon = scene.brute((3, 2), size=4, bulk=((4, 2), (3, 3), (4, 3)))
    state = scene.state
    assert [zones.adjacent(state, *pair) for pair in ((low, foot), (low, side), (high, dragon))] == [
        True,
        False,
        True,
    ]
    assert (2, 1) not in state.board.grid.steps((2, 0))
    assert (1, 1) not in state.board.grid.steps((0, 0))


def test_furniture_and_allies_in_the_way():
    """Casillas ocupadas, Obstáculo impasable."""
    scene = Scene("....").fixture("altar", (1, 0))
    assert costs(scene, scene.plain("sylwen", (0, 0))) == {(1, 0): 2, (2, 0): 3, (3, 0): 4}
    scene = Scene("....").fixture("wardrobe", (1, 0))
    assert costs(scene, scene.plain("sylwen", (0, 0))) == {}
    scene = Scene(".#..")
    assert costs(scene, scene.plain("sylwen", (0, 0))) == {}
    scene = Scene("...")
    hero, _ = scene.plain("sylwen", (0, 0)), scene.plain("hild", (1, 0))
    assert costs(scene, hero) == {(2, 0): 3}
    scene.act(hero).do("move:2,0")
    assert hero.act.spent == 3


def test_an_engaged_ally_cannot_be_passed():
    """Casillas ocupadas."""
    scene = Scene("....", "##.#")
    hero, _, _ = scene.plain("sylwen", (0, 0)), scene.plain("hild", (2, 0)), scene.brute((2, 1))
    assert set(costs(scene, hero)) == {(1, 0)}


def test_no_diagonal_cuts_a_corner():
    """Movimiento y terreno."""
    scene = Scene(".#", "..")
    assert costs(scene, scene.plain("hild", (0, 0)))[1, 1] == 2


def test_difficult_ground_halves_a_walk():
    """Terreno difícil."""
    scene = Scene("," * 8)
    assert max(costs(scene, scene.plain("sylwen", (0, 0)))) == (3, 0)


@pytest.mark.parametrize("size", [3, 4])
def test_a_large_figure_in_a_narrow_place_is_on_difficult_ground(size):
    """Movimiento de criaturas grandes y enormes."""
    scene = Scene(".......", "...    ")
    giant = scene.plain("torvek", (0, 0), size=size)
    scene.act(giant)
    assert (len(giant.squares), on_difficult(scene.state, giant)) == (4, False)
    scene.do("move:3,0")
    assert (giant.squares, on_difficult(scene.state, giant)) == (((3, 0),), True)


@pytest.mark.parametrize(("dice", "allowance"), [((4, 5), 8), ((1, 2), 7), ((1, 1), 2)])
def test_running_adds_two_dice_up_to_double(dice, allowance):
    """Correr."""
    scene = Scene("." * 15)
    hero = scene.plain("brannoch", (0, 0), move=4)
    scene.act(hero).do("run", *dice)
    assert f"move:{allowance},0" in scene.offered
    assert scene.refusal(hero.id, f"{allowance + 1},0") == "too-far"
    scene.do("move:2,0").do("done")
    assert scene.state.dark_achievements == 1


def test_a_runner_keeps_clear_of_enemies():
    """Zona de Influencia."""
    scene = Scene("." * 9)
    hero, _ = scene.plain("brannoch", (0, 0)), scene.brute((5, 0))
    scene.act(hero).do("run", 3, 3)
    assert scene.refusal(hero.id, "4,0") == "running-near-enemy"


@pytest.mark.parametrize(("dice", "furthest"), [((2, 3), 4), ((6, 6), 5), ((1, 1), 0)])
def test_a_swimmer_moves_by_agility_in_water_and_out(dice, furthest):
    """Nadar."""
    scene = Scene(".~~.....")
    hero = scene.plain("odrun", (0, 0), agility=4)
    assert scene.act(hero).refusal(hero.id, "1,0") == "must-swim"
    scene.do("swim", *dice)
    assert max(routes(scene.state, hero), default=(0, 0)) == (furthest, 0)


def test_a_swimmer_with_negative_agility_begins_to_drown():
    """Nadar: three dice against natural Armour."""
    scene = Scene("~~.")
    hero = scene.plain("odrun", (0, 0), agility=-1, natural_armour=3)
    assert scene.act(hero).do("done", 2, 3, 4).state.figures[hero.id].wounds == 2


@pytest.mark.parametrize(("hands", "cost"), [((), 2), (("axe#90",), 3)])
def test_a_ladder_is_difficult_with_anything_in_hand(hands, cost):
    """Escaleras verticales."""
    scene = Scene(".H3")
    assert costs(scene, scene.plain("hild", (0, 0), hands=hands))[2, 0] == cost


def test_a_move_comes_before_the_action_or_after_it():
    """Activación de personajes."""
    scene = Scene().fixture("barrels", (0, 6))
    first, second = scene.plain("hild", (0, 0)), scene.plain("pim", (0, 5))
    scene.act(first).do("move:1,0").do("move:2,0").do("search", 2, 2)
    assert scene.refusal(first.id, "3,0") == "no-movement"
    scene.do("done").act(second).do("examine:barrels", 3, 3)
    assert "move:6,5" in scene.offered


def test_an_attacker_must_face_a_foe_that_is_still_adjacent():
    """Encaramientos."""
    for answer, free in (("keep", False), ("push:3,1", True)):
        scene = Scene()
        hero, foe = scene.plain("hild", (1, 1), strength=1), scene.brute((2, 1), vitality=30)
        scene.act(hero).loosely(f"attack:unarmed:{foe.id}", 5, 4, 1, 2)
        scene.loosely(answer).loosely("keep")
        assert (hero.facing, "face:0" in scene.offered) == (2, free)


def test_the_scenario_die_is_rolled_once_on_leaving_the_safety_zone():
    """Zona de Seguridad: two squares round the start, and round allies who have finished."""
    scene = Scene().cards(Deck.OBSTACLE, "shock", reserve=9)
    guard, scout, stray = (
        scene.plain("hild", (4, 1)),
        scene.plain("sylwen", (0, 0)),
        scene.plain("pim", (0, 7)),
    )
    scene.act(guard).do("done").act(scout)
    assert not scene.detail("move:5,0", "risky")
    scene.do("move:5,0").do("done").act(stray)
    assert scene.detail("move:5,7", "risky")
    assert len(scene.do("move:5,7", scene.BLANK).told(ScenarioRolled)) == 1


def test_one_choice_marches_the_party_and_every_turn_counts():
    scene = Scene("." * 20, kind="corridor")
    first, second = scene.plain("hild", (1, 0)), scene.plain("pim", (0, 0))
    scene.begin().do("march:19,0")
    assert (first.square, second.square) == ((19, 0), (18, 0))
    assert scene.state.march is None
    assert scene.state.dark_achievements == scene.state.round - 1 >= 2


def test_a_trap_stops_a_march():
    scene = Scene("." * 20, kind="corridor").cards(Deck.OBSTACLE, "shock", reserve=9)
    first, second = scene.plain("hild", (1, 0)), scene.plain("pim", (0, 0))
    scene.begin().do("march:19,0", scene.OBSTACLE, 6, 5)
    assert (first.square, second.square, scene.state.march) == ((3, 0), (0, 0), None)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.text("...,#v1", min_size=6, max_size=6), min_size=4, max_size=4))
def test_routes_are_unbroken_and_as_cheap_as_the_way_back_reckons(rows):
    scene = Scene("." + rows[0][1:], *rows[1:]).show((0, 0))
    hero = scene.plain("hild", (0, 0))
    for square, route in routes(scene.state, hero).items():
        assert all(span(a, b) == 1 for a, b in pairwise([(0, 0), *route.path]))
        assert route.path[-1] == square
        assert costs_to(scene.state, hero, [square])[0, 0] == route.cost <= 6
