"""Hirelings, relationships, horses, missions and visitors in the sidebar, the tray and the Setup Card."""

import engine
from engine.realm.content import CONTENT, ITEMS
from engine.realm.state import Boon, VisitorChit
from game.realm.day.pauses import BELONGINGS
from tests.engine.realm.natives.company import CHAPEL, INN, hired, lying
from tests.engine.realm.scene import Scene
from tests.game.driver import Driver

WORKHORSE = next(name for name, item in ITEMS.items() if item.horse and item.horse.breed == "workhorse")


def before_a_phase(table, scene, *planning):
    """Plans a Hide, and pauses before it."""
    driver = table(scene.birdsong())
    BELONGINGS.set(driver.session, 0, True)
    driver.session.choose_many([*planning, "add:hide", "done"])
    driver.ui.dirty = True
    driver.settle()
    return driver


def test_the_roster_counts_days_and_warns_of_the_last(table):
    """7.7.1c: a term is fourteen days, counting the day of hire."""
    scene = hired(Scene("amazon"), "amazon", "lhq", "l1", "r1")
    scene.state.denizens["r1"].hired_until = 1
    driver = table(scene.birdsong())
    driver.hover("side:tab:hirelings")
    assert driver.shows("About to leave: ")
    driver.click("side:tab:hirelings")
    assert driver.ids("side:hireling:")[0] == "side:hireling:r1"
    assert driver.shows("Last day")
    assert driver.shows("14 days")
    assert driver.has("side:horse#l1")


def test_a_leader_has_his_own_panel(table):
    """7.7.2a: he keeps gold and belongings of his own."""
    scene = hired(Scene("amazon"), "amazon", "lhq").give("lhq", "lucky_charm", active=False)
    scene["lhq"].gold = 37
    driver = table(scene.birdsong())
    driver.click("side:tab:hirelings")
    driver.click("side:hireling:lhq")
    assert driver.shows("Hired by the Amazon")
    assert driver.shows("37")
    assert driver.has("side:lucky_charm")
    driver.click("side:tab:sheet")
    assert driver.ids("side:goal:")


def test_relations_show_every_trader_and_the_boons_owed(table):
    """7.6.5e."""
    scene = Scene("amazon")
    scene["amazon"].boons.append(Boon("lancers", 17))
    driver = table(scene.birdsong())
    driver.click("side:tab:relations")
    assert len(driver.ids("side:trader:")) == 9 + 4
    assert driver.shows("17 gold to the Lancers")


def test_a_mission_is_explained_and_dragged_into_use(table):
    """7.2.4e: the Escort Party costs 5 Notoriety and goes to the Chapel within fourteen days."""
    scene = lying(Scene("amazon", strict=False), "escort_party", "war")
    scene["amazon"].notoriety += 6
    driver = before_a_phase(table, scene)
    assert driver.shows("Bring it to the Chapel by day 14")
    driver.drag("task:war", "zone:active")
    assert not scene.state.visitors[1].holder
    driver.drag("task:escort_party", "zone:active")
    assert (scene.state.visitors[0].holder, scene["amazon"].notoriety) == ("amazon", 1)
    assert driver.has("side:task:escort_party")
    driver.drag("item:escort_party", "zone:ground")
    assert driver.shows("A mission stays with you")


def test_a_campaign_with_no_foes_on_the_map_can_be_dropped(table):
    """7.2.4j."""
    scene = Scene("amazon", strict=False)
    scene.state.visitors = [VisitorChit("quest", holder="amazon", deadline=28)]
    driver = before_a_phase(table, scene)
    assert driver.shows("6 foes left")
    driver.drag("item:quest", "zone:ground")
    assert scene.state.visitors[0].place == INN


def test_a_horse_is_led_or_ridden(table):
    """7.3.1i, 7.3.2a."""
    scene = Scene("amazon", strict=False).give("amazon", WORKHORSE, "golden_icon", active=False)
    driver = before_a_phase(table, scene)
    assert driver.shows("On horse")
    driver.drag(f"item:{WORKHORSE}", "zone:active")
    assert scene.state.items[WORKHORSE].active
    assert driver.shows("Ridden")
    assert not driver.shows("On horse")


def test_a_leader_deals_but_cannot_use_what_he_carries(table):
    """7.2.1, 7.7.2a.2."""
    scene = hired(Scene("amazon", strict=False), "amazon", "lhq").give("lhq", "deft_gloves", active=False)
    scene.order = ["lhq", "amazon"]
    driver = before_a_phase(table, scene, "switch:lhq")
    assert driver.shows("Hired by the Amazon")
    driver.drag("item:deft_gloves", "zone:active")
    assert driver.shows("cannot use them. (Rule 7.7.2a.2)")
    driver.click("tray:deal:amazon")
    assert scene.decision.kind == "deal"


def test_a_wish_for_strength_opens_the_vault(table):
    """4.6.8b, 7.5.5d.2."""
    scene = Scene("amazon", strict=False)
    scene.site("vault", "cliff", "amazon")
    scene["amazon"].wished_strength = True
    driver = table(scene.day(amazon=["search"]).until("search").choose("loot:vault"))
    assert driver.shows("fatigues")
    driver.drag(f"chit:{scene.chit('amazon', 'FIGHT L4')}", "zone:door")
    assert scene.state.vault_open


def test_the_last_camp_names_what_will_not_be_scored(table):
    """9.3.1: the Golden Icon is too much for the Amazon."""
    scene = Scene("amazon", strict=False).give("amazon", "golden_icon", active=False)
    scene.state.day = scene.state.last_day
    driver = table(scene.evening().until("camp"))
    assert driver.shows("Too heavy to count: Golden Icon")


def test_the_setup_card_says_who_is_hired_or_dead(table):
    scene = hired(Scene("amazon", natives=True), "amazon", "r1")
    scene.state.denizens["c2"].dead = True
    scene.state.visitors[0].box, scene.state.visitors[0].place = None, CHAPEL
    driver = table(scene.birdsong())
    driver.click("setup-card")
    driver.click("card:page:natives")
    assert driver.shows("Summoned by the Inn or Large Campfire")
    assert driver.shows("(Chapel)")
    driver.hover("card:r1")
    assert driver.shows("Hired by the Amazon until day 14")
    driver.hover("card:c2")
    assert driver.shows("monster roll of 1")


def test_a_visitor_chit_is_placed_either_side_up(tmp_path):
    """3.4.1."""
    match = engine.new_match("realm", 2, 1, {"map": "built"})
    while match.decision.kind in ("tile", "character", "equipment"):
        match.choose(match.decision.options[0].id)
    with Driver(tmp_path, match) as driver:
        driver.drag("visitor:raid", "box:visitor_box_3")
        assert [(chit.face, chit.box) for chit in match.state.visitors] == [("raid", "visitor_box_3")]
        assert not driver.has("visitor:crone")
        driver.click("setup:deal")
        assert len(match.state.visitors) == len(CONTENT.visitors) / 2
