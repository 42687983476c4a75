"""The List of Spells, type VIII, and the Dragonfang Necklace."""

import pytest

from engine.realm import events as ev
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import (
    AXE_GOBLIN,
    CLUB,
    GIANT,
    HERE,
    OGRE,
    SPEAR_GOBLIN,
    SPIDER,
    T_DRAGON,
    T_SPIDER,
    TROLL,
    WOLF,
)
from tests.engine.realm.magic.duel import Duel


def test_bad_luck_adds_one_to_his_rolls():
    duel = Duel("witch amazon").cast("witch bad_luck VIII4* amazon")
    duel.tomorrow(*[5] * 4, witch=["hide"], amazon=["hide"])
    assert (duel["witch"].hidden, duel["amazon"].hidden) == (True, False)


def test_deal_with_goblins_pacifies_them_all_and_they_hire_as_neutral():
    """8.4.2d.2, 7.7.5a."""
    duel = Duel("witch", AXE_GOBLIN, SPEAR_GOBLIN)
    duel.cast("witch deal_with_goblins VIII2* goblins")
    duel.tomorrow(3, 3, witch=["hire"]).answer("hire:goblins", "done")
    assert not duel.hits() and duel.rolls("meeting", "column") == ["neutral"]


def test_deal_with_goblins_breaks_for_all_when_she_targets_one():
    """8.4.2h.2."""
    duel = Duel("witch", AXE_GOBLIN, SPEAR_GOBLIN).cast("witch deal_with_goblins VIII2* goblins")
    assert duel.pick_fight().aim(AXE_GOBLIN).endings() == [("deal_with_goblins", "broken")]


def test_deal_with_goblins_is_cancelled_if_her_hireling_is_attacking_one():
    """8.4.2h.1."""
    duel = Duel("witch", AXE_GOBLIN, SPEAR_GOBLIN).hire("witch", "r7").teach("witch", "deal_with_goblins")
    duel.deploy("r7", AXE_GOBLIN).cast("witch deal_with_goblins VIII2* goblins")
    assert duel.endings() == [("deal_with_goblins", "cancelled")] and duel.attackers("witch") == {
        SPEAR_GOBLIN
    }


def test_guide_spider_or_octopus_controls_one_of_them_which_then_fights_for_her():
    duel = Duel("witch", SPIDER, T_SPIDER, "octopus#1", WOLF, hidden=True)
    duel.declare("witch guide_spider_or_octopus VIII2*").to("spell_target")
    assert set(duel.options) == {f"aim:{SPIDER}", f"aim:{T_SPIDER}", "aim:octopus#1", "done"}
    duel.choose(f"aim:{T_SPIDER}").deploy(T_SPIDER, WOLF)
    assert duel.attackers(WOLF) == {T_SPIDER}


def test_guide_spider_or_octopus_cannot_take_anothers_monster():
    """8.4.4c."""
    duel = Duel("witch druid", SPIDER, hidden=True).bewitch(
        "druid", "guide_spider_or_octopus", "MAGIC VIII4*", SPIDER
    )
    duel.cast(f"witch guide_spider_or_octopus VIII2* {SPIDER}")
    assert duel[SPIDER].employer == "druid" and duel.faces("witch", "fatigued") == ["MAGIC VIII2*"]


def test_poison_adds_a_star_to_a_weapon_and_leaves_the_caster_hidden():
    """8.4.2d.6: the Pilgrim's staff does Light harm, Medium with a Medium chit, and Heavy poisoned."""
    duel = Duel("witch pilgrim", OGRE, hidden=True).cast("witch poison VIII2* staff#1")
    duel.next_round().aim(OGRE, "pilgrim").play("pilgrim", attack="FIGHT M4 thrust").resolve()
    assert duel.told(ev.Hit, "harm") == [Weight.H] and duel["witch"].hidden


@pytest.mark.parametrize(("target", "stars"), [(AXE_GOBLIN, 2), (OGRE, 1), (CLUB, 1)])
def test_poison_is_for_weapon_counters_natives_goblins_ogres_and_clubs(target, stars):
    """8.4.2d.4."""
    duel = Duel("witch", AXE_GOBLIN, OGRE, GIANT, TROLL, hidden=True).declare("witch poison VIII2*")
    assert {option.place for option in duel.to("spell_target").decision.options} == {
        AXE_GOBLIN,
        OGRE,
        CLUB,
        None,
    }
    assert duel.choose(f"aim:{target}").match.view(None).counter(target).light.stars == stars


def test_remedy_lifts_one_curse_from_one_character():
    duel = Duel("druid amazon").cursed("amazon", "ashes", "disgust").cursed("druid", "ashes")
    duel.cast("druid remedy VIII4* curse#amazon#ashes")
    assert (duel["amazon"].curses, duel["druid"].curses) == (["disgust"], ["ashes"])


def sounding(*tiles, at=HERE):
    duel = Duel("witch", at=at).radiate(at, "dragon_essence")
    for tile, chit in zip(tiles, ("howl_4", "roar_6"), strict=False):
        duel.map_chits(tile, chit)
    duel.state.map_chits["howl_4"].face_up = duel.state.map_chits["howl_4"].public = True
    return duel


def test_whistle_for_monsters_draws_a_face_up_sound_which_then_summons_here():
    duel = sounding("cliff", "cliff").declare("witch whistle_for_monsters VIII4*").to("spell_target")
    assert duel.options == ["aim:howl_4", "done"]
    duel.choose("aim:howl_4").tomorrow(row=6)
    assert duel.state.map_chits["howl_4"].holder == "crag" and duel.state.monsters_in(HERE)


def test_whistle_for_monsters_sends_a_sound_from_her_tile_to_any_other_of_six_clearings():
    duel = sounding("crag").cast("witch whistle_for_monsters VIII4* howl_4")
    assert "to:cliff" in duel.options and not {"to:crag", "to:pine_woods", "to:evil_valley"} & set(
        duel.options
    )
    assert duel.choose("to:cliff").state.map_chits["howl_4"].holder == "cliff"


def test_whistle_for_monsters_fails_in_a_small_tile():
    duel = sounding("cliff", at="pine_woods.2").declare("witch whistle_for_monsters VIII4*").morning()
    assert duel.state.map_chits["howl_4"].holder == "cliff"


def test_dragonfang_necklace_controls_a_dragon_even_from_its_grip():
    """4.4.8, 8.4.4c, 8.4.4e."""
    duel = Duel("white_knight", T_DRAGON)
    duel.give("white_knight", "dragonfang_necklace")
    duel.play(maneuver="MOVE H4** thrust").resolve().settle()
    assert duel.battle.grips == {T_DRAGON: "white_knight"}
    duel.cast(f"white_knight dragonfang_necklace dragonfang_necklace {T_DRAGON}").morning()
    assert duel[T_DRAGON].employer == "white_knight"
    assert duel.lacks("white_knight") == {"dragonfang_necklace": ["spell-committed"]}
