"""Set-up, the options, and what the box holds."""

from collections import Counter

import pytest

import engine
from engine.mistfall import content
from engine.mistfall import events as e
from engine.mistfall.board import neighbours, touch
from engine.mistfall.components import Card
from engine.mistfall.content import CONTENT, OWNER_OF, QUESTS, SHEETS, copies_of
from engine.mistfall.reckoning import life_of
from engine.mistfall.terms import Phase, Verb
from tests.engine.mistfall.scene import act, deed

THREE = {"heroes": "warden,priestess,huntress"}


def test_three_heroes_begin_with_one_resolve_five_cards_each_and_their_own_time():
    """Set-up: one Resolve for the whole party."""
    view = engine.new_match("mistfall", 3, 1, THREE).view(None)
    assert view.resolve == 1 and view.reinforcement == 0
    assert [(len(hero.hand), len(hero.deck)) for hero in view.heroes] == [(5, 7)] * 3
    assert view.time == QUESTS["white_hunt"].time[2]


def test_starting_gear_gets_its_tokens_and_nothing_else_of_its_fast_action(monkeypatch):
    """Hero set-up."""
    placing = act(deed("charge", 2), focus=1, then="area")
    gear = Card.model_validate(
        {"keywords": ["bow"], "stays": "W1", "tokens": 2, "holds": 2, "actions": [placing]}
    )
    monkeypatch.setitem(content.CARDS, "yew_bow", gear)
    hero = engine.new_match("mistfall", 1, 1, {"heroes": "huntress"}).view(None).heroes[0]
    assert (
        "yew_bow" in hero.area and hero.charges == {"yew_bow": 2} and hero.focus == SHEETS["huntress"].focus
    )


def test_the_reward_deck_takes_one_personal_reward_of_each_hero():
    """Quest set-up: 12 general rewards, and one for each of two heroes."""
    rewards = engine.new_match("mistfall", 2, 1, {"heroes": "warden,cutpurse"}).state.rewards
    assert len(rewards) == 14
    assert sorted(OWNER_OF[card] for card in rewards if card in OWNER_OF) == ["cutpurse", "warden"]


def test_figures_follow_the_number_of_heroes_who_began(scene, monkeypatch):
    """Number of heroes: 2 x H + 1 is 7 for three, even after one has fallen."""
    boss = content.BOSSES["white_mother"].model_copy(update={"life": tuple(2 * h + 1 for h in range(1, 5))})
    monkeypatch.setitem(content.BOSSES, "white_mother", boss)
    state = scene("warden", "priestess", "huntress").state
    state.heroes[0].fallen = True
    assert life_of(state, "white_mother") == 7


def test_a_round_has_seven_phases_in_order(scene):
    """Summary of a round."""
    table = scene().begin(None).do("stay", "done").until("travel")
    assert [event.phase.value for event in table.heard(e.PhaseBegan)][:8] == [
        *("reinforcement", "travel", "pursuit", "hero", "defence", "encounter", "time", "reinforcement")
    ]
    assert table.state.phase is Phase.TRAVEL and table.state.round == 2


@pytest.mark.parametrize(("difficulty", "shift"), [("easy", -4), ("hard", 4)])
def test_difficulty_moves_the_start_of_time(difficulty, shift):
    match = engine.new_match("mistfall", 1, 1, {"heroes": "warden", "difficulty": difficulty})
    assert match.state.time == QUESTS["white_hunt"].time[0] + shift


def test_seats_share_the_heroes_in_turn_and_no_hero_joins_twice():
    match = engine.new_match("mistfall", 2, 1, {"party": 3, "heroes": "any,warden"})
    assert match.decision.seat == 0 and not match.decision.option("hero:warden")
    match.choose("hero:huntress")
    assert match.decision.seat == 0 and not match.decision.option("hero:huntress")
    match.choose("hero:berserker")
    assert [(hero.id, hero.seat) for hero in match.view(0).heroes] == [
        ("huntress", 0),
        ("warden", 1),
        ("berserker", 0),
    ]
    with pytest.raises(engine.OptionError):
        engine.new_match("mistfall", 2, 1, {"heroes": "warden,warden"})


def test_half_a_side_makes_tiles_adjacent_and_a_corner_does_not():
    """Adjacent location."""
    assert neighbours(["2,1", "2,2"], "0,0") == ["2,1"]


@pytest.mark.parametrize("name", QUESTS)
def test_every_location_of_a_quest_can_be_reached_without_passing_the_lair(name):
    quest, reached = QUESTS[name], [QUESTS[name].start]
    for spot in reached:
        reached += [other for other in neighbours(quest.spots, spot) if other not in reached]
    assert set(reached) == {quest.start, *quest.spots} and any(touch(spot, quest.lair) for spot in reached)


def test_the_box_holds_what_the_docs_say():
    assert len(SHEETS) == 7 and len(QUESTS) == 4 and len(CONTENT.rewards) == 12
    for sheet in SHEETS.values():
        tiers = sheet.gear, sheet.basic, sheet.advanced, sheet.personal
        assert [len(copies_of(tier)) for tier in tiers] == [2, 12, 12, 2]
        assert all(2 <= feat.cost <= 5 for feat in sheet.advanced.values())
        assert any(
            deed.do is Verb.RESTORE
            for card in sheet.basic.values()
            for one in card.actions
            for deed in one.does
        )
    assert [len(deck) for deck in content.ENEMY_DECKS.values()] == [24, 24, 24]
    assert sorted(Counter(one.terrain for one in CONTENT.encounters.values()).values()) == [6, 6, 6]
    assert len(CONTENT.locations) == 22 and len(CONTENT.tokens) == 6
    assert Counter(card.time for card in CONTENT.times.values()) == {1: 4, 2: 6, 3: 3}


def test_an_encounter_names_only_a_keyword_that_half_its_deck_has():
    for encounter in content.ENCOUNTERS.values():
        deck = content.ENEMY_DECKS[encounter.terrain]
        assert sum(encounter.keyword in (None, *content.FOES[enemy].keywords) for enemy in deck) >= 12


@pytest.mark.parametrize(
    ("fault", "card"),
    [
        ("answers a moment", {"actions": [act(speed="reflex")]}),
        ("hits come first", {"actions": [act(deed("draw", 1), deed("hit", 1))]}),
        ("cannot be done to", {"actions": [act(deed("restore", 1, to="target"))]}),
        ("never reach", {"actions": [act(source="area")]}),
    ],
)
def test_a_card_that_makes_no_sense_is_refused(fault, card):
    with pytest.raises(ValueError, match=fault):
        Card.model_validate({"keywords": ["combat"], **card})
