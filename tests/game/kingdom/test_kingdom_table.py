"""The Quest's table, through real mouse and key events. Numbers cite the rulebook's lines."""

import pygame
import pytest

import engine
from engine.core.simulate import play_on, seat_bots
from engine.kingdom import events as e
from engine.kingdom.board import Laid
from engine.kingdom.content import CARDS
from game.kingdom import lagging, words
from game.screens.opening import open_copy
from game.seating import Seating
from tests.engine.kingdom.scene import Scene
from tests.game.kingdom.mouse_player import new_match, play


@pytest.fixture
def table(driver):
    def sit(scene, animation="off"):
        driver.app.change_settings(animation=animation)
        driver.app.play(getattr(scene, "match", scene))
        driver.settle()
        driver.gestures = 0
        return driver

    return sit


def laying(tile):
    scene = Scene()
    scene.state.pile = [tile, "road_1", "road_2"]
    return scene.begin("lay")


def test_a_tile_is_turned_over_its_spot_and_laid_as_it_is_shown(table):
    """125: east of home, a bend fits only with a road to the west, which leaves two ways round."""
    scene = laying("road_13")
    driver = table(scene)
    driver.lift("tile")
    driver.wheel("cell:1,0", -1)
    driver.drop("cell:1,0")
    assert scene.state.tiles["1,0"].roads == "nw"
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    driver.click("cell:1,0")
    assert scene.state.tiles["1,0"].roads == "sw"


def test_a_tile_dropped_away_from_the_map_comes_back_with_the_reason(table):
    scene = laying("road_13")
    driver = table(scene)
    driver.drag("tile", driver.app.screen.table.map.spot_rect("2,0").centre)
    assert driver.shows(words.refusal_text(scene.match.why_not("road_13", "2,0")))
    assert scene.decision.kind == "lay"


def test_a_turn_is_played_by_keyboard_alone(table):
    scene = laying("road_3")
    driver = table(scene)
    scene.dice.append(1)

    def carry(piece):
        while not (driver.ui.gestures.by_keyboard and driver.ui.gestures.focus == piece):
            driver.key(pygame.K_TAB, pygame.KMOD_SHIFT)
        driver.key(pygame.K_SPACE)
        driver.key(pygame.K_SPACE)

    carry("tile")
    driver.key(pygame.K_RETURN)
    carry("pawn")
    assert Laid("road_3") in scene.state.tiles.values() and len(scene.heard(e.Moved)) == 1


def test_the_pawn_goes_only_where_the_roll_allows_and_turns_the_token_over(table):
    """141-147: with a 2 it reaches the edge of the next tile, but not the edge of its own."""
    scene = Scene().place("orc_lair", face_up=False).begin("travel").do("roll", 2)
    driver = table(scene)
    driver.drag("pawn", driver.app.screen.table.map.square_rect("0,0,e").centre)
    assert driver.shows(words.refusal_text(scene.match.why_not("pawn#0", "0,0,e")))
    driver.hover("square:1,0,w")
    assert driver.shows("Face down") and not driver.shows(words.name("orc_lair"))
    driver.drag("pawn", "square:1,0,w")
    driver.hover("place:1,0")
    assert scene.hero.square == "1,0,w" and driver.shows(words.name("orc_lair"))


def test_wares_are_dragged_to_buy_and_cards_to_sell(table):
    """196-208: a White hero's own village sells at half price, and pays half, rounded up."""
    scene = Scene().at("nivealis").give("hunting_bow").set(gold=0).begin()
    driver = table(scene)
    ware = min(driver.ids("ware:"), key=lambda name: CARDS[name[5:]].price)
    driver.drag(ware, "zone:pack")
    assert driver.shows(words.refusal_text(scene.match.why_not(ware[5:], "pack")))
    driver.click("card:hunting_bow")
    driver.click("zone:market")
    assert scene.hero.gold == 63
    driver.drag(ware, "zone:pack")
    assert scene.hero.cards == (ware[5:],) and not driver.ids("ware:")


def test_gear_is_dragged_between_the_pack_and_the_hand(table):
    scene = Scene().give("short_sword", "greatsword").begin("travel")
    driver = table(scene)
    driver.drag("card:greatsword", "zone:active")
    assert scene.hero.active == ("greatsword",)
    driver.drag("card:greatsword", "zone:pack")
    assert scene.hero.active == ()


def test_a_spell_has_a_slot_for_each_way_of_paying_for_it(table):
    """399-403: a double counter doubles either of the spell's numbers."""
    scene = Scene("mage").give("keen_edge#1").fight("orc_lair", 3)
    driver = table(scene)
    assert not driver.ids("slot:")
    driver.lift("card:keen_edge#1")
    assert {name.rpartition(":")[2] for name in driver.ids("slot:")} == {"single", "double", "twice"}
    driver.drop("slot:cast:keen_edge#1:double")
    assert scene.hero.doubles == 0 and driver.shows("+4 to a die")


def test_a_fight_shows_the_odds_and_tells_no_result_before_the_dice_lie_still(table):
    """351-354, 368: two of four Orcs fall to a 4 and a 6, and a 3 or more escapes them."""
    scene = Scene().fight("orc_lair", 3)
    driver = table(scene, "normal")
    assert driver.shows("4 of 4 standing") and driver.shows("67%")
    scene.dice += [4, 6, 3, 6]
    driver.key_down(pygame.K_RETURN)
    driver.wait(0.2)
    assert driver.shows("4 of 4 standing") and not driver.shows("Hit") and not driver.has("act:attack")
    driver.key_up(pygame.K_RETURN)
    driver.settle()
    assert driver.shows("2 of 4 standing") and driver.ui.texts.count("Hit") == 3
    scene.dice.append(3)
    driver.click("act:flee")
    driver.click("square:1,0,w")
    assert scene.hero.square == "1,0,w" and scene.hero.hearts == scene.hero.most_hearts - 1


def test_a_death_names_its_cause(table):
    scene = Scene().set(hearts=1).fight("orc_lair", 1)
    driver = table(scene)
    scene.dice += [1, 1, 6, 6]
    driver.click("act:attack")
    assert driver.shows("hero is dead") and driver.shows(f"lost to: {words.name('orc')}")
    driver.click("death:close")
    assert driver.ids("ware:") or driver.ids("act:archetype:")


def test_a_duel_ends_with_the_winner_taking_a_card(table):
    """502: heroes are hit on a 3."""
    scene = Scene(duels=True).give("short_sword", seat=1).set(1, hearts=1).begin()
    driver = table(scene)
    driver.click("act:duel:1")
    scene.dice += [3, 1]
    driver.click("act:attack")
    driver.click("ware:short_sword")
    assert scene.hero.cards == ("short_sword",)


def test_a_death_is_explained_at_a_table_that_did_not_see_the_last_blow(table):
    scene = Scene(duels=True).set(1, hearts=1).begin().do("duel:1").do("attack", 3, 1)
    driver = table(scene)
    driver.click("act:done")
    assert driver.shows("lost to: a duel")


def test_a_token_seen_by_one_of_two_people_shows_only_while_peek_is_held(table):
    scene = Scene().place("orc_lair", face_up=False).give("old_map").begin("travel")
    driver = table(scene)
    driver.drag("card:old_map", "slot:use:old_map")
    while driver.ids("spot:"):
        driver.click(driver.ids("spot:")[0])
    assert not driver.shows(words.name("orc_lair"))
    driver.press("peek")
    assert driver.shows(words.name("orc_lair"))
    driver.release("peek")
    driver.hover("place:1,0")
    assert not driver.shows(words.name("orc_lair"))


def test_suggest_marks_a_spot_and_lays_the_tile_there(table):
    scene = laying("road_13")
    driver = table(scene)
    driver.click("suggest")
    (marked,) = driver.app.screen.suggesting.marked
    driver.click("suggest:do")
    assert scene.state.tiles[marked.id.removeprefix("cell:")].tile == "road_13"


def test_the_lagging_view_keeps_up_with_a_whole_game():
    match, bot = new_match(3, 5), engine.new_bot("kingdom", "adventurer", 5)
    drawn = ("square", "hearts", "singles", "doubles", "gold", "legend", "delivered")
    while decision := match.decision:
        view, told = match.view(None), match.count_events(None)
        match.choose(bot.choose(match.view(decision.seat), decision))
        news, true = match.journal(None)[told:], match.view(None)
        for event in news:
            view = lagging.after(view, event)
        assert view.tiles == true.tiles and view.tokens.keys() == true.tokens.keys()
        if view.round and not any(isinstance(event, e.Died) for event in news):
            for shown, hero in zip(view.heroes, true.heroes, strict=True):
                assert [getattr(shown, name) for name in drawn] == [getattr(hero, name) for name in drawn], (
                    news
                )
                assert {*shown.cards} == {*hero.cards} and {*shown.active} == {*hero.active}, news


def test_a_short_game_is_played_to_its_score_replay_and_hall_of_fame(table):
    match = new_match(2, 3, computers=[1], rounds=7)
    driver = table(match)
    play(driver)
    assert driver.shows("wins") and f"{match.result.scores[0]} points" in driver.ui.texts
    assert driver.gestures < 6 * 7
    driver.click("score:replay")
    driver.click("replay:last")
    assert driver.shows("Round 7")
    driver.click("replay:close")
    driver.click("score:hall")
    assert driver.shows("The short game") and driver.shows("This game")


def test_a_saved_file_opens_at_the_table(driver, tmp_path):
    match = new_match(2, 3)
    play_on(match, seat_bots(match.rules, ["random"], 2, 3), 30)
    engine.save(match, tmp_path / "quest.json")
    open_copy(driver.app, tmp_path / "quest.json")
    driver.settle()
    assert (
        not driver.app.overlays and driver.session.view.tiles == match.view(None).tiles and driver.has("map")
    )


def test_the_title_offers_each_game_and_quick_start_seats_rivals(driver):
    driver.app.to_title()
    driver.settle()
    driver.click("title:game:realm")
    assert driver.shows("Magic Realm, alone and ready to play")
    driver.click("title:game:kingdom")
    driver.click("title:quick")
    match = driver.session.match
    assert (match.game, match.players, Seating.of(match).computers) == ("kingdom", 3, [1, 2])


def test_a_lone_hero_is_given_the_short_game(driver):
    driver.app.to_title()
    driver.settle()
    for name in ("title:game:kingdom", "title:new", "players:less", "players:less", "start"):
        driver.click(name)
    assert driver.session.match.players == 1 and driver.session.match.options["short"]


def test_the_cards_of_a_full_pack_do_not_overlap(table):
    scene = Scene()
    scene.give(*[card for card in CARDS if CARDS[card].price and card not in scene.hero.cards][:9])
    driver = table(scene.begin())
    places = [driver.region(f"card:{card}").rect for card in scene.hero.cards]
    assert len(places) >= 9
    assert not any(a.overlaps(b) for index, a in enumerate(places) for b in places[:index])
