"""What surrounds the map, or is laid over it."""
