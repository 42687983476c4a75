"""Shared by all games, as art.staging."""

from art.staging import illustration, prop

__all__ = ["illustration", "prop"]
