"""Mistfall: the rules, with cards, quests and combat rulings of our own. See docs/mistfall.md."""
