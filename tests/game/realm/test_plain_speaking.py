"""What the table says must agree with what is on offer, and with the rest of the screen."""

import pygame

from engine.realm import events as e
from engine.realm.scoring import score_line
from engine.realm.state import Phase, Score
from engine.realm.terms import Activity, Category, ChitState
from game.realm import rivals, suggestions
from game.realm.day.panel import outcome_caption
from game.realm.words import goals
from tests.engine.realm.natives.company import TRAIL
from tests.engine.realm.scene import Scene
from tests.game.realm.combat.arena import NO_CHANGE, go_on_to, play, staged
from tests.game.realm.scripted import Scripted, planning, seated

BATS = ("giant_bat#1", "giant_bat#2", "giant_bat#3")


def beside_a_hidden_rival(who, *monsters):
    scene = staged(f"{who} elf", *monsters, strict=False)
    scene["elf"].hidden = True
    return scene


def wounded_but_for(scene, kept=("MOVE H6", "FIGHT H5")):
    chits, spared = scene["berserker"].chits, [scene.chit("berserker", face) for face in kept]
    chits.update({chit: ChitState.WOUNDED for chit in chits if chit not in spared})
    return scene


def test_the_only_one_in_sight_is_offered_no_way_to_keep_out(table, monkeypatch):
    """8.3.5: monsters that nobody lures attack an unhidden character. 4.2.5b: wounds kill."""
    Scripted(monkeypatch)
    driver = table(seated(wounded_but_for(beside_a_hidden_rival("berserker", BATS[0])).evening(), 1))
    assert driver.shows("attack you anyway") and not driver.has("lie_low")
    assert driver.shows("wounds add up: 2 more are death") and not driver.shows("while your armor lasts")
    assert not driver.shows("Player 1:")


def test_a_last_chit_is_named_as_the_danger(table):
    """4.2.5b."""
    scene = wounded_but_for(staged("berserker", *BATS))
    driver = table(scene.evening())
    go_on_to(driver, scene, "melee")
    assert driver.shows("2 chits left unwounded") and driver.shows("You live, but wounded")
    driver.click("commit")
    assert driver.shows("No way out") and not driver.shows("Change it")


def test_a_fatal_play_that_can_be_bettered_is_not_called_hopeless(table):
    """8.4.9a: the Swordsman's Move L2** is not undercut by a Giant Bat."""
    scene = staged("swordsman", "giant_bat#1")
    driver = table(scene.evening())
    go_on_to(driver, scene, "melee")
    driver.click("commit")
    assert driver.shows("certain death") and driver.shows("Change it") and not driver.shows("No way out")


def test_standing_against_a_demon_asks_first_and_the_roads_show_their_monsters(table):
    scene = staged("amazon", "demon#1")
    driver = table(scene.evening())
    road = driver.ids("road:")[0].removeprefix("road:")
    scene = staged("amazon", "demon#1").monsters(road, "heavy_troll#1")
    driver = table(scene.evening())
    assert driver.shows("Run: monsters")
    driver.key(pygame.K_RETURN)
    assert driver.shows("You can still run") and scene.decision.kind == "encounter"
    driver.click("warning:commit")
    assert scene.decision.kind != "encounter"


def test_a_dead_person_is_not_shown_a_computers_chits_as_his_own(table, monkeypatch):
    Scripted(monkeypatch)
    scene = beside_a_hidden_rival("swordsman", "giant_bat#1")
    driver = table(seated(scene.evening(), 1))
    go_on_to(driver, scene, "melee")
    play(driver, scene, "swordsman", "FIGHT L4 swing", "MOVE L4 swing")
    scene.roll(*NO_CHANGE)
    driver.click("commit")
    driver.click("warning:commit")
    assert driver.has("continue") and driver.shows("Night falls") and not driver.shows("Computer 2")
    driver.click("continue")
    assert driver.shows("inherits nothing")


def test_a_hidden_onlooker_need_not_click_through_a_rivals_ending(table, monkeypatch):
    Scripted(monkeypatch)
    scene = beside_a_hidden_rival("swordsman", "giant_bat#1")
    driver = table(seated(scene.evening(), 0))
    assert driver.shows("Stay hidden")
    driver.click("commit")
    assert scene.told(e.Died, "who") == ["swordsman"]
    assert not driver.has("continue") and driver.session.view.day == 2
    assert not rivals.had_no_part(driver.session.view, [0], scene.events(e.Died))


def test_like_phases_are_listed_once_with_their_number():
    """7.3.2: a mountain takes two Move phases."""
    plan = [Phase(Activity.HIDE)] * 3 + [Phase(Activity.MOVE, "high_pass.2")] * 2 + [Phase(Activity.REST)]
    assert list(suggestions.listed_phases(plan)) == [
        "Hide, 3 tries",
        "Climb to High Pass 2, two phases",
        "Rest",
    ]


def test_the_sheet_counts_notoriety_as_the_goals_do(table):
    """9.3.2: belongings count. The Glowing Gem is worth 5 Notoriety."""
    scene = Scene("amazon")
    scene.give("amazon", "glowing_gem", active=False)
    driver = table(scene.birdsong())
    driver.hover("side:notoriety")
    assert driver.shows("0 is earned for good, and 5 comes with belongings")


def test_a_score_is_summed_up_by_its_causes():
    """9.3.2: 15 short, tripled, over 20, rounds down to -3, and one point doubles it."""
    lines = score_line(Category.NOTORIETY, 1, 0, 5), score_line(Category.GOLD, 0, 10, 0, 35)
    told = "Short: Notoriety 5 of 20 (−6), less gold than the starting worth (−3)."
    assert goals.summary(Score(-9, lines)) == told


def test_a_plan_through_monsters_warns_even_after_a_hide(table):
    """7.12.2."""
    driver = table(Scene("amazon").monsters(TRAIL[0], "heavy_troll#1").birdsong())
    driver.click("activity:hide")
    driver.click(f"clearing:{TRAIL[0]}")
    assert driver.shows("They block you if you fail to hide")
    stack = driver.region(f"stack:{TRAIL[0]}:monsters").rect
    assert not driver.region("me").contains(stack.centre)


def test_a_failed_hide_is_not_shown_as_done(table):
    """7.4.2: a 6 fails."""
    scene = Scene("amazon").day(6, 6, 1, amazon=["hide", "search", "search"]).until("search")
    driver = table(scene)
    assert driver.shows("Try 1 of 2")
    assert outcome_caption(driver.session.view.individuals["amazon"], 0) == "Not hidden"


def test_a_seat_given_to_the_computer_is_taken_back_at_the_table(table, monkeypatch):
    Scripted(monkeypatch, plan=planning("add:hide", "add:hide"))
    driver = table(Scene("amazon", strict=False).birdsong(), animation="normal")
    driver.session.set_computers([0])
    while not driver.has("take-back"):
        driver.ui.dirty = True
        driver.wait(0.1)
    assert driver.shows("Take over")
    driver.click("take-back")
    assert driver.session.people == (0,) and driver.session.view.day < 3


def test_no_tooltip_comes_up_under_a_pointer_that_has_only_clicked(table):
    driver = table(Scene("amazon").birdsong())
    driver.hover("pause:belongings")
    assert driver.shows("Today the game pauses before each")
    driver.click("pause:belongings")
    driver.wait(1)
    assert not driver.shows("Today the game pauses before each")
