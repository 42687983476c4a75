from itertools import combinations

import numpy as np
import pytest

from art.pen import Pen
from art.pictograms import pictogram
from art.realm import bewitched, chits, gems, looks, spell_cards
from art.realm.likeness import likeness
from art.realm.likeness.sitters import SITTERS
from art.realm.spell_looks import SPELLS
from art.realm.staging import illustration
from engine.realm.content import CONTENT


def brightness(paint, variant, scale=1):
    pen = Pen(-46, -43, 92, 86, scale)
    paint(pen, variant)
    return pen.pixels[..., :3].mean(2)


def test_every_spell_treasure_character_and_form_has_a_picture():
    on_treasures = {name for name, treasure in CONTENT.treasures.items() if treasure.kind == "spell_item"}
    assert set(SPELLS) == set(CONTENT.spells) | on_treasures
    assert set(looks.TREASURES) == set(CONTENT.treasures)
    assert set(SITTERS) == set(CONTENT.characters)
    assert set(looks.FORMS) == {"dragon", "lion", "eagle", "bird", "squirrel", "frog", "mist"}


@pytest.mark.parametrize("table", [SPELLS, looks.TREASURES, looks.FORMS, looks.ACTIVITIES])
def test_no_two_share_a_subject(table):
    outlines = {bytes(pictogram(look.icon).serialize()) for look in table.values()}
    assert len(outlines) == len(table)


def test_the_two_kinds_of_wolf_differ_in_shape():
    assert pictogram(looks.MONSTERS["wolf_a"].icon) != pictogram(looks.MONSTERS["wolf_b"].icon)


PICTURES = {
    "spells": (lambda pen, name: illustration(pen, SPELLS[name]), SPELLS),
    "treasures": (lambda pen, name: illustration(pen, looks.TREASURES[name]), looks.TREASURES),
    "characters": (lambda pen, name: likeness(pen, -46, -43, 92, 86, name), SITTERS),
}


@pytest.mark.parametrize("kind", PICTURES)
def test_no_two_pictures_are_alike_even_small_and_without_colour(kind):
    paint, names = PICTURES[kind]
    small = {name: brightness(paint, name, 0.4) for name in names}
    for a, b in combinations(names, 2):
        assert (np.abs(small[a] - small[b]) > 30).mean() > 0.1, (a, b)


SIGNS = {
    "gem": (lambda pen, magic: gems.gem(pen, 0, 0, 60, magic), gems.MAGIC_COLOURS),
    "badge": (lambda pen, kind: bewitched.badge(pen, 0, 0, 60, kind, 2), bewitched.BADGES),
    "marker": (
        lambda pen, on_tile: bewitched.spell_marker(pen, 0, 0, 60, SPELLS["fog"], "grey", on_tile),
        [False, True],
    ),
    "back": (lambda pen, ritual: spell_cards.spell_back(pen, 0, 0, 90, ritual), spell_cards.TYPES),
    "magic chit": (
        lambda pen, state: chits.action_chit(pen, 0, 0, 70, "magic", "MAGIC", "IV", 4, 1, state),
        ["active", "fatigued", "wounded", "alerted", "committed"],
    ),
}


@pytest.mark.parametrize("kind", SIGNS)
def test_signs_differ_in_outline(kind):
    paint, variants = SIGNS[kind]
    edges = {variant: np.hypot(*np.gradient(brightness(paint, variant))) > 10 for variant in variants}
    for a, b in combinations(variants, 2):
        assert (edges[a] != edges[b]).sum() > 60, (a, b)
