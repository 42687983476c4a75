"""Attacks, maneuvers and layouts: what may be played, who sees it, and what the dice do to it."""

import pytest

from engine.realm.events import Missed, PlayRevealed, Repositioned, TacticsRolled
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import (
    AXE_GOBLIN,
    BAT,
    CLUB,
    GIANT,
    LANES,
    OGRE,
    OTHER_SPEAR_GOBLIN,
    OTHER_WOLF,
    SPEAR_GOBLIN,
    SPIDER,
    TROLL,
    WOLF,
    Fight,
)


def test_monsters_do_not_restrict_the_chits_of_the_melee_step():
    """8.4.5f, 4.2.2: Fight chits attack and Move chits maneuver, however slow."""
    fight = Fight("captain", BAT).to("melee")
    assert fight.offered("attack") == {"FIGHT H5*", "FIGHT M5", "FIGHT M3**", "FIGHT M4*", "FIGHT H6"}
    assert fight.offered("maneuver") == {"MOVE M4*", "MOVE M5", "MOVE M3**"}
    assert fight.refusal("MOVE M5", "attack:swing") == "needs-fight-chit"
    assert fight.refusal("FIGHT M5", "maneuver:swing") == "needs-move-chit"


@pytest.mark.parametrize("state", ["fatigued", "wounded"])
def test_a_chit_out_of_play_cannot_be_played(state):
    """4.2.1."""
    fight = Fight("captain", WOLF).set_chits("captain", state, "MOVE M3**").to("melee")
    assert fight.refusal("MOVE M3**", "maneuver:swing") == f"chit-{state}"


def test_everyone_may_know_the_state_of_his_chits():
    """4.2.1, 4.2.3."""
    fight = Fight("captain elf", WOLF).set_chits("captain", "fatigued", "MOVE M3**")
    chits = (
        fight.set_chits("captain", "wounded", "MOVE M5").to("lure").match.view(1).individuals["captain"].chits
    )
    assert [chits[fight.piece(f)] for f in ("MOVE M3**", "MOVE M5", "FIGHT M5")] == [
        "fatigued",
        "wounded",
        "active",
    ]


@pytest.mark.parametrize("piece", ["FIGHT L4", "handy_gloves"])
def test_a_piece_is_played_once_a_round(piece):
    """8.4.5f.1, 8.4.5j."""
    fight = Fight("amazon", OGRE).give("amazon", "handy_gloves").alert(piece)
    assert fight.refusal(piece, "attack:swing") == "used-this-round"
    fight.play(maneuver="MOVE M4 smash").resolve().to("melee")
    assert fight.refusal(piece, "attack:swing") is None


def test_a_third_asterisk_is_refused():
    """8.4.5f.2, 8.4.5g."""
    fight = Fight("white_knight", TROLL).play(maneuver="MOVE H4** smash")
    assert fight.refusal("FIGHT T5*", "attack:thrust") == "effort-limit"
    assert fight.offered("attack") == {"FIGHT H6"}


def test_effort_in_the_encounter_step_counts_in_the_melee():
    """8.4.5f.2."""
    fight = Fight("amazon", OGRE).alert("FIGHT M3**").to("melee")
    assert fight.offered("maneuver") == {"MOVE M4"}


def test_withdrawing_a_chit_frees_its_asterisks():
    """8.4.5e: plays are fixed only once they are revealed."""
    fight = Fight("white_knight", TROLL).play(maneuver="MOVE H4** smash")
    fight.choose(f"withdraw:{fight.piece('MOVE H4**')}")
    assert fight.refusal("FIGHT T4**", "attack:thrust") is None


@pytest.mark.parametrize("piece", ["FIGHT L4", "deft_gloves"])
def test_an_attack_needs_the_strength_for_the_weapon(piece):
    """8.4.5f.3, 8.4.5j.2."""
    fight = Fight("amazon", WOLF).equip("axe#1", "deft_gloves").to("melee")
    assert fight.refusal(piece, "attack:swing") == "too-weak-for-weapon"


def knight_with_packed_armor():
    return Fight("black_knight", TROLL).equip("mace#1").give("black_knight", "suit_of_armor#1", active=False)


def test_inactive_armor_still_weighs_and_cannot_be_dropped_in_the_melee():
    """8.4.5f.3."""
    fight = knight_with_packed_armor().to("melee")
    assert fight.refusal("MOVE M4*", "maneuver:smash") == "too-weak-for-load"
    assert fight.refusal("suit_of_armor#1", "ground") == "cannot-rearrange"


def test_armor_abandoned_in_the_encounter_step_frees_the_lighter_move_chits():
    """8.4.5f.3, 8.3.7d."""
    fight = knight_with_packed_armor().to("encounter").choose("belongings", "abandon:suit_of_armor#1")
    assert fight.play(maneuver="MOVE M4* smash").resolve().events(Missed) == [Missed(TROLL, "black_knight")]


def test_boots_and_gloves_fight_with_their_printed_values_and_no_effort():
    """8.4.5j.1, 8.4.5j.2: time 3 undercuts the Troll, and Medium lifts a Light sword a level."""
    fight = Fight("amazon", TROLL).give("amazon", "quick_boots", "handy_gloves")
    fight.play(attack="handy_gloves swing", maneuver="quick_boots smash").resolve().settle()
    assert [(hit.attacker, hit.how, hit.harm) for hit in fight.hits()] == [("amazon", "undercut", Weight.M)]
    assert not fight.faces("amazon", "fatigued")


def test_inactive_gloves_cannot_be_played():
    """8.4.5j.2."""
    fight = Fight("amazon", TROLL).give("amazon", "handy_gloves", active=False).to("melee")
    assert fight.refusal("handy_gloves", "attack:swing") == "item-inactive"


@pytest.mark.parametrize("side", ["alert", "unalert"])
def test_a_fight_chit_with_no_target_turns_his_weapon_either_way(side):
    """8.4.5h.2."""
    fight = Fight("amazon", WOLF).equip("spear#1", alerted=side == "unalert").play(maneuver="MOVE M4 smash")
    assert fight.refusal("FIGHT M5", "weapon") == "has-target"
    fight.choose("untarget", f"ready:{fight.piece('FIGHT M5')}").resolve().choose(side)
    assert fight.is_alerted("spear#1") == (side == "alert")


def test_last_rounds_play_can_be_repeated():
    """8.4.5f.1: his chits come back at the end of the round."""
    fight = Fight("amazon", WOLF).play(attack="FIGHT M5 swing", maneuver="MOVE M4 smash").resolve()
    first, second = fight.to("melee").choose("again").resolve().events(PlayRevealed)
    assert first == second


def test_last_rounds_play_is_not_repeated_with_a_chit_since_fatigued():
    """4.2.1."""
    fight = Fight("amazon", WOLF).play(attack="FIGHT M4* swing", maneuver="MOVE M3* smash")
    attack = fight.piece("FIGHT M4*")
    assert "again" not in fight.resolve().choose(f"fatigue:{attack}").to("melee").options


def sealed(**play):
    fight = Fight("amazon captain", WOLF).lure("amazon").aim(WOLF, "amazon").aim(WOLF, "captain")
    return fight.play("amazon", **play).choose("done")


def test_nothing_that_others_see_depends_on_a_sealed_play():
    """8.4.5e, 8.4.5i.2, 8.4.5m."""
    bold = sealed(attack="FIGHT M3** swing", maneuver="MOVE M4 smash", shield="smash", foes={WOLF: "swing"})
    idle = sealed()
    for seat in (1, None):
        assert bold.match.view(seat) == idle.match.view(seat)
        assert bold.match.events(seat) == idle.match.events(seat)
    assert bold.decision == idle.decision
    assert bold.match.view(0).battle.fighters["amazon"].play.attack_lane == "swing"


def test_plays_are_revealed_together_once_the_last_is_made():
    """8.4.5e."""
    fight = sealed(attack="FIGHT M5 swing", maneuver="MOVE M4 smash")
    assert fight.decision.private
    assert not fight.events(PlayRevealed)
    shown = fight.play("captain", attack="FIGHT M5 smash").resolve().events(PlayRevealed)
    assert [(e.who, e.play.attack_lane) for e in shown] == [("amazon", "swing"), ("captain", "smash")]


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_no_move_of_a_counter_leaves_a_lane_empty_beside_a_doubled_one(count):
    """8.4.5m."""
    monsters = [WOLF, OTHER_WOLF, OGRE, TROLL][:count]
    fight = Fight("amazon", *monsters).to("melee")
    for monster in monsters:
        for lane in LANES:
            if fight.lanes("amazon")[monster] != lane:
                fight.choose(f"place:{monster}:{lane}")
            lanes = fight.lanes("amazon")
            assert (lanes[monster], len(set(lanes.values()))) == (lane, min(count, 3))


def test_a_club_never_shares_its_giants_lane():
    """8.4.7e, 8.4.7e.1, 8.4.5m."""
    fight = Fight("amazon", GIANT, WOLF, OGRE).to("melee")
    for counter, other in [(CLUB, GIANT), (GIANT, CLUB), (WOLF, CLUB), (OGRE, GIANT), (CLUB, GIANT)]:
        if (option := f"place:{counter}:{fight.lanes('amazon')[other]}") in fight.options:
            fight.choose(option)
        assert fight.lanes("amazon")[CLUB] != fight.lanes("amazon")[GIANT]


@pytest.mark.parametrize(
    ("die", "lanes"),
    [
        (1, ["thrust", "smash", "swing"]),
        (2, ["smash", "swing", "thrust"]),
        (3, ["swing", "thrust", "smash"]),
        (4, ["thrust", "swing", "smash"]),
        (5, ["swing", "smash", "thrust"]),
        (6, ["smash", "thrust", "swing"]),
    ],
)
def test_one_die_repositions_the_whole_sheet(die, lanes):
    """8.4.6a, 8.4.6b: each then attacks from where it lands."""
    monsters = [WOLF, OTHER_WOLF, SPIDER]
    fight = Fight("white_knight", *monsters).stand(dice=[die, *[1] * 6])
    assert len(fight.events(Repositioned)) == 1
    assert [fight.hits(monster)[0].lane for monster in monsters] == lanes


@pytest.mark.parametrize(("dice", "harm"), [((5, 5), Weight.L), ((6, 1), Weight.M), ((2, 6), Weight.M)])
def test_a_six_on_either_die_changes_tactics_before_the_attack(dice, harm):
    """8.4.6c."""
    assert Fight("white_knight", WOLF).stand(dice=[4, *dice]).hits(WOLF)[0].harm == harm


def test_tactics_are_rolled_by_lane_and_turn_everything_in_it():
    """8.4.6c."""
    foes = {SPEAR_GOBLIN: "thrust", OTHER_SPEAR_GOBLIN: "swing", TROLL: "smash", WOLF: "smash"}
    fight = Fight("amazon", *foes).play(maneuver="MOVE M3* thrust", foes=foes).resolve(flip=["smash"])
    assert len(fight.events(TacticsRolled)) == 3
    assert set(fight.battle.dark) == {TROLL, WOLF}


def test_a_monster_keeps_its_side_and_its_victim_until_it_changes_tactics_again():
    """8.3.3, 8.6.1, 8.6.3, 8.4.9s, 8.4.6c."""
    fight = Fight("white_knight captain", WOLF).lure("white_knight").stand(flip=["thrust"])
    fight.stand().stand(flip=["thrust"])
    assert [hit.harm for hit in fight.hits(WOLF)] == [Weight.M, Weight.M, Weight.L]
    assert {hit.target for hit in fight.hits(WOLF)} == {"white_knight"}


def test_a_spear_goblin_attacks_only_dark_side_up_but_always_hinders():
    """8.4.7a."""
    fight = Fight("amazon", SPEAR_GOBLIN).to("encounter")
    assert fight.refusal("MOVE M3*", "road:crag.6") == "too-slow"
    assert not fight.stand().hits()
    assert [hit.harm for hit in fight.stand(flip=["thrust"]).hits()] == [Weight.H]


def test_the_elf_alerts_his_bow_dodges_a_goblin_and_hits_too_lightly():
    """8.4.5, the example on page 61, whose Goblin is dark side up."""
    fight = Fight("elf", AXE_GOBLIN).equip("light_bow#1").play(maneuver="MOVE L2* smash")
    fight.choose("untarget", f"ready:{fight.piece('FIGHT M3*')}").resolve(flip=["thrust"])
    fight.choose("unalert", f"fatigue:{fight.piece('MOVE L2*')}").alert("FIGHT L3*")
    fight.play(attack="FIGHT M4 swing", maneuver="MOVE M4 smash").resolve(dice=[5, 5, 3, 5])
    assert fight.events(Repositioned)[-1].moves == ((AXE_GOBLIN, "thrust", "swing"),)
    assert [(hit.attacker, hit.harm, hit.outcome) for hit in fight.hits()] == [("elf", Weight.L, "absorbed")]
    assert not fight.is_alerted("light_bow#1")
    assert fight.attackers("elf") == {AXE_GOBLIN}
    assert fight.faces("elf", "fatigued") == ["MOVE L2*"]
