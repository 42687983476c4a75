"""The List of Spells, type I."""

import pytest

from engine.realm import events as ev
from engine.realm.terms import ChitState
from tests.engine.realm.combat.fight import DEMON, HERE, IMP, TROLL, WINGED_DEMON, WOLF
from tests.engine.realm.magic.duel import Duel


def test_exorcise_kills_every_demon_and_imp_and_the_richest_counts_first():
    """8.7.2c: the Demons are worth 8 Fame each and the Imp 2, so 8 + 16 + 6."""
    duel = Duel("pilgrim", IMP, DEMON, WINGED_DEMON, WOLF, hidden=True).cast(f"pilgrim exorcise I4* {HERE}")
    assert [duel.is_dead(name) for name in duel.foes] == [True, True, True, False]
    assert duel["pilgrim"].fame == 30 and duel["pilgrim"].hidden


def test_exorcise_reaches_the_curses_and_colour_chits_of_the_hidden():
    """Exorcise."""
    duel = Duel("pilgrim dwarf witch", hidden="dwarf witch").cursed("dwarf", "ashes")
    duel.colour("witch", "MAGIC II3*", "MAGIC V6*").cast(f"pilgrim exorcise I4* {HERE}")
    assert not duel["dwarf"].curses
    assert duel.faces("witch", "fatigued") == ["MAGIC II3*", "MAGIC V6*"]


def test_exorcise_breaks_spells_old_new_and_simultaneous():
    """It is the strongest of all: mist, a faster Attack spell and a Transform of its own speed all end."""
    duel = Duel("pilgrim sorceror druid amazon").bewitch("sorceror", "melt_into_mist", "MAGIC VI6*", "amazon")
    duel.cast(
        f"pilgrim exorcise I4* {HERE}", "sorceror transform VI4* sorceror", "druid stones_fly II2** sorceror"
    )
    assert not duel.state.castings and not duel["amazon"].form and not duel["sorceror"].form
    assert not duel.morning().hits()


def test_make_whole_mends_chits_and_armor_but_not_its_own_chit():
    """Make Whole."""
    duel = Duel("pilgrim").set_chits("pilgrim", "wounded", "MOVE M5", "FIGHT M3*")
    duel.set_chits("pilgrim", "fatigued", "MOVE M4*").give("pilgrim", "helmet#1", active=False)
    duel.state.items["helmet#1"].damaged = True
    duel.cast("pilgrim make_whole I4* pilgrim")
    assert (duel.faces("pilgrim", "wounded"), duel.faces("pilgrim", "fatigued")) == ([], ["MAGIC I4*"])
    assert not duel.state.items["helmet#1"].damaged


def test_make_whole_breaks_wither_and_no_other_curse():
    """4.6.8a.3."""
    duel = Duel("pilgrim amazon").cursed("amazon", "wither", "ill_health")
    duel.set_chits("amazon", "fatigued", "MOVE M3*").cast("pilgrim make_whole I4* amazon")
    assert duel["amazon"].curses == ["ill_health"] and not duel.faces("amazon", "fatigued")


def test_make_whole_leaves_the_wounds_of_its_own_round():
    duel = Duel("pilgrim", TROLL).give("pilgrim", "suit_of_armor#2")
    duel.cast("pilgrim make_whole I4* pilgrim").stand()
    assert duel.wounds() == 1


def test_peace_calls_off_a_monster_until_midnight():
    """Peace 1, 4.6.7g.1."""
    duel = Duel("pilgrim", TROLL).cast("pilgrim peace I4* heavy_troll#1").morning()
    assert not duel.hits() and duel.told(ev.Assigned, "monsters") == [(TROLL,)]
    assert duel.endings() == [("peace", "expired")] and duel.faces("pilgrim", "fatigued") == ["MAGIC I4*"]


def test_peace_fails_on_someone_who_is_being_attacked():
    duel = Duel("pilgrim", TROLL).cast("pilgrim peace I4* pilgrim")
    assert duel.endings() == [("peace", "cancelled")] and duel.attackers("pilgrim") == {TROLL}


def test_peace_takes_back_a_characters_attention_and_bars_him_from_attacking():
    """Peace 2, 8.4.4d: he may still run."""
    duel = Duel("pilgrim amazon").knowing("pilgrim peace I4*").pick_fight("amazon")
    duel.declare("pilgrim peace I4*").to("spell_target").choose("aim:amazon").aim("pilgrim", "amazon")
    assert not duel.to("melee", "amazon").offered("attack") and duel.offered("maneuver")
    duel.next_round().to("encounter", "amazon")
    assert duel.offered("run") and not duel.morning().hits()


def test_peace_breaks_when_its_target_is_named():
    """Peace 3."""
    duel = Duel("pilgrim", TROLL).cast("pilgrim peace I4* heavy_troll#1").pick_fight().aim(TROLL)
    assert duel.endings() == [("peace", "broken")]


def test_small_blessing_grants_a_wish_and_is_free_again_next_round():
    """4.6.7c."""
    duel = Duel("pilgrim").cast("pilgrim small_blessing I6* pilgrim", dice=(6, 1))
    assert duel["pilgrim"].wished_strength and duel.faces("pilgrim", "fatigued") == ["MAGIC I6*"]
    duel.cast("pilgrim small_blessing I4* pilgrim", dice=(5, 1))
    assert duel.faces("pilgrim", "fatigued") == ["MAGIC I4*"]


def test_small_blessing_is_rolled_by_its_target():
    duel = Duel("pilgrim amazon").cast("pilgrim small_blessing I6* amazon", dice=(1, 1))
    assert (duel.decision.kind, duel.decision.actor) == ("teleport", "amazon")
    assert duel.choose("go:cliff.1").morning()["amazon"].place == "cliff.1"


def test_small_blessing_of_peace_ends_this_clearings_fighting_at_once():
    """Wishes table, result 4: two more rounds are played for actions, and the Amazon's fight goes on."""
    duel = Duel("pilgrim amazon", TROLL).put("amazon", "crag.6").monsters("crag.6", WOLF)
    duel.cast("pilgrim small_blessing I4* pilgrim", dice=(4, 1))
    rounds = []
    while duel.to("encounter").decision.actor == "pilgrim":
        rounds.append(duel.battle.round)
        duel.choose("done")
    assert rounds == [2, 3] and not duel.hits() and duel.attackers("amazon") == {WOLF}


@pytest.mark.parametrize(("spell", "target", "lives"), [("exorcise", HERE, True), ("peace", "amazon", False)])
def test_casting_with_his_last_chit_kills_him_unless_the_spell_is_instant(spell, target, lives):
    """4.2.5b."""
    duel = Duel("pilgrim amazon")
    chits, last = duel["pilgrim"].chits, duel.chit("pilgrim", "MAGIC I4*")
    chits |= {chit: ChitState.WOUNDED for chit in chits if chit != last}
    assert not duel.declare(f"pilgrim {spell} I4*").is_dead("pilgrim")
    assert duel.point(f"pilgrim {spell} I4* {target}").is_dead("pilgrim") != lives
    assert not duel.state.castings


def test_peace_does_not_keep_monsters_from_being_assigned_to_him_which_breaks_it():
    """Peace 2, 3."""
    duel = Duel("pilgrim", TROLL, hidden=True).cast("pilgrim peace I4* pilgrim").next_round().to("melee")
    assert duel.attackers("pilgrim") == {TROLL} and duel.endings() == [("peace", "broken")]


def test_peace_keeps_anothers_hireling_from_luring():
    """Peace 1, 7.7.5c."""
    duel = Duel("pilgrim amazon", WOLF, hidden=True).hire("amazon", "r7", hidden=True)
    duel["pilgrim"].sights.append("all")
    duel.cast("pilgrim peace I4* r7").next_round().to("lure", "amazon")
    assert not [option for option in duel.options if option.endswith(":r7")]


def test_a_wish_for_peace_is_over_by_the_next_evening():
    """Wishes table, result 4."""
    duel = Duel("pilgrim", TROLL).cast("pilgrim small_blessing I4* pilgrim", dice=(4, 1))
    assert not duel.to("encounter").attackers("pilgrim")
    assert duel.tomorrow().attackers("pilgrim") == {TROLL}
