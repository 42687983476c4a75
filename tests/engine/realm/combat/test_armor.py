"""Harm to characters: armor, wounds and fatigue."""

import pytest

from engine.realm.events import ArmorHarmed, Died
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import (
    AXE_GOBLIN,
    BAT,
    DRAGON,
    GHOST,
    OGRE,
    OTHER_GHOST,
    OTHER_SPEAR_GOBLIN,
    SPEAR_GOBLIN,
    SPIDER,
    TROLL,
    VIPER,
    WOLF,
    Fight,
)


def condition(fight, item):
    if item not in fight[fight.names[0]].belongings:
        return "destroyed"
    return "damaged" if fight.state.items[item].damaged else "intact"


@pytest.mark.parametrize(
    ("monster", "shield", "wounds"),
    [(WOLF, "intact", 0), (TROLL, "damaged", 1), (DRAGON, "destroyed", 1), (OGRE, "destroyed", 1)],
)
def test_a_medium_shield_against_each_level_of_harm(monster, shield, wounds):
    """8.4.9k, 8.4.9j.4, 8.5.3."""
    fight = Fight("captain", monster).equip("shield#1").play(shield="thrust").resolve().settle()
    assert (condition(fight, "shield#1"), fight.wounds()) == (shield, wounds)


@pytest.mark.parametrize(
    ("item", "lane", "box"),
    [
        ("shield#1", "thrust", "soldiers"),
        ("helmet#1", "smash", "soldiers"),
        ("breastplate#1", "swing", "guard"),
        ("suit_of_armor#1", "swing", "order"),
    ],
)
def test_destroyed_armor_reappears_intact_with_its_makers_and_pays_nothing(item, lane, box):
    """8.4.9k.3."""
    fight = Fight("captain", OGRE).equip(item)
    fight.state.items[item].damaged, gold = True, fight["captain"].gold
    fight.play(foes={OGRE: lane}).resolve()
    assert item in fight.state.piles[box]
    assert not fight.state.items[item].damaged
    assert fight["captain"].gold == gold


def test_damaged_armor_protects_once_more():
    """8.4.9k.1, 8.4.9k.2."""
    fight = Fight("captain", TROLL).equip("breastplate#1").stand().stand()
    assert [harmed.destroyed for harmed in fight.events(ArmorHarmed)] == [False, True]
    assert fight.wounds() == 2


@pytest.mark.parametrize(
    ("worn", "struck"),
    [
        ("helmet#1", [None, None, "helmet#1"]),
        ("breastplate#1", ["breastplate#1", "breastplate#1", None]),
        ("suit_of_armor#1", ["suit_of_armor#1"] * 3),
        ("shield#1", [None, "shield#1", None]),
        ("bejeweled_dwarf_vest", ["bejeweled_dwarf_vest", None, None]),
        ("golden_arm_band", [None, "golden_arm_band", None]),
        ("golden_crown", [None, None, "golden_crown"]),
        ("suit_of_armor#1 helmet#1 breastplate#1 shield#1", ["breastplate#1", "shield#1", "helmet#1"]),
        (
            "breastplate#1 golden_arm_band shield#1 bejeweled_dwarf_vest",
            ["bejeweled_dwarf_vest", "shield#1", None],
        ),
    ],
)
def test_an_attack_stops_at_the_first_armor_in_its_own_lane(worn, struck):
    """8.4.5i.1, 8.4.5i.2, 8.4.5i.4, 8.4.9j.3: he Ducks too slowly, with any shield against Swing."""
    wolves = ["wolf_a#1", "wolf_a#2", "wolf_a#3"]
    fight = (
        Fight("dwarf", *wolves).equip(*worn.split()).play(maneuver="MOVE H6 smash", shield="swing").resolve()
    )
    assert [fight.hits(wolf)[0].armor for wolf in wolves] == struck


def test_inactive_armor_is_no_protection():
    """8.4.5i, 8.4.9n."""
    fight = Fight("captain", TROLL).equip().give("captain", "breastplate#1", active=False)
    assert fight.stand().is_dead("captain")


@pytest.mark.parametrize(
    ("monster", "worn", "harm"),
    [
        (AXE_GOBLIN, [], "M"),
        (AXE_GOBLIN, ["breastplate#1"], "L"),
        (VIPER, [], "T"),
        (VIPER, ["breastplate#1"], "H"),
    ],
)
def test_armor_takes_one_star_from_a_monsters_attack(monster, worn, harm):
    """8.4.9j.2."""
    assert Fight("dwarf", monster).equip(*worn).stand().hits()[0].harm == Weight[harm]


@pytest.mark.parametrize(("monster", "left", "gold"), [(TROLL, "intact", 0), (DRAGON, "destroyed", 23)])
def test_an_armor_card_is_never_damaged_and_pays_gold_when_destroyed(monster, left, gold):
    """8.4.9k.4, 8.4.9k.5: the vest is Heavy."""
    fight = Fight("dwarf", monster).equip("bejeweled_dwarf_vest")
    before = fight["dwarf"].gold
    fight.stand()
    assert (condition(fight, "bejeweled_dwarf_vest"), fight["dwarf"].gold - before) == (left, gold)
    assert ("bejeweled_dwarf_vest" in fight.state.piles["out"]) == (left == "destroyed")
    assert fight.wounds() == 1


def test_destroyed_armor_does_not_stop_the_next_hit():
    """8.4.9l: the Ghost strikes at 4 and the Ogre at 5."""
    foes = {SPEAR_GOBLIN: "thrust", OTHER_SPEAR_GOBLIN: "swing", GHOST: "smash", OGRE: "smash"}
    fight = Fight("captain", *foes).equip("helmet#1").play(foes=foes).resolve()
    assert [(hit.armor, hit.outcome) for hit in fight.hits()] == [("helmet#1", "wounded"), (None, "killed")]


def test_simultaneous_hits_all_meet_the_armor():
    """8.4.9m."""
    fight = Fight("black_knight", GHOST, OTHER_GHOST, DRAGON).equip("suit_of_armor#1").stand()
    assert (condition(fight, "suit_of_armor#1"), fight.wounds()) == ("destroyed", 3)


def test_a_bat_and_a_spider_each_strike_different_armor():
    """8.4.9j.3, the example on page 68."""
    fight = Fight("amazon", BAT, SPIDER).equip("breastplate#1", "shield#1", "helmet#1")
    fight.play(maneuver="MOVE M3* smash", shield="smash", foes={BAT: "thrust", SPIDER: "smash"})
    fight.resolve(flip=["smash"]).settle()
    conditions = [condition(fight, item) for item in ("breastplate#1", "shield#1", "helmet#1")]
    assert (conditions, fight.wounds()) == (["damaged", "destroyed", "intact"], 2)


@pytest.mark.parametrize(
    ("who", "monster", "outcome"),
    [
        ("elf", WOLF, "killed"),
        ("captain", WOLF, "wounded"),
        ("captain", TROLL, "killed"),
        ("dwarf", TROLL, "wounded"),
        ("dwarf", DRAGON, "killed"),
    ],
)
def test_bare_harm_kills_at_his_vulnerability_and_wounds_below_it(who, monster, outcome):
    """8.4.9n."""
    fight = Fight(who, monster).equip().stand()
    assert fight.hits()[0].outcome == outcome
    assert fight.is_dead(who) if outcome == "killed" else fight.wounds() == 1


def test_a_wound_may_fall_on_any_active_chit_but_not_yet_on_a_fatigued_one():
    """4.2.5a.1, 8.5.3."""
    fight = Fight("captain", WOLF).equip().set_chits("captain", "fatigued", "MOVE M3**")
    fight.play(maneuver="MOVE M5 smash").resolve()
    assert len(fight.options) == 11
    assert fight.refusal("MOVE M3**", "wounded") == "wound-active-first"
    assert fight.choose(f"wound:{fight.piece('MOVE M5')}").faces("captain", "wounded") == ["MOVE M5"]


def spent(who, monster, *spared):
    """He has no armor, and every chit but these is wounded."""
    fight = Fight(who, monster).equip()
    faces = fight.faces(who, "active")
    for face in spared:
        faces.remove(face)
    return fight.set_chits(who, "wounded", *faces)


def test_with_no_active_chit_a_fatigued_one_takes_the_wound():
    """4.2.5a.3."""
    tired = ["MOVE M3**", "FIGHT M3**"]
    fight = spent("captain", WOLF, *tired).set_chits("captain", "fatigued", *tired).play().resolve()
    assert fight.offered("wound") == set(tired)


def test_a_last_wound_kills_him_only_after_his_own_blow_has_landed():
    """4.2.5b, 8.4.9c."""
    fight = spent("captain", WOLF, "FIGHT M5").play(attack="FIGHT M5 thrust").resolve()
    assert [(hit.attacker, hit.outcome) for hit in fight.hits()] == [(WOLF, "wounded"), ("captain", "killed")]
    assert [death.cause for death in fight.events(Died)] == ["wounds"]


def exert(attack, maneuver, fight=None):
    """A round in which neither side can hit."""
    fight = fight or Fight("amazon", SPEAR_GOBLIN)
    return fight.play(attack=f"{attack} swing", maneuver=f"{maneuver} smash").resolve()


@pytest.mark.parametrize("attack", ["FIGHT M5", "FIGHT M4*"])
def test_up_to_one_asterisk_is_free_and_none_earns_nothing_back(attack):
    """8.5.1, 8.5.1b."""
    fight = Fight("amazon", SPEAR_GOBLIN).set_chits("amazon", "fatigued", "MOVE M3*")
    assert exert(attack, "MOVE M4", fight).settle().faces("amazon", "fatigued") == ["MOVE M3*"]


def test_two_fight_asterisks_cost_one_fight_asterisk():
    """8.5.1a, 4.2.4a, 4.2.4c."""
    fight = exert("FIGHT M3**", "MOVE M5", Fight("captain", SPEAR_GOBLIN))
    assert fight.offered("fatigue") == {"FIGHT H5*", "FIGHT M4*"}
    assert fight.refusal("MOVE M4*", "fatigued") == "wrong-chit-to-fatigue"
    assert fight.refusal("FIGHT M5", "fatigued") == "no-asterisk"
    assert len(fight.settle().faces("captain", "fatigued")) == 1


def test_one_asterisk_of_each_type_lets_him_pay_with_either():
    """8.5.1a."""
    assert exert("FIGHT M4*", "MOVE M3*").offered("fatigue") == {"FIGHT M4*", "MOVE M3*"}


def test_magic_chits_cannot_pay_for_fighting():
    """8.5.1a."""
    fight = exert("FIGHT L3*", "MOVE L3*", Fight("druid", SPEAR_GOBLIN))
    assert fight.offered("fatigue") == {"FIGHT L3*", "MOVE L3*"}


@pytest.mark.parametrize(
    ("tired", "afterwards"), [("FIGHT M4*", ["FIGHT M3**"]), ("MOVE M3*", ["FIGHT M3**", "MOVE M3*"])]
)
def test_a_two_asterisk_chit_gets_change_only_of_its_own_type(tired, afterwards):
    """4.2.4a, 8.5.1a."""
    fight = Fight("amazon", SPEAR_GOBLIN).set_chits(
        "amazon", "wounded", "FIGHT M4*", "FIGHT M4*", "FIGHT M3**"
    )
    fight.set_chits("amazon", "wounded", "FIGHT H4**").set_chits("amazon", "fatigued", tired)
    assert exert("FIGHT M3**", "MOVE M4", fight).settle().faces("amazon", "fatigued") == afterwards


@pytest.mark.parametrize(
    ("who", "odd", "attack", "maneuver", "paid"),
    [
        ("dwarf", "DUCK T3*", "FIGHT H6", "MOVE T5**", "MOVE T5**"),
        ("berserker", "FIGHT H4*", "FIGHT T4**", "MOVE H6", "BERSERK T4**"),
    ],
)
def test_duck_counts_as_move_and_berserk_as_fight_in_making_change(who, odd, attack, maneuver, paid):
    """4.2.4a."""
    fight = exert(attack, maneuver, Fight(who, SPEAR_GOBLIN).set_chits(who, "fatigued", odd))
    assert fight.choose(f"fatigue:{fight.piece(paid)}").faces(who, "fatigued") == [paid]
