"""Undo restores exactly, and never crosses a roll, a reveal or a hand-over.

That a choice which can be undone has told its player no secret is shown in test_secrets.py.
"""

from engine.core.dice import Dice
from tests.contract.playing import Sample, every_table, evidence
from tests.snapshot import snapshot


@every_table(600)
def test_undo_restores_exactly_and_stops_at_what_cannot_be_unlearned(table):
    throws = []

    class WatchedDice(Dice):
        def fraction(self):
            throws.append(self)
            return super().fraction()

    sample, undone = Sample(1.3), 0
    with evidence(table.new_match(dice=WatchedDice)) as match:
        open_choices = []
        for choice in table.choices(match):
            asked, entries = match.decision, len(match.record.journal)
            # Once a run of choices is sampled, all of it is, so that undo is also tried at depth.
            before = snapshot(match) if sample.takes(asked) or open_choices else None
            throws.clear()
            match.choose(choice)
            revealed = any(entry.event.reveals for entry in match.record.journal[entries:])
            if throws or revealed or match.decision is None or match.decision.seat != asked.seat:
                assert not match.can_undo
            if before and match.can_undo:
                open_choices = [*open_choices[-2:], (before, choice)]
                _undo_and_redo(match, open_choices)
                undone += 1
            else:
                open_choices = []
    assert undone > 0


def _undo_and_redo(match, choices):
    after = snapshot(match)
    for before, _ in reversed(choices):
        match.undo()
        assert snapshot(match) == before
    for _, choice in choices:
        match.choose(choice)
    assert snapshot(match) == after
