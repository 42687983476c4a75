"""Items, hands, limits and parties."""

import pytest

import engine
from engine.dungeon.effects import asking
from engine.dungeon.effects.terms import Attribute, Condition
from engine.dungeon.items import gear
from engine.dungeon.items.content import ELEMENTS, FURNITURE, ITEMS, TREASURES
from engine.dungeon.terms import design_of
from tests.engine.dungeon.scene import Scene


def test_every_item_does_something_and_every_base_exists():
    assert (len(FURNITURE), len(ELEMENTS), len(TREASURES)) == (12, 12, 10)
    for name, item in ITEMS.items():
        assert item.effects or item.deeds or item.tool or item.veiled or item.price, name
        assert item.base is None or gear.armament_of(name), name
        assert item.veil is None or ITEMS[item.veil].base == item.base, name
    assert sorted(item.potion for item in ITEMS.values() if item.potion) == [1, 2, 3, 4, 5, 6]


def test_party_value_counts_companions_and_special_and_magic_items():
    """Preparación: a hero of 10, a wolf of 2, a potion of 1 and a sword of 4."""
    scene = Scene()
    hero, wolf = scene.plain("hild", (0, 0), value=10), scene.plain("pim", (1, 0), value=2)
    scene.give(hero, "dexterity_potion", "duellists_sword", "rope")
    assert gear.party_value([hero, wolf]) == 17


@pytest.mark.parametrize("designs", [("battle_axe",), ("broadsword", "shield"), ("torch", "dagger")])
def test_two_hands_are_filled_with_one_quick_action(designs):
    """Carta de héroe: Manos."""
    scene = Scene()
    hero = scene.plain("hild", (0, 0))
    items = scene.give(hero, *designs)
    scene.act(hero)
    for item in items:
        scene.do(f"equip:{item}")
    assert (hero.hands, gear.free_hands(hero), hero.act.quick, hero.act.acted) == (items, 0, 1, False)


def test_a_second_quick_action_takes_the_action():
    """Acciones rápidas."""
    scene = Scene()
    hero, friend = scene.plain("hild", (0, 0), wounds=2), scene.plain("pim", (1, 0))
    potion, rope, torch = scene.give(hero, "healing_potion", "rope", "torch")
    scene.act(hero).do(f"use:{potion}").do(f"give:{rope}:{friend.id}")
    assert (hero.wounds, friend.pack, hero.act.acted) == (0, (rope,), True)
    assert (scene.refusal(torch, "hands"), "move:0,6" in scene.offered) == ("no-quick-action", True)


def test_beside_an_enemy_only_a_weapon_may_be_drawn():
    """Acciones rápidas."""
    scene = Scene()
    hero, _ = scene.plain("hild", (0, 0)), scene.brute((1, 0))
    axe, potion = scene.give(hero, "axe", "healing_potion")
    assert f"equip:{axe}" in scene.act(hero).offered
    assert scene.refusal(potion, hero.id) == "enemy-adjacent"


def test_armour_takes_a_whole_turn():
    """Colocarse o quitarse la armadura."""
    scene = Scene()
    hero = scene.plain("hild", (0, 0))
    (mail,) = scene.give(hero, "chain_mail")
    assert scene.act(hero).do("move:1,0").refusal(mail, "body") == "armour-takes-a-turn"
    scene.do("done").act(hero).do(f"equip:{mail}")
    assert (hero.body, scene.refusal(hero.id, "2,0")) == ((mail,), "no-movement")


def test_one_magic_item_of_each_type():
    """Objetos mágicos y reliquias: boots are of the ring's type."""
    scene = Scene()
    hero = scene.plain("hild", (0, 0), body=("feather_mail#90",))
    bow, ring, boots = scene.give(hero, "true_bow", "ring_of_might", "striding_boots")
    scene.act(hero).do(f"equip:{bow}").do(f"equip:{ring}")
    assert scene.refusal(boots, "body") == "one-magic-item"


def test_an_unidentified_sword_is_a_plain_one_that_rerolls_breakage():
    """Detectar poderes mágicos."""
    scene = Scene().show((0, 0))
    hero = scene.plain("hild", (0, 0), hands=("unknown_broadsword#90",))
    assert gear.weapon_of(hero.hands[0]) is gear.weapon_of("broadsword")
    assert (list(gear.own_effects(hero)), gear.is_magic(hero.hands[0])) == ([], True)


@pytest.mark.parametrize(("dice", "design"), [((5, 5, 6), "healing_potion"), ((1, 2), "unknown_potion")])
def test_a_potion_is_identified_at_one_attempt_and_only_then_drunk(dice, design):
    """Detectar poderes mágicos y pociones."""
    scene = Scene()
    hero = scene.plain("ysolde", (0, 0), skills=("alchemy",))
    (potion,) = scene.give(hero, "unknown_potion")
    assert scene.act(hero).refusal(potion, hero.id) == "not-usable"
    scene.do(f"identify:{potion}", *dice).do("done").act(hero)
    assert [design_of(item) for item in hero.pack] == [design]
    assert not any(option.startswith("identify") for option in scene.offered)


def test_a_potion_ends_the_one_before():
    """Efectos de pociones."""
    scene = Scene()
    hero = scene.plain("hild", (0, 0), strength=4)
    first, second = scene.give(hero, "strength_potion", "dexterity_potion")
    assert asking.attribute(scene.act(hero).do(f"use:{first}").state, hero, Attribute.STRENGTH) > 4
    assert asking.attribute(scene.do(f"use:{second}").state, hero, Attribute.STRENGTH) == 4


@pytest.mark.parametrize(
    ("coins", "daggers", "burden"), [(30, 5, 0), (31, 5, 1), (30, 6, 1), (31, 6, 2), (61, 0, 2)]
)
def test_one_limit_exceeded_stuns_and_two_or_double_immobilise(coins, daggers, burden):
    """Exceso de peso."""
    scene = Scene().show((0, 0))
    hero, _ = scene.plain("hild", (0, 0), coins=coins), scene.plain("pim", (5, 5))
    scene.give(hero, *["dagger"] * daggers)
    assert gear.burden(hero) == burden
    assert (Condition.STUNNED in asking.conditions(scene.state, hero)) == bool(burden)


def test_a_fallen_hero_is_searched_and_carried_at_the_bearers_strength():
    """Transportar a compañeros, Registrar cadáveres."""
    scene = Scene()
    hero, fallen = scene.plain("hild", (0, 0), strength=3), scene.plain("pim", (1, 0), presence="fallen")
    (rope,) = scene.give(fallen, "rope")
    scene.act(hero).do(f"take:{rope}").do(f"carry:{fallen.id}")
    assert (hero.pack, "move:3,0" in scene.offered, "move:4,0" in scene.offered) == ((rope,), True, False)
    assert scene.do("move:3,0").do("set_down").state.figures[fallen.id].square == (3, 0)


def test_seats_share_a_balanced_party():
    """Preparación."""
    state = engine.new_match("dungeon", 2, options={"party": 5, "heroes": "pim,sylwen"}).state
    assert [hero.seat for hero in state.party] == [0, 1, 0, 1, 0]
    assert [hero.kind for hero in state.party][:2] == ["pim", "sylwen"]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (1, {"heroes": "hild,hild"}),
        (1, {"heroes": "nobody"}),
        (1, {"heroes": "hild,torvek,brannoch"}),
        (3, {"party": 2}),
        (1, {"party": 6}),
        (1, {"adventure": "nowhere"}),
        (1, {"faction": "nobody"}),
    ],
)
def test_impossible_parties_are_refused(players, options):
    with pytest.raises(engine.OptionError):
        engine.new_match("dungeon", players, options=options)
