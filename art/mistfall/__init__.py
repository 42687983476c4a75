"""How Mistfall looks."""
