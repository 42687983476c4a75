"""The dungeon's lessons and hints, met with the mouse by someone who has only the coach to go by."""

from random import Random

import pytest

import engine
from engine.dungeon import events as e
from engine.dungeon.combat import events as fight
from engine.dungeon.dark import events as dark
from engine.dungeon.game import RULES
from engine.dungeon.staging import Stage
from engine.dungeon.terms import Light
from game.dungeon.hints import HINTS
from game.dungeon.lessons import COURSE
from game.dungeon.reference import book
from game.learning.coach import Attempt
from game.learning.course import Lost, Moment, Won
from tests.game.driver import Driver
from tests.game.learning.pupil import follow, stumble_through

SHOWN = {
    "blades": {e.Moved, e.DoorChanged, fight.InitiativeDecided, fight.Hurt, e.Removed},
    "locks": {fight.Healed, e.GearChanged, e.ObstacleChanged, e.DoorChanged, e.Found},
    "party": {fight.SpellCast, fight.Attacked, dark.LeaderFell},
}


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    """Shared, as painting is most of what these tests cost."""
    with Driver(tmp_path_factory.mktemp("lessons")) as driver:
        yield driver


def begin(driver, index):
    Attempt("dungeon", index).begin(driver.app)
    driver.settle()


@pytest.mark.parametrize("index", range(len(COURSE.lessons)))
def test_following_the_coach_wins_the_lesson_and_shows_what_it_is_about(driver, index):
    lesson = COURSE.lessons[index]
    begin(driver, index)
    assert driver.shows(lesson.goal) and RULES.faults(driver.session.match.state) == []
    assert driver.ui.texts.count(lesson.title) == 2 and not driver.shows("Toll House")
    cues = follow(driver)
    assert driver.app.screen.step == Won() and driver.shows(lesson.summary[0])
    assert {type(event) for event in driver.session.events} >= SHOWN[lesson.id]
    assert {cue.topic or lesson.topic for cue in cues} <= book().entries.keys()


def test_after_random_gestures_a_lesson_still_comes_to_an_end(driver):
    begin(driver, 0)
    stumble_through(driver, Random(0), blunders=5)
    assert isinstance(driver.app.screen.step, Won | Lost)


def test_giving_up_is_explained(driver):
    begin(driver, 0)
    driver.click("act:more")
    driver.click("act:withdraw")
    if driver.has("dialog:yes"):
        driver.click("dialog:yes")
    assert driver.shows("its work undone") and driver.has("coach:again")


def matches():
    """Darkness and a deep wound are rare, so they are staged."""
    stage = Stage().section("cellar", (0, 0), ["..."] * 3, light=Light.DARK)
    stage.hero("pim", (0, 0), wounds=3)
    match = stage.start()
    match.choose("activate:pim")
    yield match
    yield engine.new_match("dungeon", players=2, seed=2, options={"dark_player": "standard", "party": 3})
    match = engine.new_match("dungeon", players=3, seed=1, options={"mode": "campaign", "week": 1})
    for hero in match.state.party:
        hero.coins = 30  # enough for rare goods
    yield match
    for seed in range(12):
        yield engine.new_match("dungeon", players=3, seed=seed, options={})


def test_every_hint_comes_up_in_play_and_leads_to_an_article():
    waiting = {hint.id: hint for hint in HINTS.hints}
    adventurer = engine.new_bot("dungeon", "adventurer", seed=1)
    for match in matches():
        while waiting and (decision := match.decision):
            now = Moment(match.view(decision.seat), decision, (), {})
            waiting = {name: hint for name, hint in waiting.items() if not hint.applies(now)}
            match.choose(adventurer.choose(now.view, decision))
        if not waiting:
            break
    assert not waiting and {hint.topic for hint in HINTS.hints} <= book().entries.keys()
