"""Watching the day, and the choices that it brings."""

import pygame

from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import TERRAIN, tile_of
from engine.realm.content import CONTENT
from engine.realm.terms import Period, Terrain
from game.habits import Answer
from tests.engine.realm.scene import Scene
from tests.game.realm.walks import begin_without_waiting, woodland_walk


def test_the_map_shows_each_step_only_when_it_gets_there(table):
    scene = Scene("amazon", strict=False)
    start, *walk = woodland_walk(scene.state.board, 3)
    driver = table(scene.put("amazon", start).birdsong(), animation="normal")
    driver.click(f"clearing:{walk[-1]}")
    begin_without_waiting(driver)
    playback, shown = driver.app.screen.table.playback, []
    while not driver.has("plan:begin"):
        shown.append((playback.view.day, playback.view.individuals["amazon"].place))
        driver.wait(0.2)
    assert list(dict.fromkeys(shown)) == [(1, place) for place in (start, *walk)]


def test_the_day_can_be_skipped(table):
    driver = table(Scene("amazon", strict=False).birdsong(), animation="normal")
    driver.click("activity:hide")
    begin_without_waiting(driver)
    assert driver.shows("Monster Roll")
    driver.key_down(pygame.K_SPACE)
    assert driver.shows("Day 2")
    assert driver.has("plan:begin")


def test_search_cards_show_exact_odds(table):
    """7.5.4: with the higher of two dice, Locate finds a site on a 4 (7/36) and nothing on 5-6 (20/36)."""
    driver = table(Scene("amazon").day(amazon=["search"]))
    assert driver.shows("Discover sites here")
    assert driver.shows("19%")
    assert driver.shows("56%")


def test_an_ordinary_search_has_no_pass_button(table):
    """4.2.4d: a recorded Search must be done."""
    driver = table(Scene("amazon").day(amazon=["search"]))
    assert set(driver.ids("option:")) == {f"option:{option.id}" for option in driver.session.decision.options}
    assert not driver.has("option:pass")


def test_a_search_can_be_passed_at_a_door_too_strong(table):
    """4.2.4d, 7.5.5d.2: the Amazon has no Tremendous chit to open the Vault with."""
    scene = Scene("amazon")
    scene.site("vault", "crag", "amazon")
    driver = table(scene.day(amazon=["search"]))
    driver.click("option:pass")
    assert (scene.state.day, scene.events(e.Searched)) == (2, [])


def test_rolling_a_one_offers_every_result(table):
    scene = Scene("amazon").day(6, 1, 1, amazon=["search"])
    driver = table(scene)
    driver.click(f"option:peer:{scene['amazon'].place}")
    driver.click("option:result:hidden_enemies")
    assert [event.result for event in scene.events(e.ResultChosen)] == ["hidden_enemies"]


def test_from_a_mountain_a_lit_clearing_is_peered_into(table):
    """7.5.4b."""
    peak = next(place for place, terrain in TERRAIN.items() if terrain is Terrain.MOUNTAIN)
    scene = Scene("amazon").put("amazon", peak).day(6, 6, 6, amazon=["search"])
    driver = table(scene)
    afar = next(
        o.place for o in scene.decision.options if o.verb == "peer" and tile_of(o.place) != tile_of(peak)
    )
    driver.click(f"clearing:{afar}")
    assert [event.place for event in scene.events(e.Searched)] == [afar]


def test_looting_shows_its_odds_and_cost(table):
    """7.5.5c, 7.5.5d.1: three things are reached on 9 rolls in 36, and the Cairns tire the looter."""
    scene = Scene("amazon")
    scene.site("cairns", "crag", "amazon")
    scene.pile("cairns", "helmet#4", "shield#4", "lost_keys")
    driver = table(scene.day(amazon=["search"]))
    assert driver.has("option:loot:cairns")
    assert driver.shows("25%")
    assert driver.shows("Each try fatigues one asterisk.")


def test_a_clearing_tells_what_its_chits_can_call(table):
    """3.1.3: Bones in a mountain tile calls Trolls or Giants only on the rolls of their rows."""
    scene = Scene("amazon").put("amazon", "crag.4").map_chits("crag", "bones_m")
    scene.state.map_chits["bones_m"].public = True
    driver = table(scene.birdsong())
    driver.click("hint:close")  # it lies over the clearing
    driver.hover("clearing:crag.6")
    assert driver.shows("calls Giant")
    assert driver.shows("Monsters come")


def test_a_stack_spreads_and_gathers(table):
    scene = Scene("amazon", natives=True)
    inn = scene["amazon"].place
    driver = table(scene.birdsong())
    driver.click(f"stack:{inn}:rogues")
    assert len(driver.ids("denizen:")) == 8
    driver.click(f"stack:{inn}:rogues")
    assert not driver.ids("denizen:")


def test_sixteen_characters_at_the_inn_do_not_cover_each_other(table):
    scene = Scene(*CONTENT.characters).birdsong()
    driver = table(scene)
    driver.click("curtain")
    places = [driver.region(token).rect.inset(1) for token in driver.ids("token:")]
    assert len(places) == 16
    assert not any(a.overlaps(b) for index, a in enumerate(places) for b in places[:index])


def test_a_death_is_explained_before_the_restart(table):
    driver = table(Scene("amazon", strict=False).birdsong())
    driver.session.set_answer(0, Ask.MIDNIGHT, Answer.ASK)
    driver.click("plan:begin")
    driver.click("option:suicide")
    driver.click("dialog:yes")
    assert driver.shows("The Amazon gave up.")
    assert driver.ids() == ["outside", driver.ids()[1], "death:replay", "death:close"]
    driver.click("death:close")
    assert driver.session.decision.kind == Ask.CHARACTER


def test_the_game_ends_by_agreement(table):
    """9.2.1."""
    driver = table(Scene("amazon").birdsong())
    driver.click("menu")
    driver.click("menu:end")
    driver.click("dialog:yes")
    assert driver.app.screen.table.playback.view.period is Period.OVER


def test_each_person_meets_one_curtain_a_day_and_plans_stay_secret(table):
    scene = Scene("amazon", "captain", "dwarf", strict=False).birdsong()
    driver, curtains = table(scene, animation="normal"), []
    for _ in range(3):
        curtains.append(driver.session.curtain)
        driver.click("curtain")
        assert not driver.ids("phase:")
        driver.click("activity:hide")
        driver.click("activity:blank")
        begin_without_waiting(driver)
    playback = driver.app.screen.table.playback
    while not driver.has("curtain"):
        assert playback.view.own is None
        assert not driver.shows("To come")
        driver.wait(0.5)
    assert (curtains, driver.session.curtain, scene.state.day) == ([0, 1, 2], 0, 2)


def test_what_a_search_shows_is_seen_only_while_peek_is_held(table):
    """7.5.4c: clues are a secret look."""
    scene = Scene("amazon", "captain").put("amazon", "crag.4").map_chits("crag", "bones_m")
    driver = table(scene.day(6, 5, 5, amazon=["search", "search"]))
    driver.click("option:peer:crag.4")
    assert not driver.has("chit:bones_m")
    assert not driver.shows("Bones")
    driver.press("peek")
    assert driver.has("chit:bones_m")
    driver.release("peek")
    assert not driver.has("chit:bones_m")
    assert not driver.shows("Bones")


def test_a_turn_does_not_open_with_the_last_one_s_dice(table):
    driver = table(Scene("amazon", "captain", strict=False).birdsong(), animation="normal")
    for finish in (lambda driver: driver.click("plan:begin"), begin_without_waiting):
        driver.click("curtain")
        driver.click("activity:hide")
        finish(driver)
    playback, openings = driver.app.screen.table.playback, {}
    while not driver.has("curtain"):
        if playback.beat and isinstance(playback.beat.event, e.TurnBegan):
            openings[playback.beat.event.who] = type(playback.roll.event)
        driver.wait(0.1)
    assert openings == {"amazon": e.MonstersRolled, "captain": e.MonstersRolled}
