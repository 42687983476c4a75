"""A match's packs in the reference: a chapter for each, with an entry for each of its pieces."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING

from engine import Match
from engine.core.packs import Label, Pack
from game import catalog
from game.words import _

if TYPE_CHECKING:
    from game.reference.book import Book


@lru_cache(maxsize=1)
def _labels_in(match: Match) -> list[tuple[Pack, Mapping[str, Label]]]:
    packs = [Pack.model_validate(pack) for pack in match.options.get("packs", ())]
    shelf = import_module(f"engine.{match.game}.packs").SHELF
    return [(pack, shelf.labels(pack.digest)) for pack in packs]


def topic_in(match: Match, region: str, shown: Sequence[str]) -> str | None:
    """Of the piece whose id is in a region's, or else whose name heads its tooltip."""
    labels = {piece: label for _pack, own in _labels_in(match) for piece, label in own.items()}
    steps = [step.partition("#")[0] for step in region.split(":")]
    named = (piece for piece, label in labels.items() if label.name in shown[:1])
    piece = next((step for step in steps if step in labels), None) or next(named, None)
    return f"pack:{piece}" if piece else None


def with_packs(book: "Book", match: Match) -> "Book":
    from game.reference.book import Book  # here, as a tooltip's topic needs no book
    from game.reference.entries import Block, Chapter, Entry, Paragraph, link, literal

    def entry(piece: str, label: Label) -> Entry:
        page = catalog.part(match.game, "packs").page(piece)
        lines = [line for text in (*page.paragraphs, label.text) for line in text.split("\n")]
        blocks: list[Block] = [Paragraph(literal(line)) for line in dict.fromkeys(lines) if line.strip()]
        if links := " · ".join(link(book.entry(topic).title, topic) for topic in page.topics):
            blocks.append(Paragraph(_("See also {topics}.").format(topics=links)))
        return Entry(f"pack:{piece}", label.name, blocks, page.kind, picture=page.picture)

    chapters = [
        Chapter(f"pack:{pack.digest}", pack.name, "chest", [entry(*piece) for piece in labels.items()])
        for pack, labels in _labels_in(match)
        if labels
    ]
    return Book(book.title, [*book.chapters, *chapters])
