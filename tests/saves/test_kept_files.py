"""Rosters, heroes, adventures and packs that earlier versions wrote go on opening. See docs/saves.md."""

import shutil

import pytest

import engine
from engine.dungeon.adventures import files as adventure_files
from engine.dungeon.careers import files as hero_files
from game.dungeon.careers.roster import Roster
from game.packs import installed
from game.settings import Folders
from tests.saves.keep import FILES


def test_a_kept_hero_opens_whole_and_can_set_out():
    maud = hero_files.read(FILES / "maud.hero")
    assert (maud.name, maud.race, maud.profession) == ("Maud", "dwarf", "warrior")
    assert (maud.experience, maud.adventures, [one.what for one in maud.injuries]) == (2, 2, ["courage"])
    (figure,) = engine.new_match("dungeon", 1, 1, {"own": [maud]}).view(0).party
    assert figure.id == maud.id and len(figure.items) == len(maud.items) > 0


def test_a_kept_roster_holds_that_hero(tmp_path):
    folders = Folders.inside(tmp_path)
    folders.saves.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(FILES / "dungeon-heroes.json", folders.saves.parent)
    assert [one.sheet for one in Roster(folders).entries()] == [hero_files.read(FILES / "maud.hero")]


def test_a_kept_adventure_opens_whole_and_can_be_played():
    cellar = adventure_files.read(FILES / "cellar.adventure")
    sheet = cellar.sheet
    assert (cellar.title, list(sheet.sections)) == ("The Cellar", ["way", "hall"])
    pieces = sheet.leader, *sheet.creatures, *sheet.traps, *sheet.fixtures
    assert [one.kind for one in pieces] == ["orc_captain", "orc_archer", "stakes", "crates"]
    match = engine.new_match("dungeon", 1, 1, {"adventure": "homemade", "homemade": cellar})
    assert match.view(0).quest.kind == "slay" and match.decision is not None


@pytest.mark.parametrize(
    ("game", "name"),
    [("realm", "Felt Boots"), ("kingdom", "Fen Wisp"), ("mistfall", "Hot Oil"), ("dungeon", "Soot Hag")],
)
def test_a_kept_pack_is_still_installed_and_joins_each_game(game, name, tmp_path):
    folders = Folders.inside(tmp_path)
    folders.packs.mkdir(parents=True)
    shutil.copy(FILES / "lantern-road.zip", folders.packs)
    (pack,) = installed.listed(folders)
    assert (pack.name, pack.error, len(pack.source.pictures)) == ("The Lantern Road", None, 1)
    match = engine.new_match(game, 1, 1, {"packs": [pack.source.parts[game]]})
    assert name in str(match.options["packs"]) and match.decision is not None
