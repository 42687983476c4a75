"""The computer rival. tests/benchmarks/kingdom.py measures how well it plays."""

import pytest

from engine.core.catalog import start_match
from engine.kingdom.bots.adventurer import Adventurer
from engine.kingdom.bots.reasons import Why
from engine.kingdom.game import RULES
from tests.engine.kingdom.scene import Scene


def advised(scene):
    advice = Adventurer().advise(scene.match.view(scene.decision.seat), scene.decision)
    return advice.option, advice.reason


@pytest.mark.parametrize(("players", "options"), [(1, {}), (3, {"duels": True, "short": True})])
def test_adventurers_finish_a_game_with_a_reason_for_every_choice(players, options):
    match, bot = start_match(RULES, players, 5, options, checkpoints=False), Adventurer()
    for _ in range(2000):
        if (decision := match.decision) is None:
            break
        advice = bot.advise(match.view(decision.seat), decision)
        assert advice.reason in set(Why)
        match.choose(advice.option)
    assert match.decision is None
    assert any(hero.delivered for hero in match.state.heroes)
    assert RULES.faults(match.state) == []


def test_a_carrier_heads_home():
    scene = Scene().carry("dawn_blade").set(square="0,-1,c").begin("travel").do("roll", 5)
    assert advised(scene) == ("move:0,0,c", "carry-home")


def test_the_wounded_rest_among_their_own_people_before_facing_a_guardian():
    assert advised(Scene().give("rapier").set(hearts=2).at("nivealis").begin("travel")) == ("rest", "rest")


def test_a_lair_is_explored_by_the_strong_and_left_by_the_dying():
    assert advised(Scene().give("rapier").at("orc_lair").begin())[0] == "explore"
    assert advised(Scene().give("rapier").set(hearts=1).at("orc_lair").begin()) == ("done", "too-risky")


def test_a_hopeless_fight_is_fled():
    assert advised(Scene().set(hearts=2, gold=400).fight("orc_lair", 6)) == ("flee", "flee")


def test_a_ward_is_cast_against_a_killing_blow():
    scene = Scene().give("ghost_shield#1").set(hearts=2).fight("orc_lair", 1).do("attack", 1, 1).skip(6, 6)
    assert advised(scene) == ("cast:ghost_shield#1:single", "turn-the-fight")
