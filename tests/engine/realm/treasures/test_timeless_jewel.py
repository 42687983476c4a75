"""List of Treasures, section 3: choosing each phase as it comes."""

import pytest

from engine.realm import events as ev
from tests.engine.realm.magic.wizardry import Wizardry

WOODS = "oak_woods.2"


def with_jewel(name="wizard", *others, at=WOODS):
    return Wizardry(name, *others).at(at).give(name, "timeless_jewel")


def test_the_timeless_jewel_lets_him_choose_each_phase_as_it_comes():
    scene = with_jewel().play(wizard=["rest"])
    assert scene.decision.kind == "phase"
    scene.answer("add:move:oak_woods.4", "add:move:oak_woods.2", "add:blank")
    assert scene.refusal("wizard", "borderland.2") is None and "add:move:borderland.4" not in scene.options
    scene.answer("add:move:borderland.2")
    assert (scene["wizard"].place, scene.decision.kind) == ("borderland.2", "plan")


def test_with_the_timeless_jewel_a_card_gives_its_phase_the_day_it_is_activated():
    scene = with_jewel().give("wizard", "cloak_of_mist", active=False).play()
    scene.answer(*["add:blank"] * 3).choose("add:blank").until("rearrange")
    scene.answer("activate:cloak_of_mist", "done")
    assert scene.options == ["add:hide", "done"]


def test_activating_the_timeless_jewel_frees_the_rest_of_his_turn():
    scene = Wizardry("wizard").at(WOODS).give("wizard", "timeless_jewel", active=False)
    scene.day(wizard=["oak_woods.4"]).until("rearrange").answer("activate:timeless_jewel", "done")
    assert scene.answer("add:move:borderland.2", "done")["wizard"].place == "borderland.2"


def test_putting_the_timeless_jewel_away_blocks_him():
    scene = with_jewel().day().until("rearrange").answer("deactivate:timeless_jewel")
    assert scene.told(ev.Stalled, "who") == ["wizard"] and not scene.events(ev.PhaseBegan)


def test_being_blocked_by_the_jewel_unhides_him():
    """7.12.4a."""
    scene = with_jewel().play(1, 1).choose("add:hide").until("rearrange")
    assert scene["wizard"].hidden
    assert not scene.choose("deactivate:timeless_jewel")["wizard"].hidden


def test_the_jewel_found_in_his_last_recorded_phase_frees_those_that_he_left_blank():
    """Timeless Jewel 1, 7.5.5f."""
    scene = Wizardry("wizard").at(WOODS).pile(WOODS, "timeless_jewel").play(1, 1, wizard=["search"])
    scene.answer(f"loot:{WOODS}", "activate:timeless_jewel")
    assert scene.answer("add:move:oak_woods.4", "done")["wizard"].place == "oak_woods.4"


def test_an_inert_spell_gives_no_phase_and_takes_none_away():
    """6.2.2c.2, 7.9.2: with no Purple for Sense Danger, his Alert is one of his four phases."""
    scene = with_jewel("amazon", "elf").bewitch("elf", "sense_danger", "MAGIC VII4*", "amazon", inert=True)
    scene.play().answer("add:alert")
    assert scene.told(ev.WeaponTurned, "alerted") == [True]
    assert scene["amazon"].plan[0].source == "basic"


@pytest.mark.parametrize(("start", "route", "extra"), [(4, ["caves.2", "caves.4"], 1), (2, ["caves.4"], 0)])
def test_a_clearings_extra_phase_is_only_for_one_who_was_there_at_birdsong(start, route, extra):
    """Blazing Light; the Jewel frees only what belongings give from having to be there at Birdsong."""
    scene = with_jewel("wizard", "sorceror", at=f"caves.{start}")
    scene.bewitch("sorceror", "blazing_light", "MAGIC IV4*", "caves.4").put("sorceror", WOODS)
    scene.play()
    for target in route:
        scene.answer(f"add:move:{target}")
    while "add:blank" in scene.options and scene.decision.kind == "phase":
        scene.answer("add:blank")
    assert scene.told(ev.PhaseBegan, "who").count("wizard") == 2 + extra


def test_the_telescope_gives_him_every_peak_but_his_own():
    """List of Treasures 2."""
    scene = with_jewel(at="cliff.1").give("wizard", "ancient_telescope").play()
    assert {"add:peer:cliff.4", "add:peer:crag.2"} <= set(scene.options)
    assert "add:peer:cliff.1" not in scene.options
