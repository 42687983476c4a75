"""Shared by all games, as art.props."""

from art.props import Prop, boulder, broadleaf, conifer, peak, plant, pond, wheat

__all__ = ["Prop", "boulder", "broadleaf", "conifer", "peak", "plant", "pond", "wheat"]
