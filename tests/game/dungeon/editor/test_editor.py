"""The adventure editor, through real mouse and key events."""

import pygame
import pytest

import engine
from engine.dungeon.adventures import files
from engine.dungeon.adventures.content import ADVENTURES
from engine.dungeon.adventures.homemade import Homemade
from game import cli, seed_code
from game.dungeon.editor import changes, stock, wording
from game.dungeon.editor.pieces import centred, pieces_of
from game.dungeon.editor.screen import Editor
from game.dungeon.editor.shelf import Shelf
from tests.engine.dungeon.cellar import cellar
from tests.game.driver import Driver

CTRL = pygame.KMOD_CTRL


class Builder(Driver):
    @property
    def editor(self):
        return self.app.screen

    @property
    def sheet(self):
        return self.editor.work.sheet

    @property
    def shelf(self):
        return Shelf(self.app.folders).adventures()

    def at(self, x, y):
        """A square's middle; a half is the wall after it."""
        return self.editor.plan.lens.point((x, y))

    def lay(self, tray, piece, x, y):
        if not self.has(f"stock:{piece}"):
            self.click(f"tray:{tray}")
        self.drag(f"stock:{piece}", self.at(x, y))

    def keys(self, *keys):
        for key in keys:
            self.key(key)

    def edit(self, adventure):
        self.app.show(Editor(self.app, adventure, Shelf(self.app.folders).new_path(), self.app.to_title))
        self.settle()

    def give(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.settle()

    def open_shelf(self):
        self.click("title:game:dungeon")
        self.click("page:editor")


@pytest.fixture
def builder(tmp_path):
    with Builder(tmp_path) as driver:
        yield driver


@pytest.fixture
def editing(builder):
    """The cellar, whose corridor begins at (94, 98) and whose hall at (100, 98)."""
    adventure = cellar(fixtures=[{"kind": "table", "at": [7, 3]}])
    builder.edit(adventure.model_copy(update={"sheet": centred(adventure.sheet)}))
    return builder


@pytest.fixture
def shared(tmp_path):
    files.write(cellar(title="{0} <b>Sótano"), tmp_path / "Gift.ADVENTURE")
    return tmp_path / "Gift.ADVENTURE"


def test_a_dungeon_is_built_by_dragging_tried_and_kept(builder):
    builder.open_shelf()
    builder.click("shelf:blank")
    builder.click("editor:try")
    assert builder.session is None
    builder.lay("rooms", "corridor_6x2", 95, 100)
    builder.lay("rooms", "main_room", 102, 100)
    builder.lay("mission", "entrance", 92, 99)
    builder.lay("mission", "leader_orc_captain", 104, 100)
    assert builder.shows("No way leads to this section.")
    builder.lay("doors", "double_door", 97.4, 100)
    builder.click("editor:story")
    builder.type("My Lair")
    builder.click("story:coins:more")
    builder.click("story:done")
    assert builder.shows("Ready to play") and builder.sheet.reward.coins == 5
    assert builder.sheet.doors[0].edges == (((97, 99), (98, 99)), ((97, 100), (98, 100)))
    editor = builder.editor
    builder.click("editor:try")
    assert builder.session.match.state.options.homemade == editor.work.adventure
    builder.click("trial:back")
    assert builder.editor is editor and editor.work.can_undo and not builder.app.library.games()
    builder.click("editor:close")
    assert [one.adventure for one in builder.shelf] == [editor.work.adventure] and builder.shows("My Lair")


def test_a_dungeon_is_built_by_keyboard_alone(builder):
    builder.edit(Homemade())
    right, left, down, enter = pygame.K_RIGHT, pygame.K_LEFT, pygame.K_DOWN, pygame.K_RETURN
    builder.keys(pygame.K_1, right, enter, pygame.K_SPACE)  # a room of 4 by 4, from (98, 98)
    builder.keys(pygame.K_3, enter, enter)  # the entrance
    builder.keys(pygame.K_1, right, right, enter, pygame.K_r)
    builder.key(right, CTRL)
    builder.keys(enter, pygame.K_TAB)
    while builder.ui.gestures.focus != "piece:main":
        builder.key(pygame.K_TAB)
    builder.keys(pygame.K_SPACE, pygame.K_3, down, enter, enter)  # the Leader
    builder.keys(pygame.K_2, enter, left, left, enter)
    builder.key_down(pygame.K_s)
    builder.type("s")  # as a real keyboard does
    builder.key_up(pygame.K_s)
    builder.type("Keys")
    builder.keys(enter)
    assert builder.editor.work.adventure.title == "Keys"
    assert [len(one.rows) for one in builder.sheet.sections.values()] == [4, 6]
    assert builder.editor.work.faults == [] and builder.sheet.leader.at == (104, 100)


def test_a_room_takes_what_is_in_it_and_undo_brings_it_back(editing):
    before = editing.sheet
    editing.drag(editing.at(102, 99), editing.at(104, 101))
    moved = editing.sheet
    assert (moved.sections["hall"].at, moved.leader.at, moved.fixtures[0].at) == (
        (102, 100),
        (106, 102),
        (103, 103),
    )
    assert editing.shows("This door does not join two sections.")
    editing.key(pygame.K_DELETE)
    assert (list(editing.sheet.sections), editing.sheet.leader, editing.sheet.fixtures) == (["way"], None, ())
    for _ in range(2):
        editing.key(pygame.K_z, CTRL)
    assert editing.sheet == before == editing.shelf[0].adventure.sheet
    editing.key(pygame.K_y, CTRL)
    assert editing.sheet == moved


def test_a_room_turns_with_its_furniture(editing):
    editing.lift(editing.at(102, 99))
    editing.wheel(editing.at(103, 100), -1)
    editing.drop(editing.at(103, 100))
    sheet = editing.sheet
    assert (sheet.sections["hall"].at, sheet.leader.at) == ((101, 97), (102, 101))
    assert sheet.fixtures[0].squares == ((101, 98), (101, 99))


def test_four_turns_leave_any_section_as_it_was():
    sheet = centred(Homemade(sheet=ADVENTURES["long_stair"].model_dump()).sheet)
    for piece in pieces_of(sheet)[: len(sheet.sections)]:
        assert changes.put(sheet, piece.turned().turned().turned().turned(), piece, 4)[0] == sheet


@pytest.mark.parametrize(
    ("tray", "piece", "square", "reason"),
    [
        ("rooms", "room_4x4", (102, 100), "Sections cannot overlap."),
        ("doors", "door", (103, 99), "A door goes on a wall"),
        ("furniture", "chest", (104, 100), "Something else is already there."),
        ("furniture", "table", (99, 99), "It must lie wholly in one room"),
    ],
)
def test_a_refused_drop_says_why(editing, tray, piece, square, reason):
    editing.lay(tray, piece, *square)
    assert editing.shows(reason) and not editing.editor.work.can_undo and not editing.editor.hand.held


def test_two_clicks_place_and_move_and_the_difficulty_follows(editing):
    work = editing.editor.work
    before = work.appraisal.difficulty
    editing.click("tray:traps")
    editing.click("stock:stakes")
    editing.click(editing.at(98, 98))
    assert work.appraisal.difficulty == before + 2
    editing.click(editing.at(98, 98))
    editing.click(editing.at(102, 98))
    assert [one.at for one in editing.sheet.traps] == [(102, 98)]


def test_a_resting_point_comes_from_the_palette_with_advice_on_its_place(editing):
    editing.click("tray:furniture")
    editing.wheel("stock:chest", -40)
    editing.drag("stock:resting_point", editing.at(102, 99))
    assert editing.sheet.fixtures[-1].kind == "resting_point" and not editing.editor.work.faults
    assert "misplaced_rest" in [one.what for one in editing.editor.work.appraisal.advice]


def test_a_stroke_of_ground_is_one_change_and_its_fault_leads_to_its_place(editing):
    editing.click("tray:ground")
    editing.click("stock:water")
    editing.drag(editing.at(103, 98), editing.at(103, 101))
    assert editing.sheet.sections["hall"].rows == ("...~..",) * 4
    editing.wait(1)
    assert editing.shelf[0].adventure.sheet == editing.sheet
    editing.click("remark:0")
    assert editing.editor.hand.selected.sort == "leader" and editing.shows("The Leader cannot be reached")
    editing.click("editor:undo")
    assert editing.sheet.sections["hall"].rows == ("......",) * 4


def test_the_story_changes_the_enemies_and_the_mission(editing):
    editing.lay("mission", "seal", 102, 98)
    assert (editing.sheet.mission.kind, editing.sheet.mission.test) == ("seal", "intelligence")
    for control in ("editor:story", "story:faction:barrow", "story:timed", "story:mission:slay"):
        editing.click(control)
    mission = editing.sheet.mission
    assert (editing.sheet.leader.kind, mission.objectives, mission.turn_limit) == ("barrow_wight", (), 10)


def test_work_that_cannot_be_saved_is_not_left_in_silence(editing, tmp_path):
    (tmp_path / "adventures").write_text("in the way")
    editing.lay("furniture", "chest", 102, 98)
    editing.click("editor:close")
    assert editing.shows("Not saved") and editing.has("dialog:yes")
    editing.click("dialog:no")
    (tmp_path / "adventures").unlink()
    editing.click("editor:close")
    assert editing.has("title:new") and editing.shelf[0].adventure.sheet.chests == ((102, 98),)


def test_sharing_writes_one_file_and_asks_before_replacing(editing, tmp_path):
    for asks in (False, True):
        editing.key(pygame.K_s, CTRL)
        editing.key(pygame.K_BACKSPACE, CTRL)
        editing.type(str(tmp_path / "gift"))
        editing.key(pygame.K_RETURN)
        assert editing.has("dialog:yes") == asks
    assert files.read(tmp_path / "gift.adventure") == editing.editor.work.adventure


def test_a_dropped_file_is_shelved_once_and_offered_as_a_new_game(builder, shared):
    for _ in range(2):
        builder.give(shared)
    assert len(builder.shelf) == 1 and builder.shows("{0} <b>Sótano")
    builder.click("shelf:0:play")
    builder.click("start")
    assert builder.shows("{0} <b>Sótano")
    builder.click("muster:start")
    match = builder.session.match
    assert match.state.options.homemade == files.read(shared) and not seed_code.can_encode(match)


def test_other_dropped_files_are_opened_or_explained(builder, tmp_path):
    (tmp_path / "bad.adventure").write_text("{}")
    builder.give(tmp_path / "bad.adventure")
    assert builder.shows("is not a Realmtable adventure") and not builder.shelf
    engine.save(engine.new_match("dungeon", 1, 5), tmp_path / "game")
    builder.give(tmp_path / "game")
    assert builder.session.match.seed == 5


def test_it_begins_from_a_copy_or_a_generated_dungeon_and_deletes(builder):
    builder.open_shelf()
    for beginning in ("shelf:copy:toll_house", "shelf:generated"):
        builder.click(beginning)
        assert builder.shows("Ready to play")
        builder.click("editor:close")
    builder.click("shelf:0:delete")
    builder.click("dialog:yes")
    assert [one.adventure.title for one in builder.shelf] == ["The Toll House (copy)"]


def test_the_commands_check_and_play_a_file(shared, tmp_path, capsys, monkeypatch):
    played = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("game.app.run", played.append)
    assert cli.main(["play", str(shared), "--seed", "4", "--players", "2", "--option", "mode=career"]) == 0
    assert (played[0].seed, played[0].players, played[0].state.options.homemade) == (4, 2, files.read(shared))
    assert cli.main(["check", str(shared)]) == 0 and "sound adventure" in capsys.readouterr().out
    files.write(cellar(doors=[]), shared)
    assert cli.main(["check", str(shared)]) == 1
    assert "No way leads to this section. Add a door. [9, 2]" in capsys.readouterr().err


def test_every_piece_has_a_name_and_a_note():
    groups = [group for tray in stock.trays("ashfang") for group in tray.groups.values()]
    tips = {name: wording.tip_of(piece) for group in groups for name, piece in group.items()}
    assert [name for name, tip in tips.items() if not (tip.title and tip.text)] == []
