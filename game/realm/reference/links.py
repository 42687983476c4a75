"""Names that link to their entries, and the blocks that every kind of entry uses."""

from collections.abc import Iterable

from game.realm import words
from game.realm.reference.topics import topic_of_piece
from game.reference.entries import Paragraph, Table, bold, link
from game.words import _


def named(piece: str) -> str:
    return link(words.name(piece), topic_of_piece(piece))


def all_named(pieces: Iterable[str], alternatives: bool = False) -> str:
    return words.listed(list(dict.fromkeys(map(named, pieces))), alternatives)


def counted(counts: dict[str, int]) -> list[str]:
    totals: dict[str, int] = {}
    for piece, count in counts.items():
        totals[named(piece)] = totals.get(named(piece), 0) + count
    return [name if count == 1 else f"{name} ×{count}" for name, count in totals.items()]


def spells_named(spells: Iterable[str]) -> str:
    return words.listed([link(words.spell_name(spell), f"spell:{spell}") for spell in spells])


def facts(*rows: tuple[str, object]) -> Table:
    """Those with nothing to say are left out."""
    return Table((), [(bold(label), str(value)) for label, value in rows if value])


def see_also(*topics: str) -> Paragraph:
    """The links have no words yet: `contents` gives each the title of its entry."""
    return Paragraph(_("See also {topics}.").format(topics=" · ".join(link("?", topic) for topic in topics)))
