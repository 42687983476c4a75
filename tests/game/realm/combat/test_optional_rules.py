"""The optional rules of combat at the table, through the mouse."""

from engine.realm import events as e
from game.realm import words
from game.ui.canvas import plain
from tests.engine.realm.combat.fight import Fight
from tests.engine.realm.variants.combat_rules import COMBAT_SWITCHES, under
from tests.game.realm.combat.arena import NO_CHANGE, go_on_to, hire, play, staged
from tests.game.realm.combat.brawl import fight_it_out, random_battle

WOLF, TROLL, HORSE = "wolf_a#1", "heavy_troll#1", "workhorse_h6_h7#1"


def is_told(scene, text):
    lines = filter(None, map(words.journal_line, scene.match.events(None)))
    return any(text in plain(line.spans).replace("\xa0", " ") for line in lines)


def test_each_chit_shows_its_chance_to_get_away_and_a_stumble_is_explained(sit):
    """10.D.3.1."""
    scene = staged("amazon", WOLF, optional_combat=True)
    driver = sit(scene)
    go_on_to(driver, scene, "encounter")
    assert driver.shows("Run 44%")
    assert driver.shows("Run 69%")
    scene.roll(5, 2)
    driver.drag(scene.chit("amazon", "MOVE M4"), driver.ids("road:")[0])
    assert is_told(scene, "rolls 5 and 2 (+1 attackers, +1 speed: 7) and stumbles")


def test_a_fumble_and_a_serious_wound_are_told_with_their_modifiers(sit):
    """10.A.1, 10.D.3.4.1."""
    scene = staged("amazon", TROLL, optional_combat=True, serious_wounds=True).bare("amazon")
    driver = sit(scene)
    go_on_to(driver, scene, "melee")
    play(driver, scene, "amazon", "FIGHT L4 swing", "MOVE M3* thrust")
    assert driver.shows("exact")
    scene.roll(*NO_CHANGE, 4, 1, 2, 3)
    driver.click("commit")
    assert is_told(scene, "rolls 4 and 1 (+1 speed: 5) for the blow: harm unchanged")
    assert driver.shows("Take 3 wounds")


def test_a_rider_plays_his_horse_and_then_his_own_maneuver(sit):
    """10.D.3.2."""
    scene = staged("amazon", WOLF, optional_combat=True).give("amazon", HORSE)
    driver, chit = sit(scene), scene.chit("amazon", "MOVE M4")
    go_on_to(driver, scene, "melee")
    driver.hover(chit)
    driver.wait(1)
    assert driver.shows("play the horse first")
    driver.drag(f"{HORSE}.gallop", "maneuver:swing")
    driver.drag(chit, "maneuver:swing")
    played = scene.state.battle.fighters["amazon"].play
    assert (played.maneuver, played.own) == (f"{HORSE}.gallop", chit)
    driver.click(chit)
    assert scene.state.battle.fighters["amazon"].play.own is None


def test_he_chooses_the_rider_or_the_horse_and_the_watchful_answer(table):
    """10.D.3.3, 10.B.4.2."""
    scene = staged("berserker", "l1", "l2", optional_combat=True, watchful_natives=True).roll(4, 4)
    driver = table(scene.evening().until("stance").choose("fight"))
    go_on_to(driver, scene, "target")
    assert driver.shows("all of them strike back in this round")
    driver.click("l1")
    driver.click("warning:commit")
    assert driver.shows("Rider or horse?")
    driver.click("commit")
    assert scene.told(e.Roused, "natives") == [("l1", "l2")]
    assert driver.shows("At the rider")


def test_alone_among_riders_he_changes_his_mark_with_a_click(table):
    """10.D.3.3."""
    scene = staged("berserker", "l1", optional_combat=True).roll(4, 4)
    driver = table(scene.evening().until("stance").choose("fight"))
    driver.drag("l1", "sheet:berserker")
    go_on_to(driver, scene, "melee")
    assert driver.shows("At his horse")
    driver.click("l1")
    assert driver.shows("At the rider")
    driver.click("horse#l1")
    assert driver.shows("At his horse")


def test_a_charger_aims_at_a_rivals_horse_and_is_told_so(table):
    """10.D.3.3.1."""
    fight = under(Fight("dwarf amazon").give("amazon", HORSE), "optional_combat").pick_fight("dwarf")
    driver = table(fight.charge("MOVE H5*", "amazon", "dwarf").to("mark"))
    while driver.has("curtain"):
        driver.click("curtain")
    driver.click("horse")
    go_on_to(driver, fight, "melee", "dwarf")
    play(driver, fight, "dwarf", "FIGHT H5* swing")
    assert driver.shows("At his horse")
    assert driver.shows("horse under the Amazon")
    assert not driver.shows("You kill the Amazon")


def test_extended_treachery_asks_first(table):
    """10.B.5."""
    scene = hire(staged("amazon", "s3", extended_treachery=True), "amazon", "s1").roll(4, 4)
    driver = table(scene.evening().until("stance").choose("fight"))
    go_on_to(driver, scene, "deploy")
    driver.drag("s1", "s3")
    assert driver.shows("will not fight his own kin")
    driver.click("warning:commit")
    assert scene.told(e.Unhired, "reason") == ["treachery"]


def test_an_ambush_shows_its_chance_and_its_roll(sit):
    """10.A.2."""
    scene = staged("elf", WOLF, hidden=True, ambushes=True).roll(2, 3)
    driver = sit(scene)
    driver.click("done")
    go_on_to(driver, scene, "target")
    assert driver.shows("stay hidden with a chance of 69%")
    driver.click(WOLF)
    assert scene["elf"].hidden


def test_the_rolls_for_alerted_monsters_are_told(sit):
    """10.B.2."""
    scene = staged("amazon", WOLF, unpredictable_monsters=True).roll(6, 2)
    sit(scene)
    assert is_told(scene, "Wolf 6/2")


def test_every_move_of_a_random_battle_is_within_reach(sit):
    scene = under(random_battle(5), *COMBAT_SWITCHES)
    assert len(fight_it_out(sit(scene), scene, 5, gestures=15)) >= 2
