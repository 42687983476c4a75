"""The options that a seed code holds. Codes are kept, so fields and their values are only ever appended."""

from game.seed_code import Field

FIELDS = (
    Field("short", (False, True), 1),
    Field("duels", (False, True), 1),
    Field("rounds", range(1000), 10),
)
