"""8.4.7d.4: no grip goes on for ever."""

from engine.realm import events as ev
from tests.engine.realm.combat.fight import DEMON, T_SPIDER, Fight
from tests.engine.realm.magic.duel import Duel


def held(name, *gear):
    fight = Fight(name, T_SPIDER).equip(*gear, "elusive_cloak", "ointment_of_steel").stand()
    assert fight.battle.grips == {T_SPIDER: name}
    return fight


def slip(fight, maneuver, attack=None):
    """The Spider's grip thrusts at time 5, and the Cloak shifts him out of its way."""
    fight.play(attack=attack, maneuver=f"{maneuver} thrust").resolve().choose("maneuver:smash")
    return fight.settle()


def test_he_tires_in_the_third_round_of_slipping_a_grip_that_nobody_can_end():
    """8.4.7d.4."""
    fight = held("druid")
    for _ in range(2):
        assert not slip(fight, "MOVE L4").is_dead("druid")
    assert slip(fight, "MOVE L4").told(ev.Died, "cause", "killer") == [("grip", T_SPIDER)]


def test_an_attack_that_could_kill_the_monster_starts_the_count_anew():
    fight = held("berserker", "great_axe#1")
    for attack in (None, None, "FIGHT H5 swing", None, None):
        slip(fight, "MOVE H5*", attack)
    assert not fight.is_dead("berserker")


def test_a_demon_lets_go_when_a_pentangle_that_was_nullified_works_again():
    """8.4.4e, 8.3.9c.5: here the artifact that cast it has found an owner."""
    duel = Duel("amazon", DEMON).pile("crag.1", "blasted_jewel")
    duel.bewitch("amazon", "pentangle", "blasted_jewel", "amazon").stand(5, 5)
    assert duel.battle.grips == {DEMON: "amazon"}
    duel.give("amazon", "blasted_jewel").stand().morning()
    assert not duel.is_dead("amazon")
