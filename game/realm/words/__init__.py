"""Our own plain words for everything in the Realm."""

from game.realm.words.descriptions import describe, weapon_side, works
from game.realm.words.journal import Line, journal_line
from game.realm.words.names import chit_face, counted, listed, name, number, relationship_name, weight_name
from game.realm.words.prompts import Prompt, option_label, prompt
from game.realm.words.refusals import refusal_text

__all__ = [
    "Line", "Prompt", "chit_face", "counted", "describe", "journal_line", "listed", "name", "number",
    "option_label", "prompt", "refusal_text", "relationship_name", "weapon_side", "weight_name", "works",
]  # fmt: skip
