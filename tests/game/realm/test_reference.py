"""What Magic Realm's book holds, and what its search finds."""

import ast
import re
from pathlib import Path

import pytest

import engine.realm
from art.lettering import text_width
from engine.core.events import events_in
from engine.realm import events
from engine.realm.asking import Ask
from engine.realm.content import CONTENT, COUNTERS, ITEMS, SPELLS
from engine.realm.terms import Curse, DiceTable
from game import catalog
from game.realm import words
from game.realm.reference import book, topic_of, topic_of_decision, topics
from game.reference.entries import Table, phrases, texts_of, unmarked
from game.reference.reader import LEFT_PAGE, WIDTH
from game.reference.typesetting import Page

BOOK = book()
RULE = re.compile(r"\d+\.[\dA-E][\w.]*(?<!\.)")


def cited_rules():
    """Every event's rule, and every rule number written inside a refusal."""
    cited = {kind.rule for kind in events_in(vars(events).values()).values()}
    for path in Path(engine.realm.__file__).parent.rglob("*.py"):
        if "Refusal(" in (source := path.read_text("utf-8")):
            texts = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
            cited |= {text for text in texts if isinstance(text, str) and RULE.fullmatch(text)}
    return cited


def test_every_rule_that_is_cited_has_an_article():
    cited = cited_rules()
    assert len(cited) > 100 and {"7.4.1", "8.4.5f.2", "10.E.1.3.1"} <= cited
    assert [rule for rule in cited if BOOK.covering(rule) is None] == []


def test_every_section_of_chapters_2_to_9_has_an_article():
    """The rulebook's contents; 2.7 only corrects misprinted pieces."""
    sections = {2: 6, 3: 6, 4: 6, 5: 3, 6: 3, 7: 13, 8: 9, 9: 3}
    numbers = [f"{chapter}.{section}" for chapter, last in sections.items() for section in range(1, last + 1)]
    assert [number for number in numbers if BOOK.covering(number) is None] == []


def test_no_id_or_rule_is_claimed_twice():
    entries = [entry for chapter in BOOK.chapters for entry in chapter.entries]
    rules = [rule for entry in entries for rule in entry.rules]
    assert (len(BOOK.entries), len(set(rules))) == (len(entries), len(rules))


@pytest.mark.parametrize(
    ("rule", "article"),
    [
        ("7.3.1c.1", "moving"),
        ("7.3.2a.1", "horses"),
        ("7.1.1", "turns"),
        ("7.13.3", "summoning"),
        ("7.5.5d.2", "hard_sites"),
        ("8.3.8b", "running"),
        ("8.4.9k", "armor"),
        ("10.E.1.7", "solitaire"),
    ],
)
def test_the_narrowest_article_covers_a_rule(rule, article):
    assert BOOK.entry(f"rule:{rule}").id == article


def test_an_unknown_topic_is_named():
    with pytest.raises(KeyError, match=r"rule:11\.4"):
        BOOK.entry("rule:11.4")


def test_every_piece_has_an_entry_under_its_name():
    c = CONTENT
    named = [*c.characters, *c.monsters, *c.natives, *c.groups, *c.visitors, *c.items, *c.tiles, *c.dwellings]
    assert [
        piece for piece in named if BOOK.entry(topics.topic_of_piece(piece)).title != words.name(piece)
    ] == []
    for piece in (*COUNTERS, *ITEMS, *c.map_chits):
        assert BOOK.entry(topic_of("anything", [words.name(piece)])).id == topics.topic_of_piece(piece)
    advantages = {advantage for who in c.characters.values() for advantage in who.advantages}
    tables = set(DiceTable) - {DiceTable.ASSIGNMENT}
    for family, names in (("spell", SPELLS), ("curse", Curse), ("advantage", advantages), ("table", tables)):
        assert [name for name in names if f"{family}:{name}" not in BOOK.entries] == []


def test_every_link_and_every_tooltips_topic_leads_somewhere():
    links = {p.topic for entry in BOOK.entries.values() for text in texts_of(entry) for p in phrases(text)}
    wanted = (links - {None}) | set(topics._by_name().values()) | set(topics._REGIONS.values())
    assert len(wanted) > 350
    assert wanted - BOOK.entries.keys() == set()
    shown = (unmarked(text) for entry in BOOK.entries.values() for text in texts_of(entry))
    assert [text for text in shown if re.search(r"__|\]\(|[{}]|\? ·", text)] == []


def test_every_kind_of_decision_has_an_entry():
    assert [kind for kind in Ask if topic_of_decision(kind) not in BOOK.entries] == []


def test_a_face_down_piece_is_not_known_by_its_regions_id():
    """4.4.1, 7.5.4c, 7.5.6a."""
    assert topic_of("item:sacred_grail", ["A face-down card"]) == "treasures"
    assert topic_of("chit:hoard_6", ["Face-down chit"]) == "map_chits"
    assert topic_of("card:exorcise", ["A face-down spell"]) == "runes"
    secrets = (*ITEMS, *SPELLS, *CONTENT.map_chits)
    assert {topic_of(f"item:{piece}", []) for piece in secrets} == {None}


def test_things_of_one_name_are_told_apart():
    assert topic_of("side:gold", ["Gold"]) == "goals"
    assert topic_of("book:colour:gold", ["Gold"]) == "colours"
    assert topic_of("side:mark:2", ["Peace with Nature"]) == "advantage:peace_with_nature"
    assert topic_of("side:spell:0", ["Peace with Nature"]) == "spell:peace_with_nature"
    assert topic_of("", ["Fame 2.5"]) is None


def test_tables_give_the_chances_on_two_dice_and_on_one():
    """4.1.1: the higher of two dice is n in 2n - 1 rolls of 36. 7.4.1: only a 6 fails to hide."""

    def chances(topic):
        table = next(block for block in BOOK.entry(topic).blocks if isinstance(block, Table))
        return [(unmarked(row[1]).partition("\n")[0], *row[2:]) for row in table.rows]

    assert chances("table:hide") == [("Hidden", "69%", "83%"), ("No effect", "31%", "17%")]
    assert chances("table:locate")[3:] == [("Discover sites", "19%", "17%"), ("Nothing", "56%", "33%")]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("ARMOUR", "armor"),
        ("color", "colours"),
        ("manoeuvres", "melee"),
        ("wolves", "monster:wolf_a"),
        ("Ámazon", "character:amazon"),
        ("berzerker", "character:berserker"),
        ("fier", "spell:fiery_blast"),
        ("witch", "character:witch"),
        ("hide", "hiding"),
        ("flee", "running"),
        ("heal", "resting"),
        ("gold", "goals"),
        ("fight", "combat"),
        ("how do I win?", "score"),
        ("lost city", "chit:lost_city"),
        ("7.3.2", "horses"),
        ("(Rule 8.4.9k)", "armor"),
    ],
)
def test_search_puts_the_likeliest_entry_first(query, first):
    assert BOOK.search(query)[0].id == first


@pytest.mark.parametrize("query", ["", "   ", "qqqqzz", "[](", "\\", "99.9", "竜"])
def test_nonsense_finds_nothing(query):
    assert BOOK.search(query) == []


@pytest.mark.parametrize("game", ["realm", "kingdom"])
def test_nothing_overflows_or_overlaps_on_any_page(game):
    """The page is equally wide in every window; this is a little less than that."""
    width = WIDTH - LEFT_PAGE - 190
    for entry in catalog.part(game, "reference").book().entries.values():
        page = Page(entry, entry.subtitle, width)
        solid = [mark.rect.inset(0.5) for mark in page.marks if not mark.is_ground]
        for number, rect in enumerate(solid):
            assert rect.x >= 0 and rect.right <= width and rect.bottom <= page.height, entry.id
            assert not any(map(rect.overlaps, solid[:number])), entry.id
        assert text_width(entry.title, "bold", 20) < LEFT_PAGE - 145, entry.id
