"""The rule book that opens over any screen. Only this file is imported before the book is wanted.

A game's `reference` part gives:
- `book()`, its `Book` of entries;
- `topic_of(region, words)`, the topic of a tooltip, card or message, from its region's id and its words;
- `topic_of_decision(kind)`, the topic that explains a kind of decision.

A topic is an entry's id, or `rule:7.3.2` for whichever entry covers that rule.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game import catalog
from game.words import _

if TYPE_CHECKING:
    from game.app import App


def _part(game_id: str) -> Any:
    """None for a game that has no reference."""
    try:
        return catalog.part(game_id, "reference")
    except ModuleNotFoundError as error:
        if not (error.name or "").endswith(".reference"):
            raise
        return None


def open_reference(app: "App", game_id: str, topic: str | None = None) -> None:
    """With no topic it opens at the first entry. An unknown topic raises KeyError."""
    from game.reference.reader import Reader

    if not (part := _part(game_id)):
        app.ui.toast(_("This game has no rule book yet."))
        return
    book, match = part.book(), app.session.match if app.session else None
    if match and match.game == game_id and match.options.get("packs"):
        from game.packs.chapter import with_packs

        book = with_packs(book, match)
    app.push(Reader(app, book, book.entry(topic) if topic else book.first))


def attach(app: "App", game_id: str) -> None:
    """Lets F1, tooltips, cards and refusals open the game's book."""
    app.ui.remarks.guide = _Guide(app, game_id)


def warm_up(game_id: str) -> Iterator[None]:
    """In short steps, so that the first tooltip need not wait to learn its topic. The book is left alone."""
    if part := _part(game_id):
        yield
        part.topic_of("", [""])
    yield


class _Guide:
    def __init__(self, app: "App", game_id: str) -> None:
        self._app = app
        self._game = game_id

    @cached_property
    def _topics(self) -> Any:
        return _part(self._game)

    @property
    def _reading(self) -> bool:
        return self._app.overlay_name == "Reader"

    def topic_of(self, region: str, words: Sequence[str]) -> str | None:
        if self._app.session is None or self._reading or not self._topics:
            return None
        if (match := self._app.session.match).options.get("packs"):
            from game.packs.chapter import topic_in

            if own := topic_in(match, region, words):
                return own
        topic: str | None = self._topics.topic_of(region, words)
        return topic

    def look_up(self, topic: str | None) -> None:
        if self._reading:
            self._app.pop()
        else:
            open_reference(self._app, self._game, topic or self._topic_in_hand())

    def _topic_in_hand(self) -> str | None:
        session = self._app.session
        if session is None or session.curtain is not None or session.decision is None or not self._topics:
            return None
        topic: str | None = self._topics.topic_of_decision(session.decision.kind)
        return topic
