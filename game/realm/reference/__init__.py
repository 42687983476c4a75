"""Magic Realm's reference. A tooltip needs only the topics; the book is put together when it is opened."""

from typing import TYPE_CHECKING

from game.realm.reference.topics import topic_of, topic_of_decision

if TYPE_CHECKING:
    from game.reference.book import Book

__all__ = ["book", "topic_of", "topic_of_decision"]


def book() -> "Book":
    from game.realm.reference.contents import BOOK

    return BOOK
