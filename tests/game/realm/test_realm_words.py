import ast
import re
from pathlib import Path

import pytest

import engine
from art.pictograms import pictogram_names
from art.realm import looks
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import TERRAIN
from engine.realm.content import ACTION_CHITS, CONTENT, COUNTERS, ITEMS, STEED_OF
from engine.realm.terms import Category, Curse, DiceTable, Lane, Weight
from game.realm import words
from game.realm.words import journal, names, prompts, refusals
from game.ui.canvas import plain
from tests.engine.realm.scene import Scene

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
        e.PhasesLost: {"phases"},
        e.DemonAnswered: {"question"},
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


def told(scene, *kinds):
    return [plain(line.spans) for event in scene.events(kinds) if (line := words.journal_line(event))]


@pytest.mark.parametrize(("dice", "lines"), [((4, 4), 0), ((6, 6, 6, 6), 2)])
def test_natives_make_the_journal_only_when_they_turn_hostile(dice, lines):
    """8.2.2: as Neutral a 4 is no deal; a 6 is trouble, and another 6 is battle."""
    scene = Scene("amazon", natives=True).roll(*dice).evening().until("drinks").choose("done")
    assert len(told(scene, e.BattleBegan, e.Met, e.Rolled, e.Battling)) == lines


def test_a_hide_with_no_roll_is_told():
    """7.4.1: once hidden, he need not roll again."""
    scene = Scene("amazon", strict=False).play(1, 2, amazon=["hide", "hide"])
    assert told(scene, e.HideTried) == ["The Amazon is already hidden, and needs no roll."]


def test_each_kind_has_a_picture_of_its_own():
    monsters = {monster.name: looks.MONSTERS[kind].icon for kind, monster in CONTENT.monsters.items()}
    others = [look.icon for look in (looks.VISITORS | looks.HORSES | looks.CHARACTERS).values()]
    icons = [*monsters.values(), *looks.NATIVE_ICONS.values(), *others]
    assert len(set(icons)) == len(icons)
    assert set(looks.VISITORS) == set(CONTENT.visitors)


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
