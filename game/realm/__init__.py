"""Magic Realm at the table."""
