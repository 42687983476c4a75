"""Birdsong: which days may be recorded, and the routes offered for them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.errors import IllegalChoice
from engine.realm import events as ev
from engine.realm.board import TERRAIN
from engine.realm.day import plans
from tests.engine.realm.scene import Scene, phase

WOODS, CAVE = "borderland.3", "borderland.6"


def planning(name, clearing=WOODS, *items):
    return Scene(name).put(name, clearing).give(name, *items).birdsong()


def open_activities(scene):
    return {option.split(":")[1] for option in scene.options if option.startswith("add:")}


@pytest.mark.parametrize(
    ("name", "clearing", "phases"),
    [("black_knight", WOODS, 4), ("black_knight", CAVE, 2), ("dwarf", WOODS, 2), ("dwarf", CAVE, 2)],
)
def test_two_basic_phases_and_two_more_in_sunlight(name, clearing, phases):
    """6.2.1, 6.2.2a-b; the Dwarf's Short Legs."""
    scene = planning(name, clearing).record(*["search"] * phases)
    assert open_activities(scene) == set()
    assert scene.refusal("hide", "plan") == "no-phase-left"
    with pytest.raises(IllegalChoice):
        scene.record("hide")


@pytest.mark.parametrize(("clearing", "phases"), [(WOODS, 4), (CAVE, 2)])
@pytest.mark.parametrize(
    ("name", "items", "extra"),
    [
        ("amazon", [], "move"),
        ("berserker", [], "rest"),
        ("white_knight", [], "rest"),
        ("elf", [], "hide"),
        ("magician", [], "alert"),
        ("druid", ["7_league_boots"], "move"),
        ("druid", ["cloak_of_mist"], "hide"),
        ("druid", ["magic_spectacles"], "search"),
    ],
)
def test_a_named_extra_phase_serves_only_that_activity(name, items, extra, clearing, phases):
    """6.2.2c, 6.2.4a."""
    scene = planning(name, clearing, *items).record(*["blank"] * phases)
    assert open_activities(scene) == {extra}
    scene.record("borderland.1" if extra == "move" else extra)
    assert open_activities(scene) == set()


def test_an_extra_phase_may_come_anywhere_in_the_day():
    """6.2.3, 6.2.4a."""
    scene = planning("magician").record("alert", "hide", "hide", "search", "search")
    activities = [phase.activity for phase in scene.match.view(0).own.plan]
    assert activities == ["alert", "hide", "hide", "search", "search"]


def test_an_inactive_card_gives_no_phase():
    """4.3.1, 4.3.5b."""
    scene = Scene("druid").give("druid", "cloak_of_mist", active=False).birdsong()
    assert open_activities(scene.record(*["hide"] * 4)) == set()


def test_no_cave_after_a_sunlight_phase():
    """6.2.2b, 7.3.1c.2."""
    scene = planning("black_knight", "borderland.3").record("borderland.2", "borderland.3")
    assert scene.refusal("black_knight", CAVE) == "cave-after-sunlight"
    assert scene.refusal("black_knight", "borderland.2") is None


def test_a_move_into_a_cave_forfeits_the_sunlight_phases():
    """6.2.2b."""
    assert open_activities(planning("black_knight").record(CAVE, "borderland.1")) == set()


@pytest.mark.parametrize(("target", "searches"), [(CAVE, 1), ("cavern.4", 0)])
def test_the_lanterns_phase_must_begin_in_a_cave(target, searches):
    """6.2.4b: the record stands whether or not the move gets him there."""
    scene = planning("druid", WOODS, "shielded_lantern").record(target, "hide", "search")
    if "pin:shielded_lantern:2" in scene.options:
        scene.choose("pin:shielded_lantern:2")
    scene.roll(6, 1).answer("done")
    assert (scene.decision.kind == "search") == bool(searches)
    assert scene.told(ev.PhaseCancelled, "reason") == ([] if searches else ["no-road", "wrong-place"])


@pytest.mark.parametrize("leaving", [True, False])
def test_the_captains_phase_must_begin_at_a_dwelling(leaving):
    """7.3.1d."""
    scene = Scene("captain")
    inn = scene.state.dwellings["inn"]
    beside = scene.state.board.roads[inn][0].to
    start, end = (inn, beside) if leaving else (beside, inn)
    scene.put("captain", start).birdsong().record(end).choose("pin:reputation:0").roll(6).answer("done")
    assert scene["captain"].place == beside
    assert scene.told(ev.PhaseCancelled, "reason") == ([] if leaving else ["wrong-place"])


def test_a_card_stays_active_until_the_phase_it_gave():
    """6.2.4d."""
    scene = planning("druid", WOODS, "cloak_of_mist").record(*["blank"] * 4, "hide").roll(6).choose("done")
    assert scene.refusal("cloak_of_mist", "pack") == "committed"
    assert scene.refusal("cloak_of_mist", "ground") == "committed"


def test_a_plan_is_secret_until_each_phase_is_done():
    """4.5.4, 6.2.3."""
    scene = Scene("amazon", "elf").birdsong()
    before = scene.match.view(1), scene.match.events(1)
    assert scene.decision.private
    scene.record("search", "hide")
    assert (scene.match.view(1), scene.match.events(1)) == before
    scene.roll(6).answer("done", "done")
    assert [phase.activity for phase in scene.match.view(1).individuals["amazon"].phases] == ["search"]


def test_clearing_a_plan_frees_its_phases():
    scene = planning("druid").record(*["hide"] * 4).choose("clear").record(CAVE)
    assert [phase.target for phase in scene.match.view(0).own.plan] == [CAVE]


def test_with_no_chit_in_play_the_day_begins_with_a_rest():
    """7.8.4, 9.1.1c."""
    scene = Scene("witch_king")
    scene.set_chits("witch_king", "fatigued", *scene.faces("witch_king", "active")).birdsong()
    assert scene.options == ["add:rest"]
    assert scene.refusal("hide", "plan") == "must-rest"


def test_the_way_off_a_road_comes_first_and_drops_nothing():
    """8.3.8d, 8.3.8d.1: two phases into the mountains, with no blocking until he is there."""
    scene = Scene("elf").put("elf", "crag.4").give("elf", "golden_icon")
    scene["elf"].road = "crag.6"
    scene.monsters("crag.4", "giant#1").monsters("crag.6", "giant#2").birdsong()
    assert set(scene.options) == {"add:move:crag.4", "add:move:crag.6"}
    assert scene.refusal("hide", "plan") == "must-leave-road"
    scene.record("crag.6")
    assert set(scene.options) == {"add:move:crag.6", "clear"}
    scene.record("crag.6").roll(6).answer("done")
    assert scene.told(ev.Blocked, "blockers", "clearing") == [(("giant#2",), "crag.6")]
    assert "golden_icon" in scene["elf"].belongings


def test_nothing_follows_a_move_off_the_map():
    """9.2.2b."""
    scene = Scene("amazon")
    scene.put("amazon", scene.gate()).birdsong().record("edge")
    assert scene.refusal("hide", "plan") == "off-the-map"


def route(scene, goal):
    view = scene.match.view(0)
    return plans.route(view.board, view.own.budget, view.own.plan, goal)


@pytest.mark.parametrize(
    ("name", "steps"), [("druid", ["deep_woods.6", "deep_woods.4"]), ("wizard", ["deep_woods.4"])]
)
def test_a_route_takes_only_known_paths(name, steps):
    """7.5.4e.1; the Wizard's Experience."""
    assert route(planning(name, "deep_woods.1"), "deep_woods.4") == steps


def test_a_route_finishes_a_climb_already_begun():
    """7.3.1c.1."""
    scene = planning("druid", "mountain.2")
    assert route(scene, "mountain.5") == ["mountain.5"] * 2
    assert route(scene.record("mountain.5"), "mountain.5") == ["mountain.5"]


@settings(max_examples=15)
@given(st.sampled_from(sorted(TERRAIN)), st.sampled_from(sorted(TERRAIN)))
def test_a_route_there_is_as_long_as_the_route_back_but_for_the_climbs(start, goal):
    """7.3.1c.1: roads run both ways, and only entering a mountain costs more."""
    there, back = route(planning("wizard", start), goal), route(planning("wizard", goal), start)
    assert (there is None) == (back is None)
    if there:
        assert there[-1] == goal
        assert len(there) - (TERRAIN[goal] == "mountain") == len(back) - (TERRAIN[start] == "mountain")


@settings(max_examples=25)
@given(st.lists(st.sampled_from(["hide", "rest", "borderland.2", CAVE]), max_size=7))
def test_the_amazon_may_add_a_phase_just_when_her_day_has_room(wanted):
    """6.2.2: four phases, or two with a cave, and one more Move."""
    scene, recorded = planning("amazon"), []
    for text in wanted:
        day = [*recorded, text]
        fits = len(day) <= (2 if CAVE in day else 4) + any("." in step for step in day)
        assert ((f"add:move:{text}" if "." in text else f"add:{text}") in scene.options) == fits
        if fits:
            scene.record(text)
            recorded = day


PHASE_CARDS = ("crystal_ball", "ancient_telescope", "shielded_lantern", "cloak_of_mist", "pony_m4_m5#1")


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.sampled_from(["amazon", "wizard", "dwarf"]),
    st.sets(st.sampled_from(PHASE_CARDS)),
    st.randoms(use_true_random=False),
)
def test_the_phases_on_offer_are_exactly_those_that_are_not_refused(name, cards, chance):
    """6.2.2, 6.2.4."""
    scene = Scene(name).give(name, *sorted(cards)).birdsong()
    board, budget = scene.state.board, scene.match.view(0).own.budget
    tried = [*map(phase, ("hide", "enchant", "crag.4", "caves.1", "fly:crag", "peer:crag.4", "peer:caves.1"))]
    while legal := [one for one in tried if not plans.refusal(board, budget, scene[name].plan, one)]:
        assert [one for one in tried if plans.option_id(one) in scene.options] == legal
        scene.choose(plans.option_id(chance.choice(legal)))
