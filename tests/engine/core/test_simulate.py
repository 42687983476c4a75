import pytest

from engine import OptionError
from engine.core.simulate import Crash, Simulation
from tests.engine.core.toy import Toy, find_toy, new_toy


class Stubborn:
    """Answers from the view, or with nonsense in the game whose seed is 3."""

    needs_view = True

    def __init__(self, seed):
        self.seed = seed

    def choose(self, view, decision):
        _round, _scores, staked = view
        if self.seed == 3:
            return "nonsense"
        return decision.options[-1 if staked else 0].id


class WithBot(Toy):
    def __init__(self):
        self.bots = {"stubborn": Stubborn}


class Blind(Toy):
    def view(self, state, seat):
        raise AssertionError("the random player needs no view")


def test_jobs_do_not_change_the_outcomes():
    simulation = Simulation(find_toy, "toy", 2, {"rounds": 5})
    outcomes = list(simulation.run(range(4, 10)))
    assert [outcome.seed for outcome in outcomes] == [4, 5, 6, 7, 8, 9]
    assert len({outcome.result.scores for outcome in outcomes}) > 1
    assert list(simulation.run(range(4, 10), jobs=2)) == outcomes


def test_a_simulated_game_is_the_game_of_that_seed():
    match = new_toy(seed=8)
    for choice in ("stake:copper", "done", "pass", "roll") * 3:
        match.choose(choice)
    outcome = Simulation(lambda _: WithBot(), "toy", 1, {}, ["stubborn"]).play(8)
    assert (outcome.decisions, outcome.result) == (12, match.result)


def test_no_view_is_built_for_the_random_player():
    assert Simulation(lambda _: Blind(), "toy", 2, {}).play(0).result is not None


def test_a_game_that_goes_on_too_long_is_capped():
    outcome = Simulation(find_toy, "toy", 1, {"rounds": 99}, cap=10).play(0)
    assert (outcome.decisions, outcome.result) == (10, None)


def test_a_crash_names_its_seed():
    with pytest.raises(Crash) as crash:
        list(Simulation(lambda _: WithBot(), "toy", 1, {}, ["stubborn"]).run(range(6)))
    assert crash.value.values["seed"] == 3
    assert "nonsense" in crash.value.values["cause"]


@pytest.mark.parametrize(("bots", "key"), [(["random"] * 2, "bot-count"), (["oracle"], "unknown-bot")])
def test_the_bots_must_fit_the_seats(bots, key):
    with pytest.raises(OptionError, match=key):
        Simulation(find_toy, "toy", 3, {}, bots).play(0)
