"""A save may say anything. Whatever is accepted can be played."""

import json

import pytest
from pydantic import ValidationError

from engine.core.catalog import start_match
from engine.core.dice import Dice
from engine.core.match import Match
from engine.core.record import Record
from engine.core.simulate import play_on, seat_bots
from engine.kingdom import events as e
from engine.kingdom.game import RULES
from engine.kingdom.options import Options

OPTIONS = {"duels": True, "rounds": 30}


@pytest.fixture(scope="module")
def match():
    played = start_match(RULES, 3, 2, OPTIONS, checkpoints=True)
    play_on(played, seat_bots(RULES, ["random"], 3, 2), 250)
    return played


def leaves(holder):
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from leaves(holder[key])


def test_a_changed_state_is_refused_or_plays_on_without_a_fault(match):
    dice, refused, played = Dice("changes"), 0, 0
    checkpoints = [*match.record.chapters[::4], *match.record.checkpoints]
    for _ in range(400):
        saved = json.loads(dice.pick(checkpoints).state)
        places = list(leaves(saved))
        holder, key = dice.pick(places)
        alike = [each[name] for each, name in places if type(each[name]) is type(holder[key])]
        holder[key] = dice.pick([dice.pick(alike), dice.pick(alike), dice.pick([None, -1, 99, "", "x", []])])
        try:
            state = RULES.state_adapter.validate_json(json.dumps(saved))
        except ValidationError:
            continue
        if RULES.misfits(state, 3, Options(**OPTIONS)):
            refused += 1
            continue
        twin = Match(RULES, Record(RULES.id, 3, 2, OPTIONS), state, checkpoints=False)
        play_on(twin, seat_bots(RULES, ["random"], 3, 0), 25)
        assert (RULES.faults(twin.state), twin.view(0).seat) == ([], 0), (key, holder)
        played += 1
    assert refused > 50 < played


@pytest.mark.parametrize(
    "event",
    [
        e.TurnBegan(3),
        e.Bought(0, "excalibur", 5),
        e.Attacked(0, (7,)),
        e.Moved(0, "0,0,c", (), "walk"),
        e.TokenPlaced("a,b"),
    ],
)
def test_an_impossible_event_is_a_fault(match, event):
    assert RULES.journal_faults(match.state, match.events(0)) == []
    assert RULES.journal_faults(match.state, [event])
