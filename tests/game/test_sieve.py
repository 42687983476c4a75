"""Reading a journal bit by bit gives what reading it whole would."""

from random import Random

import engine
from game.sieve import Sieve


def test_the_sieve_and_each_seats_journal_follow_choices_and_undoing():
    match, bot, chance = (
        engine.new_match("realm", 2, 3, {"quick": True}),
        engine.new_bot("realm", "random"),
        Random(0),
    )
    sieve, undone = Sieve(lambda event: len(event.tag) % 2 == 0), 0
    for _choice in range(300):
        if match.can_undo and chance.random() < 0.3:
            length = len(match.record.journal)
            match.undo()
            undone += length - len(match.record.journal)
        else:
            match.choose(bot.choose(None, match.decision))
        seat = chance.choice([None, 0, 1])
        whole = [entry.event for entry in match.record.journal if entry.known_to(seat)]
        assert list(match.events(seat)) == whole and match.count_events(seat) == len(whole)
        assert sieve.sift(seat, match.events(seat)) == [event for event in whole if len(event.tag) % 2 == 0]
    assert undone
