"""The market stall: trading, hiring, meeting natives in the evening, and deals between individuals."""

from game.realm.market.screen import Market

__all__ = ["Market"]
