"""Making heroes in the window, and keeping them from game to game."""

from dataclasses import replace

import pygame
import pytest

import engine
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.adventures.sheet import Reward
from engine.dungeon.careers import files, suggesting
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.terms import Ending
from game import catalog, cli
from game.aftermath.admission import entries_for
from game.aftermath.hall import Hall
from game.aftermath.hall_screen import HallOfFame
from game.aftermath.part import aftermath_of
from game.dungeon.careers.roster import Roster
from game.dungeon.careers.roster_page import open_roster
from game.dungeon.words import careers
from game.screens.new_game import form_for
from tests.game.driver import Driver

NAME = "Íñigo {0} <b>"
KNIGHT = suggesting.whole("human", "knight", NAME).but(uid="abc", experience=3)


@pytest.fixture
def driver(tmp_path):
    with Driver(tmp_path) as made:
        yield made


def kept(driver):
    return [one.sheet for one in Roster(driver.app.folders).entries()]


def career(sheet=KNIGHT, seed=1, gain="fortune", **options):
    """Finished: it gives up at once, and spends its experience."""
    own = {"own": [sheet.model_dump()]} if sheet else {}
    match = engine.new_match("dungeon", 1, seed, {"mode": "career", **own, **options})
    bot = engine.new_bot("dungeon", "adventurer", seed=1)
    while decision := match.decision:
        wanted = next((one for one in ("withdraw", gain) if decision.option(one)), None)
        match.choose(wanted or bot.choose(match.view(0), decision))
    return match


def show(driver, match):
    driver.app.play(match)
    driver.settle()


def test_a_hero_is_made_at_the_muster_and_named_at_the_table(driver):
    driver.app.push(form_for(driver.app, catalog.entry("dungeon")))
    driver.settle()
    for region in ("start", "muster:make", "race:elf", "hero:next", "profession:mage", "hero:next"):
        driver.click(region)
    for region in ("raise:mana", "step:name", "hero:finish"):
        driver.click(region)
    assert driver.has("raise:mana"), "it goes back to what is unfinished"
    driver.click("step:name")
    driver.type(NAME)
    for region in ("look:face:3", "hero:rest", "hero:finish", "muster:start"):
        driver.click(region)
    (hero,) = kept(driver)
    assert (hero.name, hero.race, hero.profession, hero.likeness.face) == (NAME, "elf", "mage", 3)
    assert hero.id in driver.session.view.figures and len(driver.session.view.party) == 3
    assert driver.shows(NAME) and not driver.shows("own_")


def test_a_career_changes_the_roster_once(driver):
    Roster(driver.app.folders).add(KNIGHT)
    first = career()
    show(driver, first)
    (after,) = kept(driver)
    assert (after.adventures, after.value) == (1, 12)
    show(driver, career(after, seed=2))
    (later,) = kept(driver)
    show(driver, first)
    assert kept(driver) == [later] and later.adventures == 2 and not driver.shows("Not kept")


def test_a_hero_renamed_during_a_game_still_comes_home_from_it(driver):
    Roster(driver.app.folders).add(KNIGHT)
    open_roster(driver.app)
    driver.settle()
    driver.click("roster:rename")
    driver.type(" II")
    driver.click("rename:done")
    show(driver, career())
    assert [(one.name, one.adventures) for one in kept(driver)] == [(NAME + " II", 1)]


def test_a_career_goes_on_with_the_same_hero_and_rules(driver):
    Roster(driver.app.folders).add(KNIGHT)
    show(driver, career(difficulty="easy", long_weapons=True))
    for button in ("returning:next", "start", "muster:start"):
        driver.click(button)
    options = driver.session.view.options
    assert (options.mode, options.difficulty, options.long_weapons) == ("career", "easy", True)
    assert [(one.uid, one.adventures) for one in options.own] == [(KNIGHT.uid, 1)]
    assert not options.adventure, "one that was lost is offered again"


def test_a_victory_leads_to_the_following_adventure(driver):
    match, form = career(), form_for(driver.app, catalog.entry("dungeon"))
    form.follow(match, replace(match.view(0), ending=Ending.WON))
    assert form.values["adventure"] == list(ADVENTURES)[1]


def test_a_second_game_with_the_same_hero_is_kept_only_as_a_copy(driver):
    Roster(driver.app.folders).add(KNIGHT)
    show(driver, career())
    (after,) = kept(driver)
    second = career(gain="raise:vitality")
    show(driver, second)
    assert kept(driver) == [after] and driver.has(f"returning:keep:{KNIGHT.id}")
    driver.click(f"returning:keep:{KNIGHT.id}")
    show(driver, second)
    copy, original = kept(driver)
    assert (
        original == after and copy.gained("attribute") == ("vitality",) and not driver.ids("returning:keep")
    )


def test_a_ready_hero_joins_the_roster_but_a_stranger_does_not(driver):
    for match in (career(None, heroes="hild"), career(None, heroes="hild"), career()):
        show(driver, match)
    assert [(one.ready, one.adventures) for one in kept(driver)] == [("hild", 1)]


def test_a_single_adventure_leaves_the_roster_alone(driver):
    Roster(driver.app.folders).add(KNIGHT)
    show(driver, career(mode="adventure"))
    assert kept(driver) == [KNIGHT] and driver.shows(NAME)


def test_export_copy_retire_delete_and_import(driver, tmp_path):
    roster, path = Roster(driver.app.folders), tmp_path / "friend.hero"
    roster.add(KNIGHT)
    open_roster(driver.app)
    driver.settle()
    driver.click("roster:export")
    driver.key(pygame.K_BACKSPACE, pygame.KMOD_CTRL)
    driver.type(str(path))
    driver.click("path:done")
    assert files.read(path) == KNIGHT
    for region in ("roster:delete", "roster:retire", "roster:delete", "dialog:yes"):
        driver.click(region)
    assert kept(driver) == []
    for _twice in range(2):
        driver.post(pygame.DROPFILE, file=str(path))
        driver.settle()
    assert kept(driver) == [KNIGHT] and driver.shows(NAME)
    driver.click("roster:copy")
    assert [one.but(uid="abc") for one in kept(driver)] == [KNIGHT, KNIGHT] != kept(driver)


def test_an_import_never_replaces_a_hero_and_damage_loses_none(driver):
    roster = Roster(driver.app.folders)
    roster.add(KNIGHT)
    roster.add(KNIGHT.but(coins=9))
    roster.path.write_text("{")
    assert [one.coins for one in kept(driver)] == [9, KNIGHT.coins]


def test_a_file_is_checked_and_a_bad_one_explained(driver, tmp_path, capsys):
    path = tmp_path / "Friend.HERO"
    files.write(KNIGHT, path)
    assert not cli.main(["check", str(path)]) and NAME in capsys.readouterr().out
    files.write(KNIGHT.but(picks=("invulnerable",)), path)
    assert cli.main(["check", str(path)]) and "could not have learnt" in capsys.readouterr().err
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()
    assert driver.shows("cannot be opened") and kept(driver) == []


def test_a_hero_who_goes_alone_is_made_with_thirty_coins(driver):
    """Reglas para héroes solitarios."""
    driver.app.push(form_for(driver.app, catalog.entry("dungeon")))
    driver.settle()
    for region in ("start", "muster:make", "step:shopping", "hero:lone"):
        driver.click(region)
    assert driver.shows("30 coins to spend")


def test_the_hall_of_fame_names_a_hero_of_ones_own(driver):
    Hall.of(driver.app.folders).enter(entries_for(career(mode="adventure")))
    driver.app.push(HallOfFame(driver.app, "dungeon"))
    driver.settle()
    assert driver.shows(NAME)
    assert aftermath_of("dungeon").own_character({"own": [{"race": 3}]}, 0) is None


def test_a_veteran_who_began_as_a_ready_hero_is_renamed_in_its_own_games_alone(driver):
    Roster(driver.app.folders).add(ready_sheet("brannoch"))
    open_roster(driver.app)
    driver.settle()
    driver.click("roster:rename")
    driver.type(" {II}")
    driver.click("rename:done")
    (veteran,) = kept(driver)
    show(driver, career(veteran))
    assert driver.shows("Brannoch {II}") and [
        one.name for one in kept(driver) if one.ready == "brannoch"
    ] == [veteran.name]
    assert careers.title(ready_sheet("brannoch")) == "Brannoch"
    show(driver, engine.new_match("dungeon", 1, 1, {"heroes": ["brannoch"]}))
    assert driver.shows("Brannoch") and not driver.shows("{II}")


def test_the_coins_for_a_won_adventure_are_named_as_its_reward(driver):
    for won in (False, True):
        match = engine.new_match("dungeon", 1, 1, {"mode": "career"})
        while not match.decision.option("withdraw"):
            match.choose(match.decision.default or match.decision.options[0].id)
        match.choose("withdraw")
        match.state.ending = Ending.WON if won else match.state.ending
        match.state.reward = Reward(coins=21)
        show(driver, match)
        assert driver.shows("Reward: 21 coins") is won
