"""Mistfall's table, driven with real mouse and key events."""

from itertools import combinations

import pygame
import pytest

from art.mistfall.pieces import LEAST_SLIP, READABLE_FROM
from engine.core.events import Entry
from engine.mistfall.content import CARDS, FOES
from engine.mistfall.events import TileChanged
from engine.mistfall.staging import Stage
from engine.mistfall.terms import ENRAGING_FOCUS, Phase, Section, Zone
from game.learning import open_lessons
from game.learning.coach import Coach
from game.learning.course import Won
from game.mistfall import sprites
from game.mistfall.lessons import COURSE
from game.mistfall.reference import book
from game.mistfall.words.cards import brief_text
from game.reference import open_reference
from game.ui import Card
from game.ui.notes import IN_SIGHT, PROMPT, draw_note
from tests.game.driver import Driver
from tests.game.learning.pupil import follow
from tests.game.mistfall.mouse_player import new_match, play

FOUR = ("warden", "priestess", "huntress", "berserker")


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Driver(tmp_path_factory.mktemp("mistfall")) as driver:
        driver.app.settings = driver.app.settings.model_copy(update={"hints": False})
        yield driver


@pytest.fixture
def sit(shared):
    def sit_down(match):
        shared.app.play(match)
        shared.settle()
        return shared

    return sit_down


def skirmish(*heroes, hand=()):
    """A Tusker with the first hero, and a Snow Wolf in the line."""
    stage = Stage(heroes or ("warden",))
    stage.lay("2,0", "hot_springs")
    stage.arrive("2,0", "hungry_pack")
    stage.enemy("tusker#1", stage.state.heroes[0].id), stage.enemy("snow_wolf#1")
    stage.hand(stage.state.heroes[0].id, *hand)
    return stage


def test_a_quest_is_played_to_its_score_and_replay_with_the_mouse(sit):
    driver = sit(new_match(seed=3, difficulty="easy"))
    play(driver)
    assert driver.session.result is not None and driver.shows("The quest is")
    driver.click(next(name for name in driver.ids() if name.endswith("replay")))
    assert driver.shows("A replay")


def test_random_choices_of_a_party_with_a_computer_companion_can_all_be_made(sit):
    driver = sit(new_match(2, 5, [1], quest="barrow_road", party=3, difficulty="hard", combined=True))
    play(driver, "random")
    assert driver.session.result is not None


def test_a_carried_weapon_previews_its_wounds_and_says_why_it_cannot_reach(sit):
    driver = sit(skirmish(hand=("second_wind#1",)).start(Phase.HERO))
    damage = CARDS["longsword"].actions[1].does[0].n
    driver.lift("card:longsword")
    driver.move("enemy:tusker#1")
    assert driver.shows(f"−{damage - 1}") and driver.shows("−1 defence")
    driver.drop("enemy:snow_wolf#1")
    assert driver.shows("Out of range") and not driver.session.can_undo
    driver.drag("card:longsword", "enemy:tusker#1")
    assert driver.shows(f"Wounds: {damage - 1}. Click a card to discard it for {damage}")
    driver.key(pygame.K_RETURN)
    assert driver.session.view.enemies[0].wounds == damage - 1
    driver.click("undo")
    assert driver.session.view.enemies[0].wounds == 0


def test_a_card_is_played_and_boosted_from_the_keyboard(sit):
    driver = sit(skirmish(hand=("pommel_strike#1",)).start(Phase.HERO))
    for wanted in ("card:longsword", "card:pommel_strike#1"):
        while not (driver.ui.gestures.by_keyboard and driver.ui.gestures.focus == wanted):
            driver.key(pygame.K_TAB)
        driver.key(pygame.K_SPACE)
        driver.key(pygame.K_SPACE)
    assert (
        driver.session.view.heroes[0].discard == ("pommel_strike#1",)
        and driver.session.view.enemies[0].wounds
    )


def test_armour_is_used_unasked_and_a_reflex_is_offered_only_if_one_is_held(sit):
    driver = sit(skirmish(hand=("heavy_cut#1",)).start(Phase.DEFENCE))
    assert driver.session.decision.kind == "bury" and driver.shows("buries 2 cards")
    driver.key(pygame.K_RETURN)
    assert len(driver.session.view.heroes[0].burial) == 2
    driver = sit(skirmish(hand=("brace#1",)).start(Phase.DEFENCE))
    driver.click("card:brace#1")
    assert driver.session.view.heroes[0].burial == ()


def test_the_line_shows_whom_it_will_pursue_and_piles_can_be_looked_through(sit):
    stage = skirmish("warden", "priestess")
    stage.put("priestess", Zone.BURIAL, "rebuke#1")
    driver = sit(stage.start(Phase.HERO))
    driver.hover("pursuit:snow_wolf#1")
    assert driver.shows("it will pursue Garrick.")
    driver.click("hero:priestess")
    driver.click("zone:burial")
    assert driver.ids("shown:") == ["shown:rebuke#1"]
    driver.click("reader:back")
    driver.click("zone:deck")
    assert len(driver.ids("shown:")) == 12


def test_four_heroes_in_a_crowd_keep_every_enemy_and_card_within_reach_in_the_smallest_window(sit):
    stage = skirmish(*FOUR, hand=Stage(["warden"]).state.heroes[0].feats[:10])
    for name in ("snow_wolf#2", "snow_wolf#3", "cave_bear#1", "frost_troll#1"):
        stage.enemy(name, "warden")
    stage.put(
        "priestess",
        Zone.AREA,
        "blessing_of_zeal",
        "blessing_of_rest",
        "blessing_of_dawn",
        "scale_coat",
        "amber_amulet",
    )
    driver = sit(stage.start(Phase.HERO))
    pieces = driver.ids("enemy:") + driver.ids("card:")
    assert len(pieces) == 6 + 10 + 13 and all(driver.reach(name) for name in pieces)
    assert all(driver.ui.rect.inset(-1).contains(driver.region(name).rect.corner) for name in pieces)


def test_a_turn_never_ends_by_itself_or_by_a_stray_key_with_the_attack_unused(sit):
    driver = sit(skirmish().start(Phase.HERO))
    driver.key(pygame.K_RETURN)
    assert driver.shows("could still attack")
    driver.click("dialog:no")
    driver.drag("card:longsword", "enemy:tusker#1")
    assert driver.session.decision.kind == "turn" and driver.session.can_undo


def test_a_card_warns_of_the_rage_that_its_focus_would_bring(sit):
    for focus, warned in ((0, False), (min(ENRAGING_FOCUS) - 1, True)):
        stage = skirmish()
        stage.state.heroes[0].focus = focus
        driver = sit(stage.start(Phase.HERO))
        driver.lift("card:longsword")
        assert driver.shows("a Raging enemy here attacks at once") is warned
        driver.drop("enemy:tusker#1")


def test_a_card_warns_that_an_unyielding_enemy_will_not_be_held(sit):
    stage = skirmish(hand=("avalanche",))
    stage.enemy("white_mother", "warden")
    driver = sit(stage.start(Phase.HERO))
    driver.hover("card:avalanche")
    assert driver.shows("The White Mother cannot be held") and not driver.shows("Tusker cannot")


def test_a_deadly_turn_is_not_ended_unasked_with_a_card_left_to_play(sit):
    stage = skirmish(hand=("second_wind#1",))
    stage.put("warden", Zone.BURIAL, *stage.state.heroes[0].deck)
    stage.state.heroes[0].regulars = 0
    driver = sit(stage.start(Phase.HERO))
    driver.key(pygame.K_RETURN)
    assert driver.shows("with a life of 1")
    driver.click("dialog:no")


def test_the_objective_is_offered_for_as_long_as_a_card_may_be_given_to_it(sit):
    stage = Stage(["warden"])
    stage.arrive("2,0", "rockfall")
    stage.hand("warden", "heavy_cut#1", "second_wind#1")
    driver = sit(stage.start(Phase.HERO))
    driver.click("act:toil")
    driver.hover("card:heavy_cut#1")
    assert driver.shows("You may still drag a card") and driver.shows("it places 2 tokens")
    driver.drag("card:heavy_cut#1", "encounter")
    assert driver.session.view.progress == 3 and not driver.shows("You may still drag a card")


def test_an_enemy_shows_the_damage_that_it_would_do_to_the_hero_it_faces(sit):
    stage = skirmish()
    stage.put("warden", Zone.AREA, "shield_wall")
    driver = sit(stage.start(Phase.HERO))
    driver.hover("enemy:tusker#1")
    damage = FOES["tusker#1"].attack - 1
    assert driver.shows(f"it deals {damage}.") and driver.shows(f"Facing {damage}")


def test_the_discards_stay_where_they_are_while_they_are_buried(sit):
    stage = skirmish()
    stage.put("warden", Zone.DISCARD, "heavy_cut#1", "brace#1", "brace#2")
    driver = sit(stage.start(Phase.DEFENCE))
    first = driver.region("card:heavy_cut#1").rect
    driver.click("card:heavy_cut#1")
    assert driver.region("card:brace#1").rect == first


def test_feats_can_be_read_without_pointing_in_the_smallest_window(sit):
    driver = sit(skirmish().start(Phase.HERO))
    driver.click("feats")
    assert driver.region("card:avalanche").rect.w >= READABLE_FROM


def test_the_bosss_death_is_announced_and_the_map_can_be_closed(sit):
    stage = Stage(["warden"])
    stage.arrive("6,0", "mothers_den")
    driver = sit(stage.start(Phase.HERO))
    assert driver.shows("The boss is dead!")
    driver.click("map")
    driver.key(pygame.K_ESCAPE)
    assert driver.has("area:warden") and not driver.app.overlays


def test_suggest_names_the_play_and_carries_it_out(sit):
    driver = sit(skirmish().start(Phase.HERO))
    driver.click("suggest")
    assert driver.shows("Play Longsword on Tusker")
    driver.click("suggest:do")
    assert driver.session.view.enemies[0].wounds


def test_the_new_game_screen_offers_the_first_quest_first(shared):
    from game.catalog import entry
    from game.screens.new_game import NewGame

    shared.app.push(NewGame(shared.app, entry("mistfall")))
    shared.settle()
    shared.click("players:more")
    assert shared.shows("2 players") and not shared.shows("Open table")
    shared.click("players:less")
    shared.click("option:party:2")
    shared.click("start")
    shared.click("act:hero:cutpurse"), shared.click("act:hero:rimecaller")
    view = shared.session.view
    assert view.quest == "white_hunt" and [hero.id for hero in view.heroes] == ["cutpurse", "rimecaller"]


def test_the_lessons_are_won_by_following_the_coach(shared):
    shared.app.to_title()
    open_lessons(shared.app, "mistfall")
    shared.settle()
    shared.click("lessons:fight")
    for lesson in COURSE.lessons:
        assert shared.session.match.rules.faults(shared.session.match.state) == []
        cues = follow(shared)
        assert shared.app.screen.step == Won() and len(cues) < 50, lesson.id
        assert {cue.topic or lesson.topic for cue in cues} <= book().entries.keys()
        shared.click("coach:onward")
    assert not isinstance(shared.app.screen, Coach)


def test_each_sort_of_page_can_be_read(shared):
    for topic in (
        "quests",
        "piece:warden",
        "piece:yew_bow",
        "piece:barrow_king",
        "piece:vigil",
        "piece:haven",
    ):
        open_reference(shared.app, "mistfall", topic)
        shared.settle()
        assert shared.shows(book().entry(topic).title)
        shared.app.pop()


def test_no_tooltip_of_the_field_covers_the_prompt(sit):
    stage = skirmish(hand=("avalanche",))
    stage.enemy("white_mother", "warden")
    driver = sit(stage.start(Phase.HERO))
    prompt, tall = driver.region(PROMPT).rect, Card(500, 420, lambda _rect: None)
    for name in (*driver.ids("enemy:"), *driver.ids("card:"), "encounter"):
        piece = driver.region(name).rect
        sheet = draw_note(driver.ui, tall, piece, driver.region(IN_SIGHT).rect, prompt)
        assert not sheet.overlaps(prompt) and not sheet.overlaps(piece), name


@pytest.mark.parametrize(("party", "more"), [(1, 3), (1, 6), (2, 2)])
def test_the_cards_of_a_crowded_hero_area_keep_their_text(sit, party, more):
    stage = skirmish(*FOUR[:party])
    hero = stage.state.heroes[0]
    hero.area += tuple(
        [card for card in CARDS if CARDS[card].stays and card not in hero.area + hero.deck][:more]
    )
    driver = sit(stage.start(Phase.HERO))
    places = [driver.region(f"card:{card}").rect for card in hero.area]
    assert len(places) == 2 + more and not any(a.overlaps(b) for a, b in combinations(places, 2))
    w, h = round(places[0].w), round(places[0].h)
    face = (
        sprites.slip_of("longsword", w, h)
        if w > h >= LEAST_SLIP
        else sprites.face_of("longsword", w * (w < h))
    )
    assert face.text == brief_text("longsword")


def test_the_journal_names_the_location_that_changes(sit):
    stage = skirmish()
    match = stage.start(Phase.HERO)
    match.record.journal += [
        Entry(TileChanged("2,0", 1, cause)) for cause in (Section.TIME, Section.ENCOUNTERS)
    ]
    driver = sit(match)
    assert driver.shows("The Mist leaves Hot Springs Perilous") and driver.shows(
        "Hot Springs is now Perilous"
    )


def test_a_boost_is_previewed_for_one_enemy_however_many_are_hit(sit):
    card = next(
        card
        for card, design in CARDS.items()
        if design.actions[0].boost
        and [getattr(one, "to", None) for one in design.actions[0].does] == ["engaged"]
    )
    previews = []
    for tuskers in (1, 2):
        stage = Stage(["berserker"])
        stage.arrive("2,0", "hungry_pack")
        for number in range(tuskers):
            stage.enemy(f"tusker#{number + 1}", "berserker")
        stage.hand("berserker", card, next(one for one in stage.state.heroes[0].deck if one != card))
        match = stage.start(Phase.HERO)
        match.choose(
            next(one.id for one in match.decision.options if (one.verb, one.piece) == ("play", card))
        )
        previews += [text for text in sit(match).ui.texts if text.startswith("Wounds: ")]
    assert len(previews) == 2 and previews[0] == previews[1]
