"""The kingdom's book covers every piece and section, and all its links lead somewhere."""

from engine.core.decisions import Refusal
from engine.kingdom import terms
from engine.kingdom.asking import Ask
from engine.kingdom.content import ARCHETYPES, CARDS, FOES, TILES, TOKENS
from engine.kingdom.refusals import REFUSALS
from engine.kingdom.terms import Section
from game.kingdom import sprites, words
from game.kingdom.reference import book, topic_of, topic_of_decision, topic_of_piece
from game.reference.entries import texts_of
from tests.game.reading import check_links, check_pages

BOOK = book()


def test_every_piece_has_an_entry_with_its_picture_and_its_tooltip_leads_there():
    for piece in (*ARCHETYPES, *CARDS, *FOES, *TILES, *TOKENS):
        entry = BOOK.entry(topic_of_piece(piece))
        assert entry.title == words.name(piece) and entry.picture
        assert topic_of("", [sprites.tip(piece).title]) == entry.id


def test_every_section_decision_and_refusal_leads_to_an_article():
    assert {*Section, *map(topic_of_decision, Ask)} <= BOOK.entries.keys()
    for key, section in REFUSALS.items():
        assert topic_of("", [words.refusal_text(Refusal(key))]) == (section or None)


def test_a_region_leads_to_its_piece_or_its_rule():
    assert topic_of("card:firebolt#2", []) == "piece:firebolt"
    assert topic_of("sheet:gold", ["Gold"]) == "villages"
    assert topic_of("undo", ["Take it back."]) is None


def test_the_articles_quote_the_numbers_in_force():
    for topic, number in (
        ("setup", f"and {terms.STARTING_GOLD} gold"),
        ("setup", f"worth {terms.STARTING_PRICE} gold"),
        ("death", f"and {terms.STARTING_GOLD} gold"),
        ("cards", f"{terms.MOST_CARDS} cards"),
        ("combat", f"Roll {terms.BASE_DICE} dice"),
        ("ending", f"Count {terms.OBJECT_POINTS} points"),
        ("ending", f"full {terms.GOLD_PER_POINT} gold"),
    ):
        assert any(number in text for text in texts_of(BOOK.entry(topic))), topic


def test_every_link_leads_to_an_entry():
    check_links(BOOK, more_than=300)


def test_the_book_is_searched_by_a_players_words():
    assert BOOK.search("ambush")[0].id == "piece:bandit_ambush"
    assert "fleeing" in [entry.id for entry in BOOK.search("escape")]


def test_each_sort_of_page_can_be_read(tmp_path):
    topics = ("colours", "tiles", "spirit", "piece:glass_tower", "piece:lich_king", "piece:vanish")
    check_pages(tmp_path, "kingdom", BOOK, topics)
