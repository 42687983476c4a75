"""Planning a day with magic: enchanting, flying, changed shapes, the familiar, and phases as they come."""

import pygame

from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import CLEARINGS, tile_of
from engine.realm.day import plans
from engine.realm.terms import FOREST, Activity
from game.realm.board.lens import USUAL_ZOOM
from tests.engine.realm.magic.test_servants import BAT, with_a_bat
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.natives.company import INN
from tests.game.realm.mouse_player import MousePlayer


def recorded(driver, name):
    return [(phase.activity, phase.target or phase.at) for phase in driver.session.view.owned[name].plan]


def two_tiles_away(scene):
    board = scene.state.board
    return next(tile for tile in CLEARINGS if len(plans.flight(board, INN, tile)) == 2)


def sorceror_with_mist():
    scene = Wizardry("sorceror", strict=False).colour("sorceror", "MAGIC IV5*")
    return scene.bewitch("sorceror", "melt_into_mist", "MAGIC IV3*", "sorceror", inert=True)


def witch_with_broom():
    return Wizardry("witch", strict=False).bewitch("witch", "broomstick", "MAGIC V6*", "witch")


def test_the_first_enchant_phase_is_meditation(table):
    """7.10.1."""
    driver = table(Wizardry("sorceror").birdsong())
    driver.click("activity:enchant")
    assert driver.shows("Meditate") and driver.shows("only meditation")
    driver.click("activity:enchant")
    assert recorded(driver, "sorceror") == [(Activity.ENCHANT, None)] * 2
    assert not driver.shows("only meditation")


def test_the_wingless_must_ask_for_fly_and_are_warned(table):
    """6.2.4e: any activity may be recorded. 7.10.1: only those with Magic chits enchant."""
    driver = table(Wizardry("amazon").birdsong())
    assert not driver.has("activity:fly")
    driver.click("activities:all")
    assert not driver.has("activity:enchant")
    driver.drag("activity:fly", f"clearing:{INN}")
    assert recorded(driver, "amazon") == [(Activity.FLY, tile_of(INN))]
    assert driver.shows("nothing to fly with")


def test_a_token_dropped_on_a_tile_flies_there(table):
    """7.3.3a-b: one tile a phase, and each of its clearings is as likely."""
    scene = witch_with_broom()
    goal = two_tiles_away(scene)
    driver = table(scene.birdsong())
    driver.click("map:all")
    driver.lift("me")
    driver.frame()
    driver.drop(f"hex:{goal}")
    assert [activity for activity, _tile in recorded(driver, "witch")] == [Activity.FLY] * 2
    assert driver.shows(f"{1 / len(CLEARINGS[goal]):.0%}")
    driver.drag("me", f"clearing:{CLEARINGS[goal][0]}")
    assert driver.shows("depends on the clearing in which you land")
    driver.click("remove:2")
    driver.click("plan:begin")
    assert [tile_of(clearing) for clearing in scene.told(e.Landed, "clearing")] == [goal]
    assert driver.reach("me")


def test_one_click_melts_the_sorceror_at_the_start_of_his_turn(table):
    """4.6.7h.5. Mist takes hidden paths that he has not discovered."""
    scene = sorceror_with_mist()
    start, path = next(
        (place, road)
        for place, roads in scene.state.board.roads.items()
        for road in roads
        if road.kind == "path"
    )
    driver = table(scene.at(start).birdsong())
    assert driver.has(f"venture:{path.to}")
    driver.click(driver.ids("wake:")[0])
    assert not driver.has(f"venture:{path.to}")
    driver.drag("me", f"clearing:{path.to}")
    driver.click("plan:begin")
    assert scene.told(e.Transmorphized, "form")[0] == "mist"
    assert (scene["sorceror"].place, scene.state.day, scene.decision.kind) == (path.to, 2, Ask.PLAN)


def test_a_waking_can_be_called_off(table):
    """4.6.9c: mist cannot search."""
    scene = sorceror_with_mist()
    driver = table(scene.birdsong())
    driver.click("activity:search")
    driver.click(driver.ids("wake:")[0])
    assert driver.shows("will be wasted")
    driver.click(driver.ids("wake:")[0])
    assert not driver.shows("will be wasted")
    driver.click("plan:begin")
    assert scene.decision.kind == Ask.SEARCH and not scene.events(e.Energized)


def test_an_empty_evening_stops_only_for_those_who_mean_to_cast(table):
    scene = Wizardry("sorceror", strict=False).teach("sorceror", "melt_into_mist")
    driver = table(scene.colour("sorceror", "MAGIC IV5*").birdsong())
    driver.click("plan:begin")
    assert scene.state.day == 2
    driver.click("pause:cast")
    driver.click("plan:begin")
    assert (scene.state.day, scene.decision.kind) == (2, Ask.ENCOUNTER)


def test_the_familiar_follows_until_it_is_sent_scouting(table):
    """6.2.5: it can only Move and Peer."""
    driver = table(Wizardry("witch", familiar=True).birdsong())
    driver.click("guide:familiar#witch")
    assert driver.shows("Follows the Witch")
    assert driver.ids("activity:") == ["activity:move", "activity:peer", "activity:blank"]
    driver.click("activity:peer")
    assert recorded(driver, "familiar#witch") == [(Activity.PEER, None)]


def test_the_crystal_ball_peers_into_the_clearing_it_is_dropped_on(table):
    """7.5.4i. Reordering the day keeps the clearing."""
    scene = Wizardry("wizard").give("wizard", "crystal_ball")
    there = scene.state.board.roads[INN][0].to
    driver = table(scene.birdsong())
    driver.drag("activity:peer", f"clearing:{there}")
    driver.drag("activity:hide", "slot:0")
    assert recorded(driver, "wizard") == [(Activity.HIDE, None), (Activity.PEER, there)]


def test_the_timeless_jewel_chooses_each_phase_as_it_comes(table):
    scene = Wizardry("amazon", "captain", strict=False).give("amazon", "timeless_jewel")
    there = scene.state.board.roads[INN][0].to
    driver = table(scene.day())
    driver.drag("me", f"clearing:{there}")
    assert scene["amazon"].place == there
    assert driver.shows("4 phases left")  # 6.2.2: her Stamina paid for the move
    driver.drag("activity:hide", "slot:next")
    assert driver.shows("3 phases left")
    driver.key(pygame.K_RETURN)
    phases = [event.phase.activity for event in scene.events(e.PhaseBegan) if event.who == "amazon"]
    assert phases == [Activity.MOVE, Activity.HIDE]


def test_the_spell_book_opens_from_the_keyboard(table):
    driver = table(Wizardry("sorceror").teach("sorceror", "transform").birdsong())
    driver.key(pygame.K_b)
    assert driver.has("book:close")


def test_an_absorbed_bat_is_woken_and_flies(table):
    """4.6.7h.5, 7.3.3e: a flying form cannot use roads, so a click on a clearing means its tile."""
    scene = Wizardry("witch_king", strict=False).colour("witch_king", "MAGIC V4*")
    scene.bewitch("witch_king", "absorb_essence", "MAGIC V3*", "giant_bat#1", inert=True)
    driver = table(scene.birdsong())
    driver.click(driver.ids("wake:")[0])
    driver.click("clearing:deep_woods.1")
    assert recorded(driver, "witch_king") == [(Activity.FLY, "deep_woods")]
    driver.click("plan:begin")
    assert tile_of(scene["witch_king"].place) == "deep_woods"


def test_the_flying_carpet_is_woken_for_a_flight(table):
    """7.3.3h."""
    scene = Wizardry("sorceror", strict=False).colour("sorceror", "MAGIC IV5*")
    driver = table(scene.give("sorceror", "flying_carpet").play().until(Ask.PLAN))
    driver.click("wake:flying_carpet")
    driver.drag("activity:fly", "clearing:deep_woods.1")
    driver.click("plan:begin")
    assert scene.told(e.Flew, "wings", "tile") == [("flying_carpet.fly", "deep_woods")]


def test_a_beast_comes_out_of_the_forest_and_walks_the_woods(table):
    """7.3.4, 8.3.8f: to any clearing of the tile, road or no road."""
    scene = Wizardry("sorceror", strict=False).at("deep_woods.1")
    scene.bewitch("sorceror", "transform", "MAGIC VI5*", "sorceror", result="squirrel")
    scene["sorceror"].road, scene["sorceror"].form = FOREST, "squirrel"
    driver = table(scene.birdsong())
    driver.click("clearing:deep_woods.4")
    driver.click("clearing:deep_woods.2")
    assert recorded(driver, "sorceror") == [(Activity.MOVE, "deep_woods.4"), (Activity.MOVE, "deep_woods.2")]
    assert not driver.shows("fail")


def test_a_controlled_bat_has_a_day_of_its_own(table):
    """6.2.5, 7.7.5e."""
    driver = table(with_a_bat().birdsong())
    driver.drag(f"plans:{BAT}", "hex:deep_woods")
    assert recorded(driver, BAT)[-1] == (Activity.FLY, "deep_woods")
    assert not driver.has("activity:trade") and not recorded(driver, "elf")


def test_a_phantasm_enchants_its_masters_chit(table):
    """6.2.5."""
    scene = Wizardry("sorceror", strict=False).bewitch("sorceror", "phantasm", "MAGIC VI5*", "sorceror")
    driver, chit = table(scene.birdsong()), scene.chit("sorceror", "MAGIC IV3*")
    for region in ("guide:phantasm#sorceror", "activity:enchant", "activity:enchant", "plan:begin"):
        driver.click(region)
    driver.drag(f"enchant:{chit}", "zone:colour")
    assert scene.faces("sorceror", "enchanted") == ["MAGIC IV3*"]


def test_someone_who_chooses_as_he_goes_flies_on_and_lands(table):
    """7.3.3a-b."""
    scene = witch_with_broom().give("witch", "timeless_jewel")
    driver = table(scene.day())
    driver.drag("activity:fly", "clearing:deep_woods.1")
    driver.drag("activity:fly", f"clearing:{INN}")
    driver.click("option:done")
    assert scene.told(e.Flew, "tile") == ["deep_woods", tile_of(INN)] and len(scene.events(e.Landed)) == 1


def test_the_camera_closes_in_on_a_character_who_has_just_joined(table):
    scene = Wizardry("amazon", strict=False).day().until(Ask.MIDNIGHT).choose("suicide")
    driver = table(scene)
    MousePlayer(driver).play(until=lambda: scene.decision.kind == Ask.PLAN)
    assert driver.app.screen.table.map.camera.zoom == USUAL_ZOOM


def test_the_spells_to_wake_do_not_hide_their_owner(table):
    scene = sorceror_with_mist()
    driver = table(scene.birdsong())
    card, token = driver.region(driver.ids("wake:")[0]).rect, driver.region("me").rect
    camera = driver.app.screen.table.map.camera
    x, y = camera.centre
    # His centre is left just clear of the column, and so half of him under it.
    dx, dy = token.cx - card.right - 25, token.cy - card.cy - 120
    camera.centre = x + dx / camera.zoom, y + dy / camera.zoom
    driver.click("plan:begin")
    assert scene.state.day == 2 and driver.region("me").rect.x > card.right + 50


def test_with_nothing_to_wake_the_map_is_left_clear(table):
    driver = table(Wizardry("sorceror").teach("sorceror", "transform").birdsong())
    assert not driver.shows("Magic today")
    assert driver.region("pause:cast").rect.y == driver.region("pause:attack").rect.y


def test_a_crowded_tray_still_offers_to_cast(table):
    scene = Wizardry("sorceror", "amazon").teach("sorceror", "transform").birdsong()
    scene.match.notes["open_table"] = True
    driver = table(scene)
    assert driver.region("pause:cast").rect.bottom < driver.region("pause:attack").rect.y


def test_a_click_on_fly_says_what_to_do_next(table):
    driver = table(witch_with_broom().birdsong())
    driver.click("activity:fly")
    assert driver.shows("choose the tile to fly to")


def test_the_crystal_ball_enchants_the_tile_that_it_is_dropped_on(table):
    """7.10.5."""
    scene = Wizardry("wizard", strict=False).give("wizard", "crystal_ball").colour("wizard", "MAGIC II3*")
    driver = table(scene.birdsong())
    driver.click("activity:enchant")
    driver.click("map:all")
    there = f"{two_tiles_away(scene)}.2"
    driver.drag("activity:remote_enchant", f"clearing:{there}")
    driver.click("plan:begin")
    driver.drag(f"enchant:{scene.chit('wizard', 'MAGIC II4*')}", "zone:tile")
    assert scene.state.board.enchanted == {tile_of(there)} != {tile_of(scene["wizard"].place)}
