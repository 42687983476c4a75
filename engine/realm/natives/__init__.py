"""7.2.4, 7.6, 7.7: natives and visitors."""
