"""Stacks beside a character leave the other clearings in sight."""

import math

from game.realm.board import berths
from game.realm.board.atlas import atlas_of
from game.realm.board.lens import USUAL_ZOOM
from game.realm.board.tokens import TOKEN
from tests.engine.realm.scene import Scene


def test_a_stack_beside_a_character_is_never_on_another_clearing():
    atlas = atlas_of(tuple(Scene("amazon").state.board.placements.values()))
    for clearing, (x, y) in atlas.clearings.items():
        _side, ((dx, dy),) = berths._best(atlas, clearing, (TOKEN, TOKEN), 1, None, False)
        at = x + dx / USUAL_ZOOM, y + dy / USUAL_ZOOM
        nearest = min(math.dist(at, spot) for name, spot in atlas.clearings.items() if name != clearing)
        assert nearest * USUAL_ZOOM > TOKEN * 0.9, clearing
