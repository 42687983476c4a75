"""A human Dark Player at the table, through real mouse and key events."""

from dataclasses import replace

import pygame

from engine.core.dice import Dice
from engine.dungeon.dark.content import CREATURES
from engine.dungeon.human.refusals import KEYS
from engine.dungeon.human.state import Order, Scheme
from game import catalog
from game.dungeon.words.refusals import REFUSALS
from game.screens.new_game import form_for
from tests.contract.dungeon import reshuffle
from tests.engine.dungeon.human.seat import DARK_FIRST, Seat, shuffle_hand
from tests.game.dungeon.mouse_player import answer, carry, new_match, play


def sit(driver, match):
    driver.app.play(match)
    driver.settle()
    return driver


def staged(*hand):
    scene = Seat(*hand, faction="ashfang")
    scene.loose = True
    return scene


def lift_curtain(driver):
    assert driver.session.curtain == 1 and not driver.ids("card:")
    driver.click("curtain")


def toast(driver):
    return driver.ui.remarks.toast[0]


def test_cards_are_dragged_to_doors_sections_and_the_discards_behind_the_curtain(driver):
    scene = staged("locked_door", "pit", "fortune").its_turn()
    lift_curtain(sit(driver, scene.match))
    driver.drag("card:locked_door", "section:hall")
    assert "cannot go there" in toast(driver) and not scene.person.orders
    carry(driver, "card:locked_door", "door:door")
    driver.click("card:pit")
    driver.click("section:room")
    carry(driver, "card:fortune", "well:discards")
    assert scene.person.orders == (Order("locked_door", "door"), Order("pit", "section:room"))
    assert scene.dark.reserve == 22 and driver.shows("1 laid")
    driver.click("act:lift:0")
    driver.key(pygame.K_RETURN)
    assert driver.session.decision.seat == 0 and not driver.ids("card:") and not driver.shows("Pit")
    assert driver.shows("discards") and len(scene.person.orders) == 1


def test_an_encounter_is_dropped_on_the_new_section_and_its_creatures_on_squares(driver):
    scene = staged("wanderers").reveal()
    lift_curtain(sit(driver, scene.match))
    answer(driver, scene.decision.option("play:wanderers:section:room"), by_keyboard=True)
    driver.click("recruit:orc_archer")
    assert "Place a fighter first" in toast(driver)
    carry(driver, "recruit:orc_raider", "square:7,1")
    assert "3 squares" in toast(driver)
    carry(driver, "recruit:orc_raider", "square:9,2")
    assert [one.square for one in scene.state.creatures] == [(9, 2)] and driver.shows("worth 1 of 2")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert not driver.session.view.creatures and driver.session.view.dark.reserve == 20


def test_creatures_move_in_the_open_with_odds_and_a_power_is_dropped_on_one(driver):
    scene = staged("fortune").opened()
    orc = scene.creature("orc_raider", (9, 1))
    sit(driver, scene.its_turn().match)
    assert driver.session.curtain is None and driver.session.view.secrets is None
    driver.click("act:hand")
    lift_curtain(driver)
    carry(driver, "card:fortune", f"figure:{orc.id}")
    driver.click("act:rest")
    assert orc.fortune == 1
    driver.lift(f"figure:{orc.id}")
    driver.move("figure:brannoch")
    assert driver.shows("Move, then")
    driver.drop("figure:brannoch")
    assert any(move.id.startswith("attack:") for move in scene.match.record.moves) and orc.square[0] == 6


def test_the_heroes_screen_is_the_same_whatever_it_holds(driver):
    pictures = []
    for shuffled in (False, True):
        match = new_match(2, 4, dark_player="standard", party=2)
        match.choose("rest")
        if shuffled:
            shuffle_hand(match.state, Dice("other"))
            reshuffle(match.state, 0, Dice("other"))
        sit(driver, match).move((800, 20))
        driver.wait(10)
        driver.settle()
        pictures.append((pygame.image.tobytes(driver.app.display.surface, "RGB"), driver.ids()))
    assert pictures[0] == pictures[1]


def test_the_computers_choices_can_be_made_with_the_mouse_and_suggested(driver):
    sit(driver, new_match(2, 2, computers=[0], dark_player="classic", party=2))
    assert driver.session.decision.kind == Scheme.PREPARE
    driver.click("suggest")
    assert driver.has("suggest:do")
    driver.key(pygame.K_ESCAPE)
    assert play(driver, until=lambda decision: decision.kind == "act").seat == 1


def test_the_last_of_two_players_can_be_made_the_dark_player(driver):
    driver.app.show(form := form_for(driver.app, catalog.entry("dungeon")))
    form.players = 2
    driver.ui.dirty = True
    driver.settle()
    driver.click("options-tab:1")
    driver.click("option:dark_player:classic")
    driver.click("start")
    driver.click("muster:start")
    assert {hero.seat for hero in driver.session.view.party} == {0} and driver.session.curtain == 1


def test_every_refusal_has_words():
    assert KEYS.keys() <= REFUSALS.keys()


def test_an_aquatic_creature_is_hidden_and_surfaces_in_a_corner(driver):
    """Animal acuático: unseen until the start of a Dark Player's turn, and then it rolls for initiative."""
    scene = Seat("enemies", faction="mire")
    scene.state.plan = type(scene.state.plan)(
        tuple(
            replace(one, rows=("....~~~~",) * 6) if one.id == "room" else one
            for one in scene.state.plan.sections
        ),
        scene.state.plan.doors,
    )
    scene.person.troops, scene.loose = 3, True
    scene.reveal().do("play:enemies:section:room")
    lift_curtain(sit(driver, scene.match))
    driver.click("act:lurk:mire_lurker")
    assert scene.dark.reserve == 20 - CREATURES["mire_lurker"].value
    scene.do("done").do("done")
    assert not scene.state.creatures and "mire_lurker" not in repr(
        (scene.match.view(0), scene.match.events(0))
    )
    scene.end_heroes_turn()
    lift_curtain(sit(driver, scene.match))
    assert len(driver.ids("act:surface:")) == 4 and driver.shows("surfaces: south-east")
    scene.dice += DARK_FIRST
    driver.click("act:surface:mire_lurker:13,5")
    (lurker,) = scene.state.creatures
    assert lurker.square == (13, 5) and not scene.person.lurkers and f"activate:{lurker.id}" in scene.offered


def test_a_creature_draws_a_weapon_by_dragging_and_its_leader_shows_its_item(driver):
    scene = staged().opened()
    archer, scene.person.item = scene.creature("orc_archer", (6, 1)), "ring_of_might"
    archer.leader = True
    sit(driver, scene.its_turn().do(f"activate:{archer.id}").match)
    carry(driver, "gear:dagger", "slot:hands")
    assert archer.hands == ("dagger",) and not driver.has("gear:ring_of_might")
    driver.click("act:unveil")
    assert driver.has("gear:ring_of_might")
