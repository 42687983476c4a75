"""The advanced rules at the table, through real mouse and key events."""

import pygame
import pytest

import engine
from engine.dungeon.advanced import bonds, events
from engine.dungeon.advanced.asks import Extra
from game import catalog, seed_code
from game.dungeon import words
from game.dungeon.reference import book, topic_of_decision
from game.screens.new_game import form_for
from game.ui.canvas import plain
from tests.engine.dungeon.advanced.field import Field
from tests.game.dungeon.mouse_player import carry, new_match

SWITCHES = ("giants", "purchases", "long_weapons", "extra_actions", "timed", "competitive")


@pytest.fixture
def table(driver):
    def sit(field):
        if isinstance(field, Field):
            field.loose = True
            field = (field if field.match else field.begin()).match
        driver.app.play(field)
        driver.settle()
        return driver

    return sit


def toast(driver):
    return driver.ui.remarks.toast[0]


def test_a_hero_is_dropped_on_its_horse_rides_and_gets_down(table):
    field = Field(mounts="outdoors")
    hero, _ = field.plain("brannoch", (1, 1)), field.plain("hild", (0, 0))
    horse = field.companion("horse", hero, (2, 1))
    driver = table(field)
    driver.drag("figure:brannoch", f"figure:{horse.id}")
    assert bonds.mount_of(field.state, hero) is horse and driver.shows("mounts the")
    driver.drag("figure:brannoch", "square:5,1")
    assert horse.square == (5, 1)
    carry(driver, "tool:dismount", "square:8,1")
    assert "beside the mount" in toast(driver)
    carry(driver, "tool:dismount", "square:5,2")
    assert (hero.square, horse.square) == ((5, 2), (5, 1)) and driver.has("act:tether")


def test_a_rider_and_its_mount_are_separate_targets(table):
    field = Field(mounts="outdoors")
    field.plain("brannoch", (1, 1), hands=("short_bow",))
    orc, warg = field.foe((4, 1)), field.creature("warg", (4, 1))
    bonds.bind(field.state, orc.id, warg.id, "ride")
    driver = table(field)
    driver.click("figure:brannoch")
    driver.hover(f"figure:{orc.id}")
    assert driver.shows("Mounted target")
    driver.hover(f"figure:{warg.id}")
    assert driver.shows("Warg") and not driver.shows("Mounted target")


def test_a_leap_shows_its_odds_and_may_end_in_clinging(table):
    field = Field(*["44......"] * 4, extra_actions=True)
    hero, troll = field.plain("brannoch", (1, 1)), field.foe((2, 1), size=3)
    driver = table(field)
    driver.click("figure:brannoch")
    assert driver.shows("72%")  # two dice and Agility 4, to reach 10
    field.dice += [3, 3]
    driver.click(f"act:pounce:{troll.id}")
    driver.click("act:cling")
    assert bonds.held_by(field.state, hero, "cling") is troll and driver.shows("clings to")


def test_a_climb_is_refused_with_full_hands_and_then_dragged_to_the_ledge(table):
    field = Field(*["..33"] * 3, extra_actions=True)
    hero = field.plain("brannoch", (1, 1), hands=("axe#9",))
    field.plain("hild", (0, 0))
    driver = table(field)
    driver.drag("figure:brannoch", "square:2,1")
    assert "empty hands" in toast(driver)
    carry(driver, "gear:axe#9", "slot:pack")
    field.dice += [3, 3]
    carry(driver, "tool:scale", "square:2,1")
    assert hero.square == (2, 1)


def test_a_lone_caster_rouses_the_giant_that_it_is_lent(table):
    driver = table(new_match(heroes=["ysolde"], giants=True))
    driver.click("figure:ysolde")
    driver.click("act:command:stone_giant")
    assert driver.session.view.advanced.commanded == ("stone_giant",)


def test_the_clock_stops_for_the_menu_and_scores_for_the_dark_player_once(table):
    driver = table(new_match(party=2, timed=True))

    def pass_time(seconds):
        for _ in range(seconds):
            driver.wait(1)

    pass_time(30)
    driver.key(pygame.K_ESCAPE)
    driver.wait(100)
    driver.key(pygame.K_ESCAPE)
    pass_time(25)
    assert driver.session.view.dark_achievements == 0
    pass_time(10)
    assert driver.session.view.dark_achievements == 1 and driver.shows("has run out of time")


def test_a_loaded_game_goes_on_with_the_minute_that_it_had(table, tmp_path):
    driver = table(new_match(party=2, timed=True))
    for _ in range(40):
        driver.wait(1)
    driver.session.finish_saving()
    engine.save(driver.session.match, tmp_path / "timed")
    driver = table(engine.load(tmp_path / "timed"))
    for _ in range(25):
        driver.wait(1)
    assert driver.session.view.dark_achievements == 1


def test_holy_water_is_dragged_on_to_an_unholy_creature(table):
    field = Field()
    hero = field.plain("brannoch", (1, 1), pack=("holy_water#9",))
    ghoul = field.brute((4, 1), skills=("undead",))
    driver = table(field.act(hero))
    field.dice += [5, 4, 3, 3, 3, 1, 1]
    carry(driver, "gear:holy_water#9", f"figure:{ghoul.id}")
    assert ghoul.wounds == 3 and not hero.pack


def test_the_switches_are_on_tabs_and_travel_in_a_seed_code(driver):
    form = form_for(driver.app, catalog.entry("dungeon"))
    driver.app.push(form)
    driver.settle()
    for tab in driver.ids("options-tab:"):
        driver.click(tab)
        for name in filter(driver.has, ("option:mounts:anywhere", *(f"option:{key}" for key in SWITCHES))):
            driver.click(name)
    chosen = {key: form.values[key] for key in ("mounts", *SWITCHES)}
    assert chosen == {"mounts": "anywhere", **dict.fromkeys(SWITCHES, True)} and driver.shows(
        "More rules (4)"
    )
    assert chosen.items() <= seed_code.decode(seed_code.encode(new_match(**chosen))).options.items()


def test_every_event_and_decision_has_its_words_and_its_article():
    told = [events.BondChanged("pim", "horse#pim", how) for how in ("ride", "lead")]
    told += [
        events.BondChanged("pim", "horse#pim", None, why) for why in ("dismounted", "thrown", "tethered")
    ]
    told += [events.Bolted("horse#pim"), events.MountSought("horse#pim", False), events.Overran(None)]
    told += [
        events.Pounced("pim", "imp#1", 2),
        events.Scaled("pim", 1, 3),
        events.GripChanged("pim", "imp#1", False),
    ]
    told += [events.Bought("imp#1", design, 2, 0, (), (), ()) for design in ("warg", "chain_mail")]
    lines = {plain(words.journal_line(event).spans) for event in told}
    assert len(lines) == len(told) and not any(set(line) & set("#_{") for line in lines)
    assert {
        *(kind.rule for kind in events.EVENTS.values()),
        *map(topic_of_decision, Extra),
    } <= book().entries.keys()
