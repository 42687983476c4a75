"""Mistfall's table."""
