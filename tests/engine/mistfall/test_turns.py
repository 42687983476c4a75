"""Pursuit, Focus, and a hero's turn."""

import pytest

from engine.mistfall import events as e
from engine.mistfall.forecast import pursuit_of
from engine.mistfall.terms import Condition, Phase, Zone
from tests.engine.mistfall.scene import HOME, act, deed

STRIKE = deed("hit", 1)


def areas(table):
    return {enemy.id: enemy.area for enemy in table.state.enemies}


def test_the_rulebooks_example_of_pursuit(scene):
    """Pursuit Phase: Focus 2, 1 and 0, with the tie going to the second hero."""
    table = scene("warden", "priestess", "cutpurse")
    table.waiting("hound", "smallhorn", "warrior", "icehound")
    table.state.heroes[0].focus, table.state.heroes[1].focus = 2, 1
    assert pursuit_of(table.state) == {
        "hound": ("warden",),
        "smallhorn": ("warden", "priestess"),
        "warrior": ("priestess",),
    }
    assert table.begin(Phase.PURSUIT).offered == ["tie:warden", "tie:priestess"]
    table.do("tie:priestess")
    assert areas(table) == {
        "hound": "warden",
        "smallhorn": "priestess",
        "warrior": "warden",
        "icehound": "quest",
    }
    assert [hero.focus for hero in table.state.heroes] == [0, 0, 0]


@pytest.mark.parametrize(("focus", "halved"), [(3, 1), (7, 3), (11, 5)])
def test_an_arrival_halves_focus_downwards_and_no_mark_acts(scene, focus, halved):
    """Moving a track, with its example; Pursuit Phase."""
    table = scene()
    table.waiting("foe", rage={"attack": 1})
    table.hero.focus = focus
    state = table.begin(Phase.PURSUIT).state
    assert (table.hero.focus, state.reinforcement, state.enemies[0].enraged) == (halved, 0, False)


@pytest.mark.parametrize(
    ("start", "rise", "end", "calls", "rages"),
    [(3, 1, 4, 0, 0), (4, 2, 6, 1, 0), (6, 1, 7, 0, 1), (4, 9, 6, 2, 2)],
)
def test_rising_focus_calls_reinforcements_enrages_and_drops_from_the_top(
    scene, start, rise, end, calls, rages
):
    """Our ruling: marks on 5 and 9, and on 7 and 11; 12 drops to 6."""
    table = scene()
    table.hero.focus = start
    table.foe(rage={"physical": 1}), table.foe("other", rage={"physical": 1})
    table.card("shout", act(focus=rise))
    state = table.begin().play("shout").until("turn").state
    assert (table.hero.focus, state.reinforcement) == (end, calls)
    assert sum(enemy.enraged for enemy in state.enemies) == len(table.heard(e.Threatened)) == rages


def test_one_regular_action_and_any_number_of_fast_ones(scene):
    """The hero's turn."""
    table = scene()
    table.blanks(3)
    table.card("first", act(speed="regular")), table.card("second", act(speed="regular"))
    table.begin().play("hand1").play("first").play("hand2")
    assert table.refusal("second") == "regular-spent" and "play:hand3:0" in table.offered


def test_a_prohibition_beats_a_permission(scene):
    """The golden rule."""
    table = scene()
    table.encounter(laws=[{"stat": "ban", "n": 1, "keyword": "spell"}])
    table.card("haste", act(deed("hasten")))
    table.card("bolt", act(speed="regular"), keywords=["spell"])
    assert table.begin().play("haste").refusal("bolt") == "banned" and table.hero.regulars == 2


def test_a_feat_is_paid_from_the_pool_and_goes_to_the_hand(scene):
    """Buying advanced feats."""
    table = scene()
    table.card("dear", act(), zone=Zone.FEATS, cost=3), table.card("cheap", act(), zone=Zone.FEATS, cost=2)
    table.state.resolve = 4
    table.begin().do("buy:dear")
    assert (table.hero.hand, table.state.resolve, table.refusal("cheap", "hand")) == (
        ("dear",),
        1,
        "too-little-resolve",
    )


def test_a_rest_gives_the_locations_value_and_the_heros_factor_once(scene):
    """Resting."""
    table = scene()
    table.location(HOME, restoration=2)
    table.sheet("warden", restoration=3)
    table.blanks(1, Zone.DISCARD)
    assert table.begin().do("rest").heard(e.Restoring) == [e.Restoring("warden", 5, "restoration")]
    assert "rest" not in table.do("restore:discard1").offered
    assert len(table.do("done").heard(e.Restoring)) == 1


@pytest.mark.parametrize(
    ("hand", "deck", "daze", "after"), [(2, 7, 0, (5, 4)), (2, 1, 0, (3, 0)), (2, 7, 2, (3, 6))]
)
def test_the_hand_is_refilled_to_five_as_far_as_the_deck_goes(scene, hand, deck, daze, after):
    """Ending the turn. Our ruling: one fewer for each Daze, and no reshuffle."""
    table = scene()
    table.encounter()
    table.hero.deck, table.hero.conditions = (), (Condition.DAZE,) * daze
    table.blanks(hand), table.blanks(deck, Zone.DECK), table.blanks(3, Zone.DISCARD)
    table.begin().do("done")
    assert (len(table.hero.hand), len(table.hero.deck)) == after


def test_a_hand_of_ten_discards_two_whatever_is_in_the_area(scene):
    """Ending the turn."""
    table = scene()
    table.encounter()
    table.blanks(10), table.blanks(3, Zone.AREA)
    deck = table.hero.deck
    table.begin().do("done", "discard:hand1", "discard:hand2")
    assert table.decision.kind == "travel" and table.hero.deck == deck
    assert (len(table.hero.hand), len(table.hero.area)) == (8, 3)


def test_the_rulebooks_sword_must_be_placed_before_it_strikes(scene):
    """Actions from the hand and from the Hero Area, with its example."""
    table = scene()
    table.foe()
    table.card("sword", act(STRIKE, speed="regular", source="area", then="top"), stays="any")
    assert table.begin().refusal("sword", "foe") == "place-first"
    assert table.play("sword").hero.area == ("sword",)
    table.play("sword", "foe", 1)
    assert (
        table.hero.deck[0] == "sword" == table.match.view(0).heroes[0].deck[0]
        and table.state.enemies[0].wounds == 1
    )


@pytest.mark.parametrize(("placed", "kept"), [("F3", 3), ("F2", 2), ("G1", 4), ("any", 4)])
def test_the_lowest_number_caps_the_cards_of_a_letter(scene, placed, kept):
    """Hero Area restrictions, with its example."""
    table = scene()
    for name in "abc":
        table.card(name, zone=Zone.AREA, stays="F3")
    table.card("new", stays=placed)
    table.begin().play("new")
    assert (table.decision.kind == "crowded") == (kept < 4)
    assert len(table.until("turn").hero.area) == kept and "new" in table.hero.area


def test_only_a_range_two_reflex_is_offered_for_another_heros_damage(scene):
    """Range, with its example. Having no enemies gives no bonus here."""
    table = scene("priestess", "warden")
    table.card("mail", act(deed("cancel", 1), speed="reflex", on="damage", source="area"), zone=Zone.AREA)
    table.card("protection", act(deed("cancel", 2), speed="reflex", on="damage", range=2))
    table.foe(area="warden", attack=3)
    assert table.begin(Phase.DEFENCE).offered == ["play:protection:0", "done"]
    assert len(table.play("protection").state.hero("warden").burial) == 1


def test_range_one_reaches_the_quest_area_only_with_no_enemy_at_hand(scene):
    """Range bonus."""
    table = scene()
    table.waiting("far")
    table.card("jab", act(STRIKE))
    assert table.begin().refusal("jab", "far") is None
    table.foe("near")
    assert table.begin().refusal("jab", "far") == "out-of-range"


def test_a_card_from_the_hand_is_discarded_and_one_in_the_area_stays_and_is_spent_for_the_round(scene):
    """Concluding an action. Our ruling: once a round."""
    table = scene()
    table.encounter()
    table.blanks(1)
    table.card("charm", act(source="area"), zone=Zone.AREA)
    table.begin().play("hand1").play("charm", action=1)
    assert (table.hero.discard, table.hero.area, table.refusal("charm")) == (
        ("hand1",),
        ("charm",),
        "once-a-round",
    )
    assert "play:charm:1" in table.do("done").until("turn").offered


def test_two_cards_cannot_fetch_each_other_for_ever(scene):
    table = scene()
    table.card("one", act(deed("recall", 1))), table.card("two", act(deed("recall", 1)))
    table.begin().play("one").play("two").do("recall:one")
    assert table.refusal("one") == "once-a-round"


def test_heroes_take_whole_turns_in_any_order(scene):
    """The hero's turn."""
    table = scene("warden", "priestess", "huntress", players=3)
    table.encounter()
    table.blanks(1, hero="huntress")
    table.begin().do("switch:huntress")
    assert table.decision.seat == 2 and table.play("huntresshand1").offered == ["done"]
    assert table.do("done").offered == ["switch:priestess", "done"]


def test_in_a_combined_turn_heroes_interleave_and_refill_together(scene):
    table = scene("warden", "priestess", combined=True)
    table.encounter()
    table.blanks(2)
    table.begin().play("hand1").do("switch:priestess", "switch:warden").play("hand2").do("done")
    assert table.hero.hand == () and table.decision.actor == "priestess"
    assert [len(hero.hand) for hero in table.do("done").state.heroes] == [5, 5]


def test_costs_are_paid_before_the_effect_and_must_be_payable(scene):
    table = scene()
    table.hero.deck = ()
    table.card("rite", act(deed("resolve", 1), discards=1, buries=1))
    table.card("wand", act(tokens=2, source="area"), zone=Zone.AREA, holds=3)
    table.blanks(1)
    table.hero.charges["wand"] = 1
    assert table.begin().refusal("rite") == "too-few-cards" and table.refusal("wand") == "too-few-tokens"
    table.blanks(1, Zone.DISCARD)
    assert table.begin().play("rite").state.resolve == 1
    table.do("bury:discard1")
    assert (table.state.resolve, table.hero.burial, table.hero.discard) == (
        2,
        ("discard1",),
        ("hand1", "rite"),
    )
