"""Each kind of mission is won and lost, and whole games keep their accounts."""

from dataclasses import replace

import pytest

import engine
from engine.dungeon import roster
from engine.dungeon.adventures import missions
from engine.dungeon.adventures.state import Objective, Quest
from engine.dungeon.dark import catching_up
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import FACTIONS
from engine.dungeon.dark.state import Post
from engine.dungeon.effects.terms import Attribute
from engine.dungeon.game import RULES
from engine.dungeon.terms import Ending
from tests.engine.dungeon.dark.lair import Lair
from tests.engine.dungeon.scene import Scene


def on_mission(kind, *objectives, exits=(), **more):
    scene = Scene()
    scene.state.plan = replace(scene.state.plan, entrance=((0, 0),), exits=exits)
    seen = tuple(Objective(square) for square in objectives)
    scene.state.quest = Quest(kind, len(seen), seen, entrance=((0, 0),), **more)
    return scene


def test_slaying_the_leader_accomplishes_the_mission(bestiary):
    lair = Lair.before(main=True, reserve=0)
    lair.state.quest, lair.state.dark.posts = Quest("slay"), (Post("minotaur", (11, 5), leader=True),)
    missions.check(lair.table)
    lair.reveal(1, 6, 6)
    missions.check(lair.table)
    assert not lair.state.accomplished and missions.goals(lair.state) == ((11, 5),)
    lair.play(roster.knock_out(lair.table, lair.state.creatures[0]))
    missions.check(lair.table)
    assert lair.state.accomplished


def test_an_objective_is_known_only_once_its_section_is(bestiary):
    lair = Lair.before()
    lair.state.quest, lair.state.dark.objectives = Quest("rescue", needed=1), ((11, 5),)
    assert missions.goals(lair.state) == ()
    lair.reveal()
    assert missions.goals(lair.state) == ((11, 5),)


def test_a_rescue_takes_a_test_at_each_objective():
    scene = on_mission("rescue", (2, 1), (2, 2), test=Attribute.DEXTERITY)
    hero = scene.plain("pim", (1, 1), dexterity=2)
    scene.act(hero)
    assert scene.detail("attend:2,1", "bonus") == 2
    scene.do("attend:2,1", 3, 4).do("done").act(hero).do("attend:2,1", 4, 4).do("done")
    assert (scene.state.quest.done, scene.state.accomplished) == (1, False)
    scene.act(hero).do("attend:2,2", 4, 4)
    assert scene.state.accomplished


def test_no_objective_is_attended_beside_an_enemy():
    scene = on_mission("rescue", (2, 1))
    hero = scene.plain("pim", (1, 1))
    scene.brute((1, 2))
    assert "attend:2,1" not in scene.act(hero).offered


def test_the_last_turn_may_be_played_and_then_the_mission_fails():
    scene = on_mission("seal", (5, 5), turn_limit=2)
    scene.plain("pim", (1, 1))
    assert scene.begin().do("end_turn").state.ending is None
    assert scene.do("end_turn").state.ending is Ending.FAILED


def test_what_is_retrieved_must_be_carried_out():
    scene = on_mission("retrieve", (2, 1))
    hero = scene.plain("pim", (1, 1))
    scene.act(hero).do("attend:2,1")
    assert not scene.state.accomplished and missions.goals(scene.state) == ((0, 0),)
    assert scene.do("move:0,0").do("leave").state.ending is Ending.WON


def test_a_bearer_who_falls_drops_it(bestiary):
    lair = Lair()
    bearer, _ = lair.plain("pim", (4, 4)), lair.plain("hild", (0, 0))
    lair.state.quest = Quest("retrieve", 1, (Objective((9, 7), True),), bearer="pim")
    lair.play(roster.knock_out(lair.table, bearer))
    missions.check(lair.table)
    assert (lair.state.quest.bearer, missions.goals(lair.state)) == (None, ((4, 4),))


@pytest.mark.parametrize(("way_out", "ending"), [("3,0", Ending.WON), ("0,0", Ending.WITHDREW)])
def test_everyone_must_escape_by_the_far_exit(way_out, ending):
    scene = on_mission("escape", exits=((3, 0),))
    first, second = scene.plain("pim", (2, 0)), scene.plain("hild", (1, 1))
    scene.act(first).do("move:3,0").do("leave")
    assert scene.state.ending is None
    assert scene.act(second).do(f"move:{way_out}").do("leave").state.ending is ending


@pytest.mark.parametrize("faction", FACTIONS)
def test_random_games_lose_no_card_and_the_events_tell_the_whole_story(faction):
    options = {"adventure": "generated", "faction": faction, "party": 3}
    match, bot = engine.new_match("dungeon", 1, 5, options), engine.new_bot("dungeon", "random", 5)
    lagging, heard = match.view(0), match.count_events(0)
    cards = sum(left for _, left in lagging.dark.decks)
    for _ in range(250):
        if match.decision is not None:
            match.choose(bot.choose(None, match.decision))
    dark = match.state.dark
    assert sum(len(dark.decks[deck]) for deck in Deck) + len(dark.waiting) + len(dark.spent) == cards
    assert dark.spent and RULES.faults(match.state) == []
    for event in match.events(0, heard):
        if event.tag == "appeared":
            lagging.figures[event.figure.id] = event.figure.copy()
        catching_up.advance(lagging, event)
    assert (lagging.dark, lagging.quest) == (match.view(0).dark, match.view(0).quest)
