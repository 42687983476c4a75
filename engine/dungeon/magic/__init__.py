"""Casting, dispelling, and spells that last."""
