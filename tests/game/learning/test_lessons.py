"""The lessons, played with the mouse by someone who has only the coach to go by."""

from functools import partial
from random import Random

import pygame
import pytest

from engine.realm import events as e
from engine.realm.game import RULES
from engine.realm.steps import STEPS
from game.learning.coach import Coach
from game.learning.course import Lost, Won
from game.learning.pointer import STROKE_SECONDS, STROKES
from game.realm.lessons import COURSE
from game.realm.reference import book
from game.screens.mishap import Mishap
from game.settings import load_settings
from tests.game.learning.pupil import IDS, begin, check_the_card, follow, obey, stumble_through

# What must have happened for each lesson to have shown what it is about, and a word that it must have said.
SHOWN = {
    "walking": ((e.Moved, e.Climbing), "Sunlight"),
    "hiding": ((e.HideTried, e.ChitsRevealed, e.Summoned), "blocks"),
    "treasure": ((e.Discovered, e.Looted, e.Activated), "Locate"),
    "first_fight": ((e.Lured, e.DenizenKilled, e.ChitChanged), "undercutting"),
    "quick_foe": ((e.Missed, e.DenizenKilled), "lane"),
    "running": ((e.ArmorHarmed, e.RanAway, e.ChitChanged), "Wounded"),
    "trade": ((e.Sold, e.Bought), "Friendly"),
    "hiring": ((e.DrinksBought, e.Hired, e.Following, e.DenizenKilled), "fourteen"),
    "magic": ((e.Meditated, e.SpellCast, e.DenizenKilled), "Purple"),
    "winning": ((e.Sold, e.GameEnded), "three times"),
}


def step(driver):
    return driver.app.screen.step


def test_the_course_leads_from_the_title_through_every_lesson_to_a_real_game(driver):
    driver.click("title:learn")
    driver.click("lessons:start")
    for lesson in COURSE.lessons:
        assert driver.shows(lesson.goal)
        cues = follow(driver, until=partial(check_the_card, driver))
        happenings, word = SHOWN[lesson.id]
        assert step(driver) == Won() and driver.shows(lesson.summary[0]) and len(cues) <= 19, lesson.id
        assert {type(event) for event in driver.session.events} >= set(happenings), lesson.id
        assert any(word in cue.text + cue.why for cue in cues), lesson.id
        assert all(book().entry(cue.topic or lesson.topic) for cue in cues)
        assert not driver.app.library.games() and not driver.session.ranked and not driver.ids("hint:")
        driver.click("coach:onward")
    assert not isinstance(driver.app.screen, Coach) and driver.session.ranked
    assert len(load_settings(driver.app.folders.settings_file)[0].lessons_done) == len(COURSE.lessons)


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=IDS)
def test_every_position_is_legal_and_each_try_has_other_dice(lesson):
    assert RULES.faults(lesson.stage(lesson.seeds[0]).state) == []
    assert len(set(lesson.seeds)) >= 3


@pytest.mark.parametrize("lesson", IDS)
def test_after_random_gestures_a_lesson_is_finished_or_begun_again(driver, lesson):
    begin(driver, lesson)
    stumble_through(driver, Random(lesson), blunders=4)
    if isinstance(step(driver), Lost):
        driver.click("coach:again")
        follow(driver)
    assert step(driver) == Won()


def test_the_step_follows_a_wrong_plan_and_its_undoing(driver):
    begin(driver, "hiding")
    driver.click("activity:rest")
    assert step(driver).use == "remove:0"
    driver.click("activity:hide")
    obey(driver)
    assert driver.shows("Click Hide once more")
    driver.click("undo")
    assert step(driver).use == "remove:0"


def test_a_move_that_comes_too_early_is_told_from_a_wrong_one(driver):
    begin(driver, "treasure")
    driver.drag("me", "clearing:deep_woods.3")
    assert "too early" in step(driver).why and "Hide must come first" in step(driver).why
    obey(driver)
    driver.click("activity:rest")
    assert "You planned Rest, where this lesson needs Hide" in step(driver).why


def test_walking_unhidden_into_the_troll_offers_another_try_before_any_blow(driver):
    """7.12: a monster blocks whoever ends a phase unhidden in its clearing."""
    begin(driver, "hiding")
    driver.drag("me", "clearing:deep_woods.5")
    driver.click("plan:begin")
    while not isinstance(step(driver), Lost):
        driver.click(next(filter(driver.has, ("dialog:yes", "warning:commit", "commit"))))
    assert driver.shows("You were not hidden")
    assert not any(isinstance(event, e.Hit | e.Missed) for event in driver.session.events)
    driver.click("coach:again")
    follow(driver)
    assert step(driver) == Won()


def test_the_coach_undercuts_a_wolf_that_has_flipped_to_its_slower_side(driver):
    """8.4.9: time 3 undercuts the dark side's move of 4, though not the light side's 3."""
    begin(driver, "quick_foe", tries=2)
    early = follow(driver, until=lambda: driver.session.view.battle.dark)
    late = follow(driver)
    assert any("L4" in cue.text for cue in early) and not any("M3**" in cue.text for cue in early)
    assert any("M3**" in cue.text for cue in late) and not any("cannot undercut" in cue.why for cue in late)


def test_one_whom_the_troll_misses_is_told_what_a_hit_would_have_done(driver):
    begin(driver, "running")
    obey(driver)
    driver.drag(step(driver).use, "maneuver:swing")
    cues = follow(driver)
    assert not any(isinstance(event, e.Hit) for event in driver.session.events)
    assert "never hit you" in cues[-1].text and step(driver) == Won()


def test_a_chit_fatigued_without_a_question_is_explained(driver):
    begin(driver, "first_fight")
    follow(driver, until=lambda: driver.has("continue"))
    assert "second asterisk" in step(driver).why and "M4*" in step(driver).why


def test_a_trader_with_nothing_to_sell_and_no_gold_is_offered_another_try(driver):
    begin(driver, "trade")
    captain = driver.session.match.state.individuals["captain"]
    captain.belongings.remove("bejeweled_dwarf_vest")
    driver.click("activity:rest")
    assert driver.shows("your gold is too little") and driver.has("coach:again")


def test_the_card_folds_away_and_offers_another_try_at_any_step(driver):
    begin(driver, "walking")
    follow(driver, until=lambda: step(driver).onto)
    driver.click("coach:fold")
    assert not driver.shows(step(driver).text)
    driver.click("coach:fold")
    seed = driver.session.match.seed
    driver.click("coach:restart")
    assert driver.session.match.seed != seed and step(driver).note


def test_a_death_is_explained_and_the_next_try_starts_afresh(driver):
    """8.4.5: with no maneuver he is hit, and either side of the Ogre kills the unarmored Sorceror."""
    begin(driver, "magic")
    seed = driver.session.match.seed
    driver.drag("me", "clearing:maple_woods.4")
    driver.click("plan:begin")
    while not isinstance(step(driver), Lost):
        driver.click(next(filter(driver.has, ("warning:commit", "continue", "commit"))))
    assert driver.shows("killed by the Ogre") and not driver.app.settings.lessons_done
    driver.click("coach:again")
    assert driver.session.view.day == 1 and driver.session.match.seed != seed and step(driver).note


def test_a_shortfall_at_the_end_loses_the_last_lesson(driver):
    """9.3.2i: only a score of 0 or more wins."""
    begin(driver, "winning")
    driver.click("plan:begin")
    follow(driver)
    assert driver.session.result.scores[0] < 0 and driver.shows("goal unmet")


def test_the_pointer_moves_for_a_while_then_leaves_the_table_idle(driver):
    begin(driver, "walking")
    follow(driver, until=lambda: step(driver).onto)
    driver.app.change_settings(animation="normal")
    driver.click("coach:show")
    pictures = set()
    for _ in range(3):
        driver.wait(STROKE_SECONDS / 4)
        pictures.add(pygame.image.tobytes(driver.app.display.surface, "RGB"))
    assert len(pictures) == 3
    driver.wait(STROKE_SECONDS * STROKES + 2)
    driver.settle()
    driver.time += 1
    assert not driver.frame()


def test_show_me_brings_back_a_map_that_was_dragged_away(driver):
    begin(driver, "walking")
    follow(driver, until=lambda: step(driver).onto)
    driver.drag((100, 300), (1100, 600))
    assert driver._spot(step(driver).onto) is None
    driver.click("coach:show")
    obey(driver)
    assert step(driver).use == "plan:begin"


def test_read_more_opens_the_reference_and_the_menu_cannot_save(driver):
    begin(driver, "hiding")
    driver.click("coach:more")
    assert driver.app.overlay_name == "Reader" and driver.shows(book().entry("blocking").title)
    driver.key(pygame.K_ESCAPE)
    driver.click("menu")
    assert not driver.has("menu:save")
    driver.click("coach:list")
    assert driver.has("lessons:walking") and driver.session is None


def test_an_error_reaches_the_error_screen_and_the_lesson_goes_on(driver, monkeypatch):
    app = driver.app
    driver.frame = lambda: app.safely(partial(app.step, pygame.event.get()))
    begin(driver, "walking")
    follow(driver, until=lambda: step(driver).use == "plan:begin")
    with monkeypatch.context() as patch:
        patch.setitem(STEPS, "sunrise", lambda table: 1 / 0)
        driver.click("plan:begin")
    assert isinstance(app.screen, Mishap) and driver.shows("ZeroDivisionError")
    driver.click("mishap:play")
    follow(driver)
    assert step(driver) == Won()
