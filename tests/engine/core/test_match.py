"""Choosing, undoing, revising and agreeing, on the toy game."""

from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import IllegalChoice, OptionError, Refusal
from engine.core.match import Match
from tests.engine.core.toy import RULES, Agreed, Peeked, Staked, new_toy, play
from tests.snapshot import snapshot

TURN = ("stake:gold", "done", "pass", "roll")


def test_a_game_ends_with_a_result_and_takes_no_more_choices():
    match = new_toy(rounds=2)
    play(match, *TURN)
    assert match.result is None
    play(match, *TURN)
    assert match.decision is None
    assert 2 <= match.result.scores[0] <= 12
    assert (match.commands, match.can_undo, match.why_not("gold")) == ((), False, Refusal("game-over"))
    with pytest.raises(IllegalChoice, match="game-over"):
        match.choose("done")


@pytest.mark.parametrize("choice", ["", "roll", "stake:gold", "extend", None, 3])
def test_an_illegal_choice_changes_nothing(choice):
    match = play(new_toy(), "stake:gold")
    before = snapshot(match)
    with pytest.raises(IllegalChoice, match="not-an-option"):
        match.choose(choice)
    assert snapshot(match) == before


def test_why_not_is_silent_about_what_is_on_offer():
    match = play(new_toy(), "stake:gold")
    assert match.why_not("copper") is None
    assert match.why_not("copper", "table") is None
    assert match.why_not("copper", "floor") == match.why_not("gold") == Refusal("not-in-purse", "1")


def test_each_seat_hears_only_its_own_secrets():
    match = play(new_toy(players=2), "stake:gold", "peek")
    assert match.events(0) == (Staked("gold"), Peeked(match.state.secret))
    assert match.events(1) == match.events(None) == (Staked("gold"),)
    assert match.events(0, since=1) == (Peeked(match.state.secret),)


def test_undo_crosses_checkpoints_and_unsays_events():
    match = new_toy()
    before = snapshot(match)
    play(match, "stake:gold", "done", "pass")
    assert match.events(0) == (Staked("gold"),)
    for _ in range(3):
        match.undo()
    assert snapshot(match) == before
    with pytest.raises(IllegalChoice, match="nothing-to-undo"):
        match.undo()


def test_undo_takes_automatic_passes_back_with_the_choice_before():
    match = play(new_toy(), "stake:gold")
    before = snapshot(match)
    match.choose("done")
    match.choose("pass", automatic=True)
    match.undo()
    assert snapshot(match) == before


def test_an_automatic_choice_alone_cannot_be_undone():
    match = new_toy()
    match.choose("done", automatic=True)
    assert not match.can_undo


@pytest.mark.parametrize(
    ("players", "choices"),
    [(1, ("stake:gold", "peek")), (1, TURN), (2, ("done", "pass", "roll"))],
    ids=["reveal", "roll", "hand-over without a roll"],
)
def test_undo_is_closed_by(players, choices):
    match = play(new_toy(players), *choices[:-1])
    assert match.can_undo
    match.choose(choices[-1])
    assert not match.can_undo
    before = snapshot(match)
    match.choose("stake:copper")
    match.undo()
    assert snapshot(match) == before


def test_undoing_does_not_change_the_dice_to_come():
    hesitant = play(new_toy(seed=5), "stake:gold", "done", "pass")
    for _ in range(3):
        hesitant.undo()
    assert snapshot(play(hesitant, *TURN)) == snapshot(play(new_toy(seed=5), *TURN))


def test_a_revision_is_undone_as_one():
    match = play(new_toy(), "stake:gold", "stake:silver")
    match.revise(2, ["stake:copper", "stake:silver"])
    assert match.state.staked == ["copper", "silver"]
    match.undo()
    assert match.state.staked == []


@pytest.mark.parametrize(
    ("undo_count", "choices", "key"),
    [
        (3, [], "nothing-to-undo"),
        (2, ["stake:copper", "stake:copper"], "not-an-option"),
        (1, ["peek", "stake:copper"], "not-a-draft"),
        (0, ["done", "pass", "roll", "done"], "not-a-draft"),
    ],
)
def test_a_refused_revision_changes_nothing(undo_count, choices, key):
    match = play(new_toy(), *TURN, "stake:gold", "stake:silver")
    before = snapshot(match)
    with pytest.raises(IllegalChoice, match=key):
        match.revise(undo_count, choices)
    assert snapshot(match) == before
    match.undo()
    assert match.state.staked == ["gold"]


def test_a_command_leaves_the_question_open_and_closes_undo():
    match = play(new_toy(rounds=1), "stake:gold")
    asked = match.decision
    match.command("extend")
    assert (match.decision, match.state.rounds, match.can_undo) == (asked, 2, False)
    match.choose("stake:copper")
    match.undo()
    assert (match.state.rounds, match.events(0)) == (2, (Staked("gold"), Agreed("extend")))


def test_a_command_can_end_the_step_in_progress():
    match = new_toy()
    match.command("end")
    assert match.result.scores == (0,)


def test_an_option_is_not_a_command():
    with pytest.raises(IllegalChoice, match="not-an-option"):
        new_toy().command("done")


def test_without_checkpoints_play_is_the_same_but_final():
    fast, full = (play(new_toy(seed=2, checkpoints=kept), *TURN, "stake:gold") for kept in (False, True))
    assert (fast.state, fast.events(0)) == (full.state, full.events(0))
    assert not fast.can_undo
    with pytest.raises(IllegalChoice):
        fast.revise(0, ["done"])


def test_checkpoints_are_dropped_once_undo_cannot_reach_them():
    match = play(new_toy(rounds=30), *TURN * 20)
    assert len(match.record.checkpoints) == 1
    assert [kept.chapter for kept in match.record.chapters] == list(range(22))


@pytest.mark.parametrize(
    ("arguments", "key"),
    [
        ({"players": 0}, "players"),
        ({"players": 4}, "players"),
        ({"players": 1.0}, "players"),
        ({"seed": 1.5}, "seed"),
        ({"rounds": 0}, "option-value"),
        ({"colour": "red"}, "unknown-option"),
    ],
)
def test_a_match_refuses_bad_arguments(arguments, key):
    with pytest.raises(OptionError) as refusal:
        new_toy(**arguments)
    assert refusal.value.key == key


IDS = st.sampled_from(["stake:gold", "stake:copper", "peek", "done", "pass", "roll"])
ACTS = st.one_of(
    st.tuples(st.just("choose"), st.integers(0, 4), st.booleans()),
    st.tuples(st.just("choose"), st.just(-1), st.booleans()),
    st.tuples(st.just("revise"), st.integers(0, 2), st.lists(IDS, max_size=3)),
    st.tuples(st.just("undo")),
    st.tuples(st.just("command"), st.just("extend")),
)


@given(st.integers(1, 2), st.integers(0, 9), st.lists(ACTS, min_size=15, max_size=50))
def test_however_it_was_reached_a_match_equals_its_moves_played_straight(players, seed, acts):
    match = new_toy(players, seed, rounds=2)
    for act, *arguments in acts:
        before = snapshot(match)
        try:
            if act == "choose" and match.decision:
                options = match.decision.options
                match.choose(options[arguments[0] % len(options)].id, automatic=arguments[1])
            elif act != "choose":
                getattr(match, act)(*arguments)
        except IllegalChoice:
            assert snapshot(match) == before
        assert match.record.settled >= before["settled"]
    straight = new_toy(players, seed, rounds=2)
    for move in match.record.moves:
        straight.command(move.id) if move.command else straight.choose(move.id, automatic=move.automatic)
    assert match.record == straight.record
    assert snapshot(match) == snapshot(straight) == snapshot(Match(RULES, deepcopy(match.record)))


@given(st.integers(0, 50), st.lists(st.integers(0, 9), max_size=30))
def test_a_journal_reads_as_the_events_did_whatever_happens_later(seed, acts):
    match, taken = new_toy(players=2, seed=seed), []
    for act in acts:
        if act == 0:
            match.replay_chapter(match.record.chapters[-1].chapter)
        elif act < 4 and match.can_undo:
            match.undo()
        elif match.decision:
            match.choose(match.decision.options[act % len(match.decision.options)].id)
        taken += [(match.journal(seat), match.events(seat)) for seat in (None, 0)]
    for journal, events in taken:
        assert journal == events and tuple(reversed(journal)) == events[::-1]
        assert all(journal[index] is events[index] for index in range(-len(events), len(events)))
        assert all(journal[a:b] == events[a:b] for a in (None, 1, -2, 99) for b in (None, 0, 3, -1))
