import pygame

from game.realm import magic_sprites
from game.realm.spellbook import SpellBook
from tests.engine.realm.magic.wizardry import Wizardry


def reading(table, scene, character=None):
    driver = table(scene)
    driver.app.push(SpellBook(driver.app, driver.session, character))
    driver.settle()
    return driver


def sorceror(*others):
    return Wizardry("sorceror", *others, strict=False).at("cliff.1").teach("sorceror", "fiery_blast")


def test_a_spell_with_no_colour_says_how_to_get_it(table):
    """4.6.2d, 4.6.4: type IV becomes Purple, which is everywhere on day 21."""
    driver = reading(table, sorceror().enchant_tile("crag").birdsong())
    assert driver.shows("No Purple magic. Plan two Enchant phases for a type IV chit.")
    assert driver.shows("found in Crag.") and driver.shows("everywhere on day 21")
    assert not driver.shows("Ready to cast")


def test_a_spell_is_ready_with_a_chit_and_its_colour(table):
    """4.6.2e: the enchanted Cliff supplies Purple, so no colour chit is spent."""
    driver = reading(table, sorceror().enchant_tile("cliff").monsters("cliff.1", "wolf_a#1").birdsong())
    assert driver.shows("Ready to cast") and not driver.shows("spend a colour chit")
    assert driver.ids("book:colour:") == ["book:colour:purple"]


def test_a_missing_chit_is_traced_to_its_state(table):
    """8.3.9b.3."""
    scene = sorceror().teach("sorceror", "transform")
    scene.set_chits("sorceror", "fatigued", "MAGIC VI4*", "MAGIC VI5*", "MAGIC VI6*")
    assert reading(table, scene.birdsong()).shows("No type VI chit. Plan a Rest phase")


def test_an_awakened_spell_is_listed_with_its_artifact(table):
    """4.6.6c."""
    scene = sorceror().give("sorceror", "hidden_ring").runes("hidden_ring", "transform", awakened=True)
    assert reading(table, scene.birdsong()).shows("with the Hidden Ring")


def test_spells_in_force_show_their_condition(table):
    """4.6.7h."""
    scene = sorceror().bewitch("sorceror", "melt_into_mist", "MAGIC IV4*", "sorceror", inert=True)
    driver = reading(table, scene.birdsong())
    assert "Asleep" in driver.ui.texts and driver.shows("Stays until broken")


def test_at_a_shared_screen_spells_show_only_while_the_button_is_held(table):
    """3.3.3: recorded spells are secret."""
    scene = (
        sorceror("amazon")
        .teach("sorceror", "transform")
        .set_chits("amazon", "fatigued", "MOVE M3*", "FIGHT M4*")
    )
    scene["sorceror"].spells_shown.append("transform")
    scene.day(amazon=["rest"], sorceror=["hide"]).until("rest")
    driver = reading(table, scene)
    driver.click("book:of:sorceror")
    assert driver.shows("Transform") and not driver.shows("Fiery Blast")
    driver.press("book:peek")
    assert driver.shows("Fiery Blast")
    driver.release("book:peek")
    assert not driver.shows("Fiery Blast")
    driver.press("book:peek")
    driver.key(pygame.K_ESCAPE)
    assert driver.session.viewer is None and not driver.has("book:close")


def test_while_one_plans_another_s_book_stays_shut(table):
    driver = table(sorceror("witch").teach("witch", "broomstick").birdsong())
    driver.session.lift_curtain()
    driver.app.push(SpellBook(driver.app, driver.session, "witch"))
    driver.settle()
    assert driver.shows("A closed book") and not driver.has("book:peek")


def test_the_sheet_opens_the_book_a_few_cards_at_a_time(table, monkeypatch):
    driver = table(sorceror().teach("sorceror", "transform", "melt_into_mist", "violent_storm").birdsong())
    painted = set()
    monkeypatch.setattr(magic_sprites, "spell", lambda _ui, spell, *_rest: painted.add(spell))
    spot = driver.point("side:spell:0")
    driver.press(spot)
    driver.release(spot)
    assert len(painted) == 2
    driver.settle()
    assert len(painted) == 4


def test_a_sleeping_spell_s_page_says_how_to_wake_it(table):
    """4.6.7h."""
    scene = sorceror().teach("sorceror", "melt_into_mist")
    scene.bewitch("sorceror", "melt_into_mist", "MAGIC VI4*", "sorceror", inert=True)
    driver = reading(table, scene.birdsong())
    assert driver.shows("A Purple chit wakes it") and driver.shows("Mist cannot attack")
