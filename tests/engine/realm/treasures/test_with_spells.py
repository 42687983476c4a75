"""List of Treasures, sections 14 and 15: artifacts, spell books and the treasures with spells."""

import re
from pathlib import Path

import pytest

from engine.realm import events as ev
from engine.realm.content import CONTENT
from tests.engine.realm.magic.wizardry import Wizardry

HERE = "crag.4"
SOURCES = {
    "white": "sacred_grail",
    "grey": "golden_icon",
    "gold": "flowers_of_rest",
    "purple": "dragon_essence",
    "black": "cloven_hoof",
}


def lacks(scene, spell):
    return [[lack.key for lack in page.lacks] for page in scene.match.view(0).own.book if page.spell == spell]


@pytest.mark.parametrize(
    ("item", "spell", "colour", "target"),
    [
        ("sacred_statue", "make_whole", "white", "amazon"),
        ("good_book", "make_whole", "white", "amazon"),
        ("eye_of_the_idol", "fog", "grey", "crag"),
        ("scroll_of_nature", "fog", "grey", "crag"),
        ("glimmering_ring", "see_hidden_signs", "gold", "amazon"),
        ("enchanters_skull", "violent_storm", "purple", "crag"),
        ("book_of_lore", "violent_storm", "purple", "crag"),
        ("blasted_jewel", "pentangle", "black", "amazon"),
        ("black_book", "pentangle", "black", "amazon"),
        ("hidden_ring", "phantasm", "purple", "amazon"),
        ("scroll_of_alchemy", "phantasm", "purple", "amazon"),
        ("glowing_gem", "premonition", "grey", "amazon"),
        ("beast_pipes", "bad_luck", "grey", "amazon"),
    ],
)
def test_an_artifact_or_book_casts_its_awakened_spell_at_time_zero_once_an_evening(
    item, spell, colour, target
):
    """4.4.7, 4.6.6, 8.3.9c: even for someone with no Magic chit."""
    scene = Wizardry("amazon", strict=False).at(HERE).give("amazon", item).radiate(HERE, SOURCES[colour])
    scene.runes(item, spell, awakened=True).evening().cast(spell, item, target)
    assert scene.told(ev.SpellCast, "piece", "time") == [(item, 0)]
    assert scene.told(ev.SpellTookHold, "spell") == [spell]
    assert lacks(scene, spell) == [["item-spent" if spell == "make_whole" else "spell-committed"]]


def test_a_spell_that_sleeps_in_its_box_cannot_be_cast():
    """4.6.6c."""
    scene = Wizardry("amazon").at(HERE).give("amazon", "good_book").radiate(HERE, "sacred_grail")
    assert scene.runes("good_book", "make_whole").evening().until("encounter").match.view(0).own.book == ()


def test_an_artifact_cannot_be_enchanted():
    """7.10.6."""
    scene = Wizardry("wizard").give("wizard", "eye_of_the_idol").play(wizard=["enchant", "enchant"])
    assert {option.piece for option in scene.decision.options} <= scene["wizard"].chits.keys()


def test_the_dragonfang_necklace_controls_a_dragon_until_sunset():
    """4.4.8, 8.1.1."""
    scene = Wizardry("amazon").at(HERE, hidden=True).give("amazon", "dragonfang_necklace")
    scene.radiate(HERE, "dragon_essence").monsters(HERE, "heavy_dragon#1").evening().until("lure").choose(
        "done"
    )
    scene.cast("dragonfang_necklace", "dragonfang_necklace", "heavy_dragon#1")
    assert scene["heavy_dragon#1"].employer == "amazon"


def test_the_eye_of_the_moon_has_no_weather_to_see_without_the_seasons():
    """4.4.8."""
    scene = Wizardry("amazon").at(HERE).give("amazon", "eye_of_the_moon").radiate(HERE, "golden_icon")
    assert lacks(scene.evening().until("encounter"), "eye_of_the_moon") == [["needs-seasons"]]


def on_the_carpet():
    return Wizardry("wizard").at(HERE).give("wizard", "flying_carpet").colour("wizard", "MAGIC IV4*")


def test_the_flying_carpet_flies_all_day_on_one_purple_chit():
    """4.4.8, 7.3.3h."""
    scene = on_the_carpet().day(6, 2, 5, wizard=["fly:pine_woods", "blank", "fly:crag"]).until("rearrange")
    scene.answer(f"energize:{scene.chit('wizard', 'MAGIC IV4*')}:flying_carpet", "done")
    assert scene.told(ev.Landed, "clearing") == ["pine_woods.2", "crag.5"]
    assert scene.told(ev.FellInert, "spell") == ["flying_carpet"]


def test_the_flying_carpet_lies_still_without_purple_magic():
    scene = on_the_carpet().play(wizard=["fly:pine_woods"])
    assert scene.told(ev.PhaseCancelled, "reason") == ["cannot-fly"]


def test_a_spellbreaker_only_makes_the_flying_carpet_inert():
    scene = on_the_carpet().give("wizard", "amulet", active=False).day().until("rearrange")
    scene.choose(f"energize:{scene.chit('wizard', 'MAGIC IV4*')}:flying_carpet", "activate:amulet")
    assert not scene.casting("flying_carpet").energized


def test_every_treasure_card_is_named_by_a_test_of_the_rules():
    folder = Path(__file__).parent
    tests = [*folder.glob("test_*.py"), folder.parent / "test_loot.py"]
    named = {name for path in tests for name in re.findall(r"[\w]+", path.read_text())}
    assert CONTENT.treasures.keys() - named == set()
