import pytest

from engine.realm import events as e
from engine.realm.natives.meeting import relationships
from engine.realm.terms import Relationship
from tests.engine.realm.combat.fight import Fight
from tests.engine.realm.natives.company import among, bid, doing, standing
from tests.engine.realm.variants.customs import playing

ROGUE = "r7"


def killing(friendship, *rules, employer=None):
    """The Amazon is neutral to the Rogues but for her `friendship`."""
    fight = playing(Fight("amazon dwarf", hidden=True), *rules).monsters("crag.4", ROGUE)
    fight.strict, fight["amazon"].friendship["rogues"] = False, friendship
    if employer:
        fight.hire(employer, ROGUE)
    fight.roll(*() if employer else (2, 2, 2, 2)).pick_fight("amazon").aim(ROGUE, "amazon")
    fight.play("amazon", attack="FIGHT M3** thrust").next_round()
    assert fight.is_dead(ROGUE)
    return fight["amazon"].friendship["rogues"] - friendship


@pytest.mark.parametrize(("level", "plain", "extended"), [(2, -4, -4), (1, -2, -2), (0, 0, -1), (-1, 0, -1)])
def test_killing_an_unhired_native(level, plain, extended):
    """10.B.6.1, 10.B.6.2, 10.B.7.1."""
    assert killing(level) == 0
    assert (killing(level, "grudges"), killing(level, "grudges", "extended_grudges")) == (plain, extended)


def test_a_rivals_hireling_is_fair_game():
    """10.B.6.2."""
    assert killing(1, "grudges", "extended_grudges", employer="dwarf") == 0


def test_enmity_below_enemy_is_remembered():
    """10.B.6, 10.B.6.1: an ally falls five levels, to one below Enemy, where drinks leave him an enemy."""
    fight = playing(Fight("pilgrim"), "grudges").hire("pilgrim", "o1").pick_fight().aim("o1")
    assert fight.told(e.RegardChanged, "group", "amount", "column") == [("order", -5, "enemy")]
    assert relationships(fight.state, fight["pilgrim"], drinks=True)["order"] is Relationship.ENEMY
    fight["pilgrim"].friendship["order"] += 1
    assert relationships(fight.state, fight["pilgrim"], drinks=True)["order"] is Relationship.UNFRIENDLY


@pytest.mark.parametrize(("group", "level"), [("order", "friendly"), ("guard", "neutral")])
def test_the_named_group_is_grateful_for_its_treasure(group, level):
    """10.B.6.3."""
    scene = playing(among(group, "amazon"), "grudges").give("amazon", "deft_gloves", active=False)
    assert standing(doing(scene, "trade").choose(f"sell:{group}", "add:deft_gloves", "done"), group) == level


def test_buying_it_back_costs_a_level():
    """10.B.6.3."""
    scene = playing(among("order", "amazon"), "grudges").pile("order", "deft_gloves")
    assert (
        standing(bid(doing(scene, "trade"), "order", "deft_gloves", 2, 2).choose("done"), "order")
        == "unfriendly"
    )
