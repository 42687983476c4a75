"""Content packs: pieces that players add to a game. docs/packs.md describes their files.

A pack's part for one game travels in the match's options, so a save needs no other file. Its ids end in a
digest of that part, so the tables of a process can learn any number of packs without one changing another.
"""

from engine.core.packs.model import LABELS, Label, Lookup, Pack, PackError, Packs, digests, key_of, plain
from engine.core.packs.reading import Reading, Shelf, Where

__all__ = [
    "LABELS", "Label", "Lookup", "Pack", "PackError", "Packs", "Reading", "Shelf", "Where", "digests",
    "key_of", "plain",
]  # fmt: skip
