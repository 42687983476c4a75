"""10.C.1, 10.C.2, 10.C.3, 10.C.5: the advanced rules of magic."""

import pytest

from engine.core.game import Step
from engine.realm import events as e
from engine.realm.board import CLEARINGS, tile_of
from engine.realm.content import CONTENT
from engine.realm.magic.colours import enchanted_colours
from engine.realm.scoring import score_of
from engine.realm.state import RecordedSpell
from engine.realm.terms import Category
from engine.realm.variants.sorcery import is_benevolent
from tests.engine.realm.magic.wizardry import Wizardry

PLACE, LORE = "cavern.1", "book_of_lore"
"""The Book of Lore is of type IV, whose colour is Purple."""


def purple(*characters, **options):
    """With Purple magic in the clearing."""
    return Wizardry(*characters, strict=False, **options).at(PLACE).radiate(PLACE, "dragon_essence")


def casts(scene):
    return {
        (one.detail("spell"), one.piece)
        for one in scene.until("encounter").decision.options
        if one.verb == "cast"
    }


def lacks(scene, spell):
    return [lack.key for page in scene.match.view(0).own.book if page.spell == spell for lack in page.lacks]


@pytest.mark.parametrize(
    ("enhanced", "chit", "again"), [(True, "fatigued", True), (False, "committed", False)]
)
def test_enhanced_magic_ties_up_neither_spell_nor_chit(enhanced, chit, again):
    """10.C.1.1."""
    scene = purple("sorceror", enhanced_magic=enhanced).teach("sorceror", "blazing_light", "elemental_spirit")
    scene.evening().cast("elemental_spirit", "MAGIC IV3*", scene.chit("sorceror", "MAGIC VI5*"))
    assert ("elemental_spirit" in {spell for spell, _ in casts(scene)}) is again
    assert scene.casting("elemental_spirit")
    assert scene.faces("sorceror", chit) == ["MAGIC IV3*"]


def test_a_spell_that_ends_does_not_tire_its_chit_again():
    """10.C.1.1."""
    scene = purple("sorceror", enhanced_magic=True).bewitch("sorceror", "blazing_light", "MAGIC IV3*", PLACE)
    scene.set_chits("sorceror", "active", "MAGIC IV3*").evening()
    assert not scene.casting("blazing_light")
    assert not scene.faces("sorceror", "fatigued")


def test_with_enhanced_magic_a_book_is_free_but_casts_once_an_evening():
    """10.C.1.2."""
    scene = (
        purple("sorceror", enhanced_magic=True)
        .give("sorceror", LORE)
        .runes(LORE, "blazing_light", awakened=True)
    )
    scene.evening().cast("blazing_light", LORE, PLACE).until("encounter")
    assert lacks(scene, "blazing_light") == ["item-spent"]


def test_which_spells_are_benevolent():
    """10.C.2.2."""
    kindly = ("peace_with_nature", "prophecy", "make_whole", "fiery_blast", "transform", "poison")
    assert [spell for spell in kindly if is_benevolent(spell)] == ["peace_with_nature", "prophecy", "poison"]


@pytest.mark.parametrize("hired", [True, False])
@pytest.mark.parametrize("benevolent", [True, False])
def test_natives_do_not_resent_a_benevolent_spell(hired, benevolent):
    """10.C.2.1, and without it 8.4.2g."""
    scene = Wizardry("witch", strict=False, benevolent_spells=benevolent, watchful_natives=True).at(PLACE)
    scene.teach("witch", "poison").radiate(PLACE, "golden_icon").monsters(PLACE, "c1")
    if hired:
        scene.state.denizens["c1"].employer, scene.state.denizens["c1"].hired_until = "witch", 14
    else:
        scene["witch"].hidden = True
    scene.evening().play_spell("poison", "MAGIC VIII2*").until("spell_target")
    assert bool(scene.decision.option("aim:c1").detail("treachery")) is (hired and not benevolent)
    scene.aim("c1")
    assert bool(scene.events(e.Battling)) is not benevolent
    assert bool(scene.events(e.Unhired)) is (hired and not benevolent)


def bookish(name="amazon", **options):
    return purple(name, enhanced_artifacts=True, **options).give(name, LORE)


def test_a_book_casts_a_recorded_spell_in_no_time_and_both_are_tied_up():
    """10.C.3.1, 10.C.3.1.1."""
    scene = bookish("sorceror").teach("sorceror", "blazing_light", "fiery_blast")
    scene.evening().cast("blazing_light", LORE, PLACE)
    assert scene.told(e.SpellCast, "time") == [0]
    assert {spell for spell, _ in casts(scene)} == {"fiery_blast"}
    assert ("fiery_blast", LORE) not in casts(scene)


def test_a_book_casts_only_once_an_evening():
    """10.C.3.1.2."""
    scene = bookish(enhanced_magic=True).teach("amazon", "blazing_light")
    scene.evening().cast("blazing_light", LORE, PLACE).until("encounter")
    assert scene.refusal(LORE, "spell:blazing_light")
    assert not casts(scene)


def test_a_magic_chit_casts_an_awakened_card_of_any_type():
    """10.C.3.2: Transform is of type VI."""
    scene = bookish("sorceror").runes(LORE, "transform", awakened=True).evening()
    assert casts(scene) == {
        ("transform", c) for c in scene["sorceror"].chits if c in chits_of_type(scene, "VI")
    }
    scene.cast("transform", "MAGIC VI4*", "sorceror", dice=(4, 4))
    assert scene.casting("transform").borrowed_from == LORE


def chits_of_type(scene, kind):
    who = scene.match.view(0).individuals["sorceror"]
    return [chit for chit in who.chits if who.values_of(chit).magic_type == kind]


def spells_scored(scene, name):
    line = next(one for one in score_of(scene.state, scene[name]).lines if one.category is Category.SPELLS)
    return line.recorded


def test_awakened_spells_score_for_an_owner_with_the_chits():
    """10.C.3.2: the Sorceror has no type I chit for Exorcise, and a spell counts once."""
    scene = bookish("sorceror").runes(LORE, "transform", "exorcise", "fiery_blast", awakened=True)
    scene["sorceror"].spells.append(RecordedSpell("transform", LORE))
    assert spells_scored(scene, "sorceror") == 2


def test_a_spell_learned_through_a_book_scores_only_with_the_book():
    """10.C.3.1."""
    scene = bookish().runes(LORE, "fiery_blast").play(amazon=["search"]).roll(1, 1).answer(f"runes:{LORE}")
    assert spells_scored(scene, "amazon") == 1
    scene.pile(PLACE, LORE)
    assert (len(scene["amazon"].spells), spells_scored(scene, "amazon")) == (1, 0)


def test_a_book_turns_a_tile_and_is_enchanted_into_its_colour():
    """10.C.3.1, 10.C.3.4: even for someone with no Magic chit."""
    scene = (
        bookish()
        .at("crag.4")
        .radiate("crag.4", "dragon_essence")
        .birdsong()
        .record("enchant", "enchant", "enchant")
        .choose("done")
        .until()
    )
    scene.answer(f"flip:crag:{LORE}", f"enchant:{LORE}:IV")
    assert scene.told(e.TileEnchanted, "tile") == ["crag"]
    assert scene.told(e.ItemEnchanted, "colour") == ["purple"]


def charged(name="sorceror", **options):
    scene = Wizardry(name, strict=False, enhanced_artifacts=True, **options).give(name, LORE)
    scene.state.items[LORE].charge = "IV"
    return scene


def test_a_book_that_holds_colour_is_no_book():
    """10.C.3.3."""
    scene = charged(natives=True).give("sorceror", "broadsword#1").runes(LORE, "fiery_blast")
    scene.day(sorceror=["search", "trade"]).until("rearrange")
    assert scene.refusal(LORE, "pack") == "holds-colour"
    assert f"runes:{LORE}" not in scene.until("search").options
    scene.roll(6, 6).answer(scene.options[0], "sell:rogues")
    assert scene.refusal(LORE, "basket") == "holds-colour"


@pytest.mark.parametrize("verb", ["release", "abandon"])
def test_its_colour_can_be_let_go_and_is_lost_when_it_is_dropped(verb):
    """10.C.3.3."""
    scene = charged().day().until("rearrange").choose(f"{verb}:{LORE}")
    assert scene.state.items[LORE].charge is None


def test_a_book_that_gave_its_colour_casts_only_from_the_next_round():
    """10.C.3.5."""
    scene = charged().at(PLACE).teach("sorceror", "blazing_light").colour("sorceror", "MAGIC IV5*").evening()
    scene.until("encounter").choose(f"release:{LORE}")
    assert scene.refusal(LORE, "spell:blazing_light") == "just-drained"
    assert ("blazing_light", LORE) in casts(scene.choose("done"))


def test_a_books_colour_pays_for_a_spell():
    """10.C.3.1."""
    scene = (
        charged()
        .at(PLACE)
        .teach("sorceror", "blazing_light")
        .evening()
        .cast("blazing_light", "MAGIC IV3*", PLACE)
    )
    assert scene.told(e.SpellCast, "colour_chit") == [LORE]
    assert scene.told(e.ItemDrained, "item") == [LORE]


def test_an_added_type_gives_another_colour_until_midnight():
    """10.C.3.4.1, 10.C.3.4.2: Exorcise is of type I, whose colour is White."""
    scene = Wizardry("magician", strict=False, enhanced_artifacts=True).give("magician", LORE)
    scene.bewitch("magician", "enchant_artifact", "MAGIC VI4*", LORE, result="exorcise")
    scene.play(magician=["enchant", "enchant"])
    assert {f"enchant:{LORE}:IV", f"enchant:{LORE}:I"} <= set(scene.options)
    assert scene.choose(f"enchant:{LORE}:I").state.items[LORE].charge == "I"
    assert scene.until("plan").state.items[LORE].charge is None


def turned(scene, day):
    scene.state.day = day - 1
    tiles = scene.start(Step("birdsong")).told(e.TileTurned, "tile")
    assert len(tiles) == len(set(tiles))
    return set(tiles)


def realm(**options):
    return Wizardry("amazon", automatic_enchanting=True, **options)


def named(*endings):
    return {tile for tile in CONTENT.tiles if tile.endswith(endings)}


@pytest.mark.parametrize(
    ("day", "tiles"),
    [
        (13, set()),
        (14, named("_valley", "ruins", "crag", "borderland")),
        (21, named("borderland", "cavern", "caves", "cliff", "crag", "high_pass", "ledges", "mountain")),
        (28, named("_woods", "crag", "borderland")),
    ],
)
def test_the_days_colour_turns_the_tiles_that_have_it(day, tiles):
    """10.C.5.1, 10.C.5.3.1, 10.C.5.3.2, 10.C.5.3.3."""
    assert turned(realm(), day) == tiles


def test_a_tile_turns_whichever_side_is_up():
    """10.C.5.2, 10.C.5.5."""
    scene = realm().enchant_tile("crag").radiate("crag.4", "golden_icon")
    assert "crag" in turned(scene, 14)
    assert not scene.state.board.placements["crag"].enchanted


@pytest.mark.parametrize(("weeks", "day", "white", "black"), [(4, 7, 1, 1), (8, 7, 1, 0), (8, 35, 0, 1)])
def test_white_turns_the_chapel_and_black_the_cloven_hoof(weeks, day, white, black):
    """10.C.5.3."""
    scene = realm(weeks=weeks).radiate(PLACE, "cloven_hoof")
    assert turned(scene, day) == {*[tile_of(scene.state.dwellings["chapel"])] * white, *["cavern"] * black}


def test_the_grail_in_the_chapel_turns_its_tile_on_any_seventh_day():
    """10.C.5.4.1."""
    for day, turns in ((21, True), (20, False)):
        scene = realm()
        chapel = scene.state.dwellings["chapel"]
        assert (tile_of(chapel) in turned(scene.radiate(chapel, "sacred_grail"), day)) is turns


def test_a_card_turns_a_tile_whose_enchanted_side_would_give_it_its_colour():
    """10.C.5.4.4."""
    assert "purple" in enchanted_colours("cavern")[CLEARINGS["cavern"][0]]
    assert "cavern" in turned(realm().radiate(CLEARINGS["cavern"][0], "dragon_essence"), 14)
    assert "cavern" not in turned(realm().radiate(CLEARINGS["cavern"][0], "flowers_of_rest"), 14)


def test_a_card_on_the_road_between_two_tiles_turns_both():
    """10.C.5.4.6."""
    scene = realm().give("amazon", "cloven_hoof")
    roads = scene.state.board.roads
    here, there = next(
        (c, r.to)
        for c in CLEARINGS["borderland"]
        for r in roads[c]
        if tile_of(r.to) in set(CLEARINGS) - {"borderland"}
    )
    scene["amazon"].place, scene["amazon"].road, scene.state.items["cloven_hoof"].face_up = here, there, True
    assert {"borderland", tile_of(there)} <= turned(scene, 7)
