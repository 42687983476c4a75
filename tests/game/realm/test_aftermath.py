import json
from dataclasses import replace

import pygame
import pytest

import engine
from engine.core.match import UNRANKED
from game import seed_code
from game.aftermath.admission import entries_for
from game.aftermath.hall import Hall
from game.aftermath.reel import DWELL
from game.app import screenshot
from game.learning import LESSON_NOTE
from game.realm import words
from game.realm.aftermath.days import Leg, outings_of
from game.seating import Seating
from game.settings import Folders
from tests.engine.realm.short_game import KEPT, short_game
from tests.game.driver import Driver


def named(match):
    Seating(names=["Ana", "Ben"]).write_to(match)
    return match


def day_shown(driver):
    return driver.app.screen.table._score.replay.reel.shown.number


def test_the_chart_leads_to_the_replay_of_the_day_clicked(tmp_path):
    match = named(short_game())
    with Driver(tmp_path, match) as driver:
        driver.click("score:chart")
        assert driver.shows("Goal 0") and driver.shows("Elf, life 2")
        driver.click("chart:measure:notoriety")
        assert driver.shows(f"Goal {20 * match.view(0).own.goals['notoriety']}")
        driver.hover("chart:chapter:1")
        assert driver.shows("Died") and driver.shows("Click to replay")
        driver.click("chart:chapter:1")
        assert day_shown(driver) == 1 and driver.has("grave:dwarf") and not driver.ids("unknown:")

        driver.click("seat:0")
        assert driver.shows("The Amazon's day") and driver.shows("The Amazon goes to")
        driver.click("seat:1")
        assert driver.shows("The Dwarf's day") and not driver.has("side:gold")
        driver.key(pygame.K_m)
        assert driver.has("side:gold") and not driver.has("grave:dwarf")

        view = driver.app.screen.table._score.replay.reel.shown.closing
        tile = next(
            tile for tile, chits in view.chits.items() if any("hoard" in one.id for one in chits.known)
        )
        driver.hover(f"clearing:{tile}.6")
        assert driver.shows(f"In the Hoard, from the top: {words.name(match.state.piles['hoard'][0])}")

        driver.click("setup-card")
        driver.hover("card:shrine:5")
        assert driver.shows(words.spell_name(match.state.spell_cards["shrine"][1]))
        driver.click("card:close")
        driver.key(pygame.K_ESCAPE)
        assert driver.has("score:replay")


def test_a_released_save_is_stepped_through(tmp_path):
    with Driver(tmp_path, engine.load(KEPT)) as driver:
        driver.click("score:replay")
        days = [day_shown(driver)]
        for gesture in (
            lambda: driver.key(pygame.K_LEFT),
            lambda: driver.click("replay:next"),
            lambda: driver.key(pygame.K_RIGHT),
            lambda: driver.click("replay:last"),
            lambda: driver.click("replay:chapter:2"),
        ):
            gesture()
            days.append(day_shown(driver))
        driver.lift("replay:chapter:2")
        driver.move("replay:chapter:6")
        driver.drop("replay:chapter:6")
        assert [*days, day_shown(driver)] == [1, 1, 2, 3, 7, 2, 6]
        driver.key(pygame.K_SPACE)
        driver.wait(DWELL / 2)
        assert day_shown(driver) == 6
        for _ in range(2):
            driver.wait(DWELL)
            driver.settle()
        assert day_shown(driver) == 7


def test_a_route_is_read_from_the_journal():
    day = engine.look_back(short_game()).chapter(1)
    amazon, dwarf = outings_of(day).values()
    assert amazon.legs == [Leg(day.opening.dwellings["inn"], amazon.plan[0].target, walked=True)]
    assert (amazon.begun, amazon.died, dwarf.legs, dwarf.died) == (2, False, [], True)


def test_a_falsified_day_is_a_message_and_the_others_still_show(tmp_path):
    match = short_game()
    match.record.chapters[1] = replace(match.record.chapters[1], state=b"{}")
    with Driver(tmp_path, match) as driver:
        driver.click("score:chart")
        assert driver.shows("1 is damaged")
        driver.click("back")
        driver.click("score:replay")
        assert driver.shows("1 is damaged")
        driver.click("replay:next")
        assert day_shown(driver) == 2 and not driver.shows("is damaged")


def test_a_game_enters_the_hall_once_and_can_be_dealt_again(tmp_path):
    match = named(short_game(seed=7))
    engine.save(match, tmp_path / "kept")
    with Driver(tmp_path, match) as driver:
        assert driver.shows("Place 1 of 2") and driver.shows(seed_code.encode(match))
        driver.click("score:copy")
        assert pygame.scrap.get_text() == seed_code.encode(match)
        driver.app.play(named(short_game(scope="explore")))
        driver.settle()
        driver.click("score:hall")
        assert driver.shows("Learning: Explore") and driver.shows("This game")
        driver.click("hall:league:")
        assert len(driver.ids("hall:again:")) == 2 and not driver.shows("This game")
        driver.app.play(engine.load(tmp_path / "kept"))
        driver.settle()
        assert driver.shows("Place 1 of 2")
        driver.click("score:menu")
        driver.click("title:hall")
        assert all(map(driver.shows, ("Ana", "Ben", "Elf", "1 week, ended on day 3 · 2 players")))
        assert len(driver.ids("hall:character:")) == 16, "the copies in other sets are not listed again"
        driver.click("hall:character:elf")
        (again,) = driver.ids("hall:again:")
        driver.click(again)
        driver.click("start")
        dealt = driver.session.match
        assert (dealt.seed, dealt.state.tiles) == (7, match.state.tiles)
    assert len(Hall.of(Folders.inside(tmp_path)).entries()) == 4


@pytest.mark.parametrize(
    ("notes", "seats"),
    [
        ({}, [0, 1]),
        ({UNRANKED: True}, []),
        ({LESSON_NOTE: "winning"}, []),
        ({"computers": [1]}, [0]),
        ({"former_computers": [0]}, [1]),
    ],
)
def test_only_people_in_ranked_games_enter(notes, seats):
    match = short_game()
    match.notes.update(notes)
    assert [entry.seat for entry in entries_for(match)] == seats


def test_a_hall_that_cannot_be_written_or_was_edited_is_only_a_message(tmp_path):
    match, path = short_game(), tmp_path / "hall-of-fame.json"
    path.with_suffix(".draft").mkdir()
    with Driver(tmp_path, match) as driver:
        assert driver.shows("hall of fame could not be written") and driver.shows("Could not be entered")
        odd = {
            "character": "jester",
            "league": "{0}",
            "options": {"weeks": []},
            "code": "R1",
            "name": "{a}\n",
        }
        entry = entries_for(match)[0].model_dump(mode="json") | odd
        path.write_text(json.dumps({"format": 1, "entries": [entry]}))
        driver.click("score:hall")
        driver.click("hall:again:1")
        assert driver.shows("jester") and driver.shows("{a}") and driver.app.overlay_name == "HallOfFame"


def test_a_screenshot_enters_nothing(tmp_path, monkeypatch):
    entered = []
    monkeypatch.setattr(Hall, "enter", lambda _hall, entries: entered.extend(entries))
    monkeypatch.setattr("art.studio.Studio.get", lambda *_arguments: None)
    screenshot(short_game(), (1280, 720), tmp_path / "score.png")
    assert not entered and (tmp_path / "score.png").exists()
