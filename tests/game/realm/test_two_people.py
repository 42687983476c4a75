"""Two people at one screen: what the curtain tells them, and dealing with each other."""

import pygame

from game.ui import remarks
from game.ui.notes import draw_toast
from tests.engine.realm.scene import Scene


def about_to_deal():
    scene = Scene("amazon", "dwarf", strict=False)
    return scene.day(amazon=["blank", "blank"]).until("rearrange", "amazon")


def plan_a_search(driver):
    driver.session.choose_many(["add:search", "done"])
    driver.ui.dirty = True
    driver.frame()
    driver.settle()


def test_the_curtain_says_what_it_hides_and_when_it_is_over(table):
    driver = table(Scene("amazon", "dwarf", strict=False).birdsong())
    for name in ("Amazon", "Dwarf"):
        assert driver.shows(f"The {name} plans day 1 in secret.") and not driver.shows("may look again")
        driver.click("curtain")
        plan_a_search(driver)
    assert driver.session.viewer is None and driver.shows("Everyone may look again.")


def test_a_belonging_dropped_on_a_companion_opens_a_deal_for_it(table, monkeypatch):
    """7.2.1a. The call to look again keeps clear of the switch that paused the game."""
    toasts = []
    monkeypatch.setattr(remarks, "draw_toast", lambda *args: toasts.append(draw_toast(*args)) or toasts[-1])
    scene = Scene("amazon", "dwarf", strict=False).birdsong()
    helmet = next(item for item in scene["amazon"].belongings if item.startswith("helmet"))
    driver = table(scene)
    driver.click("curtain")
    driver.click("pause:deal")
    plan_a_search(driver)
    driver.click("curtain")
    driver.click("plan:follow")
    driver.click("follow:amazon")
    driver.key(pygame.K_RETURN)
    assert driver.shows("click a companion to deal")
    assert driver.shows("may look again") and driver.shows("Paused to")
    assert toasts[-1].bottom < driver.region("pause:deal").rect.y
    driver.drag(f"item:{helmet}", "tray:deal:dwarf")
    assert driver.shows("The Amazon goes over the deal in secret.") and not driver.shows("may look again")
    assert scene.state.deal["amazon"].items == [helmet]


def test_whoever_is_asked_for_too_much_gold_is_told(table):
    """7.2.1a: the asker cannot see the purse."""
    scene = about_to_deal()
    scene["dwarf"].gold = 22
    driver = table(scene.choose("deal:dwarf"))
    for button in ("curtain", "deal:gold:dwarf:25", "market:offer", "market:hear", "curtain"):
        driver.click(button)
    assert driver.shows("asked for 25 gold, but can pay only 22")
    driver.click("deal:gold:dwarf:-5")
    assert not driver.shows("can pay only")


def test_runes_promise_no_spell_to_one_without_magic(table):
    """7.5.6: a spell is learned only with a Magic chit of its type."""
    for character, futile in (("amazon", True), ("wizard", False)):
        scene = Scene(character, strict=False)
        scene.site("altar", "cliff", character)
        driver = table(scene.day(**{character: ["search"]}).until("search"))
        assert driver.shows("Reading Runes") and bool(driver.shows("you can learn no spell")) is futile
