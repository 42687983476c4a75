"""The options that a seed code holds. Codes are kept, so fields and their values are only ever appended."""

from game.seed_code import Field

FIELDS = (
    Field("weeks", (4, 1, 2, 3), 3),
    Field("scope", ("everything", "explore", "combat", "natives"), 2),
    Field("improvise", (False, True), 1),
    Field("solitaire", (False, True), 1),
    Field("map", ("dealt", "built"), 2),
)
