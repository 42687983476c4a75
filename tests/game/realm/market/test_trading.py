import pygame

from engine.realm.content import MEMBERS
from engine.realm.events import Blocked
from engine.realm.natives.prices import basic_price
from engine.realm.state import Boon
from tests.engine.realm.natives.company import INN, among, doing, lying, standing

COUNTER, PACK = "market:counter", "market:pack"
SWORD = "great_sword#1"


def at_the_order(*others, name="amazon", gold=100, wares=(SWORD,)):
    return among("order", name, *others, gold=gold).pile("order", *wares)


def bid(driver, scene, *dice):
    driver.drag(f"ware:{SWORD}", COUNTER)
    driver.click("market:bid")
    scene.roll(*dice)
    driver.click("market:done")


def row(driver, name, length):
    texts = driver.ui.texts
    return texts[texts.index(name) + 1 :][:length]


def test_one_drag_and_a_click_sell_a_treasure_for_gold_and_fame(stall):
    """7.6.4, 7.6.6: the Sacred Grail is worth 12 gold, and 50 fame from the Order."""
    scene = at_the_order().give("amazon", "sacred_grail", active=False)
    driver = stall(doing(scene, "trade"))
    assert driver.shows("Fame +50")
    driver.drag("goods:sacred_grail", COUNTER)
    assert driver.shows("for 12 gold")
    driver.click("market:done")
    assert (scene["amazon"].gold, scene["amazon"].fame, driver.gestures) == (112, 50, 2)


def test_taking_the_last_thing_back_leaves_the_phase_unspent(stall):
    scene = at_the_order().give("amazon", "sacred_grail", active=False)
    driver = stall(doing(scene, "trade"))
    driver.drag("goods:sacred_grail", COUNTER)
    driver.drag("basket:sacred_grail", PACK)
    assert scene.decision.kind == "trade" and driver.has("goods:sacred_grail")


def test_the_odds_show_before_anything_is_chosen(stall):
    """7.6.5a-b, two dice. Price x 4 is a 3 as Neutral, a 5 as Friendly, a 1 as Unfriendly, a 5 or 6 as Ally.

    Friendly: 9/36 + 1/36 * 20/36 = 26.5%. Neutral: 5/36 + 11/36 * 1/36 + 1/36 * 26.5% = 15.5%.
    """
    scene = at_the_order(gold=42).bare("amazon")
    driver = stall(doing(scene, "trade"))
    driver.drag(f"ware:{SWORD}", COUNTER)
    assert driver.shows("Drinks: 4 gold")
    assert row(driver, "40 gold", 5) == ["basic price × 4", "15%", "can pay", "27%", "too dear"]
    assert scene.decision.kind == "trade" and driver.has("market:pass")


def test_looking_at_cards_is_a_step_of_its_own_with_a_warning(stall):
    """7.6.5: once he has seen the cards he must roll."""
    scene = at_the_order(wares=(SWORD, "sacred_grail"))
    driver = stall(doing(scene, "trade"))
    driver.drag("ware:unseen:1", COUNTER)
    assert scene.decision.kind == "trade" and driver.shows("must then name something and roll")
    assert not driver.has("ware:sacred_grail")
    driver.click("market:look")
    assert driver.has("ware:sacred_grail") and driver.shows("Fame −50")
    assert not driver.has("market:back") and not driver.has("market:pass")


def test_goods_make_up_the_price_and_no_change_is_given(stall):
    """7.6.5c: 3 x 10 gold is paid with two suits of armor at 17."""
    scene = at_the_order(gold=4).give("amazon", "suit_of_armor#1", "suit_of_armor#2", active=False)
    driver = stall(doing(scene, "trade"))
    bid(driver, scene, 2, 1)
    assert driver.shows("They ask 30 gold") and driver.region("market:done").disabled
    driver.drag("goods:suit_of_armor#1", COUNTER)
    driver.drag("goods:suit_of_armor#2", COUNTER)
    assert driver.shows("you overpay by 4")
    driver.drag("market:wanted", PACK)
    assert SWORD in scene["amazon"].belongings and scene["amazon"].gold == 4


def test_no_deal_stays_until_it_is_read_and_the_next_phase_starts_clean(stall):
    scene = at_the_order()
    driver = stall(doing(scene, "trade", "trade"))
    bid(driver, scene, 4, 2)
    driver.wait(60)
    assert (
        driver.shows("4 as Neutral") and driver.shows("The phase is spent") and not driver.has("market:pass")
    )
    driver.key(pygame.K_RETURN)
    assert driver.has(f"ware:{SWORD}") and driver.has("market:pass") and not driver.shows("4 as Neutral")


def test_the_answer_is_kept_back_until_the_last_dice_lie_still(stall):
    """7.6.5a: trouble, and then a challenge as Unfriendly."""
    scene = at_the_order()
    driver = stall(doing(scene, "trade"), animation="normal")
    driver.drag(f"ware:{SWORD}", COUNTER)
    driver.click("market:bid")
    scene.roll(6, 1, 5, 1)
    spot = driver.point("market:done")
    driver.press(spot)
    driver.release(spot)
    driver.wait(0.8)
    assert (
        driver.shows("Tempers rise") and not driver.shows("They dare you") and not driver.has("market:refuse")
    )
    driver.settle()
    driver.click("market:refuse")
    assert scene.told(Blocked, "blocked") == [("amazon",)]


def test_a_boon_is_taken_for_a_level_of_friendship(stall):
    """7.6.5e: the White Knight is the Order's Ally, so drinks are not offered."""
    scene = at_the_order(name="white_knight")
    driver = stall(doing(scene, "trade"))
    driver.drag(f"ware:{SWORD}", COUNTER)
    assert not driver.shows("Drinks:")
    scene.roll(1, 1)
    driver.click("market:bid")
    driver.click("market:boon")
    assert (standing(scene, "order"), scene["white_knight"].gold) == ("friendly", 100)


def test_repaying_a_boon_warns_of_the_one_chance(stall):
    """7.6.5e.1."""
    scene = at_the_order()
    scene["amazon"].boons.append(Boon("order", 7))
    scene["amazon"].friendship["order"] = -1
    driver = stall(doing(scene, "trade"))
    driver.click("market:repay:order:7")
    assert driver.shows("lost for good") and driver.shows("28 gold")
    driver.click("market:bid")
    scene.roll(1, 1)
    driver.click("market:done")
    driver.click("market:done")
    assert scene["amazon"].gold == 72 and standing(scene, "order") == "neutral"


def test_a_visitor_in_the_same_clearing_has_prices_of_his_own(stall):
    """7.6.2a: the Scholar pays 50 for the Good Book."""
    scene = lying(at_the_order(), "scholar").monsters(INN, *MEMBERS["guard"])
    driver = stall(doing(scene.give("amazon", "good_book", active=False), "trade"))
    assert not driver.shows("Special")
    driver.click("market:trader:scholar")
    assert driver.shows("Special")
    driver.drag("goods:good_book", "market:trader")
    driver.click("market:done")
    assert scene["amazon"].gold == 150


def test_the_card_bid_for_and_the_buyers_gold_are_kept_from_the_others(stall):
    """7.6.5."""
    scene = at_the_order("dwarf", wares=(SWORD, "deft_gloves"))
    driver = stall(doing(scene, "trade"))

    def leaks():
        return (
            driver.shows("100 gold")
            or driver.shows("30 gold")
            or any("deft" in name for name in driver.ids())
        )

    assert driver.has("market:look") and not leaks()
    driver.click("market:look")
    driver.click("curtain")
    driver.drag("ware:deft_gloves", COUNTER)
    assert driver.shows("Deft Gloves") and driver.shows("100 gold")
    driver.click("market:bid")
    assert driver.has("market:drinks") and not leaks() and not driver.shows("Deft Gloves")
    scene.roll(2, 2)
    driver.click("market:done")
    driver.click("curtain")
    assert driver.shows("They ask 30 gold")


def test_on_a_shared_screen_he_holds_his_purse_to_see_what_he_can_pay(stall):
    driver = stall(doing(at_the_order("dwarf"), "trade"))
    driver.drag(f"ware:{SWORD}", COUNTER)
    assert not driver.shows("can pay")
    driver.press("market:peek")
    driver.settle()
    assert driver.shows("100 gold") and driver.shows("You can pay")
    driver.release(COUNTER)
    driver.settle()
    assert not driver.shows("100 gold") and not driver.shows("can pay")


def bidding_for_a_card(stall, **settings):
    scene = at_the_order("dwarf", wares=("sacred_grail", "lucky_charm"))
    doing(scene, "trade").choose("buy:order")
    driver = stall(scene, **settings)
    driver.click("curtain")
    driver.drag("ware:lucky_charm", COUNTER)
    driver.click("market:bid")
    return scene, driver


def test_a_face_down_card_on_the_counter_has_left_the_shelf(stall):
    _scene, driver = bidding_for_a_card(stall)
    assert driver.has("market:wanted") and len(driver.ids("ware:")) == 1


def test_everyone_reads_the_roll_before_the_curtain_rises_for_the_payment(stall):
    scene, driver = bidding_for_a_card(stall, animation="normal")
    scene.roll(2, 1)
    driver.press("market:done")
    driver.release("market:done")
    for _tenth in range(15):
        driver.wait(0.1)
    assert driver.shows("They are willing") and not driver.has("curtain")
    driver.settle()
    assert driver.has("curtain")


def test_a_ware_that_is_too_dear_has_its_price_named(stall):
    """7.6.5b: a 3 as Neutral asks four times the basic price."""
    scene = at_the_order()
    scene["amazon"].gold, scene["amazon"].belongings = 0, []
    driver = stall(doing(scene, "trade"))
    scene.roll(3, 1)
    driver.drag(f"ware:{SWORD}", COUNTER)
    driver.click("market:bid")
    price = basic_price(SWORD, "order")
    assert driver.shows(f"They ask {4 * price} gold ({price} × 4)")
