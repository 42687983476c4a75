import re
from typing import get_args

import pytest

from art.lettering import text_width
from engine.realm.components import Colour, MagicType
from engine.realm.content import ACTION_CHITS, CONTENT
from engine.realm.terms import Curse
from game.realm import words
from game.realm.words import characters, magic, spells, treasures

ON_TREASURES = {kind for kind, item in CONTENT.items.items() if item.kind == "spell_item"}
SPELLS = sorted({*CONTENT.spells, *ON_TREASURES})
TREASURES = [kind for kind, item in CONTENT.items.items() if item.deck or item.treasure_counter]
ADVANTAGES = {advantage for who in CONTENT.characters.values() for advantage in who.advantages}
# A card's face squeezes a note into 94 units at size 14.5. This much wider, it is still size 12.
WIDEST_SUMMARY = 94 * 14.5 / 12


def too_long(texts, limit):
    return {key: len(text) for key, text in texts.items() if not 0 < len(text) <= limit}


def test_texts_and_content_have_the_same_ids():
    assert set(spells.SPELLS) == set(SPELLS)
    assert set(spells.ON_TREASURES) == ON_TREASURES
    assert set(spells.TARGETS) == {spell.target for spell in CONTENT.spells.values()}
    assert set(treasures.TREASURES) == set(TREASURES)
    assert set(characters.ADVICE) == set(CONTENT.characters)
    assert set(characters.FINE_PRINT) == ADVANTAGES
    assert set(magic.COLOURS) == {*get_args(Colour), "any"}
    assert set(magic.MAGIC_TYPES) == set(get_args(MagicType))
    assert set(magic.DURATIONS) == {spell.duration for spell in CONTENT.spells.values()}
    assert set(magic.FORMS) == {"mist", *(row.result for row in CONTENT.tables["transform"]["rows"])}


def test_summaries_fit_the_face_of_a_card():
    summaries = [words.spell_card(spell).summary for spell in SPELLS]
    summaries += map(words.treasure_summary, TREASURES)
    assert [text for text in summaries if not 2 <= len(text.split()) <= 5] == []
    assert [text for text in summaries if text_width(text, "bold", 14.5) > WIDEST_SUMMARY] == []


def test_full_texts_keep_to_the_lengths_that_large_cards_allow():
    cards = {spell: words.spell_card(spell) for spell in SPELLS}
    assert too_long({spell: card.text for spell, card in cards.items()}, 340) == {}
    assert too_long({spell: card.tip for spell, card in cards.items()}, 110) == {}
    assert too_long({spell: card.target for spell, card in cards.items()}, 60) == {}
    assert too_long({kind: words.treasure_text(kind) for kind in TREASURES}, 360) == {}
    assert too_long({key: words.advantage_text(key) for key in ADVANTAGES}, 290) == {}
    assert too_long({who: words.advice(who) for who in CONTENT.characters}, 480) == {}


def test_tooltips_are_short():
    for term, keys in (
        (words.colour_term, magic.COLOURS),
        (words.magic_type_term, magic.MAGIC_TYPES),
        (words.duration_term, magic.DURATIONS),
        (words.form_term, magic.FORMS),
        (words.glossary, magic.GLOSSARY),
    ):
        assert too_long({key: term(key).name for key in keys}, 20) == {}
        assert too_long({key: term(key).text for key in keys}, 260) == {}
    assert too_long({curse: words.describe(curse) for curse in Curse}, 260) == {}


def test_a_spell_is_not_mistaken_for_the_wish_or_advantage_with_its_id():
    for spell in ("peace", "peace_with_nature"):
        assert words.describe(spell) not in words.spell_card(spell).text
    assert words.spell_card("peace_with_nature").duration == "Permanent"
    assert words.spell_name("witchs_brew") == words.name("witchs_brew") == "Witch's Brew"


@pytest.mark.parametrize(
    ("kind", "fact"),
    [
        ("golden_icon", "Grey magic"),
        ("vial_of_healing", "goes back to the Order"),
        ("golden_crown", "you get 48 gold"),
        ("hidden_ring", "one type VI spell"),
        ("good_book", "casts an awakened type I spell"),
        ("flying_carpet", "Fly M2"),
        ("quick_boots", "Move M3"),
    ],
)
def test_a_treasure_tells_what_follows_from_its_values(kind, fact):
    """List of Treasures, sections 7, 8, 10 and 13 to 15."""
    assert fact in words.treasure_text(kind)
    assert fact in words.describe(kind)


@pytest.mark.parametrize("who", CONTENT.characters)
def test_advice_names_only_chits_and_spells_that_the_character_can_have(who):
    """3.3.3a: starting spells must be of the types on the character's card."""
    character, advice = CONTENT.characters[who], words.advice(who)
    assert 3 <= advice.count(".") <= 4
    named = set(re.findall(r"(?:Move|Fight|Duck) [LMHT]\d\**", advice))
    assert named <= {words.chit_face(chit) for chit in character.chits}
    types = [spell.magic_type for spell in CONTENT.spells.values() if spell.name in advice]
    assert len(types) == character.stages[-1].spells
    assert set(types) <= set(character.stages[-1].spell_types)


def test_a_magic_chit_tells_its_colour():
    """4.6.4: types I to V can be enchanted, and the others cannot."""
    colours = {"I": "White", "II": "Grey", "III": "Gold", "IV": "Purple", "V": "Black"}
    for piece, chit in ACTION_CHITS.items():
        if chit.magic_type:
            assert colours.get(chit.magic_type, "cannot be enchanted") in words.describe(piece)
