"""The limits on cards, the timing of spells, and what every card does."""

import pytest

from engine.kingdom import events as e
from engine.kingdom.content import CARDS, DECKS, DESIGNS, FOES, TOKENS
from engine.kingdom.deeds import WORKINGS
from engine.kingdom.kit import Kit, kit_from
from engine.kingdom.terms import GEAR, Ability, Boon, Deck, Deed
from tests.engine.kingdom.scene import Scene

MISS = (1, 1)
FOUR_ITEMS = ("buckler#1", "hand_axe", "hares_foot", "rapier")


def winning(scene, monkeypatch, deck=None, only=(), **loot):
    """Explore a place with no enemies and this loot, with only such cards left in the deck."""
    monkeypatch.setitem(
        TOKENS, "crumbling_vault", TOKENS["crumbling_vault"].model_copy(update={"loot": loot})
    )
    if deck:
        monkeypatch.setitem(DECKS, deck, only)
    return scene.at("crumbling_vault").begin().do("explore")


def test_every_word_of_the_vocabulary_is_used_and_has_a_working():
    done = {deed for card in DESIGNS.values() for deed in card.does}
    done |= {deed for token in TOKENS.values() for deed in token.loot}
    assert done == set(Deed) == set(WORKINGS)
    assert {boon for card in DESIGNS.values() for boon in card.gives} == set(Boon)
    assert {foe.ability for foe in FOES.values()} == {None, *Ability}


def test_every_card_that_gives_something_changes_the_kit_and_gear_only_when_active():
    for card in filter(lambda card: CARDS[card].gives, CARDS):
        assert kit_from((card,), (card,), None) != Kit()
        assert (kit_from((card,), (), None) == Kit()) == (CARDS[card].kind in GEAR)


@pytest.mark.parametrize(
    ("held", "loot"),
    [
        (FOUR_ITEMS, "items"),
        (("vanish#1", "vanish#2", "firebolt#1", "firebolt#2"), "spells"),
    ],
)
def test_a_fifth_item_or_spell_means_a_discard(held, loot, monkeypatch):
    """Cards."""
    deck = Deck(loot)
    scene = winning(Scene().give(*held, "amber_beads"), monkeypatch, deck, DECKS[deck][:1], **{loot: 1})
    assert scene.offered == [f"discard:{card}" for card in (*held, DECKS[deck][0])]
    assert scene.refusal("amber_beads", "discard") == "within-limit"
    assert scene.do(f"discard:{held[0]}").decision.kind == "visit"


def test_a_thirteenth_card_means_a_discard_but_an_object_does_not_count(monkeypatch):
    """Cards."""
    valuables = [card for card in CARDS if CARDS[card].kind == "valuable"]
    scene = winning(Scene().carry("dawn_blade").give(*FOUR_ITEMS, *valuables), monkeypatch, spells=1)
    assert len(scene.offered) == 13
    assert scene.do("discard:rapier").decision.kind == "visit"


def test_a_pack_makes_room_until_it_is_sold():
    scene = Scene().give(*FOUR_ITEMS, "travellers_pack", "moor_pony").begin()
    assert scene.decision.kind == "visit"
    assert scene.do("sell:travellers_pack").decision.kind == "discard"


def test_one_weapon_is_active_and_changing_it_is_free_outside_a_fight():
    """Cards."""
    scene = Scene().give("greatsword", "hand_axe", "buckler#1").begin().do("equip:hand_axe")
    assert scene.hero.active == ("buckler#1", "hand_axe")
    assert scene.do("stow:buckler#1").do("sell:hand_axe").hero.active == ("greatsword",)


@pytest.mark.parametrize(
    ("deed", "kinds"),
    [("pick_item", {*GEAR, "artefact"}), ("pick_gear", set(GEAR)), ("pick_spell", {"spell"})],
)
def test_a_card_of_your_choice_is_one_of_five(deed, kinds, monkeypatch):
    """Enemies: the note."""
    scene = winning(Scene(), monkeypatch, **{deed: 1})
    offer = scene.match.view(0).offer
    assert len(set(offer)) == len(scene.offered) == 5
    assert {CARDS[card].kind for card in offer} <= kinds
    assert scene.do(f"take:{offer[2]}").hero.cards == (offer[2],)


@pytest.mark.parametrize(
    ("card", "after"),
    [
        ("bag_of_gold#1", (150, 5, 2, ())),
        ("falling_block", (50, 3, 2, ())),
        ("wailing_skull", (50, 5, 0, ())),
        ("jade_idol", (50, 5, 2, ("jade_idol",))),
    ],
)
def test_purses_and_traps_act_at_once_and_valuables_are_kept(card, after, monkeypatch):
    hero = winning(Scene("explorer").set(hearts=5), monkeypatch, Deck.TREASURES, (card,), treasures=3).hero
    assert (hero.gold, hero.hearts, hero.spirit, hero.cards) == after


def test_a_trap_can_kill_before_the_loot_is_taken():
    scene = Scene().set(hearts=1).at("crumbling_vault").begin().do("explore")
    assert (scene.hero.deaths, scene.heard(e.CardGained)) == (1, [])


def test_one_spell_in_each_sides_phase():
    """Spells: each turns a counter, and the card is kept."""
    scene = Scene("mage").give("firebolt#1").set(doubles=0).fight("orc_lair", 6).do("cast:firebolt#1:single")
    assert scene.refusal("firebolt#1", "cast") == "one-spell-a-phase"
    scene.do("attack", *MISS).do("cast:firebolt#1:single", 1, 1, 1, 1, 1)
    assert (scene.hero.spirit, scene.state.fight.life, scene.decision.kind) == (1, 5, "fight")


def test_a_spell_can_be_cast_at_every_moment_of_a_turn():
    """Spells: the list of moments."""
    scene, moments = Scene("mage").give("healing_light#1").set(hearts=3).place("orc_lair"), []
    scene.state.pile = ["road_1"]
    scene.begin("lay")
    script = [("lay:0,1:0",), ("roll", 3), ("move:1,0,c",), ("explore", 1), ("done",), ("attack", 4, 1)]
    for step in [
        *script,
        ("done",),
        ("done", 6),
        ("done",),
        ("done",),
        ("attack", 4, 4),
        ("done",),
        ("done",),
    ]:
        moments += [scene.state.turn.moment] * ("cast:healing_light#1:single" in scene.offered)
        scene.do(*step)
    assert " ".join(moments) == (
        "start before_move after_move before_fight before_attack after_attack before_defence under_attack "
        "after_defence before_attack after_attack after_move"
    )


@pytest.mark.parametrize(
    ("power", "dice", "raised"), [("single", (2, 2), [4]), ("double", (1, 1), [5]), ("twice", (2, 3), [4, 5])]
)
def test_a_double_counter_doubles_either_number_of_a_spell(power, dice, raised):
    """Spells: the example gives +4 to one roll, or +2 to two."""
    scene = Scene("mage").give("keen_edge#1").fight("orc_lair", 1).do(f"cast:keen_edge#1:{power}")
    scene.do("attack", *dice)
    assert sorted(change.after for change in scene.heard(e.DieChanged)) == raised
    assert scene.heard(e.Struck)[0].slain == len(raised)
    assert (scene.hero.singles, scene.hero.doubles) == ((2, 1) if power == "single" else (3, 0))


def test_a_boost_waits_until_it_makes_a_hit():
    scene = Scene().give("keen_edge#1").fight("orc_lair", 1).do("cast:keen_edge#1:single")
    assert scene.do("attack", *MISS, 1, 1).hero.charms.boosts == (2,)
    assert scene.do("attack", 2, 1, 1).hero.charms.boosts == ()


def test_extra_dice_last_for_one_attack():
    scene = Scene().give("battle_fury#1").fight("orc_lair", 1).do("cast:battle_fury#1:single")
    scene.do("attack", 1, 1, 1, 1, 1, 1).do("attack", *MISS, 1, 1)
    assert [len(attack.dice) for attack in scene.heard(e.Attacked)] == [4, 2]


def test_a_second_chance_is_offered_once_a_die_has_missed():
    scene = Scene().give("second_chance#1").fight("orc_lair", 1)
    assert scene.refusal("second_chance#1", "cast") == "wrong-moment"
    assert not scene.do("attack", 5, 2).decision.routine
    assert scene.do("cast:second_chance#1:single", 4).heard(e.Struck)[0].slain == 2


def test_a_ward_stops_hits_that_have_been_rolled():
    scene = (
        Scene().give("ghost_shield#1").set(hearts=5).fight("orc_lair", 2).do("attack", *MISS).skip(6, 6, 6)
    )
    assert scene.match.view(0).fight.hits == 3
    assert scene.do("cast:ghost_shield#1:single").hero.hearts == 4


def test_a_hex_takes_dice_for_the_whole_fight_but_leaves_one():
    scene = Scene("mage").give("leaden_limbs#1").fight("orc_lair", 2).do("cast:leaden_limbs#1:double")
    scene.do("attack", *MISS, 1).do("attack", 4, 1, 1)
    assert [len(attack.dice) for attack in scene.heard(e.FoeAttacked)] == [1, 1]


@pytest.mark.parametrize("option", ["cast:vanish#1:single", "use:smoke_pellet#1"])
def test_an_escape_works_even_when_hounded(option):
    """Enemies."""
    scene = Scene().give(option.split(":")[1]).fight("wolf_thicket", 6)
    assert scene.do(option).decision.kind == "retreat"


def test_a_potion_can_save_a_life_even_while_pressing_on():
    scene = Scene().give("healing_potion#1").set(hearts=4).fight("endless_maze", 1)
    scene.do("press", 5, 5, 6, 6, 6, 6)
    assert not scene.decision.routine
    assert (scene.do("use:healing_potion#1").hero.hearts, scene.hero.cards) == (2, ())


def test_healing_and_spirit_stop_at_the_maximum():
    scene = Scene("explorer").give("healing_light#1", "spirit_flask#1")
    scene.set(hearts=scene.hero.most_hearts - 1).begin().do("cast:healing_light#1:single").do(
        "use:spirit_flask#1"
    )
    assert (scene.hero.hearts, scene.hero.singles) == (scene.hero.most_hearts, 2)
    assert scene.refusal("healing_light#1", "cast") == "no-effect"


def eastwards(scene):
    for x, tile in enumerate(("road_11", "road_12", "road_2"), 1):
        scene.lay(f"{x},0", tile, x < 3)
    return scene.begin("travel")


def lengths(scene):
    return {len(option.detail("path").split()) for option in scene.decision.options}


def test_haste_and_boots_lengthen_a_move_at_will():
    assert lengths(eastwards(Scene().give("striding_boots")).do("roll", 1)) == {1, 2}
    hasty = eastwards(Scene().give("fleet_foot#1")).do("cast:fleet_foot#1:single")
    assert lengths(hasty.do("roll", 4)) == {3, 4, 5, 6, 7}


def test_the_compass_gives_a_choice_of_two_dice():
    assert lengths(eastwards(Scene().carry("wayfinder_compass")).do("roll", 1, 5)) == {1, 3, 5}


def test_a_leap_replaces_the_move():
    scene = eastwards(Scene().give("sky_stride#1")).do("cast:sky_stride#1:single")
    assert set(scene.offered) == {"move:0,-1,c", "move:0,-2,c", "move:1,0,c", "move:2,0,c"}
    assert scene.do("move:0,-2,c").state.tokens["0,-2"].face_up
    assert "explore" in scene.offered


def test_scrying_shows_a_distant_token_to_one_seat():
    scene = Scene().give("old_map").begin().do("use:old_map").do("look:0,-2")
    assert [scene.match.view(seat).tokens["0,-2"].token for seat in (0, 1)] == ["singing_stones", None]
    assert (scene.decision.kind, scene.hero.cards) == ("visit", ())


def test_a_borrowed_colour_earns_that_colours_favours_until_it_wears_off():
    """The questions."""
    scene = Scene("explorer").give("borrowed_colours#1").at("pyr").set(hearts=3, gold=999).begin()
    scene.do("cast:borrowed_colours#1:single").do("colour:gold")
    buying = scene.decision.options[0]
    assert buying.detail("price") == (CARDS[buying.piece].price + 1) // 2
    scene.next_turn().do("rest").next_turn()
    assert (scene.hero.hearts, scene.hero.disguise) == (5, None)


def test_a_weapon_rerolls_a_miss_or_raises_a_die():
    rapier = Scene().give("rapier").fight("orc_lair", 2).do("attack", 4, 1, 4, 6)
    hammer = Scene().give("war_hammer").fight("orc_lair", 2).do("attack", 4, 3, 5)
    assert [scene.heard(e.Struck)[0].slain for scene in (rapier, hammer)] == [3, 3]


def test_armour_rolls_for_each_hit_a_shield_once_and_the_aegis_never():
    scene = (
        Scene().carry("aegis_of_ages").give("chain_mail#1", "buckler#1").set(hearts=5).fight("orc_lair", 3)
    )
    scene.do("attack", *MISS, 6, 6, 6, 6, 5, 4, 1, 1, 5)
    assert [(each.by, each.stopped) for each in scene.heard(e.Defended)] == [
        ("armour", 1),
        ("shield", 1),
        ("legend", 1),
    ]
    assert scene.hero.hearts == 4


def test_the_chalice_heals_as_each_turn_begins():
    assert Scene().carry("chalice_of_life").set(hearts=2).begin("turn").hero.hearts == 3


def test_the_crown_pays_for_one_spell_in_each_turn():
    scene = Scene().carry("crown_of_stars").give("healing_light#1").set(hearts=1, singles=0).begin()
    assert scene.do("cast:healing_light#1:free").hero.hearts == 3
    assert scene.refusal("healing_light#1", "cast") == "no-spirit"


@pytest.mark.parametrize(("hearts", "routine"), [(2, False), (3, True)])
def test_a_hero_with_a_way_out_is_asked_before_an_attack_that_could_kill(hearts, routine):
    """Spells: in the enemy's phase, to evade its attack."""
    scene = Scene().give("vanish#1").set(hearts=hearts).fight("orc_lair", 1).do("attack", *MISS).do("done")
    assert (scene.state.turn.moment, scene.decision.routine) == ("before_defence", routine)


def test_the_turn_waits_where_a_disguise_would_help():
    assert not Scene().give("borrowed_colours#1").at("smiths_wagon").begin().decision.routine


def test_a_hex_is_not_wasted_on_an_enemy_with_one_die():
    scene = Scene().give("leaden_limbs#1").fight("rat_warren", 1)
    assert scene.refusal("leaden_limbs#1", "cast") == "no-effect"
