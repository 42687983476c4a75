"""The small print of exploration: shared burdens, odd ways of arriving, and what a replay shows."""

import pytest

from engine.dungeon.combat.content import HEROES
from engine.dungeon.dark.state import Post
from engine.dungeon.effects.terms import Condition
from engine.dungeon.events import FixtureChanged, ObstacleChanged
from engine.dungeon.footing import on_difficult
from engine.dungeon.hindsight import RETROSPECT
from engine.dungeon.items.content import FIXTURES
from engine.dungeon.terms import DoorKind, DoorState, span
from tests.engine.dungeon.scene import Scene

CARRY = "carry:brannoch:sylwen"


def bearers(second=(0, 1)):
    scene = Scene()
    first, other = scene.plain("pim", (0, 0), size=1, strength=2), scene.plain("sylwen", second, size=1)
    return scene, first, other, scene.plain("brannoch", (1, 0), presence="fallen")


def test_two_heroes_carry_a_larger_one_at_the_strongers_strength():
    """Transportar a compañeros: both spend their actions."""
    scene, first, second, fallen = bearers()
    assert "carry:brannoch" not in scene.act(first).offered
    scene.do(CARRY)
    assert ("move:4,0" in scene.offered, "move:5,0" in scene.offered) == (True, False)
    scene.do("move:4,0").do("done")
    assert (fallen.presence, fallen.square, span(first.square, second.square)) == ("fallen", (4, 0), 1)
    assert (second.act.acted, second.act.halted) == (True, True)


def test_the_second_bearer_must_be_adjacent_and_have_its_action():
    """Transportar a compañeros."""
    scene, first, *_ = bearers((2, 1))
    assert CARRY not in scene.act(first).offered
    scene, first, second, _ = bearers()
    assert CARRY not in scene.act(second).do("done").act(first).offered


def test_a_jumper_who_lands_on_the_sheets_trap_meets_it():
    """Activación de cartas de Obstáculos, nota."""
    scene = Scene(".o...")
    scene.state.dark.traps, scene.state.dark.prepaid = (Post("stakes", (2, 0)),), True
    scene.act(scene.plain("sylwen", (0, 0))).loosely("jump:2,0", 5, 5, 6, 5)
    assert [event.how for event in scene.told(ObstacleChanged)] == ["detected"]


def test_an_element_acts_on_a_hero_who_did_not_walk_into_its_section():
    """Elementos especiales, A: at the latest with the hero's first step there."""
    kind = next(name for name, one in FIXTURES.items() if one.trigger == "enter")
    scene = Scene().fixture(kind, (9, 7))
    scene.act(scene.plain("hild", (0, 0), vitality=30)).loosely("move:1,0")
    assert [event.how for event in scene.told(FixtureChanged)] == ["examined"]


def test_a_helpless_friend_neither_hauls_nor_builds():
    """Derribado: it can take no action."""
    scene = Scene(".v..", ".v..")
    jumper, friend = scene.plain("sylwen", (0, 0)), scene.plain("hild", (2, 0))
    scene.give(friend, "rope", "pitons")
    friend.status.conditions = (Condition.PRONE,)
    assert "bridge:2,0" not in scene.act(jumper).offered
    assert not scene.do("jump:2,1", 2, 2).state.figures[jumper.id].here


def test_a_large_figure_in_a_narrow_doorway_is_on_difficult_ground():
    """Movimiento de criaturas grandes y enormes."""
    scene = Scene("...", "...").section("niche", (3, 0), ["."])
    scene.door("door", ((2, 0), (3, 0)), state=DoorState.OPEN).show((0, 0), (3, 0))
    giant = scene.plain("torvek", (0, 0), size=3)
    assert on_difficult(scene.act(giant).do("move:3,0").state, giant)


@pytest.mark.parametrize(("dice", "turn", "scored"), [((5, 2, 2, 2), "heroes", 0), ((2, 2, 2, 5), "dark", 1)])
def test_the_dark_player_scores_and_acts_only_if_it_wins_the_initiative(dice, turn, scored):
    """Encuentros e iniciativa: heroes who win begin a whole new turn."""
    scene = Scene("..").section("beyond", (2, 0), ["." * 20]).door("door", ((1, 0), (2, 0)))
    scene.state.dark.posts, scene.state.dark.prepaid = (Post("orc_raider", (12, 0)),), True
    opener, _ = scene.plain("odrun", (1, 0), intelligence=6), scene.plain("hild", (0, 0))
    scene.act(opener).loosely("open:door", *dice)
    (orc,) = scene.state.creatures
    assert (scene.state.round, scene.state.dark_achievements) == (2, scored)
    assert (orc.square == (12, 0), "activate:odrun" in scene.offered) == (turn == "heroes", True)


def test_an_alchemist_who_casts_begins_with_components():
    """Alquimia."""
    casters = [hero for hero in HEROES.values() if "alchemy" in hero.skills and hero.spells]
    assert casters and all("magic_components" in hero.pack for hero in casters)


def test_a_replay_shows_what_was_never_found():
    scene = Scene("..").section("vault", (2, 0), ["..."]).fixture("chest", (4, 0))
    scene.door("door", ((1, 0), (2, 0)), kind=DoorKind.SECRET).plain("hild", (0, 0))
    scene.state.dark.traps = (Post("stakes", (3, 0)),)
    board = RETROSPECT.opening(scene.begin().state).board
    assert board.section("vault") and board.door("door") and board.fixture("chest") and board.trap_at((3, 0))
    assert len(scene.match.view(0).board.sections) == 1
