import pytest

from engine.realm.board import tile_of
from engine.realm.events import Transmorphized
from engine.realm.terms import ChitState
from game.realm.day.pauses import BELONGINGS
from tests.engine.realm.magic.wizardry import Wizardry

TROLL = "tremendous_troll#1"


def king(*others):
    scene = Wizardry("witch_king", *others, strict=False).at("cliff.1")
    scene.colour("witch_king", "MAGIC IV4*", "MAGIC V4*")
    return scene.bewitch("witch_king", "absorb_essence", "MAGIC V2*", TROLL, inert=True)


def before_a_phase(table, scene):
    driver = table(scene.birdsong())
    BELONGINGS.set(driver.session, 0, True)
    driver.session.choose_many(["add:hide", "done"])
    driver.ui.dirty = True
    driver.settle()
    assert scene.decision.kind == "rearrange"
    return driver


def test_a_colour_chit_is_dragged_onto_an_inert_spell(table):
    """4.6.7h.4-5: Absorb Essence takes Black, and the chit fatigues."""
    scene = king()
    driver, spell = before_a_phase(table, scene), "zone:" + scene.casting("absorb_essence").id
    assert driver.shows("Absorb Essence: Asleep")
    driver.drag(f"chit:{scene.chit('witch_king', 'MAGIC IV4*')}", spell)
    assert driver.shows("4.6.7h.5") and scene["witch_king"].form is None
    driver.drag(f"chit:{scene.chit('witch_king', 'MAGIC V4*')}", spell)
    assert scene["witch_king"].form == TROLL
    assert scene.faces("witch_king", "fatigued") == ["MAGIC V4*"]
    assert driver.shows("Transformed") and not driver.shows("Absorb Essence: Asleep")


def test_a_colour_chit_is_released_by_two_clicks_and_never_by_one(table):
    """7.2.3."""
    scene = king()
    driver, chit = before_a_phase(table, scene), scene.chit("witch_king", "MAGIC IV4*")
    driver.click(f"side:{chit}")
    assert scene["witch_king"].chits[chit] is ChitState.ENCHANTED
    driver.click("zone:fatigued")
    assert scene["witch_king"].chits[chit] is ChitState.FATIGUED


def test_a_spell_is_energised_as_another_begins_a_phase(table):
    """4.6.7h.6."""
    scene = king("amazon")
    scene.order = ["amazon", "witch_king"]
    driver = table(scene.birdsong())
    driver.session.set_stops_today(0, [("colours", "")], True)
    for _seat in range(2):
        driver.session.choose_many(["add:hide", "done"])
        driver.session.skip()
    driver.ui.dirty = True
    driver.settle()
    driver.drag(f"chit:{scene.chit('witch_king', 'MAGIC V4*')}", "zone:" + scene.casting("absorb_essence").id)
    assert scene.events(Transmorphized)[0].form == TROLL


def test_protection_from_magic_nullifies_the_other_spells_and_curses(table):
    """4.6.7f, 4.6.10d."""
    scene = king().bewitch("witch_king", "protection_from_magic", "MAGIC VI3*", "witch_king")
    scene.bewitch("witch_king", "bad_luck", "MAGIC VI2*", "witch_king").cursed("witch_king", "squeak")
    driver = before_a_phase(table, scene)
    assert driver.shows("Protection from Magic: Waiting") and driver.shows("Curse: Squeak")
    driver.click("tray:protect:" + scene.casting("protection_from_magic").id)
    assert driver.shows("Bad Luck: Nullified") and driver.shows("Dormant: Squeak")


def test_a_potion_warns_while_in_hand_and_is_marked_once_opened(table):
    """4.4.3."""
    scene = Wizardry("amazon", strict=False).give("amazon", "oil_of_poison", "withered_claw", active=False)
    driver = before_a_phase(table, scene)
    driver.lift("item:withered_claw")
    assert driver.shows("brings a curse")
    driver.drop((300, 300))
    driver.lift("item:oil_of_poison")
    assert driver.shows("uses it up") and not driver.shows("brings a curse")
    driver.drop("zone:active")
    driver.hover("item:oil_of_poison")
    assert driver.shows("Opened") and driver.shows("Applied to the Short Sword")


def test_a_beast_s_belongings_and_gold_are_shown_frozen(table):
    """4.6.9b: the Sorceror starts with 10 gold."""
    scene = Wizardry("sorceror", strict=False).give("sorceror", "lucky_charm")
    scene.colour("sorceror", "MAGIC IV5*")
    scene.bewitch("sorceror", "transform", "MAGIC VI4*", "sorceror", result="frog", inert=True)
    driver = before_a_phase(table, scene)
    driver.drag(f"chit:{scene.chit('sorceror', 'MAGIC IV5*')}", "zone:" + scene.casting("transform").id)
    assert (
        driver.shows("with 10 gold")
        and "Lucky Charm" in driver.ui.texts
        and not driver.has("side:lucky_charm")
    )


def test_chits_to_rest_are_sorted_by_their_state(table):
    """4.2.1: colour chits lie among those in play, and a committed one apart."""
    scene = king().set_chits("witch_king", "fatigued", "MAGIC VI2*", "MAGIC VI4*")
    driver = table(scene.day(witch_king=["rest"]))
    assert len(driver.ids("chit:")) == 12
    committed = driver.region(f"chit:{scene.chit('witch_king', 'MAGIC V2*')}")
    colour = driver.region(f"chit:{scene.chit('witch_king', 'MAGIC V4*')}")
    assert driver.region("zone:committed").contains(committed.rect.centre)
    assert driver.region("zone:active").contains(colour.rect.centre)


def test_the_witch_king_s_sheet_fits_the_smallest_window(table):
    scene = king().teach("witch_king", "absorb_essence", "fiery_blast", "melt_into_mist", "broomstick")
    scene.give("witch_king", "black_book", "lucky_charm", "magic_wand", "amulet", "hidden_ring", active=False)
    driver = table(scene.cursed("witch_king", "squeak").birdsong())
    assert driver.shows("Asleep") and not driver.has("side:sheet:page:witch_king:bar")
    driver.right_click("side:emblem")
    assert driver.shows("Witch King") and driver.ui.gestures.inspected


@pytest.mark.parametrize("servant", ["familiar#witch", "giant_bat#1"])
def test_the_roster_lists_those_who_serve_by_magic(table, servant):
    """They have no term, so neither is about to leave."""
    scene = Wizardry("witch", strict=False, familiar=True).at("cliff.1").monsters("cliff.1", "giant_bat#1")
    driver = table(scene.bewitch("witch", "control_bats", "MAGIC VIII4*", "giant_bat#1").birdsong())
    driver.click("side:tab:hirelings")
    driver.hover(f"side:hireling:{servant}")
    assert driver.shows("Hirelings 2") and not driver.shows("Serves until")
    driver.hover("side:tab:hirelings")
    assert not driver.shows("About to leave")


def test_the_setup_card_shows_absorbed_monsters_spell_cards_and_days_of_colour(table):
    """3.1.3g, 4.6.2d."""
    driver = table(king().birdsong())
    driver.click("setup-card")
    driver.hover(f"card:{TROLL}")
    assert driver.shows("Held by Absorb Essence") and not driver.shows("Waiting to be summoned")
    driver.hover("card:day:21")
    assert driver.shows("Purple magic is everywhere")
    driver.click("card:page:spells")
    assert len(driver.ids("card:book_of_lore:")) == 4


def test_a_belonging_is_let_fall_from_the_air(table):
    """7.2.2d: it lands in a clearing of the tile below."""
    scene = Wizardry("witch", strict=False).at("cliff.1").give("witch", "lucky_charm")
    scene.bewitch("witch", "broomstick", "MAGIC V4*", "witch")
    driver = table(scene.birdsong())
    BELONGINGS.set(driver.session, 0, True)
    tile = next(o.place for o in scene.decision.options if o.piece == "fly" and o.detail("near"))
    driver.session.choose_many([f"add:fly:{tile}", "add:fly:cliff", "done"])
    driver.ui.dirty = True
    driver.settle()
    driver.click("tray:done")
    assert driver.shows("Flying over") and driver.shows("It lands in a random clearing")
    driver.drag("item:lucky_charm", "zone:ground")
    assert [tile_of(place) for place, pile in scene.state.piles.items() if "lucky_charm" in pile] == [tile]
