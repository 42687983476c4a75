"""Planning for hirelings, following, and the pauses of one day."""

import pytest

import engine
from engine.realm import events as e
from engine.realm.asking import Ask
from game.habits import Answer
from game.realm.day import pauses
from game.realm.entry import HABITS
from game.session import Session
from tests.engine.realm.natives.company import INN, TRAIL, among, hired
from tests.engine.realm.scene import Scene


def rogues():
    return hired(Scene("amazon", strict=False), "amazon", "rhq", "r1", "r2", "r3")


def pair(**settings):
    """Two players at an open table."""
    scene = Scene("amazon", "captain", strict=False, **settings).birdsong()
    scene.match.notes["open_table"] = True
    return scene


def guides(driver, *names):
    return [driver.session.view.denizens[name].guide for name in names]


def targets(driver, name):
    return [phase.target or phase.activity for phase in driver.session.view.owned[name].plan]


def test_a_company_follows_its_employer_unless_told_otherwise(table):
    """7.11.6a: followers go where the guide goes."""
    scene = rogues().birdsong()
    driver = table(scene)
    assert driver.shows("Follows the Amazon")
    driver.drag("me", f"clearing:{TRAIL[0]}")
    driver.click("plan:begin")
    assert {scene.state.denizens[name].place for name in ("rhq", "r1", "r2", "r3")} == {TRAIL[0]}
    assert (driver.gestures, driver.has(f"stack:{TRAIL[0]}:amazon")) == (2, True)


def test_dragging_a_leader_on_the_map_plans_his_own_day(table):
    """7.7.2: a hired leader records a turn of his own."""
    driver = table(rogues().birdsong())
    driver.click("activity:hide")
    driver.drag("plans:rhq", f"clearing:{TRAIL[1]}")
    assert driver.session.decision.actor == "rhq"
    driver.click("activity:search")
    driver.click("guide:amazon")
    driver.click("activity:rest")
    assert targets(driver, "amazon") == ["hide", "rest"]
    assert targets(driver, "rhq") == [*TRAIL[:2], "search"]
    assert driver.shows("to Deep Woods 6")
    driver.drag("planner:rhq", "guide:amazon")
    assert (targets(driver, "rhq"), guides(driver, "rhq")) == ([], ["amazon"])


def test_underlings_are_dragged_singly_or_all_at_once(table):
    """6.3.1."""
    driver = table(rogues().birdsong())
    driver.drag("underling:r1", "guide:stay")
    driver.drag("band:amazon", "token:rhq")
    assert guides(driver, "r1", "r2", "r3") == [None, "rhq", "rhq"]
    driver.click("undo")
    assert guides(driver, "r1", "r2", "r3") == [None, "amazon", "amazon"]


def test_an_underling_cannot_follow_a_guide_in_another_clearing(table):
    """6.3.1."""
    driver = table(hired(rogues(), "amazon", "r4", at=TRAIL[0]).birdsong())
    driver.drag("underling:r4", "guide:amazon")
    assert guides(driver, "r4") == [None]
    assert driver.shows("Drop it on a lit guide")


@pytest.mark.parametrize("clicks", [("me", "token:captain"), ("plan:follow", "follow:captain")])
def test_a_character_follows_by_a_drop_on_the_guide_or_by_the_button(table, clicks):
    """6.2.7."""
    scene = pair()
    driver = table(scene)
    for region in clicks:
        driver.click(region)
    driver.click("plan:begin")
    assert not driver.shows("Follows the Captain")
    driver.click(f"clearing:{TRAIL[0]}")
    driver.click("plan:begin")
    assert scene["amazon"].place == TRAIL[0]


def test_following_in_a_circle_must_be_confirmed(table):
    """6.3.2."""
    driver = table(rogues().birdsong())
    driver.drag("planner:amazon", "guide:rhq")
    driver.click("plan:begin")
    assert driver.shows("in a circle")
    assert driver.has("dialog:yes")


def test_a_pony_doubles_moves_and_warns_of_those_left_behind(table):
    """7.3.2b, 7.11.6a: five phases take the Amazon five clearings, and the sixth needs the pony."""
    driver = table(rogues().give("amazon", "pony_l2_l4#1").birdsong())
    driver.click(f"clearing:{TRAIL[4]}")
    assert not driver.shows("leave behind")
    driver.click(f"clearing:{TRAIL[5]}")
    assert targets(driver, "amazon") == TRAIL
    assert driver.shows("leave behind: Rogues")


@pytest.mark.parametrize(("activity", "warning"), [("trade", "nobody to trade"), ("hire", "nobody to hire")])
def test_trade_and_hire_warn_where_nobody_will_be(table, activity, warning):
    """7.6.1, 7.7.1."""
    driver = table(among("rogues", "amazon").birdsong())
    driver.click(f"activity:{activity}")
    assert not driver.shows(warning)
    driver.click(f"clearing:{TRAIL[0]}")
    driver.click(f"activity:{activity}")
    assert driver.shows(warning)


def test_a_pause_to_trade_waits_for_the_companion_and_lasts_one_day(table):
    """7.2.1: a deal is made before a phase, with someone in the same clearing."""
    scene = pair()
    scene.put("captain", TRAIL[0])
    driver = table(scene)
    driver.click("pause:deal")
    driver.click(f"clearing:{TRAIL[0]}")
    driver.click("activity:blank")
    driver.click("plan:begin")
    driver.click("plan:begin")
    assert (scene.decision.kind, scene["amazon"].place) == (Ask.REARRANGE, TRAIL[0])
    assert driver.shows("Paused to")
    driver.click("tray:done")
    assert scene.decision.kind == Ask.CAMP
    driver.click("tray:done")
    assert (scene.state.day, pauses.DEALING.is_set(driver.session, 0)) == (2, False)


def test_attacking_this_evening_stops_only_its_player(table):
    scene = pair()
    driver = table(scene)
    driver.click("plan:begin")
    driver.click("pause:attack")
    driver.click("plan:begin")
    assert (scene.decision.kind, scene.decision.actor) == (Ask.STANCE, "captain")


def test_a_pause_is_saved_with_the_game(tmp_path):
    match = Scene("amazon").birdsong().match
    pauses.ATTACKING.set(Session(match, HABITS), 0, True)
    engine.save(match, tmp_path / "game")
    assert pauses.ATTACKING.is_set(Session(engine.load(tmp_path / "game"), HABITS), 0)


def test_followers_are_dropped_off_and_shaken_off(table):
    """7.11.5, 7.11.6a.1."""
    scene = rogues().birdsong().roll(6, 1, 1)
    driver = table(scene)
    driver.click("pause:part")
    driver.click("activity:hide")
    driver.click(f"clearing:{TRAIL[0]}")
    driver.click("plan:begin")
    driver.drag("option:stop:r1", "zone:picked")
    driver.click("option:done")
    driver.click("option:done")
    driver.click("token:rhq")
    assert scene.told(e.StoppedFollowing, "followers", "reason") == [
        (("r1",), "chose"),
        (("rhq",), "shaken-off"),
    ]


def test_always_blocking_spares_ones_own_leader(table):
    scene = rogues().birdsong()
    driver = table(scene)
    driver.session.set_answer(0, Ask.BLOCK, Answer.ALWAYS)
    driver.click("guide:rhq")
    driver.click("plan:clear")
    driver.click("plan:begin")
    assert (scene.state.day, scene.events(e.Blocked), scene["rhq"].place) == (2, [], INN)


@pytest.mark.parametrize(
    ("answer", "next_asked"),
    [(Answer.NEVER, (Ask.REARRANGE, 0)), (Answer.ASK, (Ask.HEAR_OFFER, 1)), (Answer.ALWAYS, (Ask.DEAL, 1))],
)
def test_offers_are_heard_as_the_standing_answer_says(answer, next_asked):
    scene = Scene("amazon", "captain").day().until("rearrange").choose("deal:captain", "gold:amazon:1")
    session = Session(scene.match, HABITS)
    session.set_answer(1, Ask.HEAR_OFFER, answer)
    session.choose("offer")
    assert (scene.decision.kind, scene.decision.seat) == next_asked
