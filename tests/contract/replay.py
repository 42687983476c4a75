"""Replays the choices on standard input and prints a digest of all that can be seen of the game."""

import hashlib
import json
import sys

from tests.contract.playing import Table

_VIEW_EVERY = 25


def trace(table, choices, *, checkpoints):
    match = table.new_match(checkpoints=checkpoints)
    decisions, views = hashlib.sha256(), hashlib.sha256()
    for number, choice in enumerate(choices):
        decisions.update(repr(match.decision).encode())
        if number % _VIEW_EVERY == 0:
            views.update(repr(match.view(match.decision.seat)).encode())
        match.choose(choice)
    return {
        "decisions": decisions.hexdigest(),
        "views": views.hexdigest(),
        "journal": hashlib.sha256(repr(match.record.journal).encode()).hexdigest(),
        "state": hashlib.sha256(match.rules.state_adapter.dump_json(match.state)).hexdigest(),
        "result": repr(match.result),
    }


if __name__ == "__main__":
    fields, chosen = json.load(sys.stdin)
    json.dump(trace(Table(**fields), chosen, checkpoints=True), sys.stdout)
