"""Shared by all games, as art.backdrops and art.tabletop."""

from art.backdrops import cavern, dusk, mist, motes, treeline, young_moon
from art.tabletop import tabletop

__all__ = ["cavern", "dusk", "mist", "motes", "tabletop", "treeline", "young_moon"]
