"""Magia, and each spell."""

import pytest

from engine.dungeon.combat import odds, offers, upkeep
from engine.dungeon.combat.content import SPELLS
from engine.dungeon.combat.events import SpellCast
from engine.dungeon.effects import asking, changes
from engine.dungeon.effects.status import Lasting
from engine.dungeon.effects.terms import Condition, Trait, Until, When
from engine.dungeon.magic import aiming
from engine.dungeon.terms import Side
from tests.engine.dungeon.combat.arena import CAST, HIT, Arena, wounding


def caster(*spells, **more):
    """No apprentice."""
    return {"spells": spells, "mana": 6, "intelligence": 5, "value": 20, **more}


def duel(spell, foe=None, apart=3, arena=None, **more):
    arena = (arena or Arena()).pair(caster(spell, **more), foe, apart)
    arena.me.attributes = arena.me.attributes.model_copy(update={"mana": 6})
    return arena


def cast(arena, *dice, at=None, say=()):
    aim = at or arena.foe
    return arena.play(arena.me, f"cast:{arena.me.spells[0]}:{getattr(aim, 'id', aim)}", *dice, say=say)


def test_the_lightning_of_the_walkthrough():
    arena = cast(duel("lightning", {"natural_armour": 4, "vitality": 3}), 6, 1, 2, 2, 3, 4, 4, 5, 6)
    assert (arena.rolled("damage").hits, arena.foe.here, arena.me.mana, arena.state.achievements) == (
        5,
        False,
        5,
        2,
    )


def test_a_failure_costs_nothing_and_a_fumble_costs_mana_a_stun_and_five_dice():
    assert cast(duel("lightning"), 2, 2).me.mana == 6
    arena = cast(duel("lightning"), 1, 1, 1, 4, 5, 6, 2)
    assert (arena.me.mana, arena.me.wounds, arena.conditions(arena.me), arena.me.act.over) == (
        5,
        2,
        {"stunned"},
        True,
    )


@pytest.mark.parametrize(("value", "turns"), [(20, 4), (10, 3)])
def test_a_lasting_spell_lasts_as_many_turns_as_the_higher_die(value, turns):
    arena = duel("rune_of_iron", value=value)
    cast(arena, 4, 2, at=arena.me)
    for _ in range(turns):
        assert arena.value(arena.me, "armour") == 4
        upkeep.end_turn(arena.table, Side.DARK)
        upkeep.end_turn(arena.table, Side.HEROES)
    assert (arena.value(arena.me, "armour"), arena.state.fighting.spells) == (3, ())


def test_a_second_lasting_spell_is_harder_and_replaces_a_heros_first_but_not_a_creatures():
    for who, kept in (("me", ["rune_of_wrath"]), ("foe", ["rune_of_iron", "rune_of_wrath"])):
        arena = Arena().pair(
            **{"hero" if who == "me" else "foe": caster("rune_of_iron", "rune_of_wrath")}, apart=3
        )
        figure = getattr(arena, who)
        arena.play(figure, "cast:rune_of_iron", *CAST).wake(figure).play(figure, "cast:rune_of_wrath", *CAST)
        assert (arena.rolled("casting").total, [one.spell for one in arena.state.fighting.spells]) == (
            13,
            kept,
        )


def test_a_spell_ends_when_dismissed_or_when_its_caster_falls():
    arena = cast(duel("dazzle"), *CAST)
    assert arena.play(arena.me, "dismiss").value(arena.foe, "melee") == 4
    arena = Arena().pair({"hands": ("short_bow",)}, caster("dazzle", vitality=1), apart=3)
    assert arena.play(arena.foe, "cast:dazzle:brannoch", *CAST).value(arena.me, "melee") == 3
    assert arena.play(arena.me, "attack", 5, 4, 5, 5, 5).value(arena.me, "melee") == 4


@pytest.mark.parametrize(
    ("value", "friends", "casts"), [(14, 1, 2), (15, 1, 3), (30, 1, 4), (10, 0, 4), (15, 0, 5)]
)
def test_casts_of_each_spell(value, friends, casts):
    arena = duel("lightning", value=value)
    for _ in range(friends):
        arena.plain("hild", (0, 0))
    arena.me.status.casts = ("lightning",) * (casts - 1)
    assert arena.can(arena.me, "cast")
    arena.me.status.casts += ("lightning",)
    assert not arena.can(arena.me, "cast")


@pytest.mark.parametrize(
    ("more", "apart", "key"),
    [({"mana": 1}, 3, "no-mana"), ({"hands": ("battle_axe",)}, 3, "no-free-hand"), ({}, 1, "beside-enemy")],
)
def test_what_stops_a_casting(more, apart, key):
    arena = duel("fireball", apart=apart, **more)
    assert (arena.can(arena.me, "cast"), offers.why_not(arena.state, arena.me, "fireball", "5,4").key) == (
        [],
        key,
    )


def test_a_superior_spell_does_not_go_with_a_move():
    arena = duel("fireball")
    assert arena.walk(arena.me, (2, 3)).can(arena.me, "cast") == []
    assert cast(duel("fireball"), 2, 2).me.act.halted


@pytest.mark.parametrize(
    ("thing", "at", "foe", "dice"),
    [("barrels", (3, 5), {}, 5), ("statue", (3, 4), {}, 4), ("barrels", (9, 0), {"hands": ("shield",)}, 5)],
)
def test_cover_and_shields_take_dice_from_a_missile_but_nothing_from_its_casting(thing, at, foe, dice):
    arena = duel("lightning", {"facing": 7, **foe}, arena=Arena().fixture(thing, at))
    arena.foe.square = (4, 6)
    cast(arena, 2, 3, *wounding(0, dice), *[1] * bool(foe))
    assert (arena.rolled("casting").passed, arena.foe.hands) == (True, ())


def test_nothing_is_cast_at_what_cannot_be_seen():
    arena = duel("lightning", arena=Arena().fixture("statue", (4, 4)))
    assert arena.can(arena.me, "cast") == []


def test_a_fireball_gains_a_die_for_a_critical_splashes_for_two_fewer_and_strikes_the_large_once():
    arena = duel("fireball", {"size": 3})
    friend = arena.plain("hild", (4, 3))
    cast(arena, 6, 2, *wounding(6, 6), *wounding(4, 4))
    assert (arena.foe.wounds, friend.wounds, arena.me.mana) == (6, 4, 4)


def test_an_area_may_be_aimed_at_a_square_and_an_apprentice_rolls_a_die_fewer():
    assert cast(duel("fireball", value=10), *CAST, *wounding(2, 2), at="5,3").foe.wounds == 2


@pytest.mark.parametrize(("dice", "mighty"), [((4, 5), 4), ((4, 6), 3)])
def test_control_needs_a_critical_against_the_large_and_champions_and_never_takes_the_undead(dice, mighty):
    arena = duel("dazzle")
    others = (
        arena.brute((6, 4), size=3),
        arena.brute((5, 3), level=3),
        arena.brute((5, 5), skills=("undead",)),
    )
    cast(arena.ready(), *dice)
    assert [arena.value(one, "melee") for one in (arena.foe, *others)] == [3, mighty, mighty, 4]


@pytest.mark.parametrize(
    ("dice", "outcome", "mana"), [((4, 4), "dispelled", 5), ((3, 4, *wounding(0, 6)), "cast", 6)]
)
def test_a_dispel_must_beat_the_total_and_costs_mana_only_if_it_does(dice, outcome, mana):
    arena = Arena().pair(caster("gale"), caster("lightning"), apart=3)
    arena.play(arena.foe, "cast", 3, 4, *dice, say=["dispel"])
    assert (arena.told(SpellCast)[0].outcome, arena.me.mana, arena.foe.mana) == (outcome, mana, 5)
    assert (arena.asked[0].options[0].detail("chance"), arena.state.achievements) == (42, 6 - mana)


def test_no_dispelling_a_double_six_from_afar_without_mana_or_in_a_zone():
    arena = Arena(*["." * 14] * 6).pair(caster("gale"), caster("rune_of_iron"), apart=8)
    assert aiming.dispellers(arena.state, arena.foe, arena.foe) == [arena.me]
    assert arena.play(arena.foe, "cast", 6, 6).asked == []
    for change in ({"square": (1, 4)}, {"mana": 0}):
        state = Arena(*["." * 14] * 6).pair(caster("gale"), apart=8)
        for name, value in change.items():
            setattr(state.me, name, value)
        assert aiming.dispellers(state.state, state.foe, state.foe) == []
    arena.brute((2, 5))
    assert aiming.dispellers(arena.state, arena.foe, arena.foe) == []


HARMS = {
    "ember_dart": (5, 4),
    "fireball": (5, 4),
    "lightning": (6, 3),
    "thunderclap": (2, 3),
    "sun_lance": (5, 4),
    "rune_of_sundering": (3, 4),
    "hammer_rune": (5, 3),
    "bone_shards": (4, 4),
    "leech_life": (3, 3),
    "reap": (4, 5),
    "venom_spit": (4, 4),
    "mind_leech": (2, 2),
}


@pytest.mark.parametrize("spell", HARMS)
def test_the_dice_of_each_harmful_spell_and_what_they_must_reach(spell):
    arena = duel(spell, {"body": ("leather_armour",), "courage": 5, "intelligence": 2})
    found = odds.spell_forecast(arena.state, arena.me, spell, arena.foe)
    cast(arena, *CAST, *[1, 1] * (spell == "mind_leech"), *wounding(0, HARMS[spell][0]))
    assert (
        (len(arena.rolled("damage").dice), arena.rolled("damage").target)
        == (found.count, found.needs)
        == HARMS[spell]
    )
    assert found.chance == pytest.approx(30 / 36)


CHANGES = {
    "burning_blade": ("me", {("damage", When.ARMED): 1}),
    "mantle_of_coals": ("me", {("damage_taken", When.FIRE): -2}),
    "tailwind": ("me", {("move",): 2, ("agility",): 1}),
    "wall_of_wind": ("me", {("attacker_roll", When.RANGED): -2, ("damage_taken", When.MISSILE): -1}),
    "dazzle": ("foe", {("melee",): -1, ("shooting",): -2}),
    "sanctuary": ("me", {("damage_taken",): -2}),
    "rune_of_iron": ("me", {("armour",): 1}),
    "rune_of_wrath": ("me", {("melee",): 1, ("courage",): 1}),
    "rune_of_warding": ("me", {("block",): 1}),
    "grave_chill": ("foe", {("strength",): -1, ("move",): -1}),
    "miasma": ("foe", {("perception",): -1}),
    "evil_eye": ("foe", {("fumble_range",): 2, ("block",): -1}),
    "frenzy": ("me", {("attacks", When.MELEE): 1, ("melee", When.DEFENDING): -1}),
}


@pytest.mark.parametrize("spell", CHANGES)
def test_what_each_lasting_spell_changes_until_it_ends(spell):
    arena, (who, changed) = duel(spell), CHANGES[spell]
    figure = getattr(arena, who)
    before = {asked: arena.value(figure, *asked) for asked in changed}
    cast(arena, *CAST, at=figure)
    assert {asked: arena.value(figure, *asked) - before[asked] for asked in changed} == changed
    changes.end_spells(arena.table, lambda _: True)
    assert {asked: arena.value(figure, *asked) for asked in changed} == before


def test_a_protection_stays_with_its_squares_and_an_enhancement_with_its_bearer():
    for spell, asked, value in (("sanctuary", "damage_taken", 0), ("rune_of_wrath", "melee", 5)):
        arena = duel(spell)
        cast(arena, *CAST, at=arena.me).me.square = (9, 0)
        assert arena.value(arena.me, asked) == value


def test_ring_of_cinders_and_dread_drive_back():
    arena = duel("dread")
    cast(arena, *CAST, 2, 3, at=arena.me)
    assert (arena.foe.square, arena.conditions(arena.foe)) == ((7, 4), {"frightened"})
    arena = duel("ring_of_cinders", apart=2)
    cast(arena, *CAST, *wounding(2, 3), at=arena.me)
    assert (arena.foe.square, arena.foe.wounds) == ((5, 4), 2)


def test_gale_blows_back_and_down():
    arena = cast(duel("gale"), *CAST, 2, 3)
    assert (arena.foe.square, arena.conditions(arena.foe)) == ((8, 4), {"prone"})


def test_wind_step_crosses_a_chasm():
    arena = duel("wind_step", apart=7, arena=Arena(*["...vv....."] * 6))
    assert "cast:wind_step:3,4" not in arena.can(arena.me)
    assert cast(arena, *CAST, at="5,4").me.square == (5, 4)


@pytest.mark.parametrize(("spell", "dice", "size"), [("cinder_warden", 4, 3), ("miasma", 2, 2)])
def test_wards_harm_whoever_is_activated_in_them_and_a_summoning_even_the_large(spell, dice, size):
    arena = cast(duel(spell, {"size": size}), *CAST)
    assert arena.wake(arena.foe, *wounding(2, dice)).foe.wounds == 2


@pytest.mark.parametrize(
    ("spell", "wounds", "left"),
    [("healing_light", 2, {"stunned", "sick"}), ("dawn", 3, {"sick"}), ("cleanse", 4, set())],
)
def test_healing(spell, wounds, left):
    arena = duel(spell)
    friend = arena.plain("hild", (2, 2), wounds=5)
    friend.status.conditions = (Condition.STUNNED, Condition.SICK)
    friend.status.lasting = (Lasting("spell:evil_eye", Until.COMBAT),)
    cast(arena, *CAST, at=arena.me if spell == "dawn" else friend)
    assert (friend.wounds, arena.conditions(friend), bool(friend.status.lasting)) == (
        wounds,
        left,
        spell != "cleanse",
    )


def test_what_follows_the_damage():
    assert cast(duel("sun_lance", {"skills": ("undead",)}), *CAST, *wounding(7, 7)).foe.wounds == 7
    assert cast(duel("hammer_rune"), *CAST, *wounding(1, 5)).foe.square == (6, 4)
    assert cast(duel("leech_life", wounds=3), *CAST, *wounding(2, 3)).me.wounds == 1
    for spell, dice, asked, value in (
        ("bone_shards", wounding(1, 4), "move", 4),
        ("venom_spit", (*wounding(1, 4), 3), "melee", 3),
        ("thunderclap", (1, 1), "melee", 3),
        ("rune_of_sundering", (1, 1, 1), "armour", 2),
    ):
        arena = cast(duel(spell), *CAST, *dice)
        assert arena.value(arena.foe, asked) == value


def test_mind_leech_takes_mana():
    arena = cast(duel("mind_leech", {"mana": 3}), *CAST, 4, 3, 1, 1)
    assert (arena.me.mana, arena.foe.mana) == (6, 2)


def test_rune_of_binding_holds_for_as_long_as_it_lasts():
    arena = cast(duel("rune_of_binding"), *CAST)
    assert not asking.can_act(arena.wake(arena.foe).state, arena.foe)


def test_puppet_strings_turn_an_enemy_on_its_friend():
    arena = duel("puppet_strings")
    friend = arena.brute((6, 4), facing=6)
    cast(arena, *CAST, *HIT, *wounding(3, 4))
    assert friend.wounds == 3


def test_mantle_of_coals_burns_the_attacker_and_deathless_vigour_saves_a_wound():
    for spell, more, wounds in (("mantle_of_coals", (5, 5), (2, 2)), ("deathless_vigour", (4,), (1, 0))):
        arena = duel(spell)
        cast(arena, *CAST, at=arena.me).foe.square = (3, 4)
        arena.play(arena.foe, "attack", *HIT, *wounding(2, 4), *more)
        assert (arena.me.wounds, arena.foe.wounds) == wounds


def test_burning_blade_enchants_and_rune_of_warding_turns_a_spell():
    arena = duel("burning_blade")
    assert asking.has(cast(arena, *CAST, at=arena.me).state, arena.me, Trait.ENCHANTED)
    arena = duel("rune_of_warding")
    cast(arena, *CAST, at=arena.me).foe.spells, arena.foe.mana = ("lightning",), 1
    assert arena.play(arena.foe, "cast", *CAST, 3).me.wounds == 0


def test_there_are_six_spells_to_each_of_six_lores():
    assert sorted(spell.lore for spell in SPELLS.values()) == sorted(
        ["fire", "storm", "light", "runes", "grave", "blight"] * 6
    )
