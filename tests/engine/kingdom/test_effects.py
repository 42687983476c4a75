"""Each spell with a double counter, and the cards and camps whose effects no other test plays."""

import pytest

from engine.kingdom import events as e
from engine.kingdom.content import DECK_OF
from tests.engine.kingdom.scene import Scene
from tests.engine.kingdom.test_cards import FOUR_ITEMS, MISS, eastwards, lengths, winning


def mage_with(spell):
    return Scene("mage").give(f"{spell}#1").set(singles=0)


def test_doubled_fury_adds_four_dice():
    """Spells: a double counter doubles one of the spell's numbers."""
    scene = mage_with("battle_fury").fight("orc_lair", 1).do("cast:battle_fury#1:double")
    assert scene.do("attack", 1, 1, 1, 1, 4, 4).heard(e.Struck)[0].slain == 2


def test_a_doubled_firebolt_hits_twice_whatever_the_resistance():
    """Spells: against two enemies of 6 & 3+."""
    scene = mage_with("firebolt").fight("beetle_mound", 6).do("cast:firebolt#1:double")
    assert scene.heard(e.Struck) == [e.Struck(0, "iron_beetle", 2, 2, 0)]


def test_a_doubled_second_chance_rerolls_twice():
    """Spells."""
    scene = mage_with("second_chance").fight("orc_lair", 1).do("attack", 1, 2)
    assert scene.do("cast:second_chance#1:double", 4, 5).heard(e.Struck)[0].slain == 2


def test_a_doubled_ward_stops_four_hits():
    """Spells: of five."""
    scene = mage_with("ghost_shield").set(hearts=3).fight("orc_lair", 4).do("cast:ghost_shield#1:double")
    assert scene.do("attack", *MISS, 6, 6, 6, 6, 6).hero.hearts == 2


def test_doubled_healing_gives_four_hearts():
    """Spells."""
    assert mage_with("healing_light").set(hearts=1).begin().do("cast:healing_light#1:double").hero.hearts == 5


def test_doubled_haste_adds_up_to_six_squares():
    """Spells."""
    scene = eastwards(mage_with("fleet_foot")).do("cast:fleet_foot#1:double")
    assert lengths(scene.do("roll", 2)) == set(range(2, 9))


def test_a_doubled_leap_reaches_four_tiles():
    """Spells."""
    scene = mage_with("sky_stride").lay("4,0", "road_3").lay("5,0", "road_4")
    offered = eastwards(scene).do("cast:sky_stride#1:double").offered
    assert ("move:4,0,c" in offered, "move:5,0,c" in offered) == (True, False)


@pytest.mark.parametrize(("power", "seen"), [("single", 1), ("double", 2)])
def test_far_sight_shows_one_token_or_two(power, seen):
    """Spells."""
    scene = Scene("mage").give("far_sight#1").place("orc_lair", face_up=False)
    scene.place("rat_warren", "2,0", face_up=False).begin().do(f"cast:far_sight#1:{power}")
    while scene.decision.kind == "look":
        scene.do(scene.offered[0])
    assert sum(lying.token is not None for lying in scene.match.view(0).tokens.values()) == seen


@pytest.mark.parametrize(
    ("option", "turns"), [("use:turncoat_cloak", 1), ("cast:borrowed_colours#1:double", 4)]
)
def test_a_disguise_lasts_its_turns_and_the_card_is_kept(option, turns):
    """The questions: changing colour."""
    card = option.split(":")[1]
    scene, worn = Scene("mage").give(card).begin().do(option).do("colour:grey"), 0
    while scene.hero.passes_for == "grey":
        worn += 1
        scene.next_turn().do("rest")
    assert (worn, scene.hero.cards) == (turns, (card,))


@pytest.mark.parametrize(
    ("card", "dice"), [("short_sword", (4, 4, 4)), ("greatsword", (4, 4, 4, 4)), ("dawn_blade", (4, 4, 4))]
)
def test_a_weapon_or_the_blade_adds_its_dice_to_the_two_of_every_hero(card, dice):
    """Preparing a fight."""
    scene = Scene().carry(card) if DECK_OF[card] == "legends" else Scene().give(card)
    scene.fight("orc_lair", len(dice) - 1).do("attack", *dice)
    assert scene.heard(e.Struck)[0].slain == len(dice)


@pytest.mark.parametrize(("curio", "dice"), [("lucky_knucklebone", (4, 1, 4)), ("dwarven_whetstone", (4, 3))])
def test_a_curio_turns_a_miss_into_a_hit_without_being_taken_up(curio, dice):
    assert Scene().give(curio).fight("orc_lair", 1).do("attack", *dice).heard(e.Struck)[0].slain == 2


def test_the_feather_and_the_hares_foot_add_up():
    """Fleeing: from a Perseverance of 4, with a 2."""
    scene = Scene().give("swift_feather", "hares_foot").fight("lizardfolk_mire", 1)
    assert scene.do("flee", 2).decision.kind == "retreat"


def test_the_staff_and_the_pony_add_up():
    assert lengths(eastwards(Scene().give("pilgrims_staff", "moor_pony")).do("roll", 1)) == {1, 2, 3, 4}


@pytest.mark.parametrize(("drawn", "then"), [(1, "visit"), (2, "discard")])
def test_the_satchel_holds_one_more_item(drawn, then, monkeypatch):
    """Cards: the limit of four gives way to a card that says so."""
    scene = Scene().give(*FOUR_ITEMS, "bottomless_satchel")
    assert winning(scene, monkeypatch, "items", ("halberd", "old_map"), items=drawn).decision.kind == then


def test_the_guide_shows_three_tokens_and_heals_a_heart():
    scene = Scene().at("guides_fire").set(hearts=2)
    for x, token in enumerate(("orc_lair", "rat_warren", "ogre_den"), 2):
        scene.place(token, f"{x},0", face_up=False)
    scene.begin().do("explore").do("look:2,0").do("look:3,0").do("look:4,0")
    assert (scene.decision.kind, scene.hero.hearts, scene.hero.gold) == ("visit", 3, 40)


def test_the_seer_teaches_a_spell_and_restores_a_spirit():
    scene = Scene().at("seers_pavilion").set(singles=0).begin().do("explore")
    hero = scene.do(scene.offered[0]).hero
    assert ([DECK_OF[card] for card in hero.cards], hero.spirit, hero.gold) == (["spells"], 1, 10)
