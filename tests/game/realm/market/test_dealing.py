from tests.engine.realm.natives.company import hired
from tests.engine.realm.scene import Scene

GRAIL = "deal:item:sacred_grail"


def dealing(scene, partner):
    scene.give("amazon", "sacred_grail", active=False)
    return scene.day(amazon=["blank", "blank"]).until("rearrange", "amazon").choose(f"deal:{partner}")


def offer(driver):
    driver.click("market:offer")
    if driver.has("market:hear"):
        assert not driver.ids("deal:")
        driver.click("market:hear")
    driver.click("curtain")


def test_a_counter_offer_is_accepted_with_the_card_unseen(stall):
    """7.2.1a."""
    scene = Scene("amazon", "dwarf")
    scene["amazon"].gold, scene["dwarf"].gold = 77, 10
    driver = stall(dealing(scene, "dwarf"))
    driver.click("curtain")
    driver.drag(GRAIL, "deal:offer:amazon")
    driver.click("deal:gold:dwarf:5")
    offer(driver)
    assert driver.has("market:done") and not driver.has(GRAIL) and not driver.shows("77")
    driver.click("deal:gold:dwarf:-1")
    assert not driver.has("market:done")
    offer(driver)
    driver.click("market:done")
    assert "sacred_grail" in scene["dwarf"].belongings
    assert (scene["amazon"].gold, scene["dwarf"].gold) == (81, 6)


def test_a_card_is_shown_and_a_discovery_told(stall):
    """4.5.5."""
    scene = Scene("amazon", "dwarf")
    scene.put("dwarf", scene.site("hoard", "crag", "amazon"))
    driver = stall(dealing(scene, "dwarf"))
    driver.click("curtain")
    driver.drag(GRAIL, "deal:offer:amazon")
    driver.click("deal:show:sacred_grail")
    driver.drag("deal:discovery:amazon:hoard", "deal:offer:amazon")
    offer(driver)
    assert driver.has(GRAIL) and driver.shows("A secret site") and not driver.shows("Hoard")
    driver.click("market:done")
    assert "hoard" in scene["dwarf"].discoveries


def test_things_pass_to_ones_own_leader_with_no_offer(stall):
    """7.7.2a."""
    scene = hired(Scene("amazon"), "amazon", "rhq")
    driver = stall(dealing(scene, "rhq"))
    driver.drag(GRAIL, "deal:pack:rhq")
    driver.click("market:done")
    assert scene["rhq"].belongings == ["sacred_grail"] and not driver.has("market:continue")
