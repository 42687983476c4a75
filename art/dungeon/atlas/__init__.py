"""The campaign's map: its shapes, its scenery, and the painting of the whole."""
