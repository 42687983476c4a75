"""10.E.2: games of any length, joining them and extending them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.core.game import Step
from engine.realm import events as e
from engine.realm.natives.tasks import take_task
from engine.realm.variants.seasons import SEASONS, Calendar
from tests.engine.realm.scene import Scene


def points(**options):
    return sum(engine.new_match("realm", 1, 1, {"quick": True, **options}).view(0).own.goals.values())


def staked(match, seat=0):
    return sum(match.view(seat).own.goals.values())


def test_a_point_for_each_week_and_one_more():
    """10.E.2.2, its example."""
    assert points(weeks=8) == 9


def test_part_of_a_season_asks_its_share_rounded_up():
    """10.E.2.4.1: its example, and then a week of Ice (1 of 4) with three of Snow (2.25 of 3)."""
    assert points(weeks=2, season="midsummer") == 3
    assert points(weeks=4, season="ice", first_week=4) == 1 + 3


def test_a_year_asks_the_points_of_all_thirteen_seasons():
    """10.E.2.4."""
    assert points(weeks=52, season="spring") == 4 + 4 + 3 + 4 + 5 + 5 + 6 + 5 + 5 + 6 + 5 + 5 + 5


def test_white_and_black_alternate_in_a_game_of_more_than_a_month():
    """10.E.2.3."""
    colours = [Calendar().colours_on(day, 84) for day in (7, 35, 42, 63)]
    assert colours == [("white",), ("black",), ("grey",), ("white",)]
    assert Calendar().colours_on(7, 28) == ("white", "black")


def test_a_game_may_begin_with_any_week():
    """10.E.2.1: begun in the third, its first seventh day is the month's 21st."""
    assert [Calendar(first_week=3).colours_on(day, 14) for day in (6, 7, 14)] == [(), ("purple",), ("gold",)]


def test_a_campaign_has_28_days_in_a_longer_game():
    """7.2.4f.1, 10.E.2.1."""
    scene = Scene("amazon", weeks=8).birdsong()
    scene.state.visitors[0].face = "quest"
    take_task(scene.match._table, scene["amazon"], "quest")
    assert scene.state.visitors[0].deadline == 28


def at_day(day, *characters, **options):
    scene = Scene(*characters or ["amazon"], strict=False, **options)
    scene.state.day = day - 1
    return scene.start(Step("birdsong"))


def test_a_newcomer_stakes_points_for_the_weeks_that_are_left():
    """10.E.2.5: on day 10 of 28, three weeks count."""
    scene = at_day(10)
    scene.match.command("join")
    scene.choose("done")
    assert (scene.decision.seat, scene.decision.kind, scene.match.players) == (1, "character", 2)
    assert "character:amazon" not in scene.options
    assert "end" not in scene.match.commands
    scene.choose("character:dwarf").until("plan", "dwarf")
    assert (staked(scene.match, 1), scene.state.day) == (4, 10)
    assert scene["dwarf"].place == scene.state.dwellings["inn"]
    scene.match.command("end")
    assert len(scene.match.result.scores) == 2


def test_nobody_joins_a_solitaire_game_or_after_the_last_birdsong():
    """10.E.2.5."""
    assert "join" not in engine.new_match("realm", 1, 1, {"quick": True, "solitaire": True}).commands
    scene = at_day(28)
    assert "join" in scene.match.commands
    assert "join" not in scene.choose("done").match.commands


def test_an_extension_adds_points_and_fixes_those_placed():
    """10.E.2.6."""
    scene = at_day(28)
    before = dict(scene["amazon"].goals)
    scene.choose("done").match.command("extend:2")
    scene.until("plan").choose("done")
    assert (scene.state.day, scene.decision.kind, staked(scene.match)) == (29, "goals", 7)
    while movable := [one for one in scene.decision.options if one.place == "gold"]:
        scene.choose(movable[0].id)
    assert scene["amazon"].goals == before | {"gold": before["gold"] + 2}
    assert scene.refusal("fame", "gold") == "points-fixed"
    assert scene.told(e.GameExtended, "deadline") == [42]


def test_an_extension_restores_the_full_time_limit_of_a_mission():
    """10.E.2.6, 7.2.4e.1."""
    scene = at_day(25)
    scene.state.visitors[0].face = "food_ale"
    take_task(scene.match._table, scene["amazon"], "food_ale")
    scene.match.command("extend:4")
    assert scene.state.visitors[0].deadline == 38


@pytest.mark.parametrize(("seed", "season", "choices"), [(1, "snow", 7), (2, "swelter", 40)])
def test_a_joined_and_extended_game_saves_at_every_stage(tmp_path, seed, season, choices):
    """10.E.2.5, 10.E.2.6, 10.D.1."""
    match = engine.new_match("realm", 1, seed, {"quick": True, "weeks": 1, "season": season})
    bot, path = engine.new_bot("realm", "random", seed), tmp_path / "game"
    match.command("extend:1")
    match.command("join")
    for _ in range(3):
        engine.save(match, path)
        loaded = engine.load(path)
        assert (loaded.view(0), loaded.players, loaded.moves_lost) == (match.view(0), match.players, 0)
        for _ in range(choices):
            if match.decision:
                match.choose(bot.choose(None, match.decision))


@pytest.mark.parametrize("weeks", [0, 521])
def test_an_impossible_length_is_refused(weeks):
    with pytest.raises(engine.OptionError):
        engine.new_match("realm", 1, 1, {"weeks": weeks})


@settings(max_examples=40)
@given(st.sampled_from(SEASONS), st.integers(1, 4), st.integers(1, 60))
def test_a_week_more_never_asks_fewer_points_or_over_two_more(season, first_week, weeks):
    """10.E.2.4.1, 10.E.2.6: no season asks more than 6 points for its four weeks."""
    calendar = Calendar(season, first_week)
    assert 0 <= calendar.victory_points(1, weeks + 1) - calendar.victory_points(1, weeks) <= 2
