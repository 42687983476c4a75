"""The proofreader finds each kind of fault when one is planted, and none on the first screens."""

import pygame
import pytest

import engine
from art.palette import RED
from art.paths import box
from game import catalog
from game.languages import speak
from game.ui import Rect
from game.ui.sprites import Sprites
from game.words import LANGUAGES, _
from tests.benchmarks.sweep import Sweep
from tests.game.driver import Driver
from tests.game.proofreader import Proofreader

WORDS = "A rather long line of words"


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    speak("en")


def clipped(ui):
    with ui.clip(Rect(0, 0, 150, 400)):
        ui.text(WORDS, (100, 100))


def spilling(ui):
    ui.fill(Rect(110, 70, 160, 50), RED)
    ui.text(WORDS, (190, 100), align=0.5)


def at_the_rim_of_a_list(ui):
    """The rim is tried at every pixel of the line's height."""
    for row in range(20):
        with ui.clip(Rect(0, 40 * row, 400, 14 + row)):
            ui.fill(Rect(0, 40 * row, 400, 40), RED)
            ui.text(WORDS, (100, 40 * row + 20))


def overlapping(ui, covered=False):
    ui.text(WORDS, (100, 100))
    if covered:
        ui.fill(Rect(120, 70, 300, 50), RED)
    ui.text("Other words", (140, 103))


def on_a_fading_ground(ui, drop):
    ground = pygame.Surface((400, 160), pygame.SRCALPHA)
    ground.fill((0, 0, 0, 225 - drop))
    ground.fill((0, 0, 0, 225), (0, 0, 205, 160))
    ui.blit(ground, (0, 0))
    ui.text(WORDS, (190, 100), align=0.5)


def miniature(pen, ground):
    pen.fill(box(-100, -30, 200, 60), ground)
    pen.text(WORDS, 0, 0, 9, align=0.5)


def in_a_field(ui, value="", placeholder=""):
    ui.text_input("field", Rect(50, 50, 120, 40), value, print, placeholder=placeholder)


def in_italian(ui, message, times=1):
    speak("it")
    for _time in range(times):
        message = _(message)
    ui.text(message, (100, 100))


@pytest.mark.parametrize(
    ("draw", "kinds"),
    [
        (lambda ui: ui.label(WORDS, Rect(50, 50, 400, 30)), set()),
        (lambda ui: ui.label(WORDS, Rect(50, 50, 110, 24)), {"cut"}),
        (lambda ui: ui.label(WORDS, Rect(50, 50, 110, 30)), set()),
        (lambda ui: ui.text(WORDS, (1500, 100)), {"clipped"}),
        (lambda ui: ui.text(WORDS, (100, 100), 12), {"small"}),
        (lambda ui: ui.text("<El>Enano", (100, 100)), {"directive"}),
        (lambda ui: ui.paint(miniature, RED, at=(200, 200), size=200, alpha=0.6), set()),
        (lambda ui: ui.paint(miniature, "#00000000", at=(200, 200), size=200, alpha=0.6), {"small"}),
        (lambda ui: ui.caption(WORDS, Rect(50, 50, 110, 32)), set()),
        (lambda ui: ui.caption(WORDS, Rect(50, 50, 60, 32)), {"cut"}),
        (lambda ui: ui.heading(WORDS, Rect(50, 50, 250, 24), note="4 spells"), set()),
        (lambda ui: ui.heading(WORDS, Rect(50, 50, 200, 24), note="4 spells"), {"cut"}),
        (at_the_rim_of_a_list, set()),
        (lambda ui: ui.button("duel", Rect(50, 50, 110, 48), "Sfida Giocatore 2"), set()),
        (lambda ui: ui.button("duel", Rect(50, 50, 110, 32), "Sfida Giocatore 2"), {"cut"}),
        (clipped, {"clipped"}),
        (spilling, {"spills"}),
        (overlapping, {"overlap"}),
        (lambda ui: overlapping(ui, covered=True), set()),
        (lambda ui: on_a_fading_ground(ui, 20), set()),
        (lambda ui: on_a_fading_ground(ui, 80), {"spills"}),
        (lambda ui: in_a_field(ui, value=WORDS), set()),
        (lambda ui: in_a_field(ui, placeholder=WORDS * 2), {"cut"}),
        (lambda ui: in_italian(ui, WORDS), {"untranslated"}),
        (lambda ui: in_italian(ui, "{who}: {what}"), set()),
        (lambda ui: in_italian(ui, "{who} waits"), {"untranslated"}),
        (lambda ui: in_italian(ui, "New game", times=2), set()),
    ],
)
def test_planted_faults_are_found(tmp_path, draw, kinds):
    with Driver(tmp_path) as driver, Proofreader().reading() as reader:
        driver.ui.sprites = Sprites()
        driver.ui.frame(driver.app.display.surface, 0.8, draw)
        assert {fault.kind for fault in reader.faults(driver.ui)} == kinds


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", engine.games())
def test_the_menu_and_the_first_table_read_cleanly(tmp_path, game, language):
    speak(language)
    sweep = Sweep(game, language)
    with sweep.reader.reading(), sweep.driver(tmp_path, (1280, 720)) as driver:
        driver.click(f"title:game:{game}")
        driver.click("title:new")
        driver.app.play(engine.new_match(game, 1, 1, catalog.entry(game).quick_options))
        driver.settle()
    assert sweep.frames > 3 and not sweep.faults
