"""Going back, two windows, pruning, and a disk that gives trouble."""

import os

import pygame
import pytest

import engine
from game import autosaver, library
from game.app import App
from game.settings import Folders
from tests.engine.core.toy import play
from tests.game import parlour
from tests.game.driver import Driver
from tests.game.parlour import new_parlour
from tests.game.screens.test_saving import clicks, stakes
from tests.saves.hardship import no_room, posix_only, public_folder, read_only


def stake(driver, coin):
    driver.drag(coin, "table")
    driver.session.finish_saving()
    driver.settle()


def leave_in_round_two(driver):
    driver.click("title:quick")
    stake(driver, "gold")
    driver.click("done")
    stake(driver, "silver")
    clicks(driver, "menu", "menu:title")
    return driver.app.library.games()[0]


def test_going_back_to_a_round_starts_an_unranked_game_beside_the_old_one(driver):
    leave_in_round_two(driver)
    clicks(driver, "title:load", "go-back:0")
    assert driver.ids("chapter:") == ["chapter:0", "chapter:1", "chapter:2"]
    driver.click("chapter:1")
    assert driver.session.view == (1, (0,), ()) and not driver.session.ranked
    stake(driver, "copper")
    assert stakes(driver) == [("copper",), ("silver",)]


def test_the_latest_few_copies_are_kept_and_can_be_opened(driver, monkeypatch):
    monkeypatch.setattr(autosaver, "COPY_EVERY", 1)
    driver.click("title:quick")
    for coin in ("gold", "silver", "copper"):
        stake(driver, coin)
    clicks(driver, "menu", "menu:title", "title:load", "go-back:0")
    assert driver.ids("copy:") == ["copy:0", "copy:1", "copy:2"]
    driver.click("copy:2")
    assert driver.session.view[2] == ("gold", "silver") and not driver.session.ranked


def test_a_damaged_autosave_resumes_from_its_newest_sound_copy(driver):
    game = leave_in_round_two(driver)
    game.path.write_bytes(b"")
    driver.click("title:continue")
    assert driver.shows("The autosave was damaged")
    assert (driver.session.view[0], driver.session.view[2], driver.session.ranked) == (2, (), True)


def test_deleting_a_game_leaves_nothing_of_it(driver):
    leave_in_round_two(driver)
    clicks(driver, "title:load", "delete:0", "dialog:yes")
    assert [path for path in driver.app.library.folder.rglob("*") if path.is_file()] == []


def test_two_windows_with_new_games_keep_both(driver, tmp_path):
    with Driver(tmp_path) as other:
        for window, coin in ((driver, "gold"), (other, "silver")):
            window.click("title:quick")
            stake(window, coin)
        assert stakes(driver) == [("gold",), ("silver",)]


def test_two_windows_that_continue_one_game_keep_both_versions(driver, tmp_path):
    leave_in_round_two(driver)
    with Driver(tmp_path) as other:
        driver.click("title:continue")
        other.click("title:continue")
        assert other.shows("open in another window") and not driver.shows("another window")
        other.click("dialog:ok")
        stake(other, "gold")
        stake(driver, "copper")
        assert stakes(driver) == [("silver", "copper"), ("silver", "gold")]


def test_a_game_in_play_cannot_be_deleted_from_another_window(driver, tmp_path):
    driver.click("title:quick")
    stake(driver, "gold")
    with Driver(tmp_path) as other:
        clicks(other, "title:load", "delete:0", "dialog:yes")
        assert other.shows("open in another window") and stakes(driver) == [("gold",)]


def test_pruning_takes_only_old_finished_autosaves_and_old_drafts(driver, monkeypatch):
    monkeypatch.setattr(library, "KEPT_FINISHED", 2)
    shelf, finished = driver.app.library, new_parlour()
    finished.command("end")
    unfinished, damaged, old, *recent = (shelf.new_autosave().path for _ in range(5))
    engine.save(play(new_parlour(), "stake:gold"), unfinished)
    shelf.save(finished, "Named", "")
    for path in (old, *recent):
        engine.save(finished, path)
    stale, fresh = shelf.folder / ".1.tmp", shelf.folder / ".2.tmp"
    for path in (damaged, stale, fresh):
        path.write_bytes(b"?")
    for path in (damaged, stale, unfinished):
        os.utime(path, (1, 1))
    driver.app.close()
    left = {path for path in shelf.folder.iterdir() if path.is_file()}
    assert left == {unfinished, damaged, shelf.path_of("Named"), *recent, fresh}


@posix_only
@pytest.mark.parametrize("room", [0, 5000])
def test_play_goes_on_with_a_full_disk_and_is_saved_once_there_is_room(driver, room):
    driver.click("title:quick")
    stake(driver, "gold")
    with no_room(room):
        stake(driver, "silver")
        told = list(driver.ui.texts)
    assert any("could not be saved" in text for text in told) and "Not saved" in told
    assert stakes(driver) == [("gold",)]
    stake(driver, "copper")
    assert driver.shows("being saved again") and not driver.shows("Not saved")
    assert stakes(driver) == [("gold", "silver", "copper")]


@posix_only
def test_play_goes_on_in_a_read_only_folder(monkeypatch):
    parlour.install(monkeypatch)
    with public_folder() as folder, Driver(folder) as driver:
        leave_in_round_two(driver)
        with read_only(folder):
            driver.click("title:continue")
            stake(driver, "gold")
            assert driver.shows("Permission denied") and driver.session.view[2] == ("silver", "gold")
            driver.key(pygame.K_F11)
            assert driver.shows("settings could not be saved")
        assert stakes(driver) == [("silver",)]


def test_the_window_needs_no_sound_device(driver, tmp_path, monkeypatch, open_window):
    monkeypatch.setenv("SDL_AUDIODRIVER", "unheard-of")
    with pytest.raises(pygame.error):
        pygame.mixer.init()
    app = App(open_window(), Folders.inside(tmp_path), driver.ui.studio.mode)
    app.play(new_parlour()).choose("stake:gold")
    assert app.step([]) and any("Staked" in text for text in app.ui.texts)
    app.close()
