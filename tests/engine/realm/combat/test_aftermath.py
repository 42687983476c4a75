"""The spoils of combat, and how it ends."""

from engine.realm.events import BattleEnded, BountyWon, RoundBegan
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import (
    GIANT,
    HERE,
    IMP,
    OGRE,
    SPEAR_GOBLIN,
    TROLL,
    WOLF,
    Fight,
)


def rounds_until_camp(fight):
    """How many more Encounter Steps a lone character gets."""
    rounds = 0
    while fight.decision.kind != "camp":
        rounds += fight.decision.kind == "encounter"
        fight.choose("done")
    return rounds


def test_each_kill_of_the_day_multiplies_its_bounty():
    """8.7.1, 8.7.1a: 5, then 2 x 1, then 3 x 8. The club is no kill, and tomorrow starts afresh."""
    fight = Fight("berserker", TROLL, SPEAR_GOBLIN, GIANT, hidden=True).ambush(TROLL, "FIGHT H5")
    fight.play(target=SPEAR_GOBLIN, attack="FIGHT H5 thrust", maneuver="MOVE H5* thrust").resolve()
    fight.play(target=GIANT, attack="FIGHT H5 thrust", maneuver="MOVE H5* smash").resolve()
    assert [won.fame for won in fight.events(BountyWon)] == [5, 2, 24]
    assert (fight["berserker"].fame, fight["berserker"].notoriety, fight["berserker"].kills) == (31, 31, 3)
    assert fight.to("plan")["berserker"].kills == 0


def test_a_shared_kill_keeps_its_fractions_and_counts_for_both():
    """8.7.1b."""
    fight = Fight("elf druid", WOLF, hidden=True).equip()
    fight["elf"].kills = 3
    fight.aim(WOLF).aim(WOLF).play("elf", attack="FIGHT L3* thrust").play("druid", attack="FIGHT L3* thrust")
    fight.resolve()
    spoils = [(fight[who].fame, fight[who].notoriety, fight[who].kills) for who in ("elf", "druid")]
    assert spoils == [(0, 2, 4), (0, 0.5, 1)]


def test_a_dead_monster_leaves_the_map():
    """8.7.6."""
    fight = Fight("amazon", WOLF, hidden=True).ambush(WOLF, "FIGHT M5").to("plan")
    wolf = fight.match.view(None).denizens[WOLF]
    assert (wolf.place, wolf.dead) == (None, True)


def test_a_monsters_victim_leaves_his_belongings_but_no_gold():
    """8.7.4, 8.4.9p."""
    fight = Fight("amazon captain", OGRE).equip("spear#1", "helmet#1")
    gold = fight["captain"].gold
    fight.lure("amazon").stand().to("encounter", "captain")
    assert set(fight.state.piles[HERE]) == {"spear#1", "helmet#1"}
    assert (fight["captain"].gold, fight.attackers("captain")) == (gold, {OGRE})


def test_combat_stops_when_the_last_character_dies():
    """8.8.4."""
    fight = Fight("amazon", OGRE).equip().stand()
    assert (len(fight.events(RoundBegan)), fight.events(BattleEnded)) == (1, [BattleEnded(HERE)])


def test_an_empty_clearing_has_two_rounds():
    """8.1.3a, 8.8.3."""
    assert rounds_until_camp(Fight("amazon").evening()) == 2


def test_two_rounds_of_misses_and_harmless_hits_end_combat_in_plain_sight():
    """8.8.1, 8.8.2."""
    fight = Fight("amazon", WOLF).play(maneuver="MOVE M4 smash").resolve()
    assert not fight.events(BattleEnded)
    assert fight.stand().hits()[0].harm == Weight.L
    assert fight.events(BattleEnded) == [BattleEnded(HERE)]
    assert not fight["amazon"].hidden


def test_a_wound_starts_the_count_of_quiet_rounds_afresh():
    """8.8.2."""
    fight = Fight("captain", WOLF).equip().play(maneuver="MOVE M4* smash").resolve().stand()
    fight.play(maneuver="MOVE M4* smash").resolve()
    assert not fight.events(BattleEnded)
    assert fight.play(maneuver="MOVE M4* smash").resolve().events(BattleEnded)


def test_fatigue_prolongs_combat_even_in_hiding():
    """8.8.2."""
    assert rounds_until_camp(Fight("amazon", WOLF, hidden=True).alert("FIGHT M3**").to("lure")) == 2


def test_two_quiet_rounds_follow_the_last_kill():
    """8.8.2, 8.8.3."""
    assert rounds_until_camp(Fight("amazon", WOLF, hidden=True).ambush(WOLF, "FIGHT M5")) == 2


def test_a_curse_that_costs_no_chit_leaves_the_round_quiet():
    """8.8.2."""
    assert Fight("amazon", IMP).stand(5, 5).stand(6, 6).events(BattleEnded)


def test_he_rearranges_freely_afterwards_even_beside_a_monster():
    """8.8.5."""
    fight = Fight("amazon", SPEAR_GOBLIN).equip("spear#1", "helmet#1", "shield#1").stand().stand()
    assert fight.decision.kind == "camp"
    fight.choose("deactivate:spear#1", "deactivate:helmet#1", "abandon:shield#1")
    assert not any(fight.state.items[item].active for item in fight["amazon"].belongings)


def test_a_monster_is_light_side_up_again_the_next_evening():
    """8.8.6, 8.1.4a."""
    fight = Fight("amazon", WOLF).play(maneuver="MOVE M4 smash").resolve(flip=["thrust"])
    fight.play(maneuver="MOVE M4 smash").resolve().to("plan").roll(1).choose("done")
    assert [hit.harm for hit in fight.stand().hits()] == [Weight.L]
