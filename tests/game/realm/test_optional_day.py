"""The optional rules of the day, played with the mouse."""

import engine
from engine.realm import events as e
from engine.realm.terms import Period, dropped_in
from game.habits import Answer
from tests.engine.realm.combat.fight import HERE, OGRE, Fight
from tests.engine.realm.natives.company import INN, among, doing
from tests.engine.realm.scene import Scene
from tests.engine.realm.variants.customs import cached, littered, playing
from tests.engine.realm.variants.test_flying_activities import on_a_broom

CACHE, RING, GEM, PIPES = "cache#1", "hidden_ring", "glowing_gem", "beast_pipes"


def test_a_cache_is_planned_filled_and_shown_on_the_map(table):
    """10.A.4.2.1."""
    scene = Scene("amazon", caches=True, strict=False).give("amazon", RING, GEM, active=False).roll(6)
    driver = table(scene.birdsong())
    driver.drag("activity:cache", "slot:0")
    driver.click("plan:begin")
    driver.drag(f"item:{RING}", "zone:cache")
    driver.drag(f"item:{GEM}", "zone:cache:map")
    driver.drag(f"map:{RING}", "zone:pack")
    driver.click("tray:gold:5")
    driver.click("tray:done")
    assert scene.state.piles[CACHE] == [GEM]
    driver.hover(f"store:{CACHE}")
    assert driver.shows("It holds 5 gold")


def test_one_of_his_caches_is_opened(table):
    """10.A.4.2.2."""
    scene = cached(Scene("amazon", strict=False), "amazon", RING).day(amazon=["cache"])
    driver = table(scene)
    driver.click(f"option:open:{CACHE}")
    driver.drag(f"item:{RING}", "zone:pack")
    driver.click("tray:done")
    assert driver.shows("From: Cache 1")
    driver.click(f"tray:keep:{RING}")
    assert not scene.state.caches


def test_the_odds_of_robbing_a_cache(table):
    """10.A.4.3.2: a 1 is 1 roll in 36, and a 2 or 3 is 8."""
    scene = cached(Scene("amazon", strict=False), "dwarf", RING, GEM, gold=4, known_to=["amazon"])
    scene.state.caches[CACHE].seat = 0
    texts = table(scene.day(amazon=["search"])).ui.texts
    assert texts[texts.index("Its 4 gold") :][:4] == ["Its 4 gold", "3%", "A belonging", "22%"]


def test_a_dropped_belonging_is_dragged_from_the_map_and_back(table):
    """10.A.5.2, 10.A.5.4."""
    scene = littered(Scene("amazon", strict=False), RING).day()
    driver = table(scene)
    driver.drag(f"map:{RING}", "zone:pack")
    assert RING in scene["amazon"].belongings
    driver.drag(f"item:{RING}", "zone:dropped")
    assert scene.state.in_front == {RING: "amazon"}


def test_what_is_too_heavy_is_dropped_on_the_clearing(table):
    """10.A.5.1.2."""
    scene = Scene("amazon", dropping=True, strict=False).give("amazon", "golden_icon", active=False)
    driver = table(scene.day(amazon=["deep_woods.1"]))
    driver.drag("item:golden_icon", f"clearing:{INN}")
    assert scene.state.piles[dropped_in(INN)] == ["golden_icon"] and driver.has(f"store:{dropped_in(INN)}")


def test_a_belonging_is_snatched_in_a_fight(table):
    """10.A.5.5.2."""
    fight = littered(Fight("amazon", OGRE), RING, at=HERE).to("encounter")
    driver = table(fight)
    driver.click("belongings")
    driver.drag(f"item:{RING}", "zone:pack")
    driver.drag(f"chit:{fight.piece('MOVE M4')}", "zone:dash")
    assert RING in fight["amazon"].belongings


def test_a_stop_lets_him_pick_things_up_on_a_quiet_evening(table):
    """10.A.5.6."""
    fight = littered(Fight("amazon"), RING, at=HERE).to("pick_up")
    fight.strict = False
    driver = table(fight)
    driver.session.set_answer(0, "pick_up", Answer.ASK)
    driver.click("plan:begin")
    driver.click("tray:done")  # after her one blank phase
    assert (fight.decision.kind, fight.state.period) == ("pick_up", Period.EVENING)
    driver.drag(f"item:{RING}", "zone:pack")
    assert RING in fight["amazon"].belongings


def test_a_peer_is_planned_in_mid_flight(table):
    """10.A.3."""
    scene = on_a_broom(flying_activities=True).birdsong().record("fly:deep_woods")
    table(scene).drag("activity:peer", "clearing:deep_woods.1")
    assert [(phase.activity, phase.at) for phase in scene["witch"].plan][1] == ("peer", "deep_woods.1")


def test_the_elf_picks_his_kind(table):
    """10.A.6.7."""
    scene = Scene("elf")
    scene.match = engine.new_match("realm", 1, 1, {"characters": "elf", "elf_ability": True, "quick": True})
    driver = table(scene)
    driver.click("setup:kin:light_elf")
    assert driver.shows("Light Elf") and scene["elf"].kin == "light_elf"


def test_the_wizard_is_not_told_to_meditate(table):
    """10.A.6.5."""
    driver = table(Scene("wizard", wizard_ability=True).birdsong().record("enchant"))
    assert driver.shows("Ready Enchanter") and not driver.shows("editat")


def at_the_rogues(table):
    scene = playing(among("rogues", "amazon"), "commerce").give("amazon", PIPES, active=False)
    scene.strict = False
    driver = table(doing(scene, "trade"))
    driver.drag(f"goods:{PIPES}", "market:counter")
    return scene, driver


def test_a_sale_shows_its_odds_and_then_its_offer(table):
    """10.D.2.2: 13 gold less 10 takes a 4 as Neutral, a 2 or 3 after trouble, or a 6 after opportunity."""
    scene, driver = at_the_rogues(table)
    chance = (7 + 11 * 8 / 36 + 11 / 36) / 36
    assert driver.ui.texts[driver.ui.texts.index("3 gold") + 1] == f"{chance:.0%}"
    driver.click("market:done")
    scene.roll(3, 1)
    driver.click("market:done")
    assert driver.shows("They offer 8 gold")
    driver.click("market:done")
    assert scene["amazon"].gold == 108


def test_a_refused_sale_is_told_at_the_stall(table):
    """10.D.2.2."""
    scene, driver = at_the_rogues(table)
    driver.click("market:done")
    scene.roll(5, 5)
    driver.click("market:done")
    assert scene.events(e.SaleRefused) and driver.shows("worth nothing") and driver.has("market:continue")


def test_onlookers_see_only_what_the_roll_may_add_to_face_down_goods(table):
    """10.D.2.2, 4.4.1b."""
    scene = playing(among("rogues", "amazon", "dwarf"), "commerce").give("amazon", PIPES, active=False)
    driver = table(doing(scene, "trade").choose("sell:rogues", f"add:{PIPES}", "done"))
    assert driver.shows("Offer −10") and not driver.shows("13")
