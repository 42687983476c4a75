"""1.3: everyone plays as if he had the Timeless Jewel."""

from dataclasses import replace

from engine.realm import events as ev
from engine.realm.content import MEMBERS
from tests.engine.realm.natives.company import TRAIL, hired
from tests.engine.realm.scene import Scene

WOODS, CAVE_MOUTH, CAVE = "oak_woods.2", "curst_valley.4", "borderland.5"
LEADER, UNDERLING = MEMBERS["rogues"][:2]


def morning(scene):
    scene.state.variant = replace(scene.state.variant, improvise=True)
    return scene.roll(6).birdsong()


def test_alone_nothing_is_asked_at_birdsong_and_four_phases_follow():
    """6.2.2: two Basic and two Sunlight phases."""
    scene = morning(Scene("swordsman").put("swordsman", WOODS))
    assert scene.state.period == "daylight" and not scene.until().decision.private
    scene.answer(*["add:blank"] * 3).roll(6).answer("add:blank")
    assert len(scene.events(ev.PhaseBegan)) == 4
    assert (scene.state.day, scene.decision.kind) == (2, "phase")


def test_a_cave_is_closed_after_a_sunlight_phase_and_forfeits_those_unused():
    """6.2.2b."""
    scene = morning(Scene("swordsman").put("swordsman", CAVE_MOUTH)).until()
    assert f"add:move:{CAVE}" in scene.answer("add:blank").options
    assert f"add:move:{CAVE}" not in scene.answer("add:blank").options
    scene = morning(Scene("swordsman").put("swordsman", CAVE_MOUTH)).until()
    scene.answer(f"add:move:{CAVE}").roll(6).answer("add:blank")
    assert (scene["swordsman"].place, scene.state.day) == (CAVE, 2)


def test_being_blocked_ends_the_turn():
    """7.12.4."""
    scene = Scene("swordsman").put("swordsman", WOODS).monsters("oak_woods.4", "wolf_a#1")
    morning(scene).until().choose("add:move:oak_woods.4").until("lure")
    assert len(scene.events(ev.PhaseBegan)) == 1


def test_following_is_still_chosen_at_birdsong_but_passes_by_itself():
    """6.2.7, 7.11.6a."""
    scene = morning(Scene("amazon", "dwarf"))
    assert scene.decision.routine and scene.options == ["follow:dwarf", "done"]
    assert not scene.choose("follow:dwarf").decision.routine
    scene.answer("done", f"add:move:{TRAIL[0]}")
    assert (scene.decision.actor, scene["amazon"].place) == ("dwarf", TRAIL[0])


def test_hirelings_keep_their_guide_and_a_leader_on_his_own_chooses_his_phases():
    """6.3.1, 7.7.2."""
    scene = morning(hired(Scene("amazon"), "amazon", LEADER, UNDERLING))
    scene.order.append(LEADER)
    scene.choose(f"switch:{LEADER}", "clear").answer("done", f"add:move:{TRAIL[0]}", "done")
    assert scene.state.denizens[UNDERLING].place == TRAIL[0] != scene[LEADER].place
    assert (scene.decision.kind, scene.decision.actor) == ("phase", LEADER)
    assert scene.answer(f"add:move:{TRAIL[0]}")[LEADER].place == TRAIL[0]


def test_putting_the_timeless_jewel_away_costs_nothing():
    scene = morning(Scene("amazon").give("amazon", "timeless_jewel")).until("rearrange")
    assert scene.answer("deactivate:timeless_jewel", "done").decision.kind == "phase"
    assert scene.state.day == 1 and not scene.events(ev.Stalled)
