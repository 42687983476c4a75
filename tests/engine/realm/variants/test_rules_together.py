"""Where one optional rule meets another."""

from dataclasses import replace

import pytest

import engine
from engine.core.game import Step
from engine.realm import events as e
from engine.realm.board import TERRAIN
from engine.realm.scoring import score_line
from engine.realm.state import Score
from engine.realm.terms import EDGE, Category, Terrain
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.scene import Scene
from tests.engine.realm.variants.test_advanced_magic import LORE, PLACE, bookish, lacks
from tests.engine.realm.variants.test_development import kept


def on_to_a_plan(match):
    while (decision := match.decision).kind != "plan":
        match.choose(decision.default or decision.options[0].id)


def test_the_next_game_in_the_same_realm_begins_with_clear_weather():
    """10.D.1.5, 10.E.6.9. A chit and a die of 1 would bring the blizzard, and two days in the week."""
    scene = kept("amazon", season="ice")
    scene.state.enders, scene.state.weather_chit = [0], 1
    scene.roll(1, 1).start(Step("birdsong"))
    assert (scene.state.calendar.weather.name, scene.state.day) == ("Snowdrifts", 31)


@pytest.mark.parametrize(("other", "winners"), [(0, (0, 1)), (-1, ())])
@pytest.mark.parametrize(
    "options",
    [{"sudden_death": True, "ender_wins": True}, {"extended_development": True}],
    ids=["sudden death", "race"],
)
def test_in_solitaire_ending_the_game_wins_only_if_the_other_characters_win(options, other, winners):
    """10.E.1.4.2, 10.E.3.1, 10.E.6.3."""
    match = engine.new_match("realm", 2, 1, {"solitaire": True, "characters_each": [2], **options})
    for seat, total in zip(match.state.seats, (5, other), strict=True):
        seat.score = Score(total, (score_line(Category.FAME, 0, 0),))
    match.state.enders = [0]
    assert match.rules.result(match.state).winners == winners


@pytest.mark.parametrize(("chits", "winners"), [(1, (0, 1)), (0, ())])
def test_in_solitaire_with_no_goals_every_character_must_gain_a_chit(chits, winners):
    """10.E.1.4.2, 10.E.6.10."""
    options = {"solitaire": True, "characters_each": [2], "extended_development": True, "career_game": "open"}
    match = engine.new_match("realm", 2, 1, options)
    for seat, won in zip(match.state.seats, (3, chits), strict=True):
        seat.score, seat.chits_won = Score(0, (score_line(Category.FAME, 0, 0),)), won
    assert match.rules.result(match.state).winners == winners


def shifting_gate(board):
    """A road off the map that leads to another clearing once its tile has turned."""
    return next(
        (before, after)
        for tile in board.placements.values()
        for way, (before, after) in enumerate(
            zip(tile.exits, replace(tile, enchanted=not tile.enchanted).exits, strict=True)
        )
        if before and before != after and tile.exits.count(before) == 1
        if not board.beside(tile.q, tile.r, way)
    )


@pytest.mark.parametrize("alive", [True, False])
def test_the_road_into_a_solitaire_realm_stays_the_same_when_its_tile_turns(alive):
    """10.E.1.6, 10.C.5: for someone who is still on it, and for the character who replaces him."""
    scene = Wizardry("amazon", solitaire=True, automatic_enchanting=True, season="halloween", strict=False)
    before, after = shifting_gate(scene.enchant_tile("ruins").state.board)
    who = scene["amazon"]
    scene.state.seats[0].entry = who.place = before
    who.road, who.entering, scene.state.day = EDGE, True, 6
    scene.start(Step("midnight")).until("midnight")
    if not alive:
        scene.state.day -= 1
        scene.choose("suicide").until("character").choose("character:elf")
    on_to_a_plan(scene.match)
    assert [(one.place, one.road) for one in scene.state.characters] == [(after, EDGE)]
    assert not scene.match.rules.faults(scene.state)


def test_a_dead_characters_spell_in_a_book_does_not_tie_up_his_successors():
    """10.C.3.1, 4.6.10h, 9.1.2."""
    scene = bookish("sorceror").teach("sorceror", "absorb_essence")
    scene.bewitch("sorceror", "absorb_essence", LORE, "heavy_troll#1", inert=True)
    scene.casting("absorb_essence").borrowed_from = "sorceror"
    scene.start(Step("midnight")).until("midnight").choose("suicide").until("character")
    scene.choose("character:sorceror")
    on_to_a_plan(scene.match)
    scene.teach("sorceror", "absorb_essence")
    assert LORE not in scene["sorceror"].belongings and scene["sorceror"].place != PLACE
    assert "spell-committed" not in lacks(scene, "absorb_essence")
    assert not scene.match.rules.faults(scene.state)


def test_the_game_waits_for_a_newcomer_though_nobody_else_is_left():
    """10.E.2.5."""
    scene = Scene("amazon", strict=False)
    scene.put("amazon", scene.gate()).day(amazon=[EDGE]).until("rearrange").match.command("join")
    scene.until()
    assert scene.events(e.LeftMap) and not scene.events(e.GameEnded)
    on_to_a_plan(scene.match)
    assert [who.seat for who in scene.state.characters] == [1]


def test_nobody_is_led_into_the_realm_by_a_mountain_that_he_cannot_climb():
    """10.E.1.6, 10.D.1.2.4: a clear day of Ice has three phases, and a mountain takes four."""
    options = {"solitaire": True, "season": "ice", "weather": "clear", "quick": True}
    match = engine.new_match("realm", 1, 7, options)
    decision, view = match.decision, match.view(0)
    assert Terrain.MOUNTAIN in {TERRAIN[option.place] for option in decision.options}
    advice = engine.new_bot("realm", "adventurer").advise(view, decision)
    assert TERRAIN[decision.option(advice.option).place] is not Terrain.MOUNTAIN
