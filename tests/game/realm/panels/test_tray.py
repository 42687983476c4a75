from engine.realm.events import WeaponTurned
from engine.realm.terms import ChitState
from game.realm.day import pauses
from tests.engine.realm.scene import Scene


def finding(card):
    scene = Scene("amazon", strict=False)
    scene.site("hoard", "cliff", "amazon")
    return scene.pile("hoard", card).day(6, 1, 1, amazon=["search"]).until("search").choose("loot:hoard")


def test_a_find_is_dragged_into_use(table):
    """4.3.2."""
    scene = finding("deft_gloves")
    driver = table(scene)
    assert driver.shows("You loot with one die")
    driver.drag("item:deft_gloves", "zone:active")
    assert scene.state.items["deft_gloves"].active


def test_a_refused_find_says_why(table):
    """4.4.4a: Light boots cannot bear the Medium Amazon."""
    scene = finding("elven_slippers")
    driver = table(scene)
    driver.drag("item:elven_slippers", "zone:active")
    assert driver.shows("Boots must be strong enough")
    driver.click("tray:keep:elven_slippers")
    assert "elven_slippers" in scene["amazon"].belongings


def test_a_chit_is_rested_by_a_drag_or_a_click(table):
    """7.8.2."""
    scene = Scene("amazon", strict=False).set_chits("amazon", "fatigued", "MOVE M3*", "FIGHT M4*")
    scene.set_chits("amazon", "wounded", "MOVE M4")
    move, hurt = scene.chit("amazon", "MOVE M3*"), scene.chit("amazon", "MOVE M4")
    driver = table(scene.day(amazon=["rest", "rest"]))
    driver.click(f"chit:{scene.chit('amazon', 'FIGHT L4')}")
    assert driver.shows("needs no rest")
    driver.drag(f"chit:{move}", "zone:active")
    driver.click(f"side:{hurt}")
    assert scene["amazon"].chits[move] is scene["amazon"].chits[hurt] is ChitState.ACTIVE
    assert scene.faces("amazon", "fatigued") == ["FIGHT M4*"]


def test_the_berserker_goes_berserk_in_an_alert_phase(table):
    """7.9: the chit fatigues at once."""
    scene = Scene("berserker", strict=False).day(berserker=["alert"])
    table(scene).click("tray:berserk")
    assert scene.faces("berserker", "fatigued") == ["BERSERK T4**"]


def test_an_untimely_drag_offers_one_pause(table):
    """4.3.3, 7.2.2: belongings move before a phase, not at Birdsong."""
    scene = Scene("amazon", strict=False).birdsong()
    helmet = next(item for item in scene["amazon"].belongings if item.startswith("helmet"))
    driver = table(scene)
    driver.drag(f"side:{helmet}", (500, 400))
    assert driver.shows("before each of your phases")
    driver.click("side:pause")
    for option in ("add:hide", "add:hide", "done"):
        driver.session.choose(option)
    driver.ui.dirty = True
    driver.settle()
    driver.drag(f"item:{helmet}", "zone:pack")
    assert not scene.state.items[helmet].active
    driver.drag(f"side:{helmet}", "zone:ground")
    assert helmet in scene.state.piles[scene["amazon"].place]
    for _pause in ("before the first Hide", "before the second", "in camp"):
        driver.click("tray:done")
    assert (scene.decision.kind, scene.state.day) == ("plan", 2)


def test_the_vault_is_forced_with_a_chit(table):
    """7.5.5d.2."""
    scene = Scene("berserker", strict=False)
    scene.site("vault", "cliff", "berserker")
    scene.day(berserker=["search"]).until("search").choose("loot:vault")
    table(scene).drag(f"chit:{scene.chit('berserker', 'MOVE T6*')}", "zone:door")
    assert scene.state.vault_open
    assert scene.faces("berserker", "fatigued") == ["MOVE T6*"]


def test_a_heap_is_stacked_in_the_order_clicked(table):
    """4.3.4, 9.1.1."""
    scene = Scene("amazon", strict=False).evening().until("midnight").choose("suicide")
    inn, things = scene["amazon"].place, list(reversed(scene["amazon"].belongings))
    scene.choose(f"next:{things[0]}")
    driver = table(scene)
    for thing in things[1:3]:
        driver.click(f"item:{thing}")
    assert scene.state.piles[inn] == things


def test_a_fighter_with_one_magic_chit_alerts_his_weapon_unasked_and_is_asked_the_second_time(table):
    """7.9.2-3."""
    scene = Scene("white_knight", strict=False).day(white_knight=["alert", "alert"])
    driver = table(scene)
    assert scene.told(WeaponTurned, "alerted") == [True]
    assert scene.decision.kind == "alert" and driver.has("option:unalert")


def test_one_who_means_to_cast_a_spell_is_asked_what_to_alert(table):
    """7.9.3."""
    scene = Scene("white_knight", strict=False).birdsong()
    driver = table(scene)
    pauses.CASTING.set(driver.session, 0, True)
    driver.click("activity:alert")
    driver.click("plan:begin")
    if driver.has("dialog:yes"):
        driver.click("dialog:yes")
    assert scene.decision.kind == "alert" and driver.ids("option:alert:")


def test_a_weapon_that_is_not_alerted_is_not_offered_for_unalerting(table):
    driver = table(scene := Scene("berserker", strict=False).day(berserker=["alert"]))
    assert scene.decision.option("unalert") and driver.has("tray:alert") and not driver.has("tray:unalert")
