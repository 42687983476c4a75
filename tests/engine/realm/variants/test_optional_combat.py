"""10.D.3: stumbling, riding, fumbles, the optional Missile table and penetrating armor."""

import random

import pytest

from engine.realm import events as e
from engine.realm.combat.blows import Blow, Guard, Maneuver, impact
from engine.realm.game import RULES
from engine.realm.terms import ChitState, Lane, Weight
from engine.realm.variants.fumbles import adjusted, shift_for
from tests.engine.realm.combat import test_random_battles as battles
from tests.engine.realm.combat.fight import (
    BAT,
    GHOST,
    HEAD,
    HERE,
    OGRE,
    OTHER_GHOST,
    SWORD_GOBLIN,
    T_DRAGON,
    T_SPIDER,
    TROLL,
    WOLF,
    Fight,
)
from tests.engine.realm.magic.duel import Duel
from tests.engine.realm.variants.combat_rules import COMBAT_SWITCHES, rolls, under

THRUST, SWING, SMASH = Lane
HORSE = "horse#l1"


def optional(fight, *more):
    return under(fight, "optional_combat", *more)


def attack(time, harm=Weight.H, **more):
    return Blow("elf", "berserker", THRUST, time, 1, harm, **more)


# 10.D.3.1


@pytest.mark.parametrize(("dice", "total", "away"), [((6, 1), 7, False), ((5, 5), 6, True)])
def test_running_from_three_attackers(dice, total, away):
    """10.D.3.1.1-2, the example: 3 + 2 - 4."""
    fight = optional(Fight("elf", GHOST, OTHER_GHOST, OGRE)).to("encounter").roll(*dice).run("MOVE L2*")
    assert [(roll.modifier, roll.total) for roll in rolls(fight, "stumble")] == [(1, total)]
    assert bool(fight.events(e.RanAway)) == away


def test_a_stumble_spends_the_chit_and_the_action():
    """10.D.3.1.2."""
    fight = optional(Fight("elf", GHOST, OTHER_GHOST, OGRE)).to("encounter").roll(6, 6).run("MOVE L2*")
    assert (fight.decision.kind, fight.battle.fighters["elf"].effort) == ("melee", 1)


def test_a_slow_chit_may_try_to_run_but_not_to_alert():
    """10.D.3.1: time 4 against 3 with one attacker is +2, so the higher die must be 4 or less."""
    fight = optional(Fight("amazon", WOLF)).to("encounter")
    assert fight.decision.option(f"run:{fight.piece('MOVE M4')}:crag.6").detail("ways") == 16
    assert "FIGHT M4*" not in fight.offered("alert")


def test_nobody_stumbles_with_no_attacker():
    """10.D.3.1.1."""
    fight = optional(Fight("amazon", WOLF, hidden=True)).run("MOVE M4")
    assert fight.events(e.RanAway)
    assert not rolls(fight, "stumble")


def test_nobody_runs_from_a_grip():
    """10.D.3.1."""
    fight = optional(Fight("white_knight", T_SPIDER)).stand(6, 6).to("encounter")
    assert fight.battle.grips
    assert not fight.offered("run")


def test_only_fliers_hinder_a_flier():
    """10.D.3.1.3: one Bat of time 3, against a Broomstick of time 1."""
    duel = (
        optional(Duel("witch", WOLF, OGRE, BAT))
        .bewitch("witch", "broomstick", "MAGIC II3*", "witch")
        .to("encounter")
    )
    assert {option.detail("adjustment") for option in duel.decision.options if option.verb == "fly"} == {-1}


# 10.D.3.2, 10.D.3.3


def mounted(characters, *monsters):
    return optional(Fight(characters, *monsters).give("amazon", "workhorse_h6_h7#1"))


def test_a_rider_runs_and_maneuvers_only_with_his_horse():
    """10.D.3.2."""
    fight = mounted("amazon", WOLF).to("encounter")
    gaits = fight.offered("run")
    assert gaits
    assert all(piece.startswith("workhorse") for piece in gaits)
    assert fight.refusal("MOVE M4", "road:crag.6") == "must-ride"
    assert fight.to("melee").offered("maneuver") == gaits
    assert fight.refusal("MOVE M4", "maneuver:swing") == "must-ride"


def test_his_own_maneuver_counts_towards_his_effort_and_goes_with_the_horse():
    """10.D.3.2, 8.4.5f.2."""
    fight = mounted("amazon", WOLF).play(attack="FIGHT M3** thrust", maneuver="workhorse_h6_h7#1.walk swing")
    assert fight.offered("own") == {"MOVE M4"}
    fight.choose(f"own:{fight.piece('MOVE M4')}:smash", "withdraw:workhorse_h6_h7#1.walk")
    assert fight.state.battle.fighters["amazon"].play.own is None


@pytest.mark.parametrize(
    ("mark", "horse", "modifier"), [("rider", None, 6), ("horse", "workhorse_h6_h7#1", 2)]
)
def test_a_character_attacks_the_rider_or_the_horse(mark, horse, modifier):
    """10.D.3.3, 10.D.3.4.2: time 4 against the horse's 6 and her own 4, in the lane of neither."""
    fight = mounted("amazon dwarf").pick_fight("dwarf").aim("amazon", "dwarf").choose(f"{mark}:amazon")
    fight.play("amazon", maneuver="workhorse_h6_h7#1.gallop swing")
    fight.choose(f"own:{fight.piece('MOVE M4')}:smash", "done")
    fight.play("dwarf", attack="FIGHT H4** thrust").resolve(6, 6)
    assert [hit.horse for hit in fight.hits()] == [horse]
    assert [roll.modifier for roll in rolls(fight, "fumble")] == [modifier]


def test_someone_who_charged_a_rider_chooses_too():
    """10.D.3.3, 8.4.2b.4."""
    fight = mounted("amazon dwarf").pick_fight("dwarf").charge("MOVE H5*", "amazon", "dwarf")
    fight.to("mark", "dwarf").choose("rider:amazon")
    fight.play("amazon", maneuver="workhorse_h6_h7#1.gallop swing").choose("done")
    fight.play("dwarf", attack="FIGHT H5* swing").resolve(4, 4)
    assert [(hit.target, hit.horse) for hit in fight.hits()] == [("amazon", None)]


def test_a_blow_at_a_horse_strikes_it_though_its_rider_makes_no_maneuver():
    """10.D.3.3.1."""
    fight = mounted("amazon dwarf").pick_fight("dwarf").aim("amazon", "dwarf").choose("horse:amazon")
    fight.play("dwarf", attack="FIGHT H4** thrust").resolve(6, 6)
    assert fight.told(e.HorseKilled, "horse") == ["workhorse_h6_h7#1"]
    assert not fight.wounds("amazon")


def test_a_denizen_strikes_a_rider_who_makes_no_maneuver():
    """10.D.3.3, 8.4.9j.1: denizens attack as in the basic rules."""
    assert [hit.horse for hit in mounted("amazon", WOLF).stand(6, 6).hits()] == [None]


def test_a_native_is_killed_in_the_saddle():
    """10.D.3.3.2: the blow must catch the horse."""
    fight = optional(Fight("berserker").monsters(HERE, "l1")).roll(4, 4).pick_fight()
    fight.aim("l1").choose("rider:l1").to("melee")
    fight.play(attack=f"FIGHT T4** {fight.sheet('l1').lanes[HORSE]}").resolve(1, 1)
    assert fight.is_dead("l1")
    assert [hit.horse for hit in fight.hits()] == [None]


def test_denizens_hit_the_horse_first_and_then_the_rider_at_the_horses_time():
    """10.D.3.3, 10.D.3.4.3: Ghosts and Ogres strike at 4 and 5, and the horse gallops at 6."""
    fight = mounted("amazon", GHOST, "wolf_b#1").play(maneuver="workhorse_h6_h7#1.gallop thrust")
    fight.resolve(1, 1, 6, 6)
    assert [(hit.horse, hit.outcome == "killed") for hit in fight.hits()] == [
        ("workhorse_h6_h7#1", True),
        (None, False),
    ]
    assert [roll.modifier for roll in rolls(fight, "fumble")] == [-2, 3]


# 10.D.3.4


@pytest.mark.parametrize(("lane", "adjustment", "harm"), [(SWING, 3, Weight.L), (THRUST, -1, Weight.H)])
def test_an_undercut_is_harder_to_land_well(lane, adjustment, harm):
    """10.D.3.4.1, the example, with a 6."""
    hit = adjusted(attack(2), Maneuver(lane, 3))
    assert (hit.adjustment, impact(hit, Guard(Weight.T), shift_for(hit, 6)).harm) == (adjustment, harm)


@pytest.mark.parametrize(
    ("horse", "rider", "adjustment"),
    [(THRUST, THRUST, -1), (THRUST, SWING, 3), (SWING, THRUST, 3), (SMASH, SWING, 7)],
)
def test_a_riders_maneuver_counts_as_well_as_his_horses(horse, rider, adjustment):
    """10.D.3.4.2, the example."""
    assert adjusted(attack(3, at_rider=True), Maneuver(horse, 5), Maneuver(rider, 2)).adjustment == adjustment


def test_no_maneuver_counts_as_time_8():
    """10.D.3.4.4, the example."""
    assert adjusted(attack(1), None).adjustment == -7


def test_the_tables():
    """10.D.3.4."""
    blow, shot = attack(1, adjustment=0), attack(1, adjustment=0, missile=True)
    assert [shift_for(blow, roll) for roll in range(10)] == [2, 2, 1, 1, 0, 0, 0, -1, -1, -2]
    assert [shift_for(shot, roll) for roll in range(-3, 10)] == [3, 3, 2, 1, 1, 0, 0, 0, -1, -1, -2, -3, -3]


def test_a_fumbled_hit_does_no_harm_but_still_seizes():
    """10.D.3.4: time 4 undercuts 5 from another lane, and the Cloven Hoof adds 1 more."""
    fight = optional(Duel("berserker", T_SPIDER).radiate(HERE, "cloven_hoof"))
    fight.play(maneuver="MOVE H5* swing").resolve(6, 1)
    (roll,) = rolls(fight, "fumble")
    assert [(term.why, term.amount) for term in roll.terms] == [
        ("time", -1),
        ("undercut", 4),
        ("cloven_hoof", 1),
    ]
    assert ([hit.harm for hit in fight.hits()], fight.battle.grips) == ([Weight.N], {T_SPIDER: "berserker"})


def test_a_modifier_counts_though_it_ends_before_the_blow_lands():
    """10.D.3.4.3: a great sword lands before a short one, and the Witch's death ends her Bad Luck."""
    duel = optional(Duel("witch amazon", SWORD_GOBLIN, hidden="amazon"))
    duel.bewitch("witch", "bad_luck", "MAGIC VIII4*", "amazon").aim(SWORD_GOBLIN, "amazon")
    duel.play("amazon", attack="FIGHT L4 thrust")
    duel.resolve(3, 3, 3, 3).settle()
    assert duel.is_dead("witch")
    assert ("bad_luck", 1) in [(term.why, term.amount) for term in rolls(duel, "fumble")[-1].terms]


def test_a_grip_and_a_wish_need_no_roll():
    """10.D.3.4."""
    gripped = optional(Fight("white_knight", T_SPIDER)).stand(6, 6).stand()
    assert (gripped.is_dead("white_knight"), len(rolls(gripped, "fumble"))) == (True, 1)
    wishing = optional(Fight("amazon", TROLL, hidden=True))
    wishing["amazon"].wished_strength = True
    assert wishing.ambush(TROLL, "FIGHT M4*").is_dead(TROLL)


def test_a_bow_rolls_on_the_optional_table_with_the_archers_one_die():
    """10.D.3.4, 10.D.3.4.3: an alerted Light Bow has time 1, against a Wolf's 3."""
    fight = optional(Fight("elf", WOLF, hidden=True).equip("light_bow#1", alerted=True)).ambush(
        WOLF, "FIGHT M4", 1
    )
    assert [(roll.total, roll.amount) for roll in rolls(fight, "optional_missile")] == [(-1, 2)]


def test_dragon_fire_is_adjusted_for_time_and_direction_only():
    """10.B.3, 10.D.3.4."""
    fight = optional(Fight("amazon", T_DRAGON), "dragon_heads").play(maneuver="MOVE M3* swing").resolve(6, 6)
    assert [(roll.modifier, roll.amount) for roll in rolls(fight, "optional_missile")] == [(1, -2)]
    assert fight.hits(HEAD)


@pytest.mark.parametrize(("alerted", "dice", "harm"), [(True, (6, 6), Weight.H), (False, (3, 3), Weight.T)])
def test_a_prepared_fiery_blast_loses_a_star(alerted, dice, harm):
    """10.D.3.4.5: Light with three stars, and either roll is a 3 or 4 against a Wolf."""
    duel = optional(Duel("sorceror", WOLF, hidden=True))
    if alerted:
        duel["sorceror"].chits |= {
            c: ChitState.ALERTED for c in duel["sorceror"].chits if duel.piece("MAGIC IV4*", "sorceror") == c
        }
    duel.cast(f"sorceror fiery_blast IV4* {WOLF}").play().resolve(*dice)
    assert [hit.harm for hit in duel.hits()] == [harm]


# 10.D.3.5


def shot_at(*worn, harm, stars=0, shift=0):
    guard = Guard(Weight.H, worn=worn, rolled=True)
    result = impact(attack(1, harm, stars=stars, missile=True, adjustment=0), guard, shift)
    assert not result.dents
    return result.outcome, result.harm


def test_a_missile_loses_a_level_to_each_piece_that_it_goes_through():
    """10.D.3.5.1-2, the examples."""
    assert shot_at("breastplate#1", harm=Weight.H) == ("wounded", Weight.M)
    assert shot_at("shield#1", "breastplate#1", harm=Weight.T) == ("wounded", Weight.M)
    assert shot_at("breastplate#1", harm=Weight.T) == ("killed", Weight.H)


def test_armor_that_matches_a_missile_wounds_only_if_it_is_the_last():
    """10.D.3.5.1-2."""
    assert shot_at("breastplate#1", harm=Weight.M)[0] == "wounded"
    assert shot_at("shield#1", "breastplate#1", harm=Weight.M)[0] == "absorbed"
    assert shot_at("suit_of_armor#1", harm=Weight.M)[0] == "absorbed"


def test_only_one_star_is_lost_and_it_counts_towards_a_vital_spot():
    """10.D.3.5.1-2."""
    assert shot_at("shield#1", "breastplate#1", harm=Weight.M, stars=2) == ("wounded", Weight.M)
    assert shot_at("shield#1", "suit_of_armor#1", harm=Weight.M, stars=2, shift=1)[0] == "killed"


@pytest.mark.parametrize("seed", range(2))
def test_a_battle_played_at_random_under_every_rule_ends(seed, monkeypatch):
    """8.8.2."""
    evening, switches = Fight.evening, random.Random(seed).sample(COMBAT_SWITCHES, 8)
    monkeypatch.setattr(Fight, "evening", lambda fight: evening(optional(fight, *switches)))
    fight = battles.play_out(seed)
    assert fight.events(e.RoundBegan)
    assert RULES.faults(fight.state) == []
