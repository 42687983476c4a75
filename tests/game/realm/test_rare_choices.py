"""The day's rarer questions, and playing a day again."""

from itertools import combinations

import pytest

import engine
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import TERRAIN
from engine.realm.terms import Terrain
from game.habits import Answer
from tests.engine.realm.magic.test_tables import HERE, at_the_cards, wish
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.natives.company import INN
from tests.engine.realm.scene import Scene
from tests.game.realm.combat.arena import PLACE, go_on_to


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


def blessed(table, die, *others):
    """The Pilgrim wishes by Small Blessing, while a Giant attacks."""
    scene = Wizardry("pilgrim", *others, strict=False).at(PLACE).teach("pilgrim", "small_blessing")
    driver = table(scene.colour("pilgrim", "MAGIC I6*").monsters(PLACE, "giant#1", "ogre#1").evening())
    go_on_to(driver, scene, Ask.ENCOUNTER, "pilgrim")
    driver.drag(scene.chit("pilgrim", "MAGIC I4*"), "spell:small_blessing")
    go_on_to(driver, scene, Ask.SPELL_TARGET, "pilgrim")
    scene.roll(die, 1)
    driver.drag("spell", "pilgrim")
    return scene, driver


def test_a_monster_is_wished_out_of_a_battle(table):
    """4.6.8b.1."""
    scene, driver = blessed(table, 2)
    driver.click("option:banish:giant#1")
    assert scene.told(e.Teleported, "who") == ["giant#1"]
    assert driver.has("commit") and driver.has("ogre#1") and not driver.has("giant#1")


def test_a_vision_in_a_battle_is_held_up_and_the_fight_goes_on(table):
    """4.6.8b.2."""
    scene, driver = blessed(table, 3)
    driver.click("option:see:hoard")
    (cards,) = scene.told(e.VisionHad, "items", seat=0)
    assert driver.ids("vision:") == [f"vision:{card}" for card in cards]
    driver.click("continue")
    assert driver.has("commit")


def test_at_a_shared_screen_a_vision_shows_only_while_the_button_is_held(table):
    """4.6.8b.2: he looks in secret."""
    driver = table(wish(at_the_cards("amazon", "elf").pile("hoard", "amulet", "chest"), 3))
    driver.click("option:see:hoard")
    assert not driver.ids("vision:")
    driver.press("secret:look")
    assert driver.ids("vision:") == ["vision:amulet", "vision:chest"]


def test_someone_lost_picks_between_clearings_of_the_number_rolled(table):
    """The Lost table."""
    scene = Wizardry("sorceror", strict=False).bewitch("sorceror", "lost", "MAGIC IV3*", "sorceror")
    start, ends = next(
        (place, (one.to, other.to))
        for place, roads in scene.state.board.roads.items()
        for one, other in combinations(roads, 2)
        if one.to[-1] == other.to[-1] and {TERRAIN.get(one.to), TERRAIN.get(other.to)} == {Terrain.WOODS}
    )
    driver = table(scene.at(start).day(6, int(ends[0][-1]), 1, sorceror=[ends[0]]))
    driver.click(f"clearing:{ends[1]}")
    assert scene["sorceror"].place == ends[1]


def test_the_best_search_roll_explains_each_result(table):
    """7.5.7: Magic Sight's Choice is any result of Peer or Locate."""
    scene = Scene("witch_king", strict=False).day(6, 1, 1, witch_king=["search", "search"])
    driver = table(scene)
    assert sorted(driver.ids("option:")) == sorted(f"option:{one.id}" for one in scene.decision.options)
    assert driver.shows("Lets you loot a site")
    driver.click("option:result:discover_chits")
    assert scene.told(e.ResultChosen, "result")[0] == "discover_chits"


def test_at_a_shared_screen_a_wise_bird_s_clues_are_held_up(table):
    """7.5.4c: a Peer roll of 5 gives clues, which only he sees."""
    scene = Wizardry("wizard", "amazon", strict=False).at(PLACE).teach("wizard", "talk_to_wise_bird")
    scene.colour("wizard", "MAGIC III3*").monsters(PLACE, "giant#1")
    driver = table(scene.evening())
    go_on_to(driver, scene, Ask.ENCOUNTER, "wizard")
    driver.drag(scene.chit("wizard", "MAGIC II3*"), "spell:talk_to_wise_bird")
    go_on_to(driver, scene, Ask.SPELL_TARGET, "wizard")
    driver.drag("spell", "wizard")
    go_on_to(driver, scene, Ask.SEARCH)
    scene.roll(5, 1)
    driver.click(f"option:peer:{PLACE}")
    assert not driver.shows("secretly sees")
    driver.press("secret:look")
    assert driver.shows("secretly sees")


def test_the_next_day_begins_after_a_shape_taken_on_a_quiet_evening(table):
    """4.6.7h.2."""
    scene = Wizardry("sorceror", strict=False).teach("sorceror", "melt_into_mist")
    driver = table(scene.colour("sorceror", "MAGIC IV5*").at(PLACE).birdsong(), animation="normal")
    driver.click("pause:cast")
    scene.roll(6)
    driver.click("plan:begin")
    driver.drag(scene.chit("sorceror", "MAGIC VI4*"), "spell:melt_into_mist")
    driver.drag("spell", "sorceror")
    while buttons := list(filter(driver.has, ("continue", "commit"))):
        driver.click(buttons[0])
    assert scene.told(e.FellInert, "spell") == ["melt_into_mist"] and driver.shows("Plan your day")
