"""The day's rarer questions, and playing a day again."""

import pytest

import engine
from engine.realm import events as e
from engine.realm.asking import Ask
from game.habits import Answer
from tests.engine.realm.magic.test_tables import HERE, at_the_cards, wish
from tests.engine.realm.natives.company import INN
from tests.engine.realm.scene import Scene


def in_the_open(scene):
    scene.strict, scene.match.notes["open_table"] = False, True
    return scene


def test_the_swordsman_picks_his_moment(table):
    """7.1.1: he is Clever, and may let others go first."""
    scene = in_the_open(Scene("swordsman", "amazon").day())
    table(scene).click("option:last")
    assert scene.told(e.TurnBegan, "who") == ["amazon", "swordsman"]


def test_someone_is_blocked_by_a_click_on_his_token(table):
    """7.12.2."""
    scene = Scene("amazon", "captain", "dwarf").put("captain", INN).put("dwarf", INN)
    driver = table(in_the_open(scene.birdsong()))
    driver.session.set_answer(0, Ask.BLOCK, Answer.ASK)
    for _seat in range(3):
        driver.click("plan:begin")
    driver.click("token:dwarf")
    assert scene.told(e.Blocked, "blockers", "blocked") == [(("amazon",), ("dwarf",))]


def test_a_glimpsed_campfire_is_shown_or_kept_secret(table):
    """7.5.4c: Smoke W stands for the Small Campfire."""
    scene = Scene("amazon").put("amazon", "oak_woods.2").map_chits("oak_woods", "smoke_w")
    driver = table(scene.day(6, 5, 5, amazon=["search", "search"]))
    driver.session.set_answer(0, Ask.EXCHANGE, Answer.ASK)
    driver.click("option:peer:oak_woods.2")
    assert not driver.has("dwelling:small_campfire")
    driver.click("option:exchange:smoke_w")
    assert "small_campfire" in driver.session.view.dwellings


def test_magic_sight_takes_from_a_pile(table):
    """7.5.7d: a 3 takes the top treasure card."""
    scene = Scene("witch_king").pile(INN, "amulet").day(6, 3, 3, witch_king=["search", "search"])
    driver = table(scene)
    driver.click(f"option:take:{INN}")
    assert "amulet" in scene["witch_king"].belongings


def test_a_monster_is_wished_away_from_its_spread_stack(table):
    """4.6.8b.1."""
    scene = in_the_open(wish(at_the_cards().monsters(HERE, "ogre#1", "ghost#1"), 2))
    driver = table(scene)
    driver.click(f"stack:{HERE}:monsters")
    driver.click("denizen:ogre#1")
    assert scene.told(e.Teleported, "who", "end") == [("ogre#1", None)]


def test_a_vision_is_of_the_chosen_box(table):
    """4.6.8b.2."""
    scene = in_the_open(wish(at_the_cards().pile("hoard", "amulet", "chest"), 3))
    table(scene).click("option:see:hoard")
    assert scene.told(e.VisionHad, "items", seat=0) == [("amulet", "chest")]


def test_after_a_death_the_day_is_played_again_unranked_and_saved(table):
    driver = table(Scene("amazon", strict=False).birdsong())
    driver.click("plan:begin")
    driver.session.set_answer(0, Ask.MIDNIGHT, Answer.ASK)
    driver.click("activity:hide")
    for region in ("plan:begin", "option:suicide", "dialog:yes"):
        driver.click(region)
    assert driver.session.ranked
    driver.click("death:replay")
    driver.click("dialog:yes")
    driver.click("activity:search")
    driver.session.finish_saving()
    (saved,) = driver.app.library.games()
    for match in (driver.session.match, engine.load(saved.path)):
        view = match.view(0)
        assert (view.day, [phase.activity for phase in view.own.plan], match.ranked) == (2, ["search"], False)
        assert not any(isinstance(event, e.Died | e.HideTried) for event in match.events(0))


def test_a_day_that_has_not_come_cannot_be_played_again():
    match = Scene("amazon").birdsong().match
    with pytest.raises(engine.IllegalChoice):
        match.replay_chapter(2)
    assert match.ranked
