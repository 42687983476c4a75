"""The sweep's ways to the screens that neither the menus nor a random game are sure to show."""

import pygame

import engine
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.careers.steps import advancement, fate
from engine.dungeon.terms import Ending
from engine.dungeon.towns import steps
from engine.dungeon.towns.content import SERVICES
from tests.engine.dungeon.town import QUIET, Town

MOST_NOTCHES = 5  # in one turn of the wheel: less than any list is tall


def title(driver, game, *presses):
    driver.app.to_title()
    driver.app.screen.game = game
    driver.settle()
    for name in presses:
        driver.click(name)


def sit(driver, match):
    driver.app.play(match)
    driver.settle()


def scroll_through(driver):
    """Every list, to its end."""
    for name in [name for name in driver.ui._scrolls if driver.has(f"{name}:bar")]:
        before = None
        while driver.has(name) and before != (before := driver.ui._scrolled(name)):
            driver.region(name).on_wheel(-MOST_NOTCHES)
            driver.ui.dirty = True
            driver.settle()


def press_each(driver, *prefixes, then=scroll_through):
    """Also those that pressing brings."""
    pressed = set()
    while name := next(
        (one for one in driver.ids() if one.startswith(prefixes) and one not in pressed), None
    ):
        pressed.add(name)
        if driver.region(name).on_click and driver.reach(name):
            driver.click(name)
            then(driver)


def options(driver, game):
    title(driver, game, "title:new")
    press_each(driver, "preset:", then=lambda _driver: None)
    press_each(driver, "options-tab:")


def packs(driver, game):
    title(driver, game, "title:packs", "packs:example", "pack:0:remove", "dialog:no", "back", "title:new")
    title(driver, game, "title:packs", "pack:0:remove", "dialog:yes")


def results(driver):
    """Of the game that has just ended."""
    for name in ("continue", "returning:done"):
        if driver.has(name):
            driver.click(name)
    assert driver.has("score:menu"), f"no score among {driver.ids()}"
    press_each(driver, "score:seat:", "page:")
    for there, back in (("returning:open", "returning:done"), ("score:map", "score:back")):
        if driver.has(there):
            driver.click(there)
            driver.click(back)
    for door, tabs in (("score:chart", "chart:measure"), ("score:hall", "hall:league")):
        if driver.has(door) and not driver.region(door).disabled:
            driver.click(door)
            press_each(driver, tabs)
            driver.click("back")
    if driver.has("score:replay") and not driver.region("score:replay").disabled:
        driver.click("score:replay")
        driver.key(pygame.K_END)


def heroes(driver):
    title(driver, "dungeon", "page:roster", "roster:new")
    for calling in ("warrior", "mage"):
        for name in ("step:race", "step:profession", f"profession:{calling}"):
            driver.click(name)
        for step in driver.ids("step:")[2:]:
            driver.click(step)
            press_each(driver, "tab:")
            driver.click("hero:suggest")
    for name in ("hero:rest", "hero:finish", "roster:copy", "roster:retire", "roster:delete", "dialog:no"):
        driver.click(name)
    for name in ("roster:export", "roster:import"):
        driver.click(name)
        driver.app.pop()
        driver.settle()
    title(driver, "dungeon", "title:new", "start")
    scroll_through(driver)


def editor(driver):
    title(driver, "dungeon", "page:editor", "shelf:blank")
    title(driver, "dungeon", "page:editor", f"shelf:copy:{list(ADVENTURES)[-1]}")
    press_each(driver, "tray:")
    screen = driver.app.screen
    for piece in {(one.sort, type(one.part)): one for one in screen.work.pieces}.values():
        screen.hand.select(piece)
        driver.ui.dirty = True
        driver.settle()
    driver.click("editor:story")
    press_each(driver, "story:mission:", "story:faction:", "story:timed")
    for name in ("story:done", "editor:share"):
        driver.click(name)
    title(driver, "dungeon", "page:editor", "shelf:open")


def towns(driver):
    def visit(town):
        town.loose = True
        sit(driver, town.match)

    for roll in (1, 4, 6):
        visit(Town().play(steps.between_adventures(), dice=(roll, QUIET)))
    for service in SERVICES:
        town = Town("brannoch", "ysolde", "hild", "torvek", coins=60, giants=True, mounts="outdoors")
        town.enlist(ready_sheet("pim").but(status="dead"))
        town.give(town["ysolde"], "unknown_ring", "unknown_potion")
        visit(town.enter().visit("ysolde", service))
        scroll_through(driver)
        press_each(driver, "shelf:")
    town = Town("brannoch")
    town.state.ending = Ending.WON
    town.enlist(ready_sheet("hild").but(experience=3))
    visit(town.play(fate("brannoch"), steps.homecoming(), advancement(), dice=(4, 3, 3)))
    driver.drag("act:lower:shooting", "hero:brannoch")
    driver.key(pygame.K_RETURN)


def campaign(driver):
    sit(driver, engine.new_match("dungeon", 1, 1, {"mode": "campaign", "party": 5}))
    driver.click("book:close")
    press_each(driver, "place:", then=lambda _driver: None)


def bands(driver):
    sit(driver, engine.new_match("dungeon", 1, 1, {"mode": "campaign", "party": 5}))
    driver.click("book:close")
    driver.click("split")
    for hero in driver.session.view.party[1:]:
        driver.click(f"split:{hero.id}")
    for name in ("split:close", "act:camp"):
        driver.click(name)


def dark_player(driver):
    for kind in ("standard", "classic"):
        sit(driver, engine.new_match("dungeon", 2, 1, {"dark_player": kind, "party": 3}))
        scroll_through(driver)


TOURS = {"dungeon": (heroes, editor, towns, campaign, bands, dark_player)}
