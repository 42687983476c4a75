"""How Magic Realm looks."""
