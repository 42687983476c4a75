import engine
from engine.realm.state import RecordedSpell
from tests.engine.realm.scene import Scene
from tests.game.driver import Driver


def test_a_character_goals_and_a_start_are_chosen(tmp_path):
    """3.3.1, 3.3.5, 3.3.6."""
    with Driver(tmp_path, engine.new_match("realm", 1, 1, {})) as driver:
        for card in driver.ids("setup:character:"):
            driver.click(card)
        driver.click("setup:character:wizard")
        driver.click("setup:choose")
        driver.click("setup:done")
        driver.drag("point:fame:0", "goal:great_treasures")
        driver.click("points:gold:more")
        driver.click("setup:done")
        driver.click("setup:start:house")
        view = driver.session.view
        assert view.individuals["wizard"].place == view.dwellings["house"]
        assert list(view.own.goals.values()) == [1, 0, 1, 2, 1]


def test_after_a_death_a_player_may_retire(table):
    """9.1.2, 9.3.1a."""
    scene = Scene("amazon", strict=False).evening().until("midnight").choose("suicide")
    driver = table(scene)
    assert driver.has("setup:wait")
    driver.click("setup:retire")
    assert driver.shows("the score is −100")


def test_the_score_shows_its_arithmetic(table):
    """9.3.2: 7 fame against a need of 20 is 13 short, tripled to -39, for a basic -4 and a bonus of -8."""
    scene = Scene("amazon").give("amazon", "golden_icon", active=False)
    scene["amazon"].fame += 7
    scene.birdsong().match.command("end")
    driver = table(scene)
    assert all(map(driver.shows, ["−13 × 3", "−39 ÷ 10", "−4 × 2", "not counted: Golden Icon"]))
    driver.click("score:map")
    assert not driver.shows("Golden Icon")
    driver.click("score:back")
    driver.click("score:menu")
    assert driver.has("title:quick")


def test_learned_spells_are_scored_and_starting_ones_are_not(table):
    """9.3.2b: three learned spells with no points on them score 3 ÷ 2, rounded down."""
    scene = Scene("wizard")
    scene["wizard"].spells = [
        RecordedSpell("fog"),
        *(RecordedSpell(s, "shaman") for s in ("lost", "fog", "illusion")),
    ]
    scene.birdsong().match.command("end")
    driver = table(scene)
    assert driver.shows("3 ÷ 2") and driver.shows("learned")


def test_the_dead_are_not_called_victors(table):
    scene = Scene("amazon", "dwarf", strict=False).evening()
    while decision := scene.decision:
        scene.choose(next(name for name in ("suicide", "retire", "done") if decision.option(name)))
    driver = table(scene)
    assert driver.shows("The Realm wins") and not driver.shows("ictor")


def test_each_of_sixteen_scores_can_be_opened(tmp_path):
    match = engine.new_match("realm", 16, 1, {"quick": True})
    match.command("end")
    with Driver(tmp_path, match) as driver:
        for seat in range(16):
            driver.click(f"score:seat:{seat}")
            assert driver.shows(f"Player {seat + 1}, the ")
