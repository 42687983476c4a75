"""Attacks, defence and conditions. The rulebook stops short of these, so most follow docs/mistfall.md."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.mistfall import events as e
from engine.mistfall.terms import Condition, Ending, Phase, Zone
from tests.engine.mistfall.scene import LAIR, Scene, act, deed

BURNING, POISON, WEAKNESS, DAZE = Condition
GUARD = act(deed("cancel", 2), speed="reflex", on="damage")


def damage_dealt(table):
    return [(event.hero, event.damage) for event in table.heard(e.Threatened)]


@pytest.mark.parametrize(
    ("hit", "foe", "tokens", "wounds"),
    [
        (deed("hit", 3), {"physical": 1, "magical": 2}, (), 2),
        (deed("hit", 3, harm="magical"), {"physical": 1, "magical": 2}, (), 1),
        (deed("hit", 1), {"physical": 3}, (), 0),
        (deed("hit", 1), {"physical": 3, "fears": ["fire", "blade", "bow"]}, (), 2),
        (deed("hit", 3, harm="direct"), {"physical": 3, "fears": ["fire"]}, (), 3),
        (deed("hit", 3), {"physical": 2}, (DAZE,), 2),
        (deed("hit", 3), {"physical": 1}, (DAZE, DAZE, DAZE), 3),
    ],
)
def test_wounds_are_damage_less_defence_plus_vulnerabilities(scene, hit, foe, tokens, wounds):
    table = scene()
    enemy = table.foe(state={"conditions": tokens}, **foe)
    table.card("blow", act(hit), keywords=["fire", "blade"])
    table.begin().play("blow", "foe")
    assert enemy.wounds == wounds


@given(*[st.integers(0, 4)] * 4, st.integers(0, 2))
def test_boosts_empowerment_and_weakness_add_up_before_defence(damage, defence, power, weakness, boosts):
    with pytest.MonkeyPatch.context() as patch:
        table = Scene(patch)
        enemy = table.foe(life=30, physical=defence)
        table.card("blow", act(deed("hit", damage), boost={"most": 2, "gain": 2}))
        table.blanks(3)
        table.hero.empowered, table.hero.conditions = power, (WEAKNESS,) * weakness
        table.begin().play("blow", "foe").do(*["discard:hand1", "discard:hand2"][:boosts]).until("turn")
        assert enemy.wounds == max(0, damage + 2 * boosts + power - weakness - defence)
        assert table.hero.empowered == 0 and len(table.hero.hand) == 3 - boosts


def test_wounds_that_reach_life_eliminate_the_enemy_and_pay_its_resolve(scene):
    table = scene()
    table.foe(life=5, resolve=2, state={"wounds": 2})
    table.card("blow", act(deed("hit", 3), boost={"most": 1}))
    table.blanks(1)
    assert table.begin().play("blow", "foe").decision.routine
    assert table.do("done").state.resolve == 3 and not table.state.enemies


def test_each_engaged_enemy_attacks_once_and_one_token_is_shed(scene):
    """Summary of a round: the Defence Phase."""
    table = scene()
    table.foe("one", attack=1), table.foe("two", attack=2), table.waiting("three", attack=3)
    table.hero.conditions = (WEAKNESS, WEAKNESS)
    assert table.begin(Phase.DEFENCE).offered == ["next:one", "next:two"]
    table.do("next:two").until("travel")
    assert damage_dealt(table) == [("warden", 2), ("warden", 1)] and table.hero.conditions == (WEAKNESS,)
    assert len(table.hero.burial) == 3


def test_a_point_buries_from_hand_discards_or_deck_but_not_from_the_area(scene):
    table = scene()
    table.foe(attack=3)
    table.blanks(1), table.blanks(1, Zone.DISCARD), table.blanks(1, Zone.AREA)
    top = table.hero.deck[0]
    assert table.begin(Phase.DEFENCE).offered == ["bury:discard1", "bury:hand1", "bury:top"]
    assert table.refusal("area1", "burial") == "protected"
    assert table.do("bury:top", "bury:hand1", "bury:discard1").hero.burial == (top, "hand1", "discard1")


@pytest.mark.parametrize(("attack", "ending"), [(2, None), (3, Ending.FALLEN)])
def test_one_hero_who_cannot_bury_loses_the_game_short_of_the_last_location(scene, attack, ending):
    """Victory and defeat. Burying the very last card is survived."""
    table = scene("warden", "priestess", "huntress")
    table.hero.deck = ()
    table.blanks(2)
    table.foe(attack=attack)
    assert table.begin(Phase.DEFENCE).state.ending is ending


def test_at_the_last_location_the_game_goes_on_until_all_have_fallen(scene):
    """Victory and defeat. Our ruling: the fallen hero's enemies return to the line."""
    table = scene("warden", "priestess")
    table.encounter(LAIR)
    for hero in table.state.heroes:
        hero.deck = ()
    table.foe("one", attack=1), table.foe("two", attack=1)
    table.state.heroes[1].focus = 1
    table.begin(Phase.DEFENCE).until("travel")
    assert table.hero.fallen and [enemy.area for enemy in table.state.enemies] == ["quest"] * 2
    assert table.until("turn").decision.actor == "priestess"
    assert table.do("done").state.ending is Ending.FALLEN


def test_reflexes_are_offered_only_while_damage_is_left_and_free_armour_is_routine(scene):
    table = scene()
    table.foe("one", attack=3), table.foe("two", attack=1)
    table.card("mail", act(deed("cancel", 1), speed="reflex", on="attack", source="area"), zone=Zone.AREA)
    table.card("dodge", GUARD), table.card("spare", GUARD)
    assert table.begin(Phase.DEFENCE).do("next:one").decision.default == "play:mail:1"
    assert not table.play("mail", action=1).decision.routine
    table.play("dodge")
    assert table.offered == ["play:spare:0", "done"] and table.state.matters[-1].source == "two"


def test_armour_against_attacks_does_not_answer_other_damage(scene):
    table = scene()
    table.card("mail", act(deed("cancel", 1), speed="reflex", on="attack", source="area"), zone=Zone.AREA)
    table.card("dodge", GUARD)
    table.time_card(0, deed("damage", 1, to="party"))
    assert table.begin(Phase.TIME).offered == ["play:dodge:0", "done"]


def test_a_counter_blow_that_kills_does_not_stop_the_damage(scene):
    table = scene()
    table.foe(life=1, attack=2)
    table.card("riposte", act(deed("hit", 1), speed="reflex", on="attack"))
    table.begin(Phase.DEFENCE).play("riposte").until("travel")
    assert not table.state.enemies and len(table.hero.burial) == 2


@pytest.mark.parametrize(
    ("tokens", "harm"),
    [((BURNING, BURNING), 2), ((POISON, POISON, POISON), 1), ((BURNING, POISON), 2), ((DAZE,), 0)],
)
def test_burning_hurts_for_each_token_and_poison_once_and_neither_can_be_cancelled(scene, tokens, harm):
    table = scene()
    table.card("dodge", GUARD)
    table.hero.conditions = tokens
    (enemy,) = table.waiting("foe", state={"conditions": tokens})
    table.begin(Phase.DEFENCE)
    assert table.decision.kind != "reflex"
    table.until("travel")
    assert (enemy.wounds, len(table.hero.burial)) == (harm, harm)
    assert len(enemy.conditions) == len(table.hero.conditions) == len(tokens) - 1


def test_the_players_choose_which_token_is_shed(scene):
    table = scene()
    enemy = table.foe(state={"conditions": (WEAKNESS, DAZE)})
    table.begin(Phase.DEFENCE).do("shed:weakness")
    assert enemy.conditions == (DAZE,)


@pytest.mark.parametrize(("poison", "points"), [((), 3), ((POISON, POISON), 2)])
def test_each_point_of_restoration_moves_a_card_one_step(scene, poison, points):
    table = scene()
    table.hero.conditions = poison
    table.card("salve", act(deed("restore", 3)))
    table.blanks(2, Zone.BURIAL)
    assert table.begin().play("salve").state.matters[-1].amount == points
    assert table.do("restore:burial1").hero.discard == ("burial1",)
    assert table.do("restore:burial1").hero.deck[-1] == "burial1"


def test_weakness_lessens_an_enemys_attack(scene):
    table = scene()
    table.foe(attack=3, state={"conditions": (WEAKNESS, WEAKNESS)})
    assert damage_dealt(table.begin(Phase.DEFENCE)) == [("warden", 1)]


@pytest.mark.parametrize(
    ("trait", "first", "second"), [("ambush", 2, 1), ("slow", 0, 1), ("relentless", 1, 1)]
)
def test_ambushers_attack_on_arrival_and_the_slow_wait_a_round(scene, trait, first, second):
    table = scene()
    table.encounter()
    table.waiting("foe", attack=1, traits=[trait])
    table.hero.focus = 1
    assert len(damage_dealt(table.begin(Phase.PURSUIT).until("travel"))) == first
    assert len(damage_dealt(table.do("stay").until("travel"))) == first + second


def test_a_skirmisher_falls_back_after_its_attack(scene):
    table = scene()
    enemy = table.foe(attack=1, traits=["skirmisher"])
    assert (
        damage_dealt(table.begin(Phase.DEFENCE).until("travel")) == [("warden", 1)] and enemy.area == "quest"
    )


def test_a_ranged_enemy_shoots_the_highest_focus_from_the_line(scene):
    table = scene("warden", "priestess")
    table.waiting("foe", attack=2, traits=["ranged"])
    table.state.heroes[1].focus = 1
    assert damage_dealt(table.begin(Phase.DEFENCE)) == [("priestess", 2)]


@pytest.mark.parametrize(("trait", "condition"), [("venom", POISON), ("flame", BURNING)])
@pytest.mark.parametrize("attack", [2, 3])
def test_venom_and_flame_need_a_card_to_be_buried(scene, trait, condition, attack):
    table = scene()
    table.foe(attack=attack, traits=[trait])
    table.card("dodge", GUARD)
    table.begin(Phase.DEFENCE).play("dodge").until("travel")
    assert (e.Afflicted("warden", condition, 1) in table.heard(e.Afflicted)) == (attack == 3)


def test_an_enraged_enemy_gains_its_text_attacks_at_once_and_can_be_calmed(scene):
    table = scene()
    table.foe("meek", attack=1), table.blanks(3, Zone.DISCARD)
    enemy = table.foe(attack=2, rage={"attack": 1})
    (
        table.card("goad", act(deed("enrage"))),
        table.card("again", act(deed("enrage"))),
        table.card("soothe", act(deed("calm"))),
    )
    table.begin().play("goad").until("turn").play("again")
    assert enemy.enraged and damage_dealt(table) == [("warden", 3)]
    table.play("soothe", "foe")
    assert not enemy.enraged
