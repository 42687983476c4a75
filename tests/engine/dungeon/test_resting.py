"""Resting points and recovery points ("Megadungeons")."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.dungeon import catching_up
from engine.dungeon.adventures import files, review
from engine.dungeon.adventures.appraisal import appraise
from engine.dungeon.careers.sheet import Advance, ready_sheet
from engine.dungeon.combat.content import HEROES
from engine.dungeon.effects.terms import Condition
from engine.dungeon.exploring import resting
from engine.dungeon.pieces import Fixture
from tests.engine.dungeon.advanced.field import Field
from tests.engine.dungeon.cellar import CELLAR, cellar
from tests.engine.dungeon.scene import Scene

REST, RECOVER = "repose:resting_point", "repose:recovery_point"
CAMP = (0, 0), (1, 0), (0, 1), (1, 1)
FORTUNE = HEROES["odrun"].fortune


def weary(scene, square=(1, 1), **changes):
    """With 8 Vitality and 6 Mana when rested, and a friend far off."""
    hero = scene.plain("odrun", square, **{"wounds": 5, "mana": 1} | changes)
    hero.attributes = hero.attributes.model_copy(update={"mana": 6})
    scene.plain("hild", (9, 7), fortune=HEROES["hild"].fortune)
    return hero


def points(hero):
    return hero.wounds, hero.mana, hero.fortune


def test_an_action_at_a_resting_point_restores_two_vitality_two_mana_and_one_fortune():
    """Punto de descanso: for a hero adjacent to its square."""
    scene = Scene().fixture("resting_point", (0, 0))
    hero = weary(scene, (2, 2))
    hero.status.casts = ("lightning",)
    assert scene.act(hero).refusal(hero.id, "resting_point") == "not-adjacent"
    scene.do("move:1,1").do(REST)
    assert (points(hero), hero.act.acted, hero.status.casts) == ((3, 3, 1), True, ("lightning",))


def test_each_hero_rests_there_once():
    scene = Scene().fixture("resting_point", (0, 0))
    first, second = scene.plain("odrun", (0, 0), wounds=5), scene.plain("hild", (0, 1), wounds=5)
    assert not scene.act(first).do(REST).do("done").state.board.fixtures[0].used
    scene.act(second).do(REST).do("done")
    assert (first.wounds, second.wounds, scene.state.board.fixtures[0].used) == (3, 3, True)
    assert scene.act(first).refusal(first.id, "resting_point") == "already-rested"


def test_a_rest_is_not_spent_on_a_hero_who_lacks_nothing():
    scene = Scene().fixture("resting_point", (0, 0))
    hero = weary(scene, wounds=0, mana=6, fortune=FORTUNE)
    assert scene.act(hero).refusal(hero.id, "resting_point") == "no-need-of-rest"


def test_nobody_rests_in_combat():
    """Acciones: nothing is explored in a combat turn."""
    scene = Scene().fixture("resting_point", (0, 0))
    hero, _ = weary(scene), scene.brute((7, 0))
    assert scene.act(hero).refusal(hero.id, "resting_point") == "in-combat"


def test_a_recovery_point_does_what_an_inn_does_and_the_view_keeps_up():
    """Punto de recuperación; Animales y mercenarios: they recover as heroes do. Sickness needs a healer."""
    field = Field().fixture("recovery_point", *CAMP)
    hero = weary(field, (2, 0))
    wolf = field.companion("wolf", hero, (2, 1), wounds=3)
    hero.status.casts, hero.status.conditions = ("lightning",) * 2, (Condition.SICK,)
    assert field.act(wolf).refusal(wolf.id, "recovery_point") == "rest-is-for-heroes"
    view, seen = field.do("done").act(hero).match.view(0), len(field.match.events(0))
    for event in field.do(RECOVER).match.events(0)[seen:]:
        view = catching_up.advance(view, event)
    for scene in (field.state, view):
        one = scene.figures[hero.id]
        assert (points(one), one.status.casts, scene.figures[wolf.id].wounds) == ((0, 6, FORTUNE), (), 0)
        assert one.status.conditions == (Condition.SICK,)


def test_a_resting_point_does_nothing_for_a_companion():
    """Punto de descanso: each hero."""
    field = Field().fixture("resting_point", (0, 0))
    hero = weary(field)
    wolf = field.companion("wolf", hero, (0, 1), wounds=3)
    field.act(hero).do(REST)
    assert wolf.wounds == 3


def test_the_fortune_of_a_lone_hero_and_fortune_earned_both_come_back():
    """Reglas para héroes solitarios: 3 more. Aumento de Fortuna: 1 more."""
    scene = Scene().fixture("recovery_point", *CAMP)
    hero = scene.plain("odrun", (2, 0))
    scene.act(hero).do(RECOVER)
    assert hero.fortune == FORTUNE + 3
    scene = Scene().show((0, 0))
    hero = weary(scene)
    scene.state.sheets = ready_sheet("odrun").but(advances=(Advance(kind="fortune"),)), ready_sheet("hild")
    assert resting.gains(scene.state, hero, Fixture("camp", "recovery_point", CAMP)).fortune == FORTUNE + 1


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from([REST, RECOVER]), st.integers(1, 7), st.integers(0, 8), st.integers(0, FORTUNE + 2))
def test_a_rest_takes_nothing_away_and_gives_no_more_than_was_lost(option, wounds, mana, fortune):
    """Fortuna temporal: what is beyond a hero's own is kept, but never restored."""
    scene = Scene().fixture("resting_point", (2, 0)).fixture("recovery_point", *CAMP)
    hero = weary(scene, (2, 1), wounds=wounds, mana=mana, fortune=fortune)
    scene.act(hero).do(option)
    assert 0 <= hero.wounds < wounds and mana <= hero.mana <= max(mana, 6)
    assert fortune <= hero.fortune <= max(fortune, FORTUNE)


def test_it_is_no_discovery_and_stays_open_once_the_main_room_is_found():
    scene = Scene().section("lair", (10, 0), ["..."] * 3, main=True).door("door", ((9, 1), (10, 1)))
    hero = weary(scene.fixture("resting_point", (9, 0)).fixture("resting_point", (12, 0)), (9, 1))
    scene.act(hero).loosely("open:door").do("done").do("end_turn").act(hero)
    assert not scene.state.board.fixture("resting_point").used
    assert (scene.do(REST).state.achievements, hero.wounds) == (1, 3)


def test_the_adventurer_takes_every_hurt_hero_to_the_corner():
    scene = Scene().section("beyond", (10, 0), ["..."] * 8).door("door", ((9, 6), (10, 6)))
    scene.fixture("resting_point", (0, 0)).loose = True
    names = "odrun", "hild", "pim", "sylwen", "brannoch"
    party = [scene.plain(name, (7, 3 + row), wounds=3) for row, name in enumerate(names)]
    match, bot = scene.begin().match, engine.new_bot("dungeon", "adventurer", seed=1)
    while len(scene.state.board.sections) == 1 and scene.state.round < 20:
        match.choose(bot.choose(match.view(0), match.decision))
    assert ([hero.wounds for hero in party], len(scene.state.board.sections)) == ([1] * 5, 2)


def test_they_go_into_a_file_and_a_save(tmp_path):
    adventure = cellar(
        fixtures=[{"kind": "recovery_point", "at": [3, 0]}, {"kind": "resting_point", "at": [11, 0]}]
    )
    files.write(adventure, tmp_path / "camp.adventure")
    assert files.read(tmp_path / "camp.adventure") == adventure and not review.faults(adventure)
    match = engine.new_match("dungeon", 1, 3, {"adventure": "homemade", "homemade": adventure})
    engine.save(match, tmp_path / "camp.realmtable")
    (point,) = engine.load(tmp_path / "camp.realmtable").view(0).board.fixtures
    assert (point.kind, len(point.squares)) == ("recovery_point", 4)


@pytest.mark.parametrize(
    ("more", "placed", "advised"),
    [
        (21, {}, set()),
        (22, {}, {"no_rest"}),
        (22, {"resting_point": [13, 5]}, set()),
        (0, {"resting_point": [13, 3]}, {"misplaced_rest"}),
        (0, {"resting_point": [5, 1]}, {"misplaced_rest"}),
        (10, {"recovery_point": [7, 3]}, {"needless_recovery"}),
        (11, {"recovery_point": [7, 3]}, set()),
        (11, {"recovery_point": [7, 3], "resting_point": [13, 5]}, {"mixed_rests"}),
    ],
)
def test_the_advice_on_where_they_go(more, placed, advised):
    """One of the two: in a large section's corner, or after the 12 sections of a standard adventure."""
    hall = {"hall": {"at": [6, 0], "rows": ["." * 8] * 6, "main": True}}
    cells = {f"cell_{x}": {"at": [x, 9], "rows": ["."]} for x in range(more)}
    fixtures = [{"kind": kind, "at": at} for kind, at in placed.items()]
    sheet = cellar(sections=CELLAR["sections"] | hall | cells, fixtures=fixtures).sheet
    found = {one.what for one in appraise(sheet, 3, 30).advice}
    assert found & {"no_rest", "misplaced_rest", "needless_recovery", "mixed_rests"} == advised
