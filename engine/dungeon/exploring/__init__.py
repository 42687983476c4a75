"""The actions of exploration: doors, chests, searches, furniture, traps and pits."""
