"""What hits, in which order, and how much harm it does to a monster."""

import pytest

from engine.realm.events import AttackCancelled, Died, Hit, Missed
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import (
    AXE_GOBLIN,
    BAT,
    CLUB,
    DRAGON,
    GIANT,
    OGRE,
    OTHER_SPEAR_GOBLIN,
    SPEAR_GOBLIN,
    SPIDER,
    SWORD_GOBLIN,
    T_DRAGON,
    TROLL,
    VIPER,
    WOLF,
    Fight,
)

N, L, M, H, T = Weight


def sequence(fight):
    return [(e.attacker, isinstance(e, Hit)) for e in fight.events((Hit, AttackCancelled))]


@pytest.mark.parametrize(
    ("attack", "how"),
    [
        ("FIGHT M3** swing", ["undercut"]),
        ("FIGHT M4* swing", []),
        ("FIGHT M4* smash", []),
        ("FIGHT M5 thrust", ["intercept"]),
    ],
)
def test_an_attack_hits_by_being_faster_or_by_matching_the_lane(attack, how):
    """8.4.8a, 8.4.8b.1, 8.4.8g, 8.4.6b: the Troll charges at 4."""
    fight = Fight("amazon", TROLL).play(attack=attack, maneuver="MOVE M4 smash").resolve()
    assert [hit.how for hit in fight.hits("amazon")] == how


@pytest.mark.parametrize(
    ("maneuver", "how"),
    [
        ("MOVE M5 swing", ["undercut"]),
        ("MOVE M4* swing", []),
        ("MOVE M3** thrust", ["intercept"]),
        (None, ["standing"]),
    ],
)
def test_a_monster_hits_a_slower_matching_or_missing_maneuver(maneuver, how):
    """8.4.8a, 8.4.8b.2: the Wolf thrusts at 4."""
    fight = Fight("captain", WOLF).play(maneuver=maneuver).resolve()
    assert [hit.how for hit in fight.hits(WOLF)] == how


def test_only_the_named_target_is_hit_on_whichever_sheet_it_lies():
    """8.4.8b.1."""
    foes = {SPEAR_GOBLIN: "thrust", OTHER_SPEAR_GOBLIN: "swing", TROLL: "smash", WOLF: "smash"}
    fight = Fight("amazon berserker", *foes).lure("amazon").aim(TROLL, "berserker")
    fight.play("amazon", maneuver="MOVE M4 thrust", foes=foes).play("berserker", attack="FIGHT H5 smash")
    assert [(hit.target, hit.how) for hit in fight.resolve().hits()] == [(TROLL, "intercept")]
    assert not fight.is_dead(WOLF)


@pytest.mark.parametrize(
    ("weapon", "alerted", "chit", "hits"),
    [
        ("broadsword#1", False, "FIGHT M3**", False),
        ("broadsword#1", True, "FIGHT M3**", True),
        ("mace#1", True, "FIGHT M5", True),
        ("mace#1", False, "FIGHT M5", False),
    ],
)
def test_a_weapons_time_replaces_the_chits_and_the_weapon_turns_with_the_result(weapon, alerted, chit, hits):
    """8.4.5h.1, 8.4.5h.2, 8.4.9d: a hit unalerts it and a miss alerts it."""
    fight = Fight("amazon", TROLL).equip(weapon, alerted=alerted)
    fight.play(attack=f"{chit} swing", maneuver="MOVE M4 smash").resolve()
    assert bool(fight.hits("amazon")) == hits
    assert fight.is_alerted(weapon) != hits


@pytest.mark.parametrize(
    ("who", "weapon", "chit", "monster", "harm", "dies"),
    [
        ("amazon", "truesteel_sword#1", "FIGHT M5", GIANT, T, True),
        ("amazon", "truesteel_sword#1", "FIGHT M5", T_DRAGON, H, False),
        ("black_knight", "morning_star#1", "FIGHT H5*", SPIDER, H, True),
        ("black_knight", "morning_star#1", "FIGHT H5*", TROLL, H, True),
        ("wizard", "staff#1", "FIGHT L4", SPIDER, L, False),
        ("wizard", "staff#1", "FIGHT M5", SPIDER, M, False),
        ("berserker", "staff#1", "FIGHT H5", SPIDER, M, False),
        ("berserker", "staff#1", "FIGHT T5*", SPIDER, M, False),
        ("berserker", "great_axe#1", "FIGHT T5*", T_DRAGON, T, True),
    ],
)
def test_harm_is_the_weapons_plus_sharpness_and_one_level_for_strength(
    who, weapon, chit, monster, harm, dies
):
    """8.4.9e.1, 8.4.9e.2, 8.4.9e.3, 8.4.9f.2, 8.4.9h: armor takes one star and nothing else."""
    fight = Fight(who, monster, hidden=True).equip(weapon).ambush(monster, chit)
    assert (fight.hits(who)[0].harm, fight.is_dead(monster)) == (harm, dies)


@pytest.mark.parametrize(("monster", "harm"), [(BAT, H), (DRAGON, M), (TROLL, M), ("heavy_serpent#1", M)])
def test_dragons_trolls_and_serpents_are_armored(monster, harm):
    """8.4.9e.4, 8.4.9e.2: Light with two stars."""
    fight = Fight("elf", monster, hidden=True).equip("light_bow#1", alerted=True)
    assert fight.ambush(monster, "FIGHT M4", 3).hits()[0].harm == harm


def test_a_star_lost_to_armor_is_back_for_the_next_attack():
    """8.4.9e.2."""
    fight = Fight("amazon", TROLL, SPEAR_GOBLIN, hidden=True).ambush(TROLL, "FIGHT M5")
    fight.play(target=SPEAR_GOBLIN, attack="FIGHT M5 swing", maneuver="MOVE M4 smash").resolve()
    assert [hit.harm for hit in fight.hits()] == [M, H]


@pytest.mark.parametrize(("monster", "harm", "dies"), [(WOLF, M, True), (VIPER, L, False)])
def test_a_fight_chit_alone_is_a_dagger(monster, harm, dies):
    """8.4.5h.3, 8.4.9f.3."""
    fight = Fight("druid", monster, hidden=True).ambush(monster, "FIGHT L3*")
    assert (fight.hits()[0].harm, fight.is_dead(monster)) == (harm, dies)


def test_a_dagger_has_its_chits_time_and_no_length():
    """8.4.9f.3, 8.4.9a: time 3 undercuts the dark Goblin, whose short axe still lands first."""
    fight = Fight("druid", AXE_GOBLIN).play(attack="FIGHT L3* swing").resolve(flip=["thrust"])
    assert sequence(fight) == [(AXE_GOBLIN, True), ("druid", False)]


@pytest.mark.parametrize(
    ("bow", "alerted", "die", "harm"),
    [
        ("medium_bow#1", False, 1, T),
        ("medium_bow#1", False, 2, H),
        ("medium_bow#1", False, 3, M),
        ("medium_bow#1", False, 4, L),
        ("light_bow#1", True, 5, L),
        ("light_bow#1", True, 6, N),
        ("light_bow#1", True, 1, T),
        ("light_bow#1", False, 6, N),
    ],
)
def test_the_missile_table_shifts_the_harm(bow, alerted, die, harm):
    """8.4.9f.1: even Negligible harm is a hit, and unalerts the bow."""
    fight = Fight("elf", BAT, hidden=True).equip(bow, alerted=alerted).ambush(BAT, "FIGHT M4", die)
    assert fight.hits()[0].harm == harm
    assert not fight.is_alerted(bow)


@pytest.mark.parametrize(("who", "harm"), [("dwarf", L), ("black_knight", M)])
def test_a_missile_gains_from_aim_but_not_from_strength(who, harm):
    """8.4.9f.1, 8.4.9f.2."""
    fight = Fight(who, BAT, hidden=True).equip("medium_bow#1").ambush(BAT, "FIGHT H6", 2, 4)
    assert fight.hits()[0].harm == harm


def test_a_wish_for_strength_outlasts_a_miss_and_makes_one_hit_tremendous():
    """4.6.8b.3."""
    fight = Fight("amazon", TROLL)
    fight["amazon"].wished_strength = True
    fight.play(attack="FIGHT L4 swing", maneuver="MOVE M4 smash").resolve()
    fight.play(attack="FIGHT L4 thrust", maneuver="MOVE M4 smash").resolve()
    assert [hit.harm for hit in fight.hits()] == [T]
    assert not fight["amazon"].wished_strength


@pytest.mark.parametrize(
    ("round_number", "dead", "alive"), [(1, DRAGON, "white_knight"), (2, "white_knight", DRAGON)]
)
def test_length_strikes_first_in_the_first_round_and_speed_afterwards(round_number, dead, alive):
    """8.4.9a, 8.4.9b, 8.4.9c.2."""
    fight = Fight("white_knight", DRAGON, hidden=True).equip("great_sword#1", alerted=True)
    if round_number == 2:
        fight.next_round()
    fight.lure().play(attack="FIGHT H5* thrust").resolve().settle()
    assert sequence(fight) == [(alive, True), (dead, False)]
    assert fight.is_dead(dead)
    assert not fight.is_dead(alive)


def test_speed_decides_between_equal_lengths_in_the_first_round():
    """8.4.9a."""
    fight = Fight("white_knight", SWORD_GOBLIN, BAT, WOLF).stand()
    assert [hit.attacker for hit in fight.hits()] == [SWORD_GOBLIN, BAT, WOLF]


def test_two_characters_kill_a_giant_and_a_bat_before_either_can_hurt_them():
    """8.4.9a, 8.4.9c.2, 8.7.1, the example on page 66."""
    fight = Fight("swordsman elf", GIANT, BAT).lure("swordsman").alert("FIGHT L3*", "elf")
    fight.aim(BAT, "swordsman").aim(GIANT, "elf")
    fight.play("swordsman", attack="FIGHT M5 smash", maneuver="MOVE L3* swing")
    fight.play("elf", attack="FIGHT M4 swing").resolve(2, flip=["swing"])
    assert fight.events(Missed) == [Missed(GIANT, "swordsman")]
    assert sequence(fight) == [("elf", True), (CLUB, False), ("swordsman", True), (BAT, False)]
    assert [hit.harm for hit in fight.hits()] == [T, H]
    assert [(fight[who].fame, fight[who].notoriety) for who in ("elf", "swordsman")] == [(8, 8), (3, 3)]
    assert fight.wounds("swordsman") == 0


def test_in_a_later_round_speed_goes_first_and_length_breaks_ties():
    """8.4.9b, the example on page 66."""
    fight = Fight("swordsman elf", BAT, GIANT, hidden=True).give("swordsman", "breastplate#1").next_round()
    fight.lure("swordsman").alert("FIGHT L3*", "elf").aim(BAT, "swordsman").aim(GIANT, "elf")
    foes = {BAT: "thrust", CLUB: "swing", GIANT: "smash"}
    fight.play("swordsman", attack="FIGHT M5 thrust", maneuver="MOVE M4* swing", foes=foes)
    fight.play("elf", attack="FIGHT M4 swing").resolve(6, flip=["swing"])
    assert [hit.attacker for hit in fight.hits()] == ["elf", BAT, CLUB, "swordsman"]


def test_an_attack_on_a_monster_already_dead_is_cancelled_and_alerts_the_weapon():
    """8.4.9c.1, 8.7.1c."""
    fight = Fight("amazon berserker", OGRE, hidden=True).aim(OGRE).aim(OGRE)
    fight.play("amazon", attack="FIGHT M5 thrust").play("berserker", attack="FIGHT H5 thrust").resolve()
    assert sequence(fight) == [("berserker", True), ("amazon", False)]
    assert fight.is_alerted(fight.owned("short_sword"))
    assert (fight["amazon"].notoriety, fight["berserker"].notoriety) == (0, 2)


def test_simultaneous_killing_blows_kill_both():
    """8.4.9m: a dagger and a Wolf, both at time 4 and length 0."""
    fight = Fight("druid", WOLF).play(attack="FIGHT L4 thrust").resolve()
    assert fight.is_dead(WOLF)
    assert [(death.who, death.killer) for death in fight.events(Died)] == [("druid", WOLF)]
