"""Riding and pack horses, and the phases that they and other sources give."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.realm import events as ev
from tests.engine.realm.natives.company import INN, TRAIL
from tests.engine.realm.scene import Scene

PONY, WORKHORSE, WARHORSE = "pony_m4_m5#1", "workhorse_m5_m6#1", "warhorse_t5_t7#1"


def test_pony_moves_alternate_with_other_moves():
    """6.2.4c, 7.3.2b.3."""
    scene = Scene("amazon").give("amazon", PONY).birdsong().record(TRAIL[0], "hide", *TRAIL[1:3])
    assert f"pin:{PONY}:0" not in scene.options
    assert f"pin:{PONY}:3" not in scene.choose(f"pin:{PONY}:2").options


@pytest.mark.parametrize(("horse", "moves"), [(WARHORSE, 4), (WORKHORSE, 5), (PONY, 8)])
def test_the_moves_that_each_breed_gives(horse, moves):
    """7.3.2b.1-3."""
    scene = Scene("druid").give("druid", horse).birdsong().record(*[INN] * moves)
    assert not [option for option in scene.options if option.startswith("add:")]


def test_a_fast_pony_and_a_strong_pack_horse():
    """4.3.8b, 7.3.1i.3-4."""
    scene = Scene("swordsman").give("swordsman", "pony_l2_l4#1")
    scene.give("swordsman", WARHORSE, "suit_of_armor#1", active=False)
    scene.play(swordsman=[*TRAIL[:2], *["blank"] * 3])
    assert (scene["swordsman"].place, scene.events(ev.Abandoned), scene.events(ev.Deactivated)) == (
        TRAIL[1],
        [],
        [],
    )


@pytest.mark.parametrize(("worn", "kept"), [(False, True), (True, False)])
def test_a_pack_horse_carries_only_inactive_items(worn, kept):
    """7.3.1e.3, 7.3.1i."""
    scene = (
        Scene("amazon").give("amazon", WARHORSE, active=False).give("amazon", "suit_of_armor#1", active=worn)
    )
    assert ("suit_of_armor#1" in scene.play(amazon=[TRAIL[0]])["amazon"].belongings) == kept


def test_he_rides_one_horse_and_only_one_that_bears_him():
    """4.3.8a, 7.3.2a."""
    scene = Scene("amazon").give("amazon", PONY).give("amazon", WARHORSE, "pony_l2_l4#1", active=False).day()
    assert scene.refusal("pony_l2_l4#1", "active") == "horse-too-weak"
    assert scene.choose(f"activate:{WARHORSE}").told(ev.Deactivated, "item") == [PONY]


def test_he_dismounts_in_a_cave():
    """7.3.2a.1-2."""
    scene = (
        Scene("druid").put("druid", "borderland.3").give("druid", PONY).day(druid=["borderland.6", "blank"])
    )
    assert scene.choose("done").refusal(PONY, "active") == "no-riding-in-caves"


def test_he_puts_on_boots_rather_than_drop_a_committed_card():
    """6.2.4d."""
    scene = Scene("druid").give("druid", "shielded_lantern").give("druid", "power_boots", active=False)
    scene.set_chits("druid", "wounded", *(face for face in scene.faces("druid", "active") if "MOVE" in face))
    scene.put("druid", "cavern.3").birdsong().record("cavern.6", "blank", "blank")
    scene.choose("pin:shielded_lantern:2").roll(6).answer("done")
    assert (scene.told(ev.Activated, "item"), scene.events(ev.Abandoned)) == (["power_boots"], [])


def test_in_a_cave_the_captains_extra_phase_is_the_lanterns():
    """6.2.4b, 6.2.4d."""
    scene = Scene("captain").put("captain", "cavern.3").give("captain", "shielded_lantern").birdsong()
    assert {phase.source for phase in scene.record(*["hide"] * 3)["captain"].plan} == {
        "basic",
        "shielded_lantern",
    }


def test_a_move_off_the_road_takes_no_phase_tied_to_a_place():
    """7.3.1d."""
    scene = Scene("captain")
    scene["captain"].road = TRAIL[0]
    scene.birdsong().record(INN, "hide")
    assert "pin:reputation:0" not in scene.options and "pin:reputation:1" in scene.options


@settings(max_examples=150, deadline=None, database=None)
@given(
    st.sampled_from(["captain", "amazon", "dwarf"]),
    st.sampled_from([PONY, WORKHORSE, WARHORSE]),
    st.lists(st.sampled_from(["cloak_of_mist", "7_league_boots", "shielded_lantern"]), unique=True),
    st.lists(st.integers(0, 99), min_size=6, max_size=20),
)
def test_any_plan_made_of_offered_options_is_legal(name, horse, cards, picks):
    """6.2.2, 6.2.4a, 6.2.4c-d."""
    scene = Scene(name).give(name, horse, *cards).birdsong()
    only = dict.fromkeys([PONY, WORKHORSE, "stamina", "7_league_boots"], "move") | {"cloak_of_mist": "hide"}
    own = {"captain": ["reputation"], "amazon": ["stamina"]}.get(name, [])
    wanted = (
        "pin:",
        "add:hide",
        "add:search",
        "add:move:deep_woods.1",
        f"add:move:{INN}",
        "add:move:cavern.1",
    )
    for pick in picks:
        options = [option for option in scene.options if option.startswith(wanted)] or ["clear"]
        plan = scene.choose(options[pick % len(options)])[name].plan
        sunless = name == "dwarf" or any(phase.target == "cavern.1" for phase in plan)
        most = dict.fromkeys([*own, *cards, horse], 1) | {
            "basic": 2,
            "sunlight": 0 if sunless else 2,
            WARHORSE: 0,
        }
        sources = [phase.source for phase in plan]
        assert all(source == horse == PONY or sources.count(source) <= most[source] for source in sources)
        assert all(only.get(phase.source, phase.activity) == phase.activity for phase in plan)
        moves = [phase.source for phase in plan if phase.target]
        assert (PONY, PONY) not in zip([PONY, *moves], moves, strict=False)


def test_he_may_dismount_and_lose_his_horses_phase_but_not_abandon_it():
    """6.2.4d, 7.3.2b."""
    scene = Scene("druid").give("druid", WORKHORSE).day(druid=TRAIL[:5])
    assert scene["druid"].plan[0].source == WORKHORSE
    assert scene.refusal(WORKHORSE, "ground") == "committed"
    scene.choose(f"deactivate:{WORKHORSE}", "done")
    assert scene.told(ev.PhaseCancelled, "reason") == ["source-gone"]


def test_he_cannot_mount_and_take_the_horses_phase_at_once():
    """7.3.2b."""
    scene = Scene("druid").give("druid", PONY).day(druid=[*TRAIL[:2], *["blank"] * 3])
    scene.choose(f"deactivate:{PONY}", "done", f"activate:{PONY}", "done")
    assert (scene["druid"].place, scene.told(ev.PhaseCancelled, "reason")) == (TRAIL[0], ["source-gone"])
