"""Every sentence about the game's pieces, events, decisions and refusals."""

from game.kingdom.words.effects import (
    ability_text,
    card_note,
    card_text,
    cast_text,
    describe,
    foe_stats,
    foe_text,
    loot_text,
    resistance,
)
from game.kingdom.words.journal import ENDINGS, journal_line
from game.kingdom.words.names import flavour, foe_name, listed, name
from game.kingdom.words.prompts import option_label, prompt
from game.kingdom.words.refusals import refusal_text

__all__ = [
    "ENDINGS", "ability_text", "card_note", "card_text", "cast_text", "describe", "flavour", "foe_name",
    "foe_stats", "foe_text", "journal_line", "listed", "loot_text", "name", "option_label", "prompt",
    "refusal_text", "resistance",
]  # fmt: skip
