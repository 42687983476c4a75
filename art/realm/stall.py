"""Shared by all games, as art.stall."""

from art.stall import OAK, TAG_HEIGHT, awning, coin, counter, price_tag, shelf, tag_width, wall

__all__ = ["OAK", "TAG_HEIGHT", "awning", "coin", "counter", "price_tag", "shelf", "tag_width", "wall"]
