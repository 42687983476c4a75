"""The map, and all that is done on it."""
