"""What is won by killing natives and characters, and by hirelings' kills."""

from fractions import Fraction

import pytest

from engine.realm.events import Plundered
from tests.engine.realm.combat.fight import DRAGON, ELSEWHERE, HERE, OGRE, SPIDER, WOLF, Fight

ICON = "golden_icon"


def record(who):
    return who.fame, who.notoriety, who.gold, who.kills


def berserker_against_great_swordsman():
    """The Berserker is neutral to the Company; their Great Swordsman is worth 6 Notoriety and 4 gold."""
    fight = Fight("berserker", "c5").roll(4, 4)
    fight["berserker"].kills = 1
    return fight


def test_a_natives_notoriety_is_multiplied_but_not_his_gold():
    """8.7.2, 8.7.2a."""
    fight = berserker_against_great_swordsman().pick_fight().ambush("c5", "FIGHT H5")
    assert record(fight["berserker"]) == (0, 12, 14, 2)


def test_a_leaders_kill_pays_plain_notoriety_and_he_keeps_the_gold():
    """8.7.3, 8.7.3a, 8.7.3b."""
    fight = berserker_against_great_swordsman().hire("berserker", "lhq").pick_fight().deploy("lhq", "c5")
    assert (record(fight.resolve()["berserker"]), fight["lhq"].gold) == ((0, 6, 10, 1), 4)


def test_an_underlings_kill_pays_no_gold():
    """8.7.3a, 8.7.3b."""
    fight = berserker_against_great_swordsman().hire("berserker", "l1").pick_fight().deploy("l1", "c5")
    assert record(fight.resolve()["berserker"]) == (0, 6, 10, 1)


def test_an_absent_employer_gains_his_leaders_bounties():
    """8.1.3c, 8.7.3, 8.7.3a."""
    fight = Fight("amazon", SPIDER).put("amazon", ELSEWHERE).hire("amazon", "ghq").resolve()
    assert record(fight["amazon"]) == (3, 3, 10, 0)


def victim(*hirelings, notoriety=7):
    """The Swordsman has his sword and 10 gold, and the Captain means to kill him."""
    fight = Fight("captain swordsman").hire("captain", *hirelings)
    fight["swordsman"].fame, fight["swordsman"].notoriety = Fraction(9), Fraction(notoriety)
    fight["captain"].kills = 1
    return fight


@pytest.mark.parametrize("notoriety", [7, -3])
def test_killing_a_character_takes_his_notoriety_gold_and_belongings(notoriety):
    """8.7.2b, 8.7.2d."""
    fight = victim(notoriety=notoriety).pick_fight().ambush("swordsman", "FIGHT M5")
    assert record(fight["captain"]) == (0, notoriety, 20, 2)
    assert "thrusting_sword#1" in fight["captain"].belongings


def test_a_leader_plunders_the_character_he_kills():
    """8.7.3a, 8.7.3b."""
    fight = victim("rhq").pick_fight().deploy("rhq", "swordsman").resolve()
    assert record(fight["captain"]) == (0, 7, 10, 1)
    assert (fight["rhq"].gold, fight["rhq"].belongings) == (10, ["thrusting_sword#1"])


def test_an_underling_leaves_his_victims_belongings_lying():
    """8.7.3b."""
    fight = victim("r7").pick_fight().deploy("r7", "swordsman").resolve()
    assert (record(fight["captain"]), fight.state.piles[HERE]) == ((0, 7, 10, 1), ["thrusting_sword#1"])


def test_so_does_an_underling_who_dies_in_the_same_instant():
    """8.4.9m, 8.7.3b: Rogue and Swordsman both strike at time 3 and length 4."""
    fight = victim("r7").pick_fight().deploy("r7", "swordsman")
    fight.state.items["thrusting_sword#1"].alerted = True
    fight.aim("r7", "swordsman").play("swordsman", attack="FIGHT M3** thrust").resolve()
    assert (fight.is_dead("r7"), fight.is_dead("swordsman")) == (True, True)
    assert fight.state.piles[HERE] == ["thrusting_sword#1"]


def test_two_characters_may_kill_each_other():
    """8.4.8c, 8.4.9m, 8.7.2d: neither is left to take the other's gold."""
    fight = Fight("amazon captain").bare("amazon").bare("captain").pick_fight()
    fight.aim("captain", "amazon").aim("amazon", "captain").play("amazon", attack="FIGHT M5 thrust")
    fight.play("captain", attack="FIGHT M5 smash").resolve()
    assert (fight.is_dead("amazon"), fight.is_dead("captain"), fight.events(Plundered)) == (True, True, [])


@pytest.mark.parametrize(("lane", "armor"), [("swing", ["shield"]), ("smash", [])])
def test_a_characters_attack_meets_anothers_maneuver_and_armor_by_its_lane(lane, armor):
    """8.4.8c, 8.4.9j.3."""
    fight = Fight("amazon captain").pick_fight().aim("captain", "amazon").play(attack="FIGHT M5 swing")
    fight.play("captain", maneuver=f"MOVE M5 {lane}", shield="swing").resolve()
    assert [hit.armor for hit in fight.hits()] == [fight.owned(kind, "captain") for kind in armor]


def test_an_unhired_native_takes_his_victims_belongings_to_his_group():
    """8.7.5."""
    fight = Fight("swordsman", "r7").roll(4, 4).pick_fight().to("lure").choose("lure:r7").resolve()
    assert "thrusting_sword#1" in fight.state.piles["rogues"]
    assert HERE not in fight.state.piles


def test_a_dead_unhired_leader_leaves_his_groups_goods_in_their_order():
    """8.7.6, 8.7.8."""
    fight = Fight("amazon", "rhq").roll(4, 4)
    goods = list(fight.state.piles["rogues"])
    fight.pick_fight().ambush("rhq", "FIGHT M5")
    assert (fight.state.piles[HERE], fight.state.piles["rogues"]) == (goods, [])


def test_a_dead_hired_leader_leaves_only_what_he_carried_and_costs_notoriety():
    """7.7.4c, 8.7.4, 8.7.7, 8.7.8."""
    fight = Fight("amazon", DRAGON).hire("amazon", "rhq").give("rhq", ICON, active=False)
    fight["rhq"].gold, goods = 5, list(fight.state.piles["rogues"])
    fight.bait(DRAGON, "rhq").resolve().settle()
    assert (fight.state.piles[HERE], fight.state.piles["rogues"]) == ([ICON], goods)
    assert (record(fight["amazon"]), fight.state.denizens["rhq"].employer) == ((0, -2, 10, 0), None)


def test_killing_a_hired_leader_takes_his_bounty_and_what_he_carries():
    """8.7.2a, 8.7.2d, 8.7.7."""
    fight = Fight("amazon captain").hire("captain", "rhq").give("rhq", ICON, active=False)
    fight["rhq"].gold = 5
    fight.pick_fight().ambush("rhq", "FIGHT M5").to("camp")
    assert (record(fight["amazon"]), fight["captain"].notoriety) == ((0, 2, 16, 1), -2)
    assert ICON in fight["amazon"].belongings


def test_hirelings_who_kill_together_share_the_bounty():
    """8.7.1b, 8.7.3a."""
    fight = Fight("amazon captain", OGRE).hire("amazon", "r6").hire("captain", "r7").lure()
    fight.deploy("r6", OGRE).deploy("r7", OGRE).resolve()
    assert [fight[name].notoriety for name in fight.names] == [1, 1]


def test_a_native_killed_earlier_counts_towards_a_monsters_bounty():
    """8.7.2."""
    fight = Fight("amazon", WOLF, "r7", hidden=True).roll(4, 4).ambush("r7", "FIGHT M5")
    fight.play(target=WOLF, attack="FIGHT M5 thrust", maneuver="MOVE M4 smash").resolve()
    assert fight["amazon"].notoriety == 2 + 1 * 2
