"""Seasons, joining, extending and enhanced artifacts, through the window."""

import pygame

import engine
from art.realm.terrain.lands import land_around
from engine.realm import events as e
from engine.realm.board import Placement
from engine.realm.terms import Terrain
from engine.realm.variants.seasons import SEASONS
from game.realm.board.atlas import tile_art
from game.realm.words import seasons
from game.realm.words.prompts import prompt
from tests.engine.realm.variants.test_advanced_magic import LORE, PLACE, bookish, charged
from tests.engine.realm.variants.test_length import at_day
from tests.engine.realm.variants.test_seasons import road, seer, under


def test_each_season_colours_the_land_its_own_way():
    """10.D.1."""
    art = tile_art(Placement("oak_woods", 0, 0, 0))
    lands = {land_around(art._replace(season=season), art.clearings[0]) for season in ("", *SEASONS)}
    assert len(lands) == 14


def test_the_outlook_goes_by_the_chit_that_one_has_seen():
    """10.D.1.6: with a 5, only a 6 on the die clears the sky."""
    assert seasons.outlook("ice", 5) == "Cold 17%, Ice Storm 83%"
    assert seasons.outlook("ice", None) == "Cold 31%, Ice Storm 25%, Snowstorm 19%, Frigid Air 25%"


def test_a_winter_climb_is_planned_by_one_drag_and_its_cost_is_told(table):
    """10.D.1.2.4, 10.D.1.4."""
    scene = under("ice", "special")
    foot, peak = road(scene, Terrain.WOODS, Terrain.MOUNTAIN)
    driver = table(scene.put("amazon", foot).birdsong())
    assert driver.shows("Ice: Frigid Air")
    assert driver.shows("4 basic + 2 sunlight phases")
    driver.drag("me", f"clearing:{peak}")
    assert [phase.target for phase in scene["amazon"].plan] == [peak] * 4
    assert driver.shows("will cost you 4 asterisks")


def test_the_eye_of_the_moon_is_cast_and_its_question_answered(table):
    """10.D.1.6."""
    scene = seer().evening().cast("eye_of_the_moon", "eye_of_the_moon", "next_weeks_weather")
    table(scene.until("forecast")).click("option:look")
    assert scene.match.view(0).weather_chit == scene.state.weather_chit


def test_the_last_day_offers_to_play_on_and_the_new_points_are_placed(table):
    """10.E.2.6."""
    scene = at_day(28)
    gold = scene["amazon"].goals["gold"]
    driver = table(scene)
    driver.click("map:extend")
    driver.click("extend:1")
    driver.click("plan:begin")
    source = next(option.piece for option in scene.decision.options)
    driver.drag(driver.ids(f"point:{source}")[-1], "goal:gold")
    driver.click("setup:done")
    assert (scene.state.last_day, scene["amazon"].goals["gold"]) == (35, gold + 1)


def join(driver, player):
    driver.key(pygame.K_ESCAPE)
    driver.click("menu:join")
    driver.type("Ana")
    driver.click(f"join:player:{player}")
    driver.click("join:agree")
    driver.click("plan:begin")


def test_a_person_joins_from_the_menu_and_leaves_if_the_day_is_played_again(table):
    """10.E.2.5."""
    scene = at_day(10)
    driver = table(scene)
    join(driver, "person")
    assert (driver.session.names[1], driver.session.people, driver.session.asked) == ("Ana", (0, 1), 1)
    assert driver.has("setup:character:dwarf")
    driver.session.replay_chapter(10)
    assert (driver.session.people, driver.session.view.seat) == ((0,), 0)


def test_the_computer_joins_and_the_game_is_scored_for_both(table):
    """10.E.2.5."""
    scene = at_day(10)
    driver = table(scene)
    join(driver, "computer")
    driver.settle()
    assert driver.session.computers == {1}
    assert len(scene.state.characters) == 2
    driver.session.command("end")
    driver.settle()
    assert driver.shows("Ana")


def test_a_book_is_dragged_to_its_colour(table):
    """10.C.3.1."""
    scene = bookish().day(amazon=["enchant", "enchant"])
    table(scene).drag(f"enchant:{LORE}:IV", "zone:colour")
    assert scene.told(e.ItemEnchanted, "item") == [LORE]


def test_a_book_is_dragged_onto_a_recorded_spell(table):
    """10.C.3.1."""
    scene = bookish().teach("amazon", "fiery_blast").monsters(PLACE, "wolf_a#1").evening().until("encounter")
    table(scene).drag(LORE, "spell:fiery_blast")
    assert scene.told(e.SpellCast, "piece") == [LORE]


def test_a_books_colour_is_dragged_onto_a_spell(table):
    """10.C.3.1."""
    scene = charged().at(PLACE).teach("sorceror", "fiery_blast").monsters(PLACE, "wolf_a#1")
    driver = table(scene.evening().until("encounter"))
    driver.drag(scene.chit("sorceror", "MAGIC IV3*"), "spell:fiery_blast")
    assert scene.told(e.SpellCast, "colour_chit") == [LORE]


def test_a_solitaire_player_is_told_of_the_winter_climb_before_he_picks_his_way_in():
    """10.E.1.6, 10.D.1.2.4."""
    match = engine.new_match("realm", 1, 1, {"solitaire": True, "season": "ice", "quick": True})
    assert "takes 4 Moves" in "".join(span.text for span in prompt(match.decision, match.view(0)).spans)
