"""Every piece of the dungeon can be painted, and no two that must be told apart look alike."""

from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from art.covers import BOUNDS, cover
from art.dungeon import cards, doors, figures, furniture, looks, marks, rooms
from art.dungeon.floors import SQUARE, THEMES
from art.lettering import Span, rich_height
from art.pen import Pen
from art.pictograms import pictogram_names
from engine.dungeon.adventures.sheet import Theme
from engine.dungeon.combat.content import HEROES
from engine.dungeon.dark.content import CARDS, CREATURES
from engine.dungeon.items.content import FIXTURES
from game.dungeon import words


def painted(painter, *args, bounds=(-32, -32, 64, 64), scale=0.5):
    pen = Pen(*bounds, scale)
    painter(pen, *args)
    return pen.pixels.astype(int)


def assert_all_differ(pictures, by=2):
    assert all(picture[..., 3].any() for picture in pictures.values())
    for (a, first), (b, second) in combinations(pictures.items(), 2):
        assert np.abs(first - second).mean() > by, (a, b)


def test_every_hero_and_creature_has_a_figure_of_its_own():
    levels = dict.fromkeys(HEROES, 0) | {kind: one.level for kind, one in CREATURES.items()}
    assert_all_differ({kind: painted(figures.token, 60, kind, level) for kind, level in levels.items()})


def test_every_fixture_and_mark_has_a_picture_of_its_own():
    area = (-100, -100, 200, 200)
    pictures = {
        kind: painted(furniture.furnishing, kind, False, False, bounds=area, scale=0.2) for kind in FIXTURES
    }
    pictures |= {
        what: painted(marks.mark, what, bounds=area, scale=0.2) for what in (*marks.MARKS, "difficult")
    }
    pictures["opened"] = painted(furniture.furnishing, "chest", True, False, bounds=area, scale=0.2)
    assert_all_differ(pictures, by=1)


def test_a_door_shows_its_kind_and_its_state():
    sorts = [
        ("door", "closed"),
        ("door", "open"),
        ("door", "broken"),
        ("reinforced", "closed"),
        ("arch", "open"),
    ]
    assert_all_differ({sort: painted(doors.door, 1, *sort, False) for sort in sorts}, by=1)


def test_every_theme_has_a_floor_of_its_own():
    assert set(get_args(Theme)) == THEMES.keys()
    arts = {theme: rooms.RoomArt(("..", ".."), theme) for theme in THEMES}
    assert_all_differ(
        {theme: painted(rooms.room, art, bounds=art.bounds, scale=0.2) for theme, art in arts.items()}
    )


def test_each_kind_of_ground_shows_on_its_square():
    middle = (SQUARE, 0, SQUARE, SQUARE)
    grounds = {glyph: rooms.RoomArt((f".{glyph}.",)) for glyph in ".#,~v1a"}
    assert_all_differ({glyph: painted(rooms.room, art, bounds=middle) for glyph, art in grounds.items()})


@pytest.mark.parametrize("rows", [("...",) * 3, ("...", "...", ".. ")])
def test_a_room_is_lit_whatever_its_shape_and_darker_without_its_torches(rows):
    middle = (SQUARE, SQUARE, SQUARE, SQUARE)
    lit, unlit = (
        painted(rooms.room, rooms.RoomArt(rows, lit=on), bounds=middle)[..., :3].mean()
        for on in (True, False)
    )
    assert lit > 90 and lit > unlit


def test_every_look_names_pictograms_that_exist_and_no_two_of_a_kind_are_the_same():
    known = pictogram_names()
    for kind, table in looks.LOOKS.items():
        for look in table.values():
            assert {look.icon, *(prop.split()[0] for prop in look.props.split(";") if prop)} <= known
        assert kind == "term" or len(set(table.values())) == len(table), kind


def test_every_dark_card_has_room_for_its_text_and_a_picture():
    for card in CARDS:
        text = words.describe(f"card:{card}")
        assert rich_height([Span(text)], cards.TEXT_WIDTH, cards.text_size(text)) < cards.CARD[1] / 2, card


def test_the_cover_is_filled():
    assert painted(cover, "dungeon", bounds=BOUNDS, scale=0.2)[..., 3].min() == 255
