"""Dungeon Universalis: heroes explore a hidden dungeon against the Dark Player."""
