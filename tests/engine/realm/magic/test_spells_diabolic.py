"""The List of Spells, type V."""

import pytest

from engine.realm import events as ev
from tests.engine.realm.combat.fight import BAT, DEMON, GIANT, HERE, IMP, T_SPIDER, TROLL, WOLF
from tests.engine.realm.magic.duel import Duel


def test_absorb_essence_takes_the_monster_off_the_map_and_gives_its_form_while_energized():
    """Absorb Essence 1, 4.6.7h.2, 4.6.9b.4."""
    duel = Duel("witch_king", TROLL).give("witch_king", "helmet#1").colour("witch_king", "MAGIC V4*")
    duel.cast(f"witch_king absorb_essence V3* {TROLL}")
    assert duel["witch_king"].form == TROLL and not duel.attackers("witch_king")
    assert duel["witch_king"].belongings == ["helmet#1"] and not duel.state.items["helmet#1"].active
    troll = duel.morning().state.denizens[TROLL]
    assert not (duel["witch_king"].form or troll.place or troll.dead or troll.waits_on_card)
    duel.roll(6).record("crag.6", "crag.6").choose("done").until("rearrange")
    duel.answer(next(option for option in duel.options if option.startswith("energize")), "done")
    assert duel.told(ev.Transmorphized, "form") == [TROLL, None, TROLL, None]
    assert duel["witch_king"].place == "crag.6"


def test_absorb_essence_frees_the_monster_when_it_is_broken():
    """Absorb Essence 1.2."""
    duel = Duel("witch_king druid", TROLL, hidden=True).teach("druid", "remedy")
    duel.cast(f"witch_king absorb_essence V3* {TROLL}")
    duel.cast(f"druid remedy VIII3* {duel.casting('absorb_essence').id}")
    assert duel.state.denizens[TROLL].place == HERE and not duel["witch_king"].form


def test_absorb_essence_dies_with_its_caster_for_an_unmultiplied_bounty():
    """Absorb Essence 1.1, 6.3.4a."""
    duel = Duel("berserker witch_king", colours=False)
    duel.bewitch("witch_king", "absorb_essence", "MAGIC V3*", TROLL, inert=True)
    duel["witch_king"].notoriety += 7
    duel["berserker"].kills = 1
    duel.pick_fight().aim("witch_king").play(attack="FIGHT H5 thrust").resolve()
    killer = duel["berserker"]
    assert (killer.fame, killer.notoriety, killer.kills) == (5, 12, 3) and duel.is_dead(TROLL)
    duel.state.day = 6
    duel.to("character").choose("retire").tomorrow(row=4)
    assert duel.state.denizens[TROLL].waits_on_card


def test_absorb_essence_of_a_second_monster_gives_the_form_energized_last():
    """Absorb Essence 3."""
    duel = Duel("witch_king", WOLF, hidden=True, colours=False).colour("witch_king", "MAGIC V4*", "MAGIC V3*")
    duel.bewitch("witch_king", "absorb_essence", "MAGIC V3*", TROLL, inert=True)
    duel.teach("witch_king", "absorb_essence", "absorb_essence").cast(f"witch_king absorb_essence V2* {WOLF}")
    assert duel["witch_king"].form == WOLF
    duel.to("encounter").choose(next(o for o in duel.options if o.endswith(duel.state.castings[0].id)))
    assert duel["witch_king"].form == TROLL


def test_absorb_essence_from_an_artifact_makes_a_monster_of_it_when_nobody_holds_it():
    """Absorb Essence 4."""
    duel = Duel("amazon", WOLF, hidden=True).give("amazon", "blasted_jewel")
    duel.runes("blasted_jewel", "absorb_essence", awakened=True)
    assert duel.cast(f"amazon absorb_essence blasted_jewel {WOLF}")["amazon"].form == WOLF
    duel.morning().radiate("crag.6", "cloven_hoof").pile("crag.6", "cloven_hoof", "blasted_jewel").tomorrow()
    assert duel.state.denizens[WOLF].place == "crag.6" and "blasted_jewel" not in duel.state.piles["crag.6"]


def test_ask_demon_gets_a_true_answer_that_only_the_two_hear():
    duel = Duel("witch amazon dwarf", DEMON, hidden=True)
    duel["amazon"].gold = 37
    duel.cast(f"witch ask_demon V4* {DEMON}").choose("ask:amazon:gold")
    assert [duel.told(ev.DemonAnswered, "answer", seat=seat) for seat in range(3)] == [[37], [37], []]
    assert duel.to("encounter").attackers("witch") == {DEMON}


def test_broomstick_flies_a_caster_who_has_no_move_chit():
    """4.6.7e.1."""
    duel = Duel("witch_king").cast("witch_king broomstick V4* witch_king")
    duel.tomorrow(2, witch_king=["fly:pine_woods"])
    assert duel["witch_king"].place == "pine_woods.2" and duel.faces("witch_king", "fatigued") == [
        "MAGIC V4*"
    ]


def test_broomstick_is_only_for_the_light():
    duel = Duel("witch elf amazon").declare("witch broomstick V4*").to("spell_target")
    assert duel.options == ["aim:witch", "aim:elf", "done"]


def test_broomstick_maneuvers_at_time_one_and_is_then_spent():
    """4.6.7e.1, 8.4.5q."""
    duel = Duel("witch_king", BAT).cast("witch_king broomstick V3* witch_king")
    duel.play(maneuver="broomstick.fly smash").resolve()
    assert duel.events(ev.Missed) and duel.endings() == [("broomstick", "expired")]
    assert not duel["witch_king"].road


def test_broomstick_on_another_lets_the_caster_turn_his_run_into_a_flight():
    """Broomstick 1."""
    duel = Duel("witch elf").cast("witch broomstick V4* elf")
    assert not duel.to("encounter", "elf").offered("fly")
    assert duel.run("MOVE L3*", "elf").decision.actor == "witch"
    assert duel.choose("fly:pine_woods")["elf"].aloft == "pine_woods"


def test_broomstick_on_another_breaks_under_a_stronger_chit():
    """Broomstick 4."""
    duel = Duel("witch elf").cast("witch broomstick V4* elf").run("MOVE M4", "elf").choose("invoke")
    assert duel["elf"].road == "crag.6" and duel.endings() == [("broomstick", "broken")]


def test_broomstick_on_another_may_take_over_his_revealed_maneuver():
    """Broomstick 1: in the same direction."""
    duel = Duel("witch elf", BAT, hidden="witch").cast("witch broomstick V4* elf")
    duel.play("elf", maneuver="MOVE L3* smash").resolve().choose("invoke")
    assert duel.told(ev.Missed, "target") == ["elf"]


def test_broomstick_on_another_lets_him_fly_by_day_if_the_caster_agrees():
    """Broomstick 2."""
    duel = Duel("witch elf").cast("witch broomstick V4* elf").tomorrow(2, elf=["fly:pine_woods"])
    assert duel.decision.actor == "witch" and duel.answer("invoke")["elf"].place == "pine_woods.2"


def test_curse_is_rolled_by_the_caster_and_outlasts_the_spell():
    duel = Duel("witch amazon").cast("witch curse V4* amazon", dice=(2, 1)).tomorrow(1, 1, amazon=["hide"])
    assert duel.rolls("curses", "who") == ["witch"] and not duel.state.castings
    assert duel["amazon"].curses == ["squeak"] and not duel["amazon"].hidden


def test_pentangle_calls_off_demons_and_imps_but_no_other_monster():
    """8.4.4e."""
    duel = Duel("witch_king", DEMON, IMP, WOLF).cast("witch_king pentangle V2* witch_king")
    assert duel.attackers("witch_king") == {WOLF}


def test_pentangle_suspends_spells_and_curses_until_midnight_and_keeps_new_ones_off():
    """4.6.10d.1."""
    duel = Duel("witch_king amazon").cursed("amazon", "ashes").teach("witch_king", "curse")
    duel.bewitch("witch_king", "transform", "MAGIC VI4*", "amazon", result="frog")
    duel.cast("witch_king pentangle V2* amazon").cast("witch_king curse V3* amazon")
    assert (duel["amazon"].form, duel["amazon"].curses, duel.endings()) == (None, [], [("curse", "warded")])
    assert (duel.morning()["amazon"].form, duel["amazon"].curses) == ("frog", ["ashes"])


def test_pentangle_nullifies_an_attack_spell_that_was_faster():
    duel = Duel("sorceror witch amazon")
    duel.cast("sorceror fiery_blast IV3* amazon", "witch pentangle V4* amazon")
    assert not duel.morning().hits()


def test_pentangle_frees_him_from_a_demons_grip():
    """8.4.4e: it turns red side down, and the fight ends."""
    duel = Duel("witch", DEMON).teach("witch", "pentangle").stand(6, 6)
    assert duel.battle.grips == {DEMON: "witch"}
    assert not duel.cast("witch pentangle V4* witch").morning().is_dead("witch")


@pytest.mark.parametrize(
    ("die", "dead"), [(1, {GIANT, WOLF, "witch"}), (2, {GIANT}), (3, {WOLF}), (4, set()), (6, set())]
)
def test_power_of_the_pit_on_a_monster(die, dead):
    """The last three results do nothing to denizens."""
    duel = Duel("witch amazon", GIANT, WOLF, hidden=True)
    duel.cast(f"witch power_of_the_pit V4* {GIANT}", dice=(die, 1))
    assert {name for name in (*duel.names, *duel.foes) if duel.is_dead(name)} == dead


def test_power_of_the_pit_drops_a_leaders_goods_in_order():
    """8.7.8."""
    duel = Duel("witch", "phq").roll(2, 2)
    goods = list(duel.state.piles["patrol"])
    duel.cast("witch power_of_the_pit V4* phq", dice=(2, 2))
    assert goods and duel.state.piles[HERE] == goods


def test_power_of_the_pit_can_be_cast_from_a_monsters_grip():
    """8.3.9b.5: a red side up does not stop a chit that equals its move time."""
    duel = Duel("witch", T_SPIDER).teach("witch", "power_of_the_pit").give("witch", "suit_of_armor#2").stand()
    duel.cast(f"witch power_of_the_pit V4* {T_SPIDER}", dice=(2, 2))
    assert duel.is_dead(T_SPIDER) and duel["witch"].fame == 6


def test_broomstick_on_another_may_turn_his_laden_move_into_a_flight():
    """Broomstick 3: to the tile that he was walking to."""
    duel = Duel("witch elf").cast("witch broomstick V4* elf").tomorrow(2, elf=["crag.6", "crag.6"])
    assert duel.decision.actor == "witch" and duel.answer("invoke")["elf"].place == "crag.2"


def test_broomstick_on_another_may_turn_his_run_into_a_charge():
    """Broomstick 1, 4.6.7e.1."""
    duel = Duel("witch elf amazon").cast("witch broomstick V4* elf").pick_fight("witch")
    duel.run("MOVE L3*", "elf").choose("charge:amazon").morning()
    assert duel.told(ev.Charged, "who", "target") == [("elf", "amazon")]
    assert duel.endings() == [("broomstick", "expired")] and not duel["elf"].road


def test_absorb_essence_of_a_demon_lets_him_record_its_type_of_spell():
    """Absorb Essence 2.2: the Amazon has no Magic chit."""
    duel = Duel("amazon", DEMON, hidden=True).give("amazon", "blasted_jewel").runes("shrine", "curse")
    duel.runes("blasted_jewel", "absorb_essence", awakened=True)
    duel.cast(f"amazon absorb_essence blasted_jewel {DEMON}").morning()
    duel.radiate(duel.site("shrine", "crag", "amazon"), "cloven_hoof")
    duel.tomorrow(2, 2, amazon=["search"]).answer("runes:shrine")
    assert [recorded.spell for recorded in duel["amazon"].spells] == ["curse"]


def test_absorb_essence_takes_a_monster_from_whoever_controls_it():
    """Absorb Essence 1: it is released from every spell."""
    duel = Duel("witch_king elf", BAT).bewitch("elf", "control_bats", "MAGIC VII3*", BAT)
    duel.cast(f"witch_king absorb_essence V3* {BAT}")
    assert not duel.state.hirelings_of("elf") and duel.faces("elf", "fatigued") == ["MAGIC VII3*"]
    assert duel["witch_king"].form == BAT
