"""Dying, starting again, leaving, and the score."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.realm import events as ev
from engine.realm.content import CONTENT
from engine.realm.state import RecordedSpell
from engine.realm.terms import Category, Curse
from tests.engine.realm.scene import Scene


def ended(scene):
    scene.birdsong().match.command("end")
    return scene.match.view(None)


def aiming(name, *points, **recorded):
    scene = Scene(name)
    scene[name].goals = dict(zip(Category, points, strict=True))
    for field, value in recorded.items():
        setattr(scene[name], field, value)
    return scene


def line(scene, category):
    found = next(line for line in ended(scene).seats[0].score.lines if line.category == category)
    return found.score, found.basic, found.bonus


def carried_away(scene):
    """The first seat's character is killed by the Pit on his first phase."""
    name = scene.order[0]
    scene.pile("lair", "toadstool_circle").site("lair", "deep_woods", name)
    scene[name].discoveries.append("toadstool_circle")
    return scene.play(5, 5, 2, 2, **{name: ["search"]}).answer("loot:toadstool_circle")


def test_the_dead_leave_their_belongings_and_start_afresh_at_the_inn():
    """9.1.1d, 9.1.2a: any character not in use, the same one included."""
    scene = Scene("captain", "elf").give("captain", "amulet", active=False)
    scene["captain"].gold, scene["captain"].fame, owned = 50, Fraction(9), list(scene["captain"].belongings)
    carried_away(scene)
    assert (scene.state.piles["deep_woods.3"], scene.state.day) == (owned, 2)
    assert scene.refusal("elf", "seat") == "character-taken"
    view = scene.choose("character:captain").until("goals").until("plan").match.view(0)
    assert (view.own.gold, view.own.discoveries, view.individuals["captain"].fame) == (10, (), 0)
    assert view.individuals["captain"].place == view.dwellings["inn"]


@pytest.mark.parametrize(("left", "gold"), [(["mace#1"], 10), ([], 16)])
def test_gear_the_natives_lack_comes_from_the_ground_or_as_gold(left, gold):
    """9.1.2a: a Mace is worth 6."""
    scene = carried_away(Scene("druid").pile("guard").pile("crag.1", *left))
    knight = scene.choose("character:black_knight").until("plan")["black_knight"]
    assert ([item for item in knight.belongings if item.startswith("mace")], knight.gold) == (left, gold)


def test_a_player_who_stays_dead_scores_minus_a_hundred():
    """9.3.1a."""
    scene = carried_away(Scene("druid")).choose("retire")
    assert (scene.told(ev.GameEnded, "reason"), scene.match.view(0).seats[0].score.total) == (
        ["nobody-left"],
        -100,
    )


def test_only_the_new_character_is_scored():
    """9.3.1a: a fresh Witch is 1, 2 and 2 points short, tripled: basic -15, bonus -27."""
    scene = carried_away(Scene("druid")).choose("character:witch").until("plan")
    assert list(scene.match.view(0).own.goals.values()) == [1, 0, 2, 2, 0]
    scene.match.command("end")
    assert scene.match.view(0).seats[0].score.total == -42


def test_a_dead_player_may_wait_and_is_asked_again():
    """9.1.2."""
    scene = carried_away(Scene("druid")).roll(6).answer("wait")
    assert (scene.decision.kind, scene.state.day) == ("character", 3)


def test_after_suicide_a_whole_day_is_sat_out():
    """9.2.2a."""
    scene = Scene("elf", "amazon").put("elf", "crag.1").day().until("midnight", "elf").answer("suicide")
    assert (scene.decision.actor, scene.state.day) == ("amazon", 2)
    assert [item.split("#")[0] for item in scene.state.piles["crag.1"]] == ["light_bow"]
    scene.roll(6).answer("done")
    assert (scene.decision.kind, scene.decision.seat, scene.state.day) == ("character", 0, 3)


def test_the_first_to_die_picks_first():
    """9.1.2b."""
    scene = Scene("druid", "witch")
    scene.order.reverse()
    scene.pile("lair", "toadstool_circle").site("lair", "deep_woods", "druid", "witch")
    for name in scene.order:
        scene[name].discoveries.append("toadstool_circle")
    scene.play(*[5, 5, 2, 2] * 2, druid=["search"], witch=["search"]).answer(*["loot:toadstool_circle"] * 2)
    assert (scene.decision.kind, scene.decision.seat) == ("character", 1)


def test_leaving_the_map_scores_at_once_and_takes_his_belongings_away():
    """9.2.2b, 9.3.1a."""
    scene = Scene("elf", "amazon").give("elf", "scroll_of_nature", active=False)
    scene.put("elf", scene.gate()).play(elf=["edge"])
    seat = scene.match.view(1).seats[0]
    assert (seat.standing, seat.score.lines[3].owned, scene.decision.actor) == ("left", 5, "amazon")
    assert "scroll_of_nature" in scene.state.piles["out"]


def test_the_players_may_agree_to_end_the_game():
    """9.2.1."""
    scene = Scene("elf")
    assert (ended(scene).period, scene.told(ev.GameEnded, "reason")) == ("over", ["agreement"])
    assert (scene.decision, scene.refusal("hide")) == (None, "game-over")


@pytest.mark.parametrize(("weeks", "points"), [(1, 2), (2, 3), (4, 5)])
def test_the_weeks_set_the_games_length_and_victory_points(weeks, points):
    """6.1.1, 10.E.2.1, 10.E.2.2."""
    scene = Scene("druid", weeks=weeks, strict=False).put("druid", "ledges.1").birdsong()
    assert sum(scene.match.view(0).own.goals.values()) == points
    days = 0
    while scene.decision:
        days += scene.decision.kind == "plan"
        scene.answer("done")
    assert (days, scene.told(ev.GameEnded, "reason")) == (7 * weeks, ["time"])


def test_the_rulebooks_wizard_scores_zero_and_wins():
    """9.3.2, 9.3.2i."""
    scene = aiming(
        "wizard", 1, 2, 1, 1, 0, fame=Fraction(16), notoriety=Fraction(11), gold=43, curses=[Curse.ASHES]
    )
    scene["wizard"].spells = [RecordedSpell(spell, "altar") for spell in list(CONTENT.spells)[:8]]
    score = ended(scene.give("wizard", "scroll_of_alchemy", "scroll_of_nature", active=False)).seats[0].score
    assert [line.score for line in score.lines] == [0, 4, -12, 11, -36]
    assert [line.basic for line in score.lines] == [0, 2, -2, 0, -2]
    assert [line.bonus for line in score.lines] == [0, 4, -2, 0, 0]
    assert (score.total, scene.match.result.winners) == (0, (0,))


@pytest.mark.parametrize(
    ("fames", "totals", "winners"),
    [((50, 54), [0, 0], (0, 1)), ((50, 60), [0, 6], (0, 1)), ((40, 49), [-18, -6], ())],
)
def test_winning_is_not_the_same_as_being_the_victor(fames, totals, winners):
    """9.3.2i, 9.3.2j."""
    scene = Scene("druid", "witch")
    for name, fame in zip(scene.order, fames, strict=True):
        scene[name].goals, scene[name].fame = {**dict.fromkeys(Category, 0), Category.FAME: 5}, Fraction(fame)
    view = ended(scene)
    assert ([seat.score.total for seat in view.seats], scene.match.result.winners) == (totals, winners)
    assert view.victors == ((0, 1) if totals[0] == totals[1] else (1,))


@pytest.mark.parametrize(("gold", "scores"), [(100, (30, 1, 1)), (70, (0, 0, 0)), (69, (-3, -1, -1))])
def test_gold_is_scored_net_of_starting_worth(gold, scores):
    """9.3.2e, 9.3.2f."""
    assert line(aiming("black_knight", 0, 0, 4, 0, 1, gold=gold), "gold") == scores


@pytest.mark.parametrize(("items", "scores"), [(["bane_sword#1"], (5, 0, 0)), ([], (-3, -1, 0))])
def test_disgust_voids_recorded_fame_but_not_that_of_belongings(items, scores):
    """4.6.8a.4, 9.3.2c."""
    scene = aiming("berserker", 0, 0, 0, 5, 0, fame=Fraction(30), curses=[Curse.DISGUST])
    assert line(scene.give("berserker", *items, active=False), "fame") == scores


@pytest.mark.parametrize(("name", "carries"), [("elf", False), ("berserker", True)])
def test_only_what_he_can_carry_is_scored(name, carries):
    """9.3.1: the Golden Icon is a Great Treasure of Tremendous weight."""
    score = ended(Scene(name).give(name, "golden_icon")).seats[0].score
    assert score.discarded == (() if carries else ("golden_icon",))
    assert [line.owned != 0 for line in score.lines] == [carries, False, carries, carries, False]


@settings(max_examples=30)
@given(st.integers(0, 5), st.integers(-50, 150))
def test_notoriety_scores_a_point_for_each_full_twenty_and_shortfalls_triple(points, notoriety):
    """9.3.2."""
    scene = aiming("druid", 0, 0, 5 - points, points, 0, notoriety=Fraction(notoriety))
    score, basic, bonus = line(scene, "notoriety")
    gap = notoriety - 20 * points
    assert score == min(gap, 3 * gap)
    assert 20 * basic <= score < 20 * (basic + 1)
    assert bonus == basic * points


def test_the_game_cannot_be_ended_while_someone_is_dying():
    """9.1.1, 9.2.1."""
    scene = Scene("amazon", "elf").day().until("midnight", "amazon")
    assert "end" in scene.match.commands
    assert (scene.choose("suicide").decision.kind, scene.match.commands) == ("stack", ())
