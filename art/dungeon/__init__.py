"""How the dungeon, its people and its cards look."""
