"""Every sentence about the game's pieces, events, decisions and refusals."""

from game.dungeon.words.deeds import deed_use, shift_use
from game.dungeon.words.journal import ENDINGS, journal_line
from game.dungeon.words.names import counted, flavour, listed, name, purpose, resolve, signed
from game.dungeon.words.pieces import describe, mission, subtitle
from game.dungeon.words.prompts import option_label, prompt
from game.dungeon.words.refusals import refusal_text
from game.dungeon.words.things import fixture_use, outcomes

__all__ = [
    "ENDINGS", "counted", "deed_use", "describe", "fixture_use", "flavour", "journal_line", "listed",
    "mission", "name", "option_label", "outcomes", "prompt", "purpose", "refusal_text", "resolve",
    "shift_use", "signed", "subtitle",
]  # fmt: skip
