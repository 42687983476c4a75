"""10.E.7: combined realms."""

from collections import Counter

import pytest

import engine
from engine.core.dice import Dice
from engine.realm import events as e
from engine.realm.board import CLEARINGS, Board, Placement, tile_of
from engine.realm.chances.arrivals import arrivals
from engine.realm.content import CONTENT, ITEMS, MEMBERS, MONSTERS, NATIVES, kind_of
from engine.realm.day.loot import refusal_to_loot
from engine.realm.day.prowling import answers_to, summoning_order
from engine.realm.game import RULES
from engine.realm.magic.aiming import members_of
from engine.realm.natives.meeting import relationships
from engine.realm.natives.prices import basic_price, fame_reward
from engine.realm.natives.tasks import foes_of, mission_terms
from engine.realm.sets import marked, original, set_of
from engine.realm.setup.card import _deal_map_chits
from engine.realm.setup.tiles import placement_refusal
from engine.realm.state import VisitorChit
from engine.realm.summoning import first_box
from engine.realm.terms import Relationship
from tests.engine.realm.scene import Scene


def double(*characters, **options):
    return Scene(*characters, realms=2, **options)


@pytest.fixture(scope="module")
def triple():
    return engine.new_match("realm", 3, 4, {"realms": 3, "quick": True}).state


def test_a_catalogue_lists_one_set_and_knows_them_all():
    """10.E.7.2."""
    assert (len(MONSTERS.of(3)), list(MONSTERS.of(1))) == (3 * len(MONSTERS), list(MONSTERS))
    assert MONSTERS["wolf_a#1~3"] is MONSTERS["wolf_a#1"]
    assert "wolf_a#1~4" not in MONSTERS
    assert NATIVES["rhq~2"].group == "rogues~2"
    assert (marked("crag.4", 2), original("amazon~3#1"), set_of("crag~2.4")) == ("crag~2.4", "amazon#1", 2)


def test_every_piece_is_tripled(triple):
    """10.E.7.1, 10.E.7.4, 10.E.7.4.1."""
    assert Counter(original(tile.tile) for tile in triple.tiles) == dict.fromkeys(CONTENT.tiles, 3)
    assert original(triple.tiles[0].tile) == "borderland"
    assert len(triple.visitors) == 18
    assert all(set_of(chit.face) == set_of(chit.box) for chit in triple.visitors)
    for tile in triple.board.placements:
        assert len(triple.chits_in(tile)) == {"valley": 0, "woods": 1}.get(CONTENT.tiles[tile].land, 2)
    lost = [name for name in triple.map_chits if CONTENT.map_chits[name].kind == "lost"]
    assert [len(triple.chits_in(name)) for name in lost] == [5] * 6
    assert any(set_of(name) != set_of(chit.holder) for name, chit in triple.map_chits.items() if chit.holder)
    assert RULES.faults(triple) == []


def test_cards_and_weapons_are_mixed_but_armor_spears_and_spells_are_not():
    """10.E.7.3, 10.E.7.3.1, 10.E.7.3.2, 10.E.7.3.3, 10.E.7.9."""
    state = engine.new_match("realm", 1, 4, {"realms": 3}).state
    strangers = {item for box, pile in state.piles.items() for item in pile if set_of(item) != set_of(box)}
    counters = [ITEMS[item] for item in strangers if not ITEMS[item].deck]
    assert {values.kind for values in counters} == {"weapon", "horse"}
    assert "spear" not in map(kind_of, strangers)
    assert {ITEMS[item].deck for item in strangers} >= {"small", "large"}
    for number in (1, 2, 3):
        light = [item for item in state.piles[marked("soldiers", number)] if ITEMS[item].kind == "weapon"]
        assert [ITEMS[item].weight.name for item in light] == ["L"] * 7
        cards = [card for box, held in state.spell_cards.items() if set_of(box) == number for card in held]
        assert (
            len(cards) == len(set(cards)) == sum(sum(box.spells.values()) for box in CONTENT.boxes.values())
        )


def test_any_borderland_starts_the_map_and_the_others_are_laid_like_any_tile():
    """10.E.7.4."""
    first = Placement("borderland~2", 0, 0, 0)
    assert placement_refusal(Board(()), first) is None
    assert placement_refusal(Board((first,)), Placement("borderland", 0, 1, 0)) is None
    assert placement_refusal(Board((first,)), Placement("borderland", 4, 4, 0)).key == "tile-must-touch"
    assert Board((first, Placement("borderland", 4, 4, 0))).connected == set(CLEARINGS["borderland~2"])


def test_players_build_a_double_map():
    """10.E.7.4: all the tiles are dealt out."""
    match = engine.new_match("realm", 8, 2, {"realms": 2, "map": "built"})
    assert [len(seat.tiles) for seat in match.view(0).seats] == [5] * 8
    while match.decision.kind == "tile":
        match.choose(match.decision.options[0].id)
    assert (len(match.state.tiles), RULES.faults(match.state)) == (40, [])


def test_characters_and_garrisons_start_at_their_own_dwellings():
    """10.E.7.4.2, 10.E.7.4.3."""
    state = double("amazon", "amazon~2", natives=True).state
    assert [who.place for who in state.characters] == [state.dwellings["inn"], state.dwellings["inn~2"]]
    assert state.natives_in(state.dwellings["inn~2"]) == list(MEMBERS["rogues~2"])
    assert state.monsters_in(state.dwellings["ghosts~2"]) == ["ghost#1~2", "ghost#2~2"]
    assert {kind_of(chit) for chit in state.individuals["amazon~2"].chits} == {"amazon~2"}


def test_a_character_of_a_set_that_is_not_in_the_game_is_refused():
    with pytest.raises(engine.OptionError):
        engine.new_match("realm", 1, 1, {"realms": 2, "characters": "amazon~3"})


def test_equipment_may_come_from_any_set():
    """10.E.7.4.2."""
    match = engine.new_match("realm", 1, 1, {"realms": 2, "characters": "white_knight~2"})
    while (
        match.decision.options[0].piece is None or kind_of(match.decision.options[0].piece) != "suit_of_armor"
    ):
        match.choose(match.decision.options[0].id)
    assert [option.place for option in match.decision.options] == ["order", "order~2"]


def test_relationships_hold_for_all_sets_but_campaigns_and_boons_for_one():
    """10.E.7.4.2, 10.E.7.7, 10.E.7.7.4: the rule's example of the Quest."""
    scene = double("white_knight", "amazon")
    levels = relationships(scene.state, scene["white_knight"])
    assert levels["order"] is levels["order~2"] is Relationship.ALLY
    scene.state.visitors = [VisitorChit("quest~2", holder="amazon")]
    scene["amazon"].friendship["lancers"] = -1
    levels = relationships(scene.state, scene["amazon"])
    assert (levels["order"], levels["order~2"]) == (Relationship.NEUTRAL, Relationship.ALLY)
    assert (levels["lancers"], levels["lancers~2"]) == (Relationship.NEUTRAL, Relationship.FRIENDLY)
    dragons = foes_of(CONTENT.visitors["quest~2"])
    assert dragons == [marked(name, 2) for name in MONSTERS if "dragon" in name]


def test_a_chit_summons_from_its_own_card():
    """10.E.7.5, 10.E.7.5.1."""
    scene = double("amazon", strict=False).put("amazon", "nut_woods.2").map_chits("nut_woods", "bones_w~2")
    scene.play(row=3)
    assert scene.told(e.Summoned, "monsters") == [("ogre#1~2", "ogre#2~2")]


def test_a_dwelling_summons_its_own_natives():
    """10.E.7.5.1."""
    scene = double("amazon~2", strict=False).play(row=1)
    assert scene.told(e.NativesArrived, "group") == ["company~2"]


@pytest.mark.parametrize(("rolls", "come"), [((3, 4), 0), ((4, 3), 1)])
def test_each_card_may_have_its_own_monster_roll(rolls, come):
    """10.E.7.5: the alternative."""
    scene = double("amazon", strict=False, separate_rolls=True).put("amazon", "nut_woods.2")
    scene.map_chits("nut_woods", "bones_w~2").play(rolls[1], row=rolls[0])
    assert len(scene.events(e.Summoned)) == come


def test_denizens_regenerate_at_their_own_homes():
    """10.E.7.5.1."""
    scene = double("amazon", strict=False)
    scene.state.day, scene.state.denizens["r1~2"].dead = 7, True
    scene.monsters("crag.4", "ghost#1~2").day(CONTENT.groups["rogues"].row)
    assert scene.state.denizens["r1~2"].place == scene.state.dwellings["inn~2"]
    assert scene.state.denizens["ghost#1~2"].place == scene.state.dwellings["ghosts~2"]


@pytest.mark.parametrize(("keys", "fits"), [("lost_keys", False), ("lost_keys~2", True)])
def test_keys_fit_only_their_own_set(keys, fits):
    """10.E.7.6."""
    scene = double("amazon").give("amazon", keys).give("amazon", "chest~2", active=False)
    scene.site("vault~2", "crag", "amazon")
    assert (refusal_to_loot(scene.state, scene["amazon"], "vault~2") is None) == fits
    scene.day(amazon=["search"]).until("rearrange")
    assert scene.refusal("chest~2", "active") == (None if fits else "keys-of-another-set")


def test_a_site_gives_its_own_box_and_each_vault_is_opened_apart():
    """10.E.7.6."""
    scene = double("amazon").give("amazon", "lost_keys~2").pile("vault~2", "golden_crown")
    scene.site("vault~2", "crag", "amazon")
    scene.play(1, 1, amazon=["search"]).choose("loot:vault~2")
    assert "golden_crown" in scene["amazon"].belongings
    assert scene.state.open_vaults == ("vault~2",)


def test_groups_of_different_sets_are_hired_apart():
    """10.E.7.7."""
    scene = (
        double("amazon").put("amazon", "crag.4").monsters("crag.4", *MEMBERS["guard"], *MEMBERS["guard~2"])
    )
    scene.play(amazon=["hire"])
    assert scene.options == ["hire:guard", "hire:guard~2", "pass"]


def test_a_spell_takes_the_goblins_of_every_set():
    goblins = ["goblin_with_axe#1", "goblin_with_axe#1~2"]
    scene = double("witch").put("witch", "crag.4").monsters("crag.4", *goblins)
    assert members_of(scene.state, scene["witch"], "goblins") == goblins


def test_gold_prices_are_alike_but_fame_is_paid_by_one_group():
    """10.E.7.7.2."""
    assert basic_price("good_book~2", "scholar~3") == basic_price("good_book", "scholar")
    assert basic_price("good_book", "scholar") > basic_price("good_book", "order")
    assert [fame_reward("sacred_grail~2", group) for group in ("order", "order~2")] == [0, 50]


def test_a_mission_goes_to_its_own_dwelling(triple):
    """10.E.7.7.3: also when it is taken at another set's Inn."""
    destination, _gold = mission_terms(triple.board, triple.dwellings, "food_ale~3", triple.dwellings["inn"])
    assert destination == "inn~3"


def test_a_potion_returns_to_its_own_card():
    """10.E.7.8."""
    scene = double("amazon").put("amazon", "crag.4").give("amazon", "draught_of_speed~2", active=False)
    scene.day(amazon=["blank"]).until("rearrange").choose("activate:draught_of_speed~2").until("plan")
    assert scene.told(e.PotionExpired, "box") == [marked(ITEMS["draught_of_speed"].returns_to, 2)]
    assert ITEMS["helmet#1~3"].returns_to == marked(ITEMS["helmet#1"].returns_to, 3)


def test_two_copies_of_a_card_each_give_their_phase():
    scene = double("amazon").give("amazon", "cloak_of_mist", "cloak_of_mist~2").birdsong()
    sources = [extra.source for extra in scene.match.view(0).own.budget.extras]
    assert sources == ["stamina", "cloak_of_mist", "cloak_of_mist~2"]


def _anything_comes(state, clearing, rows_by_set):
    tile = tile_of(clearing)
    chits = [inner for chit in state.chits_in(tile) for inner in (chit, *state.chits_in(chit))]
    left = set(state.denizens)
    for chit in summoning_order(chits):
        box = first_box(answers_to(chit, tile), [rows_by_set[set_of(chit) - 1]], left.__contains__)
        left -= set(box)
        if box and CONTENT.map_chits[chit].clearing in (None, int(clearing[-1])):
            return True
    return False


@pytest.mark.parametrize("separate", [False, True])
def test_the_chance_of_monsters_is_that_of_dealing_the_chits_again_and_again(separate):
    """10.E.7.4.1, 10.E.7.5. The margin is over three standard errors."""
    options = {"realms": 3, "quick": True, "separate_rolls": separate}
    match, dice, deals, come = engine.new_match("realm", 1, 4, options), Dice("deals"), 1500, 0
    chance = arrivals(match.view(0), "cavern~2.6").any
    for _ in range(deals):
        _deal_map_chits(match.state, dice)
        rows = [dice.die() for _ in range(3)] if separate else [dice.die()] * 3
        come += _anything_comes(match.state, "cavern~2.6", rows)
    assert chance == pytest.approx(come / deals, abs=0.04)


@pytest.mark.parametrize("stray", ["crag~3.4", "crag.4~2", "crag~x.4", "edge~2"])
def test_a_place_of_no_set_in_the_game_is_a_fault(stray):
    scene = double("amazon").put("amazon", "crag~2.4")
    assert RULES.faults(scene.state) == []
    assert RULES.faults(scene.put("amazon", stray).state) == [f"place cannot be {stray!r}"]


def test_a_triple_game_is_saved_and_played_to_its_end(tmp_path):
    """10.E.7."""
    match = engine.new_match("realm", 3, 9, {"realms": 3, "weeks": 1, "separate_rolls": True})
    bot = engine.new_bot("realm", "random", 9)
    while match.chapter < 4:
        match.choose(bot.choose(None, match.decision))
    engine.save(match, tmp_path / "triple")
    loaded = engine.load(tmp_path / "triple")
    assert loaded.state == match.state
    while loaded.decision:
        loaded.choose(bot.choose(None, loaded.decision))
    assert RULES.faults(loaded.state) == []
    assert len(engine.look_back(loaded).chapter(3).closing.prowling_apart) == 2
