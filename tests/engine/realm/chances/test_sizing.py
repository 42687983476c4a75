"""The best play, and the estimate of a whole fight."""

import pytest

from engine.realm.chances.plays import best_play
from engine.realm.chances.rounds import round_chances
from engine.realm.chances.sizing import size_up, spare_first
from engine.realm.odds import attacker_chances
from tests.engine.realm.combat.fight import BAT, GIANT, HERE, OGRE, T_DRAGON, TROLL, WOLF, Fight
from tests.engine.realm.magic.wizardry import Wizardry
from tests.engine.realm.scene import face_of

GOBLINS = [f"goblin_with_axe#{number}" for number in range(1, 7)]


def best(fight):
    return best_play(fight.match.view(fight.decision.seat), fight.decision)


def sized(who, *foes, **options):
    return size_up(Fight(who, *foes).birdsong().match.view(0), who, foes, **options)


@pytest.mark.parametrize("foes", [GOBLINS, [GIANT, WOLF, BAT]])
def test_its_options_lead_from_any_draft_to_the_play_that_it_describes(foes):
    fight = Fight("amazon", *foes).play(attack="FIGHT H4** smash", maneuver="MOVE M4 thrust", shield="smash")
    found = best(fight)
    fight.choose(*found.options)
    assert best(fight).options == ()
    assert round_chances(fight.match.view(0), "amazon") == found.chances


def test_it_meets_its_target_in_its_own_lane_and_so_cannot_die():
    """8.4.9a: a Wolf that intercepts him is intercepted too, and his longer sword kills it first."""
    found = best(Fight("swordsman", WOLF).to("melee"))
    assert found.play.attack_lane is found.play.maneuver_lane
    assert found.chances.die == 0
    assert found.chances.kill > 0.33


def test_it_undercuts_when_it_can():
    """8.4.8: a time of 3 beats both of an Ogre's moves."""
    assert best(Fight("amazon", OGRE).to("melee")).chances.kill == 1


def test_a_sure_kill_is_a_sure_win():
    sizing = sized("amazon", OGRE)
    assert (sizing.win, sizing.die, sizing.notoriety) == (1, 0, 2)


def test_what_cannot_be_hurt_is_run_from():
    """8.4.9e, 8.3.7a: Medium harm does nothing to a Troll, and a time of 3 outruns its 4."""
    sizing = sized("amazon", TROLL)
    assert (sizing.win, sizing.can_hurt, sizing.key) == (0, (), "armor-too-thick")
    assert (sizing.opening, face_of(sizing.piece)) == ("run", "MOVE M3*")


def test_a_grip_that_he_can_neither_break_nor_flee_is_death_in_the_end():
    """8.4.7c-d: the Dragon and its head each lie in one lane, so they seize her two times in three."""
    sizing = sized("amazon", T_DRAGON)
    assert (sizing.die, sizing.flee) == pytest.approx((2 / 3, 1 / 3), abs=0.02)


def test_from_hiding_the_first_round_is_free():
    """8.3.5a: the Berserker's time of 4 undercuts the Dragon's 6 before its head can answer."""
    assert sized("berserker", T_DRAGON, hidden=True).win == 1
    assert sized("berserker", T_DRAGON).die > 0.5


def test_it_goes_on_from_the_middle_of_a_battle():
    """8.4.7d.2: once held, he cannot run."""
    fight = Fight("amazon", GIANT)
    assert size_up(fight.to("encounter").match.view(0), "amazon", [GIANT]).can_run
    sizing = size_up(fight.stand().to("melee").match.view(0), "amazon", [GIANT])
    assert (sizing.can_run, sizing.die) == (False, pytest.approx(1, abs=0.01))


def test_an_attack_spell_counts_only_with_its_colour():
    """8.3.9b.3: his dagger cannot kill a Troll, and Fiery Blast can."""
    hurt = []
    for colours in (), ("MAGIC IV5*",):
        scene = Wizardry("sorceror").at(HERE).monsters(HERE, TROLL).teach("sorceror", "fiery_blast")
        hurt.append(size_up(scene.colour("sorceror", *colours).birdsong().match.view(0), "sorceror", [TROLL]))
    assert [sizing.can_hurt for sizing in hurt] == [(), (TROLL,)]
    assert hurt[1].win > 0


def test_the_one_chit_that_wields_her_weapon_is_spared_last():
    """8.4.5f.3: only her Heavy chit can swing a Great Sword."""
    view = Fight("amazon").equip("great_sword#1").birdsong().match.view(0)
    order = [face_of(chit) for chit in spare_first(view, "amazon")]
    assert order[-1] == "FIGHT H4**"


def test_the_highest_roll_draws_the_attacker():
    """8.3.5a.2: one die beats the higher of two in 55 ways of 216, ties in 36, and ties are rolled again."""
    assert attacker_chances([(1, 0), (2, 0)]) == pytest.approx([55 / 180, 125 / 180])
    assert sum(attacker_chances([(1, 0), (2, 0), (2, 0), (2, 1)])) == pytest.approx(1)
