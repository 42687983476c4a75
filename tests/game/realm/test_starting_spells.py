import pytest

import engine
from engine.realm.content import ACTION_CHITS, CONTENT
from tests.game.driver import Driver

CASTERS = [who for who, card in CONTENT.characters.items() if card.stages[-1].spells]


@pytest.fixture
def choosing(tmp_path):
    drivers = []

    def sit(who):
        match = engine.new_match("realm", 1, 1, {})
        match.choose(f"character:{who}")
        drivers.append(Driver(tmp_path, match))
        return drivers[-1]

    yield sit
    for driver in drivers:
        driver.app.close()


def book(driver):
    return [page.spell for page in driver.session.view.own.book]


def chits(driver, who, numeral, state):
    mine = driver.session.view.individuals[who].chits
    return [
        f"spells:chit:{chit}"
        for chit, now in mine.items()
        if now == state and ACTION_CHITS[chit].magic_type == numeral
    ]


def test_a_card_dropped_on_another_takes_its_place_and_one_undo_restores_it(choosing):
    """3.3.3: the Wizard has two spells, of types II, III or IV."""
    driver = choosing("wizard")
    assert driver.ids("spells:type:") == ["spells:type:II", "spells:type:III", "spells:type:IV"]
    driver.click("spells:type:III")
    driver.drag("spells:shelf:lost", "spells:book:0:fiery_blast")
    assert book(driver) == ["stones_fly", "lost"]
    driver.click("undo")
    assert book(driver) == ["fiery_blast", "stones_fly"]


def test_the_book_must_be_filled_and_may_hold_a_spell_twice(choosing):
    """3.3.3b."""
    driver = choosing("wizard")
    driver.drag("spells:book:1:stones_fly", "spells:shelf")
    driver.click("setup:done")
    assert driver.session.decision.kind == "spells" and driver.shows("Take 1 more spell")
    driver.drag("spells:shelf:fiery_blast", "spells:book")
    driver.click("setup:done")
    assert (driver.session.decision.kind, book(driver)) == ("goals", ["fiery_blast"] * 2)


def test_a_spell_left_without_its_colour_or_its_chit_is_pointed_out(choosing):
    """3.3.4, 4.6.4: Exorcise takes a type I chit and White magic, and the Pilgrim has two type I chits."""
    driver = choosing("pilgrim")
    assert driver.shows("Ready")
    driver.drag(chits(driver, "pilgrim", "I", "enchanted")[0], "spells:active")
    assert driver.shows("No colour") and driver.shows("Make a type I chit a colour chit")
    for chit in chits(driver, "pilgrim", "I", "active"):
        driver.click(chit)
    assert driver.shows("No chit") and driver.shows("1 spell cannot be cast")


def test_a_type_vii_chit_cannot_become_a_colour_chit(choosing):
    """4.6.4f."""
    driver = choosing("woods_girl")
    driver.drag(chits(driver, "woods_girl", "VII", "active")[0], "spells:enchanted")
    assert driver.shows("Only Magic chits of types I to V") and driver.shows("You must find")


@pytest.mark.parametrize("who", CASTERS)
def test_the_suggested_spells_raise_no_alarm_and_take_one_click(choosing, who):
    driver = choosing(who)
    assert not driver.shows("cannot be cast")
    driver.click("setup:done")
    assert driver.session.decision.kind == "goals"
