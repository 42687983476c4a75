"""Hints come once, when they fit, and keep out of the way."""

from dataclasses import replace

import pytest

from engine.realm.variants import Scope
from game.learning.card import ECHO
from game.learning.course import Moment
from game.realm.hints import HINTS
from game.realm.reference import book
from game.seating import Seating
from game.settings import load_settings
from game.ui.bars import PROMPT
from tests.engine.realm.natives.company import INN, among, doing, hired
from tests.engine.realm.scene import Scene
from tests.game.realm.combat.arena import PLACE, staged

FIRST_DAY = "Your first day"


def sit(driver, scene):
    driver.app.play(scene.match)
    driver.settle()


def amazon(at=PLACE):
    return Scene("amazon", strict=False).put("amazon", at)


def on_day(day, scene):
    scene.state.day = day
    return scene.birdsong()


def at_the_lair(scene, *finders):
    scene.site("lair", "deep_woods", *finders)
    scene.state.map_chits["lair_3"].public = True
    return scene


def applying(scene):
    match = scene.match
    moment = Moment(match.view(0), match.decision, match.events(0), {})
    return {hint.id for hint in HINTS.hints if hint.applies(moment)} - {"plan"}


def improvising():
    scene = amazon()
    scene.state.variant = replace(scene.state.variant, improvise=True)
    return scene.birdsong().until()


def run_from_an_ogre():
    scene = staged("amazon", "ogre#1", strict=False).evening().until("encounter")
    return scene.choose(next(id for id in scene.options if id.startswith("run:"))).until("plan")


def blocked_and_free_again():
    scene = amazon().monsters(PLACE, "ogre#1").play(amazon=["rest"]).until("encounter")
    return scene.choose(next(id for id in scene.options if id.startswith("run:"))).until("plan")


def two_before_an_ogre():
    scene = Scene("amazon", "dwarf", strict=False).put("amazon", PLACE).put("dwarf", PLACE)
    return scene.monsters(PLACE, "ogre#1").evening().until()


def looting():
    scene = at_the_lair(amazon(), "amazon").pile("lair", "lucky_charm")
    return scene.play(amazon=["search"])


def tired_by_a_blow():
    scene = staged("amazon", "heavy_troll#1").evening().until("encounter").choose("done")
    attack, dodge = scene.chit("amazon", "FIGHT M4*"), scene.chit("amazon", "MOVE M3*")
    return scene.roll(4, 1, 1).choose(f"attack:{attack}:swing", f"maneuver:{dodge}:swing", "done")


SITUATIONS = {
    "heavy": lambda: amazon().give("amazon", "golden_icon", active=False).birdsong(),
    "road": run_from_an_ogre,
    "phase": improvising,
    "last_days": lambda: on_day(26, amazon()),
    "blocked": blocked_and_free_again,
    "monster": lambda: amazon().monsters("deep_woods.2", "ogre#1").birdsong(),
    "foes": lambda: among("company", "amazon").birdsong(),
    "wounded": lambda: amazon().set_chits("amazon", "wounded", "MOVE M4").birdsong(),
    "fatigued": lambda: amazon().set_chits("amazon", "fatigued", "MOVE M3*").birdsong(),
    "cursed": lambda: amazon().cursed("amazon", "squeak").birdsong(),
    "site": lambda: at_the_lair(amazon()).birdsong(),
    "cave": lambda: amazon("caves.1").birdsong(),
    "hirelings": lambda: hired(amazon(INN), "amazon", "r7").birdsong(),
    "magic": lambda: on_day(2, Scene("sorceror").teach("sorceror", "fiery_blast")),
    "loot": looting,
    "search": lambda: amazon().play(amazon=["search"]),
    "found": lambda: looting().roll(1, 1).choose("loot:lair"),
    "trade": lambda: doing(among("rogues", "amazon"), "trade"),
    "hire": lambda: doing(among("rogues", "amazon"), "hire"),
    "hidden": lambda: staged("amazon", "ogre#1", hidden=True).evening().until(),
    "battle": lambda: staged("amazon", "ogre#1").evening().until(),
    "cornered": lambda: staged("amazon", "wolf_a#1").evening().until(),
    "lure": two_before_an_ogre,
    "natives": lambda: on_day(2, among("rogues", "amazon")),
    "map_chits": lambda: amazon().map_chits("deep_woods", "stink_m").play(amazon=["hide"]).until("plan"),
    "melee": lambda: staged("amazon", "ogre#1").evening().until().choose("done"),
    "tremendous": lambda: staged("amazon", "giant#1").evening().until(),
    "effort": tired_by_a_blow,
}


@pytest.mark.parametrize(
    "hint", [hint for hint in HINTS.hints if hint.id != "plan"], ids=lambda hint: hint.id
)
def test_each_hint_applies_in_its_situation_and_has_an_entry(hint):
    assert hint.id in applying(SITUATIONS[hint.id]())
    assert book().entry(hint.topic)


def test_none_applies_on_a_quiet_morning_or_to_rules_that_are_left_out():
    assert applying(on_day(25, amazon())) == set()
    peaceful = among("company", "amazon")
    peaceful.state.variant = replace(peaceful.state.variant, scope=next(iter(Scope)))
    assert applying(peaceful.birdsong()) == set()


def test_one_who_cannot_run_is_not_told_how_to():
    """8.3.8: no Move chit of the Amazon's is faster than a Wolf's move time of 3."""
    assert "battle" not in applying(SITUATIONS["cornered"]())
    assert "cornered" not in applying(SITUATIONS["battle"]())


def test_hints_come_one_at_a_time_and_once_until_they_are_reset(driver):
    sit(driver, SITUATIONS["cave"]())
    assert driver.shows(FIRST_DAY) and not driver.shows("Underground")
    driver.click("activity:hide")
    assert driver.session.view.own.plan and driver.shows(FIRST_DAY)
    driver.click("hint:close")
    assert not driver.ids("hint:")
    sit(driver, SITUATIONS["cave"]())
    assert driver.shows("Underground") and not driver.shows(FIRST_DAY)
    assert load_settings(driver.app.folders.settings_file)[0].hints_seen == ("realm:plan", "realm:cave")
    for button in ("menu", "menu:settings", "hints:reset", "hints", "back", "menu:resume"):
        driver.click(button)
    assert not driver.ids("hint:") and driver.app.settings.hints_seen == ()


def test_a_hint_leaves_the_journal_free_and_steps_aside_for_a_drag(driver):
    sit(driver, SITUATIONS["cave"]())
    assert driver.region("learning:card").rect.right < driver.region("progress:score").rect.x - 200
    driver.lift("me")
    assert not driver.shows(FIRST_DAY)
    driver.drop("clearing:mountain.4")
    assert driver.shows(FIRST_DAY) and driver.session.view.own.plan


def test_a_hint_in_the_ribbons_place_still_says_who_is_asked(driver):
    sit(driver, two_before_an_ogre())
    assert driver.region("learning:card").rect.overlaps(driver.region(PROMPT).rect)
    assert driver.has(ECHO) and driver.ui.texts.count("Player 1: Lure") == 2


@pytest.mark.parametrize("piece", ["me", "token:dwarf"])
def test_a_hint_makes_way_for_a_pawn_that_comes_beneath_it(driver, piece):
    sit(driver, Scene("amazon", "dwarf", strict=False).put("dwarf", "borderland.1").birdsong())
    driver.click("curtain")
    map = next(region for region in driver.ui.gestures.regions.values() if region.camera)
    card, pawn = driver.region("learning:card").rect, driver.region(piece).rect
    assert not driver.has(ECHO)
    map.on_pan(card.cx - pawn.cx, card.cy - pawn.cy)
    driver.ui.dirty = True
    driver.settle()
    assert driver.region(piece).rect.overlaps(card) and driver.has(ECHO)
    assert not driver.region(piece).rect.overlaps(driver.region("learning:card").rect)


def test_a_shared_screen_gets_no_hint_that_rests_on_a_secret(driver):
    """Only its owner knows what a face-down card weighs."""
    scene = Scene("amazon", "dwarf").give("amazon", "golden_icon", active=False).birdsong()
    sit(driver, scene)
    assert not driver.ids("hint:")
    driver.click("curtain")
    assert driver.shows(FIRST_DAY) and driver.app.settings.hints_seen == ("realm:plan",)


def test_a_computer_gets_no_hints(driver):
    scene = Scene("dwarf", "amazon", strict=False).put("dwarf", "caves.1").birdsong()
    Seating(computers=[0]).write_to(scene.match)
    driver.app.change_settings(hints_seen=("realm:plan",))
    sit(driver, scene)
    assert driver.session.decision.actor == "amazon" and not driver.ids("hint:")
    assert driver.app.settings.hints_seen == ("realm:plan",)


def test_settings_from_before_there_were_hints_open_whole(tmp_path):
    (path := tmp_path / "settings.json").write_text(
        '{"ui_scale": 1.1, "full_screen": false, "animation": "fast"}'
    )
    settings, damaged = load_settings(path)
    assert (settings.animation, settings.hints, settings.lessons_done, damaged) == ("fast", True, (), False)
