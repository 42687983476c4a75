"""The screens between adventures: the homecoming, and a settlement."""
