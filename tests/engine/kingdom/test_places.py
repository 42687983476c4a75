"""Villages, temples, fountains and camps."""

import pytest

from engine.kingdom.content import ARCHETYPES, DECK_OF
from engine.kingdom.prices import price_of
from engine.kingdom.terms import Colour
from tests.engine.kingdom.scene import Scene


@pytest.mark.parametrize(("village", "price"), [("white", 38), ("green", 75), ("gold", 150), (None, 75)])
def test_a_village_prices_by_colour(village, price):
    """Villages and colours: the Home Village is neutral."""
    assert price_of("buckler#1", Colour.WHITE, village and Colour(village)) == price


def test_a_village_shows_five_items_of_which_one_or_none_is_bought():
    """Villages and colours."""
    scene = Scene().at("pyr").set(gold=2000).begin()
    stock = scene.match.view(0).stock
    assert [DECK_OF[card] for card in set(stock)] == ["items"] * 5
    assert scene.offered == [*(f"buy:{card}" for card in stock), "done"]
    scene.do(f"buy:{stock[0]}")
    assert scene.hero.cards == stock[:1]
    assert scene.hero.gold == 2000 - price_of(stock[0], Colour.WHITE, Colour.GOLD)
    assert scene.refusal(stock[1], "pack") == "one-purchase"


def test_nothing_is_sold_on_credit():
    scene = Scene().at("pyr").set(gold=0).begin()
    assert scene.refusal(scene.state.turn.stock[0], "pack") == "too-dear"


@pytest.mark.parametrize("village", ["nivealis", "silvaria", "pyr"])
def test_any_village_pays_half_rounded_up(village):
    """Villages and colours; and for spells, Special places."""
    scene = Scene().at(village).give("hunting_bow", "keen_edge#1", "amber_beads").set(gold=0).begin()
    assert [scene.do(f"sell:{card}").hero.gold for card in scene.hero.cards] == [63, 63 + 38, 63 + 38 + 50]


def test_a_temple_trades_only_spells_whatever_its_colour():
    """Special places."""
    scene = Scene().at("temple_of_the_sun").give("keen_edge#1", "rapier").set(gold=0).begin()
    assert price_of("keen_edge#2", Colour.WHITE, Colour.GOLD) == 75
    assert {DECK_OF[card] for card in scene.state.turn.stock} == {"spells"}
    assert scene.refusal("rapier", "market") == "spells-only"
    assert scene.do("sell:keen_edge#1").hero.gold == 38


def test_an_object_cannot_be_sold():
    """Special places."""
    assert Scene().carry("dawn_blade").at("pyr").begin().refusal("dawn_blade", "market") == "object-stays"


@pytest.mark.parametrize(("village", "gift"), [("nivealis", (5, 1)), ("silvaria", (4, 0)), ("pyr", (3, 0))])
def test_a_whole_turn_in_a_village_heals_as_the_next_begins(village, gift):
    """Villages and colours."""
    scene = Scene("explorer").at(village).set(hearts=3, singles=0).begin().next_turn().do("rest")
    assert (scene.hero.hearts, scene.hero.spirit) == (3, 0)
    assert scene.state.turn.stock
    scene.next_turn()
    assert (scene.hero.hearts, scene.hero.spirit) == gift


def test_the_home_village_heals_nobody():
    """Villages and colours."""
    assert Scene().set(hearts=3).begin("travel").do("rest").next_turn().hero.hearts == 3


@pytest.mark.parametrize(
    ("temple", "most", "had", "has"),
    [
        ("temple_of_snow", 4, 1, 4),
        ("temple_of_leaves", 5, 0, 3),
        ("temple_of_leaves", 5, 4, 4),
        ("temple_of_stone", 4, 0, 0),
    ],
)
def test_a_temple_gives_single_counters_as_the_next_turn_begins(temple, most, had, has, monkeypatch):
    """Special places: to the maximum, to half of it, or none."""
    monkeypatch.setitem(ARCHETYPES, "mage", ARCHETYPES["mage"].model_copy(update={"singles": most - 1}))
    scene = Scene("mage").at(temple).set(singles=had, doubles=0).begin().do("done")
    assert scene.hero.singles == had
    scene.do("rest").do("done")
    assert (scene.hero.singles, scene.hero.doubles) == (has, 0)


@pytest.mark.parametrize(
    ("fountain", "dice", "gift"),
    [
        ("frost_spring", (), (0, 1)),
        ("mist_pool", (), (1, 0)),
        ("moss_well", (4,), (1, 0)),
        ("moss_well", (5,), (0, 1)),
    ],
)
def test_a_whole_turn_at_a_fountain_gives_one_counter(fountain, dice, gift):
    """Special places."""
    scene = Scene("mage").at(fountain).set(singles=0, doubles=0).begin().next_turn().do("rest")
    assert scene.hero.spirit == 0
    scene.next_turn(*dice)
    assert (scene.hero.singles, scene.hero.doubles) == gift


def test_a_fountain_gives_nothing_beyond_the_maximum():
    """Special places."""
    hero = Scene().at("frost_spring").begin("travel").do("rest").next_turn().hero
    assert (hero.singles, hero.doubles) == (1, 0)


@pytest.mark.parametrize(("colour", "gold"), [("white", 50), ("purple", 30), ("gold", 10)])
def test_a_camp_charges_by_colour_and_then_moves_on(colour, gold):
    scene = Scene().at("healers_tent").set(hearts=1, colour=Colour(colour)).begin().do("explore")
    assert (scene.hero.hearts, scene.hero.gold, scene.hero.trophies) == (5, gold, ("healers_tent",))


@pytest.mark.parametrize(("die", "gold"), [(3, 20), (4, 170)])
def test_the_gambler_pays_on_four_or_more(die, gold):
    assert Scene().at("gamblers_booth").set(gold=100).begin().do("explore", die).hero.gold == gold


def test_a_camp_turns_away_those_who_cannot_pay():
    assert Scene().at("smiths_wagon").begin().refusal("pawn#0", "1,0,c") == "too-dear"
