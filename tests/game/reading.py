"""What is asked of every game's book of rules."""

from game.reference import open_reference
from game.reference.entries import phrases, texts_of
from tests.game.driver import Driver


def check_links(book, more_than):
    texts = [text for entry in book.entries.values() for text in texts_of(entry)]
    links = [phrase for text in texts for phrase in phrases(text) if phrase.topic]
    assert len(links) > more_than and {link.topic for link in links} <= book.entries.keys()
    assert all(link.text != "?" for link in links)


def check_pages(folder, game, book, topics):
    with Driver(folder) as driver:
        for topic in topics:
            open_reference(driver.app, game, topic)
            driver.settle()
            assert driver.shows(book.entry(topic).title), topic
            driver.app.pop()
