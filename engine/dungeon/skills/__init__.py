"""The skills that need rules of their own, beyond the units of `effects`."""
