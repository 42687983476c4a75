"""Chapter 8: the evening."""
