"""Tests, Fortune, recovery and achievements."""

import pytest

from engine.dungeon.achievements import achieve
from engine.dungeon.dark.components import Deck
from engine.dungeon.dice import Roll, chance_to_pass, d3
from engine.dungeon.effects.status import Term
from engine.dungeon.effects.terms import Condition
from engine.dungeon.effects.vocabulary import Harm
from engine.dungeon.pieces import Obstacle
from engine.dungeon.terms import Ending, Feat
from tests.engine.dungeon.scene import Scene

SHOCK = Obstacle("shock", "trap", deeds=(Harm(dice=5),), squares=((1, 0),))


def test_a_three_sided_die_is_half_a_die_rounded_up():
    """Dados: D3."""
    assert [d3(die) for die in range(1, 7)] == [1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("dice", "bonus", "passed", "double_six"),
    [((6, 6), 3, True, True), ((5, 4), 3, True, False), ((6, 6), -9, True, True), ((1, 1), 9, False, False)],
)
def test_only_the_dice_make_a_fumble_or_a_double_critical(dice, bonus, passed, double_six):
    """Prueba de características: a total of 12 is an ordinary success."""
    roll = Roll("hero", "test", dice, (Term("attribute:agility", bonus),), 10)
    assert (roll.passed, roll.double_six) == (passed, double_six)


@pytest.mark.parametrize(("bonus", "ways"), [(0, 6), (3, 21), (-5, 1), (20, 35)])
def test_the_chance_of_a_test(bonus, ways):
    assert chance_to_pass(bonus) == ways / 36


@pytest.mark.parametrize(("die", "stunned"), [(3, True), (4, False)])
def test_a_stun_wears_off_on_four_or_more(die, stunned):
    """Activación de personajes: Recuperación."""
    scene = Scene()
    hero = scene.plain("ysolde", (0, 0))
    hero.status.conditions = (Condition.STUNNED,)
    scene.act(hero, die)
    assert (Condition.STUNNED in hero.status.conditions) == stunned


def test_fortune_rerolls_a_failed_test_once():
    """La Fortuna: the new result stands, and the Dark Player scores."""
    scene = Scene()
    hero = scene.plain("odrun", (0, 0), fortune=3)
    scene.act(hero).do("search", 2, 3)
    assert scene.match.view(0).rolls[0].dice == (2, 3)
    scene.do("reroll:0", 2, 2)
    assert (hero.fortune, scene.state.dark_achievements, scene.decision.kind) == (2, 1, "act")


def test_fortune_rerolls_a_traps_damage_before_it_knocks_out():
    """Ejemplo de juego, turno 2."""
    scene = Scene().cards(Deck.OBSTACLE, "shock", reserve=10)
    hero = scene.plain("odrun", (0, 0), fortune=5, natural_armour=4, vitality=4)
    scene.plain("pim", (0, 7))
    scene.act(hero).do("move:4,0", scene.OBSTACLE, 3, 4).do("keep", 1, 4, 4, 4, 5).do(
        "reroll:0", 1, 2, 3, 5, 6
    )
    assert (hero.square, hero.wounds, hero.fortune, hero.act.over) == ((3, 0), 2, 4, True)
    assert (scene.state.dark.reserve, scene.state.dark_achievements) == (7, 1)


@pytest.mark.parametrize(
    ("die", "answers", "fortune", "stands"),
    [(5, [], 2, True), (4, ["defy"], 1, True), (4, ["keep"], 2, False)],
)
def test_fortune_cancels_a_knockout_on_five_or_with_a_second_point(die, answers, fortune, stands):
    """La Fortuna: evitar un golpe fatal. A knockout scores the hero's value."""
    scene = Scene()
    hero = scene.plain("odrun", (0, 0), fortune=3, vitality=2, value=10)
    scene.plain("pim", (0, 7))
    scene.obstacle(SHOCK).act(hero).do("move:1,0", 6, 6, 6, 6, 6).do("keep").do("defy", die)
    for answer in answers:
        scene.do(answer)
    assert (hero.fortune, hero.here) == (fortune, stands)
    assert hero.wounds == 0 or not stands
    assert scene.state.dark_achievements == 3 - fortune + 10 * (not stands)


def test_the_last_knockout_loses_the_adventure():
    """Final de aventura."""
    scene = Scene()
    hero = scene.plain("odrun", (0, 0), vitality=2)
    scene.obstacle(SHOCK).act(hero).do("move:1,0", 6, 6, 6, 6, 6)
    assert (scene.state.ending, scene.match.result.winners) == (Ending.FALLEN, ())


def test_spells_score_five_at_most():
    """Puntos de Logros."""
    scene = Scene()
    for _ in range(7):
        achieve(scene.table, Feat.SPELL)
    assert scene.state.achievements == 5


def test_the_dark_player_scores_each_turn_until_the_main_room_is_entered():
    """Victoria y Logros."""
    scene = Scene("..").section("lair", (2, 0), ["..."], main=True).gate((1, 0), (2, 0)).show((0, 0), (2, 0))
    hero = scene.plain("hild", (1, 0))
    scene.begin().do("end_turn")
    assert scene.state.dark_achievements == 1
    scene.act(hero).do("move:2,0").do("done")
    assert (scene.state.round, scene.state.dark_achievements) == (3, 1)


@pytest.mark.parametrize(("accomplished", "winners"), [(True, (0, 1)), (False, ())])
def test_all_seats_win_or_none_when_the_last_hero_leaves(accomplished, winners):
    """Final de aventura."""
    scene = Scene(seats=2).entrance((0, 0), (0, 1))
    first, second = scene.plain("hild", (0, 0)), scene.plain("pim", (1, 1))
    scene.state.accomplished = accomplished
    scene.act(first).do("leave").act(second)
    assert (scene.decision.seat, "leave" in scene.offered) == (1, False)
    assert scene.do("move:0,1").do("leave").match.result.winners == winners
