"""Habilidades: the combat skills, and those that only change a number."""

import pytest

from engine.dungeon import rolls
from engine.dungeon.combat import arms, initiative, odds, upkeep
from engine.dungeon.combat.events import Blocked, Broke, Surprised
from engine.dungeon.combat.sight import sight
from engine.dungeon.effects import asking, changes, deeds, kits
from engine.dungeon.effects.status import Lasting
from engine.dungeon.effects.terms import Attribute, Condition, Trait, Until, When
from engine.dungeon.effects.vocabulary import Aura, Modifier
from engine.dungeon.terms import Side
from tests.engine.dungeon.combat.arena import CAST, EAST, HIT, MISS, Arena, named, wounding


def skilled(skill, *hands, foe=None, apart=1, arena=None, **more):
    """A hero who has declared a skill, with a broadsword (five dice) unless given something else."""
    arena = (arena or Arena()).pair(
        {"skills": (skill,), "hands": hands or ("broadsword",), **more}, foe, apart
    )
    arena.me.status.declared = (skill,)
    return arena


def attack(arena, *dice, say=()):
    return arena.play(arena.me, "throw" if arena.me.hands == ("javelin",) else "attack", *dice, say=say)


def may_attack(arena):
    return bool(arena.can(arena.me, "attack"))


@pytest.mark.parametrize(
    ("skill", "asked", "now", "by"),
    [
        ("endurance", "vitality", (), 1),
        ("mighty", "strength", (), 1),
        ("iron_will", "courage", (), 1),
        ("hunter", "perception", (), 1),
        ("keen_senses", "perception", (), 1),
        ("deft_hands", "dexterity", (), 1),
        ("clumsy", "dexterity", (), -1),
        ("stupid", "perception", (), -1),
        ("acrobat", "agility", (When.TEST,), 1),
        ("acrobat", "agility", (), 0),
        ("locksmith", "dexterity", (When.LOCK,), 2),
        ("locksmith", "dexterity", (When.TRAP,), 0),
        ("trap_handler", "dexterity", (When.TRAP,), 1),
        ("trap_handler", "perception", (When.TRAP,), 1),
        ("eagle_eye", "perception", (When.SECRET_DOOR,), 1),
        ("eagle_eye", "perception", (When.INITIATIVE,), 0),
        ("ambusher", "perception", (When.INITIATIVE,), 1),
        ("resilient", "natural_armour", (When.POISON,), 1),
        ("underworld_hatred", "courage", (When.FOE_UNHOLY,), 1),
        ("underworld", "damage_taken", (When.FIRE,), -1),
        ("elusive", "attacker_roll", (When.RANGED,), -1),
        ("small", "perception", (When.TEST,), 1),
        ("small", "damage", (When.RANGED,), -1),
        ("large", "dexterity", (), -1),
        ("huge", "perception", (), -1),
    ],
)
def test_skills_that_change_a_number(skill, asked, now, by):
    arena = skilled(skill)
    assert arena.value(arena.me, asked, *now) - arena.value(arena.foe, asked, *now) == by


@pytest.mark.parametrize(
    ("skill", "trait"),
    [
        ("alchemy", Trait.IDENTIFIES_POTIONS),
        ("secrets_of_magic", Trait.IDENTIFIES_MAGIC),
        ("pathfinder", Trait.IGNORES_DIFFICULT_GROUND),
        ("ignores_difficult_ground", Trait.IGNORES_DIFFICULT_GROUND),
        ("aquatic", Trait.AQUATIC),
        ("flight", Trait.FLIES),
        ("shambling", Trait.CANNOT_RUN),
    ],
)
def test_skills_that_exploration_asks_about(skill, trait):
    arena = skilled(skill)
    assert [asking.has(arena.state, one, trait) for one in (arena.me, arena.foe)] == [True, False]


def test_a_hero_declares_at_most_two_active_skills_and_only_before_attacking():
    skills = ("lethal_shot", "accurate_shot", "rapid_fire")
    arena = Arena().pair({"skills": skills, "hands": ("short_bow",)}, apart=3)
    assert kits.declared(arena.me) == ("accurate_shot",)
    arena.play(arena.me, "declare:rapid_fire")
    assert arena.can(arena.me, "declare", "withhold") == ["withhold:accurate_shot", "withhold:rapid_fire"]
    attack(arena, 6, 4, *wounding(0, 5))
    assert (arena.rolled("damage").target, arena.can(arena.me, "declare", "withhold")) == (3, [])


def test_a_creature_uses_an_active_skill_three_times():
    arena = Arena().pair(foe={"skills": ("powerful_blow",), "hands": ("broadsword",)})
    totals = [arena.wake(arena.foe).play(arena.foe, "attack", *MISS).rolled("melee").total for _ in range(4)]
    assert totals == [8, 8, 8, 9]


def test_a_skill_needs_its_attribute_with_armour_on_and_bonuses_are_capped():
    arena = skilled("acrobat", body=("leather_armour",))
    assert arena.value(arena.me, "agility", When.TEST) == 3
    for source, value in (("skill:many", 7), ("spell:great", 9)):
        arena.me.status.lasting = (Lasting(source, Until.COMBAT, (Modifier(to="melee", by=7),)),)
        assert arena.value(arena.me, "melee") == value


def test_an_aura_of_effects_reaches_only_those_near():
    arena = Arena().pair(apart=5)
    near, far = arena.plain("hild", (2, 2)), arena.plain("pim", (2, 1))
    banner = Aura(radius=2, whom="allies", effects=(Modifier(to="courage", by=1),))
    changes.bestow(arena.table, arena.me, "item:banner", (banner,), Until.COMBAT)
    assert [arena.value(one, "courage") for one in (near, far)] == [5, 4]


@pytest.mark.parametrize(
    ("skill", "hands", "dice", "bonus", "count", "needs"),
    [
        ("powerful_blow", "broadsword", (5, 4), 3, 5, 3),
        ("lethal_blow", "broadsword", (6, 4), 4, 5, 3),
        ("lethal_blow", "broadsword", (5, 4), 4, 5, 4),
        ("cunning_fighter", "broadsword", (5, 5), 4, 5, 3),
        ("brutal_blow", "bastard_sword", (4, 3), 3, 7, 4),
        ("brutal_blow", "broadsword", (4, 3), 4, 5, 4),
        ("elite", "broadsword", (1, 5, 4), 4, 5, 4),
        ("quick_attacks", "broadsword", (2, 5, 4), 3, 5, 4),
    ],
)
def test_melee_skills_that_change_the_roll_or_the_damage(skill, hands, dice, bonus, count, needs):
    arena = attack(skilled(skill, hands, foe={"natural_armour": 4}), *dice, 2, 3, *wounding(0, count))
    assert (asking.total(arena.rolled("melee").terms), arena.rolled("damage").target) == (bonus, needs)


@pytest.mark.parametrize(
    ("skill", "hands", "dice", "count", "needs"),
    [
        ("accurate_shot", "short_bow", (4, 4), 4, 3),
        ("lethal_shot", "short_bow", (6, 4), 3, 2),
        ("concentration", "short_bow", (2, 3, 4), 3, 3),
        ("expert_archer", "short_bow", (2, 3, 4, 4), 3, 3),
        ("expert_thrower", "javelin", (1, 3, 4), 4, 3),
    ],
)
def test_shooting_skills_that_change_the_roll_or_the_damage(skill, hands, dice, count, needs):
    say = ["retry"] * (skill == "expert_archer")
    arena = attack(skilled(skill, hands, apart=3), *dice, *wounding(1, count), say=say)
    assert (arena.foe.wounds, arena.rolled("damage").target) == (1, needs)


def test_skills_that_reroll_or_add_damage_dice():
    assert attack(skilled("cruel"), *HIT, *wounding(0, 5), 5).foe.wounds == 1
    assert attack(skilled("vital_shot", "short_bow", apart=3), 4, 4, 1, 1, 2, 5, 5).foe.wounds == 2
    assert attack(skilled("forceful_blows"), *HIT, 6, 6, 1, 1, 1, 6, 2).foe.wounds == 3
    assert attack(skilled("giant_slayer", foe={"size": 3}), *HIT, *wounding(6, 6)).foe.wounds == 6


def test_a_fumble_stands_against_elite_and_is_likelier_with_quick_attacks():
    assert attack(skilled("elite"), 1, 1, 2, 3, 6).me.act.over
    assert attack(skilled("quick_attacks"), 1, 6, 1, 2, 3, 6).me.act.over


def test_a_brutal_blow_weakens_the_defence_until_the_next_activation():
    arena = attack(skilled("brutal_blow", "bastard_sword"), 2, 3, 5, 4)
    assert arena.value(arena.me, "melee", When.DEFENDING) == 3
    assert arena.wake(arena.me).value(arena.me, "melee", When.DEFENDING) == 4


def test_skills_that_earn_one_more_attack():
    arena = attack(skilled("sword_master"), 6, 4, 2, 3, *wounding(0, 6))
    assert not may_attack(attack(arena, 6, 4, 2, 3, *wounding(0, 6)))
    assert not may_attack(attack(skilled("sword_master"), *HIT, *wounding(0, 5)))
    assert [may_attack(attack(skilled("battle_dance"), die, 4, 5, 5)) for die in (4, 3)] == [True, False]
    arena = skilled("combat_master")
    assert not may_attack(attack(arena, *MISS))
    arena.brute((3, 5))
    assert may_attack(attack(arena.wake(arena.me), *MISS))


def test_two_weapons_strike_once_each_at_minus_one():
    arena = attack(skilled("two_weapons", "broadsword", "rapier"), *MISS)
    assert (arena.rolled("melee").total, arena.can(arena.me, "attack")) == (
        8,
        [f"attack:rapier:{arena.foe.id}"],
    )


def test_rapid_fire_shoots_twice_at_minus_one_without_moving():
    arena = attack(skilled("rapid_fire", "short_bow", apart=3), 3, 3)
    assert (arena.rolled("shot").total, arena.me.act.halted, may_attack(arena)) == (9, True, True)
    arena = skilled("rapid_fire", "short_bow", apart=4)
    assert not may_attack(attack(arena.walk(arena.me, (3, 4)), 3, 3))


def test_a_berserker_attacks_twice_at_minus_one_without_a_shield_until_the_combat_ends():
    arena = skilled("berserker", "broadsword", "shield")
    attack(arena.play(arena.me, "power:berserker"), *MISS)
    assert (arena.rolled("melee").total, may_attack(arena)) == (8, True)
    assert arms.shield_of(arena.state, arena.me, melee=True) is None
    upkeep.end_combat(arena.table)
    assert arena.value(arena.me, "melee") == 4
    arena = Arena().pair(foe={"skills": ("berserker",)}, apart=4)
    assert asking.has(arena.wake(arena.foe).state, arena.foe, Trait.BERSERK)


def test_skills_of_defence():
    arena = skilled("anticipation")
    assert arena.play(arena.foe, "attack", 2, 3, 4, 4, *wounding(2, 5)).foe.wounds == 2
    arena = skilled("feline_reflexes")
    assert arena.play(arena.foe, "attack", 4, 4, 1, 4, 5).rolled("defence").total == 13
    arena = skilled("scarred")
    assert arena.play(arena.foe, "attack", *HIT, *wounding(2, 4), 4).me.wounds == 1


def test_a_parry_blocks_on_five_and_spoils_the_next_turns_attacks():
    arena = skilled("parry", "bastard_sword")
    assert arena.play(arena.foe, "attack", *HIT, 5).told(Blocked)
    assert arena.value(arena.me, "melee", When.ATTACKING) == 3
    upkeep.end_turn(arena.table, Side.HEROES)
    assert arena.value(arena.me, "melee", When.ATTACKING) == 4


def test_skills_that_stun_or_fell():
    arena = attack(skilled("dirty_fighting"), 2, 2, 5, 4)
    assert arena.conditions(arena.foe) == {"stunned"}
    for answer, count, left in (("stun", 6, "stunned"), ("throw", 1, "prone")):
        arena = attack(skilled("martial_arts"), 6, 4, 2, 3, *wounding(0, count), say=[answer])
        assert arena.conditions(arena.foe) == {left}
    arena = skilled("unstoppable_charge", "bastard_sword", apart=4)
    attack(arena.walk(arena.me, (3, 4), (4, 4), (5, 4)), *HIT, *wounding(0, 6))
    assert (arena.rolled("melee").total, arena.conditions(arena.foe)) == (12, {"prone"})


def test_a_powerful_blow_can_break_shields():
    assert attack(skilled("powerful_blow", foe={"hands": ("shield",)}), *HIT, 5, 1, 1).told(Broke)


def test_hatred_rerolls_ones_against_the_unholy_only():
    assert (
        attack(skilled("underworld_hatred", foe={"skills": ("undead",)}), 1, 2, 3, 5, 5).rolled("melee").total
        == 9
    )
    assert attack(skilled("underworld_hatred"), 1, 2, 5, 5).rolled("melee").total == 7


def terms_of(arena):
    return named(odds.forecast(arena.state, arena.me, arena.me.hands[0], arena.foe).terms)


def test_skills_that_lift_a_penalty():
    for skill, terms in (("quick_draw", {}), ("mighty", {"drawing": -1})):
        arena = skilled(skill)
        changes.exert(arena.me, drew=True)
        assert terms_of(arena) == terms
    arena = skilled("expert_marksman", "short_bow", apart=4)
    assert sum(terms_of(arena.walk(arena.me, (3, 4))).values()) == 0
    assert (
        terms_of(skilled("eagle_eye", "short_bow", apart=3, arena=Arena().fixture("barrels", (4, 4)))) == {}
    )
    arena = skilled("armour_bearer", body=("chain_mail",))
    assert arena.value(arena.me, "move") == 6


def test_quick_reload_is_a_quick_action_and_spoils_the_aim():
    arena = attack(skilled("quick_reload", "crossbow", apart=3), 2, 3)
    arena.wake(arena.me).play(arena.me, "reload")
    assert (may_attack(arena), terms_of(arena)) == (True, {"quick_reload": -1})


def test_an_expert_archer_snaps_with_a_longbow():
    arena = skilled("expert_archer", "longbow", apart=3)
    assert [one.kind for one in arena.walk(arena.foe, (4, 4), (3, 4)).asked] == ["snap"]


def test_a_thunderous_roar_drives_back_and_makes_fearsome_once():
    arena = skilled("thunderous_roar")
    arena.play(arena.me, "power")
    assert (arena.foe.square, asking.has(arena.state, arena.me, Trait.FEARSOME)) == ((4, 4), True)
    arena.foe.square = (3, 4)
    assert arena.wake(arena.me).can(arena.me, "power") == []


def test_the_resilient_shake_off_a_stun_on_three():
    arena = skilled("resilient")
    arena.me.status.conditions = (Condition.STUNNED,)
    assert arena.wake(arena.me, 3).conditions(arena.me) == set()


@pytest.mark.parametrize(
    ("skill", "asked", "now", "dice"),
    [
        ("unflinching", Attribute.COURAGE, (), (1, 1, 3, 3)),
        ("cold_blood", Attribute.COURAGE, (), (1, 3, 3)),
        ("giant_slayer", Attribute.COURAGE, (When.FOE_LARGE,), (2, 2, 3, 3)),
        ("climber", Attribute.AGILITY, (When.CLIMB,), (2, 2, 3, 3)),
        ("spring_up", Attribute.AGILITY, (When.STANDING_UP,), (2, 2, 3, 3)),
        ("lynx", Attribute.PERCEPTION, (When.INITIATIVE,), (1, 5, 5)),
    ],
)
def test_skills_that_turn_a_failed_test(skill, asked, now, dice):
    arena = skilled(skill)
    assert arena.run(rolls.test(arena.table, arena.me, asked, "skill", now=now), *dice).passed


def test_springing_up_at_once_leaves_only_a_stun():
    arena = skilled("spring_up")
    arena.run(deeds.fell(arena.table, arena.me, Condition.PRONE), 4, 4)
    assert arena.conditions(arena.me) == {"stunned"}


def test_an_ambusher_repeats_its_first_miss_and_one_who_hides_surprises_more_easily():
    arena = skilled("ambusher")
    arena.state.fought = False
    arena.run(initiative.contest(arena.table, [arena.foe], surprise=False), *HIT)
    assert attack(arena, 2, 3, 4, 3, 5, 5, *wounding(1, 5)).foe.wounds == 1
    assert attack(arena.wake(arena.me), *MISS).foe.wounds == 1
    arena = skilled("hide", apart=3, arena=Arena().fixture("barrels", (3, 4)), facing=EAST)
    arena.run(initiative.contest(arena.table, [arena.foe]), 3, 5, 2, 2)
    assert (bool(arena.told(Surprised)), sight(arena.state, arena.foe, arena.me).cover) == (True, "heavy")


def test_skills_of_magic():
    magic = {"spells": ("rune_of_iron",), "mana": 4, "apart": 3}
    arena = skilled("veteran_caster", **magic)
    arena.play(arena.me, "cast", 2, 2, *CAST, say=["retry"])
    assert arena.wake(arena.me).play(arena.me, "cast", 2, 2).me.mana == 3
    arena = skilled("reckless_magic", **magic)
    assert arena.play(arena.me, "cast", 2, 3).me.mana == 3
    assert arena.wake(arena.me).play(arena.me, "cast", 3, 3, *[1] * 5).me.act.over


def test_recovering_mana_risks_a_wound_and_frees_casts():
    arena = skilled("recover_mana", apart=3)
    arena.me.attributes = arena.me.attributes.model_copy(update={"mana": 8})
    arena.me.status.casts = ("gale", "gale", "dawn")
    arena.play(arena.me, "power", 1, 2, 3, 6)
    assert (arena.me.mana, arena.me.wounds, arena.me.status.casts) == (3, 1, ("gale",))


def test_first_aid_heals_two_twice_and_costs_both_their_turn():
    arena = skilled("first_aid", apart=5)
    friend = arena.plain("hild", (2, 3), wounds=6)
    arena.play(arena.me, "power:first_aid:hild")
    assert (friend.wounds, friend.act.acted, friend.act.halted, arena.me.act.halted) == (4, True, True, True)
    arena.wake(friend).wake(arena.me).play(arena.me, "power")
    assert arena.wake(friend).wake(arena.me).can(arena.me, "power") == []
