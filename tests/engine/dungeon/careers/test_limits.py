"""What a hero's size, skills and solitude do to its gear."""

import pytest

import engine
from engine.dungeon.careers import creation, party, suggesting
from engine.dungeon.careers.components import Ban
from engine.dungeon.careers.sheet import ready_sheet
from engine.dungeon.combat import odds
from engine.dungeon.combat.choices import Choice
from engine.dungeon.companions.content import COMPANIONS
from engine.dungeon.items import gear
from tests.engine.dungeon.scene import Scene


def lone_knight():
    sheet = suggesting.whole("human", "knight", "Una").but(hands=(), body=(), pack=(), lone=True)
    return creation.recast(sheet, "human", "knight")


def test_a_lone_hero_has_thirty_coins_once_and_must_first_go_alone():
    """Reglas para héroes solitarios."""
    sheet = lone_knight()
    assert engine.new_match("dungeon", 1, 1, {"own": [sheet]}).view(0).party[0].coins == sheet.coins == 30
    with pytest.raises(engine.OptionError, match="first adventure alone"):
        engine.new_match("dungeon", 1, 1, {"own": [sheet], "party": 2})
    assert party.why_not([sheet.but(adventures=1), ready_sheet("ysolde")]) is None


def test_a_lone_hero_may_begin_with_two_mercenaries():
    """Reglas para héroes solitarios."""
    first, second, third = [name for name, one in COMPANIONS.items() if one.group == "mercenary"][:3]
    sheet = creation.with_companion(lone_knight().but(coins=99), first)
    assert creation.why_not_hire(sheet, second) is None and creation.why_not_hire(
        sheet.but(lone=False), second
    )
    sheet = creation.with_companion(sheet, second)
    assert creation.why_not_hire(sheet, third).key == "companions-full"
    assert creation.without_companion(creation.without_companion(sheet, first), second).coins == 99


def test_only_arms_and_armour_weigh_double_for_the_large():
    """Tamaño grande."""
    hero = Scene().plain("brannoch", (2, 2), size=3, pack=("axe#1", "rope#2"))
    assert (
        gear.load_of(hero) == 2 * gear.weight_of("axe") + gear.weight_of("rope") > 2 * gear.weight_of("axe")
    )


def test_a_battle_mage_may_use_any_weapon_that_is_not_rare():
    """Hechicero guerrero."""
    hero = Scene().plain("ysolde", (2, 2), bans=(Ban.GREAT_WEAPONS,))
    assert not gear.fits("battle_axe", hero)
    hero.skills = ("battle_mage_learnt",)
    assert gear.fits("battle_axe", hero) and not gear.fits("katana", hero)


@pytest.mark.parametrize(
    ("weapon", "takes"), [("axe", True), ("dagger", True), ("mace", False), ("claws", False)]
)
def test_poison_serves_all_but_natural_and_blunt_weapons(weapon, takes):
    """Venenos en las armas."""
    scene = Scene()
    hero = scene.plain("brannoch", (2, 2), hands=(f"{weapon}#1",), pack=("poison_potion#2",))
    foe = scene.brute((4, 2))

    def wounds():
        near = hero.copy()
        near.square = (3, 2)
        return odds.forecast_of(scene.state, near, Choice("melee", f"{weapon}#1", foe.id)).tolls[0].wounds

    scene.act(hero)
    before = wounds()
    scene.do("use:poison_potion#2")
    assert (wounds() > before) == takes


@pytest.mark.parametrize(
    ("skills", "dice", "wounds"), [((), (2, 3), 0), (("underworld_hatred",), (2, 3, 5, 4, 3, 3, 1, 1, 1), 2)]
)
def test_hatred_of_the_unholy_rerolls_a_thrown_flask(skills, dice, wounds):
    """Odio al submundo."""
    scene = Scene()
    hero = scene.plain("brannoch", (2, 2), skills=skills, pack=("holy_water#1",))
    foe, _ = scene.brute((5, 2), skills=("undead",)), scene.brute((5, 4))
    (throw,) = [one for one in scene.act(hero).offered if one.startswith("power:")]
    scene.do(throw, *dice)
    assert foe.wounds == wounds and not hero.pack
