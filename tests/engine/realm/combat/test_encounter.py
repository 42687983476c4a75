"""The one action of the Encounter Step: alerting, running, going berserk, and readying belongings."""

import pytest

from engine.realm.events import Abandoned, BattleEnded, Blocked, Moved, RanAway, RoundBegan
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import AXE_GOBLIN, DRAGON, HERE, OGRE, TROLL, WOLF, Fight


def test_only_a_fight_chit_faster_than_every_attacker_alerts_a_weapon():
    """8.3.7a.1: the Ogre moves at 5 and the Troll at 4, and a tie is too slow."""
    fight = Fight("amazon", OGRE, TROLL).to("encounter")
    assert fight.offered("alert") == {"FIGHT M3**"}
    assert fight.refusal("FIGHT M4*", "weapon") == "too-slow"


def test_a_goblin_starts_light_side_up_too_quick_for_the_elf_to_alert():
    """8.1.4a, 8.3.7a.1: its light side moves at 3."""
    assert Fight("elf", AXE_GOBLIN).to("encounter").refusal("FIGHT L3*", "weapon") == "too-slow"


def test_monsters_on_another_sheet_do_not_hurry_him():
    """8.3.7a."""
    fight = Fight("amazon captain", WOLF).lure("amazon").alert("FIGHT H6", "captain")
    assert fight.is_alerted(fight.owned("short_sword", "captain"))


def test_the_same_action_unalerts_a_weapon():
    """8.3.7."""
    fight = Fight("amazon", OGRE).equip("spear#1", alerted=True).alert("FIGHT M4*")
    assert not fight.is_alerted("spear#1")


def test_alerting_needs_a_weapon_and_the_strength_for_it():
    """8.3.7, 8.3.7b."""
    armed, unarmed = Fight("amazon", OGRE).equip("spear#1"), Fight("amazon", OGRE).equip("helmet#1")
    assert armed.to("encounter").refusal("FIGHT L4", "weapon") == "too-weak-for-weapon"
    assert unarmed.to("encounter").refusal("FIGHT M4*", "weapon") == "no-weapon"


def test_one_action_ends_his_encounter_step():
    """8.3.7."""
    assert Fight("amazon", OGRE).alert("FIGHT L4").decision.kind == "melee"


def test_running_needs_a_move_chit_faster_than_every_attacker():
    """8.3.7a.1, 8.3.8a."""
    fight = Fight("amazon", OGRE, TROLL).to("encounter")
    assert fight.offered("run") == {"MOVE M3*"}
    assert fight.refusal("MOVE M4", "road:crag.6") == "too-slow"
    assert fight.refusal("FIGHT M3**", "road:crag.6") == "needs-move-chit"


def test_running_needs_the_strength_for_all_he_carries():
    """8.3.7c."""
    fight = Fight("black_knight", OGRE).to("encounter")
    assert fight.offered("run") == {"MOVE H4**"}
    assert fight.refusal("MOVE M4*", "road:crag.6") == "too-weak-for-load"


def test_a_runner_ends_on_the_road_with_his_belongings_and_the_battle_stops():
    """8.3.8b, 8.3.8d, 8.8.4."""
    fight = Fight("amazon", OGRE).run("MOVE M4")
    assert (fight["amazon"].place, fight["amazon"].road) == (HERE, "crag.6")
    assert len(fight["amazon"].belongings) == 4
    assert (len(fight.events(RoundBegan)), len(fight.events(BattleEnded))) == (1, 1)
    assert fight.decision.kind != "camp"
    assert not fight.hits()


def test_one_who_never_left_the_clearing_may_take_any_road():
    """8.3.8b."""
    fight = Fight("amazon", OGRE).to("encounter")
    assert {o.place for o in fight.decision.options if o.verb == "run"} == {"road:crag.1", "road:crag.6"}


def test_one_who_came_today_runs_back_the_way_he_came():
    """8.3.8b."""
    fight = Fight("amazon", OGRE).put("amazon", "crag.1").day(1, amazon=[HERE, HERE]).to("encounter")
    assert fight.refusal("MOVE M4", "road:crag.6") == "run-the-way-you-came"
    assert fight.refusal("MOVE M4", "road:crag.1") is None


def test_a_runners_monsters_find_nobody_new_until_the_next_round():
    """8.3.8c."""
    fight = Fight("amazon captain", OGRE).lure("amazon").run("MOVE M4", "amazon").to("melee")
    assert not fight.attackers("captain")
    assert fight.next_round().to("encounter").attackers("captain") == {OGRE}
    assert set(fight.battle.fighters) == {"captain"}


def test_running_on_two_asterisks_still_tires_him():
    """8.3.8c, 8.5.1a."""
    fight = Fight("captain", TROLL).run("MOVE M3**").settle()
    assert fight.faces("captain", "fatigued") == ["MOVE M4*"]


def test_a_character_may_run_from_an_empty_clearing():
    """8.3.8h, 8.1.3a."""
    assert [ran.towards for ran in Fight("dwarf").run("MOVE H6").events(RanAway)] == ["crag.6"]


def test_a_runner_must_first_climb_off_the_road_and_brings_all_he_ran_with():
    """8.3.8d, 8.3.8d.1: two Moves for a mountain, no blocking on the way, and no Move chit needed."""
    fight = Fight("black_knight", OGRE).monsters("crag.6", TROLL).run("MOVE H4**").to("plan")
    fight.set_chits("black_knight", "wounded", "MOVE H5*", "MOVE H6", "MOVE H4**")
    assert fight.refusal("hide", "plan") is not None
    fight.roll(1).choose("add:move:crag.6", "add:move:crag.6", "done").to("lure")
    assert fight.events(Moved) == [Moved("black_knight", HERE, "crag.6")]
    assert [block.clearing for block in fight.events(Blocked)] == ["crag.6"]
    assert not fight.events(Abandoned)


def test_boots_run_and_gloves_alert_like_chits():
    """8.3.7, 8.3.8a: he need not use the boots."""
    fight = Fight("amazon", TROLL).give("amazon", "quick_boots", "handy_gloves").to("encounter")
    assert fight.offered("run") == {"quick_boots", "MOVE M3*"}
    assert fight.offered("alert") == {"handy_gloves", "FIGHT M3**"}
    assert fight.run("quick_boots")["amazon"].road == "crag.6"


@pytest.mark.parametrize("who", ["captain", "pilgrim"])
def test_boots_too_light_for_the_wearer_cannot_be_put_on(who):
    """8.4.5j.1."""
    fight = Fight(who, WOLF).give(who, "shoes_of_stealth", "elven_slippers", "quick_boots", active=False)
    fight.to("encounter").choose("belongings")
    assert fight.refusal("shoes_of_stealth", "active") == "boots-too-weak"
    assert fight.refusal("elven_slippers", "active") == "boots-too-weak"
    cards = fight.choose("activate:quick_boots").to("melee").offered("maneuver")
    assert cards & {"shoes_of_stealth", "elven_slippers", "quick_boots"} == {"quick_boots"}


def test_he_may_activate_one_belonging_and_deactivate_one_however_quick_the_monsters():
    """8.3.7d."""
    fight = Fight("amazon", WOLF).equip("spear#1", "breastplate#1")
    fight.give("amazon", "helmet#1", "shield#1", active=False).to("encounter")
    fight.choose("belongings", "activate:helmet#1")
    assert fight.refusal("shield#1", "active") == "one-action"
    assert fight.refusal("shield#1", "ground") == "one-action"
    assert fight.choose("deactivate:spear#1").decision.kind == "melee"
    active = {item for item in fight["amazon"].belongings if fight.state.items[item].active}
    assert active == {"breastplate#1", "helmet#1"}


def test_he_may_instead_abandon_any_number_of_belongings():
    """8.3.7d."""
    fight = Fight("amazon", WOLF).equip("spear#1", "breastplate#1", "helmet#1").to("encounter")
    fight.choose("belongings", "abandon:spear#1", "abandon:helmet#1")
    assert fight.refusal("breastplate#1", "pack") == "one-action"
    assert set(fight.state.piles[HERE]) == {"spear#1", "helmet#1"}


def test_looking_through_his_belongings_does_not_spend_his_action():
    """8.3.7."""
    fight = Fight("amazon", OGRE).to("encounter").choose("belongings", "done")
    assert "MOVE M4" in fight.offered("run")


def test_going_berserk_in_an_alert_phase_lasts_until_midnight():
    """4.2.2, 8.4.9n: Heavy harm wounds him tonight and kills him tomorrow."""
    fight = Fight("berserker", DRAGON).equip("great_axe#1")
    fight.day(berserker=["alert"]).to("alert").choose("berserk")
    assert fight.faces("berserker", "fatigued") == ["BERSERK T4**"]
    assert fight.stand().wounds() == 1
    fight.play(attack="FIGHT H5 thrust").resolve().to("plan")
    fight.monsters(HERE, "heavy_flying_dragon#1").foes = ["heavy_flying_dragon#1"]
    assert fight.roll(6).choose("done").stand().is_dead("berserker")


def test_going_berserk_in_a_battle_is_two_asterisks_of_effort():
    """8.4.5f.2, 8.5.1a: it is paid for at the end of the round, as a Fight chit is."""
    fight = Fight("berserker", OGRE).to("encounter").choose("berserk").to("melee")
    assert fight.match.view(None).individuals["berserker"].vulnerability == Weight.T
    assert fight.refusal("MOVE H5*", "maneuver:smash") == "effort-limit"
    fight.play(attack="FIGHT H5 thrust").resolve()
    assert fight.offered("fatigue") == {"FIGHT H4*", "FIGHT T6*", "FIGHT T5*"}
    assert not fight.faces("berserker", "fatigued")


def test_attackers_restrict_the_berserk_chit_and_it_never_strikes():
    """8.3.7a.1, and the Berserker's advantages."""
    fight = Fight("berserker", TROLL).to("encounter")
    assert fight.refusal("BERSERK T4**", "berserk") == "too-slow"
    assert fight.to("melee").refusal("BERSERK T4**", "attack:smash") == "needs-fight-chit"


def test_the_duck_chit_only_ducks():
    """The Dwarf's Short Legs; 8.3.7, 8.4.5e.2."""
    fight = Fight("dwarf", TROLL).to("encounter")
    assert fight.refusal("DUCK T3*", "road:crag.6") == "duck-only"
    fight.to("melee")
    assert fight.refusal("DUCK T3*", "maneuver:thrust") == "duck-only"
    assert fight.refusal("DUCK T3*", "maneuver:swing") == "duck-only"
    assert not fight.play(maneuver="DUCK T3* smash").resolve().hits()


def test_the_duck_chit_carries_nothing():
    """The Dwarf's Short Legs; 4.2.2."""
    fight = Fight("dwarf").put("dwarf", "borderland.6").give("dwarf", "tremendous_armor#1", active=False)
    fight.set_chits("dwarf", "fatigued", "MOVE T6*", "MOVE T5**").day(dwarf=["borderland.1"]).to("encounter")
    assert fight.state.piles["borderland.6"] == ["tremendous_armor#1"]


def test_the_duck_chit_opens_the_vault():
    """The Dwarf's Short Legs; 7.5.5d.2."""
    fight = Fight("dwarf")
    fight.site("vault", "crag", "dwarf")
    fight.day(dwarf=["search"]).to("search").choose("loot:vault")
    assert "DUCK T3*" in fight.offered("force")
