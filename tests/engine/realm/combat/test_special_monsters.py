"""Tremendous monsters, their heads and clubs, the Demons and the Imp."""

import pytest

from engine.realm.events import BattleEnded, Cursed, Died, Missed, Rolled, Seized, TacticsRolled
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import (
    CLUB,
    DEMON,
    GIANT,
    HEAD,
    IMP,
    SPEAR_GOBLIN,
    SPIDER,
    T_DRAGON,
    T_SPIDER,
    WINGED_DEMON,
    WOLF,
    Fight,
)


def held(characters="amazon"):
    """The Tremendous Spider has hit the first character. Red side up it attacks at 5 and moves at 4."""
    return Fight(characters, T_SPIDER).lure().stand()


def test_a_tremendous_monster_that_misses_never_turns_over():
    """8.4.7c."""
    fight = Fight("amazon", T_SPIDER).play(maneuver="MOVE M4 smash").resolve()
    assert not fight.events(TacticsRolled)
    assert not fight.battle.dark


def test_a_tremendous_monster_takes_hold_even_with_a_harmless_hit():
    """8.4.7c."""
    fight = Fight("amazon", "tremendous_serpent#1").stand()
    assert fight.hits()[0].outcome == "absorbed"
    assert fight.events(Seized) == [Seized("tremendous_serpent#1", "amazon")]


def test_its_next_hit_kills_through_armor_and_leaves_the_armor_whole():
    """8.4.7d."""
    fight = Fight("white_knight", T_SPIDER).equip("suit_of_armor#1").stand().stand()
    assert [(death.cause, death.killer) for death in fight.events(Died)] == [("grip", T_SPIDER)]
    assert not fight.state.items["suit_of_armor#1"].damaged


def test_one_who_is_held_cannot_run_but_can_alert_attack_and_maneuver():
    """8.4.7d.2."""
    fight = held().give("amazon", "quick_boots").to("encounter")
    assert fight.refusal("MOVE M3*", "road:crag.6") == "held"
    assert fight.refusal("quick_boots", "road:crag.6") == "held"
    assert "FIGHT M3**" in fight.offered("alert")
    fight.play(attack="FIGHT M5 thrust", maneuver="quick_boots smash").resolve()
    assert fight.events(Missed) == [Missed(T_SPIDER, "amazon")]
    assert len(fight.hits("amazon")) == 1


def test_a_monster_that_has_hold_cannot_be_lured_away():
    """8.3.4d, 8.4.7d.1."""
    assert (
        held("amazon captain").to("lure", "captain").refusal(T_SPIDER, "sheet:captain") == "will-not-let-go"
    )


def test_combat_goes_on_while_it_has_hold():
    """8.4.7d.4, 8.8.2."""
    fight = held()
    for _ in range(4):
        fight.play(maneuver="MOVE M3* smash").resolve()
    assert (fight.battle.round, fight.battle.dark) == (6, (T_SPIDER,))


def test_it_lets_go_of_a_dead_victim_and_turns_on_another_next_round():
    """8.4.7c, 8.4.9p."""
    fight = held("amazon captain").stand().to("encounter", "captain")
    assert fight.is_dead("amazon")
    assert (fight.battle.round, fight.battle.dark, fight.attackers("captain")) == (3, (), {T_SPIDER})


def test_a_friend_can_kill_it_before_it_kills():
    """8.4.7c, 8.4.9b."""
    fight = held("amazon berserker").aim(T_SPIDER, "berserker").play("amazon")
    fight.play("berserker", attack="FIGHT H4* thrust").resolve().next_round().next_round()
    assert (fight.is_dead(T_SPIDER), fight.is_dead("amazon")) == (True, False)
    assert fight.events(BattleEnded)


@pytest.mark.parametrize(("monster", "part"), [(GIANT, CLUB), (T_DRAGON, HEAD)])
def test_a_hit_by_a_head_or_club_turns_only_the_body_red(monster, part):
    """8.4.7e, 8.4.7e.3."""
    fight = Fight("white_knight", monster).play(maneuver="MOVE H5* swing").resolve().settle()
    assert [(hit.attacker, hit.harm) for hit in fight.hits()] == [(part, Weight.H)]
    assert fight.battle.dark == (monster,)


def test_a_club_changes_tactics_without_taking_hold():
    """8.4.7e.2: turned over, it does Tremendous harm at time 4."""
    fight = Fight("amazon", GIANT).play(maneuver="MOVE M4 smash").resolve(flip=["swing"])
    assert fight.battle.dark == (CLUB,)
    assert "MOVE M4" in fight.to("encounter").offered("run")
    fight.play(maneuver="MOVE M4 swing").resolve()
    assert [(hit.harm, hit.outcome) for hit in fight.hits()] == [(Weight.T, "wounded")]


def test_a_head_goes_on_attacking_while_the_body_has_hold():
    """8.4.7e.3."""
    fight = Fight("dwarf", T_DRAGON).equip("suit_of_armor#1")
    duck = {"maneuver": "DUCK T3* smash", "foes": {T_DRAGON: "thrust", HEAD: "smash"}}
    fight.play(**duck).resolve().choose(f"wound:{fight.piece('MOVE H6')}").play(**duck).resolve()
    assert fight.battle.dark == (T_DRAGON,)
    assert [hit.attacker for hit in fight.hits()] == [HEAD, HEAD]


@pytest.mark.parametrize("demon", [DEMON, WINGED_DEMON])
def test_a_demons_hit_ignores_armor_calls_on_the_pit_and_takes_hold(demon):
    """8.4.7b.1, 8.4.7b.3, 8.4.7b.4, 8.4.7b.5: red side up it casts nothing."""
    fight = Fight("amazon", demon).stand(5, 1)
    assert [(hit.outcome, hit.armor) for hit in fight.hits()] == [("spell", None)]
    assert (fight.wounds(), fight.battle.dark) == (0, (demon,))
    assert [death.cause for death in fight.stand().events(Died)] == ["grip"]
    assert [(roll.who, roll.table) for roll in fight.events(Rolled)] == [("amazon", "power_of_the_pit")]


def pit(row, fight):
    """The Demon hits the first character before anything else can."""
    return fight.lure().stand(row, 1)


def test_the_fiery_chasm_kills_all_in_the_clearing_who_are_not_hidden():
    """8.4.7b.1, Power of the Pit 1."""
    fight = pit(1, Fight("amazon captain elf", DEMON, SPIDER, hidden="elf").monsters("crag.6", WOLF))
    dead = {name for name in ("amazon", "captain", "elf", DEMON, SPIDER, WOLF) if fight.is_dead(name)}
    assert dead == {"amazon", "captain", DEMON, SPIDER}


def test_only_the_target_is_carried_away():
    """8.4.7b.1, Power of the Pit 2."""
    fight = pit(2, Fight("amazon captain", DEMON))
    assert [(death.who, death.cause) for death in fight.events(Died)] == [("amazon", "pit")]
    assert not fight.battle.dark


def test_terror_wounds_everyones_light_and_medium_chits_and_kills_the_smaller_monsters():
    """8.4.7b.1, Power of the Pit 3: hiding is no help, and the dead pay no bounty."""
    fight = pit(3, Fight("black_knight elf", DEMON, SPEAR_GOBLIN, SPIDER, hidden="elf"))
    assert fight.faces("black_knight", "wounded") == sorted(
        ["MOVE M5", "MOVE M4*", "FIGHT M4*", "FIGHT M4*", "FIGHT M5", "FIGHT M3**"]
    )
    assert [face[:5] for face in fight.faces("elf", "active")] == ["MAGIC"] * 6
    assert (fight.is_dead(SPEAR_GOBLIN), fight.is_dead(SPIDER)) == (True, False)
    assert fight["black_knight"].notoriety == 0


def test_terror_kills_one_whom_it_leaves_no_chit():
    """4.2.5b, Power of the Pit 3."""
    assert pit(3, Fight("swordsman", DEMON)).is_dead("swordsman")


def test_blight_wounds_his_active_chits_with_asterisks():
    """8.4.7b.1, Power of the Pit 4."""
    fight = pit(4, Fight("amazon captain", DEMON).set_chits("amazon", "fatigued", "FIGHT H4**"))
    assert fight.faces("amazon", "active") == ["FIGHT L4", "FIGHT M5", "MOVE M4", "MOVE M4"]
    assert (fight.wounds("amazon"), fight.wounds("captain")) == (7, 0)


def test_forget_fatigues_his_active_magic_chits():
    """8.4.7b.1, Power of the Pit 5."""
    fight = pit(5, Fight("elf", DEMON).set_chits("elf", "wounded", "MAGIC III2*"))
    assert [face[:5] for face in fight.faces("elf", "fatigued")] == ["MAGIC"] * 5
    assert fight.faces("elf", "wounded") == ["MAGIC III2*"]


def test_rust_harms_active_armor_counters_and_spares_cards_and_packed_armor():
    """8.4.7b.1, Power of the Pit 6."""
    fight = Fight("amazon", DEMON).equip("helmet#1", "shield#1", "golden_arm_band")
    fight.give("amazon", "breastplate#1", active=False).state.items["shield#1"].damaged = True
    damaged = {item: fight.state.items[item].damaged for item in pit(6, fight)["amazon"].belongings}
    assert damaged == {"helmet#1": True, "golden_arm_band": False, "breastplate#1": False}
    assert fight.wounds() == 0


@pytest.mark.parametrize(
    ("row", "curse"), list(enumerate(["eyemist", "squeak", "wither", "ill_health", "ashes", "disgust"], 1))
)
def test_the_imps_hit_ignores_armor_and_curses_him(row, curse):
    """8.4.7b.2, 8.4.7b.3, 4.6.8a.3: only Wither touches his chits."""
    fight = Fight("amazon", IMP).stand(1, row)
    assert fight.match.view(None).individuals["amazon"].curses == (curse,)
    assert len(fight.faces("amazon", "active")) == (4 if curse == "wither" else 12)
    assert fight.wounds() == 0


def test_a_curse_he_already_has_does_nothing():
    """4.6.8a."""
    assert Fight("amazon", IMP).stand(5, 5).stand(5, 5).events(Cursed) == [Cursed("amazon", "ashes")]


def test_wither_leaves_no_asterisk_to_pay_for_the_rounds_effort():
    """4.6.8a.3, 8.5.1."""
    fight = Fight("amazon", IMP).play(attack="FIGHT M4* swing", maneuver="MOVE M3* smash").resolve(3, 3)
    assert (len(fight.faces("amazon", "fatigued")), fight.wounds(), fight.battle.round) == (8, 0, 2)


def test_the_imp_changes_tactics_and_then_only_claws():
    """8.4.7b.4, 8.4.7b.5."""
    fight = Fight("amazon", IMP).stand(flip=["thrust"])
    assert [(hit.harm, hit.outcome) for hit in fight.hits()] == [(Weight.M, "wounded")]
    assert not fight["amazon"].curses
