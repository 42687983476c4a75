"""Hirelings in the Encounter Step, and charging."""

import pytest

from engine.realm.events import Charged, Rolled
from tests.engine.realm.combat.fight import ELSEWHERE, GHOST, OTHER_WOLF, SPIDER, TROLL, WOLF, Fight


def test_a_hireling_lures_one_denizen_and_is_unhidden_by_it():
    """8.3.4c.2, 8.3.4c.3."""
    fight = Fight("amazon", WOLF, GHOST, hidden=True).hire("amazon", "r7", hidden=True).bait(WOLF, "r7")
    assert (fight.attackers("r7"), fight.state.denizens["r7"].hidden) == ({WOLF}, False)
    assert fight["amazon"].hidden
    assert fight.refusal(GHOST, "sheet:r7") == "already-engaged"


def test_nobody_lures_a_hireling_or_what_a_hireling_has_lured():
    """8.3.4d."""
    fight = Fight("amazon captain", WOLF, GHOST).hire("amazon", "r7").hire("captain", "s1").bait(WOLF, "r7")
    assert fight.to("lure", "captain").offered("lure") == {GHOST}
    assert fight.refusal(WOLF, "sheet:captain") == fight.refusal("r7", "sheet:captain") == "cannot-be-lured"


def test_a_hireling_may_lure_a_monster_off_a_character():
    """8.3.4."""
    fight = Fight("amazon captain", WOLF).hire("captain", "s1").lure("amazon").bait(WOLF, "s1")
    assert (fight.attackers("amazon"), fight.attackers("s1")) == (set(), {WOLF})


def test_an_unhidden_character_must_take_what_chance_assigns():
    """8.3.5a.3."""
    fight = Fight("amazon", WOLF, GHOST).hire("amazon", "r7").to("deploy")
    assert (fight.attackers("amazon"), fight.attackers("r7")) == ({WOLF, GHOST}, set())


def test_a_hidden_character_passes_any_number_of_attackers_to_unhidden_hirelings():
    """8.3.5, 8.3.5a.3."""
    fight = Fight("amazon", WOLF, GHOST, hidden=True).hire("amazon", "r6", "r7")
    fight.hire("amazon", "r5", hidden=True).to("assign")
    assert set(fight.options) == {"assign:r6", "assign:r7"}
    assert fight.choose("assign:r7", "assign:r7").attackers("r7") == {WOLF, GHOST}


def test_an_absent_employer_rolls_for_attackers():
    """8.3.5a.1."""
    fight = Fight("amazon captain", WOLF).put("captain", ELSEWHERE).hire("captain", "s1")
    fight.roll(3, 3, 4, 1).to("encounter")
    assert (fight.told(Rolled, "who"), fight.attackers("s1")) == (["amazon", "captain"], {WOLF})


def test_a_hireling_under_attack_cannot_be_deployed():
    """8.3.6a."""
    fight = Fight("amazon", WOLF, GHOST).hire("amazon", "r6", "r7").bait(WOLF, "r7").to("deploy")
    assert fight.offered("deploy") == {"r6"}
    assert fight.refusal("r7", GHOST) == "already-engaged"


def test_an_attacked_monster_leaves_its_victim_and_turns_on_the_latest_attacker():
    """8.3.6a.2, 8.3.6a.3, 8.3.6a.5, 8.3.6a.7, 8.4.2a."""
    fight = Fight("amazon", TROLL).hire("amazon", "r6", "r7").deploy("r7", TROLL).deploy("r6", TROLL)
    sheet = fight.to("melee").sheet(TROLL)
    assert (sheet.attackers, sheet.target, fight.attackers("amazon")) == (["r7", "r6"], "r6", set())


def lancer_and_troll():
    fight = Fight("amazon berserker", TROLL).hire("amazon", "l1").hire("berserker", "r7")
    return fight.bait(TROLL, "l1")


def test_a_lurer_left_alone_follows_his_monster_and_may_be_turned_over():
    """8.3.6a.4, 8.3.6a.6 and its example."""
    fight = lancer_and_troll().deploy("r7", TROLL)
    assert (fight.decision.actor, set(fight.options)) == ("amazon", {"flip:l1", "flip:horse#l1", "done"})
    assert set(fight.choose("flip:l1", "flip:horse#l1", "done").battle.dark) == {"l1", "horse#l1"}
    assert (fight.decision.kind, fight.decision.actor) == ("deploy", "berserker")
    sheet = fight.to("melee").sheet(TROLL)
    assert (sheet.attackers, sheet.target, list(fight.battle.sheets)) == (["r7", "l1"], "l1", [TROLL])


def test_an_archer_who_follows_his_monster_takes_aim():
    """8.3.6a.6, 8.4.9g.2."""
    fight = Fight("amazon", TROLL).hire("amazon", "r4", "r7").bait(TROLL, "r4").deploy("r7", TROLL)
    assert "r4" in fight.battle.dark
    assert "r4" not in fight.choose("flip:r4").battle.dark


def test_a_defending_hireling_must_strike_one_of_his_attackers():
    """8.3.6a.6, 8.4.2e: not the character who names him, and not nobody."""
    fight = lancer_and_troll().deploy("r7", "l1").to("aim")
    assert (fight.decision.seat, set(fight.options)) == (0, {f"aim:{TROLL}", "aim:r7"})
    assert not fight.decision.routine
    assert fight.choose(f"aim:{TROLL}").aim("l1", "berserker").to("melee").sheet("l1").target == TROLL


def test_a_choice_between_like_attackers_is_routine():
    """8.4.2e."""
    fight = Fight("amazon", WOLF, OTHER_WOLF, hidden=True).hire("amazon", "r7").to("aim")
    assert fight.decision.routine


def test_spreading_sends_each_free_hireling_at_the_least_pressed_foe():
    """8.3.6a."""
    fight = Fight("amazon", WOLF, SPIDER).hire("amazon", "r6", "r7").to("deploy").choose("spread")
    assert [len(fight.attackers(monster)) for monster in (WOLF, SPIDER, "amazon")] == [1, 1, 0]


def test_once_a_rival_is_attacked_the_rest_spread_over_his_side_and_no_other():
    """8.3.6a."""
    fight = Fight("amazon dwarf elf").hire("amazon", "r5", "r6", "r7").hire("dwarf", "s1", "s2").pick_fight()
    assert "spread" not in fight.to("deploy").options
    fight.choose("deploy:r5:s1", "spread")
    assert [len(fight.attackers(name)) for name in ("s1", "s2", "dwarf", "elf")] == [1, 1, 1, 0]


def test_a_hireling_left_out_does_not_fight():
    """8.3.6, 8.3.7e."""
    fight = Fight("amazon", WOLF).hire("amazon", "r7").stand()
    assert [hit.attacker for hit in fight.hits()] == [WOLF]


@pytest.mark.parametrize(("flips", "runners"), [((), {"MOVE M4", "MOVE M3*"}), (["horse#l1"], set())])
def test_a_hireling_set_on_a_character_hampers_him_with_his_horses_time(flips, runners):
    """8.3.6a.1, 8.3.7a: the Lancer's own time is 2, and his pony's 5 or 3."""
    fight = Fight("amazon captain").hire("captain", "l1").pick_fight("captain").deploy("l1", "amazon", *flips)
    assert not fight.to("encounter", "amazon").decision.routine
    assert fight.offered("run") == runners


def test_a_charge_hampers_the_target_and_is_the_chargers_action_and_target():
    """8.3.6b, 8.3.6b.1, 8.3.6b.2, 8.3.7a.1."""
    fight = Fight("captain amazon").pick_fight().charge("MOVE M4*", "amazon")
    assert fight.to("encounter").decision.actor == "amazon"
    assert (fight.offered("run"), fight.refusal("MOVE M4", "road:crag.6")) == ({"MOVE M3*"}, "too-slow")
    assert fight.to("target").decision.actor == "amazon"
    fight.to("melee", "captain")
    assert fight.battle.fighters["captain"].target == "amazon"
    assert fight.refusal("FIGHT M3**", "attack:thrust") == "effort-limit"


def test_a_charge_counts_towards_fatigue():
    """8.3.6b.1, 8.5.1."""
    fight = Fight("captain amazon").pick_fight().charge("MOVE M3**", "amazon").resolve()
    assert fight.faces("captain", "fatigued") == ["MOVE M4*"]


def test_a_charge_ignores_the_monsters_on_his_sheet_but_not_his_load():
    """8.3.6b, 8.3.6b.1."""
    fight = Fight("black_knight amazon", WOLF).lure().to("deploy")
    assert fight.offered("charge") == {"MOVE H4**", "MOVE H5*", "MOVE H6"}
    assert fight.refusal("MOVE M4*", "amazon") == "too-weak-for-load"
    assert fight.refusal("MOVE H6", WOLF) == "charge-characters-only"


def test_a_charger_whose_quarry_runs_gets_no_other_target():
    """8.3.6b.2, 8.4.2b.4."""
    fight = Fight("captain amazon", WOLF).lure().charge("MOVE M5", "amazon").run("MOVE M4", "amazon")
    assert fight.to("melee").offered("target") == fight.offered("attack") == set()


def hunt(*seers):
    fight = Fight("amazon druid", hidden=True).hire("amazon", "phq", "p1", hidden=True)
    for seer in seers:
        fight[seer].sights = ["all"]
    return fight.pick_fight().to("deploy")


def test_hirelings_cannot_use_their_employers_eyes():
    """8.3.6c."""
    fight = hunt("amazon")
    assert fight.refusal("p1", "druid") == fight.refusal("phq", "druid") == "target-hidden"


def test_a_charge_flushes_out_the_hidden_for_his_hirelings():
    """8.3.6c and its example."""
    fight = hunt("amazon").charge("MOVE M4", "druid")
    assert (fight["amazon"].hidden, fight["druid"].hidden) == (False, False)
    assert fight.deploy("p1", "druid").attackers("druid") == {"p1"}


def test_a_leader_who_found_hidden_enemies_flushes_them_out_for_a_charge():
    """8.3.6c and its example."""
    fight = hunt("phq")
    assert (fight.offered("charge"), fight.offered("deploy")) == (set(), {"phq"})
    assert fight.refusal("MOVE M4", "druid") == "target-hidden"
    fight.deploy("phq", "druid")
    assert [fight[name].hidden for name in ("phq", "druid", "amazon")] == [False, False, True]
    assert fight.charge("MOVE M4", "druid").events(Charged)


@pytest.mark.parametrize("found", [False, True])
def test_only_one_who_found_hidden_enemies_may_name_a_hidden_hireling(found):
    """8.4.2b.2, 8.4.2b.5."""
    fight = Fight("amazon captain", hidden="amazon").hire("captain", "s1", hidden=True)
    fight["amazon"].sights = ["all"] * found
    assert ("target:s1" in fight.pick_fight().to("target", "amazon").options) is found
    fight.choose("target:s1" if found else "done")
    assert fight["amazon"].hidden is fight.state.denizens["s1"].hidden is not found
