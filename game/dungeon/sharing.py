"""The options that a seed code holds. Codes are kept, so fields and their values are only ever appended."""

from game.seed_code import Field

_ADVENTURES: tuple[str, ...] = (
    "",
    "toll_house",
    "hollow_crown",
    "drowned_cells",
    "three_furnaces",
    "long_stair",
    "generated",
)
_ADVENTURES += ("wolf_pits", "tide_bell", "sand_archive", "rime_gate", "last_kiln")

FIELDS = (
    Field("party", (0, 1, 2, 3, 4, 5), 3),
    Field("adventure", _ADVENTURES, 6),
    Field("difficulty", ("normal", "very_easy", "easy", "hard", "very_hard"), 3),
    Field("faction", ("", "ashfang", "barrow", "mire", "cinder"), 4),
    Field("mode", ("adventure", "career", "campaign"), 3),
    Field("week", (13, *range(14, 53), *range(1, 13)), 6),
    Field("dark_player", ("artificial", "standard", "classic"), 2),
    Field("mounts", ("off", "outdoors", "anywhere"), 2),
    *(Field(key, (False, True), 1) for key in ("giants", "purchases", "long_weapons", "extra_actions")),
    *(Field(key, (False, True), 1) for key in ("timed", "competitive")),
    Field(
        "companion",
        ("", "sellsword", "lookout", "sawbones", "hired_ogre", "wolf", "owl", "fen_cat", "war_boar", "horse"),
        5,
    ),
    Field("lent_giant", ("stone_giant", "tree_giant", "iron_giant", "none"), 3),
)
