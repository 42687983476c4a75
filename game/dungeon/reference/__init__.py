"""The dungeon's reference. A tooltip needs only the topics; the book is put together when it is opened."""

from typing import TYPE_CHECKING

from game.dungeon.reference.topics import topic_of, topic_of_decision, topic_of_piece

if TYPE_CHECKING:
    from game.reference.book import Book

__all__ = ["book", "topic_of", "topic_of_decision", "topic_of_piece"]


def book() -> "Book":
    from game.dungeon.reference.contents import BOOK

    return BOOK
