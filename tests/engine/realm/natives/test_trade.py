"""The Meeting table, and trading with natives, visitors and other individuals."""

import pytest

from engine.realm import events as ev
from engine.realm.odds import meeting_chances
from engine.realm.terms import Purpose, Relationship
from tests.engine.realm.natives.company import INN, among, bid, doing, hired, roll_sober, standing
from tests.engine.realm.scene import Scene

MEETING = {
    "enemy": "insult challenge block_battle block_battle block_battle block_battle",
    "unfriendly": "x4 no_deal no_deal insult challenge block_battle",
    "neutral": "opportunity x3 x4 no_deal no_deal trouble",
    "friendly": "opportunity x2 x2 x3 x4 no_deal",
    "ally": "boon x1 x2 x3 x4 x4",
}


def shopping(name="amazon", trader="soldiers", level=0, phases=1, gold=100, ware="staff#1", others=()):
    scene = among(trader, name, *others, gold=gold).pile(trader, ware)
    scene[name].friendship[trader] = level
    return doing(scene, *["trade"] * phases)


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize("column", MEETING)
def test_each_cell_of_the_meeting_table(column, die):
    """7.6.5a, 7.6.5c-d, 7.12.6. A staff costs 1."""
    scene = bid(shopping(level=list(MEETING).index(column) - 2), "soldiers", "staff#1", die, 1, 2, 2)
    cell, rolls = MEETING[column].split()[die - 1], scene.told(ev.Rolled, "column", "result")
    assert rolls[0] == (column, "price" if cell[0] == "x" else cell)
    again = {"opportunity": ["ally" if column == "friendly" else "friendly"], "trouble": ["unfriendly"]}
    assert [level for level, _ in rolls[1:]] == again.get(cell, [])
    assert bool(scene.events(ev.Blocked)) == (cell == "block_battle")
    if cell[0] == "x":
        assert scene.choose("done")["amazon"].gold == 100 - int(cell[1])


@pytest.mark.parametrize(
    ("die", "answer", "after"),
    [(1, "pay", (0, -5, False)), (2, "pay", (-5, 0, False)), (1, "refuse", (0, 0, True))],
)
def test_an_affront_costs_five_points_or_blocks(die, answer, after):
    """The Meeting table."""
    scene = bid(shopping(level=-2), "soldiers", "staff#1", die, 1).choose(answer)
    assert (scene["amazon"].fame, scene["amazon"].notoriety, bool(scene.events(ev.Blocked))) == after


def test_natives_block_and_unhide_a_hidden_buyer():
    """7.6.3, 7.12.6."""
    scene = among("company", "amazon").day(6, 1, 1, amazon=["hide", "trade", "blank"]).until("trade")
    assert scene["amazon"].hidden and not scene.events(ev.Blocked)
    bid(scene, "company", "helmet#1", 6, 6)
    assert (scene["amazon"].hidden, scene.told(ev.Blocked, "blockers")) == (False, [("company",)])


def test_meeting_odds_follow_opportunity_and_trouble():
    """4.1.1, 7.6.5a: the higher of two dice is 1 to 6 in 1, 3, 5, 7, 9 and 11 ways."""
    chances = meeting_chances([], INN, Purpose.TRADE, Relationship.NEUTRAL)
    assert sum(chances.values()) == pytest.approx(1)
    assert chances["block_battle", 0] == pytest.approx((11 / 36) ** 2)
    assert chances["price", 3] == pytest.approx(3 / 36 + (7 / 36 + 7 / 36**2) / 36)


@pytest.mark.parametrize(
    ("name", "trading", "hiring"),
    [("swordsman", (1, 0), (2, 0)), ("black_knight", (1, 0), (1, 0)), ("white_knight", (2, -1), (2, -1))],
)
def test_barter_fear_and_honor(name, trading, hiring):
    """The list of characters."""
    buyer = bid(shopping(name), "soldiers", "staff#1", 3, 3)
    hirer = roll_sober(doing(among("soldiers", name), "hire"), "hire:soldiers", 3, 3)
    rolls = [scene.events(ev.Rolled)[0] for scene in (buyer, hirer)]
    assert [(len(roll.dice), roll.modifier) for roll in rolls] == [trading, hiring]


@pytest.mark.parametrize(
    ("trader", "ware", "price"), [("company", "helmet#1", 10), ("bashkars", "pony_m4_m5#1", 48)]
)
@pytest.mark.parametrize("answer", ["done", "decline"])
def test_the_column_is_his_relationship_or_neutral(trader, ware, price, answer):
    """7.6.5a, 7.6.5c."""
    who = bid(shopping("black_knight", trader, ware=ware), trader, ware, 3).choose(answer)["black_knight"]
    assert (who.gold, ware in who.belongings) == ((100 - price, True) if answer == "done" else (100, False))


def test_he_pays_in_kind_without_change_and_never_into_debt():
    """7.6.3b, 7.6.5c."""
    scene = bid(shopping(gold=2), "soldiers", "staff#1", 2, 2)
    assert "done" not in scene.options
    assert scene.choose("add:breastplate#1", "done")["amazon"].gold == 2
    assert scene.state.piles["soldiers"] == ["breastplate#1"]


def test_drinks_are_for_every_member_present_and_last_one_phase():
    """7.6.5b."""
    scene = hired(among("rogues", "amazon", "elf"), "amazon", "r7", "r6", guide="amazon")
    doing(hired(scene, "elf", "r5", guide="elf"), "hire", "hire").roll(6, 6).choose("hire:rogues", "drinks")
    roll_sober(scene.until("hire"), "hire:rogues", 4, 4)
    assert (scene["amazon"].gold, scene.told(ev.Rolled, "column")) == (92, ["friendly", "neutral"])


def test_each_boon_costs_a_level():
    """7.6.5e."""
    scene = doing(
        among("company", "black_knight").pile("company", "helmet#1", "breastplate#1"), "trade", "trade"
    )
    bid(scene, "company", "helmet#1", 1).choose("boon", "keep:helmet#1")
    assert standing(scene, "company") == "friendly"
    bid(scene, "company", "breastplate#1", 1, 1).choose("boon")
    assert (standing(scene, "company"), scene["black_knight"].gold) == ("neutral", 100)


@pytest.mark.parametrize(("die", "gold", "level"), [(2, 90, "ally"), (6, 100, "friendly")])
def test_there_is_one_chance_to_repay_a_boon(die, gold, level):
    """7.6.5e.1."""
    scene = shopping("black_knight", "company", phases=3, ware="helmet#1")
    bid(scene, "company", "helmet#1", 1).choose("boon", "keep:helmet#1").until("trade")
    roll_sober(scene, "repay:company:5", die).choose(*["done"] * (die == 2)).until("trade")
    assert (scene["black_knight"].gold, standing(scene, "company")) == (gold, level)
    assert "repay:company:5" not in scene.options


def test_sold_goods_go_under_their_like_with_no_roll_and_no_look():
    """4.5.3, 7.6.4."""
    goods = ["lost_keys", "pony_m4_m5#1", "short_sword#1"]
    scene = among("guard", "amazon", gold=0).pile("guard", "amulet", "lucky_charm")
    doing(scene.give("amazon", *goods, active=False), "trade")
    scene.choose("sell:guard", *(f"add:{item}" for item in goods), "done")
    seen = [item and item.id for item in scene.match.view(0).piles["guard"]]
    assert (scene["amazon"].gold, seen) == (21, ["short_sword#1", "pony_m4_m5#1", None, None, "lost_keys"])


@pytest.mark.parametrize(
    ("trader", "item", "gold", "fame"),
    [
        ("order", "sacred_grail", 12, 50),
        ("guard", "sacred_grail", 12, 0),
        ("scholar", "good_book", 50, 0),
        ("crone", "good_book", 10, 0),
    ],
)
def test_fame_rewards_and_visitors_prices(trader, item, gold, fame):
    """7.6.2a, 7.6.6."""
    scene = doing(among(trader, "amazon", gold=0).give("amazon", item), "trade")
    who = scene.choose(f"sell:{trader}", f"add:{item}", "done")["amazon"]
    assert (who.gold, who.fame) == (gold, fame)


@pytest.mark.parametrize("answer", ["done", "boon"])
def test_taking_back_a_card_loses_its_fame_reward(answer):
    """7.6.6."""
    scene = bid(shopping("pilgrim", "order", ware="sacred_grail"), "order", "sacred_grail", 1, 1)
    assert scene.choose(answer)["pilgrim"].fame == -50


def test_damaged_armor_sells_cheaply_and_is_repaired():
    """7.6.2b: a helmet is worth 5 intact and 3 damaged."""
    scene = among("guard", "amazon", gold=0)
    scene.state.items["helmet#3"].damaged = True
    doing(scene, "trade").choose("sell:guard", "add:helmet#3", "done")
    assert (scene["amazon"].gold, scene.state.items["helmet#3"].damaged) == (3, False)


def test_only_an_unhired_leader_trades():
    """7.6.1a-b, 7.6.3a, 7.6.3c, 7.7.1e."""
    scene = hired(among("guard", "amazon").monsters(INN, "s1"), "amazon", "phq")
    assert set(doing(scene, "trade").options) == {"buy:guard", "sell:guard", "pass"}


def test_a_card_is_secret_until_bought_and_a_look_commits_him():
    """4.5.3, 7.6.5, 7.6.5f."""
    scene = shopping(ware="lucky_charm", others=["elf"]).choose("buy:soldiers")
    assert scene.decision.private and scene.options == ["pick:lucky_charm"]
    roll_sober(scene, "pick:lucky_charm", 2, 2)
    other = scene.match.view(1)
    assert (other.market.item, other.market.price, other.piles["soldiers"]) == (None, None, (None,))
    assert scene.choose("done").told(ev.Bought, "item", seat=1) == ["lucky_charm"]


def test_an_enchanted_card_turns_up_for_good_when_he_looks():
    """4.4.2a, 7.6.5."""
    scene = bid(shopping("captain", "patrol", ware="dragon_essence"), "patrol", "dragon_essence", 6, 6)
    assert scene.match.view(None).piles["patrol"][0].id == "dragon_essence"


def test_a_deal_with_a_hidden_partner_is_secret_and_binding():
    """4.5.3, 4.5.5i, 7.2.1a-b."""
    scene = Scene("amazon", "elf", "dwarf").give("amazon", "amulet", active=False).day()
    scene.choose("deal:elf", "add:amulet", "gold:elf:5", "offer", "hear")
    assert (scene.match.view(1).deal["amazon"].items, scene.match.view(2).deal) == ((None,), {})
    scene.choose("done")
    assert (scene["amazon"].gold, scene["elf"].gold, scene["elf"].hidden) == (15, 5, True)
    assert "amulet" in scene["elf"].belongings and "amulet" not in repr(scene.match.events(2))


def test_no_deal_with_the_blocked_or_the_absent():
    """4.5.5j, 7.2.1a, 7.2.1d."""
    scene = Scene("amazon", "elf", "dwarf", "druid").put("dwarf", "crag.1")
    scene["elf"].blocked = True
    assert [option for option in scene.day().options if option.startswith("deal")] == ["deal:druid"]


def test_a_discovery_is_told_only_on_the_spot_and_shows_its_chit():
    """4.5.5a-d."""
    scene = Scene("amazon", "elf")
    scene.put("elf", scene.site("lair", "deep_woods", "amazon"))["amazon"].discoveries.append("crag.2-3")
    scene.day().choose("deal:elf")
    assert [option for option in scene.options if option.startswith("tell")] == ["tell:lair:amazon"]
    scene.choose("tell:lair:amazon", "offer", "hear", "done")
    assert scene["elf"].discoveries == ["lair"] and scene.match.view(None).chits["deep_woods"].known


def test_under_disgust_a_challenge_cannot_be_bought_off():
    """The Meeting table."""
    scene = doing(
        among("guard", "black_knight").pile("guard", "axe#1").cursed("black_knight", "disgust"), "trade"
    )
    assert bid(scene, "guard", "axe#1", 2).told(ev.Blocked, "blockers") == [("guard",)]


def test_a_leader_keeps_the_gold_of_a_sale_and_his_employer_the_fame():
    """7.6.1c, 7.7.1f.2, 7.7.2a."""
    scene = hired(among("order", "amazon", gold=0), "amazon", "shq").give("shq", "sacred_grail")
    scene.order = ["shq", "amazon"]
    doing(scene, "trade").choose("sell:order", "add:sacred_grail", "done")
    assert (scene["shq"].gold, scene["amazon"].gold, scene["amazon"].fame) == (12, 0, 50)


def test_a_follower_deals_as_his_guide_begins_a_phase():
    """7.2.1c."""
    scene = Scene("amazon", "elf", "dwarf")
    scene["elf"].guide = "amazon"
    scene.day().until("rearrange", "elf").choose("deal:dwarf", "gold:elf:5", "offer", "hear", "done")
    assert (scene.state.acting, scene["dwarf"].gold) == ("amazon", 15)
