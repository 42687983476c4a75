"""A replayed part must be indistinguishable from one that is drawn afresh."""

import pygame
import pytest

from art.paths import box
from game.ui import Rect
from game.ui.ration import Ration
from game.ui.sprites import Sprites, blank, stretching
from tests.game.driver import Driver
from tests.game.ui.replaying import Stale, check_replays
from tests.game.ui.test_drawing import Sketch

A, B, C = (Rect(100 + 200 * index, 100, 120, 60) for index in range(3))


def square(pen, colour):
    pen.fill(box(-10, -10, 20, 20), colour)


class Watch:
    """A ration's clock, which the test winds."""

    now = 0.0

    def __call__(self):
        return self.now


def test_a_part_is_drawn_again_only_when_the_pointer_or_a_click_concerns_it(tmp_path):
    drawn, clicks = [], []

    def inside(ui):
        drawn.append(1)
        ui.button("a", A, f"Clicked {len(clicks)}", lambda: clicks.append(1), key=pygame.K_a)
        return "result"

    def draw(ui):
        assert ui.part("part", None, lambda: inside(ui)) == "result"
        ui.button("b", B, "B")
        ui.button("c", C, "C")

    with Driver(tmp_path, screen=Sketch(draw)) as driver:
        driver.hover("b")
        driver.hover("c")
        assert len(drawn) == 1 and driver.shows("Clicked 0")
        driver.move("a")
        assert len(drawn) == 2
        driver.click("a")
        driver.move("b")
        driver.key(pygame.K_a)
        assert driver.shows("Clicked 2")


def test_nested_parts_follow_dragging_scrolling_gliding_the_clock_and_a_dialog(tmp_path):
    state = {"goal": A.centre, "asking": False}

    def rows(ui):
        with ui.scroll("list", Rect(100, 300, 200, 100), 400) as page:
            for index, row in enumerate(page.rows(8)):
                ui.button(f"row:{index}", row, str(index), lambda: state.update(asking=True))

    def dialog(ui):
        if state["asking"]:
            ui.modal(lambda: state.update(asking=False))

    def table(ui):
        parts = {
            "piece": lambda: ui.draggable(
                "piece", C, lambda at: ui.pill("Piece", at), ["b"], lambda _b: state.update(goal=B.centre)
            ),
            "place": lambda: ui.target("b", B),
            "caption": lambda: ui.text(f"{ui.held} over {ui.over}", (100, 250)),
            "glider": lambda: ui.pill("Glider", ui.motion.glide("glider", state["goal"])),
            "rows": lambda: rows(ui),
        }
        for name, draw in parts.items():
            ui.part(name, None, draw)

    def draw(ui):
        ui.part("table", None, lambda: table(ui))
        ui.part("clock", None, lambda: ui.text(f"{ui.now:.2f}", (100, 500)))
        ui.part("dialog", None, lambda: dialog(ui))

    with check_replays(Driver(tmp_path, screen=Sketch(draw), animation="normal")) as driver:
        driver.lift("piece")
        driver.move("b")
        assert driver.shows("piece over b")
        driver.drop("b")
        driver.click("row:7")
        assert driver.ids() == ["outside"]
        driver.key(pygame.K_ESCAPE)
        assert driver.has("piece")


def test_the_comparison_finds_a_key_that_leaves_something_out(tmp_path):
    colour = ["#ff0000"]
    screen = Sketch(lambda ui: ui.part("part", None, lambda: ui.fill(A, colour[0])))
    with check_replays(Driver(tmp_path, screen=screen)) as driver:
        colour[0], driver.ui.dirty = "#0000ff", True
        with pytest.raises(Stale, match="pixels"):
            driver.frame()


@pytest.fixture
def hurried(tmp_path):
    """A patient part in a live window, whose frames are as late as `state` says before they reach it."""
    state, clock = {"colour": "#ff0000", "x": 100, "delay": 0.0}, Watch()

    def inside(ui):
        ui.paint(square, state["colour"], at=(state["x"], 100), size=20)
        ui.button(state["colour"], B, "", lambda: state.update(clicked=state["colour"]))

    def draw(ui):
        clock.now += state["delay"]
        ui.part("part", (state["colour"], state["x"]), lambda: inside(ui), patient=True)

    with Driver(tmp_path, screen=Sketch(draw), size=(1920, 1080)) as driver:
        driver.ui.ration = Ration(True, clock)
        state.update(colour="#0000ff", x=150, delay=0.02)
        driver.app.draw()
        yield driver, state


def colours(driver):
    shown = (driver.app.display.surface.get_at((x, 100))[:3] for x in (100, 150))
    return [colour for colour in shown if 255 in colour]


def test_a_patient_part_lets_late_frames_go_by_but_not_for_ever(hurried):
    driver, _state = hurried
    assert colours(driver) == [(255, 0, 0)] and driver.ui.dirty
    for _frame in range(8):
        driver.frame()
        assert len(colours(driver)) == 1
    assert colours(driver) == [(0, 0, 255)] and not driver.ui.dirty


def test_a_click_never_meets_the_buttons_of_a_part_that_lags(hurried):
    driver, state = hurried
    assert driver.has("#ff0000")
    driver.press(B.centre)
    assert driver.ui.gestures.pressed == "#0000ff"
    driver.release(B.centre)
    assert state["clicked"] == "#0000ff"


def test_nothing_lags_when_the_screen_passes_to_another_player(hurried):
    driver, _state = hurried
    driver.ui.forget_gestures()
    driver.frame()
    assert colours(driver) == [(0, 0, 255)]


def test_work_that_is_put_off_takes_the_spare_time_and_is_never_starved():
    clock, done = Watch(), []
    ration = Ration(True, clock)

    def steps():
        while True:
            clock.now += 0.003
            done.append(1)
            yield

    def frame(seconds):
        ration.begin_frame()
        ration.put_off(steps())
        clock.now += seconds
        ration.end_frame(seen=True)
        return len(done)

    assert frame(0.003) == 2
    assert [frame(0.02) for _frame in range(5)] == [2, 2, 2, 3, 4]


def test_a_sprite_that_is_replayed_is_not_forgotten():
    sprites = Sprites(budget=400)
    kept = sprites.get("kept", lambda: blank((10, 10)))
    for frame in range(5):
        sprites.begin_frame((100, 100), shown=[kept])
        sprites.get(frame, lambda: blank((10, 10)))
    assert sprites.find("kept") is kept and sprites.find(0) is None


def test_stretching_in_steps_gives_the_picture_that_stretching_at_once_does():
    picture = pygame.image.frombuffer(bytes(range(251)) * 4 * 400, (400, 251), "BGRA").premul_alpha()
    stretched = blank((700, 500))
    assert len(list(stretching(picture, stretched))) > 2
    at_once = pygame.transform.smoothscale(picture, (700, 500))
    assert pygame.image.tobytes(stretched, "RGBA") == pygame.image.tobytes(at_once, "RGBA")
