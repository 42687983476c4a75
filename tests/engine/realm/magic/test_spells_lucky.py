"""The List of Spells, type VII."""

import pytest

from engine.realm import events as ev
from tests.engine.realm.combat.fight import BAT, DEMON, HERE, WOLF
from tests.engine.realm.magic.duel import Duel

OTHER_BAT = "giant_bat#2"


def test_control_bats_gives_him_every_bat_until_sunset():
    """8.4.4c, 7.7.5e: they are called off, and record turns."""
    duel = Duel("elf", BAT, OTHER_BAT).cast("elf control_bats VII3* bats")
    assert not duel.attackers("elf") and duel.state.hirelings_of("elf") == [BAT, OTHER_BAT]
    duel.morning().choose(f"switch:{BAT}").record("fly:pine_woods").roll(6, 2).choose("done").to("lure")
    assert duel.state.denizens[BAT].place == "pine_woods.2" and not duel.state.hirelings_of("elf")


def test_control_bats_cannot_send_them_at_anyone_before_the_next_round():
    """8.4.4c."""
    duel = Duel("elf", BAT, WOLF, hidden=True).cast("elf control_bats VII3* bats").to("deploy")
    assert duel.battle.round == 2 and f"deploy:{BAT}:{WOLF}" in duel.options


@pytest.mark.parametrize(("choices", "attackers"), [([f"leave:{BAT}"], {BAT}), (["done"], set())])
def test_control_bats_may_leave_one_on_anothers_sheet(choices, attackers):
    """8.4.4c."""
    duel = Duel("elf amazon", BAT, hidden="elf").cast("elf control_bats VII3* bats").to("recall")
    assert duel.choose(*choices).to("melee").attackers("amazon") == attackers


def test_control_bats_left_on_his_own_native_is_treachery():
    """8.4.4c, 8.4.2g."""
    duel = Duel("elf", BAT, hidden=True).hire("elf", "r7").cast("elf control_bats VII3* bats")
    assert duel.decision.options[0].detail("treachery")
    duel.choose(f"leave:{BAT}")
    assert duel.told(ev.Unhired, "reason") == ["treachery"] and duel.attackers("r7") == {BAT}


def test_control_bats_breaks_when_its_last_bat_dies():
    """4.6.10h.3, 4.6.10d.2, 4.6.10d.3."""
    duel = Duel("elf berserker", BAT, hidden=True).declare("elf control_bats VII3*")
    duel.to("spell_target").choose("aim:bats").aim(BAT).play("berserker", attack="FIGHT H5 thrust").resolve()
    assert duel.endings() == [("control_bats", "broken")] and duel.faces("elf", "fatigued") == ["MAGIC VII3*"]


@pytest.mark.parametrize(("cast", "summoned"), [("elf", 0), ("amazon", 1)])
def test_peace_with_nature_keeps_sound_and_warning_chits_from_summoning(cast, summoned):
    duel = Duel("elf amazon").put("amazon", HERE).map_chits("crag", "smoke_m")
    duel.cast(f"elf peace_with_nature VII3* {cast}").morning().put("amazon", "pine_woods.2")
    assert len(duel.tomorrow(row=1).events(ev.Summoned)) == summoned
    assert duel.state.map_chits["smoke_m"].public


def test_premonition_lets_him_choose_when_to_take_his_turn():
    duel = Duel("elf amazon dwarf").cast("elf premonition VII3* elf").tomorrow().answer("wait", "now")
    assert duel.told(ev.TurnBegan, "who") == ["amazon", "elf", "dwarf"]


def protect(duel):
    return duel.choose(f"protect:{duel.casting('protection_from_magic').id}")


def test_protection_from_magic_waits_until_he_activates_it_for_one_phase():
    """4.6.7f.1: Squeak and Bad Luck are nullified for that phase alone."""
    duel = Duel("elf witch").bewitch("witch", "bad_luck", "MAGIC VIII4*", "elf")
    duel.cast("elf protection_from_magic VII3* elf").morning().record("hide", "hide")
    protect(duel.roll(6, *[6] * 4).choose("done", "done").until("rearrange", "elf")).answer("done")
    assert duel.rolls("hide", "modifier") == [0, 1]
    assert duel.endings() == [("protection_from_magic", "expired")]


def test_protection_from_magic_is_his_action_and_wards_off_spells_for_a_round():
    """4.6.7f.1."""
    duel = Duel("elf witch").teach("witch", "curse").cast("elf protection_from_magic VII3* elf")
    assert protect(duel.to("encounter", "elf")).decision.actor == "witch"
    duel.cast("witch curse V4* elf").cast("witch curse V5* elf", dice=(5, 5))
    assert duel.endings()[:2] == [("curse", "warded"), ("protection_from_magic", "expired")]
    assert duel["elf"].curses == ["ashes"]


def test_protection_from_magic_spares_him_a_demons_pit():
    duel = Duel("elf", DEMON).bewitch("elf", "protection_from_magic", "MAGIC VII3*", "elf")
    assert protect(duel.to("encounter")).stand().hits() and not duel.rolls("power_of_the_pit", "who")


def test_sense_danger_is_an_extra_alert_every_day_that_it_is_energized():
    duel = Duel("elf").cast("elf sense_danger VII3* elf")
    for _ in range(2):
        duel.tomorrow(elf=[*["blank"] * 4, "alert"]).answer("alert")
    assert duel.told(ev.WeaponTurned, "alerted").count(True) == 2


def test_premonition_broken_before_he_preempts_puts_him_back_among_the_others():
    duel = Duel("elf amazon dwarf").give("amazon", "amulet", active=False).cast("elf premonition VII3* elf")
    duel.tomorrow().choose("wait").until("rearrange", "amazon").answer("activate:amulet", "done")
    assert duel.decision.kind == "plan" and set(duel.told(ev.TurnBegan, "who")) == set(duel.names)
