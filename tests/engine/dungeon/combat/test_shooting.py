"""Ataques a distancia, and the odds that are shown for every attack."""

from dataclasses import replace

import pytest

from engine.dungeon.combat import arms, odds, offers, shooting, upkeep
from engine.dungeon.combat.choices import choices
from engine.dungeon.combat.content import HEROES, WEAPONS
from engine.dungeon.combat.events import AttackSettled
from engine.dungeon.effects.terms import Condition
from tests.engine.dungeon.combat.arena import EAST, Arena, named, wounding

BOW = {"hands": ("short_bow",)}
GALLERY = ("." * 16,) * 6


def foreseen(arena, weapon="short_bow", how=None):
    return odds.forecast(arena.state, arena.me, weapon, arena.foe, how)


def test_the_elf_of_the_example_hits_on_seven():
    arena = Arena(*GALLERY).pair({**BOW, "shooting": 5}, {"facing": EAST}, apart=9)
    arena.walk(arena.me, (3, 4))
    assert named(foreseen(arena).terms) == {"range": -2, "moved": -1, "behind": 1}
    assert foreseen(arena).chance == pytest.approx(21 / 36)
    assert arena.play(arena.me, "attack", 3, 4, 1, 2, 5).foe.wounds == 1


def test_the_orc_archer_of_the_walkthrough_leaves_the_dwarf_wounded():
    arena = Arena().pair({"natural_armour": 4, "vitality": 4, "wounds": 2}, {**BOW, "shooting": 3}, apart=3)
    arena.play(arena.foe, "attack", 3, 4, 1, 2, 5)
    assert (arena.me.wounds, arena.value(arena.me, "melee")) == (3, 3)


@pytest.mark.parametrize(("apart", "by"), [(3, 0), (4, -1), (6, -1), (7, -2), (9, -2), (10, -3), (13, -3)])
def test_range_bands(apart, by):
    assert named(foreseen(Arena(*GALLERY).pair(BOW, apart=apart)).terms).get("range", 0) == by


@pytest.mark.parametrize(
    ("foe", "terms"),
    [
        ({"size": 1}, {"small": -1}),
        ({"size": 3}, {"large_target": 1}),
        ({"agility": 5}, {"agile_target": -1}),
    ],
)
def test_what_the_target_is(foe, terms):
    assert named(foreseen(Arena().pair(BOW, foe, apart=3)).terms) == terms


def test_an_immobile_target_in_cover():
    arena = Arena().fixture("barrels", (4, 4)).pair(BOW, apart=3)
    arena.foe.status.conditions = (Condition.IMMOBILE,)
    assert named(foreseen(arena).terms) == {"immobile_target": 2, "cover": -1}


@pytest.mark.parametrize(
    ("weapon", "steps", "by"),
    [("short_bow", 3, -1), ("short_bow", 4, -2), ("javelin", 2, 0), ("javelin", 3, -1)],
)
def test_moving_before_a_shot(weapon, steps, by):
    arena = Arena(*GALLERY).pair({"hands": (weapon,)}, apart=9)
    arena.walk(arena.me, *((3 + step, 4) for step in range(steps)))
    assert named(foreseen(arena, weapon).terms).get("moved", 0) == by


def test_criticals_add_no_dice_beyond_half_range():
    arena = Arena(*GALLERY).pair(BOW, apart=10)
    assert arena.play(arena.me, "attack", 6, 5, *wounding(3, 3)).foe.wounds == 3


def test_no_shot_beside_an_enemy_out_of_range_or_out_of_sight():
    for arena, key in (
        (Arena().pair(BOW), "beside-enemy"),
        (Arena(*GALLERY).pair({"hands": ("blowpipe",)}, apart=7), "out-of-range"),
        (Arena().fixture("statue", (3, 4)).pair(BOW, apart=3), "no-sight"),
    ):
        weapon = arena.me.hands[0]
        assert arena.can(arena.me, "attack") in ([], [f"attack:unarmed:{arena.foe.id}"])
        assert offers.why_not(arena.state, arena.me, weapon, arena.foe.id).key == key


def test_a_miss_with_a_one_hits_a_friend_beside_the_target_unless_smaller():
    for size, wounds in ((2, 2), (1, 0)):
        arena = Arena().pair(BOW, apart=4)
        friend = arena.plain("hild", (6, 5), size=size)
        arena.play(arena.me, "attack", 1, 3, *wounding(2, 3) * bool(wounds))
        assert friend.wounds == wounds


def test_a_fumble_hits_the_nearest_friend_by_the_line_and_may_break_the_bow():
    arena = Arena().pair(BOW, apart=6)
    near, far = arena.plain("hild", (4, 5)), arena.plain("pim", (7, 3))
    arena.play(arena.me, "attack", 1, 1, *wounding(1, 3), 2)
    assert (near.wounds, far.wounds, arena.me.hands, arena.me.act.over) == (1, 0, (), True)


@pytest.mark.parametrize(("hits", "stops_at"), [(1, (5, 4)), (0, (3, 4))])
def test_a_snap_shot_is_made_at_three_squares_and_a_wound_stops_the_charge(hits, stops_at):
    arena = Arena().pair(BOW, apart=5)
    arena.walk(
        arena.foe, (6, 4), (5, 4), (4, 4), (3, 4), dice=(4, 4, *wounding(hits, 3)), say=["snap:short_bow"]
    )
    assert (named(arena.rolled("shot").terms), arena.foe.square) == ({"snap_shot": -2}, stops_at)


def test_a_large_charger_fills_nobodys_square_while_it_is_shot_at():
    arena = Arena().pair(BOW, {"size": 3}, apart=6)
    arena.foe.bulk = ((8, 4), (7, 5), (8, 5))
    bystander = replace(arena.foe.copy(), id="bystander", size=2, square=(5, 5), bulk=())
    arena.state.figures[bystander.id] = bystander
    filled = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shooting, "shoot", lambda *_: missed(filled, arena.foe))
        arena.walk(arena.foe, (6, 4), (5, 4), (4, 4), (3, 4), say=["snap:short_bow"])
    assert filled and bystander.square not in filled


def missed(filled, target):
    filled += target.squares
    yield from ()
    return 0, frozenset()


def test_a_large_charger_is_not_stopped_by_an_ordinary_wound():
    arena = Arena().pair(BOW, {"size": 3}, apart=4)
    arena.walk(arena.foe, (5, 4), (4, 4), (3, 4), dice=(4, 4, *wounding(2, 3)), say=["snap:short_bow"])
    assert (arena.foe.wounds, arena.foe.square) == (2, (3, 4))


@pytest.mark.parametrize(
    ("hero", "apart"), [(BOW, 2), ({**BOW, "facing": 6}, 4), ({"hands": ("longbow",)}, 4)]
)
def test_no_snap_shot_from_too_near_from_behind_or_with_a_longbow(hero, apart):
    arena = Arena().pair(hero, apart=apart)
    assert arena.walk(arena.foe, *((x, 4) for x in range(1 + apart, 2, -1))).asked == []


def test_weapon_notation():
    arena = Arena().pair({"strength": 4}, apart=2)
    assert [foreseen(arena, one).count for one in ("bastard_sword", "longbow")] == [6, 4]
    assert arms.range_of(arena.state, arena.me, "javelin") == 12


def test_two_pistols_take_two_actions_to_reload_and_are_heard():
    arena = Arena().pair({"hands": ("pistol#1", "pistol#2")}, apart=3)
    for _ in range(2):
        arena.wake(arena.me).play(arena.me, "attack:pistol", 2, 3)
    arena.wake(arena.me).play(arena.me, "reload:pistol#1")
    assert arena.can(arena.me) == []
    assert arena.wake(arena.me).can(arena.me, "reload") == ["reload:pistol#2"]
    upkeep.end_combat(arena.table)
    assert arena.state.fighting.noise == 2


def test_a_pistol_can_be_fired_from_the_floor_at_an_adjacent_enemy():
    arena = Arena().pair({"hands": ("pistol", "dagger")})
    arena.me.status.conditions = (Condition.PRONE,)
    assert arena.can(arena.me) == [f"attack:pistol:{arena.foe.id}"]


def test_a_repeating_crossbow_shoots_twice_before_it_is_empty():
    arena = Arena().pair({"hands": ("repeating_crossbow",)}, apart=3)
    arena.play(arena.me, "attack", 2, 3).play(arena.me, "attack", 2, 3)
    assert arena.wake(arena.me).can(arena.me) == ["reload:repeating_crossbow"]


def test_a_thrown_weapon_is_gone_until_the_combat_ends():
    arena = Arena().pair(foe={"hands": ("javelin",)}, apart=4)
    assert arena.play(arena.foe, "throw", 2, 3).wake(arena.foe).can(arena.foe) == []
    upkeep.end_combat(arena.table)
    assert arena.can(arena.foe) == ["throw:javelin:brannoch"]


@pytest.mark.parametrize("weapon", WEAPONS)
def test_every_weapon_can_wound(weapon):
    arena = Arena().pair({"hands": (weapon,)}, apart=1 if WEAPONS[weapon].melee else 2)
    [choice] = [
        one for one in choices(arena.state, arena.me) if one.how != "throw" or not WEAPONS[weapon].melee
    ]
    assert odds.forecast_of(arena.state, arena.me, choice).wounds > 0


@pytest.mark.parametrize("name", HEROES)
def test_every_ready_hero_is_unburdened_and_has_an_attack(name):
    arena = Arena()
    hero = arena.hero(name, (2, 4))
    arena.brute((3, 4))
    assert (arena.ready().conditions(hero), bool(arena.can(hero, "attack"))) == (set(), True)


class _NeedsADie(Exception):
    pass


class _Exhaustible(list):
    def __bool__(self):
        return True

    def pop(self, index):
        if not len(self):
            raise _NeedsADie
        return super().pop(index)


def chance_by_playing(hero, foe, apart, dice=()):
    """Plays every way in which the dice could fall, up to the moment when the attack is settled."""
    arena = Arena()
    arena.dice = _Exhaustible(dice)
    arena.pair(hero, foe, apart)
    arena.me.status.declared = arena.me.skills
    try:
        list(offers.perform(arena.table, arena.me, choices(arena.state, arena.me)[0]))
    except _NeedsADie:
        if not arena.told(AttackSettled):
            return sum(chance_by_playing(hero, foe, apart, (*dice, more)) for more in range(1, 7)) / 6
    return float(arena.told(AttackSettled)[0].outcome == "hit")


@pytest.mark.parametrize(
    ("hero", "apart"),
    [
        ({**BOW, "skills": ("concentration",)}, 7),
        ({"hands": ("javelin",), "skills": ("expert_thrower",)}, 4),
        ({"hands": ("flail",), "agility": 5}, 1),
    ],
)
def test_the_odds_shown_are_those_of_the_rules(hero, apart):
    arena = Arena().pair(hero, {"size": 3} if apart == 1 else {}, apart)
    arena.me.status.declared = arena.me.skills
    played = chance_by_playing(hero, {"size": 3} if apart == 1 else {}, apart)
    assert foreseen(arena, hero["hands"][0]).chance == pytest.approx(played)
