"""Tremendous monsters, Demons and the Imp against hirelings."""

import pytest

from engine.realm.events import Cursed, HorseKilled, Rolled, Seized
from tests.engine.realm.combat.fight import DEMON, IMP, T_SPIDER, WOLF, Fight

T_TROLL, T_SERPENT, OCTOPUS = "tremendous_troll#1", "tremendous_serpent#1", "octopus#1"


def held_knight(*monsters):
    """The Troll's Heavy blow (time 4) undercuts the warhorse (time 5) without killing it."""
    fight = Fight("amazon", T_TROLL, *monsters, hidden=True).hire("amazon", "o2")
    return fight.hire("amazon", "r1", hidden=True).bait(T_TROLL, "o2")


def test_a_monster_that_hits_a_horse_holds_the_rider_on_its_own_sheet():
    """8.4.7d.3, 8.6.1, 8.6.2."""
    fight = held_knight().resolve()
    assert (fight.told(Seized, "monster", "who"), fight.attackers(T_TROLL)) == ([(T_TROLL, "o2")], {"o2"})
    assert not fight.to("lure").offered("lure")


def test_its_next_hit_kills_rider_and_horse_and_it_lets_go():
    """8.4.7c, 8.4.7d.3, 8.7.7."""
    fight = held_knight().resolve().resolve()
    assert (fight.is_dead("o2"), fight.battle.dark, fight["amazon"].notoriety) == (True, (), -12)


def test_others_may_attack_the_monster_but_not_the_native_it_holds():
    """8.3.6a.8, 8.6.2."""
    fight = held_knight().resolve().to("deploy")
    assert fight.refusal("r1", "o2") == "held-by-monster"
    assert fight.deploy("r1", T_TROLL).to("melee").sheet(T_TROLL).target == "o2"


def test_a_monster_with_only_a_held_native_in_sight_stays_unassigned():
    """8.3.5b, 8.6.2."""
    fight = held_knight(WOLF).to("aim").choose(f"aim:{T_TROLL}").resolve()
    fight.to("lure").choose("done")
    assert (fight.decision.kind, list(fight.battle.sheets)) == ("deploy", [T_TROLL])


def test_every_monster_that_holds_a_native_goes_on_attacking_him():
    """8.3.6a.8, 8.4.7d.1: though one is attacked and then left alone, he lies on one sheet only."""
    fight = Fight("amazon captain", T_SERPENT, OCTOPUS, hidden=True).hire("amazon", "o2")
    fight.hire("amazon", "r6", "r7", hidden=True).hire("captain", "s1", hidden=True).resolve()
    assert fight.attackers("o2") == {T_SERPENT, OCTOPUS}
    fight.deploy("r6", T_SERPENT).deploy("r7", OCTOPUS).deploy("s1", "r6").to("melee")
    assert (fight.attackers("o2"), fight.attackers(OCTOPUS)) == (set(), {"r7", "o2"})
    fight.resolve()
    assert {hit.attacker for hit in fight.hits()[2:] if hit.target == "o2"} == {T_SERPENT, OCTOPUS}


def held_amazon():
    fight = Fight("amazon captain", T_SPIDER).hire("amazon", "r7").hire("captain", "s1")
    return fight.give("amazon", "warhorse_t3_t5#1").lure("amazon").stand()


def test_a_monster_attacked_while_it_holds_a_character_keeps_to_him():
    """8.3.6a.8, 8.4.7d.2: he cannot run or ride, though it has left his sheet."""
    fight = held_amazon().deploy("r7", T_SPIDER)
    assert fight.to("encounter", "amazon").refusal("MOVE M3*", "road:crag.6") == "held"
    assert fight.to("melee", "amazon").refusal("warhorse_t3_t5#1.gallop", "maneuver:swing") == "held"
    assert fight.sheet(T_SPIDER).target is None
    assert fight.resolve().outcomes()[-1] == (T_SPIDER, "amazon", "killed")


def test_a_held_character_cannot_charge():
    """8.3.6b.1."""
    assert held_amazon().to("deploy", "amazon").refusal("MOVE M4", "captain") == "held"


def test_the_monster_returns_when_its_attackers_are_drawn_off():
    """8.3.6a.8."""
    fight = held_amazon().deploy("r7", T_SPIDER).deploy("s1", "r7")
    assert (fight.attackers("amazon"), fight.attackers("r7")) == ({T_SPIDER}, {"s1"})


def pit(row, hireling, fight=None):
    fight = (fight or Fight("amazon", DEMON, hidden=True)).hire("amazon", hireling)
    return fight.bait(DEMON, hireling).place(smash=hireling).resolve(row, row)


def test_the_pit_carries_a_rider_away_past_horse_and_armor():
    """8.4.7b.1, 8.4.7b.3."""
    fight = pit(2, "o3")
    assert (fight.told(Rolled, "who"), fight.is_dead("o3"), fight.is_dead("amazon")) == (["o3"], True, False)


def test_the_chasm_spares_hidden_hirelings():
    """8.4.7b.1, and the first result of the Power of the Pit."""
    fight = pit(1, "o3", Fight("amazon", DEMON, hidden=True).hire("amazon", "r7", "rhq", hidden=True))
    names = ("o3", DEMON, "r7", "rhq", "amazon")
    assert [name for name in names if fight.is_dead(name)] == ["o3", DEMON]


def test_terror_kills_light_and_medium_natives_and_horses_hidden_or_not():
    """8.4.7b.1, and the third result of the Power of the Pit."""
    fight = Fight("white_knight", DEMON, hidden=True).hire("white_knight", "r1", "r7", "l1", hidden=True)
    fight.give("white_knight", "pony_m3_m4#1", "workhorse_h6_h7#1", active=False).hire("white_knight", "o3")
    fight.bait(DEMON, "o3").place(smash="o3").resolve(3, 3)
    assert [name for name in ("o3", "r1", "r7", "l1") if fight.is_dead(name)] == ["r7", "l1"]
    assert set(fight.told(HorseKilled, "horse")) == {"horse#l1", "pony_m3_m4#1"}


@pytest.mark.parametrize("row", [4, 5, 6])
def test_the_lesser_results_leave_a_native_unharmed_but_held(row):
    """8.4.7b.1, 8.4.7c, and the second note to the Power of the Pit."""
    fight = pit(row, "phq")
    assert (fight.is_dead("phq"), dict(fight.battle.grips)) == (False, {DEMON: "phq"})


@pytest.mark.parametrize("hireling", ["rhq", "r7"])
def test_hirelings_ignore_the_imps_curse(hireling):
    """4.6.8a.1, 8.4.7b.2."""
    fight = Fight("amazon", IMP).hire("amazon", hireling).bait(IMP, hireling).place(smash=hireling).resolve()
    assert (fight.outcomes(), fight.events(Cursed)) == ([(IMP, hireling, "spell")], [])
