"""The Suggest button, and the words that it finds for a choice."""

import pygame
import pytest

from engine import Decision, Option
from engine.realm.asking import Ask
from engine.realm.events import Died
from game.realm import suggestions
from game.realm.playback import Death
from tests.benchmarks.suggestions import unreadable, worded_in_random_play
from tests.engine.realm.combat.fight import WOLF, Fight
from tests.engine.realm.natives.company import TRAIL
from tests.engine.realm.scene import Scene
from tests.game.realm.scripted import REASON, Scripted
from tests.game.realm.walks import plan_of


@pytest.fixture
def bot(monkeypatch):
    return Scripted(monkeypatch)


def marked(driver):
    return {region.id for region in driver.app.screen.suggesting.marked}


def test_a_plan_is_told_whole_and_replaces_a_draft_in_one_undoable_step(table, bot):
    bot.script["plan"] = ["clear", "add:hide", f"add:move:{TRAIL[0]}"]
    driver = table(Scene("amazon").birdsong())
    driver.click("activity:search")
    driver.key(pygame.K_s)
    assert driver.shows("Move to ") and driver.shows(REASON) and plan_of(driver) == ["search"]
    assert {"activity:hide", f"clearing:{TRAIL[0]}"} <= marked(driver)
    driver.click("suggest:do")
    assert plan_of(driver) == ["hide", TRAIL[0]] and driver.has("plan:begin") and not driver.has("suggest:do")
    driver.click("undo")
    assert plan_of(driver) == ["search"]


def test_a_melee_play_is_laid_out_but_not_committed(table, bot):
    fight = Fight("amazon", WOLF)
    driver = table(fight.evening().until(Ask.MELEE))
    strike, step = fight.piece("FIGHT M4*"), fight.piece("MOVE M4")
    bot.script["melee"] = [f"attack:{strike}:swing", f"maneuver:{step}:smash"]
    driver.click("suggest")
    assert driver.shows("Swing") and driver.shows(": Duck")
    assert {strike, step, "attack:swing", "maneuver:smash"} <= marked(driver)
    driver.key(pygame.K_RETURN)
    play = driver.session.view.battle.fighters["amazon"].play
    assert (play.attack, play.maneuver, driver.session.decision.kind) == (strike, step, Ask.MELEE)


def test_a_death_notice_that_waits_for_the_battle_to_end_does_not_hold_back_suggestions(table, bot):
    fight = Fight("amazon", WOLF)
    fight.strict = False
    driver = table(fight.evening().until(Ask.MELEE))
    driver.app.screen.table.playback.deaths.append(Death(Died("dwarf", 1, "wounds"), 1))
    driver.ui.dirty = True
    driver.click("suggest")
    assert driver.has("suggest:do")


def test_a_suggestion_stops_short_at_a_roll(table, bot):
    bot.script["plan"] = ["done", "add:hide"]
    driver = table(Scene("amazon", strict=False).birdsong())
    driver.click("suggest")
    driver.click("suggest:do")
    assert driver.session.view.day == 2 and plan_of(driver) == []


def test_the_card_goes_when_the_player_chooses_otherwise_or_presses_escape(table, bot):
    bot.script["plan"] = ["add:search"]
    driver = table(Scene("amazon").birdsong())
    driver.click("suggest")
    driver.key(pygame.K_ESCAPE)
    assert not driver.has("suggest:do") and not driver.app.overlays
    driver.click("suggest")
    driver.click("activity:hide")
    assert not driver.has("suggest:do") and plan_of(driver) == ["hide"]


def test_among_several_people_the_reason_for_an_open_choice_shows_only_while_held(table, bot):
    driver = table(Scene("amazon", "dwarf", strict=False).play(amazon=["search"]))
    driver.click("suggest")
    assert bot.asked == [(0, 0, Ask.SEARCH)] and driver.has("suggest:do") and not driver.shows(REASON)
    spot = driver.point("suggest:why")
    driver.press(spot)
    assert driver.shows(REASON)
    driver.release(spot)
    assert not driver.shows(REASON)


def test_whatever_comes_up_in_random_play_is_put_into_words():
    worded = worded_in_random_play(seed=1, most=500)
    assert len(worded) >= 15
    assert not [line for lines in worded.values() for line in lines if unreadable(line)]


@pytest.mark.parametrize(
    ("kind", "option", "named"),
    [
        (Ask.BANISH, Option(f"banish:{WOLF}", WOLF, "elsewhere"), "Wolf"),
        (Ask.COMPANY, Option("follow:dwarf", "amazon", "dwarf"), "Follow the Dwarf"),
        (Ask.ENTRY, Option("enter:crag.2", "amazon", "crag.2"), "Crag 2"),
        (Ask.ERASE, Option("erase:fiery_blast", "fiery_blast", "shelf"), "Fiery Blast"),
        (Ask.FLIGHT, Option("wings:flying_carpet", "flying_carpet", "sky"), "Flying Carpet"),
        (Ask.FORCE, Option("force:lost_keys", "lost_keys", "door"), "Lost Keys"),
        (Ask.FORM, Option("become:absorb_essence#1", WOLF, "absorb_essence#1"), "Wolf"),
        (Ask.LOST, Option("go:crag.2", "amazon", "crag.2"), "Crag 2"),
        (Ask.PERCEIVE, Option("read:altar", None, "altar"), "Altar"),
        (Ask.RED_DIE, Option("red:3", details=(("table", "hide"),)), "red die to 3"),
        (Ask.TELEPORT, Option("go:crag.2", "amazon", "crag.2"), "Crag 2"),
        (Ask.VISION, Option("see:altar", None, "altar"), "Altar"),
    ],
)
def test_the_choices_that_random_play_misses_are_put_into_words(kind, option, named):
    line = suggestions.sentence(Decision(0, "amazon", kind, (option,)), option, None)
    assert named in line and not unreadable(line)


def test_every_sentence_is_for_an_option_that_exists():
    assert {key.split()[0] for key in suggestions.SENTENCES} <= set(Ask)
