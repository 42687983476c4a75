import pytest

from engine import ContentError
from engine.core.content import Component, read_content


class Coin(Component):
    worth: int


class Box(Component):
    coins: dict[str, Coin]
    title: str


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "box.toml").write_text('title = "Toy"')
    (tmp_path / "notes.txt").write_text("not = = TOML")
    return tmp_path


def test_a_folders_files_are_merged(folder):
    (folder / "coins.toml").write_text("[coins.gold]\nworth = 5", encoding="utf-8-sig")
    assert read_content(folder, Box) == Box(coins={"gold": Coin(worth=5)}, title="Toy")


@pytest.mark.parametrize(
    ("text", "field"),
    [
        (b"[coins", ""),
        (b"\xff\xfe", ""),
        (b'[coins.gold]\nworth = "much"', "coins.gold.worth"),
        (b"[coins.gold]\nworth = 5\nshine = 1", "coins.gold.shine"),
        (b'title = "Again"\n[coins]', "title"),
    ],
)
def test_a_fault_names_its_file_and_field(folder, text, field):
    (folder / "coins.toml").write_bytes(text)
    with pytest.raises(ContentError) as refusal:
        read_content(folder, Box)
    assert (refusal.value.values["file"], refusal.value.values["field"]) == ("coins.toml", field)
