"""The Quest's table says what comes next, and forgives the slips of a first game."""

import pygame
import pytest

from engine.kingdom.content import CARDS, TOKENS
from game import seed_code
from game.kingdom.entry import GAME
from game.screens.new_game import NewGame
from tests.engine.kingdom.scene import Scene
from tests.game.kingdom.mouse_player import new_match


@pytest.fixture
def table(driver):
    def sit(scene):
        driver.app.change_settings(animation="off")
        driver.app.play(getattr(scene, "match", scene))
        driver.settle()
        return driver

    return sit


def test_enter_does_not_give_up_the_prize_of_a_duel(table):
    scene = Scene(duels=True).give("short_sword", seat=1).set(1, hearts=1).begin()
    driver = table(scene.do("duel:1").do("attack", 3, 1))
    driver.key(pygame.K_RETURN)
    assert scene.decision.kind == "pick" and driver.has("act:done")


def test_fight_it_out_stands_below_flee(table):
    driver = table(Scene().fight("orc_lair", 1))
    assert driver.region("act:attack").rect.y < driver.region("act:flee").rect.y
    assert driver.region("act:flee").rect.y < driver.region("act:press").rect.y


def test_starting_cards_are_counted_and_gear_may_be_dropped_among_those_in_use(table):
    match = new_match(1, archetypes=("warrior",), colours=("white",))
    driver = table(match)
    assert driver.shows("card 1 of 2")
    potion = next(name for name in driver.ids("ware:") if "healing_potion" in name)
    driver.drag(potion, "zone:active")
    assert driver.shows("goes in your pack") and not match.view(0).heroes[0].cards
    driver.drag("ware:short_sword", "zone:active")
    assert match.view(0).heroes[0].active == ("short_sword",) and driver.shows("card 2 of 2")


def test_whoever_looks_at_a_token_among_people_is_told_how_to_see_it(table):
    driver = table(Scene().place("orc_lair", face_up=False).give("old_map").begin("travel"))
    driver.drag("card:old_map", "slot:use:old_map")
    driver.click("spot:1,0")
    assert driver.shows("hold down Peek")


def test_a_carrier_at_home_is_told_to_end_the_turn(table):
    legend = next(card for card in CARDS if CARDS[card].kind == "legend")
    driver = table(Scene().carry(legend).begin())
    assert driver.shows("End your turn to deliver") and not driver.shows("Carry it home!")


def test_the_chances_of_a_duel_show_before_the_challenge(table):
    driver = table(Scene(duels=True).set(square="0,0,n").set(1, square="0,0,n").begin())
    assert driver.has("act:duel:1") and driver.shows("You die")


def test_the_extra_square_of_a_card_shows_under_the_die(table):
    driver = table(Scene().give("striding_boots").begin("travel").do("roll", 1))
    assert driver.shows("up to +1")


@pytest.mark.parametrize(
    ("place", "lost", "said"),
    [
        ("nivealis", 3, "regain 2 hearts and 1 spirit"),
        ("nivealis", 1, "regain 1 heart and 1 spirit"),
        ("silvaria", 3, "regain 1 heart as"),
        ("pyr", 3, "restore nothing"),
        ("amber_fount", 3, "regain 1 spirit"),
        (None, 3, "restore nothing"),
    ],
)
def test_the_table_says_what_staying_would_restore(table, place, lost, said):
    """Villages and fountains, for a White hero: Green is neutral and Gold opposed. Home has no bed."""
    scene = Scene().at(place) if place else Scene()
    scene.set(hearts=scene.hero.most_hearts - lost, singles=0)
    assert table(scene.begin("travel")).shows(said)


@pytest.mark.parametrize("full", [False, True])
def test_a_buyer_is_warned_of_a_full_pack(table, full):
    """Cards: a hero carries four items."""
    items = ("short_sword", "hand_axe", "boar_spear", "iron_mace")
    driver = table(Scene().give(*items[: 3 + full]).set(gold=999).begin())
    assert bool(driver.shows("Your pack is full")) == full


def test_the_roll_for_dwellers_shows_what_is_added_to_it(table):
    scene = Scene().at("orc_lair").begin()
    driver = table(scene)
    driver.app.change_settings(animation="normal")
    scene.dice.append(2)
    driver.session.choose("explore")
    driver.frame()
    assert driver.shows(f"The die plus {TOKENS['orc_lair'].modifier}.")


def test_duellists_keep_their_sides_and_the_odds_follow_the_chooser(table):
    scene = Scene(duels=True).begin().do("duel:1")
    driver = table(scene)
    sheets = driver.app.screen.table._context().on_the_right((0, 1))
    assert driver.region("odds").rect.x > driver.ui.rect.cx
    scene.dice += [1, 1]
    driver.click("act:attack")
    assert scene.decision.seat == 1 and driver.region("odds").rect.x < driver.ui.rect.cx
    assert driver.app.screen.table._context().on_the_right((0, 1)) == sheets == 0


def test_the_tile_in_hand_is_still_to_lay(table):
    scene = Scene()
    scene.state.pile = ["road_3"]
    assert table(scene.begin("lay")).shows("1 tile to lay")


@pytest.mark.parametrize("rounds", [25, 999])
def test_a_seed_code_starts_a_game_with_its_round_limit(driver, rounds):
    driver.app.show(NewGame(driver.app, GAME, seed_code.encode(new_match(2, rounds=rounds))))
    driver.settle()
    driver.key(pygame.K_RETURN)
    assert driver.session.view.last_round == rounds


def test_a_seed_code_from_before_round_limits_sets_none():
    assert seed_code.decode("K4JD-9H1P-V").options == {"short": True, "duels": False, "rounds": 0}
