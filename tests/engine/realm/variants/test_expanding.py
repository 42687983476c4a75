"""10.E.1, 10.E.3, 10.E.4: solitaire, sudden death, and several characters for a player."""

from fractions import Fraction

import pytest

import engine
from engine.core.game import Step
from engine.realm import events as e
from engine.realm.combat.sheets import in_turn_order
from engine.realm.content import CONTENT
from engine.realm.scoring import DEAD_SCORE, score_line
from engine.realm.state import Score
from engine.realm.terms import EDGE, Category
from tests.engine.realm.scene import Scene
from tests.engine.realm.variants.test_development import aim, solvent


def fulfilled(*others, **options):
    scene = Scene("amazon", *others, sudden_death=True, strict=False, **options)
    aim(scene["amazon"], fame=5)
    solvent(scene["amazon"])
    scene["amazon"].fame = Fraction(50)
    return scene


def test_a_character_who_has_met_every_goal_may_end_the_game_or_keep_silent():
    """10.E.3.1-2. Everyone is asked alike, so silence tells nothing."""
    scene = fulfilled("elf").start(Step("midnight"))
    assert scene.options == ["claim", "done"] and scene.decision.routine
    assert scene.choose("done").options == ["done"] and scene.decision.actor == "elf"
    assert scene.answer("done").state.day == 2 and not scene.events(e.Fulfilled)
    scene.choose("done").until("plan").choose("done").until("claim").choose("claim", "done")
    assert scene.told(e.GameEnded, "reason") == ["fulfilled"] and scene.match.result.scores[0] == 0


def test_one_category_below_zero_bars_the_end_whatever_the_total():
    """10.E.3.2."""
    scene = fulfilled()
    scene["amazon"].fame, scene["amazon"].gold = Fraction(500), scene["amazon"].gold - 1
    assert scene.start(Step("midnight")).options == ["done"]


@pytest.mark.parametrize("away", [False, True])
def test_he_may_have_to_be_where_he_started(away):
    """10.E.3.3."""
    scene = fulfilled(end_at_home=True)
    if away:
        scene.put("amazon", "crag.2")
    assert ("claim" in scene.start(Step("midnight")).options) != away


@pytest.mark.parametrize(("ender_wins", "victor"), [(False, 1), (True, 0)])
def test_the_ender_wins_outright_only_if_that_was_agreed(ender_wins, victor):
    """10.E.3.1."""
    scene = fulfilled("elf", ender_wins=ender_wins)
    scene["elf"].fame = Fraction(900)
    scene.start(Step("midnight")).choose("claim", "done")
    assert scene.match.view(None).victors == (victor,)


def test_the_length_sets_the_points_and_not_the_end():
    """10.E.3.1, 10.E.3.4."""
    scene = Scene("amazon", sudden_death=True, weeks=1)
    scene.state.day = 7
    scene.start(Step("midnight")).until()
    assert (scene.state.day, sum(scene["amazon"].goals.values())) == (8, 2)
    assert scene.match.commands == ("end", "join")


def set_up(seats, **options):
    """The match at its first plan, and who was asked what on the way."""
    match, asked = engine.new_match("realm", seats, 3, options), []
    while (decision := match.decision).kind != "plan":
        asked.append((decision.kind, decision.seat))
        match.choose(
            decision.default if decision.kind != "visitor" and decision.default else decision.options[0].id
        )
    return match, asked


def test_characters_are_picked_one_at_a_time_and_each_needs_a_point_more():
    """10.E.4.1-3."""
    match, asked = set_up(5, characters_each="3,2")
    assert [seat for kind, seat in asked if kind == "character"] == [0, 3, 1, 4, 2]
    assert [sum(match.view(seat).own.goals.values()) for seat in range(5)] == [5, 6, 7, 5, 6]


def test_tiles_and_visitors_are_placed_by_players_and_not_by_characters():
    """10.E.4.2."""
    asked = set_up(4, characters_each=[3], map="built")[1]
    assert {seat for kind, seat in asked if kind in ("tile", "visitor")} == {0, 3}


def test_a_players_characters_act_together_in_combat():
    """10.E.4.5: from the player whose character had the first turn."""
    scene = Scene("amazon", "elf", "dwarf", "druid", characters_each=(1, 2))
    scene.state.first_seat = 2
    order = in_turn_order(scene.state, scene.state.individuals)
    assert [who.id for who in order] == ["elf", "dwarf", "druid", "amazon"]


def result(*totals, **options):
    """`None` is a dead character."""
    match = engine.new_match("realm", len(totals), 1, options)
    for seat, total in zip(match.state.seats, totals, strict=True):
        seat.score = DEAD_SCORE if total is None else Score(total, (score_line(Category.FAME, 0, 0),))
    found = match.rules.result(match.state)
    return found.scores, found.winners


def test_a_players_scores_are_averaged_and_the_dead_add_nothing():
    """10.E.4.6-7."""
    assert result(9, -3, 2, characters_each=[2]) == ((3, 3, 2), (0, 1, 2))
    assert result(8, None, 2, -3, characters_each=[2, 2]) == ((4, 4, -1, -1), (0, 1))
    assert result(None, None, characters_each=[2]) == ((-100, -100), ())


def test_a_replacement_needs_as_many_points_as_the_dead_character():
    """10.E.4.7."""
    scene = Scene("amazon", "elf", characters_each=(2,), strict=False)
    scene.start(Step("midnight")).until("midnight", "elf").answer("suicide", "done", "character:dwarf")
    assert sum(scene["dwarf"].goals.values()) == 6


def test_in_solitaire_every_character_must_win():
    """10.E.1.4.2."""
    options = {"solitaire": True, "characters_each": [2]}
    assert [result(9, other, **options)[1] for other in (0, -1, None)] == [(0, 1), (), ()]


@pytest.mark.parametrize("map", ["dealt", "built"])
def test_solitaire_characters_come_in_from_the_edge_of_a_realm_with_its_valleys_unknown(map):
    """10.E.1.3, 10.E.1.4.2, 10.E.1.5-6."""
    match, asked = set_up(2, solitaire=True, characters_each=[2], map=map)
    view = match.view(0)
    assert view.tiles[0].tile == "borderland" and len(view.tiles) == len(CONTENT.tiles) and not view.dwellings
    assert all(who.road == EDGE and who.place in view.board.connected for who in view.individuals.values())
    assert {option.id.split(":")[1] for option in match.decision.options} == {"move"}
    assert {seat for kind, seat in asked if kind == "tile"} <= {0}


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (1, {"scope": "explore", "ambushes": True}, "needs-combat"),
        (1, {"scope": "combat", "watchful_natives": True}, "needs-natives"),
        (1, {"scope": "natives", "enhanced_magic": True}, "needs-magic"),
        (1, {"weather": "clear"}, "needs-seasons"),
        (1, {"separate_rolls": True}, "needs-realms"),
        (1, {"end_at_home": True}, "needs-sudden-death"),
        (1, {"first_stage": 2}, "needs-development"),
        (1, {"careers": "0:elf:5"}, "needs-careers"),
        (1, {"extended_development": True, "first_stage": 2}, "stage-is-kept"),
        (1, {"extended_development": True, "sudden_death": True, "career_game": "timed"}, "has-last-day"),
        (1, {"extended_development": True, "career_game": "open", "career_points": 2}, "has-no-goals"),
        (1, {"extended_development": True, "careers": "1:elf:5"}, "career"),
        (1, {"extended_development": True, "careers": "0:elf:33"}, "option-value"),
        (2, {"characters_each": [3]}, "too-few-seats"),
        (3, {"characters_each": [2], "solitaire": True}, "solitaire-players"),
    ],
)
def test_what_cannot_be_combined_is_refused_with_the_reason(seats, options, reason):
    with pytest.raises(engine.OptionError) as caught:
        engine.new_match("realm", seats, 1, options)
    assert caught.value.key == reason
