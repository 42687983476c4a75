"""Unexpected errors: the game is kept, the player is told, and the report replays."""

from functools import partial

import pygame
import pytest

import engine
from game import reports
from game.cli import main
from game.screens.mishap import Mishap
from game.ui import Rect
from tests.game import parlour
from tests.game.parlour import Parlour, new_parlour
from tests.game.screens.test_saving import clicks, stakes
from tests.saves.hardship import no_room, posix_only


@pytest.fixture
def window(driver):
    """A driver that meets errors as the real loop does."""
    app = driver.app
    driver.frame = lambda: app.safely(partial(app.step, pygame.event.get()))
    driver.click("title:quick")
    driver.drag("gold", "table")
    return driver


def spoil_silver(patch):
    """The rules fail half way through a move."""
    stake = Parlour.stake

    def faulty(self, table, coin):
        if coin == "silver":
            table.state.purse.clear()
            raise KeyError("no silver")
        stake(self, table, coin)

    patch.setattr(Parlour, "stake", faulty)


def spoil_table(patch, when):
    draw = parlour.Table.draw

    def faulty(self, ui):
        draw(self, ui)
        ui.region("trap", Rect(900, 300, 80, 80), tip=lambda: 1 / 0)
        if when(self.session):
            raise IndexError("nothing to draw")

    patch.setattr(parlour.Table, "draw", faulty)


def replay(driver, capsys):
    (report,) = driver.app.folders.reports.glob("bug-*")
    capsys.readouterr()
    status = main(["replay", str(report)])
    return status, "".join(capsys.readouterr())


def test_the_plain_driver_lets_errors_out(driver, monkeypatch):
    spoil_silver(monkeypatch)
    driver.click("title:quick")
    with pytest.raises(KeyError):
        driver.drag("silver", "table")


def test_the_real_loop_outlives_an_error(driver, monkeypatch):
    spoil_table(monkeypatch, lambda _session: True)
    driver.app.play(new_parlour())
    monkeypatch.setattr(pygame.event, "get", iter([[], [pygame.event.Event(pygame.QUIT)]]).__next__)
    driver.app.loop()
    assert driver.shows("Something went wrong")


def test_a_rule_that_fails_costs_only_that_choice(window, monkeypatch):
    spoil_silver(monkeypatch)
    window.drag("silver", "table")
    log, report = window.app.folders.reports / reports.LOG, next(window.app.folders.reports.glob("bug-*"))
    assert window.shows("Your game is saved") and window.shows(str(log)) and window.shows(str(report))
    assert "KeyError: 'no silver'" in log.read_text() and stakes(window) == [("gold",)]
    window.click("mishap:play")
    window.drag("copper", "table")
    assert stakes(window) == [("gold", "copper")]


def test_the_report_replays_to_the_error_until_it_is_mended(window, capsys):
    with pytest.MonkeyPatch.context() as patch:
        spoil_silver(patch)
        window.drag("silver", "table")
        status, told = replay(window, capsys)
        assert status == 1 and "happened again: KeyError in faulty" in told
    status, told = replay(window, capsys)
    assert status == 0 and "without an error" in told


def test_an_automatic_answer_that_fails_is_left_to_the_player(window, monkeypatch, capsys):
    def play_roll(self, table, seat):
        yield engine.Decision(seat, "player", "roll", (engine.Option("roll"),))
        raise ValueError("no dice")

    monkeypatch.setattr(Parlour, "play_roll", play_roll)
    clicks(window, "done", "mishap:play")
    assert window.session.decision.kind == "roll"
    assert "happened again: ValueError in play_roll" in replay(window, capsys)[1]


def test_a_tooltip_that_fails_is_replayed_from_the_pointer(window, monkeypatch, capsys):
    spoil_table(monkeypatch, lambda _session: False)
    window.drag("silver", "table")
    window.hover("trap")
    assert window.shows("ZeroDivisionError") and stakes(window) == [("gold", "silver")]
    assert "happened again: ZeroDivisionError" in replay(window, capsys)[1]


def test_a_key_that_closed_a_message_does_not_reach_the_replayed_table(window, monkeypatch, capsys):
    spoil_table(monkeypatch, lambda _session: False)
    window.app.tell("A message", "Only the player saw this.")
    window.key(pygame.K_ESCAPE)
    window.hover("trap")
    assert "happened again: ZeroDivisionError" in replay(window, capsys)[1]


def test_a_position_that_cannot_be_drawn_can_be_undone(window, monkeypatch, capsys):
    spoil_table(monkeypatch, lambda session: "silver" in session.view[2])
    window.drag("silver", "table")
    assert "happened again: IndexError" in replay(window, capsys)[1]
    clicks(window, "mishap:play", "mishap:undo")
    assert window.has("silver") and stakes(window) == [("gold",)]


def test_a_save_that_the_table_cannot_show_is_refused(driver, monkeypatch):
    spoil_table(monkeypatch, lambda _session: True)
    driver.app.library.save(new_parlour(2), "From a friend", "")
    clicks(driver, "title:load", "save:0")
    assert driver.shows("cannot show the game") and driver.session is None


def test_an_error_in_a_menu_is_logged(window, monkeypatch):
    clicks(window, "menu", "menu:title")
    monkeypatch.setattr("game.screens.credits.Credits.draw", lambda *_: 1 / 0)
    window.click("title:credits")
    assert window.shows("untouched") and window.shows(reports.LOG)
    clicks(window, "mishap:title", "title:continue")
    assert window.session.view[2] == ("gold",)


def test_an_error_in_saving_leaves_the_last_autosave(window, monkeypatch):
    window.session.finish_saving()  # or the write still under way would be the one to fail
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engine.Autosave, "write", lambda *_: 1 / 0)
        window.drag("silver", "table")
        window.drag("copper", "table")
    assert window.shows("as it was last saved")
    clicks(window, "mishap:title", "title:continue")
    assert window.session.view[2] == ("gold",)


@posix_only
def test_an_error_on_a_full_disk_keeps_the_game_in_play(window, monkeypatch, capsys):
    spoil_silver(monkeypatch)
    with no_room():
        window.drag("silver", "table")
        told = " ".join(window.ui.texts)
        window.click("mishap:title")
    assert "not being saved" in told and "No log could be written" in told
    assert window.shows("Leave without saving?")


def test_if_nothing_can_be_drawn_the_system_tells_the_player(window, monkeypatch):
    alerts = []
    spoil_silver(monkeypatch)
    monkeypatch.setattr(Mishap, "draw", lambda *_: 1 / 0)
    monkeypatch.setattr(window.app.display, "alert", lambda _title, text: alerts.append(text))
    window.lift("silver")
    window.release("table")
    assert reports.LOG in alerts[0] and "no silver" in alerts[0] and not window.app.running
    assert stakes(window) == [("gold",)]


def test_a_plain_save_is_not_a_report(window, capsys):
    window.session.finish_saving()
    assert main(["replay", str(window.app.library.games()[0].path)]) == 1
    assert "not a bug report" in capsys.readouterr().err
