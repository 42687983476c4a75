"""1.3: the learning games, and what each leaves out."""

from fractions import Fraction

import pytest

import engine
from engine.realm import events as ev
from engine.realm.content import CONTENT, MEMBERS
from engine.realm.setup.goals import recommended
from engine.realm.terms import Category, ChitState
from engine.realm.variants import Scope, Variant
from tests.engine.realm.natives.company import INN, lying
from tests.engine.realm.scene import Scene

WOODS, WOLF = "deep_woods.6", "wolf_a#1"


@pytest.mark.parametrize(
    ("scope", "left_out"),
    [
        ("explore", {"alert": "combat", "hire": "hiring", "enchant": "magic", "fly": "magic"}),
        ("combat", {"hire": "hiring", "enchant": "magic", "fly": "magic"}),
        ("natives", {"enchant": "magic", "fly": "magic"}),
        ("everything", {}),
    ],
)
def test_activities_are_left_out_with_their_part_of_the_game(scope, left_out):
    scene = Scene("wizard", scope=scope).birdsong()
    offered = {option.piece for option in scene.decision.options}
    assert {"hide", "search", "rest", "trade"} <= offered
    assert {"alert", "hire", "enchant", "fly"} - offered == left_out.keys()
    for activity, part in left_out.items():
        assert scene.refusal(activity) == f"left-out-{part}"


def test_without_combat_a_monster_blocks_but_never_attacks():
    """7.12.2a still holds, and he walks away the next day."""
    scene = Scene("amazon", scope="explore").put("amazon", WOODS).monsters(WOODS, WOLF)
    scene.play(amazon=["blank", "deep_woods.4"])
    assert scene.told(ev.Blocked, "blocked") == [("amazon",)] and scene["amazon"].place == WOODS
    assert (scene.decision.kind, scene.state.day, scene.events(ev.BattleBegan)) == ("plan", 2, [])
    scene.record("deep_woods.4").roll(1).answer("done")
    assert scene["amazon"].place == "deep_woods.4"


def test_without_combat_there_are_half_the_points_and_fame_is_not_scored():
    """The Hidden Ring is a Great Treasure worth -10 Fame and 10 Notoriety."""
    view = (
        Scene("wizard", scope="explore").give("wizard", "hidden_ring", active=False).birdsong().match.view(0)
    )
    assert view.victory_points == sum(view.own.goals.values()) == 2 and not view.own.goals[Category.FAME]
    assert [line.owned for line in view.own.score.lines] == [1, 0, 0, 10, 0]


def at_the_inn(scope):
    scene = Scene("amazon", "dwarf", scope=scope, strict=False).monsters(INN, *MEMBERS["rogues"])
    return scene.put("amazon", INN).put("dwarf", INN)


@pytest.mark.parametrize(("scope", "feuds"), [("combat", False), ("natives", True)])
def test_natives_and_characters_fight_only_from_the_third_step(scope, feuds):
    """8.2.2: otherwise there is no Meeting roll in the evening, and no fight to pick."""
    scene, asked = at_the_inn(scope).evening(), set()
    while scene.decision.kind not in ("plan", "lure"):
        asked.add(scene.decision.kind)
        scene.choose(scene.decision.default or scene.options[0])
    assert (bool(scene.events(ev.Met)), "stance" in asked) == (feuds, feuds)


def test_in_a_fight_with_monsters_only_they_can_be_lured_charged_or_attacked():
    scene, rogue = at_the_inn("combat").monsters(INN, WOLF).evening().until("lure"), MEMBERS["rogues"][0]
    assert {option.piece for option in scene.decision.options if option.verb == "lure"} == {WOLF}
    assert scene.refusal(rogue, "sheet:amazon") == "left-out-feuds"
    while scene.decision.kind != "target":
        assert not any(option.verb == "charge" for option in scene.decision.options)
        scene.choose("done")
    assert scene.options == [f"target:{WOLF}", "done"]
    assert scene.refusal("attention", rogue) == "left-out-feuds"


@pytest.mark.parametrize(("scope", "refusal"), [("combat", "left-out-hiring"), ("natives", None)])
def test_campaigns_come_with_hiring_but_missions_are_always_open(scope, refusal):
    scene = lying(Scene("amazon", scope=scope), "quest", "food_ale").monsters(WOODS, "heavy_dragon#1")
    scene["amazon"].fame = scene["amazon"].notoriety = Fraction(50)
    scene.day().until("rearrange")
    assert (scene.refusal("quest", "active"), scene.refusal("food_ale", "active")) == (refusal, None)


def test_without_magic_there_are_no_spells_or_colours_in_the_same_realm():
    whole, plain = (
        engine.new_match("realm", 1, 5, {"quick": True, "characters": "sorceror", "scope": scope})
        for scope in ("everything", "natives")
    )
    plain.state.day = whole.state.day = 7
    for match, magic in ((whole, True), (plain, False)):
        view = match.view(0)
        enchanted = ChitState.ENCHANTED in view.individuals["sorceror"].chits.values()
        found = view.spell_cards, view.own.book, view.day_colours, any(view.colours.values()), enchanted
        assert [bool(each) for each in found] == [magic] * 5
    for dealt in ("tiles", "piles", "map_chits", "visitors"):
        assert getattr(whole.state, dealt) == getattr(plain.state, dealt)


def test_without_magic_an_artifact_is_inert_but_scores():
    """The Hidden Ring is a Great Treasure worth -10 Fame and 10 Notoriety."""
    scene = Scene("wizard", scope="natives").give("wizard", "hidden_ring", "lucky_charm", active=False)
    scene.day().until("rearrange")
    assert (scene.refusal("hidden_ring", "active"), scene.refusal("lucky_charm", "active")) == (
        "inert-item",
        None,
    )
    assert [line.owned for line in scene.match.view(0).own.score.lines] == [1, 0, -10, 10, 0]


def test_without_magic_no_point_can_be_put_on_spells():
    match = engine.new_match("realm", 1, 5, {"characters": "wizard", "scope": "natives"})
    while match.decision.kind == "equipment":
        match.choose(match.decision.default)
    assert match.decision.kind == "goals" and match.decision.option("shift:fame:gold")
    assert match.why_not("fame", "spells").key == "left-out-magic"


@pytest.mark.parametrize("scope", Scope)
def test_every_recommendation_can_be_recorded_and_met(scope):
    """3.3.5, 10.E.2.2: all the points are shared out. 7.5.6c.2: only a Magic chit lets him learn a spell."""
    for name, card in CONTENT.characters.items():
        learns = scope is Scope.EVERYTHING and any(chit.magic_type for chit in card.chits)
        for points in map(Variant(scope).victory_points, range(1, 5)):
            goals = recommended(name, points, scope)
            assert {goal for goal in goals if goals[goal]} <= set(Variant(scope).categories)
            assert list(goals) == list(Category) and sum(goals.values()) == points
            assert min(goals.values()) >= 0 and (learns or not goals[Category.SPELLS])


def test_goals_start_as_recommended_only_when_that_is_agreed():
    """Saved choices shift points from the usual draft, so that must stay."""
    usual, advised = (
        engine.new_match("realm", 1, 5, {"quick": True, "characters": "sorceror", **more}).view(0).own.goals
        for more in ({}, {"goals": "recommended"})
    )
    assert list(usual.values()) == [1, 0, 2, 2, 0]
    assert advised == recommended("sorceror", 5, Scope.EVERYTHING) != usual


def test_a_save_cannot_hold_another_scope_than_its_options():
    match = engine.new_match("realm", 1, 5, {"quick": True, "scope": "natives"})
    state = match.rules.state_adapter.validate_json(match.record.chapters[-1].state)
    misfits = [
        match.rules.misfits(state, 1, match.rules.options_type(quick=True, scope=scope))
        for scope in ("natives", "combat")
    ]
    assert misfits == [[], ["the position does not match the players or the options"]]
