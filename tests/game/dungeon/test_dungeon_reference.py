"""The dungeon's book covers every piece and rule, and all its links lead somewhere."""

from engine.core.decisions import Refusal
from engine.dungeon import fortune, terms
from engine.dungeon.asking import Ask
from engine.dungeon.combat.asks import Fight
from engine.dungeon.dark import leader
from engine.dungeon.exploring import doors
from engine.dungeon.items import gear
from engine.dungeon.magic import aiming
from game.dungeon import words
from game.dungeon.reference import book, topic_of, topic_of_decision, topic_of_piece
from game.dungeon.words.refusals import REFUSALS
from game.reference.entries import texts_of
from tests.game.dungeon.contents import EVENTS, SOURCES
from tests.game.reading import check_links, check_pages

BOOK = book()


def test_every_piece_leads_to_an_entry_that_names_it():
    for source in SOURCES:
        entry = BOOK.entry(topic_of_piece(source))
        title = words.name(source)
        assert entry.picture if entry.title == title else any(title in text for text in texts_of(entry)), (
            source
        )


def test_every_event_decision_and_refusal_leads_to_an_article():
    assert {kind.rule for kind in EVENTS} <= BOOK.entries.keys()
    assert set(map(topic_of_decision, (*Ask, *Fight))) <= BOOK.entries.keys()
    for key in REFUSALS.keys() - {"game-over"}:
        assert topic_of("", [words.refusal_text(Refusal(key))]) in BOOK.entries, key


def test_a_region_leads_to_its_piece_or_its_rule():
    assert topic_of("gear:axe#2", []) == "item:axe"
    assert topic_of("figure:orc_raider#3", []) == "creature:orc_raider"
    assert topic_of("fixture:throne#f2", []) == "fixture:throne"
    assert topic_of("sheet:spell:dread", ["Dread"]) == "spell:dread"
    assert topic_of("act:run", ["Run"]) == "running"
    assert topic_of("undo", ["Take it back."]) is None


def test_the_articles_quote_the_numbers_in_force():
    for topic, number in (
        ("tests", f"{terms.USUAL_TARGET} or more"),
        ("turn", f"within {terms.COMBAT_RANGE} squares"),
        ("fortune", f"die of {fortune.FATE_NEEDS} or more"),
        ("falls", f"{terms.PIT_DEPTH} deep"),
        ("doors", f"Armour {doors.STURDINESS}"),
        ("equipment", f"{gear.MOST_COINS} coins"),
        ("magic", f"cast {aiming.USUAL_CASTS} times"),
        ("dispelling", f"within {aiming.DISPEL_RANGE} squares"),
        ("leader", f"above {leader.RESERVE_KEPT}"),
    ):
        assert any(number in text for text in texts_of(BOOK.entry(topic))), topic


def test_every_link_leads_to_an_entry():
    check_links(BOOK, more_than=500)


def test_the_book_is_searched_by_a_players_words():
    assert BOOK.search("disengage")[0].id == "zones"
    assert BOOK.search("fireball")[0].id == "spell:fireball"


def test_each_sort_of_page_can_be_read(tmp_path):
    topics = ("zones", "doors", "mission", "hero:pim", "faction:mire", "fixture:altar", "card:pit")
    check_pages(tmp_path, "dungeon", BOOK, topics)
