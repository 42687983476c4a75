"""Our own plain words for everything in the Realm."""

from game.realm.words.characters import advantage_text, advice
from game.realm.words.descriptions import describe, treasure_text, weapon_side
from game.realm.words.journal import Line, journal_line
from game.realm.words.labels import option_label
from game.realm.words.magic import Term, colour_term, duration_term, form_term, glossary, magic_type_term
from game.realm.words.names import (
    chit_face,
    counted,
    listed,
    name,
    number,
    relationship_name,
    target_name,
    weight_name,
)
from game.realm.words.prompts import Prompt, prompt
from game.realm.words.refusals import refusal_text
from game.realm.words.spells import SpellCard, spell_card, spell_name
from game.realm.words.treasures import treasure_summary

__all__ = [
    "Line", "Prompt", "SpellCard", "Term", "advantage_text", "advice", "chit_face", "colour_term", "counted",
    "describe", "duration_term", "form_term", "glossary", "journal_line", "listed", "magic_type_term", "name",
    "number", "option_label", "prompt", "refusal_text", "relationship_name", "spell_card", "spell_name",
    "target_name", "treasure_summary", "treasure_text", "weapon_side", "weight_name",
]  # fmt: skip
