"""The map: its ground, the pieces on it, and what the pointer can learn there."""
