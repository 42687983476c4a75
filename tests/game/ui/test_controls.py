"""Buttons, fields, scrolling, tooltips and modals, through real events."""

import pygame
import pytest

from game.ui import Card, Rect
from tests.game.driver import Driver


class Form:
    def __init__(self):
        self.log = []
        self.values = {"on": False, "count": 1, "colour": "red", "name": ""}
        self.rows = 30
        self.asking = False
        self.tip_rect = None

    def setter(self, key):
        return lambda value: self.values.update({key: value})

    def draw(self, ui):
        values, rows = self.values, Rect(50, 50, 300, 420).rows(7, 20)
        ui.button("go", rows[0], "Go", lambda: self.log.append("go"), key=pygame.K_g, tip="Sets off.")
        ui.button(
            "stuck", rows[1], "Stuck", lambda: self.log.append("stuck"), key=pygame.K_s, disabled="Too heavy."
        )
        ui.toggle("on", rows[2], "On", values["on"], self.setter("on"))
        ui.stepper("count", rows[3], values["count"], 1, 2, self.setter("count"))
        ui.chips("colour", rows[4], {"red": "Red", "blue": "Blue"}, values["colour"], self.setter("colour"))
        ui.text_input("name", rows[5], values["name"], self.setter("name"), limit=8)
        ui.button("peek", rows[6], "Peek", on_hold=self.log.append)
        with ui.scroll("list", Rect(500, 200, 300, 200), self.rows * 40, follow_end=self.rows > 30) as area:
            for index, row in enumerate(area.rows(self.rows)):
                ui.region(f"row:{index}", row, lambda index=index: self.log.append(index))
        corner = Rect(ui.rect.right - 20, ui.rect.bottom - 20, 20, 20)
        ui.region("corner", corner, tip=Card(400, 300, lambda rect: setattr(self, "tip_rect", rect)))
        if self.asking:
            ui.modal(lambda: setattr(self, "asking", False))
            ui.panel(Rect(900, 300, 300, 200))


@pytest.fixture
def form():
    return Form()


@pytest.fixture
def driver(tmp_path, form):
    with Driver(tmp_path, screen=form) as driver:
        yield driver


def test_a_button_answers_a_click_its_hotkey_and_the_focus(driver, form):
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_SPACE)
    driver.click("go")
    driver.key(pygame.K_g)
    assert form.log == ["go"] * 3


def test_sliding_off_a_button_or_leaving_its_key_down_does_not_press_it_again(driver, form):
    driver.drag("go", (900, 700))
    driver.key_down(pygame.K_g)
    driver.key_down(pygame.K_g)
    assert form.log == ["go"]


@pytest.mark.parametrize(
    "attempt", [lambda d: d.click("stuck"), lambda d: d.key(pygame.K_s), lambda d: d.hover("stuck")]
)
def test_a_disabled_button_gives_its_reason(driver, form, attempt):
    attempt(driver)
    assert form.log == [] and driver.shows("Too heavy.")


def test_a_held_button_is_let_go_when_the_window_loses_the_focus(driver, form):
    driver.press("peek")
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.settle()
    assert form.log == [True, False]


def test_toggles_steppers_and_chips(driver, form):
    for name in ("on", "count:more", "colour:blue"):
        driver.click(name)
    assert form.values == {"on": True, "count": 2, "colour": "blue", "name": ""}
    assert driver.ids("count") == ["count:less"]


def test_a_field_takes_accents_edits_at_the_caret_and_keeps_hotkeys_quiet(driver, form):
    driver.click("name")
    driver.type("Jose\u0301\n")
    driver.key(pygame.K_g)
    for key in (pygame.K_HOME, pygame.K_DELETE, pygame.K_RIGHT):
        driver.key(key)
    driver.type("ñ")
    assert (form.values["name"], form.log) == ("oñsé", [])
    driver.key(pygame.K_END)
    driver.key(pygame.K_BACKSPACE)
    driver.type("123456789")
    assert form.values["name"] == "oñs12345"


def test_a_list_scrolls_by_wheel_and_bar_and_hides_what_is_clipped(driver, form):
    driver.click((600, 420))
    driver.click((600, 210))
    driver.wheel((600, 210), -2)
    driver.click((600, 210))
    driver.drag((794, 240), (794, 800))
    driver.click((600, 390))
    assert form.log == [0, 3, 29]


def test_a_journal_follows_its_end(driver, form):
    form.rows = 50
    driver.click((600, 390))
    driver.click((600, 390))
    assert form.log[-1] == 49


def test_a_tooltip_waits_a_moment_and_stays_on_screen(driver, form):
    driver.move("go")
    assert not driver.shows("Sets off.")
    driver.wait(1)
    assert driver.shows("Sets off.")
    driver.hover("corner")
    assert form.tip_rect.clipped(driver.ui.rect) == pytest.approx(form.tip_rect)


def test_a_modal_blocks_what_is_beneath_and_closes_from_outside(driver, form):
    button = driver.point("go")
    form.asking = True
    driver.click((1000, 400))
    driver.key(pygame.K_g)
    assert form.asking
    driver.click(button)
    assert (form.asking, form.log) == (False, [])


def test_an_idle_screen_is_not_redrawn(driver):
    driver.move((1000, 100))
    driver.settle()
    driver.post(pygame.MOUSEMOTION, pos=(810, 90), rel=(0, 0), buttons=(0, 0, 0))
    driver.time += 60
    assert not driver.frame()
