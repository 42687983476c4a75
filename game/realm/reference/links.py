"""Names that link to their entries, and the blocks that every kind of entry uses."""

from collections.abc import Iterable

from game.realm import words
from game.realm.reference.topics import topic_of_piece
from game.reference.entries import link
from game.reference.writing import facts as facts
from game.reference.writing import see_also as see_also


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
