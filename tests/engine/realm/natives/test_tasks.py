"""Visitors, missions, campaigns, and how natives come and go."""

from fractions import Fraction

import pytest

import engine
from engine.realm import events as ev
from engine.realm.state import VisitorChit
from tests.engine.realm.natives.company import CHAPEL, HOUSE, INN, among, bid, hired, lying, standing
from tests.engine.realm.scene import Scene


def offered(*faces, name="amazon", fame=50, notoriety=50, at=INN, foes=()):
    scene = lying(Scene(name), *faces, at=at).put(name, at).monsters("crag.1", *foes)
    scene[name].fame, scene[name].notoriety = Fraction(fame), Fraction(notoriety)
    return scene


def test_players_put_six_chits_either_side_up_in_empty_boxes():
    """3.4.2-3."""
    match, counts = engine.new_match("realm", 2, 4, {"map": "built"}), []
    while len(counts) < 6:
        if match.decision.kind == "visitor":
            counts.append(len(match.decision.options) - 1)
        match.choose("deal" if match.decision.kind == "tile" else match.decision.options[0].id)
    assert counts == [12 * 7, 10 * 6, 8 * 5, 6 * 4, 4 * 3, 2 * 2]


@pytest.mark.parametrize(
    ("row", "at", "groups"),
    [
        (1, INN, ["company"]),
        (3, CHAPEL, ["patrol"]),
        (2, HOUSE, ["woodfolk"]),
        (2, INN, []),
        (1, "curst_valley.2", []),
    ],
)
def test_a_dwelling_summons_prowling_natives_to_its_own_clearing(row, at, groups):
    """7.13.4."""
    scene = Scene("amazon", strict=False).put("amazon", at).day(row).choose("done")
    assert scene.told(ev.NativesArrived, "group") == groups


@pytest.mark.parametrize(("row", "employed", "place"), [(6, False, INN), (5, False, None), (6, True, None)])
def test_an_unhired_leader_summons_a_visitor(row, employed, place):
    """7.7.1e, 7.13.5."""
    scene = hired(Scene("amazon", strict=False).monsters(INN, "phq"), "amazon", *["phq"] * employed)
    scene.state.visitors = [VisitorChit("crone", "visitor_box_3")]
    assert scene.day(row).choose("done").state.visitors[0].place == place


def test_on_the_seventh_day_loose_chits_flip_and_unhired_garrisons_go_home():
    """6.3.4b-d."""
    scene = hired(lying(Scene("amazon"), "crone").monsters("crag.1", "o1"), "amazon", "o2")
    scene.state.visitors.append(VisitorChit("food_ale", holder="amazon", deadline=14))
    scene.state.day = 7
    state = scene.day(6).state
    assert [chit.face for chit in state.visitors] == ["raid", "food_ale"]
    assert (state.denizens["o1"].place, state.denizens["o2"].place) == (CHAPEL, INN)


@pytest.mark.parametrize(
    ("face", "at", "to"),
    [
        ("food_ale", CHAPEL, "inn"),
        ("food_ale", INN, "house"),
        ("escort_party", INN, "chapel"),
        ("escort_party", CHAPEL, "guard_house"),
    ],
)
def test_where_a_mission_goes(face, at, to):
    """7.2.4e.1-3."""
    scene = offered(face, at=at).day().choose(f"take:{face}")
    assert (scene.told(ev.TaskTaken, "destination", "deadline"), scene["amazon"].notoriety) == (
        [(to, 14)],
        45,
    )


def test_a_mission_pays_by_the_shortest_route_known_or_not():
    """7.2.4d, 7.2.4e.1, 7.2.4e.4: two clearings by a hidden path, three by road."""
    scene = offered("food_ale", notoriety=5, at="deep_woods.4").day(
        amazon=["deep_woods.6", "deep_woods.1", INN]
    )
    who = scene.answer("take:food_ale", "done")["amazon"]
    assert (who.gold, who.notoriety, scene.state.visitors[0].place) == (14, 5, INN)


@pytest.mark.parametrize(("fame", "notoriety"), [(0, 4), (-1, 5)])
def test_no_task_on_credit(fame, notoriety):
    """7.2.4c."""
    assert (
        offered("food_ale", fame=fame, notoriety=notoriety).day().refusal("food_ale", "active")
        == "task-too-costly"
    )


def test_a_task_that_runs_out_of_time_costs_its_price_again():
    """7.2.4b, 7.2.4d."""
    scene = offered()
    scene.state.visitors = [VisitorChit("food_ale", holder="amazon", deadline=1)]
    assert (scene.play()["amazon"].notoriety, scene.state.visitors[0].place) == (45, INN)


def test_a_task_unfinished_at_the_end_costs_its_price_in_the_score():
    """7.2.4d."""
    scene = offered()
    scene.state.day, scene.state.visitors = 28, [VisitorChit("war", holder="amazon", deadline=28)]
    recorded = {line.category: line.recorded for line in scene.play().state.seats[0].score.lines}
    assert (recorded["fame"], recorded["notoriety"]) == (40, 35)


@pytest.mark.parametrize(
    ("face", "cost", "days", "partners", "foes"),
    [
        ("quest", (0, 20), 28, "order", ""),
        ("pillage", (0, 10), 14, "bashkars", "patrol soldiers"),
        ("raid", (8, 0), 14, "lancers woodfolk", "bashkars rogues"),
        ("revolt", (0, 35), 28, "lancers woodfolk bashkars rogues", "soldiers guard patrol company"),
        ("war", (10, 15), 28, "soldiers guard patrol", "company bashkars rogues"),
        ("conquer", (0, 40), 28, "soldiers guard patrol company", "woodfolk lancers bashkars rogues"),
    ],
)
def test_each_campaign(face, cost, days, partners, foes):
    """7.2.4f, 7.2.4h."""
    scene = offered(face, foes=["heavy_dragon#1"]).day()
    before = scene.match.view(0).individuals["amazon"].relationships
    who = scene.choose(f"take:{face}").match.view(0).individuals["amazon"]
    changes = {group: min(2, before[group] + 2) for group in partners.split()} | dict.fromkeys(
        foes.split(), -2
    )
    assert who.relationships == before | changes
    assert all(who.with_drinks[group] == -2 for group in foes.split())
    assert ((50 - who.fame, 50 - who.notoriety), scene.state.visitors[0].deadline) == (cost, days)


def test_one_campaign_at_a_time_and_only_with_foes_about():
    """7.2.4a, 7.2.4g."""
    scene = offered("quest", "raid", "pillage", "food_ale").day()
    assert scene.refusal("quest", "active") == "no-foes-on-map"
    assert scene.choose("take:raid", "take:food_ale").refusal("pillage", "active") == "one-campaign"
    assert "drop:raid" not in scene.options


def test_friendship_above_ally_pays_for_boons_until_the_campaign_is_abandoned():
    """7.2.4h.1-2, 7.2.4j."""
    scene = among("order", "white_knight").pile("order", "axe#1", "axe#2")
    scene.state.visitors = [VisitorChit("quest", holder="white_knight", deadline=28)]
    scene.day(white_knight=["trade", "trade", "blank"])
    for item in ("axe#1", "axe#2"):
        bid(scene, "order", item, 1, 1).choose("boon", f"keep:{item}")
    assert standing(scene, "order") == "ally"
    assert (standing(scene.choose("drop:quest"), "order"), scene["white_knight"].notoriety) == ("neutral", 0)


def test_a_site_summons_a_visitor_and_a_hired_leader_takes_no_task():
    """7.2.4, 7.7.2d, 7.13.5."""
    scene = hired(offered("food_ale"), "amazon", "phq")
    here = scene.site("altar", "deep_woods", "phq")
    scene.state.visitors = [VisitorChit("food_ale", place=here), VisitorChit("crone", "visitor_box_6")]
    scene.monsters(here, "phq").give("phq", "axe#1", active=False).order = ["phq", "amazon"]
    assert scene.day().refusal("food_ale", "active") == "only-characters-take-tasks"
    assert scene.choose("done").told(ev.VisitorArrived, "face", "clearing") == [("crone", here)]


def test_a_mission_with_no_route_pays_thirty():
    """7.2.4e.1."""
    scene = offered("escort_party")
    del scene.state.dwellings["chapel"]
    assert scene.day().choose("take:escort_party").told(ev.TaskTaken, "reward") == [30]


def test_a_campaign_is_won_when_its_last_foe_dies():
    """7.2.4d, 7.2.4i."""
    scene = Scene("berserker", strict=False).put("berserker", "crag.4").monsters("crag.4", "heavy_dragon#1")
    for name, denizen in scene.state.denizens.items():
        denizen.dead = "dragon" in name and not denizen.place
    scene.state.visitors = [VisitorChit("quest", holder="berserker", deadline=28)]
    scene["berserker"].hidden = True
    scene.evening().until("lure").choose("done").until("encounter").choose("done")
    scene.choose("target:heavy_dragon#1")
    scene.choose(f"attack:{scene.chit('berserker', 'FIGHT T4**')}:thrust")
    scene.roll(4, 1, 1).choose("done")
    assert scene.told(ev.TaskEnded, "face", "outcome") == [("quest", "completed")]
