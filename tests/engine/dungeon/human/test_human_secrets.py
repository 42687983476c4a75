"""Whole games with a human Dark Player: its secrets, its saves and the computer in its seat."""

from copy import deepcopy

import pytest

import engine
from engine.core.dice import Dice
from engine.core.match import Match
from engine.core.record import Record
from engine.dungeon import catching_up
from engine.dungeon.bots.reasons import Why
from engine.dungeon.game import RULES
from engine.dungeon.human.events import CardTaken
from engine.dungeon.human.state import Order
from tests.contract.dungeon import reshuffle
from tests.engine.dungeon.human.seat import shuffle_hand

FORMS = ("standard", "classic")


def new_match(form, seed=2, **options):
    return engine.new_match("dungeon", 2, seed, {"dark_player": form, "party": 2, **options})


def played(match, count, bots=("adventurer", "adventurer")):
    """Yields each decision, and then answers it."""
    players = [engine.new_bot("dungeon", name, seed=1) for name in bots]
    for _ in range(count):
        if (decision := match.decision) is None:
            return
        yield decision
        match.choose(players[decision.seat].choose(match.view(decision.seat), decision))


def resumed(match, state):
    return Match(RULES, Record(RULES.id, 2, match.seed, match.options), state)


def test_the_heroes_learn_nothing_of_its_hand_its_orders_or_the_map():
    """Whoever is asked in the open, the same question follows from either state."""
    match, compared = new_match("standard"), set()
    for index, decision in enumerate(played(match, 100)):
        if index % 3:
            continue
        twin, dice = deepcopy(match.state), Dice(str(index))
        shuffle_hand(twin, dice)
        reshuffle(twin, 0, dice)
        assert all(RULES.view(twin, seat) == match.view(seat) for seat in (0, None))
        if decision.kind in ("next", "act"):
            same, other = resumed(match, deepcopy(match.state)), resumed(match, twin)
            assert (other.decision, other.events(0), other.view(0)) == (
                same.decision,
                same.events(0),
                same.view(0),
            )
            compared.add(decision.seat)
    assert compared == {0, 1} and match.view(1).secrets.hand == match.state.dark.human.hand
    assert not any(isinstance(event, CardTaken) for event in match.events(0))
    assert any(isinstance(event, CardTaken) for event in match.events(1))


@pytest.mark.parametrize("form", FORMS)
def test_laying_a_card_leaves_no_trace(form):
    plain, laid = new_match(form), new_match(form)
    laid.state.dark.human.hand = plain.state.dark.human.hand = ("pit", "darts")
    for match in (plain, laid):
        match.choose("vigil")
    for option in ("lay:pit:anywhere", "lay:darts:anywhere", "lift:0"):
        laid.choose(option)
    assert laid.state.dark.human.orders == (Order("darts", "anywhere"),)
    for match in (plain, laid):
        match.choose("rest")
    seen = [(one.view(0), one.events(0), one.decision, one.can_undo) for one in (plain, laid)]
    assert seen[0] == seen[1]


@pytest.mark.parametrize("hand", [("pit", "darts"), ("fortune", "fury")])
def test_a_vigilant_player_is_asked_whether_or_not_it_has_anything_to_play(hand):
    match = new_match("standard")
    match.state.dark.human.hand = hand
    for option in ("vigil", "rest"):
        match.choose(option)
    asked = next(one for one in played(match, 20) if one.seat == 1)
    assert asked.kind == "dark-chance" and asked.private


@pytest.mark.parametrize("form", FORMS)
def test_a_save_resumes_at_each_of_its_decisions(form, tmp_path):
    match, kinds = new_match(form), set()
    for decision in played(match, 130):
        if decision.seat == 1 and decision.kind not in kinds:
            kinds.add(decision.kind)
            engine.save(match, tmp_path / "game")
            loaded = engine.load(tmp_path / "game")
            assert (loaded.decision, loaded.moves_lost) == (decision, 0)
            assert all((loaded.view(s), loaded.events(s)) == (match.view(s), match.events(s)) for s in (0, 1))
    assert kinds >= {"dark-prepare", "dark-plot", "dark-people", "dark-muster", "next", "act"}


def test_a_hand_of_unknown_cards_is_a_fault():
    state = new_match("standard").state
    state.dark.human.hand += ("joker",)
    state.dark.human.orders += (Order("fortune", "anywhere"),)
    assert RULES.faults(state) == ["there is no card joker", "fortune cannot have been laid"]


@pytest.mark.parametrize(
    ("form", "bot"), [("standard", "random"), ("classic", "random"), ("standard", "adventurer")]
)
def test_either_bot_can_sit_in_its_seat_and_a_lagging_view_keeps_up(form, bot):
    match, adviser = new_match(form, 5), engine.new_bot("dungeon", "adventurer", 1)
    view, told = match.view(None), match.count_events(None)
    for decision in played(match, 150, ("adventurer", bot)):
        assert RULES.faults(match.state) == []
        for event in match.events(None, told):
            view = catching_up.advance(view, event)
        told = match.count_events(None)
        assert view.dark == match.view(None).dark
        if decision.seat == 1:
            advice = adviser.advise(match.view(1), decision)
            assert decision.option(advice.option) and Why(advice.reason)
