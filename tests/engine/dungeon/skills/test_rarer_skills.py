"""Habilidades: those with rules of their own. Plain figures have 4 in most things, and Armour 3."""

import pytest

from engine.core.dice import Dice
from engine.core.game import Table
from engine.dungeon import moving, rolls, roster, routes, turns
from engine.dungeon.combat import initiative, odds, upkeep, zones
from engine.dungeon.dark.components import Deck
from engine.dungeon.effects.terms import Attribute, When
from engine.dungeon.effects.vocabulary import Harm
from engine.dungeon.events import Found
from engine.dungeon.exploring import fixtures, searching, traps
from engine.dungeon.items import finding
from engine.dungeon.items.content import TREASURES
from engine.dungeon.magic import aiming
from engine.dungeon.pieces import Obstacle
from engine.dungeon.scene import Corpse
from engine.dungeon.skills import away, preparing, stunts
from engine.dungeon.skills.events import Tracked
from engine.dungeon.terms import Light, Side, design_of
from tests.engine.dungeon.advanced.field import Field
from tests.engine.dungeon.combat.arena import CAST, HIT, MISS, Arena, named, wounding
from tests.engine.dungeon.combat.test_natures import beast, uses
from tests.engine.dungeon.combat.test_skills import attack, skilled


def alone(skill, arena=None, **more):
    arena = arena or Arena()
    arena.me = arena.plain("brannoch", (2, 4), skills=(skill,), **more)
    return arena.ready()


def do(arena, module, option, *dice, say=(), calm=(True,)):
    chosen = next(one for one in module.options(arena.state, arena.me, *calm) if one.id.startswith(option))
    arena.run(module.perform(arena.table, arena.me, chosen), *dice, say=say)
    return arena


def test_an_escort_guards_one_ally_a_turn():
    """Escolta: +1 to defend, for one adjacent ally."""
    arena = skilled("escort", foe={"skills": ("multiple_attacks",)})
    ward, other = (arena.plain(name, (2, y), hands=("broadsword",)) for name, y in (("hild", 3), ("pim", 5)))
    assert (
        arena.play(arena.foe, f"attack:unarmed:{ward.id}", *MISS, say=["guard"]).rolled("defence").total == 14
    )
    assert arena.play(arena.foe, f"attack:unarmed:{other.id}", *MISS).rolled("defence").total == 13


def test_an_escort_takes_one_missile_a_turn():
    """Escolta: of any kind, even magic."""
    arena = skilled("escort", apart=3, foe={"hands": ("short_bow",), "skills": ("two_attacks",)})
    ward = arena.plain("hild", (2, 3))
    arena.play(arena.foe, "attack:short_bow:hild", 4, 4, *wounding(2, 3), say=["interpose"])
    arena.play(arena.foe, "attack:short_bow:hild", 4, 4, *wounding(1, 3))
    assert (arena.me.wounds, ward.wounds) == (2, 1)
    arena = skilled("escort", apart=3, foe={"spells": ("lightning",), "mana": 1})
    ward = arena.plain("hild", (2, 3))
    arena.play(arena.foe, "cast:lightning:hild", *CAST, *wounding(2, 6), say=["interpose"])
    assert (arena.me.wounds, ward.wounds) == (2, 0)


def test_whirling_death_attacks_three_enemies_once_each_at_minus_one_and_fells_none():
    """La muerte girante."""
    arena = skilled("whirling_death")
    others = [arena.brute(square, facing=6) for square in ((3, 3), (3, 5), (2, 3))]
    arena.play(arena.me, f"attack:broadsword:{arena.foe.id}", 6, 6, 2, 3, *wounding(0, 7))
    assert (arena.rolled("melee").total, arena.conditions(arena.foe)) == (15, set())
    assert arena.can(arena.me, "attack") == [f"attack:broadsword:{one.id}" for one in others]
    assert not attack(attack(arena, *MISS), *MISS).can(arena.me, "attack")


@pytest.mark.parametrize(
    ("skill", "kind"),
    [
        ("hatred_ashfang", "orc_raider"),
        ("hatred_barrow", "shambler"),
        ("hatred_mire", "bogling"),
        ("hatred_cinder", "cultist"),
    ],
)
def test_hatred_gives_courage_and_rerolls_ones_against_its_faction_only(skill, kind):
    """Odio."""
    arena = skilled(skill, foe={"skills": ("fearsome",)})
    arena.foe.kind = kind
    attack(arena, 2, 3, 1, 2, 3, 5, 5)
    assert (arena.rolled("fear").total, arena.rolled("melee").total) == (10, 9)
    arena = skilled(skill)
    arena.foe.kind = "bogling" if kind == "cultist" else "cultist"
    assert attack(arena, 1, 2, 5, 5).rolled("melee").total == 7


@pytest.mark.parametrize(
    ("skill", "asked", "now", "by"),
    [
        ("animal_training", "intelligence", (When.PERSUADING, When.FOE_BEAST), 1),
        ("animal_training", "intelligence", (When.PERSUADING,), 0),
        ("linguist", "intelligence", (When.RIDDLE,), 1),
        ("quick_study", "intelligence", (When.RIDDLE,), 2),
        ("swift", "agility", (When.DISENGAGING,), 1),
        ("swift", "agility", (When.TRAP,), 1),
        ("resilient", "natural_armour", (When.WEATHER,), 1),
        ("sentry", "perception", (When.INITIATIVE,), 2),
        ("great_explorer", "perception", (), 0),
    ],
)
def test_bonuses(skill, asked, now, by):
    arena = skilled(skill)
    assert arena.value(arena.me, asked, *now) - arena.value(arena.foe, asked, *now) == by


def test_the_artificial_dark_players_creatures_have_their_own_forms_of_some_skills():
    """Gran explorador, Rastrear, Secretos de la magia and Torturador."""
    arena = beast("great_explorer")
    assert arena.value(arena.foe, "perception") == 1
    arena = beast("secrets_of_magic")
    assert arena.value(arena.foe, "dispelling") == 1
    arena = beast("tracking")
    friend = arena.brute((6, 6))
    assert arena.wake(friend).value(friend, "perception", When.INITIATIVE) == 1
    for courage, dice in ((4, 4), (5, 5)):
        arena = beast("torturer", hero={"courage": courage})
        assert odds.forecast(arena.state, arena.me, "broadsword", arena.foe).count == dice


@pytest.mark.parametrize(("skill", "verb"), [("eloquence", "persuade"), ("torturer", "threaten")])
def test_persuasion(skill, verb):
    """Elocuencia and Torturador: +1 with Intelligence, and with Strength."""
    arena = alone(skill, Arena().fixture("prisoner", (3, 4)), race="elf")
    bonuses = {one.verb: one.detail("bonus") for one in fixtures.options(arena.state, arena.me, True)}
    assert (bonuses["persuade"] + bonuses["threaten"], bonuses[verb]) == (9, 5)


@pytest.mark.parametrize(
    ("skill", "more", "say", "items"),
    [
        ("poison_craft", {}, (), ["poison_potion"]),
        ("survival", {}, (), ["provisions"]),
        ("herbalism", {}, ["select:strength_potion"], ["strength_potion"]),
        ("alchemy", {"spells": ("gale",)}, (), ["magic_components"]),
        ("alchemy", {}, (), []),
    ],
)
def test_supplies_come_free_and_last_one_adventure(skill, more, say, items):
    """Uso de habilidades, the note. Herbología offers neither Mana nor poison."""
    arena = alone(skill, **more)
    arena.run(preparing.begin(arena.table), say=say)
    assert [design_of(item) for item in arena.me.pack] == items
    assert not any(one.piece in ("mana_potion", "poison_potion") for it in arena.asked for one in it.options)
    preparing.end(arena.table)
    assert arena.me.pack == ()


def test_a_linguist_reads_books_and_scrolls():
    """Conocer las lenguas."""
    arena = alone(
        "linguist", Arena().fixture("bookcase", (3, 4)), spells=("gale",), pack=("sorcery_scroll#1",)
    )
    assert named(do(arena, fixtures, "examine", 2, 2).rolled("examine").terms) == {"linguist": 1}
    assert named(aiming.casting_terms(arena.state, arena.me, "gale")) == {}
    arena.act(arena.me).do("use:sorcery_scroll#1")
    assert named(aiming.casting_terms(arena.state, arena.me, "gale"))["linguist"] == 1
    assert named(aiming.dispelling_terms(arena.state, arena.me))["linguist"] == 1


def test_distracting_costs_a_lone_enemy_its_turn_once():
    """Despistar: the rival must roll lower, and be no Leader."""
    arena = skilled("distract", apart=6)
    assert arena.play(arena.me, "power", *HIT).conditions(arena.foe) == {"held"}
    assert arena.wake(arena.me).can(arena.me, "power") == []
    assert (arena := skilled("distract", apart=6)).play(arena.me, "power", 3, 4, 4, 3).conditions(
        arena.foe
    ) == set()
    arena = skilled("distract", apart=3, foe={"leader": True})
    assert arena.can(arena.me, "power") == []
    (arena := skilled("distract", apart=3)).brute((6, 6))
    assert arena.can(arena.me, "power") == []


@pytest.mark.parametrize(
    ("skill", "alignment", "dice", "measure", "value"),
    [
        ("favour_healing", "good", (), lambda a: a.me.wounds, 1),
        ("favour_warding", "neutral", (), lambda a: a.value(a.me, "damage_taken"), -2),
        ("favour_radiance", "good", (), lambda a: a.value(a.foe, "melee"), 3),
        ("favour_scourge", "good", wounding(2, 4), lambda a: a.foe.wounds, 2),
        ("favour_caprice", "evil", (), lambda a: a.value(a.foe, "fumble_range"), 2),
        ("favour_regrowth", "evil", (), lambda a: a.me.wounds, 2),
        ("favour_quagmire", "evil", (), lambda a: a.value(a.foe, "move"), 3),
        ("favour_inner_fire", "evil", wounding(2, 3), lambda a: a.foe.wounds, 2),
    ],
)
def test_a_favour_is_cast_once_by_courage_without_mana_or_dispelling(skill, alignment, dice, measure, value):
    """El favor de los dioses. What each spell does is our own."""
    arena = skilled(skill, apart=3, wounds=4, intelligence=1, foe={"spells": ("gale",), "mana": 4})
    arena.play(arena.me, "power", 2, 3)
    assert measure(arena) != value
    assert measure(arena.wake(arena.me).play(arena.me, "power", 3, 3, *dice)) == value
    assert arena.wake(arena.me).can(arena.me, "power") == []
    opposite = "neutral" if alignment == "evil" else "evil"
    assert [away.may_learn((), skill, arena.me.attributes, 2, one) for one in (alignment, opposite)] == [
        True,
        False,
    ]


def test_skills_of_the_settlements():
    """Habilidad mental: 5 coins less and 2 experience. Supervivencia: castles and villages."""
    assert [away.spell_cost(("quick_study",), wits, 10, 3) for wits in (4, 3)] == [(5, 2), (10, 3)]
    assert [away.lodges_free(("survival",), one) for one in ("village", "castle", "city")] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(("skill", "by"), [("battle_mage", 0), ("battle_mage_learnt", -1)])
def test_a_battle_mage_has_little_mana_and_casts_worse_in_heavy_armour(skill, by):
    """Hechicero guerrero."""
    assert (away.most_mana((skill,), 4), away.most_mana((), 4)) == (4, 12)
    for body, more in (((), 0), (("chain_mail",), -1)):
        arena = skilled(skill, body=body)
        assert [arena.value(arena.me, one) for one in ("casting", "dispelling")] == [by + more] * 2


def test_the_inspiring_lend_courage_until_their_own_fails():
    """Inspirador."""
    arena = alone("inspiring")
    near, far = arena.plain("hild", (8, 4)), arena.plain("pim", (9, 4))
    assert [arena.wake(arena.me).value(one, "courage") for one in (arena.me, near, far)] == [4, 5, 4]
    arena.run(rolls.test(arena.table, arena.me, Attribute.COURAGE, "fear"), 2, 3)
    assert arena.value(near, "courage") == 4


def test_a_rally_lets_the_others_reroll_until_its_next_turn():
    """Insuflar ánimo."""
    arena = skilled("rally", apart=3)
    friend = arena.plain("hild", (6, 4), facing=6, hands=("broadsword",))
    arena.play(arena.me, "power")
    assert not arena.run(rolls.test(arena.table, arena.me, Attribute.AGILITY, "skill"), 2, 3).passed
    assert arena.run(rolls.test(arena.table, friend, Attribute.AGILITY, "skill"), 2, 3, 3, 3).passed
    assert arena.play(arena.foe, "attack", *HIT, 6, 5).rolled("defence").total == 15
    assert arena.wake(arena.me).can(arena.me, "power") == []
    assert not arena.run(rolls.test(arena.table, friend, Attribute.AGILITY, "skill"), 2, 3).passed


def test_rousing_music_lasts_for_the_lower_die():
    """Música enardecedora: an instrument, 1 Mana, and +1 within 3 squares."""
    arena = alone("rousing_music", mana=2)
    assert arena.can(arena.me, "power") == []
    arena = alone("rousing_music", mana=2, pack=("lute",))
    near, far = arena.plain("hild", (5, 4)), arena.plain("pim", (6, 4))
    assert arena.play(arena.me, "power", 2, 5).me.mana == 1
    for value in (5, 5, 4):
        for asked in ("melee", "shooting", "courage"):
            assert [arena.value(one, asked) for one in (arena.me, near, far)] == [value, value, 4]
        upkeep.end_turn(arena.table, Side.HEROES)


def test_a_martial_teacher_raises_one_ally_to_no_more_than_four():
    """Profesor marcial."""
    arena = alone("martial_teacher", melee=5)
    pupils = [
        arena.plain(name, (0, melee), melee=melee) for name, melee in (("pim", 2), ("odrun", 3), ("hild", 4))
    ]
    arena.run(preparing.begin(arena.table), say=["select:odrun"])
    assert ([arena.value(one, "melee") for one in pupils], len(arena.asked[0].options)) == ([2, 4, 4], 2)


def test_a_six_on_the_dead_lets_a_torturer_repeat_one_initiative_roll():
    """Torturador."""
    arena = alone("torturer")
    arena.state.corpses = (Corpse("orc_raider", 1, 2),)
    foe = do(arena, searching, "loot", 6).brute((9, 4))
    assert arena.run(initiative.contest(arena.table, [foe], surprise=False), *MISS, 6, 5)
    assert not arena.run(initiative.contest(arena.table, [foe], surprise=False), *MISS)


def test_a_pilferer_rerolls_ones_and_twos_on_the_dead():
    """Robar."""
    arena = alone("pilfer")
    arena.state.corpses = (Corpse("orc_raider", 3, 2),)
    assert do(arena, searching, "loot", 1, 2, 3, 4, 5).me.coins == 2


def test_the_lucky_choose_between_two_treasures_once():
    """Afortunado."""
    arena = alone("lucky")
    arena.table = Table(arena.state, 0, arena.journal, Dice)
    arena.run(finding.find_treasure(arena.table, arena.me), say=["redraw"])
    choice = arena.asked[1]
    assert next(one.treasure for one in arena.told(Found) if one.treasure) == choice.options[0].piece
    assert {one.piece for one in choice.options} == set(
        [one for one in arena.state.drawn if one in TREASURES][:2]
    )
    arena.run(finding.find_treasure(arena.table, arena.me))
    assert [one.kind for one in arena.asked].count("luck") == 2


def test_a_sapper_has_more_armour_only_when_disarming():
    """Artificiero."""
    arena, trap = alone("sapper"), Obstacle("blades", "trap", deeds=(Harm(dice=2),), squares=((3, 4),))
    arena.run(traps.disarm(arena.table, arena.me, trap), 2, 3, 3, 4)
    assert arena.me.wounds == 1
    arena.run(traps.spring(arena.table, arena.me, trap), 3, 4)
    assert arena.me.wounds == 3


def test_a_great_explorer_repeats_three_searches():
    """Gran explorador."""
    arena = alone("great_explorer")

    def search(when, *dice, say=()):
        return arena.run(
            rolls.test(arena.table, arena.me, Attribute.PERCEPTION, "search", now=[when]), *dice, say=say
        )

    for when in (When.SEARCH, When.SECRET_DOOR, When.SEARCH):
        assert search(when, 2, 3, 5, 5, say=["retry"]).passed
    assert not search(When.SECRET_DOOR, 2, 3).passed


def test_tracking_shows_three_encounters_twice_and_never_in_combat():
    """Rastrear."""
    arena = alone("tracking", Arena().cards(Deck.ENCOUNTER, "a", "b", "c", "d"))
    arena.play(arena.me, "power").wake(arena.me).play(arena.me, "power")
    assert [one.cards for one in arena.told(Tracked)] == [("a", "b", "c")] * 2
    assert arena.wake(arena.me).can(arena.me, "power") == []
    arena = skilled("tracking", apart=5)
    assert arena.can(arena.me, "power") == []


def test_a_vault_clears_an_enemy_of_its_size_once_a_turn():
    """Salto volador."""
    arena = do(skilled("vault"), stunts, "vault:4,4", 3, 3, calm=())
    assert (arena.me.square, list(stunts.options(arena.state, arena.me))) == ((4, 4), [])
    assert do(skilled("vault"), stunts, "vault:4,4", 2, 3, calm=()).me.square == (2, 4)
    for arena in (skilled("vault", foe={"size": 3}), skilled("vault", agility=3)):
        assert list(stunts.options(arena.state, arena.me)) == []


def test_stealth_ignores_one_zone_a_turn_but_not_in_heavy_armour():
    """Sigilo."""
    arena = skilled("stealth")
    second = arena.brute((3, 5))
    arena.play(arena.me, f"power:stealth:{arena.foe.id}")
    assert (zones.holders(arena.state, arena.me), arena.can(arena.me, "power")) == ([second], [])
    arena = skilled("stealth", body=("chain_mail",))
    assert arena.can(arena.me, "power") == []
    assert not away.may_learn((), "stealth", arena.me.attributes, 3, "neutral")


def test_a_trapper_snares_two_enemies_that_come_within_three():
    """Trampero: Perception 8, or it stops, loses its turn and takes 4 dice."""
    arena = skilled("trapper", apart=5)
    arena.walk(arena.foe, (6, 4), (5, 4), (4, 4), dice=(3, 4, *wounding(2, 4)), say=["snare"])
    assert (arena.foe.square, arena.foe.wounds, arena.foe.act.over) == ((5, 4), 2, True)
    wary, third = arena.wake(arena.foe).brute((2, 0)), arena.brute((0, 0))
    assert arena.walk(wary, (2, 1), (2, 2), dice=(4, 4), say=["snare"]).me.here and wary.square == (2, 2)
    assert len(arena.walk(third, (0, 1)).asked) == 2


def test_the_swift_run_twice_their_move_unless_they_fumble():
    """Veloz."""
    for dice, allowance in (((1, 2), 12), ((1, 1), 3)):
        arena = alone("swift")
        arena.run(moving.run(arena.table, arena.me), *dice)
        assert arena.me.act.allowance == allowance


def test_the_devoured_are_out_of_reach_until_the_devourer_falls():
    """Agarrar y devorar."""
    assert uses(beast("devour"), "power", *MISS).me.here
    arena = uses(beast("devour"), "power", *HIT)
    assert (arena.me.presence, arena.state.lies_open(arena.me)) == ("fallen", False)
    arena.run(roster.knock_out(arena.table, arena.foe))
    assert arena.state.lies_open(arena.me)


def test_the_hurled_fly_and_hurt_by_the_throwers_strength():
    """Agarrar y lanzar. The die of direction counts from north: 1 is north and 7 west."""
    arena = uses(beast("hurl"), "power", *HIT, 1, 2, 3, 3, 1)
    assert (arena.me.square, arena.me.wounds, arena.conditions(arena.me)) == ((2, 0), 2, {"prone"})
    arena = uses(beast("hurl"), "power", *HIT, 7, 2, 3, 3, 1)
    assert (arena.me.square, arena.me.wounds) == ((0, 4), 3)
    friend = (arena := beast("hurl")).plain("hild", (2, 2))
    uses(arena, "power:hurl:brannoch", *HIT, 1, *wounding(0, 4))
    assert (arena.me.square, arena.conditions(friend)) == ((2, 2), {"prone"})


def test_camouflage_works_on_its_own_ground():
    """Camuflaje."""
    for ground, by in ((",", 1), (".", 0)):
        arena = skilled("camouflage", arena=Arena(*[ground * 10] * 8))
        assert arena.value(arena.me, "attacker_roll", When.RANGED) == -by
        assert arena.value(arena.me, "perception", When.INITIATIVE) == by


def test_a_sentry_opens_an_unexplored_door_but_is_no_keener_in_an_ambush():
    """Centinela."""
    arena = Arena().section("beyond", (10, 3), ("...",) * 3).door("door", ((9, 4), (10, 4)))
    arena.pair(foe={"skills": ("sentry",)}, apart=5).loose = True
    arena.begin(side=Side.DARK)
    assert ([one.id for one in arena.state.board.sections], arena.state.achievements) == (
        ["hall", "beyond"],
        0,
    )
    arena.foe.status.called_in = True
    assert arena.value(arena.foe, "perception", When.INITIATIVE) == 0


def test_a_werewolf_changes_twice_and_back_on_a_one():
    """Licantropía: from the second turn, with the Vitality left, up to its own."""
    arena = alone("lycanthropy", vitality=4, hands=("broadsword#1",))
    for wounds, left in ((0, 4), (5, 2)):
        arena.wake(arena.me).play(arena.me, "power")
        assert (arena.me.items, arena.me.act.acted) == (("claws",), False)
        turns.end_activation(arena.table, arena.me)
        arena.state.round, arena.me.wounds = arena.state.round + 1, wounds
        arena.wake(arena.me).dice.append(1)
        turns.end_activation(arena.table, arena.me)
        assert (arena.me.items, 4 - arena.me.wounds) == (("broadsword#1",), left)
    assert arena.wake(arena.me).can(arena.me, "power") == []


def test_a_deadly_gaze_meets_the_living_within_six_in_front():
    """Mirada letal: +1 with a shield, 10 dice against Intelligence, and -2 to shoot at it."""
    arena = beast("deadly_gaze", apart=7, hero={"hands": ("shield",)})
    arena.walk(arena.me, (3, 4), (4, 4), dice=(2, 2, 4, 4, *[3] * 8))
    assert (arena.rolled("resist").total, arena.me.wounds, arena.wake(arena.me, 2, 3).me.wounds) == (9, 2, 2)
    assert arena.value(arena.foe, "attacker_roll", When.RANGED) == -2
    for arena in (beast("deadly_gaze", facing=2), beast("deadly_gaze", hero={"skills": ("undead",)})):
        assert arena.wake(arena.me).me.wounds == 0


def test_the_night_blind_suffer_in_gloom():
    """Perdido en la oscuridad."""
    arena = skilled("night_blind", "short_bow", apart=3, arena=Arena(light=Light.GLOOM))
    assert [arena.value(arena.me, one) for one in ("move", "melee", "courage", "armour")] == [5, 3, 3, 3]
    terms = odds.forecast(arena.state, arena.me, "short_bow", arena.foe).terms
    assert sum(one.by for one in terms if one.source == "skill:night_blind") == -2
    arena = skilled("night_blind")
    assert arena.value(arena.me, "melee") == 4


@pytest.mark.parametrize(
    ("skill", "ground", "far"),
    [("pathfinder", ",", 6), ("ignores_difficult_ground", ",", 6), ("mighty", ",", 3), ("aquatic", "~", 6)],
)
def test_skills_that_cross_bad_ground(skill, ground, far):
    """Batidor, Ignora terreno difícil and Animal acuático."""
    arena = alone(skill, Arena(*[ground * 10] * 8))
    assert max(x for x, _ in routes.routes(arena.state, arena.me)) == 2 + far


@pytest.mark.parametrize(
    ("skill", "item"), [("alchemy", "unknown_potion#1"), ("secrets_of_magic", "unknown_ring#1")]
)
def test_skills_that_identify_allow_one_try(skill, item):
    """Alquimia and Secretos de la magia."""
    arena = alone(skill, pack=(item,))
    assert f"identify:{item}" in arena.act(arena.me).offered
    assert arena.do(f"identify:{item}", 2, 3).state.puzzled == (item,)


def test_the_shambling_neither_run_nor_jump():
    """Tambaleante."""
    for skill, able in (("shambling", False), ("mighty", True)):
        arena = alone(skill, Arena(*["...v......"] * 8))
        offered = arena.act(arena.me).offered
        assert ("run" in offered, "jump:4,4" in offered) == (able, able)


def test_a_hero_flies_only_outdoors_and_then_crosses_a_chasm():
    """Volar."""
    rows = ["...vvvv..."] * 8
    assert "take_off" not in (arena := alone("flight", Arena(*rows))).act(arena.me).offered
    arena = alone("flight", Arena(*rows, theme="meadow"))
    offered = arena.act(arena.me).do("take_off").offered
    assert ("run" in offered, "move:4,4" in offered, arena.do("move:8,4").me.square) == (False, False, (8, 4))


@pytest.mark.parametrize(("skill", "roams"), [("mount", False), ("furious_mount", True)])
def test_mounts_bear_a_rider_and_only_a_furious_one_acts_alone(skill, roams):
    """Montura and Montura furiosa."""
    field = Field(mounts="outdoors")
    hero = field.plain("brannoch", (1, 1))
    beast = field.companion("wolf", hero, (2, 1), skills=(skill,))
    assert ("activate:wolf" in field.begin().offered) == roams
    assert field.act(hero).do("mount:wolf").state.figures["brannoch"].square == beast.square


@pytest.mark.parametrize(("skills", "able"), [(("giant_tamer",), True), ((), False)])
def test_only_a_giant_tamer_commands_a_giant(skills, able):
    """Domador de gigantes."""
    field = Field(giants=True)
    hero = field.plain("brannoch", (1, 1), skills=skills, mana=4)
    hero.attributes = hero.attributes.model_copy(update={"mana": 4})
    giant = field.companion("stone_giant", hero, (5, 1))
    assert (f"command:{giant.id}" in field.act(hero).offered) == able
