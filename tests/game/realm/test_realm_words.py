import ast
import re
from pathlib import Path

import pytest

import engine
from art.lettering import flow
from art.pictograms import pictogram_names
from art.realm import looks
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.board import TERRAIN
from engine.realm.content import ACTION_CHITS, BANDS, CONTENT, COUNTERS, FORM_FACES, ITEMS, STEED_OF
from engine.realm.effects import EFFECTS
from engine.realm.magic.demon import TOPICS
from engine.realm.terms import Activity, Category, ChitState, Curse, DiceTable, Lane, Weight
from game.realm import words
from game.realm.words import journal, names, prompts, questions, refusals
from game.ui.canvas import plain
from tests.benchmarks.soak import endowed_match
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.scene import Scene

ADVANTAGES = {advantage for who in CONTENT.characters.values() for advantage in who.advantages}


def refusal_keys():
    root = Path(engine.__file__).parent
    for path in (*root.glob("core/**/*.py"), *root.glob("realm/**/*.py")):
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
        e.MonstersRolledApart: {"set", "prowlers"},
        e.Cursed: {"meaning"},
        e.WeatherTurned: {"effects"},
        e.WeatherBit: {"weather"},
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


def test_every_piece_of_magic_is_named_and_described():
    pieces = [
        *CONTENT.spells, *CONTENT.forms, *FORM_FACES, *BANDS, "broomstick.fly", "flying_carpet.fly",
        "eagle.light.move", "familiar#witch", "phantasm#amazon", "curse#dwarf#ashes", "curse#rhq#squeak",
        "spell", "forest", "fly", "remote_enchant", "enchanted", "committed",
    ]  # fmt: skip
    assert [piece for piece in pieces if not words.name(piece) or not words.describe(piece)] == []
    assert all(map(words.name, [*EFFECTS, *Activity, *ChitState]))


@pytest.mark.parametrize("kind", [e.PhaseCancelled, e.StoppedFollowing, e.Unhired, e.SpellEnded])
def test_every_reason_that_an_event_documents_has_its_line(kind):
    """Random play seldom meets the rarer reasons. Hyphenated words in an event's docstring are its keys."""
    keys = set(re.findall(r"\b[a-z]+(?:-[a-z]+)+\b", kind.__doc__))
    assert keys and {f"{kind.tag}:{key}" for key in keys} <= set(journal.LINES)


def test_every_question_to_the_demon_is_worded_with_its_answer():
    assert set(questions.QUESTIONS) == set(TOPICS)
    line = words.journal_line(e.DemonAnswered("witch", "elf", "spell", "peace_with_nature", 1))
    assert plain(line.spans).endswith("“Does the Elf know Peace with Nature?” It answers: yes.")


def test_a_spell_in_play_is_labelled_by_its_card_and_its_bearer():
    scene = Wizardry("sorceror").colour("sorceror", "MAGIC IV5*")
    scene.bewitch("sorceror", "melt_into_mist", "MAGIC VI4*", "sorceror", inert=True)
    decision = scene.day(sorceror=["blank"]).until("rearrange").decision
    option = next(option for option in decision.options if option.verb == "energize")
    label = words.option_label(decision, option, scene.match.view(0))
    assert label == "Spend Magic IV 5* to wake Melt into Mist on the Sorceror"


def test_a_seat_goes_by_its_name():
    assert plain(words.journal_line(e.Retired(1), ("Ann", "{Bo}")).spans) == "{Bo} leaves the game."


@pytest.mark.parametrize("width", range(120, 260, 10))
def test_a_clearing_keeps_its_number_on_its_line(width):
    spans = words.journal_line(e.Landed("witch", "deep_woods.4")).spans
    lines = ["".join(run.text for run in line) for line in flow(spans, width, 17, "body")]
    assert any("Woods" in line and "4" in line for line in lines)


@pytest.mark.parametrize(("seed", "endowed"), [(0, False), (1, True), (2, True), (3, True)])
def test_all_that_random_play_meets_has_words(seed, endowed):
    match = endowed_match(seed, 4) if endowed else engine.new_match("realm", 4, seed, {"weeks": 2})
    bot = engine.new_bot("realm", "random", seed=seed)
    views = {}
    while decision := match.decision:
        # A view is slow to make, and a prompt takes little from it.
        view = views.get(decision.kind) or views.setdefault(decision.kind, match.view(decision.seat))
        assert words.prompt(decision, view).title
        options = decision.options[:20] + decision.options[20:][-20:]
        assert all(words.option_label(decision, option) for option in options)
        match.choose(bot.choose(view, decision))
    lines = [words.journal_line(event) for seat in range(4) for event in match.events(seat)]
    assert all(plain(line.spans) for line in lines if line)


def test_a_pile_of_dropped_things_goes_by_its_clearing():
    """A newcomer's starting weapon may lie there, and the choice of where to take it must be named."""
    assert words.name("dropped#dark_valley.5") == "Dark Valley 5"
