"""The chances of a round, against the real engine played for every fall of its dice."""

import pytest

from engine.realm.chances.rounds import round_chances
from engine.realm.state import Play
from engine.realm.terms import Lane
from tests.engine.realm.chances.outcomes import counted, every_round, foretold
from tests.engine.realm.combat.fight import (
    AXE_GOBLIN,
    BAT,
    DEMON,
    GIANT,
    HERE,
    IMP,
    OGRE,
    SPEAR_GOBLIN,
    T_DRAGON,
    T_SPIDER,
    TROLL,
    WOLF,
    Fight,
)
from tests.engine.realm.magic.wizardry import Wizardry


def chances_of(fight, who=None):
    who = who or fight.decision.actor
    return round_chances(fight.match.view(fight[who].seat), who)


def assert_exact(fight, *expected):
    """`expected` are figures that the fight was staged to show: neither impossible nor certain."""
    who = fight.decision.actor
    targets = fight.match.view(None).battle.fighters[who].targets
    played = counted(every_round(fight.state, who), who, targets)
    assert foretold(chances_of(fight)) == pytest.approx(played)
    assert [name for name in expected if not 0 < played.get(name, 0) < 0.999] == []


def test_a_wolf_by_hand():
    """8.4.6, 8.4.8: time 4 undercuts neither side's move (3, 4), so a blow lands only in its lane."""
    fight = Fight("amazon", WOLF).equip("short_sword#1")
    chances = chances_of(fight.play(attack="FIGHT M4* thrust", maneuver="MOVE M4 swing"))
    assert (chances.kill, chances.hit_by[WOLF]) == pytest.approx((1 / 3, 1 / 3))
    # Its light side does Light harm; its dark side, turned up on a 6 of two dice, kills her.
    assert (chances.wound, chances.die) == pytest.approx((25 / 36 / 3, 11 / 36 / 3))


def test_armor_in_a_crowd_and_a_foe_killed_before_it_strikes():
    """8.4.9a, 8.4.9c, 8.4.9k, 8.4.9m."""
    fight = Fight("amazon", AXE_GOBLIN, SPEAR_GOBLIN, OGRE, BAT)
    fight.play(target=AXE_GOBLIN, attack="FIGHT M4* swing", maneuver="MOVE M4 swing", shield="swing")
    assert_exact(fight, "kill", "armor_lost", f"hit by {OGRE}")


def test_time_decides_after_the_first_round_and_wounds_can_kill():
    """8.4.9b, 4.2.5b."""
    fight = Fight("captain", OGRE, WOLF, BAT).to("melee")
    fight.state.battle.round = 2
    chits = fight["captain"].chits
    keep = fight.piece("FIGHT H5*"), fight.piece("MOVE M5")
    chits.update({chit: type(now)("wounded") for chit, now in chits.items() if chit not in keep})
    assert_exact(fight.play(target=WOLF, attack="FIGHT H5* thrust", maneuver="MOVE M5 swing"), "die", "kill")


def test_a_dragon_and_its_head_take_hold_of_a_rider():
    """8.4.7c, 8.4.9j.1."""
    fight = Fight("black_knight", T_DRAGON).give("black_knight", "warhorse_t3_t5#1")
    assert_exact(fight.play(maneuver="warhorse_t3_t5#1.gallop thrust"), "gripped")


def test_a_grip_kills_unless_its_monster_dies_first():
    """8.4.7d."""
    fight = Fight("berserker", T_SPIDER).stand().to("melee")
    assert_exact(fight.play(attack="FIGHT T4** thrust"), "kill", "die")


def test_a_bow_with_one_die_against_the_pit_and_a_curse():
    """8.4.9g, 4.6.8b: the Elf's archery; the Demon's Terror kills the Imp as well."""
    fight = Fight("elf", DEMON, IMP)
    assert_exact(fight.play(target=IMP, attack="FIGHT L3* thrust", maneuver="MOVE L2* smash"), "kill", "die")


def test_natives_ride_and_shoot():
    """8.4.9i: the horse takes the blow."""
    fight = Fight("white_knight").monsters(HERE, "l1", "w1")
    fight.strict = False
    fight.pick_fight().to("lure").choose("lure:l1", "lure:w1")
    fight.play(target="l1", attack="FIGHT H4** thrust")
    assert_exact(fight, "unhorse", "die")


def test_the_cloak_and_the_bracelets_shift_after_the_dice():
    """They work against times of 5 or more, which the Ogre's dark side does not have for moving."""
    fight = Fight("dwarf", OGRE, GIANT).give("dwarf", "elusive_cloak", "battle_bracelets")
    assert_exact(fight.play(target=OGRE, attack="FIGHT H6 thrust", maneuver="MOVE H6 thrust"), "kill")


def test_hirelings_strike_at_his_target_on_its_own_sheet():
    """8.4.2f, 8.4.6d."""
    fight = Fight("amazon", WOLF, hidden=True).hire("amazon", "r7", hidden=True)
    fight.deploy("r7", WOLF).aim(WOLF).play(attack="FIGHT M5 swing")
    assert_exact(fight, "kill")


def test_an_attack_spell_at_several_from_hiding():
    """8.4.5l: each target maneuvers on a sheet of its own, and is rolled for apart."""
    scene = Wizardry("sorceror").at(HERE, hidden=True).monsters(HERE, T_SPIDER, WOLF)
    scene.teach("sorceror", "fiery_blast").colour("sorceror", "MAGIC IV5*").evening()
    scene.until("lure").choose("done").cast("fiery_blast", "MAGIC IV4*", T_SPIDER, WOLF)
    assert_exact(scene.until("melee").choose("attack:spell:swing"), "kill", f"kills {T_SPIDER}")


def test_an_attack_spell_may_kill_those_who_would_strike_him():
    """8.4.9a, 8.4.9c."""
    scene = Wizardry("sorceror").at(HERE).monsters(HERE, TROLL, OGRE)
    scene.teach("sorceror", "fiery_blast").colour("sorceror", "MAGIC IV5*").give("sorceror", "lucky_charm")
    scene.evening().cast("fiery_blast", "MAGIC IV3*", TROLL, OGRE)
    assert_exact(scene.until("melee").choose("attack:spell:swing"), "die", f"hit by {OGRE}")


def test_a_form_strikes_with_its_head_as_well():
    """8.4.5p."""
    scene = Wizardry("witch_king").at(HERE).monsters(HERE, TROLL)
    scene.bewitch("witch_king", "absorb_essence", "MAGIC V4*", T_DRAGON).radiate(HERE, "cloven_hoof")
    scene.evening().until("melee")
    scene.choose(
        "attack:tremendous_dragon.light.fight:swing", "second:tremendous_dragon_head.dark.fight:smash"
    )
    assert_exact(scene, "kill")


def test_a_play_can_be_considered_before_it_is_made():
    fight = Fight("amazon", WOLF).to("melee")
    play = Play(fight.piece("FIGHT M4*"), Lane.SWING, fight.piece("MOVE M4"), Lane.SMASH)
    considered = round_chances(fight.match.view(0), "amazon", play)
    assert considered != chances_of(fight)
    assert considered == chances_of(fight.play(attack="FIGHT M4* swing", maneuver="MOVE M4 smash"))


def test_a_sealed_play_is_named_and_never_read():
    """8.4.5e."""
    found = []
    for attack in None, "FIGHT H4** thrust":
        fight = (
            Fight("white_knight amazon", WOLF).lure("amazon").aim(WOLF, "white_knight").aim(WOLF, "amazon")
        )
        fight.play("white_knight", attack=attack).choose("done")
        found.append(chances_of(fight.play("amazon", attack="FIGHT M4* swing"), "amazon"))
    assert found[0] == found[1]
    assert found[0].unknown == ("white_knight",)
    with pytest.raises(ValueError, match="sealed"):
        round_chances(fight.match.view(1), "white_knight")
