"""Enchanted Kingdom's Quest: its tiles, pieces and cards."""
