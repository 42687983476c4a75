"""4.6.9, 8.3.8e-g, 8.4.5p-q, 8.4.7f: fighting and fleeing in another shape."""

import pytest

from engine.realm import events as ev
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import BAT, DEMON, GIANT, HERE, IMP, OGRE, T_SPIDER, TROLL, WOLF
from tests.engine.realm.magic.duel import Duel


def as_a(form, *monsters, others="", hidden=""):
    duel = Duel(f"sorceror {others}", *monsters, hidden=hidden)
    return duel.bewitch("sorceror", "transform", "MAGIC VI6*", "sorceror", result=form)


def having_absorbed(monster, *monsters, others="", hidden=""):
    duel = Duel(f"witch_king {others}", *monsters, hidden=hidden)
    return duel.bewitch("witch_king", "absorb_essence", "MAGIC V3*", monster)


def test_a_beast_attacks_and_maneuvers_apart_with_its_own_values_and_never_tires():
    """8.4.5p.2, 4.6.9e."""
    duel = as_a("lion", OGRE).teach("sorceror", "fiery_blast")
    assert not duel.spells_offered()
    assert duel.to("melee").offered("maneuver") == {"lion.light.move"}
    duel.play(attack="lion.light.fight swing", maneuver="lion.light.move smash").resolve()
    assert duel.told(ev.Hit, "harm", "outcome") == [(Weight.H, "killed")]
    assert duel["sorceror"].notoriety == 2 and not duel.faces("sorceror", "fatigued")


def test_a_beast_is_killed_or_unharmed_but_never_wounded():
    """4.6.9e, 8.5.3."""
    duel = as_a("lion", TROLL).stand()
    assert duel.outcomes() == [(TROLL, "sorceror", "absorbed")] and not duel.wounds()


def test_chits_played_before_he_was_transformed_are_frozen_before_they_tire():
    """4.6.9e."""
    duel = Duel("sorceror amazon").declare("sorceror transform VI4*").alert("FIGHT M3**", "amazon")
    duel.point("sorceror transform VI4* amazon", dice=(2, 2)).morning()
    assert not duel.faces("amazon", "fatigued")


def test_he_cannot_aim_a_spell_once_another_has_woken_his_transform():
    """4.6.9e, 4.6.10a."""
    duel = (
        Duel("druid sorceror", colours=False).colour("druid", "MAGIC II3*").colour("sorceror", "MAGIC IV5*")
    )
    duel.bewitch("sorceror", "transform", "MAGIC VI6*", "druid", result="frog", inert=True)
    duel.declare("druid fog II3*").to("encounter", "sorceror")
    duel.choose(f"energize:{duel.chit('sorceror', 'MAGIC IV5*')}:spell#1").morning()
    assert duel.endings() == [("fog", "no-target")]


def test_wither_waits_until_he_is_himself_again():
    """4.6.9e."""
    duel = Duel("witch sorceror", colours=False).colour("witch", "MAGIC II3*")
    duel.bewitch("sorceror", "transform", "MAGIC VI6*", "sorceror", result="lion")
    assert not duel.cast("witch curse V4* sorceror", dice=(3, 3)).faces("sorceror", "fatigued")
    assert len(duel.morning().faces("sorceror", "fatigued")) == 10


def test_dying_as_a_frog_he_leaves_his_belongings():
    """4.6.9f, 4.6.10h.3."""
    duel = Duel("amazon sorceror", WOLF, hidden="sorceror").equip("short_sword#1", "workhorse_h6_t8#1")
    duel.bewitch("sorceror", "transform", "MAGIC VI6*", "amazon", result="frog").stand()
    assert duel.is_dead("amazon") and set(duel.state.piles[HERE]) == {"short_sword#1", "workhorse_h6_t8#1"}
    assert duel.faces("sorceror", "fatigued") == ["MAGIC VI6*"]


def test_a_demon_turned_frog_hinders_him_but_has_no_attack_and_keeps_its_bounty():
    """4.6.9d, 4.6.9f, 8.4.7a."""
    duel = Duel("sorceror", DEMON).cast(f"sorceror transform VI4* {DEMON}", dice=(6, 6)).stand()
    assert not duel.hits() and duel.to("encounter").attackers("sorceror") == {DEMON}
    assert duel.refusal("MOVE M4*", "road:crag.6") == "too-slow"
    assert duel.play(attack="FIGHT L3* thrust").resolve()["sorceror"].fame == 8


def test_a_transformed_giant_has_no_club_and_no_grip():
    """4.6.9b.3, 4.6.9d: it strikes as a Lion."""
    duel = Duel("sorceror", GIANT).give("sorceror", "suit_of_armor#2")
    duel.cast(f"sorceror transform VI4* {GIANT}", dice=(2, 2)).stand()
    assert duel.told(ev.Hit, "attacker", "harm") == [(GIANT, Weight.H)] and not duel.events(ev.Seized)


def test_a_transformed_leader_has_no_horse_to_shield_him_and_drops_his_groups_goods():
    """4.6.9b.3."""
    duel = Duel("sorceror", "phq").roll(2, 2).cast("sorceror transform VI4* phq", dice=(5, 5))
    goods = list(duel.state.piles["patrol"])
    duel.play(attack="FIGHT L3* thrust").resolve()
    assert duel.is_dead("phq") and goods and duel.state.piles[HERE] == goods


def test_a_transformed_native_still_behaves_as_a_native():
    """4.6.9a.2: as a Dragon he neither blocks nor attacks unless his group battles."""
    duel = Duel("sorceror", "l1").bewitch("sorceror", "transform", "MAGIC VI6*", "l1", result="dragon")
    duel.day(1, 2, 2).morning()
    assert duel.state.denizens["l1"].form == "dragon"
    assert not (duel.events(ev.Blocked) or duel.events(ev.Assigned) or duel.events(ev.Prowled))


@pytest.mark.parametrize(("monster", "escapes"), [(WOLF, True), (BAT, False)])
def test_only_fliers_keep_him_from_flying_away(monster, escapes):
    """8.3.8e.1: the Dragon flies at time 4, and both monsters move at 3."""
    duel = as_a("dragon", monster).colour("sorceror", "MAGIC IV5*").to("encounter")
    assert bool(duel.offered("fly")) == escapes and not duel.offered("run")


def test_having_flown_away_he_must_begin_with_a_fly_phase_to_either_tile_and_land():
    """8.3.8e.2: even though his wings are gone at Midnight."""
    duel = Duel("sorceror", colours=False).bewitch(
        "sorceror", "transform", "MAGIC VI6*", "sorceror", result="eagle"
    )
    duel.to("encounter").choose("fly:eagle.light.move:pine_woods").morning()
    assert {option for option in duel.options if option.startswith("add:")} == {
        "add:fly:crag",
        "add:fly:pine_woods",
    }
    assert not duel["sorceror"].form and duel.tomorrow(2, sorceror=["fly:crag"])["sorceror"].place == "crag.2"


def test_a_beast_may_run_into_the_forest_and_come_out_anywhere_in_the_tile():
    """8.3.8f."""
    duel = as_a("squirrel", WOLF).run("squirrel.light.move", towards="forest")
    assert duel.tomorrow(sorceror=["crag.2", "crag.2"])["sorceror"].place == "crag.2"


def test_after_walking_the_woods_he_may_run_down_any_road():
    """8.3.8g."""
    duel = as_a("lion").put("sorceror", "crag.2").morning()
    duel.roll(6).record(HERE, HERE).choose("done").to("encounter")
    assert {option.place for option in duel.decision.options} >= {"road:crag.1", "road:crag.6"}


def test_an_absorbed_monster_plays_either_side_but_one_at_a_time():
    """Absorb Essence 2."""
    duel = having_absorbed(TROLL, OGRE).to("melee")
    assert duel.offered("attack") == {"heavy_troll.light.fight", "heavy_troll.dark.fight"}
    assert duel.play(attack="heavy_troll.dark.fight thrust").offered("maneuver") == {"heavy_troll.dark.move"}


def test_a_giants_club_is_a_second_attack_on_the_same_target():
    """8.4.5p.3, Absorb Essence 2.1."""
    duel = having_absorbed(GIANT, TROLL, hidden=True).aim(TROLL).play(attack="giant.light.fight swing")
    duel.choose("second:giant_club.light.fight:thrust").resolve()
    assert duel.told(ev.Missed, "target") == duel.told(ev.Hit, "target") == [TROLL]


def seizing():
    duel = having_absorbed(T_SPIDER, others="berserker").pick_fight().aim("berserker")
    assert "tremendous_spider.dark.fight" not in duel.to("melee").offered("attack")
    return duel.play(attack="tremendous_spider.light.fight thrust").resolve().settle()


def test_as_a_tremendous_monster_he_seizes_and_then_kills_outright():
    """8.4.7f, 8.4.7d.2."""
    duel = seizing()
    assert not duel.to("encounter", "berserker").offered("run")
    duel.aim("berserker", "witch_king").play(attack="tremendous_spider.dark.fight thrust").resolve()
    assert duel.told(ev.Died, "who", "cause") == [("berserker", "grip")]


def test_he_lets_go_by_changing_targets():
    """Absorb Essence 2."""
    duel = seizing().resolve()
    assert duel.to("encounter", "berserker").offered("run")


def test_a_hold_that_he_does_nothing_with_does_not_keep_the_fight_going():
    """8.8.2: he names his victim, but for two rounds makes no attack."""
    duel = seizing()
    for _ in range(2):
        duel.aim("berserker", "witch_king").resolve()
    assert duel.events(ev.BattleEnded)


@pytest.mark.parametrize(
    ("monster", "piece", "table"),
    [(DEMON, "demon.light.fight", "power_of_the_pit"), (IMP, "imp.light.fight", "curses")],
)
def test_as_a_demon_or_imp_his_attack_is_its_spell(monster, piece, table):
    """Absorb Essence 2.2, 8.4.7b: the target rolls."""
    duel = having_absorbed(monster, others="amazon").pick_fight().aim("amazon")
    assert duel.play(attack=f"{piece} thrust").resolve(5, 5).rolls(table, "who") == ["amazon"]
