"""The table of Dungeon Universalis."""
