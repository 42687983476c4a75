"""Línea de Visión y cobertura; Zona de Influencia; Encuentros e iniciativa."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.dungeon import turns
from engine.dungeon.combat import initiative, zones
from engine.dungeon.combat.events import Surprised
from engine.dungeon.combat.sight import sight
from engine.dungeon.effects.terms import Condition
from engine.dungeon.terms import DoorState, Side
from tests.engine.dungeon.combat.arena import EAST, HIT, WEST, Arena, wounding


def seen(arena, looker, target, **more):
    found = sight(arena.ready().state, looker, target, **more)
    return found.cover if found.seen else None


@pytest.mark.parametrize(
    ("thing", "at", "target", "size", "cover"),
    [
        (None, None, (4, 0), 2, "none"),
        ("barrels", (3, 0), (4, 0), 2, "light"),
        ("barrels", (1, 0), (4, 0), 2, "none"),
        ("barrels", (2, 1), (3, 3), 2, "light"),
        ("statue", (2, 1), (3, 3), 2, "heavy"),
        ("statue", (2, 0), (4, 0), 2, None),
        ("weapon_rack", (3, 0), (4, 0), 2, None),
    ],
)
def test_what_blocks_sight_and_what_gives_cover(thing, at, target, size, cover):
    arena = Arena()
    if thing:
        arena.fixture(thing, at)
    assert seen(arena, arena.plain("sylwen", (0, 0)), arena.brute(target, size=size)) == cover


def test_a_large_creature_is_seen_over_a_wardrobe_and_has_its_cover():
    arena = Arena().fixture("weapon_rack", (3, 0), (3, 1))
    assert seen(arena, arena.plain("sylwen", (0, 0)), arena.brute((4, 0), size=3)) == "light"


def test_figures_block_sight_unless_prone_or_lower_but_give_no_cover():
    arena = Arena().fixture("altar", (5, 1))
    orc, screen = arena.brute((0, 0)), arena.plain("hild", (2, 0))
    behind = arena.plain("sylwen", (4, 0))
    assert seen(arena, orc, behind) is None
    behind.status.flying = True
    assert seen(arena, orc, behind) == "none"
    behind.status.flying, screen.status.conditions = False, (Condition.PRONE,)
    assert seen(arena, orc, behind) == "none"
    screen.status.conditions, behind.square = (), (5, 1)
    assert seen(arena, orc, behind) == "none"


def test_rock_hides_even_a_flyer():
    arena = Arena("..#..")
    flyer = arena.plain("sylwen", (4, 0))
    flyer.status.flying = True
    assert seen(arena, arena.brute((0, 0)), flyer) is None


@pytest.mark.parametrize(("state", "cover"), [(DoorState.OPEN, "heavy"), (DoorState.CLOSED, None)])
def test_a_door_frame_is_cover_and_a_shut_door_a_wall(state, cover):
    arena = (
        Arena("..", "..").section("next", (2, 0), ["..", ".."]).door("door", ((1, 0), (2, 0)), state=state)
    )
    assert seen(arena, arena.plain("hild", (1, 0)), arena.brute((2, 1))) == cover


def test_nothing_behind_is_seen_without_turning():
    arena = Arena()
    hero = arena.plain("hild", (3, 3), facing=EAST)
    level, behind = arena.brute((3, 0)), arena.brute((2, 6))
    assert [seen(arena, hero, one, turning=False) for one in (level, behind)] == ["none", None]


SQUARES = st.tuples(st.integers(0, 6), st.integers(0, 6))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(SQUARES, min_size=2, max_size=9, unique=True))
def test_equals_see_each_other_or_neither_does(squares):
    arena = Arena(*("".join("#" if (x, y) in squares[2:] else "." for x in range(7)) for y in range(7)))
    hero, orc = arena.plain("hild", squares[0]), arena.brute(squares[1])
    assert seen(arena, hero, orc) == seen(arena, orc, hero)


def held_by(arena, figure):
    return zones.holders(arena.ready().state, figure)


def test_leaving_two_enemies_takes_two_tests_and_a_failure_ends_the_activation():
    arena = Arena().pair()
    arena.brute((3, 5))
    arena.walk(arena.me, (1, 4), dice=(3, 3, 2, 3))
    assert (arena.me.square, arena.me.act.over) == ((2, 4), True)
    assert arena.wake(arena.me).walk(arena.me, (1, 4), (0, 4), dice=(3, 3, 4, 2)).me.square == (0, 4)


def test_a_fumbled_disengagement_is_hit_and_a_creature_that_fails_still_fights():
    arena = Arena().pair()
    assert arena.walk(arena.me, (1, 4), dice=(1, 1, *wounding(2, 4))).me.wounds == 2
    arena.walk(arena.foe, (4, 4), dice=(2, 2))
    assert (arena.foe.square, arena.can(arena.foe)) == ((3, 4), ["attack:unarmed:brannoch"])


def test_a_shift_within_a_zone_needs_no_test_but_binds_the_attack():
    arena = Arena().pair()
    small = arena.brute((1, 2), size=1)
    arena.walk(arena.me, (2, 3))
    assert zones.adjacent(arena.state, arena.me, small)
    assert arena.can(arena.me, "attack") == [f"attack:unarmed:{arena.foe.id}"]


def test_an_ally_beside_an_enemy_cancels_its_zone():
    arena = Arena().pair()
    elf, skeleton = arena.plain("sylwen", (2, 2)), arena.brute((6, 4))
    arena.walk(elf, (3, 3), (4, 3), (5, 3), (6, 2))
    assert (elf.square, held_by(arena, elf)) == ((5, 3), [skeleton])


def test_a_large_creature_holds_two_heroes_but_not_a_third():
    arena = Arena().pair(foe={"size": 3})
    second = arena.plain("hild", (2, 5))
    assert held_by(arena, arena.me) == held_by(arena, second) == [arena.foe]
    assert held_by(arena, arena.plain("sylwen", (3, 3))) == []


def test_two_heroes_hold_a_large_creature_for_one_test_and_one_does_not():
    arena = Arena().pair(foe={"size": 3})
    assert held_by(arena, arena.foe) == []
    arena.plain("hild", (2, 5))
    assert arena.walk(arena.foe, (5, 4), (6, 4), dice=(3, 3)).foe.square == (6, 4)


@pytest.mark.parametrize("condition", [Condition.PRONE, Condition.IMMOBILE])
def test_the_prone_and_the_immobile_hold_nobody(condition):
    arena = Arena().pair()
    arena.foe.status.conditions = (condition,)
    assert held_by(arena, arena.me) == []


def test_heroes_who_win_the_initiative_begin_a_new_turn():
    arena = Arena().pair(apart=7)
    arena.run(turns.meet(arena.table, [arena.foe.id], surprise=True), *HIT)
    assert [step.args for step in arena.state.agenda] == [(Side.HEROES,)]
    assert not arena.told(Surprised)


@pytest.mark.parametrize(
    ("wits", "dice", "won"),
    [(3, (3, 4, 4, 3), True), (5, (3, 4, 4, 3), False), (4, (3, 4, 4, 3, 2, 3, 4, 4), False)],
)
def test_a_tied_initiative_goes_to_intelligence_or_is_rolled_again(wits, dice, won):
    arena = Arena().pair(foe={"intelligence": wits}, apart=7)
    assert arena.run(initiative.contest(arena.table, [arena.foe]), *dice) is won


def test_newcomers_roll_against_the_nearest_hero_and_noise_helps_them():
    arena = Arena().pair(apart=7)
    arena.plain("sylwen", (0, 0), perception=5)
    assert not arena.run(initiative.contest(arena.table, [arena.foe], noise=2, surprise=False), 4, 4, 3, 4)


@pytest.mark.parametrize(
    ("dice", "wits", "apart", "surprised"),
    [
        ((3, 5, 2, 2), 3, 6, True),
        ((3, 5, 2, 2), 3, 7, False),
        ((2, 6, 2, 2), 3, 6, False),
        ((1, 6, 2, 2), 1, 6, False),
        ((1, 2, 1, 1), 5, 6, True),
    ],
)
def test_surprise_needs_both_dice_to_reach_intelligence_or_a_fumble(dice, wits, apart, surprised):
    arena = Arena().pair(foe={"intelligence": wits}, apart=apart)
    start = arena.foe.square
    arena.run(initiative.contest(arena.table, [arena.foe]), *dice, say=["place:7,4"] * surprised)
    assert (arena.foe.square, arena.foe.facing) == (((7, 4), EAST) if surprised else (start, WEST))


def test_heroes_already_fighting_are_never_surprised():
    arena = Arena().pair(apart=4)
    arena.run(initiative.contest(arena.table, [arena.foe]), 2, 2, 5, 6)
    assert not arena.told(Surprised)
    arena.state.fought = False
    arena.run(initiative.contest(arena.table, [arena.foe]), 2, 2, 5, 6)
    assert (arena.me.square, arena.me.facing) == ((3, 4), WEST)
