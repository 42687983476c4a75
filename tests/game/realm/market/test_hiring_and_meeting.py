from engine.realm.events import Battling
from tests.engine.realm.natives.company import INN, among, doing, hired

PACK = "market:pack"


def test_only_the_next_rogue_can_be_dragged_to_your_side(stall):
    """7.7.1a.1, 7.7.1c: R7 comes first, at a wage of 1, for 14 days."""
    scene = among("rogues", "amazon")
    driver = stall(doing(scene, "hire"))
    assert driver.shows("to the end of day 14")
    driver.drag("native:rhq", PACK)
    assert scene.decision.kind == "hire" and driver.shows("one at a time, from the highest")
    driver.drag("native:r7", PACK)
    scene.roll(2, 1)
    driver.click("market:done")
    driver.drag("native:r7", PACK)
    assert (scene.state.denizens["r7"].employer, scene["amazon"].gold) == ("amazon", 97)


def test_a_hireling_of_your_own_is_rehired(stall):
    """7.7.1d."""
    scene = hired(among("rogues", "amazon"), "amazon", "r7")
    driver = stall(doing(scene, "hire"))
    driver.hover("native:r7")
    assert driver.shows("14 more days, to the end of day 28")
    driver.drag("native:r7", PACK)
    scene.roll(2, 1)
    driver.click("market:drinks")
    driver.click("market:done")
    assert (scene.state.denizens["r7"].hired_until, scene["amazon"].gold) == (28, 100 - 8 - 2)


def test_a_price_beyond_his_purse_is_still_shown(stall):
    """7.7.1b.1: with no gold there is nothing to ask him, neither drinks nor payment."""
    scene = among("soldiers", "amazon", gold=0)
    driver = stall(doing(scene, "hire"))
    scene.roll(3, 1)
    driver.click("market:bid")
    assert driver.shows("Price × 4") and driver.shows("which you cannot pay")


def test_enemies_in_the_evening_show_the_chance_of_battle(stall):
    """8.2.2: the White Knight rolls at -1. As an Enemy he is battled on 4 to 6, and after drinks never."""
    scene = among("company", "white_knight").put("white_knight", INN).evening().until("drinks")
    driver = stall(scene)
    texts = driver.ui.texts
    assert texts[texts.index("they attack") + 1 :][:2] == ["75%", "–"]
    scene.roll(3, 1)
    driver.click("market:done")
    assert driver.shows("They challenge you") and driver.shows("They battle you and your hirelings")
    driver.click("market:refuse")
    assert scene.told(Battling, "group") == ["company"]


def test_a_peaceful_evening_shows_no_stall(stall):
    scene = among("rogues", "amazon").roll(4, 4).evening()
    driver = stall(scene)
    assert scene.decision.kind == "plan" and not driver.ids("market:")


def test_a_price_that_cannot_be_paid_is_named(stall):
    """7.7.1b, 7.7.1c: R7's wage is 1, and a 3 as Neutral asks four times that."""
    for gold in (0, 3):  # with the first, he is not even asked about drinks
        scene = among("rogues", "amazon")
        scene["amazon"].gold = gold
        driver = stall(doing(scene, "hire"))
        scene.roll(3, 1)
        driver.drag("native:r7", PACK)
        if scene.decision.kind == "drinks":
            driver.click("market:done")
        assert driver.shows("Too dear") and driver.shows("They ask 4 gold (1 × 4)")


def test_a_term_that_outlasts_the_game_says_so(stall):
    """7.7.1c, 7.7.1d: two terms are 28 days."""
    for until, warned in ((14, False), (15, True)):
        scene = hired(among("rogues", "amazon"), "amazon", "r7")
        scene.state.denizens["r7"].hired_until = until
        driver = stall(doing(scene, "hire"))
        driver.hover("native:r7")
        assert driver.shows("the game ends on day 28") is warned
