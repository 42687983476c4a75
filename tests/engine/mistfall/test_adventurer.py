"""The computer companion's judgement, and the checks that guard a loaded game."""

import pytest

import engine
from engine.core.simulate import MOST_DECISIONS, play_on, seat_bots
from engine.mistfall import events as e
from engine.mistfall.bots.adventurer import Adventurer
from engine.mistfall.content import QUESTS, SHEETS
from engine.mistfall.game import RULES
from engine.mistfall.state import Enemy
from engine.mistfall.terms import Phase, Zone
from tests.engine.mistfall.scene import FIRST, act, deed


def advised(table):
    return Adventurer().advise(table.match.view(0), table.decision)


def test_it_takes_the_kill_and_boosts_only_for_it(scene):
    table = scene()
    table.encounter(goal="clear")
    table.foe("tough", life=9, attack=3), table.foe("frail", life=4, attack=3)
    table.card(
        "sword", act(deed("hit", 3), speed="regular", source="area", boost={"most": 2}), zone=Zone.AREA
    )
    table.blanks(2)
    assert advised(table.begin()).option == "play:sword:1:frail"
    assert advised(table.play("sword", "frail", 1)).reason == "boost-kills"
    assert advised(table.do("discard:hand1")).option == "done"


def test_it_cancels_a_fatal_blow_to_a_companion(scene):
    table = scene("warden", "priestess")
    table.hero.deck = table.hero.deck[:1]
    table.foe(attack=2)
    table.card("shelter", act(deed("cancel", 2), speed="reflex", on="damage", range=2), hero="priestess")
    assert advised(table.begin(Phase.DEFENCE)).option == "play:shelter:0"


def test_it_buries_discards_first_and_marches_on_when_fit(scene):
    table = scene()
    table.foe(attack=1)
    table.blanks(1), table.blanks(1, Zone.DISCARD)
    assert advised(table.begin(Phase.DEFENCE)).option == "bury:discard1"
    assert advised(scene().begin(Phase.TRAVEL)).option == f"go:{FIRST}"


@pytest.mark.parametrize("hero", SHEETS)
def test_with_any_hero_it_overcomes_encounters_that_random_play_does_not(hero):
    cleared = dict.fromkeys(("adventurer", "random"), 0)
    for bot in cleared:
        for seed, quest in enumerate(QUESTS):
            match = engine.new_match("mistfall", 1, seed, {"heroes": hero, "quest": quest}, checkpoints=False)
            play_on(match, seat_bots(RULES, [bot], 1, seed), MOST_DECISIONS)
            cleared[bot] += match.state.cleared
    assert cleared["adventurer"] >= 8 > cleared["random"]


SPOILED = {
    "a card is unknown, lost or doubled": lambda state: setattr(state, "rewards", state.rewards[1:]),
    "a hero has lost a card, or has another's": lambda state: setattr(state.heroes[0], "hand", ()),
    "an enemy is lost or doubled": lambda state: state.enemies.append(Enemy("tusker#1")),
    "a track is out of bounds": lambda state: setattr(state.heroes[0], "focus", 13),
    "the map is not the quest's": lambda state: state.tiles.pop(FIRST),
    "a card's tokens are impossible": lambda state: state.heroes[0].charges.update(kite_shield=99),
    "a time card is lost or doubled": lambda state: setattr(state.times, "deck", ()),
}


@pytest.mark.parametrize("fault", SPOILED)
def test_an_impossible_state_is_named(fault):
    state = engine.new_match("mistfall", 1, 1, {"heroes": "warden"}).state
    assert RULES.faults(state) == []
    SPOILED[fault](state)
    assert fault in RULES.faults(state)


@pytest.mark.parametrize(
    "event", [e.EnemySlain("nobody"), e.TurnBegan("huntress"), e.ActionTaken("warden", "brace#1", 7, None)]
)
def test_a_journal_that_names_what_does_not_exist_is_refused(event):
    state = engine.new_match("mistfall", 1, 1, {"heroes": "warden"}).state
    assert RULES.journal_faults(state, [event])
