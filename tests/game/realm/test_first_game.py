"""What somebody who has not read the rules must be able to see from the table."""

from fractions import Fraction

import pytest

import engine
from engine.realm.terms import Activity, ChitState
from game.learning import progress
from game.realm.hints import HINTS
from game.ui.bars import PROMPT
from tests.engine.realm.scene import Scene
from tests.game.driver import Driver
from tests.game.realm.combat.arena import go_on_to, hire, staged

LAIR, BESIDE_IT = "deep_woods.3", "deep_woods.2"


def near_the_lair(place):
    scene = Scene("amazon", strict=False).put("amazon", place)
    scene.site("lair", "deep_woods")
    for chit in scene.state.chits_in("deep_woods"):
        scene.state.map_chits[chit].public = True
    return scene


def test_gold_is_among_the_goals_for_as_long_as_it_costs_points(table):
    """3.3, 9.3.2: the White Knight starts worth 37, of which 10 is coin."""
    scene = Scene("white_knight", strict=False)
    scene["white_knight"].fame = Fraction(20)
    driver = table(scene.birdsong())
    driver.hover("side:goal:gold")
    assert driver.shows("You have 10 and need 37") and driver.shows("these 27 would cost 3")
    rich = Scene("white_knight", strict=False)
    rich["white_knight"].gold = 37
    assert not table(rich.birdsong()).has("side:goal:gold")


def test_the_goals_page_asks_for_the_starting_worth(tmp_path):
    """9.3.2: each point in Gold asks for 30 more than the Amazon's 35."""
    match = engine.new_match("realm", players=1, seed=1, options={})
    while match.decision.kind != "goals":
        options = [option.id for option in match.decision.options]
        match.choose(next((one for one in options if "amazon" in one), options[0]))
    with Driver(tmp_path, match) as driver:
        assert driver.shows("You need 35")
        driver.drag("point:fame:0", "goal:gold")
        assert driver.shows("You need 65")


def test_resting_a_chit_of_two_asterisks_says_why_one_is_owed(table):
    """7.8.2."""
    scene = Scene("white_knight", strict=False).set_chits("white_knight", ChitState.FATIGUED, "FIGHT T4**")
    driver = table(scene.day(white_knight=["rest"]).until("fatigue"))
    assert driver.shows("Give one back") and not driver.shows("Out of breath")


@pytest.mark.parametrize(
    ("place", "locate", "peer"),
    [
        (LAIR, "Lair: 22% to find", "Hidden path: 25% to find"),
        (BESIDE_IT, "No site or passage to find", "No path to find here"),
    ],
)
def test_a_search_says_what_there_is_to_find(table, place, locate, peer):
    """7.5.4: a site takes a 1 or a 4 on Locate (8 in 36), and a path 1 to 3 on Peer (9 in 36)."""
    driver = table(near_the_lair(place).day(amazon=["search"]).until("search"))
    assert driver.shows(locate) and driver.shows(peer)


def test_a_search_beside_a_site_is_queried_and_a_click_on_its_chit_goes_there(table):
    """7.5.4e."""
    driver = table(near_the_lair(BESIDE_IT).birdsong())
    driver.click("activity:search")
    assert driver.shows("To find one, search at Deep Woods 3")
    driver.click("chit:lair_3")
    assert [phase.activity for phase in driver.session.view.own.plan] == [Activity.SEARCH, Activity.MOVE]
    assert driver.session.view.own.plan[-1].target == LAIR


def test_the_hint_about_a_site_leaves_the_map_in_view(tmp_path):
    with Driver(tmp_path) as driver:
        driver.app.change_settings(hints=True)
        for hint in HINTS.hints:
            if hint.id != "site":
                progress.mark_seen(driver.app, "realm", hint.id)
        driver.app.play(near_the_lair(BESIDE_IT).birdsong().match)
        driver.settle()
        card = driver.region("learning:card").rect
        assert driver.shows("A treasure site") and card.overlaps(driver.region(PROMPT).rect)
        assert not card.overlaps(driver.region("chit:lair_3").rect)


def test_the_journal_catches_up_when_play_goes_on(table):
    driver = table(near_the_lair(BESIDE_IT).birdsong())
    for day in range(3):
        if day == 2:
            driver.click("journal:earlier")
            assert driver.has("journal:later")
        for _phase in range(2):
            driver.click("activity:hide")
        driver.click("plan:begin")
    assert not driver.has("journal:later")


def test_the_foe_has_the_portrait_and_one_chit_is_swapped_for_another_by_a_click(table):
    scene = hire(staged("white_knight", "demon#1", strict=False), "white_knight", "o3").evening()
    driver = table(scene)
    driver.hover("o3")
    assert driver.shows("Bounty: 12 Notoriety")
    driver.hover("progress:days")
    assert driver.shows("Bounty: 8 Fame")
    alone = staged("white_knight", "giant_bat#1", strict=False).evening()
    driver = table(alone)
    go_on_to(driver, alone, "melee")
    move = alone.chit("white_knight", "MOVE H6")
    driver.click(alone.chit("white_knight", "FIGHT H6"))
    driver.click(move)
    assert driver.app.ui.held == move
