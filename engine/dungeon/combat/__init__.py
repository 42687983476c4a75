"""Sight, zones of influence, attacks, damage and their odds."""
