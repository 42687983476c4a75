"""The odds shown to players are those of the rules."""

from math import sqrt

import pytest

from engine.core.dice import Dice
from engine.core.game import Table
from engine.kingdom.content import FOES
from engine.kingdom.fights import duel, fight_foes
from engine.kingdom.odds import duel_odds, fight_odds, foe_odds, place_odds
from engine.kingdom.seeing import hero_view, view_of
from engine.kingdom.views import Charms
from tests.engine.kingdom.scene import Scene

FIGHTS = 500


def test_one_heart_against_one_orc():
    """Two dice kill with 3/4; else the Orc kills with 1/2: (3/4) / (1 - 1/8)."""
    odds = foe_odds(hero_view(Scene().set(hearts=1).hero), "orc", 1)
    assert odds == pytest.approx((6 / 7, 1 / 7, 1 / 7, 4 / 6))


def test_the_odds_of_a_place_count_an_empty_lair_as_a_win():
    scene = Scene().set(hearts=1).at("beetle_mound").begin()
    view = scene.match.view(0)
    met = [foe_odds(view.heroes[0], "iron_beetle", number).win for number in (1, 2)]
    assert place_odds(view, 0, "beetle_mound").win == pytest.approx((4 + sum(met)) / 6)
    assert (place_odds(view, 0, "pyr"), fight_odds(view)) == (None, None)


def test_a_surprise_counts_only_while_its_token_is_face_down():
    hidden, known = (Scene().place("bandit_ambush", face_up=up).begin().match.view(0) for up in (False, True))
    assert place_odds(hidden, 0, "bandit_ambush").win < place_odds(known, 0, "bandit_ambush").win


def test_hits_on_the_table_are_counted():
    scene = Scene().give("healing_potion#1").set(hearts=2).fight("orc_lair", 1).do("attack", 4, 1)
    assert fight_odds(scene.match.view(0)).win > 6 / 7
    scene.do("done").do("done", 6)
    assert scene.match.view(0).fight.moment == "under_attack"
    assert fight_odds(scene.match.view(0)).win == pytest.approx(6 / 7)


def played(scene, rule):
    """The share of fights that seat 0 wins, and the hearts that it loses on average."""
    state, wins, lost = scene.state, 0, 0
    starts = [(hero.hearts, hero.charms) for hero in state.heroes]
    table = Table(state, 0, [], Dice)
    for _ in range(FIGHTS):
        for hero, (hearts, charms) in zip(state.heroes, starts, strict=True):
            hero.hearts, hero.charms = hearts, charms
        fight = rule(table)
        decision = next(fight, None)
        while decision and decision.kind == "fight":
            try:
                decision = fight.send(decision.options[0])
            except StopIteration:
                decision = None
        wins, lost = wins + (scene.hero.hearts > 0), lost + starts[0][0] - scene.hero.hearts
    return wins / FIGHTS, lost / FIGHTS


def agree(odds, win, lost):
    """Within three standard errors."""
    assert win == pytest.approx(odds.win, abs=3 * sqrt(odds.win * odds.die / FIGHTS))
    assert lost == pytest.approx(odds.hearts_lost, abs=3 * 1.8 / sqrt(FIGHTS))


@pytest.mark.parametrize(
    ("foe", "cards", "charms"),
    [
        ("moss_troll", ("rapier", "chain_mail#1"), Charms()),
        ("twin_gargoyles", ("greatsword", "kite_shield"), Charms(ward=2)),
        ("minotaur", ("war_hammer",), Charms(hex=1)),
        ("basilisk", ("halberd", "plate_armour", "buckler#1"), Charms(dice=2)),
        ("ember_dragon", ("rapier", "dwarven_whetstone", "chain_mail#1"), Charms(boosts=(2, 2))),
    ],
)
def test_the_odds_agree_with_fights_played_by_the_rules(foe, cards, charms):
    scene = Scene().give(*cards).set(hearts=4, charms=charms)
    odds = foe_odds(hero_view(scene.hero), foe, FOES[foe].number)
    agree(odds, *played(scene, lambda table: fight_foes(table, scene.hero, foe, FOES[foe].number)))


def test_the_odds_of_a_duel_agree_too_and_are_the_same_from_both_sides():
    scene = Scene(duels=True).give("chain_mail#1").give("hand_axe", seat=1).set(hearts=4).set(1, hearts=4)
    odds = duel_odds(*view_of(scene.state, 0).heroes)
    agree(odds, *played(scene, lambda table: duel(table, scene.hero, scene.rival)))
    view = Scene(duels=True).give("hand_axe", seat=1).begin().do("duel:1").match.view(0)
    assert fight_odds(view, 0).win + fight_odds(view, 1).win == pytest.approx(1)
