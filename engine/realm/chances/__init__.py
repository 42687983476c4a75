"""Chances from what a seat knows: pure functions of a view, on the rules' own arithmetic.

`rounds` and `arrivals` are exact. `plays` searches for a good play, and `sizing` estimates a whole fight.
"""
