"""The List of Spells, type IV."""

import pytest

from engine.realm import events as ev
from engine.realm.terms import Weight
from tests.engine.realm.combat.fight import HERE, OGRE, T_SPIDER, TROLL, WOLF
from tests.engine.realm.magic.duel import CAVE, Duel


@pytest.mark.parametrize(
    ("place", "spells"),
    [
        (HERE, {"hurricane_winds", "lightning_bolt"}),
        (CAVE, {"blazing_light", "roof_collapses"}),
        ("borderland.1", set()),
    ],
)
def test_four_spells_need_a_cave_or_a_mountain(place, spells):
    duel = Duel("sorceror", at=place).radiate(place, "dragon_essence")
    duel.teach(
        "sorceror", "hurricane_winds", "lightning_bolt", "blazing_light", "roof_collapses", "fiery_blast"
    )
    assert duel.spells_offered() == {*spells, "fiery_blast"}


def test_blazing_light_is_an_extra_phase_for_everyone_in_the_cave():
    duel = Duel("sorceror amazon", at=CAVE).cast(f"sorceror blazing_light IV5* {CAVE}")
    duel.tomorrow(*[6] * 12, sorceror=["hide"] * 3, amazon=["hide"] * 3)
    assert duel.rolls("hide", "who") == ["sorceror"] * 3 + ["amazon"] * 3


def test_blazing_light_gives_nothing_to_someone_in_another_cave_at_birdsong():
    duel = Duel("amazon sorceror", at=CAVE).put("amazon", "cavern.4")
    duel.cast(f"sorceror blazing_light IV5* {CAVE}")
    assert not duel.can_record("hide", "hide", "hide")


def test_elemental_spirit_retypes_fourth_and_sixth_chits():
    duel = Duel("sorceror").teach("sorceror", "bad_luck", "pentangle")
    duel.declare("sorceror elemental_spirit IV5*").to("spell_target").choose("aim_all", "done")
    assert [duel.values("sorceror", f"MAGIC {face}").magic_type for face in ("IV3*", "VI6*")] == ["VIII", "V"]
    assert duel.spells_offered() == {"bad_luck", "pentangle"}


def test_fiery_blast_is_light_with_three_stars_at_every_target():
    """Armor takes one star (8.4.9e). The bounties go from richest to poorest (8.7.2c): 5 + 2 x 2."""
    duel = Duel("sorceror", OGRE, TROLL, hidden=True).cast(f"sorceror fiery_blast IV3* {OGRE} {TROLL}")
    duel.resolve(3, 3, 3, 3)
    assert duel.told(ev.Hit, "target", "harm") == [(OGRE, Weight.T), (TROLL, Weight.H)]
    assert duel["sorceror"].notoriety == 9 and duel.faces("sorceror", "fatigued") == ["MAGIC IV3*"]


@pytest.mark.parametrize(("lane", "hits"), [("swing", 0), (None, 1)])
def test_fiery_blast_strikes_at_its_completion_time_and_must_find_its_target(lane, hits):
    """8.4.5l, 8.4.8f: time 4 does not undercut the Troll's 4."""
    duel = Duel("sorceror", TROLL, hidden=True).cast(f"sorceror fiery_blast IV4* {TROLL}")
    duel.play(attack=lane and f"spell {lane}").resolve(*[6, 6] * hits)
    assert len(duel.hits()) == hits and duel.endings() == [("fiery_blast", "expired")]


def test_hurricane_winds_blow_a_monster_away_and_it_lands_at_daylight():
    duel = Duel("sorceror", TROLL, hidden=True).cast(f"sorceror hurricane_winds IV3* {TROLL}")
    assert set(duel.to("whither").options) == {"to:high_pass", "to:pine_woods"}
    duel.choose("to:pine_woods").morning()
    assert duel.state.denizens[TROLL].aloft == "pine_woods"
    assert duel.tomorrow(4).state.denizens[TROLL].place == "pine_woods.4"
    assert duel.faces("sorceror", "fatigued") == ["MAGIC IV3*"]


def test_hurricane_winds_carry_a_character_with_his_horse_and_load():
    duel = Duel("sorceror white_knight").give("white_knight", "workhorse_h6_t8#1")
    owned = list(duel["white_knight"].belongings)
    duel.cast("sorceror hurricane_winds IV3* white_knight").to("whither").choose("to:pine_woods")
    duel.tomorrow(2, white_knight=["fly:pine_woods"])
    assert (duel["white_knight"].place, duel["white_knight"].belongings) == ("pine_woods.2", owned)
    assert duel.endings() == [("hurricane_winds", "expired")]


def test_hurricane_winds_break_a_grip_at_once():
    duel = Duel("sorceror", T_SPIDER).teach("sorceror", "hurricane_winds").give("sorceror", "suit_of_armor#2")
    assert duel.stand().battle.grips == {T_SPIDER: "sorceror"}
    assert not duel.cast("sorceror hurricane_winds IV3* sorceror").battle.grips


def test_lightning_bolt_is_medium_with_three_stars():
    """Five levels, less two for the roll."""
    duel = Duel("sorceror", OGRE, hidden=True).cast(f"sorceror lightning_bolt IV3* {OGRE}").resolve(5, 5)
    assert duel.told(ev.Hit, "harm", "outcome", "spell") == [(Weight.H, "killed", "lightning_bolt")]


def test_roof_collapses_smashes_everyone_at_time_four_and_the_hidden_dodge_unseen():
    """Heavy harm, with no Missile roll. The Ogre moves at 5 and the Wolf at 3."""
    duel = Duel("sorceror amazon", OGRE, WOLF, at=CAVE, hidden=True)
    duel.cast(f"sorceror roof_collapses IV5* {CAVE}")
    assert not duel.play("sorceror", maneuver="MOVE M5 thrust").offered("attack")
    duel.choose("done").play("amazon", maneuver="MOVE M4 thrust").resolve()
    assert set(duel.told(ev.Hit, "target", "lane", "harm")) == {
        (OGRE, "smash", Weight.H),
        ("sorceror", "smash", Weight.H),
    }
    assert duel.is_dead("sorceror") and duel.is_dead(OGRE) and duel["amazon"].hidden


def test_roof_collapses_names_nobody():
    """Pentangle, Peace 3, 8.4.3b.1: it strikes the warded, and neither stops nor prevents a slower Peace."""
    duel = Duel("sorceror pilgrim witch", at=CAVE).bewitch("witch", "pentangle", "MAGIC V6*", "witch")
    duel.cast(f"sorceror roof_collapses IV3* {CAVE}", "pilgrim peace I6* pilgrim")
    assert not duel.endings()
    assert "witch" in duel.resolve().told(ev.Hit, "target")


@pytest.mark.parametrize(("die", "lost"), [(1, 3), (3, 3), (4, 2), (6, 1)])
def test_violent_storm_cancels_phases_after_his_first_in_the_open(die, lost):
    """The table gives 4, 3, 2 or 1, and he has three left."""
    duel = Duel("sorceror").cast("sorceror violent_storm IV3* crag", dice=(die, 1))
    duel.tomorrow(*[6] * 8, sorceror=["hide"] * 4)
    while duel.decision.kind == "storm":
        duel.answer(duel.options[0])
    assert len(duel.rolls("hide", "who")) == 4 - lost


@pytest.mark.parametrize(
    ("place", "hides"), [("curst_valley.5", 2), (CAVE, 2), ("curst_valley.2", 1), ("awful_valley.5", 1)]
)
def test_violent_storm_spares_buildings_and_caves(place, hides):
    duel = Duel("sorceror", at=place, colours=False).colour("sorceror", "MAGIC IV5*")
    duel.monsters(None, "ghost#1", "ghost#2")
    duel.cast(f"sorceror violent_storm IV3* {place.split('.')[0]}", dice=(1, 1))
    assert len(duel.tomorrow(*[6] * 4, sorceror=["hide"] * 2).rolls("hide", "who")) == hides


def test_hurricane_winds_drop_a_hired_underling_at_daylight_still_hired():
    duel = Duel("sorceror amazon").hire("amazon", "r7").cast("sorceror hurricane_winds IV3* r7")
    rogue = duel.to("whither").choose("to:pine_woods").tomorrow(5).state.denizens["r7"]
    assert (rogue.place, rogue.employer) == ("pine_woods.5", "amazon")


def test_blazing_light_cancels_its_phase_if_he_is_elsewhere_by_then():
    duel = Duel("sorceror", at=CAVE).cast(f"sorceror blazing_light IV5* {CAVE}").morning()
    duel.record("hide", "hide", "hide").put("sorceror", "cavern.4").roll(6, *[6] * 4).answer("done")
    assert len(duel.rolls("hide", "who")) == 2 and len(duel.events(ev.PhaseCancelled)) == 1
