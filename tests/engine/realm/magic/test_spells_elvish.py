"""The List of Spells, type III."""

import pytest

from engine.realm import events as ev
from tests.engine.realm.combat.fight import CLUB, GIANT, HERE, OGRE, TROLL, WOLF
from tests.engine.realm.magic.duel import Duel


def test_elven_grace_sets_move_times_by_strength_and_spares_fight_and_duck():
    duel = Duel("elf dwarf").cast("elf elven_grace III3* dwarf")
    faces = ("MOVE H6", "MOVE T6*", "DUCK T3*", "FIGHT H6")
    assert [duel.values("dwarf", face).time for face in faces] == [3, 4, 3, 6]
    assert duel.morning().values("dwarf", "MOVE H6").time == 6


def test_elven_grace_quickens_this_rounds_maneuver():
    """4.6.10a: the Bat's attack at time 2 does not undercut a Medium chit."""
    duel = Duel("elf", "giant_bat#1").cast("elf elven_grace III3* elf")
    duel.play(maneuver="MOVE M4 smash").resolve()
    assert duel.told(ev.Missed, "target") == ["elf"]


@pytest.mark.parametrize(("monster", "time"), [(WOLF, 2), (TROLL, 3), (GIANT, 4)])
def test_elven_grace_sets_both_sides_of_a_monster_by_its_size(monster, time):
    duel = Duel("elf", monster, hidden=True).cast(f"elf elven_grace III3* {monster}")
    counter = duel.match.view(None).counter(monster)
    assert (counter.light.move, counter.dark.move) == (time, time)


@pytest.mark.parametrize(("card", "time"), [("belt_of_strength", 1), ("garb_of_speed", 4)])
def test_elven_grace_ignores_the_belt_and_yields_to_the_garb(card, time):
    """Elven Grace 1, 2."""
    duel = Duel("elf").give("elf", card).cast("elf elven_grace III3* elf")
    assert duel.values("elf", "MOVE L3*").time == time


def test_faerie_lights_retypes_chits_that_can_be_retyped_again():
    """4.6.10c.2: from III to II, and on to IV."""
    duel = Duel("elf").teach("elf", "witchs_brew")
    chits = [duel.chit("elf", f"MAGIC {face}") for face in ("III2*", "III4*", "VII3*")]
    duel.cast(f"elf faerie_lights III3* {' '.join(chits)}").cast(f"elf witchs_brew III4* {chits[0]}")
    view = duel.morning().match.view(None).individuals["elf"]
    assert [view.values_of(chit).magic_type for chit in chits] == ["IV", "II", "VI"]


@pytest.mark.parametrize(("target", "modifiers"), [("amazon", [0, 1]), ("crag", [1, 1])])
def test_illusion_adds_one_to_searches_and_to_nothing_else(target, modifiers):
    duel = Duel("elf amazon").cast(f"elf illusion III3* {target}")
    duel.tomorrow(*[5] * 6, elf=["search"], amazon=["search", "hide"])
    duel.answer(f"locate:{HERE}", f"locate:{HERE}")
    assert duel.rolls("locate", "modifier") == modifiers and duel.rolls("hide", "modifier") == [0]


@pytest.mark.parametrize("target", ["elf", "crag"])
@pytest.mark.parametrize(("die", "end"), [(1, "crag.1"), (5, "crag.5")])
def test_lost_moves_him_by_the_dice_even_along_a_secret_passage(target, die, end):
    """Lost table 1a, 3: the climb takes his second Move."""
    duel = Duel("elf").cast(f"elf lost III3* {target}").tomorrow(die, 1, elf=["crag.6", "crag.6"])
    assert duel["elf"].place == end and not duel["elf"].discoveries


def test_lost_cancels_a_move_with_no_such_clearing_or_no_second_move_for_a_climb():
    """Lost table 2, 3."""
    duel = Duel("elf").cast("elf lost III3* elf").tomorrow(2, 2, 1, 1, elf=["crag.6", "crag.6"])
    assert duel["elf"].place == HERE and len(duel.rolls("lost", "total")) == 2


def test_lost_does_not_affect_running_away():
    """Lost 1."""
    duel = Duel("elf").cast("elf lost III3* elf").run("MOVE M4").tomorrow(elf=["crag.6", "crag.6"])
    assert duel["elf"].place == "crag.6"


def test_persuade_calls_off_all_the_giants_and_they_hire_as_friendly():
    """8.4.4b, 7.7.5a."""
    duel = Duel("elf", GIANT, "giant#2").cast("elf persuade III3* giants")
    assert not duel.attackers("elf") and CLUB not in duel.told(ev.Hit, "attacker")
    duel["elf"].gold = 50
    duel.tomorrow(3, 3, elf=["hire"]).answer("hire:giants", "done")
    assert not duel.events(ev.Blocked) and duel.rolls("meeting", "column") == ["friendly"]


def test_persuade_leaves_them_hostile_to_everyone_else():
    """8.4.4b."""
    duel = Duel("elf amazon", OGRE, hidden="elf").cast("elf persuade III3* ogres")
    assert duel.attackers("amazon") == {OGRE}


def test_persuade_keeps_natives_from_battling_him():
    """8.4.2d.7 sets them battling, but the spell overrules it."""
    duel = Duel("elf", "r6", "r7").roll(2, 2).cast("elf persuade III3* rogues").morning()
    assert duel.casting("persuade").targets == ["r6", "r7"] and not duel.events(ev.Assigned)


def test_see_hidden_signs_is_an_extra_search():
    duel = Duel("elf").cast("elf see_hidden_signs III3* elf")
    assert not duel.can_record(*["blank"] * 4, "rest")
    duel.tomorrow(5, 5, elf=[*["blank"] * 4, "search"]).answer(f"locate:{HERE}")
    assert duel.rolls("locate", "who") == ["elf"]
