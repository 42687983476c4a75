"""The smallest of home-made adventures: a corridor, a door and a hall with a Leader."""

from engine.dungeon.adventures.homemade import Homemade

CELLAR = {
    "faction": "ashfang",
    "mission": {"kind": "slay"},
    "leader": {"kind": "orc_captain", "at": [10, 2]},
    "start": [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0]],
    "sections": {
        "way": {"kind": "corridor", "at": [0, 0], "rows": ["......"] * 2},
        "hall": {"at": [6, 0], "rows": ["......"] * 4, "main": True},
    },
    "doors": [{"a": [5, 0], "b": [6, 0]}],
}


def cellar(title="The Cellar", **changes):
    return Homemade.model_validate({"title": title, "sheet": CELLAR | changes})
