from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from art.pen import Pen
from art.pictograms import pictogram
from art.realm import backdrops, cards, chits, counters, looks, poses, terrain
from art.realm.counters import Attack, Denizen

TABLES = [looks.CHARACTERS, looks.MONSTERS, looks.BELONGINGS, looks.SITES, looks.CURSES, looks.ACTIVITIES]
TROLL = Denizen(looks.MONSTERS["heavy_troll"], "Heavy Troll", Attack("M", 4), 4, "light", "H", True)


def edges(paint, variant):
    """Where the brightness jumps: what is left of a piece for someone who sees no colour."""
    pen = Pen(-64, -64, 128, 128)
    paint(pen, variant)
    return np.hypot(*np.gradient(pen.pixels[..., :3].mean(2))) > 10


def test_every_look_names_a_real_pictogram():
    icons = {look.icon for table in TABLES for look in table.values()} | {*looks.NATIVE_ICONS.values()}
    for icon in icons:
        bounds = pictogram(icon).computeTightBounds()
        assert max(bounds.width(), bounds.height()) == pytest.approx(1, abs=0.01), icon


def test_the_sixteen_characters_share_no_emblem_or_colour():
    assert len({look.icon for look in looks.CHARACTERS.values()}) == 16
    assert len({look.colour for look in looks.CHARACTERS.values()}) == 16


STATES = {
    "action chit": (
        lambda pen, state: chits.action_chit(pen, 0, 0, 100, "move", "MOVE", "M", 4, 1, state),
        ["active", "fatigued", "wounded"],
    ),
    "monster": (
        lambda pen, side: counters.denizen_counter(pen, 0, 0, 100, replace(TROLL, side=side)),
        ["light", "dark", "red"],
    ),
    "attack": (
        lambda pen, attack: counters.denizen_counter(pen, 0, 0, 120, replace(TROLL, attack=attack)),
        [None, Attack("V", 2), Attack("V", 2, spell=True), Attack("V", 2, 2), Attack(time=2, circled=True)],
    ),
    "character": (
        lambda pen, hidden: counters.character_token(pen, 0, 0, 100, looks.CHARACTERS["elf"], hidden),
        [False, True],
    ),
    "weapon": (
        lambda pen, alerted: counters.weapon_counter(
            pen, 0, 0, 100, looks.WEAPONS["axe"], Attack("M"), alerted
        ),
        [False, True],
    ),
    "armor": (
        lambda pen, damaged: counters.armor_counter(pen, 0, 0, 100, looks.ARMOR["shield"], "M", damaged),
        [False, True],
    ),
    "horse": (
        lambda pen, gallop: counters.horse_counter(pen, 0, 0, 100, looks.HORSES["pony"], "M", 4, gallop),
        [False, True],
    ),
    "map chit": (lambda pen, kind: chits.map_chit(pen, 0, 0, kind, "Lost Castle"), chits.MAP_CHIT_COLOURS),
    "card": (
        lambda pen, large: cards.treasure_card(pen, 0, 0, 90, looks.TREASURES["chest"], "Chest", large=large),
        [False, True],
    ),
    "card back": (lambda pen, large: cards.treasure_back(pen, 0, 0, 90, large), [False, True]),
    "dwelling": (lambda pen, kind: terrain.dwelling(pen, kind, 0, 30), terrain.DWELLINGS),
    "pose": (lambda pen, name: poses.pose(pen, 0, 0, 1, name, "#ffffff"), poses.POSES),
}


@pytest.mark.parametrize("piece", STATES)
def test_states_differ_in_outline(piece):
    paint, variants = STATES[piece]
    for a, b in combinations(variants, 2):
        assert (edges(paint, a) != edges(paint, b)).sum() > 60, (a, b)


@pytest.mark.parametrize("look", {look.scene: look for look in looks.MONSTERS.values()}.values())
def test_a_portrait_card_covers_its_stated_size(look):
    pen = Pen(0, 0, *cards.PORTRAIT_SIZE, 0.25)
    cards.portrait_card(pen, 0, 0, ((replace(TROLL, look=look), "This side"),), "A note", "A footer")
    assert (pen.pixels[2:-2, 2:-2, 3] == 255).all()


@pytest.mark.parametrize("backdrop", [backdrops.tabletop, backdrops.dusk, backdrops.cavern])
@pytest.mark.parametrize("size", [(1280, 720), (800, 1200)])
def test_a_backdrop_covers_a_window_of_any_shape(backdrop, size):
    pen = Pen(0, 0, *size, 0.25)
    backdrop(pen, *size)
    assert (pen.pixels[..., 3] == 255).all()
