"""What every game shares: matches, decisions, dice, events and saves."""
