"""The rules in our own words. Each article has an id, a title, its rule numbers and words to find it by."""
