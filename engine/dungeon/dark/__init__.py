"""The artificial Dark Player: its Reserve, its cards and its creatures."""
