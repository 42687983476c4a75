"""Cuerpo a cuerpo; Daño y efectos; Escudos."""

import pytest

from engine.dungeon.combat import arms, damage, odds, upkeep
from engine.dungeon.combat.events import Blocked, Broke
from engine.dungeon.effects import asking, deeds
from engine.dungeon.effects.terms import Condition
from engine.dungeon.effects.vocabulary import Harm
from engine.dungeon.items import gear
from engine.dungeon.terms import DoorState, Light, Side
from tests.engine.dungeon.combat.arena import EAST, HIT, MISS, WEST, Arena, named, wounding

SWORD = {"hands": ("broadsword",)}
SHIELDED = {"hands": ("broadsword", "shield"), "agility": 5}


def foreseen(arena, weapon="broadsword"):
    return odds.forecast(arena.ready().state, arena.me, weapon, arena.foe)


@pytest.mark.parametrize(("dice", "count"), [((5, 4), 4), ((6, 4), 5), ((6, 6), 6)])
def test_strength_the_weapon_and_each_critical_give_damage_dice(dice, count):
    arena = Arena().pair({**SWORD, "strength": 3})
    assert arena.play(arena.me, "attack", *dice, 2, 2, *wounding(2, count)).foe.wounds == 2


def test_an_axe_hits_at_minus_one_and_pierces_armour():
    found = foreseen(Arena().pair({"hands": ("axe",)}, {"natural_armour": 4}), "axe")
    assert (named(found.terms), found.count, found.needs) == ({"axe": -1}, 5, 3)


def test_the_unarmed_strike_at_minus_one_against_better_armour_and_so_do_archers():
    arena = Arena().pair({"hands": ("longbow",)})
    assert arena.can(arena.me, "attack") == [f"attack:unarmed:{arena.foe.id}"]
    found = foreseen(arena, "unarmed")
    assert (named(found.terms), found.count, found.needs) == ({"unarmed": -1}, 4, 4)


def test_the_knight_of_the_walkthrough_kills_an_orc_through_its_shield():
    arena = Arena().pair(
        {"hands": ("bastard_sword",), "melee": 5},
        {**SHIELDED, "melee": 3, "natural_armour": 4, "vitality": 3},
    )
    arena.play(arena.me, "attack", 3, 6, 3, 4, 3, 1, 2, 4, 5, 6, 6, 6, say=["follow:3,4"])
    assert (arena.rolled("melee").total, arena.rolled("block").target, arena.rolled("damage").hits) == (
        14,
        6,
        5,
    )
    assert (arena.foe.here, arena.me.square, arena.state.achievements) == (False, (3, 4), 1)


@pytest.mark.parametrize(
    ("hero", "foe", "wins"),
    [({"agility": 5}, {}, True), ({}, {}, False), (SHIELDED, {}, True), (SHIELDED, SHIELDED, False)],
)
def test_ties_go_to_agility_then_a_shield_then_the_defender(hero, foe, wins):
    arena = Arena().pair(SWORD | hero, SWORD | foe)
    assert arena.play(arena.me, "attack", 3, 4, 4, 3, *wounding(1, 5) * wins).foe.wounds == wins


def test_modifiers_for_the_rear_rough_ground_and_flight():
    arena = Arena(*["..,......."] * 6).pair(SWORD, {"facing": EAST, **SHIELDED})
    arena.foe.status.flying = True
    found = foreseen(arena)
    assert (named(found.terms), found.block) == (
        {"behind": 1, "difficult_ground": -1, "flying_target": -1},
        None,
    )


def test_an_attacker_who_came_from_the_front_is_not_behind():
    arena = Arena().pair(SWORD, {"facing": 0, "size": 1})
    arena.walk(arena.me, (3, 5))
    assert named(foreseen(arena).terms) == {}


def test_a_door_frame_a_bed_and_a_stair():
    arena = Arena("..", "..").section("next", (2, 0), ["..", ".."])
    arena.door("door", ((1, 0), (2, 0)), state=DoorState.OPEN)
    arena.me, arena.foe = arena.plain("hild", (1, 0), **SWORD), arena.brute((2, 1))
    assert named(foreseen(arena).terms) == {"cover": -1}
    arena = Arena().fixture("bed", (3, 4)).pair({"hands": ("spear",)}, apart=2)
    assert named(foreseen(arena, "spear").terms) == {"cover": -1}
    arena = Arena(*["cba......."] * 6).pair(SWORD)
    assert named(foreseen(arena).terms) == {"higher": 1}


def test_a_long_weapon_reaches_two_squares_and_is_clumsy_at_one():
    arena = Arena().pair(SWORD, apart=2)
    assert arena.can(arena.me, "attack") == []
    assert named(foreseen(Arena().pair({"hands": ("spear",)}), "spear").terms) == {"long_weapon": -1}
    arena = Arena().pair({"hands": ("spear",)}, apart=2)
    arena.play(arena.me, "attack", *HIT, *wounding(1, 5), say=["push:5,4"])
    assert (arena.foe.square, [one.kind for one in arena.asked]) == ((5, 4), ["push"])


def test_a_winner_may_push_backwards_and_follow():
    arena = Arena().pair(SWORD)
    arena.play(arena.me, "attack", *HIT, *wounding(0, 5), say=["push:4,3", "follow:3,4"])
    assert {one.id for one in arena.asked[0].options} == {"push:4,3", "push:4,4", "push:4,5", "keep"}
    assert (arena.foe.square, arena.foe.facing, arena.me.square, arena.me.act.spent) == (
        (4, 3),
        WEST,
        (3, 4),
        0,
    )


def test_a_larger_enemy_is_not_pushed():
    arena = Arena().pair(SWORD, {"size": 3})
    assert arena.play(arena.me, "attack", *HIT, *wounding(0, 5)).asked == []


def test_a_wall_behind_adds_a_die_but_a_figure_does_not():
    arena = Arena(*["...."] * 6).pair(SWORD)
    assert arena.play(arena.me, "attack", *HIT, *wounding(6, 6)).foe.wounds == 6
    arena = Arena(*["#" * 6] * 4, "......").pair(SWORD)
    arena.brute((4, 4))
    assert arena.play(arena.me, "attack", *HIT, *wounding(5, 5)).asked == []


def test_an_enemy_is_pushed_into_a_pit_only_if_there_is_nowhere_else():
    arena = Arena(*["....o."] * 6).pair(SWORD)
    arena.play(arena.me, "attack", *HIT, *wounding(0, 5), *wounding(3, 4), say=["push:4,4"])
    assert (arena.foe.wounds, arena.conditions(arena.foe)) == (3, {Condition.STUNNED})
    arena = Arena(*["....o."] * 5, "......").pair(SWORD)
    arena.play(arena.me, "attack", *HIT, *wounding(0, 5))
    assert [one.id for one in arena.asked[0].options] == ["push:4,5", "keep"]


def test_a_fumble_drops_a_heros_weapon_at_its_rivals_feet_or_breaks_it():
    arena = Arena().pair({"hands": ("axe",), "skills": ("two_attacks",)})
    arena.play(arena.me, "attack", 1, 1, 2, 3, 3)
    assert (arena.me.hands, arena.state.board.dropped[0].square, arena.can(arena.me)) == ((), (3, 4), [])
    arena = Arena().pair({"hands": ("axe",)})
    arena.play(arena.me, "attack", 1, 1, 2, 3, 2)
    assert (arena.me.items, arena.state.board.dropped, len(arena.told(Broke))) == ((), (), 1)


@pytest.mark.parametrize(("dice", "hands"), [((3, 3), ("axe",)), ((2, 3), ())])
def test_a_weapon_at_an_enemys_feet_takes_an_action_and_a_test_to_recover(dice, hands):
    arena = Arena().pair({"hands": ("axe",)})
    arena.play(arena.me, "attack", 1, 1, 2, 3, 3).wake(arena.me).play(arena.me, "take:axe", *dice)
    assert (tuple(map(gear.base_of, arena.me.hands)), arena.me.pack, arena.can(arena.me)) == (hands, (), [])


def test_a_defender_who_fumbles_loses_its_shield_but_a_creature_keeps_hold():
    arena = Arena().pair(SHIELDED, SWORD)
    arena.play(arena.foe, "attack", 2, 3, 1, 1, 3, *wounding(0, 5))
    assert arena.me.hands == ("broadsword",)
    assert arena.wake(arena.foe).play(arena.foe, "attack", 1, 1, 2, 3, 2).foe.hands == ("broadsword",)


def test_a_magic_weapon_has_a_second_chance_not_to_break():
    arena = Arena().pair({"hands": ("unknown_broadsword",)})
    assert not arena.play(arena.me, "attack", 1, 1, 2, 3, 1, 2).told(Broke)


@pytest.mark.parametrize(
    ("dice", "block", "count"), [((5, 4), (5,), 0), ((4, 6), (5,), 6), ((4, 6), (6,), 0), ((6, 6), (), 7)]
)
def test_a_shield_blocks_on_five_on_six_against_a_critical_and_never_a_double(dice, block, count):
    arena = Arena().pair(SWORD, SHIELDED)
    arena.play(arena.me, "attack", *dice, 2, 2, *block, *wounding(0, count))
    assert bool(arena.told(Blocked)) == (count == 0)


def test_an_axe_may_break_the_shield_that_blocks_it_for_a_die_of_damage():
    arena = Arena().pair({"hands": ("axe",)}, SHIELDED)
    arena.play(arena.me, "attack", *HIT, 5, 2, 5)
    assert (arena.foe.hands, arena.foe.wounds) == (("broadsword",), 1)


def test_a_shield_pushes_back_stuns_on_a_double_six_and_the_attacker_steps_up_again():
    arena = Arena().pair(SHIELDED, {"skills": ("two_attacks",)})
    arena.play(arena.foe, "attack", 2, 3, 6, 6, say=["push:4,4"])
    assert (arena.foe.square, arena.conditions(arena.foe)) == ((3, 4), {Condition.STUNNED})
    assert arena.play(arena.foe, "attack", *MISS, say=["push:4,4"]).foe.square == (4, 4)


def test_sheltering_rerolls_blocks_and_forgoes_the_next_attack_and_run():
    arena = Arena().pair(SHIELDED, SWORD)
    assert arena.play(arena.foe, "attack", *HIT, 2, 5, say=["shelter"]).told(Blocked)
    arena.wake(arena.me)
    assert (arena.can(arena.me, "attack"), asking.can_run(arena.state, arena.me)) == ([], False)
    upkeep.end_turn(arena.table, Side.HEROES)
    assert arena.wake(arena.me).can(arena.me, "attack")


@pytest.mark.parametrize(
    ("size", "leader", "effects"),
    [
        (4, False, ["prone"] * 3),
        (4, True, [None, "prone", "prone"]),
        (3, False, [None, "prone", "prone"]),
        (3, True, [None, None, "prone"]),
        (2, False, [None, None, "prone"]),
        (1, False, [None, None, "stunned"]),
    ],
)
def test_the_table_of_effects_by_size(size, leader, effects):
    arena = Arena().pair({"size": size}, {"leader": leader}, apart=3)
    assert [damage.impact(arena.me, arena.foe, criticals) for criticals in range(3)] == effects


def test_a_block_does_not_save_from_being_knocked_down():
    arena = Arena().pair(SHIELDED, {"size": 3, "hands": ("claws",)})
    arena.play(arena.foe, "attack", 6, 4, 2, 3, 6, 3)
    assert (arena.me.wounds, arena.conditions(arena.me)) == (0, {Condition.PRONE})


def harm(arena, deed, *dice):
    arena.run(deeds.do(arena.table, [deed], None, arena.me, "card:test"), *dice)
    return arena.me.wounds


def test_damage_against_another_attribute_and_a_one_never_wounds():
    assert harm(Arena().pair({"intelligence": 3}), Harm(dice=5, against="intelligence"), 1, 2, 3, 4, 6) == 3
    assert harm(Arena().pair({"intelligence": 1}), Harm(dice=2, against="intelligence"), 1, 2) == 1


def test_armour_stops_at_six_seven_needs_a_second_six_and_no_dice_are_one_at_plus_one():
    plated = {"natural_armour": 5, "body": ("chain_mail",)}
    assert harm(Arena().pair(plated), Harm(dice=2), 5, 6) == 1
    assert harm(Arena().pair(plated), Harm(dice=3, armour=1), 6, 6, 5, 6, 5) == 1
    assert [harm(Arena().pair(), Harm(dice=0), die) for die in (3, 4)] == [0, 1]


def test_fortune_rerolls_damage_or_cancels_the_fatal_blow_and_its_knockdown():
    arena = Arena().pair({"fortune": 3, "vitality": 3}, SWORD)
    arena.play(
        arena.foe,
        "attack",
        6,
        6,
        2,
        3,
        *wounding(7, 7),
        *wounding(3, 7),
        4,
        say=["keep", "reroll:0", "defy", "defy"],
    )
    assert (arena.me.wounds, arena.me.fortune, arena.conditions(arena.me), arena.me.square) == (
        0,
        0,
        set(),
        (2, 4),
    )


def test_conditions_add_up_but_spare_armour_mana_and_vitality():
    arena = Arena().pair({"wounds": 7})
    arena.me.status.conditions = (Condition.POISONED,)
    assert {arena.value(arena.me, name) for name in ("melee", "strength", "agility", "courage")} == {2}
    assert [arena.value(arena.me, name) for name in ("move", "armour", "vitality")] == [4, 3, 8]
    assert not asking.can_run(arena.state, arena.me)


def test_the_huge_are_wounded_below_five():
    found = [Arena().pair(foe={"size": 4, "wounds": wounds}) for wounds in (3, 4)]
    assert [arena.conditions(arena.foe) for arena in found] == [set(), {Condition.WOUNDED}]


@pytest.mark.parametrize(("die", "left"), [(3, {Condition.STUNNED}), (4, set())])
def test_a_stun_ends_on_four_and_fright_by_itself(die, left):
    arena = Arena().pair()
    arena.me.status.conditions = (Condition.STUNNED, Condition.FRIGHTENED)
    assert arena.wake(arena.me, die).conditions(arena.me) == left


def test_standing_up_beside_an_enemy_takes_a_test_the_first_time_and_stuns():
    arena = Arena().pair()
    arena.me.status.conditions = (Condition.PRONE,)
    assert arena.wake(arena.me, 3, 3).can(arena.me) == []
    assert arena.wake(arena.me).conditions(arena.me) == {Condition.STUNNED}


def test_the_immobile_are_hit_without_a_roll_at_minus_one_armour_and_so_freed():
    arena = Arena().pair(SWORD, SHIELDED)
    arena.foe.status.conditions = (Condition.IMMOBILE,)
    arena.play(arena.me, "attack", 2, 2, 1, 1, 1)
    assert (arena.foe.wounds, arena.conditions(arena.foe)) == (2, set())


def test_nobody_makes_more_than_three_attacks():
    arena = Arena().pair(foe={"skills": ("two_attacks", "multiple_attacks")})
    assert arms.attacks_left(arena.state, arena.foe) == 3


def test_darkness_hinders_those_who_cannot_see_in_it():
    arena = Arena(light=Light.DARK).pair(SWORD, {**SWORD, "skills": ("undead",)})
    found = foreseen(arena)
    assert (named(found.terms), named(found.defence)) == ({"darkness": -1}, {})
