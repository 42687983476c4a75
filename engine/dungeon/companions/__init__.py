"""Mercenaries and animals ("Mercenarios y animales")."""
