"""The spell book: what can be cast, what the rest lack, and the spells in force."""

from game.realm.spellbook.easel import Easel
from game.realm.spellbook.lacks import lacks_of, page_tip
from game.realm.spellbook.screen import SpellBook

__all__ = ["Easel", "SpellBook", "lacks_of", "page_tip"]
