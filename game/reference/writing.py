"""Shorthand for articles that are written out rather than generated."""

import re
from collections.abc import Sequence

from game.reference.entries import Aside, Block, Bullets, Chapter, Entry, Paragraph, Table, bold, link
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


def facts(*rows: tuple[str, object]) -> Table:
    """Those with nothing to say are left out."""
    return Table((), [(bold(label), str(value)) for label, value in rows if value])


def see_also(*topics: str) -> Paragraph:
    """The links have no words yet: `with_titled_links` gives each the title of its entry."""
    return Paragraph(_("See also {topics}.").format(topics=" · ".join(link("?", topic) for topic in topics)))


def with_titled_links(chapters: list[Chapter]) -> list[Chapter]:
    titles = {entry.id: entry.title for chapter in chapters for entry in chapter.entries}

    def titled(block: Block) -> Block:
        if not isinstance(block, Paragraph):
            return block
        return Paragraph(re.sub(r"\[\?\]\((.+?)\)", lambda mark: link(titles[mark[1]], mark[1]), block.text))

    return [
        chapter._replace(entries=[e._replace(blocks=list(map(titled, e.blocks))) for e in chapter.entries])
        for chapter in chapters
    ]
