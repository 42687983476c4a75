"""Placing counters on every kind of sheet, what they hit from there, and who may see it."""

import pytest

from engine.realm.events import (
    AttackCancelled,
    HorseKilled,
    LaidSheet,
    Missed,
    Repositioned,
    SheetsRevealed,
    TacticsRolled,
)
from tests.engine.realm.combat.fight import AXE_GOBLIN, CLUB, GHOST, GIANT, LANES, TROLL, WOLF, Fight


def test_a_monsters_sheet_is_rolled_for_in_three_parts():
    """8.4.6d.1, 8.4.6d.2: the defender, his target, and the other attackers."""
    fight = Fight("amazon", TROLL).hire("amazon", "r5", "r6", "r7")
    fight.deploy("r5", TROLL).deploy("r6", TROLL).deploy("r7", TROLL).resolve(flip=[TROLL, "r6"])
    moved = [{counter for counter, _, _ in moves} for moves in fight.told(Repositioned, "moves")]
    assert moved == [{TROLL}, {"r7"}, {"r5", "r6"}]
    assert {name for names in fight.told(TacticsRolled, "flipped") for name in names} == {TROLL, "r6"}


def test_attackers_on_a_monsters_sheet_may_crowd_one_circle_with_their_horses():
    """8.4.2f: and nobody places the defender, or turns anything over."""
    fight = Fight("amazon", GIANT).hire("amazon", "l1", "r6", "r7")
    fight.deploy("l1", GIANT).deploy("r6", GIANT).deploy("r7", GIANT).place(smash="l1 horse#l1 r6 r7")
    crowd = dict.fromkeys(("l1", "horse#l1", "r6", "r7"), "smash")
    assert fight.sheet(GIANT).lanes == {GIANT: "thrust", CLUB: "swing", **crowd}
    assert (fight.offered("place"), fight.offered("flip")) == (set(crowd), set())


def test_each_places_his_own_hirelings_on_a_monsters_sheet():
    """8.4.2f."""
    fight = Fight("amazon captain", TROLL).hire("amazon", "r7").hire("captain", "s1").lure()
    fight.deploy("r7", TROLL).deploy("s1", TROLL)
    assert [fight.to("melee", who).offered("place") for who in fight.names] == [{"r7"}, {"s1"}]


def test_a_defending_hireling_stays_as_he_was_placed():
    """8.4.5n.1, 8.4.6d.3: any box, either side, his horse beside him or not, but never turned."""
    fight = Fight("amazon", WOLF).hire("amazon", "l1").bait(WOLF, "l1").place(smash="l1 horse#l1")
    assert fight.sheet("l1").lanes == {"l1": "smash", "horse#l1": "smash", WOLF: "thrust"}
    assert fight.offered("flip") == {"l1"}
    fight.choose("flip:l1").resolve()
    assert fight.told(Repositioned, "moves") == [((WOLF, "thrust", "thrust"),)]
    assert ("l1" in fight.battle.dark, fight.outcomes()) == (True, [])


def every_layout(fight, owner):
    """The layouts met on the way, while each counter is moved through every lane."""
    for counter in sorted(fight.offered("place")):
        for lane in LANES:
            yield fight.place(**{lane: counter}).sheet(owner).lanes


def test_on_a_hirelings_sheet_the_extra_attackers_fill_the_circles():
    """8.4.5n.2: and a club keeps apart from its Giant."""
    fight = Fight("amazon", GIANT, WOLF, GHOST, hidden=True).hire("amazon", "r7")
    fight.to("aim").choose(f"aim:{WOLF}").to("melee")
    assert fight.offered("place") == {"r7", GIANT, CLUB, WOLF, GHOST}
    for lanes in every_layout(fight, "r7"):
        assert {lanes[GIANT], lanes[CLUB], lanes[GHOST]} == set(LANES)


def test_the_defenders_employer_places_a_rivals_rider_apart_from_his_horse():
    """8.4.5n, 8.4.5n.2."""
    fight = Fight("amazon captain").hire("amazon", "r7").hire("captain", "l1").pick_fight("captain")
    assert fight.deploy("l1", "r7").to("melee", "amazon").offered("place") == {"r7", "l1", "horse#l1"}
    assert all(lanes["l1"] != lanes["horse#l1"] for lanes in every_layout(fight, "r7"))
    assert not fight.to("melee", "captain").offered("place")


def test_on_a_characters_sheet_horses_fill_no_box_and_keep_apart_from_unhired_riders():
    """8.4.5m."""
    fight = Fight("amazon", "l1", "l2").roll(4, 4).pick_fight().to("lure").choose("lure:l1").to("melee")
    for lanes in every_layout(fight, "amazon"):
        assert lanes["horse#l1"] != lanes["l1"] != lanes["l2"] != lanes["horse#l2"]


def test_a_hired_rider_may_share_a_box_with_his_horse_on_a_characters_sheet():
    """8.4.5m."""
    fight = Fight("amazon captain").hire("captain", "l1").pick_fight("captain").deploy("l1", "amazon")
    assert set(fight.place("amazon", smash="l1 horse#l1").sheet("amazon").lanes.values()) == {"smash"}


@pytest.mark.parametrize(
    ("target", "lane", "hit"),
    [("r3", "smash", True), (TROLL, "smash", True), ("r5", "smash", True), ("r3", "swing", False)],
)
def test_an_attack_into_a_denizens_sheet_meets_circle_box_and_square_alike(target, lane, hit):
    """8.4.8d: time 5 undercuts none of them, and a 6 moves the Troll from Thrust to Smash."""
    fight = Fight("amazon captain", TROLL).hire("captain", "r3", "r5").lure("captain")
    fight.deploy("r3", TROLL).deploy("r5", TROLL).aim(target, "amazon").play(attack="FIGHT M5 smash")
    fight.place("captain", smash="r5").place(**{lane: "r3"}).resolve(dice=[6, 1, 1, 4, 1, 1, 4, 1, 1])
    assert (("amazon", target) not in fight.told(Missed, "attacker", "target")) is hit


@pytest.mark.parametrize(("lane", "hitters"), [("thrust", {"s1", "s2", TROLL}), ("swing", set())])
def test_denizens_intercept_each_other_by_matching_lanes(lane, hitters):
    """8.4.8e: the Pikemen's time is 6, the Troll's 4, and all move at 4."""
    fight = Fight("amazon", TROLL).hire("amazon", "s1", "s2").deploy("s1", TROLL).deploy("s2", TROLL)
    fight.place(**{lane: "s1 s2"}).resolve()
    assert set(fight.told(Missed, "attacker")) == {"s1", "s2", TROLL} - hitters


def test_plays_and_defending_hirelings_are_secret_until_all_have_played():
    """8.4.5e, 8.4.5n.1."""
    fight = Fight("amazon captain", WOLF).hire("amazon", "r7").bait(WOLF, "r7").aim("r7", "captain")
    before = fight.to("melee", "amazon").match.view(1)
    assert fight.decision.private
    fight.play(maneuver="MOVE M4 smash", shield="swing").place(smash="r7").choose("flip:r7")
    assert fight.match.view(1).battle == before.battle
    assert "r7" in fight.match.view(0).battle.dark
    fight.choose("done")
    theirs = fight.match.view(1).battle
    assert (theirs.fighters["amazon"].play, theirs.sheets["r7"].lanes, theirs.dark) == (None, {}, ())


def test_a_goblin_against_the_hirelings_of_three_characters():
    """8.4.5, 8.4.9, and the example on page 63."""
    fight = Fight("elf wizard black_knight", AXE_GOBLIN).hire("elf", "w1").hire("wizard", "l1", "l2")
    fight.hire("black_knight", "b1")
    fight.state.items[fight.owned("light_bow")].alerted = True
    fight.state.items[fight.owned("mace", "black_knight")].alerted = True
    fight.lure("elf").deploy("w1", AXE_GOBLIN).deploy("l2", AXE_GOBLIN).deploy("l1", AXE_GOBLIN)
    fight.deploy("b1", "l1").aim(AXE_GOBLIN, "elf").aim("l2", "black_knight")
    fight.play("elf", attack="FIGHT M4 smash")
    assert (fight.sheet(AXE_GOBLIN).target, fight.sheet("l1").attackers) == ("l2", ["b1"])
    fight.place("wizard", thrust="l2", swing="horse#l2 horse#b1", smash="l1 horse#l1")
    fight.play("black_knight", attack="FIGHT M4* smash").resolve(3, flip=["w1"])
    assert [(hit.attacker, hit.harm.name) for hit in fight.hits()] == [("elf", "H"), ("black_knight", "M")]
    assert (AXE_GOBLIN, "l2") in fight.told(Missed, "attacker", "target")
    assert fight.told(AttackCancelled, "attacker") == ["l2"]
    assert fight.told(HorseKilled, "who") == ["l2"]
    assert (fight.is_dead(AXE_GOBLIN), fight.is_dead("l2")) == (True, False)


def test_the_sheets_are_revealed_with_a_defender_as_he_was_placed():
    """8.4.5e, 8.4.5n.1, 8.4.6d.3: no die moves him, so only this event tells where he lay."""
    fight = Fight("amazon", WOLF).hire("amazon", "r1").bait(WOLF, "r1").place(smash="r1").choose("flip:r1")
    revealed = fight.resolve().events(SheetsRevealed)[0]
    assert revealed.sheets == (LaidSheet("r1", (WOLF,), WOLF, (("r1", "smash"), (WOLF, "thrust"))),)
    assert revealed.dark == ("r1",)
