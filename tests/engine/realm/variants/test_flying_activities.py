import pytest

from engine.realm import events as e
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.variants.customs import playing


def on_a_broom(**options):
    """At the Inn, in Curst Valley. The Deep Woods lie between it and the Oak Woods."""
    return Wizardry("witch", **options).bewitch("witch", "broomstick", "MAGIC V4*", "witch")


def story(scene):
    return [event.tag for event in scene.events((e.Flew, e.Landed, e.Searched, e.ChitChanged, e.HideTried))]


def test_she_alerts_and_peers_without_landing_and_lands_as_her_turn_ends():
    """10.A.3."""
    scene = on_a_broom(flying_activities=True)
    scene.day(witch=["fly:deep_woods", "alert", "peer:oak_woods.2", "fly:oak_woods"]).until("alert")
    scene.roll(6, 6, 2).answer(scene.options[0])
    assert story(scene)[:5] == ["flew", "chit_changed", "searched", "flew", "landed"]
    assert scene["witch"].place == "oak_woods.2"


@pytest.mark.parametrize(("rule", "activity"), [(False, "alert"), (True, "search")])
def test_she_lands_for_anything_else(rule, activity):
    """7.3.3b, 10.A.3."""
    scene = on_a_broom(flying_activities=rule).day(6, 2, witch=["fly:deep_woods", activity]).until(activity)
    assert (scene["witch"].place, scene["witch"].aloft) == ("deep_woods.2", None)


def test_only_woods_and_mountains_below_or_beside_her_can_be_recorded():
    """10.A.3: the Borderland's clearing 1 is woods, and its 4 a cave."""
    scene = on_a_broom(flying_activities=True).birdsong()
    assert scene.refusal("peer", "deep_woods.2") == "not-overhead"
    scene.record("fly:deep_woods")
    assert {"add:peer:deep_woods.2", "add:peer:borderland.1"} <= set(scene.options)
    for unseen in ("borderland.4", "crag.2"):
        assert f"add:peer:{unseen}" not in scene.options and scene.refusal("peer", unseen) == "not-overhead"
    assert not any(option.startswith("add:peer") for option in scene.record("hide").options)


def test_a_peer_is_cancelled_if_she_never_took_off():
    """10.A.3."""
    scene = Wizardry("witch", flying_activities=True).play(witch=["fly:deep_woods", "peer:deep_woods.2"])
    assert scene.told(e.PhaseCancelled, "reason") == ["cannot-fly", "not-overhead"]


def test_she_may_peer_from_the_air_when_choosing_as_she_goes():
    """10.A.3, 1.3."""
    scene = playing(on_a_broom(flying_activities=True), "improvise").roll(6).birdsong().until("phase")
    assert "add:peer:oak_woods.2" not in scene.options
    scene.choose("add:fly:deep_woods").until("phase").roll(6, 6).choose("add:peer:oak_woods.2")
    assert story(scene) == ["flew", "searched"]
