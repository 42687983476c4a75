"""Shared by all games, as art.scenes."""

from art.scenes import SCENES, scene

__all__ = ["SCENES", "scene"]
