"""The small print of a fight: what a hero may decline, pits, long weapons and fallen arms."""

from dataclasses import replace

import pytest

from engine.core.dice import Dice
from engine.core.game import Table
from engine.dungeon import activation, moving
from engine.dungeon.combat import odds, zones
from engine.dungeon.combat.events import Blocked, Broke
from engine.dungeon.dark import powers
from engine.dungeon.dark.components import Deck
from engine.dungeon.dark.content import SCENARIO_DIE
from engine.dungeon.effects.terms import Condition
from engine.dungeon.items import handling, kit
from engine.dungeon.pieces import Dropped
from engine.dungeon.routes import routes
from tests.engine.dungeon.combat.arena import CAST, EAST, HIT, WEST, Arena, named, wounding

SHIELDED = {"hands": ("broadsword", "shield")}
BOW = {"hands": ("short_bow",)}
CASTER = {"spells": ("lightning",), "mana": 3, "value": 20}


def kinds(arena):
    return [decision.kind for decision in arena.asked]


def test_a_hero_may_spare_its_shield_from_an_axe():
    """Escudos: its bearer decides whether to use it."""
    arena = Arena().pair(SHIELDED, {"hands": ("axe",)})
    arena.play(arena.foe, "attack", *HIT, *wounding(2, 5), say=["endure"])
    assert (arena.me.wounds, arena.told(Blocked), arena.asked[-1].default) == (2, [], "block")


def test_a_block_that_risks_nothing_is_not_asked_about():
    arena = Arena().pair(SHIELDED, {"hands": ("broadsword",)})
    assert arena.play(arena.foe, "attack", *HIT, 5).told(Blocked) and "block" not in kinds(arena)


def test_a_hero_may_decline_to_parry():
    """Bloquear: a parry costs -1 in the next turn."""
    arena = Arena().pair({"hands": ("bastard_sword",), "skills": ("parry",)}, {"hands": ("broadsword",)})
    assert arena.play(arena.foe, "attack", *HIT, *wounding(1, 5), say=["endure"]).me.wounds == 1


@pytest.mark.parametrize(
    ("answer", "dice", "breaks"), [("block", (*wounding(0, 5), 1), True), ("endure", wounding(0, 6), False)]
)
def test_a_shield_is_cover_from_a_missile_only_if_its_bearer_risks_it(answer, dice, breaks):
    """Escudos: Cobertura, Rotura de escudos."""
    arena = Arena().pair(SHIELDED, CASTER, apart=3)
    assert bool(arena.play(arena.foe, "cast", *CAST, *dice, say=[answer]).told(Broke)) == breaks


def test_a_reroll_that_serves_once_may_be_saved_for_later():
    """Hechicero veterano: once in an adventure."""
    arena = Arena().pair({**CASTER, "skills": ("veteran_caster",)}, apart=3)
    arena.play(arena.me, "cast", 2, 2)
    arena.wake(arena.me).play(arena.me, "cast", 2, 2, 2, 3, say=["retry"])
    arena.wake(arena.me).play(arena.me, "cast", 2, 2)
    assert kinds(arena) == ["retry", "retry"]


def test_a_creature_takes_its_first_reroll():
    """Hechicero veterano, for the artificial Dark Player."""
    arena = Arena().pair(foe={**CASTER, "skills": ("veteran_caster",)}, apart=3)
    assert arena.play(arena.foe, "cast", 2, 2, 2, 3).rolled("casting").dice == (2, 3) and not arena.asked


@pytest.mark.parametrize(("hero", "option", "count"), [(BOW, "attack", 5), (CASTER, "cast", 8)])
def test_fortune_may_better_a_shot_or_a_spell_that_has_succeeded(hero, option, count):
    """La Fortuna: the hero's last roll, whatever it was."""
    arena = Arena().pair({**hero, "fortune": 1}, apart=3)
    arena.play(arena.me, option, 3, 3, 6, 6, *wounding(0, count), say=["reroll:0"])
    assert (arena.me.fortune, arena.asked[0].routine) == (0, True)


@pytest.mark.parametrize(("die", "left"), [(3, {Condition.STUNNED}), (4, set())])
def test_a_bare_hand_that_breaks_stuns_for_the_adventure(die, left):
    """Equipo frecuente: Desarmado breaks on 1 to 3. No recovery is rolled."""
    arena = Arena().pair()
    assert arena.play(arena.me, "attack", 1, 1, 2, 3, die).wake(arena.me).conditions(arena.me) == left


def test_from_a_pit_those_at_its_edge_have_heavy_cover():
    """Caídas: and they shoot into it without hindrance."""
    arena = Arena(*["..o......."] * 6).pair(BOW, BOW)
    up, down = (
        odds.forecast(arena.state, one, "short_bow", other)
        for one, other in ((arena.me, arena.foe), (arena.foe, arena.me))
    )
    assert (named(up.terms), named(down.terms)) == ({"cover": -2}, {})


def test_two_enemies_in_a_pit_cannot_fight():
    """Caídas."""
    arena = Arena(*["..oo......"] * 6).pair(BOW)
    assert (arena.can(arena.me, "attack"), arena.can(arena.foe), zones.beside(arena.state, arena.me)) == (
        [],
        [],
        [],
    )


@pytest.mark.parametrize(("weapon", "asked"), [("spear", ["snap"]), ("broadsword", [])])
def test_closing_to_a_long_weapons_reach_draws_a_snap_shot(weapon, asked):
    """Disparo precipitado: at any enemy that moves up to attack in melee."""
    arena = Arena().pair(BOW, {"hands": (weapon,)}, apart=5)
    assert kinds(arena.walk(arena.foe, (6, 4), (5, 4), (4, 4))) == asked


@pytest.mark.parametrize(("skills", "square"), [(("two_attacks",), (3, 4)), ((), (4, 4))])
def test_a_long_weapon_that_pushes_its_foe_out_of_reach_steps_up_for_its_next_attack(skills, square):
    """Ímpetu."""
    arena = Arena().pair(foe={"hands": ("spear",), "skills": skills}, apart=2)
    arena.play(arena.foe, "attack", *HIT, *wounding(0, 5))
    assert (arena.me.square, arena.foe.square) == ((1, 4), square)


def test_whoever_follows_up_faces_as_it_likes():
    """Ganar la posición."""
    arena = Arena().pair()
    arena.play(arena.me, "attack", *HIT, *wounding(0, 4), say=["push:4,4", "follow:3,4"])
    assert zones.holders(arena.state, arena.me) == [arena.foe] and activation.may_turn(arena.state, arena.me)


@pytest.mark.parametrize(("moved", "free"), [(False, True), (True, False)])
def test_after_a_push_an_unused_move_is_free_and_following_always_is(moved, free):
    """Ganar la posición, A and B."""
    arena = Arena().pair(apart=1 + moved)
    if moved:
        arena.walk(arena.me, (3, 4))
    vacated = arena.foe.square
    arena.play(arena.me, "attack", *HIT, *wounding(0, 4), say=[f"push:{vacated[0] + 1},4"])
    assert arena.asked[-1].option(f"follow:{vacated[0]},4")
    assert ((0, 0) in routes(arena.state, arena.me)) == free


@pytest.mark.parametrize(("apart", "needs"), [(2, 10), (3, None)])
def test_a_weapon_in_an_enemys_zone_takes_a_test_even_from_outside_it(apart, needs):
    """Pifias."""
    arena = Arena().pair(apart=apart)
    arena.state.board = replace(arena.state.board, dropped=(Dropped("axe#9", (3, 4)),))
    takes = [one for one, _ in activation.choices(arena.state, arena.me) if one.verb == "take"]
    assert [one.detail("needs") for one in takes] == [needs]


@pytest.mark.parametrize(("weapon", "verb"), [("javelin#9", "throw"), ("crossbow#9", "attack")])
def test_a_thrown_or_empty_weapon_is_no_readier_in_a_friends_hands(weapon, verb):
    """Armas arrojadizas; Recarga."""
    arena = Arena().pair({"hands": (weapon,)}, apart=4)
    friend = arena.plain("hild", (2, 3))
    arena.play(arena.me, verb, 2, 2).wake(arena.me)
    (gift,) = [one for one in kit.options(arena.state, arena.me, False, False) if one.verb == "give"]
    arena.run(kit.perform(arena.table, arena.me, gift))
    handling.equip(arena.table, friend, weapon)
    assert arena.wake(friend).can(friend, verb) == []


def test_a_flyer_ignores_difficult_ground():
    """Volar."""
    arena = Arena(*[",,,,,,,,,,"] * 6).pair(foe=BOW, apart=7)
    arena.foe.status.flying = True
    assert routes(arena.state, arena.foe)[6, 4].cost == 3
    assert "difficult_ground" not in named(odds.forecast(arena.state, arena.foe, "short_bow", arena.me).terms)


def test_a_hero_pushed_into_the_main_room_has_entered_it():
    """Victoria y Logros."""
    arena = Arena("..").section("lair", (2, 0), ["..."], main=True).gate((1, 0), (2, 0)).show((0, 0), (2, 0))
    arena.run(moving.force(arena.table, arena.plain("hild", (1, 0)), (2, 0), "push"))
    assert arena.state.main_entered


@pytest.mark.parametrize(("rows", "offered"), [((",#,", ",#,", ",,,"), False), ((",,,",) * 3, True)])
def test_a_range_is_measured_round_rocks_but_not_by_the_cost_of_the_ground(rows, offered):
    """Medir las distancias: five squares round the rocks is beyond a range of three, and two is within it."""
    arena = Arena(*rows)
    drake = arena.brute((0, 0), skills=("breath_3",))
    arena.plain("hild", (2, 1))
    assert bool(arena.ready().can(drake, "power")) == offered


def test_a_radius_is_measured_round_rocks_too():
    """Medir las distancias: a shriek needs no line of sight, and carries six squares."""
    for depth, heard in ((2, True), (3, False)):
        arena = Arena(*[",#,"] * depth, ",,,")
        wailer = arena.brute((0, 0), skills=("shriek",))
        arena.plain("hild", (2, 0))
        assert bool(arena.ready().can(wailer, "power")) == heard


def test_an_unidentified_sword_fights_as_a_plain_one():
    """Detectar poderes mágicos: Strength 4 and +1, with no bonus to hit."""
    arena = Arena().pair({"hands": ("unknown_broadsword",)})
    arena.play(arena.me, "attack", *HIT, *wounding(2, 5))
    assert (arena.rolled("melee").total, arena.rolled("damage").target, arena.foe.wounds) == (13, 3, 2)


@pytest.mark.parametrize(
    ("sword", "dice", "kept"),
    [
        ("broadsword", (1,), False),
        ("unknown_broadsword", (1, 2), True),
        ("unknown_broadsword", (1, 1), False),
    ],
)
def test_only_its_breakage_is_rolled_again(sword, dice, kept):
    """Detectar poderes mágicos."""
    arena = Arena().pair({"hands": (sword,)})
    assert bool(arena.play(arena.me, "attack", 1, 1, 2, 3, *dice).state.board.dropped) == kept


def test_on_stairs_a_hero_strikes_down_at_their_foot_and_a_dragon_at_their_side():
    """Escaleras."""
    arena = Arena(".....", ".abc3", ".....", ".....")
    low, high = arena.plain("hild", (1, 1), facing=WEST), arena.plain("sylwen", (3, 1))
    foot, side = arena.brute((0, 1), facing=EAST), arena.brute((1, 0))
    dragon = arena.brute((3, 2), size=4)
    assert (arena.ready().can(low, "attack"), arena.can(side)) == ([f"attack:unarmed:{foot.id}"], [])
    assert named(odds.forecast(arena.state, low, "unarmed", foot).terms)["higher"] == 1
    assert arena.can(high, "attack") == [f"attack:unarmed:{dragon.id}"]
    assert arena.can(dragon) == ["attack:unarmed:sylwen"]


@pytest.mark.parametrize(("wounds", "left"), [(3, 3), (4, 3)])
def test_a_creature_drains_life_only_once_it_has_lost_half_its_own(wounds, left):
    """Drenaje, for the artificial Dark Player."""
    arena = Arena().pair(foe={"skills": ("life_drain",), "wounds": wounds})
    assert arena.play(arena.foe, "attack", *HIT, *wounding(2, 4)).foe.wounds == left


def test_chance_gives_a_power_to_one_of_the_equally_dear():
    """Ejemplo de juego, turno 4."""
    favoured = set()
    for seed in range(8):
        arena = Arena().cards(Deck.POWER, "fortune", reserve=9).pair(apart=4)
        arena.brute((6, 6))
        arena.run(powers.call_on_power(Table(arena.state, seed, [], _Powerful)))
        favoured.add(tuple(one.fortune for one in arena.state.creatures))
    assert favoured == {(1, 0), (0, 1)}


class _Powerful(Dice):
    def die(self, sides=6):
        return SCENARIO_DIE.index(Deck.POWER) + 1
