"""The choices that bring a character into the game."""

from game.realm.setup.panel import SetupPanel

__all__ = ["SetupPanel"]
