"""All that the table says."""

from game.mistfall.words.journal import journal_line
from game.mistfall.words.names import listed, name
from game.mistfall.words.prompts import option_label, prompt
from game.mistfall.words.refusals import refusal_text

__all__ = ["journal_line", "listed", "name", "option_label", "prompt", "refusal_text"]
