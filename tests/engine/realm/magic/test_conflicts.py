"""4.6.10: spells that meet one another."""

import pytest

from engine.realm import events as ev
from tests.engine.realm.combat.fight import BAT, GIANT, HERE, OGRE, TROLL
from tests.engine.realm.magic.duel import Duel


def test_a_second_transform_fails():
    """4.6.10e."""
    duel = Duel("sorceror magician berserker")
    duel.bewitch("magician", "transform", "MAGIC VI4*", "berserker", result="frog")
    duel.cast("sorceror transform VI4* berserker")
    assert duel["berserker"].form == "frog" and duel.faces("sorceror", "fatigued") == ["MAGIC VI4*"]


def test_even_an_inert_spell_keeps_its_duplicate_off():
    """4.6.10e, 4.6.10d.2, 4.6.10d.3."""
    duel = Duel("sorceror amazon", colours=False).colour("sorceror", "MAGIC IV5*")
    duel.bewitch("sorceror", "melt_into_mist", "MAGIC VI6*", "amazon", inert=True)
    duel.teach("sorceror", *["melt_into_mist"] * 2).cast("sorceror melt_into_mist VI4* amazon")
    assert duel.endings() == [("melt_into_mist", "duplicate")] and not duel["amazon"].form


def test_a_duplicate_takes_hold_if_the_first_was_broken_before_it():
    """4.6.10e.1."""
    duel = Duel("druid sorceror amazon").bewitch(
        "sorceror", "transform", "MAGIC VI6*", "amazon", result="frog"
    )
    duel.teach("sorceror", "transform", "transform")
    duel.cast("druid remedy VIII3* spell#1", "sorceror transform VI4* amazon", dice=(2, 2))
    assert duel["amazon"].form == "lion"


@pytest.mark.parametrize(("dice", "form", "castings"), [((2, 2, 6, 6), None, 0), ((6, 6, 6, 6), "frog", 2)])
def test_two_transforms_at_one_instant_stand_only_if_they_agree(dice, form, castings):
    """4.6.10e.2."""
    duel = Duel("sorceror magician", TROLL, hidden=True)
    duel.cast(f"sorceror transform VI4* {TROLL}", f"magician transform VI4* {TROLL}", dice=dice)
    assert (duel.state.denizens[TROLL].form, len(duel.state.castings)) == (form, castings)


@pytest.mark.parametrize(
    ("casters", "cast"),
    [
        ("elf pilgrim", "control_bats VII3* bats"),
        ("witch witch_king", f"absorb_essence V4* {BAT}"),
        ("sorceror wizard", f"hurricane_winds IV3* {BAT}"),
    ],
)
def test_rival_claims_at_one_instant_cancel_out(casters, cast):
    """4.6.10e.2, 4.6.10f.3."""
    duel = Duel(casters, BAT, hidden=True).cast(*(f"{name} {cast}" for name in casters.split()))
    assert not duel.state.castings and duel.state.wild_monsters_in(HERE) == [BAT]


def test_attack_spells_do_not_clash():
    """4.6.10e.3."""
    duel = Duel("sorceror wizard", GIANT, hidden=True)
    duel.cast(f"sorceror fiery_blast IV3* {GIANT}", f"wizard fiery_blast IV3* {GIANT}").resolve(5, 5, 3, 3)
    assert duel.outcomes() == [("sorceror", GIANT, "absorbed"), ("wizard", GIANT, "killed")]


def test_two_casters_may_pacify_the_same_monsters_and_lose_them_separately():
    """8.4.4b, 4.6.10g.3."""
    duel = Duel("elf magician druid", OGRE, hidden=True).teach("druid", "remedy")
    duel.cast("elf persuade III2* ogres", "magician persuade III3* ogres")
    assert len(duel.state.castings) == 2
    duel.cast(f"druid remedy VIII4* {duel.state.castings[0].id}")
    assert [casting.caster for casting in duel.state.castings] == ["magician"]


def test_make_whole_and_terror_cancel_out_chit_by_chit():
    """4.6.10f.2."""
    duel = Duel("pilgrim witch captain").set_chits("captain", "fatigued", "MOVE M4*", "FIGHT H5*")
    duel.set_chits("captain", "wounded", "FIGHT H6").state.items["helmet#3"].damaged = True
    duel.cast("pilgrim make_whole I4* captain", "witch power_of_the_pit V4* captain", dice=(3, 3))
    assert (duel.faces("captain", "fatigued"), duel.faces("captain", "wounded")) == (["MOVE M4*"], [])
    assert not duel.state.items["helmet#3"].damaged


def test_instant_spells_at_different_times_each_have_their_full_effect():
    """4.6.10f.2."""
    duel = Duel("pilgrim witch captain")
    duel.cast("pilgrim make_whole I4* captain", "witch power_of_the_pit V5* captain", dice=(3, 3))
    assert len(duel.faces("captain", "wounded")) == 9


def test_the_strongest_form_rules_and_the_weaker_returns_when_it_ends():
    """4.6.9g, 4.6.10b, 4.6.10f, 4.6.10g.2."""
    duel = Duel("druid witch_king").teach("druid", "remedy")
    duel.bewitch("witch_king", "absorb_essence", "MAGIC V3*", TROLL)
    duel.bewitch("witch_king", "transform", "MAGIC VI3*", "witch_king", result="frog")
    duel.bewitch("witch_king", "melt_into_mist", "MAGIC VI2*", "witch_king")
    duel.cast("druid remedy VIII4* spell#3").cast("druid remedy VIII3* spell#2")
    assert duel.told(ev.Transmorphized, "form") == ["mist", "frog", TROLL]


@pytest.mark.parametrize(("caster_at", "left"), [(HERE, None), ("crag.6", ["ogre#2"])])
def test_a_spellbreaker_away_from_the_caster_frees_only_the_targets_in_its_clearing(caster_at, left):
    """4.6.10g.1, 4.6.10d.2."""
    duel = (
        Duel("druid elf", OGRE, hidden=True).monsters("crag.1", "ogre#2").put("elf", caster_at, hidden=True)
    )
    duel.bewitch("elf", "persuade", "MAGIC III3*", OGRE, "ogre#2").cast("druid remedy VIII4* spell#1")
    casting = duel.casting("persuade")
    assert (casting and casting.targets) == left


def test_a_spell_on_the_tile_can_be_broken_from_any_of_its_clearings_even_when_inert():
    """4.6.10g.1-2, 8.4.2d.5."""
    duel = Duel("druid elf", colours=False).colour("druid", "MAGIC II3*").put("elf", "cliff.1")
    duel.bewitch("elf", "lost", "MAGIC III3*", "crag", inert=True).cast("druid remedy VIII4* spell#1")
    assert duel.faces("elf", "fatigued") == ["MAGIC III3*"]


def test_spellbreakers_leave_treasures_and_enchanted_tiles_alone():
    """4.6.10g."""
    duel = Duel("pilgrim").give("pilgrim", "garb_of_speed").cast(f"pilgrim exorcise I4* {HERE}")
    assert "crag" in duel.state.board.enchanted and duel.values("pilgrim", "MOVE H6").time == 5


def test_a_ward_on_one_target_does_not_save_the_others():
    """4.6.10d.2, 4.6.10f.1."""
    duel = Duel("sorceror witch amazon").bewitch("witch", "pentangle", "MAGIC V6*", "witch")
    duel.cast("sorceror fiery_blast IV3* witch amazon").resolve(6, 6)
    assert duel.told(ev.Hit, "target") == ["amazon"]


def test_a_caster_killed_by_a_faster_spell_casts_nothing():
    """4.6.10h.2."""
    duel = Duel("witch_king druid amazon", hidden="amazon")
    duel.cast("witch_king power_of_the_pit V2* witch_king", "druid fog II3* crag", dice=(1, 1))
    assert duel.told(ev.SpellTookHold, "spell") == ["power_of_the_pit"] and not duel.state.castings


def test_a_ward_nullifies_an_instant_spell_of_the_same_speed():
    """4.6.10f."""
    duel = Duel("witch witch_king amazon")
    duel.cast("witch power_of_the_pit V4* amazon", "witch_king pentangle V4* amazon")
    assert not duel.events(ev.Rolled) and duel.faces("witch", "fatigued") == ["MAGIC V4*"]


def test_a_wish_to_be_elsewhere_does_not_move_a_simultaneous_spell():
    """Wishes table, notes 1 and 3: the chasm opens where the Pit was cast."""
    duel = Duel("pilgrim witch amazon").put("amazon", "cliff.1")
    duel.cast("pilgrim small_blessing I4* pilgrim", "witch power_of_the_pit V4* pilgrim", dice=(1, 1, 1, 1))
    assert set(duel.choose("go:cliff.1").told(ev.Died, "who")) == {"pilgrim", "witch"}


def test_a_wish_to_be_elsewhere_frees_him_from_a_slower_spell():
    """Wishes table, note 1."""
    duel = Duel("pilgrim witch")
    duel.cast("pilgrim small_blessing I4* pilgrim", "witch curse V5* pilgrim", dice=(1, 1)).choose(
        "go:cliff.1"
    )
    assert not duel["pilgrim"].curses and duel.faces("witch", "fatigued") == ["MAGIC V5*"]
