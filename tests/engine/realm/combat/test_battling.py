"""When unhired natives fight, and whom."""

import pytest

from engine.realm.events import BattleBegan, Battling, Met, Rolled, RoundBegan
from tests.engine.realm.combat.fight import ELSEWHERE, HERE, WOLF, Fight
from tests.engine.realm.scene import Scene

NO_DEAL, TROUBLE = (4, 4), (6, 6)
BATTLE = (*TROUBLE, 6, 6)
"""Against neutral natives: trouble, and then the worst of the unfriendly column."""


def battling(fight):
    return fight.told(Battling, "group", "who")


@pytest.mark.parametrize("dice", [(2, 2), (3, 3), (4, 4), (5, 5), (1, 1, 3, 3), (6, 6, 2, 2)])
def test_a_quiet_evening_at_the_inn_needs_no_answer(dice):
    """8.2.2b: only a battle, an insult or a challenge means anything in the evening."""
    scene = Scene("amazon", "captain", natives=True).roll(*dice, *dice).evening().until()
    assert (scene.decision.kind, scene.state.day, scene.dice) == ("plan", 2, [])
    assert scene.told(Met, "who", "trader") == [("amazon", "rogues"), ("captain", "rogues")]
    assert not scene.events(RoundBegan)


def test_a_quiet_evening_with_hirelings_needs_no_answer_and_no_roll():
    """8.2.1b, 8.2.2a: a group is rolled for only if it has unhired members here."""
    fight = Fight("amazon").hire("amazon", "rhq", "r7", "l1").evening().until()
    assert (fight.decision.kind, fight.events(Met)) == ("plan", [])


@pytest.mark.parametrize(("die", "points"), [(4, "notoriety"), (5, "fame")])
def test_an_affront_is_paid_for_or_starts_a_battle(die, points):
    """8.2.2b."""
    paid, refused = (Fight("amazon", "r7").roll(*TROUBLE, die, die).evening().until() for _ in range(2))
    assert paid.decision.kind == "affront"
    paid.answer("pay")
    assert (getattr(paid["amazon"], points), battling(paid), paid.decision.kind) == (-5, [], "plan")
    refused.choose("refuse")
    assert (getattr(refused["amazon"], points), battling(refused)) == (0, [("rogues", "amazon")])


def test_each_group_battles_only_those_who_rolled_badly_for_it():
    """8.2.1c, 8.2.3c, 8.3.5a.1: the Captain makes no roll for the Rogues' attack."""
    fight = Fight("amazon captain", "r6", "r7", "o3").roll(*NO_DEAL, *BATTLE, *NO_DEAL, *NO_DEAL)
    fight.to("encounter")
    assert battling(fight) == [("rogues", "amazon")]
    assert (fight.attackers("amazon"), fight.attackers("captain")) == ({"r6", "r7"}, set())


def test_the_hidden_roll_too_but_are_not_attacked():
    """8.2.2, 8.3.5b."""
    fight = Fight("amazon", "r7", hidden=True).roll(*BATTLE).to("encounter")
    assert battling(fight) == [("rogues", "amazon")]
    assert fight["amazon"].hidden
    assert not fight.attackers("amazon")


def test_an_absent_employer_rolls_without_drinks_and_his_underling_is_attacked():
    """8.1.3c, 8.2.2, 8.2.2a, 8.2.3b."""
    fight = Fight("amazon captain", "r7").put("captain", ELSEWHERE).hire("captain", "s1")
    fight.roll(*NO_DEAL, *BATTLE).to("drinks", "amazon").choose("done")
    assert battling(fight) == [("rogues", "captain")]
    fight.to("target", "amazon")
    assert fight.attackers("s1") == {"r7"}
    assert "target:captain" not in fight.options


def test_drinks_make_the_group_friendlier_for_the_roll():
    """8.2.2a: a 4 is an insult from the unfriendly, but nothing from the neutral."""
    fight = Fight("amazon", "c1", "c2").evening()
    assert (fight.decision.kind, fight.decision.routine) == ("drinks", False)
    fight.roll(4, 4).answer("drinks")
    assert (fight["amazon"].gold, fight.told(Rolled, "result"), battling(fight)) == (8, ["no_deal"], [])


def test_battling_ends_with_the_evening():
    """8.2.1d."""
    fight = Fight("amazon", "r7", hidden=True).roll(*BATTLE).to("plan")
    fight.roll(6, *NO_DEAL)
    fight.answer("done")
    assert (fight.state.day, len(fight.events(Met)), len(battling(fight))) == (3, 2, 1)


def test_luring_a_native_brings_his_whole_group_but_not_its_hired_members():
    """8.2.1a, 8.2.1b, 8.2.3a, 8.3.4e."""
    fight = Fight("amazon", "r6", "r7").hire("amazon", "r5").roll(*NO_DEAL).pick_fight()
    fight.to("lure").choose("lure:r7").to("encounter")
    assert (fight.attackers("amazon"), fight.state.denizens["r5"].employer) == ({"r6", "r7"}, "amazon")


def test_a_native_named_as_a_target_strikes_back_only_in_the_next_round():
    """8.2.3a, 8.4.2c, 8.4.5o."""
    fight = Fight("amazon", "r6", "r7").roll(*NO_DEAL).pick_fight().aim("r7")
    assert battling(fight) == [("rogues", "amazon")]
    assert not fight.resolve().hits()
    assert fight.to("encounter").attackers("amazon") == {"r6", "r7"}


@pytest.mark.parametrize("order", ["bait", "deploy"])
def test_a_hireling_sent_against_a_native_starts_a_battle(order):
    """8.2.3a, 8.3.6a.9."""
    fight = Fight("amazon", "r7").hire("amazon", "s1").roll(*NO_DEAL).pick_fight()
    fight.bait("r7", "s1") if order == "bait" else fight.deploy("s1", "r7")
    assert battling(fight) == [("rogues", "amazon")]


def test_attacking_a_hired_native_does_not_rouse_his_group():
    """8.2.3a."""
    fight = Fight("amazon captain", "r6").hire("captain", "r7").roll(*NO_DEAL, *NO_DEAL)
    assert battling(fight.pick_fight().aim("r7", "amazon")) == []


def test_monsters_and_unhired_natives_leave_each_other_alone():
    """8.4.2."""
    fight = Fight("amazon", WOLF, "r7", hidden=True).roll(*NO_DEAL).to("plan")
    assert (len(fight.events(RoundBegan)), fight.hits()) == (2, [])


@pytest.mark.parametrize(("hireling", "fought"), [("r7", False), ("rhq", True)])
def test_a_leader_starts_combat_where_he_stands_but_an_underling_does_not(hireling, fought):
    """8.1.2b, 8.1.2c."""
    fight = Fight("amazon", WOLF).put("amazon", ELSEWHERE).hire("amazon", hireling, hidden=True).to("plan")
    assert (HERE in fight.told(BattleBegan, "clearing")) is fought


def test_no_natives_are_rolled_for_under_a_wish_for_peace():
    """8.2.2: the roll belongs to the start of combat, and there is none."""
    fight = Fight("amazon", "r7")
    fight.state.peaceful.append(HERE)
    assert (fight.evening().until().decision.kind, fight.events(Met)) == ("plan", [])
