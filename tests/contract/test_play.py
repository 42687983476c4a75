"""Random games end, keep every piece, and refuse what is not on offer."""

import pytest

import engine
from engine.core.dice import Dice
from tests.contract.playing import Sample, every_table, evidence
from tests.snapshot import snapshot


@every_table(100, fullest=True)
def test_random_games_end_with_no_piece_lost_or_doubled(table):
    with evidence(table.new_match()) as match:
        for choice in table.choices(match):
            decision = match.decision
            ids = [option.id for option in decision.options]
            assert len(set(ids)) == len(ids)
            assert decision.seat in range(table.players)
            assert decision.default in ids or not (decision.default or decision.routine)
            match.choose(choice)
            assert match.rules.faults(match.state) == []
        assert match.rules.journal_faults(match.state, [entry.event for entry in match.record.journal]) == []
        assert len(match.result.scores) == table.players
        assert set(match.result.winners) <= set(range(table.players))


@every_table(200)
def test_an_illegal_choice_changes_nothing(table):
    """It tries what was legal at other times, and asks why not."""
    dice, sample, once_legal = Dice(str(table)), Sample(1.5), []
    with evidence(table.new_match()) as match:
        for choice in table.choices(match):
            decision = match.decision
            once_legal.append(dice.pick(decision.options))
            if sample.takes(decision):
                before = snapshot(match)
                stale = [dice.pick(once_legal) for _ in range(12)]
                for wrong in ("", f"{choice}:", choice.upper(), *(option.id for option in stale)):
                    if decision.option(wrong) is None:
                        _refuse(match.choose, wrong)
                        _refuse(match.command, f"{wrong}?")
                _refuse(match.revise, int(match.can_undo), [choice, "no such option"])
                for piece, place in {(option.piece, option.place) for option in stale if option.piece}:
                    offered = any(o.piece == piece and place in (None, o.place) for o in decision.options)
                    assert (match.why_not(piece, place) is None) == offered
                assert snapshot(match) == before
            match.choose(choice)
        before = snapshot(match)
        _refuse(match.choose, choice)
        assert snapshot(match) == before


def _refuse(act, *arguments):
    with pytest.raises(engine.IllegalChoice):
        act(*arguments)
