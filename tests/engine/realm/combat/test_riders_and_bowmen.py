"""Natives' and characters' horses, and bowmen."""

import pytest

from engine.realm.events import BountyWon, HorseKilled, Rolled
from tests.engine.realm.combat.fight import (
    CLUB,
    DRAGON,
    GHOST,
    GIANT,
    HEAD,
    OGRE,
    T_DRAGON,
    TROLL,
    VIPER,
    WOLF,
    Fight,
)

PONY, WORKHORSE, WARHORSE = "pony_l3_m4#1", "workhorse_m5_m6#1", "warhorse_t3_t5#1"


def against_lancer(fight):
    """The friendly Lancers give no trouble until one is lured."""
    return fight.roll(*[4, 4] * len(fight.names)).pick_fight().to("lure").choose("lure:l1")


def test_an_unhired_natives_horse_walks_in_each_encounter_and_gallops_in_each_melee():
    """8.3.1, 8.3.7a, 8.4.1, 8.4.6c: it walks at 5, and never changes tactics."""
    fight = against_lancer(Fight("amazon", "l1"))
    for flip in (["horse#l1", "swing"], ()):
        assert "MOVE M4" in fight.to("encounter").offered("run")
        assert "horse#l1" in fight.play(maneuver="MOVE M3* smash").battle.dark
        fight.resolve(flip=flip)
    assert not fight.hits()


@pytest.mark.parametrize(("flips", "galloping"), [((), True), (["horse#l1"], False)])
def test_a_hirelings_horse_turns_over_for_the_melee(flips, galloping):
    """8.3.6a.4, 8.4.1."""
    fight = Fight("amazon", TROLL).hire("amazon", "l1").deploy("l1", TROLL, *flips).to("melee")
    assert ("horse#l1" in fight.battle.dark) is galloping


def test_no_native_rides_in_a_cave():
    """8.3.1, 8.4.5k.4."""
    fight = Fight("amazon").put("amazon", "caves.4").monsters("caves.4", WOLF)
    fight.hire("amazon", "l1", at="caves.4").deploy("l1", WOLF)
    assert (fight.offered("flip"), set(fight.to("melee").sheet(WOLF).lanes)) == ({"l1"}, {WOLF, "l1"})


@pytest.mark.parametrize(("lane", "horses"), [("swing", []), ("smash", ["l1"])])
def test_a_rider_attacks_from_his_own_box_and_maneuvers_in_his_horses(lane, horses):
    """8.4.6b, 8.4.9i."""
    fight = against_lancer(Fight("amazon", "l1"))
    fight.play(target="l1", attack=f"FIGHT M5 {lane}", maneuver="MOVE M4 swing", shield="swing")
    fight.place(swing="l1", smash="horse#l1").resolve()
    assert [(hit.lane, hit.how) for hit in fight.hits("l1")] == [("swing", "intercept")]
    assert (fight.told(HorseKilled, "who"), fight.is_dead("l1")) == (horses, False)


def test_the_hit_after_the_horses_death_reaches_the_rider():
    """8.4.9i: both Thrusts meet the pony, whatever the Lancer does."""
    fight = against_lancer(Fight("amazon captain", "l1")).aim("l1", "amazon").aim("l1", "captain")
    fight.play("amazon", attack="FIGHT M4* thrust", maneuver="MOVE M4 smash")
    fight.place(swing="l1", thrust="horse#l1").play("captain", attack="FIGHT M5 thrust").resolve()
    assert [(hit.attacker, hit.horse) for hit in fight.hits()] == [("amazon", "horse#l1"), ("captain", None)]
    assert fight.is_dead("l1")


def test_simultaneous_hits_all_fall_on_the_horse():
    """8.4.9m."""
    fight = against_lancer(Fight("amazon captain", "l1")).aim("l1", "amazon").aim("l1", "captain")
    fight.play("amazon", attack="FIGHT M5 swing", maneuver="MOVE M4 smash")
    fight.play("captain", attack="FIGHT M5 swing").resolve()
    assert ([hit.horse for hit in fight.hits()], fight.is_dead("l1")) == (["horse#l1"] * 2, False)


def test_a_horse_is_no_kill_but_keeps_the_battle_going():
    """8.4.9q, 8.7.2a, 8.7.2e, 8.8.2."""
    fight = against_lancer(Fight("amazon", "l1"))
    fight.play(target="l1", attack="FIGHT M5 swing", maneuver="MOVE M4 smash").resolve()
    assert (fight.told(HorseKilled, "who"), fight.events(BountyWon)) == (["l1"], [])
    assert fight.battle.quiet_rounds == 0
    fight.play(target="l1", attack="FIGHT M5 thrust", maneuver="MOVE M4 smash").resolve()
    assert (fight["amazon"].notoriety, fight["amazon"].gold, fight["amazon"].kills) == (4, 12, 1)


def test_a_horse_must_bear_its_rider():
    """8.4.5k and its example."""
    fight = Fight("captain", WOLF).give("captain", PONY).to("melee")
    assert {piece for piece in fight.offered("maneuver") if PONY in piece} == {f"{PONY}.walk"}
    assert fight.refusal(f"{PONY}.gallop", "maneuver:swing") == "too-weak-for-load"


@pytest.mark.parametrize(("gait", "left"), [("gallop", {"walk"}), ("walk", {"walk", "gallop"})])
def test_a_horse_serves_in_both_steps_but_gallops_once(gait, left):
    """8.3.6b, 8.4.5k.2."""
    fight = Fight("amazon captain").give("amazon", WARHORSE).pick_fight()
    fight.charge(f"{WARHORSE}.{gait}", "captain").to("melee", "amazon")
    assert {piece.split(".")[1] for piece in fight.offered("maneuver") if WARHORSE in piece} == left


def test_a_horse_carries_him_away_without_fatigue():
    """8.3.8a."""
    fight = Fight("white_knight", TROLL).give("white_knight", WARHORSE).run(f"{WARHORSE}.gallop")
    assert (fight["white_knight"].road, fight.faces("white_knight", "fatigued")) == ("crag.6", [])


@pytest.mark.parametrize(("maneuver", "horse"), [(f"{WORKHORSE}.walk", WORKHORSE), ("MOVE M4", None)])
def test_a_horse_takes_the_blow_only_if_he_maneuvers_on_it(maneuver, horse):
    """8.4.5k.1, 8.4.5k.3, 8.4.9j.1, 8.5.3."""
    fight = Fight("amazon", TROLL).give("amazon", WORKHORSE).play(maneuver=f"{maneuver} thrust").resolve()
    assert ([hit.horse for hit in fight.hits()], fight.settle().wounds()) == ([horse], 0 if horse else 1)
    assert WORKHORSE in fight["amazon"].belongings


@pytest.mark.parametrize(("horse", "harm"), [(WARHORSE, "H"), (WORKHORSE, "T")])
def test_only_a_warhorse_is_armored(horse, harm):
    """8.4.5k.3, 8.4.9j.1: the Viper's bite is Medium with two stars."""
    fight = Fight("amazon", VIPER).give("amazon", horse).play(maneuver=f"{horse}.walk thrust").resolve()
    assert [hit.harm.name for hit in fight.hits()] == [harm]
    assert (horse in fight.state.piles["out"]) is (horse == WORKHORSE)


def test_three_smashes_take_horse_then_helmet_then_head():
    """8.4.9l and its example: three Heavy blows, which land by their lengths of 9, 8 and 0."""
    fight = Fight("captain", T_DRAGON, GIANT, GHOST).equip("helmet#1", WORKHORSE)
    fight.to("melee").choose(f"maneuver:{WORKHORSE}.gallop:smash")
    fight.place(thrust=GIANT, swing=T_DRAGON, smash=f"{HEAD} {CLUB} {GHOST}").resolve()
    blows = [(hit.horse, hit.armor, hit.outcome) for hit in fight.hits()]
    assert blows == [(WORKHORSE, None, "killed"), (None, "helmet#1", "wounded"), (None, None, "killed")]


@pytest.mark.parametrize("worn", [False, True])
def test_a_pack_horse_bears_only_inactive_armor(worn):
    """7.3.1i, 8.3.7c, 8.4.5f.3."""
    fight = Fight("amazon", OGRE).equip().give("amazon", "workhorse_h6_h7#1", active=False)
    fight.give("amazon", "suit_of_armor#1", active=worn)
    assert ("MOVE M3*" in fight.to("encounter").offered("run")) is not worn
    assert ("MOVE M3*" in fight.to("melee").offered("maneuver")) is not worn


@pytest.mark.parametrize(("bowman", "dice", "harm"), [("r4", (2,), "H"), ("s3", (1, 4), "M")])
def test_an_archer_rolls_one_missile_die_and_a_crossbowman_two(bowman, dice, harm):
    """8.4.9g.1, 8.4.9g.2: the Elf's own aim is of no help to them. The Dragon's armor takes a star."""
    fight = Fight("elf", DRAGON).hire("elf", bowman).deploy(bowman, DRAGON, *[bowman] * (bowman == "s3"))
    fight.resolve(*dice)
    assert fight.told(Rolled, "who", "dice") == [(bowman, dice)]
    assert [hit.harm.name for hit in fight.hits(bowman)] == [harm]


def test_an_archer_light_side_up_does_not_attack():
    """8.4.9g.2."""
    fight = Fight("amazon", WOLF).hire("amazon", "r4").deploy("r4", WOLF, "r4").resolve()
    assert [hit.attacker for hit in fight.hits()] == [WOLF]


@pytest.mark.parametrize(("die", "dead", "suit_left"), [(1, True, True), (2, False, False)])
def test_a_missile_beyond_tremendous_kills_through_armor_and_spares_it(die, dead, suit_left):
    """8.4.9j.2: a Heavy bolt, raised by two levels or by one."""
    fight = Fight("white_knight captain").hire("captain", "s3").pick_fight("captain")
    suit = fight.owned("suit_of_armor")
    fight.deploy("s3", "white_knight").resolve(die, 1).settle()
    assert fight.is_dead("white_knight") is dead
    assert (suit not in fight.state.piles["order"]) is suit_left


@pytest.mark.parametrize(("native", "dies"), [("r7", True), ("r3", False)])
def test_an_armored_native_takes_a_star_off_the_blow(native, dies):
    """8.4.9e.5, 8.4.9h: both are Medium, and a dagger is Medium only with its star."""
    fight = Fight("amazon captain").equip().hire("captain", native).pick_fight()
    assert fight.aim(native, "amazon").play(attack="FIGHT L4 thrust").resolve().is_dead(native) is dies
