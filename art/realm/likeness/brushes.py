"""Shared by all games, as art.likeness.brushes."""

from art.likeness.brushes import BRUSHES, Brush, cloth, flat, fur, glow, hair, mail, metal

__all__ = ["BRUSHES", "Brush", "cloth", "flat", "fur", "glow", "hair", "mail", "metal"]
