"""Whose view is shown, what passes by itself, and the curtain."""

import pytest

from engine import IllegalChoice
from game.habits import Answer
from game.seating import Seating
from game.session import Session
from tests.engine.core.toy import Peeked, Rolled
from tests.game.parlour import HABITS, new_parlour


def sit(players=1, open_table=False, **hooks):
    match = new_parlour(players)
    Seating(names=["Ana"], open_table=open_table).write_to(match)
    return Session(match, HABITS, **hooks)


def knows(session, kind):
    return any(isinstance(event, kind) for event in session.events)


def moves(session):
    return [(move.id, move.automatic) for move in session.match.record.moves]


def test_seats_without_names_get_numbers_even_if_the_notes_are_nonsense():
    assert sit(2).names == ("Ana", "Player 2")
    match = new_parlour()
    match.notes["names"] = 7
    assert Session(match).names == ("Player 1",)


@pytest.mark.parametrize(("players", "viewer"), [(1, 0), (2, 1)])
def test_alone_or_at_an_open_table_the_deciding_seat_is_shown_with_no_curtain(players, viewer):
    session = sit(players, open_table=players > 1)
    session.choose("done")
    assert (session.curtain, session.viewer, session.decision.seat) == (None, viewer, viewer)


def test_one_curtain_covers_a_run_of_private_decisions_and_the_next_hides_its_secrets():
    session = sit(2)
    assert (session.curtain, session.viewer, session.decision) == (0, None, None)
    session.lift_curtain()
    session.choose("peek")
    assert (session.curtain, session.viewer) == (None, 0) and knows(session, Peeked)
    session.choose("done")
    assert (session.curtain, session.viewer, session.decision) == (1, None, None)
    assert not knows(session, Peeked)


def test_a_public_decision_shows_the_public_view_except_while_its_owner_peeks():
    session = sit(2)
    session.set_answer(0, "cheer", Answer.ASK)
    session.lift_curtain()
    session.choose("peek")
    session.choose("done")
    assert session.decision.kind == "cheer" and not knows(session, Peeked)
    session.peek(0)
    assert knows(session, Peeked)
    session.peek(None)
    assert not knows(session, Peeked)
    session.undo()
    assert session.curtain == 0


def test_routine_and_single_option_decisions_pass_by_themselves():
    session = sit()
    session.choose("done")
    assert moves(session) == [("done", False), ("hush", True), ("pass", True), ("roll", True)]


def test_a_standing_answer_is_one_seats_own():
    session = sit(2, open_table=True)
    session.set_answer(1, "cheer", Answer.ALWAYS)
    session.choose("done")
    session.choose("done")
    assert [name for name, _ in moves(session) if name in ("hush", "cheer:loudly")] == [
        "hush",
        "cheer:loudly",
    ]


def test_a_stop_holds_a_routine_decision_and_is_kept_with_the_match():
    session = sit()
    session.set_answer(0, "wait", Answer.ASK)
    session.choose("done")
    assert session.decision.kind == Session(session.match, HABITS).decision.kind == "wait"


def test_the_stop_key_holds_a_decision_and_undo_returns_to_it():
    held = [True]
    session = sit(stop_key_held=lambda: held[0])
    session.choose("done")
    session.choose("hush")
    session.choose("pass")
    held[0] = False
    session.advance()
    assert session.decision.kind == "roll"
    session.undo()
    assert session.decision.kind == "wait"


def test_the_curtain_waits_until_the_table_has_shown_the_roll():
    busy = [True]
    session = sit(2, busy=lambda: busy[0])
    session.lift_curtain()
    session.choose("done")
    session.advance()
    assert knows(session, Rolled)
    assert (session.passing, session.curtain, session.decision, session.viewer) == (True, None, None, None)
    busy[0] = False
    session.advance()
    assert (session.passing, session.curtain) == (False, 1)


def test_skipping_does_not_wait_for_the_table():
    session = sit(2, busy=lambda: True)
    session.lift_curtain()
    session.choose("done")
    session.skip()
    assert session.curtain == 1


def test_several_choices_are_made_wholly_or_not_at_all_and_undone_as_one():
    session = sit()
    with pytest.raises(IllegalChoice):
        session.choose_many(["stake:gold", "stake:gold"])
    session.choose_many(["stake:gold", "stake:silver"])
    assert session.view[2] == ("gold", "silver")
    session.undo()
    assert session.view[2] == () and not session.can_undo
