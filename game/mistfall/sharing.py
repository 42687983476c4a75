"""The options that a seed code holds. Codes are kept, so fields and their values are only ever appended."""

from game.seed_code import Field

FIELDS = (
    Field("quest", ("white_hunt", "barrow_road", "two_seals", "drowning_white"), 4),
    Field("difficulty", ("normal", "easy", "hard"), 2),
    Field("party", (0, 1, 2, 3, 4), 3),
    Field("combined", (False, True), 1),
)
