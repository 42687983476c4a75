"""The chances of a round under the optional rules, against the engine played for every fall of its dice."""

import pytest

from engine.realm.chances.sizing import size_up
from engine.realm.terms import ChitState
from tests.engine.realm.chances.test_rounds import assert_exact, chances_of
from tests.engine.realm.combat.fight import (
    GHOST,
    HERE,
    OGRE,
    T_DRAGON,
    TROLL,
    WINGED_DEMON,
    WOLF,
    Fight,
)
from tests.engine.realm.magic.duel import Duel
from tests.engine.realm.variants.combat_rules import under


def test_serious_wounds():
    """10.A.1."""
    fight = under(Fight("amazon", TROLL).equip("short_sword#1"), "serious_wounds")
    fight["amazon"].chits |= dict.fromkeys(list(fight["amazon"].chits)[5:], ChitState.WOUNDED)
    assert_exact(fight.play(maneuver="MOVE M4 swing"), "wound", "die")


@pytest.mark.parametrize("more", [(), ("optional_combat",)])
def test_dragon_fire(more):
    """10.B.3, 10.D.3.5."""
    fight = under(Fight("amazon", T_DRAGON), "dragon_heads", *more)
    assert_exact(fight.play(maneuver="MOVE M4 swing", shield="swing"), "wound", "die", "gripped")


def test_fumbles_on_both_sides():
    """10.D.3.4."""
    fight = under(Fight("amazon", GHOST), "optional_combat")
    assert_exact(fight.play(attack="FIGHT M3** thrust", maneuver="MOVE M4 swing"), "kill", "armor")


@pytest.mark.parametrize(("mark", "figure"), [("rider", "kill"), ("horse", "unhorse")])
def test_a_rider_or_his_horse(mark, figure):
    """10.D.3.3, 10.D.3.4.2."""
    fight = under(Fight("berserker").monsters(HERE, "l1"), "optional_combat").roll(4, 4).pick_fight()
    assert_exact(fight.aim("l1").choose(f"{mark}:l1").play(attack="FIGHT H4* swing"), figure)


def test_a_volley_from_hiding_by_hand():
    """10.D.3.4: each of the two is reckoned as it would be alone."""

    def kills(*targets):
        duel = under(Duel("sorceror", WOLF, OGRE, hidden=True), "optional_combat")
        duel.cast(f"sorceror fiery_blast IV4* {' '.join(targets)}").play()
        if len(targets) == 1:
            assert_exact(duel, "kill")
        return chances_of(duel).kills

    assert kills(WOLF, OGRE) == pytest.approx(kills(WOLF) | kills(OGRE))


def test_the_pit_as_an_attack_on_a_demon_that_it_has_silenced():
    """10.C.4."""
    duel = under(Duel("witch_king", WINGED_DEMON), "power_of_the_pit")
    assert_exact(duel.cast(f"witch_king power_of_the_pit V2* {WINGED_DEMON}").play(), "kill", "die")


def sized(fight, foes, *switches):
    return size_up(under(fight, *switches).to("lure").match.view(0), fight.names[0], foes, stand=True)


def test_an_ambush_makes_a_whole_fight_safer():
    """10.A.2."""
    foes = (OGRE, WOLF, GHOST)
    plain, ambushing = (sized(Fight("elf", *foes, hidden=True), foes, *on) for on in ((), ("ambushes",)))
    assert ambushing.die < plain.die


def test_a_getaway_is_a_matter_of_chance():
    """10.D.3.1.1: time 3 against 3 with two attackers is +2."""
    assert sized(Fight("amazon", WOLF, OGRE), (WOLF, OGRE), "optional_combat").escape == pytest.approx(
        16 / 36
    )
