"""The kingdom's lessons and hints, met with the mouse by someone who has only the coach to go by."""

from random import Random

import pytest

import engine
from engine.kingdom import events as e
from engine.kingdom.game import RULES
from game.kingdom.hints import HINTS
from game.kingdom.lessons import COURSE
from game.kingdom.reference import book
from game.learning import open_lessons
from game.learning.coach import Attempt, Coach
from game.learning.course import Lost, Moment, Won
from tests.game.driver import Driver
from tests.game.learning.pupil import check_the_card, follow, stumble_through

SHOWN = {
    "lair": {e.TileLaid, e.Moved, e.TokenRevealed, e.Struck, e.FoeAttacked, e.TokenTaken},
    "market": {e.Sold, e.Bought, e.Stayed, e.HeartsChanged},
    "guardian": {e.SpellCast, e.FightEnded, e.Delivered},
}


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    """Shared, as painting is most of what these tests cost."""
    with Driver(tmp_path_factory.mktemp("lessons")) as driver:
        yield driver


def begin(driver, index):
    Attempt("kingdom", index).begin(driver.app)
    driver.settle()


def test_the_course_leads_through_every_lesson_to_a_real_game(driver):
    open_lessons(driver.app, "kingdom")
    driver.settle()
    driver.click("lessons:lair")
    for lesson in COURSE.lessons:
        assert driver.shows(lesson.goal) and RULES.faults(driver.session.match.state) == []
        cues = follow(driver, until=lambda: check_the_card(driver))
        assert driver.app.screen.step == Won() and driver.shows(lesson.summary[0]), lesson.id
        assert {type(event) for event in driver.session.events} >= SHOWN[lesson.id] and len(cues) < 20
        assert {cue.topic or lesson.topic for cue in cues} <= book().entries.keys()
        driver.click("coach:onward")
    assert not isinstance(driver.app.screen, Coach) and driver.session.match.game == "kingdom"


@pytest.mark.parametrize("index", range(len(COURSE.lessons)))
def test_after_random_gestures_a_lesson_is_finished_or_begun_again(driver, index):
    begin(driver, index)
    stumble_through(driver, Random(index), blunders=5)
    if isinstance(driver.app.screen.step, Lost):
        driver.click("coach:again")
        follow(driver)
    assert driver.app.screen.step == Won()


def test_a_death_is_explained_and_the_next_try_has_other_dice(driver):
    """The hero meets the guardian with one heart, no gear and no spirit."""
    begin(driver, 2)
    seed = driver.session.match.seed
    follow(driver, until=lambda: driver.has("act:explore"))
    hero = driver.session.match.state.heroes[0]
    hero.hearts, hero.active, hero.singles = 1, (), 0
    follow(driver)
    assert driver.shows("Your hero has fallen")
    driver.click("coach:again")
    assert driver.session.match.seed != seed and driver.app.screen.step.note


def test_every_hint_comes_up_in_ordinary_play_and_leads_to_an_article():
    waiting = {hint.id: hint for hint in HINTS.hints}
    adventurer = engine.new_bot("kingdom", "adventurer", seed=1)
    for seed in range(6):
        match = engine.new_match("kingdom", players=3, seed=seed, options={"short": True})
        while waiting and (decision := match.decision):
            now = Moment(match.view(decision.seat), decision, (), {})
            waiting = {name: hint for name, hint in waiting.items() if not hint.applies(now)}
            match.choose(adventurer.choose(now.view, decision))
    assert not waiting and {hint.topic for hint in HINTS.hints} <= book().entries.keys()


def test_a_hint_is_shown_once(driver):
    driver.app.change_settings(hints_seen=())  # the game after the last lesson may have shown it
    for first_time in (True, False):
        options = {"archetypes": "mage", "colours": "gold"}
        driver.app.play(engine.new_match("kingdom", players=1, seed=1, options=options))
        driver.settle()
        assert driver.shows("Take a weapon first") == first_time
