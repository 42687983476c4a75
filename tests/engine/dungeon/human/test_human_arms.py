"""A human Dark Player's creatures handle weapons as heroes do, and its Leader's item is a secret."""

import pytest

import engine
from engine.dungeon import roster
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.pieces import Dropped
from engine.dungeon.terms import design_of
from tests.engine.dungeon.human.seat import DARK_SEAT, Seat

pytestmark = pytest.mark.usefixtures("bestiary")


def duel(item=None, **creature):
    """It stands face to face with Brannoch."""
    scene = Seat().opened()
    scene.first.square, scene.person.item = (8, 2), item
    orc = scene.brute((9, 2), facing=6, **creature)
    orc.leader = bool(item)
    return scene, orc


def its_activation(scene, orc):
    return scene.its_turn().do(f"activate:{orc.id}")


def fumble(scene, orc):
    """A double 1, and the weapon does not break."""
    return its_activation(scene, orc).do("attack:broadsword:brannoch", 1, 1, 3, 4, 6)


def test_a_weapon_in_its_pack_must_be_drawn_which_is_a_quick_action_and_costs_one_when_engaged():
    """Acciones rápidas; Cambio de arma."""
    scene, orc = duel(hands=("short_bow",), pack=("dagger",))
    assert "dagger" not in its_activation(scene, orc).on_offer("attack")
    adviser = engine.new_bot("dungeon", "adventurer", 1)
    assert adviser.choose(scene.match.view(DARK_SEAT), scene.decision) == "equip:dagger"
    assert "dagger" in scene.do("equip:dagger").on_offer("attack")
    assert (orc.hands, orc.pack, orc.act.quick, orc.status.turn.drew) == (
        ("dagger",),
        ("short_bow",),
        1,
        True,
    )


def test_a_fumbled_weapon_falls_on_the_rivals_square_and_is_snatched_back_with_agility():
    """Pifias."""
    scene, orc = duel(hands=("broadsword",))
    assert fumble(scene, orc).state.board.dropped == (Dropped("broadsword", (8, 2)),) and not orc.items
    scene.do("end_turn").do(f"activate:{orc.id}").do("take:broadsword", 3, 3)
    assert orc.items == orc.hands == ("broadsword",) and not scene.state.board.dropped


def test_a_hero_who_snatches_it_first_has_just_the_one():
    """Pifias."""
    scene, orc = duel(hands=("broadsword",))
    fumble(scene, orc).act(scene.first).do("take:broadsword", 3, 3)
    assert [*map(design_of, scene.first.items)] == ["broadsword"] and scene.first.hands


def test_the_leaders_item_is_a_secret_until_it_chooses_to_use_it():
    """Preparación del Jugador Oscuro, 5."""
    scene = Seat().leader("champion")
    scene.person.item = "ember_sword"
    leader = scene.reveal().do("rest", 1, 2, 5, 2).state.creatures[0]
    scene.do(f"activate:{leader.id}")
    assert "ember_sword" not in repr((scene.match.view(0), scene.match.events(0), scene.decision))
    assert scene.do("unveil").match.view(0).creatures[0].hands == ("ember_sword",)
    assert not leader.act.acted and not leader.act.quick and "unveil" not in scene.offered


@pytest.mark.parametrize(
    ("item", "shown"), [("feather_mail", True), ("ember_sword", True), ("true_bow", False)]
)
def test_a_blow_at_the_leader_brings_out_whatever_could_ward_it_off(item, shown):
    scene, leader = duel(item)
    scene.act(scene.first).loosely(f"attack:unarmed:{leader.id}", 2, 3, 5, 4)
    assert (item in leader.items) == shown
    assert (asking.attribute(scene.state, leader, Attribute.ARMOUR) > 3) == (item == "feather_mail")


def test_an_item_that_was_never_shown_is_on_the_leaders_corpse():
    """Registrar cadáveres."""
    scene, leader = duel("true_bow")
    assert not list(roster.knock_out(scene.table, leader))
    assert scene.state.corpses[0].loot == ("true_bow",)
