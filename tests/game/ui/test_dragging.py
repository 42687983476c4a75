"""Moving a piece by dragging, by two clicks and from the keyboard."""

import pygame
import pytest

from art.palette import TEAL
from art.pieces import hero
from game.ui import Camera, Card, Rect, Tip
from tests.game.driver import Driver

PLACES = {"near": (-200, 0), "far": (200, 0), "closed": (0, -200), "covered": (0, 400), "distant": (3000, 0)}


class Board:
    def __init__(self):
        self.camera = Camera()
        self.log = []
        self.default = None
        self.present = True

    def draw(self, ui):
        with ui.board("map", ui.rect, self.camera):
            for name, spot in PLACES.items():
                ui.target(
                    name, Rect.around(self.camera.to_screen(spot), 50), round=True, tip=Tip(name, "A place.")
                )
        ui.panel(ui.rect.cut_bottom(150)[0], leather=True)
        if self.present:
            ui.draggable(
                "pawn",
                Rect(100, 790, 60, 60),
                lambda at: ui.paint(hero, 0, 0, 30, "crown", TEAL, at=at, size=60),
                ["near", "far", "covered", "distant"],
                self.log.append,
                why_not=lambda place: f"Not on {place}.",
                on_click=self.default,
                on_wheel=self.log.append,
                inspect=Card(200, 100, lambda rect: ui.label("The whole card", rect)),
            )
        ui.button(
            "done", Rect(1300, 790, 200, 60), "Done", lambda: self.log.append("done"), key=pygame.K_RETURN
        )


@pytest.fixture
def board():
    return Board()


@pytest.fixture
def driver(tmp_path, board):
    with Driver(tmp_path, screen=board, animation="normal") as driver:
        yield driver


def colour_at(driver, point):
    return tuple(driver.app.display.surface.get_at(driver.ui.to_pixel(point)))


def test_a_drag_drops_the_piece(driver, board):
    driver.drag("pawn", "far")
    assert (board.log, driver.ui.held, driver.gestures) == (["far"], None, 1)


def test_two_clicks_do_the_same(driver, board):
    driver.click("pawn")
    assert driver.ui.held == "pawn"
    driver.click("far")
    assert board.log == ["far"]


def test_the_keyboard_does_the_same_and_enter_then_means_the_main_button(driver, board):
    for key in (pygame.K_TAB, pygame.K_SPACE):
        driver.key(key)
    assert driver.ui.over == "near"
    for key in (pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN):
        driver.key(key)
    assert board.log == ["far", "done"]


def test_the_map_follows_the_keyboard_to_a_place_out_of_sight(driver, board):
    for key in (pygame.K_TAB, pygame.K_SPACE, pygame.K_RIGHT, pygame.K_RIGHT):
        driver.key(key)
    assert driver.ui.over == "distant"
    assert board.camera.sees(PLACES["distant"])


def test_only_legal_places_light_up(driver):
    rims = [(driver.region(name).rect.x - 2, driver.region(name).rect.cy) for name in ("near", "closed")]
    before = [colour_at(driver, rim) for rim in rims]
    driver.lift("pawn")
    assert [colour_at(driver, rim) != was for rim, was in zip(rims, before, strict=True)] == [True, False]


def test_the_screen_learns_where_the_piece_would_land(driver):
    driver.lift("pawn")
    driver.move("near")
    assert driver.ui.over == "near" and driver.shows("A place.")
    driver.move("closed")
    assert driver.ui.over is None


def test_a_near_miss_snaps_in(driver, board):
    place = driver.region("far").rect
    driver.drag("pawn", (place.right + 8, place.cy))
    assert board.log == ["far"]


@pytest.mark.parametrize(("where", "reason"), [("closed", "Not on closed."), ((50, 50), "Not on None.")])
def test_a_refused_drop_says_why(driver, board, where, reason):
    driver.drag("pawn", where)
    assert board.log == [] and driver.shows(reason)
    driver.wait(10)
    assert not driver.shows(reason)


def test_a_panel_shields_the_place_beneath_it(driver, board):
    driver.drag("pawn", driver.region("covered").rect.centre)
    assert board.log == []


@pytest.mark.parametrize(
    "put_back",
    [lambda d: d.key(pygame.K_ESCAPE), lambda d: d.right_click("far"), lambda d: d.click("pawn")],
    ids=["escape", "right click", "second click"],
)
def test_a_piece_can_be_put_back_without_complaint(driver, board, put_back):
    driver.click("pawn")
    put_back(driver)
    assert (driver.ui.held, board.log, driver.shows("Not on")) == (None, [], False)


def test_a_click_can_mean_a_default_while_dragging_still_works(driver, board):
    board.default = lambda: board.log.append("default")
    driver.click("pawn")
    driver.drag("pawn", "near")
    assert board.log == ["default", "near"]


def test_a_piece_that_leaves_the_table_leaves_the_hand(driver, board):
    driver.lift("pawn")
    board.present = False
    driver.move((400, 400))
    driver.drop("far")
    assert board.log == []


def test_input_is_taken_while_a_piece_slides_home(driver, board):
    driver.lift("pawn")
    driver.release("closed")
    assert driver.ui.motion.busy
    driver.drag("pawn", "near")
    assert board.log == ["near"]


def test_the_wheel_turns_the_piece_in_hand_and_otherwise_zooms_about_the_pointer(driver, board):
    spot = board.camera.to_board((400, 300))
    driver.wheel((400, 300), 2)
    zoom = board.camera.zoom
    assert zoom > 1 and board.camera.to_screen(spot) == pytest.approx((400, 300))
    driver.click("pawn")
    driver.wheel((400, 300), -1)
    assert (board.log, board.camera.zoom) == ([-1], zoom)


def test_the_map_pans_by_dragging_and_by_arrows_even_with_a_piece_in_hand(driver, board):
    driver.click("pawn")
    driver.drag((300, 200), (400, 250))
    assert board.camera.centre == pytest.approx((-100, -50))
    driver.key(pygame.K_RIGHT)
    assert board.camera.centre[0] > -100 and driver.ui.held == "pawn"


def test_a_right_click_inspects_until_the_next_click_which_does_nothing_else(driver, board):
    driver.right_click("pawn")
    assert driver.shows("The whole card")
    driver.click("done")
    assert not driver.shows("The whole card") and board.log == []
