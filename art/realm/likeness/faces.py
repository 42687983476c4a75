"""Shared by all games, as art.likeness.faces."""

from art.likeness.faces import Face, head, mouth, neck

__all__ = ["Face", "head", "mouth", "neck"]
