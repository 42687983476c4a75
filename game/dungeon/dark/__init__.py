"""Behind a human Dark Player's screen: its whole map, its hand and its standing orders."""
