"""Shorthand for articles that are written out rather than generated."""

from collections.abc import Sequence

from game.reference.entries import Aside, Block, Bullets, Entry, Paragraph, Table
from game.words import _


def article(id: str, title: str, rules: str, keywords: str, *body: str | Block) -> Entry:
    """`rules` are separated by spaces, and a string in the body is a paragraph."""
    blocks = [Paragraph(block) if isinstance(block, str) else block for block in body]
    return Entry(id, title, blocks, rules=rules.split(), keywords=keywords)


def bullets(*items: str) -> Bullets:
    return Bullets(items)


def steps(*items: str) -> Bullets:
    return Bullets(items, numbered=True)


def table(heads: Sequence[str], *rows: Sequence[str]) -> Table:
    return Table(heads, rows)


def at_this_table(text: str) -> Aside:
    return Aside(_("At this table"), text)
