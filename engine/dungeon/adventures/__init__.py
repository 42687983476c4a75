"""Adventure sheets, their missions, and the generator of new ones."""
