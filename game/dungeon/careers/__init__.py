"""Heroes of one's own: the screens that make them, and the roster that keeps them."""
