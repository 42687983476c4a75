"""The combat screen: the clearing and its melee sheets, the hand of chits, and each round's outcome."""

from game.realm.combat.screen import CombatScreen

__all__ = ["CombatScreen"]
