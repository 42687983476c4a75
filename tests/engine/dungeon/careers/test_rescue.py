"""Going back for a captive ("Héroe preso")."""

from dataclasses import replace

import pytest

import engine
from engine.dungeon import catching_up
from engine.dungeon.campaign.state import Outing
from engine.dungeon.careers import rescue
from engine.dungeon.careers.figures import figure_from, place, sheet_of
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.game import RULES
from engine.dungeon.options import Options
from engine.dungeon.terms import DoorState
from tests.engine.dungeon.scene import Scene

KNEE = (2, 2)
CAPTIVE = ready_sheet("odrun").but(
    status="captive", hands=("axe",), body=(), pack=("rope", "torch", "pitons")
)


def going_back(kind="story"):
    """A corridor, and then three rooms in a row, with the doors open."""
    scene = Scene("..", kind="corridor").entrance((0, 0))
    for number, x in enumerate((2, 6, 10)):
        scene.section(f"room_{number}", (x, 0), ["...."] * 3)
        scene.door(f"door_{number}", ((x - 1, 0), (x, 0)), state=DoorState.OPEN)
    state, hero = scene.show((0, 0), (2, 0), (6, 0), (10, 0)).state, scene.plain("brannoch", (1, 0), move=12)
    campaign = RULES.start(1, Options(mode="campaign", heroes=("brannoch",))).campaign
    state.campaign = replace(campaign, outing=Outing(kind, "toll_house", campaign.place, 2))
    state.options, state.sheets = Options(mode="campaign"), (ready_sheet("brannoch"),)
    captive = figure_from(state, CAPTIVE, 0, 2)
    captive.wounds, captive.fortune, captive.presence = captive.attributes.vitality, 0, "fallen"
    place(state, CAPTIVE, captive)
    rescue.prepare(state)
    return scene.act(hero), hero


def cell_room(scene):
    cell = scene.state.board.fixture("cell")
    return cell and scene.state.board.section_at(cell.squares[0]).id


def test_one_die_is_rolled_for_each_room_entered_until_a_six_finds_the_cell():
    scene, _ = going_back()
    assert cell_room(scene.do("move:0,0").do("move:3,0", 5).do("move:1,0").do("move:5,0")) is None
    assert cell_room(scene.do("move:6,0", 6).do("done")) == "room_1"
    assert cell_room(scene.act(scene.state.party[0]).do("move:10,0")) == "room_1"


def test_the_last_room_always_has_it():
    scene, _ = going_back()
    assert cell_room(scene.do("move:10,0", 1, 2, 3)) == "room_2"


def test_no_die_is_rolled_in_another_dungeon():
    scene, _ = going_back("side")
    assert cell_room(scene.do("move:10,0")) is None


def at_the_cell():
    scene, hero = going_back()
    assert "unbar:cell" not in scene.do("move:2,0", 6).offered
    x, y = scene.state.board.fixture("cell").squares[0]
    return scene.do(f"move:{x - 1},{y}"), hero


def test_the_freed_hero_plays_on_with_half_its_gear_a_curable_injury_and_no_mana():
    """Its Vitality and Fortune are whole. A view that is fed only events sees the same."""
    scene, hero = at_the_cell()
    view, seen = scene.match.view(0), len(scene.match.events(0))
    for event in scene.do("unbar:cell", *KNEE).match.events(0)[seen:]:
        view = catching_up.advance(view, event)
    for known in (scene.state, view):
        freed = known.figures["odrun"]
        assert (freed.here, freed.square, known.absent) == (True, known.board.fixture("cell").squares[0], ())
        assert (len(freed.items), freed.wounds, freed.mana, freed.fortune) == (2, 0, 0, CAPTIVE.fortune)
        assert [one.curable for one in sheet_of(known, "odrun").injuries] == [True]
    assert hero.act.acted and {"activate:odrun", "activate:brannoch"} <= {*scene.do("done").offered}
    assert "unbar:cell" not in scene.act(hero).offered


@pytest.mark.parametrize("injury", [KNEE, (3, 4)])
def test_the_adventurer_opens_the_cell(injury):
    scene, _ = going_back()
    scene.do("move:2,0", 6).dice += injury
    scene.loose, bot = True, engine.new_bot("dungeon", "adventurer", seed=1)
    for _ in range(10):
        if len(scene.state.adventurers) == 1:
            scene.match.choose(bot.choose(scene.match.view(0), scene.decision))
    assert len(scene.state.adventurers) == 2 and RULES.faults(scene.state) == []
