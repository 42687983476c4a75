import ast
import re
from pathlib import Path

import pytest

import engine
from art.pictograms import pictogram_names
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import TERRAIN
from engine.realm.content import ACTION_CHITS, CONTENT, COUNTERS, ITEMS, STEED_OF
from engine.realm.effects import EFFECTS
from engine.realm.terms import Category, Curse, DiceTable, Lane, Weight
from game.realm import words
from game.realm.words import journal, lore, names, prompts, refusals
from game.ui.canvas import plain

ADVANTAGES = {advantage for who in CONTENT.characters.values() for advantage in who.advantages}


def refusal_keys():
    for path in Path(engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal":
                key = node.args[0]
                yield from (
                    part.value for part in ((key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,))
                )


def test_every_refusal_has_a_sentence_and_none_is_spare():
    assert set(refusal_keys()) == set(refusals.REFUSALS)


def test_every_event_has_a_line_or_is_meant_to_be_silent():
    told = {key.partition(":")[0] for key in journal.LINES}
    silent = {kind.tag for kind in journal.SILENT}
    assert told | silent == set(e.EVENTS)
    assert not told & silent


@pytest.mark.parametrize("key", journal.LINES)
def test_a_line_asks_only_for_what_its_event_knows(key):
    icon, _colour, template = journal.LINES[key]
    kind = e.EVENTS[key.partition(":")[0]]
    worked_out = {
        e.Rolled: {"roll", "meaning", "shift"},
        e.MonstersRolled: {"prowlers"},
        e.Cursed: {"meaning"},
        e.HandedOver: {"gifts"},
        e.Hit: {"blow", "effect"},
    }
    assert set(re.findall(r"{(\w+)}", template)) <= set(kind.__dataclass_fields__) | worked_out.get(
        kind, set()
    )
    assert icon in pictogram_names()


@pytest.mark.parametrize("table", [table for table in DiceTable if table is not DiceTable.ASSIGNMENT])
def test_every_roll_is_told_with_its_dice(table):
    for column, rows in CONTENT.tables[table].items():
        for row in rows:
            roll = e.Rolled("amazon", table, (1, row.high), 0, row.high, row.result, row.amount, column)
            assert f"1 and {row.high}" in plain(words.journal_line(roll).spans)


def test_a_hit_says_why_and_what_came_of_it():
    line = words.journal_line(
        e.Hit("ogre#1", "amazon", Lane.SMASH, "intercept", "wounded", Weight.H, "helmet#1")
    )
    assert (
        plain(line.spans)
        == "The Ogre catches the Amazon with a Smash. Heavy harm strikes the Helmet, and wounds."
    )
    assert line.rule == "8.4.9"


def test_a_quiet_evening_leaves_no_line():
    assert words.journal_line(e.EveningBegan()) is None
    assert words.journal_line(e.BattleBegan("crag.2", ("amazon",), ())) is None


def test_every_decision_has_a_prompt():
    assert set(prompts.PROMPTS) == set(Ask)
    assert {icon for icon, _title, _text in prompts.PROMPTS.values()} <= pictogram_names()


def test_every_piece_is_named_and_described():
    pieces = [
        *ITEMS, *COUNTERS, *ACTION_CHITS, *TERRAIN, *ADVANTAGES, *Curse, *Category, *names.HIDDEN_ROADS,
        *CONTENT.characters, *CONTENT.map_chits, *CONTENT.tiles, *CONTENT.dwellings, *CONTENT.groups,
        *CONTENT.visitors, *STEED_OF,
        *(row.result for table in ("wishes", "power_of_the_pit") for row in CONTENT.tables[table]["rows"]),
    ]  # fmt: skip
    assert [piece for piece in pieces if not words.name(piece) or not words.describe(piece)] == []


def test_descriptions_claim_only_powers_that_are_played():
    for advantage in ADVANTAGES:
        assert ("no effect in this version" in words.describe(advantage)) == (advantage not in EFFECTS)
    assert set(EFFECTS) - ADVANTAGES <= set(lore.POWERS)
    for idle in ("lucky_charm", "ointment_of_steel", "alchemists_mixture", "sacred_grail"):
        assert "its power is not in this version" in words.describe(idle)
    for working in ("quick_boots", "golden_crown", "chest", "cloak_of_mist"):
        assert "not in this version" not in words.describe(working)


@pytest.mark.parametrize("seed", range(3))
def test_all_that_random_play_meets_has_words(seed):
    match = engine.new_match("realm", 4, seed, {"weeks": 2})
    bot = engine.new_bot("realm", "random", seed=seed)
    while decision := match.decision:
        view = match.view(decision.seat)
        assert words.prompt(decision, view).title
        assert all(words.option_label(decision, option) for option in decision.options[:40])
        match.choose(bot.choose(view, decision))
    lines = [words.journal_line(event) for seat in range(4) for event in match.events(seat)]
    assert all(plain(line.spans) for line in lines if line)
