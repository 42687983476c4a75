"""10.E.5 and 10.E.6: characters who start young and grow, within a game and from one to the next."""

from fractions import Fraction

import pytest

import engine
from engine.core.game import Step
from engine.realm import events as e
from engine.realm.content import CONTENT, GAITS, ITEMS, kind_of
from engine.realm.day.budgets import budget_of
from engine.realm.effects import sources_on
from engine.realm.natives.meeting import relationships
from engine.realm.scoring import score_of
from engine.realm.staging import face_of
from engine.realm.terms import Category, Relationship
from engine.realm.variants.careers import career_of
from tests.engine.realm.scene import Scene


def young(character, stage=1, **options):
    return Scene(character, development=True, first_stage=stage, **options)


def kept(*characters, chits=3, **options):
    careers = tuple(f"{seat}:{name}:{chits}" for seat, name in enumerate(characters))
    return Scene(*characters, extended_development=True, careers=careers, strict=False, **options)


def aim(who, **points):
    assert sum(points.values()) == sum(who.goals.values())
    who.goals = {category: points.get(category.value, 0) for category in Category}


def solvent(who, beyond=0):
    who.gold = CONTENT.characters[who.id].stages[min(4, who.first_stage) - 1].worth + beyond


def midnight(scene):
    """Takes the first of any chits that are earned, and stops at anything else that is not routine."""
    scene.start(Step("midnight")).until()
    while scene.decision and scene.decision.kind == "new_chit":
        scene.answer(scene.options[0])
    return scene


def next_game(scene, seat=0):
    return career_of(scene.state, seat, scene.state.seats[seat].character).earned


def test_the_dwarf_at_the_first_stage_has_neither_advantage():
    """10.E.5.2.1: four phases outside caves, two dice to hide in one, and the Duck chit already."""
    scene = young("dwarf")
    budget = budget_of(scene.state, scene["dwarf"])
    assert (budget.basic, budget.sunlight) == (2, 2)
    assert scene.faces("dwarf", "active") == ["DUCK T3*", "FIGHT H5*", "MOVE H6"]
    scene.put("dwarf", "caves.1").play(2, 6, dwarf=["hide"])
    assert scene.told(e.Rolled, "dice") == [(2, 6)] and not scene["dwarf"].hidden


@pytest.mark.parametrize(
    ("stage", "advantages", "arms", "points"),
    [
        (1, [], ["light_bow"], 2),
        (2, ["aim"], ["spear", "helmet", "breastplate", "shield"], 3),
        (3, ["aim"], ["spear", "helmet", "breastplate", "shield"], 4),
        (4, ["aim", "stamina"], ["short_sword", "helmet", "breastplate", "shield"], 5),
    ],
)
def test_each_stage_has_its_own_chits_arms_advantages_friends_and_points(stage, advantages, arms, points):
    """10.E.5.2, 10.E.5.2.1-2, 10.E.5.3."""
    scene = young("amazon", stage)
    who = scene["amazon"]
    assert (len(who.chits), list(map(kind_of, who.belongings))) == (3 * stage, arms)
    assert (sources_on(scene.state, "amazon"), sum(who.goals.values())) == (advantages, points)
    assert (set(relationships(scene.state, who).values()) == {Relationship.NEUTRAL}) == (stage < 3)
    assert score_of(scene.state, who).lines[-1].starting == 10 + sum(CONTENT.equipment[a].price for a in arms)


def test_a_player_chooses_his_stage_and_never_has_fewer_than_two_points():
    """10.E.5.2-3: in two weeks, three points less one for each stage."""
    match = engine.new_match("realm", 1, 1, {"development": True, "characters": "witch_king", "weeks": 2})
    assert [option.detail("points") for option in match.decision.options] == [2, 2, 2, 3]
    match.choose("stage:2")
    assert match.decision.kind == "spells" and len(match.view(0).own.book) == 2
    assert not any(option.verb == "add" for option in match.decision.options)


def test_only_points_towards_his_requirements_earn_chits():
    """10.E.5.4.2: with 3 points on Gold, only the first 90 of 150 count."""
    scene = young("amazon", weeks=5)
    aim(scene["amazon"], gold=3)
    solvent(scene["amazon"], 150)
    scene["amazon"].fame = Fraction(50)
    who = midnight(scene)["amazon"]
    assert (who.points_spent, len(who.chits), scene.told(e.StageReached, "level")) == (3, 6, [2])


def test_a_chit_costs_as_many_points_as_his_stage_and_he_picks_it():
    """10.E.5.4, 10.E.5.4.1: three points at the second stage earn one chit."""
    scene = young("amazon", 2)
    aim(scene["amazon"], fame=3)
    scene["amazon"].fame = Fraction(30)
    scene.start(Step("midnight"))
    assert sorted(face_of(one.piece) for one in scene.decision.options) == [
        "FIGHT H4**",
        "FIGHT M3**",
        "MOVE M3*",
    ]
    scene.answer("gain:amazon#9")
    assert scene.decision.kind == "plan" and len(scene["amazon"].chits) == 7
    assert "FIGHT H4**" in scene.faces("amazon", "active")


@pytest.mark.parametrize(("fame", "chits"), [(0, 4), (10, 4), (19, 4), (20, 5)])
def test_lost_points_must_be_regained_and_the_chit_stays(fame, chits):
    """10.E.5.4.2-3."""
    scene = young("amazon")
    aim(scene["amazon"], fame=2)
    scene["amazon"].fame = Fraction(10)
    midnight(scene)["amazon"].fame = Fraction(fame)
    scene.strict = False
    scene.choose("done").until()
    if scene.decision.kind == "new_chit":
        scene.answer(scene.options[0])
    assert len(scene["amazon"].chits) == chits


@pytest.mark.parametrize("character", ["witch", "wizard"])
def test_the_fourth_stage_brings_its_advantage_but_no_arms_spells_or_friends(character):
    """10.E.5.4.3: 3 points for three chits at the first stage, 6 at the second and 9 at the third."""
    scene = young(character, weeks=24)
    aim(scene[character], notoriety=22)
    scene[character].notoriety = Fraction(22 * 20)
    owned = list(scene[character].belongings)
    who = midnight(scene)[character]
    assert (who.points_spent, len(who.chits), who.belongings, who.spells) == (18, 12, owned, [])
    assert set(relationships(scene.state, who).values()) == {Relationship.NEUTRAL}
    assert "familiar#witch" in scene.state.individuals if character == "witch" else who.discoveries
    assert not scene.match.rules.faults(scene.state)


def test_an_optional_ability_waits_for_its_stage():
    """10.A.6.2."""
    scenes = [young("captain", stage, captain_ability=True) for stage in (2, 3)]
    assert ["known_for_victory" in sources_on(one.state, "captain") for one in scenes] == [False, True]


@pytest.mark.parametrize(
    ("chits", "times", "points"), [(3, 1, 2), (5, 1, 2), (12, 1, 5), (21, 1, 8), (3, 3, 6)]
)
def test_a_kept_character_needs_one_point_more_than_his_stage(chits, times, points):
    """10.E.6.2, 10.E.6.3.2, 10.E.6.8."""
    who = kept("amazon", chits=chits, career_points=times)["amazon"]
    assert (sum(who.goals.values()), len(who.chits)) == (points, min(12, chits))


def won(prize="stage", chits=4):
    """The Amazon has met her goals with points that have earned their chits already."""
    scene = kept("amazon", "elf", chits=chits, winners_prize=prize)
    who = scene["amazon"]
    aim(who, fame=who.stage + 1)
    who.fame, who.points_spent = Fraction(10 * who.stage + 10), who.stage + 1
    who.belongings, scene.state.piles["out"] = [], scene.state.piles["out"] + who.belongings
    solvent(who)
    return midnight(scene)


@pytest.mark.parametrize(("prize", "chits"), [("stage", 7), ("chit", 6), ("nothing", 5)])
def test_fulfilling_his_goals_wins_and_survivors_gain_a_chit(prize, chits):
    """10.E.6.3, 10.E.6.3.1, 10.E.6.3.4: first stage and a chit becomes second stage and a chit."""
    scene = won(prize).choose("done")
    assert (scene.match.result.winners, next_game(scene), next_game(scene, 1)) == ((0,), chits, 5)


def test_the_next_game_may_begin_in_the_same_realm_next_month():
    """10.E.6.3.3, 10.E.6.9."""
    scene = won()
    tiles = scene.state.tiles
    scene.choose("next_month")
    while scene.decision.kind != "plan":
        scene.choose(scene.decision.default or scene.options[0])
    who = scene["amazon"]
    assert (scene.state.day, scene.state.tiles, who.fame, len(who.chits)) == (29, tiles, 0, 7)
    assert kind_of(who.belongings[0]) == "spear" and sum(who.goals.values()) == 3
    assert len(scene["elf"].chits) == 5 and not scene.match.rules.faults(scene.state)


@pytest.mark.parametrize(("chits", "left"), [(10, 7), (5, 3), (3, 3)])
def test_a_death_costs_three_chits_and_the_chit_for_surviving(chits, left):
    """10.E.6.3.1, 10.E.6.3.5, 10.E.6.4-5."""
    scene = kept("amazon", chits=chits).start(Step("midnight")).until("midnight").answer("suicide")
    scene.choose("character:amazon")
    while scene.decision.kind != "plan":
        scene.choose(scene.decision.default or scene.options[0])
    assert len(scene["amazon"].chits) == left
    scene.match.command("end")
    assert next_game(scene) == left


def test_extra_chits_are_brought_to_the_next_game():
    """10.E.6.3.1: he keeps the one that he had, and picks the one that he earned by surviving."""
    career = {"seat": 0, "character": "amazon", "earned": 5, "held": ["amazon#1", "amazon#6"]}
    options = {"extended_development": True, "characters": "amazon", "careers": [career]}
    match = engine.new_match("realm", 1, 1, options)
    assert [option.piece for option in match.decision.options] == ["amazon#4", "amazon#5"]


@pytest.mark.parametrize("stage", range(4, 11))
def test_each_stage_above_the_fourth_brings_something_more(stage):
    """10.E.6.7.1-6."""
    options = {"extended_development": True, "quick": True, "careers": f"0:amazon:{3 * stage + 2}"}
    match = engine.new_match("realm", 1, 1, options)
    while (decision := match.decision).kind != "plan":
        match.choose(decision.default or decision.options[0].id)
    who = match.state.individuals["amazon"]
    cards, horses = sum(bool(ITEMS[item].deck) for item in who.belongings), len(GAITS.keys() & who.belongings)
    assert (who.gold, cards, horses) == (10 + 15 * (stage >= 5), stage >= 6, stage >= 8)
    assert (who.fame, who.notoriety) == ((5, 10) if stage >= 7 else (0, 0))
    assert sum(extra.source == "seasoned" for extra in match.view(0).own.budget.extras) == (stage >= 9)
    assert len(who.belongings) - cards - horses == 4 + (stage == 10)


def test_the_tenth_stage_may_take_any_spell_instead():
    """10.E.6.7.6."""
    match = engine.new_match(
        "realm", 1, 1, {"extended_development": True, "quick": True, "careers": "0:amazon:30"}
    )
    while not (decision := match.decision).option("gift_spell:transform"):
        match.choose(decision.default or decision.options[0].id)
    match.choose("gift_spell:transform")
    assert [page.spell for page in match.view(0).own.book] == ["transform"]


def test_chits_are_counted_beyond_the_fourth_stage():
    """10.E.6.6."""
    scene = kept("amazon", chits=12)
    aim(scene["amazon"], fame=5)
    scene["amazon"].fame = Fraction(40)
    assert (midnight(scene)["amazon"].earned, len(scene["amazon"].chits)) == (13, 12)


def test_the_eleventh_stage_is_immortal_and_starts_over():
    """10.E.6.7.7."""
    scene = kept("amazon", chits=32).birdsong()
    scene.match.command("end")
    assert scene.told(e.MadeImmortal, "who") == ["amazon"] and next_game(scene) == 3


def test_with_no_goals_any_points_earn_chits_and_the_most_chits_win():
    """10.E.6.10: 3 points of Gold, less 1 for a Fame of -1, which is rounded down and not tripled."""
    scene = kept("amazon", "elf", career_game="open", weeks=1)
    solvent(scene["amazon"], 90)
    scene["amazon"].fame, scene.state.day = Fraction(-1), 7
    result = midnight(scene).match.result
    assert (result.scores, result.winners, sum(scene["amazon"].goals.values())) == ((2, 0), (0,), 0)
