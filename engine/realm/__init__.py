"""Magic Realm, designed by Richard Hamblen. Rule numbers are those of the English 3.1 rulebook."""
