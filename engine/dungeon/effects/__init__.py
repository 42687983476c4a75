"""Skills, spells, gear, powers and conditions, as small units of one vocabulary."""
