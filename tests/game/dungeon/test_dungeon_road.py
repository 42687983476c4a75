"""The campaign's screen, through real mouse and key events."""

from dataclasses import replace

import pygame
import pytest

from art.dungeon.atlas import survey
from art.pictograms import pictogram_names
from engine.dungeon.campaign import cards, geography
from engine.dungeon.campaign.content import CARDS, STORY, TERRITORIES
from engine.dungeon.campaign.outlook import outlook
from engine.dungeon.campaign.state import Boat, Finale, Lair
from engine.dungeon.careers import fates
from engine.dungeon.careers.figures import place as place_sheet
from engine.dungeon.careers.figures import sheet_of
from game import catalog, seed_code
from game.dungeon.campaign import chart, looks
from game.dungeon.words import story
from game.dungeon.words.campaign import card_name, place_name
from game.screens.new_game import form_for
from tests.game.driver import Driver
from tests.game.dungeon.mouse_player import answer, new_match, play, tab_to

FAR, FIRST = "pinewatch", STORY.episodes[0]


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    with Driver(tmp_path_factory.mktemp("road")) as driver:
        driver.app.change_settings(hints=False, animation="off")
        yield driver


@pytest.fixture
def quiet(monkeypatch):
    """No die can set off a travel event."""
    monkeypatch.setattr(cards, "modifier", lambda scene: -6)
    monkeypatch.setattr(cards.lairs, "unlock", lambda table, place: None)


def campaign(**changes):
    """At the start of a week. Handing over an item has the week's question put afresh."""
    match = new_match(party=3, mode="campaign")
    if changes:
        match.state.campaign = replace(match.state.campaign, **changes)
        match.choose(next(one.id for one in match.decision.options if one.verb == "drop"))
    return match


def sit(driver, match):
    driver.app.play(match)
    driver.settle()
    if driver.has("book:close"):
        driver.key(pygame.K_RETURN)
    return match.state


def toast(driver):
    return driver.ui.remarks.toast[0]


def test_the_story_has_a_tale_for_every_chapter_and_ending_and_the_map_a_picture_for_every_card():
    assert list(story.CHAPTERS) == [episode.adventure for episode in STORY.episodes]
    assert set(story.ENDINGS) == set(Finale)
    assert set(looks.CARDS) == set(CARDS)
    assert {*looks.CARDS.values(), *looks.TERRAINS.values(), *looks.VERBS.values()} <= pictogram_names()


def test_territories_touch_in_the_painting_where_they_do_in_the_rules():
    """But for the margins at either side."""
    names, centres = list(TERRITORIES), chart.chart(False).centres
    for index, place in enumerate(names):
        lines = [(other, line[len(line) // 2]) for other, line in survey.borders(centres, index)]
        touching = {names[other] for other, (x, _y) in lines if other >= 0 and -30 < x < 1630}
        assert touching == set(geography.neighbours(place)), place


def test_the_campaign_is_chosen_on_the_new_game_screen_and_opens_with_its_prologue(driver):
    driver.app.push(form_for(driver.app, catalog.entry("dungeon")))
    driver.settle()
    assert driver.ids("option:adventure") and not driver.ids("option:week")
    driver.click("preset:campaign")
    assert not driver.ids("option:adventure")
    driver.click("option:week:1")
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert driver.session.view.campaign.winter and driver.shows("Prologue")
    options = seed_code.decode(seed_code.encode(driver.session.match)).options
    assert (options["mode"], options["week"]) == ("campaign", 1)


def test_one_drag_travels_for_as_many_weeks_as_it_foretold(driver, quiet):
    """ "Viajar": one territory a week."""
    state = sit(driver, campaign())
    driver.lift("caravan")
    driver.move(f"place:{FAR}")
    assert driver.shows("2 weeks") and driver.shows("An event:")
    driver.drop(f"place:{FAR}")
    driver.settle()
    assert (state.campaign.place, state.campaign.turn) == (FAR, 2)
    assert driver.has("act:enter")


def test_a_click_plans_and_enter_sets_out(driver, quiet):
    state = sit(driver, campaign())
    driver.click(f"place:{FAR}")
    assert state.campaign.place == STORY.start and driver.shows(f"To {place_name(FAR)}")
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert state.campaign.place == FAR


def test_the_keys_alone_carry_the_party_and_begin_the_adventure(driver, quiet):
    state = sit(driver, campaign())
    tab_to(driver, "caravan")
    driver.key(pygame.K_SPACE)
    tab_to(driver, f"place:{FIRST.place}")
    driver.key(pygame.K_SPACE)
    driver.settle()
    assert driver.shows("Try 1 of 2")
    driver.key(pygame.K_1)
    driver.settle()
    assert state.campaign.outing.adventure == FIRST.adventure and driver.shows("The Toll House")
    assert "chapter 1, The Toll House" in catalog.entry("dungeon").describe(driver.session.view)


def test_the_way_into_an_adventure_can_be_shown_event_by_event(driver, quiet):
    match = campaign()
    match.choose(f"travel:{FIRST.place}")
    sit(driver, match)
    driver.app.change_settings(animation="normal")
    try:
        driver.click("act:delve:story")
        driver.settle()
    finally:
        driver.app.change_settings(animation="off")
    assert driver.has(f"figure:{match.state.party[0].id}") and not driver.has("country")


def test_the_sea_refuses_a_party_on_foot_and_takes_one_with_a_boat(driver, quiet):
    state = sit(driver, campaign())
    driver.drag("caravan", "place:saltmere_bay")
    assert "boat" in toast(driver) and state.campaign.place == STORY.start
    state = sit(driver, campaign(place="saltmere", boat=Boat("merchant_ship", 5, "saltmere")))
    driver.drag("caravan", "place:far_holm")
    driver.settle()
    assert state.campaign.place == state.campaign.boat.place == "far_holm"


def test_boats_go_two_reaches_a_week_downstream_and_one_upstream():
    """ "Ríos navegables"."""
    down = campaign(place="upper_lode", inside=False, boat=Boat("rowing_boat", 2, "upper_lode")).state
    up = campaign(place="lower_lode", inside=False, boat=Boat("rowing_boat", 2, "lower_lode")).state
    assert outlook(down, "lower_lode").arrivals == (1, 1)
    assert outlook(up, "upper_lode").arrivals == (1, 2)


def test_an_event_stops_the_journey_and_shows_its_card_with_the_odds(driver, monkeypatch):
    monkeypatch.setattr(cards, "modifier", lambda scene: 6)
    monkeypatch.setitem(cards.DECKS, "road", ("wolf_pack",))
    state = sit(driver, campaign())
    driver.drag("caravan", f"place:{FAR}")
    driver.settle()
    chance = driver.session.decision.option("course:fight").detail("chance")
    assert driver.shows(card_name("wolf_pack")) and driver.shows(f"{chance}%")
    driver.click("act:epic")
    driver.settle()
    assert state.campaign.outing.kind == "epic" and not driver.has("caravan")


def test_a_card_that_leaves_no_choice_still_waits_to_be_read(driver, monkeypatch):
    monkeypatch.setattr(cards, "modifier", lambda scene: 6)
    monkeypatch.setitem(cards.DECKS, "plain", ("woodcutter",))
    state = sit(driver, campaign())
    driver.click("act:camp")
    driver.settle()
    assert driver.shows(card_name("woodcutter")) and not state.campaign.lairs
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert driver.has(f"lair:{state.campaign.lairs[0].place}")


def test_a_camp_mends_wounds_while_a_danger_draws_nearer(driver, quiet):
    """ "Acampar": two Vitality. "Marcadores de Peligro": one territory a week."""
    match = campaign(dangers=("twinford",), lairs=(Lair("sheepwalk", 3, 50),))
    hero = match.state.party[0]
    hero.wounds = 3
    sit(driver, match)
    assert driver.shows("nearest 2 away") and driver.has("lair:sheepwalk")
    driver.click("act:camp")
    driver.settle()
    assert hero.wounds == 1 and driver.shows("nearest 1 away")


def test_an_item_is_dragged_from_one_pack_to_another(driver):
    state = sit(driver, campaign())
    giver, taker = state.party[:2]
    item = giver.pack[0]
    driver.click("packs")
    driver.drag(f"gear:{item}", f"pack:{taker.id}")
    driver.settle()
    assert item in taker.items and item not in giver.items


def test_an_abandoned_campaign_has_its_ending_its_chart_and_its_replay(driver, quiet):
    state = sit(driver, campaign())
    driver.click("act:camp")
    driver.settle()
    for name in ("menu", "menu:abandon", "dialog:yes"):
        driver.click(name)
        driver.settle()
    assert state.campaign.finale is Finale.ABANDONED and driver.shows("The Road Home")
    driver.click("score:replay")
    driver.settle()
    assert driver.shows("Campaign week") and driver.shows(place_name(STORY.start))
    driver.click("replay:chart")
    driver.settle()
    assert driver.shows("Week")


def test_a_suggestion_marks_the_party_and_where_to_take_it(driver):
    sit(driver, campaign())
    driver.click("suggest")
    driver.settle()
    assert {"caravan", f"place:{FIRST.place}"} <= {one.id for one in driver.app.screen.suggesting.marked}


def test_a_party_that_perishes_has_an_ending_and_a_replay_too(driver, quiet):
    match = campaign()
    state = match.state
    state.absent, state.figures = tuple(state.party), {}
    state.sheets = tuple(one.model_copy(update={"status": "dead"}) for one in state.sheets)
    match.choose("camp")
    match.choose("abandon")
    sit(driver, match)
    if driver.has("returning:done"):
        driver.click("returning:done")
    assert driver.shows("A Cairn by the Road") and driver.shows("Nobody came home.")
    driver.click("score:replay")
    driver.key(pygame.K_END)
    driver.settle()
    assert driver.shows("The story is over")
    driver.click("replay:chart")
    driver.settle()
    assert driver.has("chart:measure:coins") and not driver.has("chart:measure:dark")


def test_a_hero_is_unticked_at_the_door_and_is_back_after_the_adventure(driver, quiet):
    match = new_match(2, party=2, mode="campaign")
    match.choose(f"travel:{FIRST.place}")
    first, second = (hero.id for hero in sit(driver, match).party)
    driver.click(f"goes:{first}")
    driver.click(f"goes:{second}")
    assert "At least one" in toast(driver)
    driver.click("act:delve:story")
    driver.settle()
    assert driver.ids("party:") == [f"party:{second}"]
    answer(driver, driver.session.decision.option("withdraw"))
    driver.settle()
    play(driver, until=lambda decision: decision.kind == "setback")
    assert driver.has("act:move_on") and driver.has(f"party:{first}")


def test_a_human_dark_player_drags_a_danger_or_clicks_its_way(driver, quiet):
    match = new_match(2, party=2, mode="campaign", dark_player="standard", companion="horse")
    match.state.campaign = replace(match.state.campaign, dangers=("twinford", "scoria"))
    state = sit(driver, match)
    assert driver.has(f"party:{state.companions[0].id}")
    driver.click("act:camp")
    driver.settle()
    driver.drag("danger", "place:barrow_downs")
    assert "nearer the party" in toast(driver) and driver.session.curtain is None
    driver.drag("danger", "place:oakenhold")
    driver.settle()
    way = driver.session.decision.options[1].place
    driver.click(f"place:{way}")
    driver.settle()
    assert state.campaign.dangers == ("oakenhold", way) and driver.has("caravan")


def test_a_mooring_that_cannot_be_paid_names_its_price(driver, quiet):
    match = campaign(place="barley_downs", inside=False, boat=Boat("merchant_ship", 5, "sheepwalk", 99))
    sit(driver, match)
    driver.drag("caravan", "place:sheepwalk")
    driver.settle()
    assert driver.shows("cannot pay 99 coins") and not driver.has("act:moor")
    driver.click("act:forfeit")
    assert match.state.campaign.boat is None


def test_a_wreck_offers_its_banks(driver, monkeypatch):
    monkeypatch.setattr(cards, "modifier", lambda scene: 6 * bool(scene.campaign.boat) or -6)
    monkeypatch.setitem(cards.DECKS, "sea", ("gale",))
    state = sit(
        driver, campaign(place="grey_swell", inside=False, boat=Boat("merchant_ship", 1, "grey_swell"))
    )
    for hero in state.party:
        hero.fortune = 0
    for name in ("act:stay", "act:course:steer", "act:land:stilts"):
        driver.click(name)
        driver.settle()
    assert (state.campaign.place, state.campaign.boat) == ("stilts", None)


def test_the_wayside_is_visited_from_the_map_and_buys_nothing(driver, quiet):
    state = sit(driver, campaign(place="springhead", inside=False))
    driver.click("act:stay")
    driver.click("act:wayside")
    assert driver.shows("By the wayside") and driver.shows("No buyers")
    driver.click("act:done")
    assert state.towns.stay is None and state.campaign.turn == 2


def test_a_party_that_has_perished_is_followed_by_another(driver):
    match = new_match(party=2, mode="campaign")
    drop = next(one.id for one in match.decision.options if one.verb == "drop")
    for hero in match.state.party:
        if drop.partition(":")[2] not in hero.items:
            place_sheet(match.state, sheet_of(match.state, hero.id).but(status="lost"), hero)
    last = match.state.party[0]
    last.presence, last.wounds = "fallen", last.attributes.vitality
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fates, "IF_CARRIED", fates.IF_CARRIED[:1] * 6)
        match.choose(drop)
    state = sit(driver, match)
    assert not state.party and driver.has("act:abandon")
    driver.click("act:heir")
    driver.click(driver.ids("act:recruit")[0])
    assert len(state.party) == 2 and driver.has("caravan")


def test_the_party_splits_each_band_is_moved_in_its_turn_and_they_join_again(driver, quiet):
    state = sit(driver, campaign(place="barley_downs", inside=False))
    first, *_, last = (hero.id for hero in state.party)
    driver.click("split")
    driver.click(f"split:{last}")
    driver.click("split:close")
    assert driver.shows("Yet to move") and driver.has(f"apart:{last}")
    driver.drag("caravan", "place:sheepwalk")
    driver.settle()
    assert [hero.id for hero in state.party] == [last] and state.campaign.place == "barley_downs"
    driver.drag("caravan", "place:sheepwalk")
    driver.settle()
    driver.click(f"act:join:{first}")
    assert (len(state.party), state.campaign.place, state.campaign.turn) == (3, "sheepwalk", 2)


def test_the_last_hero_of_a_band_cannot_be_unticked(driver):
    state = sit(driver, campaign())
    driver.click("split")
    for name in [hero.id for hero in state.party]:
        driver.click(f"split:{name}")
    assert len(state.party) == 1 and toast(driver) == "At least one hero must go."


def test_a_band_at_the_door_is_told_that_it_may_wait_and_the_other_can_plan_the_way_to_it(driver, quiet):
    state = sit(driver, campaign(place=FIRST.place, inside=False))
    first, *_, last = (hero.id for hero in state.party)
    for name in ("split", f"split:{last}", "split:close", "act:stay"):
        driver.click(name)
    assert driver.shows("Wait here")
    driver.click("act:halt")
    assert driver.shows("Can be joined")
    driver.drag("caravan", "place:larkmoot")
    driver.click("act:halt")
    assert state.party[0].id == first
    driver.click(f"towards:{last}")
    assert driver.shows(f"To {place_name('larkmoot')}")


def test_the_captive_and_the_dead_are_shown_beside_the_map(driver):
    match = new_match(party=3, mode="campaign")
    for hero, status in zip(match.state.party[1:], ("captive", "dead"), strict=True):
        place_sheet(match.state, sheet_of(match.state, hero.id).but(status=status), hero)
    match.choose(next(one.id for one in match.decision.options if one.verb == "drop"))
    sit(driver, match)
    assert driver.shows("Held captive") and driver.shows("Dead, until a healer is paid")
