"""Chapters 6 and 7: planning, turns and prowling."""
