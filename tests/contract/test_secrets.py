"""A seat learns nothing that it should not: two games that differ only in secrets look the same to it."""

from dataclasses import fields, is_dataclass, replace
from itertools import zip_longest
from unittest.mock import patch

import engine
from engine.core.dice import Dice
from engine.core.events import Event, event
from tests.contract.playing import Sample, every_table, evidence

CHOICES_SIDE_BY_SIDE = 8


@every_table(700, fullest=True)
def test_a_view_holds_no_secret(table):
    """Views are also drawn in the middle of other seats' plans and plays."""
    dice, sample, changed = Dice(str(table)), Sample(1.2), 0
    with evidence(table.new_match()) as match:
        rules = match.rules
        for choice in table.choices(match):
            if sample.takes(match.decision):
                frozen = rules.state_adapter.dump_json(match.state)
                for seat in (None, dice.below(table.players)):
                    twin = _reshuffled(table, frozen, seat, dice)
                    assert not _difference(rules.view(twin, seat), match.view(seat))
                    changed += twin != match.state
            match.choose(choice)
    assert changed > 0


@every_table(800)
def test_play_goes_on_alike_until_a_secret_is_shown(table):
    dice, sample = Dice(str(table)), Sample(2.5)
    with evidence(table.new_match()) as match:
        earlier = match.record.checkpoints[-1]
        for choice in table.choices(match):
            if sample.takes(match.decision):
                latest = match.record.checkpoints[-1]
                onlooker = dice.pick([None, *range(table.players)])
                _play_side_by_side(table, latest.state, match.decision.seat, dice)
                _play_side_by_side(table, dice.pick([earlier, latest]).state, onlooker, dice)
            earlier = match.record.checkpoints[-1]
            match.choose(choice)


@every_table(900)
def test_each_kind_of_event_tells_onlookers_only_what_they_may_know(table):
    """The choices that led to the event are made again in both games."""
    dice, plain, telling = Dice(str(table)), Sample(10), Sample(1.6)
    with evidence(table.new_match()) as match:
        record = match.record
        for choice in table.choices(match):
            start, entries, asked = record.checkpoints[-1], len(record.journal), match.decision.seat
            match.choose(choice)
            onlookers = [None, *(seat for seat in range(table.players) if seat != asked)]
            told = {entry.event.tag: entry.event.reveals for entry in record.journal[entries:]}
            if sum((telling if reveals else plain).takes_kind(tag) for tag, reveals in told.items()):
                script = [move.id for move in record.moves[start.moves :]]
                _play_side_by_side(table, start.state, dice.pick(onlookers), dice, script)


def _difference(one, other, path=""):
    """Where two values first differ, as views are too large to compare by eye."""
    if one == other:
        return ""
    if is_dataclass(one) and type(one) is type(other):
        one, other = ({part.name: getattr(each, part.name) for part in fields(each)} for each in (one, other))
    elif isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other):
        one, other = dict(enumerate(one)), dict(enumerate(other))
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        return next(
            _difference(one[key], other[key], f"{path}.{key}") for key in one if one[key] != other[key]
        )
    return f"{path}: {one} != {other}"


def _reshuffled(table, frozen, seat, dice):
    rules = engine.rules(table.game)
    state = rules.state_adapter.validate_json(frozen)
    table.kit.reshuffle(state, seat, dice)
    assert rules.faults(state) == []
    return state


@event("unveiled", "", reveals=True)
class Unveiled(Event):
    """Shows in the journal where a rule said that its outcome depends on a secret."""


@patch("engine.core.game.Table.reveal", lambda table: table.emit(Unveiled()))
def _play_side_by_side(table, frozen, seat, dice, script=()):
    real = table.match_from(engine.rules(table.game).state_adapter.validate_json(frozen))
    twin = table.match_from(_reshuffled(table, frozen, seat, dice))
    bot, heard, chose = engine.new_bot(table.game, "random", dice.below(1000)), 0, False
    for scripted in [*script, None] if script else [None] * CHOICES_SIDE_BY_SIDE:
        if real.events(seat) != twin.events(seat):
            _check_reveal(table, real, twin, seat)
            assert not (chose and (real.can_undo or twin.can_undo)), f"seat {seat} can undo what it learned"
            return
        one, other = _perceived(real, seat), _perceived(twin, seat)
        if one != other and Unveiled() in real.events(seat, heard):
            return
        if real.decision is None and twin.decision is None:
            return  # The final scores rest on secrets.
        assert not _difference(one, other), real.events(seat, heard)
        heard, chose = len(real.events(seat)), real.decision.seat == seat
        if not script:
            _answer_alike(table, real, twin, seat, bot)
        elif real.decision.option(scripted) and twin.decision.option(scripted):
            real.choose(scripted)
            twin.choose(scripted)
        else:
            return


def _perceived(match, seat):
    """Of another seat's private decision, only who is asked and about what."""
    decision = match.decision
    mine = decision is not None and decision.seat == seat
    hidden = decision is not None and decision.private and not mine
    return {
        "view": match.view(seat),
        "decision": replace(decision, options=(), default=None) if hidden else decision,
        "can_undo": match.can_undo if mine or not hidden else None,
        "commands": match.commands,
    }


def _check_reveal(table, real, twin, seat):
    """The journals may part only at an event that is declared a reveal, and meant for this seat.

    A rule may also declare so just before the event.
    """
    pairs = enumerate(zip_longest(real.events(seat), twin.events(seat)))
    index, parting = next((index, pair) for index, pair in pairs if pair[0] != pair[1])
    declared = real.events(seat)[index - 1 : index] == (Unveiled(),)
    if not any(isinstance(told, table.kit.FLEETING) for told in parting):
        assert declared or any(told and told.reveals for told in parting), (
            f"seat {seat} learned from {parting}"
        )
        assert real.view(seat) != twin.view(seat), f"seat {seat} was told more than it sees: {parting}"


def _answer_alike(table, real, twin, seat, bot):
    """Give the same answer in both games, except where the seat cannot tell the answers apart."""
    asked = real.decision
    if asked.seat != seat and asked.private and asked.kind in table.kit.SEALED:
        for match in (real, twin):
            step = match.state.steps_taken
            while (
                (now := match.decision) and now.private and (now.seat, now.kind) == (asked.seat, asked.kind)
            ):
                match.choose(bot.choose(None, now))
                if match.state.steps_taken != step:
                    break
        return
    shared = tuple(option for option in asked.options if twin.decision.option(option.id))
    choice = bot.choose(None, replace(asked, options=shared)) if shared else None
    for match in (real, twin):
        match.choose(choice or match.decision.default)
