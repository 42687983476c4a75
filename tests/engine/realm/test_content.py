"""The components, against the rulebook's counts."""

import shutil
from collections import Counter
from importlib.resources import files

import pytest

from engine.core.content import read_content
from engine.core.errors import ContentError
from engine.realm.content import CONTENT, MONSTERS, PART_OF, Content

TILES = CONTENT.tiles.values()


def test_twenty_tiles_in_four_classes():
    """3.5.4, 3.5.5."""
    assert Counter(tile.letter for tile in TILES) == dict.fromkeys("VWMC", 5)


@pytest.mark.parametrize(
    ("side", "roads"),
    [
        ("normal", {"open": 136, "tunnel": 13, "path": 8, "passage": 6}),
        ("enchanted", {"open": 132, "tunnel": 13, "path": 12, "passage": 8}),
    ],
)
def test_clearings_and_roadways_of_each_side(side, roads):
    sides = [getattr(tile, side) for tile in TILES]
    terrain = Counter(clearing.terrain for face in sides for clearing in face.clearings)
    assert terrain == {"woods": 58, "mountain": 19, "cave": 18}
    assert Counter(road.kind for face in sides for road in face.roadways) == roads


def test_exits_are_open_and_on_the_same_edges_of_both_sides():
    def exits(side):
        return sorted((road.edge, road.kind in ("path", "passage")) for road in side.roadways if road.edge)

    assert all(exits(tile.normal) == exits(tile.enchanted) for tile in TILES)
    assert [secret for tile in TILES for _, secret in exits(tile.normal)] == [False] * 88


def test_forty_map_chits():
    """3.5.2."""
    kinds = Counter(chit.kind for chit in CONTENT.map_chits.values())
    assert kinds == {"warning": 20, "sound": 10, "site": 8, "lost": 2}


def test_monsters_and_natives():
    """2.2.3, 3.1.1."""
    assert Counter(monster.size.name for monster in MONSTERS.values()) == {"T": 12, "H": 16, "M": 31}
    assert len(PART_OF) == 5
    assert (len(CONTENT.natives), len(CONTENT.groups)) == (42, 9)
    assert sum(native.horse is not None for native in CONTENT.natives.values()) == 17


def test_monster_boxes():
    """3.1.3b: the second row, and eight guardians, with only the Ghosts left over."""
    boxes = [(place, box) for place in CONTENT.appearances.values() for box in place.boxes]
    serpents = [box for place, box in boxes if place.row == 2 and place.section.startswith("lost")]
    assert serpents == [{"viper": 2}, {"heavy_serpent": 2}, {"tremendous_serpent": 1}]
    assert [sum(box.values()) for place, box in boxes if place.section == "treasure_locations"] == [1] * 8
    assert sum(sum(box.values()) for _, box in boxes) == 59 - 2


def test_treasure_cards_and_counters():
    """3.1.2c, 3.1.2e."""
    assert Counter(card.deck for card in CONTENT.treasures.values()) == {
        "small": 45,
        "large": 23,
        "nested": 6,
    }
    boxed = [kind for box in CONTENT.boxes.values() for kind in Counter(box.counters).elements()]
    assert Counter(CONTENT.equipment[kind].kind for kind in boxed) == {"weapon": 28, "armor": 19, "horse": 17}


def test_sixteen_characters_who_may_all_start_at_the_inn():
    """3.3.5."""
    assert ["inn" in character.starts for character in CONTENT.characters.values()] == [True] * 16


@pytest.mark.parametrize(
    ("file", "good", "bad", "cause"),
    [
        ("map_chits.toml", "clearing = 6", "clearing = 7", "map_chits.toml"),
        ("map_chits.toml", 'garrison = "order"', 'garrison = "monks"', "monks"),
        ("setup_card.toml", "viper = 2", "adder = 2", "adder"),
        ("setup_card.toml", "row = 1", "row = ", "setup_card.toml"),
        ("tables.toml", 'high = 5, result = "hidden"', 'high = 4, result = "hidden"', "hide"),
    ],
)
def test_bad_content_is_refused_with_its_cause(tmp_path, file, good, bad, cause):
    folder = shutil.copytree(str(files("engine.realm") / "data"), tmp_path / "data")
    (folder / file).write_text((folder / file).read_text("utf-8").replace(good, bad, 1), "utf-8")
    with pytest.raises(ContentError, match=cause):
        read_content(folder, Content)
