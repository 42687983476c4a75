"""10.A.1, 10.A.2, 10.B.2-5, 10.C.4: the smaller optional rules of combat."""

import pytest

from engine.realm import events as e
from engine.realm.combat.blows import Blow, Guard, impact
from engine.realm.content import bounty_of
from engine.realm.terms import ChitState, Lane, Weight
from tests.engine.realm.combat.fight import (
    CLUB,
    DEMON,
    GIANT,
    HEAD,
    HERE,
    IMP,
    OGRE,
    OTHER_WOLF,
    T_DRAGON,
    TROLL,
    WOLF,
    Fight,
)
from tests.engine.realm.magic.duel import Duel
from tests.engine.realm.variants.combat_rules import rolls, under

SOLDIERS = ("shq", "s1", "s2", "s3")
PEACEABLE = (4, 4)


# 10.A.1


def test_harm_equal_to_his_vulnerability_is_as_many_wounds_as_the_higher_die():
    """10.A.1: a Heavy Troll does Medium harm, which would kill the Amazon."""
    fight = under(Fight("amazon", TROLL).equip(), "serious_wounds").stand(2, 4)
    assert fight.outcomes() == [(TROLL, "amazon", "serious")]
    assert fight.wounds() == 4


def test_greater_harm_still_kills():
    """10.A.1."""
    assert under(Fight("amazon", OGRE).equip(), "serious_wounds").stand().is_dead("amazon")


@pytest.mark.parametrize(("stars", "outcome"), [(0, "serious"), (1, "killed")])
def test_harm_beyond_tremendous_kills_someone_berserk(stars, outcome):
    """10.A.1, 8.4.9e.2: a star adds a level, so that the harm is not exactly his vulnerability."""
    blow = Blow("dwarf", "berserker", Lane.THRUST, 4, 5, Weight.T, stars)
    assert impact(blow, Guard(Weight.T, worn=(), hardy=True)).outcome == outcome


@pytest.mark.parametrize(
    ("held", "around", "dice", "wounds"), [(["lucky_charm"], [], (2,), 2), ([], ["cloven_hoof"], (2, 3), 4)]
)
def test_a_serious_wound_is_modified_like_any_roll(held, around, dice, wounds):
    """10.A.1."""
    assert (
        under(Duel("amazon", TROLL).equip().radiate(HERE, *around).give("amazon", *held), "serious_wounds")
        .stand(*dice)
        .wounds()
        == wounds
    )


def test_a_serious_wound_kills_someone_with_too_few_chits():
    """10.A.1, 4.2.5b."""
    fight = under(Fight("amazon", TROLL).equip(), "serious_wounds")
    fight["amazon"].chits |= dict.fromkeys(list(fight["amazon"].chits)[3:], ChitState.WOUNDED)
    assert fight.stand(3, 1).told(e.Died, "cause") == ["wounds"]


# 10.A.2


@pytest.mark.parametrize(
    ("targets", "dice", "hidden"),
    [(WOLF, (4, 2), True), (WOLF, (6, 1), False), (f"{WOLF} {OTHER_WOLF}", (), False)],
)
def test_a_spell_on_one_target_may_leave_its_caster_hidden(targets, dice, hidden):
    """10.A.2, the example."""
    duel = under(Duel("sorceror", WOLF, OTHER_WOLF, hidden=True), "ambushes")
    duel.cast(f"sorceror fiery_blast IV4* {targets}", dice=dice)
    assert (duel["sorceror"].hidden, duel.dice) == (hidden, [])


def test_a_spell_on_himself_may_too():
    """10.A.2."""
    duel = under(Duel("witch", WOLF, hidden=True), "ambushes")
    assert duel.cast("witch prophecy II3* witch", dice=(1, 5))["witch"].hidden


@pytest.mark.parametrize(("dice", "hidden"), [((5, 5), True), ((2, 6), False)])
def test_a_bowman_rolls_to_stay_hidden(dice, hidden):
    """10.A.2."""
    fight = under(Fight("elf", WOLF, hidden=True), "ambushes").roll(*dice).aim(WOLF)
    assert (fight["elf"].hidden, fight.dice) == (hidden, [])


def test_a_swordsman_and_a_hired_archer_are_always_seen():
    """10.A.2."""
    fight = under(Fight("amazon", WOLF, hidden=True).hire("amazon", "w1", hidden=True), "ambushes")
    fight.deploy("w1", WOLF).aim(WOLF)
    assert not (fight["amazon"].hidden or fight.state.figure("w1").hidden or rolls(fight, "hide"))


# 10.B.2


def test_monsters_start_dark_side_up_against_anyone_in_sight():
    """10.B.2: a club does, and its Tremendous owner does not."""
    fight = under(Fight("amazon elf", WOLF, GIANT, hidden="elf"), "alerted_monsters").to("lure")
    assert set(fight.battle.dark) == {WOLF, CLUB}


@pytest.mark.parametrize(("hidden", "dark"), [(True, ()), (False, (WOLF,))])
def test_a_hireling_in_sight_alerts_them_but_does_not_turn_himself(hidden, dark):
    """10.B.2."""
    fight = Fight("amazon", WOLF, hidden=True).hire("amazon", "r1", hidden=hidden)
    assert under(fight, "alerted_monsters").to("lure").battle.dark == dark


def test_unhired_natives_are_alerted_too():
    """10.B.2."""
    fight = under(Fight("amazon").monsters(HERE, "s1"), "alerted_monsters").roll(*PEACEABLE).to("stance")
    assert fight.battle.dark == ("s1",)


def test_in_the_variant_a_six_turns_each_monster_whoever_is_hidden():
    """10.B.2, the variant."""
    fight = under(Fight("amazon", WOLF, OTHER_WOLF, GIANT, hidden=True), "unpredictable_monsters")
    fight.roll(1, 6, 6, 6, 5, 5).to("lure")
    (rolled,) = fight.events(e.SidesRolled)
    assert set(rolled.monsters) == {WOLF, OTHER_WOLF, CLUB}
    assert fight.battle.dark == rolled.monsters[:2]


# 10.B.3


@pytest.mark.parametrize(("dice", "harm"), [((3, 3), Weight.H), ((5, 1), Weight.L), ((6, 1), Weight.N)])
def test_a_dragons_head_is_a_missile_for_which_the_target_rolls_plain_dice(dice, harm):
    """10.B.3: neither the Amazon's aim nor a Lucky Charm counts."""
    fight = under(Fight("amazon", T_DRAGON).equip("lucky_charm"), "dragon_heads")
    fight.play(maneuver="MOVE M4 swing").resolve(*dice)
    assert [hit.harm for hit in fight.hits(HEAD)] == [harm]
    assert [(roll.who, roll.modifier) for roll in rolls(fight, "missile")] == [("amazon", 0)]


def test_fire_has_its_own_lengths():
    """10.B.3."""
    counters = under(Fight("amazon", T_DRAGON), "dragon_heads").to("melee").match.view(None).counters
    assert counters[HEAD].dark.length == 15
    assert counters["tremendous_flying_dragon_head#1"].light.length == 13
    assert CLUB not in counters


# 10.B.4


def among_soldiers(characters, *switches, hidden=""):
    fight = under(Fight(characters, hidden=hidden).monsters(HERE, *SOLDIERS), "watchful_natives", *switches)
    return fight.roll(*PEACEABLE * len(characters.split()))


def test_watchful_natives_strike_back_in_the_same_round():
    """10.B.4.2, 10.B.4.6, 10.B.4.7."""
    fight = among_soldiers("berserker").pick_fight().aim("s1")
    assert fight.attackers("berserker") == set(SOLDIERS)
    assert fight.battle.battling == {"berserker": ("soldiers",)}
    assert not fight.to("melee").offered("target")


@pytest.mark.parametrize(("target", "roused"), [("s2", {"s1", "s2", "s3"}), ("shq", set())])
def test_only_some_of_a_group_may_be_watchful(target, roused):
    """10.B.4.1, 10.B.4.5, the example."""
    fight = among_soldiers("berserker amazon captain")
    fight.pick_fight("berserker").to("lure", "berserker").choose("lure:shq")
    fight.to("lure", "amazon").choose("lure:s1", "lure:s2", "lure:s3").run("MOVE M3*", "amazon")
    assert set(fight.battle.watchful) == {"s1", "s2", "s3"}
    assert fight.aim(target, "captain").attackers("captain") == roused


def test_they_answer_a_deployment_once_it_is_finished():
    """10.B.4.3."""
    fight = among_soldiers("amazon").hire("amazon", "r1", "r2").pick_fight()
    assert not fight.deploy("r1", "s1").attackers("amazon")
    fight.deploy("r2", "s2").to("encounter")
    assert (fight.attackers("amazon"), fight.attackers("s1")) == ({"shq", "s3"}, {"r1"})


def test_they_go_for_the_hirelings_of_someone_hidden():
    """10.B.4.4."""
    fight = among_soldiers("amazon", hidden=True).hire("amazon", "r1").pick_fight().deploy("r1", "s1")
    assert fight.to("encounter").attackers("r1") == set(SOLDIERS)


def test_an_ambush_leaves_them_watching():
    """10.B.4.2, 10.B.4.4."""
    fight = among_soldiers("elf", "ambushes", hidden=True).pick_fight().roll(1, 1).aim("s1")
    assert (fight.attackers("elf"), set(fight.battle.watchful)) == (set(), set(SOLDIERS))


def test_a_spell_in_a_quiet_round_rouses_them():
    """10.B.4.2, 8.4.2d.7."""
    duel = under(Duel("witch").monsters(HERE, *SOLDIERS), "watchful_natives").roll(*PEACEABLE)
    duel.cast("witch poison VIII4* s1")
    assert (duel.decision.kind, duel.attackers("witch")) == ("melee", set(SOLDIERS))


def test_monsters_are_never_watchful():
    """10.B.4.1."""
    fight = under(Fight("amazon", WOLF, OTHER_WOLF, hidden=True), "watchful_natives").aim(WOLF)
    assert not fight.attackers("amazon")


# 10.B.5


@pytest.mark.parametrize("order", ["lure:s3:s1", "deploy:s1:s3"])
def test_setting_a_native_on_his_own_group_is_treachery(order):
    """10.B.5.1-3, 8.4.2g."""
    fight = Fight("amazon").monsters(HERE, "s3").hire("amazon", "s1", "s2", "r1")
    under(fight, "extended_treachery").roll(*PEACEABLE).pick_fight().to(order.partition(":")[0])
    assert fight.decision.option(order).detail("treachery")
    fight.choose(order)
    assert fight.state.hirelings_of("amazon") == ["r1"]
    assert (fight["amazon"].fame, fight["amazon"].notoriety) == (-bounty_of("s1") - bounty_of("s2"), 0)
    assert fight.battle.battling == {"amazon": ("soldiers",)}
    assert not (fight.attackers("s1") or fight.attackers("s3"))


def test_another_group_is_fair_game():
    """10.B.5.1."""
    fight = under(Fight("amazon").monsters(HERE, "s3").hire("amazon", "r1"), "extended_treachery")
    assert fight.roll(*PEACEABLE).pick_fight().deploy("r1", "s3").attackers("s3") == {"r1"}


# 10.C.4


def pit_at(monster):
    duel = under(Duel("witch_king", monster, hidden=True), "power_of_the_pit")
    return duel.cast(f"witch_king power_of_the_pit V3* {monster}")


def test_the_pit_must_hit_and_then_passes_armor_by():
    """10.C.4.3: time 3 undercuts a Heavy Troll, and a 2 carries it away."""
    duel = pit_at(TROLL)
    assert not rolls(duel, "power_of_the_pit")
    duel.play(attack="spell smash").resolve(2, 1)
    assert duel.is_dead(TROLL)
    assert [roll.who for roll in rolls(duel, "power_of_the_pit")] == ["witch_king"]


def test_the_pit_that_misses_does_nothing():
    """10.C.4.3: time 3 does not undercut a Wolf."""
    duel = pit_at(WOLF).play(attack="spell smash").resolve()
    assert duel.told(e.Missed, "attacker") == ["witch_king"]
    assert not (duel.is_dead(WOLF) or duel.state.castings)


@pytest.mark.parametrize(("monster", "cancelled"), [(DEMON, True), (IMP, False)])
def test_a_demon_cancels_the_slower_spell_of_its_target(monster, cancelled):
    """10.C.4.1-2: both cast at time 2."""
    duel = under(Duel("witch_king", monster), "power_of_the_pit")
    chit = "IV4*" if cancelled else "V2*"
    spell = "fiery_blast" if cancelled else "power_of_the_pit"
    duel.cast(f"witch_king {spell} {chit} {monster}")
    assert ("interrupted" in duel.told(e.SpellEnded, "reason")) == cancelled


@pytest.mark.parametrize(("monster", "silenced"), [("winged_demon#1", True), (DEMON, False)])
def test_a_faster_spell_on_a_demon_cancels_its_own(monster, silenced):
    """10.C.4.2: the Winged Demon casts at time 3, and the Demon at 2. A tie cancels neither."""
    duel = under(Duel("witch_king", monster), "power_of_the_pit")
    duel.cast(f"witch_king power_of_the_pit V2* {monster}").strict = False
    assert duel.battle.forestalled == (monster,) * silenced
    assert duel.battle.fighters["witch_king"].play.attack == "spell"
    assert bool(duel.play().resolve(6, 6).hits(monster)) != silenced
