"""Habilidades de naturaleza."""

import pytest

from engine.dungeon.combat import arms, odds
from engine.dungeon.combat.events import Broke
from engine.dungeon.effects import asking, changes, deeds
from engine.dungeon.effects.terms import Condition, Trait
from engine.dungeon.effects.vocabulary import Harm
from tests.engine.dungeon.combat.arena import CAST, EAST, HIT, MISS, Arena, wounding


def beast(*skills, hero=None, apart=1, **more):
    """A creature with claws (four dice), and a hero with a broadsword (five)."""
    return Arena().pair(
        {"hands": ("broadsword",), **(hero or {})}, {"skills": skills, "hands": ("claws",), **more}, apart
    )


def uses(arena, option, *dice, say=()):
    return arena.play(arena.foe, option, *dice, say=say)


@pytest.mark.parametrize(("skill", "count"), [("two_attacks", 2), ("multiple_attacks", 3)])
def test_extra_attacks(skill, count):
    arena = beast(skill)
    for _ in range(count):
        uses(arena, "attack", *MISS)
    assert arena.can(arena.foe) == []


@pytest.mark.parametrize(
    ("skill", "wounds", "left"),
    [("venom", 2, "poisoned"), ("diseased", 1, "sick"), ("paralysing_venom", 1, "held")],
)
def test_a_wound_afflicts_on_a_die_that_reaches_natural_armour(skill, wounds, left):
    arena = uses(beast(skill), "attack", *HIT, *wounding(1, 4), 3)
    assert (arena.me.wounds, arena.conditions(arena.me)) == (wounds, {left})
    arena = uses(beast(skill), "attack", *HIT, *wounding(1, 4), 2)
    assert (arena.me.wounds, arena.conditions(arena.me)) == (1, set())


@pytest.mark.parametrize(
    ("skill", "suffers"), [("undead", {"prone"}), ("vermin", set()), ("underworld", {"prone", "stunned"})]
)
def test_immunities(skill, suffers):
    arena = beast(skill)
    for condition in (Condition.POISONED, Condition.SICK, Condition.STUNNED, Condition.PRONE):
        changes.inflict(arena.table, arena.foe, condition)
    assert arena.conditions(arena.foe) == suffers


def test_the_invulnerable_need_a_critical_an_enchantment_or_a_six_among_automatic_dice():
    arena = beast("invulnerable")
    assert arena.play(arena.me, "attack", *HIT).foe.wounds == 0
    assert arena.wake(arena.me).play(arena.me, "attack", 6, 4, 2, 3, *wounding(1, 6)).foe.wounds == 1
    for dice, wounds in (((5, 5), 1), ((5, 6), 3)):
        arena.run(deeds.do(arena.table, [Harm(dice=2)], None, arena.foe, "card:trap"), *dice)
        assert arena.foe.wounds == wounds
    arena = beast("invulnerable", hero={"skills": ("enchanted_attacks",)})
    assert arena.play(arena.me, "attack", *HIT, *wounding(1, 5)).foe.wounds == 1


def test_the_ethereal_fear_only_magic_and_pass_through_zones():
    arena = beast("ethereal")
    assert arena.play(arena.me, "attack", 6, 5, 2, 3).foe.wounds == 0
    assert arena.walk(arena.foe, (4, 4), (5, 4)).foe.square == (5, 4)
    arena = beast("ethereal", hero={"hands": ("unknown_broadsword",)})
    assert arena.play(arena.me, "attack", *HIT, *wounding(1, 5)).foe.wounds == 1


def test_immunity_to_missiles():
    arena = beast("missile_immunity", hero={"hands": ("short_bow",)}, apart=3)
    assert arena.play(arena.me, "attack", 5, 6).foe.wounds == 0


def test_magic_resistance_and_vulnerability_to_fire():
    mage = {"spells": ("dazzle", "ember_dart"), "mana": 4, "value": 20}
    arena = beast("magic_resistance", hero=mage, apart=3)
    assert arena.play(arena.me, "cast:dazzle", *CAST, 4).value(arena.foe, "melee") == 4
    assert odds.spell_forecast(arena.state, arena.me, "ember_dart", arena.foe).count == 4
    arena = beast("vulnerable_to_fire", hero=mage, apart=3)
    assert odds.spell_forecast(arena.state, arena.me, "ember_dart", arena.foe).needs == 2


def test_the_fearsome_are_faced_down_once_or_frighten():
    arena = beast("fearsome")
    arena.play(arena.me, "attack", 3, 3, *MISS).wake(arena.me).play(arena.me, "attack", *MISS)
    arena = beast("fearsome")
    assert arena.play(arena.me, "attack", 2, 3, *MISS).rolled("melee").total == 8
    arena = beast("fearsome", size=3)
    assert (arena.play(arena.me, "attack", 2, 3).me.act.over, arena.conditions(arena.me)) == (
        True,
        {"frightened"},
    )
    arena = uses(beast("fearsome"), "attack", 2, 3, *MISS)
    assert arena.rolled("defence").total == 12


def test_life_drain_and_regeneration():
    assert uses(beast("life_drain", wounds=4), "attack", *HIT, *wounding(3, 4)).foe.wounds == 3
    arena = beast("regeneration", wounds=1)
    arena.play(arena.me, "attack", *HIT, *wounding(3, 5))
    assert arena.wake(arena.foe, 5, 6, 4).wake(arena.foe).foe.wounds == 2


def test_an_aura_burns_on_entering_and_on_activation_and_a_shield_dulls_it():
    arena = beast("aura", apart=2)
    assert arena.walk(arena.me, (3, 4), dice=(3,)).wake(arena.me, 3).me.wounds == 2
    arena = beast("aura", hero={"hands": ("shield",)})
    assert arena.wake(arena.me, 3).me.wounds == 0


def test_cowards_flee_and_the_stupid_dither():
    arena = beast("coward", wounds=7)
    arena.plain("hild", (0, 0))
    assert not arena.wake(arena.foe, 3, 3).foe.here
    arena = Arena().fixture("statue", (4, 4)).pair(foe={"skills": ("stupid",)}, apart=4)
    assert asking.can_act(arena.wake(arena.foe, 2).state, arena.foe)
    assert not asking.can_act(arena.wake(arena.foe, 1).state, arena.foe)


@pytest.mark.parametrize(("skill", "reach"), [("breath_3", 3), ("breath_4", 4), ("breath_5", 5)])
def test_breath_fills_a_cone_and_may_be_dodged(skill, reach):
    arena = beast(skill, hero={"body": ("chain_mail",)}, apart=reach)
    quick, aside = arena.plain("pim", (3, 3)), arena.plain("hild", (2 + reach, 6))
    uses(arena, "power", 2, 2, *[3] * reach, 5, 5, say=["move:3,2"])
    assert (arena.me.wounds, quick.wounds, quick.square, aside.wounds) == (reach, 0, (3, 2), 0)


@pytest.mark.parametrize("skill", ["sweep", "tail_swipe"])
def test_a_sweep_fells_and_scatters_two_smaller_enemies(skill):
    arena = beast(skill, size=3)
    second = arena.plain("hild", (2, 5))
    uses(arena, "power", *HIT, *wounding(2, 4), *MISS)
    assert (arena.me.wounds, arena.conditions(arena.me), arena.me.square[0], second.wounds) == (
        2,
        {"prone"},
        1,
        0,
    )
    assert (arena.foe.facing == EAST, arena.foe.act.halted) == (skill == "tail_swipe", True)


@pytest.mark.parametrize(("skill", "hands"), [("charge", ("claws",)), ("shield_charge", ("shield",))])
def test_a_charge_needs_a_run_up(skill, hands):
    arena = beast(skill, hands=hands)
    assert arena.wake(arena.foe).can(arena.foe, "power") == []
    arena = beast(skill, hands=hands, apart=3)
    uses(arena.walk(arena.foe, (4, 4), (3, 4)), "power", *HIT, 3, 4, 4, 1)
    assert (arena.me.wounds, arena.conditions(arena.me)) == (2, {"prone"})


def test_the_brutal_add_a_die_after_advancing():
    arena = beast("brutal", apart=2)
    assert uses(arena.walk(arena.foe, (3, 4)), "attack", *HIT, *wounding(5, 5)).me.wounds == 5


@pytest.mark.parametrize(
    ("skill", "more", "dice", "wounds", "left"),
    [
        ("shriek", {"apart": 6}, (5,), 1, {"stunned"}),
        ("hypnosis", {}, HIT, 0, {"immobile"}),
        ("constrict_1", {}, (4,), 1, {"held"}),
        ("constrict_2", {}, (3,), 0, set()),
        ("corrupt_vomit", {}, (2, 3, 2, 2, 2, 1, 1), 3, set()),
        ("trample", {"size": 4}, (4,), 1, {"prone"}),
    ],
)
def test_powers(skill, more, dice, wounds, left):
    arena = uses(beast(skill, **more), "power", *dice)
    assert (arena.me.wounds, arena.conditions(arena.me), arena.can(arena.foe)) == (wounds, left, [])


def test_trampling_kills_on_a_six_and_absorbing_steals_mana():
    assert not uses(beast("trample", size=4), "power", 6).me.here
    arena = uses(beast("absorb_mana", hero={"mana": 5}, apart=6), "power", 4, 5, 3)
    assert (arena.me.mana, arena.foe.mana) == (3, 2)


def test_a_sting_a_rock_and_tentacles():
    arena = uses(beast("sting"), "attack:sting", *HIT, 2, 2, 1, 1)
    assert (arena.rolled("melee").total, arena.me.wounds) == (12, 2)
    arena = uses(beast("throw_rocks", size=3, apart=3), "attack:boulder", 3, 4, 2, 2, 1, 1)
    assert (arena.me.wounds, arena.conditions(arena.me), arena.foe.act.halted) == (2, {"prone"}, True)
    arena = beast("tentacles", apart=2)
    assert (arms.reach_of(arena.state, arena.foe), bool(arena.can(arena.foe, "attack"))) == (2, True)


def test_the_large_pierce_armour_and_with_an_axe_break_shields_outright_as_the_huge_always_do():
    assert uses(beast(size=3), "attack", *HIT, 2, 2, 1, 1).me.wounds == 2
    for more in ({"size": 3, "hands": ("axe",)}, {"size": 4}):
        assert uses(beast(hero={"hands": ("shield",)}, **more), "attack", *HIT, 5, 1).told(Broke)


def test_a_wounded_creature_cannot_fly_and_a_flyer_lands_to_strike():
    assert not asking.has(beast().state, beast("flight", wounds=7).foe, Trait.FLIES)
    arena = beast("flight")
    arena.foe.status.flying = True
    assert not uses(arena, "attack", *MISS).foe.status.flying
