"""The map, and what is done on it."""
