import pytest

from engine.realm import events as e
from engine.realm.terms import Relationship
from engine.realm.variants import Variant
from engine.realm.variants.commerce import price_with, sale_chances
from tests.engine.realm.natives.company import INN, among, bid, doing, roll_sober
from tests.engine.realm.variants.customs import playing

COMMERCE, PIPES, RING = Variant(commerce=True), "beast_pipes", "hidden_ring"


def selling(*dice, level=0, goods=(PIPES, RING), name="amazon", trader="rogues"):
    """To the Rogues the Pipes are worth 13 and the Ring 30."""
    scene = playing(among(trader, name, gold=20), "commerce").give(name, *goods, active=False)
    scene[name].friendship[trader] = level
    doing(scene, "trade").choose(f"sell:{trader}", *(f"add:{item}" for item in goods))
    return roll_sober(scene, "done", *dice) if dice else scene


@pytest.mark.parametrize(
    ("traders", "price"),
    [
        ("rogues bashkars company", 13),
        ("woodfolk lancers soldiers patrol", 8),
        ("order guard", 3),
        ("shaman", 8),
    ],
)
def test_three_prices_for_the_beast_pipes(traders, price):
    """10.D.2.1.1, 10.D.2.1.2, 10.D.2.1.3."""
    assert {price_with(COMMERCE, PIPES, trader) for trader in traders.split()} == {price}
    assert price_with(Variant(), PIPES, traders.split()[0]) == 8


def test_a_fame_price_counts_with_the_named_group_alone():
    """10.D.2.1.4."""
    assert [price_with(COMMERCE, "sacred_statue", group) for group in ("order", "guard")] == [20, 10]


def test_he_is_paid_to_take_it_away():
    """10.D.2.1.5: price x 4, and he gets the book and 5 gold."""
    scene = playing(among("order", "dwarf", gold=10), "commerce").pile("order", "black_book")
    bid(doing(scene, "trade"), "order", "black_book", 3, 1)
    assert "black_book" in scene["dwarf"].belongings and scene["dwarf"].gold == 15


def test_goods_pay_at_their_special_price():
    """10.D.2.1.6: 3 x 30, less 13."""
    scene = playing(among("rogues", "amazon"), "commerce").pile("rogues", RING).give("amazon", PIPES)
    bid(doing(scene, "trade"), "rogues", RING, 2, 2).choose(f"add:{PIPES}")
    assert scene.decision.option("done").detail("gold") == 77


@pytest.mark.parametrize(
    ("level", "dice", "gold"),
    [(0, (3, 1), 38), (2, (1, 1), 53), (0, (1, 1, 2, 2), 48), (0, (6, 6, 4, 4), 38), (-2, (4, 4), 13)],
)
def test_one_roll_changes_the_price_of_the_lot(level, dice, gold):
    """10.D.2.2, 10.D.2.2.2, with opportunity and trouble."""
    scene = selling(*dice, level=level).choose("done")
    assert scene["amazon"].gold == 20 + gold and scene.told(e.Sold, "gold") == [gold]


@pytest.mark.parametrize(("level", "blocked"), [(0, False), (-1, True)])
def test_he_may_refuse_an_offer_but_not_a_demand(level, blocked):
    """10.D.2.2."""
    scene = selling(4, 4, level=level).choose("keep")
    assert bool(scene.events(e.Blocked)) == blocked and RING in scene["amazon"].belongings


@pytest.mark.parametrize(("level", "die", "blocked"), [(0, 5, False), (-1, 6, True), (-2, 5, True)])
def test_nothing_is_sold_below_zero_or_on_a_block(level, die, blocked):
    """10.D.2.2."""
    scene = selling(die, die, level=level, goods=[PIPES])
    assert bool(scene.events(e.Blocked)) == blocked and PIPES in scene["amazon"].belongings
    assert scene.decision.kind != "sale"


def test_drinks_help():
    """10.D.2.2: a 2 is +5 as Friendly."""
    scene = selling().choose("done").roll(2, 2).choose("drinks")
    assert scene.decision.option("done").detail("gold") == 48


def test_the_swordsman_sells_with_one_die_even_to_a_visitor():
    """10.D.2.2, 10.D.2.2.1."""
    assert selling(2, name="swordsman", trader="crone").told(e.Rolled, "table", "dice") == [
        ("commerce", (2,))
    ]


def test_the_chances_of_an_ally():
    """10.D.2.2: of 36 rolls, 1 is a one, 8 a two or three, 16 a four or five, and 11 a six."""
    ways = {
        outcome: round(chance * 36) for outcome, chance in sale_chances([], INN, Relationship.ALLY).items()
    }
    assert ways == {("offer", 10): 1, ("offer", 5): 8, ("offer", 0): 16, ("offer", -5): 11}
