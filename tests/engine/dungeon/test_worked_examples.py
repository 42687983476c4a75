"""Examples of the rulebook, laid out as it has them."""

import pytest

from engine.dungeon.combat import zones
from engine.dungeon.effects import changes
from engine.dungeon.effects.terms import Condition, Until
from engine.dungeon.effects.vocabulary import Aura, Modifier
from engine.dungeon.footing import on_difficult
from engine.dungeon.terms import DoorState
from tests.engine.dungeon.combat.arena import HIT, WEST, Arena, wounding
from tests.engine.dungeon.scene import Scene


@pytest.mark.parametrize(("rows", "courage"), [((",#,", ",#,", ",,,"), 4), ((",,,",) * 3, 5)])
def test_help_with_a_range_of_three_does_not_reach_a_friend_five_squares_round_the_rocks(rows, courage):
    """Medir las distancias, A."""
    arena = Arena(*rows)
    dwarf, knight = arena.plain("odrun", (0, 0)), arena.plain("brannoch", (2, 1))
    cheer = Aura(radius=3, whom="allies", effects=(Modifier(to="courage", by=1),))
    changes.bestow(arena.ready().table, dwarf, "skill:cheer", (cheer,), Until.COMBAT)
    assert arena.value(knight, "courage") == courage


def test_a_troll_beside_the_stairs_neither_reaches_the_first_step_nor_holds_it():
    """Escaleras, b: only the huge are adjacent from the side."""
    arena = Arena(".....", ".abc3", ".....", ".....")
    knight, troll = arena.plain("hild", (1, 1)), arena.brute((1, 2), size=3)
    assert (arena.ready().can(knight, "attack"), arena.can(troll, "attack")) == ([], [])
    assert zones.holders(arena.state, knight) == []


def test_a_troll_squeezed_through_a_narrow_door_is_on_difficult_ground():
    """Movimiento de criaturas grandes y enormes: beyond it there are no four free squares."""
    scene = Scene(*["...."] * 3).section("passage", (4, 1), ["...."])
    scene.door("door", ((3, 1), (4, 1)), state=DoorState.OPEN).show((0, 0), (4, 1))
    troll = scene.plain("torvek", (0, 0), size=3)
    assert not on_difficult(scene.act(troll).do("move:3,1").state, troll)
    assert on_difficult(scene.do("move:4,1").state, troll)


def test_a_dwarf_opens_a_double_door_and_then_walks_through():
    """Desvelar zona."""
    scene = Scene(*["..."] * 2).section("beyond", (3, 0), ["..."] * 2)
    scene.door("door", ((2, 0), (3, 0)), ((2, 1), (3, 1)))
    dwarf = scene.plain("odrun", (2, 1))
    scene.act(dwarf).do("open:door").do("move:5,0")
    assert (dwarf.square, dwarf.act.acted, dwarf.act.spent) == ((5, 0), True, 3)


def test_a_knight_pushed_from_a_ledge_takes_one_die_against_natural_armour_and_is_stunned():
    """Caídas, B: a 3 wounds her, though her mail makes her Armour 5."""
    arena = Arena(*["..11"] * 6).pair({"body": ("chain_mail",)})
    arena.play(arena.foe, "attack", *HIT, *wounding(0, 4), 3)
    assert (arena.me.square[0], arena.me.wounds, arena.conditions(arena.me)) == (1, 1, {Condition.STUNNED})


def test_leaving_one_orc_takes_one_test():
    """Destrabarse, a."""
    arena = Arena().pair()
    assert arena.walk(arena.me, (1, 4), (0, 4), dice=(3, 3)).me.square == (0, 4)


def test_a_diagonal_step_beside_both_orcs_needs_no_test_but_she_must_attack_one_of_them():
    """Destrabarse, b."""
    arena = Arena().pair()
    second, third = arena.brute((2, 3)), arena.brute((4, 2), size=1, facing=WEST)
    arena.walk(arena.me, (3, 3))
    assert arena.me.square == (3, 3) and zones.adjacent(arena.state, arena.me, third)
    assert arena.can(arena.me, "attack") == [f"attack:unarmed:{one.id}" for one in (arena.foe, second)]


def test_the_dwarfs_axe_hits_at_minus_one_and_its_five_dice_wound_on_three():
    """La Armadura: Strength 4, against Armour 4."""
    arena = Arena().pair({"hands": ("axe",)}, {"natural_armour": 4})
    arena.play(arena.me, "attack", *HIT, 1, 2, 3, 3, 4)
    assert (arena.rolled("melee").total, arena.foe.wounds) == (9 + 4 - 1, 3)


def test_wounded_and_poisoned_is_minus_two_to_all_but_natural_armour_mana_and_vitality():
    """Efectos acumulativos."""
    arena = Arena().pair({"wounds": 7})
    arena.me.attributes = arena.me.attributes.model_copy(update={"mana": 6})
    arena.me.status.conditions = (Condition.POISONED,)
    expected = dict.fromkeys(("melee", "strength", "shooting", "agility", "intelligence", "courage"), 2)
    expected |= {"move": 4, "dexterity": -2, "perception": -2, "natural_armour": 3, "mana": 6, "vitality": 8}
    assert {name: arena.value(arena.me, name) for name in expected} == expected
