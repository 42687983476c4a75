"""Treachery, an employer's death or flight, and the ends of rounds and terms."""

import pytest

from engine.realm.events import AttackCancelled, BattleEnded, Battling, Met, RoundBegan
from tests.engine.realm.combat.fight import DRAGON, ELSEWHERE, GHOST, HERE, OGRE, T_SPIDER, TROLL, WOLF, Fight


def employers(fight, *natives):
    return [fight.state.denizens[name].employer for name in natives]


def test_treachery_loses_him_that_groups_hirelings_everywhere_and_fame():
    """7.7.4d, 8.2.4, 8.4.2g, 8.4.2g.2."""
    fight = Fight("swordsman elf").hire("swordsman", "r7", "s1").hire("elf", "r5")
    fight.hire("swordsman", "r6", at=ELSEWHERE, hidden=True).pick_fight().to("target", "swordsman")
    assert dict(fight.decision.option("target:r7").details) == {"treachery": True}
    fight.choose("target:r7")
    assert employers(fight, "r7", "r6", "r5", "s1") == [None, None, "elf", "swordsman"]
    assert (fight["swordsman"].fame, fight["swordsman"].notoriety) == (-4, 0)
    assert not fight.state.denizens["r6"].hidden
    assert fight.told(Battling, "group", "who") == [("rogues", "swordsman")]
    assert fight.resolve().to("encounter").attackers("swordsman") == {"r7"}
    assert not fight.events(Met)


def test_setting_one_hireling_on_another_is_treachery():
    """8.4.2g."""
    fight = Fight("amazon").hire("amazon", "r7", "s1").pick_fight().deploy("s1", "r7")
    assert (employers(fight, "r7", "s1"), fight["amazon"].fame) == ([None, "amazon"], -2)
    assert fight.to("melee").sheet("r7").target == "s1"


def test_rebels_stop_fighting_monsters():
    """8.4.2g.1."""
    fight = Fight("amazon", WOLF, GHOST).hire("amazon", "r6", "r7").bait(WOLF, "r6").deploy("r7", GHOST)
    assert fight.aim("r7").resolve().outcomes() == []


def test_rebels_go_on_fighting_the_characters_they_attack():
    """8.4.2g.2."""
    fight = Fight("amazon captain").hire("amazon", "r6", "r7").pick_fight().deploy("r6", "captain")
    fight.aim("r7", "amazon")
    assert set(fight.told(Battling, "who")) == {"amazon", "captain"}
    assert [hit.target for hit in fight.resolve().hits("r6")] == ["captain"]


def test_an_employers_death_calls_off_his_hirelings_blows_at_monsters():
    """7.7.4b, 8.4.9p, 8.7.9: in the second round the Troll (time 4) is quicker than the leader (5)."""
    fight = Fight("swordsman", TROLL, WOLF).hire("swordsman", "ghq").give("ghq", "golden_icon", active=False)
    fight.hire("swordsman", "r7", at=ELSEWHERE)
    fight.play(maneuver="MOVE L4 smash").resolve()
    fight.deploy("ghq", WOLF).resolve().settle()
    assert fight.is_dead("swordsman")
    assert ("ghq", WOLF) in fight.told(AttackCancelled, "attacker", "target")
    assert (fight.is_dead(WOLF), employers(fight, "ghq", "r7")) == (False, [None, None])
    assert [fight.state.denizens[name].place for name in ("ghq", "r7")] == [HERE, ELSEWHERE]
    assert "golden_icon" in fight.state.piles["guard"]
    assert fight.events(BattleEnded)


def test_a_dead_mans_hireling_fights_on_against_a_character():
    """7.7.4b, 8.2.4, 8.3.1, 8.4.9p, 8.6.1, as in the aftermath of the example on page 69."""
    fight = Fight("swordsman captain", OGRE).hire("swordsman", "o3").lure("swordsman")
    fight.deploy("o3", "captain", "o3", "horse#o3").play("captain", maneuver="MOVE M5 smash").resolve()
    assert fight.settle().is_dead("swordsman")
    assert (fight.told(Battling, "group", "who"), fight.events(Met)) == ([("order", "captain")], [])
    assert (fight.attackers("captain"), fight.battle.dark) == ({"o3"}, ("o3",))


def test_a_dead_mans_hireling_still_lands_his_blow_on_a_character():
    """8.4.9p, 8.7.5: the Great Sword is longer than the Rogue's blade."""
    fight = Fight("swordsman white_knight").bare("white_knight").give("white_knight", "great_sword#1")
    fight.hire("swordsman", "r7").pick_fight().deploy("r7", "white_knight").aim("swordsman", "white_knight")
    fight.play("white_knight", attack="FIGHT H6 thrust").resolve().to("character")
    assert fight.outcomes() == [("white_knight", "swordsman", "killed"), ("r7", "white_knight", "killed")]
    assert "great_sword#1" in fight.state.piles["rogues"]


def test_a_monster_lets_go_of_a_native_who_is_no_longer_hired():
    """8.4.2g.1."""
    fight = Fight("amazon", T_SPIDER).hire("amazon", "g1").bait(T_SPIDER, "g1").place(smash="g1").resolve()
    assert fight.battle.grips == {T_SPIDER: "g1"}
    assert (fight.aim("g1").battle.grips, T_SPIDER in fight.battle.dark) == ({}, False)


def test_hirelings_fight_on_after_their_employer_runs():
    """8.3.7e, 8.3.8c, 8.8.2, 8.8.4."""
    fight = Fight("amazon", OGRE, TROLL).hire("amazon", "r6", "r7").deploy("r7", OGRE).run("MOVE M3*")
    assert set(fight.to("melee").battle.sheets) == {OGRE}
    assert fight.resolve().is_dead(OGRE)
    assert fight.battle.fighters["amazon"].absent
    assert fight.bait(TROLL, "r6").attackers("r6") == {TROLL}
    assert (fight["amazon"].road, fight["amazon"].notoriety) == ("crag.6", 2)


def test_combat_ends_at_once_with_the_last_hireling():
    """8.8.4."""
    fight = Fight("amazon", DRAGON).put("amazon", ELSEWHERE).hire("amazon", "rhq")
    assert fight.resolve().is_dead("rhq")
    assert (len(fight.events(RoundBegan)), fight.told(BattleEnded, "clearing")) == (1, [HERE])


def test_only_uncontrolled_denizens_on_characters_sheets_stay_engaged():
    """8.3.3, 8.6.1, 8.6.3."""
    fight = Fight("amazon captain", WOLF, TROLL).hire("amazon", "s1", "s2").to("lure")
    fight.choose(f"lure:{WOLF}", f"lure:{TROLL}:s1").deploy("s2", "captain")
    fight.play("amazon", maneuver="MOVE M4 smash").place(smash="s1")
    fight.play("captain", maneuver="MOVE M4* smash").resolve(flip=[TROLL])
    assert {owner: sheet.attackers for owner, sheet in fight.battle.sheets.items()} == {"amazon": (WOLF,)}
    assert fight.battle.dark == (TROLL,)


def test_a_feud_ends_after_two_rounds_without_harm_and_they_may_trade():
    """8.8.1, 8.8.2, 8.8.5."""
    fight = Fight("amazon captain").pick_fight().aim("captain", "amazon").to("camp", "amazon")
    assert (len(fight.events(RoundBegan)), "deal:captain" in fight.options) == (2, True)


def test_a_bystander_is_troubled_only_once_he_is_attacked():
    """8.1.3a, 8.4.2b."""
    fight = Fight("amazon captain elf").pick_fight("amazon")
    assert fight.to("encounter", "captain").decision.routine
    fight.aim("captain", "amazon")
    assert [fight.to("melee", who).decision.routine for who in fight.names] == [False, False, True]


@pytest.mark.parametrize(("last_day", "employer"), [(1, None), (2, "amazon")])
def test_service_ends_at_midnight_of_its_last_day(last_day, employer):
    """7.7.4, 7.7.4a, 8.9.3."""
    fight = Fight("amazon").hire("amazon", "r7", hidden=True)
    fight.state.denizens["r7"].hired_until = last_day
    assert fight.to("camp").state.denizens["r7"].employer == "amazon"
    rogue = fight.to("plan").state.denizens["r7"]
    assert (rogue.employer, rogue.hidden, rogue.place) == (employer, False, HERE)


def test_a_leader_whose_term_ends_keeps_his_horse_and_gives_his_goods_to_his_group():
    """7.7.2a.4, 7.7.4, 8.9.3."""
    fight = Fight("amazon").hire("amazon", "phq", "r7", hidden=True).give("phq", "broadsword#1", active=False)
    fight["phq"].gold, fight.state.denizens["phq"].hired_until = 20, 1
    fight.state.denizens["r7"].guide = "phq"
    leader = fight.to("plan").state.denizens["phq"]
    assert (leader.place, leader.hidden, leader.horse_dead) == (HERE, False, False)
    assert (employers(fight, "phq", "r7"), fight["amazon"].gold) == ([None, "amazon"], 10)
    assert "broadsword#1" in fight.state.piles["patrol"]


def test_a_suicide_at_midnight_frees_his_hirelings():
    """7.7.4b, 8.7.9, 8.9.4."""
    fight = Fight("amazon captain").hire("amazon", "rhq", "r7").give("rhq", "golden_icon", active=False)
    fight.to("midnight", "amazon").choose("suicide").settle()
    assert (fight.is_dead("amazon"), employers(fight, "rhq", "r7")) == (True, [None, None])
    assert "golden_icon" in fight.state.piles["rogues"]


def test_nobody_is_asked_to_plan_after_the_last_midnight():
    """8.9.1."""
    fight = Fight("amazon").hire("amazon", "r7")
    fight.state.day = fight.state.denizens["r7"].hired_until = 28
    assert fight.evening().until().decision is None
    assert fight.match.result is not None


def test_map_chits_turn_face_down_at_midnight():
    """8.9.5."""
    fight = Fight("amazon")
    fight.site("hoard", "cliff")
    chit = fight.state.chits_in("cliff")[0]
    fight.state.map_chits[chit].face_up = True
    assert fight.to("camp").state.map_chits[chit].face_up
    assert not fight.to("plan").state.map_chits[chit].face_up
