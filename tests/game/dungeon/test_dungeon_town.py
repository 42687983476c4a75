"""The homecoming and a settlement, through real mouse and key events."""

import pygame

import engine
from engine.core.decisions import Refusal
from engine.dungeon.careers.figures import sheet_of
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.careers.steps import advancement, fate
from engine.dungeon.terms import Ending, design_of
from engine.dungeon.towns import bot, checks, steps
from engine.dungeon.towns.content import HAPPENINGS, SERVICES
from game.dungeon import reference, words
from game.dungeon.words import towns
from tests.engine.dungeon.town import QUIET, Town
from tests.game.dungeon.mouse_player import tab_to


def sit(driver, town):
    town.loose = True
    driver.app.play(town.match)
    driver.settle()
    return town


def toast(driver):
    return driver.ui.remarks.toast and driver.ui.remarks.toast[0]


def test_a_hero_is_dragged_to_a_building_once_the_party_has_rested(driver):
    town = sit(driver, Town().play(steps.between_adventures(), dice=(6, QUIET)))
    driver.drag("figure:ysolde", "service:smith")
    assert "inn first" in toast(driver)
    driver.key(pygame.K_RETURN)
    driver.drag("figure:ysolde", "service:market")
    assert town.state.towns.stay.inside == ("ysolde", "market") and driver.shows("2 visits left")
    driver.key(pygame.K_BACKSPACE)
    driver.click("party:brannoch")
    driver.click("service:smith")
    assert town.state.towns.stay.inside == ("brannoch", "smith")


def test_cards_are_dragged_to_buy_equip_give_and_sell(driver):
    town = sit(driver, Town().enter().visit("brannoch", "smith"))
    sword = town["brannoch"].hands[0]
    driver.drag("offer:buy:dagger", "slot:hands")
    driver.drag("offer:buy:dagger", "party:ysolde")
    hero, friend = driver.session.match.state.party
    assert "dagger" in map(design_of, hero.hands) and sword in hero.pack
    assert design_of(friend.pack[-1]) == "dagger"
    driver.drag(f"gear:{sword}", "slot:body")
    assert "does not go there" in toast(driver)
    driver.drag(f"gear:{sword}", "party:ysolde")
    driver.click("party:ysolde")
    driver.drag(f"gear:{sword}", "counter")
    assert sword not in hero.items + friend.items and friend.coins > 20
    driver.drag("coins:ysolde", "party:brannoch")
    driver.click("act:share:ysolde:brannoch:5")
    assert friend.coins < 20


def test_a_purchase_by_keyboard_can_be_undone_and_what_is_too_dear_says_so(driver):
    sit(driver, Town(coins=1).enter().visit("brannoch", "market"))
    driver.click("offer:buy:lantern")
    assert "not enough coins" in toast(driver)
    tab_to(driver, "offer:buy:rope")
    driver.key(pygame.K_SPACE)
    driver.key(pygame.K_SPACE)
    assert any(design_of(item) == "rope" for one in driver.session.view.party for item in one.items)
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert [one.coins for one in driver.session.view.party] == [1, 1]


def test_every_service_shows_a_card_for_each_of_its_offers(driver):
    for service in SERVICES:
        town = Town(coins=30)
        town.enlist(ready_sheet("pim").but(status="dead"))
        town.give(town["ysolde"], "unknown_ring", "unknown_potion")
        sit(driver, town.enter().visit("ysolde", service))
        shown = set(driver.ids("offer:"))
        for shelf in driver.ids("shelf:"):
            driver.click(shelf)
            shown |= set(driver.ids("offer:"))
        offered = {f"offer:{one.id}" for one in town.decision.options if one.id == one.piece}
        assert offered and offered <= shown
        assert all(words.option_label(town.decision, one) for one in town.decision.options)


def test_the_homecoming_waits_to_be_read_and_then_injuries_and_improvements_are_chosen(driver):
    town = Town("brannoch")
    town.state.ending = Ending.WON
    town.enlist(ready_sheet("hild").but(experience=3))
    town.play(fate("brannoch"), steps.homecoming(), advancement(), dice=(4, 3, 3))
    sit(driver, town)
    driver.drag("act:lower:shooting", "hero:brannoch")
    assert sheet_of(town.state, "brannoch").injuries[0].what == "shooting"
    assert town.decision.kind == "homecoming" and driver.shows("for an injury")
    driver.key(pygame.K_RETURN)
    driver.click("act:fortune")
    assert sheet_of(town.state, "hild").gained("fortune") and driver.shows("The heroes win")


def test_a_career_ends_on_its_heroes_and_its_last_turn_can_be_replayed(driver):
    match = engine.new_match(
        "dungeon", players=1, seed=1, options={"mode": "career", "heroes": "torvek,sylwen"}
    )
    player = engine.new_bot("dungeon", "adventurer", seed=1)
    while decision := match.decision:
        match.choose("withdraw" if decision.option("withdraw") else player.choose(match.view(0), decision))
    driver.app.play(match)
    driver.settle()
    assert len(driver.ids("hero:")) == 2 and driver.shows("Experience 0")
    driver.click(next(one for one in driver.ids() if "replay" in one))
    driver.key(pygame.K_END)
    driver.settle()
    assert driver.has("party:torvek")


def test_suggest_gives_a_reason_and_is_carried_out(driver):
    town = sit(driver, Town().play(steps.between_adventures(), dice=(1, QUIET)))
    advice = engine.new_bot("dungeon", "adventurer", seed=1).advise(town.match.view(0), town.decision)
    driver.key(pygame.K_s)
    driver.settle()
    assert driver.shows(towns.REASONS[advice.reason])
    driver.key(pygame.K_RETURN)
    assert town.match.record.moves


def test_everything_in_a_settlement_has_words_and_a_rule():
    assert towns.SERVICES.keys() == SERVICES.keys() and towns.HAPPENING_NAMES.keys() == HAPPENINGS.keys()
    assert all(words.refusal_text(Refusal(key)) for key in checks.KEYS)
    assert {one for one in vars(bot).values() if str(one).startswith("town-")} == towns.REASONS.keys()
    assert {reference.topic_of_decision(kind) for kind in towns.ASKS} == {"settlements", "fate"}


def test_barding_is_dragged_on_to_a_mount_and_a_giant_is_hired_at_the_shrine(driver):
    """Monturas: Armadura; Gigantes."""
    town = Town("ysolde", coins=60, giants=True, mounts="outdoors")
    town["ysolde"].skills += ("giant_tamer",)
    (armour,) = town.give(town["ysolde"], "leather_armour")
    sit(driver, town.enter().visit("ysolde", "breeder"))
    driver.click("offer:hire:horse")
    driver.drag(f"gear:{armour}", "gear:horse#ysolde")
    assert town["horse#ysolde"].body == (armour,)
    sit(driver, town.visit("ysolde", "shrine"))
    driver.click("offer:hire:tree_giant")
    assert town["tree_giant"].owner == "ysolde" and driver.has("gear:tree_giant")


def test_a_career_asks_before_it_ends_with_experience_unspent(driver):
    town = Town("brannoch")
    town.enlist(ready_sheet("hild").but(experience=3))
    sit(driver, town.enter().visit("brannoch", "market"))
    driver.click("act:done")
    assert driver.shows("still unspent: Hild") and driver.has("dialog:no")
