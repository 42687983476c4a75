"""Heroes who last from one adventure to the next: creation, fate, injuries and advancement."""
