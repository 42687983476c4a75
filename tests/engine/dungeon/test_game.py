"""Whole games: faults, lagging views and looking back."""

from dataclasses import replace

import pytest

import engine
from engine.core.game import Step
from engine.dungeon.events import Activated
from engine.dungeon.game import RULES
from engine.dungeon.hindsight import MEASURES
from engine.dungeon.options import Options
from engine.dungeon.pieces import Dropped
from tests.benchmarks.dungeon import play
from tests.engine.dungeon.scene import Scene


def test_a_view_fed_only_events_keeps_up_with_a_whole_game():
    match = play(6, lagging=True, hardy=True)
    assert match.result is not None
    assert len(set(match.events(0))) > 1, "the window puts events in a set"


def test_a_finished_game_can_be_looked_back_on():
    match = engine.new_match("dungeon", 2)
    for choice in ("end_turn", "end_turn", "withdraw"):
        match.choose(choice)
    hindsight = engine.look_back(match)
    assert hindsight.chapters == (0, 1, 2, 3)
    assert hindsight.chapter(2).closing.round == 2
    assert tuple(hindsight.progress(2)[1].values) == MEASURES


def test_choosing_a_hero_and_walking_can_be_taken_back_together():
    scene = Scene()
    hero = scene.plain("hild", (0, 0))
    before = scene.begin().match.view(0)
    scene.match.revise(0, [f"activate:{hero.id}", "move:2,0"])
    scene.match.undo()
    assert scene.match.view(0) == before


def test_a_view_shares_nothing_that_can_change_with_the_state():
    match = engine.new_match("dungeon")
    view = match.view(0)
    view.party[0].wounds, view.party[0].status.snapped = 3, True
    assert (match.state.party[0].wounds, match.state.party[0].status.snapped) == (0, False)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state, hero: setattr(hero, "square", state.party[1].square),
        lambda state, hero: setattr(hero, "square", (-5, 900)),
        lambda state, hero: setattr(hero, "pack", ("nothing#1",)),
        lambda state, hero: setattr(hero, "skills", ("nothing",)),
        lambda state, hero: setattr(hero, "hands", ("longbow#91", "shield#92")),
        lambda state, hero: setattr(hero, "seat", 4),
        lambda state, hero: setattr(hero, "fortune", -1),
        lambda state, hero: setattr(
            state, "board", replace(state.board, dropped=(Dropped(hero.hands[0], hero.square),))
        ),
        lambda state, hero: state.agenda.append(Step("turn", ("nobody",))),
        lambda state, hero: state.agenda.append(Step("nothing")),
    ],
)
def test_an_impossible_position_is_caught(spoil):
    state = engine.new_match("dungeon", 2).state
    assert RULES.misfits(state, 2, Options()) == []
    spoil(state, state.party[0])
    assert RULES.misfits(state, 2, Options()) != []


def test_a_journal_that_names_a_stranger_is_caught():
    assert RULES.journal_faults(None, [Activated("stranger")]) == ["there is no stranger"]
