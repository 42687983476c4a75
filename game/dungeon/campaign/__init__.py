"""The campaign at the table: its map, its cards and its story."""
