"""Corners of the rules: things that happen in the middle of other things, and what previews promise."""

import pytest

import engine
from engine.mistfall import events as e
from engine.mistfall.forecast import threat_to
from engine.mistfall.game import RULES
from engine.mistfall.terms import Condition, Ending, Phase, Zone
from tests.engine.mistfall.scene import LAIR, act, deed

PAID_FOR_A_KILL = [{"on": "slain", "does": [deed("resolve", 1)]}]


@pytest.mark.parametrize(("engaged", "printed", "wounds"), [(True, 1, 0), (False, 1, 3), (True, 2, 3)])
def test_a_counter_blow_reaches_an_archer_only_within_its_range(scene, engaged, printed, wounds):
    """Range, and the range bonus. The damage is cancelled either way."""
    table = scene()
    (archer,) = table.waiting("archer", attack=2, traits=["ranged"])
    if engaged:
        table.foe()
    table.card("riposte", act(deed("hit", 3), deed("cancel", 2), speed="reflex", on="attack", range=printed))
    table.begin(Phase.DEFENCE).until("reflex").play("riposte").until("travel")
    assert archer.wounds == wounds and not table.hero.burial


def test_an_area_effect_stays_on_those_it_began_with_when_its_target_moves(scene):
    table = scene()
    target, beside, (bystander,) = table.foe(), table.foe("beside"), table.waiting("bystander")
    table.card("blast", act(deed("push"), deed("afflict", 1, condition="burning", to="around")))
    table.begin().play("blast", "foe")
    assert [len(enemy.conditions) for enemy in (target, beside, bystander)] == [1, 1, 0]


def test_a_kill_by_a_card_in_the_hero_area_is_its_heros(scene):
    table = scene()
    table.encounter(triggers=[{"on": "slain", "does": [deed("focus", 2)]}])
    glare = [{"on": "arrival", "does": [deed("hit", 1, harm="direct")]}]
    table.card("halo", zone=Zone.AREA, triggers=glare)
    table.waiting("foe", life=1)
    table.hero.focus = 1
    assert not table.begin(Phase.PURSUIT).state.enemies and table.hero.focus == 2


def test_a_kill_by_a_condition_is_no_heros(scene):
    table = scene()
    table.encounter(triggers=PAID_FOR_A_KILL)
    table.waiting("foe", life=1, resolve=0, state={"conditions": (Condition.BURNING,)})
    table.begin(Phase.DEFENCE)
    assert not table.state.enemies and not table.heard(e.Triggered) and table.state.resolve == 1


@pytest.mark.parametrize(
    ("foe", "tokens", "buried"),
    [
        ({"attack": 2, "traits": ["flame"]}, (), 3),
        ({"attack": 2, "traits": ["venom"]}, (), 3),
        ({"attack": 2, "traits": ["venom"]}, (Condition.POISON,), 3),
        ({"attack": 0, "traits": ["flame"]}, (), 0),
        ({"attack": 1, "triggers": [{"on": "round", "does": [deed("damage", 2, to="party")]}]}, (), 3),
    ],
)
def test_the_threat_shown_is_what_an_undefended_hero_buries(scene, foe, tokens, buried):
    table = scene()
    table.foe(**foe)
    table.hero.conditions = tokens
    assert threat_to(table.state, table.hero) == buried
    assert len(table.begin(Phase.DEFENCE).until("travel").hero.burial) == buried


def test_a_hero_who_falls_in_her_own_action_hands_the_turn_on(scene):
    table = scene("warden", "priestess")
    table.encounter(LAIR)
    table.hero.deck = ()
    table.waiting("one", "two", attack=1, traits=["ambush"])
    table.card("dare", act(deed("pull", to="line"), deed("draw", 1), focus=2))
    table.begin().play("dare")
    assert table.hero.fallen and not table.hero.playing and not table.state.matters
    assert table.decision.actor == "priestess" and {enemy.area for enemy in table.state.enemies} == {"quest"}


def test_a_reflex_inside_a_reflex_cancels_only_its_own_damage(scene):
    """The first raises Focus to 7, which enrages a second enemy before the first blow has landed."""
    table = scene()
    table.hero.focus = 6
    table.foe("one", attack=3), table.foe("two", attack=1, rage={"attack": 1})
    table.card("shrug", act(deed("cancel", 1), speed="reflex", on="damage", focus=1))
    table.card("dodge", act(deed("cancel", 5), speed="reflex", on="damage"))
    table.begin(Phase.DEFENCE).do("next:one").play("shrug").play("dodge")
    assert table.decision.kind == "bury" and table.state.matters[-1].amount == 2


@pytest.mark.parametrize("kind", ["boost", "reflex", "bury", "reward", "restore"])
def test_a_quest_given_up_in_the_middle_of_a_step_can_be_saved_and_loaded(kind, tmp_path):
    match = engine.new_match("mistfall", 1, 1, {"party": 2})
    bot = engine.new_bot("mistfall", "adventurer", 1)
    while match.decision.kind != kind:
        match.choose(bot.choose(match.view(0), match.decision))
    match.command("end")
    engine.save(match, tmp_path / "save")
    loaded = engine.load(tmp_path / "save")
    assert loaded.state == match.state and loaded.state.ending is Ending.CONCEDED
    assert RULES.faults(loaded.state) == []
